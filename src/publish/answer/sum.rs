//! The answer of `nim-sum`.

use indexmap::IndexMap;
use serde::Serialize;

use super::Finding;
use crate::algorithms::nim_sum;
use crate::compose;
use crate::error::Result;
use crate::game::Game;
use crate::run::{self, Run, Tracing};
use crate::text::Phrase;
use crate::trace::Trace;

/// A single heap's answer lists the values of the smaller ones, up to this size.
const MOST_HEAPS: u64 = 100_000;

/// The parts of a sum, and what they add up to.
#[derive(Serialize)]
pub struct SumFinding {
    /// The digraph is never built, so these three are null.
    positions: (),
    moves: (),
    kernel: (),
    start: String,
    winner: &'static str,
    winning_moves: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more_winning_moves: bool,
    pub values: IndexMap<String, u64>,
    pub nim_sum: u64,
    pub parts: Vec<PartFinding>,
    period: Option<PeriodFinding>,
    #[serde(skip)]
    pub remarks: Vec<Phrase>,
}

/// One part, with its Grundy value.
#[derive(Serialize)]
pub struct PartFinding {
    pub position: String,
    pub value: u64,
}

#[derive(Serialize)]
struct PeriodFinding {
    from: usize,
    length: usize,
    proved: bool,
}

/// Solves each part of the game alone.
pub fn add_up(game: &Game, tracing: Tracing) -> Result<(Finding, Trace)> {
    let rules = game.rules.as_ref();
    let Run { answer: solution, trace } = run::sum(game, tracing)?;
    let (start, heap) = (rules.name(&rules.start().unwrap_or_default()), solution.single_heap());
    let smaller = heap
        .into_iter()
        .flat_map(|(_, size, values)| (0..size.min(MOST_HEAPS)).map(|n| (n.to_string(), values.of(n).into())));
    let period = heap.and_then(|(_, _, values)| values.period);
    let about_period = heap.map(|(rule, _, values)| compose::about_period(rule, values).caption);
    let finding = SumFinding {
        positions: (),
        moves: (),
        kernel: (),
        winner: if solution.total == 0 { "second" } else { "first" },
        winning_moves: solution.winning_moves.iter().map(|winning| rules.name(&winning.to)).collect(),
        more_winning_moves: solution.has_more_winning_moves,
        values: smaller.chain([(start.clone(), solution.total)]).collect(),
        start,
        nim_sum: solution.total,
        parts: solution
            .parts
            .iter()
            .map(|part| PartFinding { position: part.name.clone(), value: part.value })
            .collect(),
        period: period.map(|period| PeriodFinding {
            from: period.from,
            length: period.length,
            proved: period.proved_up_to.is_some(),
        }),
        remarks: about_period.into_iter().chain([nim_sum::result(&solution).caption]).collect(),
    };
    Ok((Finding::Sum(finding), trace))
}
