//! A graph and its labels to geometry; a file per layout. Text is never shrunk below the legible
//! size: what does not fit makes a plan larger than its area, and the slide shows a window on it.

mod axis;
mod cells;
pub mod columns;
pub mod dots;
pub mod fixed;
pub mod fold;
pub mod grid;
mod lanes;
pub mod layered;
pub mod line;
mod route;
mod sheet;
mod sizes;
pub mod tidy;
mod traffic;
mod whole;
mod wide;

pub use cells::{CellStyle, Cells};
pub use sizes::{BLANK, BOARD_MARGIN, NAME_LEADING, NAME_WIDTH};

use rustc_hash::FxHashMap;

use self::route::Way;
use self::sizes::Sizes;
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Point, Rect, RoundedRect, rect};

const LARGEST_FONT: f64 = 24.0;
const LARGEST_GUIDE: f64 = 22.0;
/// The most room that a slide gives a figure. What a line or a grid shows is settled there, whatever area it then gets.
const SLIDE: Rect = rect(0.0, 0.0, 1184.0, 520.0);

/// Where everything in a digraph's figure goes.
pub struct Plan {
    pub font: f64,
    /// Each vertex's frame, and the radius of its corners.
    pub boxes: Vec<Rect>,
    radii: Vec<f64>,
    /// Each vertex's name, in lines. Empty where the axes name the vertices.
    pub names: Vec<Vec<String>>,
    pub values: Values,
    pub guides: Vec<Guide>,
    pub extent: Rect,
    pub draws_all_arcs: bool,
    /// Only for a grid or a table.
    pub cells: Option<Cells>,
    router: Router,
}

/// How a plan's arcs get their curves.
enum Router {
    /// All at once, each with regard to the others.
    Planned(FxHashMap<(Id, Id), Curve>),
    /// Each by itself when it is drawn. Loops and opposite arcs are no concern of the function.
    OnDemand(Box<Route>),
}

type Route = dyn Fn(&Plan, Id, Id) -> Vec<Curve>;

/// Where a vertex's level or Grundy value is written.
pub enum Values {
    /// In place of its name.
    Inside,
    /// In a table row under the vertices; each row is headed by the function's name.
    Row { font: f64, chips: Vec<Rect>, headings: Vec<Point> },
    /// On the vertex's corner.
    Badges { font: f64, chips: Vec<Rect> },
}

/// An axis label.
pub struct Guide {
    pub text: String,
    pub at: Point,
    /// The edge to which it sticks when only a window on the plan is shown.
    pub edge: Edge,
    /// The vertex for which it stands, if it repeats a name at the end of a row.
    pub repeats: Option<Id>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    None,
    Left,
    Bottom,
}

impl Plan {
    /// Of named vertices that wear their values as badges.
    fn with_badges(sizes: Sizes, boxes: Vec<Rect>, chips: Vec<Rect>, extent: Rect, router: Router) -> Self {
        Self {
            font: sizes.font,
            boxes,
            radii: sizes.radii,
            names: sizes.names,
            values: Values::Badges { font: sizes.value_font, chips },
            guides: Vec::new(),
            extent,
            draws_all_arcs: matches!(router, Router::Planned(_)),
            cells: None,
            router,
        }
    }

    /// The shape of vertex `x`.
    pub fn outline(&self, x: Id) -> RoundedRect {
        RoundedRect { frame: self.boxes[x], radius: self.radii[x] }
    }

    fn outlines(&self) -> impl Iterator<Item = RoundedRect> {
        (0..self.boxes.len()).map(|x| self.outline(x))
    }

    /// The arc's curve, in several pieces if it wraps. The last piece ends at `to`.
    pub fn route(&self, graph: &Digraph, from: Id, to: Id) -> Vec<Curve> {
        let route = match &self.router {
            Router::Planned(curves) => return curves.get(&(from, to)).cloned().into_iter().collect(),
            Router::OnDemand(route) => route,
        };
        let way = Way { plan: self, from, to };
        if from == to {
            let neighbours = graph.successors(from).chain(graph.predecessors(from)).filter(|&other| other != from);
            return vec![way.self_loop(neighbours, self.extent)];
        }
        if graph.has_arc(to, from) {
            return vec![way.choose(way.keeping_left())];
        }
        route(self, from, to)
    }

    /// The cells, if they are those of a table.
    pub fn table(&self) -> Option<&Cells> {
        self.cells.as_ref().filter(|cells| cells.is_table())
    }

    /// The size of the labels along its axes.
    pub fn guide_font(&self) -> f64 {
        self.font.min(LARGEST_GUIDE)
    }

    /// Where the value of `x` goes, unless that is inside it.
    pub fn chip(&self, x: Id) -> Option<Rect> {
        match &self.values {
            Values::Inside => None,
            Values::Row { chips, .. } | Values::Badges { chips, .. } => Some(chips[x]),
        }
    }

    /// A vertex with its ring and its value.
    pub fn footprint(&self, x: Id) -> Rect {
        let ringed = self.boxes[x].grown(3.0);
        Rect::enclosing(self.chip(x).into_iter().chain([ringed])).unwrap_or(ringed)
    }
}
