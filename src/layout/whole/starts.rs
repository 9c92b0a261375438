//! From the order of a weave to places, with which the annealing can start.

use super::lattice::{Cell, Lattice};
use super::task::Task;
use super::weave::{Loom, Weave};
use crate::graph::Id;
use crate::layout::lanes::{self, Lanes};
use crate::rules::dice::Dice;
use crate::scene::{Point, Rect, point};

/// The height that an arc needs between others.
const LANE: f64 = 8.0;
/// The most by which the needs in a column are stretched to fill it, and then the whole.
const COLUMN_STRETCH: f64 = 1.8;
const WHOLE_STRETCH: f64 = 1.3;

/// How often a weave is changed for each vertex, and the most for all, times the arcs and crossings that slow it.
const ROUNDS_EACH: usize = 25;
const BUDGET: usize = 800_000;

/// A cell for each vertex, and bends for each arc that has any.
pub struct Start {
    pub cells: Vec<Cell>,
    pub bends: Vec<((Id, Id), Vec<Point>)>,
    pub crossings: usize,
}

/// `None` if the vertices find no room.
pub fn woven(task: &Task, lattice: &Lattice, dice: &mut Dice) -> Option<Start> {
    let (ranks, count) = first_ranks(task, lattice);
    let arcs = task.onward_arcs(&ranks);
    let arcs_at = |x: Id| (0..arcs.len()).filter(|&arc| arcs[arc].0 == x || arcs[arc].1 == x).collect();
    let arcs_at: Vec<Vec<usize>> = (0..task.len()).map(arcs_at).collect();
    let height = lattice.area.height;
    let stagger = lattice.columns_per_vertex as f64 * count as f64 / lattice.columns as f64;
    let loom = Loom {
        columns: count,
        vertex_share: task.mean_room().y * stagger / height,
        lane_share: LANE / height,
        is_pinned: task.keeps_layers,
    };
    let mut weave = Weave::new(&loom, &arcs, &arcs_at, ranks, dice);
    let rounds = (ROUNDS_EACH * task.len()).min(BUDGET / (arcs.len() + weave.crossings() + 1));
    let mut weave = weave.improved(rounds, dice);

    let lanes = Lanes::in_order(&weave.ranks, &arcs, &weave.columns);
    let places = places(task, lattice, &lanes)?;
    let bends = lanes.of_arcs.iter().map(|lanes| lanes.iter().map(|&lane| places[lane]).collect());
    Some(Start {
        cells: lattice.seat(task, &places[..task.len()])?,
        bends: arcs.iter().copied().zip(bends).collect(),
        crossings: weave.crossings(),
    })
}

/// Of each vertex and lane, spread over the lattice.
fn places(task: &Task, lattice: &Lattice, lanes: &Lanes) -> Option<Vec<Point>> {
    let need = |slot: usize| task.sizes.get(slot).map_or(LANE, |size| size.y + task.gap.y);
    let mut rooms = vec![0.0; lanes.len()];
    for layer in &lanes.layers {
        let stretch = (lattice.height() / layer.iter().map(|&slot| need(slot)).sum::<f64>()).min(COLUMN_STRETCH);
        layer.iter().for_each(|&slot| rooms[slot] = need(slot) * stretch);
    }
    let heights = lanes.heights(&rooms, lattice.height());
    let all = Rect::enclosing(heights.iter().zip(&rooms).map(|(&y, &room)| Rect::around(point(0.0, y), 0.0, room)))?;
    let (frame, stretch) = (lattice.frame(), (lattice.height() / all.height).min(WHOLE_STRETCH));
    let step = frame.width / (lanes.layers.len() - 1).max(1) as f64;
    let place = |(rank, height): (usize, f64)| {
        point(frame.x + rank as f64 * step, frame.centre().y + (height - all.centre().y) * stretch)
    };
    Some(lanes::ranks(&lanes.layers).into_iter().zip(heights).map(place).collect())
}

/// A column for each vertex, and how many columns there are.
fn first_ranks(task: &Task, lattice: &Lattice) -> (Vec<usize>, usize) {
    let (layers, whole_columns) = (task.layers.len(), (lattice.columns / lattice.columns_per_vertex) as usize);
    // Even where layers must share columns, a few more than there are layers leave the weave some play.
    let count = whole_columns.max(if lattice.columns_per_vertex == 1 { layers } else { layers + layers / 10 });
    let mut ranks = vec![0; task.len()];
    for (index, (layer, band)) in task.layers.iter().zip(&lattice.bands).enumerate() {
        for (at, &x) in layer.iter().enumerate() {
            ranks[x] = match task.keeps_layers {
                true => *band.start() as usize + at % band.clone().count(),
                false => index * (count - 1) / (layers - 1).max(1),
            };
        }
    }
    (ranks, count)
}
