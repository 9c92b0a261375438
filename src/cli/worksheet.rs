//! `gamedeck worksheet`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, Overrides};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::game::options::Paper;
use crate::input::sheet;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::worksheet;
use crate::publish::write::Writer;

#[derive(Args)]
pub struct Worksheet {
    /// A worksheet file, a game file, or the name of a bundled game
    #[arg(value_name = "GAME|SHEET")]
    source: PathBuf,
    /// The .pdf to write; NAME-key.pdf and NAME-key.json are written beside it
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// For a game: an algorithm to set an exercise on; repeat for several [default: the game's first]
    #[arg(short, long = "algorithm", value_name = "ALGO", value_parser = arguments::algorithm(), value_delimiter = ',')]
    algorithms: Vec<&'static Algorithm>,
    /// How many different sheets to make
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    variants: Option<u64>,
    /// The same seed gives the same sheets
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The paper [default: a4]
    #[arg(long, ignore_case = true, value_parser = arguments::names_of(Paper::CHOICES))]
    paper: Option<String>,
    /// Add the worked steps to the key
    #[arg(long)]
    worked: bool,
    #[command(flatten)]
    overrides: Overrides,
}

impl Worksheet {
    pub fn run(self, limits: &Limits) -> Result<()> {
        arguments::by_extension(&self.output, &[("pdf", ())], "a worksheet")?;
        let beside = |ending: &str| {
            let mut name = self.output.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            self.output.with_file_name(name)
        };
        let paths = [self.output.clone(), beside("-key.pdf"), beside("-key.json")];
        let flags = [
            self.variants.map(|count| format!("variants={count}")),
            self.seed.map(|seed| format!("seed={seed}")),
            self.paper.map(|paper| format!("paper={paper}")),
            self.worked.then(|| "worked=true".into()),
        ];
        let flags: Vec<String> = flags.into_iter().flatten().collect();
        let sheet = sheet::open(&self.source, &self.algorithms, &self.overrides.assignments(), &flags, limits)?;
        let made = worksheet::render(&sheet, Progress::on_stderr())?;
        terminal::warn(&made.warnings);
        let files: Vec<_> = paths.iter().cloned().zip([made.sheet, made.key, made.json]).collect();
        Writer::sparing([self.source]).together(&files)?;
        let [sheet_path, key_path, json_path] = paths.map(|path| path.display().to_string());
        terminal::say(&format!(
            "Wrote {} to {sheet_path}, and the answers to {key_path} and {json_path}",
            terminal::count(sheet.variants, "variant")
        ));
        Ok(())
    }
}
