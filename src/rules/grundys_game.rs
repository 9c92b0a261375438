//! Grundy's game: split a heap into two of different sizes.

use smallvec::smallvec;

use super::heaps::HeapGame;
use super::{Family, HeapRule, Moves, Periodicity, piles};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "grundys-game",
    about: "split a heap into two of different sizes",
    parameters: &["pile"],
    keys: &[],
    build: |settings, _| Ok(Box::new(HeapGame { pile: piles::read_pile(settings, 0)?, rule: UnequalSplit })),
};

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
