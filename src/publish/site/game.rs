//! A game on the site: its deck, its play page, its figures, and what its own page says.

use std::path::Path;

use serde_json::{Value, json};

use super::{Drawn, Workshop, downloads, links};
use crate::algorithms::Algorithm;
use crate::compose::{self, Purpose, Section, SectionKind, standalone};
use crate::error::Result;
use crate::game::Game;
use crate::input;
use crate::lesson::Version;
use crate::progress::Progress;
use crate::publish::picture::{self, Format};
use crate::publish::{Home, Talk, deck, html, pages, play};
use crate::scene::Scene;
use crate::text::Phrase;

/// The pixels of a figure's PNG, for each of its own, and in all.
const PNG_SCALE: f64 = 1.5;
const MOST_PIXELS: f64 = 16e6;
/// A larger figure is only a download, and the page shows that of the slide.
const LARGEST_ON_PAGE: f64 = 2000.0;

pub(super) fn draw(workshop: &Workshop, path: &Path) -> Result<Drawn> {
    let game = input::read(path, &workshop.folder.source(path)?, &workshop.overrides)?;
    let (name, lang, is_tree) = (game.name.clone(), game.options.lang, game.algorithms[0].is_search());
    let home = Home { address: links::encoded(&links::game_page(&name)), message: "deck-to-game" };
    let talk = Talk { home: Some(home), ..Talk::of_game(&game, &game.deck_algorithms())? };
    let deck = deck::render(&talk, workshop.templates, Progress::Hidden)?;
    let mut part = Drawn { warnings: [game.warnings.clone(), deck.warnings].concat(), ..Drawn::default() };

    let title_of = |algorithm: &Algorithm| lang.word(&format!("{}-title", algorithm.name));
    let sections: Vec<(&Section, usize)> =
        talk.story.sections.iter().zip(talk.story.contents()).map(|(section, (_, first))| (section, first)).collect();
    let (mut results, mut thumbnail) = (Vec::new(), None);
    for &algorithm in &game.algorithms {
        let is_its_run = |section: &Section| section.algorithm().is_some_and(|own| own.name == algorithm.name);
        // The page has every result, even one that the deck leaves out.
        let (result, picture) = match sections.iter().find(|(section, _)| is_its_run(section)) {
            Some(&(run, first)) => result(workshop, &game, run, Some(first), algorithm, &mut part)?,
            None => result(
                workshop,
                &game,
                &compose::steps(&game, algorithm, Purpose::Deck)?.sections[0],
                None,
                algorithm,
                &mut part,
            )?,
        };
        results.push(result);
        thumbnail = thumbnail.or(Some(picture));
    }
    let verdict = sections.iter().find(|(section, _)| matches!(section.kind, SectionKind::Verdict));
    let verdict = verdict.and_then(|(section, _)| section.slides.last());
    let verdict = verdict.map_or_else(
        || json!({ "caption": results[0]["caption"], "formula": results[0]["formula"] }),
        |slide| json!({ "caption": slide.reason(), "formula": slide.formula }),
    );
    part.page = json!({
        "rules": game.prose.rules,
        "ending": lang.say(&compose::ending(&game)),
        "modelling": game.prose.modelling,
        "results": results,
        "verdict": verdict,
        "script": pages::script("site/downloads.js"),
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

/// What an algorithm ends on, and the figure of its last slide as SVG. The whole figure is added in each format.
fn result(
    workshop: &Workshop,
    game: &Game,
    run: &Section,
    first: Option<usize>,
    algorithm: &Algorithm,
    part: &mut Drawn,
) -> Result<(Value, Vec<u8>)> {
    let last = &run.slides[run.slides.len() - 1];
    // The deck has given its warnings about the layout and the fonts.
    let render = |scene: &Scene, format| picture::render(game, scene, format, &mut Vec::new());
    let whole = standalone::figure(game, algorithm, Version::Solved, &[], Purpose::Deck, &mut Vec::new())?;
    let stem = format!("figures/{}/{}", game.name, algorithm.name);
    let scale = PNG_SCALE.min((MOST_PIXELS / (whole.view.width * whole.view.height)).sqrt());
    let formats = [
        ("SVG", "svg", Format::Svg),
        ("PNG", "png", Format::Png(scale)),
        ("PDF", "pdf", Format::Pdf),
        ("TikZ", "tex", Format::Tikz),
    ];
    let mut offered = Vec::new();
    for (name, extension, format) in formats {
        let bytes = match format {
            Format::Png(_) => workshop.paintings.of(&whole, game.options.font.as_deref(), || render(&whole, format))?,
            _ => render(&whole, format)?,
        };
        let (script_name, script) = downloads::script(&bytes);
        offered.push(json!({
            "format": name,
            "url": part.add(format!("{stem}.{extension}"), bytes),
            "script": part.add(script_name, script),
            "name": format!("{}-{}.{extension}", game.name, algorithm.name),
        }));
    }
    let of_slide = standalone::from_slide(game, last)?;
    let picture = render(&of_slide, Format::Svg)?;
    let (figure, view) = match whole.view.width.max(whole.view.height) <= LARGEST_ON_PAGE {
        true => (offered[0]["url"].clone(), whole.view),
        false => (part.add(format!("{stem}-overview.svg"), picture.clone()).into(), of_slide.view),
    };
    let result = json!({
        "title": run.title,
        "caption": last.reason(),
        "formula": last.formula,
        "slide": first.map(|first| first + 1),
        "figure": figure,
        "width": view.width as u32,
        "height": view.height as u32,
        "downloads": offered,
        "outline": last.outline.as_deref().map(html::folded_outline),
    });
    Ok((result, picture))
}
