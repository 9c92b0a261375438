//! A worksheet in Moodle's XML: a category for each exercise, and a cloze question for each of its variants.

mod cloze;
mod gaps;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use indexmap::IndexSet;
use serde_json::{Value, json};

use self::cloze::inert;
use super::{Files, Item, Variants, in_parallel};
use crate::compose::paper::{Assignment, Task};
use crate::error::Result;
use crate::lesson::plain;
use crate::progress::Progress;
use crate::publish::html::{Markup, Medium, escaped};
use crate::publish::pages::Templates;
use crate::publish::{MissingGlyph, missing_glyph_warning};
use crate::questions::{Ask, Points, Question, Reason};
use crate::render::glyphs::Typesetter;
use crate::render::png;
use crate::scene::printable;
use crate::text::{Phrase, bidi};

const MARKUP: Markup = Markup { links: &|_| None, medium: Medium::Quiz };
/// The pixels of a figure for each of the screen's.
const SHARPNESS: f64 = 2.0;

pub fn render(variants: &Variants, progress: Progress) -> Result<Files> {
    let sheet = variants.sheet;
    let bar = progress.counting("Writing", sheet.variants * sheet.exercises.len());
    let (mut categories, mut warnings) = (Vec::new(), IndexSet::new());
    for (index, first) in variants.items[0].iter().enumerate() {
        let heading = bidi::plain(&plain(&first.assignment(sheet).heading()));
        let name = |variant: usize| {
            format!("{heading} · {}", sheet.lang.say(&Phrase::new("sheet-variant").with("number", variant)))
        };
        let made =
            in_parallel(&variants.items, |at, items| bar.after(cloze_question(variants, &items[index], name(at + 1))))?;
        let (clozes, missing): (Vec<Value>, Vec<Option<String>>) = made.into_iter().flatten().unzip();
        warnings.extend(missing.into_iter().flatten());
        let tables = first.brief.questions.iter().filter(|question| question.ask == Some(Ask::Table));
        warnings.extend(tables.map(|table| {
            table.place.remark("Moodle cannot mark a table of working, so the quiz leaves this question out")
        }));
        let mut essays: Vec<Value> = Vec::new();
        for essay in variants.items.iter().flat_map(|items| essays_of(items[index].assignment(sheet), &heading)) {
            if !essays.contains(&essay) {
                essays.push(essay);
            }
        }
        // A single slash would begin another category.
        let path = [&sheet.title, &heading].map(|name| bidi::plain(name).replace('/', "//")).join("/");
        categories.push(json!({ "path": printable(&path), "clozes": clozes, "essays": essays }));
    }
    let file = Templates::built_in().render("quiz.xml", &json!({ "categories": categories }))?;
    Ok(Files { main: file.into_bytes(), warnings: Vec::from_iter(warnings), ..Files::default() })
}

/// With any warning about its figure. `None` if the exercise asks nothing that Moodle can mark.
fn cloze_question(variants: &Variants, item: &Item, name: String) -> Result<Option<(Value, Option<String>)>> {
    let Some((game, algorithm)) = item.subject() else { return Ok(None) };
    let (lang, task) = (game.options.lang, Task::on_screen(game, algorithm, &item.brief)?);
    let Some((questions, points)) = gaps::questions(&task, &item.brief, lang) else { return Ok(None) };
    let mut text = MARKUP.told(&[task.statement(algorithm, &item.brief, lang, true), task.given.clone()].concat());
    let (mut figure, mut warning) = (None, None);
    if let Some(scene) = task.picture(lang) {
        let setter =
            Typesetter::covering([&scene], variants.font()).map_err(|error| variants.sheet.blame("font", error))?;
        figure = Some(STANDARD.encode(png::bytes(&scene, SHARPNESS, &setter)?));
        warning = missing_glyph_warning("worksheet", variants.font(), &setter.missing, MissingGlyph::DrawnAsBox);
        let words = task.outline.as_ref().map_or_else(|| scene.title.clone(), |outline| outline.in_a_line());
        text += &format!(
            "<p><img src=\"@@PLUGINFILE@@/figure.png\" alt=\"{}\" width=\"{}\" class=\"img-fluid\"></p>",
            escaped(&words),
            scene.view.width
        );
    }
    let step = |step: &Reason| {
        format!("<li>{} <strong>{}</strong></li>", escaped(&lang.say(&step.caption)), escaped(&step.formula))
    };
    let question = json!({
        "name": printable(&name),
        "text": inert(&text) + questions.as_str(),
        "figure": figure,
        "points": points.to_string(),
        "feedback": format!("<ol>{}</ol>", task.problem.steps.iter().map(step).collect::<String>()),
    });
    Ok(Some((question, warning)))
}

/// One for each free question. An exercise of words alone that has none is one itself.
fn essays_of(Assignment { brief, subject, .. }: Assignment, heading: &str) -> Vec<Value> {
    let above = brief.text.as_ref().filter(|_| subject.is_none()).map(|text| MARKUP.passage(text)).unwrap_or_default();
    let essay = |label: String, question: Option<&Question>| {
        let own = question.and_then(|question| question.text.as_ref()).map(|text| MARKUP.passage(text));
        let points =
            question.and_then(|question| question.points).or(brief.points.filter(|_| brief.questions.len() < 2));
        json!({
            "name": printable(format!("{heading} {label}").trim_end()),
            "text": above.clone() + own.as_deref().unwrap_or_default(),
            "points": points.map_or(1.0, Points::amount).to_string(),
            "answer": question.map(|question| MARKUP.passage(&question.answer)).unwrap_or_default(),
        })
    };
    if subject.is_none() && brief.questions.is_empty() {
        return vec![essay(String::new(), None)];
    }
    let free = brief.questions.iter().enumerate().filter(|(_, question)| question.ask.is_none());
    free.map(|(index, question)| essay(brief.label(index), Some(question))).collect()
}
