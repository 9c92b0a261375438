//! A sum of games: a move is a move in any one part.

use super::{Moves, Rules, Summand, SummandKind};
use crate::error::{Place, Result};
use crate::graph::{Picture, Position};
use crate::text::{Phrase, bidi, notation};

pub struct Part {
    pub title: String,
    /// Its rules, in a paragraph.
    pub words: String,
    pub rules: Box<dyn Rules>,
    pub start: Position,
}

/// A position is those of the parts, each after its length.
pub struct Sum(pub Vec<Part>);

fn join<'a>(parts: impl IntoIterator<Item = &'a [u64]>) -> Position {
    parts.into_iter().flat_map(|part| [part.len() as u64].into_iter().chain(part.iter().copied())).collect()
}

fn split(mut position: &[u64]) -> Vec<Position> {
    let mut parts = Vec::new();
    while let Some((&length, rest)) = position.split_first() {
        parts.push(Position::from_slice(&rest[..length as usize]));
        position = &rest[length as usize..];
    }
    parts
}

fn replaced(parts: &[Position], index: usize, new: &Position) -> Position {
    join(parts.iter().enumerate().map(|(at, part)| if at == index { &new[..] } else { &part[..] }))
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
    fn summary(&self) -> Phrase {
        let parts = self.0.iter().map(|part| {
            format!("{} {}", bidi::isolated(&part.title), notation::bracketed(&part.rules.name(&part.start)))
        });
        Phrase::new("summary-sum").with("parts", parts.collect::<Vec<_>>().join(" + "))
    }

    fn start(&self) -> Option<Position> {
        Some(join(self.0.iter().map(|part| &part.start[..])))
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let parts = split(from);
        Box::new(self.0.iter().enumerate().flat_map(move |(index, part)| {
            // One move past the limit is enough for the caller to refuse.
            let moves = part.rules.moves(&parts[index]).take(crate::limits::POSITIONS.most() + 1);
            moves.map(|new| replaced(&parts, index, &new)).collect::<Vec<_>>()
        }))
    }

    fn name(&self, position: &Position) -> String {
        self.written(position, |rules, part| rules.name(part))
    }

    fn display(&self, position: &Position) -> Option<String> {
        let is_labelled = self.each(position).any(|(rules, part)| rules.display(&part).is_some());
        is_labelled
            .then(|| self.written(position, |rules, part| rules.display(part).unwrap_or_else(|| rules.name(part))))
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        let mut all = Vec::new();
        for (index, part) in self.0.iter().enumerate() {
            let mut own = part.rules.summands();
            if own.is_empty() {
                let rules = part.rules.as_ref();
                own.push(Summand { rules, title: None, kind: SummandKind::Whole, embed: Box::new(Position::clone) });
            }
            all.extend(own.into_iter().map(|Summand { rules, title, kind, embed }| {
                let starts: Vec<Position> = self.0.iter().map(|part| part.start.clone()).collect();
                let embed = Box::new(move |new: &Position| replaced(&starts, index, &embed(new)));
                Summand { rules, title: title.or(Some(&part.title)), kind, embed }
            }));
        }
        all
    }

    fn canonical(&self, position: Position) -> Position {
        let parts: Vec<Position> = self.each(&position).map(|(rules, part)| rules.canonical(part)).collect();
        join(parts.iter().map(|part| &part[..]))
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

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let phrase = self.moved(from, to).map(|(index, from, to)| {
            let action = self.0[index].rules.describe_move(&from, &to).1.unwrap_or_else(|| Phrase::new("move-any"));
            Phrase::new("move-in-part").with("action", action).with("part", index + 1)
        });
        (None, phrase)
    }

    fn parts_in_words(&self) -> Vec<String> {
        self.0.iter().map(|part| format!("{}: {}", bidi::isolated(&part.title), bidi::isolated(&part.words))).collect()
    }

    fn may_loop(&self) -> bool {
        self.0.iter().any(|part| part.rules.may_loop())
    }

    fn place_of_move(&self, from: &Position, to: &Position) -> Option<Place> {
        let (index, from, to) = self.moved(from, to)?;
        self.0[index].rules.place_of_move(&from, &to)
    }

    fn fault(&self) -> Result<()> {
        self.0.iter().try_for_each(|part| part.rules.fault())
    }
}
