//! A position as it lies on the table.

use super::board::Board;
use super::description;
use super::slide::Stage;
use crate::graph::Picture;
use crate::scene::{Annotation, Canvas, Meaning, Paint, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::notation::Formula;
use crate::text::wrap::SMALL_PRINT;

/// The room round piles, and round a board as a share of the panel.
const PILE_MARGIN: f64 = 14.0;
const BOARD_MARGIN: f64 = 0.09;
/// The distance between counters: its range, the least at which a pile is kept to one row, and the most for several rows.
const PITCHES: std::ops::RangeInclusive<u32> = 10..=64;
const LEAST_ROW_PITCH: f64 = 28.0;
const MOST_WRAPPED_PITCH: f64 = 44.0;
/// As shares of that distance.
const COUNTER_RADIUS: f64 = 0.4;
const PILE_GAP: f64 = 0.3;
const LARGEST_LABEL: f64 = 26.0;

/// A position, and the one before it if the move is to be shown.
pub struct Table<'a> {
    pub now: &'a Picture,
    pub before: Option<&'a Picture>,
}

/// On a panel that fills `area`.
pub fn draw(canvas: &mut Canvas, stage: &Stage, table: &Table, area: Rect) {
    let words = description::of_position(table.now, stage.lang);
    canvas.meaning(Meaning::Figure(words), |canvas| draw_panel(canvas, stage, table, area));
}

fn draw_panel(canvas: &mut Canvas, stage: &Stage, table: &Table, area: Rect) {
    canvas.rounded(area, 12.0, stage.theme.panel);
    match (table.now, table.before) {
        (Picture::Piles(now) | Picture::Heaps(now), before) => {
            draw_piles(canvas, stage, now, table.now.taken_from(before).unwrap_or(now), area.grown(-PILE_MARGIN))
        }
        (Picture::Board { .. }, before) => {
            let area = area.grown(-area.height.min(area.width) * BOARD_MARGIN);
            if let Some(board) = Board::of(table.now, before) {
                board.draw(canvas, &stage.theme, area, stage.theme.ink);
            }
        }
    }
}

/// A row of counters per pile, after its size. Those just taken are dashed.
fn draw_piles(canvas: &mut Canvas, stage: &Stage, now: &[u64], before: &[u64], area: Rect) {
    let theme = &stage.theme;
    let largest = before.iter().copied().max().unwrap_or(0).max(1);
    let label_width = Font::Bold.width(&largest.to_string(), LARGEST_LABEL) + 18.0;
    let per_row = |pitch: f64| (((area.width - label_width) / pitch) as u64).clamp(1, largest);
    let pile_height =
        |size: u64, pitch: f64| (size.div_ceil(per_row(pitch)).max(1) as f64 * pitch).max(20.0) + pitch * PILE_GAP;
    let height = |pitch: f64| before.iter().map(|&size| pile_height(size, pitch)).sum::<f64>() - pitch * PILE_GAP;
    let pitches = PITCHES.rev().map(f64::from).filter(|&pitch| height(pitch) <= area.height);
    let unwrapped = pitches.clone().find(|&pitch| pitch >= LEAST_ROW_PITCH && per_row(pitch) == largest);
    let Some(pitch) = unwrapped.or(pitches.clone().find(|&pitch| pitch <= MOST_WRAPPED_PITCH)) else {
        let sizes: Vec<String> = now.iter().map(u64::to_string).collect();
        let formula = Formula::eliding(|keep| crate::text::notation::list(&sizes, keep));
        let (text, size) = super::foot::fit_formula(&formula, 48.0, SMALL_PRINT, area.width);
        return canvas.formula(text, area.centre(), TextStyle::new(Font::Bold, size, theme.result).centred());
    };

    let width = label_width + per_row(pitch) as f64 * pitch;
    let mut corner = Rect::around(area.centre(), width, height(pitch)).corner();
    for ((&left, &size), pile) in now.iter().zip(before).zip(1..) {
        let label = TextStyle::new(
            Font::Bold,
            (pitch * 0.6).round().clamp(SMALL_PRINT, LARGEST_LABEL),
            if left < size { theme.now } else { theme.ink },
        );
        canvas.text(left.to_string(), corner + point(label_width - 16.0, pitch / 2.0), label.flush_right());
        let draw = |counters: std::ops::Range<u64>, paint: Paint| {
            let mut row = Canvas::default();
            for counter in counters {
                let cell = point((counter % per_row(pitch)) as f64 + 0.5, (counter / per_row(pitch)) as f64 + 0.5);
                row.disc(corner + point(label_width, 0.0) + cell * pitch, pitch * COUNTER_RADIUS, paint);
            }
            row
        };
        canvas.append(draw(0..left.min(size), Paint::new(theme.max, Stroke::new(theme.ink, (pitch / 22.0).max(1.0)))));
        let taken = draw(left..size, Paint::new(theme.now_tint, Stroke::new(theme.now, 2.0).dashed()));
        canvas.group(Annotation::Taken.of(&pile.to_string()), |canvas| canvas.append(taken));
        corner.y += pile_height(size, pitch);
    }
}
