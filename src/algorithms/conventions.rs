//! The points on which courses teach alpha-beta differently.

use crate::graph::{Payoff, Turn};
use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conventions {
    /// Cut when α ≥ β, rather than only when α > β.
    pub cut_on_ties: bool,
    /// Return a value clamped to the window, rather than the best seen.
    pub fail_hard: bool,
    /// Update α or β before the test for a cut, rather than after it.
    pub update_first: bool,
    /// The root's α and β.
    pub window: [Payoff; 2],
}

impl Conventions {
    pub const FULL_WINDOW: [Payoff; 2] = [Payoff::MinusInfinity, Payoff::PlusInfinity];

    /// Whether a node where `turn` has `v` is cut short, when the opponent is sure of `opposing`.
    pub fn stops(&self, turn: Turn, v: Payoff, opposing: Payoff) -> bool {
        turn.prefers(v, opposing) || (self.cut_on_ties && v == opposing)
    }

    /// The signs of the test for a cut: at a MAX node, and at a MIN node.
    pub fn signs(&self) -> [&'static str; 2] {
        if self.cut_on_ties { ["≥", "≤"] } else { [">", "<"] }
    }

    /// The message `id`, with the variables by which it can follow these conventions.
    pub fn phrase(&self, id: &str) -> Phrase {
        let [above, below] = self.signs();
        Phrase::new(id)
            .with("above", above)
            .with("below", below)
            .with("hard", self.fail_hard)
            .with("early", self.update_first)
    }
}
