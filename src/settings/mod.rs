//! A game's keys and values as typed, with getters whose errors point at the value.

mod excerpt;

pub use excerpt::Excerpt;

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::error::{Error, Place, Result, suggest};
use crate::limits::Limits;

#[derive(Debug, Clone)]
pub enum Data {
    Flag(bool),
    Integer(i128),
    Decimal(f64),
    Text(String),
    List(Vec<Setting>),
    Table(Settings),
}

#[derive(Debug, Clone)]
pub struct Setting {
    pub key: String,
    pub key_place: Place,
    pub data: Data,
    pub place: Place,
    /// It came from the command line, where text needs no quotes.
    pub unquoted: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Settings(IndexMap<String, Setting>);

impl Setting {
    /// A setting that was not typed as one, and stands for what is written at `place`.
    pub fn made(key: &str, data: Data, place: &Place) -> Self {
        Self { key: key.to_owned(), key_place: place.clone(), data, place: place.clone(), unquoted: false }
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(&self.place)
    }

    fn expected(&self, what: &str, example: &str) -> Error {
        self.error(format!("`{}` must be {what}", self.key)).hint(format!("for example, {example}"))
    }

    pub fn flag(&self) -> Result<bool> {
        match self.data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(self.expected("true or false", &format!("`{} = true`, without quotes", self.key))),
        }
    }

    pub fn natural(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let example = format!("{}, without quotes", 3.clamp(*range.start(), *range.end()));
        let Data::Integer(number) = self.data else {
            return Err(self.expected("a whole number", &example));
        };
        u64::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (side, bound) =
                if number < i128::from(*range.start()) { ("least", range.start()) } else { ("most", range.end()) };
            self.error(format!("`{}` cannot be {number}", self.key)).hint(format!("it must be at {side} {bound}"))
        })
    }

    pub fn decimal(&self) -> Result<f64> {
        match self.data {
            Data::Integer(number) => Ok(number as f64),
            Data::Decimal(number) if number.is_finite() => Ok(number),
            _ => Err(self.expected("a finite number", "120 or 7.5")),
        }
    }

    pub fn text(&self) -> Result<&str> {
        match &self.data {
            Data::Text(text) => Ok(text),
            _ if self.unquoted => Ok(self.place.text()),
            Data::Integer(_) => Ok(self.place.text()),
            _ => Err(self.expected("text in quotes", &format!("`{} = \"…\"`", self.key))),
        }
    }

    /// The value as text in a notation of its own, such as arcs or a tree.
    pub fn excerpt(&self, limits: &Limits) -> Excerpt {
        Excerpt::new(self.as_typed(), &self.place, limits)
    }

    /// The text of a string, and any other value as it is written.
    pub fn as_typed(&self) -> &str {
        if let Data::Text(text) = &self.data { text } else { self.place.text() }
    }

    /// The items of a list. A single value is a list of one.
    pub fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { std::slice::from_ref(self) }
    }

    pub fn table(&self, example: &str) -> Result<&Settings> {
        if let Data::Table(table) = &self.data { Ok(table) } else { Err(self.expected("a table", example)) }
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.text().unwrap_or(self.place.text()).trim();
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
            self.error(format!("unknown value `{word}` for `{}`", self.key)).hint(suggest(word, &names))
        })
    }
}

impl Settings {
    /// Empty, with room for just `keys`.
    pub fn with_capacity(keys: usize) -> Self {
        Self(IndexMap::with_capacity(keys))
    }

    pub fn insert(&mut self, setting: Setting) {
        self.0.insert(setting.key.clone(), setting);
    }

    pub fn get(&self, key: &str) -> Option<&Setting> {
        self.0.get(key)
    }

    pub fn without(&self, keys: &[&str]) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(key, _)| !keys.contains(&key.as_str()))
                .map(|(key, setting)| (key.clone(), setting.clone()))
                .collect(),
        )
    }

    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.0.values()
    }

    pub fn require(&self, key: &str, example: &str) -> Result<&Setting> {
        self.get(key).ok_or_else(|| {
            Error::new(format!("the key `{key}` is missing")).hint(format!("add a line such as `{key} = {example}`"))
        })
    }

    pub fn flag(&self, key: &str, default: bool) -> Result<bool> {
        self.get(key).map_or(Ok(default), Setting::flag)
    }

    /// The chosen one of `choices`; the first is the default.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T> {
        self.get(key).map_or(Ok(choices[0].1), |setting| setting.choice(choices))
    }

    /// `error`, pointing at the value of `key` if it was given.
    pub fn blame(&self, key: &str, error: Error) -> Error {
        match self.get(key) {
            Some(setting) => error.at(&setting.place),
            None => error,
        }
    }

    pub fn refuse_unknown(&self, known: &[&str], owner: &str) -> Result<()> {
        let unknown = self.iter().filter(|setting| !known.contains(&setting.key.as_str()));
        // A file with more than these is some other kind of file.
        const MOST_REPORTED: usize = 50;
        let errors = unknown.take(MOST_REPORTED).map(|Setting { key, key_place, .. }| -> Result<()> {
            Err(Error::new(format!("unknown key `{key}` for {owner}")).at(key_place).hint(suggest(key, known)))
        });
        Error::gather(errors).map(drop)
    }
}
