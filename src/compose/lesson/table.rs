//! A table, with a rule under each row.

use super::words::Setting;
use crate::input::lesson::{Align, Inline};
use crate::scene::{Canvas, Point, Stroke, point, rect};

/// Returns the size that it needs, which is wider than `room` if its words cannot be wrapped into that.
pub fn draw(
    canvas: &mut Canvas,
    align: &[Align],
    rows: &[Vec<Vec<Inline>>],
    text: Setting,
    corner: Point,
    room: f64,
) -> Point {
    let (size, theme) = ((text.size * 0.92).round(), text.theme);
    let padding = point(size * 0.6, size * 0.3);
    let setting =
        |row: usize, column: usize| Setting { size, leading: 1.25, is_bold: row == 0, align: align[column], ..text };
    let widest = |measure: &dyn Fn(Setting, &[Inline]) -> f64| -> Vec<f64> {
        let column = |column: usize| {
            let cells = rows
                .iter()
                .enumerate()
                .filter_map(|(row, cells)| Some(measure(setting(row, column), cells.get(column)?)));
            cells.fold(0.0, f64::max) + 2.0 * padding.x + 0.5
        };
        (0..align.len()).map(column).collect()
    };
    let least = widest(&|setting, cell| setting.longest_word(cell));
    let most = widest(&|setting, cell| setting.lines(cell, f64::INFINITY).width());
    let [narrowest, unwrapped] = [&least, &most].map(|widths| widths.iter().sum::<f64>());
    // The room beyond the narrowest table is shared out by what each column could use.
    let share = ((room - narrowest) / (unwrapped - narrowest).max(1.0)).clamp(0.0, 1.0);
    let widths: Vec<f64> = least.iter().zip(&most).map(|(least, most)| least + (most - least) * share).collect();
    let (width, mut y) = (widths.iter().sum::<f64>(), corner.y);
    for (row, cells) in rows.iter().enumerate() {
        let columns = cells.iter().zip(&widths).enumerate();
        let cells: Vec<_> =
            columns.map(|(column, (cell, width))| setting(row, column).lines(cell, width - 2.0 * padding.x)).collect();
        if row == 0 && cells.iter().all(|cell| cell.count() == 0) {
            continue;
        }
        let height = cells.iter().map(|cell| cell.height()).fold(size * 1.25, f64::max) + 2.0 * padding.y;
        if row == 0 {
            canvas.rounded(rect(corner.x, y, width, height), 0.0, theme.panel);
        }
        let mut x = corner.x;
        for (cell, width) in cells.iter().zip(&widths) {
            cell.draw(canvas, point(x, y) + padding);
            x += width;
        }
        y += height;
        let rule = if row == 0 { Stroke::new(theme.result, 2.0) } else { Stroke::new(theme.faint, 1.5) };
        canvas.line(point(corner.x, y), point(corner.x + width, y), rule);
    }
    point(width, y - corner.y)
}
