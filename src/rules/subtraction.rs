//! One row of counters; a move takes one of the numbers in `takes`.

use std::collections::BTreeSet;

use super::heaps::{HeapGame, one_heap};
use super::{Family, HeapRule, Moves, Periodicity, Rules, piles};
use crate::error::Result;
use crate::graph::Position;
use crate::limits::Limits;
use crate::settings::{Holds, Key, Settings};
use crate::text::Phrase;

const TAKES: Key = Key::new("takes", "The numbers that a move may take", Holds::Naturals(1), "[1, 3, 4]");

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILE, TAKES],
    ..Family::new("subtraction", "one row of counters; take one of the given numbers", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    let setting = settings.require(TAKES)?;
    let takes: BTreeSet<u64> =
        setting.items().iter().map(|take| take.natural(TAKES.up_to(piles::LARGEST))).collect::<Result<_>>()?;
    if takes.is_empty() {
        return Err(setting.error("`takes` is empty").hint("list what a move may take, as in `takes = [1, 3, 4]`"));
    }
    Ok(Box::new(HeapGame::new([piles::read_pile(settings, 0)?], Subtraction { takes })))
}

/// The rule that a set of takes gives.
struct Subtraction {
    takes: BTreeSet<u64>,
}

impl HeapRule for Subtraction {
    fn summary(&self, piles: &Position) -> Phrase {
        let takes = self.takes.iter().map(u64::to_string).collect();
        Phrase::new("summary-subtraction").with("pile", piles[0]).with_any("takes", takes)
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new(self.takes.range(..=size).map(move |take| one_heap(size - take)))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Subtraction(self.takes.last().copied().unwrap_or(1))
    }
}
