//! Text as glyphs, for the formats that have no viewer to set it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use harfrust::Buffer;

use crate::error::{Error, Result};
use crate::scene::{Canvas, Curve, Group, Item, Pen, Point, Scene, Text, TextStyle, point, printable};
use crate::text::bidi;
use crate::text::face::{Face, unshaped};
use crate::text::font::Font;

/// The bundled fonts, and perhaps an installed one for the characters that they lack.
pub struct Typesetter {
    /// The font's file, and its index there.
    pub fallback: Option<(Arc<Vec<u8>>, u32)>,
    /// The characters that neither has.
    pub missing: BTreeSet<char>,
}

/// A stretch of a line in one font and one direction.
pub struct Run {
    /// `None` is the fallback.
    pub font: Option<Font>,
    pub text: String,
    pub start: Point,
    pub glyphs: Vec<Glyph>,
}

/// Lengths are in ems.
pub struct Glyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// The bytes of the run's text that it stands for.
    pub text: Range<usize>,
}

impl Typesetter {
    /// Installed fonts are looked at only if `scenes` need the one named `fallback`.
    pub fn covering<'a>(scenes: impl IntoIterator<Item = &'a Scene>, fallback: Option<&str>) -> Result<Self> {
        let mut setter = Self { fallback: None, missing: BTreeSet::new() };
        for Text { text, style, .. } in scenes.into_iter().flat_map(|scene| scene.canvas.texts()) {
            setter
                .missing
                .extend(text.chars().filter(|&character| !character.is_ascii() && !style.font.covers(character)));
        }
        if !setter.missing.is_empty() {
            setter.fallback = fallback.map(installed).transpose()?;
        }
        if let Some(face) = setter.face(None) {
            setter.missing =
                setter.missing.iter().copied().filter(|&character| face.glyph(character).is_none()).collect();
        }
        Ok(setter)
    }

    pub fn face(&self, font: Option<Font>) -> Option<Face> {
        match font {
            Some(font) => Some(font.face().clone()),
            None => self
                .fallback
                .clone()
                .and_then(|(bytes, index)| Face::new(bytes as Arc<dyn AsRef<[u8]> + Send + Sync>, index)),
        }
    }

    /// One line as runs, from left to right.
    pub fn set(&self, text: &str, baseline: Point, style: &TextStyle) -> Vec<Run> {
        let is_bundled =
            |character| self.fallback.is_none() || style.font.covers(character) || self.missing.contains(&character);
        let font_of = |character: char| is_bundled(character).then_some(style.font);
        let (mut runs, mut width) = (Vec::new(), 0.0);
        for bidi::Run { text, is_rtl } in bidi::runs(&printable(text)) {
            let characters: Vec<char> = text.chars().collect();
            let mut stretches: Vec<&[char]> = characters.chunk_by(|&a, &b| font_of(a) == font_of(b)).collect();
            if is_rtl {
                stretches.reverse();
            }
            for stretch in stretches {
                let (font, text) = (font_of(stretch[0]), String::from_iter(stretch));
                let glyphs = self.glyphs(font, &text, is_rtl);
                let start = baseline + point(width, 0.0);
                width += glyphs.iter().map(|glyph| glyph.advance * style.size).sum::<f64>();
                runs.push(Run { font, text, start, glyphs });
            }
        }
        let before = style.anchor.lead(width);
        runs.iter_mut().for_each(|run| run.start.x -= before);
        runs
    }

    /// What `canvas` paints, with each text as a path.
    pub fn outlined(&self, canvas: &Canvas) -> Canvas {
        let mut outlined = Canvas::default();
        for item in &canvas.items {
            match item {
                Item::Text(text) => outlined.path(self.outlines(text), text.style.colour),
                Item::Paragraph(paragraph) => {
                    paragraph.lines.iter().for_each(|line| outlined.append(self.outlined(line)))
                }
                Item::Group(group) => outlined.add(Group { canvas: self.outlined(&group.canvas), ..(**group).clone() }),
                _ => outlined.items.push(item.clone()),
            }
        }
        outlined
    }

    /// The glyphs of a line as one curve.
    pub fn outlines(&self, Text { text, baseline, style, .. }: &Text) -> Curve {
        let mut pen = Pen::default();
        for run in self.set(text, *baseline, style) {
            let Some(face) = self.face(run.font) else { continue };
            let (mut at, scale) = (run.start, style.size / face.units_per_em());
            for glyph in &run.glyphs {
                (pen.origin, pen.scale) =
                    (at + point(glyph.offset.x, -glyph.offset.y) * style.size, point(scale, -scale));
                face.draw(glyph.id.into(), &mut pen);
                at.x += glyph.advance * style.size;
            }
        }
        pen.curve
    }

    /// Puts a space after the last glyph of `run`, which moves none of the others.
    pub fn add_space(&self, run: &mut Run) {
        let place = run.text.len()..run.text.len() + 1;
        run.text.push(' ');
        run.glyphs
            .extend(self.glyphs(run.font, " ", false).into_iter().map(|space| Glyph { text: place.clone(), ..space }));
    }

    fn glyphs(&self, font: Option<Font>, text: &str, is_rtl: bool) -> Vec<Glyph> {
        if let Some(font) = font {
            return placed(font.face(), text, &font.shape(text, is_rtl));
        }
        let Some(face) = self.face(None) else { return Vec::new() };
        let buffer = unshaped(text, is_rtl);
        let plan = face.plan(&buffer);
        placed(&face, text, &face.shape(buffer, &plan))
    }
}

fn placed(face: &Face, text: &str, shaped: &Buffer) -> Vec<Glyph> {
    let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
    // An accessible PDF must not use a font's own glyph for what it lacks.
    let empty_box = face.glyph('▯').unwrap_or(0);
    let ems = |units: i32| f64::from(units) / face.units_per_em();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, position)| {
        let start = glyph.cluster as usize;
        Glyph {
            id: if glyph.glyph_id == 0 { empty_box } else { glyph.glyph_id } as u16,
            advance: ems(position.x_advance),
            offset: point(ems(position.x_offset), ems(position.y_offset)),
            text: start..starts.range(start + 1..).next().copied().unwrap_or(text.len()),
        }
    });
    glyphs.collect()
}

fn installed(family: &str) -> Result<(Arc<Vec<u8>>, u32)> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let found = fonts.query(&fontdb::Query { families: &[fontdb::Family::Name(family)], ..Default::default() });
    found.and_then(|id| fonts.with_face_data(id, |bytes, index| (Arc::new(bytes.to_vec()), index))).ok_or_else(|| {
        Error::new(format!("no installed font is named `{family}`")).hint("install it, or name another with `font`")
    })
}
