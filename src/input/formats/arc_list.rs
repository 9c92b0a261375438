//! Arcs as people list them in a text file or a spreadsheet. What could mean two things is refused.

use std::ops::Range;

use super::rows::{self, Row, Separator};
use super::{Content, Import, matrix};
use crate::error::Result;
use crate::input::arcs::{self, ARROWS, Arcs};
use crate::settings::Excerpt;

/// The headings of a column of sources, and of one of targets, in the three languages.
const SOURCES: &str = "from before antes abans source src tail parent position vertex node state origin predecessor origen desde de des vértice vèrtex posición posició nodo padre pare antecesor antecessor";
const TARGETS: &str = "to after después després target dst dest destination head child children successor successors next moves destino destí hasta hacia a fins cap sucesor sucesores hijo fill";
const USE_ARROWS: &str = "write each move with an arrow, as in `a -> b, c`, and put `#` before a line that is no move";
/// What people write for "no successor".
const NOTHING: [&str; 5] = ["", "∅", "-", "–", "{}"];
/// No title takes more lines.
const MOST_TITLE_ROWS: usize = 6;

pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let has_arrow = |line: &str| line.split('"').step_by(2).any(|bare| ARROWS.iter().any(|arrow| bare.contains(arrow)));
    let has_wrong_arrow = |line: &str| {
        line.split('"').step_by(2).any(|bare| [" -- ", "↔", "<-", "←"].iter().any(|sign| bare.contains(sign)))
    };
    let first_arrow = rows::lines(&excerpt.text).find(|(line, _)| has_arrow(line) || has_wrong_arrow(line));
    let (arcs, title) = match first_arrow {
        Some((_, written)) => with_arrows(excerpt, written.start)?,
        None => in_columns(excerpt)?,
    };
    if let Some((_, written)) =
        rows::lines(&excerpt.text).next().filter(|_| arcs.arcs.is_empty() && arcs.names.len() > 1)
    {
        return Err(excerpt.error(written, "no line of this file reads as a move").hint(USE_ARROWS));
    }
    let mut import = Import::new(Content::Digraph(arcs));
    if let Some((title, written)) = title {
        import.set_text("title", &title, &excerpt.place(written));
    }
    Ok(import)
}

type Title = Option<(String, Range<usize>)>;

fn has_comma_in_number(text: &str) -> bool {
    text.as_bytes().windows(3).any(|bytes| bytes[0].is_ascii_digit() && bytes[1] == b',' && bytes[2].is_ascii_digit())
}

fn with_arrows(excerpt: &Excerpt, mut start: usize) -> Result<(Arcs, Title)> {
    const TWO_READINGS: &str = "this could be one position such as (7,5), or a list of several";
    let mut title = None;
    for (line, written) in rows::lines(&excerpt.text) {
        let sides = ARROWS.iter().find_map(|arrow| line.split_once(arrow));
        if sides.is_some_and(|(source, _)| !source.contains(['"', '(', '“']) && has_comma_in_number(source)) {
            return Err(excerpt
                .error(written, TWO_READINGS)
                .hint("write `\"7,5\" -> \"6,5\"` for one, or `7, 5 -> 6` for several"));
        }
        if written.start == start
            && sides.is_some_and(|(source, target)| heading(&[source.trim().into(), target.trim().into()]).is_some())
        {
            start = written.end;
        }
    }
    let mut arcs = arcs::parse(excerpt, start)?;
    for (line, written) in rows::lines(&excerpt.text[..start]) {
        let cells: Vec<String> =
            line.split([',', ';', '\t', ' ']).filter(|cell| !cell.is_empty()).map(String::from).collect();
        let is_name = |cell: &String| arcs.names.contains(cell.trim_matches(['"', ':']));
        if cells.len() == 1 && (is_name(&cells[0]) || line.chars().count() <= 3) {
            arcs.vertex(line.trim_matches('"'));
        } else if cells.len() == 1 || cells.iter().all(is_name) {
            return Err(excerpt.error(written, "this line could be a title, or part of the digraph").hint(USE_ARROWS));
        } else if title.is_none() && written.end < start && heading(&cells).is_none() {
            title = Some((line.trim_end_matches([',', ';']).to_owned(), written));
        }
    }
    Ok((arcs, title))
}

