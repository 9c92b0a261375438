//! A `mermaid` block that holds a flowchart: a digraph to look at, and not to solve.

use std::collections::BTreeMap;

use super::{Block, Diagram, code};
use crate::error::{Error, Place, Result};
use crate::graph::{Digraph, Position, Vertex};
use crate::input::formats::mermaid::{self, Chart};
use crate::layout::layered;
use crate::limits::Limits;
use crate::settings::Excerpt;

impl Diagram {
    /// `text` is the block at `place`, without its fences. The error says why it cannot be drawn.
    pub(super) fn read(text: &str, place: &Place, limits: &Limits) -> Result<Self> {
        let Chart { arcs, texts, is_across } = mermaid::chart(&Excerpt::new(text, place, limits))?;
        let vertices = arcs.names.iter().map(|name| Vertex { position: Position::new(), key: name.clone() });
        let successors = arcs.successors();
        let mut graph = Digraph::new(vertices.collect(), None, |from| successors[from].iter().copied());
        graph.names = arcs.labels;
        graph.names.retain(|_, name| !name.trim().is_empty());
        if graph.len() == 0 {
            return Err(Error::new("it has no node"));
        }
        if !layered::is_feasible(&graph) {
            return Err(Error::new("it is too large for a slide"));
        }
        let mut arc_labels: BTreeMap<_, String> = BTreeMap::new();
        for (arc, text) in texts {
            arc_labels.entry(arc).and_modify(|known| known.push_str(&format!(", {text}"))).or_insert(text);
        }
        Ok(Self { graph, arc_labels, is_across, code: Block::new(code::listing(text), place) })
    }
}
