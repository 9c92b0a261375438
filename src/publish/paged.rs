//! A lecture as a PDF: a page per slide, or a handout with several on a sheet.

use super::{MissingGlyph, Publication, Talk, bounds};
use crate::compose::paper::{self, handout};
use crate::error::Result;
use crate::game::options::Paper;
use crate::progress::Progress;
use crate::render::pdf;
use crate::scene::Scene;

/// Several slides on each printed page.
pub struct Handout {
    pub paper: Paper,
    pub per_page: usize,
}

/// The talk as a PDF: a page for each slide, or a handout.
pub fn render(talk: &Talk, handout: Option<Handout>, progress: Progress) -> Result<Publication> {
    bounds::check_printed(talk.scenes(), 1, &talk.options.limits).map_err(|error| error.about(&talk.name))?;
    let (Talk { title, story, .. }, slides) = (talk, talk.scenes().collect::<Vec<&Scene>>());
    let sheets = handout.as_ref().map(|handout| handout::pages(&slides, title, handout.paper, handout.per_page));
    let per_page = handout.map_or(1, |handout| handout.per_page);
    let document = pdf::Document {
        title,
        language: talk.options.lang.code(),
        pages: sheets.as_ref().map_or(slides, |sheets| sheets.iter().collect()),
        bookmarks: story.contents().into_iter().map(|(title, slide)| (title, slide / per_page)).collect(),
        points_per_pixel: if sheets.is_some() { paper::POINTS_PER_PIXEL } else { pdf::POINTS_PER_PIXEL },
    };
    let setter = talk.typesetter(document.pages.iter().copied())?;
    Ok(Publication {
        bytes: document.bytes(&setter, &progress.counting("Writing", document.pages.len()))?,
        length: document.pages.len(),
        warnings: talk.warnings(&setter.missing, MissingGlyph::DrawnAsBox),
    })
}
