//! Nim: take any number from one pile.

use super::{Family, Moves, Presentation, Rules, Strategy, Structure, Summand, SummandKind, Variants, piles};
use crate::error::Result;
use crate::graph::{Picture, Position};
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILES],
    vary: Some(vary),
    ..Family::new("nim", "several piles; take any number from one", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    Ok(Box::new(Nim { piles: piles::read_piles(settings)?, from_all: false }))
}

/// Every usual number of piles, and the game's own.
fn vary(_settings: &Settings, sizes: &[u64]) -> Result<Variants> {
    const MOST_PILES: usize = 4;
    const LARGEST_PILE: u64 = 7;
    let mut all = Vec::new();
    for count in 1..=MOST_PILES {
        let start = if count == sizes.len() { sizes.to_vec() } else { vec![0; count] };
        all.push(piles::variant(&start, LARGEST_PILE));
    }
    if sizes.len() > MOST_PILES {
        all.push(piles::variant(sizes, 0));
    }
    Ok(Variants { own: sizes.len() as u64, all, change_moves: false, strategy: Strategy::NimSum })
}

/// A position is the size of each pile.
pub(super) struct Nim {
    pub piles: Position,
    /// Wythoff's extra move: the same number from every pile.
    pub from_all: bool,
}

impl Rules for Nim {
    fn start(&self) -> Option<Position> {
        Some(self.piles.clone())
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let most_from_all = if self.from_all { from.iter().copied().min().unwrap_or(0) } else { 0 };
        // The piles in turn, and last all at once. Chained iterators would take twice as long over millions of moves.
        let (mut pile, mut take) = (0, 0);
        Box::new(std::iter::from_fn(move || {
            while from.get(pile) == Some(&take) {
                (pile, take) = (pile + 1, 0);
            }
            take += 1;
            let is_taken_from = |index: usize| index == pile || pile == from.len();
            let left = |index: usize| from[index] - if is_taken_from(index) { take } else { 0 };
            (pile < from.len() || take <= most_from_all).then(|| (0..from.len()).map(left).collect())
        }))
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        // A move that takes from every pile ties them together.
        if self.from_all {
            return Vec::new();
        }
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
        self.piles.iter().enumerate().map(summand).collect()
    }

    fn has_symmetry(&self) -> bool {
        self.piles.len() > 1
    }

    fn canonical(&self, position: Position) -> Position {
        piles::rising(position)
    }
}

impl Presentation for Nim {
    fn summary(&self) -> Phrase {
        piles::summary(&self.piles)
    }

    fn structure(&self) -> Structure {
        Structure::Piles(self.piles.len())
    }

    fn restart(&self, position: &Position) -> Option<String> {
        Some(piles::PILES.assigned(self.name(position)))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Piles(position.to_vec()))
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        (None, piles::describe_take(from, to))
    }
}
