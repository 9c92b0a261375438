//! Blocks set one under another in a column.

use std::sync::Arc;

use super::exhibit::{Exhibit, GAP};
use super::words::{self, Setting};
use super::{beats, listing, table};
use crate::compose::Theme;
use crate::error::Place;
use crate::lesson::{self, Align, Block, BlockKind, Maths, Picture, Statement};
use crate::scene::{
    Anchor, Canvas, Colour, Image, Item, Meaning, PassageKind, Point, Rect, Stroke, TextStyle, point, rect,
};
use crate::text::bidi;
use crate::text::font::Font;

/// The size of text that has room.
pub const LARGEST_TEXT: f64 = 30.0;
/// Under that of a slide or an exercise.
const INNER_HEADING: PassageKind = PassageKind::Heading(3);

/// Why blocks do not fit, and the first one that does not.
pub struct Overflow<'a> {
    pub place: &'a Place,
    pub is_too_wide: bool,
}

/// Blocks drawn from the origin down.
#[derive(Default)]
pub struct Column {
    pub canvas: Canvas,
    pub height: f64,
}

pub fn column<'a>(blocks: &[&'a Block], setting: Setting, room: Point) -> Result<Column, Overflow<'a>> {
    let mut flow = Flow { column: Column::default(), bottom: room.y, is_beside_others: false };
    flow.add_all(blocks.iter().copied(), setting, 0.0, room.x, 0.75)?;
    Ok(flow.column)
}

struct Flow {
    column: Column,
    bottom: f64,
    /// It is one of several columns, and a picture may fill it.
    is_beside_others: bool,
}

