//! Whether what a call of alpha-beta returns is the true value, or only a bound on it.

use crate::graph::{Payoff, Turn};
use crate::trace::{Certainty, Value};

/// What a call returns, and what the leaves that it read prove about the true value.
pub struct Proof {
    pub returned: Payoff,
    least: Payoff,
    most: Payoff,
    /// The best line, last move first, if the value is exact.
    line: Vec<usize>,
}

impl Proof {
    /// A leaf's payoff is exact.
    pub fn of_leaf(payoff: Payoff) -> Self {
        Self { returned: payoff, least: payoff, most: payoff, line: Vec::new() }
    }

    /// What an entry of the table proves.
    pub fn of_entry(Value { amount, certainty }: Value) -> Self {
        let least = if certainty == Certainty::Upper { Payoff::MinusInfinity } else { amount };
        let most = if certainty == Certainty::Lower { Payoff::PlusInfinity } else { amount };
        Self { returned: amount, least, most, line: Vec::new() }
    }

    /// A player's node with this many `children`, of which the first were `searched`.
    pub fn of_node(turn: Turn, returned: Payoff, mut searched: Vec<Self>, children: usize) -> Self {
        let better = |this, that| if turn.prefers(that, this) { that } else { this };
        let (mut least, mut most) = (turn.initial(), turn.initial());
        for child in &searched {
            (least, most) = (better(least, child.least), better(most, child.most));
        }
        // A skipped child may be worth anything.
        if searched.len() < children {
            (least, most) = (better(least, Payoff::MinusInfinity), better(most, Payoff::PlusInfinity));
        }
        let mut proof = Self { returned, least, most, line: Vec::new() };
        // A child that is only bounded by the same number may be worse, so it is never the best move.
        if !proof.value().is_bound()
            && let Some(best) = searched.iter().position(|child| child.least == returned && child.most == returned)
        {
            proof.line = searched.swap_remove(best).line;
            proof.line.push(best);
        }
        proof
    }

    /// What was returned, and how it stands to the true value.
    pub fn value(&self) -> Value {
        let certainty = match (self.least >= self.returned, self.most <= self.returned) {
            (true, true) => Certainty::Exact,
            (true, false) => Certainty::Lower,
            (false, _) => Certainty::Upper,
        };
        Value { amount: self.returned, certainty }
    }

    /// The index of the first child that is proved best.
    pub fn best_child(&self) -> Option<usize> {
        self.line.last().copied()
    }

    /// The child indices along the best line.
    pub fn into_best_line(mut self) -> Vec<usize> {
        self.line.reverse();
        self.line
    }
}
