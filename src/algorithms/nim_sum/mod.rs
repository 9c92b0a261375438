//! The Sprague–Grundy theorem: a sum is worth the XOR of its parts' Grundy values, so each part is solved
//! alone and their product is never built. Nim (3,4,5) is worth 3 ⊕ 4 ⊕ 5 = 2.

mod steps;

pub use steps::{Figure, TableStep, TableView};

use rustc_hash::FxHashSet;

use super::heap_values::HeapValues;
use super::sketch::Sketch;
use super::{Algorithm, Method, grundy};
use crate::error::Result;
use crate::graph::{Position, cost};
use crate::limits::{Limits, Meter};
use crate::rules::{self, Rules, Summand, SummandKind};
use crate::text::notation;
use crate::trace::Recorder;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "nim-sum",
    about: "a sum of games, by adding its parts' Grundy values in binary",
    method: Method::NimSum,
    sketch: Sketch::BinarySum,
    working: None,
};

pub struct Solution<'a> {
    pub rules: &'a dyn Rules,
    pub parts: Vec<Part<'a>>,
    pub total: u64,
    pub winning_moves: Vec<WinningMove>,
    /// There were too many to list. Each of the others is one of these, with whole periods moved from the
    /// larger of two heaps to the smaller.
    pub has_more_winning_moves: bool,
}

/// The part that moves, where to, and the whole position after it.
pub type WinningMove = (usize, Position, Position);

/// Which options of a heap are tried.
#[derive(Clone, Copy)]
enum Splits {
    All,
    /// Those that split off no more than the first period. The others repeat their values.
    InFirstPeriod,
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

pub fn solve<'a>(rules: &'a dyn Rules, limits: &Limits) -> Result<Solution<'a>> {
    let work = Meter::new(limits.work);
    let parts: Vec<Part> =
        rules.summands().into_iter().map(|summand| Part::solve(summand, limits, &work)).collect::<Result<_>>()?;
    let total = parts.iter().fold(0, |sum, part| sum ^ part.value);
    let (winning_moves, has_more_winning_moves) = match winning_moves(&parts, total, Splits::All, limits) {
        Ok(all) => (all, false),
        Err(_) => {
            let some = winning_moves(&parts, total, Splits::InFirstPeriod, limits)?;
            let has_more = some.iter().any(|(index, to, _)| parts[*index].recurs(to));
            (some, has_more)
        }
    };
    Ok(Solution { rules, parts, total, winning_moves, has_more_winning_moves })
}

fn winning_moves(parts: &[Part], total: u64, splits: Splits, limits: &Limits) -> Result<Vec<WinningMove>> {
    /// A move's position is kept twice, and then named for the answer and for the caption.
    const COPIES: usize = 4;
    let (mut moves, mut seen, memory) = (Vec::new(), FxHashSet::default(), Meter::new(limits.memory));
    if total == 0 {
        return Ok(moves);
    }
    for (index, part) in parts.iter().enumerate() {
        for to in part.options_worth(part.value ^ total, splits, limits)? {
            let whole = (part.summand.embed)(&to);
            memory.add(COPIES * cost::bytes::<WinningMove>(&whole))?;
            if seen.insert(whole.clone()) {
                moves.push((index, to, whole));
            }
        }
    }
    Ok(moves)
}

impl<'a> Part<'a> {
    fn solve(summand: Summand<'a>, limits: &Limits, work: &Meter) -> Result<Self> {
        let (name, value, working) = match summand.kind {
            SummandKind::NimPile(size) => (size.to_string(), size, Working::NimPile),
            SummandKind::Heap(rule, size) => {
                let values = HeapValues::new(rule, size, limits, work)?;
                (size.to_string(), values.of(size).into(), Working::Heap(values))
            }
            SummandKind::Whole => {
                let graph = rules::explore_within(summand.rules, false, limits, work)?;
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
    fn options_worth(&self, target: u64, splits: Splits, limits: &Limits) -> Result<Vec<Position>> {
        Ok(match (&self.working, self.summand.kind) {
            (Working::Heap(values), SummandKind::Heap(rule, size)) => {
                let most = match (splits, values.period) {
                    (Splits::InFirstPeriod, Some(period)) if values.is_proved() => (period.from + period.length) as u64,
                    _ => u64::MAX,
                };
                let options = || rule.options_splitting_off(size, most);
                // Only the winning ones are kept, so twice the limit may be tried.
                limits.positions.check(options().take(2 * limits.positions.most() + 2).count() / 2)?;
                options().filter(|left| u64::from(values.of_heaps(left)) == target).collect()
            }
            (Working::Digraph { options, .. }, _) => {
                options.iter().filter(|&&(_, value)| u64::from(value) == target).map(|(to, _)| to.clone()).collect()
            }
            _ => (target < self.value).then(|| Position::from_elem(target, 1)).into_iter().collect(),
        })
    }

    /// Whether `option` is a split that comes again one period further on, past those of [`Splits::InFirstPeriod`].
    fn recurs(&self, option: &Position) -> bool {
        let Working::Heap(values) = &self.working else { return false };
        match (values.period, &option[..]) {
            (Some(period), &[smaller, larger]) if values.is_proved() => {
                smaller > period.from as u64 && larger - smaller >= 2 * period.length as u64
            }
            _ => false,
        }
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
