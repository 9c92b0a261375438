//! Expectimax: backtracking in which a chance node is worth the exact weighted mean of its children.
//!
//! Time is linear in the size of the tree. MIN's nodes still minimise, so levels may be mixed.

use super::depth_first::{self, Program};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Method, SearchMethod};
use crate::graph::Turn;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "expectimax",
    about: "the expected value of a tree with chance nodes",
    method: Method::Search(SearchMethod {
        recurses: true,
        handles_chance: true,
        ..SearchMethod::plain(|game, conventions, trace| depth_first::run(game, PROGRAM, conventions, trace))
    }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Chance,
        parent: (NodeRole::Valued, "4"),
        children: [(NodeRole::Leaf, "3"), (NodeRole::Leaf, "9"), (NodeRole::Leaf, "0")],
        chosen: None,
    }),
    working: None,
};

const PROGRAM: Program = Program { pseudocode: "expectimax-code", tests_for_pruning: false };
