//! `gamedeck editor`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, Overrides};
use super::terminal;
use crate::error::Result;
use crate::input;
use crate::limits::Limits;
use crate::publish::editor;
use crate::publish::pages::Templates;
use crate::publish::write::Writer;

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
    pub fn run(self, limits: &Limits) -> Result<()> {
        arguments::check_page(&self.output)?;
        let overrides = input::Overrides::of(self.overrides.assignments(), limits);
        let game = self.game.as_ref().map(|game| input::open(game, &overrides)).transpose()?;
        let options = game.as_ref().map_or_else(|| editor::options(&overrides), |game| Ok(game.options.clone()))?;
        let page = editor::render(game.as_ref(), &options, Templates::built_in())?;
        Writer::sparing(self.game).file(&self.output, page.as_bytes())?;
        terminal::say(&format!("Wrote {}", self.output.display()));
        Ok(())
    }
}
