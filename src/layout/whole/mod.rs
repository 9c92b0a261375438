//! A digraph with every vertex and every arc, laid out in the pixels of its area.
//!
//! A candidate starts from an order of columns with few crossings (`weave`), or from layout-rs. Annealing then moves
//! its vertices and bends its arcs, at the prices in `cost`, and the cheapest candidate is kept. The work is counted
//! and not timed, so a task always gets the same drawing.

mod anneal;
mod badges;
mod cost;
mod drawing;
mod engine;
mod lattice;
mod maze;
mod memo;
mod passage;
mod reroute;
mod starts;
mod strand;
mod task;
mod weave;

pub use self::badges::on_rim;

use self::anneal::Annealer;
use self::drawing::Drawing;
use self::lattice::Lattice;
use self::reroute::Care;
use self::task::Task;
use super::sizes::Sizes;
use super::{Plan, Router};
use crate::graph::{Digraph, Id};
use crate::rules::dice::Dice;
use crate::scene::{Point, Rect, RoundedRect};

/// The sizes of labels that are tried, each with the greatest load and the least length to spare that it allows. Down to
/// 20 px a smaller size is worth an airier drawing; below that, it is only for what would not fit.
const FONTS: [(f64, f64, f64); 6] =
    [(24.0, 0.47, 0.9), (22.0, 0.47, 0.9), (20.0, 0.47, 0.9), (18.0, 0.9, 0.25), (16.0, 0.9, 0.25), (14.0, 0.9, 0.2)];
/// The work that all candidates share, in arcs times what they cross, and the most candidates.
const BUDGET: usize = 60_000;
const MOST_CANDIDATES: u64 = 4;
const SPARE_CANDIDATES: u64 = 2;

/// Which way the arcs lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Across,
    Down,
    /// Whichever suits the shapes of the digraph and the area.
    Either,
    /// Across, with each layer in columns of its own.
    ByLayer,
}

/// With the largest labels that leave the arcs room, if any do.
pub fn plan(graph: &Digraph, area: Rect, flow: Flow) -> Option<Plan> {
    tasks(graph, area, flow).find_map(|(sizes, task)| {
        let drawing = memo::remembered(&task, best_drawing)?;
        Some(if task.is_transposed { drawing.transposed() } else { drawing }.into_plan(sizes))
    })
}

/// The size of labels that [`plan`] tries first, and nearly always keeps. It is known at once.
pub fn expected_font(graph: &Digraph, area: Rect, flow: Flow) -> Option<f64> {
    tasks(graph, area, flow).next().map(|(sizes, _)| sizes.font)
}

/// One for each size of labels that has a chance, the largest first.
fn tasks(graph: &Digraph, area: Rect, flow: Flow) -> impl Iterator<Item = (Sizes, Task)> {
    let largest_value = graph.largest_value();
    FONTS.into_iter().filter_map(move |(font, most_load, least_spare)| {
        let sizes = Sizes::snug(graph, font, largest_value);
        let across = Task::new(graph, &sizes, area, flow == Flow::ByLayer);
        let down = across.transposed();
        let is_down = flow == Flow::Down || (flow == Flow::Either && down.comfort() > across.comfort() + 0.1);
        let task = if is_down { down } else { across };
        // A direction that is asked for must show, so few layers may share a column.
        let least_spare = if matches!(flow, Flow::Across | Flow::Down) { least_spare.max(0.6) } else { least_spare };
        let has_room = task.load() <= most_load && task.length_to_spare() >= least_spare;
        (has_room && Lattice::new(&task).is_some()).then_some((sizes, task))
    })
}

/// Courses for the arcs, and places for the badges, where the vertices must stay at `centres`.
pub fn around(graph: &Digraph, sizes: Sizes, centres: &[Point], area: Rect) -> Plan {
    let outline = |(frame, &radius)| RoundedRect { frame, radius };
    let outlines = sizes.boxes(centres).into_iter().zip(&sizes.radii).map(outline).collect();
    let arcs: Vec<(Id, Id)> = graph.arcs().collect();
    let mut drawing = Drawing::new(outlines, &arcs, area, 3.0 * sizes.largest().x);
    // The author knows where straight arcs cross, and would not know the figure if they went round.
    drawing.crossing = 0.0;
    finish(&mut drawing, sizes.chip, false);
    drawing.into_plan(sizes)
}

/// `None` if no candidate is without faults.
fn best_drawing(task: &Task) -> Option<Drawing> {
    let lattice = Lattice::new(task)?;
    let (mut candidates, mut work) = (Vec::new(), 0);
    for seed in 0..MOST_CANDIDATES {
        let mut dice = Dice::new(seed);
        let Some(start) = starts::woven(task, &lattice, &mut dice) else { continue };
        let each = task.work(start.crossings);
        candidates.push(Annealer::new(task, &lattice, start, dice).annealed());
        work += each;
        if work + each > BUDGET {
            break;
        }
    }
    if let Some(start) = engine::start(task, &lattice) {
        candidates.push(Annealer::new(task, &lattice, start, Dice::new(0)).annealed());
    }
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    // A dense digraph has had time for only one candidate, and another is better than smaller labels.
    let spares = (candidates.len() as u64..SPARE_CANDIDATES + 1).filter_map(|seed| {
        let mut dice = Dice::new(seed);
        let start = starts::woven(task, &lattice, &mut dice)?;
        Some(Annealer::new(task, &lattice, start, dice).annealed())
    });
    candidates.into_iter().chain(spares).find_map(|(_, mut drawing)| {
        finish(&mut drawing, task.badge, task.is_transposed);
        drawing.is_faultless().then_some(drawing)
    })
}

/// Arcs and badges make way for each other in turn.
fn finish(drawing: &mut Drawing, badge: Point, is_transposed: bool) {
    const MOST_TURNS: usize = 5;
    drawing.touch = cost::FAULT;
    reroute::all(drawing, Care::Full);
    for turn in 0..MOST_TURNS {
        badges::place(drawing, badge, is_transposed);
        if turn > 0 && drawing.is_faultless() && !(0..drawing.strands.len()).any(|arc| drawing.is_confusable(arc)) {
            break;
        }
        reroute::all(drawing, if turn == 0 { Care::Rough } else { Care::Mending });
    }
}

impl Drawing {
    fn into_plan(self, sizes: Sizes) -> Plan {
        /// Round a vertex, for its ring and its halo.
        const RIM: f64 = 6.0;
        let boxes: Vec<Rect> = self.outlines.iter().map(|outline| outline.frame).collect();
        let chips: Vec<Rect> = self.badges.iter().map(|badge| badge.frame).collect();
        let joints = self.strands.iter().flat_map(|strand| &strand.segments).map(|segment| Rect::at(segment.end));
        let all = Rect::enclosing(boxes.iter().map(|frame| frame.grown(RIM)).chain(chips.clone()).chain(joints));
        let extent = all.and_then(|all| all.intersection(self.area)).unwrap_or_default();
        let curves = self.strands.iter().map(|strand| ((strand.from, strand.to), strand.curve())).collect();
        Plan::with_badges(sizes, boxes, chips, extent, Router::Planned(curves))
    }
}
