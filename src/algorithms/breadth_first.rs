//! A whole tree, built for the algorithms that value it from the deepest level up.

use std::collections::VecDeque;
use std::ops::Range;

use super::search::Work;
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, SearchNode, Successors, Tree, Turn, cost};
use crate::trace::{Recorder, Value};

/// A node with children. Nodes are numbered breadth first, as in [`Tree`].
pub struct Inner {
    pub id: Id,
    pub ply: usize,
    pub turn: Turn,
    pub player: usize,
    pub children: Range<Id>,
    /// Empty unless chance moves.
    pub probabilities: Vec<Payoff>,
}

/// A tree whose leaves have values of type `V`.
pub struct Built<V> {
    /// Breadth first.
    pub inner: Vec<Inner>,
    /// By node.
    pub values: Vec<V>,
}

impl<V> Built<V> {
    /// Every node is visited, and every leaf read.
    pub fn work(&self) -> Work {
        Work { nodes: self.values.len(), leaves: self.values.len() - self.inner.len(), ..Work::default() }
    }

    /// The child indices from the root, where `best[s]` is the index of the child that `s` picks.
    pub fn best_line(&self, best: &[Option<usize>]) -> Vec<usize> {
        let (mut line, mut s) = (Vec::new(), Tree::ROOT);
        // A parent comes before its children.
        for node in &self.inner {
            if node.id == s
                && let Some(index) = best[s]
            {
                line.push(index);
                s = node.children.start + index;
            }
        }
        line
    }
}

/// Builds `game`. A leaf gets what `at_leaf` makes of its payoff, and any other node gets `unknown`.
pub fn build<V: Clone>(
    game: &dyn Successors,
    unknown: V,
    at_leaf: impl Fn(&SearchNode, Payoff) -> V,
) -> Result<Built<V>> {
    let (mut inner, mut values) = (Vec::new(), Vec::new());
    let mut queue = VecDeque::from([game.root()]);
    let mut queued_bytes: usize = 0;
    while let Some(search_node) = queue.pop_front() {
        queued_bytes = queued_bytes.saturating_sub(cost::bytes::<SearchNode>(&search_node.position));
        let id = values.len();
        match game.expand(&search_node)? {
            Expansion::Leaf(ending) => values.push(at_leaf(&search_node, ending.payoff)),
            Expansion::Inner(branches) => {
                values.push(unknown.clone());
                let first = values.len() + queue.len();
                game.limits().tree_nodes.check(first + branches.len())?;
                queued_bytes +=
                    branches.iter().map(|branch| cost::bytes::<SearchNode>(&branch.to.position)).sum::<usize>();
                game.limits().memory.check(queued_bytes)?;
                inner.push(Inner {
                    id,
                    ply: search_node.ply,
                    turn: game.turn(&search_node),
                    player: game.player(&search_node),
                    children: first..first + branches.len(),
                    probabilities: branches.iter().filter_map(|branch| branch.probability).collect(),
                });
                queue.extend(branches.into_iter().map(|branch| branch.to));
            }
        }
    }
    Ok(Built { inner, values })
}

/// The first of the `options` to which no other is preferred.
pub fn first_best<V>(options: &[V], prefers: impl Fn(&V, &V) -> bool) -> usize {
    let mut best = 0;
    for (index, option) in options.iter().enumerate() {
        if prefers(option, &options[best]) {
            best = index;
        }
    }
    best
}

/// Gives each leaf of the recorded tree its payoff.
pub fn mark_leaves(trace: &mut Recorder<Tree>) {
    let Some(tree) = trace.graph() else { return };
    for id in tree.ids() {
        if let Some(ending) = tree[id].ending {
            trace.set(id, Value::exact(ending.payoff));
        }
    }
}
