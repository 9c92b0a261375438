//! `gamedeck check`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::Overrides;
use super::terminal;
use crate::error::{Error, Result};
use crate::input::{self, sheet};
use crate::publish::{authoring, worksheet};

#[derive(Args)]
pub struct Check {
    /// Game or worksheet files, bundled games, or folders of them
    #[arg(default_value = "games", value_name = "GAME")]
    games: Vec<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

impl Check {
    /// Every game is checked, whatever is wrong with those before it.
    pub fn run(self) -> Result<()> {
        let mut outcomes = Vec::new();
        for wanted in &self.games {
            let overrides = input::Overrides { for_site: wanted.is_dir(), assignments: self.overrides.assignments() };
            match if wanted.is_dir() { input::game_files(wanted) } else { Ok(vec![wanted.clone()]) } {
                Ok(files) => outcomes.extend(files.iter().map(|file| {
                    let size = match sheet::is_sheet(file) {
                        true => worksheet::check(&sheet::open(file, &[], &overrides.assignments, &[])?)?,
                        false => authoring::check(
                            &input::open(file, &overrides).inspect(|game| terminal::warn(&game.warnings))?,
                        )?,
                    };
                    terminal::print(&format!("{}: {size}\n", file.display()))
                })),
                Err(error) => outcomes.push(Err(error)),
            }
        }
        Error::gather(outcomes).map(drop)
    }
}
