//! The family `tree`: a game tree, typed as a nested list.

use smallvec::smallvec;

use super::tree_notation::{self, TypedNode};
use crate::error::{Error, Result};
use crate::game::keys;
use crate::graph::{Id, Labels, Payoff, Position, Spot, Stakes, Turn};
use crate::limits;
use crate::limits::Limits;
use crate::rules::{Family, Graph, Moves, Origin, Presentation, Rules, players};
use crate::settings::{Excerpt, Holds, Key, Setting, Settings};
use crate::text::Phrase;
use crate::text::wrap::one_line;

pub const TREE: Key = Key::new(
    "tree",
    "A nested list of payoffs for MAX",
    Holds::Notation(&["string", "array", "number"]),
    "\"[[3, 12, 8], [2, 4, 6]]\"",
);
const PLAYER_NAMES: Key = Key::new(
    "player-names",
    "The players, where each leaf lists their payoffs, as in (3, 8)",
    Holds::AnyOf(&["array"]),
    "[\"Buyer\", \"Seller\"]",
);

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    keys: &[TREE, players::PLAYERS, PLAYER_NAMES],
    origin: Origin::Typed(Graph::Tree, TREE),
    taught_on: &[Graph::Tree],
    ..Family::new("tree", "any game tree, typed as a nested list of payoffs", build)
};

struct TypedTree {
    excerpt: Excerpt,
    nodes: Vec<TypedNode>,
    turns: Vec<Turn>,
    writes_fractions: bool,
    /// Empty unless each player has a payoff of their own.
    player_names: Vec<String>,
    is_constant_sum: bool,
}

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    let excerpt = settings.require(TREE)?.excerpt(limits);
    from_nodes(tree_notation::parse(&excerpt, 0)?, excerpt, settings)
}

/// The game on `nodes`, which were read from `excerpt`, with the family's other keys.
pub fn from_nodes(mut nodes: Vec<TypedNode>, excerpt: Excerpt, settings: &Settings) -> Result<Box<dyn Rules>> {
    let player_names = read_player_names(&nodes, &excerpt, settings)?;
    let (levels, root) = (players::read(settings)?, settings.choice(keys::ROOT, Turn::PLAYERS)?);
    let turns = assign_turns(&mut nodes, &levels, root, player_names.len().max(2));
    let lacks_payoff =
        |&(node, &turn): &(&TypedNode, &Turn)| player_names.len() == 1 && turn == Turn::Min && node.payoff.is_none();
    if let Some((node, _)) = nodes.iter().zip(&turns).find(lacks_payoff) {
        let error = excerpt.error(node.written.clone(), "player 2 moves here, but has no payoff");
        return Err(error.hint("write a single payoff without parentheses, or one per player, as in `(3, 8)`"));
    }
    let sum = |node: &TypedNode| {
        node.payoffs.iter().try_fold(Payoff::ZERO, |sum, &own| sum.plus_weighted(1.into(), own)).ok()
    };
    let sums: Vec<Option<Payoff>> = nodes.iter().filter(|node| node.payoff.is_some()).map(sum).collect();
    let is_constant_sum =
        player_names.is_empty() || (player_names.len() == 2 && sums.iter().all(|&sum| sum.is_some() && sum == sums[0]));
    let writes_fractions = nodes.iter().any(|node| node.is_fraction);
    let mut tree = TypedTree { excerpt, nodes, turns, writes_fractions, player_names, is_constant_sum };
    for id in 0..tree.nodes.len() {
        tree.read_probabilities(id)?;
    }
    Ok(Box::new(tree))
}

/// Also checks that every leaf has a payoff for each player, and that no other player moves.
fn read_player_names(nodes: &[TypedNode], excerpt: &Excerpt, settings: &Settings) -> Result<Vec<String>> {
    let count = nodes.iter().find(|node| node.payoff.is_some()).map_or(0, |leaf| leaf.payoffs.len());
    let given = settings.get(PLAYER_NAMES).map_or(&[][..], Setting::items);
    for node in nodes {
        let fault = |message: String, hint| Err(excerpt.error(node.written.clone(), message).hint(hint));
        if node.payoff.is_some() && node.payoffs.len() != count {
            let message = "this leaf and the first differ in their number of payoffs".into();
            return fault(message, "give every leaf a single payoff, or every leaf one per player, as in `(3, 8)`");
        }
        if let Some(player) = node.player.filter(|&player| player >= if count == 0 { 2 } else { count }) {
            return fault(
                format!("player {} moves here, but has no payoff", player + 1),
                "give every leaf one per player, as in `(3, 8, 1)`",
            );
        }
        limits::PLAYERS.check(node.payoffs.len()).map_err(|error| error.at(&excerpt.place(node.written.clone())))?;
    }
    if !given.is_empty() && given.len() != count {
        let error = Error::new(format!("there are {} names for {count} listed payoffs at each leaf", given.len()));
        return Err(settings.blame(PLAYER_NAMES, error.hint("name each player, and write leaves such as `(3, 8)`")));
    }
    (0..count).map(|player| given.get(player).map_or(Ok(String::new()), |name| name.text().map(one_line))).collect()
}

