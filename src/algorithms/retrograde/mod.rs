//! Retrograde analysis: each position is lost, won or drawn for the player to move, cycles or not.
//!
//! Working back from the terminals, a vertex is won as soon as one successor is lost, and lost once
//! all are won. What is never reached is drawn. Linear in vertices and arcs, apart from sorting each round.

mod narrator;

pub use narrator::result;

use std::cmp::Reverse;

use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, Method};
use crate::graph::{Digraph, Id, Outcome};
use crate::trace::Recorder;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "retrograde",
    about: "won, lost or drawn, also with cycles and draws",
    method: Method::Retrograde,
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-1.0, 0.0, VertexRole::Kernel, "2"),
            (0.0, 0.0, VertexRole::Plain, "1"),
            (1.0, 0.0, VertexRole::Kernel, "0"),
        ],
        arcs: &[(0, 1, true), (1, 2, true)],
    }),
    working: None,
};

/// The fate of the player to move, by vertex.
pub struct Labelling {
    pub outcomes: Vec<Outcome>,
    /// The moves that are left when the winner hurries and the loser delays; `None` for a draw.
    pub distances: Vec<Option<u32>>,
}

/// What happens in a run. In `known`, a vertex counts as drawn until it is labelled.
enum Event<'a> {
    Began,
    TerminalsLabelled { terminals: &'a [Id], known: &'a Labelling },
    Labelled { x: Id, distance: u32, known: &'a Labelling },
    RoundDone { found: &'a [Id], distance: u32, known: &'a Labelling },
    Finished(&'a Labelling),
}

/// Labels every vertex of `graph`.
pub fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Labelling {
    match trace.graph() {
        Some(_) => retrograde(graph, |event| narrator::tell(event, trace)),
        None => retrograde(graph, |_| {}),
    }
}

fn retrograde(graph: &Digraph, mut observe: impl FnMut(Event)) -> Labelling {
    let mut known = Labelling { outcomes: vec![Outcome::Drawn; graph.len()], distances: vec![None; graph.len()] };
    // How many of each vertex's successors are not known to be won.
    let mut not_won: Vec<usize> = graph.ids().map(|x| graph.successors(x).count()).collect();
    observe(Event::Began);

    let mut frontier: Vec<Id> = graph.ids().filter(|&x| graph.is_terminal(x)).collect();
    for &x in &frontier {
        known.label(x, graph.endings.get(&x).copied().unwrap_or(Outcome::Lost), 0);
    }
    observe(Event::TerminalsLabelled { terminals: &frontier, known: &known });

    for distance in 1.. {
        let mut found = Vec::new();
        for &y in &frontier {
            for x in graph.predecessors(y).filter(|&x| known.distances[x].is_none()) {
                if known.outcomes[y] == Outcome::Won {
                    not_won[x] -= 1;
                }
                if known.outcomes[y] == Outcome::Lost || not_won[x] == 0 {
                    found.push(x);
                }
            }
        }
        if found.is_empty() {
            break;
        }
        found.sort_unstable();
        found.dedup();
        for &x in &found {
            known.label(x, if not_won[x] == 0 { Outcome::Lost } else { Outcome::Won }, distance);
            observe(Event::Labelled { x, distance, known: &known });
        }
        observe(Event::RoundDone { found: &found, distance, known: &known });
        frontier = found;
    }

    observe(Event::Finished(&known));
    known
}

impl Labelling {
    fn label(&mut self, x: Id, outcome: Outcome, distance: u32) {
        self.outcomes[x] = outcome;
        if outcome != Outcome::Drawn {
            self.distances[x] = Some(distance);
        }
    }

    /// The vertices with this `outcome`, in order.
    pub fn all(&self, outcome: Outcome) -> Vec<Id> {
        (0..self.outcomes.len()).filter(|&x| self.outcomes[x] == outcome).collect()
    }

    /// The moves from `x` that give nothing away.
    pub fn best_moves(&self, graph: &Digraph, x: Id) -> Vec<Id> {
        graph.successors(x).filter(|&y| self.outcomes[y] == self.outcomes[x].reversed()).collect()
    }

    /// The move that wins as fast as it can, or loses as slowly.
    pub fn perfect_move(&self, graph: &Digraph, x: Id) -> Option<Id> {
        let moves = self.best_moves(graph, x).into_iter();
        match self.outcomes[x] {
            Outcome::Won => moves.min_by_key(|&y| self.distances[y]),
            _ => moves.min_by_key(|&y| Reverse(self.distances[y])),
        }
    }

    /// One game from `start` with best play, up to its end or to the first position that comes again.
    pub fn play(&self, graph: &Digraph, start: Id) -> Vec<Id> {
        let (mut game, mut seen) = (vec![start], vec![false; graph.len()]);
        let mut x = start;
        while !seen[x]
            && let Some(y) = self.perfect_move(graph, x)
        {
            seen[x] = true;
            game.push(y);
            x = y;
        }
        game
    }
}
