//! Numbers on the leaves of a digraph: where they stand, and how sure it is that they are payoffs.

use std::collections::{BTreeSet, HashSet};

use super::arcs::{Arcs, Attribute};
use crate::graph::{Id, Payoff, Turn};

/// The attributes and columns that can only mean a payoff, in the three languages.
const PAYOFF_WORDS: &[&str] = &[
    "payoff", "payoffs", "value", "val", "utility", "score", "reward", "points", "outcome", "result", "eval", "pago",
    "valor", "utilidad", "puntos", "pagament", "utilitat", "punts",
];
/// Those that hold numbers for another purpose.
const OTHER_WORDS: &[&str] = &["probability", "prob", "p", "estimate", "player", "id", "key", "index", "x", "y", "pos"];

/// The letters of a name before its payoff, as in `p 4`. A longer word, as in `Leaf 4`, is followed by a count.
const LONGEST_NAME: usize = 2;

/// The values of the key `leaves`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leaves {
    Auto,
    Payoffs,
    Positions,
}

impl Leaves {
    /// The values of the key `leaves`.
    pub const CHOICES: &[(&str, Self)] =
        &[("auto", Self::Auto), ("payoffs", Self::Payoffs), ("positions", Self::Positions)];
}

/// What holds the numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Carrier {
    /// An attribute of the leaf, or of the arc into it; in a table, a column.
    Attribute(String),
    Label,
    Name,
}

/// How far the file shows that its numbers are payoffs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// The file is a game tree.
    Clear,
    /// It is one if a tree algorithm is asked for.
    Likely,
    /// A tree algorithm cannot go on without being told.
    Doubtful,
}

/// The numbers that were found.
#[derive(Debug, Clone)]
pub struct LeafNumbers {
    pub carrier: Carrier,
    pub evidence: Evidence,
    /// Who moves at the root, where the values written on inner nodes tell.
    pub root_turn: Option<Turn>,
}

impl LeafNumbers {
    /// Where the author says that the leaves show payoffs, though nothing else does.
    pub fn as_shown() -> Self {
        doubtful(Carrier::Label)
    }
}

impl Carrier {
    /// The text that this holds at `x`, whose parent is `parent`.
    pub fn text<'a>(&self, arcs: &'a Arcs, x: Id, parent: Option<Id>) -> Option<&'a str> {
        match self {
            Self::Attribute(_) => self.attribute(arcs, x, parent).map(|attribute| attribute.text.as_str()),
            Self::Label => Some(arcs.labels.get(&x).unwrap_or(&arcs.names[x])),
            Self::Name => Some(&arcs.names[x]),
        }
    }

    /// The attribute that this is at `x`, if it is one.
    pub fn attribute<'a>(&self, arcs: &'a Arcs, x: Id, parent: Option<Id>) -> Option<&'a Attribute> {
        let Self::Attribute(key) = self else { return None };
        arcs.attribute(x, key).or_else(|| arcs.arc_attributes.get(&(parent?, x))?.get(key))
    }

    /// For a message: "their labels".
    pub fn in_words(&self) -> String {
        match self {
            Self::Attribute(key) => format!("`{key}`"),
            Self::Label => "their labels".into(),
            Self::Name => "their names".into(),
        }
    }
}

/// The payoff that `text` is or ends in, or one for each player: `4`, `(3, 8)`, `p = 4`, `p (4)`, `p 4`.
pub fn payoffs_in(text: &str) -> Option<Vec<Payoff>> {
    let last = text.rsplit(['\n', '=', ':', '|', '(', '[']).next()?.trim_end_matches([')', ']']);
    let numbers = match last.trim().split_once(' ') {
        Some((word, number)) if word.chars().all(char::is_alphabetic) && word.chars().count() <= LONGEST_NAME => number,
        _ => last,
    };
    // `1,000` is not the payoffs of two players.
    let is_thousands = |number: &str| number.len() == 3 && number.starts_with('0') && !number.contains('.');
    numbers.split(',').map(|number| if is_thousands(number) { None } else { number.trim().parse().ok() }).collect()
}

/// A digraph as this module looks at it.
struct Shape<'a> {
    arcs: &'a Arcs,
    children: Vec<Vec<Id>>,
    /// Each vertex's first parent.
    parents: Vec<Option<Id>>,
    leaves: Vec<Id>,
    inner: Vec<Id>,
    /// There is one root, and one arc into each other inner vertex.
    branches_like_tree: bool,
    shares_leaves: bool,
}

