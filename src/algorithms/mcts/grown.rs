//! Which iterations are told one by one, and the part of a run's tree that its slides draw.

use smallvec::smallvec;

use super::Sample;
use crate::error::{Error, Result};
use crate::graph::{Branch, Expansion, Payoff, SearchNode, Successors, Turn};
use crate::limits::Limits;
use crate::trace::Detail;

/// How many nodes of the most visited line are drawn, with the root.
const FAVOURED_NODES: usize = 4;

/// Every node of the iterations that are told, the root's children, and the most visited line.
/// A node's position is its index in the sample.
pub struct Grown<'a> {
    sample: &'a Sample,
    limits: &'a Limits,
    last_told: usize,
    favoured: Vec<usize>,
}

impl Sample {
    /// The first iterations, and the first in which selection has a choice. They count from 1.
    pub(super) fn told(&self, detail: Detail) -> Vec<usize> {
        let [first, choosing] = match detail {
            Detail::Fine => [8, 8],
            Detail::Normal => [2, 3],
            Detail::Summary | Detail::Result => [0, 0],
        };
        let moves = self.nodes[Self::ROOT].moves;
        // One iteration is not worth summing up.
        let first = if first > 0 && moves <= first + 1 { moves } else { first };
        (1..=first).chain(moves + 1..=moves + choosing).filter(|&iteration| iteration <= self.log.len()).collect()
    }
}

impl<'a> Grown<'a> {
    /// For steps of this `detail`. All but the finest share one tree, so that its nodes keep their names.
    pub fn new(sample: &'a Sample, detail: Detail, limits: &'a Limits) -> Self {
        let told = sample.told(if detail == Detail::Fine { detail } else { Detail::Normal });
        let favoured = sample.favoured_line().into_iter().take(FAVOURED_NODES).collect();
        Self { sample, limits, last_told: told.last().copied().unwrap_or(0), favoured }
    }
}

impl Successors for Grown<'_> {
    fn limits(&self) -> &Limits {
        self.limits
    }

    fn root(&self) -> SearchNode {
        SearchNode { position: smallvec![Sample::ROOT as u64], ply: 0 }
    }

    fn turn(&self, node: &SearchNode) -> Turn {
        self.sample.nodes[node.id()].turn
    }

    fn expand(&self, node: &SearchNode) -> Result<Expansion> {
        let own = &self.sample.nodes[node.id()];
        let is_drawn =
            |c: &&usize| node.ply == 0 || self.sample.nodes[**c].born <= self.last_told || self.favoured.contains(c);
        let branch = |&c: &usize| Branch {
            to: SearchNode { position: smallvec![c as u64], ply: node.ply + 1 },
            probability: None,
        };
        let branches = own.children.iter().filter(is_drawn).map(branch);
        Ok(own.ending.map_or_else(|| Expansion::Inner(branches.collect()), Expansion::Leaf))
    }

    fn estimate(&self, _node: &SearchNode) -> Result<Payoff> {
        Err(Error::new("a sampled tree has no evaluation"))
    }

    fn identity(&self, node: &SearchNode) -> SearchNode {
        node.clone()
    }
}
