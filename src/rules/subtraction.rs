//! One row of counters; a move takes one of the numbers in `takes`.

use std::collections::BTreeSet;

use super::heaps::{HeapGame, one_heap};
use super::{Family, HeapRule, Moves, Periodicity, piles};
use crate::error::Result;
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "subtraction",
    about: "one row of counters; take one of the given numbers",
    parameters: &["pile", "takes"],
    keys: &[],
    build: |settings, _| {
        let setting = settings.require("takes", "[1, 3, 4]")?;
        let takes: BTreeSet<u64> =
            setting.items().iter().map(|take| take.natural(1..=piles::LARGEST)).collect::<Result<_>>()?;
        if takes.is_empty() {
            return Err(setting.error("`takes` is empty").hint("list what a move may take, as in `takes = [1, 3, 4]`"));
        }
        Ok(Box::new(HeapGame { pile: piles::read_pile(settings, 0)?, rule: Subtraction { takes } }))
    },
};

struct Subtraction {
    takes: BTreeSet<u64>,
}

impl HeapRule for Subtraction {
    fn summary(&self, pile: u64) -> Phrase {
        let takes = self.takes.iter().map(u64::to_string).collect();
        Phrase::new("summary-subtraction").with("pile", pile).with_any("takes", takes)
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new(self.takes.range(..=size).map(move |take| one_heap(size - take)))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Subtraction(self.takes.last().copied().unwrap_or(1))
    }
}
