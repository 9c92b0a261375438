//! The arguments that several verbs share.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::algorithms::{self, ALGORITHMS, Algorithm};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::options::{DETAILS, THEMES};
use crate::input::{self, Asked};
use crate::limits::Limits;
use crate::text::Lang;

#[derive(Args)]
pub struct GameArguments {
    /// A game file, or the name of a bundled game; `deck` also takes a lesson
    pub game: PathBuf,
    #[command(flatten)]
    pub overrides: Overrides,
}

#[derive(Args)]
pub struct Overrides {
    /// Replace a key of the game file, as in `--set pile=12` or `--set piles=3,4,5`
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<String>,
    /// The language of the slides
    #[arg(long, value_parser = names_of(Lang::CHOICES))]
    lang: Option<String>,
    /// Their colours
    #[arg(long, value_parser = names_of(THEMES))]
    theme: Option<String>,
    /// How much happens in one step
    #[arg(long, value_parser = names_of(DETAILS))]
    detail: Option<String>,
}

impl GameArguments {
    /// The game, read for the algorithms that are `asked` for. Its warnings are printed.
    pub fn open(&self, limits: &Limits, asked: Asked) -> Result<Game> {
        self.overrides.open(&self.game, limits, asked)
    }
}

impl Overrides {
    /// The game `wanted`, with these keys replaced. Its warnings are printed.
    pub fn open(&self, wanted: &Path, limits: &Limits, asked: Asked) -> Result<Game> {
        let game =
            input::open(wanted, &input::Overrides { asked, ..input::Overrides::of(self.assignments(), limits) })?;
        super::terminal::warn(&game.warnings);
        Ok(game)
    }

    /// Each `KEY=VALUE`, with those that the short flags stand for.
    pub fn assignments(&self) -> Vec<String> {
        let flags = [("lang", &self.lang), ("theme", &self.theme), ("detail", &self.detail)];
        let flags = flags.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value.as_ref()?)));
        self.set.iter().cloned().chain(flags).collect()
    }
}

/// Reads the name of an algorithm.
pub fn algorithm() -> impl TypedValueParser<Value = &'static Algorithm> {
    let values = ALGORITHMS.iter().map(|algorithm| {
        let others = algorithms::OTHER_NAMES.iter().filter(|(_, own)| own.name == algorithm.name);
        PossibleValue::new(algorithm.name).help(algorithm.about).aliases(others.map(|&(name, _)| name))
    });
    PossibleValuesParser::new(values).try_map(|name| algorithms::find(&name).ok_or("unknown algorithm"))
}

/// Accepts the words of `choices`.
pub fn names_of<T>(choices: &[(&'static str, T)]) -> PossibleValuesParser {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name))
}

fn assignment(text: &str) -> std::result::Result<String, &'static str> {
    if text.contains('=') { Ok(text.to_owned()) } else { Err("write KEY=VALUE, as in `pile=12`") }
}

/// The one of `formats` whose extension `output` has. `thing` is what is being written.
pub fn by_extension<T: Copy>(output: &Path, formats: &[(&str, T)], thing: &str) -> Result<T> {
    let found =
        formats.iter().find(|(wanted, _)| output.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted)));
    found.map(|&(_, format)| format).ok_or_else(|| {
        let endings: Vec<String> = formats.iter().map(|(extension, _)| format!(".{extension}")).collect();
        Error::new(format!("cannot write {thing} as {}", output.display()))
            .hint(format!("give a file name that ends in {}", endings.join(" or ")))
    })
}

/// Refuses a name that is not that of a web page.
pub fn check_page(output: &Path) -> Result<()> {
    by_extension(output, &[("html", ()), ("htm", ())], "a page")
}

/// Ends the program as clap does for bad usage.
pub fn misuse(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
