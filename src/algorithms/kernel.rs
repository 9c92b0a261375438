//! What the kernel algorithms have in common: the answer, the strategy that it gives, and the steps that they all tell.

use std::cmp::Reverse;

use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::{Panel, Recorder, Shown, Step};

/// The kernel of an acyclic digraph.
#[derive(Debug, Clone)]
pub struct Kernel {
    /// By vertex.
    pub in_kernel: Vec<bool>,
    /// Levels or Grundy values.
    pub values: Option<Vec<u32>>,
}

impl Kernel {
    /// Its vertices, in order.
    pub fn members(&self) -> Vec<Id> {
        (0..self.in_kernel.len()).filter(|&x| self.in_kernel[x]).collect()
    }

    /// The positions in the kernel to which `from` has a move.
    pub fn winning_moves(&self, graph: &Digraph, from: Id) -> Vec<Id> {
        graph.successors(from).filter(|&to| self.in_kernel[to] && graph.is_position(to)).collect()
    }

    /// One game from `start`. The winner moves into the kernel, as near the end as possible;
    /// the loser leaves as many moves as possible.
    pub fn play(&self, graph: &Digraph, start: Id) -> Vec<Id> {
        let mut level = vec![0; graph.len()];
        for (height, layer) in graph.layers().iter().enumerate() {
            for &x in layer {
                level[x] = height;
            }
        }
        let next = |&x: &Id| {
            let fastest_win = self.winning_moves(graph, x).into_iter().min_by_key(|&y| level[y]);
            fastest_win.or(graph.successors(x).filter(|&y| graph.is_position(y)).min_by_key(|&y| Reverse(level[y])))
        };
        std::iter::successors(Some(start), next).collect()
    }
}

/// Begins a run that follows the message `pseudocode`, and shows the kernel as it grows.
pub(super) fn begin(trace: &mut Recorder<Digraph>, pseudocode: &str) {
    trace.follow(Phrase::new(pseudocode));
    trace.keep_showing([Panel::Kernel("panel-kernel-so-far")]);
}

/// Ends a run on its line `@return`, with `working` above the kernel.
pub(super) fn conclude(trace: &mut Recorder<Digraph>, kernel: &Kernel, working: Option<Panel>) {
    trace.keep_showing([Panel::Kernel("panel-kernel")]);
    trace.step(Shown::ALWAYS, |graph| {
        let caption = match graph.start {
            Some(start) => {
                Phrase::new("kernel-result").with("start", graph.label(start)).with("inside", kernel.in_kernel[start])
            }
            None => Phrase::new("kernel-result-no-start"),
        };
        let formula = Formula::set("K", &graph.labels(&kernel.members()));
        Step::new(caption, formula).on_lines(&["return"]).showing(working).concluding()
    });
}

/// A step that looks from `x` at its successors: `Γ(x) = {a, b}`.
pub fn successors_step(caption: Phrase, graph: &Digraph, x: Id) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let formula = Formula::set(&graph.term_of("Γ", x), &graph.labels(&successors));
    Step::new(caption, formula).about([x]).looking(x, successors)
}

/// The caption for a whole level, of which `joined` went into the kernel.
pub(super) fn level_summary(id: &str, graph: &Digraph, level: usize, joined: &[Id]) -> Phrase {
    Phrase::new(id).with("level", level).with_all("joined", graph.labels(joined))
}
