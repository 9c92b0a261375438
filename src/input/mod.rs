//! Files to games, with errors that point into the file.

mod arcs;
pub mod bundled;
mod decode;
mod game;
mod game_tree;
pub mod options;
mod prose;
pub mod search_options;
mod toml_settings;
mod tree_notation;
mod typed_digraph;
mod typed_tree;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use decode::tidy;
pub use game::Game;

use crate::error::{Error, Result, Source, suggest};
use crate::rules::{Family, hexapawn, nim, payoff_nim, random_tree, take_away, tic_tac_toe, wythoff};

pub static FAMILIES: &[&Family] = &[
    &take_away::FAMILY,
    &wythoff::FAMILY,
    &nim::FAMILY,
    &payoff_nim::FAMILY,
    &typed_digraph::FAMILY,
    &typed_tree::FAMILY,
    &random_tree::FAMILY,
    &tic_tac_toe::FAMILY,
    &hexapawn::FAMILY,
];

/// What replaces a file's own keys.
#[derive(Default)]
pub struct Overrides {
    /// First the file's `[build]` table, when a site is built.
    pub for_site: bool,
    /// Then these `KEY=VALUE` texts.
    pub assignments: Vec<String>,
}

/// The game in the file `wanted`, or else the bundled game of that name.
pub fn open(wanted: &Path, overrides: &Overrides) -> Result<Game> {
    let name = wanted.to_string_lossy();
    match bundled::source(&name) {
        Some(source) if !wanted.is_file() => parse(&name, &source, overrides),
        _ if wanted.is_dir() => Err(Error::new(format!("{name} is a folder, not a game"))
            .hint(format!("`gamedeck build {name}` makes a deck of each game in it"))),
        _ if wanted.exists() => {
            let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
            let game = parse(&stem, &decode::read(wanted)?, overrides)?;
            Ok(game.read_from(wanted))
        }
        _ if wanted.with_extension("toml").is_file() => Err(Error::new(format!("there is no file `{name}`"))
            .hint(format!("did you mean `{}`?", wanted.with_extension("toml").display()))),
        _ => {
            Err(Error::new(format!("there is no file or bundled game `{name}`"))
                .hint(suggest(&name, &bundled::names())))
        }
    }
}

/// The game that `source`, a game file's text, describes.
pub fn parse(name: &str, source: &Arc<Source>, overrides: &Overrides) -> Result<Game> {
    let mut settings = toml_settings::parse(source)?;
    if let Some(build) = settings.get("build").cloned() {
        let table = build.table("`[build]`, with keys such as `depth = 2` under it")?;
        table.iter().filter(|_| overrides.for_site).for_each(|setting| settings.insert(setting.clone()));
    }
    for assignment in &overrides.assignments {
        settings.insert(toml_settings::parse_override(assignment)?);
    }
    Game::new(name, source, settings)
}

/// The game files directly in `folder`, in order of name.
pub fn game_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable =
        |cause| Error::io("read the folder", folder, &cause).hint("give a folder that holds game files (*.toml)");
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
        if !hidden && !path.is_dir() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        {
            files.push(path);
        }
    }
    if files.is_empty() {
        return Err(Error::new(format!("there is no game file in {}", folder.display()))
            .hint("a game file ends in .toml; the shortest is the line `game = \"nim\"`"));
    }
    files.sort_by_key(|file| (file.with_extension(""), file.clone()));
    Ok(files)
}
