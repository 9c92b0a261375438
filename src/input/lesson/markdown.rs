//! Markdown to pages of blocks.

use std::iter::Peekable;
use std::ops::Range;

use indexmap::IndexSet;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, OffsetIter, Options, Parser, Tag};

use super::{Align, Block, Figure, Inline, Kind, Page, Reading, Span, shield};
use crate::error::{Error, Place};
use crate::limits;
use crate::text::{notation, wrap};

pub(super) struct Reader<'a> {
    pub reading: &'a Reading<'a>,
    pub events: Peekable<OffsetIter<'a>>,
    /// Where the text lies in the lesson, and whether it is written there letter for letter.
    within: Place,
    is_verbatim: bool,
    pages: Vec<Page>,
    pub notes: Vec<String>,
    footnotes: IndexSet<String>,
}

/// The pages from the byte `start` on. Those with nothing on them are dropped.
pub(super) fn pages(reading: &Reading, start: usize) -> Vec<Page> {
    let text = shield::masked(&reading.source.text[start..]);
    let mut reader = Reader::new(reading, &text, Place::new(reading.source, start..start + text.len()), true);
    let mut blocks = reader.blocks(0);
    reader.end_page(&mut blocks);
    reader.pages
}

/// A caption, written at `place`.
pub(super) fn phrase(reading: &Reading, text: &str, place: &Place) -> Vec<Inline> {
    // After a word, nothing in it can begin a list or a heading.
    let text = format!("x {}", wrap::one_line(text));
    let mut reader = Reader::new(reading, &text, place.clone(), false);
    reader.events.next();
    let mut words = reader.line();
    if let Some(Inline { span: Span::Text(first), .. }) = words.first_mut() {
        *first = first[1..].trim_start().to_owned();
    }
    words
}

impl<'a> Reader<'a> {
    fn new(reading: &'a Reading, text: &'a str, within: Place, is_verbatim: bool) -> Self {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_MATH
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_TASKLISTS;
        let events = Parser::new_ext(text, options).into_offset_iter().peekable();
        Self { reading, events, is_verbatim, within, pages: Vec::new(), notes: Vec::new(), footnotes: IndexSet::new() }
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let Place { source, range: Range { start, .. } } = &self.within;
        if self.is_verbatim { Place::new(source, start + range.start..start + range.end) } else { self.within.clone() }
    }

    pub fn footnote_mark(&mut self, label: &str) -> String {
        notation::superscript(self.footnotes.insert_full(label.to_lowercase()).0 + 1)
    }

    /// The notes of an empty page pass to the next one, or to the last.
    fn end_page(&mut self, blocks: &mut Vec<Block>) {
        // A heading under a logo or a background is still the title.
        let pictures = blocks.iter().take_while(|block| matches!(block.kind, Kind::Image(..))).count();
        if blocks.get(pictures).is_some_and(|block| matches!(block.kind, Kind::Heading(..))) {
            blocks[..=pictures].rotate_right(1);
        }
        if !blocks.is_empty() {
            self.pages.push(Page { blocks: std::mem::take(blocks), notes: std::mem::take(&mut self.notes) });
        } else if let (None, Some(last)) = (self.events.peek(), self.pages.last_mut()) {
            last.notes.append(&mut self.notes);
        }
    }

    /// Reads up to and past the end of what it is inside of.
    fn blocks(&mut self, depth: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        loop {
            if self.is_at_words() {
                blocks.extend(self.paragraph());
            }
            let Some((event, range)) = self.events.next() else { return blocks };
            let place = self.place(range);
            match event {
                Event::Start(_) if depth > limits::NESTING.most() => {
                    self.reading.keep::<()>(Err(limits::NESTING.exceeded()), &place);
                    self.events.by_ref().for_each(drop);
                }
                Event::Start(Tag::Paragraph) => blocks.extend(self.blocks(depth + 1)),
                Event::Start(Tag::FootnoteDefinition(label)) => {
                    let (mark, mut note) = (self.footnote_mark(&label), self.blocks(depth + 1));
                    if let Some(Block { kind: Kind::Paragraph(words), .. }) = note.first_mut() {
                        words.insert(0, Inline::text(format!("{mark} ")));
                    }
                    blocks.extend(note);
                }
                // Markdown takes `---` under a line for an underline, but in slides it was meant to end one.
                Event::Start(Tag::Heading { .. }) if depth == 0 && is_above_separator(place.text()) => {
                    blocks.extend(self.blocks(depth + 1));
                    self.end_page(&mut blocks);
                }
                Event::Start(tag) => blocks.extend(self.block(tag, &place, depth).map(|kind| Block { kind, place })),
                Event::Rule if depth == 0 => self.end_page(&mut blocks),
                Event::End(_) => return blocks,
                _ => {}
            }
        }
    }

