//! The steps of `terminals`.

use super::{Event, Round};
use crate::algorithms::kernel;
use crate::graph::Digraph;
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::marks::{InKernel, Removed};
use crate::trace::{Change, Facts, Panel, Recorder, Shown, Step};

/// Records the changes and the steps that `event` brings.
pub(super) fn tell(event: Event, trace: &mut Recorder<Digraph>) {
    match event {
        Event::Began => {
            kernel::begin(trace, "terminals-code");
            trace.step(Shown::STEPWISE, |_| {
                Step::new(Phrase::new("terminals-begin"), "K = ∅").on_lines(&["loop"]).showing([Panel::Empty]).opening()
            });
        }
        Event::TerminalsAdded(round) => {
            trace.ask(Shown::STEPWISE, |_| {
                let caption = Phrase::new("question-terminals").with("round", round.number);
                Step::question(caption, "T").on_lines(&["terminals"]).showing([Panel::Empty])
            });
            trace.step(Shown::FINE, |graph| {
                terminals("terminals-find", graph, round).on_lines(&["terminals"]).deciding()
            });
            for &x in &round.terminals {
                trace.set(x, InKernel(true));
            }
            trace.step(Shown::FINE, |graph| terminals("terminals-add", graph, round).on_lines(&["add"]));
            trace.step(Shown::NORMAL, |graph| {
                terminals("terminals-find-and-add", graph, round).on_lines(&["terminals", "add"]).deciding()
            });
        }
        Event::PredecessorsFound(round) => {
            trace.ask(Shown::FINE_AND_NORMAL, |graph| {
                let ([t, _], question) = (round.sets(graph), Step::question(Phrase::new("question-predecessors"), "N"));
                question
                    .on_lines(&["predecessors"])
                    .about(round.terminals.clone())
                    .showing([round.panel(vec![t], None)])
            });
            for &x in &round.predecessors {
                trace.set(x, InKernel(false));
            }
            trace.step(Shown::FINE_AND_NORMAL, |graph| {
                predecessors("terminals-predecessors", graph, round).on_lines(&["predecessors"]).deciding()
            });
            trace.step(Shown::SUMMARY, |graph| {
                predecessors("terminals-round", graph, round).on_lines(&["terminals", "add", "predecessors", "delete"])
            });
        }
        Event::Deleted { round, remains } => {
            for &x in round.terminals.iter().chain(&round.predecessors) {
                trace.set(x, Removed);
            }
            trace.step(Shown::FINE_AND_NORMAL, |graph| deleted(graph, round, remains));
        }
        Event::Finished { kernel, rounds } => {
            // The result is shown in the whole digraph.
            trace.change(Change::reset::<Removed>());
            let heading = Phrase::new("terminals-done").with("count", rounds);
            let working = Panel::Facts(Facts { heading, lines: vec!["D = ∅".into()], present: None });
            kernel::conclude(trace, kernel, Some(working));
        }
    }
}

impl Round {
    fn caption(&self, id: &str, graph: &Digraph) -> Phrase {
        let caption = Phrase::new(id).with("round", self.number).with("absorbed", self.predecessors.len());
        caption.with_all("terminals", graph.labels(&self.terminals))
    }

    /// `T = {…}` and `N = {…}`, for the predecessors are N-positions.
    fn sets(&self, graph: &Digraph) -> [Formula; 2] {
        [Formula::set("T", &graph.labels(&self.terminals)), Formula::set("N", &graph.labels(&self.predecessors))]
    }

    fn panel(&self, lines: Vec<Formula>, present: Option<usize>) -> Panel {
        Panel::Facts(Facts { heading: Phrase::new("terminals-heading").with("round", self.number), lines, present })
    }
}

fn terminals(id: &str, graph: &Digraph, round: &Round) -> Step {
    let [t, _] = round.sets(graph);
    let step = Step::new(round.caption(id, graph), t.clone()).about(round.terminals.clone());
    step.showing([round.panel(vec![t], Some(0))])
}

fn predecessors(id: &str, graph: &Digraph, round: &Round) -> Step {
    let [t, n] = round.sets(graph);
    let mut step = Step::new(round.caption(id, graph), n.clone()).about(round.terminals.clone());
    for &x in &round.predecessors {
        step.considered.push(x);
        step.arcs.extend(graph.successors(x).filter(|y| round.terminals.binary_search(y).is_ok()).map(|y| (x, y)));
    }
    step.showing([round.panel(vec![t, n], Some(1))])
}

fn deleted(graph: &Digraph, round: &Round, remains: &[bool]) -> Step {
    let left: Vec<String> = graph.ids().filter(|&x| remains[x]).map(|x| graph.label(x)).collect();
    let step = Step::new(Phrase::new("terminals-delete").with("left", left.len()), Formula::set("D", &left));
    step.on_lines(&["delete"]).showing([round.panel(round.sets(graph).into(), None)])
}
