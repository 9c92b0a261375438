//! What the tree algorithms have in common: the answer, and the steps that they all tell.

use crate::error::Result;
use crate::graph::{Ending, Id, Payoff, Stakes, Tree, Turn};
use crate::limits::Limits;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Certainty, Change, Recorder, Step, Value, arcs_along};

#[derive(Debug, Clone)]
pub struct Solution {
    /// Only a bound if the search began with a narrow window.
    pub value: Value,
    /// Child indices from the root. Empty when the value is only a bound.
    pub best_line: Vec<usize>,
    pub work: Work,
    /// Each node's payoffs by player, breadth first, if the search kept them.
    pub payoffs: Vec<Vec<Payoff>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    pub nodes: usize,
    pub leaves: usize,
    /// The nodes at which a child was skipped.
    pub cuts: usize,
    /// Those of them that the opponent's nearest node above would not have caused by its own value.
    pub deep_cuts: usize,
}

impl Work {
    pub(super) fn visit(&mut self, limits: &Limits) -> Result<()> {
        self.nodes += 1;
        limits.tree_nodes.check(self.nodes)
    }

    /// Ends the call at the leaf `s`.
    pub(super) fn read_leaf(&mut self, s: Id, ending: Ending, trace: &mut Recorder<Tree>) -> Payoff {
        self.leaves += 1;
        trace.change(Change::Value(s, Value::exact(ending.payoff)));
        trace.change(Change::Pop);
        ending.payoff
    }
}

/// A message about node `s`, with its name as `$s` and its player as `$turn`.
pub fn about(id: &str, tree: &Tree, s: Id) -> Phrase {
    Phrase::new(id).with("s", tree.name(s)).with("turn", tree[s].turn.name())
}

/// Node `s` takes the value of its child number `best`: `D = min(H, I, J) = min(2, 3, −1) = −1`.
pub(super) fn backed_up(tree: &Tree, s: Id, values: &[Value], best: usize) -> Step {
    let (name, operator) = (tree.name(s), tree[s].turn.operator());
    let children = tree[s].children.clone();
    let numbers: Vec<String> = values.iter().map(|value| value.typeset(tree.writes_fractions)).collect();
    let (names, result) = (tree.names(children.clone()), &numbers[best]);
    let all_numbers = numbers.join(", ");
    let formula =
        Formula::from(format!("{name} = {operator}({}) = {operator}({all_numbers}) = {result}", names.join(", ")))
            .or(format!("{name} = {operator}({all_numbers}) = {result}"))
            .or(Formula::eliding(|keep| format!("{name} = {operator}({}) = {result}", notation::list(&names, keep))))
            .or(format!("{name} = {result}"));
    let chosen = children.start + best;
    let tied = values.iter().filter(|&&value| value == values[best]).count() > 1;
    let caption = about("tree-picks", tree, s).with("move", tree.move_to(chosen)).with("tied", tied);
    Step::new(caption, formula).about([s]).looking(s, children).settled_by([(s, chosen)])
}

/// The last step of a run: who wins, by how much, and how.
pub fn result(tree: &Tree, solution: &Solution) -> Step {
    let (line, value) = (tree.follow(&solution.best_line), solution.value);
    let mover = tree[Tree::ROOT].turn;
    let is_lost =
        matches!(tree.stakes, Stakes::LastMove | Stakes::WinOrDraw) && mover.for_max(value.amount) < Payoff::ZERO;
    let advice = match line.get(1) {
        None if value.is_bound() => Phrase::new("advice-bound"),
        None if tree.len() > 1 => Phrase::new("advice-chance"),
        None => Phrase::new("advice-none"),
        Some(_) if is_lost => Phrase::new("advice-lost"),
        Some(&first) => Phrase::new("advice-move").with("move", tree.move_to(first)),
    };
    let caption = verdict(tree.stakes, value, tree.writes_fractions, advice.with("turn", mover.name()));
    Step::new(caption, equation(tree, Tree::ROOT, value)).choosing(arcs_along(&line)).concluding()
}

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

/// `C = 2`, or `C ≤ 2`.
pub fn equation(tree: &Tree, s: Id, value: Value) -> String {
    format!("{} {} {}", tree.name(s), value.certainty.relation(), tree.show(value.amount))
}

/// A call finds out whether `s` is a leaf.
pub(super) fn leaf_tested(tree: &Tree, s: Id) -> Step {
    let step = match tree[s].ending {
        Some(ending) => {
            let caption = about(if ending.is_estimate { "search-estimate" } else { "search-leaf" }, tree, s);
            Step::new(caption, equation(tree, s, Value::exact(ending.payoff)))
        }
        None => Step::new(about("search-not-over", tree, s), format!("s = {}", tree.name(s))),
    };
    step.about([s])
}

/// A step at `s` about its child `c`.
pub(super) fn child_step(id: &str, tree: &Tree, s: Id, c: Id) -> Step {
    let caption = about(id, tree, s).with("c", tree.name(c)).with("move", tree.move_to(c));
    Step::new(caption, format!("c = {}", tree.name(c))).about([s]).looking(s, [c])
}

/// A player's node `s` takes in `w`, the value of its child `c`, and its running value goes from `before` to `after`.
pub(super) fn folded(tree: &Tree, s: Id, c: Id, w: Value, [before, after]: [Payoff; 2]) -> Step {
    let formula = format!(
        "v = {}({}, {}) = {}",
        tree[s].turn.operator(),
        tree.show(before),
        tree.show(w.amount),
        tree.show(after)
    );
    let kind = match tree[c].ending {
        Some(ending) if ending.is_estimate => "estimate",
        Some(_) => "leaf",
        None if w.is_bound() => "bound",
        None => "inner",
    };
    let caption =
        about("search-fold", tree, s).with("c", tree.name(c)).with("kind", kind).with("better", before != after);
    let caption = caption.with("w", w.typeset(tree.writes_fractions)).with("v", tree.show(after));
    Step::new(caption, formula).about([s]).looking(s, [c]).settled_by([(s, c)])
}

/// The deepest ply whose nodes each get a step in a summary of a depth-first search.
pub(super) fn summary_ply(tree: &Tree) -> usize {
    const MOST_STEPS: usize = 45;
    let first_too_many = tree.nodes().get(MOST_STEPS).map_or(usize::MAX, |node| node.ply);
    (first_too_many - 1).min(tree.height().saturating_sub(2)).max(1)
}
