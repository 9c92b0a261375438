//! The key `sections`, which chooses what a game's deck has.

use super::{Game, keys};
use crate::algorithms::{self, Algorithm};
use crate::error::Result;
use crate::settings::{Settings, words};

/// What a section of a game's deck is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Title,
    Rules,
    Model,
    Definitions,
    Steps,
    Chart,
    Check,
    Verdict,
    Play,
}

const TOPICS: &[(&str, Topic)] = &[
    ("title", Topic::Title),
    ("rules", Topic::Rules),
    ("model", Topic::Model),
    ("definitions", Topic::Definitions),
    ("steps", Topic::Steps),
    ("chart", Topic::Chart),
    ("check", Topic::Check),
    ("verdict", Topic::Verdict),
    ("play", Topic::Play),
];

/// The words that the key takes.
pub fn names() -> Vec<&'static str> {
    [words(TOPICS), algorithms::names()].concat()
}

/// The sections that are asked for.
#[derive(Debug, Clone)]
pub struct Sections {
    topics: Vec<Topic>,
    /// The names of the algorithms whose steps are shown, in place of the game's own.
    runs: Vec<&'static str>,
}

impl Sections {
    /// All of them, unless the key is given.
    pub fn read(settings: &Settings) -> Result<Self> {
        let Some(setting) = settings.get(keys::SECTIONS) else {
            return Ok(Self { topics: TOPICS.iter().map(|&(_, topic)| topic).collect(), runs: Vec::new() });
        };
        if setting.items().is_empty() {
            return Err(setting.error("a deck needs a section").hint("list some, such as `[\"title\", \"steps\"]`"));
        }
        let choices: Vec<(&str, &'static str)> = names().into_iter().map(|name| (name, name)).collect();
        let mut sections = Self { topics: Vec::new(), runs: Vec::new() };
        for item in setting.items() {
            let name = item.choice(&choices)?;
            let topic = TOPICS.iter().find(|&&(known, _)| known == name).map(|&(_, topic)| topic);
            sections.topics.push(topic.unwrap_or(Topic::Steps));
            if topic.is_none() && !sections.runs.contains(&name) {
                sections.runs.push(name);
            }
        }
        Ok(sections)
    }

    /// Forgets the algorithms that do not pass the test.
    pub fn retain_runs(&mut self, keep: impl Fn(&Algorithm) -> bool) {
        self.runs.retain(|name| algorithms::find(name).is_some_and(&keep));
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }
}

impl Game {
    /// Those that `sections` names, unless `algorithms` is set on the command line; and else the game's own.
    pub fn deck_algorithms(&self) -> Vec<&'static Algorithm> {
        let is_overruled = self.settings.get(keys::ALGORITHMS).is_some_and(|setting| setting.unquoted);
        match &self.options.sections.runs[..] {
            runs @ [_, ..] if !is_overruled => runs.iter().copied().filter_map(algorithms::find).collect(),
            _ => self.algorithms.clone(),
        }
    }
}
