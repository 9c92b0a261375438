//! What the kernel algorithms have in common: the answer, and the strategy that it gives.

use std::cmp::Reverse;

use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::Step;

#[derive(Debug, Clone)]
pub struct Solution {
    pub in_kernel: Vec<bool>,
    /// Levels or Grundy values.
    pub values: Option<Vec<u32>>,
}

impl Solution {
    pub fn members(&self) -> Vec<Id> {
        members(&self.in_kernel)
    }

    pub fn winning_moves(&self, graph: &Digraph, from: Id) -> Vec<Id> {
        graph.successors(from).filter(|&to| self.in_kernel[to] && graph.is_position(to)).collect()
    }

    /// One game from `start`. The winner moves into the kernel, as near the end as possible;
    /// the loser leaves as many moves as possible.
    pub fn play(&self, graph: &Digraph, start: Id) -> Vec<Id> {
        let mut level = vec![0; graph.len()];
        for (height, layer) in graph.layers().iter().enumerate() {
            layer.iter().for_each(|&x| level[x] = height);
        }
        let next = |&x: &Id| {
            let fastest_win = self.winning_moves(graph, x).into_iter().min_by_key(|&y| level[y]);
            fastest_win.or(graph.successors(x).filter(|&y| graph.is_position(y)).min_by_key(|&y| Reverse(level[y])))
        };
        std::iter::successors(Some(start), next).collect()
    }
}

fn members(in_kernel: &[bool]) -> Vec<Id> {
    (0..in_kernel.len()).filter(|&x| in_kernel[x]).collect()
}

/// The last step of a run.
pub(super) fn result(graph: &Digraph, in_kernel: &[bool]) -> Step {
    let kernel = members(in_kernel);
    let caption = match graph.start {
        Some(start) => Phrase::new("kernel-result").with("start", graph.label(start)).with("inside", in_kernel[start]),
        None => Phrase::new("kernel-result-no-start"),
    };
    Step::new(caption, Formula::set("K", &graph.labels(&kernel))).concluding()
}

/// The caption for a whole level, of which `joined` went into the kernel.
pub(super) fn level_summary(id: &str, graph: &Digraph, level: usize, joined: &[Id]) -> Phrase {
    Phrase::new(id).with("level", level).with_all("joined", graph.labels(joined))
}
