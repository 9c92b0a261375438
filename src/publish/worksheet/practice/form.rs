//! One variant of an exercise as HTML: its words, its figure with the controls laid over it, and its questions.

use super::{MARKUP, Setup};
use crate::compose::paper::{Assignment, Task};
use crate::layout::BLANK;
use crate::publish::html::{self, escaped};
use crate::questions::{Ask, Entry, Query, Question};
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::scene::{Annotation, Canvas, Item, Key, Point, Rect, Scene};
use crate::text::{Lang, Phrase};

/// The button on a branch, and how far it keeps from the node below.
const BUTTON: f64 = 26.0;
const ABOVE_NODE: f64 = 17.0;
/// A higher node has a picture, and its value goes under that.
const HIGHEST_PLAIN_NODE: f64 = 2.0 * BLANK;

pub fn html(setup: &Setup, fonts: &WebFonts) -> String {
    let assignment @ Assignment { brief, lang, number, .. } = setup.assignment;
    // In an article, the lesson's own words introduce it.
    let mut html =
        if number == 0 { String::new() } else { format!("<h2>{}</h2>", MARKUP.words(&assignment.heading())) };
    let (Some(task), Some((_, algorithm))) = (&setup.task, assignment.subject) else {
        html.extend(brief.text.iter().map(|text| MARKUP.passage(text)));
        html.extend(brief.questions.iter().map(|question| own_question(question, None, lang)));
        return html;
    };
    html += &MARKUP.told(&[task.statement(algorithm, brief, lang, true), task.given.clone()].concat());
    for query in task.queries(brief).into_iter().filter(|query| query.ask != Ask::Table && query.choices.is_empty()) {
        let own = brief.questions.iter().find(|question| question.ask == Some(query.ask));
        // Among the usual questions, the root's value is one of the values.
        if own.is_some() || query.ask != Ask::Value {
            let text = own.and_then(|own| own.text.as_ref());
            html += &text.map_or_else(|| stock_prompt(query, lang), |text| MARKUP.passage(text));
        }
    }
    html += &entries(task, setup.picture.as_ref(), fonts, lang);
    html.extend(task.outline.iter().map(html::folded_outline));
    let offered = |ask: Ask| task.problem.query(ask).filter(|query| !query.choices.is_empty());
    if brief.questions.is_empty() {
        let queries = task.problem.usual.iter().filter_map(|&ask| offered(ask));
        html.extend(queries.map(|query| choices(query, &stock_prompt(query, lang))));
    }
    for question in &brief.questions {
        match question.ask.map(offered) {
            Some(None) => {}
            query => html += &own_question(question, query.flatten(), lang),
        }
    }
    html
}

fn stock_prompt(query: &Query, lang: Lang) -> String {
    let words = match query.ask {
        Ask::Value | Ask::Pruned | Ask::Kernel if query.choices.is_empty() => {
            lang.say(&Phrase::new("practice-ask").with("ask", query.ask.name()).with("prompt", query.prompt.clone()))
        }
        _ => lang.say(&query.prompt),
    };
    format!("<p>{}</p>", escaped(&words))
}

/// A free question, or the lecturer's wording of `query`.
fn own_question(question: &Question, query: Option<&Query>, lang: Lang) -> String {
    let own = question.text.as_ref().map(|text| MARKUP.passage(text));
    if let Some(query) = query {
        return choices(query, &own.unwrap_or_else(|| stock_prompt(query, lang)));
    }
    let [label, summary] = ["practice-your-answer", "practice-model-answer"].map(|id| escaped(&lang.word(id)));
    let model = (!question.answer.is_empty())
        .then(|| format!("<details><summary>{summary}</summary>{}</details>", MARKUP.passage(&question.answer)));
    format!(
        "<div class=\"free\">{}<textarea rows=\"3\" aria-label=\"{label}\"></textarea>{}</div>",
        own.unwrap_or_default(),
        model.unwrap_or_default()
    )
}

fn choices(query: &Query, prompt: &str) -> String {
    let (kind, ask) = (if query.is_set() { "checkbox" } else { "radio" }, query.ask.name());
    let labels = query.choices.iter().map(|choice| {
        format!("<label><input type=\"{kind}\" name=\"{ask}\"> <bdi>{}</bdi></label>", escaped(&choice.label))
    });
    format!("<fieldset data-choice=\"{ask}\"><legend>{prompt}</legend>{}</fieldset>", labels.collect::<String>())
}