impl Flow {
    /// `gap` is in ems.
    fn add_all<'a>(
        &mut self,
        blocks: impl IntoIterator<Item = &'a Block>,
        setting: Setting,
        left: f64,
        width: f64,
        gap: f64,
    ) -> Result<(), Overflow<'a>> {
        let mut after = None;
        for block in blocks {
            self.column.height += after.unwrap_or(0.0) * setting.size;
            after = Some(if matches!(block.kind, BlockKind::Heading(..)) { 0.25 } else { gap });
            let earlier = std::mem::take(&mut self.column.canvas);
            let used = self.add(block, setting, point(left, self.column.height), width)?;
            let drawn = std::mem::replace(&mut self.column.canvas, earlier);
            beats::add(&mut self.column.canvas, block.beat, drawn);
            let is_too_wide = used > width + 0.5 || width < 3.0 * setting.size;
            if is_too_wide || self.column.height > self.bottom {
                return Err(Overflow { place: &block.place, is_too_wide });
            }
        }
        Ok(())
    }

    /// Returns the width that the block needs.
    fn add<'a>(&mut self, block: &'a Block, setting: Setting, corner: Point, width: f64) -> Result<f64, Overflow<'a>> {
        let room = rect(corner.x, corner.y, width, self.bottom - corner.y);
        let may_fill = self.is_beside_others || !matches!(block.kind, BlockKind::Image(_));
        if let Some(exhibit) = may_fill.then(|| Exhibit::of(block, setting)).flatten() {
            return self.exhibit(&exhibit, setting, room).ok_or(Overflow { place: &block.place, is_too_wide: false });
        }
        let (Setting { theme, size, .. }, canvas) = (setting, &mut self.column.canvas);
        let align = if setting.heeds_blocks { block.align } else { setting.align };
        let mut write = |words, kind, setting: Setting| {
            let lines = Setting { align, ..setting }.lines(words, width);
            // A paragraph may be far too long, and drawing its formulas is slow.
            if corner.y + lines.height() <= self.bottom {
                lines.draw_as(kind, canvas, corner);
            }
            point(lines.width(), lines.height())
        };
        let used = match &block.kind {
            BlockKind::Paragraph(words) => write(words, PassageKind::Paragraph, setting),
            BlockKind::Heading(_, words) => {
                write(words, INNER_HEADING, Setting { is_bold: true, colour: theme.result, ..setting })
            }
            BlockKind::List(first, items) => {
                let list = |flow: &mut Self| flow.list(*first, items, setting, corner.x, width);
                return self.within(Meaning::List(*first), list).map(|()| 0.0);
            }
            BlockKind::Quote(blocks) => {
                return self.within(Meaning::Quotation, |flow| flow.panel(None, blocks, setting, room)).map(|()| 0.0);
            }
            BlockKind::Statement(own) => return self.panel(Some(own), &own.blocks, setting, room).map(|()| 0.0),
            BlockKind::Columns(columns) => return self.columns(columns, setting, room).map(|()| 0.0),
            BlockKind::Code(text) => listing::draw(canvas, text, setting, room),
            BlockKind::Table(table) => {
                let mut own = Canvas::default();
                let used = table::draw(&mut own, table, setting, width);
                canvas.place(&own, 1.0, corner + point(indent(align, width - used.x), 0.0));
                used
            }
            BlockKind::Maths(maths) => formula(canvas, maths, setting, corner, width),
            BlockKind::Image(own @ Picture { image, width: asked, .. }) => {
                let scale = (asked.unwrap_or(image.width).min(width) / image.width).min(7.0 * size / image.height);
                let left = corner.x + indent(align, width - image.width * scale);
                let frame = rect(left, corner.y, image.width * scale, image.height * scale);
                described_picture(canvas, own, frame, theme);
                point(frame.width, frame.height)
            }
            BlockKind::Figure(_) | BlockKind::Diagram(_) | BlockKind::Pause(_) => Point::default(),
        };
        self.column.height += used.y;
        Ok(used.x)
    }

    /// Gives what `add` adds this meaning.
    fn within<T>(&mut self, meaning: Meaning, add: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = std::mem::take(&mut self.column.canvas);
        let result = add(self);
        let drawn = std::mem::replace(&mut self.column.canvas, earlier);
        self.column.canvas.meaning(meaning, |canvas| canvas.append(drawn));
        result
    }

    fn list<'a>(
        &mut self,
        first: Option<u64>,
        items: &'a [Vec<Block>],
        setting: Setting,
        left: f64,
        width: f64,
    ) -> Result<(), Overflow<'a>> {
        let Setting { theme, size, leading, .. } = setting;
        let style = TextStyle::new(Font::Bold, size, theme.result).flush_right();
        let number = |index: usize| first.map(|first| format!("{}.", first + index as u64));
        let indent =
            number(items.len().saturating_sub(1)).map_or(size * 1.1, |widest| style.width(&widest) + size * 0.5);
        for (index, item) in items.iter().enumerate() {
            self.column.height += if index > 0 { size * 0.4 } else { 0.0 };
            let (top, mut canvas) = (self.column.height, Canvas::default());
            let middle = top + size * leading / 2.0;
            let is_rtl = words::begins_rtl(item);
            let inset = |length: f64| if is_rtl { left + width - length } else { left + length };
            let bullet = point(inset(size * 0.3), middle + 2.0);
            canvas.meaning(Meaning::Marker, |canvas| match number(index) {
                Some(number) if is_rtl => {
                    let style = TextStyle { anchor: Anchor::Start, ..style };
                    canvas.text(bidi::right_to_left(&number), point(inset(indent - size * 0.5), middle), style)
                }
                Some(number) => canvas.text(number, point(inset(indent - size * 0.5), middle), style),
                None if left > size => canvas.disc(bullet, size * 0.14, Stroke::new(theme.result, 2.0)),
                None => canvas.disc(bullet, size * 0.17, theme.result),
            });
            self.within(Meaning::ListItem, |flow| {
                beats::add(&mut flow.column.canvas, item.first().map_or(0, |first| first.beat), canvas);
                flow.add_all(item, setting, if is_rtl { left } else { left + indent }, width - indent, 0.3)
            })?;
            self.column.height = self.column.height.max(top + size * leading);
        }
        Ok(())
    }

    /// With smaller text it takes less of `room`, which leaves some for what follows.
    fn exhibit(&mut self, exhibit: &Exhibit, setting: Setting, room: Rect) -> Option<f64> {
        let share = (setting.size / LARGEST_TEXT).powi(2).min(1.0);
        let (drawn, height) = exhibit.at_top(room.with_height(room.height * share - 1.0), setting)?;
        self.column.canvas.append(drawn);
        self.column.height += height;
        Some(0.0)
    }

    fn columns<'a>(&mut self, columns: &'a [lesson::Column], setting: Setting, room: Rect) -> Result<(), Overflow<'a>> {
        let (mut left, spare) = (room.x, room.width - GAP * (columns.len() - 1) as f64);
        for lesson::Column { share, blocks } in columns {
            let column = Column { canvas: Canvas::default(), height: room.y };
            let mut own = Self { column, bottom: self.bottom, is_beside_others: true };
            own.add_all(blocks, setting, left, share * spare, 0.75)?;
            self.column.canvas.append(own.column.canvas);
            self.column.height = self.column.height.max(own.column.height);
            left += share * spare + GAP;
        }
        Ok(())
    }

    /// The `blocks` of a quotation, or of a `statement` under its label.
    fn panel<'a>(
        &mut self,
        statement: Option<&Statement>,
        blocks: &'a [Block],
        setting: Setting,
        room: Rect,
    ) -> Result<(), Overflow<'a>> {
        let (theme, padding) = (setting.theme, setting.size * 0.5);
        let (fill, accent) = match statement.map(|statement| statement.kind) {
            None => (theme.panel, theme.result),
            Some("proof") => (theme.paper, theme.quiet),
            Some("example") => (theme.panel, theme.now),
            Some("definition") => (theme.panel, theme.result),
            Some(_) => (theme.result_tint, theme.result),
        };
        let (left, width) = (room.x + padding * 2.0, room.width - padding * 3.0);
        // The panel goes under the words, and only they tell how high it is.
        let mut canvas = std::mem::take(&mut self.column.canvas);
        self.column.height += padding;
        if let Some(Statement { label, .. }) = statement {
            let label = Setting { colour: accent, ..setting }.lines(label, width);
            label.draw(&mut self.column.canvas, point(left, self.column.height));
            self.column.height += label.height() + padding * 0.3;
        }
        self.add_all(blocks, setting, left, width, 0.5)?;
        self.column.height += padding;
        let frame = room.with_height(self.column.height - room.y);
        canvas.rounded(frame, 8.0, fill);
        canvas.rounded(Rect { width: 6.0, ..frame }, 3.0, accent);
        if statement.is_some_and(|statement| statement.kind == "proof") {
            let mut end = Canvas::default();
            end.rounded(rect(frame.right() - padding, frame.bottom() - padding, padding, padding), 0.0, accent);
            let last = blocks.iter().flat_map(Block::with_descendants).map(|block| block.beat).max();
            beats::add(&mut canvas, last.unwrap_or(0), end);
        }
        let words = std::mem::replace(&mut self.column.canvas, canvas);
        self.column.canvas.append(words);
        Ok(())
    }
}