/// The numbers on the leaves of `arcs` that might be payoffs.
pub fn find(arcs: &Arcs) -> Option<LeafNumbers> {
    let shape = Shape::of(arcs);
    if shape.inner.is_empty() {
        return None;
    }
    let of_vertices = shape.leaves.iter().filter_map(|leaf| arcs.vertex_attributes.get(leaf));
    let of_arcs = shape.leaves.iter().filter_map(|&leaf| arcs.arc_attributes.get(&(shape.parents[leaf]?, leaf)));
    let keys: BTreeSet<&String> = of_vertices.chain(of_arcs).flat_map(|attributes| attributes.keys()).collect();
    let (telling, others): (Vec<&String>, Vec<&String>) =
        keys.into_iter().filter(|key| !OTHER_WORDS.contains(&key.as_str())).partition(|key| is_payoff_word(key));

    let telling = telling.into_iter().find_map(|key| shape.in_payoff_attribute(key));
    let is_labelled =
        shape.leaves.iter().any(|leaf| arcs.labels.get(leaf).is_some_and(|label| *label != arcs.names[*leaf]));
    telling
        .or_else(|| if is_labelled { shape.in_words(Carrier::Label) } else { None })
        .or_else(|| others.into_iter().find_map(|key| shape.in_other_attribute(key)))
        .or_else(|| shape.in_words(Carrier::Name))
}

fn is_payoff_word(key: &str) -> bool {
    key.split([' ', '_', '-', '.']).any(|word| PAYOFF_WORDS.contains(&word))
}

impl<'a> Shape<'a> {
    fn of(arcs: &'a Arcs) -> Self {
        let children = arcs.successors();
        let mut parents = vec![None; children.len()];
        let (mut shares_leaves, mut shares_inner) = (false, false);
        for &(from, to) in arcs.arcs.keys() {
            if parents[to].is_none() {
                parents[to] = Some(from);
            } else if children[to].is_empty() {
                shares_leaves = true;
            } else {
                shares_inner = true;
            }
        }
        let (leaves, inner) = (0..children.len()).partition(|&x| children[x].is_empty());
        let roots = parents.iter().filter(|parent| parent.is_none()).count();
        Self { arcs, children, parents, leaves, inner, branches_like_tree: roots == 1 && !shares_inner, shares_leaves }
    }

