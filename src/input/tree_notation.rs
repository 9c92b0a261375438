//! The `tree` notation: nested lists of payoffs, with optional labels, names, players and estimates.
//!
//! A node is `label: name = player ~estimate [children]`, or `label: name = payoff`.
//! A payoff may be one per player, `(3, 8)`, and a player a number, `p2`.
//! The parser keeps its own stack, so any nesting is safe.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::arcs::quoted;
use crate::error::{Error, Result};
use crate::graph::{Id, Payoff, Turn};
use crate::limits;
use crate::settings::Excerpt;

const EXAMPLE: &str = "a tree is a nested list of payoffs, such as [[3, 12, 8], [2, 4, 6]]";

/// A PDF often gives a sign apart from its number.
const LOOSE_SIGNS: [&str; 4] = ["-", "−", "–", "+"];

/// Nodes come in the order typed, the root first.
#[derive(Debug, Clone, Default)]
pub struct TypedNode {
    pub name: Option<String>,
    pub move_label: Option<String>,
    /// The label ends in quotes, so it is words even if it looks like a probability.
    pub label_is_quoted: bool,
    /// Of the move that leads here.
    pub probability: Option<Payoff>,
    pub turn: Option<Turn>,
    /// Who moves, from 0, where players go by number.
    pub player: Option<usize>,
    pub estimate: Option<Payoff>,
    pub payoff: Option<Payoff>,
    /// Each player's payoff, where they are listed; `payoff` is then the first.
    pub payoffs: Vec<Payoff>,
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

/// Reads from byte `start` on.
pub fn parse(excerpt: &Excerpt, start: usize) -> Result<Vec<TypedNode>> {
    let mut parser = Parser { excerpt, at: start, names: HashSet::new() };
    let mut nodes: Vec<TypedNode> = Vec::new();
    let mut open: Vec<Id> = Vec::new();
    loop {
        let (id, node) = (nodes.len(), parser.node()?);
        excerpt
            .limits
            .tree_nodes
            .check(id + 1)
            .and(excerpt.limits.plies.check(open.len()))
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

/// Real files repeat labels, and a name must tell its node apart.
pub fn drop_repeated_names(nodes: &mut [TypedNode]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for name in nodes.iter().filter_map(|node| node.name.clone()) {
        *uses.entry(name).or_default() += 1;
    }
    for node in nodes {
        node.name.take_if(|name| uses[name] > 1);
    }
}

/// Refuses the number at `written` if it can only be the end of one such as `1,000`.
pub fn refuse_thousands(excerpt: &Excerpt, written: &Range<usize>) -> Result<()> {
    let number = &excerpt.text[written.clone()];
    let before = excerpt.text[..written.start].strip_suffix([',', ' ']);
    let follows_digit = before.is_some_and(|before| before.ends_with(|last: char| last.is_ascii_digit()));
    let whole = number.split('.').next().unwrap_or_default();
    if follows_digit && whole.len() == 3 && whole.starts_with('0') && whole.bytes().all(|byte| byte.is_ascii_digit()) {
        let error = excerpt.error(written.clone(), format!("`{number}` looks like the end of the number before it"));
        return Err(error.hint("write a number without separators, as in 1000"));
    }
    Ok(())
}

/// A warning if, in one list, some commas have a space after them and one between two digits has none.
pub fn doubt_about_commas(nodes: &[TypedNode], excerpt: &Excerpt) -> Option<String> {
    let is_leaf = |id: Id| nodes[id].payoff.is_some();
    nodes.iter().find_map(|node| {
        let pairs = || node.children.windows(2).filter(|pair| is_leaf(pair[0]) && is_leaf(pair[1]));
        let gap = |pair: &[Id]| excerpt.text.get(nodes[pair[0]].written.end..nodes[pair[1]].written.start);
        pairs().find(|pair| gap(pair) == Some(", "))?;
        let starts_with_digit =
            |id: Id| excerpt.text[nodes[id].written.start..].starts_with(|first: char| first.is_ascii_digit());
        let tight = pairs().find(|pair| gap(pair) == Some(",") && starts_with_digit(pair[1]))?;
        let place = excerpt.place(nodes[tight[0]].written.start..nodes[tight[1]].written.end);
        Some(place.remark(&format!(
            "`{}` is read as two payoffs; if it is one, write a decimal point and no separator of thousands",
            place.text()
        )))
    })
}

/// Takes the words as one text, with the stretch that they cover.
fn joined(words: &mut Vec<(String, Range<usize>)>) -> (String, Range<usize>) {
    let written = words[0].1.start..words[words.len() - 1].1.end;
    (words.drain(..).map(|(word, _)| word).collect::<Vec<_>>().join(" "), written)
}

impl Parser<'_> {
    /// A node up to its payoff or its opening bracket.
    fn node(&mut self) -> Result<TypedNode> {
        let mut node = TypedNode::default();
        let mut words: Vec<(String, Range<usize>)> = Vec::new();
        loop {
            let before = self.at;
            let (token, written) = self.next()?;
            let has_words = !words.is_empty();
            match token {
                Token::Word(word) => words.push((word, written)),
                Token::Colon if has_words && node.move_label.is_none() && node.name.is_none() => {
                    node.label_is_quoted = self.excerpt.text[..before].ends_with(['"', '”']);
                    node.move_label = Some(joined(&mut words).0);
                }
                Token::Equals if has_words && node.name.is_none() => {
                    let (name, written) = joined(&mut words);
                    if !self.names.insert(name.clone()) {
                        return Err(self.fault(
                            written,
                            &format!("two nodes are named `{name}`"),
                            "give each node a name of its own",
                        ));
                    }
                    node.name = Some(name);
                }
                Token::Open => return self.list(TypedNode { written, ..node }, words),
                Token::Close | Token::Comma | Token::End if has_words => {
                    self.at = before;
                    return self.leaf(node, &words);
                }
                Token::Close if node.name.is_none() && node.move_label.is_none() => {
                    return Err(self.fault(written, "this list is empty", "give it a payoff or a list as a child"));
                }
                _ => return Err(self.fault(written, "expected a payoff or `[` here", EXAMPLE)),
            }
        }
    }

    /// `words` stand just before the list's bracket.
    fn list(&self, mut node: TypedNode, words: Vec<(String, Range<usize>)>) -> Result<TypedNode> {
        const HINT: &str = "before a bracket may stand `max`, `min`, `chance`, `p2` or `~4`; a name needs `=` after it, and a child a comma";
        for (word, written) in words {
            let turn = Turn::CHOICES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
            let number = word.strip_prefix(['p', 'P']).and_then(|number| number.parse::<usize>().ok());
            let numbered =
                number.filter(|number| (1..=limits::PLAYERS.most()).contains(number)).map(|number| number - 1);
            match (turn, word.strip_prefix(['~', '≈'])) {
                (Some(&(_, turn)), _) if node.turn.is_none() => node.turn = Some(turn),
                (None, None) if node.player.is_none() && numbered.is_some() => node.player = numbered,
                (_, Some(number)) if node.estimate.is_none() => {
                    node.estimate =
                        Some(number.parse().map_err(|message: String| self.fault(written, &message, HINT))?);
                }
                _ => return Err(self.fault(written, &format!("`{word}` cannot stand before a bracket"), HINT)),
            }
        }
        Ok(node)
    }

    fn leaf(&self, node: TypedNode, words: &[(String, Range<usize>)]) -> Result<TypedNode> {
        const HINT: &str =
            "a payoff is an integer, a decimal, a fraction or inf; a name is followed by `=`, a move label by `:`";
        let has_loose_sign = words.len() > 1 && LOOSE_SIGNS.contains(&words[0].0.as_str());
        let (number, rest) = words.split_at(1 + usize::from(has_loose_sign));
        let word: String = number.iter().map(|(word, _)| word.as_str()).collect();
        let written = number[0].1.start..number[number.len() - 1].1.end;
        let read = |number: &str| {
            let number = match number.trim().split_once(' ') {
                Some((sign, size)) if LOOSE_SIGNS.contains(&sign) => format!("{sign}{}", size.trim()),
                _ => number.trim().replace(" / ", "/"),
            };
            number.parse::<Payoff>().map_err(|message| self.fault(written.clone(), &message, HINT))
        };
        refuse_thousands(self.excerpt, &written)?;
        let listed = word.strip_prefix('(').and_then(|word| word.strip_suffix(')'));
        let payoffs: Vec<Payoff> = listed.iter().flat_map(|list| list.split(',')).map(read).collect::<Result<_>>()?;
        let payoff = payoffs.first().map_or_else(|| read(&word), |&first| Ok(first))?;
        if let Some((_, extra)) = rest.first() {
            return Err(self.fault(
                extra.clone(),
                "expected a comma or `]` before this",
                "separate children with commas",
            ));
        }
        Ok(TypedNode { payoff: Some(payoff), payoffs, is_fraction: word.contains(['/', '⁄']), written, ..node })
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
        while rest.starts_with('#') || rest.starts_with("//") || rest.starts_with("```") {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
        let start = text.len() - rest.len();
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some(';') if rest[1..].trim().is_empty() => (Token::End, 0),
            Some('[') => (Token::Open, 1),
            Some(']') => (Token::Close, 1),
            Some(',') => (Token::Comma, 1),
            Some(':') => (Token::Colon, 1),
            Some('=') => (Token::Equals, 1),
            Some('"' | '“') => quoted(self.excerpt, start).map(|(word, length)| (Token::Word(word), length))?,
            Some('(')
                if let Some(end) = rest.find([')', '[', ']', '\n']).filter(|&end| rest[end..].starts_with(')')) =>
            {
                (Token::Word(rest[..=end].to_owned()), end + 1)
            }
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
