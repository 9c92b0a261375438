//! `gamedeck editor`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, Overrides};
use super::terminal;
use crate::error::Result;
use crate::input;
use crate::publish::pages::Templates;
use crate::publish::{editor, write};

#[derive(Args)]
pub struct Editor {
    /// A game for the page to open with
    game: Option<PathBuf>,
    /// The .html file to write
    #[arg(short, long, value_name = "FILE", default_value = "editor.html")]
    output: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
}

impl Editor {
    pub fn run(self) -> Result<()> {
        arguments::check_page(self.game.as_deref(), &self.output)?;
        let overrides = input::Overrides::of(self.overrides.assignments());
        let game = self.game.map(|game| input::open(&game, &overrides)).transpose()?;
        let options = game.as_ref().map_or_else(|| editor::options(&overrides), |game| Ok(game.options.clone()))?;
        write::file(&self.output, editor::render(game.as_ref(), &options, Templates::built_in())?.as_bytes())?;
        terminal::say(&format!("Wrote {}", self.output.display()));
        Ok(())
    }
}
