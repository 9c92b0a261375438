//! One heap above a card for each of its options, with what that is worth.

use rustc_hash::FxHashSet;

use super::counters;
use crate::algorithms::heap_values::HeapValues;
use crate::compose::slide::Stage;
use crate::graph::Position;
use crate::rules::HeapRule;
use crate::scene::{Canvas, Curve, Paint, Rect, Stroke, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

/// No more options than this are looked through.
const MOST_OPTIONS: usize = 20_000;
const HEAP_HEIGHT: f64 = 64.0;
const HEAP_FONT: f64 = 28.0;
const WIDEST_HEAP: f64 = 560.0;
const HEAP_PITCH: f64 = 36.0;
/// The heights of a card and of the arrows above the cards.
const CARD_HEIGHTS: std::ops::RangeInclusive<f64> = 92.0..=140.0;
const ARROW_HEIGHTS: std::ops::RangeInclusive<f64> = 26.0..=110.0;
const LEAST_CARD_WIDTH: f64 = 110.0;
const WIDEST_CARD: f64 = 230.0;
const GAP: f64 = 9.0;
const RADIUS: f64 = 12.0;
/// Of the calls on a card, and of their sum.
const CALL_FONT: f64 = 24.0;
const SUM_FONT: f64 = 28.0;

/// A heap, and what a step shows of its options.
pub struct HeapOptions<'a> {
    pub stage: &'a Stage,
    pub rule: &'a dyn HeapRule,
    pub values: &'a HeapValues,
    pub size: u64,
    /// The options that are picked out as winning moves.
    pub winning: &'a [Position],
}

/// The cards of a step, at one size.
struct Cards {
    options: Vec<Position>,
    /// What the last card says of the options that have none.
    rest: Option<String>,
    columns: usize,
}

