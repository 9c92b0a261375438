//! Retrograde analysis: each position is lost, won or drawn for the player to move, cycles or not.
//!
//! Working back from the terminals, a vertex is won as soon as one successor is lost, and lost once
//! all are won. What is never reached is drawn. Linear in vertices and arcs, apart from sorting each round.

use std::cmp::Reverse;

use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, Method};
use crate::graph::{Digraph, Id, Outcome};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Recorder, Shown, Step, Value};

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

pub struct Solution {
    pub outcomes: Vec<Outcome>,
    /// The moves that are left when the winner hurries and the loser delays; `None` for a draw.
    pub distances: Vec<Option<u32>>,
}

pub fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Solution {
    let mut known = Solution { outcomes: vec![Outcome::Drawn; graph.len()], distances: vec![None; graph.len()] };
    let mut not_won: Vec<usize> = graph.ids().map(|x| graph.successors(x).count()).collect();
    trace.step(Shown::STEPWISE, |_| Step::new(Phrase::new("retrograde-begin"), "P = ∅, N = ∅").on_lines(&[1]));

    let terminals: Vec<Id> = graph.ids().filter(|&x| graph.is_terminal(x)).collect();
    for &x in &terminals {
        known.label(x, graph.endings.get(&x).copied().unwrap_or(Outcome::Lost), 0, trace);
    }
    trace.step(Shown::STEPWISE, |_| known.round("retrograde-terminals", graph, &terminals, 0).on_lines(&[1]));

    let (mut frontier, mut distance) = (terminals, 0);
    while !frontier.is_empty() {
        distance += 1;
        let mut found = Vec::new();
        for &y in frontier.iter().filter(|&&y| known.outcomes[y] != Outcome::Drawn) {
            for x in graph.predecessors(y).filter(|&x| known.distances[x].is_none()) {
                not_won[x] -= usize::from(known.outcomes[y] == Outcome::Won);
                found.extend((known.outcomes[y] == Outcome::Lost || not_won[x] == 0).then_some(x));
            }
        }
        found.sort_unstable();
        found.dedup();
        for &x in &found {
            trace.step(Shown::FINE, |_| picked(graph, x));
            known.label(x, if not_won[x] == 0 { Outcome::Lost } else { Outcome::Won }, distance, trace);
            trace.step(Shown::FINE_AND_NORMAL, |_| known.labelled(graph, x, distance));
        }
        if !found.is_empty() {
            trace.step(Shown::SUMMARY, |_| known.round("retrograde-round", graph, &found, distance).on_lines(&[3, 4]));
        }
        frontier = found;
    }

    let rest: Vec<Id> = known.all(Outcome::Drawn).into_iter().filter(|&x| !graph.is_terminal(x)).collect();
    rest.iter().for_each(|&x| trace.change(Change::Draw(x)));
    trace.step(Shown::STEPWISE, |_| {
        let caption = Phrase::new("retrograde-rest").with_all("rest", graph.labels(&rest));
        Step::new(caption, known.set(graph, Outcome::Drawn)).on_lines(&[5]).about(rest.clone())
    });
    trace.step(Shown::ALWAYS, |_| known.result(graph).on_lines(&[6]));
    known
}

/// The set's name: the previous player wins, the next one does, or it is a draw.
pub fn letter(outcome: Outcome) -> &'static str {
    ["P", "N", "D"][outcome as usize]
}

fn picked(graph: &Digraph, x: Id) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let formula = Formula::set(&graph.call("Γ", x), &graph.labels(&successors));
    Step::new(Phrase::new("retrograde-pick").with("x", graph.label(x)), formula)
        .on_lines(&[2])
        .about([x])
        .looking(x, successors)
}

impl Solution {
    pub fn all(&self, outcome: Outcome) -> Vec<Id> {
        (0..self.outcomes.len()).filter(|&x| self.outcomes[x] == outcome).collect()
    }

    pub fn set(&self, graph: &Digraph, outcome: Outcome) -> Formula {
        Formula::set(letter(outcome), &graph.labels(&self.all(outcome)))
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
        while let Some(&x) = game.last().filter(|&&x| !std::mem::replace(&mut seen[x], true)) {
            game.extend(self.perfect_move(graph, x));
        }
        game
    }

    pub fn changes(&self, x: Id) -> impl Iterator<Item = Change> + use<> {
        let label = match self.outcomes[x] {
            Outcome::Drawn => Change::Draw(x),
            outcome => Change::Decide(x, outcome == Outcome::Lost),
        };
        self.distances[x].map(|distance| Change::Value(x, Value::natural(distance))).into_iter().chain([label])
    }

    pub fn result(&self, graph: &Digraph) -> Step {
        let Some(start) = graph.start else {
            return Step::new(Phrase::new("retrograde-no-start"), self.set(graph, Outcome::Lost)).concluding();
        };
        let (label, outcome) = (graph.label(start), self.outcomes[start]);
        let caption = Phrase::new("retrograde-result").with("start", label.clone()).with("outcome", outcome.name());
        Step::new(caption.with("moves", self.distances[start].unwrap_or(0)), format!("{label} ∈ {}", letter(outcome)))
            .concluding()
    }

    fn label(&mut self, x: Id, outcome: Outcome, distance: u32, trace: &mut Recorder<Digraph>) {
        (self.outcomes[x], self.distances[x]) = (outcome, (outcome != Outcome::Drawn).then_some(distance));
        self.changes(x).for_each(|change| trace.change(change));
    }

    fn labelled(&self, graph: &Digraph, x: Id, distance: u32) -> Step {
        let (label, outcome) = (graph.label(x), self.outcomes[x]);
        let reasons = self.best_moves(graph, x);
        let last = reasons.iter().copied().find(|&y| self.distances[y] == Some(distance - 1)).unwrap_or(x);
        let conclusion = format!(
            "{label} ∈ {}, {} = 1 + {} = {distance}",
            letter(outcome),
            graph.call("d", x),
            graph.call("d", last)
        );
        let (id, line, formula) = match outcome {
            Outcome::Won => ("retrograde-won", 3, format!("{} ∈ P ⇒ {conclusion}", graph.label(last)).into()),
            _ => {
                let labels = graph.labels(&reasons);
                (
                    "retrograde-lost",
                    4,
                    Formula::eliding(|keep| format!("{} ⊆ N ⇒ {conclusion}", notation::set(&labels, keep))),
                )
            }
        };
        let caption = Phrase::new(id).with("x", label).with("y", graph.label(last));
        let step = Step::new(caption, formula.or(conclusion)).on_lines(&[line]).about([x]).settled_by([(x, last)]);
        step.looking(x, if outcome == Outcome::Won { vec![last] } else { reasons })
    }

    fn round(&self, id: &str, graph: &Digraph, found: &[Id], distance: u32) -> Step {
        let with =
            |outcome| graph.labels(&found.iter().copied().filter(|&x| self.outcomes[x] == outcome).collect::<Vec<_>>());
        let groups = [Outcome::Lost, Outcome::Won, Outcome::Drawn].map(|outcome| (letter(outcome), with(outcome)));
        let formula = Formula::eliding(|keep| {
            let gains = groups.iter().filter(|(_, members)| !members.is_empty());
            let gains: Vec<String> =
                gains.map(|(set, members)| format!("{} ⊆ {set}", notation::set(members, keep))).collect();
            if gains.is_empty() { "P = ∅, N = ∅".into() } else { gains.join(", ") }
        });
        let caption = Phrase::new(id).with("count", found.len()).with("distance", distance);
        Step::new(caption.with("plain", groups[0].1.len() == found.len()), formula).about(found.to_vec())
    }
}
