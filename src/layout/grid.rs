//! Positions that are two numbers as a grid, where the position is the coordinate. A third number gives a grid per value.

use rustc_hash::FxHashMap;

use super::axis::Axis;
use super::cells::CellStyle;
use super::sheet::{self, Sheet};
use super::traffic::Traffic;
use super::{Plan, Router, layered};
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Rect};

const AXIS_NAMES: [&str; 3] = ["p", "q", "r"];
/// A grid that has more cells than this for each position is a scatter. A digraph that can be drawn whole asks for more.
const MOST_CELLS_EACH: usize = 10;
const MOST_CELLS_EACH_IF_SMALL: usize = 3;
/// More arcs for each vertex than this would hide the rows and columns.
const MOST_ARCS_EACH: f64 = 3.0;
/// A grid with more rows than this, and fewer columns, lies on its side.
const MOST_UPRIGHT_ROWS: usize = 16;

/// Whether every position is two numbers, or every position three.
pub fn is_possible(graph: &Digraph) -> bool {
    matches!(graph.dimension(), Some(2 | 3))
}

/// Whether this is the layout of choice.
pub fn suits(graph: &Digraph) -> bool {
    // The axes could not tell the names that an author has given.
    if !is_possible(graph) || !graph.names.is_empty() {
        return false;
    }
    let axes = axes(graph);
    let cells: usize = axes.iter().map(|axis| axis.ticks.len()).product();
    if !layered::suits(graph) {
        return cells <= MOST_CELLS_EACH * graph.len();
    }
    let is_plane = axes.len() == 2 && axes.iter().all(|axis| axis.step.is_some() && axis.ticks.len() > 1);
    is_plane && cells <= MOST_CELLS_EACH_IF_SMALL * graph.len() && graph.cycle().is_none()
}

/// For a digraph for which that [`is_possible`].
pub fn plan(graph: &Digraph, area: Rect) -> Plan {
    let sheet = sheet(graph);
    let styles = [CellStyle::Circle, CellStyle::Valued, CellStyle::Marked];
    let styles = if sheet.tiles.len() > 1 { &styles[1..] } else { &styles[..] };
    let mut plan = sheet::plan(graph, &[sheet], styles, area);
    if let Some(routes) = all_routes(graph, &plan) {
        plan.draws_all_arcs = true;
        plan.router = Router::Planned(routes);
    }
    plan
}

fn axes(graph: &Digraph) -> Vec<Axis> {
    let axis = |index| Axis::of(graph.numbers.iter().filter_map(|numbers| numbers.get(index).copied()));
    (0..graph.dimension().unwrap_or(0)).map(axis).collect()
}

fn sheet(graph: &Digraph) -> Sheet {
    let axes = axes(graph);
    let length = |index: usize| axes[index].ticks.len();
    let mut plane: Vec<usize> = (0..axes.len()).collect();
    let tiled = plane.iter().copied().min_by_key(|&index| length(index)).filter(|_| axes.len() == 3);
    plane.retain(|&index| Some(index) != tiled);
    if length(plane[1]) > MOST_UPRIGHT_ROWS.max(length(plane[0])) {
        plane.reverse();
    }
    let labels = |index: usize| axes[index].ticks.iter().map(i64::to_string);
    let place = |x: Id| {
        let along = |index: usize| axes[index].place(graph.numbers[x][index]);
        graph.is_position(x).then(|| [tiled.map_or(0, along), along(plane[0]), along(plane[1])])
    };
    Sheet {
        places: graph.ids().map(place).collect(),
        tiles: match tiled {
            Some(index) => labels(index).map(|label| format!("{} = {label}", AXIS_NAMES[index])).collect(),
            None => vec![String::new()],
        },
        columns: labels(plane[0]).collect(),
        rows: labels(plane[1]).collect(),
        axis_names: Some([AXIS_NAMES[plane[0]], AXIS_NAMES[plane[1]]]),
    }
}

/// A curve for every arc, if a reader could follow them all.
fn all_routes(graph: &Digraph, plan: &Plan) -> Option<FxHashMap<(Id, Id), Curve>> {
    let cells = plan.cells.as_ref()?;
    if cells.is_table() || graph.arc_count() as f64 > MOST_ARCS_EACH * graph.len() as f64 || graph.cycle().is_some() {
        return None;
    }
    let mut arcs: Vec<(Id, Id)> = graph.arcs().collect();
    arcs.sort_by_key(|&(from, to)| (plan.boxes[to].centre() - plan.boxes[from].centre()).length() as u32);
    let mut traffic = Traffic::default();
    let route = |(from, to)| Some(((from, to), cells.direct_ways(plan, from, to).find(|way| traffic.admit(way))?));
    arcs.into_iter().map(route).collect()
}