    fn block(&mut self, tag: Tag, place: &Place, depth: usize) -> Option<Kind> {
        Some(match tag {
            Tag::Heading { level, .. } => {
                let words = self.line();
                self.events.next();
                Kind::Heading(level as usize, Some(words).filter(|words| !words.is_empty())?)
            }
            Tag::BlockQuote(_) => Kind::Quote(self.blocks(depth + 1)),
            Tag::List(first) => Kind::List(first, self.children(|reader| reader.blocks(depth + 1))),
            Tag::Table(columns) => {
                let align = columns.iter().map(|column| match column {
                    Alignment::Center => Align::Centre,
                    Alignment::Right => Align::Right,
                    _ => Align::Left,
                });
                Kind::Table(align.collect(), self.children(Self::row))
            }
            Tag::CodeBlock(kind) => {
                let (text, inside) = self.raw_text(place);
                if kind.is_fenced() && depth == 0 && !text.is_empty() && inside.range.end == place.range.end {
                    self.reading.warn(place, "this block is never closed, and takes in the rest of the lesson");
                }
                let label =
                    if let CodeBlockKind::Fenced(label) = &kind { label.split_whitespace().next() } else { None };
                match label.map(str::to_lowercase).as_deref() {
                    Some("gamedeck") if depth > 0 => {
                        let fault = Error::new("a `gamedeck` block cannot stand inside a list or a quotation");
                        self.reading.keep(Err(fault.hint("begin its fences at the margin")), place)?
                    }
                    Some("gamedeck") => {
                        Kind::Figure(Box::new(self.reading.keep(Figure::read(self.reading, &inside), place)?))
                    }
                    label => {
                        if label.is_some_and(|label| strsim::damerau_levenshtein(label, "gamedeck") <= 2) {
                            self.reading.warn(place, "this block is shown as code; did you mean `gamedeck`?");
                        }
                        Kind::Code(text.trim_end().replace('\t', "    "))
                    }
                }
            }
            _ => {
                let html = self.raw_text(place).0;
                Kind::Paragraph(vec![Inline {
                    span: self.html(&html, place).filter(|span| !matches!(span, Span::Break))?,
                    style: Default::default(),
                }])
            }
        })
    }

    /// Markdown would drop the cells that the head has no column for.
    fn row(&mut self) -> Vec<Vec<Inline>> {
        let (mut cells, mut end) = (Vec::new(), 0);
        loop {
            match self.events.next() {
                Some((Event::Start(_), cell)) => {
                    cells.push(self.line());
                    self.events.next();
                    end = cell.end;
                }
                Some((_, row)) => {
                    let rest = self.place(end.min(row.end)..row.end);
                    if rest.text().contains(|letter: char| letter != '|' && !letter.is_whitespace()) {
                        let fault = Error::new("this row has more cells than the head of its table");
                        self.reading
                            .keep::<()>(Err(fault.hint(r"add a column, or write a bar in a cell as `\|`")), &rest);
                    }
                    return cells;
                }
                None => return cells,
            }
        }
    }

    /// Calls `read` just inside each child, and passes the end of their parent.
    fn children<T>(&mut self, read: impl Fn(&mut Self) -> T) -> Vec<T> {
        let mut children = Vec::new();
        while let Some((Event::Start(_), _)) = self.events.next() {
            children.push(read(self));
        }
        children
    }

    /// The text of a block of code or HTML, and where it stands inside `whole`.
    fn raw_text(&mut self, whole: &Place) -> (String, Place) {
        let (mut text, mut span) = (String::new(), None::<Range<usize>>);
        while let Some((Event::Text(line) | Event::Html(line), range)) = self.events.next() {
            text.push_str(&line);
            span = Some(span.map_or(range.start, |span| span.start)..range.end);
        }
        (
            text,
            span.map_or_else(
                || Place::new(&whole.source, whole.range.start..whole.range.start),
                |span| self.place(span),
            ),
        )
    }
}

fn is_above_separator(heading: &str) -> bool {
    heading.trim_end().rsplit_once('\n').is_some_and(|(_, last)| last.trim().starts_with("---"))
}
