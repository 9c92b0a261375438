//! A slide of the lecturer's own words, with the pictures that go with them.

use super::exhibit::{Exhibit, GAP, gallery, least_scale};
use super::flow::{self, Column, Overflow};
use super::source::Placement;
use super::words::Setting;
use crate::compose::heading::SLIDE_TITLE;
use crate::compose::slide::{BODY, Draft};
use crate::error::{Error, Place, Result};
use crate::lesson::{Align, Block, Inline};
use crate::scene::{Canvas, Part, Rect, Scene, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

const TOP: f64 = 84.0;
const BOTTOM: f64 = 676.0;
const SMALLEST: f64 = 20.0;
/// For standing on the side that was asked for. It outweighs every other merit.
const SIDE_MERIT: f64 = 10.0;

/// Whether `figure` is legible on a slide that has nothing else.
pub fn has_room_for(figure: &Scene) -> bool {
    let (view, scale) = (figure.view.grown(-8.0), least_scale(&figure.canvas));
    view.width * scale <= BODY.width && view.height * scale <= BOTTOM - TOP
}

/// Draws the heading, and returns the area that is left.
pub fn heading(draft: &mut Draft, words: &[Inline], place: &Place, setting: Setting) -> Result<Rect> {
    let set = |size| Setting { size, leading: 1.2, is_bold: true, ..setting }.lines(words, BODY.width);
    let one_line = wrap::sizes(36.0, 30.0).map(set).find(|lines| lines.count() <= 1);
    let lines = one_line.unwrap_or_else(|| set(30.0));
    if lines.count() > 2 || lines.width() > BODY.width + 0.5 {
        return Err(Error::new("this heading is too long for a slide").at(place).hint("shorten it to two lines"));
    }
    draft.canvas.group(Part::Title, |canvas| lines.draw_as(SLIDE_TITLE, canvas, point(BODY.x, 56.0)));
    let top = if words.is_empty() { TOP } else { 56.0 + lines.height() + 32.0 };
    Ok(rect(BODY.x, top, BODY.width, BOTTOM - top))
}

/// Under the body: what holds for its figures, such as that one shows only a part.
pub fn notes(draft: &mut Draft, words: &str, setting: Setting) {
    let style = TextStyle::new(Font::Sans, SMALL_PRINT, setting.theme.quiet);
    let line = wrap::clip(words, style.font, style.size, BODY.width);
    draft.canvas.group(Part::Notes, |canvas| canvas.text(line, point(BODY.x, BOTTOM + 18.0), style));
}

/// Tries each size of text, with the exhibits beside it and apart from it, and keeps what shows both largest.
/// They stand to the left or above if they were written first, unless one asks for a side.
pub fn body(text: &[&Block], exhibits: &[Exhibit], area: Rect, setting: Setting) -> Result<(Canvas, Placement)> {
    let mut best: Option<(f64, Canvas, Placement)> = None;
    let mut overflow = None;
    let side = exhibits.iter().find_map(|exhibit| exhibit.side);
    let are_written_first = exhibits
        .last()
        .zip(text.first())
        .is_some_and(|(exhibit, block)| exhibit.block.place.range.start < block.place.range.start);
    let do_exhibits_lead = side.map_or(are_written_first, |side| side == Align::Left);
    let widths = if exhibits.is_empty() || text.is_empty() {
        &[area.width][..]
    } else {
        &[area.width, 680.0, 600.0, 520.0, 460.0, 410.0, 370.0]
    };
    for &width in widths {
        for size in wrap::sizes(30.0, SMALLEST).step_by(2) {
            let Column { canvas: words, height } =
                match flow::column(text, Setting { size, ..setting }, point(width, area.height)) {
                    Ok(column) => column,
                    Err(fault) => {
                        if size == SMALLEST && width == area.width {
                            overflow = Some(fault);
                        }
                        continue;
                    }
                };
            let is_beside = width < area.width;
            let rest = match is_beside {
                true => Rect { x: area.x + width + GAP, width: area.width - width - GAP, ..area },
                false => area.below(if text.is_empty() { 0.0 } else { height + 20.0 }),
            };
            let (corner, rest) = match (do_exhibits_lead, is_beside) {
                (false, _) => (area.corner(), rest),
                (true, true) => (point(area.right() - width, area.y), Rect { x: area.x, ..rest }),
                (true, false) => (point(area.x, area.bottom() - height), Rect { y: area.y, ..rest }),
            };
            let Some((mut canvas, scale, are_in_a_row)) = gallery(exhibits, rest, setting) else { continue };
            // Lines of few words read badly, and a figure is best seen while its text is read.
            let merit = scale + size / 30.0 + if is_beside { (width / size).min(19.0) / 38.0 } else { 0.46 };
            let merit = if is_beside && side.is_some() { merit + SIDE_MERIT } else { merit };
            let top = if is_beside { (area.height - height) / 2.4 } else { 0.0 };
            canvas.group(Part::Prose, |canvas| canvas.place(&words, 1.0, corner + point(0.0, top)));
            if best.as_ref().is_none_or(|(known, ..)| merit > *known) {
                let text_share = width / area.width;
                best = Some((merit, canvas, Placement { size, text_share, do_exhibits_lead, are_in_a_row }));
            }
        }
    }
    best.map(|(_, canvas, placement)| (canvas, placement)).ok_or_else(|| match (overflow, exhibits.last()) {
        (Some(Overflow { place, is_too_wide: true }), _) => {
            Error::new("this overflows the slide: it is too wide, even in small type")
                .at(place)
                .hint("break it into shorter lines, or fewer columns")
        }
        (Some(Overflow { place, .. }), _) => Error::new("the slide overflows from here on, even in small type")
            .at(place)
            .hint("put a line `---` before this to begin a new slide, or shorten the text"),
        (None, exhibit) => {
            let error = Error::new("the slide overflows: this cannot be legible beside the rest of it")
                .hint("shorten the text, or put a line `---` before this to give it a slide of its own");
            exhibit.map_or(error.clone(), |exhibit| error.at(&exhibit.block.place))
        }
    })
}
