//! A path as a row of cards: the winning line of a result, or the calls on the stack.

use super::card::Format;
use super::{Sheet, tier};
use crate::compose::digraph::look::{Attention, Emphasis, Standing};
use crate::compose::digraph::moment::Moment;
use crate::graph::Id;
use crate::scene::{Curve, Key, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::trace::{ArcId, arcs_along};

const MOST_CARDS: usize = 10;
/// A row is made shorter before its words are made smaller than this.
const FAIR_FONT: f64 = 22.0;
/// The least room for an arrow between two cards, and the most.
const ARROW: f64 = 46.0;
const LONGEST_ARROW: f64 = 140.0;
/// The room for the words that count what the row leaves out.
const REST: f64 = 130.0;

/// As many cards of a path as fit, and their format.
struct Row {
    count: usize,
    format: Format,
    /// From one card to the next.
    pitch: f64,
}

impl Row {
    fn width(&self) -> f64 {
        self.pitch * (self.count - 1) as f64 + self.format.size.x
    }
}

impl Sheet<'_> {
    /// The start of the step's line of play, at the top of `area`. Returns the height that it takes.
    pub(super) fn draw_best_play(&mut self, area: Rect) -> f64 {
        let line = &self.moment.step.best_play;
        let Some(row) = self.row(line.len(), |count| &line[..count], area) else { return 0.0 };
        let (rest, height) = (line.len() - row.count, row.format.size.y + 2.0 * tier::GAP);
        let all = Rect::around(area.with_height(height - tier::GAP).centre(), row.width() + rest_width(rest), height);
        let strokes: Vec<Stroke> = arcs_along(line).take(row.count).map(|arc| self.play_stroke(arc)).collect();
        self.draw_row(&line[..row.count], &row, point(all.x, all.centre().y), &strokes);
        self.draw_rest("whole-line-goes-on", rest, rect(all.right() - REST, all.y, REST, all.height));
        height
    }

    /// The innermost calls, in the middle of `area`. Returns whether they found room.
    pub(super) fn draw_calls(&mut self, area: Rect) -> bool {
        let stack = self.moment.state.stack();
        let innermost = |count: usize| &stack[stack.len() - count..];
        let Some(row) = self.row(stack.len(), innermost, area.with_height(area.height * 0.6)) else { return false };
        let rest = stack.len() - row.count;
        let all = Rect::around(area.centre(), row.width() + rest_width(rest), area.height);
        let strokes = vec![Emphasis::Decisive.stroke(&self.stage.theme, false); row.count];
        self.draw_row(innermost(row.count), &row, point(all.x + rest_width(rest), all.centre().y), &strokes);
        self.draw_rest("close-up-earlier-calls", rest, Rect { width: REST, ..all });
        true
    }

    /// The moves that keep a win or a draw are results, and the loser's only follow them.
    pub(super) fn play_stroke(&self, (from, _): ArcId) -> Stroke {
        let theme = &self.stage.theme;
        match self.moment.standing(from) {
            Standing::Kernel => Stroke::new(theme.ink, 2.6),
            _ => Stroke::new(theme.result, 5.0),
        }
    }

    /// For a path of `length` vertices, of which `part` gives so many. `None` unless two fit.
    fn row<'p>(&self, length: usize, part: impl Fn(usize) -> &'p [Id], area: Rect) -> Option<Row> {
        let fitting = |count: usize, is_plain: bool, least_font: f64| {
            let room = point(area.width - rest_width(length - count), area.height);
            let contents = self.contents(part(count));
            let format = tier::format(if is_plain { contents.plain() } else { contents }, count, 1, room, ARROW)?;
            let pitch = (room.x - 2.0 * tier::GAP - format.size.x) / (count - 1) as f64;
            (format.font >= least_font).then_some(Row {
                count,
                format,
                pitch: pitch.min(format.size.x + LONGEST_ARROW),
            })
        };
        [(false, FAIR_FONT), (false, SMALL_PRINT), (true, FAIR_FONT), (true, SMALL_PRINT)].into_iter().find_map(
            |(is_plain, font)| (2..=length.min(MOST_CARDS)).rev().find_map(|count| fitting(count, is_plain, font)),
        )
    }

    /// `left` is the middle of the first card's left side.
    fn draw_row(&mut self, path: &[Id], row: &Row, left: Point, strokes: &[Stroke]) {
        let (size, Moment { state, step, .. }) = (row.format.size, self.moment);
        let card = |index: usize| rect(left.x + row.pitch * index as f64, left.y - size.y / 2.0, size.x, size.y);
        for (index, &x) in path.iter().enumerate() {
            let is_current = step.current[..] == [x] && !step.concludes();
            let attention = if is_current { Attention::Current } else { Attention::lasting(state, x) };
            self.draw_card(x, card(index), row.format, attention, index.checked_sub(1).map(|before| path[before]));
        }
        for (index, ((from, to), &stroke)) in arcs_along(path).zip(strokes).enumerate() {
            let curve = Curve::line(point(card(index).right() + 4.0, left.y), point(card(index + 1).x - 6.0, left.y));
            self.canvas
                .group(Key::arc(self.graph.key(from), self.graph.key(to)), |canvas| canvas.arrow(&curve, stroke));
        }
    }

    fn draw_rest(&mut self, id: &str, count: usize, area: Rect) {
        if count > 0 {
            let words = self.stage.lang.say(&Phrase::new(id).with("count", count));
            let lines = wrap::wrap(&words, Font::Sans, SMALL_PRINT, area.width - 2.0 * tier::GAP);
            let (leading, style) =
                (SMALL_PRINT * 1.25, TextStyle::new(Font::Sans, SMALL_PRINT, self.stage.theme.quiet));
            let top = area.centre() - point(0.0, lines.len() as f64 * leading / 2.0);
            self.canvas.lines(&lines, top, leading, style.centred());
        }
    }
}

fn rest_width(count: usize) -> f64 {
    if count > 0 { REST } else { 0.0 }
}
