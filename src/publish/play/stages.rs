//! A game with payoffs as it is played: its tree, or each of its positions once where the tree is too large.

use indexmap::IndexMap;
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;

use crate::algorithms::backward_induction;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::graph::{Expansion, Id, Labels, Node, Payoff, Position, SearchNode, Successors, Tree, Turn};

/// A position with whoever moves there.
pub struct Stage {
    pub position: Position,
    /// What it is called, and how it is pictured.
    pub labels: Labels,
    /// `None` where chance moves.
    pub mover: Option<usize>,
    pub moves: Vec<Move>,
    /// What each player gets from here with best play.
    pub payoffs: Vec<Payoff>,
    /// How many moves best play lasts, and which of `moves` begins it.
    pub distance: u32,
    pub perfect: usize,
}

/// A move to another stage.
pub struct Move {
    pub to: Id,
    pub label: Option<String>,
    pub probability: Option<Payoff>,
}

impl Stage {
    fn new(source: &dyn Successors, node: &SearchNode, position: &Position, labels: Labels) -> Self {
        let mover = (source.turn(node) != Turn::Chance).then(|| source.player(node));
        Self {
            position: position.clone(),
            labels,
            mover,
            moves: Vec::new(),
            payoffs: Vec::new(),
            distance: 0,
            perfect: 0,
        }
    }

    /// Whether `player` comes out ahead of all the others (1), level (0) or behind (−1).
    pub fn standing(&self, player: usize) -> i8 {
        let others = self.payoffs.iter().enumerate().filter(|&(other, _)| other != player);
        self.payoffs[player].cmp(&others.map(|(_, &payoff)| payoff).max().unwrap_or(Payoff::ZERO)) as i8
    }
}

fn payoffs_at(source: &dyn Successors, leaf: &SearchNode, for_max: Payoff) -> Vec<Payoff> {
    source.payoffs(leaf).unwrap_or_else(|| vec![for_max, -for_max])
}

/// A stage for each node, with the same numbers.
pub fn of_tree(game: &Game, tree: &Tree) -> Result<Vec<Stage>> {
    let stage = |(id, node): (Id, &Node)| {
        let labels = Labels { name: Some(node.name.clone()), ..node.labels.clone() };
        let mut stage = Stage::new(tree, &tree.search_node(id), &node.origin.position, labels);
        let to_child =
            |to: Id| Move { to, label: tree[to].labels.move_label.clone(), probability: tree[to].probability };
        stage.moves = node.children.clone().map(to_child).collect();
        stage.payoffs =
            node.ending.map(|ending| payoffs_at(tree, &tree.search_node(id), ending.payoff)).unwrap_or_default();
        stage
    };
    solved(game, tree.nodes().iter().enumerate().map(stage).collect())
}

/// A stage for each position and turn, or `None` if there are more than a page holds.
pub fn merged(game: &Game) -> Result<Option<Vec<Stage>>> {
    let (source, limits) = (game.unfolded()?, &game.options.limits);
    let mut found = IndexMap::from([(source.identity(&source.root()), source.root())]);
    let (mut stages, mut move_count) = (Vec::new(), 0);
    while let Some(node) = found.get_index(stages.len()).map(|(_, node)| node.clone()) {
        let mut stage = Stage::new(&source, &node, &node.position, game.rules.labels(&node.position, None));
        match source.expand(&node)? {
            Expansion::Leaf(ending) => stage.payoffs = payoffs_at(&source, &node, ending.payoff),
            Expansion::Inner(branches) => {
                for branch in branches {
                    let label = game.rules.describe_move(&node.position, &branch.to.position).0;
                    let entry = found.entry(source.identity(&branch.to));
                    stage.moves.push(Move { to: entry.index(), label, probability: branch.probability });
                    entry.or_insert(branch.to);
                }
            }
        }
        move_count += stage.moves.len();
        if found.len() > limits.played_positions.most() || move_count > limits.played_moves.most() {
            return Ok(None);
        }
        stages.push(stage);
    }
    solved(game, stages).map(Some)
}

/// Adds the last move where the rules take it for granted.
fn play_to_the_end(game: &Game, stages: &mut Vec<Stage>) {
    for id in 0..stages.len() {
        let leaf = &stages[id];
        let Some(end) = game.rules.last_move(&leaf.position).filter(|_| leaf.moves.is_empty()) else { continue };
        let labels = game.rules.labels(&end, Some(&leaf.position));
        let last = Move { to: stages.len(), label: labels.move_label.clone(), probability: None };
        let mover = leaf.mover.map(|player| 1 - player);
        stages.push(Stage { position: end, labels, mover, moves: Vec::new(), payoffs: leaf.payoffs.clone(), ..*leaf });
        stages[id].moves.push(last);
    }
}

/// By backward induction. Of equal moves, a player who is ahead takes the shortest, and any other the longest.
fn solved(game: &Game, mut stages: Vec<Stage>) -> Result<Vec<Stage>> {
    play_to_the_end(game, &mut stages);
    let arcs =
        stages.iter().zip(0_u32..).flat_map(|(stage, from)| stage.moves.iter().map(move |next| (next.to as u32, from)));
    let order =
        toposort(&DiGraph::<(), ()>::from_edges(arcs), None).map_err(|_| Error::new("this game can go on for ever"))?;
    for id in order.into_iter().map(|node| node.index()) {
        let options: Vec<Vec<Payoff>> = stages[id].moves.iter().map(|next| stages[next.to].payoffs.clone()).collect();
        if options.is_empty() {
            continue;
        }
        let probabilities: Vec<Payoff> = stages[id].moves.iter().filter_map(|next| next.probability).collect();
        stages[id].payoffs = match stages[id].mover {
            Some(player) => options[backward_induction::best_for(player, &options)].clone(),
            None => backward_induction::mean(&options, &probabilities)?,
        };
        let stage = &stages[id];
        let is_ahead = stage.mover.is_some_and(|player| stage.standing(player) > 0);
        let distance = |index: usize| stages[stage.moves[index].to].distance;
        let equal = (0..options.len()).filter(|&index| stage.mover.is_none() || options[index] == stage.payoffs);
        let perfect =
            equal.min_by_key(|&index| i64::from(distance(index)) * if is_ahead { 1 } else { -1 }).unwrap_or(0);
        (stages[id].distance, stages[id].perfect) = (distance(perfect) + 1, perfect);
    }
    Ok(stages)
}
