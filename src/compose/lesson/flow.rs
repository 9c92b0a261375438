//! Blocks set one under another in a column.

use std::sync::Arc;

use super::table;
use super::words::{self, Setting};
use crate::compose::Theme;
use crate::error::Place;
use crate::lesson::{Align, Block, BlockKind, Maths, Picture};
use crate::scene::{Anchor, Canvas, Colour, Image, Item, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::bidi;
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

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
    let mut flow = Flow { column: Column::default(), bottom: room.y };
    flow.add_all(blocks.iter().copied(), setting, 0.0, room.x, 0.75)?;
    Ok(flow.column)
}

struct Flow {
    column: Column,
    bottom: f64,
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
            let used = self.add(block, setting, point(left, self.column.height), width)?;
            let is_too_wide = used > width + 0.5 || width < 3.0 * setting.size;
            if is_too_wide || self.column.height > self.bottom {
                return Err(Overflow { place: &block.place, is_too_wide });
            }
        }
        Ok(())
    }

    /// Returns the width that the block needs.
    fn add<'a>(&mut self, block: &'a Block, setting: Setting, corner: Point, width: f64) -> Result<f64, Overflow<'a>> {
        let (Setting { theme, size, .. }, canvas) = (setting, &mut self.column.canvas);
        let align = if setting.heeds_blocks { block.align } else { setting.align };
        let mut write = |words, setting: Setting| {
            let lines = Setting { align, ..setting }.lines(words, width);
            // A paragraph may be far too long, and drawing its formulas is slow.
            if corner.y + lines.height() <= self.bottom {
                lines.draw(canvas, corner);
            }
            point(lines.width(), lines.height())
        };
        let used = match &block.kind {
            BlockKind::Paragraph(words) => write(words, setting),
            BlockKind::Heading(_, words) => write(words, Setting { is_bold: true, colour: theme.result, ..setting }),
            BlockKind::List(first, items) => return self.list(*first, items, setting, corner.x, width).map(|()| 0.0),
            BlockKind::Quote(blocks) => return self.quote(blocks, setting, corner, width).map(|()| 0.0),
            BlockKind::Code(text) => code(canvas, text, setting, corner, width),
            BlockKind::Table(table) => {
                let mut own = Canvas::default();
                let used = table::draw(&mut own, table, setting, width);
                canvas.place(&own, 1.0, corner + point(indent(align, width - used.x), 0.0));
                used
            }
            BlockKind::Maths(maths) => formula(canvas, maths, setting, corner, width),
            BlockKind::Image(Picture { image, width: asked, .. }) => {
                let scale = (asked.unwrap_or(image.width).min(width) / image.width).min(7.0 * size / image.height);
                let left = corner.x + indent(align, width - image.width * scale);
                let frame = rect(left, corner.y, image.width * scale, image.height * scale);
                picture(canvas, image, frame, theme);
                point(frame.width, frame.height)
            }
            BlockKind::Figure(_) | BlockKind::Diagram(_) => Point::default(),
        };
        self.column.height += used.y;
        Ok(used.x)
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
            let (top, canvas) = (self.column.height, &mut self.column.canvas);
            let middle = top + size * leading / 2.0;
            let is_rtl = words::begins_rtl(item);
            let inset = |length: f64| if is_rtl { left + width - length } else { left + length };
            let bullet = point(inset(size * 0.3), middle + 2.0);
            match number(index) {
                Some(number) if is_rtl => {
                    let style = TextStyle { anchor: Anchor::Start, ..style };
                    canvas.text(bidi::right_to_left(&number), point(inset(indent - size * 0.5), middle), style)
                }
                Some(number) => canvas.text(number, point(inset(indent - size * 0.5), middle), style),
                None if left > size => canvas.disc(bullet, size * 0.14, Stroke::new(theme.result, 2.0)),
                None => canvas.disc(bullet, size * 0.17, theme.result),
            }
            self.add_all(item, setting, if is_rtl { left } else { left + indent }, width - indent, 0.3)?;
            self.column.height = self.column.height.max(top + size * leading);
        }
        Ok(())
    }

    /// A panel, as for a definition or a theorem.
    fn quote<'a>(
        &mut self,
        blocks: &'a [Block],
        setting: Setting,
        corner: Point,
        width: f64,
    ) -> Result<(), Overflow<'a>> {
        let padding = setting.size * 0.5;
        // The panel goes under the words, and only they tell how high it is.
        let mut canvas = std::mem::take(&mut self.column.canvas);
        self.column.height += padding;
        self.add_all(blocks, setting, corner.x + padding * 2.0, width - padding * 3.0, 0.5)?;
        self.column.height += padding;
        let frame = rect(corner.x, corner.y, width, self.column.height - corner.y);
        canvas.rounded(frame, 8.0, setting.theme.panel);
        canvas.rounded(Rect { width: 6.0, ..frame }, 3.0, setting.theme.result);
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

/// Most pictures with clear parts were drawn for white paper.
pub fn picture(canvas: &mut Canvas, image: &Arc<Image>, frame: Rect, theme: &Theme) {
    if theme.paper.contrast_with_white() > 2.0 && !image.is_jpeg {
        canvas.rounded(frame, 0.0, Colour(0xff_ffff));
    }
    canvas.items.push(Item::Image { frame, image: Arc::clone(image) });
}

/// Lines of code are never wrapped. Returns the size that it needs.
fn code(canvas: &mut Canvas, text: &str, setting: Setting, corner: Point, width: f64) -> Point {
    let (padding, cell) = (setting.size * 0.6, Font::Mono.width(" ", 1.0));
    let longest = text.lines().map(|line| Font::Mono.width(line, 1.0)).fold(cell, f64::max);
    let size = (setting.size * 0.85).min((width - 2.0 * padding) / longest).floor().max(MIN_SIZE + 2.0);
    let (style, height) = (
        TextStyle::new(Font::Mono, size, setting.theme.ink),
        text.lines().count() as f64 * size * 1.35 + 2.0 * padding,
    );
    canvas.rounded(rect(corner.x, corner.y, width, height), 8.0, setting.theme.panel);
    for (row, line) in text.lines().enumerate() {
        // SVG would shrink a run of spaces to one, so each stretch is placed by itself.
        let mut at = corner + point(padding, padding + (row as f64 + 0.5) * size * 1.35);
        for stretch in line.split("  ") {
            canvas.text(
                stretch.trim(),
                at + point(if stretch.starts_with(' ') { cell * size } else { 0.0 }, 0.0),
                style,
            );
            at.x += style.width(stretch) + 2.0 * cell * size;
        }
    }
    point(longest * size + 2.0 * padding, height)
}
