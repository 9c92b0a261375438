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
use crate::publish::worksheet::{Format, Variants};
use crate::publish::write::Writer;

#[derive(Args)]
pub struct Worksheet {
    /// A worksheet file, a game file, or the name of a bundled game
    #[arg(value_name = "GAME|SHEET")]
    source: PathBuf,
    /// A .pdf or .tex, with its key and NAME-key.json beside it; a .html to practise on; or a .xml for Moodle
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
        let format = arguments::by_extension(&self.output, Format::EXTENSIONS, "a worksheet")?;
        let flags = [
            self.variants.map(|count| format!("variants={count}")),
            self.seed.map(|seed| format!("seed={seed}")),
            self.paper.as_ref().map(|paper| format!("paper={paper}")),
            self.worked.then(|| "worked=true".into()),
        ];
        let flags: Vec<String> = flags.into_iter().flatten().collect();
        let assignments = self.overrides.assignments();
        let request = sheet::Request { algorithms: &self.algorithms, assignments: &assignments, flags: &flags };
        let sheet = sheet::open(&self.source, &request, limits)?;
        let made = Variants::of(&sheet)?.render(format, Progress::on_stderr())?;
        terminal::warn(&made.warnings);
        let keys: Vec<_> = made.keys.into_iter().map(|(ending, bytes)| (self.beside(ending), bytes)).collect();
        let key_names: Vec<String> = keys.iter().map(|(path, _)| path.display().to_string()).collect();
        let pictures = made.pictures.into_iter().map(|file| (self.output.with_file_name(file.name), file.bytes));
        let files: Vec<_> = [(self.output.clone(), made.main)].into_iter().chain(keys).chain(pictures).collect();
        Writer::sparing(sheet.inputs.into_iter().chain([self.source])).together(&files)?;
        let answers = if key_names.is_empty() {
            "with their answers".into()
        } else {
            format!("and the answers to {}", key_names.join(" and "))
        };
        terminal::say(&format!(
            "Wrote {} to {}, {answers}",
            terminal::count(sheet.variants, "variant"),
            self.output.display()
        ));
        Ok(())
    }

    /// The output's stem, and then `ending`.
    fn beside(&self, ending: &str) -> PathBuf {
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        name.push(ending);
        self.output.with_file_name(name)
    }
}
