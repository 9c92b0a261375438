//! The bundled fonts, and the width of text set in them.

use std::cell::RefCell;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use rustybuzz::{Face, UnicodeBuffer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Sans,
    Bold,
    Mono,
    MonoBold,
}

const FONTS: [Font; 4] = [Font::Sans, Font::Bold, Font::Mono, Font::MonoBold];

/// How far the baseline lies below the middle of digits and capitals, in ems.
pub const BASELINE_DROP: f64 = 0.36;

static FACES: LazyLock<[Face<'static>; 4]> =
    LazyLock::new(|| FONTS.map(|font| Face::from_slice(font.bytes(), 0).expect("a bundled font parses")));

thread_local! {
    /// Shaping is slow, and slides repeat their words.
    static WORD_WIDTHS: RefCell<[FxHashMap<String, f64>; 4]> = RefCell::default();
}

impl Font {
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
            Self::MonoBold => dejavu::sans_mono::bold(),
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::MonoBold)
    }

    pub fn is_mono(self) -> bool {
        matches!(self, Self::Mono | Self::MonoBold)
    }

    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    pub fn covers(self, character: char) -> bool {
        FACES[self as usize].glyph_index(character).is_some()
    }

    /// The width of one line, in the units of `size`.
    pub fn width(self, line: &str, size: f64) -> f64 {
        WORD_WIDTHS.with_borrow_mut(|widths| {
            let known = &mut widths[self as usize];
            let mut ems = 0.0;
            for word in line.split_inclusive(' ') {
                ems += match known.get(word) {
                    Some(&width) => width,
                    None => *known.entry(word.to_owned()).or_insert(self.shape(word)),
                };
            }
            ems * size
        })
    }

    fn shape(self, word: &str) -> f64 {
        // A missing glyph comes from a system font; CJK and emoji are at most this wide.
        const MISSING_EMS: f64 = 1.2;
        let face = &FACES[self as usize];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(word);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        glyphs
            .map(|(glyph, position)| match glyph.glyph_id {
                0 => MISSING_EMS,
                _ => f64::from(position.x_advance) / f64::from(face.units_per_em()),
            })
            .sum()
    }
}
