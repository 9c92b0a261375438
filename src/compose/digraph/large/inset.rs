//! The small whole under a close-up, which marks the step's place and the kernel so far.

use super::Sheet;
use crate::compose::digraph::look::{Attention, Standing};
use crate::graph::Id;
use crate::layout::dots::{self, Dots};
use crate::scene::{Annotation, Curve, Paint, Rect, Stroke, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

/// Its share of the figure's height, and the gap above it.
const HEIGHT_SHARE: f64 = 0.2;
const GAP: f64 = 8.0;
const PADDING: f64 = 8.0;
const LABEL_WIDTH: f64 = 120.0;
const WIDEST_PITCH: f64 = 16.0;
/// So many dots make a group. A step changes few groups, and its slide shares the rest with the one before.
const DOTS_IN_GROUP: usize = 64;
/// The ring round the one vertex that a step is about is never smaller.
const LEAST_RING: f64 = 8.0;

/// Where the small whole and its dots stand.
pub struct Inset {
    frame: Rect,
    dots: Dots,
}

impl Inset {
    /// Along the bottom of `area`.
    pub fn new(columns: &[Vec<Id>], area: Rect) -> Self {
        let frame = area.below(area.height - (area.height * HEIGHT_SHARE).round());
        let inner = frame.grown(-PADDING);
        let field = rect(inner.x + LABEL_WIDTH, inner.y, inner.width - LABEL_WIDTH - PADDING, inner.height);
        Self { frame, dots: dots::plan(columns, field, WIDEST_PITCH) }
    }

    /// What it leaves of `area`.
    pub fn room_above(&self, area: Rect) -> Rect {
        area.with_height(area.height - self.frame.height - GAP)
    }
}

impl Sheet<'_> {
    pub(super) fn draw_inset(&mut self) {
        let (Inset { frame, dots }, theme, step) = (&self.atlas.inset, &self.stage.theme, self.moment.step);
        self.canvas.rounded(*frame, 12.0, Stroke::new(theme.faint, 1.5));
        let label = self.stage.lang.say(&Phrase::new("whole-positions").with("positions", self.graph.game_size().0));
        let lines = wrap::wrap_within(&label, Font::Sans, SMALL_PRINT, LABEL_WIDTH - 2.0 * PADDING, 3);
        let leading = SMALL_PRINT * 1.25;
        let top = point(frame.x + 2.0 * PADDING, frame.centre().y - lines.len() as f64 * leading / 2.0);
        self.canvas.lines(&lines, top, leading, TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet));

        // A stroke of hardly any length is a dot, so many dots are one shape.
        let speckle = |vertices: &mut dyn Iterator<Item = Id>| {
            Curve(vertices.flat_map(|x| Curve::line(dots.centres[x], dots.centres[x] + point(0.1, 0.0)).0).collect())
        };
        for (vertices, colour) in [
            (&step.considered, theme.now.towards(theme.paper, 0.75)),
            (&step.current, theme.now.towards(theme.paper, 0.35)),
        ] {
            if !vertices.is_empty() {
                self.canvas.path(speckle(&mut vertices.iter().copied()), Stroke::new(colour, dots.pitch * 1.15));
            }
        }
        if let [x] = step.current[..] {
            let ring = Paint::new(theme.now_tint, Stroke::new(theme.now, 3.5));
            self.canvas.disc(dots.centres[x], LEAST_RING.max(dots.pitch * 0.7), ring);
        }
        // Sizes tell the standings apart as well as colours do.
        let pens =
            [(theme.faint.towards(theme.arc, 0.2), 0.34), (theme.quiet, 0.4), (theme.max, 0.74), (theme.result, 0.74)];
        let pen_of = |x: Id| match (self.moment.standing(x), Attention::lasting(self.moment.state, x)) {
            (Standing::Unknown, Attention::None) if !self.moment.is_measured(x) => 0,
            (Standing::Unknown | Standing::Plain, _) => 1,
            (Standing::Drawn, _) => 2,
            (Standing::Kernel, _) => 3,
        };
        let by_vertex: Vec<usize> = self.graph.ids().map(pen_of).collect();
        for first in self.graph.ids().step_by(DOTS_IN_GROUP) {
            let members = first..by_vertex.len().min(first + DOTS_IN_GROUP);
            self.canvas.group(Annotation::Dots.of(self.graph.key(first)), |canvas| {
                for (pen, (colour, size)) in pens.into_iter().enumerate() {
                    let curve = speckle(&mut members.clone().filter(|&x| by_vertex[x] == pen));
                    if !curve.0.is_empty() {
                        canvas.path(curve, Stroke::new(colour, dots.pitch * size));
                    }
                }
            });
        }
    }
}
