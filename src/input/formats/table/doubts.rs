//! What a table without a heading leaves open: refusals where no reading is likelier, and warnings where one is.

use std::collections::HashSet;

use super::USE_ARROWS;
use super::rows::{Row, Separator, has_comma_in_number};
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::settings::Excerpt;

/// Refuses a row that seems to be separated otherwise than the rest.
pub fn check_separators(rows: &[Row], separator: Separator, excerpt: &Excerpt) -> Result<()> {
    if separator == Separator::Colon {
        return Ok(());
    }
    let named: HashSet<&String> = rows.iter().filter(|row| row.cells.len() > 1).flat_map(|row| &row.cells).collect();
    let is_mixed = |row: &&Row| {
        row.cells.len() == 1
            && row.cells[0].contains([' ', ',', ';', ':', '|'])
            && !excerpt.text[row.written.clone()].contains(['"', '('])
            && !named.contains(&row.cells[0])
    };
    match rows.iter().find(is_mixed) {
        Some(row) => row.fault(
            excerpt,
            "this row could be one vertex, a remark, or a move with another separator",
            "separate every row alike, put a name in quotes, and `#` before a remark",
        ),
        None => Ok(()),
    }
}

/// Refuses rows that could be something else than vertices with their successors.
pub fn check_plain_list(rows: &[Row], separator: Separator, excerpt: &Excerpt) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let heading = |columns: &[&str]| columns.join(&separator.as_text());
    if let Some(row) = sentence(rows, excerpt) {
        return row.fault(excerpt, "this reads as a sentence, not as a vertex and its successors", USE_ARROWS);
    }
    if is_unlike_the_rest(rows) {
        let hint = format!(
            "head the columns `{}`, or put `#` before it; if it is a move, write the moves with arrows",
            heading(&["from", "to"])
        );
        return first.fault(excerpt, "this row could be a title or a heading, or part of the digraph", &hint);
    }
    if separator == Separator::Colon {
        return match rows.iter().find(|row| row.cells.len() > 1 && !excerpt.text[row.written.clone()].contains(':')) {
            Some(row) => row.fault(excerpt, "this line has no colon, as the others do", USE_ARROWS),
            None => Ok(()),
        };
    }
    if let Some(row) = rows.iter().find(|row| repeats_an_entry(row)) {
        let hint = "a matrix has its names in the first row and the first column";
        return row.fault(excerpt, "this row could list successors, or belong to a matrix", hint);
    }
    if has_doubtful_third_column(rows) {
        let hint = format!("add a first row such as `{}`, or write `a: b c`", heading(&["from", "to", "weight"]));
        return first.fault(excerpt, "the third column could be a second successor, or a weight or label", &hint);
    }
    let is_torn = |row: &&Row| {
        let line = &excerpt.text[row.written.clone()];
        !line.contains('"') && has_comma_in_number(line) && row.cells.iter().any(|cell| cell.contains(' '))
    };
    match rows.iter().find(is_torn) {
        Some(row) if separator == Separator::Sign(b',') => row.fault(
            excerpt,
            "these commas could separate vertices, or be part of their names",
            "put each name in quotes: \"7,5\" \"6,5\"",
        ),
        _ => Ok(()),
    }
}

/// A row of prose: several words and a full stop; or many words, in a file where no row leads to another.
fn sentence<'a>(rows: &'a [Row], excerpt: &Excerpt) -> Option<&'a Row> {
    let sources: HashSet<&String> = rows.iter().map(|row| &row.cells[0]).collect();
    let leads_on = rows.iter().flat_map(|row| &row.cells[1..]).any(|target| sources.contains(target));
    rows.iter().find(|row| {
        let line = excerpt.text[row.written.clone()].trim();
        let is_word = |word: &&str| {
            let letters = word.trim_end_matches([',', '.', '?', '!']);
            letters.len() > 1 && letters.chars().all(char::is_alphabetic)
        };
        let words = line.split(' ').filter(is_word).count();
        let has_full_stop =
            line.strip_suffix(['.', '?', '!']).is_some_and(|rest| rest.ends_with(char::is_alphanumeric));
        let is_capitalised =
            line.starts_with(char::is_uppercase) && line.split(' ').any(|word| word.starts_with(char::is_lowercase));
        !line.contains('"') && words >= 3 && (has_full_stop || (!leads_on && (is_capitalised || words >= 5)))
    })
}

/// A first name that never comes again, and is unlike all the others, may be no vertex.
fn is_unlike_the_rest(rows: &[Row]) -> bool {
    let kind = |name: &String| {
        (
            name.parse::<f64>().is_ok(),
            name.starts_with(char::is_uppercase),
            name.chars().count() > 3,
            name.contains(' '),
        )
    };
    let first = &rows[0].cells[0];
    let is_start = ["start", "root", "s", "inicio", "inici"].contains(&first.to_lowercase().as_str());
    rows.len() > 1 && !is_start && rows[1..].iter().flat_map(Row::filled).all(|name| kind(name) != kind(first))
}

fn repeats_an_entry(row: &Row) -> bool {
    row.cells.len() > 2 && ["0", "1"].iter().any(|entry| row.cells[1..].iter().filter(|cell| cell == entry).count() > 1)
}

fn has_doubtful_third_column(rows: &[Row]) -> bool {
    let is_number = |cell: &String| cell.parse::<f64>().is_ok();
    let names: HashSet<&String> = rows.iter().flat_map(|row| row.cells.iter().take(2)).collect();
    let thirds: Vec<&String> = rows.iter().filter_map(|row| row.cells.get(2)).collect();
    let are_numbers = thirds.iter().all(|cell| is_number(cell));
    if rows.iter().all(|row| row.cells.len() == 3) {
        return are_numbers || !thirds.iter().any(|cell| names.contains(cell));
    }
    // Payoffs stand only in the rows of leaves.
    !thirds.is_empty()
        && are_numbers
        && rows.iter().all(|row| row.cells.len() <= 3)
        && !names.iter().any(|name| is_number(name))
}

/// A warning if the first row may be counts or a heading, though it was read as part of the digraph.
pub fn about_first_row(rows: &[Row], excerpt: &Excerpt) -> Option<String> {
    let (first, rest) = rows.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let names: HashSet<&String> = rest.iter().flat_map(Row::filled).collect();
    let numbers: Option<Vec<usize>> = first.cells.iter().map(|cell| cell.parse().ok()).collect();
    let doubt = match numbers.as_deref() {
        Some(&[vertices, arcs]) if arcs == rest.len() && vertices >= names.len() => {
            "is read as a move, but may be the two counts, of vertices and of arcs"
        }
        Some(&[count]) if count == rest.len() || count == names.len() => "is read as a vertex, but may be a count",
        _ if first.cells.len() == 2 && rest.len() > 1 && !super::recurs(rows, 0) => {
            "is read as a move, but may be a heading, since neither name comes again"
        }
        _ => return None,
    };
    Some(excerpt.place(first.written.clone()).remark(&format!("the first row {doubt}; if so, put `#` before it")))
}

/// A warning if a word of `title` is a vertex, so that it may have been a row of successors.
pub fn about_title(title: &Row, arcs: &Arcs, excerpt: &Excerpt) -> Option<String> {
    let name = title.cells.iter().find(|word| word.chars().count() > 1 && arcs.names.contains(*word))?;
    let remark =
        format!("this line is read as the title, though `{name}` is a vertex; if it lists moves, {USE_ARROWS}");
    Some(excerpt.place(title.written.clone()).remark(&remark))
}
