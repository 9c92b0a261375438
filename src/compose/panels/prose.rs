//! Paragraphs, set as large as they fit, and continued on further slides rather than cut.

use crate::compose::Theme;
use crate::scene::{Canvas, PassageKind, Rect, TextStyle, point};
use crate::text::font::Font;
use crate::text::{bidi, wrap};

const LEADING: f64 = 1.36;
const PARAGRAPH_GAP: f64 = 0.55;

#[derive(Default)]
pub struct Page {
    size: f64,
    lines: Vec<Line>,
}

struct Line {
    text: String,
    /// How far down it begins.
    top: f64,
    /// Which of the paragraphs it belongs to.
    paragraph: usize,
    /// Its paragraph runs from right to left, and so stands flush right.
    is_rtl: bool,
}

/// At least one page.
pub fn paginate(paragraphs: &[String], area: Rect, largest: f64) -> Vec<Page> {
    let one_page =
        wrap::sizes(largest, wrap::SMALL_PRINT).map(|size| set(paragraphs, area, size)).find(|pages| pages.len() == 1);
    one_page.unwrap_or_else(|| set(paragraphs, area, largest.min(20.0)))
}

fn set(paragraphs: &[String], area: Rect, size: f64) -> Vec<Page> {
    let (mut pages, mut lines) = (Vec::new(), Vec::new());
    let mut top = 0.0;
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let is_rtl = bidi::is_rtl(paragraph);
        for text in wrap::wrap(paragraph, Font::Sans, size, area.width) {
            if top + size * LEADING > area.height {
                pages.push(Page { size, lines: std::mem::take(&mut lines) });
                top = 0.0;
            }
            lines.push(Line { text, top, paragraph: index, is_rtl });
            top += size * LEADING;
        }
        top += size * PARAGRAPH_GAP;
    }
    pages.push(Page { size, lines });
    pages
}

impl Page {
    pub fn height(&self) -> f64 {
        self.lines.last().map_or(0.0, |line| line.top + self.size * LEADING)
    }

    /// Returns the height used.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> f64 {
        let style = TextStyle::new(Font::Sans, self.size, theme.ink);
        for lines in self.lines.chunk_by(|a, b| a.paragraph == b.paragraph) {
            let (x, style) = if lines[0].is_rtl { (area.right(), style.flush_right()) } else { (area.x, style) };
            let (texts, top) = (Vec::from_iter(lines.iter().map(|line| line.text.clone())), area.y + lines[0].top);
            canvas.passage(PassageKind::Paragraph, &texts, point(x, top), area.width, self.size * LEADING, style);
        }
        self.height()
    }

    pub fn text(&self) -> String {
        bidi::rejoined(&self.lines.iter().map(|line| line.text.clone()).collect::<Vec<_>>())
    }
}
