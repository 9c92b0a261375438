//! The steps of `nim-sum` on a single heap. Their nodes are heap sizes, each revealed when its value is known.

use super::narrator::{briefly, last_step, xor};
use super::{HEAP_CODE, NimSum, SingleHeap};
use crate::algorithms::heap_values::HeapValues;
use crate::algorithms::mex::MexEquation;
use crate::graph::{Id, Position};
use crate::rules::HeapRule;
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::{BinaryRow, BinaryTable, Change, Detail, Panel, Recorder, Shown, Step};

/// The first heaps of a sequence each get a step; the pattern of the work is plain by then.
const HEAPS_TOLD: u64 = 13;
const HEAPS_TOLD_FINELY: u64 = 61;
/// A mex over more options gives only their values.
const MOST_TERMS: usize = 8;
/// A heap with this many options has none of them picked out in the figure.
const MOST_MARKED: usize = 200;
/// No formula lists more options; the value then comes from the period.
const MOST_OPTIONS: usize = 100_000;

/// The steps of a game that is one heap, up to its value.
pub(super) fn tell_single(trace: &mut Recorder<()>, heap: SingleHeap) {
    trace.follow(Phrase::new(HEAP_CODE));
    trace.step(Shown::STEPWISE, |()| {
        Step::new(Phrase::new("nim-sum-heap-begin"), "g(a,b) = g(a) ⊕ g(b)").on_lines(&["loop"]).opening()
    });
    tell_sequence(trace, heap, &["options", "mex"]);
}

/// The values of the first heaps, and then that of this one, on these `lines` of the pseudocode.
pub(super) fn tell_sequence(trace: &mut Recorder<()>, (rule, size, values): SingleHeap, lines: &[&'static str]) {
    let question = |n: u64| question(n).on_lines(&lines[lines.len() - 1..]);
    let valued = |n: u64| valued(rule, n, values).on_lines(lines);
    let told = size.min(match trace.detail() {
        Some(Detail::Fine) => HEAPS_TOLD_FINELY,
        Some(Detail::Normal) => HEAPS_TOLD,
        _ => 0,
    });
    for n in 0..told {
        trace.ask(Shown::FINE_AND_NORMAL, |()| question(n));
        trace.change(Change::Reveal(n as Id..n as Id + 1));
        trace.step(Shown::FINE_AND_NORMAL, |()| valued(n));
    }
    trace.change(Change::Reveal(told as Id..size as Id));
    trace.ask(Shown::STEPWISE, |()| question(size));
    trace.change(Change::Reveal(size as Id..size as Id + 1));
    trace.step(Shown::STEPWISE, |()| {
        let step = valued(size);
        let caption = Phrase::new("nim-sum-heap-later").with("skipped", size - told).with("sentence", step.caption);
        Step { caption, ..step }
    });
}

/// The first winning move, added up if it splits the heap, and the result.
pub(super) fn conclude(trace: &mut Recorder<()>, sum: &NimSum, (_, size, values): SingleHeap) {
    let left: &[u64] = sum.winning_moves.first().map_or(&[], |winning| &winning.option);
    if left.len() > 1 {
        trace.step(Shown::STEPWISE, |()| split(left, values));
    }
    trace.step(Shown::ALWAYS, |()| {
        let mut step = last_step(sum).about([size as Id]);
        step.considered.extend(left.iter().map(|&heap| heap as Id));
        step
    });
}

/// g(n) as the mex over its options.
pub(super) fn formula(rule: &dyn HeapRule, n: u64, values: &HeapValues) -> Formula {
    let options: Vec<Position> = rule.options(n).take(MOST_OPTIONS).collect();
    let worth = options.iter().map(|left| values.of_heaps(left)).collect();
    let mex = MexEquation { call: format!("g({n})"), options: worth, value: values.of(n) };
    let term = |left: &Position| match &left[..] {
        [] => "g(0)".to_owned(),
        heaps => heaps.iter().map(|heap| format!("g({heap})")).collect::<Vec<_>>().join(" ⊕ "),
    };
    match options.len() {
        MOST_OPTIONS => mex.bare(),
        1..=MOST_TERMS => mex.in_full(&Vec::from_iter(options.iter().map(term))).or(briefly(&mex)),
        _ => briefly(&mex),
    }
}

fn question(n: u64) -> Step {
    let call = format!("g({n})");
    Step::question(Phrase::new("question-function").with("call", call.as_str()), &call).about([n as Id])
}

fn valued(rule: &dyn HeapRule, n: u64, values: &HeapValues) -> Step {
    let options: Vec<Position> = rule.options(n).take(MOST_MARKED).collect();
    let kind = match options.iter().map(Position::len).max() {
        None => "none",
        Some(2) => "splits",
        Some(_) => "plain",
    };
    let caption = Phrase::new("nim-sum-heap").with("n", n).with("g", values.of(n)).with("kind", kind);
    let mut step = Step::new(caption, formula(rule, n, values)).about([n as Id]);
    if options.len() < MOST_MARKED {
        for left in &options {
            let heaps: &[u64] = if left.is_empty() { &[0] } else { left };
            step.considered.extend(heaps.iter().map(|&heap| heap as Id));
        }
    }
    step.deciding()
}

fn split(heaps: &[u64], values: &HeapValues) -> Step {
    let row = |&heap: &u64| BinaryRow { title: None, position: heap.to_string(), value: values.of(heap).into() };
    let mut table = BinaryTable::new(heaps.iter().map(row).collect());
    (table.rows_known, table.columns_added) = (heaps.len(), table.bits);
    let caption = Phrase::new("nim-sum-split").with_all("heaps", heaps.iter().map(u64::to_string).collect());
    let formula = xor(&Vec::from_iter(table.rows.iter().map(|row| row.value)));
    Step::new(caption, formula).on_lines(&["move"]).showing([Panel::Binary(table)])
}
