//! The Trivial Graph Format: a line for each vertex, a `#`, and a line for each arc. Labels follow the ids.

use std::collections::HashSet;

use super::Import;
use super::network::Network;
use super::table::rows;
use crate::error::Result;
use crate::input::arcs::{Attributes, set_attribute};
use crate::settings::Excerpt;

/// Where the line that holds only `#` begins.
fn divider(text: &str) -> Option<usize> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if line.trim() == "#" {
            return Some(start);
        }
        start += line.len();
    }
    None
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Whether `text` is in this format, and is not a list of arcs with an empty remark in it.
pub fn is_tgf(text: &str) -> bool {
    let Some(divider) = divider(text) else { return false };
    let vertices: Vec<(&str, &str)> = rows::lines(&text[..divider]).map(|(line, _)| first_word(line)).collect();
    let ids: HashSet<&str> = vertices.iter().map(|&(id, _)| id).collect();
    let mut arcs = rows::lines(&text[divider..]).map(|(line, _)| first_word(line)).peekable();
    ids.len() == vertices.len()
        && arcs.peek().is_some()
        && arcs.all(|(source, rest)| ids.contains(source) && ids.contains(first_word(rest).0))
}

/// The digraph, by its ids.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let Some(divider) = divider(&excerpt.text) else {
        let error = excerpt.error(0..0, "this file has no line with `#` alone");
        return Err(error.hint("list the vertices, then `#`, then the arcs; or save a plain list of arcs as .txt"));
    };
    let mut network = Network::new(excerpt);
    for (line, written) in rows::lines(&excerpt.text) {
        let (id, rest) = first_word(line);
        let labelled = |label| {
            let mut attributes = Attributes::new();
            set_attribute(&mut attributes, "label", label, &written);
            attributes
        };
        if written.start < divider {
            network.declare(id, labelled(rest), &written)?;
        } else {
            let (target, label) = first_word(rest);
            network.connect([id, target], labelled(label), &written)?;
        }
    }
    let arcs = &network.arcs;
    let is_id = |x| {
        arcs.attribute(x, "label").is_some_and(|label| label.text != arcs.names[x] && arcs.names.contains(&label.text))
    };
    let could_be_arcs = (0..arcs.names.len()).any(is_id);
    let mut import = network.finish();
    if could_be_arcs {
        let remark = "the lines above this are read as vertices with their labels; if they are moves, remove the `#`";
        import.warnings.push(excerpt.place(divider..divider).remark(remark));
    }
    Ok(import)
}
