//! Plain data: digraphs, ordered game trees and exact payoffs.

mod adjacency;
pub mod cost;
mod digraph;
mod payoff;
mod successors;
mod texts;
mod tree;

pub use adjacency::Adjacency;
pub use digraph::{Digraph, Vertex};
pub use payoff::Payoff;
pub use successors::{Branch, Ending, Expansion, SearchNode, Successors, Turn};
pub use texts::Texts;
pub use tree::{Labels, Node, Tree, letters};

/// The index of a vertex in its digraph, or of a node in its tree.
pub type Id = usize;

/// A position in its game's own encoding: pile sizes, cells, or an index.
pub type Position = smallvec::SmallVec<[u64; 3]>;

/// What a position looks like on the table.
#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    Piles(Vec<u64>),
    /// Piles that a move may split, so that they keep no fixed places.
    Heaps(Vec<u64>),
    /// Cells in reading order.
    Board {
        columns: usize,
        cells: Vec<Option<Piece>>,
    },
}

/// What a cell of a board may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Cross,
    Nought,
    WhitePawn,
    BlackPawn,
    Chocolate,
    Poison,
    /// A cell that is out of play.
    Block,
    /// Any other letter or sign of a script's board.
    Sign(char),
}

impl Picture {
    /// A board's columns and rows.
    pub fn size(&self) -> (usize, usize) {
        if let Self::Board { columns, cells } = self { (*columns, cells.len() / columns) } else { (0, 0) }
    }

    /// The piles as they were `before`, if they have kept their places and none has grown. Counters then show as taken.
    pub fn taken_from<'a>(&self, before: Option<&'a Self>) -> Option<&'a [u64]> {
        let (Self::Piles(now), Some(Self::Piles(before))) = (self, before) else { return None };
        (now.len() == before.len() && now.iter().zip(before).all(|(left, size)| left <= size)).then_some(before)
    }

    /// Whether a vertex shows its name under this board. A bar's is short; that of other boards only repeats them.
    pub fn is_named(&self) -> bool {
        matches!(self, Self::Board { cells, .. } if cells.contains(&Some(Piece::Poison)))
    }
}

/// The fate of the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Lost,
    Won,
    Drawn,
}

impl Outcome {
    /// The name of its set: the previous player wins, the next one does, or it is a draw.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Lost => "P",
            Self::Won => "N",
            Self::Drawn => "D",
        }
    }

    /// From a payoff for the player to move, if it is −1, 1 or 0.
    pub fn of(payoff: Payoff) -> Option<Self> {
        [(-1, Self::Lost), (1, Self::Won), (0, Self::Drawn)]
            .into_iter()
            .find_map(|(number, outcome)| (payoff == number.into()).then_some(outcome))
    }

    /// The fate of the opponent.
    pub fn reversed(self) -> Self {
        match self {
            Self::Lost => Self::Won,
            Self::Won => Self::Lost,
            Self::Drawn => Self::Drawn,
        }
    }

    /// As JSON and the ids of messages write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Won => "won",
            Self::Drawn => "drawn",
        }
    }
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
    /// Each player has a payoff of their own, and one's gain need not be another's loss.
    General,
}
