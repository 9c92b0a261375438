//! The cards of one tier of a close-up: a row if they fit one, else a table, which counts those that it has no room for.

use std::collections::BTreeSet;

use super::Sheet;
use super::card::{Contents, Format};
use crate::compose::digraph::look::Standing;
use crate::graph::Id;
use crate::scene::{Point, Rect, point};
use crate::text::wrap::{self, MIN_SIZE, SMALL_PRINT};

const LARGEST_FONT: f64 = 32.0;
/// Where some cards are left out, the others have words of up to this size, as long as so many remain.
const FAIR_FONT: f64 = 22.0;
const FEWEST_SELECTED: usize = 5;
/// Between two cards, which may both have a ring. It is also the margin of a table.
pub const GAP: f64 = 12.0;
/// The most between two cards of a row.
const WIDEST_GAP: f64 = 60.0;
/// The line that counts the cards left out.
pub const COUNT_LINE: f64 = 28.0;

/// Cards of one format, in rows.
pub struct Tier {
    pub shown: Vec<Id>,
    pub hidden: Vec<Id>,
    pub format: Format,
    /// The hidden are counted above the cards, since arcs leave below.
    pub is_counted_above: bool,
    per_row: usize,
    gap: f64,
}

impl Tier {
    /// Whether an arc can reach each card.
    pub fn is_row(&self) -> bool {
        self.shown.len() <= self.per_row
    }

    /// Whether it has several rows, or counts vertices that have no card.
    pub fn is_table(&self) -> bool {
        !self.is_row() || !self.hidden.is_empty()
    }

    /// With the margin of a table.
    pub fn size(&self) -> Point {
        let counts = point(self.per_row.min(self.shown.len()) as f64, self.shown.len().div_ceil(self.per_row) as f64);
        let footer = if self.hidden.is_empty() { 0.0 } else { COUNT_LINE };
        let cards =
            point(counts.x * (self.format.size.x + self.gap) - self.gap, counts.y * (self.format.size.y + GAP) - GAP);
        cards + point(2.0 * GAP, 2.0 * GAP + footer)
    }

    /// Each card, when the tier fills `frame`. Every row stands in the middle.
    pub fn cards(&self, frame: Rect) -> impl Iterator<Item = (Id, Rect)> + '_ {
        let size = self.format.size;
        let top = frame.y + GAP + if self.is_counted_above && !self.hidden.is_empty() { COUNT_LINE } else { 0.0 };
        self.shown.chunks(self.per_row).enumerate().flat_map(move |(row, members)| {
            members.iter().enumerate().map(move |(column, &x)| {
                let across = (column as f64 - (members.len() - 1) as f64 / 2.0) * (size.x + self.gap);
                let centre = point(frame.centre().x + across, top + row as f64 * (size.y + GAP) + size.y / 2.0);
                (x, Rect::around(centre, size.x, size.y))
            })
        })
    }

    /// Moves the card of `x` to the middle of the last row, from where arcs can leave it.
    pub fn bring_down(&mut self, x: Id) {
        let last_row = (self.shown.len() - 1) / self.per_row * self.per_row;
        self.shown.retain(|&other| other != x);
        self.shown.insert((last_row + self.shown.len()).div_ceil(2), x);
    }
}

/// The largest format in which `count` cards fill `rows` rows of `room`, with `gap` between those of a row.
pub fn format(contents: Contents, count: usize, rows: usize, room: Point, gap: f64) -> Option<Format> {
    let per_row = count.div_ceil(rows) as f64;
    let slot = point((room.x - 2.0 * GAP + gap) / per_row - gap, (room.y - GAP) / rows as f64 - GAP);
    // Words give way until the picture is about as easy to see as they are.
    let formats = wrap::sizes(LARGEST_FONT, SMALL_PRINT).filter_map(|font| contents.within(slot, font));
    formats.clone().find(|format| format.is_balanced()).or(formats.last())
}

