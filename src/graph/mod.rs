//! Plain data: digraphs, ordered game trees and exact payoffs.

mod digraph;
mod payoff;
mod successors;
mod tree;

pub use digraph::{Digraph, Vertex};
pub use payoff::Payoff;
pub use successors::{Branch, Ending, Expansion, Spot, Successors, Turn};
pub use tree::{Labels, Node, Tree};

/// The index of a vertex in its digraph, or of a node in its tree.
pub type Id = usize;

/// A position in its game's own encoding: pile sizes, cells, or an index.
pub type Position = smallvec::SmallVec<[u64; 3]>;

/// What a position looks like on the table.
#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    Piles(Vec<u64>),
    /// Cells in reading order.
    Board {
        columns: usize,
        cells: Vec<Option<Piece>>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Cross,
    Nought,
    WhitePawn,
    BlackPawn,
}

/// What the end of a game means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    /// Whoever cannot move loses.
    LastMove,
    /// A win is 1, a draw 0 and a loss −1.
    WinOrDraw,
    /// The payoff's sign says who wins, and its size by how much.
    Margin,
    /// The payoff is a score, and names no winner.
    Score,
    /// A score, averaged over chance.
    Expectation,
    /// The search stops early, so its value is only a guess.
    Estimate,
}
