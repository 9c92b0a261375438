//! A whole tree, built for the algorithms that value it from the deepest level up.

use std::collections::VecDeque;
use std::ops::Range;

use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, Spot, Successors, Tree, Turn, cost};
use crate::trace::{Change, Recorder, Value};

/// Nodes are numbered breadth first, as in [`Tree`].
pub struct Inner {
    pub id: Id,
    pub ply: usize,
    pub turn: Turn,
    pub player: usize,
    pub children: Range<Id>,
    /// Empty unless chance moves.
    pub probabilities: Vec<Payoff>,
}

/// The inner nodes, and for every node what `at_leaf` makes of its payoff, or else `unknown`.
pub fn build<V: Clone>(
    game: &dyn Successors,
    trace: &mut Recorder<Tree>,
    unknown: V,
    at_leaf: impl Fn(&Spot, Payoff) -> V,
) -> Result<(Vec<Inner>, Vec<V>)> {
    let (mut inner, mut values) = (Vec::new(), Vec::new());
    let mut queue = VecDeque::from([game.root()]);
    let mut queued_bytes: usize = 0;
    while let Some(spot) = queue.pop_front() {
        queued_bytes = queued_bytes.saturating_sub(cost::bytes::<Spot>(&spot.position));
        let id = values.len();
        match game.expand(&spot)? {
            Expansion::Leaf(ending) => {
                values.push(at_leaf(&spot, ending.payoff));
                trace.change(Change::Value(id, Value::exact(ending.payoff)));
            }
            Expansion::Inner(branches) => {
                values.push(unknown.clone());
                let first = values.len() + queue.len();
                game.limits().tree_nodes.check(first + branches.len())?;
                queued_bytes += branches.iter().map(|branch| cost::bytes::<Spot>(&branch.to.position)).sum::<usize>();
                game.limits().memory.check(queued_bytes)?;
                inner.push(Inner {
                    id,
                    ply: spot.ply,
                    turn: game.turn(&spot),
                    player: game.player(&spot),
                    children: first..first + branches.len(),
                    probabilities: branches.iter().filter_map(|branch| branch.probability).collect(),
                });
                queue.extend(branches.into_iter().map(|branch| branch.to));
            }
        }
    }
    Ok((inner, values))
}