    fn text(&self, carrier: &Carrier, x: Id) -> Option<&'a str> {
        let text = carrier.text(self.arcs, x, self.parents[x])?;
        // Beside labelled leaves, the bare id of an inner vertex says nothing.
        let is_bare_id = *carrier == Carrier::Label && !self.children[x].is_empty() && text == self.arcs.names[x];
        (!is_bare_id).then_some(text)
    }

    /// The number at `x`, if there is one and nothing else.
    fn number(&self, carrier: &Carrier, x: Id) -> Option<Payoff> {
        self.text(carrier, x)?.parse().ok()
    }

    fn count_with_payoffs(&self, carrier: &Carrier, vertices: &[Id]) -> usize {
        vertices.iter().filter(|&&x| self.text(carrier, x).and_then(payoffs_in).is_some()).count()
    }

    fn leaves_differ(&self, carrier: &Carrier) -> bool {
        let texts: HashSet<&str> = self.leaves.iter().filter_map(|&leaf| self.text(carrier, leaf)).collect();
        texts.len() > 1
    }

    fn in_payoff_attribute(&self, key: &str) -> Option<LeafNumbers> {
        let carrier = Carrier::Attribute(key.to_owned());
        let repeats_names = self.leaves.iter().all(|&leaf| self.text(&carrier, leaf) == Some(&self.arcs.names[leaf]));
        let count = self.count_with_payoffs(&carrier, &self.leaves);
        // Grundy values are often kept under `value`, and are 0 at every leaf.
        let is_on_inner = self.count_with_payoffs(&carrier, &self.inner) > 0;
        if count == 0 || repeats_names || (is_on_inner && !self.leaves_differ(&carrier)) {
            return None;
        }
        // A table often fills the cells of inner nodes with 0.
        let is_filler = |&x: &Id| self.text(&carrier, x).is_none() || self.number(&carrier, x) == Some(Payoff::ZERO);
        if !self.branches_like_tree || count < self.leaves.len() {
            Some(doubtful(carrier))
        } else if self.inner.iter().all(is_filler) {
            Some(LeafNumbers { carrier, evidence: Evidence::Clear, root_turn: None })
        } else {
            Some(self.with_inner_values(carrier))
        }
    }

    fn in_other_attribute(&self, key: &str) -> Option<LeafNumbers> {
        let carrier = Carrier::Attribute(key.to_owned());
        let is_on_leaves_alone = self.count_with_payoffs(&carrier, &self.leaves) == self.leaves.len()
            && self.count_with_payoffs(&carrier, &self.inner) == 0;
        (is_on_leaves_alone && self.leaves_differ(&carrier)).then(|| doubtful(carrier))
    }

    /// In labels or names, where a number may just as well be a position.
    fn in_words(&self, carrier: Carrier) -> Option<LeafNumbers> {
        let on_leaves = self.count_with_payoffs(&carrier, &self.leaves);
        let on_inner = self.count_with_payoffs(&carrier, &self.inner);
        let is_tree = self.branches_like_tree && !self.shares_leaves;
        let differ = self.leaves_differ(&carrier);
        let are_plain = self.leaves.iter().all(|&leaf| self.number(&carrier, leaf).is_some());
        if 2 * on_leaves <= self.leaves.len() && (on_leaves < 2 || !is_tree) {
            return None;
        }
        if on_inner > 0 {
            let may_be_payoffs = is_tree && differ && !self.is_numbering(&carrier);
            return match (may_be_payoffs, are_plain) {
                (true, true) => Some(self.with_inner_values(carrier)),
                (true, false) if on_inner < self.inner.len() => Some(doubtful(carrier)),
                _ => None,
            };
        }
        let evidence = match (are_plain && differ && self.branches_like_tree, is_tree) {
            (true, true) => Evidence::Clear,
            (true, false) => Evidence::Likely,
            (false, _) if differ || (is_tree && self.children.len() > 2) => Evidence::Doubtful,
            (false, _) => return None,
        };
        Some(LeafNumbers { carrier, evidence, root_turn: None })
    }

    /// Whether the vertices are simply counted, from 0 or from 1, as programs number them.
    fn is_numbering(&self, carrier: &Carrier) -> bool {
        let count = self.children.len();
        let numbers: BTreeSet<usize> = (0..count).filter_map(|x| self.text(carrier, x)?.parse().ok()).collect();
        numbers.len() == count
            && numbers.first().zip(numbers.last()).is_some_and(|(&least, &most)| least <= 1 && most < least + count)
    }

    /// Numbers on inner nodes confirm the payoffs if they are the values that minimax gives those nodes.
    fn with_inner_values(&self, carrier: Carrier) -> LeafNumbers {
        match [Turn::Max, Turn::Min].into_iter().find(|&turn| self.is_backed_up(&carrier, turn)) {
            Some(Turn::Min) => LeafNumbers { carrier, evidence: Evidence::Clear, root_turn: Some(Turn::Min) },
            Some(_) => LeafNumbers { carrier, evidence: Evidence::Clear, root_turn: None },
            None => doubtful(carrier),
        }
    }

    fn is_backed_up(&self, carrier: &Carrier, root_turn: Turn) -> bool {
        let roots = self.inner.iter().filter(|&&x| self.parents[x].is_none());
        let mut from_the_root: Vec<(Id, Turn)> = roots.map(|&root| (root, root_turn)).collect();
        let mut reached = 0;
        while let Some(&(x, turn)) = from_the_root.get(reached) {
            from_the_root.extend(self.children[x].iter().map(|&child| (child, turn.other())));
            reached += 1;
        }
        let mut values = vec![None; self.children.len()];
        for (x, turn) in from_the_root.into_iter().rev() {
            let (written, options) =
                (self.number(carrier, x), self.children[x].iter().filter_map(|&child| values[child]));
            let backed_up = if turn == Turn::Max { options.max() } else { options.min() };
            if written.zip(backed_up).is_some_and(|(written, backed_up)| written != backed_up) {
                return false;
            }
            values[x] = backed_up.or(written);
        }
        true
    }
}

fn doubtful(carrier: Carrier) -> LeafNumbers {
    LeafNumbers { carrier, evidence: Evidence::Doubtful, root_turn: None }
}
