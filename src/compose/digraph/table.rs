//! A large line or grid at one step, as a table of cells.

use super::figure::Figure;
use super::look::{Attention, Emphasis, Look, Standing};
use super::vertex::Vertex;
use super::window::Window;
use crate::graph::Id;
use crate::layout::{CellStyle, Cells};
use crate::scene::{Arrow, Canvas, Key, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::trace::{ArcId, State, Step, Value};

/// More arrows than this would hide the cells, whose outlines tell the same.
const MOST_ARROWS: usize = 4;
const ARROW: f64 = 3.0;
const RING: f64 = 2.5;
/// An arrow lies on a wider one in the colour of the paper, to stand out from cells of its own colour.
const CASING: f64 = 1.6;
/// Between a cell's edge and the space for its value.
const SPACE_MARGIN: f64 = 3.0;

impl Figure<'_> {
    /// The cells in view, and over them an arrow for each move that settles the step.
    pub(super) fn draw_table(
        &self,
        cells: &Cells,
        window: &Window,
        attention: &[Attention],
        state: &State,
        step: &Step,
    ) -> Canvas {
        let mut canvas = Canvas::default();
        let mut in_view: Vec<Id> = self.graph.ids().filter(|&x| window.shows(self.plan.footprint(x))).collect();
        in_view.sort_by_key(|&x| attention[x] == Attention::Current);
        for x in in_view {
            self.draw_cell(&mut canvas, cells, window, x, state, Look(self.standing(state, x), attention[x]));
        }
        for (arcs, emphasis) in [(&step.chosen, Emphasis::Chosen), (&step.decisive, Emphasis::Decisive)] {
            let is_in_view = |&(x, y): &ArcId| window.shows(self.plan.boxes[x]) && window.shows(self.plan.boxes[y]);
            let arcs: Vec<ArcId> = arcs.iter().copied().filter(is_in_view).collect();
            if arcs.len() <= MOST_ARROWS {
                self.draw_arrows(&mut canvas, cells, window, &arcs, emphasis);
            }
        }
        canvas
    }

    fn draw_cell(&self, canvas: &mut Canvas, cells: &Cells, window: &Window, x: Id, state: &State, look: Look) {
        let (plan, theme, style) = (self.plan, self.theme, cells.style);
        let outline = plan.outline(x).moved(window.shift());
        let (frame, centre) = (outline.frame, outline.frame.centre());
        let vertex = Vertex { graph: self.graph, plan, theme, id: x, outline, appearance: look.of_cell(theme, frame) };
        let (name, text) = (plan.names[x].first(), vertex.text_style());
        let has_values = self.function.is_some() && style != CellStyle::Marked;
        let value = state.get::<Value>(x).filter(|_| has_values).map(|value| value.typeset(false));
        vertex.draw_around(canvas, |canvas| match (name, value) {
            (Some(name), value) if has_values && style == CellStyle::Named => {
                // The value has a space of its own, or it would seem to go with the next cell's name.
                let name_width = frame.width * cells.name_share;
                let space =
                    Rect { x: frame.x + name_width, width: frame.width - name_width, ..frame }.grown(-SPACE_MARGIN);
                let colour = if text.colour == theme.paper { vertex.appearance.layers[0].paint.fill } else { None };
                canvas.text(name, point((frame.x + space.x) / 2.0, centre.y), TextStyle { font: Font::Sans, ..text });
                canvas.group(vertex.value_key(), |canvas| {
                    canvas.rounded(space, SPACE_MARGIN, theme.paper);
                    let style = TextStyle { colour: colour.unwrap_or(theme.ink), ..text };
                    canvas.text(value.unwrap_or_default(), space.centre(), style);
                });
            }
            (_, Some(value)) => {
                // Hundreds of bold values would drown the pattern of the kernel.
                let font = if matches!(look, Look(Standing::Plain, Attention::None)) { Font::Sans } else { text.font };
                canvas.group(vertex.value_key(), |canvas| canvas.text(value, centre, TextStyle { font, ..text }));
            }
            (Some(name), None) if !has_values => canvas.text(name, centre, text),
            _ => look.mark_cell(canvas, theme, frame),
        });
    }

    fn draw_arrows(&self, canvas: &mut Canvas, cells: &Cells, window: &Window, arcs: &[ArcId], emphasis: Emphasis) {
        let stroke = Stroke { width: ARROW, ..emphasis.stroke(self.theme, false) };
        for (&(from, to), curve) in arcs.iter().zip(cells.route_apart(self.plan, arcs)) {
            let Some(curve) = curve.map(|curve| curve.moved(window.shift())) else { continue };
            // The arrow runs between the cells, and would not tell from which of them it starts.
            let tail = self.plan.outline(from).moved(window.shift());
            canvas.rounded(tail.frame, tail.radius, Stroke { width: RING, ..stroke });
            canvas.path(Arrow::along(&curve, stroke).head, Stroke::new(self.theme.paper, 2.0 * CASING));
            canvas.path(curve.clone(), Stroke::new(self.theme.paper, ARROW + CASING));
            canvas.group(Key::arc(self.graph.key(from), self.graph.key(to)), |canvas| canvas.arrow(&curve, stroke));
        }
    }
}
