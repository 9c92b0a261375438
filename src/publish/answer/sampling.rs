//! The answer of Monte Carlo tree search, which has no value.

use serde::Serialize;

use super::Finding;
use crate::algorithms::mcts::{self, Sample};
use crate::error::Result;
use crate::game::Game;
use crate::graph::Tree;
use crate::run::{self, Tracing};
use crate::text::Phrase;
use crate::trace::Trace;

/// What the random games have shown of each first move.
#[derive(Serialize)]
pub struct SampleFinding {
    pub iterations: usize,
    pub children: Vec<Child>,
    pub best_line: Vec<usize>,
    /// For each child that was visited, its name and its counts as the slides have them.
    #[serde(skip)]
    pub counts: Vec<String>,
    #[serde(skip)]
    pub verdict: Phrase,
}

/// One move from the root.
#[derive(Serialize)]
pub struct Child {
    pub visits: usize,
    /// Of the payoffs, for MAX. It is `None` if the run ended before the move was tried.
    pub mean: Option<f64>,
}

/// Samples the game's tree.
pub fn sample(game: &Game, tracing: Tracing) -> Result<(Finding, Trace)> {
    let sample = run::sample(game)?;
    let tree = run::sampled_tree(game, &sample)?;
    let root = &sample.nodes[Sample::ROOT];
    let child = |index: usize| {
        let tally = root.children.get(index).map(|&c| sample.tallies[c]).unwrap_or_default();
        Child { visits: tally.visits, mean: (tally.visits > 0).then(|| tally.payoffs / tally.visits as f64) }
    };
    let index = |pair: &[usize]| sample.nodes[pair[0]].children.iter().position(|&c| c == pair[1]);
    let count = |c| format!("{}: {}", tree.name(c), sample.tallies[tree[c].origin.id()].mark().typeset());
    let finding = SampleFinding {
        iterations: sample.log.len(),
        children: (0..root.moves).map(child).collect(),
        best_line: sample.favoured_line().windows(2).filter_map(index).collect(),
        counts: tree[Tree::ROOT].children.clone().map(count).collect(),
        verdict: mcts::result(&sample, &tree).caption,
    };
    Ok((Finding::Sample(finding), run::tell_sample(game, &sample, &tree, tracing)?.trace))
}
