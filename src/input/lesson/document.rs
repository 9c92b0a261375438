//! What a lesson is made of.

use std::sync::Arc;

use super::{Address, Figure, Maths};
use crate::error::Place;
use crate::scene::Image;

/// What stands between two `---`.
#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// For the speaker.
    pub notes: Vec<String>,
}

pub struct Block {
    pub kind: Kind,
    pub place: Place,
}

pub enum Kind {
    /// With its level, from 1.
    Heading(usize, Vec<Inline>),
    Paragraph(Vec<Inline>),
    /// With its first number, if it has numbers.
    List(Option<u64>, Vec<Vec<Block>>),
    Quote(Vec<Block>),
    Code(String),
    /// The first row is the head.
    Table(Vec<Align>, Vec<Vec<Vec<Inline>>>),
    Maths(Maths),
    /// With the words that stand for it, and the width that was asked for.
    Image(Arc<Image>, String, Option<f64>),
    Figure(Box<Figure>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone)]
pub struct Inline {
    pub span: Span,
    pub style: Style,
}

#[derive(Clone)]
pub enum Span {
    Text(String),
    Maths(Maths),
    Break,
}

#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
    pub is_struck: bool,
    pub link: Option<Address>,
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self { span: Span::Text(text.into()), style: Style::default() }
    }
}

/// The words alone, with formulas as they were typed.
pub fn plain(inlines: &[Inline]) -> String {
    let words = inlines.iter().map(|inline| match &inline.span {
        Span::Text(text) => text.as_str(),
        Span::Maths(maths) => maths.tex.as_str(),
        Span::Break => " ",
    });
    words.collect::<String>().trim().to_owned()
}

impl Page {
    /// The heading that it begins with.
    pub fn heading(&self) -> Option<&[Inline]> {
        if let Kind::Heading(_, words) = &self.blocks.first()?.kind { Some(words) } else { None }
    }
}

impl Block {
    /// As a screen reader would say it.
    pub fn spoken(&self) -> String {
        let all = |blocks: &[Self]| blocks.iter().map(Self::spoken).collect::<Vec<_>>().join(" ");
        match &self.kind {
            Kind::Heading(_, words) | Kind::Paragraph(words) => plain(words),
            Kind::List(_, items) => items.iter().map(|item| all(item)).collect::<Vec<_>>().join(" "),
            Kind::Quote(blocks) => all(blocks),
            Kind::Code(text) | Kind::Image(_, text, _) => text.clone(),
            Kind::Table(_, rows) => {
                let row =
                    |cells: &Vec<Vec<Inline>>| cells.iter().map(|cell| plain(cell)).collect::<Vec<_>>().join(", ");
                rows.iter().map(row).collect::<Vec<_>>().join("; ")
            }
            Kind::Maths(maths) => maths.tex.clone(),
            Kind::Figure(_) => String::new(),
        }
    }
}
