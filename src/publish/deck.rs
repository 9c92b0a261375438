//! A lecture as one HTML file that needs nothing else.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::pages::{self, Templates};
use super::pool::Pool;
use super::{MissingGlyph, Publication, Talk};
use crate::compose::{Section, Slide, Theme};
use crate::error::Result;
use crate::progress::Progress;
use crate::render::svg::{self, Markup};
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
    /// The runs of each still. What the stills hold is not stored again.
    stills: Vec<Vec<i64>>,
    /// Each slide's elements, caption and formula.
    slides: Vec<(Vec<i64>, &'a str, &'a str)>,
    /// The speaker's notes of the slides that have any.
    notes: BTreeMap<usize, String>,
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
        pool: pool.texts_from(in_stills).join("\n"),
    };
    let bytes = templates.render("deck.html", &page)?.into_bytes();
    Ok(Publication { bytes, length: *total, warnings: talk.warnings(&fonts.missing, MissingGlyph::LeftToViewer) })
}

/// The stills, and their runs. A shape that several have in common is written once, and used by the others.
fn stills<'a>(sections: &'a [Section], fonts: &WebFonts, pool: &mut Pool) -> (Vec<Still<'a>>, Vec<Vec<i64>>) {
    let (sections, scenes): (Vec<&Section>, Vec<&Scene>) =
        sections.iter().filter_map(|section| Some((section, &section.slides.last()?.scene))).unzip();
    let drawn = svg::Elements::new(&scenes, fonts);
    let runs = (0..scenes.len()).map(|index| pool.encode(&drawn.of(index))).collect();
    let pieces: Vec<Vec<Markup>> = (0..scenes.len()).map(|index| joined(&drawn.of(index))).collect();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for shape in pieces.iter().flatten().filter(|piece| is_shape(piece)) {
        *uses.entry(shape.text()).or_default() += 1;
    }

    let (mut stills, mut ids, mut last) = (Vec::new(), HashMap::new(), 0);
    for ((section, scene), pieces) in sections.into_iter().zip(scenes).zip(&pieces) {
        let mut markup = Vec::new();
        for piece in pieces {
            let text = piece.text();
            if uses.get(text).is_none_or(|&count| count == 1) {
                markup.push(piece.clone());
            } else if let Some(id) = ids.get(text) {
                markup.push(Markup::Element(format!("<use href=\"#e{id}\"/>")));
            } else {
                let id = ids.len();
                ids.insert(text, id);
                markup.push(Markup::Element(text.replacen(' ', &format!(" id=\"e{id}\" "), 1)));
            }
        }
        let first = last + 1;
        last += section.slides.len();
        stills.push(Still {
            title: &section.title,
            first,
            last,
            svg: svg::inline(scene, fonts, &Vec::from_iter(&markup)),
        });
    }
    (stills, runs)
}

/// Words and links stay where they are, to be found and followed.
fn is_shape(piece: &Markup) -> bool {
    matches!(piece, Markup::Element(text) if !text.starts_with("<text") && !text.starts_with("<a "))
}

/// `markup` with each keyed group of one or two shapes, such as an arc, as a single piece.
fn joined(mut markup: &[&Markup]) -> Vec<Markup> {
    let mut pieces = Vec::new();
    while let Some(&first) = markup.first() {
        let is_keyed = first.text().starts_with("<g data-");
        let length = match markup[1..] {
            [only, Markup::End(_), ..] if is_keyed && is_shape(only) => 3,
            [one, other, Markup::End(_), ..] if is_keyed && is_shape(one) && is_shape(other) => 4,
            _ => 1,
        };
        if length == 1 {
            pieces.push(first.clone());
        } else {
            pieces.push(Markup::Element(markup[..length].iter().map(|piece| piece.text()).collect()));
        }
        markup = &markup[length..];
    }
    pieces
}
