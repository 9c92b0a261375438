//! What pandas, numpy and R add to a table when they write it: row numbers, column numbers and decimals.

use std::collections::HashSet;

use super::matrix;
use super::rows::Row;
use crate::input::arcs::is_nothing;
use crate::settings::Excerpt;

/// The number in a made-up heading or row name: `3`, `V3`, `X3`, `[,3]` or `[3,]`.
fn ordinal(cell: &str) -> Option<usize> {
    cell.trim_start_matches(['V', 'X', '[', ',']).trim_end_matches([',', ']']).parse().ok()
}

/// Whether `cells` count up from 0 or from 1.
fn count_up<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let Some(numbers) = cells.map(|cell| ordinal(cell)).collect::<Option<Vec<usize>>>() else { return false };
    numbers.first().is_some_and(|&first| first <= 1 && numbers.iter().copied().eq(first..first + numbers.len()))
}

/// Whether each row begins with a number of its own, over which there is no heading.
pub fn has_row_numbers(heading: &Row, body: &[Row]) -> bool {
    let numbers: HashSet<usize> = body.iter().filter_map(|row| ordinal(&row.cells[0])).collect();
    numbers.len() == body.len() && !body.is_empty() && body.iter().all(|row| row.cells.len() == heading.cells.len() + 1)
}

/// Removes headings and row names that only count, unless they are the names of a matrix's vertices.
pub fn remove_numbering(rows: &mut Vec<Row>) {
    let Some((first, body)) = rows.split_first() else { return };
    let rows_count_up = count_up(body.iter().map(|row| &row.cells[0]));
    let has_corner = first.cells[0].is_empty();
    let is_made_up = first.filled().all(|cell| cell.starts_with(['V', 'X', '[']));
    let columns_count_up = first.filled().count() > 1 && count_up(first.filled()) && !body.is_empty();
    let is_numbered = columns_count_up && rows_count_up && (has_corner || has_row_numbers(first, body));

    if is_numbered && (is_made_up || (has_corner && !matrix::is_heading(first, body))) {
        rows.remove(0);
        remove_first_column(rows);
    } else if columns_count_up && is_made_up && !super::recurs(rows, 0) {
        rows.remove(0);
    } else if has_only_row_numbers(rows) {
        remove_first_column(rows);
    }
}

/// A list of arcs between named vertices, written with its index and without a heading.
fn has_only_row_numbers(rows: &[Row]) -> bool {
    let is_named_arc = |row: &Row| {
        row.cells.len() == 3
            && row.cells[0].parse::<usize>().is_ok()
            && row.cells[1..].iter().all(|cell| cell.parse::<f64>().is_err())
    };
    rows.len() > 1 && rows.iter().all(is_named_arc) && count_up(rows.iter().map(|row| &row.cells[0]))
}

fn remove_first_column(rows: &mut Vec<Row>) {
    for row in rows.iter_mut() {
        row.cells.remove(0);
    }
    rows.retain(|row| !row.cells.is_empty());
}

/// Removes a third column that is the same decimal throughout, beside names that are none: a weight.
pub fn remove_weights(rows: &mut [Row]) {
    let is_decimal = |cell: &String| cell.contains('.') && cell.parse::<f64>().is_ok();
    let is_weighted = |row: &Row| match &row.cells[..] {
        [source, target, weight] => is_decimal(weight) && !is_decimal(source) && !is_decimal(target),
        _ => false,
    };
    if rows.iter().all(|row| is_weighted(row) && row.cells[2] == rows[0].cells[2]) {
        for row in rows {
            row.cells.pop();
        }
    }
}

/// Where the names are whole numbers, and some are written as `2.0` or `2.0e+00`, writes each as `2`.
pub fn write_whole_numbers_alike(rows: &mut [Row], holds_names: impl Fn(usize) -> bool) {
    /// Beyond this, a float does not hold every whole number.
    const LARGEST: f64 = 1e15;
    let whole = |name: &str| name.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < LARGEST);
    let names = || {
        let cells = rows.iter().flat_map(|row| row.cells.iter().enumerate());
        cells.filter(|(column, cell)| holds_names(*column) && !is_nothing(cell)).map(|(_, cell)| cell)
    };
    let is_mixed =
        names().any(|name| name.contains('.')) && names().any(|name| !name.contains('.') || name.contains('e'));
    if !is_mixed || !names().all(|name| whole(name).is_some()) {
        return;
    }
    for (column, cell) in rows.iter_mut().flat_map(|row| row.cells.iter_mut().enumerate()) {
        if let (true, Some(number)) = (holds_names(column) && cell.contains('.'), whole(cell)) {
            *cell = (number as i64).to_string();
        }
    }
}

/// Writes `4,5` as `4.5` in the columns that hold values. The warning says so, since it might be two numbers.
pub fn write_decimal_points(
    rows: &mut [Row],
    holds_values: impl Fn(usize) -> bool,
    excerpt: &Excerpt,
) -> Option<String> {
    let mut warning = None;
    for row in rows {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            let with_point = cell.replacen(',', ".", 1);
            if holds_values(column) && cell.contains(',') && with_point.replace('−', "-").parse::<f64>().is_ok() {
                let remark = || {
                    format!("`{cell}` is read as {with_point}; the payoffs of two players go in brackets, as in (4, 5)")
                };
                warning.get_or_insert_with(|| excerpt.place(row.written.clone()).remark(&remark()));
                *cell = with_point;
            }
        }
    }
    warning
}
