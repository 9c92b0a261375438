//! Gambit's extensive form: a stream of tokens that lists the nodes in preorder.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Import;
use crate::algorithms::backward_induction;
use crate::error::{Error, Result};
use crate::graph::{Id, Payoff, Turn};
use crate::input::tree_notation::{TypedNode, drop_repeated_names};
use crate::limits;
use crate::settings::{Data, Excerpt, Setting};
use crate::text::wrap::one_line;

#[derive(Debug, Clone, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Text(String),
    Open,
    Close,
    End,
}

/// A move's label and, for chance, its probability and whether that was written as a fraction.
type Action = (String, Option<(Payoff, bool)>);

/// A node whose children are still to come.
struct Open {
    id: Id,
    /// The next one last.
    actions: Vec<Action>,
    /// What the outcomes on the way here add up to.
    earned: Vec<Payoff>,
}

struct Reader<'a> {
    excerpt: &'a Excerpt,
    token: Token<'a>,
    written: Range<usize>,
    players: Vec<String>,
    outcomes: HashMap<usize, Vec<Payoff>>,
    chance_sets: HashMap<usize, Vec<Action>>,
    player_sets: HashSet<(usize, usize)>,
    has_fraction: bool,
}

/// The tree, with its title and its players.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let mut reader = Reader {
        excerpt,
        token: Token::End,
        written: 0..0,
        players: Vec::new(),
        outcomes: HashMap::new(),
        chance_sets: HashMap::new(),
        player_sets: HashSet::new(),
        has_fraction: false,
    };
    reader.advance()?;
    let title = reader.header()?;
    let mut nodes = reader.nodes()?;
    nodes[0].is_fraction = reader.has_fraction;
    drop_repeated_names(&mut nodes);
    let (mut import, place) = (Import::of_tree(nodes), excerpt.place(0..3));
    import.set_text("title", &title, &place);
    import.set_text("algorithms", backward_induction::ALGORITHM.name, &place);
    let names = reader.players.into_iter().map(|name| Setting::made("player-names", Data::Text(name), &place));
    import.settings.insert(Setting::made("player-names", Data::List(names.collect()), &place));
    Ok(import)
}

