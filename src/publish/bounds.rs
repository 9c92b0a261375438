//! The formats that take long to draw. What they would cost is known, and refused, before any of it is spent.

use crate::compose;
use crate::error::Result;
use crate::limits::Limits;
use crate::scene::Scene;

/// A PDF embeds its own fonts, which takes as long as this many shapes.
const SHAPES_IN_FONTS: usize = 300;

/// Refuses too much to print in this many `files` of PDF, LaTeX or PowerPoint.
pub fn check_printed<'a>(scenes: impl IntoIterator<Item = &'a Scene>, files: usize, limits: &Limits) -> Result<()> {
    let shapes: usize = scenes.into_iter().map(compose::shapes).sum();
    limits.printed_shapes.check(shapes + files * SHAPES_IN_FONTS)
}

/// Refuses too much to paint at this `scale`.
pub fn check_painted<'a>(scenes: impl IntoIterator<Item = &'a Scene>, scale: f64, limits: &Limits) -> Result<()> {
    let mut total = 0.0;
    for scene in scenes {
        let pixels = (scene.view.width * scale).round() * (scene.view.height * scale).round();
        limits.pixels.check(pixels as usize)?;
        total += pixels;
    }
    limits.all_pixels.check(total as usize)
}
