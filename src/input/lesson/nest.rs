//! HTML's tables, lists, quotations and headings, put together from the blocks between their tags.

use super::containers::{self, Container};
use super::html::{Element, Role, Structure};
use super::{Align, Block, BlockKind, Cell, Inline, Picture, Reading, Span, Style, Table};
use crate::error::Place;

/// Deeper elements only part their paragraphs.
const DEEPEST: usize = 24;
/// The most rows or columns that a cell may span.
const WIDEST_SPAN: usize = 50;
/// The heights of a picture among words, in pixels: in a cell, unless its size is given, and in a heading.
pub const CELL_PICTURE: f64 = 240.0;
pub const LINE_PICTURE: f64 = 34.0;

/// A block, or a tag among blocks.
pub enum BlockOrTag {
    Block(Block),
    /// With the alignment that holds inside it.
    Open(Element, Align, Place),
    Close(Role),
    /// The two ends of a `:::` fence.
    Begin(Container, Place),
    End,
}

/// An element that is open, with what it holds so far.
struct Frame {
    structure: Structure,
    element: Element,
    align: Align,
    place: Place,
    blocks: Vec<Block>,
    /// Its rows, cells or items.
    children: Vec<Frame>,
}

struct Nest<'a> {
    reading: &'a Reading<'a>,
    open: Vec<Frame>,
    blocks: Vec<Block>,
}

/// Tags may be left open, as HTML allows, and those that close nothing are passed over.
pub(super) fn blocks(reading: &Reading, parts: Vec<BlockOrTag>) -> Vec<Block> {
    let mut nest = Nest { reading, open: Vec::new(), blocks: Vec::new() };
    for part in containers::gather(reading, parts) {
        match part {
            BlockOrTag::Block(block) => nest.add(vec![block]),
            BlockOrTag::Open(element, align, place) => nest.open(element, align, place),
            BlockOrTag::Close(Role::Structure(structure)) => {
                if let Some(depth) = nest.depth_of(structure) {
                    nest.close_to(depth);
                }
            }
            BlockOrTag::Close(_) | BlockOrTag::Begin(..) | BlockOrTag::End => {}
        }
    }
    nest.close_to(0);
    nest.blocks
}

impl Nest<'_> {
    fn add(&mut self, blocks: Vec<Block>) {
        self.open.last_mut().map_or(&mut self.blocks, |frame| &mut frame.blocks).extend(blocks);
    }

    /// The innermost of its kind, within the innermost table.
    fn depth_of(&self, structure: Structure) -> Option<usize> {
        let depth = self.open.iter().rposition(|frame| [structure, Structure::Table].contains(&frame.structure))?;
        (self.open[depth].structure == structure).then_some(depth)
    }

    fn open(&mut self, element: Element, align: Align, place: Place) {
        let Role::Structure(structure) = element.role else { return };
        let frame = |structure, element| {
            let place = place.clone();
            Frame { structure, element, align, place, blocks: Vec::new(), children: Vec::new() }
        };
        if structure == Structure::Cell && self.open.last().is_some_and(|last| last.structure == Structure::Table) {
            self.open.push(frame(Structure::Row, Element::of_classes("tr", &[""])));
        }
        let parent = match structure {
            Structure::Row => self.depth_of(Structure::Table),
            Structure::Cell => self.depth_of(Structure::Row),
            Structure::Item => self.depth_of(Structure::List),
            _ if self.open.len() < DEEPEST => return self.open.push(frame(structure, element)),
            _ => None,
        };
        if let Some(depth) = parent {
            self.close_to(depth + 1);
            self.open.push(frame(structure, element));
        }
    }

    fn close_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(frame) = self.open.pop()
        {
            match (frame.structure, self.open.last_mut()) {
                (Structure::Row | Structure::Cell | Structure::Item, Some(parent)) => parent.children.push(frame),
                // A list right inside another belongs to the item above it.
                (Structure::List, Some(Frame { structure: Structure::List, children, .. })) if !children.is_empty() => {
                    let last = children.len() - 1;
                    children[last].blocks.extend(frame.finish(self.reading));
                }
                _ => self.add(frame.finish(self.reading)),
            }
        }
    }
}

impl Frame {
    fn holds(&self, is_sought: &dyn Fn(&BlockKind) -> bool) -> bool {
        self.blocks.iter().any(|block| is_sought(&block.kind))
            || self.children.iter().any(|child| child.holds(is_sought))
    }

    fn unwrapped(self) -> Vec<Block> {
        self.blocks.into_iter().chain(self.children.into_iter().flat_map(Self::unwrapped)).collect()
    }

