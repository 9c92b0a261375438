//! Grundy's game: split a heap into two of different sizes.

use smallvec::smallvec;

use super::heaps::HeapGame;
use super::{Family, HeapRule, Moves, Periodicity, Rules, piles};
use crate::error::Result;
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILE],
    ..Family::new("grundys-game", "split a heap into two of different sizes", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    Ok(Box::new(HeapGame { pile: piles::read_pile(settings, 0)?, rule: UnequalSplit }))
}

/// The rule of Grundy's game.
struct UnequalSplit;

impl HeapRule for UnequalSplit {
    fn summary(&self, pile: u64) -> Phrase {
        Phrase::new("summary-heap").with("pile", pile)
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new((1..size.div_ceil(2)).map(move |part| smallvec![part, size - part]))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Unknown
    }
}
