//! The arrangement that layout-rs finds, as a start. On small digraphs it is often the most regular.

use layout::backends::svg::SVGWriter;
use layout::core::base::Orientation;
use layout::core::geometry::Point as EnginePoint;
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

use super::lattice::Lattice;
use super::starts::Start;
use super::task::Task;
use crate::layout::lanes;
use crate::scene::{Point, Rect, point};

/// On more arcs it is slow, and gives a tangle.
const MOST_ARCS: usize = 45;

/// `None` if the digraph is not one for it.
pub fn start(task: &Task, lattice: &Lattice) -> Option<Start> {
    if task.keeps_layers || !(1..=MOST_ARCS).contains(&task.arcs.len()) {
        return None;
    }
    // It works from top to bottom, so its drawing is the mirror image of ours in the diagonal.
    let mut engine = VisualGraph::new(Orientation::TopToBottom);
    // Its validation is exponential, and so is its cycle test unless arcs come sources first.
    engine.dag.set_validate(false);
    let element = |size: &Point| {
        let size = EnginePoint::new(size.y, size.x);
        Element::create(ShapeKind::new_box(""), StyleAttr::simple(), Orientation::TopToBottom, size)
    };
    let handles: Vec<_> = task.sizes.iter().map(|size| engine.add_node(element(size))).collect();
    let ranks = lanes::ranks(&task.layers);
    let mut arcs = task.onward_arcs(&ranks);
    arcs.sort_by_key(|&(from, _)| ranks[from]);
    for (from, to) in arcs {
        engine.add_edge(Arrow::simple(""), handles[from], handles[to]);
    }
    engine.do_it(false, false, false, &mut SVGWriter::new());

    let centres = handles.iter().map(|&handle| engine.pos(handle).center());
    let centres: Vec<Point> = centres.map(|centre| point(centre.y, centre.x)).collect();
    let (all, room) = (Rect::enclosing(centres.iter().copied().map(Rect::at))?, lattice.frame());
    let stretched = |centre: &Point| {
        let offset = *centre - all.centre();
        room.centre() + point(offset.x * room.width / all.width.max(1.0), offset.y * room.height / all.height.max(1.0))
    };
    let cells = lattice.seat(task, &centres.iter().map(stretched).collect::<Vec<_>>())?;
    Some(Start { cells, bends: Vec::new(), crossings: 0 })
}
