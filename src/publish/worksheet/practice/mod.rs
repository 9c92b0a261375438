//! Exercises to do on a screen. The page holds the answers, the faulty runs and every sentence, and knows no algorithm.

mod form;

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use super::{Files, Variants, in_parallel};
use crate::compose::Theme;
use crate::compose::paper::{Assignment, Task};
use crate::error::Result;
use crate::game::options::ThemeName;
use crate::lesson::{Figure, plain};
use crate::publish::html::{Markup, Medium};
use crate::publish::pages::{self, Templates};
use crate::questions::{Ask, Brief, Entry, Mistake, Query, Response};
use crate::render::webfont::WebFonts;
use crate::scene::Scene;
use crate::text::{Lang, Phrase};

const MARKUP: Markup = Markup { links: &|_| None, medium: Medium::Page };
/// The messages `practice-*` that the script shows.
const WORDS: &[&str] = &[
    "check",
    "hint",
    "show",
    "another",
    "clear",
    "stop",
    "previous",
    "next",
    "exercises",
    "right",
    "open",
    "untouched",
    "unfinished",
    "follows",
    "unreadable",
    "sign",
    "done",
];

/// One variant of an exercise, before it is written.
struct Setup<'a> {
    assignment: Assignment<'a>,
    task: Option<Task>,
    picture: Option<Scene>,
}

/// The site that a page is part of.
pub struct Surroundings {
    pub theme: Theme,
    /// The address of the site's list of worksheets.
    pub home: &'static str,
}

impl<'a> Setup<'a> {
    fn new(assignment: Assignment<'a>) -> Result<Self> {
        let task = assignment.subject.map(|(game, algorithm)| Task::on_screen(game, algorithm, assignment.brief));
        let task = task.transpose()?;
        Ok(Self { picture: task.as_ref().and_then(|task| task.picture(assignment.lang)), task, assignment })
    }

    fn json(&self, fonts: &WebFonts) -> Value {
        let (Assignment { brief, lang, .. }, html) = (self.assignment, form::html(self, fonts));
        let id = format!("{:x}", FxBuildHasher.hash_one(html.replace(&fonts.sans_family, "")));
        let Some(task @ Task { problem, .. }) = &self.task else {
            return json!({ "id": id, "html": html, "entries": [], "runs": [], "choices": [], "steps": [] });
        };
        let queries = task.queries(brief);
        let is_asked = |index: usize, entry: &Entry| {
            queries.iter().any(|query| query.ask == entry.ask || (query.ask == Ask::Value && query.depends == [index]))
        };
        let mistake = |mistake: &Mistake| json!({ "kind": mistake.kind, "sentence": lang.say(&mistake.sentence) });
        let entries = problem.entries.iter().enumerate().map(|(index, entry)| {
            json!({
                "ask": entry.ask.name(),
                "isAsked": entry.is_in_game && is_asked(index, entry),
                "isInGame": entry.is_in_game,
                "right": canonical(&entry.right),
                "shown": entry.shown,
                "depends": entry.depends,
                "under": entry.under,
                "step": entry.step,
                "mistake": mistake(&entry.mistake),
            })
        });
        let runs = problem.faulty_runs.iter().map(|run| {
            json!({ "mistake": mistake(&run.mistake), "responses": Vec::from_iter(run.responses.iter().map(canonical)) })
        });
        let choice = |query: &&Query| {
            let sentence = Phrase::new("mistake-choice").with("ask", query.ask.name());
            json!({
                "ask": query.ask.name(),
                "isSet": query.is_set(),
                "right": Vec::from_iter(query.choices.iter().map(|choice| choice.is_right)),
                "depends": query.depends,
                "mistake": mistake(&Mistake { kind: "wrong-value", sentence }),
            })
        };
        json!({
            "id": id,
            "html": html,
            "entries": Vec::from_iter(entries),
            "runs": Vec::from_iter(runs),
            "choices": Vec::from_iter(queries.iter().filter(|query| !query.choices.is_empty()).map(choice)),
            "steps": Vec::from_iter(problem.steps.iter().map(|step| [lang.say(&step.caption), step.formula.clone()])),
        })
    }
}

