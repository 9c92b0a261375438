//! `gamedeck deck`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::publish::{deck, write};

#[derive(Args)]
pub struct Deck {
    #[command(flatten)]
    game: GameArguments,
    /// An algorithm to show; repeat for several [default: the game's own]
    #[arg(short, long = "algorithm", value_name = "ALGO", value_parser = arguments::algorithm(), value_delimiter = ',')]
    algorithms: Vec<&'static Algorithm>,
    /// The .html file to write [default: named after the game]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Deck {
    pub fn run(self) -> Result<()> {
        let game = self.game.open()?;
        let output = self.output.unwrap_or_else(|| format!("{}.html", game.name).into());
        arguments::by_extension(&output, &[("html", ()), ("htm", ())], "a deck")?;
        arguments::refuse_own_input(game.path.as_deref(), &output)?;
        let deck = deck::render(&game, if self.algorithms.is_empty() { &game.algorithms } else { &self.algorithms })?;
        terminal::warn(&deck.warnings);
        write::file(&output, deck.html.as_bytes())?;
        terminal::say(&format!("Wrote {} to {}", terminal::count(deck.slide_count, "slide"), output.display()));
        Ok(())
    }
}
