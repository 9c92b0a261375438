//! A table, with a rule under each row.

use std::ops::Range;

use super::words::Setting;
use crate::lesson::{Cell, Table};
use crate::scene::{self, Canvas, Grid, Heads, Meaning, Point, Stroke, point, rect};

/// The lengths of `count` rows or columns, each at least `least`, that give every span the length that it needs.
fn tracks(count: usize, least: f64, needs: impl Iterator<Item = (Range<usize>, f64)>) -> Vec<f64> {
    let (mut lengths, mut needs) = (vec![least; count], Vec::from_iter(needs));
    needs.sort_by_key(|(span, _)| span.len());
    for (span, need) in needs {
        let lack = (need - lengths[span.clone()].iter().sum::<f64>()).max(0.0) / span.len() as f64;
        lengths[span].iter_mut().for_each(|length| *length += lack);
    }
    lengths
}

/// Where each of `lengths` begins, and where the last ends.
fn edges(lengths: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut edges = vec![0.0];
    for length in lengths {
        edges.push(edges[edges.len() - 1] + length);
    }
    edges
}

/// Undoes [`edges`].
fn lengths(edges: &[f64]) -> Vec<f64> {
    edges.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn columns(cell: &Cell) -> Range<usize> {
    cell.column..cell.column + cell.columns
}

/// Draws it from the origin. Returns its size, which is wider than `room` if its words cannot be wrapped into that.
pub fn draw(canvas: &mut Canvas, table: &Table, text: Setting, room: f64) -> Point {
    let (size, theme) = ((text.size * 0.92).round(), text.theme);
    let padding = point(size * 0.6, size * 0.3);
    let setting = |cell: &Cell| Setting { size, leading: 1.25, is_bold: cell.is_head, align: cell.align, ..text };
    // Markdown has no table without a head, so people leave it empty.
    let is_blank = |cell: &Cell| cell.is_head && cell.rows == 1 && cell.words.is_empty();
    let skipped = usize::from(table.head() > 0 && table.rows[0].iter().all(is_blank));
    let (rows, head) = (&table.rows[skipped..], table.head() - skipped);
    let cells = || rows.iter().enumerate().flat_map(|(row, cells)| cells.iter().map(move |cell| (row, cell)));

    let count = cells().map(|(_, cell)| columns(cell).end).max().unwrap_or(0);
    let widest = |measure: &dyn Fn(&Cell) -> f64| {
        tracks(count, 0.0, cells().map(|(_, cell)| (columns(cell), measure(cell) + 2.0 * padding.x + 0.5)))
    };
    let least = widest(&|cell| setting(cell).longest_word(&cell.words));
    let most = widest(&|cell| setting(cell).lines(&cell.words, f64::INFINITY).width());
    let [narrowest, unwrapped] = [&least, &most].map(|widths| widths.iter().sum::<f64>());
    // The room beyond the narrowest table is shared out by what each column could use.
    let share = ((room - narrowest) / (unwrapped - narrowest).max(1.0)).clamp(0.0, 1.0);
    let lefts = edges(least.iter().zip(&most).map(|(least, most)| least + (most - least) * share));

    let inner_width = |cell: &Cell| lefts[columns(cell).end] - lefts[cell.column] - 2.0 * padding.x;
    let set: Vec<_> =
        cells().map(|(row, cell)| (row, cell, setting(cell).lines(&cell.words, inner_width(cell)))).collect();
    let needs = set.iter().map(|(row, cell, lines)| (*row..row + cell.rows, lines.height() + 2.0 * padding.y));
    let tops = edges(tracks(rows.len(), size * 1.25 + 2.0 * padding.y, needs));

    let (width, mut drawn) = (lefts[count], Canvas::default());
    let (whole, canvas) = (canvas, &mut drawn);
    if head > 0 {
        canvas.rounded(rect(0.0, 0.0, width, tops[head]), 0.0, theme.panel);
    }
    // The columns in which a cell goes on below each row, and so breaks its rule.
    let mut breaks = vec![Vec::new(); rows.len()];
    let mut drawn_rows = vec![Canvas::default(); rows.len()];
    for (row, cell, lines) in &set {
        let centred = (tops[row + cell.rows] - tops[*row] - lines.height()) / 2.0;
        let drop = if cell.rows > 1 { centred } else { padding.y };
        let heads = cell.is_head.then_some(if *row < head { Heads::Column } else { Heads::Row });
        let span = scene::Cell { column: cell.column, columns: cell.columns, rows: cell.rows, heads };
        let corner = point(lefts[cell.column] + padding.x, tops[*row] + drop);
        drawn_rows[*row].meaning(Meaning::Cell(span), |canvas| lines.draw(canvas, corner));
        breaks[*row..row + cell.rows - 1].iter_mut().for_each(|spans| spans.push(columns(cell)));
    }
    drawn_rows.into_iter().for_each(|row| canvas.meaning(Meaning::Row, |canvas| canvas.append(row)));
    for (row, mut spans) in breaks.into_iter().enumerate() {
        let rule = if row + 1 == head { Stroke::new(theme.result, 2.0) } else { Stroke::new(theme.faint, 1.5) };
        spans.sort_by_key(|span| span.start);
        let mut from = 0;
        for span in spans.into_iter().chain(std::iter::once(count..count)) {
            if span.start > from {
                canvas.line(point(lefts[from], tops[row + 1]), point(lefts[span.start], tops[row + 1]), rule);
            }
            from = span.end;
        }
    }
    let grid = Grid { corner: Point::default(), widths: lengths(&lefts), heights: lengths(&tops) };
    whole.meaning(Meaning::Table(grid), |canvas| canvas.append(drawn));
    point(width, tops[rows.len()])
}