/// How far from the left a thing stands that leaves `spare` of its line.
pub fn indent(align: Align, spare: f64) -> f64 {
    match align {
        Align::Left => 0.0,
        Align::Centre => spare / 2.0,
        Align::Right => spare,
    }
}

/// In the middle, unless it must make way for its numbers at the right margin. Returns the size that it needs.
fn formula(canvas: &mut Canvas, maths: &Maths, setting: Setting, corner: Point, width: f64) -> Point {
    let size = setting.size * 1.1;
    let baseline = corner + point(0.0, (maths.rise + 0.1) * size);
    let mut needed = maths.width * size;
    if let Some(numbers) = &maths.numbers {
        numbers.draw(canvas, baseline + point(width - numbers.width * size, 0.0), size, setting.colour);
        needed += (numbers.width + 1.0) * size;
    }
    let left = ((width - maths.width * size) / 2.0).min(width - needed);
    maths.draw(canvas, baseline + point(left, 0.0), size, setting.colour);
    point(needed, (maths.rise + maths.depth + 0.2) * size)
}

/// One without words is taken for a decoration, as on the web.
pub fn described_picture(canvas: &mut Canvas, Picture { image, words, .. }: &Picture, frame: Rect, theme: &Theme) {
    if words.trim().is_empty() {
        picture(canvas, image, frame, theme);
    } else {
        canvas.meaning(Meaning::Figure(words.clone()), |canvas| picture(canvas, image, frame, theme));
    }
}

/// Most pictures with clear parts were drawn for white paper.
pub fn picture(canvas: &mut Canvas, image: &Arc<Image>, frame: Rect, theme: &Theme) {
    if theme.paper.contrast_with_white() > 2.0 && !image.is_jpeg {
        canvas.rounded(frame, 0.0, Colour(0xff_ffff));
    }
    canvas.items.push(Item::Image { frame, image: Arc::clone(image) });
}
