//! A lesson on the site: its slides, their PDF, and its article.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;

use super::{Drawn, Workshop, article, links};
use crate::error::Result;
use crate::input::lesson;
use crate::lesson::Address;
use crate::progress::Progress;
use crate::publish::html::{Markup, Medium};
use crate::publish::{Home, Talk, deck, paged, pages};
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::text::Phrase;

pub(super) fn draw(workshop: &Workshop, path: &Path) -> Result<Drawn> {
    let lesson = lesson::read(workshop.folder, path, &workshop.overrides)?;
    let (name, lang, copied) = (&lesson.name, lesson.options.lang, RefCell::new(BTreeSet::new()));
    // From the article or from the slides, which are equally deep in the site.
    let link = |address: &Address| match address {
        Address::Outside(address) => address.clone(),
        Address::Within(place) => format!("../{}{place}", links::encoded(&links::lesson_page(name))),
        Address::File(file, place) => {
            let target = links::made_of(workshop.course, file).unwrap_or_else(|| {
                copied.borrow_mut().insert(file.clone());
                links::copy_of(file)
            });
            format!("../{}{place}", links::encoded(&target))
        }
    };
    let link = |address: &Address| Some(link(address));
    let (mut talk, excerpts) = Talk::of_lesson(&lesson, &link)?;
    talk.home =
        Some(Home { address: format!("../{}", links::encoded(&links::lesson_page(name))), message: "deck-to-lesson" });
    let deck = deck::render(&talk, workshop.templates, Progress::Hidden)?;
    talk.drop_pauses();
    let pdf = paged::render(&talk, None, Progress::Hidden)?;
    let mut part = Drawn { warnings: [deck.warnings, pdf.warnings].concat(), ..Drawn::default() };

    let article = article::write(&lesson, &excerpts, Markup { links: &link, medium: Medium::Page }, &mut part)?;
    for file in copied.take() {
        part.add(links::copy_of(&file), workshop.folder.bytes(&file)?);
    }
    let run = excerpts
        .iter()
        .find(|excerpt| excerpt.section.algorithm().is_some())
        .and_then(|run| run.section.figures().pop());
    let picture = run
        .as_ref()
        .or(talk.scenes().next())
        .map(|scene| Ok(svg::document(scene, &WebFonts::covering([scene], talk.font())?)));
    part.page = json!({ "body": article.body, "contents": article.contents, "style": article.style, "script": pages::script("site/article.js") });
    part.card = json!({
        "name": name,
        "lang": lang.code(),
        "title": lesson.title,
        "author": lesson.author,
        "date": lesson.date,
        "description": lesson.description,
        "length": lang.say(&Phrase::new("index-slides").with("count", deck.length)),
        "page": links::encoded(&links::lesson_page(name)),
        "deck": part.add(format!("slides/{name}.html"), deck.bytes),
        "pdf": part.add(format!("slides/{name}.pdf"), pdf.bytes),
        "thumbnail": part.add(format!("thumbnails/lessons/{name}.svg"), picture.transpose()?.unwrap_or_default()),
    });
    Ok(part)
}
