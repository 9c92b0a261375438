//! A game tree as a search sees it: children on request, so that what is cut is never built.

use super::{Id, Payoff, Position};
use crate::error::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Max,
    Min,
}

impl Turn {
    pub fn name(self) -> &'static str {
        match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
        }
    }

    /// The function that backs values up to a node of this turn.
    pub fn operator(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// What a player's payoff `own` is worth to MAX.
    pub fn for_max(self, own: Payoff) -> Payoff {
        if self == Self::Min { -own } else { own }
    }

    /// The value that any move equals or improves on.
    pub fn worst(self) -> Payoff {
        self.for_max(Payoff::MinusInfinity)
    }

    pub fn prefers(self, this: Payoff, to_that: Payoff) -> bool {
        if self == Self::Min { this < to_that } else { this > to_that }
    }
}

/// A node of a game tree: a position, and how many moves led to it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Spot {
    pub position: Position,
    pub ply: usize,
}

impl Spot {
    /// The node's index, when the spot comes from a [`Tree`](super::Tree).
    pub fn id(&self) -> Id {
        self.position.first().map_or(0, |&id| id as Id)
    }
}

#[derive(Debug, Clone)]
pub struct Branch {
    pub to: Spot,
}

/// Why a node has no children.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ending {
    pub payoff: Payoff,
}

pub enum Expansion {
    Leaf(Ending),
    /// At least one branch, in the order in which they are searched and drawn.
    Inner(Vec<Branch>),
}

pub trait Successors: Sync {
    fn root(&self) -> Spot;
    fn turn(&self, spot: &Spot) -> Turn;
    fn expand(&self, spot: &Spot) -> Result<Expansion>;
}
