//! The site in one language: its home page, and the page of each lesson and game.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::{Drawn, Origin, downloads, links};
use crate::compose::Theme;
use crate::error::Result;
use crate::game::options::ThemeName;
use crate::input::course::Course;
use crate::publish::File;
use crate::publish::pages::{self, Templates};
use crate::text::Lang;
use crate::text::bidi;

/// The messages `site-*` that the pages show.
const WORDS: &[&str] = &[
    "practice",
    "practise",
    "step-by-step",
    "navigation",
    "language",
    "skip",
    "lessons",
    "games",
    "editor",
    "editor-about",
    "slides",
    "slides-pdf",
    "read",
    "play",
    "key",
    "contents",
    "previous",
    "next",
    "rules",
    "model",
    "result",
    "download",
    "made-with",
];

/// The first language is at the top of the site, and each other in a folder of its own.
fn prefix(course: &Course, lang: Lang) -> String {
    if lang == course.languages[0] { String::new() } else { format!("{}/", lang.code()) }
}

/// Browsers print no dark background, so paper gets the light colours.
fn style(course: &Course, templates: &Templates) -> String {
    let theme = |name| Theme::new(name, course.identity.colours);
    let mut style = pages::style(&["site/site.css", "site/article.css", "site/figures.css"], &theme(course.theme));
    if course.theme == ThemeName::Dark {
        style += &format!("@media print{{{}}}", pages::colour_variables(&theme(ThemeName::Light)));
    }
    style + templates.extra_style.replace("</", "<\\/").as_str()
}

/// Each file, with the file of the course that it was made from.
pub fn files<'a>(
    course: &Course,
    lang: Lang,
    parts: &[(Origin, &'a Path, &Drawn)],
    templates: &Templates,
) -> Result<Vec<(Arc<File>, Option<&'a Path>)>> {
    let (identity, prefix) = (&course.identity, prefix(course, lang));
    let of_kind = |wanted: Origin| parts.iter().filter(move |(kind, ..)| *kind == wanted);
    let cards = |kind| of_kind(kind).map(|(.., part)| &part.card).collect::<Vec<_>>();
    let logo = identity
        .logo
        .as_ref()
        .map(|logo| File::new(format!("{prefix}images/logo.{}", logo.extension()), logo.bytes.clone()));
    let own_title = identity.words("title", lang);
    let description =
        identity.words("description", lang).or_else(|| own_title.is_none().then(|| lang.word("index-introduction")));
    let title = own_title.unwrap_or_else(|| lang.word("index-title"));
    let words: Map<String, Value> =
        WORDS.iter().map(|id| (id.replace('-', "_"), lang.word(&format!("site-{id}")).into())).collect();
    let mut variables = json!({
        "lang": lang.code(),
        "words": words,
        "style": style(course, templates),
        "course": {
            "title": title,
            "description": description,
            "author": identity.words("author", lang),
            "logo": logo.as_ref().map(|logo| &logo.name[prefix.len()..]),
            "has_editor": !identity.omits_editor,
            "lessons": cards(Origin::Lesson),
            "worksheets": cards(Origin::Worksheet),
            "games": cards(Origin::Game),
        },
    });

    let mut page = |template: &str, name: &str, title: &str, own: Vec<(&str, Value)>| -> Result<Arc<File>> {
        let root = "../".repeat(name.matches('/').count());
        let top = format!("{root}{}", if prefix.is_empty() { "" } else { "../" });
        let languages = course.languages.iter().map(|&other| {
            let url = format!("{top}{}{}", self::prefix(course, other), links::encoded(name));
            json!({ "code": other.code(), "name": other.word("site-language-name"), "url": url })
        });
        for (key, value) in [
            ("root", root.into()),
            ("title", title.into()),
            ("languages", languages.collect()),
            ("top", top.clone().into()),
        ]
        .into_iter()
        .chain(own)
        {
            variables[key] = value;
        }
        Ok(Arc::new(File::new(format!("{prefix}{name}"), templates.render(template, &variables)?)))
    };

    let groups = [("index-kernels", false), ("index-trees", true)].map(|(id, is_tree)| {
        json!({ "title": lang.word(id), "games": cards(Origin::Game).into_iter().filter(|card| card["is_tree"] == is_tree).collect::<Vec<_>>() })
    });
    let mut files = vec![(
        page(
            "index.html",
            "index.html",
            &title,
            vec![("groups", groups.into()), ("previous", Value::Null), ("next", Value::Null)],
        )?,
        None,
    )];
    files.extend(logo.map(|logo| (Arc::new(logo), None)));
    for (kind, key, name_of) in
        [(Origin::Game, "game", links::game_page as fn(&str) -> String), (Origin::Lesson, "lesson", links::lesson_page)]
    {
        let cards = cards(kind);
        for (index, (_, source, part)) in of_kind(kind).enumerate() {
            let mut own = part.card.clone();
            part.page.as_object().into_iter().flatten().for_each(|(key, value)| own[key] = value.clone());
            let text = |key: &str| part.card[key].as_str().unwrap_or_default();
            let (previous, next) = (index.checked_sub(1).map(|before| cards[before]), cards.get(index + 1));
            let own = vec![(key, own), ("previous", json!(previous)), ("next", json!(next))];
            files.push((
                page(
                    &format!("{key}.html"),
                    &name_of(text("name")),
                    &format!("{} · {}", bidi::isolated(text("title")), bidi::isolated(&title)),
                    own,
                )?,
                Some(*source),
            ));
        }
    }
    for &(kind, source, part) in parts {
        let moved = |file: &Arc<File>| {
            if prefix.is_empty() || file.name.starts_with(downloads::SHARED) {
                Arc::clone(file)
            } else {
                Arc::new(File::new(format!("{prefix}{}", file.name), file.bytes.clone()))
            }
        };
        let source = if kind == Origin::Editor { None } else { Some(source) };
        files.extend(part.files.iter().map(|file| (moved(file), source)));
    }
    Ok(files)
}
