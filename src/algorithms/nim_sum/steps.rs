//! The steps of `nim-sum`: a heap's sequence as it is found, and the binary table column by column.

use super::{Part, Solution, WinningMove, Working};
use crate::algorithms::heap_values::HeapValues;
use crate::graph::Position;
use crate::rules::{HeapRule, SummandKind};
use crate::text::Phrase;
use crate::text::bidi;
use crate::text::notation::{self, Formula};
use crate::trace::{Detail, Shown, Step};

/// The first heaps of a sequence each get a step; the pattern of the work is plain by then.
const HEAPS_TOLD: u64 = 12;

pub struct TableStep {
    pub step: Step,
    pub figure: Figure,
}

#[derive(Clone)]
pub enum Figure {
    /// The values of the first `known` heaps. The step's `current` and `considered` are heap sizes.
    Sequence {
        known: u64,
    },
    Table(TableView),
}

/// How far the binary table is filled in. Columns count from the highest bit.
#[derive(Clone, Default)]
pub struct TableView {
    /// Each row's title, if it is a game of its own, its position and its value.
    pub rows: Vec<(Option<String>, String, u64)>,
    pub bits: u32,
    pub rows_known: usize,
    pub columns_added: u32,
    /// The value to which the chosen row must move, and how many of its columns are known.
    pub target: Option<(u64, u32)>,
    pub row: Option<usize>,
    pub column: Option<u32>,
}

impl TableView {
    fn new(rows: Vec<(Option<String>, String, u64)>) -> Self {
        let bits = rows.iter().map(|row| row.2).max().unwrap_or(0).max(1).ilog2() + 1;
        Self { rows, bits, ..Self::default() }
    }

    pub fn total(&self) -> u64 {
        self.rows.iter().fold(0, |sum, row| sum ^ row.2)
    }

    pub fn weight(&self, column: u32) -> u64 {
        1 << (self.bits - 1 - column)
    }

    fn equation(&self) -> Formula {
        xor(self.rows.iter().map(|row| row.2))
    }
}

/// `3 ⊕ 4 ⊕ 5 = 2`.
fn xor(values: impl Iterator<Item = u64> + Clone) -> Formula {
    let (total, terms) =
        (values.clone().fold(0, |sum, value| sum ^ value), values.map(|value| value.to_string()).collect::<Vec<_>>());
    Formula::eliding(|keep| format!("{} = {total}", notation::joined(&terms, " ⊕ ", keep))).or(format!("⊕ = {total}"))
}

struct Teller {
    detail: Detail,
    steps: Vec<TableStep>,
}

impl Teller {
    fn tell(&mut self, shown: Shown, step: Step, figure: Figure) {
        self.steps.extend(shown.at(self.detail).then_some(TableStep { step, figure }));
    }

    fn table(&mut self, shown: Shown, step: Step, view: &TableView) {
        self.tell(shown, step, Figure::Table(view.clone()));
    }
}

