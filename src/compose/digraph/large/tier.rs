//! The cards of one tier of a close-up: a row if they fit one, else a table, which counts those that it has no room for.

use std::collections::BTreeSet;

use super::Sheet;
use super::card::{Contents, Format};
use crate::compose::digraph::look::Standing;
use crate::graph::Id;
use crate::scene::{Point, Rect, point};
use crate::text::wrap::{self, MIN_SIZE, SMALL_PRINT};

const LARGEST_FONT: f64 = 32.0;
/// Between two cards, which may both have a ring. It is also the margin of a table.
pub const GAP: f64 = 12.0;
/// The most between two cards of a row.
const WIDEST_GAP: f64 = 60.0;
/// The line that counts the cards left out.
pub const FOOTER: f64 = 28.0;

/// Cards of one format, in rows.
pub struct Tier {
    pub shown: Vec<Id>,
    pub hidden: Vec<Id>,
    pub format: Format,
    per_row: usize,
    gap: f64,
}

impl Tier {
    /// Whether every vertex has a card, and an arc can reach each.
    pub fn is_row(&self) -> bool {
        self.hidden.is_empty() && self.shown.len() <= self.per_row
    }

    /// With the margin of a table.
    pub fn size(&self) -> Point {
        let counts = point(self.per_row.min(self.shown.len()) as f64, self.shown.len().div_ceil(self.per_row) as f64);
        let footer = if self.hidden.is_empty() { 0.0 } else { FOOTER };
        let cards =
            point(counts.x * (self.format.size.x + self.gap) - self.gap, counts.y * (self.format.size.y + GAP) - GAP);
        cards + point(2.0 * GAP, 2.0 * GAP + footer)
    }

    /// Each card, when the tier stands at the top of `frame`, in its middle.
    pub fn cards(&self, frame: Rect) -> impl Iterator<Item = (Id, Rect)> + '_ {
        let size = self.format.size;
        let first = point(frame.centre().x - self.size().x / 2.0 + GAP, frame.y + GAP) + size * 0.5;
        self.shown.iter().enumerate().map(move |(index, &x)| {
            let (column, row) = ((index % self.per_row) as f64, (index / self.per_row) as f64);
            (x, Rect::around(first + point(column * (size.x + self.gap), row * (size.y + GAP)), size.x, size.y))
        })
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
        let count = vertices.len();
        let in_rows = |contents, rows| Some((rows, format(contents, count, rows, room, GAP)?));
        let most_rows = count.min((room.y / (2.0 * SMALL_PRINT)) as usize);
        let best = |contents| {
            let tables = (2..=most_rows).rev().filter_map(|rows| in_rows(contents, rows));
            in_rows(contents, 1).or_else(|| tables.max_by_key(|(_, format)| format.font as u32))
        };
        let mut tier = match best(contents).or_else(|| best(contents.plain())) {
            Some((rows, format)) => {
                let per_row = count.div_ceil(rows);
                let spare = (room.x - 2.0 * GAP - per_row as f64 * format.size.x) / (per_row - 1).max(1) as f64;
                let gap = if rows == 1 { spare.clamp(GAP, WIDEST_GAP) } else { GAP };
                Tier { shown: vertices.to_vec(), hidden: Vec::new(), format, per_row, gap }
            }
            None => self.selection(vertices, settle, contents.plain(), room),
        };
        if !tier.is_row() {
            tier.shown.sort_by_cached_key(|&x| (self.moment.standing(x) != Standing::Kernel, self.moment.value(x)));
        }
        tier
    }

    /// As many as fit: those that settle the step, then one for each value from the least up, then the kernel.
    fn selection(&self, vertices: &[Id], settle: &BTreeSet<Id>, contents: Contents, room: Point) -> Tier {
        let inner = room - point(GAP, GAP + FOOTER);
        let mut formats = wrap::sizes(SMALL_PRINT, MIN_SIZE).map(|font| contents.least(font));
        let format = formats.find(|format| format.size.y + GAP <= inner.y).unwrap_or(contents.least(MIN_SIZE));
        let per_row = ((inner.x / (format.size.x + GAP)) as usize).max(1);
        let rows = ((inner.y / (format.size.y + GAP)) as usize).max(1);

        let (mut shown, mut values) = (vertices.to_vec(), BTreeSet::new());
        shown.sort_by_cached_key(|&x| {
            let value = self.moment.value(x);
            let new_value = value.filter(|&value| values.insert(value));
            (!settle.contains(&x), new_value.unwrap_or(u32::MAX), self.moment.standing(x) != Standing::Kernel)
        });
        let hidden = shown.split_off((per_row * rows).min(shown.len()));
        Tier { shown, hidden, format, per_row, gap: GAP }
    }
}
