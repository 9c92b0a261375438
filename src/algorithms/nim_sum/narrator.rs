//! The steps of `nim-sum`: the binary table column by column, or else a single heap's sequence.

use super::{Event, NimSum, SolvedPart, Working, heap_steps, largest_heap, single_heap};
use crate::algorithms::mex::MexEquation;
use crate::graph::Position;
use crate::rules::SummandKind;
use crate::text::notation::{self, Formula};
use crate::text::{Phrase, bidi};
use crate::trace::{BinaryRow, BinaryTable, Panel, Recorder, Shown, Step};

/// Turns the events of one run into steps.
#[derive(Default)]
pub(super) struct Narrator {
    table: BinaryTable,
}

impl Narrator {
    /// Records the changes and the steps that `event` brings.
    pub fn tell(&mut self, event: Event, trace: &mut Recorder<()>) {
        match event {
            Event::Valued(parts) => match single_heap(parts) {
                Some(heap) => heap_steps::tell_single(trace, heap),
                None => self.fill_rows(trace, parts),
            },
            Event::Added { parts, total } => {
                if single_heap(parts).is_none() {
                    self.add_columns(trace, total);
                }
            }
            Event::Finished(sum) => match single_heap(&sum.parts) {
                Some(heap) => heap_steps::conclude(trace, sum, heap),
                None => self.conclude(trace, sum),
            },
        }
    }

    /// Records `step` with the table as it stands.
    fn show(&self, trace: &mut Recorder<()>, shown: Shown, step: impl FnOnce() -> Step) {
        trace.step(shown, |()| step().showing([Panel::Binary(self.table.clone())]));
    }

    /// Asks `question` with the table as it stands.
    fn ask(&self, trace: &mut Recorder<()>, shown: Shown, question: impl FnOnce() -> Step) {
        trace.ask(shown, |()| question().asking().showing([Panel::Binary(self.table.clone())]));
    }

    fn fill_rows(&mut self, trace: &mut Recorder<()>, parts: &[SolvedPart]) {
        let row = |part: &SolvedPart| BinaryRow {
            title: part.summand.title.map(String::from),
            position: notation::bracketed(&part.name),
            value: part.value,
        };
        self.table = BinaryTable::new(parts.iter().map(row).collect());
        trace.follow(Phrase::new("nim-sum-code"));
        self.show(trace, Shown::STEPWISE, || {
            let caption = Phrase::new("nim-sum-begin").with("count", parts.len());
            Step::new(caption, "g(x + y) = g(x) ⊕ g(y)").on_lines(&["parts"]).opening()
        });
        if let Some(heap) = largest_heap(parts) {
            heap_steps::tell_sequence(trace, heap, &["parts"]);
        }
        for (index, part) in parts.iter().enumerate() {
            self.table.row = Some(index);
            self.ask(trace, Shown::FINE_AND_NORMAL, || {
                Step::question(Phrase::new("question-part").with("part", index + 1), &g_of(&part.name))
                    .on_lines(&["parts"])
            });
            self.table.rows_known = index + 1;
            self.show(trace, Shown::FINE_AND_NORMAL, || valued(part, index, self.table.bits));
        }
        self.table.row = None;
    }

    fn add_columns(&mut self, trace: &mut Recorder<()>, total: u64) {
        for column in 0..self.table.bits {
            self.table.column = Some(column);
            self.ask(trace, Shown::FINE_AND_NORMAL, || {
                Step::new(Phrase::new("question-column").with("weight", self.table.weight(column)), "")
                    .on_lines(&["sum"])
            });
            self.table.columns_added = column + 1;
            self.show(trace, Shown::FINE_AND_NORMAL, || {
                let weight = self.table.weight(column);
                let digits: Vec<u64> = self.table.rows.iter().map(|row| digit(row.value, weight)).collect();
                let ones: u64 = digits.iter().sum();
                let caption =
                    Phrase::new("nim-sum-column").with("weight", weight).with("ones", ones).with("odd", ones % 2 == 1);
                Step::new(caption, xor(&digits)).on_lines(&["sum"]).deciding()
            });
        }
        self.table.column = None;
        self.show(trace, Shown::STEPWISE, || {
            let values: Vec<u64> = self.table.rows.iter().map(|row| row.value).collect();
            Step::new(Phrase::new("nim-sum-total").with("total", total), xor(&values)).on_lines(&["zero"])
        });
    }

    fn conclude(&mut self, trace: &mut Recorder<()>, sum: &NimSum) {
        // The method finds a move that lowers a part's value.
        let is_lowered = |part: &SolvedPart| part.value ^ sum.total < part.value;
        if let Some(winning) = sum.winning_moves.iter().find(|winning| is_lowered(&sum.parts[winning.part])) {
            self.find_move(trace, sum, winning.part, &winning.option);
        }
        self.show(trace, Shown::ALWAYS, || last_step(sum));
    }

