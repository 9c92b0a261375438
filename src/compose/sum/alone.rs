//! A sum's whole table in binary, or the values of a heap and of all smaller ones.

use super::heap_options::HeapOptions;
use super::heap_table::HeapTable;
use super::{TABLE_GAP, about_period, binary_table, binary_table_of};
use crate::algorithms::nim_sum::{NimSum, SingleHeap};
use crate::compose::picture::{self, Table};
use crate::compose::slide::BODY;
use crate::compose::standalone::{Album, Content};
use crate::error::Result;
use crate::graph::Picture;
use crate::lesson::Version;
use crate::run::{self, Run};
use crate::scene::{Canvas, Rect, rect};
use crate::text::Phrase;
use crate::trace::{BinaryTable, State, Step, Trace};

/// The height of a row of the binary table, and of a row of heaps.
const BINARY_ROW: f64 = 44.0;
const HEAP_ROW: f64 = 72.0;
/// The width of a short table of heaps, and the last heap of such a table.
const NARROW: f64 = 760.0;
const LAST_IF_NARROW: u64 = 60;
/// The table of a heap too large to draw ends here, unless its period needs more.
const LAST_OF_PART: usize = 99;
const OPTIONS_HEIGHT: f64 = 300.0;
/// The distance between counters, and the most counters of a pile that is pictured.
const COUNTER: f64 = 40.0;
const MOST_COUNTERS: u64 = 26;

/// Adds the `content` of a run of `nim-sum` to `album`.
pub fn draw(album: &mut Album, content: Content) -> Result<()> {
    album.find_marks([])?;
    let game = album.game;
    let Run { answer, trace } = run::sum(game, content.tracing())?;
    if content == Content::One(Version::Plain)
        && answer.parts.iter().all(|part| part.summand.title.is_none())
        && let Some(piles) = game.rules.start().and_then(|start| game.rules.picture(&start))
        && let Some(area) = room_for(&piles)
    {
        let mut canvas = Canvas::default();
        picture::draw(&mut canvas, album.stage, &Table { now: &piles, before: None }, area);
        return album.add(canvas, None);
    }
    if let Some(heap) = answer.single_heap() {
        return draw_heap(album, &answer, heap, &trace, content);
    }
    for step in &trace.steps {
        let mut canvas = Canvas::default();
        match binary_table_of(step) {
            Some(table) if content.tells() => binary_table::draw(&mut canvas, album.stage, table, binary_area(table)),
            Some(table) => binary_table::draw_blank(&mut canvas, album.stage, &table.rows, binary_area(table)),
            None => {}
        }
        album.add(canvas, content.tells().then_some(step))?;
    }
    Ok(())
}

/// For piles that are small enough to be counted at a glance.
fn room_for(picture: &Picture) -> Option<Rect> {
    let (Picture::Piles(sizes) | Picture::Heaps(sizes)) = picture else { return None };
    let largest = sizes.iter().copied().max().filter(|&largest| largest <= MOST_COUNTERS)?;
    Some(rect(0.0, 0.0, COUNTER * (largest as f64 + 2.2), COUNTER * (1.3 * sizes.len() as f64 + 0.6)))
}

/// The table takes no more of this width than it needs.
fn binary_area(table: &BinaryTable) -> Rect {
    let width = (BINARY_ROW * (12.0 + 1.3 * f64::from(table.bits))).max(BODY.width);
    rect(0.0, 0.0, width, BINARY_ROW * (table.rows.len() as f64 + 3.0))
}

fn draw_heap(
    album: &mut Album,
    solution: &NimSum,
    (rule, size, values): SingleHeap,
    trace: &Trace,
    content: Content,
) -> Result<()> {
    let (stage, most) = (album.stage, album.game.options.limits.drawn_positions.most());
    let mut last = size;
    if size >= most as u64 {
        let periods = values.period.filter(|_| content.tells()).map_or(0, |period| period.from + 2 * period.length);
        last = periods.max(LAST_OF_PART).min(most.saturating_sub(1)) as u64;
        album.notes.push(stage.lang.say(&Phrase::new("figure-some-heaps").with("last", last).with("size", size)));
        album.notes.extend(content.tells().then(|| stage.lang.say(&about_period(rule, values).caption)));
    }
    let width = if last <= LAST_IF_NARROW && content != Content::Steps { NARROW } else { BODY.width };
    let table = if content.tells() { HeapTable::new } else { HeapTable::blank }(values, last, width);
    let (area, mut state) = (rect(0.0, 0.0, width, HEAP_ROW * table.rows() as f64), State::default());
    let draw_table = |state: &State, step: &Step| {
        let mut canvas = Canvas::default();
        let current = step.current.iter().copied().filter(|&n| n as u64 <= last).collect();
        table.draw(&mut canvas, &stage.theme, state, &Step { current, ..step.clone() }, area);
        canvas
    };
    if !content.tells() {
        return album.add(draw_table(&state, &Step::default()), None);
    }
    let above = rect(0.0, -OPTIONS_HEIGHT - TABLE_GAP, width, OPTIONS_HEIGHT);
    let winning: Vec<_> = solution.winning_moves.iter().map(|winning| winning.option.clone()).collect();
    for step in &trace.steps {
        state.apply(&step.changes);
        let mut canvas = draw_table(&state, step);
        let winning = if step.concludes() { &winning[..] } else { &[] };
        match (binary_table_of(step), step.current.first()) {
            _ if content != Content::Steps => {}
            (Some(split), _) => binary_table::draw(&mut canvas, stage, split, above),
            (None, Some(&n)) => HeapOptions { stage, rule, values, size: n as u64, winning }.draw(&mut canvas, above),
            (None, None) => {
                HeapOptions { stage, rule, values, size, winning }.draw_heap(&mut canvas, above);
            }
        }
        album.add(canvas, Some(step))?;
    }
    Ok(())
}
