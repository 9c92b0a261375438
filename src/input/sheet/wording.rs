//! The lecturer's words and questions, in a worksheet and in each of its exercises.

use std::sync::Arc;

use crate::algorithms::Algorithm;
use crate::error::{Error, Result};
use crate::game::{Game, prose};
use crate::input::lesson::{Passages, refuse_lost_backslashes};
use crate::questions::{Ask, Brief, Points, Question, Words};
use crate::settings::{Data, Setting, Settings};
use crate::text::Lang;

/// The keys of an exercise that are read here.
pub const KEYS: &[&str] = &["heading", "text", "points", "question", "successors"];
/// An exercise of words alone may be its own question.
pub const ANSWER_KEYS: &[&str] = &["answer", "lines"];
const QUESTION_KEYS: &[&str] = &["ask", "text", "answer", "lines", "points"];
/// As many as a page holds.
const MOST_LINES: u64 = 28;
const MOST_POINTS: f64 = 10_000.0;

/// Reads words in one language, with the parameters of a game in place of their `{names}`.
pub struct Reader<'a> {
    pub passages: Passages<'a>,
    pub lang: Lang,
    pub game: Option<&'a Game>,
}

impl Reader<'_> {
    /// The text of `setting`, or of its translation.
    pub fn text(&self, setting: &Setting) -> Result<String> {
        match &setting.data {
            Data::Table(translations) => translations.iter().try_for_each(refuse_lost_backslashes)?,
            _ => refuse_lost_backslashes(setting)?,
        }
        let text = prose::in_language(setting, self.lang)?;
        let Some(game) = self.game else { return Ok(text.to_owned()) };
        let filled = prose::with_parameters(text, &game.settings, game.family.parameters, &game.options.limits);
        filled.map_err(|error| error.at(&setting.place))
    }

    /// The Markdown of `key`, if it is there.
    pub fn words(&mut self, settings: &Settings, key: &str) -> Result<Option<Words>> {
        let Some(setting) = settings.get(key) else { return Ok(None) };
        // The lines of a letterhead are not to be joined.
        let text = self.text(setting)?.replace('\n', if key == "header" { "  \n" } else { "\n" });
        Ok(Some(Arc::new(self.passages.blocks(&text, &setting.place)?)))
    }

    /// The exercise with these keys, on `algorithm` unless it is of words alone.
    pub fn brief(&mut self, settings: &Settings, algorithm: Option<&Algorithm>) -> Result<Brief> {
        let heading = settings.get("heading").map(|own| self.passages.line(&self.text(own)?, &own.place));
        let heading = heading.transpose()?;
        let listed = settings.get("question").map_or(&[][..], Setting::items);
        let mut questions = Error::gather(listed.iter().map(|item| self.listed_question(item, algorithm)))?;
        if let Some(own) = ANSWER_KEYS.iter().find_map(|key| settings.get(key)) {
            questions.push(self.question(&settings.without(KEYS), None, own)?);
        }
        for (index, question) in questions.iter().enumerate() {
            if let Some(ask) = question.ask.filter(|&ask| questions[..index].iter().any(|other| other.ask == Some(ask)))
            {
                let error = Error::new(format!("this exercise asks for `{}` twice", ask.name())).at(&question.place);
                return Err(error.hint("remove one of the two questions"));
            }
        }
        let (own, sum) = (points(settings)?, Points::total(questions.iter().map(|question| question.points)));
        if let (Some(own), Some(sum)) = (own, sum)
            && own != sum
        {
            let error = Error::new(format!("the points of this exercise's questions add up to {}", sum.amount()));
            return Err(settings.blame("points", error.hint("remove this key: the total is worked out")));
        }
        Ok(Brief {
            heading,
            text: self.words(settings, "text")?,
            points: own.or(sum),
            questions,
            gives_successors: settings.get("successors").map(Setting::flag).transpose()?,
        })
    }

    fn listed_question(&mut self, item: &Setting, algorithm: Option<&Algorithm>) -> Result<Question> {
        let settings = item.table("`[[exercise.question]]`, with `ask` or `text` under it")?;
        settings.refuse_unknown(QUESTION_KEYS, "a question; the keys of an exercise go above its questions")?;
        let Some(setting) = settings.get("ask") else {
            if settings.get("text").is_none() {
                let hint = "give it an `ask`, such as `ask = \"value\"`, or a `text` of your own";
                return Err(item.error("this question asks nothing").hint(hint));
            }
            return self.question(settings, None, item);
        };
        let ask = setting.choice(Ask::CHOICES)?;
        let Some(algorithm) = algorithm else {
            return Err(setting.error("this exercise has no game to ask about").hint("give it a `game` or a `file`"));
        };
        if !ask.suits(algorithm) {
            let suited = Ask::CHOICES.iter().filter(|(_, other)| other.suits(algorithm));
            let names: Vec<String> = suited.map(|(name, _)| format!("`{name}`")).collect();
            let error = setting.error(format!("`{}` cannot be asked under `{}`", ask.name(), algorithm.name));
            return Err(error.hint(format!("ask for one of {}", names.join(", "))));
        }
        self.question(settings, Some(ask), setting)
    }

    fn question(&mut self, settings: &Settings, ask: Option<Ask>, written: &Setting) -> Result<Question> {
        Ok(Question {
            ask,
            text: self.words(settings, "text")?,
            answer: self.words(settings, "answer")?.unwrap_or_default(),
            typed_answer: settings.get("answer").map(|answer| self.text(answer)).transpose()?,
            lines: settings.get("lines").map(|lines| lines.natural(0..=MOST_LINES)).transpose()?.map(|n| n as usize),
            points: points(settings)?,
            place: written.place.clone(),
        })
    }
}

fn points(settings: &Settings) -> Result<Option<Points>> {
    let Some(setting) = settings.get("points") else { return Ok(None) };
    let (amount, hundredths) = setting.decimal().map(|amount| (amount, amount * 100.0))?;
    if !(0.0..=MOST_POINTS).contains(&amount) || (hundredths - hundredths.round()).abs() > 1e-6 {
        let hint = format!("write a number from 0 to {MOST_POINTS} with at most two decimals, such as 2 or 1.25");
        return Err(setting.error("these are not points that a sheet can add up").hint(hint));
    }
    Ok(Some(Points(hundredths.round() as u64)))
}

/// Whether any text in `setting` has `{key}`.
pub fn mentions(setting: &Setting, key: &str) -> bool {
    match &setting.data {
        Data::Text(text) => text.contains(&format!("{{{key}}}")),
        Data::List(items) => items.iter().any(|item| mentions(item, key)),
        Data::Table(table) => table.iter().any(|own| mentions(own, key)),
        _ => false,
    }
}
