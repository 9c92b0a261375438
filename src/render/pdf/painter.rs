//! The shapes, the text and the pictures of a page.

use std::collections::BTreeMap;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Size, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;

use crate::error::{Error, Result};
use crate::render::glyphs::{Run, Typesetter};
use crate::scene::{self, Canvas, Colour, Curve, Image, Item, Operation, Paint, Rect, Text, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

pub type Fonts = BTreeMap<Option<Font>, Option<krilla::text::Font>>;

pub struct Painter<'a, 'p> {
    pub surface: Surface<'p>,
    pub setter: &'a Typesetter,
    pub fonts: &'a mut Fonts,
}

impl Painter<'_, '_> {
    pub fn paint(&mut self, operations: &[Operation]) -> Result<()> {
        // For each open group, how many states it has pushed on the surface.
        let (mut pushed, mut outcome) = (Vec::new(), Ok(()));
        for &operation in operations {
            match operation {
                Operation::Begin { transform, clip, .. } => pushed.push(self.begin_group(transform, clip)),
                Operation::End => self.end_group(pushed.pop().unwrap_or(0)),
                Operation::Box { frame, radius, paint } => {
                    draw_shape(&mut self.surface, &Curve::rounded_box(frame, radius), paint)
                }
                Operation::Path { curve, paint } => draw_shape(&mut self.surface, curve, paint),
                Operation::Text(text) => self.text(text, false),
                Operation::Image { frame, image } => outcome = outcome.and(draw_image(&mut self.surface, frame, image)),
                // Links belong to the page.
                Operation::Link { .. } => {}
            }
        }
        outcome
    }

    /// Returns how many states it pushed.
    pub fn begin_group(&mut self, transform: scene::Transform, clip: Option<Rect>) -> usize {
        let mut pushed = 0;
        if transform != scene::Transform::IDENTITY {
            let [scale, x, y] = [transform.scale, transform.shift.x, transform.shift.y].map(|number| number as f32);
            self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            pushed += 1;
        }
        if let Some(path) = clip.and_then(|clip| path_of(&Curve::rounded_box(clip, 0.0))) {
            self.surface.push_clip_path(&path, &FillRule::NonZero);
            pushed += 1;
        }
        pushed
    }

    pub fn end_group(&mut self, pushed: usize) {
        (0..pushed).for_each(|_| self.surface.pop());
    }

    /// With a space after it, if it `ends_a_word`.
    pub fn text(&mut self, Text { text, baseline, style, .. }: &Text, ends_a_word: bool) {
        set_paint(&mut self.surface, style.colour.into());
        let mut runs = self.setter.set(text, *baseline, style);
        if let Some(last) = runs.last_mut().filter(|_| ends_a_word) {
            self.setter.add_space(last);
        }
        runs.iter().for_each(|run| self.run(run, style.size));
    }

    /// A space to the right of `item`.
    pub fn space_after(&mut self, item: &Item) -> Result<()> {
        let bounds = item.bounds().unwrap_or_default();
        self.unseen(" ", Rect { x: bounds.right(), width: MIN_SIZE / 4.0, ..bounds });
        Ok(())
    }

    /// The `outlines` of a formula, under `words` that can be searched for and copied.
    pub fn formula(&mut self, outlines: &Canvas, words: &str) -> Result<()> {
        self.unseen(words, outlines.bounds().unwrap_or_default());
        self.paint(&outlines.operations())
    }

    /// Text without ink, as wide as `frame`.
    fn unseen(&mut self, text: &str, frame: Rect) {
        let size = (frame.width / Font::Sans.width(text, 1.0).max(0.1)).clamp(1.0, frame.height.max(1.0) * 1.5);
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { opacity: NormalizedF32::ZERO, ..Fill::default() }));
        let baseline = point(frame.x, frame.centre().y + size * 0.3);
        for run in self.setter.set(text, baseline, &TextStyle::new(Font::Sans, size, Colour(0))) {
            self.run(&run, size);
        }
    }

    fn run(&mut self, run: &Run, size: f64) {
        let font = self.fonts.entry(run.font).or_insert_with(|| match (run.font, self.setter.fallback.clone()) {
            (Some(font), _) => krilla::text::Font::new(font.bytes().into(), 0),
            (None, fallback) => fallback.and_then(|(bytes, index)| krilla::text::Font::new(bytes.into(), index)),
        });
        let glyphs = run.glyphs.iter().map(|glyph| {
            let [advance, right, up] = [glyph.advance, glyph.offset.x, glyph.offset.y].map(|ems| ems as f32);
            KrillaGlyph::new(GlyphId::new(glyph.id.into()), advance, right, up, 0.0, glyph.text.clone(), None)
        });
        if let Some(font) = font {
            let (start, glyphs) = (krilla::geom::Point::from_xy(run.start.x as f32, run.start.y as f32), glyphs);
            self.surface.draw_glyphs(start, &Vec::from_iter(glyphs), font.clone(), &run.text, size as f32, false);
        }
    }
}

fn draw_image(surface: &mut Surface, frame: Rect, image: &Image) -> Result<()> {
    let Some(size) = Size::from_wh(frame.width as f32, frame.height as f32) else { return Ok(()) };
    let refused = |cause: String| Error::new(format!("cannot put a picture in the PDF: {cause}"));
    let corner = Transform::from_translate(frame.x as f32, frame.y as f32);
    if let Some(vectors) = &image.vectors {
        let tree =
            usvg::Tree::from_str(vectors, &usvg::Options::default()).map_err(|cause| refused(cause.to_string()))?;
        surface.push_transform(&corner);
        surface.draw_svg(&tree, size, SvgSettings::default());
    } else {
        let read = if image.is_jpeg { krilla::image::Image::from_jpeg } else { krilla::image::Image::from_png };
        let pixels = read(image.bytes.clone().into(), true).map_err(|cause| refused(cause.to_string()))?;
        surface.push_transform(&corner);
        surface.draw_image(pixels, size);
    }
    surface.pop();
    Ok(())
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    let colour = |colour: Colour| {
        let [_, red, green, blue] = colour.0.to_be_bytes();
        rgb::Color::new(red, green, blue).into()
    };
    surface.set_fill(paint.fill.map(|fill| Fill { paint: colour(fill), ..Fill::default() }));
    surface.set_stroke(paint.stroke.map(|stroke| Stroke {
        paint: colour(stroke.colour),
        width: stroke.width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash:
            stroke.dashes().map(|dashes| StrokeDash { array: dashes.map(|length| length as f32).into(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

fn draw_shape(surface: &mut Surface, curve: &Curve, paint: Paint) {
    // With neither a fill nor a stroke, krilla would fill in black.
    if paint.fill.is_none() && paint.stroke.is_none() {
        return;
    }
    if let Some(path) = path_of(curve) {
        set_paint(surface, paint);
        surface.draw_path(&path);
    }
}

fn path_of(curve: &Curve) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (is_lifted, segment) in curve.strokes() {
        let [start, first, second, end] =
            segment.map(|p| [p.x, p.y].map(|length| ((length * 100.0).round() / 100.0) as f32));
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
