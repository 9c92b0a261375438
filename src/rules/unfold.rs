//! From rules to their game tree, a node at a time.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashSet;

use super::Rules;
use crate::error::Result;
use crate::graph::{Branch, Ending, Expansion, Labels, Payoff, Position, SearchNode, Successors, Tree, Turn, cost};
use crate::limits::{Limits, Meter};

/// A game's tree, whose nodes are made when a search asks for them.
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
    pub limits: &'a Limits,
    /// Clones share it, so that many searches of one game are bounded together.
    pub expense: Arc<Expense>,
}

/// What the children have cost so far. A search counts only the nodes that it visits, and they may be far fewer.
pub struct Expense {
    work: Meter,
    /// For each ply down to the last node expanded, the bytes of the children at and above it, all of which
    /// a depth-first search holds.
    path: Mutex<Vec<usize>>,
}

impl Expense {
    /// Nothing spent yet.
    pub fn new(limits: &Limits) -> Self {
        Self { work: Meter::new(limits.work), path: Mutex::default() }
    }
}

impl Unfolded<'_> {
    fn branches(&self, node: &SearchNode, moves: impl Iterator<Item = Position>) -> Result<Vec<Branch>> {
        let mut path = self.expense.path.lock().unwrap_or_else(PoisonError::into_inner);
        path.resize(node.ply, 0);
        let mut held = path.last().copied().unwrap_or(0);
        let (mut classes, mut branches) = (FxHashSet::default(), Vec::new());
        for position in moves {
            self.spend(cost::of_making(&position))?;
            if self.symmetry {
                self.spend(cost::of_symmetry(&position))?;
                if !classes.insert(self.rules.canonical(position.clone())) {
                    continue;
                }
                held += cost::bytes::<Position>(&position);
            }
            held += cost::bytes::<Branch>(&position);
            branches.push(Branch { to: SearchNode { position, ply: node.ply + 1 }, probability: None });
            self.limits.tree_nodes.check(branches.len())?;
            self.limits.memory.check(held)?;
        }
        path.push(held);
        Ok(branches)
    }

    /// Whether the whole tree has no more than this many nodes.
    pub fn has_at_most(&self, nodes: usize) -> Result<bool> {
        Ok(Tree::grow(self, nodes, |_, _| Labels::default())?.is_some())
    }
}

impl Successors for Unfolded<'_> {
    fn limits(&self) -> &Limits {
        self.limits
    }

    fn root(&self) -> SearchNode {
        SearchNode { position: self.start.clone(), ply: 0 }
    }

    fn turn(&self, node: &SearchNode) -> Turn {
        let alternating = if node.ply.is_multiple_of(2) { self.root_turn } else { self.root_turn.other() };
        self.rules.turn(node).unwrap_or(alternating)
    }

    fn player(&self, node: &SearchNode) -> usize {
        self.rules.player(&node.position).unwrap_or(usize::from(self.turn(node) == Turn::Min))
    }

    fn payoffs(&self, node: &SearchNode) -> Option<Vec<Payoff>> {
        self.rules.payoffs(&node.position)
    }

    fn spend(&self, work: usize) -> Result<()> {
        self.expense.work.add(work)
    }

    fn estimate(&self, node: &SearchNode) -> Result<Payoff> {
        self.spend(cost::of_making(&node.position))?;
        let (position, turn) = (&node.position, self.turn(node));
        let is_over = self.rules.moves(position).next().is_none();
        let payoff = if is_over { self.rules.payoff(position, turn) } else { self.rules.evaluate(position, turn)? };
        self.rules.fault().map(|()| if self.misere { -payoff } else { payoff })
    }

    /// Under a depth limit, a position that is met at another ply is searched to another depth.
    fn identity(&self, node: &SearchNode) -> SearchNode {
        let mut position = node.position.clone();
        if self.symmetry {
            position = self.rules.canonical(position);
        }
        position.push(self.turn(node) as u64);
        SearchNode { position, ply: if self.depth.is_some() { node.ply } else { 0 } }
    }

    fn expand(&self, node: &SearchNode) -> Result<Expansion> {
        self.limits.plies.check(node.ply)?;
        self.spend(cost::of_making(&node.position))?;
        let mut moves = self.rules.moves(&node.position).peekable();
        let turn = self.turn(node);
        let leaf = |payoff: Payoff, is_estimate| {
            Expansion::Leaf(Ending { payoff: if self.misere { -payoff } else { payoff }, is_estimate })
        };
        if moves.peek().is_none() {
            let payoff = self.rules.payoff(&node.position, turn);
            return self.rules.fault().map(|()| leaf(payoff, false));
        }
        if self.depth == Some(node.ply) {
            return Ok(leaf(self.rules.evaluate(&node.position, turn)?, true));
        }
        let mut branches = self.branches(node, moves)?;
        if turn == Turn::Chance {
            let equal_share = Payoff::ratio(1, branches.len() as i64);
            for branch in &mut branches {
                branch.probability = Some(self.rules.probability(&branch.to.position).unwrap_or(equal_share));
            }
        }
        Ok(Expansion::Inner(branches))
    }
}
