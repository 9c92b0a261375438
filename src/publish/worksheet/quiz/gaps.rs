//! The questions of an exercise as gaps, with feedback for the usual mistakes.

use indexmap::{IndexMap, IndexSet};
use num_rational::Ratio;

use super::MARKUP;
use super::cloze::{Alternative, Gap, Kind, Worth, inert};
use crate::compose::paper::Task;
use crate::graph::Payoff;
use crate::publish::html::escaped;
use crate::questions::{Ask, Brief, Entry, Mistake, Points, Problem, Query, Response};
use crate::text::{Lang, Phrase};

/// What a student types for a node that has no value.
const PRUNED: [&str; 4] = ["x", "-", "–", "×"];

/// A question, with the name that stands before each of its gaps.
struct Asked {
    prompt: String,
    gaps: Vec<(String, Gap)>,
    points: Ratio<u64>,
}

/// The HTML of all that Moodle can mark, and its points; `None` if there is no such question.
pub fn questions(task: &Task, brief: &Brief, lang: Lang) -> Option<(String, f64)> {
    let mut queries = task.queries(brief);
    queries.retain(|query| query.ask != Ask::Table);
    let of_points = |points: Points| Ratio::new(points.0, 100);
    let has_own_points = brief.questions.iter().any(|question| question.points.is_some());
    let parts = if brief.questions.is_empty() { queries.len() } else { brief.questions.len() }.max(1);
    let share = brief.points.filter(|_| !has_own_points).map_or(1.into(), |total| of_points(total) / parts as u64);
    let asked = queries.iter().map(|query| {
        let own = brief.questions.iter().find(|question| question.ask == Some(query.ask));
        let stock = || format!("<p>{}</p>", escaped(&lang.say(&query.prompt)));
        let mut prompt = own.and_then(|own| own.text.as_ref()).map_or_else(stock, |text| MARKUP.passage(text));
        if query.ask == Ask::Values {
            let note = Phrase::new("quiz-values").with("prunes", task.problem.query(Ask::Pruned).is_some());
            prompt += &format!("<p>{}</p>", escaped(&lang.say(&note)));
        }
        let points = own.and_then(|own| own.points).map_or(share, of_points);
        Asked { prompt, gaps: gaps(&task.problem, query, lang), points }
    });
    let asked: Vec<Asked> = asked.filter(|asked| !asked.gaps.is_empty()).collect();
    // A gap's weight is a whole number, so all are scaled until they are.
    let each = |asked: &Asked| asked.points / asked.gaps.len() as u64;
    let scale = asked.iter().fold(1, |scale, asked| scale * (each(asked) * scale).denom());
    let html = asked.iter().map(|asked| {
        let weight = (each(asked) * scale).to_integer();
        let gaps: Vec<String> =
            asked.gaps.iter().map(|(name, gap)| inert(&escaped(name)) + gap.text(weight).as_str()).collect();
        format!("{}<div>{}</div>", inert(&asked.prompt), gaps.join(" &emsp; "))
    });
    let points: Ratio<u64> = asked.iter().map(|asked| asked.points).sum();
    (!asked.is_empty()).then(|| (html.collect(), (points * 100).round().to_integer() as f64 / 100.0))
}

fn gaps(problem: &Problem, query: &Query, lang: Lang) -> Vec<(String, Gap)> {
    let gap = match query.ask {
        Ask::Values => {
            let named =
                |(index, entry): (usize, &Entry)| (format!("{}:\u{a0}", entry.name), value(problem, index, lang));
            return problem.entries_of(Ask::Values).map(named).collect();
        }
        Ask::Value => query.depends.first().map(|&index| value(problem, index, lang)),
        _ if query.choices.is_empty() => Some(marks(problem, query.ask, lang)),
        _ => Some(choice(query, lang)),
    };
    // Moodle refuses a choice without an alternative.
    Vec::from_iter(gap.filter(|gap| gap.alternatives.len() > 1).map(|gap| (String::new(), gap)))
}

/// The mistakes that put something else in an entry, each with what it puts there.
fn faults(problem: &Problem, index: usize) -> impl Iterator<Item = (&Response, &Mistake)> {
    let responses = problem.faulty_runs.iter().filter_map(move |run| Some((run.responses.get(index)?, &run.mistake)));
    responses.filter(move |(response, _)| **response != problem.entries[index].right)
}