impl Sheet<'_> {
    /// The cards of `vertices` in `room`. Those that `settle` the step are the last to be left out.
    pub(super) fn tier(&self, vertices: &[Id], before: Option<Id>, settle: &BTreeSet<Id>, room: Point) -> Tier {
        let mut contents = self.contents(vertices);
        if let Some(before) = before {
            contents = contents.after(self.contents(&[before]));
        }
        let (count, has_arcs) =
            (vertices.len(), before.is_some() || !settle.is_empty() || !self.moment.step.arcs.is_empty());
        let in_rows = |contents, rows| Some((rows, format(contents, count, rows, room, GAP)?));
        let most_rows = count.min((room.y / (2.0 * SMALL_PRINT)) as usize);
        let best = |contents| {
            let tables = (2..=most_rows).rev().filter_map(|rows| in_rows(contents, rows));
            // Arcs are worth smaller words.
            let row = in_rows(contents, 1);
            row.filter(|(_, format)| has_arcs || format.font >= FAIR_FONT)
                .or_else(|| tables.chain(row).max_by_key(|(_, format)| format.font as u32))
        };
        let mut tier = match best(contents).or_else(|| best(contents.plain())) {
            Some((rows, format)) => {
                let per_row = count.div_ceil(rows);
                let spare = (room.x - 2.0 * GAP - per_row as f64 * format.size.x) / (per_row - 1).max(1) as f64;
                let gap = if rows == 1 { spare.clamp(GAP, WIDEST_GAP) } else { GAP };
                Tier { shown: vertices.to_vec(), hidden: Vec::new(), format, is_counted_above: false, per_row, gap }
            }
            None => self.selection(vertices, settle, contents, room),
        };
        if tier.is_table() {
            tier.shown.sort_by_cached_key(|&x| (self.moment.standing(x) != Standing::Kernel, self.moment.value(x)));
        }
        tier
    }

    /// Those that settle the step, then one for each value from the least up, then the kernel. The cards are as large as
    /// the first two kinds allow.
    fn selection(&self, vertices: &[Id], settle: &BTreeSet<Id>, contents: Contents, room: Point) -> Tier {
        let settled = vertices.iter().filter(|x| settle.contains(x));
        let mut values: BTreeSet<u32> = settled.filter_map(|&x| self.moment.value(x)).collect();
        let rank = |x: Id| match self.moment.value(x) {
            _ if settle.contains(&x) => (0, 0),
            Some(value) if values.insert(value) => (1, value),
            _ => (2, u32::from(self.moment.standing(x) != Standing::Kernel)),
        };
        let mut ranked: Vec<((u8, u32), Id)> =
            vertices.iter().copied().map(rank).zip(vertices.iter().copied()).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        let needed = ranked.iter().filter(|((kind, _), _)| *kind < 2).count();

        let inner = room - point(GAP, GAP + COUNT_LINE);
        let grid =
            |format: &Format| [inner.x / (format.size.x + GAP), inner.y / (format.size.y + GAP)].map(|n| n as usize);
        let holds = |count: usize| move |format: &Format| grid(format).iter().product::<usize>() >= count;
        let at = |contents: Contents, largest, smallest| {
            wrap::sizes(largest, smallest).map(move |font| contents.least(font))
        };
        let mut fair =
            [contents, contents.plain()].into_iter().flat_map(|contents| at(contents, FAIR_FONT, SMALL_PRINT));
        let format = fair
            .find(holds(needed.max(FEWEST_SELECTED)))
            .or_else(|| at(contents.plain(), SMALL_PRINT, MIN_SIZE).find(holds(1)))
            .unwrap_or(contents.plain().least(MIN_SIZE));
        let [per_row, rows] = grid(&format).map(|count| count.max(1));

        let mut shown: Vec<Id> = ranked.into_iter().map(|(_, x)| x).collect();
        let hidden = shown.split_off((per_row * rows).min(shown.len()));
        Tier { shown, hidden, format, is_counted_above: false, per_row, gap: GAP }
    }
}
