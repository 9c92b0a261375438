//! How a vertex and an arc look in each of their states.

use crate::compose::Theme;
use crate::compose::theme::line_weight;
use crate::scene::{Canvas, Colour, Paint, Rect, Stroke};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unknown,
    /// Outside the kernel, or in a figure that is not about the kernel.
    Plain,
    /// In the kernel, or lost for the player to move.
    Kernel,
    Drawn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    None,
    Removed,
    /// Its call is on the stack.
    Open,
    Considered,
    Current,
}

#[derive(Debug, Clone, Copy)]
pub struct Look(pub Standing, pub Attention);

impl Look {
    /// A vertex with nothing in it, as in a legend. Returns the colour for text inside.
    pub fn draw(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        self.draw_halo(canvas, theme, frame);
        self.draw_outline(canvas, theme, frame)
    }

    /// The glow behind a vertex that is being considered.
    pub fn draw_halo(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) {
        if self.1 == Attention::Considered {
            let margin = line_weight(frame) * if self.0 == Standing::Kernel { 3.5 } else { 2.5 };
            canvas.rounded(frame.grown(margin), frame.rounding() + margin, theme.now_tint);
        }
    }

    /// Returns the colour for the text inside.
    pub fn draw_outline(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        let Self(standing, attention) = self;
        let weight = line_weight(frame);
        let ring_gap = weight + 1.0;
        let mut shape =
            |margin: f64, paint: Paint| canvas.rounded(frame.grown(margin), frame.rounding() + margin, paint);
        if standing == Standing::Kernel {
            let (fill, ring, text) = match attention {
                Attention::Current => (theme.now, theme.now, theme.paper),
                Attention::Considered => (theme.result, theme.now, theme.paper),
                Attention::Removed => (theme.result_tint, theme.faint, theme.result),
                Attention::None | Attention::Open => (theme.result, theme.result, theme.paper),
            };
            // Without colour, only a heavier ring tells the present vertex from the rest of the kernel.
            let extra = if attention == Attention::Current { weight } else { 0.0 };
            shape(ring_gap + extra / 2.0, Paint::new(theme.paper, Stroke::new(ring, weight + extra)));
            shape(-0.5, fill.into());
            return text;
        }
        let (fill, outline, width, text) = match (attention, standing) {
            (Attention::Current, _) => (theme.now_tint, theme.now, 2.0 * weight, theme.now),
            (Attention::Considered, _) => (theme.paper, theme.now, 1.2 * weight, theme.ink),
            (Attention::Open, _) => (theme.now_tint, theme.quiet, weight, theme.ink),
            (Attention::Removed, _) => (theme.paper, theme.faint, 1.0, theme.arc),
            (Attention::None, Standing::Unknown) => (theme.paper, theme.arc, weight, theme.quiet),
            (Attention::None, _) => (theme.paper, theme.ink, weight, theme.ink),
        };
        let dashed = standing == Standing::Unknown && attention != Attention::Current;
        let fill = if standing == Standing::Drawn { theme.max } else { fill };
        shape(0.0, Paint::new(fill, Stroke { colour: outline, width, dashed }));
        text
    }
}

/// In painting order: what matters more goes on top.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    Quiet,
    Considered,
    Chosen,
    Decisive,
}

impl Emphasis {
    /// `crowded` figures get thinner lines.
    pub fn stroke(self, theme: &Theme, crowded: bool) -> Stroke {
        let (colour, width) = match self {
            Self::Quiet => (theme.arc, 1.5),
            Self::Considered => (theme.now, 2.6),
            Self::Chosen => (theme.result, 3.4),
            Self::Decisive => (theme.now, 4.2),
        };
        Stroke::new(colour, if crowded { (width * 0.65_f64).max(1.3) } else { width })
    }
}
