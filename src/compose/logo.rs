//! A course's logo, in a free corner of every slide.

use std::sync::Arc;

use super::{SectionKind, Story, Theme};
use crate::scene::{Canvas, Image, Part, Rect, rect};

/// The free corner of a title slide.
const ON_TITLE: Rect = rect(992.0, 596.0, 240.0, 90.0);
/// On other slides, a wide logo goes above the counter, and any other beside it.
const ABOVE_COUNTER: Rect = rect(1120.0, 4.0, 152.0, 29.0);
const BESIDE_COUNTER: Rect = rect(1236.0, 14.0, 40.0, 56.0);

impl Story {
    /// Puts `logo` on each slide.
    pub fn add_logo(&mut self, logo: &Arc<Image>, theme: &Theme) {
        let [on_title, above, beside] = [ON_TITLE, ABOVE_COUNTER, BESIDE_COUNTER].map(|room| fitted(logo, room));
        let [large, small] = [on_title, if above.width > beside.width { above } else { beside }].map(|frame| {
            let mut canvas = Canvas::default();
            canvas.group(Part::Logo, |canvas| super::lesson::draw_picture(canvas, logo, frame, theme));
            canvas
        });
        for section in &mut self.sections {
            for (index, slide) in section.slides.iter_mut().enumerate() {
                let is_cover = index == 0 && matches!(section.kind, SectionKind::Title);
                let has_room = is_cover && !slide.scene.canvas.texts().any(|line| line.bounds().overlaps(on_title));
                slide.scene.canvas.append(if has_room { large.clone() } else { small.clone() });
            }
        }
    }
}

/// As large as fits, at the top right of `room`.
fn fitted(logo: &Image, room: Rect) -> Rect {
    let scale = (room.width / logo.width).min(room.height / logo.height);
    rect(room.right() - logo.width * scale, room.y, logo.width * scale, logo.height * scale)
}