/// The column of the sources and those of the targets, if `cells` are their headings.
fn heading(cells: &[String]) -> Option<(usize, Vec<usize>)> {
    let columns = |words: &str| {
        let is_known = |word: &str| words.split(' ').any(|known| known == word);
        let is_headed = |&at: &usize| cells[at].to_lowercase().split([' ', '_', '-', '.']).next().is_some_and(is_known);
        (0..cells.len()).filter(is_headed).collect::<Vec<usize>>()
    };
    // A sentence may have "from" and "to" in it.
    let is_sentence =
        cells.len() > 4 && !cells.iter().any(|cell| cell.contains(' ') || cell.eq_ignore_ascii_case("source"));
    Some((columns(SOURCES).pop()?, columns(TARGETS))).filter(|(_, targets)| !targets.is_empty() && !is_sentence)
}

fn in_columns(excerpt: &Excerpt) -> Result<(Arcs, Title)> {
    let separator = rows::separator(&excerpt.text);
    let all = rows::split(excerpt, separator)?;
    let is_heading = |&at: &usize| heading(&all[at].cells).is_some() && !recurs(&all, at);
    let heading_at = (0..all.len().min(MOST_TITLE_ROWS)).rfind(is_heading);
    let titles = heading_at.unwrap_or_else(|| {
        (0..all.len().min(MOST_TITLE_ROWS)).take_while(|&at| is_title(&all, at, separator, excerpt)).count()
    });
    let title = all[..titles].first().map(|row| {
        let line = excerpt.text[row.written.clone()].trim().trim_matches([',', ';', '\t', '|', '"']);
        (line.to_owned(), row.written.clone())
    });
    let is_mixed = |at: &usize| {
        let row = &all[*at];
        let is_named_elsewhere =
            || all.iter().any(|other| other.cells.len() > 1 && other.cells.contains(&row.cells[0]));
        row.cells.len() == 1
            && row.cells[0].contains([' ', ',', ';', ':', '|'])
            && !excerpt.text[row.written.clone()].contains(['"', '('])
            && !is_named_elsewhere()
    };
    if let Some(at) = (titles..all.len()).find(is_mixed).filter(|_| separator != Separator::Colon) {
        return all[at].fault(
            excerpt,
            "this row could be one vertex, a remark, or a move with another separator",
            "separate every row alike, put a name in quotes, and `#` before a remark",
        );
    }
    let arcs = match heading_at.and_then(|at| heading(&all[at].cells)) {
        Some(columns) => under_heading(&all[titles], &all[titles + 1..], columns, separator, excerpt)?,
        None => match if separator == Separator::Colon { None } else { matrix::read(&all[titles..], excerpt)? } {
            Some(arcs) => arcs,
            None => {
                check_plain(&all[titles..], separator, excerpt)?;
                listed(&all[titles..], 0, |column| column > 0, excerpt)?
            }
        },
    };
    Ok((arcs, title))
}

/// Whether a name in the row `at` comes again in a later one.
fn recurs(rows: &[Row], at: usize) -> bool {
    rows[at + 1..].iter().flat_map(Row::filled).any(|name| rows[at].cells.contains(name))
}

fn is_title(rows: &[Row], at: usize, separator: Separator, excerpt: &Excerpt) -> bool {
    let (row, later) = (&rows[at], &rows[at + 1..]);
    let line = excerpt.text[row.written.clone()].trim();
    let has_word = line.split(|character: char| !character.is_alphabetic()).any(|word| word.chars().count() > 3);
    let is_prose = match separator {
        Separator::Sign(_) => row.filled().count() == 1 && line.contains(' ') && !recurs(rows, at),
        Separator::Colon => {
            (!line.contains(':') || line.split(':').next().is_some_and(|name| name.contains(' ')))
                && line.contains(' ')
                && !recurs(rows, at)
        }
        Separator::Spaces => {
            let is_new = |word: &&String| !later.iter().any(|row| row.cells.contains(word));
            row.cells.len() > 2
                && 2 * row.filled().filter(is_new).count() > row.cells.len()
                && is_new(&&row.cells[0])
                && later
                    .iter()
                    .rev()
                    .take(later.len().div_ceil(2))
                    .all(|row| row.cells.len() <= 2 || row.cells.iter().all(|cell| cell.chars().count() <= 3))
        }
    };
    has_word && is_prose && !later.is_empty()
}

