//! The Grundy sequence of a one-heap game, and its period.
//!
//! g(n) is the mex over a heap's options, where two heaps are worth the XOR of their values. So it takes
//! time linear in the options of all the heaps, and no digraph.

use super::mex::Mex;
use crate::error::Result;
use crate::graph::{Position, cost};
use crate::limits::{Limits, Meter};
use crate::rules::{HeapRule, Periodicity};

/// How far a period is looked for when the heap itself is smaller.
const HORIZON: usize = 1024;

/// How a Grundy sequence repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    /// g(n + length) = g(n) from this n on.
    pub from: usize,
    pub length: usize,
    /// The last n for which a theorem needed that checked. `None` if the period is only observed.
    pub proved_up_to: Option<usize>,
}

/// The Grundy value of each heap size.
pub struct HeapValues {
    pub computed: Vec<u32>,
    pub period: Option<Period>,
}

impl HeapValues {
    /// For every heap up to `largest`: computed, or beyond that given by a proved period.
    /// `allowance` is the work that it shares with the other parts of a sum.
    pub fn new(rule: &dyn HeapRule, largest: u64, limits: &Limits, allowance: &Meter) -> Result<Self> {
        let mut values = Self { computed: Vec::new(), period: None };
        let (mut mex, mut work) = (Mex::default(), 0);
        for n in 0..=(largest as usize).max(HORIZON.min(rule.largest_known() as usize)) {
            allowance.add(cost::LOOKING_UP)?;
            for option in rule.options(n as u64) {
                allowance.add(option.len() + cost::HEAP_OPTION)?;
                mex.exclude(values.of_heaps(&option));
                work += 1;
            }
            values.computed.push(mex.take());
            limits.heap_options.check(work + n)?;
            if n >= 16 && n.is_power_of_two() {
                values.period = find_period(&values.computed, rule.periodicity(), limits);
                if values.is_proved() {
                    return Ok(values);
                }
            }
        }
        values.period = find_period(&values.computed, rule.periodicity(), limits);
        Ok(values)
    }

    /// Whether a theorem proves the period.
    pub fn is_proved(&self) -> bool {
        self.period.is_some_and(|period| period.proved_up_to.is_some())
    }

    /// g(heap).
    pub fn of(&self, heap: u64) -> u32 {
        match (self.computed.get(heap as usize), self.period) {
            (Some(&value), _) => value,
            (None, Some(Period { from, length, proved_up_to: Some(_) })) => {
                self.computed[from + ((heap - from as u64) % length as u64) as usize]
            }
            _ => unreachable!("a heap is no larger than the one that the values were made for"),
        }
    }

    /// The value of several heaps side by side.
    pub fn of_heaps(&self, heaps: &Position) -> u32 {
        heaps.iter().fold(0, |sum, &heap| sum ^ self.of(heap))
    }
}

/// The shortest period that `theorem` proves; else one that holds three times over the last half or more.
fn find_period(g: &[u32], theorem: Periodicity, limits: &Limits) -> Option<Period> {
    let mut observed = None;
    // Mismatches come early, but a long constant stretch would make this quadratic.
    let mut comparisons = 0;
    for length in 1..=g.len() / 2 {
        let last = g.len() - length - 1;
        let from = (0..=last).rfind(|&n| g[n] != g[n + length]).map_or(0, |n| n + 1);
        let needed = match theorem {
            Periodicity::Subtraction(most) => Some(from + most as usize - 1),
            Periodicity::Octal(most) => Some(2 * from.max(1) + length + most as usize - 1),
            Periodicity::Unknown => None,
        };
        let period = Period { from, length, proved_up_to: needed.filter(|&needed| needed <= last) };
        if period.proved_up_to.is_some() {
            return Some(period);
        }
        observed = observed.or((from <= g.len() / 2 && from + 3 * length <= g.len()).then_some(period));
        comparisons += last + 1 - from;
        if comparisons > limits.moves.most() {
            break;
        }
    }
    observed
}
