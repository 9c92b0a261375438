//! `gamedeck play`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::error::Result;
use crate::input::Asked;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::pages::Templates;
use crate::publish::play;
use crate::publish::write::Writer;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameArguments,
    /// The .html file to write [default: named after the game]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Play {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let game = self.game.open(limits, Asked::Nothing)?;
        let output = self.output.unwrap_or_else(|| format!("{}-play.html", game.name).into());
        arguments::check_page(&output)?;
        let writer = Writer::sparing(game.path.clone());
        writer.file(
            &output,
            Progress::on_stderr().during("Solving", || play::render(game, Templates::built_in()))?.as_bytes(),
        )?;
        terminal::say(&format!("Wrote {}", output.display()));
        Ok(())
    }
}
