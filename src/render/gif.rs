//! Scenes of one size as an animation that repeats.

use gif::{Encoder, Frame, Repeat};
use rayon::prelude::*;
use tiny_skia::Pixmap;

use super::glyphs::Typesetter;
use super::palette::{self, Indexed};
use super::png;
use crate::error::{Error, Result};
use crate::progress::Bar;
use crate::scene::Scene;

/// The result stays this many times as long as a step.
const FINAL_PAUSE: f64 = 3.0;

pub fn bytes(scenes: &[&Scene], scale: f64, seconds: f64, setter: &Typesetter, bar: &Bar) -> Result<Vec<u8>> {
    let failed = |cause: gif::EncodingError| Error::new(format!("cannot make the GIF: {cause}"));
    let frames = scenes.par_iter().enumerate().map(|(index, scene)| {
        let mut frame = frame_of(&bar.after(png::pixels(scene, scale, setter))?)?;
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

fn frame_of(pixmap: &Pixmap) -> Result<Frame<'static>> {
    let side = |length: u32| {
        u16::try_from(length)
            .map_err(|_| Error::new("a GIF cannot be this large").hint("choose a smaller --scale or --width"))
    };
    let Indexed { palette, pixels } = palette::indexed(pixmap);
    Ok(Frame::from_palette_pixels(side(pixmap.width())?, side(pixmap.height())?, pixels, palette, None))
}
