//! The steps of `retrograde`.

use super::{Event, Labelling};
use crate::algorithms::kernel;
use crate::graph::{Digraph, Id, Outcome};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Panel, Recorder, Shown, Step, Value};

const NOTHING_KNOWN: &str = "P = ∅, N = ∅";

/// Records the changes and the steps that `event` brings.
pub(super) fn tell(event: Event, trace: &mut Recorder<Digraph>) {
    match event {
        Event::Began => {
            trace.follow(Phrase::new("retrograde-code"));
            trace.keep_showing([Panel::Outcomes]);
            trace.step(Shown::STEPWISE, |_| {
                Step::new(Phrase::new("retrograde-begin"), NOTHING_KNOWN).on_lines(&["terminals"]).opening()
            });
        }
        Event::TerminalsLabelled { terminals, known } => {
            mark(trace, known, terminals);
            trace.step(Shown::STEPWISE, |graph| {
                round("retrograde-terminals", graph, known, terminals, 0).on_lines(&["terminals"])
            });
        }
        Event::Labelled { x, distance, known } => {
            trace.step(Shown::FINE, |graph| {
                let caption = Phrase::new("retrograde-pick").with("x", graph.label(x));
                kernel::successors_step(caption, graph, x).on_lines(&["loop"])
            });
            trace.ask(Shown::FINE_AND_NORMAL, |graph| {
                let caption = Phrase::new("question-outcome").with("x", graph.label(x));
                let step = Step::new(caption, format!("{0} ∈ P? {0} ∈ N?", graph.term(x)));
                step.on_lines(&["loop"]).about([x]).looking(x, graph.successors(x)).asking()
            });
            mark(trace, known, &[x]);
            trace.step(Shown::FINE_AND_NORMAL, |graph| labelled(graph, known, x, distance));
        }
        Event::RoundDone { found, distance, known } => {
            trace.ask_summary(|_| Step::new(Phrase::new("question-round"), "").on_lines(&["loop"]).asking());
            trace.step(Shown::SUMMARY, |graph| {
                round("retrograde-round", graph, known, found, distance).on_lines(&["won", "lost"])
            });
        }
        Event::Finished(known) => {
            let Some(graph) = trace.graph() else { return };
            let rest: Vec<Id> = known.all(Outcome::Drawn).into_iter().filter(|&x| !graph.is_terminal(x)).collect();
            trace.ask(Shown::STEPWISE, |_| Step::question(Phrase::new("question-draws"), "D").on_lines(&["drawn"]));
            mark(trace, known, &rest);
            trace.step(Shown::STEPWISE, |_| {
                let caption = Phrase::new("retrograde-rest").with_all("rest", graph.labels(&rest));
                Step::new(caption, set(graph, known, Outcome::Drawn)).on_lines(&["drawn"]).about(rest).deciding()
            });
            trace.step(Shown::ALWAYS, |_| result(graph, known).on_lines(&["return"]));
        }
    }
}

impl Labelling {
    /// The changes that give `x` its outcome and its distance.
    pub fn changes(&self, x: Id) -> Vec<Change> {
        let mut changes = vec![Change::set(x, self.outcomes[x])];
        if let Some(distance) = self.distances[x] {
            changes.push(Change::set(x, Value::natural(distance)));
        }
        changes
    }
}

fn mark(trace: &mut Recorder<Digraph>, known: &Labelling, vertices: &[Id]) {
    for change in vertices.iter().flat_map(|&x| known.changes(x)) {
        trace.change(change);
    }
}

/// The last step: how the game ends from its start, in how many moves, and by which strategy.
pub fn result(graph: &Digraph, known: &Labelling) -> Step {
    let wins = known.all(Outcome::Won).into_iter().filter_map(|x| Some((x, known.perfect_move(graph, x)?)));
    let strategy = wins.collect();
    let Some(start) = graph.start else {
        let step = Step::new(Phrase::new("retrograde-no-start"), set(graph, known, Outcome::Lost));
        return Step { strategy, ..step.concluding() };
    };
    let outcome = known.outcomes[start];
    let best = known.perfect_move(graph, start).filter(|_| outcome != Outcome::Lost);
    let caption = match best {
        Some(to) => Phrase::new("retrograde-result-move").with("to", graph.label(to)),
        None => Phrase::new("retrograde-result"),
    };
    let caption = caption
        .with("start", graph.label(start))
        .with("outcome", outcome.name())
        .with("moves", known.distances[start].unwrap_or(0));
    let step = Step::new(caption, format!("{} ∈ {}", graph.term(start), outcome.letter()));
    Step { strategy, best_play: known.play(graph, start), ..step.choosing(best.map(|to| (start, to))).concluding() }
}

fn set(graph: &Digraph, known: &Labelling, outcome: Outcome) -> Formula {
    Formula::set(outcome.letter(), &graph.labels(&known.all(outcome)))
}

fn labelled(graph: &Digraph, known: &Labelling, x: Id, distance: u32) -> Step {
    let outcome = known.outcomes[x];
    let reasons = known.best_moves(graph, x);
    let last = reasons.iter().copied().find(|&y| known.distances[y] == Some(distance - 1)).unwrap_or(x);
    let (d_x, d_last) = (graph.term_of("d", x), graph.term_of("d", last));
    let conclusion = format!("{} ∈ {}, {d_x} = 1 + {d_last} = {distance}", graph.term(x), outcome.letter());
    let caption = |id| Phrase::new(id).with("x", graph.label(x)).with("y", graph.label(last));
    let step = if outcome == Outcome::Won {
        let formula = Formula::from(format!("{} ∈ P ⇒ {conclusion}", graph.term(last)));
        Step::new(caption("retrograde-won"), formula.or(conclusion)).on_lines(&["won"]).looking(x, [last])
    } else {
        let members = notation::terms(&graph.labels(&reasons));
        let formula = Formula::eliding(|keep| format!("{} ⊆ N ⇒ {conclusion}", notation::set(&members, keep)));
        Step::new(caption("retrograde-lost"), formula.or(conclusion)).on_lines(&["lost"]).looking(x, reasons)
    };
    step.about([x]).settled_by([(x, last)]).deciding()
}

fn round(id: &str, graph: &Digraph, known: &Labelling, found: &[Id], distance: u32) -> Step {
    let mut gains = Vec::new();
    for outcome in [Outcome::Lost, Outcome::Won, Outcome::Drawn] {
        let members: Vec<String> =
            found.iter().filter(|&&x| known.outcomes[x] == outcome).map(|&x| graph.term(x)).collect();
        if !members.is_empty() {
            gains.push((members, outcome.letter()));
        }
    }
    let formula = Formula::eliding(|keep| {
        let gains: Vec<String> =
            gains.iter().map(|(members, set)| format!("{} ⊆ {set}", notation::set(members, keep))).collect();
        if gains.is_empty() { NOTHING_KNOWN.into() } else { gains.join(", ") }
    });
    let all_are_lost = found.iter().all(|&x| known.outcomes[x] == Outcome::Lost);
    let caption = Phrase::new(id).with("count", found.len()).with("distance", distance).with("plain", all_are_lost);
    Step::new(caption, formula).about(found.to_vec())
}
