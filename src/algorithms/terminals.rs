//! The kernel by deleting terminals (Rudeanu, 1966): put the terminals in K, delete them and
//! their predecessors, and repeat on what remains.
//!
//! Linear in vertices and arcs, apart from sorting each round. Take-away 9 needs three rounds.

use super::kernel::{self, Solution};
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Facts, Recorder, Shown, Step};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "terminals",
    about: "the kernel by deleting terminals and their predecessors",
    method: Method::Kernel(KernelMethod { run, function: None }),
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-1.0, 0.0, VertexRole::Plain, ""),
            (0.0, -0.8, VertexRole::Considered, "P"),
            (0.0, 0.8, VertexRole::Considered, "P"),
            (1.0, 0.0, VertexRole::Kernel, "T"),
        ],
        arcs: &[(0, 1, false), (0, 2, false), (1, 3, true), (2, 3, true)],
    }),
    working: Some(WorkingTable::Rounds),
};

#[derive(Default)]
struct Round {
    number: usize,
    terminals: Vec<Id>,
    predecessors: Vec<Id>,
}

fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Solution {
    let mut in_kernel = vec![false; graph.len()];
    let mut remains = vec![true; graph.len()];
    let mut successors_left: Vec<usize> = graph.ids().map(|x| graph.successors(x).count()).collect();
    let mut round = Round { terminals: graph.ids().filter(|&x| graph.is_terminal(x)).collect(), ..Round::default() };
    trace.step(Shown::STEPWISE, |_| Step::new(Phrase::new("terminals-begin"), "K = ∅").on_lines(&[1]));

    while !round.terminals.is_empty() {
        round.number += 1;
        trace.step(Shown::FINE, |_| round.terminals_step("terminals-find", graph).on_lines(&[2]));
        for &x in &round.terminals {
            in_kernel[x] = true;
            remains[x] = false;
            trace.change(Change::Decide(x, true));
        }
        trace.step(Shown::FINE, |_| round.terminals_step("terminals-add", graph).on_lines(&[3]));
        trace.step(Shown::NORMAL, |_| round.terminals_step("terminals-find-and-add", graph).on_lines(&[2, 3]));

        for x in round.terminals.iter().flat_map(|&terminal| graph.predecessors(terminal)) {
            if std::mem::take(&mut remains[x]) {
                round.predecessors.push(x);
                trace.change(Change::Decide(x, false));
            }
        }
        round.predecessors.sort_unstable();
        trace.step(Shown::FINE_AND_NORMAL, |_| round.predecessors_step("terminals-predecessors", graph).on_lines(&[4]));
        trace.step(Shown::SUMMARY, |_| round.predecessors_step("terminals-round", graph).on_lines(&[2, 3, 4, 5]));

        let mut new_terminals = Vec::new();
        for &deleted in round.terminals.iter().chain(&round.predecessors) {
            trace.change(Change::Remove(deleted));
            for x in graph.predecessors(deleted).filter(|&x| remains[x]) {
                successors_left[x] -= 1;
                if successors_left[x] == 0 {
                    new_terminals.push(x);
                }
            }
        }
        trace.step(Shown::FINE_AND_NORMAL, |_| round.deletion_step(graph, &remains));
        new_terminals.sort_unstable();
        round = Round { number: round.number, terminals: new_terminals, predecessors: Vec::new() };
    }
    trace.step(Shown::ALWAYS, |_| {
        let heading = Phrase::new("terminals-done").with("count", round.number);
        kernel::result(graph, &in_kernel).on_lines(&[6]).showing(Facts {
            heading,
            lines: vec!["D = ∅".into()],
            present: None,
        })
    });
    Solution { in_kernel, values: None }
}

impl Round {
    fn caption(&self, id: &str, graph: &Digraph) -> Phrase {
        let caption = Phrase::new(id).with("round", self.number).with("absorbed", self.predecessors.len());
        caption.with_all("terminals", graph.labels(&self.terminals))
    }

    /// The first `known` of T and P.
    fn facts(&self, graph: &Digraph, known: usize) -> Facts {
        let sets = [("T", &self.terminals), ("P", &self.predecessors)];
        let lines = sets[..known].iter().map(|(name, members)| Formula::set(name, &graph.labels(members)));
        let heading = Phrase::new("terminals-heading").with("round", self.number);
        Facts { heading, lines: lines.collect(), present: Some(known - 1) }
    }

    fn terminals_step(&self, id: &str, graph: &Digraph) -> Step {
        let formula = Formula::set("T", &graph.labels(&self.terminals));
        Step::new(self.caption(id, graph), formula).about(self.terminals.clone()).showing(self.facts(graph, 1))
    }

    fn predecessors_step(&self, id: &str, graph: &Digraph) -> Step {
        let formula = Formula::set("P", &graph.labels(&self.predecessors));
        let mut step = Step::new(self.caption(id, graph), formula).about(self.terminals.clone());
        for &x in &self.predecessors {
            step.considered.push(x);
            step.arcs.extend(graph.successors(x).filter(|y| self.terminals.binary_search(y).is_ok()).map(|y| (x, y)));
        }
        step.showing(self.facts(graph, 2))
    }

    fn deletion_step(&self, graph: &Digraph, remains: &[bool]) -> Step {
        let left: Vec<String> = graph.ids().filter(|&x| remains[x]).map(|x| graph.label(x)).collect();
        let formula = Formula::eliding(|keep| format!("D = {}", notation::set(&left, keep)));
        let step = Step::new(Phrase::new("terminals-delete").with("left", left.len()), formula).on_lines(&[5]);
        step.showing(Facts { present: None, ..self.facts(graph, 2) })
    }
}
