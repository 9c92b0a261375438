//! One row of counters; a move takes 1 to `max-take`.

use super::heaps::{HeapGame, one_heap};
use super::{Family, HeapRule, Moves, Periodicity, piles};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "take-away",
    about: "one row of counters; take 1 to max-take",
    parameters: &["pile", "max-take"],
    keys: &[],
    build: |settings, _| {
        let (pile, max_take) = piles::read_row(settings, 0)?;
        Ok(Box::new(HeapGame { pile, rule: TakeAway { max_take } }))
    },
};

struct TakeAway {
    max_take: u64,
}

impl HeapRule for TakeAway {
    fn summary(&self, pile: u64) -> Phrase {
        Phrase::new("summary-take-away").with("pile", pile).with("most", self.max_take)
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new((1..=self.max_take.min(size)).map(move |take| one_heap(size - take)))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Subtraction(self.max_take)
    }
}
