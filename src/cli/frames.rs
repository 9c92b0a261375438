//! `gamedeck frames`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::publish::frames::{self, Selection};
use crate::publish::write::{self, Purpose};

#[derive(Args)]
pub struct Frames {
    #[command(flatten)]
    game: GameArguments,
    /// The algorithm to show
    #[arg(short, long, value_name = "ALGO", value_parser = arguments::algorithm())]
    algorithm: &'static Algorithm,
    /// The folder to write 001.svg, 002.svg and so on in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The kind of picture
    #[arg(long, value_enum, default_value = "svg")]
    format: Format,
    /// Only this step: a number from 1, or `last`
    #[arg(long, value_name = "N|last", value_parser = step)]
    step: Option<Selection>,
    /// The drawing alone, cropped, for a book or an exam
    #[arg(long)]
    figure_only: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
}

fn step(text: &str) -> std::result::Result<Selection, &'static str> {
    match text.parse() {
        Ok(number @ 1..) => Ok(Selection::Step(number)),
        _ if text == "last" => Ok(Selection::Last),
        _ => Err("give a number from 1, or `last`"),
    }
}

impl Frames {
    pub fn run(self) -> Result<()> {
        let game = self.game.open()?;
        let bundle = match self.format {
            Format::Svg => {
                frames::render(&game, self.algorithm, self.step.unwrap_or(Selection::All), self.figure_only)?
            }
        };
        terminal::warn(&bundle.warnings);
        let purpose = if self.step.is_some() { Purpose::MoreFrames } else { Purpose::Frames };
        terminal::warn(&write::folder(&self.output, &bundle.files, purpose)?);
        terminal::say(&format!("Wrote {} to {}", terminal::count(bundle.files.len(), "frame"), self.output.display()));
        Ok(())
    }
}
