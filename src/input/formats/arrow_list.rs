//! A text file of moves written with arrows, perhaps under a title.

use super::Import;
use super::table::heading::Heading;
use super::table::{USE_ARROWS, rows};
use crate::error::Result;
use crate::input::arcs::{self, ARROWS};
use crate::settings::Excerpt;

/// Signs that are refused, since they do not say which way a move goes.
const WRONG_ARROWS: [&str; 4] = [" -- ", "↔", "<-", "←"];

fn has_arrow(line: &str) -> bool {
    let mut outside_quotes = line.split('"').step_by(2);
    outside_quotes.any(|bare| ARROWS.iter().chain(&WRONG_ARROWS).any(|arrow| bare.contains(arrow)))
}

/// Whether any line of `text` has an arrow.
pub fn has_arrows(text: &str) -> bool {
    rows::lines(text).any(|(line, _)| has_arrow(line))
}

/// The moves, and the title above them.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let start = first_move(excerpt)?;
    let mut arcs = arcs::parse(excerpt, start)?;
    let mut title = None;
    for (line, written) in rows::lines(&excerpt.text[..start]) {
        let cells: Vec<String> =
            line.split([',', ';', '\t', ' ']).filter(|cell| !cell.is_empty()).map(String::from).collect();
        let is_name = |cell: &String| arcs.names.contains(cell.trim_matches(['"', ':']));
        if cells.len() == 1 && (is_name(&cells[0]) || line.chars().count() <= 3) {
            arcs.vertex(line.trim_matches('"'));
        } else if cells.len() == 1 || cells.iter().all(is_name) {
            return Err(excerpt.error(written, "this line could be a title, or part of the digraph").hint(USE_ARROWS));
        } else if title.is_none() && written.end < start && Heading::of(&cells).is_none() {
            title = Some((line.trim_end_matches([',', ';']), written));
        }
    }
    let mut import = Import::of_digraph(arcs);
    if let Some((title, written)) = title {
        import.set_text("title", title, &excerpt.place(written));
    }
    Ok(import)
}

/// Where the moves begin: at the first line with an arrow, unless that is a heading such as `from -> to`.
fn first_move(excerpt: &Excerpt) -> Result<usize> {
    let mut start = None;
    for (line, written) in rows::lines(&excerpt.text).filter(|(line, _)| has_arrow(line)) {
        let (source, target) = ARROWS.iter().find_map(|arrow| line.split_once(arrow)).unwrap_or_default();
        if !source.contains(['"', '(', '“']) && rows::has_comma_in_number(source) {
            let error = excerpt.error(written, "this could be one position such as (7,5), or a list of several");
            return Err(error.hint("write `\"7,5\" -> \"6,5\"` for one, or `7, 5 -> 6` for several"));
        }
        if start.is_none() {
            let is_heading = Heading::of(&[source.trim().into(), target.trim().into()]).is_some();
            start = Some(if is_heading { written.end } else { written.start });
        }
    }
    Ok(start.unwrap_or(0))
}
