//! The words that stand for a figure, for a reader who cannot see it.

use super::outline::Outline;
use crate::graph::{Picture, Piece};
use crate::scene::{Annotation, Canvas, Key, Operation};
use crate::text::{Lang, Phrase, bidi};

/// Nobody would listen to more values, piles or cells.
const MOST_ITEMS: usize = 100;

/// A figure in sentences: what it is `about`, its structure, and the values that `figure` shows.
pub fn of_figure(about: &str, outline: Option<&Outline>, figure: Option<&Canvas>, lang: Lang) -> String {
    let values = figure.and_then(|figure| values(figure, lang));
    let sentences = [about.to_owned()].into_iter().chain(outline.map(Outline::in_a_line)).chain(values);
    sentences.collect::<Vec<_>>().join(" ").trim().to_owned()
}

fn values(figure: &Canvas, lang: Lang) -> Option<String> {
    let (mut shown, mut owner) = (Vec::new(), None);
    for operation in figure.operations() {
        match (operation, owner) {
            (Operation::Begin { key: Some(Key::Annotation(Annotation::Value, name)), .. }, _) => owner = Some(name),
            (Operation::End, _) => owner = None,
            (Operation::Text(value), Some(name)) => shown.push((name, &value.text)),
            _ => {}
        }
    }
    if shown.is_empty() || shown.len() > MOST_ITEMS {
        return None;
    }
    let pairs: Vec<String> = shown.iter().map(|(name, value)| format!("{}: {value}", bidi::isolated(name))).collect();
    Some(lang.say(&Phrase::new("outline-values").with("values", pairs.join("; "))))
}

/// The sizes of the piles, or the board row by row.
pub fn of_position(picture: &Picture, lang: Lang) -> String {
    let phrase = match picture {
        Picture::Piles(sizes) | Picture::Heaps(sizes) => {
            Phrase::new("outline-piles").with_all("sizes", sizes.iter().map(u64::to_string).collect())
        }
        Picture::Board { columns, cells } => {
            let row = |cells: &[Option<Piece>]| {
                Vec::from_iter(cells.iter().map(|&cell| cell_in_words(cell, lang))).join(", ")
            };
            let rows = cells.chunks(*columns).take(MOST_ITEMS.div_ceil(*columns)).map(row);
            Phrase::new("outline-board").with("rows", Vec::from_iter(rows).join("; "))
        }
    };
    lang.say_briefly(&phrase, MOST_ITEMS)
}

fn cell_in_words(cell: Option<Piece>, lang: Lang) -> String {
    lang.word(match cell {
        Some(Piece::Sign(sign)) => return sign.into(),
        Some(Piece::Block) => "outline-block",
        None => "outline-empty",
        Some(Piece::Cross) => "outline-cross",
        Some(Piece::Nought) => "outline-nought",
        Some(Piece::WhitePawn) => "outline-white-pawn",
        Some(Piece::BlackPawn) => "outline-black-pawn",
        Some(Piece::Chocolate) => "outline-chocolate",
        Some(Piece::Poison) => "outline-poison",
    })
}
