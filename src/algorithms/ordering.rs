//! Move order: a tree whose children come reversed, best first or worst first.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::graph::{Ending, Expansion, Payoff, Spot, Successors, Turn, cost};
use crate::limits::{Limits, Meter};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Given,
    Reverse,
    Best,
    Worst,
}

/// The true value of any node, each found once.
struct Oracle<S> {
    source: S,
    known: Mutex<FxHashMap<Spot, Payoff>>,
    memory: Meter,
}

impl<S: Successors> Oracle<S> {
    pub fn new(source: S) -> Self {
        Self { memory: Meter::new(source.limits().memory), source, known: Mutex::default() }
    }

    fn value(&self, spot: &Spot) -> Result<Payoff> {
        self.search(spot, &mut self.known.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn search(&self, spot: &Spot, known: &mut FxHashMap<Spot, Payoff>) -> Result<Payoff> {
        self.source.spend(cost::LOOKING_UP)?;
        if let Some(&value) = known.get(spot) {
            return Ok(value);
        }
        let turn = self.source.turn(spot);
        let value = match self.source.expand(spot)? {
            Expansion::Leaf(ending) => ending.payoff,
            Expansion::Inner(branches) => branches.iter().try_fold(turn.initial(), |v, branch| {
                let w = self.search(&branch.to, known)?;
                branch.probability.map_or(Ok(if turn.prefers(w, v) { w } else { v }), |p| v.plus_weighted(p, w))
            })?,
        };
        self.memory.add(cost::bytes::<(Spot, Payoff)>(&spot.position))?;
        known.insert(spot.clone(), value);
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

    fn root(&self) -> Spot {
        self.oracle.source.root()
    }

    fn turn(&self, spot: &Spot) -> Turn {
        self.oracle.source.turn(spot)
    }

    fn player(&self, spot: &Spot) -> usize {
        self.oracle.source.player(spot)
    }

    fn payoffs(&self, spot: &Spot) -> Option<Vec<Payoff>> {
        self.oracle.source.payoffs(spot)
    }

    fn expand(&self, spot: &Spot) -> Result<Expansion> {
        if self.horizon == Some(spot.ply) {
            return Ok(Expansion::Leaf(Ending { payoff: self.oracle.value(spot)?, is_estimate: true }));
        }
        let mut branches = match self.oracle.source.expand(spot)? {
            Expansion::Inner(branches) => branches,
            leaf @ Expansion::Leaf(_) => return Ok(leaf),
        };
        let turn = self.turn(spot);
        match self.order {
            Order::Reverse => branches.reverse(),
            Order::Best | Order::Worst if turn != Turn::Chance => {
                let goes_last = if self.order == Order::Best { turn.other() } else { turn };
                let keyed =
                    branches.into_iter().map(|branch| Ok((goes_last.for_max(self.oracle.value(&branch.to)?), branch)));
                let mut keyed = keyed.collect::<Result<Vec<_>>>()?;
                keyed.sort_by_key(|&(key, _)| key);
                branches = keyed.into_iter().map(|(_, branch)| branch).collect();
            }
            _ => {}
        }
        Ok(Expansion::Inner(branches))
    }
}
