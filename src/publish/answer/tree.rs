//! The answers of the algorithms that search a tree.

use indexmap::IndexMap;
use serde::Serialize;

use super::Finding;
use crate::algorithms::search::{self, Pass, Valuation};
use crate::algorithms::{SearchMethod, backward_induction};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Id, Payoff, Stakes, Tree};
use crate::run::{self, Run, Tracing};
use crate::text::Phrase;
use crate::trace::marks::Cut;
use crate::trace::{Certainty, Detail, Trace, Value};

/// The value of a tree, and the work that it took.
#[derive(Serialize)]
pub struct SearchFinding {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// In place of `value`, when each player has their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payoffs: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Present when a narrow window leaves `value` only a bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<&'static str>,
    /// Present when the game has no payoffs of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<&'static str>,
    pub best_line: Vec<usize>,
    pub nodes_visited: usize,
    pub leaves_read: usize,
    /// `None` for a tree too large to draw, whose nodes have no names.
    pub values: Option<IndexMap<String, Returned>>,
    pub bounds: Option<IndexMap<String, &'static str>>,
    /// Only for a search that prunes: the topmost nodes that it skips, if they have names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pruned: Option<Option<Vec<String>>>,
    /// Only for a search that keeps a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions_stored: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_hits: Option<usize>,
    /// Only for a search that deepens.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<PassFinding>,
    /// What slides and sheets call the nodes whose letters are also those of a move, a player or a position.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub shown_as: IndexMap<String, String>,
    #[serde(skip)]
    pub verdict: Phrase,
    #[serde(skip)]
    pub named_line: Option<Vec<String>>,
}

/// What one pass found.
#[derive(Serialize)]
pub struct PassFinding {
    pub depth: usize,
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<&'static str>,
    pub nodes_visited: usize,
}

/// What a node is worth: to MAX, or to each player.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Returned {
    Value(String),
    Payoffs(Vec<String>),
}

/// Searches the game's tree. Its nodes are named only if it is small enough to draw.
pub fn search(game: &Game, method: SearchMethod, with_steps: bool) -> Result<(Finding, Trace)> {
    let tree = if with_steps { Some(run::drawn_tree(game, method)?) } else { game.tree()? };
    // Even without steps, the changes give each node's value.
    let tracing = if with_steps { Tracing::AsChosen } else { Tracing::At(Detail::Result) };
    let Run { answer: solution, trace } = match &tree {
        Some(tree) => run::search(game, tree, method, tracing)?,
        None => Run { answer: run::search_undrawn(game, method)?, trace: Trace::default() },
    };
    let visited = tree.as_ref().map(|tree| {
        let state = trace.final_state();
        tree.ids().filter_map(|id| Some((id, tree.name(id).to_owned(), state.get::<Value>(id)?))).collect::<Vec<_>>()
    });
    let payoffs = |id: Id| solution.payoffs.get(id).map(|all| all.iter().map(Payoff::to_string).collect::<Vec<_>>());
    let returned = |(id, name, value): &(Id, String, Value)| {
        (name.clone(), payoffs(*id).map_or_else(|| Returned::Value(value.amount.to_string()), Returned::Payoffs))
    };
    let has_table = method.has_table(&game.options.search.conventions);
    let pass = |&Pass { depth, value, nodes, .. }: &Pass| PassFinding {
        depth,
        value: value.amount.to_string(),
        bound: bound(value),
        nodes_visited: nodes,
    };
    let finding = SearchFinding {
        positions_stored: has_table.then_some(solution.work.stored),
        table_hits: has_table.then_some(solution.work.hits),
        passes: solution.passes.iter().map(pass).collect(),
        value: (!method.by_player).then(|| solution.value.amount.to_string()),
        payoffs: payoffs(Tree::ROOT),
        players: game.player_names(),
        bound: bound(solution.value),
        scoring: (game.rules.stakes() == Stakes::LastMove).then_some("last-move"),
        nodes_visited: solution.work.nodes,
        leaves_read: solution.work.leaves,
        values: visited.as_ref().map(|visited| visited.iter().map(returned).collect()),
        bounds: visited
            .map(|visited| visited.into_iter().filter_map(|(_, name, value)| Some((name, bound(value)?))).collect()),
        pruned: method.prunes.then(|| tree.as_ref().map(|tree| pruned(tree, &trace))),
        shown_as: tree.as_ref().map(shown_as).unwrap_or_default(),
        verdict: verdict(game, tree.as_ref(), &solution),
        named_line: tree.map(|tree| tree.names(tree.follow(&solution.best_line))),
        best_line: solution.best_line,
    };
    Ok((Finding::Search(Box::new(finding)), trace))
}

fn pruned(tree: &Tree, trace: &Trace) -> Vec<String> {
    let state = trace.final_state();
    tree.names(tree.ids().filter(|&id| state.has::<Cut>(id)))
}

fn shown_as(tree: &Tree) -> IndexMap<String, String> {
    tree.spare_letters().into_iter().map(|(id, name)| (tree[id].key.clone(), name)).collect()
}

fn verdict(game: &Game, tree: Option<&Tree>, solution: &Valuation) -> Phrase {
    let (advice, as_fraction) = (Phrase::new("advice-undrawn"), game.rules.writes_fractions());
    let is_estimate = game.options.search.depth.is_some();
    match (tree, solution.payoffs.first()) {
        (Some(tree), None) => search::result(tree, solution).caption,
        (Some(tree), Some(_)) => backward_induction::result(tree, solution).caption,
        (None, None) => search::verdict(game.stakes(is_estimate), solution.value, as_fraction, advice),
        (None, Some(payoffs)) => {
            let shown: Vec<String> = payoffs.iter().map(|payoff| payoff.typeset(as_fraction)).collect();
            backward_induction::verdict(shown.join(", "), game.rules.has_chance(), is_estimate, advice)
        }
    }
}

fn bound(value: Value) -> Option<&'static str> {
    value.is_bound().then_some(if value.certainty == Certainty::Upper { "upper" } else { "lower" })
}
