//! A game tree built in full, to be drawn. Nodes are numbered breadth first.

mod words;

pub use words::letters;

use std::collections::HashMap;
use std::ops::Range;

use smallvec::smallvec;

use super::{Branch, Ending, Expansion, Id, Payoff, Picture, SearchNode, Stakes, Successors, Turn, cost};
use crate::error::{Error, Result};
use crate::limits::{Limits, Meter};
use crate::text::Phrase;

/// What the game has to say about a node, and about the move that leads to it.
#[derive(Debug, Clone, Default)]
pub struct Labels {
    pub name: Option<String>,
    pub position: Option<String>,
    /// The `position` is in its author's own words, which every slide shows.
    pub is_captioned: bool,
    pub picture: Option<Picture>,
    /// Beside the arc: `2`.
    pub move_label: Option<String>,
    /// In a sentence: "take 2 pieces".
    pub move_phrase: Option<Phrase>,
}

impl Labels {
    /// What grows with the size of the position.
    fn bytes(&self) -> usize {
        let picture = match &self.picture {
            Some(Picture::Piles(sizes) | Picture::Heaps(sizes)) => size_of_val(&sizes[..]),
            Some(Picture::Board { cells, .. }) => size_of_val(&cells[..]),
            None => 0,
        };
        picture + self.position.as_deref().map_or(0, cost::name_bytes)
    }
}

/// A node, with the move that leads to it.
#[derive(Debug, Clone)]
pub struct Node {
    pub name: String,
    /// Its name in JSON, which `relabel` leaves alone.
    pub key: String,
    pub parent: Option<Id>,
    pub children: Range<Id>,
    pub ply: usize,
    pub turn: Turn,
    pub ending: Option<Ending>,
    /// See [`Successors::player`] and [`Successors::payoffs`].
    pub player: usize,
    pub payoffs: Option<Vec<Payoff>>,
    /// Of the arc from its parent, a chance node.
    pub probability: Option<Payoff>,
    /// The nodes of its subtree, itself included.
    pub size: usize,
    pub labels: Labels,
    /// The node of the source that it was grown from.
    pub origin: SearchNode,
    /// The first node with the same [`Successors::identity`], once [`Tree::find_twins`] has looked.
    pub twin: Option<Id>,
}

/// The nodes in breadth-first order, so that each one's children are a range.
#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    pub stakes: Stakes,
    /// Whether the author writes 1/2 rather than 0.5.
    pub writes_fractions: bool,
    /// Empty when the players are simply MAX and MIN.
    pub player_names: Vec<String>,
    /// What a sentence calls each of them.
    pub player_titles: Vec<String>,
    /// The same in the middle of a sentence, where some languages add an article: "el jugador 1".
    pub player_mentions: Vec<String>,
    /// Those of the source that it was grown from.
    limits: Limits,
}

impl Tree {
    pub const ROOT: Id = 0;

    /// Builds the whole of `source`, or gives `None` if it has more than `most` nodes.
    /// `describe` is given a node and its parent.
    pub fn grow(
        source: &dyn Successors,
        most: usize,
        describe: impl Fn(&SearchNode, Option<&SearchNode>) -> Labels,
    ) -> Result<Option<Self>> {
        let mut found = vec![(Branch { to: source.root(), probability: None }, None)];
        let (mut shapes, memory) = (Vec::new(), Meter::new(source.limits().memory));
        while let Some((branch, _)) = found.get(shapes.len()) {
            let first_child = found.len();
            let ending = match source.expand(&branch.to)? {
                Expansion::Leaf(ending) => Some(ending),
                Expansion::Inner(branches) if found.len() + branches.len() > most => return Ok(None),
                Expansion::Inner(branches) => {
                    memory.add(branches.iter().map(|branch| cost::bytes::<Branch>(&branch.to.position)).sum())?;
                    found.extend(branches.into_iter().map(|branch| (branch, Some(shapes.len()))));
                    None
                }
            };
            shapes.push((ending, first_child..found.len()));
        }
        let nodes = found.iter().zip(shapes).map(|((branch, parent), (ending, children))| {
            let labels = describe(&branch.to, parent.map(|parent: Id| &found[parent].0.to));
            memory.add(labels.bytes())?;
            Ok(Node {
                name: String::new(),
                key: String::new(),
                parent: *parent,
                children,
                ply: branch.to.ply,
                turn: source.turn(&branch.to),
                player: source.player(&branch.to),
                payoffs: ending.and_then(|_| source.payoffs(&branch.to)),
                ending,
                probability: branch.probability,
                size: 1,
                labels,
                origin: branch.to.clone(),
                twin: None,
            })
        });
        let nodes = nodes.collect::<Result<_>>()?;
        let mut tree = Self {
            nodes,
            stakes: Stakes::Score,
            writes_fractions: false,
            player_names: Vec::new(),
            player_titles: Vec::new(),
            player_mentions: Vec::new(),
            limits: *source.limits(),
        };
        tree.count_descendants();
        tree.name_nodes();
        Ok(Some(tree))
    }

