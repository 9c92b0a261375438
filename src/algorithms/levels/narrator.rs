//! The steps of `levels`.

use super::Event;
use crate::algorithms::kernel;
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::text::wrap;
use crate::trace::marks::{InKernel, Level};
use crate::trace::{Change, Facts, Panel, Recorder, Shown, Step, Value};

/// A maximum over more successors gives only their levels.
const MOST_TERMS: usize = 6;
/// A slide has room for no more levels.
const LEVELS_SHOWN: usize = 12;

/// Turns the events of one run into steps.
#[derive(Default)]
pub(super) struct Narrator {
    stack: Vec<Id>,
    /// The calls made since the last return, after the caller that began them.
    descent: Vec<Id>,
    groups: Vec<Vec<Id>>,
}

impl Narrator {
    /// Records the changes and the steps that `event` brings.
    pub fn tell(&mut self, event: Event, trace: &mut Recorder<Digraph>) {
        match event {
            Event::Began => {
                kernel::begin(trace, "levels-code");
                trace.step(Shown::STEPWISE, |_| {
                    let step = Step::new(Phrase::new("levels-begin"), "L(x) = 1 + max{L(y) : y ∈ Γ(x)}");
                    step.on_lines(&["levels"]).showing([Panel::Empty]).opening()
                });
            }
            Event::Called(x) => {
                trace.change(Change::Push(x));
                trace.step(Shown::FINE, |graph| called(graph, x, self.stack.last().copied()).showing([Panel::Stack]));
                self.stack.push(x);
                self.descent.push(x);
            }
            Event::Returned { x, known } => {
                if self.descent.len() > 1 {
                    trace.step(Shown::NORMAL, |graph| descended(graph, &self.descent).showing([Panel::Stack]));
                }
                let level = known[x].unwrap_or_default();
                trace.ask(Shown::FINE_AND_NORMAL, |graph| {
                    kernel::value_question("L", graph, x).on_lines(&["call"]).showing([Panel::Stack])
                });
                trace.set(x, Value::natural(level));
                trace.step(Shown::FINE_AND_NORMAL, |graph| returned(graph, x, level, known).showing([Panel::Stack]));
                trace.change(Change::Pop);
                self.stack.pop();
                self.descent.clear();
                self.descent.extend(self.stack.last());
            }
            Event::Grouped(groups) => {
                self.groups = groups.iter().map(|group| group.to_vec()).collect();
                for (level, &group) in groups.iter().enumerate() {
                    group.iter().for_each(|&x| trace.set(x, Level(level)));
                }
                trace.step(Shown::STEPWISE, |graph| {
                    let caption = Phrase::new("levels-grouped").with("count", groups.len());
                    Step::new(caption, "y ∈ Γ(x) ⇒ L(y) < L(x)")
                        .on_lines(&["levels"])
                        .showing([self.panel(graph, None)])
                });
            }
            Event::Decided { x, level, in_kernel } => {
                trace.step(Shown::FINE, |graph| picked(graph, x, level).showing([self.panel(graph, Some(level))]));
                trace.ask(Shown::FINE_AND_NORMAL, |graph| {
                    kernel::membership_question(graph, x).on_lines(&["test"]).showing([self.panel(graph, Some(level))])
                });
                trace.set(x, InKernel(in_kernel[x]));
                trace.step(Shown::FINE_AND_NORMAL, |graph| {
                    decided(graph, x, in_kernel).showing([self.panel(graph, Some(level))])
                });
            }
            Event::LevelDone { level, in_kernel } => {
                let group = &self.groups[level];
                trace.ask_summary(|graph| {
                    level_question(graph, level, group).on_lines(&["test"]).showing([self.panel(graph, Some(level))])
                });
                trace.step(Shown::SUMMARY, |graph| {
                    level_done(graph, level, group, in_kernel).showing([self.panel(graph, Some(level))])
                });
            }
            Event::Finished(answer) => {
                let working = trace.graph().map(|graph| self.panel(graph, None));
                kernel::conclude(trace, answer, working);
            }
        }
    }

    /// The levels around `present`, or the first ones.
    fn panel(&self, graph: &Digraph, present: Option<usize>) -> Panel {
        let last_first = self.groups.len().saturating_sub(LEVELS_SHOWN);
        let first = present.unwrap_or(0).saturating_sub(LEVELS_SHOWN / 2).min(last_first);
        let lines = self.groups.iter().enumerate().skip(first).take(LEVELS_SHOWN).map(|(level, group)| {
            let members = notation::terms(&graph.labels(group));
            Formula::eliding(|keep| format!("L = {level}: {}", notation::set(&members, keep)))
        });
        let heading = Phrase::new("levels-heading").with("highest", self.groups.len() - 1);
        Panel::Facts(Facts { heading, lines: lines.collect(), present: present.map(|level| level - first) })
    }
}

