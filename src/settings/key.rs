//! The declaration of a key. The reader, `gamedeck new`, the schema and the warnings all follow from it.

use std::ops::RangeInclusive;

/// A key of a game file.
#[derive(Debug, Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    /// A sentence for its author, without the full stop.
    pub meaning: &'static str,
    pub holds: Holds,
    /// A value in TOML: the default, where the key has one of its own.
    pub example: &'static str,
    pub affects: Affects,
}

/// The kind of value that a key takes.
#[derive(Debug, Clone, Copy)]
pub enum Holds {
    Flag,
    /// A whole number, at least this.
    Natural(u64),
    /// A list of such, or a single one.
    Naturals(u64),
    Text,
    /// Text, or a table of translations.
    Prose,
    /// One of these words.
    Word(fn() -> Vec<&'static str>),
    /// A list of them, or a single one.
    Words(fn() -> Vec<&'static str>),
    /// As [`Self::Words`], but the list may be empty.
    AnyWords(fn() -> Vec<&'static str>),
    /// The name of a family of games.
    Family,
    /// A table of other keys of the same game.
    Keys,
    /// A list of tables, each a whole game.
    Games,
    /// A notation in which every digit counts as it is typed, even where TOML sees another of these JSON types.
    Notation(&'static [&'static str]),
    /// Any of these JSON types.
    AnyOf(&'static [&'static str]),
}

/// The algorithms on which a key has an effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Affects {
    All,
    /// Those that build the digraph or the tree.
    Graphs,
    Digraphs,
    Searches,
    /// The searches that find a value.
    Valuing,
    /// Those that play random games instead.
    Sampling,
    /// The searches that call themselves.
    Recursion,
    /// The searches that cut.
    Pruning,
}

impl Key {
    /// A key that affects every algorithm.
    pub const fn new(name: &'static str, meaning: &'static str, holds: Holds, example: &'static str) -> Self {
        Self { name, meaning, holds, example, affects: Affects::All }
    }

    /// The same key, for some algorithms only.
    pub const fn affecting(self, affects: Affects) -> Self {
        Self { affects, ..self }
    }

    /// `KEY=VALUE`, as `--set` takes it.
    pub fn assigned(self, value: impl std::fmt::Display) -> String {
        format!("{}={value}", self.name)
    }

    /// The numbers from the least that the key is declared to hold, up to `most`.
    pub fn up_to(self, most: u64) -> RangeInclusive<u64> {
        match self.holds {
            Holds::Natural(least) | Holds::Naturals(least) => least..=most,
            _ => 0..=most,
        }
    }
}

impl AsRef<str> for Key {
    fn as_ref(&self) -> &str {
        self.name
    }
}

/// The words that stand for `choices`.
pub fn words<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|&(word, _)| word).collect()
}
