//! Slides about a sum of games, or about one heap that may split into a sum.

pub mod alone;
mod binary_table;
mod counters;
mod heap_options;
mod heap_table;

pub use binary_table::sketch;

use self::heap_options::HeapOptions;
use self::heap_table::HeapTable;
use super::chart::SequenceChart;
use super::definitions;
use super::motion::Flow;
use super::panels::{Arrangement, FULL_LABEL, Needs, paginate};
use super::picture::{self, Table};
use super::section::Section;
use super::sequence::{Sequence, Subject};
use super::slide::{BODY, Slide, Stage};
use crate::algorithms::grundy;
use crate::algorithms::heap_values::{HeapValues, Period};
use crate::algorithms::nim_sum::{self, NimSum, SingleHeap, Working};
use crate::compose::SectionKind;
use crate::compose::cards;
use crate::error::Result;
use crate::game::Game;
use crate::graph::Position;
use crate::rules::{HeapRule, Periodicity, SummandKind};
use crate::run::{self, Run, Tracing};
use crate::scene::{Canvas, Part, Rect};
use crate::text::Phrase;
use crate::text::bidi;
use crate::trace::{BinaryTable, Panel, State, Step, Trace};

/// A chart is far narrower than this many pixels, and a period may be millions long.
const MOST_CHARTED: usize = 10_000;
/// Of the longer pseudocode for sums.
const CODE_LINES: usize = 6;
/// Between a heap's options and the table of values.
const TABLE_GAP: f64 = 12.0;

pub struct SumStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    solution: NimSum<'a>,
    trace: Trace,
    arrangement: Arrangement,
}

impl<'a> SumStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage) -> Result<Self> {
        let Run { answer: solution, trace } = run::sum(game, Tracing::AsChosen)?;
        let table = trace.steps.last().and_then(binary_table_of);
        let has_heaps = solution.largest_heap().is_some();
        let needs = Needs::new(&game.options, CODE_LINES).beside(game.own_listing(&nim_sum::ALGORITHM)?);
        let (arrangement, ()) = Arrangement::choose(needs, |area| {
            // A heap's options need all the height that there is, and make use of any width.
            let for_heap = || (area.height > 0.8 * BODY.height).then(|| FULL_LABEL * area.width / BODY.width);
            let font = table.map_or_else(for_heap, |table| binary_table::font(table, area));
            ((), if has_heaps && for_heap() < font { for_heap() } else { font })
        });
        Ok(Self { game, stage, solution, trace, arrangement })
    }

    pub fn tell(&self) -> Result<Vec<Section>> {
        let cards = [grundy::ALGORITHM.card(), cards::SUM, nim_sum::ALGORITHM.card()];
        let definitions =
            definitions::section(self.stage, self.game.options.search.shapes, &[(&cards, "definitions-sums")]);
        let mut charts = Vec::new();
        if let Some((rule, size, values)) = self.solution.largest_heap() {
            charts.push(self.chart(None, rule, size, values)?);
        }
        for part in self.solution.parts.iter().filter(|part| part.summand.title.is_some()) {
            if let (Working::Heap(values), SummandKind::Heap(rule, size)) = (&part.working, part.summand.kind) {
                charts.push(self.chart(part.summand.title, rule, size, values)?);
            }
        }
        let charts = (!charts.is_empty())
            .then(|| Section::new(SectionKind::Chart, self.stage.lang.word("sequence-title"), charts));
        Ok([definitions, self.run()?].into_iter().chain(charts).chain([self.verdict()]).collect())
    }

    /// The section in which the sum is worked out.
    pub fn run(&self) -> Result<Section> {
        let mut sequence = Sequence::new(self.stage, "nim-sum-title", self);
        sequence
            .add_run(&self.trace, self.game.own_listing(&nim_sum::ALGORITHM)?)
            .map_err(|error| self.game.blame("detail", error))?;
        Ok(sequence.finish(SectionKind::Run(&nim_sum::ALGORITHM)))
    }

    fn chart(&self, part: Option<&str>, rule: &dyn HeapRule, size: u64, values: &HeapValues) -> Result<Slide> {
        let lang = self.stage.lang;
        let title = part.map_or_else(
            || lang.word("sequence-title"),
            |part| format!("{}: {}", lang.word("sequence-title"), bidi::isolated(part)),
        );
        let least = values.period.map_or(100, |period| period.from + 3 * period.length).max(24);
        let last = if (size as usize) <= least.max(150) { least.max(size as usize) } else { least.max(100) };
        let last = if values.is_proved() { last } else { last.min(values.computed.len() - 1) };
        let last = last.min(MOST_CHARTED);
        let chart = SequenceChart {
            values: (0..=last as u64).map(|n| values.of(n)).collect(),
            period: values
                .period
                .map(|period| period.from..period.from + period.length)
                .filter(|first| first.end <= last + 1),
            period_label: lang
                .say(&Phrase::new("sequence-period").with("length", values.period.map_or(0, |period| period.length))),
            marked: Some(size as usize).filter(|&size| size <= last),
            x_title: lang.word("sequence-heap"),
        };
        let mut canvas = Canvas::default();
        chart.draw(&mut canvas, &self.stage.theme, BODY)?;
        let mut draft = self.stage.draft(&title, &[]);
        draft.figure(canvas);
        Ok(draft.explain(&about_period(rule, values).concluding()))
    }

    /// The step's heap and its options, over the table of values. A long table has the result to itself.
    fn draw_heap(&self, canvas: &mut Canvas, (rule, size, values): SingleHeap, state: &State, step: &Step) {
        let (stage, area) = (self.stage, self.arrangement.figure);
        let table = HeapTable::new(values, size, area.width);
        if step.concludes() && table.rows() > 2 {
            return table.draw(canvas, &stage.theme, state, step, area);
        }
        let winning = self.solution.winning_moves.iter().filter(|_| step.concludes());
        let winning: Vec<Position> = winning.map(|winning| winning.option.clone()).collect();
        let present = step.current.first().map(|&n| n as u64);
        let options = HeapOptions { stage, rule, values, size: present.unwrap_or(size), winning: &winning };
        let above = area.with_height(area.height - table.modest_height() - TABLE_GAP);
        if present.is_some() {
            options.draw(canvas, above);
        } else {
            options.draw_heap(canvas, above.below(above.height / 3.0));
        }
        table.draw(canvas, &stage.theme, state, step, area.below(above.height + TABLE_GAP));
    }

    fn verdict(&self) -> Section {
        let (stage, rules) = (self.stage, &self.game.rules);
        let title = stage.lang.word("verdict-title");
        let before = rules.start().and_then(|start| rules.picture(&start));
        let after = self.solution.winning_moves.first().and_then(|winning| rules.picture(&winning.to));
        let table = after.as_ref().or(before.as_ref()).map(|now| Table { now, before: before.as_ref() });
        let area = BODY.below(24.0);
        let text_area = Rect { width: if table.is_some() { 600.0 } else { 1000.0 }, ..area };
        let paragraphs = ["nim-sum-strategy", "nim-sum-strategy-back"].map(|id| stage.lang.word(id));
        let slides = paginate(&paragraphs, text_area, 28.0).into_iter().map(|page| {
            let mut draft = stage.draft(&title, &[]);
            let text_area = text_area.below((area.height - page.height()) / 2.4);
            draft.canvas.group(Part::Prose, |canvas| page.draw(canvas, &stage.theme, text_area));
            draft.spoken.push(page.text());
            if let Some(table) = &table {
                draft.canvas.group(Part::Position, |canvas| {
                    picture::draw(canvas, stage, table, Rect { x: area.right() - 530.0, width: 530.0, ..area })
                });
            }
            draft.explain(&nim_sum::result(&self.solution))
        });
        Section::new(SectionKind::Verdict, title.clone(), slides.collect())
    }
}