    fn finish(mut self, reading: &Reading) -> Vec<Block> {
        let is_large =
            |kind: &BlockKind| matches!(kind, BlockKind::Code(_) | BlockKind::Table(_) | BlockKind::Quote(_));
        if self.holds(&|kind| matches!(kind, BlockKind::Figure(_) | BlockKind::Diagram(_)))
            || ([Structure::Table, Structure::Heading].contains(&self.structure) && self.holds(&is_large))
        {
            let name = &self.element.name;
            reading
                .warn(&self.place, &format!("this `<{name}>` holds more than words, so its parts are set one by one"));
            return self.unwrapped();
        }
        // What stands in a table or a list, but in no cell or item, goes above it, as a caption does.
        let mut blocks = Vec::new();
        let kind = match self.structure {
            Structure::Table => {
                blocks.append(&mut self.blocks);
                self.children.iter_mut().for_each(|row| blocks.append(&mut row.blocks));
                if self.children.iter().all(|row| row.children.is_empty()) {
                    return blocks;
                }
                BlockKind::Table(table(self.children))
            }
            Structure::List => {
                blocks.append(&mut self.blocks);
                let first = self.element.value("start").parse::<u32>().map_or(1, u64::from);
                let items = self.children.into_iter().map(|item| item.blocks).collect();
                BlockKind::List((self.element.name == "ol").then_some(first), items)
            }
            _ if self.blocks.is_empty() => return blocks,
            Structure::Heading => {
                BlockKind::Heading(self.element.name[1..].parse().unwrap_or(1), words(self.blocks, LINE_PICTURE))
            }
            _ => BlockKind::Quote(self.blocks),
        };
        blocks.push(Block { align: self.align, ..Block::new(kind, &self.place) });
        blocks
    }
}

/// Gives each cell the first column that no cell above reaches down into.
fn table(rows: Vec<Frame>) -> Table {
    let (count, mut made) = (rows.len(), Vec::new());
    let mut free_from: Vec<usize> = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let (mut cells, mut column) = (Vec::new(), 0);
        for Frame { element, align, blocks, .. } in row.children {
            let span = |key| element.value(key).parse().unwrap_or(1).clamp(1, WIDEST_SPAN);
            let (columns, rows) = (span("colspan"), span("rowspan").min(count - index));
            while free_from.get(column).is_some_and(|&row| row > index) {
                column += 1;
            }
            free_from.resize(free_from.len().max(column + columns), 0);
            free_from[column..column + columns].fill(index + rows);
            let align = match blocks.first().map_or(align, |block| block.align) {
                Align::Left if columns > 1 && element.align().is_none() => Align::Centre,
                align => align,
            };
            let words = words(blocks, CELL_PICTURE);
            cells.push(Cell { words, column, columns, rows, is_head: element.name == "th", align });
            column += columns;
        }
        made.push(cells);
    }
    Table { rows: made }
}

/// Blocks as the words of a heading, a cell or a caption. `tallest` is one of the heights of a picture above.
pub fn words(blocks: Vec<Block>, tallest: f64) -> Vec<Inline> {
    let unstyled = |span| Inline { span, style: Style::default() };
    let (mut all, mut follows_text) = (Vec::new(), false);
    for block in blocks.into_iter().filter(|block| !matches!(block.kind, BlockKind::Pause(_))) {
        let is_text = !matches!(block.kind, BlockKind::Maths(_) | BlockKind::Image(_));
        if is_text && follows_text {
            all.push(unstyled(Span::Break));
        }
        follows_text = is_text;
        match block.kind {
            BlockKind::Paragraph(words) => all.extend(words),
            BlockKind::Heading(_, words) => {
                all.extend(
                    words.into_iter().map(|word| Inline { style: Style { is_bold: true, ..word.style }, ..word }),
                );
            }
            BlockKind::Maths(maths) => all.extend(maths.into_spans().into_iter().map(unstyled)),
            BlockKind::Image(picture) => {
                let widest = tallest * picture.image.width / picture.image.height;
                let width = match picture.width {
                    Some(asked) if tallest == CELL_PICTURE => asked.min(2.0 * widest),
                    asked => asked.unwrap_or(picture.image.width).min(widest).min(2.0 * CELL_PICTURE),
                };
                all.extend([unstyled(Span::Picture(Picture { width: Some(width), ..picture })), Inline::text(" ")]);
            }
            BlockKind::List(first, items) => {
                for (index, item) in (0..).zip(items) {
                    all.extend((index > 0).then(|| unstyled(Span::Break)));
                    all.push(Inline::text(first.map_or("• ".into(), |first| format!("{}. ", first + index))));
                    all.extend(words(item, tallest));
                }
            }
            _ => all.push(Inline::text(block.spoken())),
        }
    }
    all
}
