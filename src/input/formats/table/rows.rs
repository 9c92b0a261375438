//! A text or a spreadsheet's export as rows of cells, whatever separates them.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::graph::Id;
use crate::input::arcs::{Arcs, quoted};
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

/// The cells of one line.
#[derive(Debug, Clone)]
pub struct Row {
    /// Without the empty ones at the end; never all empty.
    pub cells: Vec<String>,
    pub written: Range<usize>,
}

/// What stands between cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Sign(u8),
    /// `a: b c`.
    Colon,
    Spaces,
}

impl Separator {
    /// As it is typed between two cells.
    pub fn as_text(self) -> String {
        match self {
            Self::Sign(sign) => char::from(sign).into(),
            Self::Colon => ": ".into(),
            Self::Spaces => " ".into(),
        }
    }
}

impl Row {
    /// The vertex that this row calls `name`. A new one that stands without quotes is noted in `unquoted`.
    pub fn vertex(&self, name: &str, arcs: &mut Arcs, unquoted: &mut Vec<(Id, Range<usize>)>, excerpt: &Excerpt) -> Id {
        let is_plain = name.chars().all(char::is_alphanumeric);
        if !is_plain && !arcs.names.contains(name) {
            let line = &excerpt.text[self.written.clone()];
            if let Some(at) = line.find(name).filter(|&at| !line[..at].ends_with(['"', '“'])) {
                let start = self.written.start + at;
                unquoted.push((arcs.names.len(), start..start + name.len()));
            }
        }
        arcs.vertex(name)
    }

    /// A refusal that points at this row.
    pub fn fault<T>(&self, excerpt: &Excerpt, message: impl Into<String>, hint: &str) -> Result<T> {
        Err(excerpt.error(self.written.clone(), message).hint(hint))
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

fn is_remark(line: &str) -> bool {
    let is_markdown_rule =
        line.contains('|') && line.contains("---") && line.chars().all(|sign| "|-: \n".contains(sign));
    is_markdown_rule || ["#", "//", "sep=", "```"].iter().any(|start| line.starts_with(start))
}

/// The lines that say something, each with where it stands.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut end = 0;
    let all = text.split_inclusive('\n').map(move |line| {
        end += line.len();
        let start = end - line.trim_start().len();
        (line.trim(), start..start + line.trim().len())
    });
    all.filter(|(line, _)| !line.trim_matches([',', ';', ' ', '\t']).is_empty() && !is_remark(line))
}

/// Whether `text` holds something like `7,5`.
pub fn has_comma_in_number(text: &str) -> bool {
    text.as_bytes().windows(3).any(|bytes| bytes[0].is_ascii_digit() && bytes[1] == b',' && bytes[2].is_ascii_digit())
}

/// The signs that may separate cells, the commonest in names first.
const SIGNS: [u8; 5] = [b',', b':', b'|', b';', b'\t'];

/// The one that most lines have outside quotes and brackets. A rarer sign wins a tie, since names hold commas.
pub fn separator(text: &str) -> Separator {
    let (mut lines_with_sign, mut lines_with_spaces) = ([0_usize; SIGNS.len()], 0);
    for (line, written) in lines(text) {
        let mut found = signs_in(line);
        // A tab at the start of a line is an empty cell.
        if text[..written.start].ends_with('\t') && line.contains('\t') {
            found.push(b'\t');
        }
        for (count, sign) in lines_with_sign.iter_mut().zip(SIGNS) {
            *count += usize::from(found.contains(&sign));
        }
        lines_with_spaces += usize::from(found == [b' ']);
    }
    let (sign, count) = SIGNS.into_iter().zip(lines_with_sign).max_by_key(|&(_, count)| count).unwrap_or_default();
    // Spaces must win outright, or a title would outvote a short table.
    if count == 0 || lines_with_spaces > 2 * count || (sign == b'\t' && lines_with_spaces >= count) {
        Separator::Spaces
    } else if sign == b':' {
        Separator::Colon
    } else {
        Separator::Sign(sign)
    }
}

/// Each of the signs, and the space, that `line` has outside quotes and brackets.
fn signs_in(line: &str) -> Vec<u8> {
    // A semicolon that only ends a statement separates nothing.
    let statement = line.strip_suffix(';').filter(|rest| !rest.contains(';') && rest.contains([' ', ',']));
    let (mut found, mut in_quotes, mut depth) = (Vec::new(), false, 0_usize);
    for byte in statement.unwrap_or(line).bytes() {
        match byte {
            b'"' => in_quotes = !in_quotes,
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            _ if in_quotes || depth > 0 || found.contains(&byte) => {}
            _ if byte == b' ' || SIGNS.contains(&byte) => found.push(byte),
            _ => {}
        }
    }
    found
}

/// The rows of the whole text.
pub fn split(excerpt: &Excerpt, separator: Separator) -> Result<Vec<Row>> {
    let mut rows = match separator {
        Separator::Sign(sign) => delimited(excerpt, sign)?,
        _ => lines(&excerpt.text).map(|(_, written)| in_words(excerpt, written, separator)).collect::<Result<_>>()?,
    };
    for row in &mut rows {
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    rows.retain(|row| !row.cells.is_empty());
    // A table need not begin in the sheet's first column.
    let margin = rows
        .iter()
        .filter(|row| row.filled().count() > 1)
        .map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count())
        .min();
    for row in &mut rows {
        let empty = row.cells.iter().take_while(|cell| cell.is_empty()).count();
        row.cells.drain(..empty.min(margin.unwrap_or(0)));
    }
    Ok(rows)
}

fn delimited(excerpt: &Excerpt, sign: u8) -> Result<Vec<Row>> {
    let text = &excerpt.text;
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(sign).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|cause| Error::new(cause.to_string()).at(&excerpt.place(0..0)))? {
        let end = reader.position().byte() as usize;
        let line = text[start..end].trim_start_matches('\n');
        let cells = record.iter().map(|cell| {
            let cell = cell.trim().trim_end_matches(';');
            one_line(cell.strip_prefix(['"', '“']).and_then(|cell| cell.strip_suffix(['"', '”'])).unwrap_or(cell))
        });
        let row = Row { cells: cells.collect(), written: end - line.len()..end };
        start = end;
        if is_remark(line.trim_start()) {
            continue;
        }
        let is_torn = |cell: &String| cell.starts_with('(') && !cell.contains(')');
        if line.matches('"').count() % 2 == 1 || row.cells.iter().any(is_torn) {
            return row.fault(
                excerpt,
                "a quote or a bracket in this row is not closed within its cell",
                "write a name that holds the separator in quotes: \"7,5\",\"6,5\"",
            );
        }
        rows.push(row);
    }
    Ok(rows)
}

