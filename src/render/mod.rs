//! Scenes to file formats. Nothing here knows a game or an algorithm.

pub mod animated_svg;
pub mod cues;
pub mod gif;
pub mod glyphs;
mod latex;
pub mod latex_blocks;
pub mod pdf;
pub mod png;
pub mod svg;
pub mod tikz;
pub mod webfont;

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

#[cfg(test)]
mod tests;