/// The figure with the controls that have a place in it, and then a list of the others.
fn entries(task: &Task, picture: Option<&Scene>, fonts: &WebFonts, lang: Lang) -> String {
    let (mut laid_over, mut blanks, mut marks) = (String::new(), String::new(), String::new());
    for (index, entry) in task.problem.entries.iter().enumerate() {
        let name = escaped(&entry.name);
        match picture.and_then(|scene| Some((scene.view, place(&scene.canvas, entry)?))) {
            Some((view, frame)) => {
                let across = [frame.x - view.x, frame.width].map(|length| 100.0 * length / view.width);
                let down = [frame.y - view.y, frame.height].map(|length| 100.0 * length / view.height);
                let ([left, width], [top, height], control) = (across, down, control(index, entry, "", lang));
                let style = format!("left:{left:.2}%;top:{top:.2}%;width:{width:.2}%;height:{height:.2}%");
                let class = if picture.and_then(|scene| move_label(&scene.canvas, entry)).is_some() {
                    "spot labelled"
                } else {
                    "spot"
                };
                laid_over += &format!("<span class=\"{class}\" style=\"{style}\">{control}</span>");
            }
            None if entry.ask == Ask::Values => {
                blanks += &format!(
                    "<label><bdi>{name}</bdi><span class=\"spot\">{}</span></label>",
                    control(index, entry, "", lang)
                );
            }
            None => marks += &format!("<span class=\"spot\">{}</span>", control(index, entry, &name, lang)),
        }
    }
    let mut html = String::new();
    if let Some(scene) = picture {
        let (drawing, width) =
            (svg::inline(scene, fonts, &svg::Elements::new(&[scene], fonts).of(0)), scene.view.width);
        html += &format!(
            "<div class=\"paper\"><div class=\"board\" style=\"--width:{width}\">{drawing}{laid_over}</div></div>"
        );
    }
    if !blanks.is_empty() {
        html += &format!("<div class=\"listed\">{blanks}</div>");
    }
    if !marks.is_empty() {
        html += &format!("<div class=\"listed\"><span>{}</span>{marks}</div>", escaped(&lang.word("ask-kernel")));
    }
    html
}

fn control(index: usize, entry: &Entry, contents: &str, lang: Lang) -> String {
    let label = Phrase::new("practice-control").with("ask", entry.ask.name()).with("x", entry.name.as_str());
    let (key, common) =
        (escaped(&entry.key), format!("data-entry=\"{index}\" aria-label=\"{}\"", escaped(&lang.say(&label))));
    let hook = match entry.ask {
        Ask::Pruned => "data-prune",
        Ask::Kernel => "data-kernel",
        _ => {
            return format!(
                "<input data-answer=\"{key}\" {common} autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\">"
            );
        }
    };
    format!("<button type=\"button\" {hook}=\"{key}\" {common} aria-pressed=\"false\">{contents}</button>")
}

/// Where the control of `entry` goes, if the figure has its vertex.
fn place(figure: &Canvas, entry: &Entry) -> Option<Rect> {
    let (vertex, value) = (figure.find(Key::vertex(&entry.key)), Annotation::Value.of(&entry.key));
    let blank = figure.find(value.clone()).or_else(|| vertex?.canvas.find(value));
    let [vertex, blank] = [vertex, blank].map(|group| group?.bounds());
    // A blank inside a vertex is only the line above it.
    let divider = blank.filter(|blank| blank.height < BLANK / 2.0).map(|blank| blank.y);
    match (entry.ask, vertex, divider) {
        (Ask::Pruned, ..) => match move_label(figure, entry) {
            Some(label) => Some(Rect::around(label.centre(), label.width.max(BUTTON), label.height.max(BUTTON))),
            None => Some(Rect::around(on_branch(figure, &entry.key)?, BUTTON, BUTTON)),
        },
        (Ask::Kernel, Some(vertex), Some(y)) => Some(vertex.with_height(y - vertex.y)),
        (Ask::Kernel, vertex, _) => vertex,
        (_, Some(vertex), Some(y)) => Some(vertex.below(y - vertex.y)),
        (_, Some(vertex), None) if blank.is_none() && vertex.height > HIGHEST_PLAIN_NODE => {
            Some(vertex.below(vertex.height - BLANK))
        }
        _ => blank.or(vertex),
    }
}

/// A dot would hide the name of a move, so that is the button of its branch.
fn move_label(figure: &Canvas, entry: &Entry) -> Option<Rect> {
    figure.find(Annotation::BranchLabel.of(&entry.key)).filter(|_| entry.ask == Ask::Pruned)?.bounds()
}

/// Just above the node, where the branches are furthest apart.
fn on_branch(figure: &Canvas, name: &str) -> Option<Point> {
    let branch = figure.items.iter().find_map(|item| match item {
        Item::Group(group) if matches!(&group.key, Some(Key::Arc { to, .. }) if to == name) => {
            group.canvas.items.first()
        }
        _ => None,
    });
    let Item::Path { curve, .. } = branch? else { return None };
    curve.samples(2.0).filter(|at| (*at - curve.end()).length() >= ABOVE_NODE).last()
}
