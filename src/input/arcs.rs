//! The `arcs` notation: a line such as `a -> b, c` per vertex.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use indexmap::map::Entry;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::stray_signs;
use crate::error::Result;
use crate::graph::Id;
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

pub const ARROWS: [&str; 6] = ["-->", "->", "–>", "=>", "→", "⟶"];
const QUOTING_HINT: &str = "a name with a space, a comma or an arrow in it goes in double quotes: \"7,5\" -> \"6,5\"";

/// Vertices in order of first mention, and each arc once, with where its target was written.
#[derive(Debug, Clone, Default)]
pub struct Arcs {
    pub names: IndexSet<String>,
    pub arcs: IndexMap<(Id, Id), Range<usize>, FxBuildHasher>,
    /// What slides show in place of a name.
    pub labels: BTreeMap<Id, String>,
    pub coordinates: Option<Vec<(f64, f64)>>,
    pub start: Option<Id>,
    /// What the file says of a vertex, and of an arc, besides their names.
    pub vertex_attributes: HashMap<Id, Attributes>,
    pub arc_attributes: HashMap<(Id, Id), Attributes>,
    /// The arcs that were written more than once.
    pub repeated: HashSet<(Id, Id)>,
    /// What the reader could not be sure of.
    pub warnings: Vec<String>,
}

/// Attributes, or cells of a table, by their keys in lower case.
pub type Attributes = BTreeMap<String, Attribute>;

/// A value as plain text, with where it is written.
#[derive(Debug, Clone)]
pub struct Attribute {
    pub text: String,
    pub written: Range<usize>,
}

/// What people and programs write where there is no successor, or no value.
pub fn is_nothing(text: &str) -> bool {
    ["", "∅", "-", "–", "{}", "[]", "NA", "<NA>", "NaN", "nan", "None", "null", "NULL"].contains(&text)
}

/// Adds an attribute, unless it has no value.
pub fn set_attribute(attributes: &mut Attributes, key: &str, text: &str, written: &Range<usize>) {
    if !is_nothing(text.trim()) {
        let attribute = Attribute { text: text.trim().to_owned(), written: written.clone() };
        attributes.insert(key.trim().to_lowercase(), attribute);
    }
}

impl Arcs {
    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Id {
        self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.to_owned()).0)
    }

    /// Adds `attributes` to those of the vertex `x`.
    pub fn describe_vertex(&mut self, x: Id, attributes: Attributes) {
        if !attributes.is_empty() {
            self.vertex_attributes.entry(x).or_default().extend(attributes);
        }
    }

    /// Adds `attributes` to those of `arc`.
    pub fn describe_arc(&mut self, arc: (Id, Id), attributes: Attributes) {
        if !attributes.is_empty() {
            self.arc_attributes.entry(arc).or_default().extend(attributes);
        }
    }

    /// The attribute `key` of the vertex `x`.
    pub fn attribute(&self, x: Id, key: &str) -> Option<&Attribute> {
        self.vertex_attributes.get(&x)?.get(key)
    }

    /// Each vertex's successors, in the order written.
    pub fn successors(&self) -> Vec<Vec<Id>> {
        let mut successors = vec![Vec::new(); self.names.len()];
        for &(from, to) in self.arcs.keys() {
            successors[from].push(to);
        }
        successors
    }

    /// Adds an arc, within the limits on positions and moves.
    pub fn join(&mut self, excerpt: &Excerpt, arc: (Id, Id), written: &Range<usize>) -> Result<()> {
        match self.arcs.entry(arc) {
            Entry::Occupied(_) => drop(self.repeated.insert(arc)),
            Entry::Vacant(entry) => drop(entry.insert(written.clone())),
        }
        let within =
            excerpt.limits.moves.check(self.arcs.len()).and_then(|()| excerpt.limits.positions.check(self.names.len()));
        within.map_err(|error| error.at(&excerpt.place(written.clone())))
    }
}

#[derive(Debug, PartialEq)]
enum Token {
    Name(String),
    Arrow,
    Comma,
    /// The end of a line, or a semicolon.
    End,
}

/// Reads from byte `start` on.
pub fn parse(excerpt: &Excerpt, start: usize) -> Result<Arcs> {
    let mut found = Arcs::default();
    // `a, b -> c -> d, e` is a chain of groups, with an arc from each member of one to each of the next.
    let (mut previous, mut group): (Vec<Id>, Vec<Id>) = Default::default();
    let mut last = (Token::End, 0..0);
    let mut unquoted = Vec::new();
    let tokens = tokens(excerpt, start)?;
    check_size(&tokens, excerpt)?;
    for (token, range) in tokens {
        match (&last.0, &token) {
            (Token::Name(_), Token::Name(name)) if name.starts_with('[') && name.contains('=') => {
                let error = excerpt.error(range, "these are the attributes of DOT");
                return Err(error.hint("remove them, or put the moves inside `digraph { }` in a .dot file"));
            }
            (Token::Name(_), Token::Name(_)) => {
                return Err(excerpt.error(range, "expected `->` or a comma before this name").hint(QUOTING_HINT));
            }
            (_, Token::Name(name)) => {
                if !found.names.contains(name) && !excerpt.text[range.clone()].starts_with(['"', '“']) {
                    unquoted.push((found.names.len(), range.clone()));
                }
                let to = found.vertex(name);
                for &from in &previous {
                    found.join(excerpt, (from, to), &range)?;
                }
                group.push(to);
            }
            (Token::Name(_), Token::Arrow) => previous = std::mem::take(&mut group),
            (Token::Name(_), Token::Comma) => {}
            (Token::Arrow, _) => {
                return Err(excerpt
                    .error(last.1, "this arrow leads nowhere")
                    .hint("a vertex without moves is just its name on a line"));
            }
            (_, Token::End) => (previous, group) = Default::default(),
            _ => {
                return Err(excerpt
                    .error(range, "expected the name of a vertex here")
                    .hint("write each line as `a -> b, c`"));
            }
        }
        last = (token, range);
    }
    stray_signs::check(&mut found, &unquoted, excerpt)?;
    Ok(found)
}

