//! Scenes of one size as an animation that repeats.

use std::cmp::Reverse;

use gif::{Encoder, Frame, Repeat};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::glyphs::Typesetter;
use super::png;
use crate::error::{Error, Result};
use crate::progress::Bar;
use crate::scene::Scene;

/// The result stays this many times as long as a step.
const FINAL_PAUSE: f64 = 3.0;

pub fn bytes(scenes: &[&Scene], scale: f64, seconds: f64, setter: &Typesetter, bar: &Bar) -> Result<Vec<u8>> {
    let failed = |cause: gif::EncodingError| Error::new(format!("cannot make the GIF: {cause}"));
    let frames = scenes.par_iter().enumerate().map(|(index, scene)| {
        let mut frame = indexed(&bar.after(png::pixels(scene, scale, setter))?)?;
        frame.delay = (seconds * if index + 1 == scenes.len() { FINAL_PAUSE } else { 1.0 } * 100.0).round() as u16;
        frame.make_lzw_pre_encoded();
        Ok(frame)
    });
    let frames: Vec<Frame> = frames.collect::<Result<_>>()?;
    let (width, height) = frames.first().map_or((1, 1), |frame| (frame.width, frame.height));
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame)).map_err(failed)?;
    encoder.into_inner().map_err(failed)
}

/// The 256 commonest colours are kept exactly, so flat areas do not flicker as they would with a
/// general quantiser. The others are only the edges of shapes.
fn indexed(pixmap: &Pixmap) -> Result<Frame<'static>> {
    let side = |length: u32| {
        u16::try_from(length)
            .map_err(|_| Error::new("a GIF cannot be this large").hint("choose a smaller --scale or --width"))
    };
    let runs = || {
        pixmap.pixels().chunk_by(|a, b| a == b).map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
    };
    let mut counts: FxHashMap<[u8; 3], usize> = FxHashMap::default();
    runs().for_each(|(colour, length)| *counts.entry(colour).or_default() += length);
    let mut colours: Vec<[u8; 3]> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let palette = &colours[..colours.len().min(256)];
    let nearest = |colour: &[u8; 3]| {
        let distance =
            |&at: &usize| (0..3).map(|part| u32::from(colour[part].abs_diff(palette[at][part])).pow(2)).sum::<u32>();
        (*colour, (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8)
    };
    let index: FxHashMap<[u8; 3], u8> = colours.iter().map(nearest).collect();
    let pixels: Vec<u8> = runs().flat_map(|(colour, length)| std::iter::repeat_n(index[&colour], length)).collect();
    Ok(Frame::from_palette_pixels(side(pixmap.width())?, side(pixmap.height())?, pixels, palette.concat(), None))
}
