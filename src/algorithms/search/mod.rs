//! What the tree algorithms have in common: the answer, and the steps that they all tell.

mod steps;
mod table;
mod verdict;

pub use steps::{about, equation, pseudocode};
pub(super) use steps::{
    backed_up, child_step, children_step, folded, leaf_tested, level_question, summary_ply, value_question,
};
pub(super) use table::{Table, TablePanel, finish_line};
pub(super) use verdict::best_line_panel;
pub use verdict::{outcome, result, verdict};

use crate::error::Result;
use crate::graph::Payoff;
use crate::limits::Limits;
use crate::trace::Value;

/// What a search finds out about a tree.
#[derive(Debug, Clone)]
pub struct Valuation {
    /// Only a bound if the search began with a narrow window.
    pub value: Value,
    /// Child indices from the root. Empty when the value is only a bound.
    pub best_line: Vec<usize>,
    pub work: Work,
    /// Each node's payoffs by player, breadth first, if the search kept them.
    pub payoffs: Vec<Vec<Payoff>>,
    /// If it searched more than once, each time one ply deeper. The other fields are those of the last.
    pub passes: Vec<Pass>,
}

/// What one pass of a search that deepens found.
#[derive(Debug, Clone)]
pub struct Pass {
    pub depth: usize,
    pub value: Value,
    pub best_line: Vec<usize>,
    pub nodes: usize,
}

/// How much of the tree a search went through.
#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    pub nodes: usize,
    pub leaves: usize,
    /// The nodes at which a child was skipped.
    pub cuts: usize,
    /// Those of them that the opponent's nearest node above would not have caused by its own value.
    pub deep_cuts: usize,
    /// The positions in its table at the end, and the visits that the table answered.
    pub stored: usize,
    pub hits: usize,
}

impl Work {
    /// Counts a node, and fails if there have been too many.
    pub(super) fn visit(&mut self, limits: &Limits) -> Result<()> {
        self.nodes += 1;
        limits.tree_nodes.check(self.nodes)
    }
}
