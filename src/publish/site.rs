//! A folder of games as a static site: a deck and a play page each, the editor, and an index with thumbnails.

use std::collections::HashMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rayon::prelude::*;
use serde::Serialize;

use super::{Bundle, deck, editor, pages, play};

use crate::compose::{self, Theme};
use crate::error::{Error, Result};
use crate::input::Game;
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::text::Phrase;

const ESCAPED_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

#[derive(Serialize)]
struct Index {
    lang: &'static str,
    title: String,
    introduction: String,
    play: String,
    editor: String,
    groups: Vec<Group>,
    style: String,
}

#[derive(Serialize)]
struct Group {
    title: String,
    games: Vec<Card>,
}

#[derive(Serialize)]
struct Card {
    lang: &'static str,
    title: String,
    summary: String,
    algorithms: Vec<String>,
    length: String,
    deck: String,
    /// `None` for a game too large for a page.
    play: Option<String>,
    thumbnail: String,
}

/// Games that could not be read are reported together with those that cannot be drawn.
pub fn render(games: Vec<Result<Game>>) -> Result<Bundle> {
    let decks =
        games.into_par_iter().map(|game| game.and_then(|game| Ok((deck::render(&game, &game.algorithms)?, game))));
    let decks = Error::gather(decks.collect::<Vec<_>>())?;
    refuse_clashes(decks.iter().map(|(_, game)| game))?;
    let options =
        decks.first().map(|(_, game)| game.options.clone()).ok_or_else(|| Error::new("there is no game to build"))?;
    let lang = options.lang;

    let mut bundle = Bundle::default();
    let mut groups = ["index-kernels", "index-trees"].map(|id| Group { title: lang.word(id), games: Vec::new() });
    let mut games = Vec::new();
    for (deck, game) in decks {
        let (page, thumbnail) = (format!("{}.html", game.name), format!("thumbnails/{}.svg", game.name));
        let own_lang = game.options.lang;
        let card = Card {
            lang: own_lang.code(),
            title: game.prose.title.clone(),
            summary: compose::summary(&game, game.algorithms[0].is_search()),
            algorithms: game
                .algorithms
                .iter()
                .map(|algorithm| own_lang.word(&format!("{}-title", algorithm.name)))
                .collect(),
            length: own_lang.say(&Phrase::new("index-slides").with("count", deck.slide_count)),
            deck: link(&page),
            play: None,
            thumbnail: link(&thumbnail),
        };
        if let Some(scene) = &deck.thumbnail {
            bundle.add(thumbnail, svg::document(scene, &WebFonts::covering([scene], game.options.font.as_deref())?));
        }
        bundle.add(page, deck.html);
        bundle.warnings.extend(game.warnings.iter().cloned().chain(deck.warnings));
        games.push((card, game));
    }
    let played = games
        .into_par_iter()
        .map(|(card, game)| (card, game.algorithms[0].is_search(), game.name.clone(), play::render(game)));
    for (mut card, is_tree, name, page) in played.collect::<Vec<_>>() {
        match page {
            Ok(page) => {
                card.play = Some(link(&format!("play/{name}.html")));
                bundle.add(format!("play/{name}.html"), page);
            }
            Err(_) => bundle.warnings.push(format!("{name} has no play page; `gamedeck play` says why")),
        }
        groups[usize::from(is_tree)].games.push(card);
    }
    bundle.add("editor.html".into(), editor::render(None, &options)?);

    let index = Index {
        lang: lang.code(),
        title: lang.word("index-title"),
        introduction: lang.word("index-introduction"),
        play: lang.word("index-play"),
        editor: lang.word("editor-title"),
        groups: groups.into_iter().filter(|group| !group.games.is_empty()).collect(),
        style: pages::style(&["site/index.css"], &Theme::named(options.theme)),
    };
    bundle.add("index.html".into(), pages::render("index.html", &index)?);
    Ok(bundle)
}

fn link(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED_IN_LINKS).to_string()
}

/// Names that differ only in case are one file on Windows and macOS.
fn refuse_clashes<'a>(games: impl Iterator<Item = &'a Game>) -> Result<()> {
    let mut owners = HashMap::from(["index", "editor"].map(|page| (page.to_owned(), format!("the {page} page"))));
    for game in games {
        if let Some(owner) = owners.insert(game.name.to_lowercase(), format!("the deck of `{}`", game.name)) {
            let error =
                Error::new(format!("the deck {}.html would replace {owner}", game.name)).hint("rename this file");
            return Err(game.blame("game", error));
        }
    }
    Ok(())
}
