//! The whole of a large digraph without its names. A result has its winning line above it.

use std::collections::{BTreeMap, BTreeSet};

use super::Sheet;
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
/// The width of the quiet arcs when there are most.
const HAIRLINE: f64 = 0.4;
const WIDEST_PITCH: f64 = 26.0;
/// The line at the bottom that says what is shown.
const FOOTER: f64 = 26.0;
/// The share of the height for the winning line.
const LINE_SHARE: f64 = 0.3;
/// How much larger its dots are.
const ON_LINE: f64 = 1.3;
/// The paper that shows on each side of its arcs among the dots.
const CASING: f64 = 1.5;
/// The names beside the dots of a step.
const MOST_TAGS: usize = 16;
const TAG_FONT: f64 = 20.0;
const WIDEST_TAG: f64 = 260.0;

impl Sheet<'_> {
    pub(super) fn draw_overview(&mut self) {
        let (theme, area) = (&self.stage.theme, self.atlas.area);
        let line_height = self.draw_best_play(area.with_height(area.height * LINE_SHARE));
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
        let on_line: BTreeSet<Id> = self.moment.step.best_play.iter().copied().collect();
        self.draw_dots(&dots, &attention, self.graph.ids().filter(|x| !on_line.contains(x)), 1.0);
        self.draw_line_of_play(&dots);
        let emphasis = if on_line.len() <= MOST_ARROWS { ON_LINE } else { 1.0 };
        self.draw_dots(&dots, &attention, on_line.into_iter(), emphasis);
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

    /// All but those of the winning line.
    fn draw_all_arcs(&mut self, dots: &Dots, attention: &[Attention]) {
        let (graph, theme, step) = (self.graph, &self.stage.theme, self.moment.step);
        // For each arc: its rank in the painting order, its pen, and whether it has a head.
        let mut arcs: BTreeMap<ArcId, (usize, Stroke, bool)> = BTreeMap::new();
        if graph.arc_count() <= MOST_ARCS {
            let remains = |x: Id| attention[x] != Attention::Removed;
            let width = (MOST_ARCS as f64 / graph.arc_count() as f64).sqrt().clamp(1.0, 3.0) * HAIRLINE;
            let remaining = graph.arcs().filter(|&(x, y)| remains(x) && remains(y));
            arcs.extend(remaining.map(|arc| (arc, (0, Stroke::new(theme.faint, width), false))));
        }
        let groups = [
            (&step.strategy, Emphasis::Chosen),
            (&step.arcs, Emphasis::Considered),
            (&step.chosen, Emphasis::Chosen),
            (&step.decisive, Emphasis::Decisive),
        ];
        for (rank, (group, emphasis)) in (1..).zip(groups).filter(|(_, (group, _))| group.len() <= MOST_ARCS) {
            let (mut stroke, is_few) = (emphasis.stroke(theme, true), group.len() <= MOST_ARROWS);
            // Beside the winning line, the rest of the strategy recedes as many arcs do.
            if !is_few || (rank == 1 && step.best_play.len() > 1) {
                stroke = Stroke::new(stroke.colour.towards(theme.paper, 0.55), if is_few { 1.4 } else { 1.0 });
            }
            arcs.extend(group.iter().map(|&arc| (arc, (rank, stroke, is_few))));
        }
        arcs_along(&step.best_play).for_each(|arc| _ = arcs.remove(&arc));

        let mut arcs: Vec<_> = arcs.into_iter().collect();
        arcs.sort_by_key(|&(_, (rank, ..))| rank);
        for ((from, to), (_, stroke, has_head)) in arcs {
            let curve = between(dots, from, to);
            self.canvas.group(Key::arc(graph.key(from), graph.key(to)), |canvas| {
                if has_head { canvas.arrow(&curve, stroke) } else { canvas.path(curve, stroke) }
            });
        }
    }

    /// Over the dots that it passes. The arcs that the cards above have already go without a key.
    fn draw_line_of_play(&mut self, dots: &Dots) {
        let (graph, line) = (self.graph, &self.moment.step.best_play);
        let is_long = line.len() > MOST_ARROWS;
        for (index, (from, to)) in arcs_along(line).enumerate() {
            let (curve, stroke) = (between(dots, from, to), self.play_stroke((from, to)));
            let stroke = Stroke { width: if is_long { stroke.width / 2.0 } else { stroke.width }, ..stroke };
            let draw = |canvas: &mut Canvas| {
                if is_long { canvas.path(curve.clone(), stroke) } else { canvas.arrow(&curve, stroke) }
            };
            if !is_long {
                self.canvas.path(curve.clone(), Stroke::new(self.stage.theme.paper, stroke.width + 2.0 * CASING));
            }
            let key = Key::arc(graph.key(from), graph.key(to));
            if index < self.named.len() && self.canvas.find(key.clone()).is_some() {
                draw(&mut self.canvas);
            } else {
                self.canvas.group(key, draw);
            }
        }
    }

    fn draw_dots(&mut self, dots: &Dots, attention: &[Attention], vertices: impl Iterator<Item = Id>, scale: f64) {
        let theme = &self.stage.theme;
        let weight = (dots.pitch / 14.0).clamp(0.8, 1.6) * scale * scale;
        for x in vertices {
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
            let draw =
                |canvas: &mut Canvas| canvas.disc(dots.centres[x], dots.pitch * radius * scale, Paint::new(fill, edge));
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

/// From the edge of one dot to that of another, or round a loop.
fn between(dots: &Dots, from: Id, to: Id) -> Curve {
    let (start, end) = (dots.centres[from], dots.centres[to]);
    if from == to {
        let corner = |side: f64| start + point(side, -1.4) * dots.pitch;
        return Curve(vec![[start, corner(-1.0), corner(1.0), start.towards(corner(1.0), 0.25)]]);
    }
    let heading = (end - start).unit() * dots.pitch;
    Curve::line(start + heading * 0.25, end - heading * 0.45)
}
