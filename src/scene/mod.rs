//! A picture as a tree of a few primitives, with every colour, size and position resolved. Its groups have keys
//! that say what they show.

mod canvas;
mod curve;
mod geometry;
mod group;
mod image;
mod item;
mod meaning;
mod motion;
mod operation;
mod pen;
mod style;

pub use canvas::Canvas;
pub use curve::Curve;
pub use geometry::{Point, Rect, RoundedRect, Transform, point, rect};
pub use group::{Annotation, Group, Key, Part};
pub use image::Image;
pub use item::{Arrow, Item, Paragraph, Text};
pub use meaning::{Cell, Grid, Heads, Meaning, Passage, PassageKind, Run, Script};
pub use motion::{Effect, MOTION_SECONDS, Motion, Mover, Phase};
pub use operation::Operation;
pub use pen::Pen;
pub use style::{Anchor, Colour, Paint, Stroke, TextStyle};

/// A whole slide, page or figure.
#[derive(Debug, Clone)]
pub struct Scene {
    /// The part of the plane that is shown.
    pub view: Rect,
    pub background: Colour,
    pub title: String,
    pub description: String,
    pub canvas: Canvas,
}

impl Scene {
    /// What paints it, from the background on.
    pub fn operations(&self) -> Vec<Operation<'_>> {
        let mut operations = vec![Operation::Box { frame: self.view, radius: 0.0, paint: self.background.into() }];
        self.canvas.list_operations(&mut operations);
        operations
    }

    /// The place in the scene, the address and the label of each link.
    pub fn links(&self) -> Vec<(Rect, &str, &str)> {
        let mut links = Vec::new();
        for (operation, transform) in self.canvas.transformed_operations() {
            if let Operation::Link { frame, address, label } = operation {
                links.push((transform.rect(frame), address, label));
            }
        }
        links
    }
}

/// XML has no way to write most control characters and fonts have no glyph for them, so they show as U+FFFD.
pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}

#[cfg(test)]
mod tests;
