//! A statement of a flowchart: groups of nodes with their shapes, joined by links.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::graph::Id;
use crate::input::arcs::{Attributes, set_attribute};
use crate::input::formats::dot::label;
use crate::input::formats::network::{Network, undirected};
use crate::settings::Excerpt;

/// The brackets round a node's text, the longest first.
const SHAPES: [(&str, &str); 11] = [
    ("(((", ")))"),
    ("((", "))"),
    ("([", "])"),
    ("[[", "]]"),
    ("[(", ")]"),
    ("{{", "}}"),
    ("@{", "}"),
    ("(", ")"),
    ("[", "]"),
    ("{", "}"),
    (">", "]"),
];

/// Reads from byte `at` on, into `network`.
pub struct Statements<'a> {
    pub excerpt: &'a Excerpt,
    pub at: usize,
    pub network: Network<'a>,
    /// The text of each link that has one, even where two join the same nodes.
    pub texts: Vec<((Id, Id), String)>,
}

#[derive(Default)]
struct Link {
    forward: bool,
    backward: bool,
    attributes: Attributes,
    text: String,
    written: Range<usize>,
}

impl<'a> Statements<'a> {
    fn rest(&self) -> &'a str {
        &self.excerpt.text[self.at..]
    }

    fn skip(&mut self, characters: &[char]) {
        self.at = self.excerpt.text.len() - self.rest().trim_start_matches(characters).len();
    }

    fn take(&mut self, sign: &str) -> bool {
        self.skip(&[' ', '\t']);
        let is_there = self.rest().starts_with(sign);
        if is_there {
            self.at += sign.len();
        }
        is_there
    }

    fn expected(&self, what: &str) -> Error {
        let error = self.excerpt.error(self.at..self.at + 1, format!("expected {what} here"));
        error.hint("a flowchart reads `a[Start] --> b`, or `a -->|move| b & c`")
    }

    /// Goes to the next statement, and gives it up to a semicolon. A remark runs to the end of its line.
    pub fn next_line(&mut self) -> Option<&'a str> {
        self.skip(&[' ', '\t', '\n', ';']);
        let ends: &[char] = if self.rest().starts_with("%%") { &['\n'] } else { &['\n', ';'] };
        self.rest().split_terminator(ends).next()
    }

    /// Passes over a statement that says nothing of the game.
    pub fn skip_statement(&mut self) {
        self.at += self.rest().find(['\n', ';']).unwrap_or(self.rest().len());
    }

    /// `a & b --> c --> d`.
    pub fn chain(&mut self) -> Result<()> {
        let mut sources = self.group()?;
        while let Some(link) = self.link()? {
            let targets = self.group()?;
            let within = self.excerpt.limits.moves.check(sources.len().saturating_mul(targets.len()));
            within.map_err(|error| error.at(&self.excerpt.place(link.written.clone())))?;
            for (&from, &to) in sources.iter().flat_map(|from| targets.iter().map(move |to| (from, to))) {
                for (is_move, arc) in [(link.forward, (from, to)), (link.backward, (to, from))] {
                    if is_move {
                        self.network.arcs.join(self.excerpt, arc, &link.written)?;
                        self.network.arcs.describe_arc(arc, link.attributes.clone());
                        self.texts.extend((!link.text.is_empty()).then(|| (arc, link.text.clone())));
                    }
                }
            }
            sources = targets;
        }
        let rest = self.rest();
        if rest.is_empty() || rest.starts_with(['\n', ';']) || rest.starts_with("%%") {
            Ok(())
        } else {
            Err(self.expected("a link such as `-->`"))
        }
    }

    fn group(&mut self) -> Result<Vec<Id>> {
        let mut nodes = vec![self.node()?];
        while self.take("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Id> {
        self.skip(&[' ', '\t']);
        let id = self.id();
        if id.is_empty() {
            return Err(self.expected("the id of a node"));
        }
        let x = self.network.arcs.vertex(id);
        if let Some(&(opening, closing)) = SHAPES.iter().find(|(opening, _)| self.take(opening)) {
            let text = self.up_to(closing)?;
            let text = match opening {
                "@{" => text.split_once("label:").and_then(|(_, label)| label.split('"').nth(1)),
                "[" if text.starts_with(['/', '\\']) => Some(text.trim_matches(['/', '\\'])),
                _ => Some(text),
            };
            self.network.arcs.labels.extend(text.map(|text| (x, plain(text))));
        }
        if self.take(":::") {
            self.id();
        }
        Ok(x)
    }

    /// Takes an id, in which a hyphen or a point may stand between letters.
    fn id(&mut self) -> &'a str {
        let rest = self.rest();
        let is_letter = |character: char| character.is_alphanumeric() || "_'".contains(character);
        let ends = |&(at, character): &(usize, char)| {
            !(is_letter(character) || ("-.,".contains(character) && rest[at + 1..].starts_with(is_letter)))
        };
        let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        self.at += length;
        &rest[..length]
    }

    /// Takes the text before `closing`, and that too. Text in quotes may hold it.
    fn up_to(&mut self, closing: &str) -> Result<&'a str> {
        let rest = self.rest();
        let after_quotes = rest.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |length| length + 2);
        let Some(length) = find_in_line(&rest[after_quotes..], closing) else {
            return Err(self.expected(&format!("text that ends in `{closing}`")));
        };
        self.at += after_quotes + length + closing.len();
        Ok(&rest[..after_quotes + length])
    }

    /// Takes a run of the signs that draw a link's line, and its head. Gives the run, and whether it has a head.
    fn stroke(&mut self) -> (&'a str, bool) {
        let rest = self.rest();
        self.skip(&['-', '=', '.', '~']);
        let stroke = &rest[..rest.len() - self.rest().len()];
        let has_head =
            !stroke.is_empty() && ["> ", "o ", "x ", "o|", "x|", ">"].iter().any(|head| self.rest().starts_with(head));
        self.at += usize::from(has_head);
        (stroke, has_head)
    }

    fn link(&mut self) -> Result<Option<Link>> {
        let backward = self.take("<");
        let start = self.at;
        let (stroke, mut forward) = self.stroke();
        if stroke.len() < 2 {
            self.at = start;
            return Ok(None);
        }
        let mut text = "";
        if !forward && ["--", "==", "-."].contains(&stroke) {
            let length = find_in_line(self.rest(), if stroke == "-." { ".-" } else { stroke });
            text = &self.rest()[..length.ok_or_else(|| self.expected("the rest of the link"))?];
            self.at += text.len();
            forward = self.stroke().1;
        }
        let mut link = Link { forward, backward, written: start..self.at, ..Link::default() };
        if self.take("|") {
            text = self.up_to("|")?;
        }
        // An invisible link only places the nodes.
        if !forward && !backward && !stroke.starts_with('~') {
            return Err(undirected(self.excerpt, link.written, "write each move as `a --> b`"));
        }
        link.text = plain(text);
        set_attribute(&mut link.attributes, "label", &link.text, &link.written);
        Ok(Some(link))
    }
}

/// Where `sign` is in the first line of `text`. That line may be the whole file, so its end is not looked for.
fn find_in_line(text: &str, sign: &str) -> Option<usize> {
    text.find(sign).filter(|&at| !text[..at].contains('\n'))
}

/// A node's or a link's text without its quotes, tags and entities, which Mermaid writes as `#quot;`.
fn plain(text: &str) -> String {
    let text = text.trim().trim_matches('"').trim_matches('`');
    let mut pieces = text.split('#');
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let entity = piece.split_once(';').map(|(name, _)| name).filter(|name| name.chars().all(char::is_alphanumeric));
        html += match entity {
            Some(name) if name.starts_with(|first: char| first.is_ascii_digit()) => "&#",
            Some(_) => "&",
            None => "#",
        };
        html += piece;
    }
    label::from_html(&html)
}
