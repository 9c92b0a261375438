//! A sum of games: a move is a move in any one part.

use std::ops::Range;

use self_cell::self_cell;

use super::{Moves, Presentation, Rules, Side, Summand, SummandKind};
use crate::error::{Place, Result};
use crate::graph::{Picture, Position};
use crate::text::{Phrase, bidi, notation};

/// One of the games that are played side by side.
pub struct Component {
    pub title: String,
    /// Its rules, in a paragraph.
    pub words: String,
    pub rules: Box<dyn Rules>,
    pub start: Position,
}

/// A position is those of the parts, each after its length.
pub struct Sum(pub Vec<Component>);

self_cell!(
    /// A part's rules and position, with the moves from there that have not been asked for yet.
    struct ComponentMoves<'a> {
        owner: (&'a dyn Rules, Position),
        #[not_covariant]
        dependent: Moves,
    }
);

fn join<'a>(parts: impl IntoIterator<Item = &'a [u64]>) -> Position {
    let mut position = Position::new();
    for part in parts {
        position.push(part.len() as u64);
        position.extend_from_slice(part);
    }
    position
}

/// Where the position of each part lies.
fn ranges(position: &[u64]) -> impl Iterator<Item = Range<usize>> {
    let after = |end: usize| position.get(end).map(|&length| end + 1..end + 1 + length as usize);
    std::iter::successors(after(0), move |range| after(range.end))
}

fn split(position: &[u64]) -> Vec<Position> {
    ranges(position).map(|range| Position::from_slice(&position[range])).collect()
}

/// `whole`, with `new` for the part in `range`.
fn replaced(whole: &[u64], range: &Range<usize>, new: &[u64]) -> Position {
    Position::from_vec([&whole[..range.start - 1], &[new.len() as u64], new, &whole[range.end..]].concat())
}

impl Sum {
    fn each<'a>(&'a self, position: &Position) -> impl Iterator<Item = (&'a dyn Rules, Position)> + use<'a> {
        self.0.iter().map(|part| part.rules.as_ref()).zip(split(position))
    }

    /// The part that differs, and its position before and after.
    fn moved(&self, from: &Position, to: &Position) -> Option<(usize, Position, Position)> {
        let pairs = split(from).into_iter().zip(split(to)).enumerate();
        pairs.map(|(index, (from, to))| (index, from, to)).find(|(_, from, to)| from != to)
    }

    fn written(&self, position: &Position, name: impl Fn(&dyn Rules, &Position) -> String) -> String {
        let names = self.each(position).map(|(rules, part)| notation::bracketed(&name(rules, &part)));
        names.collect::<Vec<_>>().join("+")
    }
}

impl Rules for Sum {
    fn start(&self) -> Option<Position> {
        Some(join(self.0.iter().map(|part| &part.start[..])))
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        // One at a time: a part may have more moves than memory could hold.
        Box::new(self.0.iter().zip(ranges(from)).flat_map(move |(part, range)| {
            let owner = (part.rules.as_ref(), Position::from_slice(&from[range.clone()]));
            let mut moves = ComponentMoves::new(owner, |(rules, position)| rules.moves(position));
            let own = std::iter::from_fn(move || moves.with_dependent_mut(|_, moves| moves.next()));
            own.map(move |new| replaced(from, &range, &new))
        }))
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        let mut all = Vec::new();
        let start = self.start().unwrap_or_default();
        for (part, range) in self.0.iter().zip(ranges(&start)) {
            let mut own = part.rules.summands();
            if own.is_empty() {
                let rules = part.rules.as_ref();
                own.push(Summand { rules, title: None, kind: SummandKind::Whole, embed: Box::new(Position::clone) });
            }
            all.extend(own.into_iter().map(|Summand { rules, title, kind, embed }| {
                let (start, range) = (start.clone(), range.clone());
                let embed = Box::new(move |new: &Position| replaced(&start, &range, &embed(new)));
                Summand { rules, title: title.or(Some(&part.title)), kind, embed }
            }));
        }
        all
    }

    fn has_symmetry(&self) -> bool {
        self.0.iter().any(|part| part.rules.has_symmetry())
    }

    fn canonical(&self, position: Position) -> Position {
        let mut least = Position::with_capacity(position.len());
        for (part, range) in self.0.iter().zip(ranges(&position)) {
            let own = part.rules.canonical(Position::from_slice(&position[range]));
            least.push(own.len() as u64);
            least.extend_from_slice(&own);
        }
        least
    }

    fn may_loop(&self) -> bool {
        self.0.iter().any(|part| part.rules.may_loop())
    }

    fn fault(&self) -> Result<()> {
        self.0.iter().try_for_each(|part| part.rules.fault())
    }
}

impl Presentation for Sum {
    fn summary(&self) -> Phrase {
        let parts = self.0.iter().map(|part| {
            format!("{} {}", bidi::isolated(&part.title), notation::bracketed(&part.rules.name(&part.start)))
        });
        Phrase::new("summary-sum").with("parts", parts.collect::<Vec<_>>().join(" + "))
    }

    fn name(&self, position: &Position) -> String {
        self.written(position, |rules, part| rules.name(part))
    }

    fn display(&self, position: &Position) -> Option<String> {
        let is_labelled = self.each(position).any(|(rules, part)| rules.display(&part).is_some());
        is_labelled
            .then(|| self.written(position, |rules, part| rules.display(part).unwrap_or_else(|| rules.name(part))))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        let (mut sizes, mut may_split) = (Vec::new(), false);
        for (rules, part) in self.each(position) {
            let picture = rules.picture(&part)?;
            may_split |= matches!(picture, Picture::Heaps(_));
            let (Picture::Piles(own) | Picture::Heaps(own)) = picture else { return None };
            sizes.extend(own);
        }
        Some(if may_split { Picture::Heaps(sizes) } else { Picture::Piles(sizes) })
    }

    fn has_own_pictures(&self) -> bool {
        self.0.iter().any(|part| part.rules.has_own_pictures())
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let phrase = self.moved(from, to).map(|(index, from, to)| {
            let action = self.0[index].rules.describe_move(&from, &to).1.filter(|action| !action.is("move-labelled"));
            let action = action.unwrap_or_else(|| Phrase::new("move-any"));
            Phrase::new("move-in-part").with("action", action).with("part", index + 1)
        });
        (None, phrase)
    }

    fn side_by_side(&self, position: &Position) -> Vec<Side<'_>> {
        let mut sides = Vec::new();
        for (part, position) in self.0.iter().zip(split(position)) {
            let inner = part.rules.side_by_side(&position);
            if inner.is_empty() {
                sides.push(Side { title: &part.title, rules: part.rules.as_ref(), position });
            }
            sides.extend(inner);
        }
        sides
    }

    fn parts_in_words(&self) -> Vec<String> {
        self.0.iter().map(|part| format!("{}: {}", bidi::isolated(&part.title), bidi::isolated(&part.words))).collect()
    }

    fn place_of_move(&self, from: &Position, to: &Position) -> Option<Place> {
        let (index, from, to) = self.moved(from, to)?;
        self.0[index].rules.place_of_move(&from, &to)
    }
}
