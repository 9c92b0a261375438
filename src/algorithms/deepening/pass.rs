//! A game's tree as one pass sees it: cut off at its depth, and with one line first.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};
use crate::graph::{Ending, Expansion, Labels, Payoff, SearchNode, Successors, Tree, Turn};
use crate::limits::Limits;

/// The last number of each of its positions says whether the node lies on the `line`. The others are the game's own.
pub struct PassTree<'a> {
    game: &'a dyn Successors,
    depth: usize,
    /// Child indices in the game's order.
    line: Vec<usize>,
    has_stopped_short: AtomicBool,
}

fn flagged(mut node: SearchNode, is_on_line: bool) -> SearchNode {
    node.position.push(is_on_line.into());
    node
}

fn in_game(node: &SearchNode) -> SearchNode {
    SearchNode { position: node.position[..node.position.len() - 1].into(), ply: node.ply }
}

impl<'a> PassTree<'a> {
    /// Down to `depth`, with `line` first.
    pub fn new(game: &'a dyn Successors, depth: usize, line: Vec<usize>) -> Self {
        Self { game, depth, line, has_stopped_short: AtomicBool::new(false) }
    }

    /// Whether a search has taken an estimate where the game's own tree goes on.
    pub fn has_stopped_short(&self) -> bool {
        self.has_stopped_short.load(Ordering::Relaxed)
    }

    /// As if it had not been searched.
    pub fn forget_stops(&self) {
        self.has_stopped_short.store(false, Ordering::Relaxed);
    }

    /// A `line` of this tree, as child indices in the game's order.
    pub fn line_in_game(&self, line: &[usize]) -> Vec<usize> {
        let mut is_on_line = true;
        let index_in_game = |(ply, &index): (usize, &usize)| {
            let Some(&first) = self.line.get(ply).filter(|_| is_on_line) else { return index };
            is_on_line = index == 0;
            if is_on_line { first } else { index - usize::from(index <= first) }
        };
        line.iter().enumerate().map(index_in_game).collect()
    }

    /// All of it, with the names and the labels of `whole`, which is the game's tree.
    pub fn drawn(&self, whole: &Tree) -> Result<Tree> {
        let labels = |node: &SearchNode, _: Option<&SearchNode>| Labels {
            name: Some(whole.name(node.id()).into()),
            ..whole[node.id()].labels.clone()
        };
        let mut tree = Tree::grow(self, whole.len(), labels)?.ok_or_else(|| Error::new("a pass outgrew its tree"))?;
        tree.writes_fractions = whole.writes_fractions;
        tree.find_twins(self);
        Ok(tree)
    }
}

impl Successors for PassTree<'_> {
    fn limits(&self) -> &Limits {
        self.game.limits()
    }

    fn root(&self) -> SearchNode {
        flagged(self.game.root(), true)
    }

    fn turn(&self, node: &SearchNode) -> Turn {
        self.game.turn(&in_game(node))
    }

    fn estimate(&self, node: &SearchNode) -> Result<Payoff> {
        self.game.estimate(&in_game(node))
    }

    fn identity(&self, node: &SearchNode) -> SearchNode {
        SearchNode { ply: node.ply, ..self.game.identity(&in_game(node)) }
    }

    fn expand(&self, node: &SearchNode) -> Result<Expansion> {
        let mut branches = match self.game.expand(&in_game(node))? {
            Expansion::Inner(branches) => branches,
            leaf @ Expansion::Leaf(_) => return Ok(leaf),
        };
        if node.ply == self.depth {
            self.has_stopped_short.store(true, Ordering::Relaxed);
            return Ok(Expansion::Leaf(Ending { payoff: self.estimate(node)?, is_estimate: true }));
        }
        let first = self.line.get(node.ply).filter(|_| node.position.last() == Some(&1));
        if let Some(&first) = first {
            branches[..=first].rotate_right(1);
        }
        for (index, branch) in branches.iter_mut().enumerate() {
            branch.to.position.push((index == 0 && first.is_some()).into());
        }
        Ok(Expansion::Inner(branches))
    }
}
