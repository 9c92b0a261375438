//! All that a whole layout depends on.

use crate::graph::{Digraph, Id};
use crate::layout::lanes;
use crate::layout::sizes::Sizes;
use crate::scene::{Point, Rect, RoundedRect, point, rect};

/// A digraph as shapes and arcs, and the area for it. Its arcs are to lead from left to right.
#[derive(Debug, Clone, PartialEq)]
pub struct Task {
    /// By vertex: its width and height, and the radius of its corners.
    pub sizes: Vec<Point>,
    radii: Vec<f64>,
    pub arcs: Vec<(Id, Id)>,
    /// By arc. Such an arc may lead any way.
    pub on_cycle: Vec<bool>,
    /// The vertices by their longest distance to a terminal, the farthest first.
    pub layers: Vec<Vec<Id>>,
    /// Each layer keeps to columns of its own.
    pub keeps_layers: bool,
    /// The least room between two vertices, along the way that arcs lead and across it.
    pub gap: Point,
    pub badge: Point,
    pub area: Rect,
    /// The drawing will be mirrored in the diagonal, so that it leads from top to bottom.
    pub is_transposed: bool,
}

impl Task {
    pub fn new(graph: &Digraph, sizes: &Sizes, area: Rect, keeps_layers: bool) -> Self {
        let components = graph.components();
        Self {
            sizes: sizes.vertices.clone(),
            radii: sizes.radii.clone(),
            arcs: graph.arcs().collect(),
            on_cycle: graph.arcs().map(|(from, to)| components[from] == components[to]).collect(),
            layers: graph.layers().into_iter().rev().collect(),
            keeps_layers,
            gap: point(0.8 * sizes.font + 11.0, 0.6 * sizes.font + 3.0),
            badge: sizes.chip,
            area: rect(0.0, 0.0, area.width, area.height),
            is_transposed: false,
        }
    }

    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    pub fn outline(&self, x: Id, centre: Point) -> RoundedRect {
        RoundedRect { frame: Rect::around(centre, self.sizes[x].x, self.sizes[x].y), radius: self.radii[x] }
    }

    /// What the average vertex takes, with its gap.
    pub fn mean_room(&self) -> Point {
        self.sizes.iter().fold(Point::default(), |sum, &size| sum + size) * (1.0 / self.len() as f64) + self.gap
    }

    /// The arcs between different `ranks`, each turned to lead to the higher, and none twice.
    pub fn onward_arcs(&self, ranks: &[usize]) -> Vec<(Id, Id)> {
        let between = self.arcs.iter().filter(|&&(from, to)| ranks[from] != ranks[to]);
        let onwards = |&(from, to): &(Id, Id)| if ranks[from] < ranks[to] { (from, to) } else { (to, from) };
        let mut arcs: Vec<(Id, Id)> = between.map(onwards).collect();
        arcs.sort_unstable();
        arcs.dedup();
        arcs
    }

    /// The share of the area that the vertices and arcs need.
    pub fn load(&self) -> f64 {
        /// The width that an arc claims, and the most vertices that would fit between two layers.
        const ARC_WIDTH: f64 = 5.0;
        const WIDEST_STEP: f64 = 2.0;
        let ranks = lanes::tightened(&self.layers, &self.arcs);
        let steps: usize = self.arcs.iter().map(|&(from, to)| ranks[from].abs_diff(ranks[to])).sum();
        let step = (self.area.width / self.layers.len() as f64).min(WIDEST_STEP * self.mean_room().x);
        let vertices: f64 = self.sizes.iter().map(|&size| size + self.gap).map(|room| room.x * room.y).sum();
        (vertices + steps as f64 * step * ARC_WIDTH) / (self.area.width * self.area.height)
    }

    /// How many vertices would fit in a row for each layer. Under 1, layers must share columns.
    pub fn length_to_spare(&self) -> f64 {
        (self.area.width + self.gap.x) / self.mean_room().x / self.layers.len() as f64
    }

    /// 1 if each layer can have one column, and less as layers must share columns or spill into more.
    pub fn comfort(&self) -> f64 {
        let per_column = (((self.area.height + self.gap.y) / self.mean_room().y) as usize).max(1);
        let spilt: usize = self.layers.iter().map(|layer| layer.len().saturating_sub(per_column)).sum();
        self.length_to_spare().min(1.0) - spilt as f64 / self.len() as f64
    }

    /// A measure of the time that a sweep over a drawing with so many `crossings` takes.
    pub fn work(&self, crossings: usize) -> usize {
        (self.arcs.len() + self.len()) * (self.arcs.len() + 2 * crossings) / 2 + 1
    }

    /// The same task, to be drawn from top to bottom.
    pub fn transposed(&self) -> Self {
        Self {
            sizes: self.sizes.iter().map(|size| size.transposed()).collect(),
            badge: self.badge.transposed(),
            area: self.area.transposed(),
            is_transposed: true,
            ..self.clone()
        }
    }
}
