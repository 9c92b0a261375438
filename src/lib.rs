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
mod questions;
mod render;
mod rules;
mod run;
mod scene;
mod settings;
mod text;
mod trace;

use std::path::Path;

pub use cli::run_command_line;
pub use error::Error;

use self::algorithms::Algorithm;
use self::progress::Progress;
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
            Progress::Hidden,
        )?;
        Ok(bundle.files.into_iter().map(|file| String::from_utf8_lossy(&file.bytes).into_owned()).collect())
    }

    /// The lecture on the game's algorithms, as one HTML page.
    pub fn deck(&self) -> Result<String, Error> {
        let deck =
            deck::render(&Talk::of_game(&self.0, &self.0.deck_algorithms())?, Templates::built_in(), Progress::Hidden)?;
        Ok(String::from_utf8_lossy(&deck.bytes).into_owned())
    }
}

fn named(name: &str) -> Result<&'static Algorithm, Error> {
    algorithms::find(name).ok_or_else(|| {
        Error::new(format!("unknown algorithm `{name}`")).hint(error::suggest(name, &algorithms::names()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;

    fn solve_within(flag: &str, most: usize, game: &str, algorithm: &str) -> Result<String, Error> {
        let limits = Limits::from_flags(|asked| (asked == flag).then_some(most));
        let game = input::parse("game", &error::Source::new("game", game), &input::Overrides::of(Vec::new(), &limits))?;
        Game(game).solve(algorithm)
    }

    #[test]
    fn two_limits_are_in_force_in_one_process() {
        // The flag, the least that the game needs of it, the game and the algorithm.
        let cases = [
            ("max-positions", 10, "game = 'take-away'\npile = 9", "grundy"),
            ("max-moves", 3, "game = 'digraph'\narcs = 'a -> b, c, d'", "levels"),
            ("max-nodes", 7, "game = 'random-tree'\nheight = 2\nbranching = 2", "backtracking"),
            ("max-positions", 6, "game = 'sum'\nparts = [{ game = 'chomp', rows = 1, columns = 6 }]", "nim-sum"),
        ];
        for (flag, needed, game, algorithm) in cases {
            let solve = |most| solve_within(flag, most, game, algorithm);
            let (tight, enough) = rayon::join(|| solve(needed - 1), || solve(needed));
            let refusal = tight.unwrap_err().to_string();
            assert!(refusal.contains(&format!("limit of {} ", needed - 1)) && refusal.contains(flag), "{refusal}");
            assert!(enough.is_ok(), "{enough:?}");
        }
    }
}