    fn find_move(&mut self, trace: &mut Recorder<()>, sum: &NimSum, index: usize, option: &Position) {
        let (part, total) = (&sum.parts[index], sum.total);
        let (target, first_one) = (part.value ^ total, self.table.bits - 1 - total.ilog2());
        let about = |id| Phrase::new(id).with("part", index + 1);
        self.ask(trace, Shown::STEPWISE, || Step::new(Phrase::new("question-which-part"), "").on_lines(&["pick"]));
        (self.table.row, self.table.column) = (Some(index), Some(first_one));
        self.show(trace, Shown::STEPWISE, || {
            let caption = about("nim-sum-pick").with("weight", self.table.weight(first_one));
            Step::new(caption, format!("{0} ⊕ {total} < {0}", part.value)).on_lines(&["pick"]).deciding()
        });
        for column in 0..self.table.bits {
            (self.table.target, self.table.column) = (Some((target, column + 1)), Some(column));
            self.show(trace, Shown::FINE_AND_NORMAL, || {
                let weight = self.table.weight(column);
                let (own, odd) = (digit(part.value, weight), digit(total, weight));
                let caption = about("nim-sum-flip").with("weight", weight).with("odd", odd == 1);
                Step::new(caption, format!("{own} ⊕ {odd} = {}", own ^ odd)).on_lines(&["target"])
            });
        }
        self.table.column = None;
        self.ask(trace, Shown::STEPWISE, || {
            Step::new(about("question-move").with("target", target), "").on_lines(&["move"])
        });
        self.show(trace, Shown::STEPWISE, || {
            let caption = about("nim-sum-move")
                .with("target", target)
                .with("from", notation::bracketed(&part.name))
                .with("to", part.label_of(option));
            let mut after: Vec<u64> = sum.parts.iter().map(|part| part.value).collect();
            after[index] = target;
            Step::new(caption, xor(&after)).on_lines(&["move"]).deciding()
        });
    }
}

/// Who wins, and by which moves.
pub fn result(sum: &NimSum) -> Step {
    let start = sum.rules.start().unwrap_or_default();
    let mut moves = sum.winning_labels();
    let caption = match sum.winning_moves.first() {
        None => Phrase::new("nim-sum-second"),
        Some(_) if sum.has_more_winning_moves => Phrase::new("nim-sum-first-some").with("move", moves.remove(0)),
        Some(only) if moves.len() == 1 => Phrase::new("nim-sum-first-one")
            .with("move", Phrase::of_move(sum.rules.describe_move(&start, &only.to).1, moves.remove(0))),
        Some(_) => Phrase::new("nim-sum-first").with_any("moves", moves),
    };
    let formula = Formula::from(format!("{} = {}", g_of(&sum.rules.name(&start)), sum.total));
    Step::new(caption, formula.or(format!("g = {}", sum.total))).concluding()
}

/// The [`result`] as it ends a run, with its line and the winning moves.
pub(super) fn last_step(sum: &NimSum) -> Step {
    if sum.total == 0 {
        return result(sum).on_lines(&["zero"]);
    }
    let mut moves = notation::terms(&sum.winning_labels());
    if sum.has_more_winning_moves {
        moves.push("…".into());
    }
    let panel = Panel::Result("panel-winning-moves", Formula::eliding(|keep| notation::list(&moves, keep)));
    result(sum).on_lines(&["move"]).showing([panel])
}

/// `3 ⊕ 4 ⊕ 5 = 2`.
pub(super) fn xor(values: &[u64]) -> Formula {
    let total = values.iter().fold(0, |sum, value| sum ^ value);
    let terms: Vec<String> = values.iter().map(u64::to_string).collect();
    Formula::eliding(|keep| format!("{} = {total}", notation::joined(&terms, " ⊕ ", keep))).or(format!("⊕ = {total}"))
}

/// The wordings of `mex` that name no option.
pub(super) fn briefly(mex: &MexEquation) -> Formula {
    mex.in_runs().or(mex.bare()).or(format!("g = {}", mex.value))
}

fn digit(value: u64, weight: u64) -> u64 {
    u64::from(value & weight != 0)
}

fn g_of(name: &str) -> String {
    format!("g({})", notation::term(&bidi::isolated(name)))
}

fn valued(part: &SolvedPart, index: usize, bits: u32) -> Step {
    let (call, value) = (g_of(&part.name), part.value);
    let about = |id| Phrase::new(id).with("part", index + 1).with("value", value);
    let step = match (&part.working, part.summand.kind) {
        (Working::Heap(values), SummandKind::Heap(rule, size)) => {
            Step::new(about("nim-sum-part-heap"), heap_steps::formula(rule, size, values))
        }
        (Working::Digraph { positions, options }, _) => {
            let options = options.iter().map(|&(_, value)| value).collect();
            let formula = briefly(&MexEquation { call, options, value: value as u32 });
            Step::new(about("nim-sum-part-digraph").with("positions", *positions), formula)
        }
        _ => {
            let in_binary = Formula::from(format!("{call} = {value} = {value:0width$b}₂", width = bits as usize));
            Step::new(about("nim-sum-part-pile"), in_binary.or(format!("g = {value}")))
        }
    };
    step.on_lines(&["parts"]).deciding()
}
