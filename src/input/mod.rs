//! Files to games, with errors that point into the file.

mod arcs;
pub mod bundled;
pub mod course;
pub mod decode;
pub mod folder;
pub mod formats;
mod game;
mod idle_keys;
mod images;
mod leaf_numbers;
pub mod lesson;
mod payoff_tree;
mod probabilities;
mod random_digraph;
mod reading;
pub mod requirements;
mod script;
pub mod sheet;
mod stray_signs;
mod sum_parts;
mod toml_settings;
mod tree_notation;
pub mod typed_digraph;
pub mod typed_tree;

use std::path::Path;
use std::sync::Arc;

pub use decode::tidy;
pub use game::family_defaults;

use crate::algorithms::Algorithm;
use crate::error::{Error, Place, Result, Source, suggest};
use crate::game::keys;
use crate::game::{Game, colours};
use crate::limits::Limits;
use crate::rules::{self, Family};
use crate::scene::Image;
use crate::settings::{Data, Excerpt, Key, Setting, Settings};
use crate::text::Lang;

/// Every family, in the order in which they are listed.
pub static FAMILIES: &[&Family] = &[
    &rules::take_away::FAMILY,
    &rules::wythoff::FAMILY,
    &rules::nim::FAMILY,
    &rules::payoff_nim::FAMILY,
    &typed_digraph::FAMILY,
    &typed_tree::FAMILY,
    &rules::random_tree::FAMILY,
    &random_digraph::FAMILY,
    &rules::tic_tac_toe::FAMILY,
    &rules::hexapawn::FAMILY,
    &rules::subtraction::FAMILY,
    &rules::octal::FAMILY,
    &rules::grundys_game::FAMILY,
    &rules::chomp::FAMILY,
    &sum_parts::FAMILY,
    &script::FAMILY,
];

/// The keys that a game of `family` may have: its own, and then the common ones.
pub fn keys_of(family: &Family) -> Vec<Key> {
    family.own_keys().chain(keys::COMMON.iter().copied()).collect()
}

/// The common keys, and then those of each family. One that several families have comes again.
pub fn all_keys() -> Vec<Key> {
    keys::COMMON.iter().copied().chain(FAMILIES.iter().flat_map(|family| family.own_keys())).collect()
}

/// What replaces a file's own keys.
#[derive(Default, Clone)]
pub struct Overrides {
    /// The language of a file that names none.
    pub lang: Option<Lang>,
    /// The colours and the logo of its course.
    pub colours: colours::Colours,
    pub logo: Option<Arc<Image>>,
    /// First the file's `[build]` table, when a site is built.
    pub for_site: bool,
    /// Then these `KEY=VALUE` texts.
    pub assignments: Vec<String>,
    /// What will be run on the game.
    pub asked: Asked,
    /// What reading the file, and all later work on it, keeps to.
    pub limits: Limits,
}

