//! A game with its options and its words, however it was read; and the digraph and the tree that it has.

pub mod colours;
mod digraph;
pub mod keys;
pub mod listings;
pub mod options;
pub mod prose;
pub mod search_options;
pub mod sections;
mod tree;

use std::path::PathBuf;
use std::sync::OnceLock;

use self::options::Options;
use self::prose::Prose;
use crate::algorithms::Algorithm;
use crate::error::{Error, Result};
use crate::rules::{Family, Rules};
use crate::settings::Settings;

/// The rules, with all that the author chose about showing them.
pub struct Game {
    /// The file's name without its extension.
    pub name: String,
    pub path: Option<PathBuf>,
    pub rules: Box<dyn Rules>,
    pub prose: Prose,
    pub options: Options,
    /// What the user should know about how the file was read.
    pub warnings: Vec<String>,
    /// Never empty.
    pub algorithms: Vec<&'static Algorithm>,
    pub family: &'static Family,
    /// Its keys, with the parameters and words that it takes from its family.
    pub settings: Settings,
    /// The keys that it was given itself.
    pub own_keys: Vec<String>,
    /// Set once its whole digraph has been searched for a cycle in vain.
    pub is_acyclic: OnceLock<()>,
}

impl Game {
    /// `error`, pointing at the value of `key`, or else at the line that names the game.
    pub fn blame(&self, key: impl AsRef<str>, error: Error) -> Error {
        self.settings.blame(keys::GAME, self.settings.blame(key, error))
    }

    /// Whether the game takes `key` from its family, or lacks it.
    pub fn inherits(&self, key: impl AsRef<str>) -> bool {
        !self.own_keys.iter().any(|own| own == key.as_ref())
    }

    /// Refuses an algorithm that is not for this kind of game, and a `listing` that is for none of its algorithms.
    pub fn check_applies(&self, algorithm: &Algorithm) -> Result<()> {
        let Some(obstacle) = algorithm.obstacle(self.rules.as_ref(), self.options.misere) else {
            return self.own_listing(algorithm).map(drop);
        };
        let message = format!("`{}` does not apply to `{}`: {}", algorithm.name, self.family.name, obstacle.reason);
        Err(self.blame(obstacle.key, Error::new(message).hint(obstacle.hint)))
    }

    /// `error`, pointing at the key that most likely makes the game too large.
    pub fn blame_size(&self, error: Error) -> Error {
        self.blame(self.family.own_keys().next().unwrap_or(keys::GAME), error)
    }
}
