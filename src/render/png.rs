//! A scene as pixels.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::glyphs::{Run, Typesetter};
use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Colour, Curve, Item, Paint, Point, Scene, point};

pub fn bytes(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Vec<u8>> {
    pixels(scene, scale, setter)?.encode_png().map_err(|cause| Error::new(format!("cannot make the PNG: {cause}")))
}

/// Every pixel is opaque.
pub fn pixels(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Pixmap> {
    let [width, height] = [scene.view.width, scene.view.height].map(|length| ((length * scale).round() as u32).max(1));
    limits::PIXELS.check((width as usize).saturating_mul(height as usize))?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| limits::PIXELS.exceeded())?;
    pixmap.fill(colour(scene.background));
    let transform =
        Transform::from_translate(-scene.view.x as f32, -scene.view.y as f32).post_scale(scale as f32, scale as f32);
    let mut draw = |path: Option<Path>, paint: &Paint| {
        let Some(path) = path else { return };
        let brush =
            |shade| tiny_skia::Paint { shader: tiny_skia::Shader::SolidColor(colour(shade)), ..Default::default() };
        if let Some(fill) = paint.fill {
            pixmap.fill_path(&path, &brush(fill), FillRule::Winding, transform, None);
        }
        if let Some(stroke) = paint.stroke {
            let dash =
                stroke.dashes().and_then(|dashes| StrokeDash::new(dashes.map(|length| length as f32).into(), 0.0));
            let pen = Stroke {
                width: stroke.width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &brush(stroke.colour), &pen, transform, None);
        }
    };
    for item in &scene.canvas.items {
        match item {
            Item::Box { frame, radius, paint } => draw(path_of(&Curve::rounded_box(*frame, *radius)), paint),
            Item::Path { curve, paint } => draw(path_of(curve), paint),
            Item::Text { text, baseline, style } => {
                setter
                    .set(text, *baseline, style)
                    .iter()
                    .for_each(|run| draw(outline(run, style.size, setter), &style.colour.into()));
            }
        }
    }
    Ok(pixmap)
}

fn colour(colour: Colour) -> tiny_skia::Color {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}

fn path_of(curve: &Curve) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), origin: Point::default(), scale: point(1.0, 1.0) };
    let start = curve.0.first()?[0];
    pen.move_to(start.x as f32, start.y as f32);
    for [_, first, second, end] in curve.0.iter().map(|segment| segment.map(|p| [p.x as f32, p.y as f32])) {
        pen.curve_to(first[0], first[1], second[0], second[1], end[0], end[1]);
    }
    pen.path.finish()
}

fn outline(run: &Run, size: f64, setter: &Typesetter) -> Option<Path> {
    let face = setter.face(run.font)?;
    let unit = size / f64::from(face.units_per_em());
    let (mut pen, mut at) = (Pen { path: PathBuilder::new(), origin: run.start, scale: point(unit, -unit) }, run.start);
    for glyph in &run.glyphs {
        pen.origin = at + point(glyph.offset.x, -glyph.offset.y) * size;
        face.outline_glyph(GlyphId(glyph.id), &mut pen);
        at.x += glyph.advance * size;
    }
    pen.path.finish()
}

/// Draws in a font's units, whose y grows upwards.
struct Pen {
    path: PathBuilder,
    origin: Point,
    scale: Point,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        ((self.origin.x + f64::from(x) * self.scale.x) as f32, (self.origin.y + f64::from(y) * self.scale.y) as f32)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [(x1, y1), (x, y)] = [self.at(x1, y1), self.at(x, y)];
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [(x1, y1), (x2, y2), (x, y)] = [self.at(x1, y1), self.at(x2, y2), self.at(x, y)];
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