/// As `templates/practice/numbers.js` writes what a student has typed.
fn canonical(response: &Response) -> String {
    match response {
        Response::Nothing => String::new(),
        Response::Marked => "x".into(),
        Response::Letter(letter) => (*letter).into(),
        Response::Numbers(numbers) => numbers.iter().map(|number| number.typeset(true)).collect::<Vec<_>>().join(";"),
    }
}

/// The element that the script fills, and the fonts that it needs. Each of the `exercises` is its variants.
fn section(exercises: &[Vec<Setup>], lang: Lang, font: Option<&str>) -> Result<(String, WebFonts)> {
    let fonts = WebFonts::covering(exercises.iter().flatten().filter_map(|setup| setup.picture.as_ref()), font)?;
    let exercise = |variants: &Vec<Setup>| {
        let Assignment { number, .. } = variants[0].assignment;
        let name = format!("{number}. {}", plain(&variants[0].assignment.title()));
        Ok(json!({ "name": name, "variants": in_parallel(variants, |_, setup| Ok(setup.json(&fonts)))? }))
    };
    let words: serde_json::Map<String, Value> =
        WORDS.iter().map(|&id| (id.into(), lang.word(&format!("practice-{id}")).into())).collect();
    let data = json!({ "words": words, "exercises": exercises.iter().map(exercise).collect::<Result<Vec<_>>>()? });
    let html = format!(
        "<section class=\"practice\" lang=\"{}\"><noscript><p>{}</p></noscript><script type=\"application/json\">{}</script></section>",
        lang.code(),
        lang.word("match-no-script"),
        pages::embedded_json(&data)
    );
    Ok((html, fonts))
}

/// The page of a whole sheet.
pub fn page(variants: &Variants, site: Option<Surroundings>) -> Result<Files> {
    let sheet = variants.sheet;
    let setups = |index| {
        let distinct = variants.distinct(index);
        in_parallel(&distinct, |at, _| Setup::new(distinct[at].1.assignment(sheet)))
    };
    let exercises: Vec<Vec<Setup>> = (0..sheet.exercises.len()).map(setups).collect::<Result<_>>()?;
    let (section, fonts) = section(&exercises, sheet.lang, variants.font())?;
    let theme = site.as_ref().map_or_else(|| Theme::new(ThemeName::Light, Default::default()), |site| site.theme);
    let style = pages::style(&["common/applet.css", "practice/practice.css"], &theme);
    let variables = json!({
        "lang": sheet.lang.code(),
        "title": sheet.title,
        "home": site.map(|site| json!({ "address": site.home, "words": sheet.lang.word("practice-home") })),
        "style": format!("{}:root{{--sans:system-ui,sans-serif}}{style}", fonts.css),
        "section": section,
        "script": pages::script("practice/main.js"),
    });
    let page = Templates::built_in().render("practice.html", &variables)?;
    Ok(Files { main: page.into_bytes(), ..Files::default() })
}

/// The exercise that a lesson's `figure` asks for, with its fonts. The article needs [`assets`] once.
pub fn in_article(figure: &Figure) -> Result<String> {
    let Figure { game, algorithm, .. } = figure;
    let (brief, lang) = (Brief::default(), game.options.lang);
    let setup = Setup::new(Assignment { number: 0, brief: &brief, subject: Some((game, algorithm)), lang })?;
    let (section, fonts) = section(&[vec![setup]], lang, game.options.font.as_deref())?;
    Ok(format!("<style>{}</style>{section}", fonts.css))
}

/// The style and the script of the exercises in an article.
pub fn assets() -> String {
    let (style, script) = (pages::rules(&["practice/practice.css"]), pages::script("practice/main.js"));
    format!("<style>{style}</style><script type=\"module\">{script}</script>")
}
