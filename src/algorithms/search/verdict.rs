//! What the value of a tree means, in a sentence.

use super::{Valuation, equation};
use crate::graph::{Id, Payoff, Stakes, Tree, Turn};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Certainty, Panel, Step, Value, arcs_along};

/// The last step of a run: who wins, by how much, and how.
pub fn result(tree: &Tree, solution: &Valuation) -> Step {
    let (line, value) = (tree.follow(&solution.best_line), solution.value);
    let mover = tree[Tree::ROOT].turn;
    let is_lost =
        matches!(tree.stakes, Stakes::LastMove | Stakes::WinOrDraw) && mover.for_max(value.amount) < Payoff::ZERO;
    let advice = match line.get(1) {
        None if value.is_bound() => Phrase::new("advice-bound"),
        None if tree.len() > 1 => Phrase::new("advice-chance"),
        None => Phrase::new("advice-none"),
        Some(_) if is_lost => Phrase::new("advice-lost"),
        Some(&first) => tree.with_move(Phrase::new("advice-move"), first).with("only", is_only_best(tree, first)),
    };
    let caption = verdict(tree.stakes, value, tree.writes_fractions, advice.with("turn", mover.name()));
    Step::new(caption, equation(tree, Tree::ROOT, value)).choosing(arcs_along(&line)).concluding()
}

/// Whether every other first move is surely worse than `first`. A search that prunes leaves only bounds, which may
/// hide a tie, so the tree is valued afresh. With chance it is not claimed.
fn is_only_best(tree: &Tree, first: Id) -> bool {
    if tree.has_chance() {
        return false;
    }
    let mut values = vec![Payoff::ZERO; tree.len()];
    for s in (0..tree.len()).rev() {
        let children = values[tree[s].children.clone()].iter().copied();
        let best = if tree[s].turn == Turn::Max { children.max() } else { children.min() };
        values[s] = tree[s].ending.map(|ending| ending.payoff).or(best).unwrap_or(Payoff::ZERO);
    }
    tree[Tree::ROOT].children.clone().all(|c| c == first || values[c] != values[Tree::ROOT])
}

/// The line of best play, if there is one.
pub fn best_line_panel(tree: &Tree, solution: &Valuation) -> Option<Panel> {
    if solution.best_line.is_empty() {
        return None;
    }
    let nodes = tree.terms(tree.follow(&solution.best_line));
    Some(Panel::Result("panel-best-line", Formula::eliding(|keep| notation::joined(&nodes, " → ", keep))))
}

/// What `value` means, followed by `advice` on the first move.
pub fn verdict(stakes: Stakes, value: Value, as_fraction: bool, advice: Phrase) -> Phrase {
    let estimated = stakes == Stakes::Estimate;
    let sentence = Phrase::new("tree-result").with("outcome", outcome(stakes, value, as_fraction));
    sentence.with("estimated", estimated).with("advice", advice.with("estimated", estimated))
}

/// What `value` means in this game: "MAX wins by 1".
pub fn outcome(stakes: Stakes, value: Value, as_fraction: bool) -> Phrase {
    let winner = if value.amount > Payoff::ZERO { Turn::Max } else { Turn::Min };
    let id = match stakes {
        _ if value.certainty == Certainty::Upper => "outcome-at-most",
        _ if value.certainty == Certainty::Lower => "outcome-at-least",
        Stakes::Score | Stakes::General => "outcome-score",
        Stakes::Expectation => "outcome-expectation",
        Stakes::Estimate => "outcome-estimate",
        _ if value.amount == Payoff::ZERO => "outcome-draw",
        Stakes::Margin => "outcome-margin",
        Stakes::LastMove => "outcome-last-move",
        Stakes::WinOrDraw => "outcome-win",
    };
    let margin = winner.for_max(value.amount).typeset(as_fraction);
    Phrase::new(id)
        .with("value", value.amount.typeset(as_fraction))
        .with("winner", winner.name())
        .with("margin", margin)
}
