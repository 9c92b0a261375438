//! The Sprague–Grundy theorem: a sum is worth the XOR of its parts' Grundy values, so each part is solved
//! alone and their product is never built. Nim (3,4,5) is worth 3 ⊕ 4 ⊕ 5 = 2.

mod steps;

pub use steps::{Figure, TableStep, TableView};

use super::heap_values::HeapValues;
use super::{Algorithm, Method, grundy};
use crate::error::Result;
use crate::graph::Position;
use crate::limits;
use crate::rules::{self, Rules, Summand, SummandKind};
use crate::text::notation;
use crate::trace::Recorder;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "nim-sum",
    about: "a sum of games, by adding its parts' Grundy values in binary",
    method: Method::NimSum,
};

pub struct Solution<'a> {
    pub rules: &'a dyn Rules,
    pub parts: Vec<Part<'a>>,
    pub total: u64,
    /// The part that moves, where to, and the whole position after it.
    pub winning_moves: Vec<(usize, Position, Position)>,
}

pub struct Part<'a> {
    pub summand: Summand<'a>,
    /// The part's position, as its own game writes it.
    pub name: String,
    pub value: u64,
    pub working: Working,
}

/// How a part's value was found.
pub enum Working {
    NimPile,
    Heap(HeapValues),
    /// Its digraph's size, and each option with its value.
    Digraph {
        positions: usize,
        options: Vec<(Position, u32)>,
    },
}

pub fn solve(rules: &dyn Rules) -> Result<Solution<'_>> {
    let parts: Vec<Part> = rules.summands().into_iter().map(Part::solve).collect::<Result<_>>()?;
    let total = parts.iter().fold(0, |sum, part| sum ^ part.value);
    let (mut winning_moves, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for (index, part) in parts.iter().enumerate().filter(|_| total != 0) {
        for to in part.options_worth(part.value ^ total)? {
            let whole = (part.summand.embed)(&to);
            winning_moves.extend(seen.insert(whole.clone()).then_some((index, to, whole)));
        }
    }
    Ok(Solution { rules, parts, total, winning_moves })
}

impl<'a> Part<'a> {
    fn solve(summand: Summand<'a>) -> Result<Self> {
        let (name, value, working) = match summand.kind {
            SummandKind::NimPile(size) => (size.to_string(), size, Working::NimPile),
            SummandKind::Heap(rule, size) => {
                let values = HeapValues::new(rule, size)?;
                (size.to_string(), values.of(size).into(), Working::Heap(values))
            }
            SummandKind::Whole => {
                let graph = rules::explore(summand.rules, false)?;
                rules::check_acyclic(summand.rules, &graph)?;
                let (g, start) =
                    (grundy::run(&graph, &mut Recorder::off()).values.unwrap_or_default(), graph.start.unwrap_or(0));
                let options = graph.successors(start).map(|y| (graph.vertex(y).position.clone(), g[y])).collect();
                (graph.key(start).to_owned(), g[start].into(), Working::Digraph { positions: graph.len(), options })
            }
        };
        Ok(Self { summand, name, value, working })
    }

    /// A move may also raise a part's value, except in Nim.
    fn options_worth(&self, target: u64) -> Result<Vec<Position>> {
        Ok(match (&self.working, self.summand.kind) {
            (Working::Heap(values), SummandKind::Heap(rule, size)) => {
                limits::POSITIONS.check(rule.options(size).take(limits::POSITIONS.most() + 1).count())?;
                rule.options(size).filter(|left| u64::from(values.of_heaps(left)) == target).collect()
            }
            (Working::Digraph { options, .. }, _) => {
                options.iter().filter(|&&(_, value)| u64::from(value) == target).map(|(to, _)| to.clone()).collect()
            }
            _ => (target < self.value).then(|| Position::from_elem(target, 1)).into_iter().collect(),
        })
    }

    /// One of the part's options, as it stands in a sentence.
    pub fn label_of(&self, option: &Position) -> String {
        match self.working {
            Working::Digraph { .. } => notation::bracketed(&self.summand.rules.name(option)),
            _ if option.is_empty() => "0".into(),
            _ => notation::bracketed(&option.iter().map(u64::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}