/// Refuses at once two groups so large that the arcs between them would pass the limit.
fn check_size(tokens: &[(Token, Range<usize>)], excerpt: &Excerpt) -> Result<()> {
    let (mut previous, mut group, mut moves) = (0_usize, 0, 0_usize);
    for (token, range) in tokens {
        match token {
            Token::Name(_) => (group, moves) = (group + 1, moves + previous),
            Token::Arrow => (previous, group) = (group, 0),
            Token::End => (previous, group) = (0, 0),
            Token::Comma => {}
        }
        excerpt.limits.moves.check(moves).map_err(|error| error.at(&excerpt.place(range.clone())))?;
    }
    Ok(())
}

fn tokens(excerpt: &Excerpt, mut at: usize) -> Result<Vec<(Token, Range<usize>)>> {
    let text = &excerpt.text;
    let mut tokens = Vec::new();

    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let arrow = ARROWS.iter().find(|arrow| rest.starts_with(**arrow));
        let (token, length) = match (first, arrow) {
            (_, Some(arrow)) => (Some(Token::Arrow), arrow.len()),
            ('\n' | ';', _) => (Some(Token::End), 1),
            (',', _) => (Some(Token::Comma), 1),
            ('#', _) => (None, rest.find('\n').unwrap_or(rest.len())),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            ('"' | '“', _) => quoted(excerpt, at).map(|(name, length)| (Some(Token::Name(name)), length))?,
            // `c -> ∅` says that c has no move.
            ('∅', _)
                if matches!(tokens.last(), Some((Token::Arrow, _)))
                    && rest[3..].lines().next().is_none_or(|after| after.trim().is_empty()) =>
            {
                tokens.pop();
                (None, '∅'.len_utf8())
            }
            _ => bare(excerpt, at).map(|name| (Some(Token::Name(name.to_owned())), name.len()))?,
        };
        tokens.extend(token.map(|token| (token, at..at + length)));
        at += length;
    }
    tokens.push((Token::End, at..at));
    Ok(tokens)
}

/// The quoted text that begins at `start`, and its length with the quotes. `\"` and `\\` are escapes.
pub(super) fn quoted(excerpt: &Excerpt, start: usize) -> Result<(String, usize)> {
    let curly = excerpt.text[start..].starts_with('“');
    let mut name = String::new();
    let mut characters = excerpt.text[start..].char_indices().skip(1).peekable();
    while let Some((at, character)) = characters.next().filter(|&(_, character)| character != '\n') {
        if character == '"' || (curly && character == '”') {
            let length = at + character.len_utf8();
            if name.trim().is_empty() {
                return Err(excerpt
                    .error(start..start + length, "this name is empty")
                    .hint("put a name between the quotes"));
            }
            return Ok((one_line(&name), length));
        }
        let escaped = characters.next_if(|&(_, next)| character == '\\' && matches!(next, '"' | '\\'));
        name.push(escaped.map_or(character, |(_, next)| next));
    }
    Err(excerpt.error(start..start + 1, "this quote is never closed").hint("close it on the same line"))
}

fn bare(excerpt: &Excerpt, start: usize) -> Result<&str> {
    let rest = &excerpt.text[start..];
    let mut open_brackets = 0_usize;
    let end = rest.char_indices().find(|&(at, character)| {
        match character {
            '(' => open_brackets += 1,
            ')' => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        // `(7, 5)` is one name.
        let separates = open_brackets == 0 && (character.is_whitespace() || matches!(character, ',' | ';'));
        separates || character == '\n' || ARROWS.iter().any(|arrow| rest[at..].starts_with(arrow))
    });
    let name = &rest[..end.map_or(rest.len(), |(at, _)| at)];
    let fault = |message: &str, hint: &str| Err(excerpt.error(start..start + name.len(), message).hint(hint));
    if open_brackets > 0 {
        return fault("this bracket is never closed", QUOTING_HINT);
    }
    if name.contains("--") || name.contains("<-") || name.contains(['←', '↔']) || matches!(name, "-" | ">") {
        return fault("this is not an arrow from a position to its successor", "write each move as `a -> b`");
    }
    if name.starts_with(['{', '[']) && !name.ends_with(['}', ']']) {
        return fault(
            "successors are listed without brackets",
            "write `a -> b, c`, or put the whole name in double quotes",
        );
    }
    Ok(name)
}