/// A node's own word comes first, then `players`; otherwise the players take turns, passing over chance.
/// The first player counts as MAX, and every other as MIN.
fn assign_turns(nodes: &mut [TypedNode], levels: &[Turn], root: Turn, players: usize) -> Vec<Turn> {
    let number = |turn: Turn| usize::from(turn == Turn::Min);
    let mut turns = Vec::with_capacity(nodes.len());
    let mut due = vec![(0, number(root)); nodes.len()];
    for (id, node) in nodes.iter_mut().enumerate() {
        let (ply, next) = due[id];
        let stated = node.turn.or(players::at(levels, ply).filter(|_| node.player.is_none()));
        let is_chance = stated == Some(Turn::Chance);
        let player = node.player.or(stated.filter(|_| !is_chance).map(number)).unwrap_or(next);
        node.player = Some(player);
        turns.push(if is_chance { Turn::Chance } else { Turn::CHOICES[player.min(1)].1 });
        for &child in &node.children {
            due[child] = (ply + 1, if is_chance { next } else { (player + 1) % players });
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
            let TypedNode { move_label, label_is_quoted, probability, .. } = &self.nodes[child];
            let given = probability.map(|p| (move_label.as_deref().unwrap_or_default(), p));
            let written = || move_label.as_deref().filter(|_| !label_is_quoted).and_then(split_probability);
            given.or_else(written).map(|(words, p)| (words.to_owned(), p))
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
            self.nodes[child].probability = Some(probability);
        }
        Ok(())
    }
}

impl Rules for TypedTree {
    fn start(&self) -> Option<Position> {
        Some(smallvec![0])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new(self.node(from).children.iter().map(|&child| smallvec![child as u64]))
    }

    fn stakes(&self) -> Stakes {
        if self.is_constant_sum { Stakes::Score } else { Stakes::General }
    }

    fn player_names(&self) -> Vec<String> {
        self.player_names.clone()
    }

    fn player(&self, position: &Position) -> Option<usize> {
        self.node(position).player
    }

    fn payoffs(&self, position: &Position) -> Option<Vec<Payoff>> {
        Some(self.node(position).payoffs.clone()).filter(|payoffs| !payoffs.is_empty())
    }

    fn payoff(&self, position: &Position, _turn: Turn) -> Payoff {
        self.node(position).payoff.unwrap_or(Payoff::ZERO)
    }

    fn evaluate(&self, position: &Position, _turn: Turn) -> Result<Payoff> {
        let node = self.node(position);
        node.estimate.ok_or_else(|| {
            let error = self
                .excerpt
                .error(node.written.clone(), "`depth` cuts the tree off at this node, which has no estimate");
            error.hint("write one before its bracket, as in `~4 [3, 12]`")
        })
    }

    fn turn(&self, spot: &Spot) -> Option<Turn> {
        Some(self.turns[spot.id()])
    }

    fn has_chance(&self) -> bool {
        self.nodes.iter().zip(&self.turns).any(|(node, &turn)| turn == Turn::Chance && node.payoff.is_none())
    }

    fn probability(&self, position: &Position) -> Option<Payoff> {
        self.node(position).probability
    }
}

impl Presentation for TypedTree {
    fn summary(&self) -> Phrase {
        let leaves = self.nodes.iter().filter(|node| node.payoff.is_some()).count();
        Phrase::new("summary-tree").with("nodes", self.nodes.len()).with("leaves", leaves)
    }

    fn evaluation(&self) -> &'static str {
        "evaluation-typed"
    }

    fn labels(&self, position: &Position, parent: Option<&Position>) -> Labels {
        let node = self.node(position);
        let move_label = parent.and(node.move_label.clone());
        let move_phrase = move_label.as_deref().map(|label| Phrase::new("move-labelled").with("label", label));
        Labels { name: node.name.clone(), move_label, move_phrase, ..Labels::default() }
    }

    fn warnings(&self) -> Vec<String> {
        tree_notation::doubt_about_commas(&self.nodes, &self.excerpt).into_iter().collect()
    }

    fn writes_fractions(&self) -> bool {
        self.writes_fractions
    }
}
