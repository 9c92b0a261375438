//! `gamedeck build`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::Overrides;
use super::terminal;
use crate::error::Result;
use crate::input::{self, bundled};
use crate::publish::write::Purpose;
use crate::publish::{site, write};

#[derive(Args)]
pub struct Build {
    /// The folder of games [default: `games`, or the bundled games if there is no such folder]
    dir: Option<PathBuf>,
    /// The folder to write the site in
    #[arg(short, long, default_value = "output", value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let overrides = input::Overrides { for_site: true, assignments: self.overrides.assignments() };
        let games: Vec<_> = match self.dir.as_deref().or(Some(Path::new("games")).filter(|games| games.exists())) {
            Some(folder) => input::game_files(folder)?.iter().map(|file| input::open(file, &overrides)).collect(),
            None => {
                terminal::say("There is no folder `games` here, so the bundled games are built.");
                bundled::all().map(|(name, source)| input::parse(name, &source, &overrides)).collect()
            }
        };
        let decks = terminal::count(games.len(), "deck");
        let bundle = site::render(games)?;
        terminal::warn(&bundle.warnings);
        terminal::warn(&write::folder(&self.output, &bundle.files, Purpose::Site)?);
        terminal::say(&format!("Wrote {decks}. Open {}", self.output.join("index.html").display()));
        Ok(())
    }
}
