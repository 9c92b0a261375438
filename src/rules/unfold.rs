//! From rules to their game tree, a node at a time.

use std::collections::HashSet;

use super::Rules;
use crate::error::Result;
use crate::graph::{Branch, Ending, Expansion, Payoff, Position, Spot, Successors, Turn};
use crate::limits;

#[derive(Clone)]
pub struct Unfolded<'a> {
    pub rules: &'a dyn Rules,
    pub start: Position,
    pub root_turn: Turn,
    pub misere: bool,
    /// Of several equivalent children, keep the first.
    pub symmetry: bool,
    /// The ply at which positions are evaluated instead of expanded.
    pub depth: Option<usize>,
}

impl Successors for Unfolded<'_> {
    fn root(&self) -> Spot {
        Spot { position: self.start.clone(), ply: 0 }
    }

    fn turn(&self, spot: &Spot) -> Turn {
        let alternating = if spot.ply.is_multiple_of(2) { self.root_turn } else { self.root_turn.other() };
        self.rules.turn(spot).unwrap_or(alternating)
    }

    fn player(&self, spot: &Spot) -> usize {
        self.rules.player(&spot.position).unwrap_or(usize::from(self.turn(spot) == Turn::Min))
    }

    fn payoffs(&self, spot: &Spot) -> Option<Vec<Payoff>> {
        self.rules.payoffs(&spot.position)
    }

    fn expand(&self, spot: &Spot) -> Result<Expansion> {
        limits::PLIES.check(spot.ply)?;
        let mut moves = self.rules.moves(&spot.position).peekable();
        let turn = self.turn(spot);
        let leaf = |payoff: Payoff, is_estimate| {
            Expansion::Leaf(Ending { payoff: if self.misere { -payoff } else { payoff }, is_estimate })
        };
        if moves.peek().is_none() {
            let payoff = self.rules.payoff(&spot.position, turn);
            return self.rules.fault().map(|()| leaf(payoff, false));
        }
        if self.depth == Some(spot.ply) {
            return Ok(leaf(self.rules.evaluate(&spot.position, turn)?, true));
        }
        let mut classes = HashSet::new();
        let mut branches = Vec::new();
        for position in moves {
            if !self.symmetry || classes.insert(self.rules.canonical(position.clone())) {
                branches.push(Branch { to: Spot { position, ply: spot.ply + 1 }, probability: None });
            }
            limits::TREE_NODES.check(branches.len())?;
        }
        if turn == Turn::Chance {
            let equal_share = Payoff::ratio(1, branches.len() as i64);
            for branch in &mut branches {
                branch.probability = Some(self.rules.probability(&branch.to.position).unwrap_or(equal_share));
            }
        }
        Ok(Expansion::Inner(branches))
    }
}
