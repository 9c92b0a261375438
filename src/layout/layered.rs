//! Small sparse digraphs in layers, by layout-rs, turned whichever way fits the area better.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Point as EnginePoint;
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

use super::Plan;
use super::fixed::Sketch;
use super::sizes::Sizes;
use crate::graph::{Digraph, Id};
use crate::scene::{Point, Rect, point};

/// Whether this is the layout of choice.
pub fn suits(graph: &Digraph) -> bool {
    graph.len() <= 40 && graph.arc_count() <= 60
}

/// Whether layout-rs finishes promptly; on dense digraphs it takes seconds and gives a tangle.
pub fn is_feasible(graph: &Digraph) -> bool {
    graph.len() <= 80 && graph.arc_count() <= 130
}

pub fn plan(graph: &Digraph, area: Rect) -> Plan {
    let [across, down] = [true, false].map(|across| sketch(graph, across).fit(graph, area));
    let merit = |plan: &Plan| (area.has_room_for(plan.extent), plan.font, -plan.extent.width * plan.extent.height);
    if merit(&down) > merit(&across) { down } else { across }
}

/// As [`plan`], but from left to right if `across`, and else from top to bottom.
pub fn plan_towards(graph: &Digraph, area: Rect, across: bool) -> Plan {
    sketch(graph, across).fit(graph, area)
}

fn sketch(graph: &Digraph, across: bool) -> Sketch {
    // The engine always works top to bottom here; a layout across is its mirror image in the diagonal.
    let turned = |p: Point| if across { point(p.y, p.x) } else { p };
    let mut engine = VisualGraph::new(Orientation::TopToBottom);
    // Its validation is exponential, and so is its cycle test unless arcs come sources first.
    engine.dag.set_validate(false);
    let sizes = Sizes::measure(graph, 18.0, 0);
    let add = |size: &Point| {
        let size = turned(*size);
        let shape = ShapeKind::new_box("");
        engine.add_node(Element::create(
            shape,
            StyleAttr::simple(),
            Orientation::TopToBottom,
            EnginePoint::new(size.x, size.y),
        ))
    };
    let handles: Vec<_> = sizes.vertices.iter().map(add).collect();
    let sources_first: Vec<Id> = graph.layers().into_iter().rev().flatten().collect();
    // The engine is given no cycle: an arc that closes one is turned round, or left out if that repeats another.
    let later = |at: usize| sources_first[at + 1..].iter().copied();
    let mut arcs: Vec<(Id, Id)> = Vec::new();
    for (at, &x) in sources_first.iter().enumerate() {
        arcs.extend(graph.successors(x).filter(|&y| later(at).any(|other| other == y)).map(|y| (x, y)));
        arcs.extend(later(at).filter(|&y| graph.has_arc(y, x) && !graph.has_arc(x, y)).map(|y| (x, y)));
    }
    for &(from, to) in &arcs {
        engine.add_edge(Arrow::simple(""), handles[from], handles[to]);
    }
    let mut routes = Routes::default();
    engine.do_it(false, false, false, &mut routes);

    let convert = |p: EnginePoint| turned(point(p.x, p.y));
    let bends = arcs.into_iter().zip(routes.0).filter(|(_, stops)| !stops.is_empty());
    Sketch {
        centres: handles.iter().map(|&handle| convert(engine.pos(handle).center())).collect(),
        bends: bends
            .map(|((from, to), stops)| {
                let stops = stops.into_iter().map(convert);
                if graph.has_arc(from, to) {
                    ((from, to), stops.collect())
                } else {
                    ((to, from), stops.rev().collect())
                }
            })
            .collect(),
        distortion: 3.0,
    }
}

/// Collects the points that each arc passes between its ends, in the order the arcs were added.
#[derive(Default)]
struct Routes(Vec<Vec<EnginePoint>>);

impl RenderBackend for Routes {
    fn draw_arrow(
        &mut self,
        path: &[(EnginePoint, EnginePoint)],
        _: bool,
        _: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        self.0.push(path[1..path.len() - 1].iter().map(|&(_control, stop)| stop).collect());
    }

    fn draw_rect(&mut self, _: EnginePoint, _: EnginePoint, _: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {}

    fn draw_line(&mut self, _: EnginePoint, _: EnginePoint, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: EnginePoint, _: EnginePoint, _: &StyleAttr, _: Option<String>) {}

    fn draw_text(&mut self, _: EnginePoint, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: EnginePoint, _: EnginePoint, _: usize) -> ClipHandle {
        0
    }
}
