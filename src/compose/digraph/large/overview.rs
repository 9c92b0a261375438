//! The whole of a large digraph without its names. A result has its winning line above it.

use std::collections::BTreeMap;

use super::{Sheet, tier};
use crate::compose::digraph::levels;
use crate::compose::digraph::look::{Attention, Emphasis, Standing};
use crate::graph::Id;
use crate::layout::dots::{self, Dots};
use crate::scene::{Annotation, Canvas, Curve, Key, Paint, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::text::{Phrase, bidi};
use crate::trace::{ArcId, arcs_along};

/// With more, only the arcs of the step are drawn, and if those are more too, none.
pub const MOST_ARCS: usize = 4000;
/// More arcs of one step than this are thin, and have no heads.
const MOST_ARROWS: usize = 60;
const WIDEST_PITCH: f64 = 26.0;
/// The line at the bottom that says what is shown.
const FOOTER: f64 = 26.0;
/// The winning line: its share of the height, the most cards, their least words, the room for an arrow between two, and
/// that for the count of the moves that follow.
const LINE_SHARE: f64 = 0.3;
const MOST_CARDS: usize = 10;
const LEAST_LINE_FONT: f64 = 20.0;
const ARROW: f64 = 46.0;
const TAIL: f64 = 120.0;
/// The names beside the dots of a step.
const MOST_TAGS: usize = 16;
const TAG_FONT: f64 = 20.0;
const WIDEST_TAG: f64 = 260.0;

impl Sheet<'_> {
    pub(super) fn draw_overview(&mut self) {
        let (theme, area) = (&self.stage.theme, self.atlas.area);
        let line_height = self.draw_line(area.with_height(area.height * LINE_SHARE));
        let whole = area.with_height(area.height - FOOTER).below(line_height);
        let field = whole.below(if self.moment.is_grouped() { levels::HEADING } else { 0.0 }).grown(-6.0);
        let dots = dots::plan(&self.atlas.columns, field, WIDEST_PITCH);
        if self.moment.is_grouped() {
            let levels: Vec<Vec<Id>> = self.atlas.columns.iter().rev().cloned().collect();
            let frame = |x: Id| Rect::around(dots.centres[x], dots.pitch * 0.8, dots.pitch);
            levels::draw_bands(&mut self.canvas, theme, &levels, frame, whole, self.moment.level());
        }
        let attention = Attention::of_all(self.graph, self.moment.state, self.moment.step);
        self.draw_all_arcs(&dots, &attention);
        self.draw_dots(&dots, &attention);
        if line_height == 0.0 {
            self.draw_tags(&dots, whole);
        }

        let (positions, moves) = self.graph.game_size();
        let id = if self.graph.arc_count() <= MOST_ARCS { "whole-with-moves" } else { "whole-without-moves" };
        let footer = self.stage.lang.say(&Phrase::new(id).with("positions", positions).with("moves", moves));
        let style = TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet).centred();
        let at = point(area.centre().x, area.bottom() - FOOTER / 2.0 + 2.0);
        self.canvas.text(wrap::clip(&footer, Font::Sans, SMALL_PRINT, area.width), at, style);
    }

    /// The winner's moves are results, and the loser's only follow them.
    fn line_stroke(&self, (from, to): ArcId) -> Stroke {
        let (theme, moment) = (&self.stage.theme, self.moment);
        let is_lost = moment.standing(from) == Standing::Kernel && moment.standing(to) != Standing::Kernel;
        if is_lost { Stroke::new(theme.ink, 2.4) } else { Stroke::new(theme.result, 5.0) }
    }

    /// The start of the step's line of play, as cards in `area`. Returns the height that they take.
    fn draw_line(&mut self, area: Rect) -> f64 {
        let line = &self.moment.step.best_play;
        let fitting = |count: usize, is_plain: bool, least_font: f64| {
            let width = area.width - if count < line.len() { TAIL } else { 0.0 };
            let contents = self.contents(&line[..count]);
            let contents = if is_plain { contents.plain() } else { contents };
            let format = tier::format(contents, count, 1, point(width, area.height), ARROW)?;
            (format.font >= least_font).then_some((count, format, width))
        };
        let ways = [(false, LEAST_LINE_FONT), (true, LEAST_LINE_FONT), (true, SMALL_PRINT)];
        let Some((count, format, width)) = ways.into_iter().find_map(|(is_plain, least_font)| {
            (2..=line.len().min(MOST_CARDS)).rev().find_map(|count| fitting(count, is_plain, least_font))
        }) else {
            return 0.0;
        };
        let pitch = ((width - 2.0 * tier::GAP - format.size.x) / (count - 1) as f64).min(format.size.x + 3.0 * ARROW);
        let first = point(area.x + (width - pitch * (count - 1) as f64) / 2.0, area.y + 6.0 + format.size.y / 2.0);
        let card = |index: usize| Rect::around(first + point(pitch * index as f64, 0.0), format.size.x, format.size.y);
        for (index, &x) in line[..count].iter().enumerate() {
            self.draw_card(x, card(index), format, Attention::None, index.checked_sub(1).map(|before| line[before]));
        }
        for (index, arc) in arcs_along(&line[..count]).enumerate() {
            let curve = Curve::line(point(card(index).right() + 4.0, first.y), point(card(index + 1).x - 6.0, first.y));
            let (key, stroke) = (Key::arc(self.graph.key(arc.0), self.graph.key(arc.1)), self.line_stroke(arc));
            self.canvas.group(key, |canvas| canvas.arrow(&curve, stroke));
        }
        if count < line.len() {
            let rest = self.stage.lang.say(&Phrase::new("whole-line-goes-on").with("count", line.len() - count));
            let (lines, leading) = (wrap::wrap(&rest, Font::Sans, SMALL_PRINT, TAIL - tier::GAP), SMALL_PRINT * 1.25);
            let top = point(card(count - 1).right() + 2.0 * tier::GAP, first.y - lines.len() as f64 * leading / 2.0);
            self.canvas.lines(&lines, top, leading, TextStyle::new(Font::Sans, SMALL_PRINT, self.stage.theme.quiet));
        }
        format.size.y + 2.0 * tier::GAP
    }

    fn draw_all_arcs(&mut self, dots: &Dots, attention: &[Attention]) {
        let (graph, theme, step) = (self.graph, &self.stage.theme, self.moment.step);
        // For each arc: its rank in the painting order, its pen, and whether it has a head.
        let mut arcs: BTreeMap<ArcId, (usize, Stroke, bool)> = BTreeMap::new();
        if graph.arc_count() <= MOST_ARCS {
            let remaining =
                graph.arcs().filter(|&(x, y)| ![x, y].iter().any(|&end| attention[end] == Attention::Removed));
            let width = (MOST_ARCS as f64 / graph.arc_count() as f64).sqrt().clamp(1.0, 3.0) * 0.4;
            arcs.extend(remaining.map(|arc| (arc, (0, Stroke::new(theme.faint, width), false))));
        }
        let groups = [
            (&step.strategy, Emphasis::Chosen),
            (&step.arcs, Emphasis::Considered),
            (&step.chosen, Emphasis::Chosen),
            (&step.decisive, Emphasis::Decisive),
        ];
        for (rank, (group, emphasis)) in (1..).zip(groups).filter(|(_, (group, _))| group.len() <= MOST_ARCS) {
            let (stroke, is_few) = (emphasis.stroke(theme, true), group.len() <= MOST_ARROWS);
            let stroke = if is_few { stroke } else { Stroke::new(stroke.colour.towards(theme.paper, 0.5), 1.0) };
            arcs.extend(group.iter().map(|&arc| (arc, (rank, stroke, is_few))));
        }
        if step.best_play.len() <= MOST_ARROWS {
            arcs.extend(arcs_along(&step.best_play).map(|arc| (arc, (usize::MAX, self.line_stroke(arc), true))));
        } else {
            let thinner = |stroke: Stroke| Stroke { width: stroke.width / 2.0, ..stroke };
            arcs.extend(
                arcs_along(&step.best_play).map(|arc| (arc, (usize::MAX, thinner(self.line_stroke(arc)), false))),
            );
        }

        let mut arcs: Vec<_> = arcs.into_iter().collect();
        arcs.sort_by_key(|&(_, (rank, ..))| rank);
        for ((from, to), (_, stroke, has_head)) in arcs {
            let curve = between(dots, from, to, has_head);
            let draw = |canvas: &mut Canvas| {
                if has_head { canvas.arrow(&curve, stroke) } else { canvas.path(curve.clone(), stroke) }
            };
            let key = Key::arc(graph.key(from), graph.key(to));
            if self.named.windows(2).any(|pair| pair == [from, to]) {
                draw(&mut self.canvas);
            } else {
                self.canvas.group(key, draw);
            }
        }
    }

    fn draw_dots(&mut self, dots: &Dots, attention: &[Attention]) {
        let theme = &self.stage.theme;
        let weight = (dots.pitch / 14.0).clamp(0.8, 1.6);
        for x in self.graph.ids() {
            let (fill, edge, radius) = match (self.moment.standing(x), attention[x]) {
                (Standing::Kernel, Attention::Removed) => (theme.result_tint, theme.arc, 0.4),
                (Standing::Kernel, _) => (theme.result, theme.result, 0.4),
                (Standing::Drawn, _) => (theme.max, theme.ink, 0.36),
                (_, Attention::Removed) => (theme.paper, theme.faint, 0.2),
                (_, Attention::Open) => (theme.now_tint, theme.ink, 0.36),
                (Standing::Unknown, _) => (theme.paper, theme.arc, 0.26),
                (Standing::Plain, _) => (theme.paper, theme.ink, 0.26),
            };
            let (edge, radius) = match attention[x] {
                Attention::Current => (Stroke::new(theme.now, 2.5 * weight), 0.45),
                Attention::Considered => (Stroke::new(theme.now, 1.5 * weight), 0.4),
                _ => (Stroke::new(edge, weight), radius),
            };
            let draw = |canvas: &mut Canvas| canvas.disc(dots.centres[x], dots.pitch * radius, Paint::new(fill, edge));
            if self.named.contains(&x) {
                draw(&mut self.canvas);
            } else {
                self.canvas.group(Key::vertex(self.graph.key(x)), draw);
            }
        }
    }

    /// The names of the step's vertices, or else of the start, each where it hides none of the others.
    fn draw_tags(&mut self, dots: &Dots, area: Rect) {
        let (theme, step) = (&self.stage.theme, self.moment.step);
        let mut wanted: Vec<Id> = step.current.iter().chain(&step.considered).copied().take(MOST_TAGS).collect();
        wanted.extend(self.graph.start.filter(|_| wanted.is_empty()));
        let mut taken: Vec<Rect> =
            wanted.iter().map(|&x| Rect::around(dots.centres[x], dots.pitch, dots.pitch)).collect();
        for x in wanted {
            let colour = if step.current.contains(&x) { theme.now } else { theme.ink };
            let style = TextStyle::new(Font::Bold, TAG_FONT, colour).centred();
            let name = wrap::clip(self.graph.name(x), Font::Bold, TAG_FONT, WIDEST_TAG);
            let value = self.moment.value(x).and(self.moment.finding(x));
            let text = value.map_or(name.clone(), |value| format!("{}: {value}", bidi::isolated(&name)));
            let size = point(style.width(&text) + 14.0, TAG_FONT * 1.4);
            let reach = (size + point(dots.pitch, dots.pitch)) * 0.5 + point(1.0, 1.0);
            let sides = [(0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
            let mut places = sides.into_iter().map(|(across, down)| {
                Rect::around(
                    dots.centres[x] + point(f64::from(across) * reach.x, f64::from(down) * reach.y),
                    size.x,
                    size.y,
                )
            });
            let is_free = |place: &Rect| area.holds(*place) && !taken.iter().any(|other| other.overlaps(*place));
            let Some(place) = places.find(is_free).filter(|_| !self.named.contains(&x)) else { continue };
            self.canvas.group(Annotation::Label.of(self.graph.key(x)), |canvas| {
                canvas.rounded(place, 8.0, Paint::new(theme.paper, Stroke::new(colour, 1.2)));
                canvas.text(text, place.centre(), style);
            });
            taken.push(place);
            self.named.push(x);
        }
    }
}

/// From one dot to another, or round a loop. An arc with a head stops short of its dot.
fn between(dots: &Dots, from: Id, to: Id, has_head: bool) -> Curve {
    let (start, end) = (dots.centres[from], dots.centres[to]);
    if from == to {
        return Curve(vec![[
            start,
            start + point(-0.8, -1.0) * dots.pitch,
            start + point(0.8, -1.0) * dots.pitch,
            end,
        ]]);
    }
    Curve::line(start, end - (end - start).unit() * if has_head { dots.pitch * 0.42 } else { 0.0 })
}