/// The algorithms that a game is opened for. They decide which keys are idle, and how numbered leaves are read.
#[derive(Default, Clone)]
pub enum Asked {
    /// All of the game's own.
    #[default]
    Own,
    /// The first of those.
    First,
    /// Never empty.
    These(Vec<&'static Algorithm>),
    /// The game is only played or exported.
    Nothing,
}

impl Asked {
    /// `algorithm`, or else the game's first.
    pub fn one(algorithm: Option<&'static Algorithm>) -> Self {
        algorithm.map_or(Self::First, |algorithm| Self::These(vec![algorithm]))
    }
}

/// The game in the file `wanted`, or else the bundled game of that name.
pub fn open(wanted: &Path, overrides: &Overrides) -> Result<Game> {
    let name = wanted.to_string_lossy();
    match bundled::source(&name) {
        Some(source) if !wanted.is_file() => parse(&name, &source, overrides),
        _ if lesson::is_lesson(wanted) => {
            Err(Error::new(format!("{name} is a lesson, not a game")).hint("`gamedeck deck` makes its slides"))
        }
        _ if wanted.exists() && !wanted.is_dir() => {
            Ok(read(wanted, &decode::read(wanted, &overrides.limits)?, overrides)?.read_from(wanted))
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
    Written::in_toml(source, &overrides.limits)?.into_game(name, overrides)
}

/// The game in `source`, in the format that `path` has.
pub fn read(path: &Path, source: &Arc<Source>, overrides: &Overrides) -> Result<Game> {
    Written::in_file(path, source, &overrides.limits)?.into_game(&stem(path), overrides)
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether `path` has one of `extensions`, in any case of letters.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// A game as its file has it: where it begins, its keys, and the digraph or tree of another format.
#[derive(Clone)]
struct Written {
    start: Place,
    settings: Settings,
    imported: Option<formats::Imported>,
}

impl Written {
    fn in_toml(source: &Arc<Source>, limits: &Limits) -> Result<Self> {
        Ok(Self { start: Place::new(source, 0..0), settings: toml_settings::parse(source, limits)?, imported: None })
    }

    fn in_file(path: &Path, source: &Arc<Source>, limits: &Limits) -> Result<Self> {
        let start = Place::new(source, 0..0);
        let is_game_file =
            |written: &Self| written.settings.get(keys::GAME).or(written.settings.get("exercise")).is_some();
        // A game file may have any other extension, and Notepad adds `.txt` to its name.
        let may_be_toml = formats::of(path).is_none() || has_extension(path, &["txt"]);
        if has_extension(path, &["toml"]) && !formats::is_bare_value(&source.text) {
            return Self::in_toml(source, limits);
        } else if may_be_toml
            && source.text.contains('=')
            && let Some(written) = Self::in_toml(source, limits).ok().filter(is_game_file)
        {
            return Ok(written);
        }
        let read = match formats::of(path) {
            Some(format) => format.read,
            None => formats::by_content(&source.text, &start)?,
        };
        let excerpt = Excerpt::new(&source.text, &Place::new(source, 0..source.text.len()), limits);
        let formats::Import { content, mut settings, warnings } = read(&excerpt)?;
        settings.insert(Setting::made(keys::GAME.name, Data::Text(content.family().name.into()), &start));
        Ok(Self { start, settings, imported: Some(formats::Imported { content, excerpt, warnings }) })
    }

    /// The game that the key `file` of the file `from` names, and its name: in the course, or else bundled.
    fn named_by(file: &Setting, folder: &folder::Folder, from: &Path) -> Result<(String, Self)> {
        let (name, limits) = (file.text()?, &folder.limits);
        let found =
            folder.find(name, from).or_else(|fault| folder.find(&format!("{name}.toml"), from).map_err(|_| fault));
        let written = match (found, bundled::source(name)) {
            (Ok(path), _) => folder.source(&path).and_then(|source| Self::in_file(&path, &source, limits)),
            (_, Some(source)) => Self::in_toml(&source, limits),
            (Err(fault), None) => Err(fault),
        };
        Ok((stem(Path::new(name)), written.map_err(|fault| fault.at(&file.place))?))
    }

    /// Puts `keys` in place of its own.
    fn replace_keys<'a>(&mut self, keys: impl Iterator<Item = &'a Setting>) {
        for setting in keys {
            // Marked as typed by hand, `game` is refused for a file that is itself the game.
            let is_fixed = self.imported.iter().flat_map(|own| own.fixed_keys()).any(|key| key.name == setting.key);
            self.settings.insert(Setting { unquoted: is_fixed, ..setting.clone() });
        }
    }

    /// Puts the keys of the `[build]` table in place of the others.
    fn adapt_for_site(&mut self, is_wanted: bool) -> Result<()> {
        if let Some(build) = self.settings.get(keys::BUILD).cloned() {
            let table = build.table("`[build]`, with keys such as `depth = 2` under it")?;
            if is_wanted {
                for setting in table.iter() {
                    self.settings.insert(setting.clone());
                }
            }
        }
        Ok(())
    }

    fn into_game(mut self, name: &str, overrides: &Overrides) -> Result<Game> {
        if let Some(exercise) = self.settings.get("exercise") {
            let error = Error::new("this is a worksheet, not a game").at(&exercise.key_place);
            return Err(
                error.hint("print it with `gamedeck worksheet`; in a folder of games, keep it under `worksheets`")
            );
        }
        self.adapt_for_site(overrides.for_site)?;
        if let (None, Some(lang)) = (self.settings.get(keys::LANG), overrides.lang) {
            self.settings.insert(Setting::made(keys::LANG.name, Data::Text(lang.code().into()), &self.start));
        }
        overrides.apply(&mut self.settings)?;
        let mut game = Game::new(name, &self.start, self.settings, self.imported, &overrides.asked, &overrides.limits)?;
        game.prefer_retrograde_for_cycles();
        game.warnings.extend(self.start.source.encoding_warning());
        game.options.colours = overrides.colours;
        game.options.logo.clone_from(&overrides.logo);
        Ok(game)
    }
}

impl Overrides {
    /// Only these `KEY=VALUE` texts and limits.
    pub fn of(assignments: Vec<String>, limits: &Limits) -> Self {
        Self { assignments, limits: *limits, ..Self::default() }
    }

    /// The keys that the assignments set.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        self.apply(&mut settings).map(|()| settings)
    }

    fn apply(&self, settings: &mut Settings) -> Result<()> {
        self.assignments
            .iter()
            .try_for_each(|text| toml_settings::parse_override(text).map(|setting| settings.insert(setting)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_of_one_name_mean_and_hold_the_same() {
        // The schema and the exporter know a key by its name alone.
        let keys = all_keys();
        for key in &keys {
            let first = keys.iter().find(|other| other.name == key.name).unwrap();
            assert_eq!((key.meaning, key.affects), (first.meaning, first.affects), "{}", key.name);
            assert_eq!(std::mem::discriminant(&key.holds), std::mem::discriminant(&first.holds), "{}", key.name);
        }
    }

    #[test]
    fn the_example_of_each_key_is_toml_and_among_its_words() {
        for key in all_keys() {
            let table: toml::Table = format!("example = {}", key.example).parse().unwrap();
            if let crate::settings::Holds::Word(words) = key.holds {
                assert_eq!(table["example"].as_str(), Some(words()[0]), "{}: the first word is the default", key.name);
            }
        }
    }

    #[test]
    fn every_parameter_has_a_default() {
        for family in FAMILIES {
            let defaults = family_defaults(family).unwrap();
            let is_second_name = |name: &str| family.synonyms.iter().any(|[_, second]| second.name == name);
            assert!(
                family.parameters.iter().all(|key| defaults.get(key).is_some() || is_second_name(key.name)),
                "{}",
                family.name
            );
        }
    }
}