    /// Finds the nodes that repeat a position of `source`, which the tree was grown from.
    pub fn find_twins(&mut self, source: &dyn Successors) {
        let mut first = HashMap::new();
        for (id, node) in self.nodes.iter_mut().enumerate() {
            node.twin = Some(*first.entry(source.identity(&node.origin)).or_insert(id));
        }
    }

    /// Who moves at `id` if the players take turns, even at a leaf.
    pub fn turn_in_rotation(&self, id: Id) -> Turn {
        self[id].parent.map_or(self[id].turn, |parent| self[parent].turn.other())
    }

    fn count_descendants(&mut self) {
        for id in self.ids().rev() {
            if let Some(parent) = self.nodes[id].parent {
                self.nodes[parent].size += self.nodes[id].size;
            }
        }
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Every node, breadth first.
    pub fn ids(&self) -> Range<Id> {
        0..self.len()
    }

    /// Breadth first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// To change what the nodes hold, and not how they are joined.
    pub fn nodes_mut(&mut self) -> &mut [Node] {
        &mut self.nodes
    }

    /// With those at which the depth limit stops the search.
    pub fn leaf_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.ending.is_some()).count()
    }

    /// The ply of the deepest leaf.
    pub fn height(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.ply)
    }

    /// Whether chance moves anywhere.
    pub fn has_chance(&self) -> bool {
        self.nodes.iter().any(|node| node.probability.is_some())
    }

    /// Whether the depth limit leaves something out.
    pub fn has_estimates(&self) -> bool {
        self.nodes.iter().any(|node| node.ending.is_some_and(|ending| ending.is_estimate))
    }

    /// The nodes from the root down to `id`.
    pub fn path_to(&self, id: Id) -> Vec<Id> {
        let mut path: Vec<Id> = std::iter::successors(Some(id), |&id| self[id].parent).collect();
        path.reverse();
        path
    }

    /// The nodes met by following child indices from the root.
    pub fn follow(&self, line: &[usize]) -> Vec<Id> {
        let mut path = vec![Self::ROOT];
        for index in line {
            path.push(self[path[path.len() - 1]].children.start + index);
        }
        path
    }

    /// The node `id`, as a search of this tree knows it.
    pub fn search_node(&self, id: Id) -> SearchNode {
        SearchNode { position: smallvec![id as u64], ply: self[id].ply }
    }
}

impl std::ops::Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Successors for Tree {
    fn limits(&self) -> &Limits {
        &self.limits
    }

    fn root(&self) -> SearchNode {
        self.search_node(Self::ROOT)
    }

    fn turn(&self, search_node: &SearchNode) -> Turn {
        self[search_node.id()].turn
    }

    fn player(&self, search_node: &SearchNode) -> usize {
        self[search_node.id()].player
    }

    fn payoffs(&self, search_node: &SearchNode) -> Option<Vec<Payoff>> {
        self[search_node.id()].payoffs.clone()
    }

    fn estimate(&self, _node: &SearchNode) -> Result<Payoff> {
        Err(Error::new("a drawn tree does not evaluate its inner nodes"))
    }

    fn identity(&self, search_node: &SearchNode) -> SearchNode {
        self.search_node(self[search_node.id()].twin.unwrap_or(search_node.id()))
    }

    fn expand(&self, search_node: &SearchNode) -> Result<Expansion> {
        let node = &self[search_node.id()];
        let branches = node
            .children
            .clone()
            .map(|child| Branch { to: self.search_node(child), probability: self[child].probability });
        Ok(node.ending.map_or_else(|| Expansion::Inner(branches.collect()), Expansion::Leaf))
    }
}
