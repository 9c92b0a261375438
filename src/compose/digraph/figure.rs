//! A digraph at one step.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use super::look::{Attention, Emphasis, Look, Standing};
use super::vertex::Vertex;
use super::window::Window;
use crate::compose::Theme;
use crate::compose::theme::line_weight;
use crate::graph::{Digraph, Id};
use crate::layout::{Edge, Plan, Values};
use crate::scene::{Annotation, Canvas, Curve, Key, Paint, Rect, Stroke, TextStyle};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;
use crate::trace::{ArcId, State, Step, Value, arcs_along};

/// More arcs than this in one step would hide the vertices; the rings at their ends tell the same.
const MOST_STEP_ARCS: usize = 70;
/// A figure with smaller text, or with more arcs picked out, gets thinner lines.
const ROOMY_FONT: f64 = 17.0;
const MOST_HEAVY_ARCS: usize = 16;
/// A figure with more arcs is dense.
const MOST_PLAIN_ARCS: usize = 36;
const CHIP_RADIUS: f64 = 6.0;
/// In a grid, the size of a name beside that of a value.
const SMALL_NAME: f64 = 0.8;
/// The map of a partly shown digraph dots no more of the kernel.
const MOST_LANDMARKS: usize = 150;

/// What stays the same while a digraph goes through its steps.
pub struct Figure<'a> {
    pub graph: &'a Digraph,
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub routes: &'a RefCell<HashMap<ArcId, Vec<Curve>>>,
    /// The function whose values are shown.
    pub function: Option<&'a str>,
    /// The look of a vertex that is not yet decided.
    pub undecided: Standing,
}

