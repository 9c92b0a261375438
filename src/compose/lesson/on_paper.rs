//! A lecturer's Markdown, set for a worksheet.

use super::flow;
use super::words::Setting;
use crate::compose::Theme;
use crate::error::{Error, Result};
use crate::lesson::{Align, Block, Inline};
use crate::scene::{Canvas, PassageKind, Point, point};

fn setting(size: f64) -> Setting<'static> {
    Setting {
        theme: &Theme::PAPER,
        size,
        leading: 1.3,
        colour: Theme::PAPER.ink,
        is_bold: false,
        align: Align::Left,
        heeds_blocks: true,
        links: &|_| None,
        excerpts: &[],
    }
}

/// From the origin down, with their height.
pub fn blocks(blocks: &[Block], size: f64, width: f64) -> Result<(Canvas, f64)> {
    let column = flow::column(&Vec::from_iter(blocks), setting(size), point(width, f64::MAX)).map_err(|overflow| {
        Error::new("this is too wide for the page").at(overflow.place).hint("break its longest formula or line of code")
    })?;
    Ok((column.canvas, column.height))
}

/// As [`blocks`], for words in bold.
pub fn heading(words: &[Inline], size: f64, width: f64) -> (Canvas, f64) {
    let (lines, mut canvas) = (Setting { is_bold: true, ..setting(size) }.lines(words, width), Canvas::default());
    lines.draw_as(PassageKind::Heading(2), &mut canvas, Point::default());
    (canvas, lines.height())
}
