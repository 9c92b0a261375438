//! `gamedeck new`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{arguments, terminal};
use crate::error::Result;
use crate::input::FAMILIES;
use crate::publish::{authoring, write};
use crate::rules::Family;

#[derive(Args)]
pub struct New {
    /// The kind of game
    #[arg(value_parser = family())]
    family: &'static Family,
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
        let output = self.output.unwrap_or_else(|| format!("{}.toml", self.family.name).into());
        arguments::by_extension(&output, &[("toml", ())], "a game file")?;
        write::new_file(&output, authoring::starter(self.family)?.as_bytes())?;
        terminal::say(&format!("Wrote {0}. Edit it, then run `gamedeck deck {0}`", output.display()));
        Ok(())
    }
}
