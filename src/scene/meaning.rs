//! What a group is to a reader, for the formats that have headings, lists and tables of their own.

use super::{Anchor, Point, Rect, TextStyle, Transform};

/// What a group is in a document. It changes nothing that is painted.
#[derive(Debug, Clone, PartialEq)]
pub enum Meaning {
    Passage(Passage),
    /// Of [`Self::ListItem`]s, with its first number if it has numbers.
    List(Option<u64>),
    ListItem,
    /// The bullet or the number of an item.
    Marker,
    /// Of [`Self::Row`]s.
    Table(Grid),
    /// Of the [`Self::Cell`]s that begin in it.
    Row,
    Cell(Cell),
    Quotation,
    /// With the words that stand for it.
    Figure(String),
    /// With its line of signs.
    Formula(String),
    /// Words, and the area that makes them a link.
    Link,
    /// A whole slide among others on a page.
    Slide,
    /// What every page repeats.
    Furniture,
}

/// Text that another program can break into lines anew.
#[derive(Debug, Clone, PartialEq)]
pub struct Passage {
    pub kind: PassageKind,
    /// As wide as its lines may be, and as high as they are.
    pub frame: Rect,
    /// The distance between lines, in ems.
    pub leading: f64,
    pub anchor: Anchor,
    /// In the order of reading. There are none if it holds what text cannot, such as a picture.
    pub runs: Vec<Run>,
}

/// What a passage is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PassageKind {
    Paragraph,
    /// With its level, from 1.
    Heading(u16),
    /// Its lines are never wrapped.
    Code,
}

/// A stretch of a passage in one style. A `\n` in it ends a line.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub text: String,
    /// Of the line, which a script is smaller than.
    pub style: TextStyle,
    pub script: Option<Script>,
    pub is_underlined: bool,
    pub is_struck: bool,
    pub link: Option<String>,
}

/// Small letters, below the line or above it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Sub,
    Super,
}

/// The columns and rows of a table.
#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    pub corner: Point,
    pub widths: Vec<f64>,
    pub heights: Vec<f64>,
}

/// A cell, which spans `columns` from `column` on, and `rows` from its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub column: usize,
    pub columns: usize,
    pub rows: usize,
    pub heads: Option<Heads>,
}

/// What a cell is the heading of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heads {
    Column,
    Row,
}

impl Meaning {
    /// Works `transform` into its places and sizes.
    pub(super) fn apply(&mut self, transform: Transform) {
        match self {
            Self::Passage(passage) => {
                passage.frame = transform.rect(passage.frame);
                passage.runs.iter_mut().for_each(|run| run.style.size *= transform.scale);
            }
            Self::Table(grid) => {
                grid.corner = transform.point(grid.corner);
                grid.widths.iter_mut().chain(&mut grid.heights).for_each(|length| *length *= transform.scale);
            }
            _ => {}
        }
    }
}

impl Passage {
    /// Words in one style.
    pub fn plain(kind: PassageKind, text: String, frame: Rect, leading: f64, style: TextStyle) -> Self {
        Self { kind, frame, leading, anchor: style.anchor, runs: vec![Run::plain(text, style)] }
    }

    /// Its words, without their styles.
    pub fn text(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }
}

impl From<Passage> for Meaning {
    fn from(passage: Passage) -> Self {
        Self::Passage(passage)
    }
}

impl Run {
    /// On the line, with no rule and no link.
    pub fn plain(text: String, style: TextStyle) -> Self {
        Self { text, style, script: None, is_underlined: false, is_struck: false, link: None }
    }
}

impl Cell {
    /// One that spans no others.
    pub fn single(column: usize, heads: Option<Heads>) -> Self {
        Self { column, columns: 1, rows: 1, heads }
    }
}