impl Solution<'_> {
    /// The rule, the size and the values, if the game is a single heap.
    pub fn single_heap(&self) -> Option<(&dyn HeapRule, u64, &HeapValues)> {
        match &self.parts[..] {
            [Part { summand, working: Working::Heap(values), .. }] if summand.title.is_none() => {
                if let SummandKind::Heap(rule, size) = summand.kind {
                    Some((rule, size, values))
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    pub fn steps(&self, detail: Option<Detail>) -> Vec<TableStep> {
        let mut teller = Teller { detail: detail.unwrap_or(Detail::Normal), steps: Vec::new() };
        match self.single_heap() {
            Some((rule, size, values)) => self.tell_heap(&mut teller, rule, size, values),
            None => self.tell_table(&mut teller),
        }
        teller.steps
    }

    /// Who wins, and by which moves.
    pub fn result(&self) -> Step {
        let start = self.rules.start().unwrap_or_default();
        let label = |position: &Position| notation::bracketed(&self.rules.name(position));
        let moves: Vec<String> = self.winning_moves.iter().map(|(_, _, whole)| label(whole)).collect();
        let caption = match self.winning_moves.first() {
            None => Phrase::new("nim-sum-second"),
            Some(_) if self.has_more_winning_moves => Phrase::new("nim-sum-first-some").with("move", moves[0].clone()),
            Some((_, _, to)) if moves.len() == 1 => Phrase::new("nim-sum-first-one")
                .with("move", Phrase::of_move(self.rules.describe_move(&start, to).1, label(to))),
            Some(_) => Phrase::new("nim-sum-first").with_any("moves", moves),
        };
        let (name, total) = (bidi::isolated(&self.rules.name(&start)), self.total);
        let formula = Formula::from(format!("g({name}) = {total}")).or(format!("g = {total}"));
        Step::new(caption, formula).concluding()
    }

    fn tell_table(&self, teller: &mut Teller) {
        let rows = self
            .parts
            .iter()
            .map(|part| (part.summand.title.map(String::from), notation::bracketed(&part.name), part.value));
        let mut view = TableView::new(rows.collect());
        let begin = Step::new(Phrase::new("nim-sum-begin").with("count", self.parts.len()), "g(x + y) = g(x) ⊕ g(y)");
        teller.table(Shown::STEPWISE, begin.on_lines(&[1]), &view);
        for (index, part) in self.parts.iter().enumerate() {
            (view.rows_known, view.row) = (index + 1, Some(index));
            teller.table(Shown::FINE_AND_NORMAL, valued(part, index, view.bits).on_lines(&[1]), &view);
        }
        view.row = None;
        add_columns(teller, &mut view);
        let caption = Phrase::new("nim-sum-total").with("total", self.total);
        teller.table(Shown::STEPWISE, Step::new(caption, view.equation()).on_lines(&[3]), &view);

        let lowers = |(index, ..): &&WinningMove| self.parts[*index].value ^ self.total < self.parts[*index].value;
        if let Some((index, to, _)) = self.winning_moves.iter().find(lowers) {
            self.tell_move(teller, &mut view, *index, to);
        }
        teller.table(Shown::ALWAYS, self.result().on_lines(&[if self.total == 0 { 3 } else { 6 }]), &view);
    }

    fn tell_move(&self, teller: &mut Teller, view: &mut TableView, index: usize, to: &Position) {
        let (part, top) = (&self.parts[index], view.bits - 1 - self.total.ilog2());
        let target = part.value ^ self.total;
        (view.row, view.column) = (Some(index), Some(top));
        let caption = Phrase::new("nim-sum-pick").with("weight", view.weight(top)).with("part", index + 1);
        let formula = format!("{} ⊕ {} < {}", part.value, self.total, part.value);
        teller.table(Shown::STEPWISE, Step::new(caption, formula).on_lines(&[4]), view);
        for column in 0..view.bits {
            let weight = view.weight(column);
            let [own, odd] = [part.value, self.total].map(|value| u64::from(value & weight != 0));
            (view.target, view.column) = (Some((target, column + 1)), Some(column));
            let caption =
                Phrase::new("nim-sum-flip").with("weight", weight).with("odd", odd == 1).with("part", index + 1);
            let step = Step::new(caption, format!("{own} ⊕ {odd} = {}", own ^ odd)).on_lines(&[5]);
            teller.table(Shown::FINE_AND_NORMAL, step, view);
        }
        view.column = None;
        let caption = Phrase::new("nim-sum-move").with("part", index + 1).with("target", target);
        let caption = caption.with("from", notation::bracketed(&part.name)).with("to", part.label_of(to));
        let after = self.parts.iter().enumerate().map(|(at, part)| if at == index { target } else { part.value });
        teller.table(Shown::STEPWISE, Step::new(caption, xor(after)).on_lines(&[6]), view);
    }

    fn tell_heap(&self, teller: &mut Teller, rule: &dyn HeapRule, size: u64, values: &HeapValues) {
        let begin = Step::new(Phrase::new("nim-sum-heap-begin"), "g(a,b) = g(a) ⊕ g(b)").on_lines(&[1]);
        teller.tell(Shown::STEPWISE, begin, Figure::Sequence { known: 0 });
        let told = if teller.detail == Detail::Fine { 5 * HEAPS_TOLD } else { HEAPS_TOLD };
        for n in 0..size.min(told + 1) {
            teller.tell(Shown::FINE_AND_NORMAL, heap_valued(rule, n, values), Figure::Sequence { known: n + 1 });
        }
        let (figure, last) = (Figure::Sequence { known: size + 1 }, heap_valued(rule, size, values));
        let skipped = if teller.detail == Detail::Summary { size } else { size.saturating_sub(told + 1) };
        let caption = Phrase::new("nim-sum-heap-later").with("skipped", skipped).with("sentence", last.caption.clone());
        teller.tell(Shown::STEPWISE, Step { caption, ..last }, figure.clone());

        let mut result = self.result().on_lines(&[if self.total == 0 { 4 } else { 5 }]).about([size as usize]);
        if let Some((_, left, _)) = self.winning_moves.first() {
            result.considered.extend(left.iter().map(|&heap| heap as usize));
            if left.len() > 1 {
                let mut view =
                    TableView::new(left.iter().map(|&heap| (None, heap.to_string(), values.of(heap).into())).collect());
                (view.rows_known, view.columns_added) = (left.len(), view.bits);
                let caption = Phrase::new("nim-sum-split").with_all("heaps", left.iter().map(u64::to_string).collect());
                teller.table(Shown::STEPWISE, Step::new(caption, view.equation()).on_lines(&[5]), &view);
            }
        }
        teller.tell(Shown::ALWAYS, result, figure);
    }
}

fn add_columns(teller: &mut Teller, view: &mut TableView) {
    for column in 0..view.bits {
        let weight = view.weight(column);
        let digits: Vec<u64> = view.rows.iter().map(|row| u64::from(row.2 & weight != 0)).collect();
        let ones: u64 = digits.iter().sum();
        (view.columns_added, view.column) = (column + 1, Some(column));
        let caption =
            Phrase::new("nim-sum-column").with("weight", weight).with("ones", ones).with("odd", ones % 2 == 1);
        teller.table(Shown::FINE_AND_NORMAL, Step::new(caption, xor(digits.into_iter())).on_lines(&[2]), view);
    }
    view.column = None;
}

fn mex(name: &str, mut options: Vec<u32>, value: u64) -> Formula {
    options.sort_unstable();
    options.dedup();
    let set = notation::set(&notation::runs(&options), usize::MAX - 1);
    let gap = if options.is_empty() { " " } else { "" };
    Formula::from(format!("g({name}) = mex{gap}{set} = {value}"))
        .or(format!("g({name}) = {value}"))
        .or(format!("g = {value}"))
}

/// No formula lists more options; the value then comes from the period.
const MOST_OPTIONS: usize = 100_000;

fn heap_formula(rule: &dyn HeapRule, n: u64, values: &HeapValues) -> Formula {
    let (value, options) = (values.of(n), rule.options(n).take(MOST_OPTIONS).collect::<Vec<_>>());
    let term = |left: &Position| match &left[..] {
        [] => "g(0)".to_owned(),
        heaps => heaps.iter().map(|heap| format!("g({heap})")).collect::<Vec<_>>().join(" ⊕ "),
    };
    let worth: Vec<u32> = options.iter().map(|left| values.of_heaps(left)).collect();
    let in_full = match options.len() {
        MOST_OPTIONS => return format!("g({n}) = {value}").into(),
        1..=8 => {
            let terms: Vec<String> = options.iter().map(term).collect();
            let numbers: Vec<String> = worth.iter().map(u32::to_string).collect();
            Formula::from(format!("g({n}) = mex{{{}}} = mex{{{}}} = {value}", terms.join(", "), numbers.join(", ")))
        }
        _ => Formula::default(),
    };
    in_full.or(mex(&n.to_string(), worth, value.into()))
}

fn heap_valued(rule: &dyn HeapRule, n: u64, values: &HeapValues) -> Step {
    let options: Vec<Position> = rule.options(n).take(200).collect();
    let kind = match options.iter().map(Position::len).max() {
        None => "none",
        Some(2) => "splits",
        Some(_) => "plain",
    };
    let caption = Phrase::new("nim-sum-heap").with("n", n).with("g", values.of(n)).with("kind", kind);
    let mut step = Step::new(caption, heap_formula(rule, n, values)).on_lines(&[2, 3]).about([n as usize]);
    let heaps = options.iter().flat_map(|left| if left.is_empty() { vec![0] } else { left.to_vec() });
    step.considered.extend(heaps.map(|heap| heap as usize).filter(|_| options.len() < 200));
    step
}

fn valued(part: &Part, index: usize, bits: u32) -> Step {
    let (name, value) = (&bidi::isolated(&part.name), part.value);
    let (id, positions, formula) = match (&part.working, part.summand.kind) {
        (Working::Heap(values), SummandKind::Heap(rule, size)) => {
            ("nim-sum-part-heap", 0, heap_formula(rule, size, values))
        }
        (Working::Digraph { positions, options }, _) => {
            ("nim-sum-part-digraph", *positions, mex(name, options.iter().map(|&(_, value)| value).collect(), value))
        }
        _ => (
            "nim-sum-part-pile",
            0,
            Formula::from(format!("g({name}) = {value} = {value:0width$b}₂", width = bits as usize))
                .or(format!("g = {value}")),
        ),
    };
    Step::new(Phrase::new(id).with("part", index + 1).with("value", value).with("positions", positions), formula)
}
