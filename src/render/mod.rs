//! Scenes to file formats. Nothing here knows a game or an algorithm.

pub mod animated_svg;
pub mod cues;
pub mod drawingml;
pub mod gif;
pub mod glyphs;
pub mod latex;
pub mod latex_blocks;
mod palette;
pub mod pdf;
pub mod png;
pub mod svg;
pub mod tikz;
pub mod webfont;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// To a tenth of a pixel, so that the same input gives the same bytes.
fn number(value: f64) -> String {
    let tenths = (value * 10.0).round() as i64;
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        digit => format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, (tenths / 10).abs(), digit.abs()),
    }
}

/// A scale, precise enough to keep [`number`]'s tenth of a pixel across a slide.
fn factor(scale: f64) -> String {
    ((scale * 1e5).round() / 1e5).to_string()
}

/// `address` in the ASCII that PDF and PowerPoint need. What is encoded already stays as it is.
pub fn encoded_address(address: &str) -> String {
    const FORBIDDEN: &AsciiSet =
        &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\').add(b'^').add(b'`').add(b'{').add(b'|').add(b'}');
    let is_code = |rest: &str| rest.as_bytes().get(..2).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
    let mut stretches = address.split('%');
    let mut encoded = utf8_percent_encode(stretches.next().unwrap_or_default(), FORBIDDEN).to_string();
    for stretch in stretches {
        encoded += if is_code(stretch) { "%" } else { "%25" };
        encoded.extend(utf8_percent_encode(stretch, FORBIDDEN));
    }
    encoded
}

#[cfg(test)]
mod tests;
