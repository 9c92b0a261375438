//! How things are painted: colours, strokes, and the style of text.

use super::{Point, Rect, rect};
use crate::text::font::Font;

/// `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    fn parts(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff))
    }

    /// A mixture that has this `share` of `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mixed =
            self.parts().into_iter().zip(other.parts()).map(|(from, to)| (from + (to - from) * share).round() as u32);
        Self(mixed.fold(0, |colour, part| colour << 8 | part))
    }

    /// Itself, or else its lightest shade in which text can be read on white.
    pub fn legible(self) -> Self {
        /// What WCAG asks of ordinary text, and a little for the pale panels.
        const LEAST_CONTRAST: [f64; 2] = [4.5, 5.0];
        if self.contrast_with_white() >= LEAST_CONTRAST[0] {
            return self;
        }
        let mut shades = (1..20).map(|step| self.towards(Self(0), f64::from(step) / 20.0));
        shades.find(|shade| shade.contrast_with_white() >= LEAST_CONTRAST[1]).unwrap_or(Self(0))
    }

    /// As WCAG 2 defines it.
    pub fn contrast_with_white(self) -> f64 {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.parts().map(|part| linear(part / 255.0));
        1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

/// A line's pen. Its ends and corners are round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    /// A solid line.
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    /// The same pen, in dashes.
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The length of a dash and of a gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        self.dashed.then_some([3.0, 2.5 + self.width * 1.3])
    }
}

/// The inside and the edge of a shape. A colour or a stroke alone converts to one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

impl Paint {
    /// Both filled and outlined.
    pub fn new(fill: Colour, stroke: Stroke) -> Self {
        Self { fill: Some(fill), stroke: Some(stroke) }
    }

    /// How far the stroke reaches beyond the shape.
    pub fn overhang(self) -> f64 {
        self.stroke.map_or(0.0, |stroke| stroke.width / 2.0)
    }
}

impl From<Colour> for Paint {
    fn from(fill: Colour) -> Self {
        Self { fill: Some(fill), stroke: None }
    }
}

impl From<Stroke> for Paint {
    fn from(stroke: Stroke) -> Self {
        Self { fill: None, stroke: Some(stroke) }
    }
}

/// Which point of a line of text stands at its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of a line of this `width` lies to the left of its place.
    pub fn lead(self, width: f64) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => width / 2.0,
            Self::End => width,
        }
    }
}

/// How a line of text is set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TextStyle {
    pub font: Font,
    pub size: f64,
    pub colour: Colour,
    pub anchor: Anchor,
}

impl TextStyle {
    /// The height of a line's box, in ems.
    pub const HEIGHT: f64 = 1.1;

    /// Anchored at its start.
    pub fn new(font: Font, size: f64, colour: Colour) -> Self {
        Self { font, size, colour, anchor: Anchor::Start }
    }

    /// Anchored at its middle.
    pub fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    /// Anchored at its end.
    pub fn flush_right(self) -> Self {
        Self { anchor: Anchor::End, ..self }
    }

    /// The width of `text` in this style.
    pub fn width(self, text: &str) -> f64 {
        self.font.width(text, self.size)
    }

    /// The box of `text` when its middle is at the height of `at`.
    pub fn bounds(self, text: &str, at: Point) -> Rect {
        let (width, height) = (self.width(text), self.size * Self::HEIGHT);
        rect(at.x - self.anchor.lead(width), at.y - height / 2.0, width, height)
    }
}
