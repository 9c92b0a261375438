//! How a node of a game tree looks, in each course's shapes.

use crate::compose::Theme;
use crate::compose::theme::line_weight;
use crate::game::search_options::Shapes;
use crate::graph::{Node, Turn};
use crate::scene::{Canvas, Colour, Curve, Paint, Point, Rect, Stroke, point};

/// Whether the game goes on at a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Inner,
    Terminal,
    /// The depth limit stops the search here.
    CutOff,
}

/// The shape of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Round,
    Square,
    PointingUp,
    PointingDown,
    Hexagon,
    /// An inner node that holds a board.
    Card,
    /// A leaf, where squares already mean MAX.
    Underlined,
    /// A square whose lower edge is torn off.
    Torn,
}

/// What a node looks like at every step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub outline: Outline,
    /// Who moves here, or would if the game went on.
    pub turn: Turn,
}

/// How far a search has got with a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unvisited,
    Open,
    Current,
    Done,
    Cut,
    /// It lies under a node whose value was looked up.
    Saved,
}

/// What a node looks like at one step.
#[derive(Debug, Clone, Copy)]
pub struct NodeLook(pub Form, pub Progress);

impl Progress {
    /// Whether the search will never come to the node.
    pub fn is_skipped(self) -> bool {
        matches!(self, Self::Cut | Self::Saved)
    }
}

impl Kind {
    /// That of `node`.
    pub fn of(node: &Node) -> Self {
        node.ending.map_or(Self::Inner, |ending| if ending.is_estimate { Self::CutOff } else { Self::Terminal })
    }
}

impl Form {
    /// In the course's `shapes`.
    pub fn new(shapes: Shapes, kind: Kind, turn: Turn) -> Self {
        let outline = match (kind, shapes, turn) {
            (Kind::CutOff, ..) => Outline::Torn,
            (Kind::Terminal, Shapes::Squares, _) => Outline::Underlined,
            (Kind::Terminal, ..) | (_, Shapes::Squares, Turn::Max) => Outline::Square,
            (_, Shapes::Triangles, Turn::Max) => Outline::PointingUp,
            (_, Shapes::Triangles, Turn::Min) => Outline::PointingDown,
            (_, Shapes::Circles | Shapes::Squares, Turn::Chance) => Outline::Hexagon,
            _ => Outline::Round,
        };
        Self { outline, turn }
    }

    /// The width that holds text `text_width` wide in a node `height` high.
    pub fn width(self, height: f64, text_width: f64) -> f64 {
        (text_width + self.padding(height)).max(self.least_width(height))
    }

    fn least_width(self, height: f64) -> f64 {
        match self.outline {
            Outline::PointingUp | Outline::PointingDown => height * 1.5,
            Outline::Hexagon => height * 1.16,
            _ => height,
        }
    }

    /// The part of the width that text cannot use.
    pub fn padding(self, height: f64) -> f64 {
        match self.outline {
            Outline::PointingUp | Outline::PointingDown => height * 0.68,
            Outline::Round | Outline::Hexagon => 5.0 + height * 0.14,
            _ => 5.0,
        }
    }

    /// Text sits in the wide half of a triangle, and above a torn edge.
    pub fn text_centre(self, frame: Rect) -> Point {
        let drop = match self.outline {
            Outline::PointingUp => 0.24,
            Outline::PointingDown => -0.24,
            Outline::Torn => -0.07,
            _ => 0.0,
        };
        frame.centre() + point(0.0, drop * frame.height)
    }

    /// Two boxes that cover the node. A name stands beside the first, which in a triangle is the narrow half.
    pub fn halves(self, frame: Rect) -> [Rect; 2] {
        let (upper, lower) = (frame.with_height(frame.height / 2.0), frame.below(frame.height / 2.0));
        let narrowed = |half: Rect| Rect::around(half.centre(), frame.width / 2.0 + self.tip(frame), half.height);
        match self.outline {
            Outline::PointingUp => [narrowed(upper), lower],
            Outline::PointingDown => [narrowed(lower), upper],
            _ => [frame.with_height(frame.height * 0.7), lower],
        }
    }

    /// Half of the flat tip that a triangle gets when it must be wider.
    fn tip(self, frame: Rect) -> f64 {
        (frame.width - self.least_width(frame.height)).max(0.0) / 2.0
    }

