//! Paragraphs, set as large as they fit, and continued on further slides rather than cut.

use crate::compose::Theme;
use crate::scene::{Canvas, Rect, Type, point};
use crate::text::font::Font;
use crate::text::wrap;

const LEADING: f64 = 1.36;
const PARAGRAPH_GAP: f64 = 0.55;

#[derive(Default)]
pub struct Page {
    size: f64,
    /// Each line, and how far down it begins.
    lines: Vec<(String, f64)>,
}

/// At least one page.
pub fn paginate(paragraphs: &[String], area: Rect, largest: f64) -> Vec<Page> {
    let one_page = wrap::sizes(largest, 17.0).map(|size| set(paragraphs, area, size)).find(|pages| pages.len() == 1);
    one_page.unwrap_or_else(|| set(paragraphs, area, largest.min(20.0)))
}

fn set(paragraphs: &[String], area: Rect, size: f64) -> Vec<Page> {
    let (mut pages, mut lines) = (Vec::new(), Vec::new());
    let mut top = 0.0;
    for paragraph in paragraphs {
        for line in wrap::wrap(paragraph, Font::Sans, size, area.width) {
            if top + size * LEADING > area.height {
                pages.push(Page { size, lines: std::mem::take(&mut lines) });
                top = 0.0;
            }
            lines.push((line, top));
            top += size * LEADING;
        }
        top += size * PARAGRAPH_GAP;
    }
    pages.push(Page { size, lines });
    pages
}

impl Page {
    pub fn height(&self) -> f64 {
        self.lines.last().map_or(0.0, |(_, top)| top + self.size * LEADING)
    }

    /// Returns the height used.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> f64 {
        for (line, top) in &self.lines {
            canvas.text(
                line,
                area.corner() + point(0.0, top + self.size * LEADING / 2.0),
                Type::new(Font::Sans, self.size, theme.ink),
            );
        }
        self.height()
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(" ")
    }
}
