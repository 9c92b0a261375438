//! Monte Carlo tree search: select by UCB1, add one child, play out at random, and back up.
//!
//! It holds one node for each iteration, however large the game is. What it finds are estimates.

mod grown;
mod narrator;
mod sample;

pub use grown::Grown;
pub use narrator::{result, tell};
pub use sample::{Sample, Tally};

use self::sample::{Iteration, Node};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Method, WorkingTable};
use crate::error::{Error, Result};
use crate::graph::{Ending, Expansion, SearchNode, Successors, Turn, cost};
use crate::limits::Meter;
use crate::rules::dice::Dice;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "mcts",
    about: "Monte Carlo tree search: estimates from random games",
    method: Method::Sampling,
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Valued, "10"),
        children: [(NodeRole::Valued, "1/3"), (NodeRole::Valued, "4/5"), (NodeRole::Valued, "0/2")],
        chosen: Some(1),
    }),
    working: Some(WorkingTable::Scores),
};

/// How long a run is, and how it chooses.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub iterations: usize,
    /// The c of UCB1.
    pub exploration: f64,
    pub seed: u64,
}

/// If it `counts_wins`, a game brings its winner 1 and a draw each player a half. Otherwise it brings its payoff.
pub fn run(game: &dyn Successors, plan: Plan, counts_wins: bool) -> Result<Sample> {
    let root = node_at(game, game.root(), None, 0)?;
    if root.moves == 0 {
        let error = Error::new("`mcts` needs a move to choose, and this game has none at its start");
        return Err(error.hint("start from an earlier position"));
    }
    let mut sample = Sample { plan, counts_wins, nodes: vec![root], log: Vec::new(), tallies: vec![Tally::default()] };
    let (mut dice, memory) = (Dice::new(plan.seed), Meter::new(game.limits().memory));
    for iteration in 1..=plan.iterations {
        let mut s = Sample::ROOT;
        while sample.nodes[s].is_fully_expanded() {
            game.spend(cost::LOOKING_UP * sample.nodes[s].moves)?;
            s = sample.selected_child(s, &sample.tallies);
        }
        if let Expansion::Inner(mut branches) = game.expand(&sample.nodes[s].at)? {
            let untried = branches.swap_remove(sample.nodes[s].children.len()).to;
            memory.add(cost::bytes::<Node>(&untried.position))?;
            s = sample.add(node_at(game, untried, Some(s), iteration)?);
        }
        let (ending, moves) = play_out(game, &sample.nodes[s].at, &mut dice)?;
        let payoff = ending.payoff.approximate().ok_or_else(|| {
            Error::new("`mcts` takes means, and a game has ended with an infinite payoff").hint("use a large number")
        })?;
        let done = Iteration { leaf: s, ending, payoff, moves };
        let mut tallies = std::mem::take(&mut sample.tallies);
        sample.back_up(&done, &mut tallies);
        sample.tallies = tallies;
        sample.log.push(done);
    }
    Ok(sample)
}

fn node_at(game: &dyn Successors, at: SearchNode, parent: Option<usize>, born: usize) -> Result<Node> {
    let (moves, ending) = match game.expand(&at)? {
        Expansion::Inner(branches) => (branches.len(), None),
        Expansion::Leaf(ending) => (0, Some(ending)),
    };
    Ok(Node { turn: game.turn(&at), at, parent, children: Vec::new(), moves, ending, born })
}

/// Where random moves from `start` end, and how many they were.
fn play_out(game: &dyn Successors, start: &SearchNode, dice: &mut Dice) -> Result<(Ending, usize)> {
    let mut node = start.clone();
    loop {
        match game.expand(&node)? {
            Expansion::Leaf(ending) => return Ok((ending, node.ply - start.ply)),
            Expansion::Inner(mut branches) => node = branches.swap_remove(dice.below(branches.len())).to,
        }
    }
}
