//! Minimax as a recursive program, which holds one line of play at a time.
//!
//! Time is linear in the size of the tree, and memory in its height. Its pruning test never fires.

use super::depth_first::{self, Program};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Method, SearchMethod, WorkingTable};
use crate::graph::Turn;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtracking",
    about: "minimax as a recursive program, with its call stack",
    method: Method::Search(SearchMethod {
        recurses: true,
        is_about_code: true,
        ..SearchMethod::plain(|game, conventions, trace| depth_first::run(game, PROGRAM, conventions, trace))
    }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Open, "1"),
        children: [(NodeRole::Valued, "1"), (NodeRole::Current, "+∞"), (NodeRole::Unvisited, "")],
        chosen: None,
    }),
    working: Some(WorkingTable::RunningValues),
};

const PROGRAM: Program = Program { pseudocode: "backtracking-code", tests_for_pruning: true };
