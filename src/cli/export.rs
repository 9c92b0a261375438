//! `gamedeck export`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::error::Result;
use crate::input::Asked;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::export;
use crate::publish::write::Writer;

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    game: GameArguments,
    /// The .dot, .efg or .toml file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Export {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let exporter = arguments::by_extension(&self.output, export::FORMATS, "a game")?;
        let game = self.game.open(limits, Asked::Nothing)?;
        let mut warnings = Vec::new();
        let text = Progress::on_stderr().during("Writing", || exporter(&game, &mut warnings))?;
        terminal::warn(&warnings);
        Writer::sparing(game.path).file(&self.output, text.as_bytes())?;
        terminal::say(&format!("Wrote {}", self.output.display()));
        Ok(())
    }
}
