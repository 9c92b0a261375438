//! The edge lists and adjacency lists that networkx and igraph write, which need no guessing.

use std::ops::Range;

use super::table::rows::{self, Row, Separator};
use super::{Import, literal, table};
use crate::error::Result;
use crate::input::arcs::{Arcs, Attributes, set_attribute};
use crate::input::stray_signs;
use crate::settings::Excerpt;

/// A line's names, and the dict of attributes after them.
struct Line {
    row: Row,
    data: Option<Attributes>,
}

/// Whether `text` begins with the remarks that networkx puts above an adjacency list.
pub fn is_from_networkx(text: &str) -> bool {
    text.starts_with('#') && text.lines().nth(1).is_some_and(|line| line.starts_with("# GMT "))
}

/// Whether the lines of `text` are two names and a Python dict, as in `a b {'weight': 1}`.
pub fn has_edge_data(text: &str) -> bool {
    rows::lines(text).all(|(line, _)| {
        let Some(at) = dict_start(line) else { return false };
        let names = line[..at].trim_end_matches([' ', ',', ';', '\t']);
        names.contains([' ', ',', ';', '\t']) && !names.contains([':', '>', '→'])
    })
}

fn dict_start(line: &str) -> Option<usize> {
    if !line.ends_with('}') {
        return None;
    }
    line.find("{'").or(line.find("{\"")).or(line.strip_suffix("{}").map(str::len))
}

fn lines(excerpt: &Excerpt) -> Result<Vec<Line>> {
    let line = |(line, written): (&str, Range<usize>)| {
        let names = written.start..dict_start(line).map_or(written.end, |at| written.start + at);
        let data = match names.end < written.end {
            true => Some(literal::attributes_in(excerpt, names.end..written.end)?),
            false => None,
        };
        Ok(Line { row: rows::between_spaces_or_commas(excerpt, names)?, data })
    };
    rows::lines(&excerpt.text).map(line).collect()
}

/// A line for each arc: its two ends, and perhaps a weight or a dict.
pub fn read_edges(excerpt: &Excerpt) -> Result<Import> {
    if !has_edge_data(&excerpt.text)
        && (rows::separator(&excerpt.text) != Separator::Spaces || table::has_heading(excerpt))
    {
        return table::read(excerpt);
    }
    let (mut arcs, mut unquoted) = (Arcs::default(), Vec::new());
    for Line { row, data } in lines(excerpt)? {
        let (names, attributes) = match (&row.cells[..], data) {
            ([source, target], data) => ([source, target], data.unwrap_or_default()),
            ([source, target, weight], None) if weight.parse::<f64>().is_ok() => {
                let mut attributes = Attributes::new();
                set_attribute(&mut attributes, "weight", weight, &row.written);
                ([source, target], attributes)
            }
            _ => {
                let hint = "a name with a space in it goes in double quotes";
                return row.fault(
                    excerpt,
                    "an edge list has two names on each line, and then a weight or a dict",
                    hint,
                );
            }
        };
        let arc = names.map(|name| row.vertex(name, &mut arcs, &mut unquoted, excerpt)).into();
        arcs.join(excerpt, arc, &row.written)?;
        arcs.describe_arc(arc, attributes);
    }
    stray_signs::check(&mut arcs, &unquoted, excerpt)?;
    Ok(Import::of_digraph(arcs))
}

/// A line for each vertex, with its successors; or with their number, and then a line with a dict for each.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let lines = lines(excerpt)?;
    let is_multiline = lines.iter().any(|line| line.data.is_some());
    let (mut arcs, mut unquoted) = (Arcs::default(), Vec::new());
    let mut source = None;
    for Line { row, data } in lines {
        let mut vertex = |name, arcs: &mut Arcs| row.vertex(name, arcs, &mut unquoted, excerpt);
        match (&row.cells[..], data, source) {
            ([target], Some(data), Some(source)) => {
                let arc = (source, vertex(target, &mut arcs));
                arcs.join(excerpt, arc, &row.written)?;
                arcs.describe_arc(arc, data);
            }
            ([name, count], None, _) if is_multiline && count.parse::<usize>().is_ok() => {
                source = Some(vertex(name, &mut arcs))
            }
            ([name, targets @ ..], None, _) if !is_multiline => {
                let from = vertex(name, &mut arcs);
                for target in targets {
                    let to = vertex(target, &mut arcs);
                    arcs.join(excerpt, (from, to), &row.written)?;
                }
            }
            _ => {
                let hint = "networkx writes `a 2`, and then two lines such as `b {}`; a name with a space goes in double quotes";
                return row.fault(excerpt, "this line is neither a vertex nor one of its successors", hint);
            }
        }
    }
    stray_signs::check(&mut arcs, &unquoted, excerpt)?;
    Ok(Import::of_digraph(arcs))
}
