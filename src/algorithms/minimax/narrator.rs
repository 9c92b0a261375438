//! The steps of `minimax`.

use super::Event;
use crate::algorithms::breadth_first::{Inner, mark_leaves};
use crate::algorithms::search;
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::Chosen;
use crate::trace::{Panel, Recorder, Shown, Step, Value};

/// Records the changes and the steps that `event` brings.
pub(super) fn tell(event: Event, trace: &mut Recorder<Tree>) {
    let Some(tree) = trace.graph() else { return };
    match event {
        Event::LeavesValued => {
            trace.follow(search::pseudocode(Phrase::new("minimax-code"), tree));
            trace.keep_showing([Panel::BackedUp]);
            mark_leaves(trace);
            trace.step(Shown::STEPWISE, leaves_valued);
        }
        Event::BackedUp { s, best, level, values } => {
            trace.step(Shown::FINE, |_| {
                search::children_step(search::about("minimax-pick", tree, s), tree, s).on_lines(&["loop"])
            });
            trace.step(Shown::FINE, |_| turn_tested(tree, s));
            let shown = if level.len() == 1 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
            trace.ask(shown, |_| search::value_question(tree, s).on_lines(&["loop"]));
            trace.set(s, Value::exact(values[s]));
            trace.set(tree[s].children.start + best, Chosen);
            trace.step(shown, |_| {
                let options: Vec<Value> = tree[s].children.clone().map(|c| Value::exact(values[c])).collect();
                search::backed_up(tree, s, &options, best).on_lines(&[tree[s].turn.operator()])
            });
        }
        Event::LevelDone { level, values } => {
            if level.len() > 1 {
                trace.ask_summary(|_| search::level_question(level.iter().map(|node| node.id)).on_lines(&["loop"]));
                trace.step(Shown::SUMMARY, |_| level_done(tree, level, values));
            }
        }
        Event::Finished(valuation) => {
            trace.keep_showing(search::best_line_panel(tree, valuation));
            trace.step(Shown::ALWAYS, |_| search::result(tree, valuation).on_lines(&["return"]));
        }
    }
}

fn equations(tree: &Tree, values: impl Iterator<Item = (Id, Payoff)>) -> Formula {
    let equations: Vec<String> = values.map(|(id, value)| search::equation(tree, id, Value::exact(value))).collect();
    Formula::eliding(|keep| notation::list(&equations, keep))
}

fn leaves_valued(tree: &Tree) -> Step {
    let payoffs = tree.ids().filter_map(|id| Some((id, tree[id].ending?.payoff)));
    let caption = Phrase::new("minimax-begin").with("estimates", tree.has_estimates());
    Step::new(caption, equations(tree, payoffs)).on_lines(&["leaves"]).opening()
}

fn turn_tested(tree: &Tree, s: Id) -> Step {
    let (turn, names) = (tree[s].turn, tree.terms(tree[s].children.clone()));
    let formula =
        Formula::eliding(|keep| format!("{} = {}({})", tree.term(s), turn.operator(), notation::list(&names, keep)));
    let line = if turn == Turn::Max { "if-max" } else { "if-min" };
    let step = Step::new(search::about("minimax-turn", tree, s), formula).on_lines(&[line]);
    step.about([s]).looking(s, tree[s].children.clone())
}

fn level_done(tree: &Tree, level: &[Inner], values: &[Payoff]) -> Step {
    let (turn, right_to_left) = (level[0].turn, level.iter().rev().map(|node| node.id));
    let caption =
        Phrase::new("minimax-level").with("ply", level[0].ply).with("turn", turn.name()).with("count", level.len());
    let formula = equations(tree, right_to_left.clone().map(|id| (id, values[id])));
    Step::new(caption, formula).on_lines(&[turn.operator()]).about(right_to_left)
}