impl Figure<'_> {
    /// The arcs, the axes, the vertices and their values. `window` moves to the step if it must.
    pub fn draw(&self, window: &mut Window, state: &State, step: &Step) -> Canvas {
        let plan = self.plan;
        if let Some(x) = self.vertex_to_show(step) {
            window.follow(plan.footprint(x), step.current.iter().chain(&step.considered).map(|&y| plan.footprint(y)));
        }
        let (mut canvas, attention) = (Canvas::default(), Attention::of_all(self.graph, state, step));
        if let Some(cells) = plan.table() {
            self.draw_guides(&mut canvas, window, state, &attention);
            canvas.append(self.draw_table(cells, window, &attention, state, step));
            window.draw_map(&mut canvas, self.theme, [].into_iter());
            return canvas;
        }
        self.draw_arcs(&mut canvas, window, &attention, state, step);
        self.draw_guides(&mut canvas, window, state, &attention);
        let in_view = || self.graph.ids().filter(|&x| window.shows(plan.footprint(x)));
        for x in in_view() {
            self.draw_vertex(&mut canvas, window, x, state, attention[x]);
        }
        if self.function.is_some() {
            for x in in_view() {
                let key = Annotation::Value.of(self.graph.key(x));
                canvas.group(key, |canvas| self.draw_value(canvas, window, x, state, attention[x]));
            }
        }
        let filled = self.graph.ids().filter(|&x| self.standing(state, x) == Standing::Kernel);
        window.draw_map(&mut canvas, self.theme, filled.take(MOST_LANDMARKS).map(|x| plan.boxes[x].centre()));
        canvas
    }

    fn vertex_to_show(&self, step: &Step) -> Option<Id> {
        match (&step.current[..], &step.chosen[..]) {
            (&[x, ..], _) | ([], &[(x, _)]) => Some(x),
            _ if step.concludes() => self.graph.start,
            _ => None,
        }
    }

    pub(super) fn standing(&self, state: &State, x: Id) -> Standing {
        Standing::of(state, x).unwrap_or(self.undecided)
    }

    fn draw_arcs(&self, canvas: &mut Canvas, window: &Window, attention: &[Attention], state: &State, step: &Step) {
        let mut arcs: BTreeMap<ArcId, Emphasis> = BTreeMap::new();
        if self.plan.draws_all_arcs {
            let remains = |x: Id| attention[x] != Attention::Removed;
            arcs.extend(self.graph.arcs().filter(|&(x, y)| remains(x) && remains(y)).map(|arc| (arc, Emphasis::Quiet)));
        }
        // The calls on the stack are shown only while no other arcs are.
        let calls: Vec<ArcId> = if step.arcs.is_empty() { arcs_along(state.stack()).collect() } else { Vec::new() };
        let groups = [
            (&step.strategy, Emphasis::Chosen),
            (&calls, Emphasis::Considered),
            (&step.arcs, Emphasis::Considered),
            (&step.chosen, Emphasis::Chosen),
            (&step.decisive, Emphasis::Decisive),
        ];
        let sparse_grid = self.plan.cells.as_ref().filter(|_| !self.plan.draws_all_arcs);
        for (group, emphasis) in groups {
            let touches_view = |&(x, y): &ArcId| window.shows(self.plan.boxes[x]) || window.shows(self.plan.boxes[y]);
            let mut group: Vec<ArcId> = group.iter().copied().filter(touches_view).collect();
            if let Some(cells) = sparse_grid {
                group = self.draw_as_bands(canvas, window, cells, group, emphasis);
            }
            if self.plan.draws_all_arcs || group.len() <= MOST_STEP_ARCS {
                arcs.extend(group.into_iter().map(|arc| (arc, emphasis)));
            }
        }

        let picked_out = arcs.values().filter(|&&emphasis| emphasis != Emphasis::Quiet).count();
        let picked_out = picked_out.saturating_sub(if self.plan.draws_all_arcs { step.strategy.len() } else { 0 });
        let is_dense = self.graph.arc_count() > MOST_PLAIN_ARCS;
        let stroke_of = if is_dense { Emphasis::stroke_among_many } else { Emphasis::stroke };
        let crowded = self.plan.font < ROOMY_FONT || picked_out > MOST_HEAVY_ARCS;
        let mut arcs: Vec<(ArcId, Emphasis)> = arcs.into_iter().collect();
        arcs.sort_by_key(|&(_, emphasis)| emphasis);
        if let Some(cells) = sparse_grid {
            self.route_apart(cells, &mut arcs);
        }
        for ((from, to), emphasis) in arcs {
            let (key, stroke) =
                (Key::arc(self.graph.key(from), self.graph.key(to)), stroke_of(emphasis, self.theme, crowded));
            canvas.group(key, |canvas| self.draw_arc(canvas, window, (from, to), stroke));
        }
    }

    /// As much of it as is in view. It has a head only if the vertex that it leads to shows.
    fn draw_arc(&self, canvas: &mut Canvas, window: &Window, (from, to): ArcId, stroke: Stroke) {
        let mut routes = self.routes.borrow_mut();
        let pieces = routes.entry((from, to)).or_insert_with(|| self.plan.route(self.graph, from, to));
        let Some(tip) = pieces.last().map(Curve::end) else { return };
        let shows_target = window.shows(self.plan.footprint(to));
        for piece in pieces.iter().flat_map(|piece| visible(window, piece)) {
            if shows_target && (piece.end() - tip).length() < 0.5 {
                canvas.arrow(&piece.moved(window.shift()), stroke);
            } else {
                canvas.path(piece.moved(window.shift()), stroke);
            }
        }
    }

    fn draw_guides(&self, canvas: &mut Canvas, window: &Window, state: &State, attention: &[Attention]) {
        let style = TextStyle::new(Font::Bold, self.plan.guide_font(), self.theme.quiet).centred();
        for guide in &self.plan.guides {
            if let Some(at) = window.place_guide(guide.at, guide.edge) {
                if guide.edge == Edge::None {
                    canvas.rounded(style.bounds(&guide.text, at).grown(2.0), 4.0, self.theme.paper);
                }
                let colour = match guide.repeats.map(|x| (self.standing(state, x), attention[x])) {
                    Some((Standing::Kernel, _)) => self.theme.result,
                    Some((_, Attention::Current | Attention::Considered)) => self.theme.now,
                    Some((_, Attention::Removed)) => self.theme.arc,
                    _ => style.colour,
                };
                canvas.text(&guide.text, at, TextStyle { colour, ..style });
            }
        }
        if let (Some(function), Values::Row { font, headings, .. }) = (self.function, &self.plan.values) {
            for &at in headings.iter().filter(|&&at| window.shows(Rect::around(at, 12.0, 24.0))) {
                canvas.text(function, at + window.shift(), TextStyle { size: *font, ..style });
            }
        }
    }

    fn draw_vertex(&self, canvas: &mut Canvas, window: &Window, x: Id, state: &State, attention: Attention) {
        let plan = self.plan;
        let standing = self.standing(state, x);
        let outline = plan.outline(x).moved(window.shift());
        let appearance = Look(standing, attention).appearance(self.theme, line_weight(outline.frame));
        let vertex = Vertex { graph: self.graph, plan, theme: self.theme, id: x, outline, appearance };
        let (centre, style) = (outline.frame.centre(), vertex.text_style());
        if !matches!(plan.values, Values::Inside) || self.graph.boards.contains_key(&x) {
            vertex.draw(canvas);
        } else if self.function.is_some() {
            let value = state.get::<Value>(x).map(|value| value.typeset(false)).unwrap_or_default();
            vertex.draw_around(canvas, |canvas| {
                canvas.group(vertex.value_key(), |canvas| canvas.text(value, centre, style))
            });
        } else {
            let style = TextStyle { size: (plan.font * SMALL_NAME).round().max(MIN_SIZE), ..style };
            vertex.draw_around(canvas, |canvas| canvas.text(plan.names[x].concat(), centre, style));
        }
    }

    fn draw_value(&self, canvas: &mut Canvas, window: &Window, x: Id, state: &State, attention: Attention) {
        let theme = self.theme;
        let is_current = attention == Attention::Current;
        let fill = if is_current { theme.now_tint } else { theme.panel };
        let colour = match self.standing(state, x) {
            _ if is_current => theme.now,
            Standing::Kernel => theme.result,
            _ => theme.ink,
        };
        let (font, chip) = match &self.plan.values {
            Values::Row { font, chips, .. } => {
                canvas.rounded(chips[x].moved(window.shift()), CHIP_RADIUS, fill);
                (*font, chips[x])
            }
            Values::Badges { font, chips } if state.has::<Value>(x) => {
                canvas.rounded(chips[x].moved(window.shift()), CHIP_RADIUS, Paint::new(fill, Stroke::new(colour, 1.0)));
                (*font, chips[x])
            }
            _ => return,
        };
        let text = state.get::<Value>(x).map(|value| value.typeset(false)).unwrap_or_default();
        canvas.text(text, chip.centre() + window.shift(), TextStyle::new(Font::Bold, font, colour).centred());
    }
}

fn visible(window: &Window, curve: &Curve) -> Vec<Curve> {
    if window.is_partial() { curve.stretches(|p| window.view.holds(Rect::at(p))) } else { vec![curve.clone()] }
}
