//! What the tree algorithms have in common: the answer, and the steps that they all tell.

use crate::error::Result;
use crate::graph::{Id, Payoff, Stakes, Tree, Turn};
use crate::limits;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Step, arcs_along};

#[derive(Debug, Clone)]
pub struct Solution {
    pub value: Payoff,
    /// Child indices from the root.
    pub best_line: Vec<usize>,
    pub work: Work,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    pub nodes: usize,
    pub leaves: usize,
}

impl Work {
    pub(super) fn visit(&mut self) -> Result<()> {
        self.nodes += 1;
        limits::TREE_NODES.check(self.nodes)
    }
}

/// A message about node `s`, with its name as `$s` and its player as `$turn`.
pub fn about(id: &str, tree: &Tree, s: Id) -> Phrase {
    Phrase::new(id).with("s", tree.name(s)).with("turn", tree[s].turn.name())
}

/// Node `s` takes the value of its child number `best`: `D = min(H, I, J) = min(2, 3, −1) = −1`.
pub(super) fn backed_up(tree: &Tree, s: Id, values: &[Payoff], best: usize) -> Step {
    let (name, operator) = (tree.name(s), tree[s].turn.operator());
    let children = tree[s].children.clone();
    let numbers: Vec<String> = values.iter().map(|&value| tree.show(value)).collect();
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
    let line = tree.follow(&solution.best_line);
    let mover = tree[Tree::ROOT].turn;
    let advice = match line.get(1) {
        None => Phrase::new("advice-none"),
        Some(_) if tree.stakes == Stakes::LastMove && mover.for_max(solution.value) < Payoff::ZERO => {
            Phrase::new("advice-lost")
        }
        Some(&first) => Phrase::new("advice-move").with("move", tree.move_to(first)),
    };
    let caption = Phrase::new("tree-result")
        .with("outcome", outcome(tree.stakes, solution.value, tree.writes_fractions))
        .with("advice", advice.with("turn", mover.name()));
    let formula = format!("{} = {}", tree.name(Tree::ROOT), tree.show(solution.value));
    Step::new(caption, formula).choosing(arcs_along(&line)).concluding()
}

/// What `payoff` means in this game: "MAX wins by 1".
pub fn outcome(stakes: Stakes, payoff: Payoff, as_fraction: bool) -> Phrase {
    let winner = if payoff > Payoff::ZERO { Turn::Max } else { Turn::Min };
    match stakes {
        Stakes::Score => Phrase::new("outcome-score").with("value", payoff.typeset(as_fraction)),
        _ if payoff == Payoff::ZERO => Phrase::new("outcome-draw"),
        Stakes::Margin => Phrase::new("outcome-margin")
            .with("winner", winner.name())
            .with("margin", winner.for_max(payoff).typeset(as_fraction)),
        _ => Phrase::new("outcome-win").with("winner", winner.name()),
    }
}

/// The deepest ply whose nodes each get a step in a summary of a depth-first search.
pub(super) fn summary_ply(tree: &Tree) -> usize {
    const MOST_STEPS: usize = 45;
    let first_too_many = tree.nodes().get(MOST_STEPS).map_or(usize::MAX, |node| node.ply);
    (first_too_many - 1).min(tree.height().saturating_sub(2)).max(1)
}