    fn draw(self, canvas: &mut Canvas, frame: Rect, paint: Paint) {
        let (half, rise, tip) = (frame.width / 2.0, frame.height / 2.0, self.tip(frame));
        let corners: Vec<(f64, f64)> = match self.outline {
            Outline::Round => return canvas.capsule(frame, paint),
            Outline::Square => return canvas.rounded(frame, 3.0, paint),
            Outline::Card => return canvas.rounded(frame, (frame.height * 0.3).min(11.0), paint),
            Outline::Underlined => {
                canvas.rounded(frame, 3.0, Paint { stroke: None, ..paint });
                let foot = Curve::line(point(frame.x, frame.bottom()), point(frame.right(), frame.bottom()));
                return canvas.path(foot, Paint { fill: None, ..paint });
            }
            Outline::PointingUp => vec![(-tip, -rise), (tip, -rise), (half, rise), (-half, rise)],
            Outline::PointingDown => vec![(-half, -rise), (half, -rise), (tip, rise), (-tip, rise)],
            Outline::Hexagon => {
                let flat = half - rise * 0.58;
                vec![(-flat, -rise), (flat, -rise), (half, 0.0), (flat, rise), (-flat, rise), (-half, 0.0)]
            }
            Outline::Torn => {
                let teeth = 2 * (frame.width / 11.0).round().max(2.0) as u32;
                let edge = (0..=teeth).map(|at| {
                    (half - frame.width * f64::from(at) / f64::from(teeth), rise + 1.0 - f64::from(at % 2) * 6.0)
                });
                [(-half, -rise), (half, -rise)].into_iter().chain(edge).collect()
            }
        };
        canvas.path(
            Curve::polygon(&corners.iter().map(|&(x, y)| frame.centre() + point(x, y)).collect::<Vec<_>>()),
            paint,
        );
    }
}

impl NodeLook {
    /// A node with nothing in it, as in a legend. Returns the colour for text inside.
    pub fn draw(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        self.draw_halo(canvas, theme, frame);
        self.draw_outline(canvas, theme, frame)
    }

    /// The glow behind the node that a step is about.
    pub fn draw_halo(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) {
        const HALO_WEIGHTS: f64 = 7.0;
        let Self(form, progress) = self;
        if progress == Progress::Current {
            form.draw(canvas, frame, Stroke::new(theme.now_tint, HALO_WEIGHTS * line_weight(frame)).into());
        }
    }

    /// Returns the colour for the text inside.
    pub fn draw_outline(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        let Self(form, progress) = self;
        let weight = line_weight(frame);
        let (stroke, text) = match progress {
            Progress::Unvisited => (Stroke::new(theme.quiet, weight * 0.8).dashed(), theme.quiet),
            Progress::Open => (Stroke::new(theme.now, weight * 1.3), theme.ink),
            Progress::Current => (Stroke::new(theme.now, weight * 2.0), theme.ink),
            Progress::Done => (Stroke::new(theme.ink, weight), theme.ink),
            Progress::Cut | Progress::Saved => {
                (Stroke::new(theme.faint.towards(theme.arc, 0.35), weight * 0.8), theme.arc)
            }
        };
        let fill = match (form.turn, form.outline) {
            _ if progress.is_skipped() => theme.paper,
            (_, Outline::Underlined) => theme.panel,
            (Turn::Max, _) => theme.max,
            (Turn::Chance, Outline::Round | Outline::Hexagon) => theme.result_tint,
            _ => theme.min,
        };
        let fill = if progress == Progress::Unvisited { fill.towards(theme.paper, 0.5) } else { fill };
        form.draw(canvas, frame, Paint::new(fill, stroke));
        text
    }
}

/// The mark of a cut: two short strokes across a branch that runs `along`, whose length sets their size.
pub fn strike(canvas: &mut Canvas, at: Point, along: Point, stroke: Stroke) {
    for centre in [-0.16, 0.16].map(|shift| at + along * shift) {
        canvas.line(centre - along.normal() * 0.46, centre + along.normal() * 0.46, stroke);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_paper_the_outline_alone_tells_max_min_chance_and_leaves_apart() {
        for shapes in [Shapes::Squares, Shapes::Triangles] {
            let inner = [Turn::Max, Turn::Min, Turn::Chance].map(|turn| (Kind::Inner, turn));
            let nodes = inner.into_iter().chain([(Kind::Terminal, Turn::Max), (Kind::CutOff, Turn::Max)]);
            let outlines: Vec<Outline> = nodes.map(|(kind, turn)| Form::new(shapes, kind, turn).outline).collect();
            assert!((1..outlines.len()).all(|at| !outlines[..at].contains(&outlines[at])), "{outlines:?}");
        }
    }

    #[test]
    fn every_outline_fills_its_frame() {
        use Outline::*;
        for outline in [Round, Square, PointingUp, PointingDown, Hexagon, Card, Underlined, Torn] {
            let (form, mut canvas) = (Form { outline, turn: Turn::Max }, Canvas::default());
            let frame = Rect::around(point(100.0, 100.0), form.width(50.0, 70.0), 50.0);
            form.draw(&mut canvas, frame, Colour(0).into());
            let bounds = canvas.bounds().unwrap();
            assert!(bounds.holds(frame) && frame.grown(1.0).holds(bounds), "{outline:?}: {bounds:?}");
        }
    }
}
