//! How large a game is, as each kind of algorithm sees it.

use crate::algorithms::{Algorithm, Method};
use crate::error::Result;
use crate::game::Game;

/// The size of what an algorithm works on.
pub enum Size {
    Digraph {
        positions: usize,
        moves: usize,
        can_be_drawn: bool,
    },
    /// The position of each part.
    Sum(Vec<String>),
    Tree {
        nodes: usize,
        leaves: usize,
    },
    /// A tree too large to draw, of which the search visits this many nodes.
    Searched(usize),
}

/// Fails where `algorithm` would.
pub fn size(game: &Game, algorithm: &Algorithm) -> Result<Size> {
    game.check_applies(algorithm)?;
    Ok(match algorithm.method {
        Method::Kernel(_) | Method::Retrograde => {
            let graph = super::digraph(game, algorithm)?;
            let (positions, moves) = graph.game_size();
            let can_be_drawn = graph.len() <= game.options.limits.drawn_positions.most()
                && graph.arc_count() <= game.options.limits.drawn_moves.most();
            Size::Digraph { positions, moves, can_be_drawn }
        }
        Method::NimSum => {
            let parts = super::sum(game, super::Tracing::Off)?.answer.parts;
            Size::Sum(parts.into_iter().map(|part| part.name).collect())
        }
        Method::Sampling => {
            let nodes = super::sample(game)?.nodes;
            Size::Tree { nodes: nodes.len(), leaves: nodes.iter().filter(|node| node.children.is_empty()).count() }
        }
        Method::Search(method) => match game.tree()? {
            Some(tree) => Size::Tree { nodes: tree.len(), leaves: tree.leaf_count() },
            None => Size::Searched(super::search_undrawn(game, method)?.work.nodes),
        },
    })
}
