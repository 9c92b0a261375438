//! The questions on the counts that a Monte Carlo search has ended with.

use super::{Ask, Choice, Problem, Query, reasons};
use crate::algorithms::mcts::{self, Sample};
use crate::graph::{Id, Tree};
use crate::text::Phrase;
use crate::trace::Trace;

/// `trace` tells `sample` on `tree`. Any child with the most visits is a right move.
pub fn problem(sample: &Sample, tree: &Tree, trace: &Trace) -> Problem {
    let visits = |id: Id| sample.tallies[tree[id].origin.id()].visits;
    let children = tree[Tree::ROOT].children.clone();
    let most = children.clone().map(visits).max();
    let choices = children.map(|c| Choice { label: tree.name(c).into(), is_right: Some(visits(c)) == most });
    let best_move = Query::choosing(Ask::BestMove, Phrase::new("ask-sampled-move"), choices.collect());
    Problem {
        queries: vec![Query::table(&mcts::ALGORITHM), best_move],
        usual: vec![Ask::Table, Ask::BestMove],
        steps: reasons(trace),
        ..Problem::default()
    }
}
