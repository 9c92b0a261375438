//! Scenes as the pages of a PDF: vector shapes, and real text in embedded fonts.

use std::collections::BTreeMap;

use krilla::action::LinkAction;
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::glyphs::{Run, Typesetter};
use crate::error::{Error, Result};
use crate::progress::Bar;
use crate::scene::{self, Colour, Curve, Image, Operation, Paint, Rect, Scene, Text};
use crate::text::font::Font;

/// The size of a pixel on the web, at which a slide is 13⅓ inches wide.
pub const POINTS_PER_PIXEL: f64 = 0.75;

pub struct Document<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub pages: Vec<&'a Scene>,
    /// A title for the page of each index.
    pub bookmarks: Vec<(String, usize)>,
    pub points_per_pixel: f64,
}

type Fonts = BTreeMap<Option<Font>, Option<krilla::text::Font>>;

impl<'a> Document<'a> {
    pub fn of_one(scene: &'a Scene, language: &'a str) -> Self {
        Self {
            title: &scene.title,
            language,
            pages: vec![scene],
            bookmarks: Vec::new(),
            points_per_pixel: POINTS_PER_PIXEL,
        }
    }

    pub fn bytes(&self, setter: &Typesetter, bar: &Bar) -> Result<Vec<u8>> {
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new().title(self.title.into()).language(self.language.into()).creator("gamedeck".into()),
        );
        let (mut fonts, scale) = (Fonts::new(), self.points_per_pixel as f32);
        for scene in self.pages.iter().map(|scene| bar.after(scene)) {
            let [x, y, width, height] =
                [scene.view.x, scene.view.y, scene.view.width, scene.view.height].map(|length| length as f32 * scale);
            let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            let mut surface = page.surface();
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, -x, -y));
            draw_scene(&mut surface, scene, setter, &mut fonts)?;
            surface.pop();
            surface.finish();
            for (frame, address, label) in scene.links() {
                let [left, top, width, height] =
                    [frame.x, frame.y, frame.width, frame.height].map(|length| length as f32 * scale);
                if let Some(area) = krilla::geom::Rect::from_xywh(left - x, top - y, width, height) {
                    let target = Target::Action(LinkAction::new(address.into()).into());
                    page.add_annotation(Annotation::new_link(LinkAnnotation::new(area, target), Some(label.into())));
                }
            }
        }
        if !self.bookmarks.is_empty() {
            let mut outline = Outline::new();
            for (title, page) in &self.bookmarks {
                outline.push_child(OutlineNode::new(
                    title.clone(),
                    XyzDestination::new(*page, krilla::geom::Point::from_xy(0.0, 0.0)),
                ));
            }
            document.set_outline(outline);
        }
        document.finish().map_err(|cause| Error::new(format!("cannot make the PDF: {cause:?}")))
    }
}

fn draw_scene(surface: &mut Surface, scene: &Scene, setter: &Typesetter, fonts: &mut Fonts) -> Result<()> {
    // For each open group, how many states it has pushed on the surface.
    let mut pushed = Vec::new();
    for operation in scene.operations() {
        match operation {
            Operation::Begin { transform, clip, .. } => pushed.push(begin_group(surface, transform, clip)),
            Operation::End => (0..pushed.pop().unwrap_or(0)).for_each(|_| surface.pop()),
            Operation::Box { frame, radius, paint } => draw_shape(surface, &Curve::rounded_box(frame, radius), paint),
            Operation::Path { curve, paint } => draw_shape(surface, curve, paint),
            Operation::Text(Text { text, baseline, style, .. }) => {
                set_paint(surface, style.colour.into());
                for run in setter.set(text, *baseline, style) {
                    draw_run(surface, &run, style.size, setter, fonts);
                }
            }
            Operation::Image { frame, image } => draw_image(surface, frame, image)?,
            // Links belong to the page.
            Operation::Link { .. } => {}
        }
    }
    Ok(())
}

/// Returns how many states it pushed.
fn begin_group(surface: &mut Surface, transform: scene::Transform, clip: Option<Rect>) -> usize {
    let mut pushed = 0;
    if transform != scene::Transform::IDENTITY {
        let [scale, x, y] = [transform.scale, transform.shift.x, transform.shift.y].map(|number| number as f32);
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
        pushed += 1;
    }
    if let Some(path) = clip.and_then(|clip| path_of(&Curve::rounded_box(clip, 0.0))) {
        surface.push_clip_path(&path, &FillRule::NonZero);
        pushed += 1;
    }
    pushed
}

fn draw_image(surface: &mut Surface, frame: Rect, image: &Image) -> Result<()> {
    let read = if image.is_jpeg { krilla::image::Image::from_jpeg } else { krilla::image::Image::from_png };
    let image = read(image.bytes.clone().into(), true)
        .map_err(|cause| Error::new(format!("cannot put a picture in the PDF: {cause}")))?;
    if let Some(size) = krilla::geom::Size::from_wh(frame.width as f32, frame.height as f32) {
        surface.push_transform(&Transform::from_translate(frame.x as f32, frame.y as f32));
        surface.draw_image(image, size);
        surface.pop();
    }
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

fn draw_run(surface: &mut Surface, run: &Run, size: f64, setter: &Typesetter, fonts: &mut Fonts) {
    let font = fonts.entry(run.font).or_insert_with(|| match (run.font, setter.fallback.clone()) {
        (Some(font), _) => krilla::text::Font::new(font.bytes().into(), 0),
        (None, fallback) => fallback.and_then(|(bytes, index)| krilla::text::Font::new(bytes.into(), index)),
    });
    let glyphs = run.glyphs.iter().map(|glyph| {
        let [advance, right, up] = [glyph.advance, glyph.offset.x, glyph.offset.y].map(|ems| ems as f32);
        KrillaGlyph::new(GlyphId::new(glyph.id.into()), advance, right, up, 0.0, glyph.text.clone(), None)
    });
    if let Some(font) = font {
        let start = krilla::geom::Point::from_xy(run.start.x as f32, run.start.y as f32);
        surface.draw_glyphs(start, &glyphs.collect::<Vec<_>>(), font.clone(), &run.text, size as f32, false);
    }
}
