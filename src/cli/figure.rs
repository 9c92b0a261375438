//! `gamedeck figure`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::TypedValueParser;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::compose::{Purpose, standalone};
use crate::error::Result;
use crate::input::Asked;
use crate::lesson::{Mark, Version};
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::picture::{self, Format};
use crate::publish::write::Writer;

#[derive(Args)]
pub struct Figure {
    #[command(flatten)]
    game: GameArguments,
    /// The .svg, .png, .pdf or .tex file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The algorithm whose digraph, tree or table is drawn [default: the game's first]
    #[arg(short, long, value_name = "ALGO", value_parser = arguments::algorithm())]
    algorithm: Option<&'static Algorithm>,
    /// The game alone, with spaces to fill in, or with its solution
    #[arg(long, default_value = "plain", value_parser = version())]
    show: Version,
    /// Put a star on the vertex or node of this name; repeat it for each
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    mark: Vec<String>,
}

fn version() -> impl TypedValueParser<Value = Version> {
    arguments::names_of(Version::CHOICES).try_map(|name| {
        let found = Version::CHOICES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, version)| version).ok_or("unknown kind of figure")
    })
}

impl Figure {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let format = arguments::by_extension(&self.output, Format::EXTENSIONS, "a figure")?;
        let game = self.game.open(limits, Asked::one(self.algorithm))?;
        let algorithm = self.algorithm.unwrap_or(game.algorithms[0]);
        let marks: Vec<Mark> = self.mark.into_iter().map(|name| Mark { name, place: None }).collect();
        let mut warnings = Vec::new();
        let bytes = Progress::on_stderr().during("Drawing", || {
            let scene = standalone::figure(&game, algorithm, self.show, &marks, Purpose::Deck, &mut warnings)?;
            picture::render(&game, &scene, format, &mut warnings)
        })?;
        terminal::warn(&warnings);
        Writer::sparing(game.path).file(&self.output, &bytes)?;
        terminal::say(&format!("Wrote {}", self.output.display()));
        Ok(())
    }
}
