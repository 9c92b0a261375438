//! The size of a deck, counted while it is made, so that one too large is refused before it fills the memory.

use super::Slide;
use crate::error::Result;
use crate::limits::{Limits, Meter};
use crate::scene::{Operation, Scene};

/// The slides so far, and the shapes on them.
pub struct Tally {
    slides: Meter,
    shapes: Meter,
}

impl Tally {
    /// Nothing counted yet.
    pub fn new(limits: &Limits) -> Self {
        Self { slides: Meter::new(limits.slides), shapes: Meter::new(limits.shapes) }
    }

    /// Counts the slides of a run before any is drawn. Each is then passed to [`Self::count_shapes`].
    pub fn expect(&self, slides: usize) -> Result<()> {
        self.slides.add(slides)
    }

    /// Fails once there are too many shapes.
    pub fn count_shapes<'a>(&self, slides: impl IntoIterator<Item = &'a Slide>) -> Result<()> {
        slides.into_iter().try_for_each(|slide| self.shapes.add(shapes(&slide.scene)))
    }

    /// Fails if there have been too many shapes already.
    pub fn check(&self) -> Result<()> {
        self.shapes.add(0)
    }

    /// Fails once there are too many slides or shapes.
    pub fn count<'a>(&self, slides: impl IntoIterator<Item = &'a Slide>) -> Result<()> {
        for slide in slides {
            self.expect(1)?;
            self.count_shapes([slide])?;
        }
        Ok(())
    }
}

/// How much there is to draw. A long curve or text counts as several shapes.
pub fn shapes(scene: &Scene) -> usize {
    const SEGMENTS_IN_SHAPE: usize = 4;
    const BYTES_IN_SHAPE: usize = 100;
    let weight = |operation| match operation {
        Operation::Begin { .. } | Operation::End => 0,
        Operation::Path { curve, .. } => 1 + curve.0.len() / SEGMENTS_IN_SHAPE,
        Operation::Text(line) => 1 + line.text.len() / BYTES_IN_SHAPE,
        _ => 1,
    };
    let items: usize = scene.canvas.operations().into_iter().map(weight).sum();
    items + scene.description.len() / BYTES_IN_SHAPE
}
