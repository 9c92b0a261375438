//! An adjacency matrix: a 1 in row x and column y is the arc from x to y.

use super::rows::Row;
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::settings::Excerpt;

fn entry(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "" | "0" | "0.0" | "0,0" | "false" | "-" | "." => Some(false),
        "1" | "1.0" | "1,0" | "true" => Some(true),
        _ => None,
    }
}

fn is_binary(cells: &[String]) -> bool {
    cells.iter().all(|cell| entry(cell).is_some())
}

/// `None` if `rows` are no matrix.
pub fn read(rows: &[Row], excerpt: &Excerpt) -> Result<Option<Arcs>> {
    let Some((first, body)) = rows.split_first() else { return Ok(None) };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let row_names = || body.iter().map(|row| &row.cells[0]);
    // The cell over the names of the rows may be empty, missing, or a word.
    let headings = &first.cells[first.cells.len().saturating_sub(body.len())..];
    let has_corner = first.cells[0].is_empty() && first.cells.len() > 1;
    let rows_are_named = !body.is_empty()
        && first.cells.len() <= body.len() + 1
        && headings.len() == body.len()
        && row_names().all(|name| headings.contains(name));
    let holds_entries =
        body.iter().all(|row| row.cells[1..].iter().all(|cell| entry(cell).is_some() || cell.parse::<f64>().is_ok()));
    let all_binary = rows.iter().all(|row| is_binary(&row.cells));
    let names: Vec<String> = match () {
        () if has_corner || (rows_are_named && holds_entries && width > 2 && !all_binary) => {
            first.cells[if has_corner { 1 } else { first.cells.len() - body.len() }..].to_vec()
        }
        () if all_binary && width == 2 && rows.len() == 2 => {
            return first.fault(
                excerpt,
                "this could be a 2 × 2 matrix, or two arcs between the vertices 0 and 1",
                "write the arcs with arrows: `0 -> 1`",
            );
        }
        () if all_binary && width > 2 => {
            let names: Vec<String> = (1..=width).map(|number| number.to_string()).collect();
            return fill(&names, rows, false, excerpt).map(Some);
        }
        () if width > 2 && !body.is_empty() && body.iter().all(|row| is_binary(&row.cells) && row.cells.len() > 2) => {
            return fill(&first.cells, body, false, excerpt).map(Some);
        }
        () => return Ok(None),
    };
    if body.is_empty() {
        return first.fault(
            excerpt,
            "this looks like the heading of a matrix, but no row follows",
            "add a row for each vertex",
        );
    }
    fill(&names, body, true, excerpt).map(Some)
}

fn fill(names: &[String], body: &[Row], rows_are_named: bool, excerpt: &Excerpt) -> Result<Arcs> {
    const SQUARE: &str = "a matrix has one row and one column for each vertex, with 1 for an arc and 0 for none";
    let mut arcs = Arcs { names: names.iter().cloned().collect(), ..Arcs::default() };
    if arcs.names.len() != names.len() || arcs.names.contains("") {
        return body[0].fault(excerpt, "the heading above this row repeats a name, or leaves one out", SQUARE);
    }
    if body.len() != names.len() {
        return body[body.len() - 1].fault(
            excerpt,
            format!("this matrix has {} rows and {} columns", body.len(), names.len()),
            SQUARE,
        );
    }
    let mut is_filled = vec![false; names.len()];
    for (index, row) in body.iter().enumerate() {
        let from = if rows_are_named { arcs.names.get_index_of(&row.cells[0]) } else { Some(index) };
        let Some(from) = from.filter(|&from| !std::mem::replace(&mut is_filled[from], true)) else {
            return row.fault(excerpt, format!("`{}` heads no column, or heads two rows", row.cells[0]), SQUARE);
        };
        let cells = &row.cells[usize::from(rows_are_named)..];
        // A sheet may leave zeros blank, but a row that writes them and stops short has lost one.
        if cells.len() > names.len() || (cells.len() < names.len() && cells.iter().any(|cell| cell == "0")) {
            return row.fault(
                excerpt,
                format!("this row has {} entries for {} columns", cells.len(), names.len()),
                SQUARE,
            );
        }
        for (to, cell) in cells.iter().enumerate() {
            match entry(cell) {
                Some(true) => arcs.join(excerpt, (from, to), &row.written)?,
                Some(false) => {}
                None => return row.fault(excerpt, format!("`{cell}` is neither 0 nor 1"), SQUARE),
            }
        }
    }
    Ok(arcs)
}
