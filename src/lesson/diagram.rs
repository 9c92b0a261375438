//! A digraph in a lesson, to look at and not to solve.

use std::collections::BTreeMap;

use super::Block;
use crate::graph::{Digraph, Id};

/// A flowchart's vertices and arcs, with their words.
pub struct Diagram {
    pub graph: Digraph,
    pub arc_labels: BTreeMap<(Id, Id), String>,
    /// It runs from side to side, and not from top to bottom.
    pub is_across: bool,
    /// Its text, for a slide that has no room for the drawing.
    pub code: Block,
}

impl Diagram {
    /// As a screen reader would say it.
    pub fn spoken(&self) -> String {
        let graph = &self.graph;
        let arcs = graph.arcs().map(|(from, to)| {
            let label = self.arc_labels.get(&(from, to)).map(|label| format!(" ({label})")).unwrap_or_default();
            format!("{} → {}{label}", graph.name(from), graph.name(to))
        });
        let alone = graph.ids().filter(|&x| graph.is_terminal(x) && graph.predecessors(x).next().is_none());
        arcs.chain(alone.map(|x| graph.name(x).to_owned())).collect::<Vec<_>>().join("; ")
    }
}
