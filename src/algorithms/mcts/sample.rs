//! The tree that a run has grown, what its nodes have counted, and the choices that follow from the counts.

use std::cmp::Reverse;

use super::Plan;
use crate::graph::{Ending, SearchNode, Turn};
use crate::trace::marks::Visits;

/// A whole run.
pub struct Sample {
    pub plan: Plan,
    pub counts_wins: bool,
    /// In the order in which they were added.
    pub nodes: Vec<Node>,
    /// By node, at the end.
    pub tallies: Vec<Tally>,
    /// Each iteration, so that the counts at any moment can be found again.
    pub log: Vec<Iteration>,
}

/// A node of the tree that grows.
pub struct Node {
    pub at: SearchNode,
    pub turn: Turn,
    pub parent: Option<usize>,
    /// Those of its `moves` that have been tried, which are the first.
    pub children: Vec<usize>,
    pub moves: usize,
    pub ending: Option<Ending>,
    /// The iteration that added it.
    pub born: usize,
}

/// A game that was played out from `leaf` in so many random `moves`.
pub struct Iteration {
    pub leaf: usize,
    pub ending: Ending,
    /// That of the `ending`.
    pub payoff: f64,
    pub moves: usize,
}

/// The games that have passed through a node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub visits: usize,
    /// The sum of their payoffs, for MAX.
    pub payoffs: f64,
    /// What they brought the player who chose the node.
    pub gain: f64,
}

impl Node {
    /// Whether it has moves, and a child for each.
    pub fn is_fully_expanded(&self) -> bool {
        self.moves > 0 && self.children.len() == self.moves
    }
}

impl Tally {
    /// For the player who chose the node, which must have been visited.
    pub fn mean(self) -> f64 {
        self.gain / self.visits as f64
    }

    /// As a node shows it.
    pub fn mark(self) -> Visits {
        Visits { gain: self.gain, count: self.visits }
    }
}

impl Sample {
    pub const ROOT: usize = 0;

    /// Returns its index.
    pub(super) fn add(&mut self, node: Node) -> usize {
        let index = self.nodes.len();
        if let Some(parent) = node.parent {
            self.nodes[parent].children.push(index);
        }
        self.nodes.push(node);
        self.tallies.push(Tally::default());
        index
    }

    /// From `s` up to the root.
    pub fn line_up(&self, s: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(s), |&s| self.nodes[s].parent)
    }

    /// What a game with this `payoff` for MAX brings `player`.
    pub fn gain(&self, player: Turn, payoff: f64) -> f64 {
        let own = if player == Turn::Min { -payoff } else { payoff };
        if self.counts_wins { (own.clamp(-1.0, 1.0) + 1.0) / 2.0 } else { own }
    }

    /// Counts the game of `iteration` in `tallies`.
    pub fn back_up(&self, iteration: &Iteration, tallies: &mut [Tally]) {
        for s in self.line_up(iteration.leaf) {
            let chooser = self.nodes[self.nodes[s].parent.unwrap_or(s)].turn;
            tallies[s].visits += 1;
            tallies[s].payoffs += iteration.payoff;
            tallies[s].gain += self.gain(chooser, iteration.payoff);
        }
    }

    /// Of the child `c` of `s`.
    pub fn ucb1(&self, s: usize, c: usize, tallies: &[Tally]) -> f64 {
        let doubt = (tallies[s].visits as f64).ln() / tallies[c].visits as f64;
        tallies[c].mean() + self.plan.exploration * doubt.sqrt()
    }

    /// The first child of `s` with the largest UCB1.
    pub fn selected_child(&self, s: usize, tallies: &[Tally]) -> usize {
        let scored = self.nodes[s].children.iter().map(|&c| (c, self.ucb1(s, c, tallies)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(s, |(c, _)| c)
    }

    /// The children of `s`, the most visited first. In a tie, the better mean and then the earlier move comes first.
    pub fn ranked_children(&self, s: usize) -> Vec<usize> {
        let mut children = self.nodes[s].children.clone();
        children.sort_by(|&a, &b| self.tallies[b].gain.total_cmp(&self.tallies[a].gain));
        children.sort_by_key(|&c| Reverse(self.tallies[c].visits));
        children
    }

    /// From the root, always to the most visited child.
    pub fn favoured_line(&self) -> Vec<usize> {
        std::iter::successors(Some(Self::ROOT), |&s| self.ranked_children(s).first().copied()).collect()
    }

    /// The constant c, as a formula writes it.
    pub fn exploration(&self) -> String {
        if self.plan.exploration == std::f64::consts::SQRT_2 {
            "√2".into()
        } else {
            self.plan.exploration.to_string()
        }
    }
}
