//! A heap game's Grundy values as a table, a cell per heap.

use std::collections::BTreeSet;

use crate::algorithms::heap_values::HeapValues;
use crate::compose::Theme;
use crate::compose::motion::Flow;
use crate::scene::{Annotation, Canvas, Paint, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::trace::{State, Step};

/// Room at the left for `n` and `g(n)`.
const HEADING: f64 = 58.0;
/// Of a row with its labels, and of a column.
const HEIGHTS: std::ops::RangeInclusive<f64> = 64.0..=96.0;
const WIDTHS: std::ops::RangeInclusive<f64> = 44.0..=86.0;
const LARGEST_VALUE: f64 = 30.0;
const LARGEST_LABEL: f64 = 24.0;
const CELL_GAP: f64 = 7.0;
/// Where no period sets the length of the rows, it is a multiple of this.
const ROUND_ROW: u64 = 5;

/// The values of the heaps up to some size, in rows of some width.
pub struct HeapTable<'a> {
    values: &'a HeapValues,
    size: u64,
    columns: u64,
    pitch: f64,
    /// The width of the widest label, in ems.
    label_width: f64,
    is_blank: bool,
}

impl<'a> HeapTable<'a> {
    /// Rows that are a multiple of the period put equal values under each other.
    pub fn new(values: &'a HeapValues, size: u64, width: f64) -> Self {
        Self::with_period(values, size, width, values.period.map(|period| period.length as u64))
    }

    /// With boxes to write in, in rows that do not give the period away.
    pub fn blank(values: &'a HeapValues, size: u64, width: f64) -> Self {
        Self { is_blank: true, ..Self::with_period(values, size, width, None) }
    }

    fn with_period(values: &'a HeapValues, size: u64, width: f64, period: Option<u64>) -> Self {
        let largest = size.max(values.computed.iter().copied().max().unwrap_or(0).into());
        let label_width = Font::Bold.width(&largest.to_string(), 1.0);
        let least_pitch = (label_width * SMALL_PRINT + CELL_GAP).max(*WIDTHS.start());
        let room = (((width - HEADING) / least_pitch) as u64).max(1);
        let unit = period.into_iter().chain([ROUND_ROW]).find(|&unit| unit <= room).unwrap_or(1);
        let columns = if size < room { size + 1 } else { room - room % unit };
        let pitch = ((width - HEADING) / columns as f64).min(least_pitch.max(*WIDTHS.end())).floor();
        Self { values, size, columns, pitch, label_width, is_blank: false }
    }

    /// How many there are in all.
    pub fn rows(&self) -> u64 {
        self.size / self.columns + 1
    }

    /// The height that it takes under the options of a heap, where it shows two rows at most.
    pub fn modest_height(&self) -> f64 {
        if self.rows() == 1 { *HEIGHTS.end() } else { 2.0 * (HEIGHTS.start() + 4.0) }
    }

    /// The heaps that are revealed have their values. Where the rows do not all fit, they end with that of the step's heap.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, state: &State, step: &Step, area: Rect) {
        let Self { columns, pitch, .. } = *self;
        let rows = self.rows().min((area.height / HEIGHTS.start()) as u64).max(1);
        let height = (area.height / rows as f64).min(*HEIGHTS.end()).floor();
        let label_size =
            (height * 0.27).min((pitch - CELL_GAP) / self.label_width).floor().clamp(SMALL_PRINT, LARGEST_LABEL);
        let label = TextStyle::new(Font::Sans, label_size, theme.quiet);
        let corner = Rect::around(area.centre(), HEADING + pitch * columns as f64, height * rows as f64).corner();

        let present = step.current.first().map_or(0, |&n| n as u64);
        let first = (present / columns).saturating_sub(rows - 1) * columns;
        for n in first..=self.size.min(first + rows * columns - 1) {
            let (column, row) = (((n - first) % columns) as f64, ((n - first) / columns) as f64);
            let top = corner + point(HEADING + (column + 0.5) * pitch, row * height);
            let cell = Rect::around(top + point(0.0, height * 0.7), pitch - CELL_GAP, height * 0.56);
            let above = point(top.x, cell.y - label_size * 0.5 - 4.0);
            if column == 0.0 {
                let x = corner.x + HEADING - CELL_GAP;
                canvas.text("n", point(x, above.y), label.flush_right());
                canvas.text("g(n)", point(x, cell.centre().y), label.flush_right());
            }
            canvas.text(n.to_string(), above, label.centred());
            canvas.group(Annotation::Value.of(&n.to_string()), |canvas| {
                self.draw_cell(canvas, theme, state, step, n, cell)
            });
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, theme: &Theme, state: &State, step: &Step, n: u64, cell: Rect) {
        let value = state.is_revealed(n as usize).then(|| self.values.of(n));
        let is_current = step.current.contains(&(n as usize));
        let (fill, text) = match value {
            _ if is_current => (theme.now_tint, theme.now),
            Some(0) => (theme.result, theme.paper),
            _ => (theme.panel, theme.ink),
        };
        // Outlines round nearly every smaller heap would point at none.
        let is_selective = step.concludes() || step.current.iter().all(|&heap| step.considered.len() < heap);
        let paint = match (is_current, is_selective && step.considered.contains(&(n as usize))) {
            _ if self.is_blank => Stroke::new(theme.ink, 1.0).into(),
            (true, _) => Paint::new(fill, Stroke::new(theme.now, 3.5)),
            (_, true) => Paint::new(fill, Stroke::new(theme.now, 1.6)),
            _ => fill.into(),
        };
        canvas.rounded(cell, CELL_GAP, paint);
        let largest = (cell.height * 0.66).floor().min(LARGEST_VALUE);
        let digits = value.map(|value| value.to_string()).unwrap_or_default();
        let (digits, size) = wrap::shrink(&digits, Font::Bold, largest, SMALL_PRINT, cell.width - 4.0);
        canvas.text(digits, cell.centre(), TextStyle::new(Font::Bold, size, text).centred());
    }
}

/// The values of the smaller heaps from which `step` works out that of its own.
pub fn flows(step: &Step) -> Vec<Flow> {
    let (&[heap], false) = (&step.current[..], step.concludes()) else { return Vec::new() };
    let smaller = BTreeSet::from_iter(&step.considered);
    smaller.into_iter().map(|other| Flow::of_value(&other.to_string(), &heap.to_string())).collect()
}
