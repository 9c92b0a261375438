//! The family `tree`: a game tree, typed as a nested list.

use smallvec::smallvec;

use super::tree_notation::{self, TypedNode};
use crate::error::Result;
use crate::graph::{Id, Labels, Payoff, Position, Stakes, Turn};
use crate::rules::{Family, Moves, Rules};
use crate::settings::Settings;
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "tree",
    about: "any game tree, typed as a nested list of payoffs",
    parameters: &[],
    keys: &["tree"],
    build,
};

struct TypedTree {
    nodes: Vec<TypedNode>,
}

fn build(settings: &Settings) -> Result<Box<dyn Rules>> {
    let excerpt = settings.require("tree", "\"[[3, 12, 8], [2, 4, 6]]\"")?.excerpt();
    Ok(Box::new(TypedTree { nodes: tree_notation::parse(&excerpt)? }))
}

impl TypedTree {
    fn node(&self, position: &Position) -> &TypedNode {
        &self.nodes[position[0] as Id]
    }
}

impl Rules for TypedTree {
    fn summary(&self) -> Phrase {
        let leaves = self.nodes.iter().filter(|node| node.payoff.is_some()).count();
        Phrase::new("summary-tree").with("nodes", self.nodes.len()).with("leaves", leaves)
    }

    fn start(&self) -> Option<Position> {
        Some(smallvec![0])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new(self.node(from).children.iter().map(|&child| smallvec![child as u64]))
    }

    fn stakes(&self) -> Stakes {
        Stakes::Score
    }

    fn payoff(&self, position: &Position, _turn: Turn) -> Payoff {
        self.node(position).payoff.unwrap_or(Payoff::ZERO)
    }

    fn labels(&self, position: &Position, parent: Option<&Position>) -> Labels {
        let node = self.node(position);
        let move_label = parent.and(node.move_label.clone());
        let move_phrase = move_label.as_deref().map(|label| Phrase::new("move-labelled").with("label", label));
        Labels { name: node.name.clone(), move_label, move_phrase, ..Labels::default() }
    }

    fn writes_fractions(&self) -> bool {
        self.nodes.iter().any(|node| node.is_fraction)
    }
}
