//! A number line with its arcs above and below. A long one wraps into rows that line up with the period, and one whose
//! arcs no reader could follow becomes a table.

mod arches;
mod period;
mod rows;

use super::axis::Axis;
use super::cells::CellStyle;
use super::sheet::{self, Sheet};
use super::{Plan, SLIDE, layered};
use crate::graph::{Digraph, Id};
use crate::scene::Rect;

/// Numbers tell the moves by themselves, so more of them than this, or of their arcs, are better seen as a table.
const MOST_VERTICES: usize = 64;
const MOST_ARCS: usize = 156;
/// A table without a period has rows of a multiple of this.
const ROUND_ROW: usize = 10;
/// No table has room for more columns.
const MOST_COLUMNS: usize = 160;

/// How the length of a row is chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    /// So that equal values stand in columns.
    ByPeriod,
    /// Without regard to the solution, which an exercise must not give away.
    Blindly,
}

/// Whether this is the layout of choice. A digraph that can be drawn whole gives up its arcs only to show a period.
pub fn suits(graph: &Digraph) -> bool {
    let Some(axis) = axis(graph) else { return false };
    let has_period = || axis.step.is_some() && period::of(graph, &places(graph, Some(&axis))).is_some();
    !layered::suits(graph)
        || graph.cycle().is_none() && (has_period() || plan(graph, Wrapping::Blindly, SLIDE).draws_all_arcs)
}

/// Arcs that a slide has room for are never left out to suit a small area, which gets a plan that is too large.
pub fn plan(graph: &Digraph, wrapping: Wrapping, area: Rect) -> Plan {
    let axis = axis(graph);
    let is_acyclic = graph.cycle().is_none();
    let places = places(graph, axis.as_ref());
    let period = match &axis {
        Some(Axis { step: Some(_), .. }) if is_acyclic && wrapping == Wrapping::ByPeriod => period::of(graph, &places),
        _ => None,
    };
    let is_small = graph.len() <= MOST_VERTICES && graph.arc_count() <= MOST_ARCS;
    let with_arcs = |area| rows::plan(graph, &places, period.unwrap_or(1), area);
    let drawn = (is_acyclic && (is_small || axis.is_none())).then(|| with_arcs(area).or_else(|| with_arcs(SLIDE)));
    drawn.flatten().unwrap_or_else(|| table(graph, axis.as_ref(), &places, period, area))
}

fn axis(graph: &Digraph) -> Option<Axis> {
    (graph.dimension() == Some(1)).then(|| Axis::of(graph.numbers.iter().flatten().copied()))
}

/// Each vertex's place along the line, on which play runs from left to right.
fn places(graph: &Digraph, axis: Option<&Axis>) -> Vec<usize> {
    let Some(axis) = axis else {
        let mut places = vec![0; graph.len()];
        for (place, x) in graph.layers().concat().into_iter().rev().enumerate() {
            places[x] = place;
        }
        return places;
    };
    let moves = || graph.arcs().filter(|&(_, y)| graph.is_position(y));
    let rises = 2 * moves().filter(|&(x, y)| graph.numbers[x] < graph.numbers[y]).count() > moves().count();
    let place = |x: Id| match graph.numbers[x].first() {
        Some(&number) if rises => axis.place(number),
        Some(&number) => axis.ticks.len() - 1 - axis.place(number),
        None => axis.ticks.len(),
    };
    graph.ids().map(place).collect()
}

/// The numbers rise along its rows. Where a cell has no room for its own, the heads of its row and column add up to it.
fn table(graph: &Digraph, axis: Option<&Axis>, places: &[usize], period: Option<usize>, area: Rect) -> Plan {
    let length = axis.map_or(graph.game_size().0, |axis| axis.ticks.len());
    let place = |x: Id| match (axis, graph.added) {
        (Some(axis), _) => axis.place(graph.numbers[x][0]),
        (None, Some(added)) if places[added] < places[x] => places[x] - 1,
        (None, _) => places[x],
    };
    let scale = axis.filter(|_| graph.names.is_empty()).and_then(|axis| Some((&axis.ticks, axis.step?)));
    let sheet = |columns: usize| {
        let column_label = |column| scale.map_or(String::new(), |(_, step)| format!("+{}", column as u64 * step));
        let row_label = |first: usize| scale.map_or(String::new(), |(ticks, _)| ticks[first].to_string());
        Sheet {
            places: graph
                .ids()
                .map(|x| graph.is_position(x).then(|| [0, place(x) % columns, place(x) / columns]))
                .collect(),
            tiles: vec![String::new()],
            columns: (0..columns.min(length)).map(column_label).collect(),
            rows: (0..length).step_by(columns).map(row_label).collect(),
            axis_names: None,
        }
    };
    let styles = [CellStyle::Named, CellStyle::Valued, CellStyle::Marked];
    let in_rows_of = |unit: usize| {
        let lengths = (unit..=length.min(MOST_COLUMNS).next_multiple_of(unit)).step_by(unit);
        let styles = if scale.is_some() { &styles[..] } else { &styles[..1] };
        sheet::plan(graph, &Vec::from_iter(lengths.map(sheet)), styles, area)
    };
    let lined_up =
        period.map(in_rows_of).filter(|plan| [area, SLIDE].iter().any(|room| room.has_room_for(plan.extent)));
    lined_up.unwrap_or_else(|| in_rows_of(if scale.is_some() { ROUND_ROW } else { 1 }))
}
