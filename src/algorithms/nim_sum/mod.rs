//! The Sprague–Grundy theorem: a sum is worth the XOR of its parts' Grundy values, so each part is solved
//! alone and their product is never built. Nim (3,4,5) is worth 3 ⊕ 4 ⊕ 5 = 2.

mod heap_steps;
mod narrator;

pub use narrator::result;

use rustc_hash::FxHashSet;

use self::narrator::Narrator;
use super::heap_values::HeapValues;
use super::sketch::Sketch;
use super::{Algorithm, Method, grundy};
use crate::error::Result;
use crate::graph::{Position, cost};
use crate::limits::{Limits, Meter};
use crate::rules::{self, HeapRule, Rules, Summand, SummandKind};
use crate::text::notation;
use crate::trace::Recorder;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "nim-sum",
    about: "a sum of games, by adding its parts' Grundy values in binary",
    method: Method::NimSum,
    sketch: Sketch::BinarySum,
    working: None,
};

/// The message with the pseudocode for a game that is one heap.
pub const HEAP_CODE: &str = "nim-sum-heap-code";

/// A sum of games, solved.
pub struct NimSum<'a> {
    pub rules: &'a dyn Rules,
    pub parts: Vec<SolvedPart<'a>>,
    pub total: u64,
    pub winning_moves: Vec<WinningMove>,
    /// There were too many to list. Each of the others is one of these, with whole periods moved from the
    /// larger of two heaps to the smaller.
    pub has_more_winning_moves: bool,
}

/// A move to a position that is worth 0.
pub struct WinningMove {
    /// The index of the part that moves.
    pub part: usize,
    /// Where that part moves to.
    pub option: Position,
    /// The whole position after it.
    pub to: Position,
}

/// The rule, the size and the values of a game that is one heap.
pub type SingleHeap<'a> = (&'a dyn HeapRule, u64, &'a HeapValues);

/// What happens in a run.
enum Event<'a> {
    Valued(&'a [SolvedPart<'a>]),
    Added { parts: &'a [SolvedPart<'a>], total: u64 },
    Finished(&'a NimSum<'a>),
}

/// Which options of a heap are tried.
#[derive(Clone, Copy)]
enum Splits {
    All,
    /// Those that split off no more than the first period. The others repeat their values.
    InFirstPeriod,
}

/// One part of a sum, with its Grundy value.
pub struct SolvedPart<'a> {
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

/// Solves the sum that `rules` describe. There is no graph for `trace` to be about.
pub fn run<'a>(rules: &'a dyn Rules, limits: &Limits, trace: &mut Recorder<()>) -> Result<NimSum<'a>> {
    if trace.graph().is_none() {
        return add_up(rules, limits, |_| {});
    }
    let mut narrator = Narrator::default();
    add_up(rules, limits, |event| narrator.tell(event, trace))
}

fn add_up<'a>(rules: &'a dyn Rules, limits: &Limits, mut observe: impl FnMut(Event)) -> Result<NimSum<'a>> {
    let work = Meter::new(limits.work);
    let parts: Vec<SolvedPart> =
        rules.summands().into_iter().map(|summand| SolvedPart::solve(summand, limits, &work)).collect::<Result<_>>()?;
    observe(Event::Valued(&parts));

    let total = parts.iter().fold(0, |sum, part| sum ^ part.value);
    observe(Event::Added { parts: &parts, total });

    let (winning_moves, has_more_winning_moves) = match winning_moves(&parts, total, Splits::All, limits) {
        Ok(all) => (all, false),
        Err(_) => {
            let some = winning_moves(&parts, total, Splits::InFirstPeriod, limits)?;
            let has_more = some.iter().any(|winning| parts[winning.part].recurs(&winning.option));
            (some, has_more)
        }
    };
    let sum = NimSum { rules, parts, total, winning_moves, has_more_winning_moves };
    observe(Event::Finished(&sum));
    Ok(sum)
}

impl NimSum<'_> {
    /// The heap, if the game is no more than one.
    pub fn single_heap(&self) -> Option<SingleHeap<'_>> {
        single_heap(&self.parts)
    }

    /// The largest heap, if the game is nothing but heaps of one kind. Its values are those of them all.
    pub fn largest_heap(&self) -> Option<SingleHeap<'_>> {
        largest_heap(&self.parts)
    }

    /// Where each winning move leads, as it stands in a sentence.
    pub fn winning_labels(&self) -> Vec<String> {
        self.winning_moves.iter().map(|winning| notation::bracketed(&self.rules.name(&winning.to))).collect()
    }
}

fn single_heap<'a>(parts: &'a [SolvedPart]) -> Option<SingleHeap<'a>> {
    if parts.len() == 1 { largest_heap(parts) } else { None }
}

/// Parts without titles belong to one game.
fn largest_heap<'a>(parts: &'a [SolvedPart]) -> Option<SingleHeap<'a>> {
    let heap = |SolvedPart { summand, working, .. }: &'a SolvedPart| match (summand.kind, summand.title, working) {
        (SummandKind::Heap(rule, size), None, Working::Heap(values)) => Some((rule, size, values)),
        _ => None,
    };
    parts.iter().map(heap).collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|&(_, size, _)| size)
}

fn winning_moves(parts: &[SolvedPart], total: u64, splits: Splits, limits: &Limits) -> Result<Vec<WinningMove>> {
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
                moves.push(WinningMove { part: index, option: to, to: whole });
            }
        }
    }
    Ok(moves)
}

impl<'a> SolvedPart<'a> {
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
                let (g, start) = (grundy::values(&graph), graph.start.unwrap_or(0));
                let options = graph.successors(start).map(|y| (graph.position(y).clone(), g[y])).collect();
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
            _ if target < self.value => vec![Position::from_elem(target, 1)],
            _ => Vec::new(),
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
