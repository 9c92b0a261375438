//! A lecture as one HTML file that needs nothing else.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::pages::{self, Templates};
use super::pool::Pool;
use super::{Lack, Publication, Talk};
use crate::compose::{Section, Slide, Theme};
use crate::error::Result;
use crate::progress::Progress;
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
    fonts: &'a str,
    style: String,
    script: String,
    data: String,
    /// The elements that no still holds, a line each. Their text is escaped already.
    pool: String,
}

/// A section's last slide: what shows without JavaScript, and in the overview.
#[derive(Serialize)]
struct Still<'a> {
    title: &'a str,
    first: usize,
    last: usize,
    svg: String,
}

#[derive(Serialize)]
struct Data<'a> {
    /// For each element of the stills, its number in the pool; they are not stored again.
    stills: Vec<Vec<usize>>,
    /// Each slide's elements, caption and formula.
    slides: Vec<(Vec<i64>, &'a str, &'a str)>,
    /// The speaker's notes of the slides that have any.
    notes: BTreeMap<usize, String>,
}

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
    let data = Data {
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
        fonts: &fonts.css,
        style: pages::style(&["deck/deck.css"], &theme),
        script: pages::script("deck/main.js"),
        data: pages::embedded_json(&data),
        pool: pool.elements_from(in_stills).join("\n"),
    };
    let bytes = templates.render("deck.html", &page)?.into_bytes();
    Ok(Publication { bytes, length: *total, warnings: talk.warnings(&fonts.missing, Lack::LeftToViewer) })
}

/// A shape that several stills have in common is written once, and used by the others.
fn stills<'a>(sections: &'a [Section], fonts: &WebFonts, pool: &mut Pool) -> (Vec<Still<'a>>, Vec<Vec<usize>>) {
    let scenes = || sections.iter().filter_map(|section| Some((section, &section.slides.last()?.scene)));
    let drawn = svg::Elements::new(&scenes().map(|(_, scene)| scene).collect::<Vec<_>>(), fonts);
    let numbers: Vec<Vec<usize>> = (0..scenes().count()).map(|index| pool.intern(&drawn.of(index))).collect();
    let elements = pool.elements_from(0);
    let mut uses = vec![0; elements.len()];
    numbers.iter().flatten().for_each(|&number| uses[number] += 1);

    let mut written = HashSet::new();
    let mut write = |&number: &usize| match elements[number] {
        element if uses[number] == 1 || element.starts_with("<text") || element.starts_with("<a ") => {
            element.to_owned()
        }
        element if written.insert(number) => element.replacen(' ', &format!(" id=\"e{number}\" "), 1),
        _ => format!("<use href=\"#e{number}\"/>"),
    };
    let mut last = 0;
    let stills = scenes().zip(&numbers).map(|((section, scene), numbers)| {
        let first = last + 1;
        last += section.slides.len();
        let svg = svg::inline(scene, fonts, &numbers.iter().map(&mut write).collect::<Vec<_>>());
        Still { title: &section.title, first, last, svg }
    });
    (stills.collect(), numbers)
}
