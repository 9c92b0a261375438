//! Pseudocode, with the lines that run picked out.

use crate::compose::Theme;
use crate::scene::{Canvas, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;
use crate::trace::Listing;

const PADDING: f64 = 7.0;
const INDENT: f64 = 15.0;

/// Returns the height used. `running` names the lines that run.
pub fn draw(canvas: &mut Canvas, theme: &Theme, listing: &Listing, running: &[&str], area: Rect) -> f64 {
    let (lines, running) = (listing.lines(), listing.numbers(running));
    let count = lines.len() as f64;
    let leading = ((area.height - 2.0 * PADDING) / count).floor().min(if count > 6.0 { 25.0 } else { 29.0 });
    let widest = lines.iter().map(|line| Font::Mono.width(line, 1.0)).fold(1.0, f64::max);
    let size = ((area.width - INDENT - 8.0) / widest).min(leading * 0.76).floor().clamp(MIN_SIZE, 18.0);
    let height = count * leading + 2.0 * PADDING;
    canvas.rounded(area.with_height(height), 10.0, theme.panel);

    for (index, line) in lines.iter().enumerate() {
        let row = rect(area.x, area.y + PADDING + index as f64 * leading, area.width, leading);
        let style = if running.contains(&(index + 1)) {
            canvas.rounded(row, 0.0, theme.now_tint);
            canvas.rounded(Rect { width: 4.0, ..row }, 0.0, theme.now);
            TextStyle::new(Font::MonoBold, size, theme.ink)
        } else {
            TextStyle::new(Font::Mono, size, theme.quiet)
        };
        let words = line.trim_start();
        let indent = style.width(&line[..line.len() - words.len()]);
        canvas.text(words, point(row.x + INDENT + indent, row.centre().y), style);
    }
    height
}
