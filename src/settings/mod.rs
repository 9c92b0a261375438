//! A game's keys and values as typed, with getters whose errors point at the value.

mod excerpt;
mod key;

pub use excerpt::Excerpt;
pub use key::{Affects, Holds, Key, words};

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::error::{Error, Place, Result, suggest};
use crate::limits::Limits;

/// A value, of one of the types that TOML has.
#[derive(Debug, Clone)]
pub enum Data {
    Flag(bool),
    Integer(i128),
    Decimal(f64),
    Text(String),
    List(Vec<Setting>),
    Table(Settings),
}

/// A key with its value, and where each is written.
#[derive(Debug, Clone)]
pub struct Setting {
    pub key: String,
    pub key_place: Place,
    pub data: Data,
    pub place: Place,
    /// It came from the command line, where text needs no quotes.
    pub unquoted: bool,
}

/// A table of settings, in the order in which they were written. A getter takes a [`Key`], or just its name.
#[derive(Debug, Clone, Default)]
pub struct Settings(IndexMap<String, Setting>);

impl Setting {
    /// A setting that was not typed as one, and stands for what is written at `place`.
    pub fn made(key: &str, data: Data, place: &Place) -> Self {
        Self { key: key.to_owned(), key_place: place.clone(), data, place: place.clone(), unquoted: false }
    }

    /// An error that points at the value.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(&self.place)
    }

    fn expected(&self, what: &str, example: &str) -> Error {
        self.error(format!("`{}` must be {what}", self.key)).hint(format!("for example, {example}"))
    }

    /// The value, which must be `true` or `false`.
    pub fn flag(&self) -> Result<bool> {
        match self.data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(self.expected("true or false", &format!("`{} = true`, without quotes", self.key))),
        }
    }

    /// The value, which must be a whole number in `range`.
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

    /// The value, which must be a finite number.
    pub fn decimal(&self) -> Result<f64> {
        match self.data {
            Data::Integer(number) => Ok(number as f64),
            Data::Decimal(number) if number.is_finite() => Ok(number),
            _ => Err(self.expected("a finite number", "120 or 7.5")),
        }
    }

    /// The value as text. A whole number needs no quotes, and nor does anything on the command line.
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

    /// The value, which must be a table like the `example`.
    pub fn table(&self, example: &str) -> Result<&Settings> {
        if let Data::Table(table) = &self.data { Ok(table) } else { Err(self.expected("a table", example)) }
    }

    /// The one of `choices` that the value names, in any case of letters.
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

    /// Adds `setting`, or puts it in the place of the one with its key.
    pub fn insert(&mut self, setting: Setting) {
        self.0.insert(setting.key.clone(), setting);
    }

    /// The setting of `key`, if it was given.
    pub fn get(&self, key: impl AsRef<str>) -> Option<&Setting> {
        self.0.get(key.as_ref())
    }

    /// A copy that lacks these keys.
    pub fn without(&self, keys: &[&str]) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(key, _)| !keys.contains(&key.as_str()))
                .map(|(key, setting)| (key.clone(), setting.clone()))
                .collect(),
        )
    }

    /// In the order in which they were written.
    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.0.values()
    }

    /// The setting of a key that must be given.
    pub fn require(&self, Key { name, example, .. }: Key) -> Result<&Setting> {
        self.get(name).ok_or_else(|| {
            Error::new(format!("the key `{name}` is missing")).hint(format!("add a line such as `{name} = {example}`"))
        })
    }

    /// The whole number that `key` must be given, up to `most`.
    pub fn natural(&self, key: Key, most: u64) -> Result<u64> {
        self.require(key)?.natural(key.up_to(most))
    }

    /// The flag `key`, or else `default`.
    pub fn flag(&self, key: impl AsRef<str>, default: bool) -> Result<bool> {
        self.get(key).map_or(Ok(default), Setting::flag)
    }

    /// The chosen one of `choices`; the first is the default.
    pub fn choice<T: Copy>(&self, key: impl AsRef<str>, choices: &[(&str, T)]) -> Result<T> {
        self.get(key).map_or(Ok(choices[0].1), |setting| setting.choice(choices))
    }

    /// `error`, pointing at the value of `key` if it was given.
    pub fn blame(&self, key: impl AsRef<str>, error: Error) -> Error {
        match self.get(key) {
            Some(setting) => error.at(&setting.place),
            None => error,
        }
    }

    /// Reports each key that is not `known` to `owner`, with the one that may have been meant.
    pub fn refuse_unknown(&self, known: &[impl AsRef<str>], owner: &str) -> Result<()> {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let unknown = self.iter().filter(|setting| !known.contains(&setting.key.as_str()));
        // A file with more than these is some other kind of file.
        const MOST_REPORTED: usize = 50;
        let errors = unknown.take(MOST_REPORTED).map(|Setting { key, key_place, .. }| -> Result<()> {
            Err(Error::new(format!("unknown key `{key}` for {owner}")).at(key_place).hint(suggest(key, &known)))
        });
        Error::gather(errors).map(drop)
    }
}
