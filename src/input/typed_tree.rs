//! The family `tree`: a game tree, typed as a nested list.

use smallvec::smallvec;

use super::probabilities;
use super::tree_notation::{self, TypedNode};
use crate::error::{Error, Result};
use crate::game::keys;
use crate::graph::{Id, Labels, Payoff, Position, SearchNode, Stakes, Turn};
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

/// A position is the index of a node.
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
    let turns = assign_turns(&mut nodes, &levels, root, player_names.len(), &excerpt)?;
    let is_constant_sum = match player_names.len() {
        0 => true,
        2 => have_one_sum(&nodes),
        _ => false,
    };
    let has_fractional_odds = probabilities::read(&mut nodes, &turns, &excerpt)?;
    let writes_fractions = has_fractional_odds || nodes.iter().any(|node| node.is_fraction);
    Ok(Box::new(TypedTree { excerpt, nodes, turns, writes_fractions, player_names, is_constant_sum }))
}

/// Whether the players' payoffs add up to the same at every leaf.
fn have_one_sum(nodes: &[TypedNode]) -> bool {
    let sum =
        |leaf: &TypedNode| leaf.payoffs.iter().try_fold(Payoff::ZERO, |sum, &own| sum.plus_weighted(1.into(), own));
    let sums: Vec<Option<Payoff>> =
        nodes.iter().filter(|node| node.payoff.is_some()).map(|leaf| sum(leaf).ok()).collect();
    sums.iter().all(|&sum| sum.is_some() && sum == sums[0])
}

/// Also checks that every leaf has a payoff for each player.
fn read_player_names(nodes: &[TypedNode], excerpt: &Excerpt, settings: &Settings) -> Result<Vec<String>> {
    let count = nodes.iter().find(|node| node.payoff.is_some()).map_or(0, |leaf| leaf.payoffs.len());
    let given = settings.get(PLAYER_NAMES).map_or(&[][..], Setting::items);
    for node in nodes {
        if node.payoff.is_some() && node.payoffs.len() != count {
            let error =
                excerpt.error(node.written.clone(), "this leaf and the first differ in their number of payoffs");
            return Err(error.hint("give every leaf a single payoff, or every leaf one per player, as in `(3, 8)`"));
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
/// Each leaf has `listed` payoffs, or none if a single one serves two players; whoever moves must have one.
fn assign_turns(
    nodes: &mut [TypedNode],
    levels: &[Turn],
    root: Turn,
    listed: usize,
    excerpt: &Excerpt,
) -> Result<Vec<Turn>> {
    let number = |turn: Turn| usize::from(turn == Turn::Min);
    let paid = if listed == 0 { 2 } else { listed };
    let mut turns = Vec::with_capacity(nodes.len());
    // For each node, its ply and the player whose turn it would be.
    let mut due = vec![(0, number(root)); nodes.len()];
    for (id, node) in nodes.iter_mut().enumerate() {
        let (ply, next) = due[id];
        let stated = if node.player.is_some() { node.turn } else { node.turn.or(players::at(levels, ply)) };
        let is_chance = stated == Some(Turn::Chance);
        let player = match (node.player, stated) {
            (Some(player), _) => player,
            (None, Some(turn)) if !is_chance => number(turn),
            (None, _) => next,
        };
        let does_move = node.player.is_some() || (node.payoff.is_none() && !is_chance);
        if does_move && player >= paid {
            return Err(lacks_payoff(node, player, excerpt));
        }
        node.player = Some(player);
        turns.push(match player {
            _ if is_chance => Turn::Chance,
            0 => Turn::Max,
            _ => Turn::Min,
        });
        let following = if is_chance { next } else { (player + 1) % paid.max(2) };
        for &child in &node.children {
            due[child] = (ply + 1, following);
        }
    }
    Ok(turns)
}

fn lacks_payoff(node: &TypedNode, player: usize, excerpt: &Excerpt) -> Error {
    let hint = match node.player {
        Some(_) => "give every leaf one per player, as in `(3, 8, 1)`",
        None => "write a single payoff without parentheses, or one per player, as in `(3, 8)`",
    };
    excerpt.error(node.written.clone(), format!("player {} moves here, but has no payoff", player + 1)).hint(hint)
}

impl TypedTree {
    fn node(&self, position: &Position) -> &TypedNode {
        &self.nodes[position[0] as Id]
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
            let error =
                self.excerpt.error(node.written.clone(), "the search must evaluate this node, which has no estimate");
            error.hint("`depth` and `iterative-deepening` stop at inner nodes; write an estimate before the bracket, as in `~4 [3, 12]`")
        })
    }

    fn turn(&self, search_node: &SearchNode) -> Option<Turn> {
        Some(self.turns[search_node.id()])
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
