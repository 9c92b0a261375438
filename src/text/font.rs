//! The bundled fonts, and the width of text set in them.

use std::cell::RefCell;
use std::sync::OnceLock;

use harfrust::{Buffer, Direction, Script, ShapePlan};
use rustc_hash::FxHashMap;

use super::bidi;
use super::face::{Face, unshaped};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Font {
    Sans,
    Bold,
    Mono,
    MonoBold,
    Italic,
    BoldItalic,
}

/// How far the baseline lies below the middle of digits and capitals, in ems.
pub const BASELINE_DROP: f64 = 0.36;

static FACES: [OnceLock<Face>; 6] = [const { OnceLock::new() }; 6];

/// A font's plans for shaping, by the kind of text.
type Plans = FxHashMap<(Option<Script>, Direction), ShapePlan>;

thread_local! {
    /// Shaping is slow, and slides repeat their words.
    static WORD_WIDTHS: RefCell<[FxHashMap<String, f64>; 6]> = RefCell::default();
    /// Planning takes far longer than shaping a word.
    static PLANS: RefCell<[Plans; 6]> = RefCell::default();
}

impl Font {
    pub const ALL: [Self; 6] = [Self::Sans, Self::Bold, Self::Mono, Self::MonoBold, Self::Italic, Self::BoldItalic];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
            Self::MonoBold => dejavu::sans_mono::bold(),
            Self::Italic => dejavu::sans_condensed::oblique(),
            Self::BoldItalic => dejavu::sans_condensed::bold_oblique(),
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::MonoBold | Self::BoldItalic)
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }

    pub fn is_mono(self) -> bool {
        matches!(self, Self::Mono | Self::MonoBold)
    }

    pub fn face(self) -> &'static Face {
        FACES[self as usize].get_or_init(|| Face::new(self.bytes(), 0).expect("a bundled font parses"))
    }

    /// Whether the font can set `character`, which it can if that needs no glyph.
    pub fn covers(self, character: char) -> bool {
        bidi::is_control(character) || self.face().glyph(character).is_some()
    }

    /// The font in which `line` is set. The italics have no Arabic and the monospaced fonts no Hebrew,
    /// so such a line is set upright.
    pub fn suited_to(self, line: &str) -> Self {
        let upright = if self.is_bold() { Self::Bold } else { Self::Sans };
        let needs_upright = |character| !self.covers(character) && upright.covers(character);
        if bidi::has_rtl(line) && line.chars().any(needs_upright) { upright } else { self }
    }

    /// The width of one line, in the units of `size`.
    pub fn width(self, line: &str, size: f64) -> f64 {
        let font = self.suited_to(line);
        WORD_WIDTHS.with_borrow_mut(|widths| {
            let known = &mut widths[font as usize];
            let mut ems = 0.0;
            for word in line.split_inclusive(' ') {
                ems += match known.get(word) {
                    Some(&width) => width,
                    None => *known.entry(word.to_owned()).or_insert(font.measure(word)),
                };
            }
            ems * size
        })
    }

    /// The glyphs of `text`, from left to right. It must have one direction.
    pub fn shape(self, text: &str, is_rtl: bool) -> Buffer {
        let buffer = unshaped(text, is_rtl);
        PLANS.with_borrow_mut(|plans| {
            let kind = (buffer.script(), buffer.direction());
            let plan = plans[self as usize].entry(kind).or_insert_with(|| self.face().plan(&buffer));
            self.face().shape(buffer, plan)
        })
    }

    fn measure(self, word: &str) -> f64 {
        bidi::runs(word).iter().map(|run| self.measure_run(run)).sum()
    }

    fn measure_run(self, run: &bidi::Run) -> f64 {
        // A missing glyph comes from a system font; CJK and emoji are at most this wide.
        const MISSING_EMS: f64 = 1.2;
        let (face, shaped) = (self.face(), self.shape(&run.text, run.is_rtl));
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        glyphs
            .map(|(glyph, position)| match glyph.glyph_id {
                0 => MISSING_EMS,
                _ => f64::from(position.x_advance) / face.units_per_em(),
            })
            .sum()
    }
}
