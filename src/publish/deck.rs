//! A lecture as one HTML file that needs nothing else.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::pages;
use super::pool::Pool;
use crate::algorithms::Algorithm;
use crate::compose::{self, Section, Slide, Theme};
use crate::error::Result;
use crate::input::Game;
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::scene::Scene;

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

pub struct Deck {
    pub html: String,
    pub slide_count: usize,
    /// The drawing at the end of the first algorithm.
    pub thumbnail: Option<Scene>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
struct Page<'a> {
    lang: &'a str,
    title: String,
    words: BTreeMap<String, String>,
    sections: Vec<Still<'a>>,
    total: usize,
    fonts: &'a str,
    style: String,
    script: String,
    data: String,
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
    pool: Vec<&'a str>,
    /// Each slide's elements, caption and formula.
    slides: Vec<(Vec<i64>, &'a str, &'a str)>,
}

pub fn render(game: &Game, algorithms: &[&'static Algorithm]) -> Result<Deck> {
    let mut story = compose::lecture(game, algorithms)?;
    let (theme, lang) = (Theme::named(game.options.theme), game.options.lang);
    let total = story.sections.iter().map(|section| section.slides.len()).sum();
    for (slide, number) in story.sections.iter_mut().flat_map(|section| &mut section.slides).zip(1..) {
        slide.number(number, total, &theme);
    }
    let slides: Vec<&Slide> = story.sections.iter().flat_map(|section| &section.slides).collect();
    let fonts = WebFonts::covering(slides.iter().map(|slide| &slide.scene), game.options.font.as_deref())?;

    let mut pool = Pool::default();
    let (sections, stills) = stills(&story.sections, &fonts, &mut pool);
    let in_stills = pool.len();
    let mut encoded = Vec::with_capacity(total);
    for batch in slides.chunks(64) {
        let drawn: Vec<Vec<String>> = batch.par_iter().map(|slide| svg::elements(&slide.scene, &fonts)).collect();
        encoded.extend(
            batch
                .iter()
                .zip(drawn)
                .map(|(slide, elements)| (pool.encode(&elements), slide.caption.as_str(), slide.formula.as_str())),
        );
    }
    let data = Data { stills, pool: pool.elements_from(in_stills), slides: encoded };

    let page = Page {
        lang: lang.code(),
        title: format!("{} · {}", game.prose.title, compose::summary(game)),
        words: WORDS.iter().map(|id| (id.replace('-', "_"), lang.word(&format!("deck-{id}")))).collect(),
        sections,
        total,
        fonts: &fonts.css,
        style: pages::style("deck/deck.css", &theme),
        script: pages::script("deck", "main.js"),
        data: pages::embedded_json(&data),
    };
    let html = pages::render("deck.html", &page)?;
    let thumbnail = story.sections.iter().find(|section| section.is_run).and_then(|section| section.figures().pop());
    story.warnings.extend(super::missing_glyph_warning(game, &fonts));
    Ok(Deck { html, slide_count: total, thumbnail, warnings: story.warnings })
}

fn stills<'a>(sections: &'a [Section], fonts: &WebFonts, pool: &mut Pool) -> (Vec<Still<'a>>, Vec<Vec<usize>>) {
    let mut last = 0;
    let stills = sections.iter().filter_map(|section| {
        let scene = &section.slides.last()?.scene;
        let elements = svg::elements(scene, fonts);
        let first = last + 1;
        last += section.slides.len();
        Some((
            Still { title: &section.title, first, last, svg: svg::inline(scene, fonts, &elements) },
            pool.intern(&elements),
        ))
    });
    stills.unzip()
}
