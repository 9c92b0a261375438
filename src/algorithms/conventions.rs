//! The points on which courses teach alpha-beta differently.

use crate::graph::{Payoff, Turn};
use crate::text::Phrase;

/// How alpha-beta is taught in a course.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conventions {
    /// Cut when α ≥ β, rather than only when α > β.
    pub cut_on_ties: bool,
    /// Return a value clamped to the window, rather than the best seen.
    pub fail_hard: bool,
    /// Update α or β before the test for a cut, rather than after it.
    pub update_first: bool,
    /// The test is written α ≥ β, and not with v. After the update, both say the same.
    pub compares_bounds: bool,
    /// The root's α and β.
    pub window: [Payoff; 2],
    /// A position that is met again is looked up. This holds for the recursive searches that do not cut, too.
    pub has_table: bool,
    /// It is written as negamax: each number is seen by the player who moves.
    pub negates: bool,
}

impl Conventions {
    pub const FULL_WINDOW: [Payoff; 2] = [Payoff::MinusInfinity, Payoff::PlusInfinity];
    /// Those of most courses.
    pub const USUAL: Self = Self {
        cut_on_ties: true,
        fail_hard: false,
        update_first: false,
        compares_bounds: false,
        window: Self::FULL_WINDOW,
        has_table: false,
        negates: false,
    };

    /// The end of `window` that `turn` is sure of: α for MAX, and β for MIN.
    pub fn end([alpha, beta]: [Payoff; 2], turn: Turn) -> Payoff {
        if turn == Turn::Max { alpha } else { beta }
    }

    /// `window` as `side` sees it: MIN's α is MAX's −β.
    pub fn window_for([alpha, beta]: [Payoff; 2], side: Turn) -> [Payoff; 2] {
        if side == Turn::Min { [-beta, -alpha] } else { [alpha, beta] }
    }

    /// The test for a cut, at a node where `turn` has `v`.
    pub fn cuts_off(&self, turn: Turn, v: Payoff, [alpha, beta]: [Payoff; 2]) -> bool {
        match (turn, self.cut_on_ties) {
            (Turn::Max, true) => v >= beta,
            (Turn::Max, false) => v > beta,
            (_, true) => v <= alpha,
            (_, false) => v < alpha,
        }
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
            .with("bounds", self.compares_bounds)
            .with("table", self.has_table)
    }
}
