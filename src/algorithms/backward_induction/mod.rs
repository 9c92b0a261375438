//! Backward induction: each player picks the child that is best for themselves, the first in a tie.
//!
//! It finds a subgame-perfect equilibrium for any number of players. Linear in the size of the tree.

mod narrator;

pub use narrator::{equation, result, verdict};

use super::breadth_first::{Inner, build, first_best};
use super::search::Valuation;
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod};
use crate::error::Result;
use crate::graph::{Id, Payoff, Successors, Tree, Turn};
use crate::trace::{Recorder, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backward-induction",
    about: "a payoff for each player: general sums, more players, chance",
    method: Method::Search(METHOD),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "3, 8"),
        children: [(NodeRole::Leaf, "2, 1"), (NodeRole::Leaf, "3, 8"), (NodeRole::Leaf, "0, 9")],
        chosen: Some(1),
    }),
    working: None,
};
pub const METHOD: SearchMethod = SearchMethod { handles_chance: true, by_player: true, ..SearchMethod::plain(run) };

/// What happens in a run. A `level` is the inner nodes of one depth, and `payoffs` are by node and player.
enum Event<'a> {
    LeavesValued,
    /// Node `s` takes the payoffs of its child number `best`, or else the mean of them all.
    Valued {
        s: Id,
        best: Option<usize>,
        level: &'a [Inner],
        payoffs: &'a [Vec<Payoff>],
    },
    LevelDone {
        level: &'a [Inner],
        payoffs: &'a [Vec<Payoff>],
    },
    Finished(&'a Valuation),
}

fn run(game: &dyn Successors, _: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    match trace.graph() {
        Some(_) => backward_induction(game, |event| narrator::tell(event, trace)),
        None => backward_induction(game, |_| {}),
    }
}

fn backward_induction(game: &dyn Successors, mut observe: impl FnMut(Event)) -> Result<Valuation> {
    // Where a game has only MAX's payoff, MIN's is its opposite.
    let mut tree = build(game, Vec::new(), |leaf, own| game.payoffs(leaf).unwrap_or_else(|| vec![own, -own]))?;
    observe(Event::LeavesValued);

    let mut best_child = vec![None; tree.values.len()];
    for level in tree.inner.chunk_by(|a, b| a.ply == b.ply).rev() {
        for node in level.iter().rev() {
            let options = &tree.values[node.children.clone()];
            if node.probabilities.is_empty() {
                let best = best_for(node.player, options);
                tree.values[node.id] = options[best].clone();
                best_child[node.id] = Some(best);
            } else {
                tree.values[node.id] = mean(options, &node.probabilities)?;
            }
            observe(Event::Valued { s: node.id, best: best_child[node.id], level, payoffs: &tree.values });
        }
        observe(Event::LevelDone { level, payoffs: &tree.values });
    }

    let valuation = Valuation {
        passes: Vec::new(),
        value: Value::exact(tree.values[Tree::ROOT][0]),
        best_line: tree.best_line(&best_child),
        work: tree.work(),
        payoffs: tree.values,
    };
    observe(Event::Finished(&valuation));
    Ok(valuation)
}

/// The first of the `options` that gives `player` the most.
pub fn best_for(player: usize, options: &[Vec<Payoff>]) -> usize {
    first_best(options, |this, that| this[player] > that[player])
}

/// What each player may expect of the `options`.
pub fn mean(options: &[Vec<Payoff>], probabilities: &[Payoff]) -> Result<Vec<Payoff>> {
    let mut mean = vec![Payoff::ZERO; options[0].len()];
    for (player, sum) in mean.iter_mut().enumerate() {
        for (option, &p) in options.iter().zip(probabilities) {
            *sum = sum.plus_weighted(p, option[player])?;
        }
    }
    Ok(mean)
}
