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
        let level = levels(graph);
        let next = |&x: &Id| {
            let slowest_loss = || graph.successors(x).min_by_key(|&y| Reverse(level[y]));
            self.fastest_win(graph, &level, x).or_else(slowest_loss).filter(|&y| graph.is_position(y))
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// `step`, showing an arc into the kernel from each vertex outside it, and the game that follows those arcs.
    pub fn with_strategy(&self, graph: &Digraph, step: Step) -> Step {
        let level = levels(graph);
        let strategy = graph.ids().filter_map(|x| Some((x, self.fastest_win(graph, &level, x)?))).collect();
        Step { strategy, best_play: graph.start.map_or(Vec::new(), |start| self.play(graph, start)), ..step }
    }

    fn fastest_win(&self, graph: &Digraph, level: &[usize], x: Id) -> Option<Id> {
        graph.successors(x).filter(|&y| self.in_kernel[y]).min_by_key(|&y| level[y])
    }
}

/// By vertex.
fn levels(graph: &Digraph) -> Vec<usize> {
    let mut level = vec![0; graph.len()];
    for (height, layer) in graph.layers().iter().enumerate() {
        layer.iter().for_each(|&x| level[x] = height);
    }
    level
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
        let formula = Formula::set("K", &graph.labels(&kernel.members()));
        let step = kernel.with_strategy(graph, Step::new(Phrase::new("kernel-result-no-start"), formula));
        let step = step.on_lines(&["return"]).showing(working).concluding();
        let about_start = |id, start| Phrase::new(id).with("start", graph.label(start));
        match step.best_play[..] {
            [start, to, ..] if !kernel.in_kernel[start] => {
                let caption = about_start("kernel-result-move", start).with("to", graph.label(to));
                Step { caption, ..step }.choosing([(start, to)])
            }
            [start, ..] => {
                Step { caption: about_start("kernel-result", start).with("inside", kernel.in_kernel[start]), ..step }
            }
            [] => step,
        }
    });
}

/// A step that looks from `x` at its successors: `Γ(x) = {a, b}`.
pub fn successors_step(caption: Phrase, graph: &Digraph, x: Id) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let formula = Formula::set(&graph.term_of("Γ", x), &graph.labels(&successors));
    Step::new(caption, formula).about([x]).looking(x, successors)
}

/// Asks for the value of `function` at `x`, whose successors are picked out.
pub(super) fn value_question(function: &str, graph: &Digraph, x: Id) -> Step {
    let caption = Phrase::new("question-function").with("call", graph.call(function, x));
    Step::question(caption, &graph.term_of(function, x)).about([x]).looking(x, graph.successors(x))
}

/// Asks whether `x` joins the kernel.
pub(super) fn membership_question(graph: &Digraph, x: Id) -> Step {
    let step = Step::new(Phrase::new("question-member").with("x", graph.label(x)), format!("{} ∈ K?", graph.term(x)));
    step.about([x]).looking(x, graph.successors(x)).asking()
}

/// The caption for a whole level, of which `joined` went into the kernel.
pub(super) fn level_summary(id: &str, graph: &Digraph, level: usize, joined: &[Id]) -> Phrase {
    Phrase::new(id).with("level", level).with_all("joined", graph.labels(joined))
}
