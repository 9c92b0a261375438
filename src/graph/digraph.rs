//! The digraph of a game: a vertex per position, an arc per move.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use petgraph::Direction::Incoming;
use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use super::{Adjacency, Id, Outcome, Picture, Position, Texts};
use crate::text::{notation, wrap};

/// A position, with its name.
#[derive(Debug, Clone)]
pub struct Vertex {
    pub position: Position,
    /// As written in JSON and in files: `7,5`.
    pub key: String,
}

/// Vertices are numbered from 0, and each keeps its successors in order.
#[derive(Debug)]
pub struct Digraph {
    positions: Vec<Position>,
    keys: Texts,
    arcs: Adjacency,
    /// The same arcs, for predecessors and petgraph's searches. It takes four times the memory, so it is made on request.
    linked: OnceLock<DiGraph<(), ()>>,
    pub start: Option<Id>,
    /// The final vertex added for misère play.
    pub added: Option<Id>,
    /// What slides call a vertex, where that is not its key.
    pub names: BTreeMap<Id, String>,
    /// The terminals at which the player to move has not simply lost.
    pub endings: BTreeMap<Id, Outcome>,
    /// The boards that are drawn in the vertices, if any are.
    pub boards: BTreeMap<Id, Picture>,
    /// For drawing: the whole numbers that each position is, if they all are. The added vertex has none.
    pub numbers: Vec<Vec<i64>>,
    /// Each vertex gets room for a value to be written in by hand.
    pub has_blanks: bool,
}

impl Digraph {
    /// `successors` gives each vertex's successors in the order in which they are to be visited.
    pub fn new<I>(vertices: Vec<Vertex>, start: Option<Id>, successors: impl Fn(Id) -> I) -> Self
    where
        I: Iterator<Item = Id>,
    {
        let (mut keys, mut arcs) = (Texts::default(), Adjacency::default());
        for (x, vertex) in vertices.iter().enumerate() {
            keys.push(&vertex.key);
            successors(x).for_each(|y| arcs.push(y));
            arcs.end_vertex();
        }
        Self::of_parts(vertices.into_iter().map(|vertex| vertex.position).collect(), keys, arcs, start)
    }

    /// `keys` are the names of the `positions`, as [`Self::key`] gives them.
    pub fn of_parts(positions: Vec<Position>, keys: Texts, arcs: Adjacency, start: Option<Id>) -> Self {
        Self {
            positions,
            keys,
            arcs,
            linked: OnceLock::new(),
            start,
            added: None,
            names: BTreeMap::new(),
            endings: BTreeMap::new(),
            boards: BTreeMap::new(),
            numbers: Vec::new(),
            has_blanks: false,
        }
    }

    /// Vertices that would be shown alike get their keys as well, or no formula could tell them apart.
    pub fn tell_names_apart(&mut self) {
        if self.names.is_empty() {
            return;
        }
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for x in self.ids() {
            *uses.entry(self.name(x).to_owned()).or_default() += 1;
        }
        for (&x, name) in self.names.iter_mut().filter(|(_, name)| uses[*name] > 1) {
            *name = format!("{name} [{}]", self.keys.get(x));
        }
    }

    /// Gives every terminal one more move, to a new vertex, so that the last real move loses.
    pub fn make_misere(&mut self) {
        let mut name = "ω".to_owned();
        while self.ids().any(|x| self.name(x) == name) {
            name.push('′');
        }
        self.positions.push(Position::new());
        self.keys.push(&name);
        self.added = Some(self.arcs.add_sink());
        self.linked = OnceLock::new();
    }

    fn linked(&self) -> &DiGraph<(), ()> {
        self.linked.get_or_init(|| {
            let mut graph = DiGraph::with_capacity(self.len(), self.arc_count());
            let nodes: Vec<NodeIndex> = self.ids().map(|_| graph.add_node(())).collect();
            for x in self.ids() {
                // petgraph lists neighbours in reverse order of insertion.
                for &y in self.arcs.of(x).iter().rev() {
                    graph.add_edge(nodes[x], nodes[y as usize], ());
                }
            }
            graph
        })
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// The number of arcs.
    pub fn arc_count(&self) -> usize {
        self.arcs.arc_count()
    }

    /// The game's own positions and moves, without what misère play adds.
    pub fn game_size(&self) -> (usize, usize) {
        let added_arcs = self.added.map_or(0, |added| self.arcs().filter(|&(_, y)| y == added).count());
        (self.len() - usize::from(self.added.is_some()), self.arc_count() - added_arcs)
    }

    /// How many [`Self::numbers`] a position is, if that is the same for all.
    pub fn dimension(&self) -> Option<usize> {
        let count = self.numbers.first()?.len();
        self.ids().all(|x| !self.is_position(x) || self.numbers[x].len() == count).then_some(count)
    }

    /// Every vertex.
    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.len()
    }

    /// False only for the vertex that misère play adds.
    pub fn is_position(&self, x: Id) -> bool {
        Some(x) != self.added
    }

    /// In the game's own encoding.
    pub fn position(&self, x: Id) -> &Position {
        &self.positions[x]
    }

