//! The marks that the figures know how to draw.

use super::Mark;
use crate::graph::{Id, Outcome, Payoff, Turn};
use crate::text::notation;

/// The vertex is, or is not, in the kernel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct InKernel(pub bool);

impl Mark for InKernel {
    fn settles(&self) -> bool {
        self.0
    }
}

impl Mark for Outcome {
    fn settles(&self) -> bool {
        *self != Self::Won
    }
}

/// The vertex is deleted from the digraph.
#[derive(Debug, Clone, Copy)]
pub struct Removed;

impl Mark for Removed {}

/// The vertex is grouped with the others of this level.
#[derive(Debug, Clone, Copy)]
pub struct Level(pub usize);

impl Mark for Level {}

/// The node is its parent's best child.
#[derive(Debug, Clone, Copy)]
pub struct Chosen;

impl Mark for Chosen {}

/// The node is skipped, with all that lies under it.
#[derive(Debug, Clone, Copy)]
pub struct Cut;

impl Mark for Cut {
    fn settles(&self) -> bool {
        true
    }
}

/// The node's value is looked up, and is that of this earlier one. What lies under it is not searched.
#[derive(Debug, Clone, Copy)]
pub struct Repeat(pub Id);

impl Mark for Repeat {
    fn settles(&self) -> bool {
        true
    }
}

/// On the root: the search stops at this ply, and what lies deeper is not drawn.
#[derive(Debug, Clone, Copy)]
pub struct Horizon(pub usize);

impl Mark for Horizon {}

/// How many sampled games have passed through the node, and what they brought the player who chose it.
#[derive(Debug, Clone, Copy)]
pub struct Visits {
    pub gain: f64,
    pub count: usize,
}

impl Mark for Visits {}

impl Visits {
    /// Never reduced: `2/10`.
    pub fn typeset(self) -> String {
        format!("{}/{}", notation::decimal(self.gain).trim_end_matches('0').trim_end_matches('.'), self.count)
    }
}

/// The UCB1 of a node that selection may choose.
#[derive(Debug, Clone, Copy)]
pub struct Score(pub f64);

impl Mark for Score {}

/// Random moves from the node have ended with this payoff.
#[derive(Debug, Clone, Copy)]
pub struct Playout(pub Payoff);

impl Mark for Playout {}

/// The α and β of the call at the node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window(pub [Payoff; 2]);

impl Mark for Window {}

/// The variable v of the call at the node. Under fail-hard it differs from the value returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Running(pub Payoff);

impl Mark for Running {}

/// How a shown value stands to the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Exact,
    /// The best so far, of a node that is still open.
    Running,
    /// The true value is at most this.
    Upper,
    /// The true value is at least this.
    Lower,
}

/// The number that is written at a vertex or in a node.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Value {
    pub amount: Payoff,
    pub certainty: Certainty,
}

impl Mark for Value {}

impl Certainty {
    /// The sign between a node's name and its value.
    pub fn relation(self) -> &'static str {
        match self {
            Self::Exact | Self::Running => "=",
            Self::Upper => "≤",
            Self::Lower => "≥",
        }
    }
}

impl Value {
    /// Whether the true value may lie to one side of it.
    pub fn is_bound(self) -> bool {
        matches!(self.certainty, Certainty::Upper | Certainty::Lower)
    }

    /// A true value.
    pub fn exact(amount: Payoff) -> Self {
        Self { amount, certainty: Certainty::Exact }
    }

    /// The best so far.
    pub fn running(amount: Payoff) -> Self {
        Self { amount, certainty: Certainty::Running }
    }

    /// A level or a Grundy value.
    pub fn natural(number: u32) -> Self {
        Self::exact(i64::from(number).into())
    }

    /// As `side` sees it. MAX's upper bound is MIN's lower one.
    pub fn seen_by(self, side: Turn) -> Self {
        let certainty = match (side, self.certainty) {
            (Turn::Min, Certainty::Upper) => Certainty::Lower,
            (Turn::Min, Certainty::Lower) => Certainty::Upper,
            (_, certainty) => certainty,
        };
        Self { amount: side.for_max(self.amount), certainty }
    }

    /// With its sign if it is a bound: `≤2`.
    pub fn typeset(self, as_fraction: bool) -> String {
        format!("{}{}", if self.is_bound() { self.certainty.relation() } else { "" }, self.amount.typeset(as_fraction))
    }
}
