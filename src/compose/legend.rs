//! The row under the figure that says what its marks mean.

use super::slide::{BODY, Stage};
use crate::scene::{Canvas, Part, Point, Rect, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// The room that it takes at the bottom of the body.
pub const HEIGHT: f64 = 54.0;
/// The side of a sample, and the gap between it and its words.
const SAMPLE: f64 = 20.0;
const GAP: f64 = 12.0;
const LARGEST_TEXT: f64 = 17.0;
/// The left end of the middle of the row.
const START: Point = point(BODY.x + 3.0, BODY.y + BODY.height - HEIGHT / 2.0);

/// Each entry is a sample and the id of its message. `draw_sample` draws one in the given square.
pub fn draw<S>(canvas: &mut Canvas, stage: &Stage, entries: &[(S, &str)], draw_sample: impl Fn(&mut Canvas, &S, Rect)) {
    let labels: Vec<String> = entries.iter().map(|(_, id)| stage.lang.word(id)).collect();
    let advance = |label: &str, size: f64| SAMPLE + GAP + Font::Sans.width(label, size) + 3.0 * (size - 8.0);
    let fits = |&size: &f64| labels.iter().map(|label| advance(label, size)).sum::<f64>() <= BODY.width;
    let size = wrap::sizes(LARGEST_TEXT, MIN_SIZE).find(fits).unwrap_or(MIN_SIZE);
    let mut at = START;
    canvas.group(Part::Legend, |canvas| {
        for ((sample, _), label) in entries.iter().zip(labels) {
            draw_sample(canvas, sample, Rect::around(at + point(SAMPLE / 2.0, 0.0), SAMPLE, SAMPLE));
            canvas.text(&label, at + point(SAMPLE + GAP, 0.0), TextStyle::new(Font::Sans, size, stage.theme.quiet));
            at.x += advance(&label, size);
        }
    });
}
