//! Nim: take any number from one pile.

use super::{Family, Moves, Rules, Structure, Summand, SummandKind, piles};
use crate::graph::{Picture, Position};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "nim",
    about: "several piles; take any number from one",
    parameters: &["piles"],
    keys: &[],
    build: |settings, _| Ok(Box::new(Nim { piles: piles::read_piles(settings)?, from_all: false })),
};

pub(super) struct Nim {
    pub piles: Position,
    /// Wythoff's extra move: the same number from every pile.
    pub from_all: bool,
}

impl Rules for Nim {
    fn summary(&self) -> Phrase {
        piles::summary(&self.piles)
    }

    fn start(&self) -> Option<Position> {
        Some(self.piles.clone())
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let most_from_all = from.iter().copied().min().filter(|_| self.from_all).unwrap_or(0);
        let from_all = (1..=most_from_all).map(|take| from.iter().map(|size| size - take).collect());
        Box::new(piles::take_from_one(from).chain(from_all))
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        let summand = |(pile, &size): (usize, &u64)| Summand {
            rules: self,
            title: None,
            kind: SummandKind::NimPile(size),
            embed: Box::new(move |left| {
                let mut piles = self.piles.clone();
                piles[pile] = left[0];
                piles
            }),
        };
        self.piles.iter().enumerate().filter(|_| !self.from_all).map(summand).collect()
    }

    fn has_symmetry(&self) -> bool {
        self.piles.len() > 1
    }

    fn canonical(&self, position: Position) -> Position {
        piles::rising(position)
    }

    fn structure(&self) -> Structure {
        match self.piles.len() {
            1 => Structure::Row { period: 1 },
            count => Structure::Piles(count),
        }
    }

    fn restart(&self, position: &Position) -> Option<String> {
        Some(format!("piles={}", self.name(position)))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Piles(position.to_vec()))
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        (None, piles::describe_take(from, to))
    }
}
