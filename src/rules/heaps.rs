//! Games on heaps, in which a move shrinks a heap or splits it.

use smallvec::smallvec;

use super::{Moves, Presentation, Rules, Structure, Summand, SummandKind, piles};
use crate::graph::{Picture, Position};
use crate::text::Phrase;

/// What a move may do to one heap.
pub trait HeapRule: Send + Sync {
    /// The game from these heaps, in words. Only an octal game starts with several.
    fn summary(&self, piles: &Position) -> Phrase;

    /// What each move leaves of one heap: none, one or two heaps, rising and never empty.
    fn options(&self, size: u64) -> Moves<'_>;

    /// The options, without those that leave two heaps of more than `most` each.
    fn options_splitting_off(&self, size: u64, most: u64) -> Moves<'_> {
        Box::new(self.options(size).filter(move |left| left.len() < 2 || left[0] <= most))
    }

    /// How a period of its Grundy values can be proved.
    fn periodicity(&self) -> Periodicity;

    /// The largest heap whose options it can give.
    fn largest_known(&self) -> u64 {
        u64::MAX
    }
}

/// The theorem by which a stretch of repeating Grundy values is known to repeat for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Periodicity {
    /// No move splits a heap, or takes more than this.
    Subtraction(u64),
    /// Guy and Smith's, for an octal game in which no move takes more than this.
    Octal(u64),
    Unknown,
}

/// A position is the sizes of the heaps, rising; with none left, it is a single 0.
pub struct HeapGame<R> {
    piles: Position,
    rule: R,
}

fn position(mut heaps: Position) -> Position {
    heaps.retain(|size| *size > 0);
    if heaps.is_empty() { smallvec![0] } else { piles::rising(heaps) }
}

/// The sizes in `these` that `those` lacks, each as often as it does.
fn missing(these: &Position, those: &Position) -> Position {
    let mut rest = these.clone();
    for size in those {
        if let Some(at) = rest.iter().position(|other| other == size) {
            rest.remove(at);
        }
    }
    rest.retain(|size| *size > 0);
    rest
}

impl<R: HeapRule> HeapGame<R> {
    /// From heaps of these sizes.
    pub fn new(piles: impl IntoIterator<Item = u64>, rule: R) -> Self {
        Self { piles: position(piles.into_iter().collect()), rule }
    }

    fn splits(&self) -> bool {
        !matches!(self.rule.periodicity(), Periodicity::Subtraction(_))
    }
}

impl<R: HeapRule> Rules for HeapGame<R> {
    fn start(&self) -> Option<Position> {
        Some(self.piles.clone())
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        if let [size] = from[..] {
            return Box::new(self.rule.options(size).map(position));
        }
        let distinct = (0..from.len()).filter(|&heap| heap == 0 || from[heap - 1] != from[heap]);
        Box::new(distinct.flat_map(move |heap| {
            self.rule.options(from[heap]).map(move |mut left| {
                left.reserve_exact(from.len() - 1);
                left.extend_from_slice(&from[..heap]);
                left.extend_from_slice(&from[heap + 1..]);
                position(left)
            })
        }))
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        let summand = |heap: usize| {
            let (before, after) = (&self.piles[..heap], &self.piles[heap + 1..]);
            let embed = Box::new(move |left: &Position| position([before, left, after].concat().into()));
            Summand { rules: self, title: None, kind: SummandKind::Heap(&self.rule, self.piles[heap]), embed }
        };
        (0..self.piles.len()).map(summand).collect()
    }
}

impl<R: HeapRule> Presentation for HeapGame<R> {
    fn summary(&self) -> Phrase {
        self.rule.summary(&self.piles)
    }

    fn structure(&self) -> Structure {
        if self.splits() { Structure::None } else { Structure::Piles(1) }
    }

    fn restart(&self, position: &Position) -> Option<String> {
        (position.len() == 1).then(|| piles::PILE.assigned(position[0]))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(if self.splits() { Picture::Heaps(position.to_vec()) } else { Picture::Piles(position.to_vec()) })
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        if !self.splits() {
            return (Some((from[0] - to[0]).to_string()), piles::describe_take(from, to));
        }
        let (before, after) = (missing(from, to), missing(to, from));
        let heap = before.iter().sum::<u64>();
        let phrase = Phrase::new("move-heap").with("heap", heap).with("taken", heap - after.iter().sum::<u64>());
        (None, Some(phrase.with_all("left", after.iter().map(u64::to_string).collect())))
    }
}

/// What is left when `size` counters stay in one heap.
pub fn one_heap(size: u64) -> Position {
    if size == 0 { Position::new() } else { smallvec![size] }
}
