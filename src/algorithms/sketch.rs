//! The small picture on a card of definitions, as data.

use crate::graph::Turn;

/// An idea in a few words and a picture. A card `x` has the messages `x-term`, `x-definition` and `x-notation`.
#[derive(Clone, Copy)]
pub struct Card {
    pub id: &'static str,
    pub sketch: Sketch,
}

/// What a card shows.
#[derive(Clone, Copy)]
pub enum Sketch {
    Digraph(DigraphSketch),
    Tree(TreeSketch),
    /// Three piles, added in binary.
    BinarySum,
}

/// A few vertices and arcs.
#[derive(Clone, Copy)]
pub struct DigraphSketch {
    /// Each with its x and y, from −1 to 1, and its text.
    pub vertices: &'static [(f64, f64, VertexRole, &'static str)],
    /// Each with whether it is highlighted.
    pub arcs: &'static [(usize, usize, bool)],
}

/// What a vertex is in a sketch.
#[derive(Clone, Copy)]
pub enum VertexRole {
    Plain,
    Current,
    Considered,
    Kernel,
    Drawn,
}

/// A parent over three children, each with its text.
#[derive(Clone, Copy)]
pub struct TreeSketch {
    pub turn: Turn,
    pub parent: (NodeRole, &'static str),
    pub children: [(NodeRole, &'static str); 3],
    /// The child that the parent picks.
    pub chosen: Option<usize>,
}

/// What a node is in a sketch.
#[derive(Clone, Copy)]
pub enum NodeRole {
    Unvisited,
    Open,
    Current,
    Valued,
    Leaf,
    /// A leaf at the depth limit.
    Estimate,
    PrunedLeaf,
}
