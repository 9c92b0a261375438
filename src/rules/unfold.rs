//! From rules to their game tree, a node at a time.

use std::collections::HashSet;

use super::Rules;
use crate::error::Result;
use crate::graph::{Branch, Ending, Expansion, Position, Spot, Successors, Turn};
use crate::limits;

pub struct Unfolded<'a> {
    pub rules: &'a dyn Rules,
    pub start: Position,
    pub root_turn: Turn,
    pub misere: bool,
    /// Of several equivalent children, keep the first.
    pub symmetry: bool,
}

impl Successors for Unfolded<'_> {
    fn root(&self) -> Spot {
        Spot { position: self.start.clone(), ply: 0 }
    }

    fn turn(&self, spot: &Spot) -> Turn {
        let alternating = if spot.ply.is_multiple_of(2) { self.root_turn } else { self.root_turn.other() };
        self.rules.turn(spot).unwrap_or(alternating)
    }

    fn expand(&self, spot: &Spot) -> Result<Expansion> {
        limits::PLIES.check(spot.ply)?;
        let mut moves = self.rules.moves(&spot.position).peekable();
        if moves.peek().is_none() {
            let payoff = self.rules.payoff(&spot.position, self.turn(spot));
            return Ok(Expansion::Leaf(Ending { payoff: if self.misere { -payoff } else { payoff } }));
        }
        let mut classes = HashSet::new();
        let mut branches = Vec::new();
        for position in moves {
            if !self.symmetry || classes.insert(self.rules.canonical(position.clone())) {
                branches.push(Branch { to: Spot { position, ply: spot.ply + 1 } });
            }
            limits::TREE_NODES.check(branches.len())?;
        }
        Ok(Expansion::Inner(branches))
    }
}
