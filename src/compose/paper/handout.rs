//! Several slides on each sheet of paper.

use super::{MARGIN, page};
use crate::compose::Theme;
use crate::game::options::Paper;
use crate::scene::{Group, Meaning, Rect, Scene, Stroke, TextStyle, Transform, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

const GAP: f64 = 14.0;

/// Four go on a page turned on its side, where they are larger.
pub fn pages(slides: &[&Scene], title: &str, paper: Paper, per_page: usize) -> Vec<Scene> {
    let columns = if per_page > 3 { 2 } else { 1 };
    let (rows, total, ink) = (per_page / columns, slides.len().div_ceil(per_page), Theme::PAPER.ink);
    let sheet = |(slides, number): (&[&Scene], usize)| {
        let mut sheet = page(paper, per_page == 4);
        let (inner, style) = (sheet.view.grown(-MARGIN), TextStyle::new(Font::Sans, MIN_SIZE, ink));
        sheet.canvas.meaning(Meaning::Furniture, |canvas| {
            canvas.text(wrap::clip(title, Font::Sans, MIN_SIZE, inner.width - 90.0), inner.corner(), style);
            canvas.text(format!("{number} / {total}"), point(inner.right(), inner.y), style.flush_right());
        });
        let area = inner.below(16.0);
        let cell = point((area.width + GAP) / columns as f64, (area.height + GAP) / rows as f64);
        for (index, slide) in slides.iter().enumerate() {
            let place = rect(
                area.x + (index % columns) as f64 * cell.x,
                area.y + (index / columns) as f64 * cell.y,
                cell.x - GAP,
                cell.y - GAP,
            );
            let scale = (place.width / slide.view.width).min(place.height / slide.view.height);
            let frame = Rect::around(place.centre(), slide.view.width * scale, slide.view.height * scale);
            sheet.canvas.rounded(frame, 0.0, slide.background);
            let transform = Transform { scale, shift: frame.corner() };
            let (meaning, clip) = (Some(Box::new(Meaning::Slide)), Some(slide.view));
            sheet.canvas.add(Group { key: None, meaning, transform, clip, canvas: slide.canvas.clone() });
            sheet.canvas.rounded(frame, 0.0, Stroke::new(Theme::PAPER.faint, 0.8));
        }
        sheet
    };
    slides.chunks(per_page).zip(1..).map(sheet).collect()
}
