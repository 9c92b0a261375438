//! The arcs of a digraph, packed: four bytes for each, since a game may have twenty million.

use super::Id;

/// Each vertex's successors, in order.
#[derive(Debug, Default)]
pub struct Adjacency {
    targets: Vec<u32>,
    /// Where the successors of each vertex begin and end in `targets`.
    spans: Vec<[u32; 2]>,
}

impl Adjacency {
    /// Adds a successor of the vertex that [`Self::end_vertex`] will close.
    pub fn push(&mut self, to: Id) {
        self.targets.push(to as u32);
    }

    /// Closes the next vertex, with the successors that were pushed since the last one.
    pub fn end_vertex(&mut self) {
        self.spans.push([self.spans.last().map_or(0, |span| span[1]), self.targets.len() as u32]);
    }

    /// Gives each vertex `x` the number `new_ids[x]`. No vertex may be added after that, except by [`Self::add_sink`].
    pub fn renumber(&mut self, new_ids: &[u32]) {
        for target in &mut self.targets {
            *target = new_ids[*target as usize];
        }
        let mut spans = vec![[0; 2]; self.spans.len()];
        for (&span, &id) in self.spans.iter().zip(new_ids) {
            spans[id as usize] = span;
        }
        self.spans = spans;
    }

    /// Adds a vertex with an arc from each terminal, and returns it.
    pub fn add_sink(&mut self) -> Id {
        let sink = self.spans.len();
        for span in self.spans.iter_mut().filter(|[first, end]| first == end) {
            *span = [self.targets.len() as u32, self.targets.len() as u32 + 1];
            self.targets.push(sink as u32);
        }
        self.spans.push([0; 2]);
        sink
    }

    /// The number of arcs.
    pub fn arc_count(&self) -> usize {
        self.targets.len()
    }

    /// The successors of `x`.
    pub fn of(&self, x: Id) -> &[u32] {
        let [first, end] = self.spans[x];
        &self.targets[first as usize..end as usize]
    }
}
