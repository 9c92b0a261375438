//! A heap game's Grundy values as a table, a cell per heap.

use crate::algorithms::heap_values::HeapValues;
use crate::compose::Theme;
use crate::scene::{Canvas, Paint, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};
use crate::trace::{State, Step};

const HEADING: f64 = 44.0;
const LEAST_ROW: f64 = 48.0;

/// The heaps up to `size`, of which those that are revealed have their values. Where they do not all fit,
/// the page with the step's heap is shown.
pub fn draw(
    canvas: &mut Canvas,
    theme: &Theme,
    values: &HeapValues,
    size: u64,
    state: &State,
    step: &Step,
    area: Rect,
) {
    let widest =
        Font::Bold.width(&size.max(values.computed.iter().copied().max().unwrap_or(0).into()).to_string(), 15.0) + 16.0;
    let room = (((area.width - HEADING) / widest.max(34.0)) as u64).max(1);
    let wanted = if size < 16 { (size + 1).min(8) } else { (size + 1).div_ceil(8).max(12).min(room) };
    // Rows that are a multiple of the period put equal values under each other.
    let period = values.period.map_or(1, |period| period.length as u64);
    let columns =
        Some(wanted.next_multiple_of(period)).filter(|&columns| columns <= room && size >= 16).unwrap_or(wanted);
    let rows = (size + 1).div_ceil(columns).min((area.height / LEAST_ROW) as u64);
    let (width, height) =
        (((area.width - HEADING) / columns as f64).min(widest.max(84.0)), (area.height / rows as f64).min(124.0));
    let font = (height * 0.36).min(width * 0.5).floor().clamp(MIN_SIZE, 34.0);
    let small = TextStyle::new(Font::Sans, (font * 0.66).round().max(MIN_SIZE), theme.quiet).centred();
    let corner = Rect::around(area.centre(), HEADING + width * columns as f64, height * rows as f64).corner();

    let present = step.current.first().map_or(0, |&n| n as u64);
    let first = (present / columns).saturating_sub(rows - 1) * columns;
    for n in first..=size.min(first + rows * columns - 1) {
        let (column, row) = (((n - first) % columns) as f64, ((n - first) / columns) as f64);
        let top = corner + point(HEADING + (column + 0.5) * width, row * height);
        let cell = Rect::around(top + point(0.0, height * 0.67), width - 7.0, height * 0.52);
        let label = top + point(0.0, cell.y - top.y - small.size * 0.5 - 3.0);
        if column == 0.0 {
            canvas.text("n", point(corner.x + 16.0, label.y), small);
            canvas.text(
                "g(n)",
                point(corner.x + 16.0, cell.centre().y),
                TextStyle { font: Font::Bold, size: small.size.min(18.0), ..small },
            );
        }
        let value = state.is_revealed(n as usize).then(|| values.of(n));
        let (fill, text) = match value {
            _ if step.current.contains(&(n as usize)) => (theme.now_tint, theme.now),
            Some(0) => (theme.result, theme.paper),
            _ => (theme.panel, theme.ink),
        };
        let stroke = match value {
            _ if step.current.contains(&(n as usize)) => Stroke::new(theme.now, 3.5),
            _ if step.considered.contains(&(n as usize)) => Stroke::new(theme.now, 2.0),
            None => Stroke::new(theme.arc, 1.2).dashed(),
            Some(_) => Stroke::new(fill, 1.0),
        };
        canvas.rounded(cell, 7.0, Paint::new(if value.is_some() { fill } else { theme.paper }, stroke));
        canvas.text(n.to_string(), label, small);
        let (digits, size) = wrap::shrink(
            &value.map(|value| value.to_string()).unwrap_or_default(),
            Font::Bold,
            font,
            MIN_SIZE,
            cell.width - 4.0,
        );
        canvas.text(digits, cell.centre(), TextStyle::new(Font::Bold, size, text).centred());
    }
}
