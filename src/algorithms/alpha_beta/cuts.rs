//! Counts the cuts of a run, and those of them that are deep.

use super::Event;
use crate::algorithms::Conventions;
use crate::graph::{Payoff, Turn};

/// The observer behind [`Work::cuts`](crate::algorithms::search::Work::cuts).
pub(super) struct CutCounter<'a> {
    conventions: &'a Conventions,
    /// Who moves at each open node, and its v.
    open: Vec<(Turn, Payoff)>,
    pub cuts: usize,
    pub deep_cuts: usize,
}

impl<'a> CutCounter<'a> {
    /// For a run under the `conventions`.
    pub fn new(conventions: &'a Conventions) -> Self {
        Self { conventions, open: Vec::new(), cuts: 0, deep_cuts: 0 }
    }

    /// Takes in the next event of the run.
    pub fn count(&mut self, event: Event) {
        match event {
            Event::Opened(turn) => self.open.push((turn, turn.initial())),
            Event::Folded { v, .. } => {
                if let Some((_, running)) = self.open.last_mut() {
                    *running = v;
                }
            }
            Event::CutOff { skipped: 1.., alpha, beta } => {
                self.cuts += 1;
                if self.is_deep([alpha, beta]) {
                    self.deep_cuts += 1;
                }
            }
            Event::Returned { .. } => {
                self.open.pop();
            }
            _ => {}
        }
    }

    /// Whether the opponent's bound comes from a node, and not from the nearest of theirs.
    fn is_deep(&self, window: [Payoff; 2]) -> bool {
        let Some(&(turn, v)) = self.open.last() else { return false };
        let opponent = turn.other();
        let is_from_a_node = Conventions::end(window, opponent) != Conventions::end(self.conventions.window, opponent);
        let nearest = self.open.iter().rfind(|&&(mover, _)| mover == opponent);
        is_from_a_node && nearest.is_some_and(|&(_, theirs)| !self.conventions.cuts_off(turn, v, [theirs, theirs]))
    }
}
