//! A lecture as a PDF: a page per slide, or a handout with several on a sheet.

use super::{Lack, Publication};
use crate::algorithms::Algorithm;
use crate::compose::paper::{self, handout};
use crate::compose::{self, Section, Theme};
use crate::error::Result;
use crate::input::Game;
use crate::input::sheet::Paper;
use crate::render::glyphs::Typesetter;
use crate::render::pdf;
use crate::scene::Scene;

pub struct Handout {
    pub paper: Paper,
    pub per_page: usize,
}

/// With `key_steps`, the slides that are kept keep their numbers in the whole deck.
pub fn render(
    game: &Game,
    algorithms: &[&'static Algorithm],
    handout: Option<Handout>,
    key_steps: bool,
) -> Result<Publication> {
    let mut story = compose::lecture(game, algorithms)?;
    story.number(&Theme::named(game.options.theme));
    story.sections.iter_mut().filter(|_| key_steps).for_each(Section::keep_key_slides);
    let (title, slides) =
        (compose::heading(game, algorithms), story.slides().map(|slide| &slide.scene).collect::<Vec<&Scene>>());
    let sheets = handout.as_ref().map(|handout| handout::pages(&slides, &title, handout.paper, handout.per_page));
    let per_page = handout.map_or(1, |handout| handout.per_page);
    let document = pdf::Document {
        title: &title,
        language: game.options.lang.code(),
        pages: sheets.as_ref().map_or(slides, |sheets| sheets.iter().collect()),
        bookmarks: story.contents().into_iter().map(|(title, slide)| (title, slide / per_page)).collect(),
        points_per_pixel: if sheets.is_some() { paper::POINTS_PER_PIXEL } else { pdf::POINTS_PER_PIXEL },
    };
    let setter = Typesetter::covering(document.pages.iter().copied(), game.options.font.as_deref())
        .map_err(|error| game.blame("font", error))?;
    let warnings =
        story.warnings.iter().cloned().chain(super::missing_glyph_warning(game, &setter.missing, Lack::DrawnAsBox));
    Ok(Publication { bytes: document.bytes(&setter)?, length: document.pages.len(), warnings: warnings.collect() })
}