impl HeapOptions<'_> {
    /// The heap alone, at the top of `area`. Returns its frame.
    pub fn draw_heap(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = &self.stage.theme;
        let (name, style) = (format!("n = {}", self.size), TextStyle::new(Font::Bold, HEAP_FONT, theme.now));
        let name_width = style.width(&name) + 4.0 * GAP;
        let row_width = (self.size as f64 * HEAP_PITCH).min(WIDEST_HEAP).min(area.width - name_width - 2.0 * GAP);
        let width = name_width + row_width + if self.size > 0 { 2.0 * GAP } else { 0.0 };
        let frame = rect(area.centre().x - width / 2.0, area.y + 2.0, width, HEAP_HEIGHT);
        canvas.rounded(frame, RADIUS, Paint::new(theme.now_tint, Stroke::new(theme.now, 3.5)));
        canvas.text(name, point(frame.x + 2.0 * GAP, frame.centre().y), style);
        let row = rect(frame.x + name_width, frame.centre().y - HEAP_PITCH / 2.0, row_width, HEAP_PITCH);
        counters::draw(canvas, theme, self.size, &[self.size], row);
        frame
    }

    /// A single row of cards has an arrow to each. Several rows lie in a tray, to which one arrow leads.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = &self.stage.theme;
        let heap = self.draw_heap(canvas, area);
        let room = area.below(heap.bottom() - area.y);
        let cards = self.cards(room);
        let count = cards.options.len() + usize::from(cards.rest.is_some());
        if count == 0 {
            let style = TextStyle::new(Font::Sans, CALL_FONT, theme.quiet).centred();
            return canvas.text(
                self.stage.lang.word("heap-no-options"),
                point(heap.centre().x, heap.bottom() + 40.0),
                style,
            );
        }
        let (rows, columns) = (count.div_ceil(cards.columns), cards.columns);
        let rim = if rows > 1 { GAP } else { 0.0 };
        let spare = room.height - ARROW_HEIGHTS.start() - 2.0 * rim + GAP;
        let pitch = point(
            ((room.width - 2.0 * rim + GAP) / columns as f64)
                .min(WIDEST_CARD.max(self.least_width(&cards.options)) + GAP),
            (spare / rows as f64).min(CARD_HEIGHTS.end() + GAP),
        );
        let size = point(pitch.x * columns as f64 - GAP, pitch.y * rows as f64 - GAP);
        let drop = (room.height - size.y - 2.0 * rim).min(*ARROW_HEIGHTS.end());
        let tray = rect(room.centre().x - size.x / 2.0, room.y + drop + rim, size.x, size.y);
        let frame = |index: usize| {
            let corner = tray.corner() + point((index % columns) as f64 * pitch.x, (index / columns) as f64 * pitch.y);
            rect(corner.x, corner.y, pitch.x - GAP, pitch.y - GAP)
        };
        if rows > 1 {
            canvas.rounded(tray.grown(rim), RADIUS + rim / 2.0, theme.now_tint);
            let middle = heap.centre().x;
            canvas.arrow(
                &Curve::line(point(middle, heap.bottom()), point(middle, tray.y - rim)),
                Stroke::new(theme.now, 3.5),
            );
        }
        let fonts = self.fonts(&cards.options, frame(0));
        for (index, left) in cards.options.iter().enumerate() {
            let (card, wins) = (frame(index), self.winning.contains(left));
            if rows == 1 {
                let tail = heap.x + RADIUS + (heap.width - 2.0 * RADIUS) * (index as f64 + 0.5) / count as f64;
                let stroke = match (wins, self.winning.is_empty()) {
                    (true, _) => Stroke::new(theme.result, 4.0),
                    (_, true) => Stroke::new(theme.now, 2.6),
                    _ => Stroke::new(theme.arc, 1.5),
                };
                canvas.arrow(
                    &Curve::line(point(tail, heap.bottom() + 1.0), point(card.centre().x, card.y - 5.0)),
                    stroke,
                );
            }
            self.draw_card(canvas, left, card, fonts);
        }
        if let Some(rest) = &cards.rest {
            let (card, style) = (frame(count - 1), TextStyle::new(Font::Sans, fonts.0, theme.quiet).centred());
            let lines = wrap::wrap(rest, Font::Sans, style.size, card.width - GAP);
            let leading = 1.2 * style.size;
            canvas.lines(&lines, card.centre() - point(0.0, lines.len() as f64 * leading / 2.0), leading, style);
        }
    }

    /// All options if they fit. Otherwise the winning ones come first, and then one of each value, from the least.
    fn cards(&self, room: Rect) -> Cards {
        let mut options: Vec<Position> = self.rule.options(self.size).take(MOST_OPTIONS).collect();
        let total = options.len();
        let most_columns = (((room.width - GAP) / (self.least_width(&options) + GAP)) as usize).max(1);
        let most_rows = (((room.height - ARROW_HEIGHTS.start() - GAP) / (CARD_HEIGHTS.start() + GAP)) as usize).max(1);
        let capacity = most_columns * most_rows;
        if total <= capacity {
            return Cards { options, rest: None, columns: total.div_ceil(total.div_ceil(most_columns).max(1)).max(1) };
        }
        if let Some(period) = self.values.period.filter(|_| total == MOST_OPTIONS && self.values.is_proved()) {
            // Later splits only repeat these values, and would keep other kinds of move from being looked at.
            let early = self.rule.options_splitting_off(self.size, (period.from + period.length) as u64);
            options = early.take(MOST_OPTIONS).collect();
        }
        options.sort_by_key(|left| self.values.of_heaps(left));
        options.dedup_by_key(|left| self.values.of_heaps(left));
        let mut seen = FxHashSet::default();
        let ranked = self.winning.iter().cloned().chain(options).filter(|left| seen.insert(left.clone()));
        let options: Vec<Position> = ranked.take(capacity - 1).collect();
        let rest =
            Phrase::new("heap-more-options").with("count", total - options.len()).with("exact", total < MOST_OPTIONS);
        let count = options.len() + 1;
        Cards { options, rest: Some(self.stage.lang.say(&rest)), columns: count.div_ceil(count.div_ceil(most_columns)) }
    }

    /// The two lines of a card: `g(1) ⊕ g(5)` and `1 ⊕ 4 = 5`.
    fn lines(&self, left: &Position) -> (String, String) {
        let worth = self.values.of_heaps(left);
        match left[..] {
            [a, b] => (format!("g({a}) ⊕ g({b})"), format!("{} ⊕ {} = {worth}", self.values.of(a), self.values.of(b))),
            _ => (format!("g({})", left.first().unwrap_or(&0)), worth.to_string()),
        }
    }

    /// The widest of the first lines and of the second, in ems.
    fn widths(&self, options: &[Position]) -> (f64, f64) {
        // The first and the last options have the longest numbers between them.
        const MEASURED: usize = 32;
        let measured = options.iter().take(MEASURED).chain(options.iter().rev().take(MEASURED));
        measured.map(|left| self.lines(left)).fold((0.0, 0.0), |(calls, sums): (f64, f64), (call, sum)| {
            (calls.max(Font::Sans.width(&call, 1.0)), sums.max(Font::Bold.width(&sum, 1.0)))
        })
    }

    fn least_width(&self, options: &[Position]) -> f64 {
        let (calls, sums) = self.widths(options);
        (calls.max(sums) * SMALL_PRINT + 2.0 * GAP).max(LEAST_CARD_WIDTH)
    }

    /// The sizes of the two lines, which are the same on all cards.
    fn fonts(&self, options: &[Position], card: Rect) -> (f64, f64) {
        let (calls, sums) = self.widths(options);
        let fitted = |ems: f64, share: f64, largest| {
            ((card.width - 2.0 * GAP) / ems).min(card.height * share).floor().clamp(SMALL_PRINT, largest)
        };
        (fitted(calls, 0.21, CALL_FONT), fitted(sums, 0.27, SUM_FONT))
    }

    fn draw_card(&self, canvas: &mut Canvas, left: &Position, card: Rect, (call_font, sum_font): (f64, f64)) {
        let (theme, wins) = (&self.stage.theme, self.winning.contains(left));
        let (fill, ink, weight) =
            if wins { (theme.result_tint, theme.result, 4.0) } else { (theme.paper, theme.ink, 1.8) };
        canvas.rounded(card, RADIUS, Paint::new(fill, Stroke::new(ink, weight)));
        let at = |share: f64| point(card.centre().x, card.y + card.height * share);
        let row = Rect::around(at(0.22), card.width - 2.0 * GAP, card.height * 0.2);
        counters::draw(canvas, theme, self.size, left, row);
        let (call, sum) = self.lines(left);
        canvas.text(call, at(0.51), TextStyle::new(Font::Sans, call_font, theme.quiet).centred());
        canvas.text(sum, at(0.79), TextStyle::new(Font::Bold, sum_font, ink).centred());
    }
}
