//! Monte Carlo tree search on a game, and the true values to hold its estimates against.

use super::{Run, Tracing, record};
use crate::algorithms::mcts::{self, Grown, Sample};
use crate::algorithms::{self, Conventions};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Payoff, SearchNode, Stakes, Tree};
use crate::rules::Unfolded;
use crate::trace::Detail;

/// The most nodes that are searched for the true value of one move.
const MOST_CHECKED: usize = 20_000;

/// The run alone.
pub fn sample(game: &Game) -> Result<Sample> {
    let search = &game.options.search;
    let counts_wins = matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw) && search.depth.is_none();
    mcts::run(&game.unfolded_with_cycles()?, search.sampling, counts_wins).map_err(|error| game.blame_size(error))
}

/// The part of the tree of `sample` that is drawn.
pub fn sampled_tree(game: &Game, sample: &Sample) -> Result<Tree> {
    let limits = &game.options.limits;
    let grown = Grown::new(sample, game.options.detail.unwrap_or(Detail::Normal), limits);
    let position = |node: &SearchNode| &sample.nodes[node.id()].at.position;
    let describe =
        |node: &SearchNode, parent: Option<&SearchNode>| game.rules.labels(position(node), parent.map(position));
    let tree = Tree::grow(&grown, limits.drawn_nodes.most(), describe)?;
    let mut tree = tree.ok_or_else(|| game.blame_size(limits.drawn_nodes.exceeded()))?;
    tree.stakes = game.stakes(false);
    tree.writes_fractions = game.rules.writes_fractions();
    game.rules.fault().map(|()| tree)
}

/// The steps of `sample` on its `tree`.
pub fn tell_sample(game: &Game, sample: &Sample, tree: &Tree, tracing: Tracing) -> Result<Run<()>> {
    record(game, tree, tracing, |trace| {
        mcts::tell(sample, trace);
        Ok(())
    })
}

/// What the node `s` of `sample` is worth to MAX with best play, if a short search finds it.
pub fn true_value(game: &Game, sample: &Sample, s: usize) -> Option<Payoff> {
    let mut limits = game.options.limits;
    limits.tree_nodes = limits.tree_nodes.at_most(MOST_CHECKED);
    let source = Unfolded { limits: &limits, ..game.unfolded_with_cycles().ok()? };
    let conventions = Conventions { has_table: true, ..Conventions::USUAL };
    let search = || algorithms::alpha_beta::value_from(&source, &sample.nodes[s].at, &conventions);
    source.depth.is_none().then(|| limits.with_deep_stack(search).ok())?
}