fn value(problem: &Problem, index: usize, lang: Lang) -> Gap {
    let is_whole = |entry: &Entry| entry.shown.replace('−', "").parse::<u64>().is_ok();
    // The kind of a gap must not tell which nodes are pruned, or hold fractions.
    let is_numeric =
        problem.query(Ask::Pruned).is_none() && problem.entries_of(Ask::Values).all(|(_, own)| is_whole(own));
    let entry = &problem.entries[index];
    let typed = |response: &Response| {
        let mut all = spellings(response, entry.shown.chars().next());
        all.retain(|text| !is_numeric || text.parse::<f64>().is_ok_and(f64::is_finite));
        all
    };
    let mut known: IndexMap<String, (Worth, String)> = IndexMap::new();
    known.extend(typed(&entry.right).into_iter().map(|text| (text, (Worth::Right, String::new()))));
    for (response, mistake) in faults(problem, index) {
        for text in typed(response) {
            known.entry(text).or_insert_with(|| (Worth::Wrong, lang.say(&mistake.sentence)));
        }
    }
    let known = known.into_iter().map(|(text, (worth, feedback))| Alternative { answer: Some(text), worth, feedback });
    let rest = Alternative { answer: None, worth: Worth::Wrong, feedback: lang.say(&entry.mistake.sentence) };
    Gap { kind: if is_numeric { Kind::Number } else { Kind::Text }, alternatives: known.chain([rest]).collect() }
}

/// The ways to type `response`, also after the sign of a bound if the right answer `begins` with one.
fn spellings(response: &Response, begins: Option<char>) -> IndexSet<String> {
    let numbers = match response {
        Response::Nothing | Response::Marked => return PRUNED.map(String::from).into(),
        Response::Letter(letter) => return [(*letter).to_owned()].into(),
        Response::Numbers(numbers) => numbers,
    };
    let styles: [fn(Payoff) -> String; 6] = [
        |number| number.to_string(),
        |number| number.typeset(true).replace('−', "-"),
        |number| number.to_string().replace('.', ","),
        |number| number.typeset(false),
        |number| number.typeset(true),
        |number| number.typeset(true).replace('+', ""),
    ];
    let (separators, frames): (&[&str], &[[&str; 2]]) = match begins {
        _ if numbers.len() > 1 => (&[", ", ",", "; "], &[["(", ")"], ["", ""]]),
        Some('≤') => (&[""], &[["", ""], ["≤", ""], ["<=", ""], ["≤ ", ""], ["<= ", ""]]),
        Some('≥') => (&[""], &[["", ""], ["≥", ""], [">=", ""], ["≥ ", ""], [">= ", ""]]),
        _ => (&[""], &[["", ""]]),
    };
    let mut all = IndexSet::new();
    for (style, separator) in styles.iter().flat_map(|style| separators.iter().map(move |own| (style, own))) {
        let joined = numbers.iter().copied().map(style).collect::<Vec<_>>().join(separator);
        all.extend(frames.iter().map(|[before, after]| format!("{before}{joined}{after}")));
    }
    all
}

/// A tick for each vertex or branch.
fn marks(problem: &Problem, ask: Ask, lang: Lang) -> Gap {
    let is_marked = |index: &usize| problem.entries[*index].right == Response::Marked;
    let tick = |(index, entry): (usize, &Entry)| {
        let (worth, feedback) = match faults(problem, index).next() {
            _ if is_marked(&index) => (Worth::Right, String::new()),
            // What lies under a pruned branch is skipped too.
            _ if entry.under.iter().any(is_marked) => (Worth::Neutral, String::new()),
            fault => (Worth::Wrong, lang.say(&fault.map_or(&entry.mistake, |(_, mistake)| mistake).sentence)),
        };
        Alternative { answer: Some(entry.name.clone()), worth, feedback }
    };
    let mut alternatives: Vec<Alternative> =
        problem.entries_of(ask).filter(|(_, entry)| entry.is_in_game).map(tick).collect();
    let worth = if alternatives.iter().any(|own| own.worth == Worth::Right) { Worth::Wrong } else { Worth::Right };
    let none = if ask == Ask::Kernel { "∅".into() } else { lang.word("answer-none") };
    alternatives.push(Alternative { answer: Some(none), worth, feedback: String::new() });
    Gap { kind: Kind::Ticks, alternatives }
}

fn choice(query: &Query, lang: Lang) -> Gap {
    let advice = lang.say(&Phrase::new("mistake-choice").with("ask", query.ask.name()));
    let alternatives = query.choices.iter().map(|choice| {
        let (worth, feedback) =
            if choice.is_right { (Worth::Right, String::new()) } else { (Worth::Wrong, advice.clone()) };
        Alternative { answer: Some(choice.label.clone()), worth, feedback }
    });
    Gap { kind: if query.is_set() { Kind::Ticks } else { Kind::OneOf }, alternatives: alternatives.collect() }
}
