//! Markdown to pages of blocks.

use std::iter::Peekable;
use std::ops::Range;

use indexmap::IndexSet;
use pulldown_cmark::{Alignment, Event, OffsetIter, Options, Parser, Tag};

use super::inline::Opened;
use super::nest::{self, BlockOrTag, CELL_PICTURE, LINE_PICTURE};
use super::scan::{self, Origin, Rewritten};
use super::{Align, Block, BlockKind, Cell, Inline, Page, Reading, Span, Table, pauses, shield};
use crate::error::{Error, Place};
use crate::text::{notation, wrap};

pub(super) struct Reader<'a> {
    pub reading: &'a Reading<'a>,
    pub events: Peekable<OffsetIter<'a>>,
    pub rewritten: &'a Rewritten,
    /// The elements of HTML that are open, which need not nest with Markdown's.
    pub open: Vec<Opened>,
    origin: &'a Origin,
    /// Where the headings are that stand inside a fence.
    inner_headings: Vec<usize>,
    /// Each with where it ends in the lesson.
    pages: Vec<(Page, usize)>,
    footnotes: IndexSet<String>,
}

/// The pages from the byte `start` on. Those with nothing on them are dropped, and their notes pass to the next
/// page, or to the last.
pub(super) fn pages(reading: &Reading, start: usize) -> Vec<Page> {
    let within = Place::new(reading.source, start..reading.source.text.len());
    let mut pages = read(reading, within.text(), &Origin { within: within.clone(), is_verbatim: true }, |reader| {
        let mut parts = reader.parts(0);
        reader.end_page(&mut parts, within.range.end);
        std::mem::take(&mut reader.pages)
    });
    if let Some(last) = pages.len().checked_sub(1) {
        let mut notes = reading.notes.take();
        notes.sort_by_key(|&(at, _)| at);
        for (at, note) in notes {
            let index = pages.partition_point(|&(_, end)| end <= at).min(last);
            pages[index].0.notes.push(note);
        }
    }
    pages.into_iter().map(|(page, _)| page).collect()
}

/// The blocks of `text`, the value that is written at `place`.
pub(super) fn passage(reading: &Reading, text: &str, place: &Place) -> Vec<Block> {
    read(reading, text, &Origin { within: place.clone(), is_verbatim: false }, |reader| reader.blocks(1))
}

/// A caption, written at `place`.
pub(super) fn phrase(reading: &Reading, text: &str, place: &Place) -> Vec<Inline> {
    // After a word, nothing in it can begin a list or a heading.
    let text = format!("x {}", wrap::one_line(text));
    let mut words = nest::words(passage(reading, &text, place), LINE_PICTURE);
    if let Some(Inline { span: Span::Text(first), .. }) = words.first_mut() {
        *first = first.strip_prefix('x').unwrap_or(first).trim_start().to_owned();
    }
    words
}

fn read<T>(reading: &Reading, text: &str, origin: &Origin, work: impl FnOnce(&mut Reader) -> T) -> T {
    let (rewritten, inner_headings) = scan::rewritten(reading, text, origin);
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_TASKLISTS;
    let masked = shield::masked(&rewritten.text);
    work(&mut Reader {
        reading,
        events: Parser::new_ext(&masked, options).into_offset_iter().peekable(),
        rewritten: &rewritten,
        open: Vec::new(),
        origin,
        inner_headings,
        pages: Vec::new(),
        footnotes: IndexSet::new(),
    })
}

