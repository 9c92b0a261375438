//! An adjacency matrix: a 1 in row x and column y is the arc from x to y.

use std::collections::HashSet;

use super::rows::Row;
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::settings::Excerpt;

/// Whether `cell` stands for an arc, if it is an entry at all.
fn entry(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "" | "0,0" | "false" | "-" | "." => Some(false),
        "1,0" | "true" => Some(true),
        // `01` and `10` are names.
        digits if digits.len() > 1 && !digits.contains('.') => None,
        number => match number.parse::<f64>() {
            Ok(0.0) => Some(false),
            Ok(1.0) => Some(true),
            _ => None,
        },
    }
}

fn is_binary(cells: &[String]) -> bool {
    cells.iter().all(|cell| entry(cell).is_some())
}

/// Whether `first` names the columns of a square of entries, whose rows in `body` begin with the same names.
pub fn is_heading(first: &Row, body: &[Row]) -> bool {
    // The cell over the names of the rows may be empty, missing, or a word.
    if body.is_empty() || !(body.len()..=body.len() + 1).contains(&first.cells.len()) {
        return false;
    }
    let headings: HashSet<&String> = first.cells[first.cells.len() - body.len()..].iter().collect();
    let is_entry = |cell: &String| entry(cell).is_some() || cell.parse::<f64>().is_ok();
    body.iter().all(|row| headings.contains(&row.cells[0]) && row.cells[1..].iter().all(is_entry))
}

/// `None` if `rows` are no matrix.
pub fn read(rows: &[Row], excerpt: &Excerpt) -> Result<Option<Arcs>> {
    let Some((first, body)) = rows.split_first() else { return Ok(None) };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let all_binary = rows.iter().all(|row| is_binary(&row.cells));

    if first.cells[0].is_empty() && first.cells.len() > 1 {
        if body.is_empty() {
            let message = "this looks like the heading of a matrix, but no row follows";
            return first.fault(excerpt, message, "add a row for each vertex");
        }
        return fill(&first.cells[1..], body, true, excerpt).map(Some);
    }
    if width > 2 && !all_binary && is_heading(first, body) {
        return fill(&first.cells[first.cells.len() - body.len()..], body, true, excerpt).map(Some);
    }
    let is_from_numpy = first.cells[0].contains("e+");
    if all_binary && width == 2 && rows.len() == 2 && !is_from_numpy {
        let message = "this could be a 2 × 2 matrix, or two arcs between the vertices 0 and 1";
        return first.fault(excerpt, message, "write the arcs with arrows: `0 -> 1`");
    }
    if all_binary && (width > 2 || (is_from_numpy && width == rows.len())) {
        let names: Vec<String> = (1..=width).map(|number| number.to_string()).collect();
        return fill(&names, rows, false, excerpt).map(Some);
    }
    if width > 2 && !body.is_empty() && body.iter().all(|row| is_binary(&row.cells) && row.cells.len() > 2) {
        return fill(&first.cells, body, false, excerpt).map(Some);
    }
    Ok(None)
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
