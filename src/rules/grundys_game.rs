//! Grundy's game: split a heap into two of different sizes.

use smallvec::smallvec;

use super::heaps::HeapGame;
use super::{Family, HeapRule, Moves, Periodicity, Rules, piles};
use crate::error::Result;
use crate::graph::Position;
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILE],
    ..Family::new("grundys-game", "split a heap into two of different sizes", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    Ok(Box::new(HeapGame::new([piles::read_pile(settings, 0)?], UnequalSplit)))
}

/// The rule of Grundy's game.
struct UnequalSplit;

impl HeapRule for UnequalSplit {
    fn summary(&self, piles: &Position) -> Phrase {
        Phrase::new("summary-heap").with("pile", piles[0])
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new((1..size.div_ceil(2)).map(move |part| smallvec![part, size - part]))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Unknown
    }
}
