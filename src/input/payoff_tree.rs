//! The game tree that a digraph with payoffs on its leaves stands for.

use std::collections::HashMap;
use std::ops::Range;

use super::arcs::{Arcs, Attribute};
use super::leaf_numbers::{Carrier, LeafNumbers, payoffs_in};
use super::tree_notation::TypedNode;
use crate::error::Result;
use crate::graph::{Id, Payoff, Turn};
use crate::limits;
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

const SHAPE: &str = "a game tree has one root, and no way back to a node above";

struct Reader<'a> {
    arcs: &'a Arcs,
    carrier: &'a Carrier,
    excerpt: &'a Excerpt,
    children: Vec<Vec<Id>>,
    label_uses: HashMap<&'a str, usize>,
    /// Some nodes are triangles and some are upside down, as textbooks draw MAX and MIN.
    has_triangles: bool,
}

/// The tree's nodes, parents first, from `start` or else from the only root. A vertex that is reached in several ways
/// becomes several nodes.
pub fn nodes(arcs: &Arcs, numbers: &LeafNumbers, start: Option<Id>, excerpt: &Excerpt) -> Result<Vec<TypedNode>> {
    let reader = Reader::new(arcs, &numbers.carrier, excerpt);
    let mut order = vec![(start.map_or_else(|| reader.root(), Ok)?, None, 0)];
    let mut nodes = Vec::new();
    while let Some(&(x, parent, ply)) = order.get(nodes.len()) {
        let mut node = reader.node(x, parent)?;
        if ply >= arcs.names.len() {
            return Err(excerpt.error(node.written, "this vertex lies on a cycle").hint(SHAPE));
        }
        let within = excerpt.limits.tree_nodes.check(order.len()).and_then(|()| excerpt.limits.plies.check(ply));
        within.map_err(|error| error.at(&excerpt.place(node.written.clone())))?;
        node.children = (order.len()..order.len() + reader.children[x].len()).collect();
        order.extend(reader.children[x].iter().map(|&child| (child, Some(x), ply + 1)));
        nodes.push(node);
    }

    let mut visits = vec![0_usize; arcs.names.len()];
    for &(x, ..) in &order {
        visits[x] += 1;
    }
    if let (None, Some(x)) = (start, visits.iter().position(|&count| count == 0)) {
        return Err(excerpt.error(reader.mention(x), format!("`{}` is not under the root", arcs.names[x])).hint(SHAPE));
    }
    for (node, (x, ..)) in nodes.iter_mut().zip(order) {
        if visits[x] > 1 {
            node.name = None;
        }
    }
    nodes[0].turn = nodes[0].turn.or(numbers.root_turn);
    Ok(nodes)
}

impl<'a> Reader<'a> {
    fn new(arcs: &'a Arcs, carrier: &'a Carrier, excerpt: &'a Excerpt) -> Self {
        let mut label_uses = HashMap::new();
        for label in arcs.labels.values() {
            *label_uses.entry(label.as_str()).or_default() += 1;
        }
        let has_shape = |wanted: &str| {
            (0..arcs.names.len()).any(|x| arcs.attribute(x, "shape").is_some_and(|shape| shape.text == wanted))
        };
        let has_triangles = has_shape("triangle") && has_shape("invtriangle");
        Self { arcs, carrier, excerpt, children: arcs.successors(), label_uses, has_triangles }
    }

    fn root(&self) -> Result<Id> {
        let mut is_root = vec![true; self.children.len()];
        for &(_, to) in self.arcs.arcs.keys() {
            is_root[to] = false;
        }
        let root = is_root.iter().position(|&is_root| is_root);
        root.ok_or_else(|| self.excerpt.error(self.mention(0), "this digraph has no root").hint(SHAPE))
    }

    /// Some place where `x` is written.
    fn mention(&self, x: Id) -> Range<usize> {
        let attribute = self.arcs.vertex_attributes.get(&x).and_then(|attributes| attributes.values().next());
        let in_arc =
            || self.arcs.arcs.iter().find(|((from, to), _)| *from == x || *to == x).map(|(_, written)| written);
        attribute.map(|attribute| &attribute.written).or_else(in_arc).cloned().unwrap_or(0..0)
    }

