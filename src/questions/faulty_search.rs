//! Searches of a tree as students misremember them.

use crate::algorithms::Conventions;
use crate::graph::{Id, Payoff, Tree, Turn};

/// A way to search. Its default is the right one, without pruning.
#[derive(Default, Clone, Copy)]
pub struct Habit {
    /// It prunes, under these conventions.
    pub pruning: Option<Conventions>,
    /// MIN maximises and MAX minimises.
    pub swaps_players: bool,
    /// A node knows only its parent's best value so far, and not the bounds of all its ancestors.
    pub sees_only_parent: bool,
    pub ignores_probabilities: bool,
}

/// What a search leaves at each node.
pub struct Marks {
    pub values: Vec<Option<Payoff>>,
    pub is_pruned: Vec<bool>,
}

impl Habit {
    /// `None` if it meets a mean that does not exist.
    pub fn search(self, tree: &Tree) -> Option<Marks> {
        let mut marks = Marks { values: vec![None; tree.len()], is_pruned: vec![false; tree.len()] };
        self.value(tree, Tree::ROOT, self.root_window(), &mut marks)?;
        Some(marks)
    }

    fn root_window(self) -> [Payoff; 2] {
        self.pruning.map_or(Conventions::FULL_WINDOW, |conventions| conventions.window)
    }

    fn value(self, tree: &Tree, id: Id, window: [Payoff; 2], marks: &mut Marks) -> Option<Payoff> {
        let value = match (tree[id].ending, tree[id].turn) {
            (Some(ending), _) => ending.payoff,
            (None, Turn::Chance) => self.mean(tree, id, marks)?,
            (None, turn) => self.best(tree, id, if self.swaps_players { turn.other() } else { turn }, window, marks)?,
        };
        marks.values[id] = Some(value);
        Some(value)
    }

    fn mean(self, tree: &Tree, id: Id, marks: &mut Marks) -> Option<Payoff> {
        let even = Payoff::ratio(1, tree[id].children.len() as i64);
        tree[id].children.clone().try_fold(Payoff::ZERO, |sum, child| {
            let weight = tree[child].probability.filter(|_| !self.ignores_probabilities).unwrap_or(even);
            sum.plus_weighted(weight, self.value(tree, child, Conventions::FULL_WINDOW, marks)?).ok()
        })
    }

    fn best(self, tree: &Tree, id: Id, turn: Turn, window: [Payoff; 2], marks: &mut Marks) -> Option<Payoff> {
        let (mut v, mut children) = (turn.initial(), tree[id].children.clone());
        for child in children.by_ref() {
            let [alpha, beta] = if self.sees_only_parent { self.root_window() } else { window };
            let passed = if turn == Turn::Max { [alpha.max(v), beta] } else { [alpha, beta.min(v)] };
            let w = self.value(tree, child, passed, marks)?;
            v = if turn.prefers(w, v) { w } else { v };
            if self.pruning.is_some_and(|conventions| conventions.cuts_off(turn, v, window)) {
                break;
            }
        }
        children.for_each(|skipped| marks.is_pruned[skipped] = true);
        let is_clamped = self.pruning.is_some_and(|conventions| conventions.fail_hard);
        Some(if is_clamped { v.max(window[0]).min(window[1]) } else { v })
    }
}
