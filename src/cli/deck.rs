//! `gamedeck deck`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::{Error, Result};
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
        let has_extension = |wanted| output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if !has_extension("html") && !has_extension("htm") {
            return Err(Error::new(format!("cannot write a deck as {}", output.display()))
                .hint("give a file name that ends in .html"));
        }
        let real = |path: &Path| path.canonicalize().ok();
        if real(&output).is_some_and(|output| game.path.as_deref().and_then(real) == Some(output)) {
            return Err(
                Error::new(format!("{} is the game file itself", output.display())).hint("choose another name with -o")
            );
        }
        let deck = deck::render(&game, if self.algorithms.is_empty() { &game.algorithms } else { &self.algorithms })?;
        terminal::warn(&deck.warnings);
        write::file(&output, deck.html.as_bytes())?;
        terminal::say(&format!("Wrote {} to {}", terminal::count(deck.slide_count, "slide"), output.display()));
        Ok(())
    }
}
