//! One pile, where whoever empties it wins as many points as pieces taken in that move.

use smallvec::smallvec;

use super::{Family, Graph, Moves, Presentation, Rules, piles};
use crate::error::Result;
use crate::graph::{Payoff, Picture, Position, Stakes, Turn};
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILE, piles::MAX_TAKE],
    taught_on: &[Graph::Tree],
    ..Family::new("payoff-nim", "one pile; the last move wins as many points as it takes", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    let (pile, max_take) = piles::read_row(settings, 1)?;
    Ok(Box::new(PayoffNim { pile, max_take }))
}

/// A position is the size of the pile.
struct PayoffNim {
    pile: u64,
    max_take: u64,
}

impl Rules for PayoffNim {
    fn start(&self) -> Option<Position> {
        Some(smallvec![self.pile])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        // A pile that can be emptied is final: the player to move takes it all.
        let most = if from[0] <= self.max_take { 0 } else { self.max_take };
        Box::new((1..=most).rev().map(|take| smallvec![from[0] - take]))
    }

    fn stakes(&self) -> Stakes {
        Stakes::Margin
    }

    fn payoff(&self, position: &Position, turn: Turn) -> Payoff {
        turn.for_max((position[0] as i64).into())
    }
}

impl Presentation for PayoffNim {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-payoff-nim").with("pile", self.pile).with("most", self.max_take)
    }

    fn restart(&self, position: &Position) -> Option<String> {
        Some(piles::PILE.assigned(position[0]))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Piles(position.to_vec()))
    }

    fn last_move(&self, position: &Position) -> Option<Position> {
        (1..=self.max_take).contains(&position[0]).then(|| smallvec![0])
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let taken = from[0] - to[0];
        (Some(taken.to_string()), Some(Phrase::new("take-pieces").with("count", taken)))
    }
}
