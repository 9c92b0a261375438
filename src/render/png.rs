//! A scene as pixels.

use std::rc::Rc;

use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};

use super::glyphs::Typesetter;
use super::palette::{self, Indexed};
use crate::error::{Error, Result};
use crate::scene::{Colour, Curve, Image, Operation, Paint, Rect, Scene};

/// A PNG file, with `scale` pixels for each unit of the scene. A drawing has few colours, so unless the scene has a
/// picture in it, the file has a palette: that takes a third of the bytes and of the time.
pub fn bytes(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Vec<u8>> {
    let pixmap = pixels(scene, scale, setter)?;
    let has_picture = scene.canvas.operations().iter().any(|operation| matches!(operation, Operation::Image { .. }));
    let file = if has_picture { pixmap.encode_png() } else { with_palette(&pixmap) };
    file.map_err(|cause| Error::new(format!("cannot make the PNG: {cause}")))
}

fn with_palette(pixmap: &Pixmap) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let (Indexed { palette, pixels }, mut file) = (palette::indexed(pixmap), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish().map(|()| file)
}

/// Every pixel is opaque.
pub fn pixels(scene: &Scene, scale: f64, setter: &Typesetter) -> Result<Pixmap> {
    let [width, height] = [scene.view.width, scene.view.height].map(|length| ((length * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_large)?;
    pixmap.fill(colour(scene.background));
    let to_pixels =
        Transform::from_translate(-scene.view.x as f32, -scene.view.y as f32).post_scale(scale as f32, scale as f32);
    let (mut mask, mut outer_masks) = (None::<Rc<Mask>>, Vec::new());
    for (operation, own) in scene.canvas.transformed_operations() {
        let transform = to_pixels
            .pre_translate(own.shift.x as f32, own.shift.y as f32)
            .pre_scale(own.scale as f32, own.scale as f32);
        let mut draw = |curve: &Curve, paint: Paint| draw_shape(&mut pixmap, curve, paint, transform, mask.as_deref());
        match operation {
            Operation::Begin { clip, .. } => {
                outer_masks.push(mask.clone());
                if let Some(clip) = clip {
                    mask = Some(Rc::new(clipped(mask.as_deref(), clip, transform, &pixmap)?));
                }
            }
            Operation::End => mask = outer_masks.pop().flatten(),
            Operation::Box { frame, radius, paint } => draw(&Curve::rounded_box(frame, radius), paint),
            Operation::Path { curve, paint } => draw(curve, paint),
            Operation::Text(text) => draw(&setter.outlines(text), text.style.colour.into()),
            Operation::Image { frame, image } => draw_image(&mut pixmap, frame, image, transform, mask.as_deref())?,
            Operation::Link { .. } => {}
        }
    }
    Ok(pixmap)
}

fn too_large() -> Error {
    Error::new("a picture cannot be this large").hint("choose a smaller --scale or --width")
}

/// What both `outer` and `clip` let through.
fn clipped(outer: Option<&Mask>, clip: Rect, transform: Transform, pixmap: &Pixmap) -> Result<Mask> {
    let mut mask = Mask::new(pixmap.width(), pixmap.height()).ok_or_else(too_large)?;
    match (path_of(&Curve::rounded_box(clip, 0.0)), outer) {
        (None, _) => {}
        (Some(path), None) => mask.fill_path(&path, FillRule::Winding, true, transform),
        (Some(path), Some(outer)) => {
            mask.clone_from(outer);
            mask.intersect_path(&path, FillRule::Winding, true, transform);
        }
    }
    Ok(mask)
}

fn draw_shape(pixmap: &mut Pixmap, curve: &Curve, paint: Paint, transform: Transform, mask: Option<&Mask>) {
    let Some(path) = path_of(curve) else { return };
    let brush = |shade| tiny_skia::Paint { shader: tiny_skia::Shader::SolidColor(colour(shade)), ..Default::default() };
    if let Some(fill) = paint.fill {
        pixmap.fill_path(&path, &brush(fill), FillRule::Winding, transform, mask);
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
        pixmap.stroke_path(&path, &brush(stroke.colour), &pen, transform, mask);
    }
}

/// The picture is resampled to its size first, since drawing it much smaller would skip pixels.
fn draw_image(
    pixmap: &mut Pixmap,
    frame: Rect,
    image: &Image,
    transform: Transform,
    mask: Option<&Mask>,
) -> Result<()> {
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
        mask,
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
