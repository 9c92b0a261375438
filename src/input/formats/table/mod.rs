//! Arcs as people and programs list them in rows and columns. What could mean two things is refused.

mod blanks;
mod doubts;
pub mod heading;
mod matrix;
mod program_marks;
pub mod rows;

use self::blanks::Blanks;
use self::heading::Heading;
use self::rows::{Row, Separator};
use super::Import;
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::input::stray_signs;
use crate::settings::Excerpt;

/// The way out of most doubts.
pub const USE_ARROWS: &str =
    "write each move with an arrow, as in `a -> b, c`, and put `#` before a line that is no move";
/// No title takes more lines.
const MOST_TITLE_ROWS: usize = 6;

/// The digraph, and the title above the table.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let separator = rows::separator(&excerpt.text);
    let mut rows = rows::split(excerpt, separator)?;
    let heading_at = find_heading(&rows);
    let title_rows = heading_at.unwrap_or_else(|| {
        (0..rows.len().min(MOST_TITLE_ROWS)).take_while(|&at| is_title(&rows, at, separator, excerpt)).count()
    });
    let title = rows.drain(..title_rows).next();
    doubts::check_separators(&rows, separator, excerpt)?;

    let mut arcs = match heading_at {
        Some(_) => heading::read(rows, separator, excerpt)?,
        None => without_heading(rows, separator, excerpt)?,
    };
    let is_lone_vertex = arcs.names.len() == 1 && !arcs.names[0].contains('(');
    if arcs.arcs.is_empty()
        && !is_lone_vertex
        && let Some((_, first_line)) = rows::lines(&excerpt.text).next()
    {
        return Err(excerpt.error(first_line, "no line of this file reads as a move").hint(USE_ARROWS));
    }
    if let (Some(title), None, Separator::Spaces) = (&title, heading_at, separator) {
        arcs.warnings.extend(doubts::about_title(title, &arcs, excerpt));
    }
    let mut import = Import::of_digraph(arcs);
    if let Some(Row { written, .. }) = title {
        let line = excerpt.text[written.clone()].trim().trim_matches([',', ';', '\t', '|', '"']);
        import.set_text("title", line, &excerpt.place(written));
    }
    Ok(import)
}

/// Whether the first rows of the file name its columns.
pub fn has_heading(excerpt: &Excerpt) -> bool {
    let rows = rows::split(excerpt, rows::separator(&excerpt.text));
    rows.is_ok_and(|rows| find_heading(&rows).is_some())
}

fn find_heading(rows: &[Row]) -> Option<usize> {
    (0..rows.len().min(MOST_TITLE_ROWS)).rfind(|&at| Heading::of(&rows[at].cells).is_some() && !recurs(rows, at))
}

/// Whether a name in the row `at` comes again in a later one.
fn recurs(rows: &[Row], at: usize) -> bool {
    rows[at + 1..].iter().flat_map(Row::filled).any(|name| rows[at].cells.contains(name))
}

fn is_title(rows: &[Row], at: usize, separator: Separator, excerpt: &Excerpt) -> bool {
    let (row, later) = (&rows[at], &rows[at + 1..]);
    let line = excerpt.text[row.written.clone()].trim();
    let has_word = line.split(|character: char| !character.is_alphabetic()).any(|word| word.chars().count() > 3);
    if !has_word || later.is_empty() || matrix::is_heading(row, later) {
        return false;
    }
    match separator {
        Separator::Sign(_) => row.filled().count() == 1 && line.contains(' ') && !recurs(rows, at),
        Separator::Colon => {
            let has_no_vertex = line.split_once(':').is_none_or(|(name, _)| name.contains(' '));
            has_no_vertex && line.contains(' ') && !recurs(rows, at)
        }
        Separator::Spaces => {
            let is_new = |word: &String| !later.iter().any(|row| row.cells.contains(word));
            let is_terse = |row: &Row| row.cells.len() <= 2 || row.cells.iter().all(|cell| cell.chars().count() <= 3);
            row.cells.len() > 2
                && 2 * row.filled().filter(|word| is_new(word)).count() > row.cells.len()
                && is_new(&row.cells[0])
                && later[later.len() / 2..].iter().all(is_terse)
        }
    }
}

/// A matrix, or else rows that each give a vertex and its successors.
fn without_heading(mut rows: Vec<Row>, separator: Separator, excerpt: &Excerpt) -> Result<Arcs> {
    if separator != Separator::Colon {
        program_marks::remove_numbering(&mut rows);
        if let Some(arcs) = matrix::read(&rows, excerpt)? {
            return Ok(arcs);
        }
        program_marks::remove_weights(&mut rows);
    }
    program_marks::write_whole_numbers_alike(&mut rows, |_| true);
    doubts::check_plain_list(&rows, separator, excerpt)?;
    let (mut arcs, mut unquoted) = (Arcs::default(), Vec::new());
    let mut blanks = Blanks::among(&rows, 0);
    for row in &rows {
        if row.cells[0].is_empty() {
            return row.fault(excerpt, "this row does not say where its move starts", "fill in that cell");
        }
        let from = row.vertex(&row.cells[0], &mut arcs, &mut unquoted, excerpt);
        for target in row.cells[1..].iter().filter(|cell| !blanks.is_blank(cell, row)) {
            let to = row.vertex(target, &mut arcs, &mut unquoted, excerpt);
            arcs.join(excerpt, (from, to), &row.written)?;
        }
    }
    stray_signs::check(&mut arcs, &unquoted, excerpt)?;
    arcs.warnings.extend(blanks.warning(excerpt));
    arcs.warnings.extend(doubts::about_first_row(&rows, excerpt));
    Ok(arcs)
}
