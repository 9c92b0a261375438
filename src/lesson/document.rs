//! What a lesson is made of.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Diagram, Figure, Maths};
use crate::error::Place;
use crate::scene::{Image, Script};

/// What stands between two `---`.
#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// For the speaker.
    pub notes: Vec<String>,
}

/// A paragraph, a list, a figure or the like, with where it is written.
#[derive(Clone)]
pub struct Block {
    pub kind: BlockKind,
    pub place: Place,
    pub align: Align,
    /// How many keys are pressed on its slide before it appears.
    pub beat: usize,
}

/// What a block holds.
#[derive(Clone)]
pub enum BlockKind {
    /// With its level, from 1.
    Heading(usize, Vec<Inline>),
    Paragraph(Vec<Inline>),
    /// With its first number, if it has numbers.
    List(Option<u64>, Vec<Vec<Block>>),
    Quote(Vec<Block>),
    Code(String),
    Table(Table),
    Maths(Maths),
    Image(Picture),
    Figure(Arc<Figure>),
    Diagram(Arc<Diagram>),
    Statement(Statement),
    Columns(Vec<Column>),
    /// Only while a page is being read. Then its blocks get their beats.
    Pause(Reach),
}

/// What waits for the key at a pause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    RestOfSlide,
    Item,
}

/// A theorem, a definition, a proof or the like.
#[derive(Clone)]
pub struct Statement {
    /// As a lesson names it: `theorem`.
    pub kind: &'static str,
    /// Its word in the lesson's language, and any title.
    pub label: Vec<Inline>,
    pub blocks: Vec<Block>,
}

/// Blocks that stand beside others.
#[derive(Clone)]
pub struct Column {
    /// Of the width. Those of a row add up to 1.
    pub share: f64,
    pub blocks: Vec<Block>,
}

/// Each row has the cells that begin in it.
#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
}

/// A cell of a table, which spans `columns` from `column` on, and `rows` from its own.
#[derive(Clone)]
pub struct Cell {
    pub words: Vec<Inline>,
    pub column: usize,
    pub columns: usize,
    pub rows: usize,
    pub is_head: bool,
    pub align: Align,
}

/// An image, as the lesson asks for it.
#[derive(Clone)]
pub struct Picture {
    pub image: Arc<Image>,
    /// The words that stand for it.
    pub words: String,
    /// In the pixels of a slide.
    pub width: Option<f64>,
    /// The side of the text that it must stand on.
    pub side: Option<Align>,
}

/// Where lines stand between the margins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A stretch of a line, in one style.
#[derive(Clone)]
pub struct Inline {
    pub span: Span,
    pub style: Style,
}

/// What a stretch of a line holds.
#[derive(Clone)]
pub enum Span {
    Text(String),
    Maths(Maths),
    Picture(Picture),
    Break,
}

/// How a stretch of a line is set.
#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
    pub is_struck: bool,
    pub is_underlined: bool,
    pub script: Option<Script>,
    pub link: Option<Address>,
}

/// Where a link leads.
#[derive(Debug, Clone, PartialEq)]
pub enum Address {
    /// On the web, or an email address.
    Outside(String),
    /// A place in the same page, with its `#`.
    Within(String),
    /// A file of the course, and any `#place` in it.
    File(PathBuf, String),
}

impl Inline {
    /// Words in the plain style.
    pub fn text(text: impl Into<String>) -> Self {
        Self { span: Span::Text(text.into()), style: Style::default() }
    }
}

/// The words alone, with formulas in signs. A raised 3 is `^3`, lest 2³ be read as 23.
pub fn plain(inlines: &[Inline]) -> String {
    in_a_line(inlines, |maths| &maths.words)
}

/// As [`plain`], with formulas as they were typed.
pub fn typed(inlines: &[Inline]) -> String {
    in_a_line(inlines, |maths| &maths.tex)
}

fn in_a_line(inlines: &[Inline], formula: fn(&Maths) -> &str) -> String {
    let stretch = |inlines: &[Inline]| {
        let words = inlines.iter().map(|inline| match &inline.span {
            Span::Text(text) => text.as_str(),
            Span::Maths(maths) => formula(maths),
            Span::Picture(picture) => picture.words.as_str(),
            Span::Break => " ",
        });
        let words: String = words.collect();
        let sign = match inlines[0].style.script {
            Some(Script::Sub) => '_',
            Some(Script::Super) => '^',
            None => return words,
        };
        if words.chars().all(char::is_alphanumeric) { format!("{sign}{words}") } else { format!("{sign}({words})") }
    };
    inlines.chunk_by(|a, b| a.style.script == b.style.script).map(stretch).collect::<String>().trim().to_owned()
}

impl Table {
    /// How many rows at its top are its head.
    pub fn head(&self) -> usize {
        let is_head = |row: &&Vec<Cell>| {
            row.iter().any(|cell| cell.is_head) && row.iter().all(|cell| cell.is_head || cell.words.is_empty())
        };
        self.rows.iter().take_while(is_head).count()
    }
}

impl Page {
    /// The heading that it begins with.
    pub fn heading(&self) -> Option<&[Inline]> {
        if let BlockKind::Heading(_, words) = &self.blocks.first()?.kind { Some(words) } else { None }
    }
}

impl Block {
    /// Aligned to the left.
    pub fn new(kind: BlockKind, place: &Place) -> Self {
        Self { kind, place: place.clone(), align: Align::Left, beat: 0 }
    }

    /// The blocks directly inside it.
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            BlockKind::List(_, items) => items.iter().flatten().collect(),
            BlockKind::Quote(blocks) | BlockKind::Statement(Statement { blocks, .. }) => blocks.iter().collect(),
            BlockKind::Columns(columns) => columns.iter().flat_map(|column| &column.blocks).collect(),
            _ => Vec::new(),
        }
    }

    /// It and all that it holds, in the order in which they are written.
    pub fn with_descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children().into_iter().flat_map(Self::with_descendants)).collect()
    }

    /// As a screen reader would say it.
    pub fn spoken(&self) -> String {
        self.spoken_at(usize::MAX)
    }

    /// As [`Self::spoken`], for what has appeared at `beat`.
    pub fn spoken_at(&self, beat: usize) -> String {
        let inside = || Vec::from_iter(self.children().into_iter().map(|block| block.spoken_at(beat))).join(" ");
        match &self.kind {
            _ if self.beat > beat => String::new(),
            BlockKind::Heading(_, words) | BlockKind::Paragraph(words) => plain(words),
            BlockKind::List(..) | BlockKind::Quote(_) | BlockKind::Columns(_) => inside(),
            BlockKind::Statement(statement) => format!("{}. {}", plain(&statement.label), inside()),
            BlockKind::Code(text) | BlockKind::Image(Picture { words: text, .. }) => text.clone(),
            BlockKind::Table(table) => {
                let row =
                    |cells: &Vec<Cell>| cells.iter().map(|cell| plain(&cell.words)).collect::<Vec<_>>().join(", ");
                table.rows.iter().map(row).collect::<Vec<_>>().join("; ")
            }
            BlockKind::Maths(Maths { words, numbers: Some(numbers), .. }) => format!("{words} {}", numbers.words),
            BlockKind::Maths(maths) => maths.words.clone(),
            BlockKind::Figure(_) | BlockKind::Diagram(_) | BlockKind::Pause(_) => String::new(),
        }
    }
}
