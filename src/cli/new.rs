//! `gamedeck new`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{arguments, terminal};
use crate::error::Result;
use crate::input::FAMILIES;
use crate::publish::{authoring, starter_course, write};
use crate::rules::Family;

#[derive(Args)]
pub struct New {
    /// The kind of game
    #[arg(value_parser = family(), required_unless_present = "course")]
    family: Option<&'static Family>,
    /// Start a course in this folder instead: a lesson, a game, a worksheet and a GitHub Pages workflow
    #[arg(long, value_name = "DIR", conflicts_with_all = ["family", "output"])]
    course: Option<PathBuf>,
    /// The file to write, which must not exist [default: FAMILY.toml]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn family() -> impl TypedValueParser<Value = &'static Family> {
    let values = FAMILIES.iter().map(|family| PossibleValue::new(family.name).help(family.about));
    PossibleValuesParser::new(values)
        .try_map(|name| FAMILIES.iter().copied().find(|family| family.name == name).ok_or("unknown family"))
}

impl New {
    pub fn run(self) -> Result<()> {
        let Some(family) = self.family else { return start_course(&self.course.unwrap_or_default()) };
        let output = self.output.unwrap_or_else(|| format!("{}.toml", family.name).into());
        arguments::by_extension(&output, &[("toml", ())], "a game file")?;
        write::new_files(&[(output.clone(), authoring::starter(family)?.into_bytes())])?;
        terminal::say(&format!("Wrote {0}. Edit it, then run `gamedeck deck {0}`", output.display()));
        Ok(())
    }
}

fn start_course(folder: &Path) -> Result<()> {
    let files = starter_course::files().map(|file| (folder.join(&file.name), file.bytes));
    // A repository that is already there keeps its own list of what to ignore.
    write::new_files(&files.filter(|(path, _)| !(path.ends_with(".gitignore") && path.exists())).collect::<Vec<_>>())?;
    terminal::say(&format!("Started a course in {0}. Run `gamedeck serve {0}`, and edit its files", folder.display()));
    Ok(())
}
