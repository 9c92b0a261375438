//! A lecture as one HTML file that needs nothing else.

mod stills;
mod views;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use self::stills::{Still, stills};
use self::views::Views;
use super::pages::{self, Templates};
use super::pool::Pool;
use super::{MissingGlyph, Publication, Talk};
use crate::compose::{Role, Slide, Theme, motion};
use crate::error::Result;
use crate::progress::Progress;
use crate::render::cues::{Cue, Repertoire};
use crate::render::svg;
use crate::render::webfont::WebFonts;

/// The messages `deck-*` that the page shows.
const WORDS: &[&str] = &[
    "slides",
    "controls",
    "previous",
    "next",
    "first",
    "last",
    "next-key-step",
    "previous-key-step",
    "slide",
    "play",
    "speed",
    "faster",
    "overview",
    "full-screen",
    "speaker",
    "help",
    "go-to",
    "black-out",
    "close",
    "notes",
    "up-next",
    "end",
    "reset-timer",
    "blacked-out",
    "alone",
    "fill-there",
    "blocked",
    "no-script",
    "space",
    "shift",
];

#[derive(Serialize)]
struct Page<'a> {
    lang: &'a str,
    title: &'a str,
    words: BTreeMap<String, String>,
    sections: Vec<Still<'a>>,
    total: usize,
    /// The address of the page that it belongs to, and the words of the link.
    home: Option<(&'a str, String)>,
    fonts: &'a str,
    style: String,
    script: String,
    data: String,
    /// The elements that no still holds, a line each. Their text is escaped already.
    pool: String,
}

#[derive(Serialize)]
struct Data<'a> {
    /// The runs of each still. What the stills hold is not stored again.
    stills: Vec<Vec<i64>>,
    /// Each slide's elements, caption and formula.
    slides: Vec<(Vec<i64>, &'a str, &'a str)>,
    /// The speaker's notes of the slides that have any.
    notes: BTreeMap<usize, String>,
    /// The slides at which the key for key steps stops.
    stops: Vec<usize>,
    /// The motions by which a slide comes out of the one before it.
    cues: BTreeMap<usize, Vec<Cue>>,
    repertoire: Repertoire,
    #[serde(flatten)]
    views: Views<'a>,
}

/// The talk as one HTML file.
pub fn render(talk: &Talk, templates: &Templates, progress: Progress) -> Result<Publication> {
    let (Talk { story, length: total, .. }, theme, lang) = (talk, Theme::of(&talk.options), talk.options.lang);
    let slides: Vec<&Slide> = story.slides().collect();
    let fonts = WebFonts::covering(talk.scenes(), talk.font())?;

    let mut pool = Pool::default();
    let (sections, stills) = stills(&story.sections, &fonts, &mut pool);
    let in_stills = pool.len();
    let bar = progress.counting("Writing", slides.len());
    let mut encoded = Vec::with_capacity(*total);
    for batch in slides.chunks(128) {
        let elements = svg::Elements::new(&batch.iter().map(|slide| &slide.scene).collect::<Vec<_>>(), &fonts);
        encoded.extend(batch.iter().enumerate().map(|(index, slide)| {
            (bar.after(pool.encode(&elements.of(index))), slide.caption.as_str(), slide.formula.as_str())
        }));
    }
    let notes = slides.iter().enumerate().filter(|(_, slide)| !slide.notes.is_empty());
    let (cues, repertoire) = cues(&slides, &theme, &fonts);
    let data = Data {
        stops: stops(&slides),
        cues,
        repertoire,
        views: Views::of(&slides),
        stills,
        slides: encoded,
        notes: notes.map(|(index, slide)| (index, slide.notes.join("\n\n"))).collect(),
    };

    let page = Page {
        lang: lang.code(),
        title: &talk.title,
        words: WORDS.iter().map(|id| (id.replace('-', "_"), lang.word(&format!("deck-{id}")))).collect(),
        sections,
        total: *total,
        home: talk.home.as_ref().map(|home| (home.address.as_str(), lang.word(home.message))),
        fonts: &fonts.css,
        style: pages::style(&["deck/deck.css", "deck/speaker.css", "deck/phone.css"], &theme),
        script: pages::script("deck/main.js"),
        data: pages::embedded_json(&data),
        pool: pool.lines_from(in_stills),
    };
    let bytes = templates.render("deck.html", &page)?.into_bytes();
    Ok(Publication { bytes, length: *total, warnings: talk.warnings(&fonts.missing, MissingGlyph::LeftToViewer) })
}

/// A question comes before its answer, so a key step begins at that.
fn stops(slides: &[&Slide]) -> Vec<usize> {
    let start =
        |index: usize| index - slides[..index].iter().rev().take_while(|slide| slide.role != Role::Whole).count();
    (0..slides.len()).filter(|&index| slides[index].is_key && slides[index].role == Role::Whole).map(start).collect()
}

fn cues(slides: &[&Slide], theme: &Theme, fonts: &WebFonts) -> (BTreeMap<usize, Vec<Cue>>, Repertoire) {
    let of_pair =
        |pair: &[&Slide]| Some(motion::between(&pair[0].scene, &pair[1].scene, pair[1].flows.as_ref()?, theme));
    let motions: Vec<_> = slides.par_windows(2).map(of_pair).collect();
    let moving =
        (1..).zip(motions).filter_map(|(index, motions)| Some((index, motions.filter(|all| !all.is_empty())?)));
    let mut repertoire = Repertoire::default();
    (moving.map(|(index, motions)| (index, repertoire.cues(&motions, fonts))).collect(), repertoire)
}
