//! A game tree as a search sees it: children on request, so that what is cut is never built.

use super::{Id, Payoff, Position};
use crate::error::Result;
use crate::limits::Limits;

/// Who moves at a node of a tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Max,
    Min,
    Chance,
}

impl Turn {
    /// Those that may move at the root, under the words for them in a game file.
    pub const PLAYERS: &[(&str, Self)] = &[("max", Self::Max), ("min", Self::Min)];
    /// Those that may move at any node.
    pub const CHOICES: &[(&str, Self)] = &[("max", Self::Max), ("min", Self::Min), ("chance", Self::Chance)];

    /// As slides write it, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
            Self::Chance => "CHANCE",
        }
    }

    /// The function that backs values up to a node of this turn.
    pub fn operator(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Chance => "E",
        }
    }

    /// The opponent. Chance has none, and stays.
    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
            Self::Chance => Self::Chance,
        }
    }

    /// What a player's payoff `own` is worth to MAX.
    pub fn for_max(self, own: Payoff) -> Payoff {
        if self == Self::Min { -own } else { own }
    }

    /// Where a node's running value starts: the worst that the player could get, or an empty sum.
    pub fn initial(self) -> Payoff {
        if self == Self::Chance { Payoff::ZERO } else { self.for_max(Payoff::MinusInfinity) }
    }

    /// Whether the player would strictly rather have `this`.
    pub fn prefers(self, this: Payoff, to_that: Payoff) -> bool {
        if self == Self::Min { this < to_that } else { this > to_that }
    }
}

/// A node of a game tree: a position, and how many moves led to it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct SearchNode {
    pub position: Position,
    pub ply: usize,
}

impl SearchNode {
    /// Its index, when it comes from a [`Tree`](super::Tree).
    pub fn id(&self) -> Id {
        self.position.first().map_or(0, |&id| id as Id)
    }
}

/// A move from a node to one of its children.
#[derive(Debug, Clone)]
pub struct Branch {
    pub to: SearchNode,
    /// Under a chance node.
    pub probability: Option<Payoff>,
}

/// What a node without children is worth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ending {
    pub payoff: Payoff,
    /// The game goes on, but the search stops at its depth limit.
    pub is_estimate: bool,
}

/// What a search finds at a node.
pub enum Expansion {
    Leaf(Ending),
    /// In the order in which they are searched and drawn. Only the edge of a sampled tree has none.
    Inner(Vec<Branch>),
}

/// A game tree that gives a node's children on request.
pub trait Successors: Sync {
    /// The limits that a search of this tree keeps to.
    fn limits(&self) -> &Limits;

    /// Where a search begins.
    fn root(&self) -> SearchNode;

    /// Who moves at a node.
    fn turn(&self, node: &SearchNode) -> Turn;

    /// The children of a node, or what it is worth if it has none.
    fn expand(&self, node: &SearchNode) -> Result<Expansion>;

    /// What a search that stopped at `node` would take it to be worth.
    fn estimate(&self, node: &SearchNode) -> Result<Payoff>;

    /// The same for two nodes only if they must have the same value.
    fn identity(&self, node: &SearchNode) -> SearchNode;

    /// Counts work that a search does beyond asking for children, and fails once there has been too much.
    fn spend(&self, _work: usize) -> Result<()> {
        Ok(())
    }

    /// Who moves, from 0, in a game that gives each player a payoff. Otherwise MAX is 0 and MIN is 1.
    fn player(&self, node: &SearchNode) -> usize {
        usize::from(self.turn(node) == Turn::Min)
    }

    /// Each player's payoff at a leaf, in a game that lists them.
    fn payoffs(&self, _node: &SearchNode) -> Option<Vec<Payoff>> {
        None
    }
}
