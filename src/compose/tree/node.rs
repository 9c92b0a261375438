//! How a node of a game tree looks.

use crate::compose::Theme;
use crate::graph::Turn;
use crate::scene::{Canvas, Colour, Paint, Rect, Stroke};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Inner(Turn),
    /// The game is over; the player is the one who would move next.
    Terminal(Turn),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unvisited,
    Open,
    Current,
    Done,
}

#[derive(Debug, Clone, Copy)]
pub struct NodeLook(pub Form, pub Progress);

impl NodeLook {
    /// Returns the colour for the text inside.
    pub fn draw(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        let Self(form, progress) = self;
        let weight = if frame.height < 36.0 { 1.5 } else { 2.0 };
        let (stroke, text) = match progress {
            Progress::Unvisited => (Stroke::new(theme.quiet, weight * 0.8).dashed(), theme.quiet),
            Progress::Open => (Stroke::new(theme.now, weight * 1.3), theme.ink),
            Progress::Current => (Stroke::new(theme.now, weight * 2.0), theme.ink),
            Progress::Done => (Stroke::new(theme.ink, weight), theme.ink),
        };
        if progress == Progress::Current {
            form.outline(canvas, frame.grown(3.0 * weight), theme.now_tint.into());
        }
        let (Form::Inner(turn) | Form::Terminal(turn)) = form;
        form.outline(canvas, frame, Paint::new(if turn == Turn::Max { theme.max } else { theme.min }, stroke));
        text
    }
}

impl Form {
    fn outline(self, canvas: &mut Canvas, frame: Rect, paint: Paint) {
        match self {
            Self::Inner(_) => canvas.capsule(frame, paint),
            Self::Terminal(_) => canvas.rounded(frame, 3.0, paint),
        }
    }
}
