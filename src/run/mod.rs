//! The one place where an algorithm is run on a game.

mod evaluated;
mod sampling;
mod size;
#[cfg(test)]
mod tests;
mod too_large;

pub use sampling::{sample, sampled_tree, tell_sample, true_value};
pub use size::{Size, size};

use self::evaluated::Evaluated;
use crate::algorithms::ordering::Ordered;
use crate::algorithms::{
    Algorithm, Conventions, KernelMethod, Method, SearchMethod, backward_induction, kernel, nim_sum, retrograde, search,
};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Payoff, Successors, Tree};
use crate::trace::{Detail, Recorder, Trace};

/// What an algorithm found, and the steps by which it did.
pub struct Run<Answer> {
    pub answer: Answer,
    /// Empty if the run was not traced.
    pub trace: Trace,
}

/// Which steps a run records.
#[derive(Clone, Copy)]
pub enum Tracing {
    Off,
    /// Those of the game's own `detail`.
    AsChosen,
    At(Detail),
}

/// The digraph that `algorithm` works on.
pub fn digraph(game: &Game, algorithm: &Algorithm) -> Result<Digraph> {
    match algorithm.method {
        Method::Retrograde => game.digraph_with_endings(),
        _ => game.digraph(),
    }
}

/// The game's tree, which must be small enough to draw. If it is not, `method` solves it for the message.
pub fn drawn_tree(game: &Game, method: SearchMethod) -> Result<Tree> {
    match game.tree()? {
        Some(tree) => Ok(tree),
        None => Err(game.blame_size(too_large::refusal(game, method)?)),
    }
}

/// The kernel of `graph`, the game's acyclic digraph.
pub fn kernel(game: &Game, graph: &Digraph, method: KernelMethod, tracing: Tracing) -> Result<Run<kernel::Kernel>> {
    record(game, graph, tracing, |trace| Ok((method.run)(graph, trace))).map_err(|error| game.blame("detail", error))
}

/// Who wins from each vertex of `graph`, which may have cycles and draws.
pub fn outcomes(game: &Game, graph: &Digraph, tracing: Tracing) -> Result<Run<retrograde::Labelling>> {
    record(game, graph, tracing, |trace| Ok(retrograde::run(graph, trace))).map_err(|error| game.blame("detail", error))
}

/// The game as a sum of its parts.
pub fn sum(game: &Game, tracing: Tracing) -> Result<Run<nim_sum::NimSum<'_>>> {
    // A sum takes few steps however large it is, so it is summarised only on request.
    let tracing = match tracing {
        Tracing::AsChosen => Tracing::At(game.options.detail.unwrap_or(Detail::Normal)),
        other => other,
    };
    record(game, &(), tracing, |trace| nim_sum::run(game.rules.as_ref(), &game.options.limits, trace))
        .map_err(|error| game.blame_size(error))
}

/// A search of `tree`, the game's tree as it is drawn.
pub fn search(game: &Game, tree: &Tree, method: SearchMethod, tracing: Tracing) -> Result<Run<search::Valuation>> {
    let conventions = &game.options.search.conventions;
    let run = game.options.limits.with_deep_stack(|| search_under(game, tree, method, conventions, tracing));
    run.map_err(|error| game.blame_size(error))
}

/// As [`search`], without a table: every node on the best line gets its value.
pub fn search_without_table(game: &Game, tree: &Tree, method: SearchMethod) -> Result<Run<search::Valuation>> {
    let conventions = Conventions { has_table: false, ..game.options.search.conventions };
    game.options.limits.with_deep_stack(|| search_under(game, tree, method, &conventions, Tracing::At(Detail::Result)))
}

/// A search that builds only the nodes that it visits, and keeps none.
pub fn search_undrawn(game: &Game, method: SearchMethod) -> Result<search::Valuation> {
    search_in(game, &Ordered::new(game.unfolded()?, game.options.search.order), method)
}

/// A search of a small `tree`, under other conventions than the game's.
pub fn search_under(
    game: &Game,
    tree: &Tree,
    method: SearchMethod,
    conventions: &Conventions,
    tracing: Tracing,
) -> Result<Run<search::Valuation>> {
    let source: &dyn Successors = if method.deepens { &Evaluated { tree, source: game.unfolded()? } } else { tree };
    record(game, tree, tracing, |trace| (method.run)(source, conventions, trace))
}

/// Who wins from each vertex of `graph`, without steps.
pub fn all_outcomes(graph: &Digraph) -> retrograde::Labelling {
    retrograde::run(graph, &mut Recorder::off())
}

/// What each node of `tree` is worth to each player, whatever kind of tree it is.
pub fn all_payoffs(game: &Game, tree: &Tree) -> Result<Vec<Vec<Payoff>>> {
    Ok(search_under(game, tree, backward_induction::METHOD, &Conventions::USUAL, Tracing::Off)?.answer.payoffs)
}

fn search_in(game: &Game, source: &dyn Successors, method: SearchMethod) -> Result<search::Valuation> {
    game.options
        .limits
        .with_deep_stack(|| (method.run)(source, &game.options.search.conventions, &mut Recorder::off()))
        .map_err(|error| game.blame_size(error))
}

fn record<'a, Graph, Answer>(
    game: &Game,
    graph: &'a Graph,
    tracing: Tracing,
    algorithm: impl Fn(&mut Recorder<'a, Graph>) -> Result<Answer>,
) -> Result<Run<Answer>> {
    let (answer, trace) = match tracing {
        Tracing::Off => (algorithm(&mut Recorder::off())?, Trace::default()),
        Tracing::AsChosen => Recorder::record(graph, game.options.detail, &game.options.limits, algorithm)?,
        Tracing::At(detail) => Recorder::record(graph, Some(detail), &game.options.limits, algorithm)?,
    };
    Ok(Run { answer, trace })
}
