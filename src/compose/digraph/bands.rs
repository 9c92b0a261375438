//! In a grid, the many moves along a row, column or diagonal are drawn as one band.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::graph::{Digraph, Id};
use crate::trace::ArcId;

type Cell = (i64, i64);
/// Two vertices on a line, each with its place along it.
type Stretch = [(i64, Id); 2];

/// The two ends of each band that `arcs` make. An arc is part of a band only if every cell that it
/// passes is a move too; the others are returned apart.
pub fn merge(graph: &Digraph, cells: &[Cell], arcs: &[ArcId]) -> (Vec<ArcId>, Vec<ArcId>) {
    // For each line, by its direction and offset: the stretches covered, from place to place along it.
    let mut lines: BTreeMap<(Cell, i64), BTreeSet<Stretch>> = BTreeMap::new();
    let mut reachable: BTreeMap<Id, HashSet<Cell>> = BTreeMap::new();
    let mut apart = Vec::new();
    for &(from, to) in arcs {
        let (start, end) = (cells[from], cells[to]);
        let (across, up) = (end.0 - start.0, end.1 - start.1);
        let (step, length) = ((across.signum(), up.signum()), across.abs().max(up.abs()));
        let moves = reachable.entry(from).or_insert_with(|| graph.successors(from).map(|y| cells[y]).collect());
        let is_straight = across == 0 || up == 0 || across.abs() == up.abs();
        if is_straight && (1..length).all(|at| moves.contains(&(start.0 + at * step.0, start.1 + at * step.1))) {
            let place = |cell: Cell| cell.0 * step.0 + cell.1 * step.1;
            lines
                .entry((step, start.0 * step.1 - start.1 * step.0))
                .or_default()
                .insert([(place(start), from), (place(end), to)]);
        } else {
            apart.push((from, to));
        }
    }
    let mut bands = Vec::new();
    for stretches in lines.into_values() {
        let mut merged: Vec<Stretch> = Vec::new();
        for [start, end] in stretches {
            match merged.last_mut() {
                Some(last) if start.0 <= last[1].0 => last[1] = last[1].max(end),
                _ => merged.push([start, end]),
            }
        }
        bands.extend(merged.into_iter().map(|[start, end]| (start.1, end.1)));
    }
    (bands, apart)
}
