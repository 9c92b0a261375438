//! A text or a spreadsheet's export as rows of cells, whatever separates them.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::input::arcs::quoted;
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

#[derive(Debug, Clone)]
pub struct Row {
    /// Without the empty ones at the end; never all empty.
    pub cells: Vec<String>,
    pub written: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Sign(u8),
    /// `a: b c`.
    Colon,
    Spaces,
}

impl Row {
    pub fn fault<T>(&self, excerpt: &Excerpt, message: impl Into<String>, hint: &str) -> Result<T> {
        Err(excerpt.error(self.written.clone(), message).hint(hint))
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

fn is_remark(line: &str) -> bool {
    ["#", "//", "sep=", "```"].iter().any(|start| line.starts_with(start))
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

/// The one that most lines have outside quotes and brackets. A rarer sign wins a tie, since names hold commas.
pub fn separator(text: &str) -> Separator {
    let signs = [b',', b':', b'|', b';', b'\t', b' '];
    let mut lines_with = [0_usize; 6];
    for (line, written) in lines(text) {
        let (mut in_quotes, mut depth) = (false, 0_usize);
        // A tab at the start of a line is an empty cell.
        let mut has = signs.map(|sign| sign == b'\t' && text[..written.start].ends_with('\t') && line.contains('\t'));
        for (at, byte) in line.bytes().enumerate() {
            in_quotes ^= byte == b'"';
            depth = (depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
            let ends_statement =
                byte == b';' && at + 1 == line.len() && !line[..at].contains(';') && line.contains([' ', ',']);
            if let Some(sign) =
                signs.iter().position(|&sign| sign == byte).filter(|_| !in_quotes && depth == 0 && !ends_statement)
            {
                has[sign] = true;
            }
        }
        has[5] &= !has[..5].contains(&true);
        lines_with.iter_mut().zip(has).for_each(|(count, has)| *count += usize::from(has));
    }
    // Spaces must win outright, or a title would outvote a short table.
    match (0..5)
        .max_by_key(|&sign| lines_with[sign])
        .filter(|&sign| lines_with[sign] > 0 && 2 * lines_with[sign] >= lines_with[5])
    {
        None => Separator::Spaces,
        Some(1) => Separator::Colon,
        Some(4) if lines_with[5] >= lines_with[4] => Separator::Spaces,
        Some(sign) => Separator::Sign(signs[sign]),
    }
}

pub fn split(excerpt: &Excerpt, separator: Separator) -> Result<Vec<Row>> {
    let mut rows = match separator {
        Separator::Sign(sign) => delimited(excerpt, sign)?,
        _ => lines(&excerpt.text).map(|(_, written)| words(excerpt, written, separator)).collect::<Result<_>>()?,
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

/// Names between spaces; after a colon, between commas too.
fn words(excerpt: &Excerpt, written: Range<usize>, separator: Separator) -> Result<Row> {
    let has_colon = separator == Separator::Colon && excerpt.text[written.clone()].contains(':');
    let (mut cells, mut at, mut before_colon) = (Vec::new(), written.start, has_colon);
    loop {
        let separates = |character: char| match before_colon {
            true => character == ':',
            false => character.is_whitespace() || character == ';' || (has_colon && ",{}[]".contains(character)),
        };
        let rest = excerpt.text[at.min(written.end)..written.end].trim_start_matches(separates);
        at = written.end - rest.len();
        let (cell, length) = match rest.chars().next() {
            None | Some('#') => return Ok(Row { cells, written }),
            Some('"' | '“') => quoted(excerpt, at)?,
            Some(first) => {
                let closing = rest.find(')').filter(|_| first == '(' && !before_colon).map(|at| at + 1);
                let length = closing.or(rest.find(separates)).unwrap_or(rest.len());
                (one_line(&rest[..length]), length)
            }
        };
        cells.push(cell);
        at += length;
        if std::mem::take(&mut before_colon) {
            at += excerpt.text[at..written.end].find(':').map_or(0, |colon| colon + 1);
        }
    }
}
