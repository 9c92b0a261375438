//! A game on the site: its deck, its play page, its figures, and what its own page says.

use std::path::Path;

use serde_json::{Value, json};

use super::{Drawn, Workshop, links};
use crate::algorithms::Algorithm;
use crate::compose::{self, Section, SectionKind, Theme};
use crate::error::Result;
use crate::input;
use crate::progress::{Bar, Progress};
use crate::publish::bounds;
use crate::publish::{Talk, deck, play};
use crate::render::webfont::WebFonts;
use crate::render::{pdf, png, svg, tikz};
use crate::text::Phrase;

/// The pixels of a figure's PNG, for each of a slide's.
const PNG_SCALE: f64 = 1.5;

pub(super) fn draw(workshop: &Workshop, path: &Path) -> Result<Drawn> {
    let game = input::read(path, &workshop.folder.source(path)?, &workshop.overrides)?;
    let (name, lang, is_tree) = (game.name.clone(), game.options.lang, game.algorithms[0].is_search());
    let talk = Talk::of_game(&game, &game.algorithms)?;
    let deck = deck::render(&talk, workshop.templates, Progress::Hidden)?;
    let mut part = Drawn { warnings: [game.warnings.clone(), deck.warnings].concat(), ..Drawn::default() };

    let title_of = |algorithm: &Algorithm| lang.word(&format!("{}-title", algorithm.name));
    let (mut results, mut thumbnail) = (Vec::new(), None);
    for (section, (_, first)) in talk.story.sections.iter().zip(talk.story.contents()) {
        if let Some(algorithm) = section.algorithm() {
            let (result, picture) = result(&talk, section, first, algorithm, &mut part)?;
            results.push(result);
            thumbnail = thumbnail.or(Some(picture));
        }
    }
    let sections = &talk.story.sections;
    let verdict = sections.iter().find(|section| matches!(section.kind, SectionKind::Verdict));
    let verdict = verdict.or(sections.last()).and_then(|section| section.slides.last());
    part.page = json!({
        "rules": game.prose.rules,
        "ending": lang.say(&compose::ending(&game)),
        "modelling": game.prose.modelling,
        "results": results,"verdict": verdict.map(|slide| json!({ "caption": slide.reason(), "formula": slide.formula })),
    });
    part.card = json!({
        "name": name,
        "lang": lang.code(),
        "title": game.prose.title,
        "summary": compose::summary(&game, is_tree),
        "algorithms": game.algorithms.iter().map(|algorithm| title_of(algorithm)).collect::<Vec<_>>(),
        "is_tree": is_tree,
        "length": lang.say(&Phrase::new("index-slides").with("count", deck.length)),
        "page": links::encoded(&links::game_page(&name)),
        "deck": part.add(format!("{name}.html"), deck.bytes),
        "thumbnail": part.add(format!("thumbnails/{name}.svg"), thumbnail.unwrap_or_default()),
        "play": null,
    });
    match play::prepare(game) {
        Ok((page, options)) => {
            part.card["play"] = part.add(format!("play/{name}.html"), page.render(&options, workshop.templates)?).into()
        }

        Err(_) => part.warnings.push(format!("{name} has no play page; `gamedeck play` says why")),
    }
    Ok(part)
}

/// What an algorithm ends on, and its last drawing as SVG. That drawing is also added in each format.
fn result(
    talk: &Talk,
    run: &Section,
    first: usize,
    algorithm: &Algorithm,
    part: &mut Drawn,
) -> Result<(Value, String)> {
    let last = &run.slides[run.slides.len() - 1];
    let scene = Section::new(run.kind, String::new(), vec![last.clone()]).figures().swap_remove(0);
    let (picture, setter) =
        (svg::document(&scene, &WebFonts::covering([&scene], talk.font())?), talk.typesetter([&scene])?);
    bounds::check_painted([&scene], PNG_SCALE, &talk.options.limits)?;
    let formats = [
        ("SVG", "svg", picture.clone().into_bytes()),
        ("PNG", "png", png::bytes(&scene, PNG_SCALE, &setter)?),
        ("PDF", "pdf", pdf::Document::of_one(&scene, talk.options.lang.code()).bytes(&setter, &Bar::HIDDEN)?),
        ("TikZ", "tex", tikz::document(&scene, &Theme::of(&talk.options).palette()).0.into_bytes()),
    ];
    let downloads = formats.map(|(format, extension, bytes)| {
        json!({ "format": format, "url": part.add(format!("figures/{}/{}.{extension}", talk.name, algorithm.name), bytes) })
    });
    let result = json!({
        "title": run.title,
        "caption": last.reason(),
        "formula": last.formula,
        "slide": first + 1,
        "figure": downloads[0]["url"],
        "width": scene.view.width as u32,
        "height": scene.view.height as u32,
        "downloads": downloads,
    });
    Ok((result, picture))
}
