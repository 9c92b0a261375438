//! Step-by-step slides of algorithms on two-player games.
//!
//! The library does what the commands of the same names do, and returns text instead of writing it.
//!
//! ```
//! let game = gamedeck::Game::from_toml("game = 'take-away'\npile = 9")?;
//! assert!(game.solve("grundy")?.contains(r#""winner": "first""#));
//! assert!(game.frames("grundy")?[0].starts_with("<svg"));
//! # Ok::<(), gamedeck::Error>(())
//! ```

mod algorithms;
mod cli;
mod compose;
mod error;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod graph;
mod input;
mod layout;
mod lesson;
mod limits;
mod progress;
mod publish;
mod render;
mod rules;
mod scene;
mod settings;
mod text;
mod trace;

use std::path::Path;

pub use cli::run_command_line;
pub use error::Error;

use self::algorithms::Algorithm;
use self::publish::pages::Templates;
use self::publish::{Talk, answer, deck, frames};

/// A game, with the options of its file.
pub struct Game(game::Game);

impl Game {
    /// Reads a game file, or else the bundled game of that name.
    pub fn open(game: impl AsRef<Path>) -> Result<Self, Error> {
        input::open(game.as_ref(), &input::Overrides::default()).map(Self)
    }

    /// Reads the text of a game file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        input::parse("game", &error::Source::new("game", input::tidy(text)), &input::Overrides::default()).map(Self)
    }

    /// The answer of `algorithm`, as the JSON of `gamedeck solve --json`.
    pub fn solve(&self, algorithm: &str) -> Result<String, Error> {
        let algorithm = named(algorithm)?;
        let reading = self.0.read_again_for(algorithm)?;
        Ok(answer::solve(reading.as_ref().unwrap_or(&self.0), algorithm, false)?.json())
    }

    /// An SVG slide for each step of `algorithm`.
    pub fn frames(&self, algorithm: &str) -> Result<Vec<String>, Error> {
        let algorithm = named(algorithm)?;
        let reading = self.0.read_again_for(algorithm)?;
        let bundle = frames::render(
            reading.as_ref().unwrap_or(&self.0),
            algorithm,
            frames::Format::Svg,
            frames::Selection::All,
            false,
        )?;
        Ok(bundle.files.into_iter().map(|file| String::from_utf8_lossy(&file.bytes).into_owned()).collect())
    }

    /// The lecture on the game's algorithms, as one HTML page.
    pub fn deck(&self) -> Result<String, Error> {
        let deck = deck::render(&Talk::of_game(&self.0, &self.0.algorithms)?, Templates::built_in())?;
        Ok(String::from_utf8_lossy(&deck.bytes).into_owned())
    }
}

fn named(name: &str) -> Result<&'static Algorithm, Error> {
    algorithms::find(name).ok_or_else(|| {
        Error::new(format!("unknown algorithm `{name}`")).hint(error::suggest(name, &algorithms::names()))
    })
}
