//! One row of counters; a move takes 1 to `max-take`.

use super::heaps::{HeapGame, one_heap};
use super::{Family, HeapRule, Moves, Periodicity, Rules, Strategy, Variant, Variants, piles};
use crate::error::Result;
use crate::graph::Position;
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILE, piles::MAX_TAKE],
    vary: Some(vary),
    ..Family::new("take-away", "one row of counters; take 1 to max-take", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    let (pile, max_take) = piles::read_row(settings, 0)?;
    Ok(Box::new(HeapGame::new([pile], TakeAway { max_take })))
}

/// Every usual largest take, and the game's own.
fn vary(settings: &Settings, sizes: &[u64]) -> Result<Variants> {
    const LARGEST_TAKE: u64 = 9;
    const LARGEST_PILE: u64 = 40;
    let own = settings.natural(piles::MAX_TAKE, piles::LARGEST)?;
    let pile = sizes[0].max(LARGEST_PILE);
    let takes = (1..=LARGEST_TAKE).chain((own > LARGEST_TAKE).then_some(own));
    let variant = |take| Variant {
        number: take,
        largest: vec![pile],
        assignments: vec![piles::PILE.assigned(pile), piles::MAX_TAKE.assigned(take)],
    };
    Ok(Variants { own, all: takes.map(variant).collect(), change_moves: true, strategy: Strategy::Remainder })
}

/// The rule that a largest take gives.
struct TakeAway {
    max_take: u64,
}

impl HeapRule for TakeAway {
    fn summary(&self, piles: &Position) -> Phrase {
        Phrase::new("summary-take-away").with("pile", piles[0]).with("most", self.max_take)
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new((1..=self.max_take.min(size)).map(move |take| one_heap(size - take)))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Subtraction(self.max_take)
    }
}
