//! The family `tree`: a game tree, typed as a nested list.

use smallvec::smallvec;

use super::tree_notation::{self, TypedNode};
use crate::error::Result;
use crate::graph::{Id, Labels, Payoff, Position, Spot, Stakes, Turn};
use crate::rules::{Family, Moves, Rules, players};
use crate::settings::{Excerpt, Settings};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "tree",
    about: "any game tree, typed as a nested list of payoffs",
    parameters: &[],
    keys: &["tree", "players"],
    build,
};

struct TypedTree {
    excerpt: Excerpt,
    nodes: Vec<TypedNode>,
    turns: Vec<Turn>,
    probabilities: Vec<Option<Payoff>>,
    writes_fractions: bool,
}

fn build(settings: &Settings) -> Result<Box<dyn Rules>> {
    let excerpt = settings.require("tree", "\"[[3, 12, 8], [2, 4, 6]]\"")?.excerpt();
    let nodes = tree_notation::parse(&excerpt)?;
    let turns = assign_turns(&nodes, &players::read(settings)?, settings.choice("root", &Turn::CHOICES[..2])?);
    let writes_fractions = nodes.iter().any(|node| node.is_fraction);
    let mut tree = TypedTree { excerpt, probabilities: vec![None; nodes.len()], nodes, turns, writes_fractions };
    for id in 0..tree.nodes.len() {
        tree.read_probabilities(id)?;
    }
    Ok(Box::new(tree))
}

/// A node's own word comes first, then `players`; otherwise the players alternate, passing over chance.
fn assign_turns(nodes: &[TypedNode], players: &[Turn], root: Turn) -> Vec<Turn> {
    let mut turns = vec![root; nodes.len()];
    let mut due = vec![(0, root); nodes.len()];
    for (id, node) in nodes.iter().enumerate() {
        let (ply, next_player) = due[id];
        turns[id] = node.turn.or(players::at(players, ply)).unwrap_or(next_player);
        for &child in &node.children {
            due[child] = (ply + 1, if turns[id] == Turn::Chance { next_player } else { turns[id].other() });
        }
    }
    turns
}

/// `1/4`, `0.25` or `25%` as a label's last word, and the words before it.
fn split_probability(label: &str) -> Option<(&str, Payoff)> {
    let (words, number) = label.rsplit_once(' ').unwrap_or(("", label));
    let probability =
        number.strip_suffix('%').map_or_else(|| number.parse(), |percent| format!("{percent}/100").parse());
    Some((words, probability.ok()?))
}

impl TypedTree {
    fn node(&self, position: &Position) -> &TypedNode {
        &self.nodes[position[0] as Id]
    }

    /// Under a chance node, moves the probabilities out of the labels, and checks them.
    fn read_probabilities(&mut self, id: Id) -> Result<()> {
        let children = self.nodes[id].children.clone();
        let split = |&child: &Id| {
            self.nodes[child].move_label.as_deref().and_then(split_probability).map(|(words, p)| (words.to_owned(), p))
        };
        let found: Vec<Option<(String, Payoff)>> = children.iter().map(split).collect();
        let fault = |id: Id, message: String, hint: &str| {
            Err(self.excerpt.error(self.nodes[id].written.clone(), message).hint(hint))
        };
        let given = || found.iter().flatten().map(|(_, probability)| *probability);
        let (one, is_probability) = (Payoff::from(1), |p: Payoff| (Payoff::ZERO..=1.into()).contains(&p));
        let total = given().filter(|&p| is_probability(p)).try_fold(Payoff::ZERO, |sum, p| sum.plus_weighted(p, one));

        if self.turns[id] != Turn::Chance {
            let look_random = total.is_ok_and(|total| total == one)
                && given().count() == children.len()
                && given().all(|p| p < one && p > Payoff::ZERO);
            let message = format!("these labels look like probabilities, but {} moves here", self.turns[id].name());
            return if look_random {
                fault(id, message, "write `chance` before this bracket, or set `players`")
            } else {
                Ok(())
            };
        }
        if given().count() == 0 {
            self.writes_fractions |= !children.is_empty();
            return Ok(());
        }
        for (&child, found) in children.iter().zip(&found) {
            match found {
                None => {
                    return fault(
                        child,
                        "this outcome has no probability".into(),
                        "give one to every child, as in `1/3: 5`, or to none",
                    );
                }
                Some((_, p)) if !is_probability(*p) => {
                    return fault(child, format!("{p} is not a probability"), "it must lie between 0 and 1");
                }
                Some(_) => {}
            }
        }
        let total = total?;
        if total != one {
            return fault(
                id,
                format!("the probabilities here add up to {total}, not 1"),
                "arithmetic is exact: write a third as 1/3, not 0.33",
            );
        }
        for (child, (words, probability)) in children.into_iter().zip(found.into_iter().flatten()) {
            let label = self.nodes[child].move_label.take().unwrap_or_default();
            self.writes_fractions |= label[words.len()..].contains('/');
            self.nodes[child].move_label = Some(words).filter(|words| !words.is_empty());
            self.probabilities[child] = Some(probability);
        }
        Ok(())
    }
}

impl Rules for TypedTree {
    fn summary(&self) -> Phrase {
        let leaves = self.nodes.iter().filter(|node| node.payoff.is_some()).count();
        Phrase::new("summary-tree").with("nodes", self.nodes.len()).with("leaves", leaves)
    }

    fn start(&self) -> Option<Position> {
        Some(smallvec![0])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new(self.node(from).children.iter().map(|&child| smallvec![child as u64]))
    }

    fn stakes(&self) -> Stakes {
        Stakes::Score
    }

    fn payoff(&self, position: &Position, _turn: Turn) -> Payoff {
        self.node(position).payoff.unwrap_or(Payoff::ZERO)
    }

    fn evaluate(&self, position: &Position, _root: Turn) -> Result<Payoff> {
        let node = self.node(position);
        node.estimate.ok_or_else(|| {
            let error = self
                .excerpt
                .error(node.written.clone(), "`depth` cuts the tree off at this node, which has no estimate");
            error.hint("write one before its bracket, as in `~4 [3, 12]`")
        })
    }

    fn evaluation(&self) -> &'static str {
        "evaluation-typed"
    }

    fn turn(&self, spot: &Spot) -> Option<Turn> {
        Some(self.turns[spot.id()])
    }

    fn has_chance(&self) -> bool {
        self.nodes.iter().zip(&self.turns).any(|(node, &turn)| turn == Turn::Chance && node.payoff.is_none())
    }

    fn probability(&self, position: &Position) -> Option<Payoff> {
        self.probabilities[position[0] as Id]
    }

    fn labels(&self, position: &Position, parent: Option<&Position>) -> Labels {
        let node = self.node(position);
        let move_label = parent.and(node.move_label.clone());
        let move_phrase = move_label.as_deref().map(|label| Phrase::new("move-labelled").with("label", label));
        Labels { name: node.name.clone(), move_label, move_phrase, ..Labels::default() }
    }

    fn writes_fractions(&self) -> bool {
        self.writes_fractions
    }
}
