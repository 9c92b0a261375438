//! A font file, opened: its glyphs, their outlines, and the shaping of text in it.

use harfrust::{Buffer, Direction, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::font::Blob;
use skrifa::{DrawMemory, GlyphId, PathSink, ScalerFont};

/// One font of a file. Its lengths are in the font's own units, and a clone shares its data.
#[derive(Clone)]
pub struct Face(skrifa::Font);

impl Face {
    /// The font at `index` of `file`, unless that is no font.
    pub fn new(file: impl Into<Blob>, index: u32) -> Option<Self> {
        skrifa::Font::new(file.into(), index).map(Self)
    }

    /// The length of an em.
    pub fn units_per_em(&self) -> f64 {
        self.0.units_per_em().into()
    }

    /// The number of the glyph for `character`, if the font has one.
    pub fn glyph(&self, character: char) -> Option<u32> {
        self.0.charmap().map_unicode(character).filter(|&glyph| glyph != GlyphId::NOTDEF).map(GlyphId::to_u32)
    }

    /// Traces a glyph with `pen`, y upwards. A glyph that is empty or damaged is left out.
    pub fn draw(&self, glyph: u32, pen: &mut impl PathSink) {
        if let Some(outline) = ScalerFont::unhinted(self.0.clone(), None).outline(GlyphId::new(glyph)) {
            let _ = outline.draw(DrawMemory::Scratch, pen);
        }
    }

    /// The plan for shaping any text with the script and the direction of `text`.
    pub fn plan(&self, text: &Buffer) -> ShapePlan {
        ShapePlan::new(&self.0, text.direction(), text.script(), None, &[])
    }

    /// The glyphs of `text`, from left to right. `plan` must be this font's for such text.
    pub fn shape(&self, mut text: Buffer, plan: &ShapePlan) -> Buffer {
        harfrust::shape(&ShaperFont::new(&self.0), &mut text, ShapeOptions::new().plan(Some(plan)))
            .expect("the plan suits the text");
        text
    }
}

/// Text of one direction, ready to be shaped in any font.
pub fn unshaped(text: &str, is_rtl: bool) -> Buffer {
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    buffer
}
