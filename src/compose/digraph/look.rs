//! How a vertex and an arc look in each of their states.

use crate::compose::Theme;
use crate::compose::theme::line_weight;
use crate::graph::{Digraph, Id, Outcome};
use crate::scene::{Canvas, Colour, Paint, Rect, RoundedRect, Stroke};
use crate::trace::marks::{InKernel, Removed};
use crate::trace::{State, Step};

/// What is known of a vertex.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unknown,
    /// Outside the kernel, or in a figure that is not about the kernel.
    Plain,
    /// In the kernel, or lost for the player to move.
    Kernel,
    Drawn,
}

/// What a step has to do with a vertex.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    None,
    Removed,
    /// Its call is on the stack.
    Open,
    Considered,
    Current,
}

/// The state of a vertex, as far as it shows.
#[derive(Debug, Clone, Copy)]
pub struct Look(pub Standing, pub Attention);

/// One coat of a vertex, which reaches `margin` beyond its outline.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layer {
    pub margin: f64,
    pub paint: Paint,
}

/// How a vertex is painted, whatever its shape.
#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    /// The glow behind it.
    pub halo: Option<Layer>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    pub text: Colour,
    /// The colour of the pieces on its board.
    pub pieces: Colour,
}

impl Standing {
    /// `None` until it is decided. A lost vertex looks like one in the kernel, and a won vertex like one outside it.
    pub fn of(state: &State, x: Id) -> Option<Self> {
        match (state.get(x), state.get(x)) {
            (Some(InKernel(true)), _) | (_, Some(Outcome::Lost)) => Some(Self::Kernel),
            (Some(InKernel(false)), _) | (_, Some(Outcome::Won)) => Some(Self::Plain),
            (None, Some(Outcome::Drawn)) => Some(Self::Drawn),
            (None, None) => None,
        }
    }
}

impl Attention {
    /// What `x` keeps from step to step.
    pub fn lasting(state: &State, x: Id) -> Self {
        if state.has::<Removed>(x) {
            Self::Removed
        } else if state.is_open(x) {
            Self::Open
        } else {
            Self::None
        }
    }

    /// By vertex.
    pub fn of_all(graph: &Digraph, state: &State, step: &Step) -> Vec<Self> {
        let mut attention: Vec<Self> = graph.ids().map(|x| Self::lasting(state, x)).collect();
        step.considered.iter().for_each(|&x| attention[x] = Self::Considered);
        step.current.iter().for_each(|&x| attention[x] = Self::Current);
        attention
    }
}

impl Layer {
    /// Paints it round `outline`.
    pub fn draw(self, canvas: &mut Canvas, outline: RoundedRect) {
        let RoundedRect { frame, radius } = outline.grown(self.margin);
        canvas.rounded(frame, radius, self.paint);
    }
}

impl Look {
    /// A round vertex with nothing in it, as in a legend. Returns the colour for text inside.
    pub fn draw(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) -> Colour {
        let Appearance { halo, layers, text, .. } = self.appearance(theme, line_weight(frame));
        halo.into_iter().chain(layers).for_each(|layer| layer.draw(canvas, RoundedRect::capsule(frame)));
        text
    }

    /// `weight` is the usual width of an outline.
    pub fn appearance(self, theme: &Theme, weight: f64) -> Appearance {
        let Self(standing, attention) = self;
        let is_ringed = standing == Standing::Kernel;
        let (layers, text) = if is_ringed { self.ringed(theme, weight) } else { self.outlined(theme, weight) };
        let halo = Layer { margin: weight * if is_ringed { 3.5 } else { 2.5 }, paint: theme.now_tint.into() };
        Appearance {
            halo: (attention == Attention::Considered).then_some(halo),
            layers,
            text,
            pieces: if attention == Attention::Removed { theme.faint } else { theme.ink },
        }
    }

    /// A solid shape within a ring, and the colour of its text.
    fn ringed(self, theme: &Theme, weight: f64) -> (Vec<Layer>, Colour) {
        let Self(_, attention) = self;
        let (fill, ring, text) = match attention {
            Attention::Current => (theme.now, theme.now, theme.paper),
            Attention::Considered => (theme.result, theme.now, theme.paper),
            Attention::Removed => (theme.result_tint, theme.faint, theme.result),
            Attention::None | Attention::Open => (theme.result, theme.result, theme.paper),
        };
        // Without colour, only a heavier ring tells the present vertex from the rest of the kernel.
        let extra = if attention == Attention::Current { weight } else { 0.0 };
        let ring = Paint::new(theme.paper, Stroke::new(ring, weight + extra));
        (
            vec![Layer { margin: weight + 1.0 + extra / 2.0, paint: ring }, Layer { margin: -0.5, paint: fill.into() }],
            text,
        )
    }

    /// A single outline, and the colour of its text.
    fn outlined(self, theme: &Theme, weight: f64) -> (Vec<Layer>, Colour) {
        let Self(standing, attention) = self;
        let (fill, colour, width, text) = match (attention, standing) {
            (Attention::Current, _) => (theme.now_tint, theme.now, 2.0 * weight, theme.now),
            (Attention::Considered, _) => (theme.paper, theme.now, 1.2 * weight, theme.ink),
            (Attention::Open, _) => (theme.now_tint, theme.quiet, weight, theme.ink),
            (Attention::Removed, _) => (theme.paper, theme.faint, 1.0, theme.arc),
            (Attention::None, Standing::Unknown) => (theme.paper, theme.arc, weight, theme.quiet),
            (Attention::None, _) => (theme.paper, theme.ink, weight, theme.ink),
        };
        let dashed = standing == Standing::Unknown && attention != Attention::Current;
        let fill = if standing == Standing::Drawn { theme.max } else { fill };
        (vec![Layer { margin: 0.0, paint: Paint::new(fill, Stroke { colour, width, dashed }) }], text)
    }
}

/// How an arc stands out. In painting order: what matters more goes on top.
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

    /// In a dense figure, where the other arcs must recede for the step's to be followed.
    pub fn stroke_among_many(self, theme: &Theme, crowded: bool) -> Stroke {
        match self {
            Self::Quiet => Stroke::new(theme.arc.towards(theme.paper, 0.25), 1.1),
            Self::Considered if !crowded => Stroke::new(theme.now, 3.2),
            _ => self.stroke(theme, crowded),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::options::ThemeName;

    #[test]
    fn without_colour_the_present_vertex_and_the_kernel_still_stand_out() {
        let theme = Theme::new(ThemeName::Print, Default::default());
        let mut appearances = Vec::new();
        for standing in [Standing::Plain, Standing::Kernel] {
            for attention in [Attention::None, Attention::Considered, Attention::Current, Attention::Removed] {
                let appearance = Look(standing, attention).appearance(&theme, 2.0);
                assert!(!appearances.contains(&appearance), "{standing:?} {attention:?}");
                assert_ne!(appearance.layers.last().unwrap().paint.fill, Some(appearance.text));
                appearances.push(appearance);
            }
        }
    }
}
