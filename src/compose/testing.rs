//! What the tests of drawing share.

use crate::graph::{Digraph, Position, Vertex};
use crate::scene::{Rect, rect};

/// Room for a figure.
pub const AREA: Rect = rect(40.0, 100.0, 760.0, 460.0);

/// Vertices named 0, 1, 2 and so on, each with an arc to the one before.
pub fn chain(count: usize) -> Digraph {
    let vertices = (0..count).map(|x| Vertex { position: Position::new(), key: x.to_string() }).collect();
    Digraph::new(vertices, None, |x| x.checked_sub(1).into_iter())
}