fn under_heading(
    heading: &Row,
    body: &[Row],
    (source, targets): (usize, Vec<usize>),
    separator: Separator,
    excerpt: &Excerpt,
) -> Result<Arcs> {
    let body: Vec<Row> = body.iter().filter(|row| row.cells != heading.cells).cloned().collect();
    let target = targets[targets.len() - 1];
    let is_last = target + 1 == heading.cells.len();
    let is_plural = heading.cells[target].to_lowercase().ends_with(['s', 'n']) && heading.cells[target].len() > 4;
    for row in &body {
        if row
            .cells
            .iter()
            .enumerate()
            .any(|(at, cell)| at != source && !targets.contains(&at) && cell.eq_ignore_ascii_case("undirected"))
        {
            return row.fault(
                excerpt,
                "this is undirected, and a game needs to know which way each move goes",
                "export the graph as directed",
            );
        }
        if separator != Separator::Colon && row.cells.len() > heading.cells.len() && !(is_last && is_plural) {
            return row.fault(excerpt, "this row has more cells than the heading", "give each move a row of its own");
        }
        if is_plural
            && row.cells.get(target).is_some_and(|cell| {
                cell.contains([' ', ',', ';']) && !body.iter().any(|other| other.cells.get(source) == Some(cell))
            })
        {
            return row.fault(
                excerpt,
                format!("`{}` could be one successor, or several", row.cells[target]),
                "give each successor a cell of its own",
            );
        }
    }
    listed(&body, source, |column| targets.contains(&column) || (is_last && column > target), excerpt)
}

/// Refuses what a list without a heading leaves open.
fn check_plain(rows: &[Row], separator: Separator, excerpt: &Excerpt) -> Result<()> {
    let [first, rest @ ..] = rows else { return Ok(()) };
    // A first name that never comes again, and is unlike all the others, may be no vertex.
    let kind = |name: &String| {
        (
            name.parse::<f64>().is_ok(),
            name.starts_with(char::is_uppercase),
            name.chars().count() > 3,
            name.contains(' '),
        )
    };
    let is_start = ["start", "root", "s", "inicio", "inici"].contains(&first.cells[0].to_lowercase().as_str());
    if !rest.is_empty()
        && !is_start
        && rest.iter().flat_map(Row::filled).all(|name| kind(name) != kind(&first.cells[0]))
    {
        return first.fault(
            excerpt,
            "this row could be a title or a heading, or part of the digraph",
            "head the columns `from` and `to`, or put `#` before it; if it is a move, write the moves with arrows",
        );
    }
    if separator == Separator::Colon {
        let unmarked = rows.iter().find(|row| row.cells.len() > 1 && !excerpt.text[row.written.clone()].contains(':'));
        return unmarked
            .map_or(Ok(()), |row| row.fault(excerpt, "this line has no colon, as the others do", USE_ARROWS));
    }
    let repeats_entry = |row: &&Row| {
        row.cells.len() > 2
            && ["0", "1"].iter().any(|entry| row.cells[1..].iter().filter(|cell| cell == entry).count() > 1)
    };
    if let Some(row) = rows.iter().find(repeats_entry) {
        return row.fault(
            excerpt,
            "this row could list successors, or belong to a matrix",
            "a matrix has its names in the first row and the first column",
        );
    }
    let is_name = |cell: &String| rows.iter().any(|row| row.cells[..2].contains(cell));
    if rows.iter().all(|row| row.cells.len() == 3)
        && (rows.iter().all(|row| row.cells[2].parse::<f64>().is_ok())
            || !rows.iter().any(|row| is_name(&row.cells[2])))
    {
        return first.fault(
            excerpt,
            "the third column could be a second successor, or a weight or label",
            "head the columns, as in `from,to,weight`, or write `a: b c`",
        );
    }
    let is_torn = |row: &&Row| {
        let line = &excerpt.text[row.written.clone()];
        separator == Separator::Sign(b',')
            && !line.contains('"')
            && has_comma_in_number(line)
            && row.cells.iter().any(|cell| cell.contains(' '))
    };
    rows.iter().find(is_torn).map_or(Ok(()), |row| {
        row.fault(
            excerpt,
            "these commas could separate vertices, or be part of their names",
            "put each name in quotes: \"7,5\" \"6,5\"",
        )
    })
}

/// An arc from the cell `source` of each row to each of its target cells.
fn listed(rows: &[Row], source: usize, is_target: impl Fn(usize) -> bool, excerpt: &Excerpt) -> Result<Arcs> {
    let mut arcs = Arcs::default();
    for row in rows {
        let Some(name) = row.cells.get(source).filter(|name| !name.is_empty()) else {
            return row.fault(excerpt, "this row does not say where its move starts", "fill in that cell");
        };
        let from = arcs.vertex(name);
        for (_, target) in
            row.cells.iter().enumerate().filter(|(at, cell)| is_target(*at) && !NOTHING.contains(&cell.as_str()))
        {
            let to = arcs.vertex(target);
            arcs.join(excerpt, (from, to), &row.written)?;
        }
    }
    Ok(arcs)
}