fn called(graph: &Digraph, x: Id, caller: Option<Id>) -> Step {
    let caption = match caller {
        Some(caller) => Phrase::new("levels-call").with("caller", graph.label(caller)),
        None => Phrase::new("levels-first-call"),
    };
    kernel::successors_step(caption.with("x", graph.label(x)), graph, x).on_lines(&["call"])
}

fn descended(graph: &Digraph, descent: &[Id]) -> Step {
    let (first, last) = (descent[0], descent[descent.len() - 1]);
    let caption = Phrase::new("levels-descend")
        .with("first", graph.label(first))
        .with("last", graph.label(last))
        .with("calls", descent.len() - 1);
    let calls: Vec<String> = descent.iter().map(|&x| graph.term_of("L", x)).collect();
    let formula = Formula::eliding(|keep| notation::joined(&calls, " → ", keep));
    Step::new(caption, formula).on_lines(&["recurse"]).about([last])
}

fn returned(graph: &Digraph, x: Id, level: u32, known: &[Option<u32>]) -> Step {
    let call = graph.term_of("L", x);
    let Some(highest) = graph.successors(x).find(|&y| known[y] == level.checked_sub(1)) else {
        let caption = Phrase::new("levels-terminal").with("x", graph.label(x));
        return Step::new(caption, format!("{call} = 0")).on_lines(&["terminal"]).about([x]).deciding();
    };
    let numbers = |levels: &[u32]| levels.iter().map(u32::to_string).collect::<Vec<_>>();
    let mut levels: Vec<u32> = graph.successors(x).filter_map(|y| known[y]).collect();
    let mut formula = Formula::default();
    if levels.len() <= MOST_TERMS {
        let calls = Vec::from_iter(graph.successors(x).map(|y| graph.term_of("L", y))).join(", ");
        formula = format!("{call} = 1 + max{{{calls}}} = 1 + max{{{}}} = {level}", numbers(&levels).join(", ")).into();
    }
    levels.sort_unstable();
    levels.dedup();
    let rising = numbers(&levels);
    let rising = Formula::eliding(|keep| format!("{call} = 1 + max{} = {level}", notation::set(&rising, keep)));
    let caption = Phrase::new("levels-return")
        .with("argument", notation::argument(&wrap::one_line(graph.name(x))))
        .with("x", graph.label(x))
        .with("y", graph.label(highest))
        .with("level", level);
    let step = Step::new(caption, formula.or(rising)).on_lines(&["recurse"]).about([x]);
    step.looking(x, graph.successors(x)).settled_by([(x, highest)]).deciding()
}

fn picked(graph: &Digraph, x: Id, level: usize) -> Step {
    let caption = Phrase::new("levels-pick").with("x", graph.label(x)).with("level", level);
    Step::new(caption, format!("{} = {level}", graph.term_of("L", x))).on_lines(&["loop"]).about([x])
}

fn decided(graph: &Digraph, x: Id, in_kernel: &[bool]) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let hits: Vec<Id> = successors.iter().copied().filter(|&y| in_kernel[y]).collect();
    let (caption, sign) = if hits.is_empty() {
        (Phrase::new("levels-joins").with_any("successors", graph.labels(&successors)), '∈')
    } else {
        (Phrase::new("levels-stays-out").with_any("hits", graph.labels(&hits)), '∉')
    };
    let members = notation::terms(&graph.labels(&hits));
    let formula = Formula::eliding(|keep| {
        format!("{} ∩ K = {} ⇒ {} {sign} K", graph.term_of("Γ", x), notation::set(&members, keep), graph.term(x))
    });
    let step = Step::new(caption.with("x", graph.label(x)), formula).on_lines(&["test"]).about([x]);
    step.looking(x, successors).settled_by(hits.into_iter().map(|y| (x, y))).deciding()
}

fn level_question(graph: &Digraph, level: usize, group: &[Id]) -> Step {
    if let &[only] = group {
        return kernel::membership_question(graph, only);
    }
    let caption = Phrase::new("question-level-members").with("level", level);
    Step::question(caption, &format!("{{x ∈ K : L(x) = {level}}}")).about(group.to_vec())
}

fn level_done(graph: &Digraph, level: usize, group: &[Id], in_kernel: &[bool]) -> Step {
    if let &[only] = group {
        return decided(graph, only, in_kernel);
    }
    let joined: Vec<Id> = group.iter().copied().filter(|&x| in_kernel[x]).collect();
    let formula = Formula::set(&format!("{{x ∈ K : L(x) = {level}}}"), &graph.labels(&joined));
    Step::new(kernel::level_summary("levels-level", graph, level, &joined), formula)
        .on_lines(&["loop", "test"])
        .about(group.to_vec())
}
