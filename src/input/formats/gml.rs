//! The Graph Modelling Language: keys, each with a value or a list in brackets.

use std::ops::Range;

use super::Import;
use super::network::{Network, undirected};
use crate::error::{Error, Result};
use crate::input::arcs::{Attributes, set_attribute};
use crate::settings::Excerpt;

const EXAMPLE: &str = "GML reads `graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]`";

/// A list in brackets: its key, where that stands, and its plain values.
struct List<'a> {
    key: &'a str,
    written: Range<usize>,
    values: Attributes,
}

/// Whether a text that begins with `opening` is GML.
pub fn is_gml(opening: &str) -> bool {
    opening.starts_with("Creator \"")
        || opening.strip_prefix("graph").is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// The digraph, named by its labels if they all differ.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let lists = lists(excerpt)?;
    let with_key = |key| lists.iter().filter(move |list| list.key == key);
    let graph = match with_key("graph").collect::<Vec<_>>()[..] {
        [graph] => graph,
        [] => return Err(excerpt.error(0..0, "this file holds no `graph`").hint(EXAMPLE)),
        [_, second, ..] => {
            return Err(excerpt
                .error(second.written.clone(), "a second graph begins here")
                .hint("keep one game in each file"));
        }
    };
    if graph.values.get("directed").is_none_or(|directed| directed.text != "1") {
        return Err(undirected(excerpt, graph.written.clone(), "write `directed 1` inside `graph [`"));
    }
    let mut network = Network::new(excerpt);
    network.attributes = graph.values.clone();
    for node in with_key("node") {
        network.declare(node.value("id"), node.values.clone(), &node.written)?;
    }
    for edge in with_key("edge") {
        let mut attributes = edge.values.clone();
        attributes.retain(|key, _| key != "source" && key != "target");
        network.connect([edge.value("source"), edge.value("target")], attributes, &edge.written)?;
    }
    network.rename_by(&["name", "label"]);
    Ok(network.finish())
}

impl List<'_> {
    fn value(&self, key: &str) -> &str {
        self.values.get(key).map_or("", |value| &value.text)
    }
}

/// The graph and the lists directly in it. Deeper ones only say how to draw.
fn lists(excerpt: &Excerpt) -> Result<Vec<List<'_>>> {
    let fault = |written: Range<usize>, message: &str| -> Error { excerpt.error(written, message).hint(EXAMPLE) };
    let (mut closed, mut open): (Vec<List>, Vec<List>) = Default::default();
    let mut at = 0;
    while let Some(written) = next_word(excerpt, &mut at)? {
        let key = &excerpt.text[written.clone()];
        if key == "]" {
            let list = open.pop().ok_or_else(|| fault(written, "this bracket closes nothing"))?;
            if open.len() <= 1 {
                closed.push(list);
            }
            continue;
        }
        if !key.starts_with(char::is_alphabetic) {
            return Err(fault(written, "expected a key here"));
        }
        let value = next_word(excerpt, &mut at)?.ok_or_else(|| fault(written.clone(), "this key has no value"))?;
        match (&excerpt.text[value.clone()], open.last_mut()) {
            ("[", _) => open.push(List { key, written, values: Attributes::new() }),
            ("]", _) => return Err(fault(written, "this key has no value")),
            (text, Some(list)) => {
                set_attribute(
                    &mut list.values,
                    key,
                    &html_escape::decode_html_entities(text.trim_matches('"')),
                    &value,
                );
            }
            (_, None) => {}
        }
    }
    match open.pop() {
        Some(list) => Err(fault(list.written, "the bracket after this is never closed")),
        None => Ok(closed),
    }
}

/// Where the next bracket, string or word stands. Moves `at` past it.
fn next_word(excerpt: &Excerpt, at: &mut usize) -> Result<Option<Range<usize>>> {
    let mut rest = excerpt.text[*at..].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
    }
    let start = excerpt.text.len() - rest.len();
    let length = match rest.chars().next() {
        None => return Ok(None),
        Some('[' | ']') => 1,
        Some('"') => {
            let unclosed = || excerpt.error(start..start + 1, "this quote is never closed").hint("close it");
            rest[1..].find('"').ok_or_else(unclosed)? + 2
        }
        Some(_) => rest.find(|next: char| next.is_whitespace() || "[]\"".contains(next)).unwrap_or(rest.len()),
    };
    *at = start + length;
    Ok(Some(start..*at))
}
