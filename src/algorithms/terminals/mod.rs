//! The kernel by deleting terminals (Rudeanu, 1966): put the terminals in K, delete them and
//! their predecessors, and repeat on what remains.
//!
//! Linear in vertices and arcs, apart from sorting each round. Take-away 9 needs three rounds.

mod narrator;

use super::kernel::Kernel;
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::trace::Recorder;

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

/// The sets T and P of one round, each in order.
struct Round {
    /// From 1.
    number: usize,
    terminals: Vec<Id>,
    predecessors: Vec<Id>,
}

/// What happens in a run.
enum Event<'a> {
    Began,
    TerminalsAdded(&'a Round),
    PredecessorsFound(&'a Round),
    Deleted { round: &'a Round, remains: &'a [bool] },
    Finished { kernel: &'a Kernel, rounds: usize },
}

fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Kernel {
    match trace.graph() {
        Some(_) => delete_terminals(graph, |event| narrator::tell(event, trace)),
        None => delete_terminals(graph, |_| {}),
    }
}

fn delete_terminals(graph: &Digraph, mut observe: impl FnMut(Event)) -> Kernel {
    let mut in_kernel = vec![false; graph.len()];
    let mut remains = vec![true; graph.len()];
    let mut successors_left: Vec<usize> = graph.ids().map(|x| graph.successors(x).count()).collect();
    let mut terminals: Vec<Id> = graph.ids().filter(|&x| graph.is_terminal(x)).collect();
    let mut rounds = 0;
    observe(Event::Began);

    while !terminals.is_empty() {
        rounds += 1;
        let mut round = Round { number: rounds, terminals, predecessors: Vec::new() };
        for &x in &round.terminals {
            in_kernel[x] = true;
            remains[x] = false;
        }
        observe(Event::TerminalsAdded(&round));

        for x in round.terminals.iter().flat_map(|&terminal| graph.predecessors(terminal)) {
            if remains[x] {
                remains[x] = false;
                round.predecessors.push(x);
            }
        }
        round.predecessors.sort_unstable();
        observe(Event::PredecessorsFound(&round));

        terminals = Vec::new();
        for &deleted in round.terminals.iter().chain(&round.predecessors) {
            for x in graph.predecessors(deleted).filter(|&x| remains[x]) {
                successors_left[x] -= 1;
                if successors_left[x] == 0 {
                    terminals.push(x);
                }
            }
        }
        terminals.sort_unstable();
        observe(Event::Deleted { round: &round, remains: &remains });
    }

    let kernel = Kernel { in_kernel, values: None };
    observe(Event::Finished { kernel: &kernel, rounds });
    kernel
}
