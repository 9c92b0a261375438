//! A `gamedeck` block in an article: a figure that steps in place.

use indexmap::IndexSet;
use serde_json::json;

use super::panels;
use crate::compose::lesson::Excerpt;
use crate::compose::{self, Slide, Theme, motion};
use crate::lesson::{Figure, Show};
use crate::publish::html::{self, Markup, escaped};
use crate::publish::pages;
use crate::publish::pool::Pool;
use crate::render::cues::{Cue, Repertoire};
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::scene::Scene;

/// A wider drawing has its panels under it on every screen.
const WIDEST_BESIDE_PANELS: f64 = 800.0;
/// How far a drawing shrinks before it scrolls. One with large text goes on until that has this size.
const USUAL_SHRINK: f64 = 0.46;
const LEAST_TEXT: f64 = 10.0;

/// The figure of an excerpt that is one drawing.
pub fn still(excerpt: &Excerpt, fonts: &WebFonts, markup: Markup) -> Option<String> {
    let scene = excerpt.still.as_ref()?;
    let drawing = svg::inline(scene, fonts, &svg::Elements::new(&[scene], fonts).of(0));
    let own = excerpt.is_annotated.then(|| markup.words(&excerpt.captions[0]));
    let words: Vec<String> = own.into_iter().chain(excerpt.section.slides[0].notes_on_top().map(escaped)).collect();
    let caption =
        if words.is_empty() { String::new() } else { format!("<figcaption>{}</figcaption>", words.join("<br>")) };
    let smallest = scene.canvas.texts().map(|line| line.style.size).fold(f64::MAX, f64::min);
    let shrink = (LEAST_TEXT / smallest).min(USUAL_SHRINK);
    Some(format!(
        "<figure class=\"still\" style=\"--width:{}px;--shrink:{shrink:.2}\"><div class=\"scrolls\" tabindex=\"0\">{drawing}</div>{}{caption}</figure>",
        scene.view.width,
        outline(excerpt)
    ))
}

fn outline(excerpt: &Excerpt) -> String {
    excerpt.section.slides[0].outline.as_deref().map(html::folded_outline).unwrap_or_default()
}

/// For each of the `slides`, whose drawings are `scenes`: the cues of its drawing, and those of the position beside it.
fn cues(slides: &[Slide], scenes: &[Scene], theme: &Theme, fonts: &WebFonts) -> (Vec<[Vec<Cue>; 2]>, Repertoire) {
    let mut repertoire = Repertoire::default();
    let of_step = |(index, slide): (usize, &Slide)| {
        let flows = slide.flows.as_ref().filter(|_| index > 0);
        let figure = flows.map(|flows| motion::between(&scenes[index - 1], &scenes[index], flows, theme));
        let position =
            slide.panels.as_ref().and_then(|panels| motion::leaving_counters(panels.position.as_ref()?, theme));
        [figure.unwrap_or_default(), Vec::from_iter(position)].map(|motions| repertoire.cues(&motions, fonts))
    };
    (slides.iter().enumerate().map(of_step).collect(), repertoire)
}

/// The page holds the last step, which is what shows in print and without JavaScript.
pub fn html(asked: &Figure, excerpt: &Excerpt, fonts: &WebFonts, markup: Markup) -> String {
    if let Some(figure) = still(excerpt, fonts, markup) {
        return figure;
    }
    let (slides, lang) = (&excerpt.section.slides, asked.game.options.lang);
    // Slides of words and cards are shown as they are.
    let has_panels = slides.iter().all(|slide| slide.panels.is_some());
    let scenes: Vec<Scene> =
        if has_panels { excerpt.section.figures() } else { slides.iter().map(Slide::body).collect() };
    let captions = slides
        .iter()
        .zip(&excerpt.captions)
        .map(|(slide, words)| format!("{} <b>{}</b>", markup.words(words), escaped(&slide.formula)));
    let (captions, last): (Vec<String>, _) = (captions.collect(), &scenes[scenes.len() - 1]);
    let elements = svg::Elements::new(&Vec::from_iter(&scenes), fonts);
    let still = svg::inline(last, fonts, &elements.of(scenes.len() - 1));
    let mut pool = Pool::default();
    let runs: Vec<Vec<i64>> = (0..scenes.len()).map(|index| pool.encode(&elements.of(index))).collect();
    let mut panels = IndexSet::new();
    let panels_of = |slide: &Slide| -> Vec<usize> {
        let own = slide.panels.iter().flat_map(|own| panels::html(own, fonts));
        own.map(|panel| panels.insert_full(panel).0).collect()
    };
    let shown: Vec<Vec<usize>> = slides.iter().map(panels_of).collect();
    let last_panels: String = shown[shown.len() - 1].iter().map(|&panel| panels[panel].as_str()).collect();
    let words = ["first", "previous", "next", "last", "step"].map(|id| lang.word(&format!("site-step-{id}")));
    let focus: Vec<Option<&str>> = slides.iter().map(|slide| slide.focus.as_deref()).collect();
    let (cues, repertoire) = cues(slides, &scenes, &Theme::of(&asked.game.options), fonts);
    let data = json!({ "cues": cues, "repertoire": repertoire, "pool": pool.texts_from(0), "runs": runs, "captions": captions, "focus": focus, "panels": Vec::from_iter(&panels), "shown": shown, "words": words });
    // A chart may be of another tree than the game's.
    let game = (asked.show != Show::Chart).then(|| format!(" · {}", compose::heading(&asked.game, &[asked.algorithm])));
    let heading = format!("{}{}", excerpt.section.title, game.unwrap_or_default());
    let notes: String = slides[0].notes_on_top().map(|note| format!(" · {}", escaped(note))).collect();
    let width = last.view.width;
    let class = if has_panels && width <= WIDEST_BESIDE_PANELS { "steps beside" } else { "steps" };
    format!(
        "<figure class=\"{class}\" lang=\"{}\" style=\"--width:{width}px\"><p class=\"about\">{}{notes}</p><div class=\"step last\"><div class=\"scrolls\" tabindex=\"0\">{still}</div><div class=\"caption\">{}</div><div class=\"panels\">{last_panels}</div></div>{}<script type=\"application/json\">{}</script></figure>",
        lang.code(),
        escaped(&heading),
        captions[captions.len() - 1],
        outline(excerpt),
        pages::embedded_json(&data)
    )
}
