//! What the marks of a figure mean.

use super::slide::Stage;
use crate::scene::{Canvas, Colour, Part, Point, Rect, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

/// The room that it takes at the bottom of the body, if it is asked for: two rows.
pub const HEIGHT: f64 = 54.0;
/// The side of a sample beside small print, the gap between it and its words, and that between entries.
const SAMPLE: f64 = 18.0;
const GAP: f64 = 12.0;
const ENTRY_GAP: f64 = 28.0;
/// A ring round a sample reaches this far beyond it.
const OVERHANG: f64 = 4.0;
/// The least and the greatest distance between rows, in ems.
const TIGHT: f64 = 1.5;
const LOOSE: f64 = 2.2;

/// Samples, each drawn round the origin, with their words.
#[derive(Default)]
pub struct Legend(Vec<(Canvas, String)>);

impl Legend {
    /// Each entry is a sample and the id of its message. `draw_sample` draws one in the given square.
    pub fn new<S>(stage: &Stage, entries: &[(S, &str)], draw_sample: impl Fn(&mut Canvas, &S, Rect)) -> Self {
        let entry = |(sample, id): &(S, &str)| {
            let mut canvas = Canvas::default();
            draw_sample(&mut canvas, sample, Rect::around(Point::default(), SAMPLE, SAMPLE));
            (canvas, stage.lang.word(id))
        };
        Self(entries.iter().map(entry).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each sample with its words.
    pub fn into_entries(self) -> impl Iterator<Item = (Canvas, String)> {
        self.0.into_iter()
    }

    /// Its words, as they are read out.
    pub fn spoken(&self) -> String {
        self.0.iter().map(|(_, words)| words.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// In small print, row after row. It draws nothing unless `area` holds it all.
    pub fn draw_rows(&self, canvas: &mut Canvas, colour: Colour, area: Rect) {
        let width = |row: &[usize]| row.iter().map(|&index| self.advance(index, SMALL_PRINT)).sum::<f64>() - ENTRY_GAP;
        let rows = wrap::fill_lines(0..self.0.len(), |row| width(row) <= area.width, |index| vec![index]);
        let pitch = area.height / rows.len() as f64;
        if pitch < SAMPLE {
            return;
        }
        canvas.group(Part::Legend, |canvas| {
            for (number, row) in rows.iter().enumerate() {
                let mut at = point(area.x, area.y + (number as f64 + 0.5) * pitch);
                for &index in row {
                    self.draw_entry(canvas, index, at, TextStyle::new(Font::Sans, SMALL_PRINT, colour));
                    at.x += self.advance(index, SMALL_PRINT);
                }
            }
        });
    }

    /// In as few columns as fit `area`, in type of the size `largest` at most.
    pub fn draw_columns(&self, canvas: &mut Canvas, colour: Colour, area: Rect, largest: f64) {
        let count = self.0.len();
        let rows = |size: f64| count.div_ceil(count.div_ceil((area.height / (size * TIGHT)).max(1.0) as usize).max(1));
        let column_width = |size: f64| (0..count).map(|index| self.advance(index, size)).fold(0.0, f64::max);
        let fits =
            |&size: &f64| count.div_ceil(rows(size).max(1)) as f64 * column_width(size) - ENTRY_GAP <= area.width;
        let size = wrap::sizes(largest, SMALL_PRINT).find(fits).unwrap_or(SMALL_PRINT);
        let (rows, width) = (rows(size), column_width(size));
        let pitch = (area.height / rows as f64).min(size * LOOSE);
        let top = area.centre().y - pitch * (rows as f64 - 1.0) / 2.0;
        canvas.group(Part::Legend, |canvas| {
            for index in 0..count {
                let at = point(area.x + (index / rows) as f64 * width, top + (index % rows) as f64 * pitch);
                self.draw_entry(canvas, index, at, TextStyle::new(Font::Sans, size, colour));
            }
        });
    }

    /// The width of an entry and the gap after it.
    fn advance(&self, index: usize, size: f64) -> f64 {
        (OVERHANG + SAMPLE + GAP) * size / SMALL_PRINT + Font::Sans.width(&self.0[index].1, size) + ENTRY_GAP
    }

    /// `at` is the left end of its middle. The sample grows with the words.
    fn draw_entry(&self, canvas: &mut Canvas, index: usize, at: Point, style: TextStyle) {
        let ((sample, words), scale) = (&self.0[index], style.size / SMALL_PRINT);
        canvas.place(sample, scale, at + point((OVERHANG + SAMPLE / 2.0) * scale, 0.0));
        canvas.text(words, at + point((OVERHANG + SAMPLE + GAP) * scale, 0.0), style);
    }
}
