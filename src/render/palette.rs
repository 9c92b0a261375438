//! A picture in 256 colours.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

/// Pixels as indices into a list of colours.
pub struct Indexed {
    /// Red, green and blue by turns.
    pub palette: Vec<u8>,
    pub pixels: Vec<u8>,
}

/// The 256 commonest colours are kept exactly, so flat areas do not change as they would with a general quantiser.
/// The others are only the edges of shapes.
pub fn indexed(pixmap: &Pixmap) -> Indexed {
    let runs = pixmap.pixels().chunk_by(|a, b| a == b);
    let runs = Vec::from_iter(runs.map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len())));
    let mut counts: FxHashMap<[u8; 3], usize> = FxHashMap::default();
    runs.iter().for_each(|&(colour, length)| *counts.entry(colour).or_default() += length);
    let mut colours: Vec<[u8; 3]> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let palette = &colours[..colours.len().min(256)];
    let nearest = |colour: &[u8; 3]| {
        let distance =
            |&at: &usize| (0..3).map(|part| u32::from(colour[part].abs_diff(palette[at][part])).pow(2)).sum::<u32>();
        (*colour, (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8)
    };
    let index: FxHashMap<[u8; 3], u8> = colours.iter().map(nearest).collect();
    let mut pixels = Vec::with_capacity(pixmap.pixels().len());
    for (colour, length) in runs {
        pixels.resize(pixels.len() + length, index[&colour]);
    }
    Indexed { palette: palette.concat(), pixels }
}
