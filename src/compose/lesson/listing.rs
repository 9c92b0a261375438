//! A block of code. Its lines are never wrapped.

use super::words::Setting;
use crate::scene::{Canvas, Passage, PassageKind, Point, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

/// A longer listing goes on in a second column, or else in the smallest type.
const MOST_LINES: usize = 20;
const SMALL_CODE: f64 = MIN_SIZE + 2.0;
/// In ems: the usual distance between lines, and that of a long listing.
const LEADING: f64 = 1.35;
const TIGHT_LEADING: f64 = 1.2;
const COLUMN_GAP: f64 = 12.0;

/// Draws it from the top of `room`, and returns the size that it needs.
pub fn draw(canvas: &mut Canvas, text: &str, setting: Setting, room: Rect) -> Point {
    let (lines, padding) = (Vec::from_iter(text.lines()), setting.size * 0.6);
    let longest = lines.iter().map(|line| Font::Mono.width(line, 1.0)).fold(Font::Mono.width(" ", 1.0), f64::max);
    let size_within = |width: f64| (setting.size * 0.85).min((width - 2.0 * padding) / longest).floor();
    let half = (room.width - COLUMN_GAP) / 2.0;
    let (columns, size, leading) = match lines.len() {
        ..=MOST_LINES => (1, size_within(room.width).max(SMALL_CODE), LEADING),
        _ if size_within(half) >= SMALL_CODE => (2, size_within(half), LEADING),
        count => {
            let by_height = ((room.height - 2.0 * padding) / (count as f64 * TIGHT_LEADING)).floor();
            (1, size_within(room.width).min(by_height).max(MIN_SIZE), TIGHT_LEADING)
        }
    };
    let rows = lines.len().div_ceil(columns);
    let (width, height) = (if columns == 1 { room.width } else { half }, rows as f64 * size * leading + 2.0 * padding);
    for (column, lines) in lines.chunks(rows.max(1)).enumerate() {
        let panel = rect(room.x + column as f64 * (half + COLUMN_GAP), room.y, width, height);
        canvas.rounded(panel, 8.0, setting.theme.panel);
        let (frame, style) = (panel.grown(-padding), TextStyle::new(Font::Mono, size, setting.theme.ink));
        canvas.meaning(Passage::plain(PassageKind::Code, lines.join("\n"), frame, leading, style), |canvas| {
            for (row, line) in lines.iter().enumerate() {
                draw_line(canvas, line, frame.corner() + point(0.0, (row as f64 + 0.5) * size * leading), style);
            }
        });
    }
    point(longest * size + 2.0 * padding, height)
}

/// SVG would shrink a run of spaces to one, so each stretch is placed by itself.
fn draw_line(canvas: &mut Canvas, line: &str, mut at: Point, style: TextStyle) {
    let space = style.width(" ");
    for stretch in line.split("  ") {
        canvas.text(stretch.trim(), at + point(if stretch.starts_with(' ') { space } else { 0.0 }, 0.0), style);
        at.x += style.width(stretch) + 2.0 * space;
    }
}
