//! A dict from each position to its successors.

use std::collections::HashSet;

use super::value::Value;
use super::{attributes, name};
use crate::error::Result;
use crate::input::arcs::{Arcs, Attributes, is_nothing, set_attribute};
use crate::input::formats::Import;
use crate::settings::Excerpt;

const EXAMPLE: &str =
    "a digraph gives each position the list of its successors, as in {\"a\": [\"b\", \"c\"], \"b\": [\"c\"]}";

/// The successors are a list, a set, or a dict of weights or attributes. A number in their place is a payoff.
pub fn read(dict: &Value, excerpt: &Excerpt) -> Result<Import> {
    let entries = dict.entries().unwrap_or_default();
    if is_matrix(entries) {
        return read_matrix(dict, excerpt);
    }
    let keys: HashSet<String> = entries.iter().filter_map(|(key, _)| key.name()).collect();
    let are_tuples = keys.iter().any(|key| key.starts_with('('));
    let (mut arcs, mut listed) = (Arcs::default(), HashSet::new());
    for (key, value) in entries {
        let from = arcs.vertex(&name(key, excerpt)?);
        if !listed.insert(from) {
            return Err(excerpt
                .error(key.written.clone(), "this position is listed twice")
                .hint("put its successors in one list"));
        }
        let successors: Vec<(&Value, Attributes)> = match (value.items(), value.entries(), value.scalar()) {
            (Some(items), ..) => items.iter().map(|item| listed_successor(item, are_tuples)).collect(),
            (_, Some(entries), _) => entries.iter().map(|(to, data)| (to, arc_attributes(data))).collect(),
            (.., Some(text)) if is_nothing(text) => Vec::new(),
            (.., Some(text)) if keys.contains(text) => vec![(value, Attributes::new())],
            (.., Some(text)) if value.number().is_some() => {
                set_attribute(arcs.vertex_attributes.entry(from).or_default(), "payoff", text, &value.written);
                Vec::new()
            }
            _ => return Err(excerpt.error(value.written.clone(), "this is not a list of successors").hint(EXAMPLE)),
        };
        for (successor, attributes) in successors {
            let to = arcs.vertex(&successor_name(successor, &keys, excerpt)?);
            arcs.join(excerpt, (from, to), &successor.written)?;
            arcs.describe_arc((from, to), attributes);
        }
    }
    if arcs.arcs.is_empty() && arcs.names.len() > 1 {
        return Err(excerpt.error(dict.written.clone(), "nothing in this object reads as a move").hint(EXAMPLE));
    }
    Ok(Import::of_digraph(arcs))
}

/// An item is a position, or a position with its weight, as in `('b', 4)`.
fn listed_successor(item: &Value, names_are_tuples: bool) -> (&Value, Attributes) {
    match item.items() {
        Some([to, weight]) if to.number().is_none() && weight.number().is_some() && !names_are_tuples => {
            (to, arc_attributes(weight))
        }
        _ => (item, Attributes::new()),
    }
}

/// JSON has no tuple for a key, so `[7, 5]` may stand for the key `"7,5"`.
fn successor_name(successor: &Value, keys: &HashSet<String>, excerpt: &Excerpt) -> Result<String> {
    let name = name(successor, excerpt)?;
    if successor.items().is_none() || keys.contains(&name) {
        return Ok(name);
    }
    let inside = &name[1..name.len() - 1];
    let spellings = [inside.replace(' ', ""), inside.to_owned(), format!("[{inside}]"), name.replace(' ', "")];
    Ok(spellings.into_iter().find(|spelling| keys.contains(spelling)).unwrap_or(name))
}

fn arc_attributes(data: &Value) -> Attributes {
    let mut found = attributes(data);
    set_attribute(&mut found, "weight", data.scalar().unwrap_or_default(), &data.written);
    found
}

/// Whether every position has a number for every position.
fn is_matrix(entries: &[(Value, Value)]) -> bool {
    let is_full = |cells: &[(Value, Value)]| {
        cells.len() == entries.len() && cells.iter().all(|(_, cell)| cell.number().is_some())
    };
    entries.len() > 1 && entries.iter().all(|(_, cells)| cells.entries().is_some_and(is_full))
}

/// pandas writes a table column by column.
fn read_matrix(dict: &Value, excerpt: &Excerpt) -> Result<Import> {
    let (columns, mut arcs) = (dict.entries().unwrap_or_default(), Arcs::default());
    for (column, _) in columns {
        arcs.vertex(&name(column, excerpt)?);
    }
    for (column, cells) in columns {
        for (row, cell) in cells.entries().unwrap_or_default() {
            if cell.number() != Some(0.into()) {
                let arc = (arcs.vertex(&name(row, excerpt)?), arcs.vertex(&name(column, excerpt)?));
                arcs.join(excerpt, arc, &cell.written)?;
            }
        }
    }
    let remark =
        "this is read as a matrix by columns, as pandas writes it: each move goes from an inner key to an outer one";
    Ok(Import { warnings: vec![excerpt.place(dict.written.clone()).remark(remark)], ..Import::of_digraph(arcs) })
}
