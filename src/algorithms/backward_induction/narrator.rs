//! The steps of `backward-induction`.

use super::Event;
use crate::algorithms::breadth_first::{Inner, mark_leaves};
use crate::algorithms::search::{self, Valuation};
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::Chosen;
use crate::trace::{Panel, Recorder, Shown, Step, Value, arcs_along};

/// Records the changes and the steps that `event` brings.
pub(super) fn tell(event: Event, trace: &mut Recorder<Tree>) {
    let Some(tree) = trace.graph() else { return };
    match event {
        Event::LeavesValued => {
            trace.follow(search::pseudocode(Phrase::new("backward-induction-code"), tree));
            trace.keep_showing([Panel::BackedUp]);
            mark_leaves(trace);
            trace.step(Shown::STEPWISE, began);
        }
        Event::Valued { s, best, level, payoffs } => {
            trace.step(Shown::FINE, |_| {
                search::children_step(about("minimax-pick", tree, s), tree, s).on_lines(&["loop"])
            });
            let shown = if level.len() == 1 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
            trace.ask(shown, |_| {
                let question = search::value_question(tree, s).on_lines(&["loop"]);
                if best.is_some() { Step { caption: about("question-choice", tree, s), ..question } } else { question }
            });
            trace.set(s, Value::exact(payoffs[s][0]));
            if let Some(best) = best {
                let chosen = tree[s].children.start + best;
                trace.set(chosen, Chosen);
                trace.step(shown, |_| chose(tree, s, chosen, payoffs).deciding());
            } else {
                trace.step(shown, |_| averaged(tree, s, payoffs).deciding());
            }
        }
        Event::LevelDone { level, payoffs } => {
            if level.len() > 1 {
                trace.ask_summary(|_| search::level_question(level.iter().map(|node| node.id)).on_lines(&["loop"]));
                trace.step(Shown::SUMMARY, |_| level_done(tree, level, payoffs));
            }
        }
        Event::Finished(valuation) => {
            trace.keep_showing(search::best_line_panel(tree, valuation));
            trace.step(Shown::ALWAYS, |_| result(tree, valuation).on_lines(&["return"]));
        }
    }
}

/// `B = (3, 8)`, for a formula.
pub fn equation(tree: &Tree, s: Id, payoffs: &[Vec<Payoff>]) -> String {
    format!("{} = ({})", tree.term(s), tree.show_all(&payoffs[s]))
}

fn about(id: &str, tree: &Tree, s: Id) -> Phrase {
    Phrase::new(id).with("s", tree.name(s)).with("player", tree.mover_mentioned(s))
}

fn began(tree: &Tree) -> Step {
    let order = if tree.player_names.is_empty() {
        [Turn::Max, Turn::Min].map(|turn| notation::words(turn.name())).into()
    } else {
        notation::terms(&tree.player_names)
    };
    let formula = Formula::eliding(|keep| format!("({})", notation::list(&order, keep)));
    Step::new(Phrase::new("induction-begin"), formula).on_lines(&["leaves"]).opening()
}

fn chose(tree: &Tree, s: Id, chosen: Id, payoffs: &[Vec<Payoff>]) -> Step {
    let (player, children) = (tree[s].player, tree[s].children.clone());
    let own: Vec<String> = children.clone().map(|c| tree.show(payoffs[c][player])).collect();
    let (best, result) = (&own[chosen - children.start], equation(tree, s, payoffs));
    // A tie matters here: the other choice might give the other players something else.
    let tied = tree.names(children.clone().filter(|&c| payoffs[c][player] == payoffs[chosen][player]));
    let caption = about("induction-picks", tree, s)
        .with("number", player + 1)
        .with_all("tied", tied)
        .with("c", tree.name(chosen));
    let formula = Formula::from(format!("max({}) = {best} ⇒ {result}", own.join(", "))).or(result);
    Step::new(caption, formula).on_lines(&["best"]).about([s]).looking(s, children).settled_by([(s, chosen)])
}

fn averaged(tree: &Tree, s: Id, payoffs: &[Vec<Payoff>]) -> Step {
    let term = |c: Id| {
        format!("{} × ({})", tree.show(tree[c].probability.unwrap_or(Payoff::ZERO)), tree.show_all(&payoffs[c]))
    };
    let terms: Vec<String> = tree[s].children.clone().map(term).collect();
    let (name, mean) = (tree.term(s), tree.show_all(&payoffs[s]));
    let formula = Formula::eliding(|keep| format!("{name} = {} = ({mean})", notation::joined(&terms, " + ", keep)));
    let step = Step::new(about("expectimax-mean", tree, s), formula.or(equation(tree, s, payoffs)));
    step.on_lines(&["mean"]).about([s]).looking(s, tree[s].children.clone())
}

fn level_done(tree: &Tree, level: &[Inner], payoffs: &[Vec<Payoff>]) -> Step {
    let ids = level.iter().rev().map(|node| node.id);
    let equations: Vec<String> = ids.clone().map(|s| equation(tree, s, payoffs)).collect();
    let lines: Vec<&str> =
        level.iter().map(|node| if node.probabilities.is_empty() { "best" } else { "mean" }).collect();
    let caption = Phrase::new("induction-level").with("ply", level[0].ply).with("count", level.len());
    Step::new(caption, Formula::eliding(|keep| notation::list(&equations, keep))).on_lines(&lines).about(ids)
}

/// The last step: what everybody gets, and the first move.
pub fn result(tree: &Tree, solution: &Valuation) -> Step {
    let line = tree.follow(&solution.best_line);
    let advice = match line.get(1) {
        Some(&first) => tree.with_move(about("induction-advice", tree, Tree::ROOT), first),
        None if tree[Tree::ROOT].turn == Turn::Chance && tree.len() > 1 => Phrase::new("advice-chance"),
        None => Phrase::new("advice-none"),
    };
    let caption =
        verdict(tree.show_all(&solution.payoffs[Tree::ROOT]), tree.has_chance(), tree.has_estimates(), advice);
    Step::new(caption, equation(tree, Tree::ROOT, &solution.payoffs)).choosing(arcs_along(&line)).concluding()
}

/// What everybody gets, followed by `advice` on the first move.
pub fn verdict(payoffs: String, by_chance: bool, estimated: bool, advice: Phrase) -> Phrase {
    let kind = if estimated {
        "estimated"
    } else if by_chance {
        "expected"
    } else {
        "sure"
    };
    Phrase::new("induction-result").with("payoffs", payoffs).with("kind", kind).with("advice", advice)
}
