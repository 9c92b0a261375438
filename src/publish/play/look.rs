//! How a page pictures positions: as piles, as boards, or part by part.

use indexmap::IndexSet;
use serde::Serialize;

use crate::graph::{Picture, Piece, Position};
use crate::rules::{Rules, Side};
use crate::text::wrap;

/// Nobody can tell a row of more counters apart.
const MOST_COUNTERS: u64 = 400;

/// The picture of each position.
#[derive(Serialize)]
pub struct Look {
    kind: &'static str,
    columns: usize,
    /// Sizes between commas, or a letter for each cell. `None` where the names are just that.
    pictures: Option<Vec<String>>,
}

/// One of the games of a sum, with its own positions.
#[derive(Serialize)]
pub struct Part {
    title: String,
    names: Vec<String>,
    look: Option<Look>,
    /// For each position of the sum, that of this part.
    at: Vec<usize>,
}

impl Look {
    /// `None` unless every position has a picture.
    pub fn of(rules: &dyn Rules, names: &[String], pictures: impl Iterator<Item = Option<Picture>>) -> Option<Self> {
        let pictures: Vec<Picture> = pictures.collect::<Option<_>>()?;
        let is_too_long = |picture: &Picture| match picture {
            Picture::Piles(sizes) | Picture::Heaps(sizes) => sizes.iter().any(|&size| size > MOST_COUNTERS),
            Picture::Board { .. } => false,
        };
        if pictures.iter().any(is_too_long) {
            return None;
        }
        let is_own = rules.has_own_pictures();
        let kind = match pictures.first()? {
            Picture::Piles(_) | Picture::Heaps(_) if is_own => "own-piles",
            Picture::Board { .. } if is_own => "own-board",
            Picture::Piles(_) => "piles",
            Picture::Heaps(_) => "heaps",
            Picture::Board { .. } => "board",
        };
        let written: Vec<String> = pictures.iter().map(|picture| written(picture, is_own)).collect();
        Some(Self { kind, columns: pictures[0].size().0, pictures: (written != names).then_some(written) })
    }

    /// Whether it is of boards, whose names are long.
    pub fn is_board(&self) -> bool {
        self.kind.ends_with("board")
    }
}

impl Part {
    /// None unless the game is a sum.
    pub fn all(rules: &dyn Rules, positions: &[&Position]) -> Vec<Self> {
        let split: Vec<_> = positions.iter().map(|position| rules.side_by_side(position)).collect();
        let part = |(index, first): (usize, &Side)| {
            let mut own = IndexSet::new();
            let at = split.iter().map(|sides| own.insert_full(&sides[index].position).0).collect();
            let name = |&position| first.rules.display(position).unwrap_or_else(|| first.rules.name(position));
            let names: Vec<String> = own.iter().map(|position| wrap::one_line(&name(position))).collect();
            let look = Look::of(first.rules, &names, own.iter().map(|position| first.rules.picture(position)));
            Self { title: first.title.to_owned(), names, look, at }
        };
        split.first().into_iter().flatten().enumerate().map(part).collect()
    }
}

fn written(picture: &Picture, is_own: bool) -> String {
    match picture {
        Picture::Piles(sizes) | Picture::Heaps(sizes) => sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
        Picture::Board { columns, cells } => {
            let rows =
                cells.chunks(*columns).map(|row| String::from_iter(row.iter().map(|cell| cell.map_or('.', letter))));
            Vec::from_iter(rows).join(if is_own { "\n" } else { "" })
        }
    }
}

fn letter(piece: Piece) -> char {
    match piece {
        Piece::Cross => 'X',
        Piece::Nought => 'O',
        Piece::WhitePawn => 'W',
        Piece::BlackPawn => 'B',
        Piece::Chocolate | Piece::Block => '#',
        Piece::Sign(sign) => sign,
        Piece::Poison => '!',
    }
}
