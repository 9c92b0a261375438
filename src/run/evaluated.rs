//! A drawn tree whose inner nodes can be evaluated.

use crate::error::Result;
use crate::graph::{Expansion, Payoff, SearchNode, Successors, Tree, Turn};
use crate::limits::Limits;
use crate::rules::Unfolded;

/// A `tree`, and the `source` that it was grown from. That is asked only for the estimates that a search needs.
pub struct Evaluated<'a> {
    pub tree: &'a Tree,
    pub source: Unfolded<'a>,
}

impl Successors for Evaluated<'_> {
    fn limits(&self) -> &Limits {
        self.tree.limits()
    }

    fn root(&self) -> SearchNode {
        self.tree.root()
    }

    fn turn(&self, node: &SearchNode) -> Turn {
        self.tree.turn(node)
    }

    fn expand(&self, node: &SearchNode) -> Result<Expansion> {
        self.tree.expand(node)
    }

    fn estimate(&self, node: &SearchNode) -> Result<Payoff> {
        self.source.estimate(&self.tree[node.id()].origin)
    }

    fn identity(&self, node: &SearchNode) -> SearchNode {
        self.tree.identity(node)
    }
}