fn in_words(excerpt: &Excerpt, written: Range<usize>, separator: Separator) -> Result<Row> {
    if separator != Separator::Colon || !excerpt.text[written.clone()].contains(':') {
        return between_spaces(excerpt, written);
    }
    let line = excerpt.text[written.clone()].trim_start_matches(':');
    let start = written.end - line.len();
    let (name, length) = match line.starts_with(['"', '“']) {
        true => quoted(excerpt, start)?,
        false => line.split_once(':').map_or((one_line(line), line.len()), |(name, _)| (one_line(name), name.len())),
    };
    let after_colon = line[length..].find(':').map_or(length, |colon| length + colon + 1);
    let mut row = words(excerpt, start + after_colon..written.end, ";,{}[]")?;
    for cell in &mut row.cells {
        // As a Python list prints its strings.
        if let Some(name) = cell.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
            *cell = name.to_owned();
        }
    }
    row.cells.insert(0, name);
    Ok(Row { written, ..row })
}

/// The names in the stretch `written`, between spaces.
pub fn between_spaces(excerpt: &Excerpt, written: Range<usize>) -> Result<Row> {
    words(excerpt, written, ";")
}

/// The names in the stretch `written`: between spaces or, where there are none, between commas.
pub fn between_spaces_or_commas(excerpt: &Excerpt, written: Range<usize>) -> Result<Row> {
    let has_spaces = signs_in(excerpt.text[written.clone()].trim_end()).iter().any(u8::is_ascii_whitespace);
    words(excerpt, written, if has_spaces { ";" } else { ";," })
}

/// Names between spaces and `signs`. Quotes or round brackets hold one together.
fn words(excerpt: &Excerpt, written: Range<usize>, signs: &str) -> Result<Row> {
    let separates = |character: char| character.is_whitespace() || signs.contains(character);
    let (mut cells, mut at) = (Vec::new(), written.start);
    loop {
        let rest = excerpt.text[at.min(written.end)..written.end].trim_start_matches(separates);
        at = written.end - rest.len();
        let (cell, length) = match rest.chars().next() {
            None | Some('#') => return Ok(Row { cells, written }),
            Some('"' | '“') => quoted(excerpt, at)?,
            Some(first) => {
                let bracket = if first == '(' { closing_bracket(rest).unwrap_or(0) } else { 0 };
                let ends = |next: char| separates(next) || (bracket > 0 && "(,".contains(next));
                let length = rest[bracket..].find(ends).map_or(rest.len(), |more| bracket + more);
                (one_line(&rest[..length]), length)
            }
        };
        cells.push(cell);
        at += length;
    }
}

/// The length of the round bracket that `text` begins with, with all that it holds.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at + 1),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}
