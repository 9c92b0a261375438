//! A file that is one value in brackets: a nested list, JSON, or what Python prints.

mod adjacency;
mod lists;
mod node_link;
mod trees;
mod value;

use std::ops::Range;

use self::value::Value;
use super::Import;
use super::table::rows;
use crate::error::Result;
use crate::input::arcs::{ARROWS, Attributes, set_attribute};
use crate::input::tree_notation;
use crate::settings::Excerpt;

/// No title takes more lines.
const MOST_TITLE_LINES: usize = 6;

/// A faulty list of more bytes is not read again as another notation, which would take long.
const LONGEST_SECOND_READING: usize = 4 << 20;

/// Where the parts of such a file stand.
pub struct Parts {
    title: Option<Range<usize>>,
    /// The start of the line with the first bracket.
    line: usize,
    /// The start of the value, after any `name =`.
    value: usize,
}

/// The parts of `text`, if all but a title is one value in brackets.
pub fn find(text: &str) -> Option<Parts> {
    let opens_value = |line: &str| line.contains(['[', '{']) || line.starts_with('(') || line.contains("= (");
    let (line, written) = rows::lines(text).take(MOST_TITLE_LINES + 1).find(|(line, _)| opens_value(line))?;
    let (lead, _) = line.split_once(['[', '{', '('])?;
    let (above, group) = (&text[..written.start], &text[written.start + lead.len()..]);
    let title = rows::lines(above).next().map(|(_, title)| title);
    let has_arrow = |line: &str| ARROWS.iter().any(|arrow| line.contains(arrow));
    if has_arrow(lead) || rows::lines(above).any(|(line, _)| has_arrow(line) || line.contains('=')) {
        return None;
    }

    let (inside, after) = group.split_at(group_length(group).unwrap_or(group.len()));
    let is_whole = rows::lines(after).next().is_none();
    // `a: [b, c]`, `a b {}` and `(7, 5)` are lines of a list of arcs.
    let is_value = if lead.contains('=') {
        true
    } else if lead.contains(':') {
        is_whole && group.starts_with("[[")
    } else if group.starts_with('{') {
        is_whole && lead.is_empty()
    } else if group.starts_with('(') {
        is_whole && (inside[1..].contains(['[', '{', '(']) || (lead.is_empty() && title.is_none()))
    } else {
        is_whole || group.starts_with("[[")
    };
    let value = written.start + lead.find('=').map_or(0, |at| at + 1);
    is_value.then_some(Parts { title, line: written.start, value })
}

/// The length of the bracket that `text` begins with, if it is closed.
fn group_length(text: &str) -> Option<usize> {
    let (mut depth, mut in_quotes) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' => in_quotes = !in_quotes,
            _ if in_quotes => {}
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return Some(at + 1),
            b']' | b'}' | b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// For a file whose extension promises a tree: whatever is in the tree notation is one.
pub fn read_tree_file(excerpt: &Excerpt) -> Result<Import> {
    match tree_notation::parse(excerpt, 0) {
        Ok(nodes) => Ok(trees::import(nodes, excerpt)),
        Err(_) if find(&excerpt.text).is_some() => read(excerpt),
        Err(fault) => super::recognise::notation(&excerpt.text).map_or(Err(fault), |read| read(excerpt)),
    }
}

/// The tree or the digraph that the value is, and the title above it.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let parts = find(&excerpt.text).unwrap_or(Parts { title: None, line: 0, value: 0 });
    let mut import = read_value(excerpt, &parts)?;
    if let Some(title) = parts.title {
        import.set_text("title", excerpt.text[title.clone()].trim_end_matches(':'), &excerpt.place(title));
    }
    Ok(import)
}

fn read_value(excerpt: &Excerpt, parts: &Parts) -> Result<Import> {
    let text = &excerpt.text[parts.value..];
    // A lone `tree =` is a program's variable, and `Start =` beside other names is the root's.
    let is_variable = excerpt.text[parts.line..].starts_with(char::is_lowercase) && !text.contains('=');
    let typed = tree_notation::parse(excerpt, if is_variable { parts.value } else { parts.line });
    let is_python = text.contains(['{', '\'']);
    let typed = match typed {
        Ok(nodes) if !text.contains('(') => return Ok(trees::import(nodes, excerpt)),
        Err(fault) if !is_python && text.len() > LONGEST_SECOND_READING => return Err(fault),
        typed => typed,
    };
    let other = match value::parse(excerpt, parts.value..excerpt.text.len()) {
        Ok(value) if value.entries().is_some() => Some(read_dict(&value, excerpt)?),
        Ok(value) => lists::read(&value, typed.is_ok(), excerpt)?,
        Err(fault) if is_python && typed.is_err() => return Err(fault),
        Err(_) => None,
    };
    other.map_or_else(|| Ok(trees::import(typed?, excerpt)), Ok)
}

fn read_dict(dict: &Value, excerpt: &Excerpt) -> Result<Import> {
    let brace = dict.written.start..dict.written.start + 1;
    if dict.get("game").is_some_and(|game| game.scalar().is_some()) {
        let error = excerpt.error(brace, "these look like the keys of a game file, which is TOML");
        return Err(error.hint("write each as `key = value`, in a file that ends in .toml"));
    }
    if dict
        .get("tree")
        .is_some_and(|tree| tree.items().is_some_and(|items| items.iter().all(|item| !trees::is_name(item))))
    {
        let error = excerpt.error(brace, "this is an object, and a tree is a nested list");
        return Err(error.hint("keep only the list, as in [[3, 12, 8], [2, 4, 6]]"));
    }
    match node_link::read(dict, excerpt)? {
        Some(import) => Ok(import),
        None if trees::is_tree_by_moves(dict) => Ok(trees::import(trees::nodes(dict, excerpt)?, excerpt)),
        None => adjacency::read(dict, excerpt),
    }
}

/// The plain entries of a dict, as attributes.
fn attributes(dict: &Value) -> Attributes {
    let mut found = Attributes::new();
    for (key, value) in dict.entries().unwrap_or_default() {
        if let (Some(key), Some(text)) = (key.scalar(), value.scalar().map(String::from).or_else(|| value.name())) {
            set_attribute(&mut found, key, if text == "()" { "" } else { &text }, &value.written);
        }
    }
    found
}

/// The attributes in the Python dict that stands at `written`.
pub fn attributes_in(excerpt: &Excerpt, written: Range<usize>) -> Result<Attributes> {
    value::parse(excerpt, written).map(|dict| attributes(&dict))
}

/// The name that `value` gives a position.
fn name(value: &Value, excerpt: &Excerpt) -> Result<String> {
    value.name().ok_or_else(|| {
        let error = excerpt.error(value.written.clone(), "this cannot be the name of a position");
        error.hint("a name is a text, a number, or a tuple of these")
    })
}