impl Reader<'_> {
    pub fn place(&self, range: Range<usize>) -> Place {
        self.origin.place(self.rewritten.origin(range))
    }

    pub fn footnote_mark(&mut self, label: &str) -> String {
        notation::superscript(self.footnotes.insert_full(label.to_lowercase()).0 + 1)
    }

    fn end_page(&mut self, parts: &mut Vec<BlockOrTag>, end: usize) {
        let mut blocks = nest::blocks(self.reading, std::mem::take(parts));
        self.open.clear();
        pauses::count_beats(&mut blocks);
        // A heading under a logo or a background is still the title.
        let pictures = blocks.iter().take_while(|block| matches!(block.kind, BlockKind::Image(..))).count();
        if blocks.get(pictures).is_some_and(|block| matches!(block.kind, BlockKind::Heading(..))) {
            blocks[..=pictures].rotate_right(1);
        }
        if !blocks.is_empty() {
            self.pages.push((Page { blocks, notes: Vec::new() }, end));
        }
    }

    /// Whether a heading of `level` at `place` ends the page that has `parts`, as it does in Quarto.
    fn begins_page(&self, level: usize, place: &Place, parts: &[BlockOrTag]) -> bool {
        let is_text =
            |part: &BlockOrTag| matches!(part, BlockOrTag::Block(block) if !matches!(block.kind, BlockKind::Image(_)));
        level <= self.reading.slide_level.get()
            && self.inner_headings.binary_search(&place.range.start).is_err()
            && parts.iter().any(is_text)
    }

    /// Reads up to and past the end of what it is inside of.
    fn blocks(&mut self, depth: usize) -> Vec<Block> {
        nest::blocks(self.reading, self.parts(depth))
    }

    /// As [`Self::blocks`], with the tags of HTML still among them.
    fn parts(&mut self, depth: usize) -> Vec<BlockOrTag> {
        let mut parts = Vec::new();
        loop {
            if self.is_at_words() {
                parts.extend(self.paragraph());
            }
            let Some((event, range)) = self.events.next() else { return parts };
            let place = self.place(range);
            match event {
                Event::Start(_) if depth > self.reading.overrides.limits.nesting.most() => {
                    self.reading.keep::<()>(Err(self.reading.overrides.limits.nesting.exceeded()), &place);
                    self.events.by_ref().for_each(drop);
                }
                Event::Start(Tag::Paragraph) => parts.extend(self.parts(depth + 1)),
                Event::Start(Tag::FootnoteDefinition(label)) => {
                    let (mark, mut note) = (self.footnote_mark(&label), self.blocks(depth + 1));
                    if let Some(Block { kind: BlockKind::Paragraph(words), .. }) = note.first_mut() {
                        words.insert(0, Inline::text(format!("{mark} ")));
                    }
                    parts.extend(note.into_iter().map(BlockOrTag::Block));
                }
                // Markdown takes `---` under a line for an underline, but in slides it was meant to end one.
                Event::Start(Tag::Heading { .. }) if depth == 0 && is_above_separator(place.text()) => {
                    parts.extend(self.parts(depth + 1));
                    self.end_page(&mut parts, place.range.end);
                }
                Event::Start(tag) => {
                    if let (Tag::Heading { level, .. }, 0) = (&tag, depth)
                        && self.begins_page(*level as usize, &place, &parts)
                    {
                        self.end_page(&mut parts, place.range.start);
                    }
                    parts.extend(self.block(tag, &place, depth).map(|kind| self.part(kind, &place)));
                }
                Event::Rule if depth == 0 => self.end_page(&mut parts, place.range.start),
                Event::End(_) => return parts,
                _ => {}
            }
        }
    }

    fn block(&mut self, tag: Tag, place: &Place, depth: usize) -> Option<BlockKind> {
        Some(match tag {
            Tag::Heading { level, .. } => {
                let words = self.line(LINE_PICTURE);
                self.events.next();
                BlockKind::Heading(level as usize, Some(words).filter(|words| !words.is_empty())?)
            }
            Tag::BlockQuote(_) => BlockKind::Quote(self.blocks(depth + 1)),
            Tag::List(first) => {
                let mut list =
                    Block::new(BlockKind::List(first, self.children(|reader| reader.blocks(depth + 1))), place);
                let sign = place.text().trim_start_matches(|sign: char| sign.is_whitespace() || sign.is_ascii_digit());
                if self.reading.is_marp && sign.starts_with(['*', ')']) {
                    pauses::before_each_item(&mut list);
                }
                list.kind
            }
            Tag::Table(columns) => {
                let mut rows = self.children(|reader| reader.row(&columns));
                rows.iter_mut().take(1).flatten().for_each(|cell| cell.is_head = true);
                BlockKind::Table(Table { rows })
            }
            Tag::CodeBlock(kind) => self.code(&kind, place, depth)?,
            _ => {
                self.reading.warn(place, "this HTML is shown as text");
                BlockKind::Paragraph(vec![Inline::text(wrap::one_line(&self.raw_text(place).0))])
            }
        })
    }

    /// Markdown would drop the cells that the head has no column for.
    fn row(&mut self, columns: &[Alignment]) -> Vec<Cell> {
        let (mut cells, mut end) = (Vec::new(), 0);
        loop {
            match self.events.next() {
                Some((Event::Start(_), cell)) => {
                    let align = match columns.get(cells.len()) {
                        Some(Alignment::Center) => Align::Centre,
                        Some(Alignment::Right) => Align::Right,
                        _ => Align::Left,
                    };
                    let words = self.line(CELL_PICTURE);
                    cells.push(Cell { words, column: cells.len(), columns: 1, rows: 1, is_head: false, align });
                    self.events.next();
                    end = cell.end;
                }
                Some((_, row)) => {
                    let rest = end.min(row.end)..row.end;
                    let text = self.rewritten.text.get(rest.clone()).unwrap_or_default();
                    if text.contains(|letter: char| letter != '|' && !letter.is_whitespace()) {
                        let fault = Error::new("this row has more cells than the head of its table")
                            .hint(r"add a column, or write a bar in a cell as `\|`");
                        self.reading.keep::<()>(Err(fault), &self.place(rest));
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
    pub fn raw_text(&mut self, whole: &Place) -> (String, Place) {
        let (mut text, mut span) = (String::new(), None::<Range<usize>>);
        while let Some((Event::Text(line) | Event::Html(line), range)) = self.events.next() {
            text.push_str(&line);
            span = Some(span.map_or(range.start, |span| span.start)..range.end);
        }
        (
            text.replace(scan::PLACEHOLDER, ""),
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
