//! `gamedeck solve`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, Overrides};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::input::Asked;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::{answer, report};

#[derive(Args)]
pub struct Solve {
    /// A game file, or the name of a bundled game; several are answered in turn
    #[arg(value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// The algorithm to run [default: the game's first]
    #[arg(short, long, value_name = "ALGO", value_parser = arguments::algorithm())]
    algorithm: Option<&'static Algorithm>,
    /// Also give each step's reason and formula
    #[arg(long)]
    steps: bool,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let mut answers = Vec::new();
        for wanted in &self.games {
            let game = self.overrides.open(wanted, limits, Asked::one(self.algorithm))?;
            let algorithm = self.algorithm.unwrap_or(game.algorithms[0]);
            let answer = Progress::on_stderr().during("Solving", || answer::solve(&game, algorithm, self.steps))?;
            answers.push(if self.json { answer.json() } else { report::text(&game, &answer) });
        }
        terminal::print(&answers.join("\n"))
    }
}
