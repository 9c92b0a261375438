//! The slides before a section, which say once what its own slides have no room for. They are not steps.

use super::legend::Legend;
use super::panels::{self, paginate};
use super::slide::{BODY, Slide, Stage};
use crate::scene::{Canvas, Part, Rect, rect};
use crate::text::Phrase;
use crate::text::notation;
use crate::trace::{Listing, Step};

const LARGEST_CODE: f64 = 26.0;
const LARGEST_LEGEND: f64 = 26.0;
const LARGEST_PROSE: f64 = 34.0;
/// Of pseudocode that shares the slide with a legend.
const CODE_WIDTH: f64 = 680.0;
/// Lines of text that are any longer read badly.
const PROSE_WIDTH: f64 = 1000.0;
const GAP: f64 = 40.0;

/// What stands beside the legend before a run.
pub enum Exhibit<'a> {
    /// The pseudocode, which the steps do not show.
    Code(&'a Listing),
    /// The figure of the first step, its notes, and the room that it leaves.
    Figure(Canvas, &'a [String], Rect),
}

/// The slide that says how to read the steps of a run.
pub fn briefing(stage: &Stage, title: &str, exhibit: Exhibit, legend: &Legend, convention: Option<&str>) -> Slide {
    let notes = if let Exhibit::Figure(_, notes, _) = exhibit { notes } else { &[] };
    let mut draft = stage.draft(title, notes);
    let (caption, room) = match exhibit {
        Exhibit::Code(listing) => {
            let (area, mut code) = (Rect { width: CODE_WIDTH, ..BODY }, Canvas::default());
            let height = panels::draw_code(&mut code, &stage.theme, listing, &[], area, LARGEST_CODE);
            let middle = if legend.is_empty() { BODY } else { area }.centre();
            let shift = Rect::around(middle, area.width, height).corner() - area.corner();
            draft.canvas.group(Part::Code, |canvas| canvas.place(&code, 1.0, shift));
            ("briefing-code", rect(area.right() + GAP, BODY.y, BODY.width - area.width - GAP, BODY.height))
        }
        Exhibit::Figure(figure, _, room) => {
            draft.figure(figure);
            ("briefing-marks", room)
        }
    };
    if !legend.is_empty() {
        legend.draw_columns(&mut draft.canvas, stage.theme.ink, room, LARGEST_LEGEND);
        draft.spoken.push(format!("{}.", legend.spoken()));
    }
    let formula = convention.map(notation::words).unwrap_or_default();
    draft.explain(&Step::new(Phrase::new(caption), formula).concluding())
}

/// Slides of `paragraphs` alone.
pub fn prose(stage: &Stage, title: &str, paragraphs: &[String]) -> Vec<Slide> {
    let area = Rect { width: PROSE_WIDTH, ..BODY };
    let slide = |page: panels::Page| {
        let mut draft = stage.draft(title, &[]);
        let middle = area.below((area.height - page.height()) / 2.0);
        draft.canvas.group(Part::Prose, |canvas| page.draw(canvas, &stage.theme, middle));
        draft.finish(page.text(), String::new())
    };
    paginate(paragraphs, area, LARGEST_PROSE).into_iter().map(slide).collect()
}
