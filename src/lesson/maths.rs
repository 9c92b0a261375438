//! A formula of a lesson, as outlines.

use crate::scene::{Canvas, Colour, Curve, Meaning, Point, Script, Stroke};

/// A formula, ready to be drawn.
#[derive(Clone, Default)]
pub struct Maths {
    pub tex: String,
    /// For LaTeX, which knows neither the lesson's labels nor its commands: the formula, and what must come before it.
    pub latex: String,
    pub preamble: String,
    /// For screen readers: as a `<math>` element, and as a line of signs such as `x^2 ≤ α`.
    pub mathml: String,
    pub words: String,
    /// The same line for text that can be raised and lowered. There are none if text cannot show the formula.
    pub signs: Vec<Sign>,
    /// In ems of the text around it; `rise` is above the baseline and `depth` below.
    pub width: f64,
    pub rise: f64,
    pub depth: f64,
    /// With [`Self::EM`] to an em, from the left end of the baseline.
    pub fills: Vec<Curve>,
    pub lines: Vec<Curve>,
    /// Its numbers, as a column for the right margin that is as high and as deep as it is.
    pub numbers: Option<Box<Self>>,
}

/// A stretch of a formula that is set as text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sign {
    pub text: String,
    pub script: Option<Script>,
    pub is_variable: bool,
}

impl Maths {
    pub const EM: f64 = 100.0;
    pub const LINE_WIDTH: f64 = 4.0;

    /// `at` is the left end of the baseline.
    pub fn draw(&self, canvas: &mut Canvas, at: Point, size: f64, colour: Colour) {
        let mut own = Canvas::default();
        self.fills.iter().for_each(|curve| own.path(curve.clone(), colour));
        self.lines.iter().for_each(|curve| own.path(curve.clone(), Stroke::new(colour, Self::LINE_WIDTH)));
        canvas.meaning(Meaning::Formula(self.words.clone()), |canvas| canvas.place(&own, size / Self::EM, at));
    }
}
