//! What a move leaves of a heap, as a row of counters.

use crate::compose::Theme;
use crate::scene::{Canvas, Paint, Rect, Stroke, point, rect};

/// Counters that would be closer than this become bars.
const LEAST_PITCH: f64 = 7.0;
/// As a share of the distance between counters.
const RADIUS: f64 = 0.45;
const BAR_HEIGHT: f64 = 14.0;
/// However small its share of the heap, a bar or the gap between two is this long.
const SHORTEST_BAR: f64 = 6.0;

/// A stretch of the row.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    Left,
    Taken,
    /// Between two heaps that a move has only pulled apart.
    Gap,
}

/// The heaps that are `left` of one of `size`, across the middle of `area`. The counters that were taken are dashed.
pub fn draw(canvas: &mut Canvas, theme: &Theme, size: u64, left: &[u64], area: Rect) {
    let runs = match (left, size - left.iter().sum::<u64>()) {
        (&[first, second], 0) => vec![(Run::Left, first), (Run::Gap, 1), (Run::Left, second)],
        (&[first, second], taken) => vec![(Run::Left, first), (Run::Taken, taken), (Run::Left, second)],
        (_, taken) => vec![(Run::Taken, taken), (Run::Left, size - taken)],
    };
    let runs: Vec<(Run, u64)> = runs.into_iter().filter(|&(_, count)| count > 0).collect();
    let slots: f64 = runs.iter().map(|&(_, count)| count as f64).sum();
    let pitch = (area.width / slots).min(area.height);
    let paint = |run| match run {
        Run::Left => Some(Paint::new(theme.max, Stroke::new(theme.ink, if pitch < 14.0 { 1.0 } else { 1.5 }))),
        Run::Taken => Some(Stroke::new(theme.arc, 1.0).dashed().into()),
        Run::Gap => None,
    };
    let middle = area.centre().y;
    if pitch >= LEAST_PITCH {
        let first = area.centre().x - (slots - 1.0) * pitch / 2.0;
        let counters = runs.iter().flat_map(|&(run, count)| (0..count).map(move |_| run));
        for (slot, paint) in counters.enumerate().filter_map(|(slot, run)| Some((slot, paint(run)?))) {
            canvas.disc(point(first + slot as f64 * pitch, middle), pitch * RADIUS, paint);
        }
        return;
    }
    let (mut x, spare) = (area.x, area.width - SHORTEST_BAR * runs.len() as f64);
    for (run, count) in runs {
        let width = SHORTEST_BAR + spare * count as f64 / slots;
        if let Some(paint) = paint(run) {
            canvas.rounded(rect(x + 1.0, middle - BAR_HEIGHT / 2.0, width - 2.0, BAR_HEIGHT), 2.0, paint);
        }
        x += width;
    }
}