    fn node(&self, x: Id, parent: Option<Id>) -> Result<TypedNode> {
        let written = parent.map_or_else(|| self.mention(x), |parent| self.arcs.arcs[&(parent, x)].clone());
        let on_arc = |keys: &[&str]| {
            let attributes = self.arcs.arc_attributes.get(&(parent?, x))?;
            keys.iter()
                .filter(|&&key| *self.carrier != Carrier::Attribute(key.into()))
                .find_map(|&key| attributes.get(key))
        };
        let probability = on_arc(&["probability", "prob", "probabilidad", "probabilitat"]);
        let mut node = TypedNode {
            name: self.name(x),
            move_label: on_arc(&["label", "move", "action", "jugada"]).map(|label| one_line(&label.text)),
            // Under chance, a label such as `1/4` is the probability, as it is in a typed tree.
            label_is_quoted: parent.is_none_or(|parent| self.turn(parent) != Some(Turn::Chance)),
            probability: probability.map(|attribute| self.number(attribute)).transpose()?,
            estimate: self.arcs.attribute(x, "estimate").map(|attribute| self.number(attribute)).transpose()?,
            is_fraction: probability.is_some_and(|attribute| attribute.text.contains('/')),
            turn: self.turn(x),
            written,
            ..TypedNode::default()
        };
        if node.turn.is_none() {
            node.player = self.arcs.attribute(x, "player").map(|player| self.player(player)).transpose()?;
        }
        if self.children[x].is_empty() {
            self.add_payoffs(&mut node, x, parent)?;
        }
        Ok(node)
    }

    fn add_payoffs(&self, leaf: &mut TypedNode, x: Id, parent: Option<Id>) -> Result<()> {
        let text = self.carrier.text(self.arcs, x, parent).unwrap_or_default();
        let Some(payoffs) = payoffs_in(text) else {
            let attribute = self.carrier.attribute(self.arcs, x, parent);
            let message = match attribute {
                Some(_) => text.parse::<Payoff>().err().unwrap_or_default(),
                None => format!("the leaf `{}` has no payoff", self.arcs.names[x]),
            };
            let written = attribute.map_or(&leaf.written, |attribute| &attribute.written);
            let hint = format!(
                "each leaf needs a number such as 3 or 1/2, and the others have it in {}",
                self.carrier.in_words()
            );
            return Err(self.excerpt.error(written.clone(), message).hint(hint));
        };
        if *self.carrier == Carrier::Name && parent.is_some_and(|parent| self.arcs.repeated.contains(&(parent, x))) {
            let error = self.excerpt.error(leaf.written.clone(), "this is listed twice: it could be one leaf, or two");
            return Err(error.hint("write the tree as a nested list, such as [[3, 3], [2, 4]]"));
        }
        leaf.is_fraction |= text.contains('/');
        leaf.payoff = payoffs.first().copied();
        if payoffs.len() > 1 {
            leaf.payoffs = payoffs;
        }
        Ok(())
    }

    /// A label that tells its node apart, or else the vertex's name. A number is left for the node's value.
    fn name(&self, x: Id) -> Option<String> {
        let is_value = |text: &str| match self.carrier {
            Carrier::Attribute(key) => self.arcs.attribute(x, key).is_some_and(|payoff| payoff.text == text),
            Carrier::Label | Carrier::Name => payoffs_in(text).is_some(),
        };
        let is_own = |label: &&String| {
            !label.is_empty()
                && self.label_uses[label.as_str()] == 1
                && !self.arcs.names.contains(*label)
                && !is_value(label)
        };
        let name = &self.arcs.names[x];
        match self.arcs.labels.get(&x).filter(is_own) {
            Some(label) => Some(one_line(label)),
            None if !matches!(self.carrier, Carrier::Attribute(_)) && is_value(name) => None,
            None => Some(one_line(name)),
        }
    }

    /// By its `player`; else by a label or name such as `MIN` or `max2`; else by its triangle.
    fn turn(&self, x: Id) -> Option<Turn> {
        let named =
            |word: &str| Turn::CHOICES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, turn)| turn);
        if let Some(player) = self.arcs.attribute(x, "player") {
            return named(&player.text);
        }
        let shown = self.arcs.labels.get(&x).unwrap_or(&self.arcs.names[x]);
        let by_shape = match self.arcs.attribute(x, "shape").map(|shape| shape.text.as_str()) {
            Some("triangle") if self.has_triangles => Some(Turn::Max),
            Some("invtriangle") if self.has_triangles => Some(Turn::Min),
            _ => None,
        };
        shown.split(|character: char| !character.is_alphabetic()).next().and_then(named).or(by_shape)
    }

    /// From 0.
    fn player(&self, player: &Attribute) -> Result<usize> {
        match player.text.parse::<usize>() {
            Ok(number) if (1..=limits::PLAYERS.most()).contains(&number) => Ok(number - 1),
            _ => Err(self
                .excerpt
                .error(player.written.clone(), "unknown player")
                .hint("write max, min, chance or a number from 1")),
        }
    }

    fn number(&self, attribute: &Attribute) -> Result<Payoff> {
        attribute.text.parse().map_err(|message: String| {
            self.excerpt.error(attribute.written.clone(), message).hint("write a number such as 3 or \"1/2\"")
        })
    }
}
