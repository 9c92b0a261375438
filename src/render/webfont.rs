//! The glyphs that a set of scenes uses, as fonts to embed in them.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use skera::{Plan, SubsetFlags};
use write_fonts::read::FontRef;
use write_fonts::read::collections::IntSet;
use write_fonts::types::{NameId, Tag};

use crate::error::{Error, Result};
use crate::scene::Scene;
use crate::text::font::Font;

pub struct WebFonts {
    /// `@font-face` rules.
    pub css: String,
    pub sans_family: String,
    pub mono_family: String,
    /// Characters that no bundled font has, and that the viewer's fonts must supply.
    pub missing: BTreeSet<char>,
}

impl WebFonts {
    /// `fallback` names an installed font for the missing characters.
    pub fn covering<'a>(scenes: impl IntoIterator<Item = &'a Scene>, fallback: Option<&str>) -> Result<Self> {
        let texts = scenes.into_iter().flat_map(|scene| scene.canvas.texts());
        let texts: FxHashSet<(Font, &str)> = texts.map(|line| (line.style.font, line.text.as_str())).collect();
        let mut used: BTreeMap<Font, BTreeSet<char>> = BTreeMap::new();
        for (font, text) in texts {
            used.entry(font).or_default().extend(text.chars());
        }
        Self::with(&used, fallback)
    }

    /// For a page whose text is not known beforehand: Western letters, the signs of our formulas, and those of `text`.
    pub fn for_page(text: &str, fonts: &[Font], fallback: Option<&str>) -> Result<Self> {
        let characters: BTreeSet<char> = (' '..='~')
            .chain('¡'..='ÿ')
            .chain("−∞∅∈∉∩⊕→⇒Γ…×·".chars())
            .chain(text.chars().filter(|c| !c.is_control()))
            .collect();
        Self::with(&fonts.iter().map(|&font| (font, characters.clone())).collect(), fallback)
    }

    fn with(used: &BTreeMap<Font, BTreeSet<char>>, fallback: Option<&str>) -> Result<Self> {
        // Figures with different subsets may share a page, so the family is named after its contents.
        let fingerprint = used.values().flatten().fold(0_u32, |hash, &c| hash.wrapping_mul(0x0100_0193) ^ u32::from(c));
        let family = |mono: bool| format!("{}{fingerprint:x}", if mono { 'm' } else { 's' });

        let rule = |(&font, characters): (&Font, _)| {
            let data = STANDARD.encode(subset(font, characters)?);
            let (family, weight) = (family(font.is_mono()), if font.is_bold() { 700 } else { 400 });
            let slant = if font.is_italic() { "font-style:italic;" } else { "" };
            Ok(format!(
                "@font-face{{font-family:{family};font-weight:{weight};{slant}src:url(data:font/woff2;base64,{data})}}"
            ))
        };
        let css = used.par_iter().map(rule).collect::<Result<String>>()?;
        let fallback = fallback.map(|name| format!("'{name}',")).unwrap_or_default();
        let missing = used.iter().flat_map(|(font, characters)| characters.iter().filter(|&&c| !font.covers(c)));
        Ok(Self {
            css,
            sans_family: format!("{},DejaVu Sans Condensed,{fallback}Arial,sans-serif", family(false)),
            mono_family: format!("{},DejaVu Sans Mono,{fallback}monospace", family(true)),
            missing: missing.copied().collect(),
        })
    }
}

fn subset(font: Font, characters: &BTreeSet<char>) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("cannot embed the font: {cause}"));
    let face = FontRef::new(font.bytes()).map_err(|cause| failed(&cause))?;
    let unused_tables = [b"MATH", b"FFTM", b"kern"].map(Tag::new);
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.iter().map(|&character| u32::from(character)).collect(),
        &face,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &skera::DEFAULT_DROP_TABLES.iter().copied().chain(unused_tables).collect(),
        &IntSet::all(),
        &skera::DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // The copyright notice travels with every copy.
        &[NameId::COPYRIGHT_NOTICE, NameId::FAMILY_NAME, NameId::SUBFAMILY_NAME].into_iter().collect(),
        &[0x0409].into_iter().collect(),
    );
    let reduced = skera::subset_font(&face, &plan).map_err(|cause| failed(&cause))?;
    // Higher qualities clear tables of many megabytes, to save a few bytes of a font this small.
    ttf2woff2::encode(&reduced, ttf2woff2::BrotliQuality::from(5)).map_err(|cause| failed(&cause))
}