    /// The key of every vertex, without the rest.
    pub fn into_keys(self) -> Texts {
        self.keys
    }

    /// As written in JSON and in files.
    pub fn key(&self, x: Id) -> &str {
        self.keys.get(x)
    }

    /// As written inside the vertex, perhaps on several lines.
    pub fn name(&self, x: Id) -> &str {
        self.names.get(&x).map_or(self.key(x), String::as_str)
    }

    /// As it stands in a sentence or a set.
    pub fn label(&self, x: Id) -> String {
        notation::bracketed(&wrap::one_line(self.name(x)))
    }

    /// The label of each of `vertices`.
    pub fn labels(&self, vertices: &[Id]) -> Vec<String> {
        vertices.iter().map(|&x| self.label(x)).collect()
    }

    /// `function(x)`, without doubled brackets: `g(7,5)`.
    pub fn call(&self, function: &str, x: Id) -> String {
        notation::call(function, &wrap::one_line(self.name(x)))
    }

    /// As it stands in a [`Formula`](notation::Formula).
    pub fn term(&self, x: Id) -> String {
        notation::term(&self.label(x))
    }

    /// `function(x)`, as it stands in a [`Formula`](notation::Formula).
    pub fn term_of(&self, function: &str, x: Id) -> String {
        format!("{function}({})", notation::term(&notation::argument(&wrap::one_line(self.name(x)))))
    }

    /// Γ(x), in the order of the moves.
    pub fn successors(&self, x: Id) -> impl Iterator<Item = Id> + '_ {
        self.arcs.of(x).iter().map(|&y| y as Id)
    }

    /// The vertices with a move to `x`.
    pub fn predecessors(&self, x: Id) -> impl Iterator<Item = Id> + '_ {
        self.linked().neighbors_directed(NodeIndex::new(x), Incoming).map(NodeIndex::index)
    }

    /// Every arc, in the order of the vertices that they leave.
    pub fn arcs(&self) -> impl Iterator<Item = (Id, Id)> + '_ {
        self.ids().flat_map(|x| self.successors(x).map(move |y| (x, y)))
    }

    /// Whether `x` has no move.
    pub fn is_terminal(&self, x: Id) -> bool {
        self.arcs.of(x).is_empty()
    }

    /// Whether a move leads from the one to the other.
    pub fn has_arc(&self, from: Id, to: Id) -> bool {
        self.arcs.of(from).contains(&(to as u32))
    }

    /// No level, Grundy value or distance to the end is larger.
    pub fn largest_value(&self) -> usize {
        if self.cycle().is_some() { self.len() - 1 } else { self.layers().len() - 1 }
    }

    /// Each vertex's longest distance to a terminal. An arc that closes a cycle is passed over.
    pub fn heights(&self) -> Vec<u32> {
        self.heights_if_falling().unwrap_or_else(|| {
            let (graph, mut known) = (self.linked(), vec![None; self.len()]);
            let mut search = DfsPostOrder::empty(graph);
            for root in self.start.into_iter().chain(self.ids()) {
                search.move_to(NodeIndex::new(root));
                while let Some(x) = search.next(graph) {
                    let highest: Option<u32> = self.successors(x.index()).filter_map(|y| known[y]).max();
                    known[x.index()] = Some(highest.map_or(0, |highest| highest + 1));
                }
            }
            known.into_iter().flatten().collect()
        })
    }

    /// In most games every move leads to a lower number, and then no search is needed.
    fn heights_if_falling(&self) -> Option<Vec<u32>> {
        let mut heights: Vec<u32> = Vec::with_capacity(self.len());
        for x in self.ids() {
            let height = self.successors(x).try_fold(0, |height, y| Some(height.max(heights.get(y)? + 1)))?;
            heights.push(height);
        }
        Some(heights)
    }

    /// The vertices by their [`Self::heights`], each layer in order. An arc that closes a cycle leads to the same
    /// layer or a higher one.
    pub fn layers(&self) -> Vec<Vec<Id>> {
        let heights = self.heights();
        let mut layers = vec![Vec::new(); heights.iter().max().map_or(0, |&top| top as usize + 1)];
        for x in self.ids() {
            layers[heights[x] as usize].push(x);
        }
        layers
    }

    /// A number for each vertex, which two share if each can be reached from the other.
    pub fn components(&self) -> Vec<usize> {
        let mut component = vec![0; self.len()];
        for (index, members) in kosaraju_scc(self.linked()).into_iter().enumerate() {
            for member in members {
                component[member.index()] = index;
            }
        }
        component
    }

    /// A shortest cycle through the first vertex that lies on one, with that vertex at both ends.
    pub fn cycle(&self) -> Option<Vec<Id>> {
        let component = self.components();
        let (first, _) = self.arcs().find(|&(x, y)| component[x] == component[y])?;
        let first = NodeIndex::new(first);
        let closes = |x| self.linked().contains_edge(x, first);
        let (_, path) = astar(self.linked(), first, closes, |_| 1, |_| 0)?;
        Some(path.into_iter().chain([first]).map(NodeIndex::index).collect())
    }
}