impl Reader<'_> {
    fn header(&mut self) -> Result<String> {
        for expected in [&["EFG"][..], &["2"], &["R", "D"]] {
            if !matches!(self.token, Token::Word(word) if expected.contains(&word)) {
                return Err(self.expected("`EFG 2 R`, with which a Gambit extensive-form file begins,"));
            }
            self.advance()?;
        }
        let title = self.text("the title")?;
        self.require(&Token::Open, "`{` and the players' names")?;
        while self.players.is_empty() || !self.take(&Token::Close)? {
            let name = self.text("a player's name")?;
            self.players.push(name);
            limits::PLAYERS.check(self.players.len()).map_err(|error| self.here(error))?;
        }
        self.optional_text()?;
        Ok(title)
    }

    fn nodes(&mut self) -> Result<Vec<TypedNode>> {
        let (mut nodes, mut open): (Vec<TypedNode>, Vec<Open>) = Default::default();
        loop {
            self.excerpt
                .limits
                .tree_nodes
                .check(nodes.len())
                .and(self.excerpt.limits.plies.check(open.len()))
                .map_err(|error| self.here(error))?;
            let (id, (mut node, mut actions)) = (nodes.len(), self.node()?);
            let mut earned = self.outcome()?;
            if let Some(parent) = open.last_mut() {
                let (label, chance) = parent.actions.pop().unwrap_or_default();
                node.move_label = Some(label).filter(|label| !label.is_empty());
                node.probability = chance.map(|(probability, _)| probability);
                self.has_fraction |= chance.is_some_and(|(_, is_fraction)| is_fraction);
                nodes[parent.id].children.push(id);
                for (own, &before) in earned.iter_mut().zip(&parent.earned) {
                    *own = own.plus_weighted(1.into(), before).map_err(|error| self.here(error))?;
                }
            }
            if actions.is_empty() {
                (node.payoff, node.payoffs) = (earned.first().copied(), earned);
            } else {
                actions.reverse();
                open.push(Open { id, actions, earned });
            }
            nodes.push(node);
            while open.pop_if(|node| node.actions.is_empty()).is_some() {}
            if open.is_empty() {
                return if self.token == Token::End {
                    Ok(nodes)
                } else {
                    Err(self.expected("the end of the file, since the tree is complete,"))
                };
            }
        }
    }

    /// A node up to its outcome.
    fn node(&mut self) -> Result<(TypedNode, Vec<Action>)> {
        let Token::Word(kind @ ("c" | "p" | "t")) = self.token else {
            return Err(self.expected("a node, `c`, `p` or `t`,"));
        };
        let mut node = TypedNode { written: self.written.clone(), label_is_quoted: true, ..TypedNode::default() };
        self.advance()?;
        node.name = Some(self.text("the node's name")?).filter(|name| !name.is_empty());
        let actions = match kind {
            "t" => Vec::new(),
            "c" => {
                node.turn = Some(Turn::Chance);
                let set = self.whole("an information set's number", 0..=usize::MAX)?;
                let actions = self.actions(true)?.or_else(|| self.chance_sets.get(&set).cloned());
                let actions = actions.ok_or_else(|| self.expected("`{` and the actions"))?;
                self.chance_sets.insert(set, actions.clone());
                actions
            }
            _ => {
                let player = self.whole("the number of one of the players", 1..=self.players.len())?;
                let (written, set) = (self.written.clone(), self.whole("an information set's number", 0..=usize::MAX)?);
                if !self.player_sets.insert((player, set)) {
                    let message = format!(
                        "this game has imperfect information: information set {set} of player {player} holds several nodes, which that player cannot tell apart"
                    );
                    let hint = "backward induction needs every move to be seen; Gambit solves games like this one";
                    return Err(self.excerpt.error(written, message).hint(hint));
                }
                node.player = Some(player - 1);
                self.actions(false)?.ok_or_else(|| self.expected("`{` and the actions"))?
            }
        };
        Ok((node, actions))
    }

    fn actions(&mut self, by_chance: bool) -> Result<Option<Vec<Action>>> {
        self.optional_text()?;
        if !self.take(&Token::Open)? {
            return Ok(None);
        }
        let mut actions = Vec::new();
        while actions.is_empty() || !self.take(&Token::Close)? {
            let label = self.text("an action's name")?;
            actions.push((label, by_chance.then(|| self.number("a probability")).transpose()?));
        }
        Ok(Some(actions))
    }

    fn outcome(&mut self) -> Result<Vec<Payoff>> {
        let (written, number) = (self.written.clone(), self.whole("an outcome's number", 0..=usize::MAX)?);
        let (excerpt, count) = (self.excerpt, self.players.len());
        let fault = |message: String, hint| Err(excerpt.error(written.clone(), message).hint(hint));
        self.optional_text()?;
        if !self.take(&Token::Open)? {
            return match self.outcomes.get(&number) {
                Some(payoffs) => Ok(payoffs.clone()),
                None if number == 0 => Ok(vec![Payoff::ZERO; count]),
                None => fault(
                    format!("outcome {number} has no payoffs"),
                    "list them where it first occurs: `1 \"\" { 3, 8 }`",
                ),
            };
        }
        let mut payoffs = Vec::new();
        while !self.take(&Token::Close)? {
            let (payoff, is_fraction) = self.number("a payoff or `}`")?;
            self.has_fraction |= is_fraction;
            payoffs.push(payoff);
        }
        if payoffs.len() != count {
            return fault(
                format!("this outcome has {} payoffs for {count} players", payoffs.len()),
                "give each player one",
            );
        }
        if number != 0 && *self.outcomes.entry(number).or_insert_with(|| payoffs.clone()) != payoffs {
            return fault(format!("outcome {number} had other payoffs before"), "give this one a number of its own");
        }
        Ok(payoffs)
    }

    fn whole(&mut self, what: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
        let number = if let Token::Word(word) = self.token { word.parse().ok() } else { None };
        let number = number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(what))?;
        self.advance().map(|()| number)
    }

    fn number(&mut self, what: &str) -> Result<(Payoff, bool)> {
        let Token::Word(word) = self.token else { return Err(self.expected(what)) };
        let number = word
            .parse()
            .map_err(|message: String| self.here(Error::new(message).hint(format!("write {what} here"))))?;
        self.advance().map(|()| (number, word.contains('/')))
    }

    fn optional_text(&mut self) -> Result<Option<String>> {
        let Token::Text(text) = &self.token else { return Ok(None) };
        let text = one_line(text);
        self.advance().map(|()| Some(text))
    }

    fn text(&mut self, what: &str) -> Result<String> {
        self.optional_text()?.ok_or_else(|| self.expected(&format!("{what}, in quotes,")))
    }

    fn take(&mut self, wanted: &Token) -> Result<bool> {
        if self.token == *wanted { self.advance().map(|()| true) } else { Ok(false) }
    }

    fn require(&mut self, wanted: &Token, what: &str) -> Result<()> {
        if self.take(wanted)? { Ok(()) } else { Err(self.expected(what)) }
    }

    fn here(&self, error: Error) -> Error {
        error.at(&self.excerpt.place(self.written.clone()))
    }

    fn expected(&self, what: &str) -> Error {
        let hint = match self.token {
            Token::End => "the file ends too early: each action needs a node after it",
            _ => {
                "a node reads `p \"name\" player set \"\" { \"action\" … } outcome`, or `t \"name\" outcome \"\" { payoffs }`"
            }
        };
        self.here(Error::new(format!("expected {what} here")).hint(hint))
    }

    fn advance(&mut self) -> Result<()> {
        let text = &self.excerpt.text;
        let separates = |character: char| character.is_whitespace() || character == ',';
        let rest = text[self.written.end..].trim_start_matches(separates);
        let start = text.len() - rest.len();
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some('{') => (Token::Open, 1),
            Some('}') => (Token::Close, 1),
            Some('"') => {
                let closing = rest.match_indices('"').skip(1).find(|&(at, _)| !rest[..at].ends_with('\\'));
                let unclosed = || self.excerpt.error(start..start + 1, "this quote is never closed").hint("close it");
                let (end, _) = closing.ok_or_else(unclosed)?;
                (Token::Text(rest[1..end].replace("\\\"", "\"")), end + 1)
            }
            Some(_) => {
                let length = rest.find(|next| separates(next) || "{}\"".contains(next)).unwrap_or(rest.len());
                (Token::Word(&rest[..length]), length)
            }
        };
        (self.token, self.written) = (token, start..start + length);
        Ok(())
    }
}
