//! The cards of the ideas that come before any algorithm.

use crate::algorithms::sketch::NodeRole::{Estimate, Leaf, Valued};
use crate::algorithms::sketch::VertexRole::{Considered, Current, Drawn, Kernel, Plain};
use crate::algorithms::sketch::{Card, DigraphSketch, Sketch, TreeSketch};
use crate::graph::Turn;

/// Γ(x).
pub const SUCCESSORS: Card = Card {
    id: "successors",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-0.6, 0.0, Current, "x"),
            (0.6, -1.0, Considered, ""),
            (0.6, 0.0, Considered, ""),
            (0.6, 1.0, Considered, ""),
        ],
        arcs: &[(0, 1, true), (0, 2, true), (0, 3, true)],
    }),
};

/// No arc inside the kernel.
pub const STABLE: Card = Card {
    id: "stable",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(-0.6, 0.0, Kernel, "x"), (0.6, -1.0, Plain, ""), (0.6, 0.0, Plain, ""), (0.6, 1.0, Plain, "")],
        arcs: &[(0, 1, false), (0, 2, false), (0, 3, false)],
    }),
};

/// An arc into the kernel from each other vertex.
pub const ABSORBING: Card = Card {
    id: "absorbing",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(-0.6, 0.0, Plain, "x"), (0.6, -1.0, Plain, ""), (0.6, 0.0, Kernel, ""), (0.6, 1.0, Plain, "")],
        arcs: &[(0, 1, false), (0, 2, true), (0, 3, false)],
    }),
};

/// A move in one of two games.
pub const SUM: Card = Card {
    id: "sum",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-0.9, -0.8, Current, "x"),
            (-0.9, 0.8, Plain, "x′"),
            (0.9, -0.8, Current, "y"),
            (0.45, 0.8, Plain, "y′"),
            (1.1, 0.8, Plain, "y″"),
        ],
        arcs: &[(0, 1, true), (2, 3, true), (2, 4, true)],
    }),
};

/// A P-position.
pub const LOST: Card = Card {
    id: "lost",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(-0.6, 0.0, Kernel, "P"), (0.6, -1.0, Plain, "N"), (0.6, 0.0, Plain, "N"), (0.6, 1.0, Plain, "N")],
        arcs: &[(0, 1, true), (0, 2, true), (0, 3, true)],
    }),
};

/// An N-position.
pub const WON: Card = Card {
    id: "won",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(-0.6, 0.0, Plain, "N"), (0.6, -1.0, Plain, "N"), (0.6, 0.0, Kernel, "P"), (0.6, 1.0, Drawn, "D")],
        arcs: &[(0, 1, false), (0, 2, true), (0, 3, false)],
    }),
};

/// A position from which neither can force a win.
pub const DRAWN: Card = Card {
    id: "drawn",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(-0.6, 0.0, Drawn, "D"), (0.6, -1.0, Plain, "N"), (0.6, 0.0, Drawn, "D"), (0.6, 1.0, Plain, "N")],
        arcs: &[(0, 1, false), (0, 2, true), (0, 3, false)],
    }),
};

/// A cycle without a kernel.
pub const ODD_CYCLE: Card = Card {
    id: "odd-cycle",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[(0.0, -1.0, Kernel, ""), (0.55, 0.9, Plain, "?"), (-0.55, 0.9, Plain, "")],
        arcs: &[(0, 1, false), (1, 2, false), (2, 0, false)],
    }),
};

/// A cycle with two kernels.
pub const EVEN_CYCLE: Card = Card {
    id: "even-cycle",
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-0.45, -0.9, Kernel, "a"),
            (0.45, -0.9, Plain, "b"),
            (0.45, 0.9, Kernel, "c"),
            (-0.45, 0.9, Plain, "d"),
        ],
        arcs: &[(0, 1, false), (1, 2, false), (2, 3, false), (3, 0, false)],
    }),
};

/// What a leaf is worth.
pub const PAYOFF: Card = Card {
    id: "payoff",
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (Valued, ""),
        children: [(Leaf, "−2"), (Leaf, "5"), (Leaf, "0")],
        chosen: None,
    }),
};

/// A guess at the depth limit.
pub const ESTIMATE: Card = Card {
    id: "estimate",
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (Valued, ""),
        children: [(Estimate, "0.3"), (Leaf, "1"), (Estimate, "0")],
        chosen: None,
    }),
};

/// A payoff for each player.
pub const OWN_PAYOFFS: Card = Card {
    id: "own-payoffs",
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (Valued, ""),
        children: [(Leaf, "2, 1"), (Leaf, "3, 8"), (Leaf, "0, 9")],
        chosen: None,
    }),
};

/// MAX's choice.
pub const MAX: Card = Card {
    id: "max",
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (Valued, "5"),
        children: [(Leaf, "−2"), (Leaf, "5"), (Leaf, "0")],
        chosen: Some(1),
    }),
};

/// MIN's choice.
pub const MIN: Card = Card {
    id: "min",
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Min,
        parent: (Valued, "−2"),
        children: [(Leaf, "−2"), (Leaf, "5"), (Leaf, "0")],
        chosen: Some(0),
    }),
};