impl Subject for &SumStory<'_> {
    fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    /// The step's binary table if it has one, and else the heap's values.
    fn draw(&mut self, state: &State, step: &Step) -> Canvas {
        let (mut canvas, area) = (Canvas::default(), self.arrangement().figure);
        if let Some(table) = binary_table_of(step) {
            binary_table::draw(&mut canvas, self.stage, table, area);
        } else if let Some(heap) = self.solution.largest_heap() {
            self.draw_heap(&mut canvas, heap, state, step);
        }
        canvas
    }

    fn flows(&self, _state: &State, step: &Step) -> Vec<Flow> {
        Flow::if_few(binary_table_of(step).map_or_else(|| heap_table::flows(step), binary_table::flows))
    }
}

fn binary_table_of(step: &Step) -> Option<&BinaryTable> {
    step.panels.iter().find_map(|panel| if let Panel::Binary(table) = panel { Some(table) } else { None })
}

/// Says "proved" only where a theorem's condition was checked.
pub fn about_period(rule: &dyn HeapRule, values: &HeapValues) -> Step {
    let computed = values.computed.len() - 1;
    let Some(Period { from, length, proved_up_to }) = values.period else {
        return Step::new(Phrase::new("sequence-none").with("last", computed), "");
    };
    let id = match (proved_up_to, rule.periodicity()) {
        (None, _) => "sequence-observed",
        (_, Periodicity::Subtraction(_)) => "sequence-proved-subtraction",
        _ => "sequence-proved-octal",
    };
    let caption =
        Phrase::new(id).with("length", length).with("from", from).with("last", proved_up_to.unwrap_or(computed));
    let range = if proved_up_to.is_some() {
        format!("n ≥ {from}")
    } else {
        format!("{from} ≤ n ≤ {}", computed - length)
    };
    Step::new(caption, format!("g(n + {length}) = g(n), {range}"))
}
