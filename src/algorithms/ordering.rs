//! Move order: a tree whose children come reversed, best first, worst first or by their evaluation.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::graph::{Ending, Expansion, Payoff, SearchNode, Successors, Turn, cost};
use crate::limits::{Limits, Meter};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Given,
    Reverse,
    Best,
    Worst,
    Evaluation,
}

/// The true value of any node, each found once.
struct Oracle<S> {
    source: S,
    known: Mutex<FxHashMap<SearchNode, Payoff>>,
    memory: Meter,
}

impl<S: Successors> Oracle<S> {
    pub fn new(source: S) -> Self {
        Self { memory: Meter::new(source.limits().memory), source, known: Mutex::default() }
    }

    fn value(&self, node: &SearchNode) -> Result<Payoff> {
        self.search(node, &mut self.known.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn search(&self, node: &SearchNode, known: &mut FxHashMap<SearchNode, Payoff>) -> Result<Payoff> {
        self.source.spend(cost::LOOKING_UP)?;
        if let Some(&value) = known.get(node) {
            return Ok(value);
        }
        let turn = self.source.turn(node);
        let value = match self.source.expand(node)? {
            Expansion::Leaf(ending) => ending.payoff,
            Expansion::Inner(branches) => branches.iter().try_fold(turn.initial(), |v, branch| {
                let w = self.search(&branch.to, known)?;
                branch.probability.map_or(Ok(if turn.prefers(w, v) { w } else { v }), |p| v.plus_weighted(p, w))
            })?,
        };
        self.memory.add(cost::bytes::<(SearchNode, Payoff)>(&node.position))?;
        known.insert(node.clone(), value);
        self.source.limits().tree_nodes.check(known.len())?;
        Ok(value)
    }
}

/// Best and worst are judged by true values, which no real search has; ties keep the given order.
pub struct Ordered<S> {
    oracle: Oracle<S>,
    pub order: Order,
    /// A ply at which nodes become leaves that are worth their true value.
    pub horizon: Option<usize>,
}

impl<S: Successors> Ordered<S> {
    pub fn new(source: S, order: Order) -> Self {
        Self { oracle: Oracle::new(source), order, horizon: None }
    }
}

impl<S: Successors> Successors for Ordered<S> {
    fn limits(&self) -> &Limits {
        self.oracle.source.limits()
    }

    fn root(&self) -> SearchNode {
        self.oracle.source.root()
    }

    fn turn(&self, node: &SearchNode) -> Turn {
        self.oracle.source.turn(node)
    }

    fn player(&self, node: &SearchNode) -> usize {
        self.oracle.source.player(node)
    }

    fn payoffs(&self, node: &SearchNode) -> Option<Vec<Payoff>> {
        self.oracle.source.payoffs(node)
    }

    fn estimate(&self, node: &SearchNode) -> Result<Payoff> {
        self.oracle.source.estimate(node)
    }

    fn identity(&self, node: &SearchNode) -> SearchNode {
        self.oracle.source.identity(node)
    }

    fn expand(&self, node: &SearchNode) -> Result<Expansion> {
        if self.horizon == Some(node.ply) {
            return Ok(Expansion::Leaf(Ending { payoff: self.oracle.value(node)?, is_estimate: true }));
        }
        let mut branches = match self.oracle.source.expand(node)? {
            Expansion::Inner(branches) => branches,
            leaf @ Expansion::Leaf(_) => return Ok(leaf),
        };
        let turn = self.turn(node);
        match self.order {
            Order::Reverse => branches.reverse(),
            Order::Best | Order::Worst | Order::Evaluation if turn != Turn::Chance => {
                let goes_last = if self.order == Order::Worst { turn } else { turn.other() };
                let worth = |child| match self.order {
                    Order::Evaluation => self.estimate(child),
                    _ => self.oracle.value(child),
                };
                let keys = branches.iter().map(|branch| Ok(goes_last.for_max(worth(&branch.to)?)));
                let mut keyed: Vec<_> = keys.collect::<Result<Vec<_>>>()?.into_iter().zip(branches).collect();
                keyed.sort_by_key(|&(key, _)| key);
                branches = keyed.into_iter().map(|(_, branch)| branch).collect();
            }
            _ => {}
        }
        Ok(Expansion::Inner(branches))
    }
}
