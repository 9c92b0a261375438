//! Vertices in rows and columns, and the ways that arcs take between them.

use super::traffic::{Traffic, keeps_clear};
use super::{Plan, route};
use crate::graph::Id;
use crate::scene::{Curve, Point, Rect, RoundedRect, point};
use crate::text::font::Font;

/// Nearer than this, an arc seems to touch a circle.
const CLEARANCE: f64 = 6.0;
/// As shares of the distance between circles.
const RISES: [f64; 8] = [0.12, 0.2, 0.28, 0.36, 0.44, 0.52, 0.6, 0.68];
const SHOULDERS: [f64; 2] = [0.3, 0.1];
/// How far an arrow reaches into the cells of a table at its ends.
const INSET: f64 = 7.0;

/// How a grid or a table shows a vertex.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellStyle {
    /// As in any digraph, with its value inside.
    Circle,
    /// A cell that holds its name beside its value.
    Named,
    /// A cell that holds its value. The axes name it.
    Valued,
    /// A cell that is too small for text.
    Marked,
}

/// What a grid or a table adds to its plan.
pub struct Cells {
    pub style: CellStyle,
    /// Each vertex's column and row. Vertices of different grids share no row, column or diagonal.
    pub places: Vec<(i64, i64)>,
    /// The share of its width that a cell with both a name and a value gives the name.
    pub name_share: f64,
    /// From one column to the next, and from one row to the next.
    pub(super) pitch: Point,
}

impl Cells {
    /// Whether the vertices are cells without outlines.
    pub fn is_table(&self) -> bool {
        self.style != CellStyle::Circle
    }

    /// A curve for each of `arcs` that can be followed among those before it.
    pub fn route_apart(&self, plan: &Plan, arcs: &[(Id, Id)]) -> Vec<Option<Curve>> {
        let mut traffic = Traffic::default();
        arcs.iter().map(|&(from, to)| self.ways(plan, from, to).find(|way| traffic.admit(way))).collect()
    }

    /// The ways that keep clear of other vertices, the plainest first.
    pub(super) fn ways<'a>(&'a self, plan: &'a Plan, from: Id, to: Id) -> impl Iterator<Item = Curve> + 'a {
        self.direct_ways(plan, from, to).chain(self.stairs(plan, from, to)).chain(self.lanes(plan, from, to))
    }

    /// Beside the cells of a table's diagonal, so that the move still looks like one along it.
    fn stairs(&self, plan: &Plan, from: Id, to: Id) -> Option<Curve> {
        let (across, up) = (self.places[to].0 - self.places[from].0, self.places[to].1 - self.places[from].1);
        let count = across.abs();
        if !self.is_table() || count != up.abs() || count < 2 {
            return None;
        }
        let start = plan.boxes[from].centre();
        let step = (plan.boxes[to].centre() - start) * (1.0 / count as f64);
        let corner = |index: i64| start + step * (index as f64 + 0.5);
        let inset = point(step.x.signum(), step.y.signum()) * INSET.min(self.pitch.y / 2.0);
        let mut way = vec![corner(0) - inset, corner(0)];
        way.extend((1..count).flat_map(|index| [point(corner(index).x, corner(index - 1).y), corner(index)]));
        way.push(corner(count - 1) + inset);
        Some(Curve::rounded(&way, INSET / 2.0))
    }

    /// Straight, or in ever wider arches. A table has room only for a step to a neighbour.
    pub(super) fn direct_ways<'a>(&'a self, plan: &'a Plan, from: Id, to: Id) -> Box<dyn Iterator<Item = Curve> + 'a> {
        let (start, end) = (plan.boxes[from].centre(), plan.boxes[to].centre());
        if self.is_table() {
            let (gap, border) = (end - start, start.towards(end, 0.5));
            let is_beside = gap.y == 0.0 && gap.x.abs() <= self.pitch.x + 0.5;
            let is_above = gap.x == 0.0 && gap.y.abs() <= self.pitch.y + 0.5;
            let step = Curve::line(border - gap.unit() * INSET, border + gap.unit() * INSET);
            return Box::new((is_beside || is_above).then_some(step).into_iter());
        }
        let rises = RISES.into_iter().flat_map(|rise| [rise * self.pitch.x, -rise * self.pitch.x]);
        let arches = rises.flat_map(move |rise| SHOULDERS.map(|shoulder| Curve::arch(start, end, rise, shoulder)));
        let curves = [Curve::line(start, end)].into_iter().chain(arches);
        let font = plan.guide_font();
        let labels = plan.guides.iter().map(|guide| Rect::around(guide.at, Font::Bold.width(&guide.text, font), font));
        let others = (0..plan.boxes.len()).filter(|&x| x != from && x != to).map(|x| plan.outline(x));
        let obstacles: Vec<RoundedRect> = others.chain(labels.map(RoundedRect::capsule)).collect();
        let trimmed = curves.map(move |curve| route::trimmed(&curve, plan.outline(from), plan.outline(to)));
        Box::new(trimmed.filter(move |curve| keeps_clear(curve, obstacles.iter().copied(), CLEARANCE)))
    }

    /// From a corner of the one to a corner of the other, between the rows and columns, where the way is always free.
    fn lanes<'a>(&'a self, plan: &'a Plan, from: Id, to: Id) -> impl Iterator<Item = Curve> + 'a {
        let corners = |x: Id| {
            let centre = plan.boxes[x].centre();
            [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(across, down): (f64, f64)| {
                let corner = centre + point(across * self.pitch.x, down * self.pitch.y);
                let inset = INSET.min(self.pitch.y / 2.0);
                let inside = corner - point(across.signum(), down.signum()) * inset;
                (corner, if self.is_table() { inside } else { centre })
            })
        };
        let mut ways = Vec::new();
        for (enter, start) in corners(from) {
            for (leave, end) in corners(to) {
                for turn in [point(leave.x, enter.y), point(enter.x, leave.y)] {
                    ways.push([start, enter, turn, leave, end]);
                }
            }
        }
        ways.sort_by_key(|[_, enter, turn, leave, _]| ((*turn - *enter).length() + (*leave - *turn).length()) as u32);
        ways.into_iter().map(move |way| match self.style {
            CellStyle::Circle => {
                route::trimmed(&Curve::rounded(&way, self.pitch.x * 0.3), plan.outline(from), plan.outline(to))
            }
            _ => Curve::rounded(&way, INSET / 2.0),
        })
    }
}
