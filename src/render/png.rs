//! A scene as pixels.

use rustybuzz::ttf_parser::GlyphId;
use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};

use super::glyphs::{Run, Typesetter};
use crate::error::{Error, Result};
use crate::scene::{Colour, Curve, Image, Item, Paint, Pen, Rect, Scene, point};

pub fn bytes(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Vec<u8>> {
    pixels(scene, scale, setter)?.encode_png().map_err(|cause| Error::new(format!("cannot make the PNG: {cause}")))
}

/// Every pixel is opaque.
pub fn pixels(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Pixmap> {
    let [width, height] = [scene.view.width, scene.view.height].map(|length| ((length * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_large)?;
    pixmap.fill(colour(scene.background));
    let transform =
        Transform::from_translate(-scene.view.x as f32, -scene.view.y as f32).post_scale(scale as f32, scale as f32);
    for item in &scene.canvas.items {
        let mut draw = |curve: &Curve, paint: &Paint| draw_shape(&mut pixmap, curve, paint, transform);
        match item {
            Item::Box { frame, radius, paint } => draw(&Curve::rounded_box(*frame, *radius), paint),
            Item::Path { curve, paint } => draw(curve, paint),
            Item::Text { text, baseline, style } => {
                for run in setter.set(text, *baseline, style) {
                    draw(&outline(&run, style.size, setter), &style.colour.into());
                }
            }
            Item::Image { frame, image } => draw_image(&mut pixmap, *frame, image, transform)?,
            Item::Link { .. } => {}
        }
    }
    Ok(pixmap)
}

fn too_large() -> Error {
    Error::new("a picture cannot be this large").hint("choose a smaller --scale or --width")
}

fn draw_shape(pixmap: &mut Pixmap, curve: &Curve, paint: &Paint, transform: Transform) {
    let Some(path) = path_of(curve) else { return };
    let brush = |shade| tiny_skia::Paint { shader: tiny_skia::Shader::SolidColor(colour(shade)), ..Default::default() };
    if let Some(fill) = paint.fill {
        pixmap.fill_path(&path, &brush(fill), FillRule::Winding, transform, None);
    }
    if let Some(stroke) = paint.stroke {
        let dash = stroke.dashes().and_then(|dashes| StrokeDash::new(dashes.map(|length| length as f32).into(), 0.0));
        let pen = Stroke {
            width: stroke.width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &brush(stroke.colour), &pen, transform, None);
    }
}

/// The picture is resampled to its size first, since drawing it much smaller would skip pixels.
fn draw_image(pixmap: &mut Pixmap, frame: Rect, image: &Image, transform: Transform) -> Result<()> {
    let [width, height] =
        [frame.width, frame.height].map(|length| ((length as f32 * transform.sx).round() as u32).max(1));
    let source =
        image::load_from_memory(&image.bytes).map_err(|cause| Error::new(format!("cannot draw a picture: {cause}")))?;
    let source = source.resize_exact(width, height, image::imageops::FilterType::Triangle).into_rgba8();
    let mut layer = Pixmap::new(width, height).ok_or_else(too_large)?;
    for (pixel, &image::Rgba([red, green, blue, alpha])) in layer.pixels_mut().iter_mut().zip(source.pixels()) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    let [x, y] = [frame.x as f32 * transform.sx + transform.tx, frame.y as f32 * transform.sy + transform.ty];
    pixmap.draw_pixmap(
        x.round() as i32,
        y.round() as i32,
        layer.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Ok(())
}

fn colour(colour: Colour) -> tiny_skia::Color {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}

fn path_of(curve: &Curve) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (is_lifted, segment) in curve.strokes() {
        let [start, first, second, end] = segment.map(|p| [p.x as f32, p.y as f32]);
        if is_lifted {
            path.move_to(start[0], start[1]);
        }
        match Curve::is_straight(segment) {
            true => path.line_to(end[0], end[1]),
            false => path.cubic_to(first[0], first[1], second[0], second[1], end[0], end[1]),
        }
    }
    path.finish()
}

fn outline(run: &Run, size: f64, setter: &Typesetter) -> Curve {
    let Some(face) = setter.face(run.font) else { return Curve::default() };
    let (unit, mut pen, mut at) = (size / f64::from(face.units_per_em()), Pen::default(), run.start);
    pen.scale = point(unit, -unit);
    for glyph in &run.glyphs {
        pen.origin = at + point(glyph.offset.x, -glyph.offset.y) * size;
        face.outline_glyph(GlyphId(glyph.id), &mut pen);
        at.x += glyph.advance * size;
    }
    pen.curve
}
