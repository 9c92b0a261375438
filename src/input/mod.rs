//! Files to games, with errors that point into the file.

mod arcs;
pub mod bundled;
mod decode;
pub mod formats;
mod game;
mod game_digraph;
mod game_tree;
pub mod key_guide;
pub mod options;
mod prose;
mod random_digraph;
pub mod requirements;
mod script;
pub mod search_options;
pub mod sheet;
mod sum_parts;
mod toml_settings;
mod tree_notation;
mod typed_digraph;
mod typed_tree;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use decode::tidy;
pub use game::{Game, family_defaults};

use crate::error::{Error, Place, Result, Source, suggest};
use crate::rules::{
    Family, chomp, grundys_game, hexapawn, nim, octal, payoff_nim, random_tree, subtraction, take_away, tic_tac_toe,
    wythoff,
};
use crate::settings::{Data, Excerpt, Setting, Settings};

pub static FAMILIES: &[&Family] = &[
    &take_away::FAMILY,
    &wythoff::FAMILY,
    &nim::FAMILY,
    &payoff_nim::FAMILY,
    &typed_digraph::FAMILY,
    &typed_tree::FAMILY,
    &random_tree::FAMILY,
    &random_digraph::FAMILY,
    &tic_tac_toe::FAMILY,
    &hexapawn::FAMILY,
    &subtraction::FAMILY,
    &octal::FAMILY,
    &grundys_game::FAMILY,
    &chomp::FAMILY,
    &sum_parts::FAMILY,
    &script::FAMILY,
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
        _ if wanted.exists() && !wanted.is_dir() => {
            let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
            let source = decode::read(wanted)?;
            let game = match formats::of(wanted) {
                Some(format) => import(&stem, &source, format, overrides)?,
                None => parse(&stem, &source, overrides)?,
            };
            Ok(game.read_from(wanted))
        }
        _ => Err(not_found(wanted)),
    }
}

fn not_found(wanted: &Path) -> Error {
    let (name, with_extension) = (wanted.to_string_lossy(), wanted.with_extension("toml"));
    if wanted.is_dir() {
        Error::new(format!("{name} is a folder, not a game"))
            .hint(format!("`gamedeck build {name}` makes a deck of each game in it"))
    } else if with_extension.is_file() {
        Error::new(format!("there is no file `{name}`")).hint(format!("did you mean `{}`?", with_extension.display()))
    } else {
        Error::new(format!("there is no file or bundled game `{name}`")).hint(suggest(&name, &bundled::names()))
    }
}

/// The game that `source`, a game file's text, describes.
pub fn parse(name: &str, source: &Arc<Source>, overrides: &Overrides) -> Result<Game> {
    let mut settings = toml_settings::parse(source)?;
    if let Some(exercise) = settings.get("exercise") {
        let error = Error::new("this is a worksheet, not a game").at(&exercise.key_place);
        return Err(error.hint("print it with `gamedeck worksheet`; in a folder of games, keep it under `worksheets`"));
    }
    if let Some(build) = settings.get("build").cloned() {
        let table = build.table("`[build]`, with keys such as `depth = 2` under it")?;
        table.iter().filter(|_| overrides.for_site).for_each(|setting| settings.insert(setting.clone()));
    }
    overrides.apply(&mut settings)?;
    Game::new(name, &Place::new(source, 0..0), settings, None)
}

fn import(name: &str, source: &Arc<Source>, format: &formats::Format, overrides: &Overrides) -> Result<Game> {
    let (start, mut settings, content) = read_import(source, format)?;
    overrides.apply(&mut settings)?;
    Game::new(name, &start, settings, Some(content))
}

/// Where the game begins, its keys, and its digraph or tree.
fn read_import(source: &Arc<Source>, format: &formats::Format) -> Result<(Place, Settings, formats::Imported)> {
    let (start, excerpt) =
        (Place::new(source, 0..0), Excerpt::new(&source.text, &Place::new(source, 0..source.text.len())));
    let formats::Import { content, mut settings, warnings } = (format.read)(&excerpt)?;
    settings.insert(Setting::made("game", Data::Text(content.family().name.into()), &start));
    Ok((start, settings, formats::Imported { content, excerpt, warnings }))
}

impl Overrides {
    fn apply(&self, settings: &mut Settings) -> Result<()> {
        self.assignments
            .iter()
            .try_for_each(|text| toml_settings::parse_override(text).map(|setting| settings.insert(setting)))
    }
}

/// The game files directly in `folder`, in order of name.
pub fn game_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable =
        |cause| Error::io("read the folder", folder, &cause).hint("give a folder that holds game files (*.toml)");
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_game = formats::of(&path).is_some()
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let is_aside = stem.starts_with(['.', '~'])
            || stem.ends_with(".schema")
            || ["readme", "license", "licence", "robots"].contains(&stem.as_str());
        if is_game && !is_aside && !path.is_dir() {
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
