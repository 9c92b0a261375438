//! The `tree` notation: nested lists of payoffs, with optional node names and move labels.
//!
//! `A = [left: B = [3, 12], right: 5]`. The parser keeps its own stack, so any nesting is safe.

use std::collections::HashSet;
use std::ops::Range;

use super::arcs::quoted;
use crate::error::{Error, Result};
use crate::graph::{Id, Payoff};
use crate::limits;
use crate::settings::Excerpt;

const EXAMPLE: &str = "a tree is a nested list of payoffs, such as [[3, 12, 8], [2, 4, 6]]";

/// Nodes come in the order typed, the root first.
#[derive(Debug, Default)]
pub struct TypedNode {
    pub name: Option<String>,
    pub move_label: Option<String>,
    pub payoff: Option<Payoff>,
    /// The payoff was typed as a fraction.
    pub is_fraction: bool,
    pub children: Vec<Id>,
    /// Where its bracket or its payoff stands.
    pub written: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Open,
    Close,
    Comma,
    Colon,
    Equals,
    Word(String),
    End,
}

struct Parser<'a> {
    excerpt: &'a Excerpt,
    at: usize,
    names: HashSet<String>,
}

pub fn parse(excerpt: &Excerpt) -> Result<Vec<TypedNode>> {
    let mut parser = Parser { excerpt, at: 0, names: HashSet::new() };
    let mut nodes: Vec<TypedNode> = Vec::new();
    let mut open: Vec<Id> = Vec::new();
    loop {
        let (id, node) = (nodes.len(), parser.node()?);
        limits::TREE_NODES
            .check(id + 1)
            .and(limits::PLIES.check(open.len()))
            .map_err(|error| error.at(&excerpt.place(node.written.clone())))?;
        if let Some(&parent) = open.last() {
            nodes[parent].children.push(id);
        }
        let is_list = node.payoff.is_none();
        nodes.push(node);
        if is_list {
            open.push(id);
        } else if parser.close_lists(&mut open, &nodes)? {
            return Ok(nodes);
        }
    }
}

impl Parser<'_> {
    /// A node up to its payoff or its opening bracket.
    fn node(&mut self) -> Result<TypedNode> {
        let mut node = TypedNode::default();
        loop {
            let (token, written) = self.next()?;
            node.written = written.clone();
            let word = match token {
                Token::Open => return Ok(node),
                Token::Word(word) => word,
                Token::Close => {
                    return Err(self.fault(written, "this list is empty", "give it a payoff or a list as a child"));
                }
                _ => return Err(self.fault(written, "expected a payoff or `[` here", EXAMPLE)),
            };
            if node.move_label.is_none() && node.name.is_none() && self.take(&Token::Colon)? {
                node.move_label = Some(word);
            } else if node.name.is_none() && self.take(&Token::Equals)? {
                if !self.names.insert(word.clone()) {
                    return Err(self.fault(
                        written,
                        &format!("two nodes are named `{word}`"),
                        "give each node a name of its own",
                    ));
                }
                node.name = Some(word);
            } else {
                let hint = "a payoff is an integer, a decimal, a fraction or inf; a name is followed by `=`, a move label by `:`";
                node.payoff = Some(word.parse().map_err(|message: String| self.fault(written, &message, hint))?);
                node.is_fraction = word.contains(['/', '⁄']);
                return Ok(node);
            }
        }
    }

    /// Reads on from a payoff to the next node. Returns whether the tree has ended instead.
    fn close_lists(&mut self, open: &mut Vec<Id>, nodes: &[TypedNode]) -> Result<bool> {
        loop {
            let had_comma = self.take(&Token::Comma)?;
            let before = self.at;
            match (self.next()?, open.last()) {
                ((Token::End, _), None) => return Ok(true),
                ((Token::Close, written), None) => {
                    return Err(self.fault(written, "this bracket closes nothing", "remove it, or add its `[`"));
                }
                ((_, written), None) => {
                    return Err(self.fault(
                        written,
                        "the tree has already ended",
                        "put one pair of brackets round the whole tree",
                    ));
                }
                ((Token::End, _), Some(&list)) => {
                    return Err(self.fault(
                        nodes[list].written.clone(),
                        "this bracket is never closed",
                        "add the missing `]`",
                    ));
                }
                ((Token::Close, _), _) => drop(open.pop()),
                _ if had_comma => {
                    self.at = before;
                    return Ok(false);
                }
                ((_, written), _) => {
                    return Err(self.fault(
                        written,
                        "expected a comma or `]` before this",
                        "separate children with commas",
                    ));
                }
            }
        }
    }

    fn take(&mut self, wanted: &Token) -> Result<bool> {
        let before = self.at;
        let found = self.next()?.0 == *wanted;
        if !found {
            self.at = before;
        }
        Ok(found)
    }

    fn next(&mut self) -> Result<(Token, Range<usize>)> {
        let text = &self.excerpt.text;
        let mut rest = text[self.at..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
        let start = text.len() - rest.len();
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some('[') => (Token::Open, 1),
            Some(']') => (Token::Close, 1),
            Some(',') => (Token::Comma, 1),
            Some(':') => (Token::Colon, 1),
            Some('=') => (Token::Equals, 1),
            Some('"' | '“') => quoted(self.excerpt, start).map(|(word, length)| (Token::Word(word), length))?,
            Some(_) => {
                let length =
                    rest.find(|next: char| next.is_whitespace() || "[],:=".contains(next)).unwrap_or(rest.len());
                (Token::Word(rest[..length].to_owned()), length)
            }
        };
        self.at = start + length;
        Ok((token, start..self.at))
    }

    fn fault(&self, written: Range<usize>, message: &str, hint: &str) -> Error {
        self.excerpt.error(written, message).hint(hint)
    }
}
