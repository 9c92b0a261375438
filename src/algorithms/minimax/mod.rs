//! Minimax by backing up: the whole tree is built, then valued deepest first and right to left.
//!
//! Linear in the size of the tree, in time and in memory.

mod narrator;

use super::breadth_first::{Inner, build, first_best};
use super::search::Valuation;
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod};
use crate::error::Result;
use crate::graph::{Id, Payoff, Successors, Tree, Turn};
use crate::trace::{Recorder, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "minimax",
    about: "the value of a tree, backed up level by level",
    method: Method::Search(SearchMethod::plain(run)),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "4"),
        children: [(NodeRole::Valued, "1"), (NodeRole::Valued, "4"), (NodeRole::Valued, "2")],
        chosen: Some(1),
    }),
    working: None,
};

/// What happens in a run. A `level` is the neighbouring nodes of one depth and one player.
enum Event<'a> {
    LeavesValued,
    /// Node `s` takes the value of its child number `best`.
    BackedUp {
        s: Id,
        best: usize,
        level: &'a [Inner],
        values: &'a [Payoff],
    },
    LevelDone {
        level: &'a [Inner],
        values: &'a [Payoff],
    },
    Finished(&'a Valuation),
}

fn run(game: &dyn Successors, _: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    match trace.graph() {
        Some(_) => minimax(game, |event| narrator::tell(event, trace)),
        None => minimax(game, |_| {}),
    }
}

fn minimax(game: &dyn Successors, mut observe: impl FnMut(Event)) -> Result<Valuation> {
    let mut tree = build(game, Payoff::ZERO, |_, payoff| payoff)?;
    observe(Event::LeavesValued);

    let mut best_child = vec![None; tree.values.len()];
    for level in tree.inner.chunk_by(|a, b| (a.ply, a.turn) == (b.ply, b.turn)).rev() {
        for node in level.iter().rev() {
            let options = &tree.values[node.children.clone()];
            let best = first_best(options, |&this, &that| node.turn.prefers(this, that));
            tree.values[node.id] = options[best];
            best_child[node.id] = Some(best);
            observe(Event::BackedUp { s: node.id, best, level, values: &tree.values });
        }
        observe(Event::LevelDone { level, values: &tree.values });
    }

    let valuation = Valuation {
        value: Value::exact(tree.values[Tree::ROOT]),
        best_line: tree.best_line(&best_child),
        work: tree.work(),
        payoffs: Vec::new(),
        passes: Vec::new(),
    };
    observe(Event::Finished(&valuation));
    Ok(valuation)
}
