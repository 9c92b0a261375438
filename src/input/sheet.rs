//! A worksheet file: exercises, each a game whose keys may be ranges.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::formats::Imported;
use super::game::read_family;
use super::requirements::{self, Requirement};
use super::{Asked, Overrides, Written, bundled, decode, toml_settings};
use crate::algorithms::{self, Algorithm};
use crate::error::{Error, Place, Result, Source};
use crate::game::options::Paper;
use crate::game::{Game, prose};
use crate::limits::Limits;
use crate::rules::dice::{Dice, SEED};
use crate::settings::{Data, Setting, Settings};
use crate::text::{Lang, wrap};

const KEYS: &[&str] = &["title", "variants", "seed", "lang", "paper", "worked", "font", "exercise"];

/// A worksheet, before its variants are drawn.
pub struct Sheet {
    pub title: String,
    pub variants: usize,
    pub seed: u64,
    pub lang: Lang,
    pub paper: Paper,
    /// The key also tells each step.
    pub worked: bool,
    pub exercises: Vec<Exercise>,
    settings: Settings,
}

/// What one exercise asks, and the games that it may be set on.
pub struct Exercise {
    /// What the user should know about how its game was read.
    pub warnings: Vec<String>,
    pub algorithm: &'static Algorithm,
    pub requirements: Vec<Requirement>,
    pub pattern: Pattern,
}

/// A game with ranges among its keys, or with a seed to be drawn.
pub struct Pattern {
    name: String,
    place: Place,
    settings: Settings,
    imported: Option<Imported>,
    pub is_seeded: bool,
    asked: Asked,
    limits: Limits,
}

/// The keys of one game of a pattern.
pub struct Draw {
    settings: Settings,
    /// The numbers that were drawn. Equal numbers make equal games.
    pub numbers: Vec<i64>,
}

fn read_written(wanted: &Path, limits: &Limits) -> Result<Written> {
    match bundled::source(&wanted.to_string_lossy()) {
        _ if wanted.is_file() => Written::in_file(wanted, &decode::read(wanted, limits)?, limits),
        Some(source) => Written::in_toml(&source, limits),
        None => Err(super::not_found(wanted)),
    }
}

/// Whether the file can be read, and has exercises.
pub fn is_sheet(wanted: &Path, limits: &Limits) -> bool {
    read_written(wanted, limits).is_ok_and(|written| written.settings.get("exercise").is_some())
}

/// The worksheet of a course.
pub fn read(path: &Path, source: &Arc<Source>, overrides: &Overrides) -> Result<Sheet> {
    let mut written = Written::in_toml(source, &overrides.limits)?;
    if let (None, Some(lang)) = (written.settings.get("lang"), overrides.lang) {
        written.settings.insert(Setting::made("lang", Data::Text(lang.code().into()), &written.start));
    }
    // The other keys of a build are for its slides, and would change the exercises.
    let lang: Vec<String> = overrides.assignments.iter().filter(|text| text.starts_with("lang=")).cloned().collect();
    from_written(super::stem(path), written, &[], &lang, &[], &overrides.limits)
}

/// The worksheet in `wanted`, or one on `algorithms` for the game there. `assignments` replace keys
/// of the sheet where it has them, and otherwise of each game; `flags` are the sheet's own.
pub fn open(
    wanted: &Path,
    algorithms: &[&'static Algorithm],
    assignments: &[String],
    flags: &[String],
    limits: &Limits,
) -> Result<Sheet> {
    from_written(super::stem(wanted), read_written(wanted, limits)?, algorithms, assignments, flags, limits)
}

fn from_written(
    name: String,
    Written { start: place, settings: mut own, imported }: Written,
    algorithms: &[&'static Algorithm],
    assignments: &[String],
    flags: &[String],
    limits: &Limits,
) -> Result<Sheet> {
    let parse =
        |texts: &[String]| texts.iter().map(|text| toml_settings::parse_override(text)).collect::<Result<Vec<_>>>();
    let is_file_of_exercises =
        own.get("exercise").is_some() || (own.get("game").is_none() && own.get("variants").is_some());
    let (mut sheet, mut shared) =
        (if is_file_of_exercises { std::mem::take(&mut own) } else { Settings::default() }, Vec::new());
    for setting in parse(assignments)? {
        let is_sheets = KEYS.contains(&setting.key.as_str())
            && (is_file_of_exercises || !["seed", "title"].contains(&setting.key.as_str()));
        if is_sheets { sheet.insert(setting) } else { shared.push(setting) }
    }
    parse(flags)?.into_iter().for_each(|setting| sheet.insert(setting));
    sheet.refuse_unknown(KEYS, "a worksheet; a game's keys go under `[[exercise]]`")?;
    if sheet.get("lang").is_none() {
        own.get("lang").cloned().into_iter().for_each(|lang| sheet.insert(lang));
    }
    shared.extend(["lang", "font"].iter().filter_map(|key| sheet.get(key).cloned()));

    let games: Vec<(Place, Settings, Option<&'static Algorithm>)> = match is_file_of_exercises {
        true if !algorithms.is_empty() => {
            return Err(Error::new("-a is for a single game, and this is a worksheet")
                .at(&place)
                .hint("give each `[[exercise]]` its `algorithm`"));
        }
        true => {
            let listed = sheet.get("exercise").map_or(&[][..], Setting::items).iter();
            listed
                .map(|item| {
                    Ok((item.place.clone(), item.table("`[[exercise]]`, with a game's keys under it")?.clone(), None))
                })
                .collect::<Result<_>>()?
        }
        false if algorithms.is_empty() => vec![(place.clone(), own, None)],
        false => algorithms.iter().map(|&algorithm| (place.clone(), own.clone(), Some(algorithm))).collect(),
    };
    if games.is_empty() {
        return Err(Error::new("this worksheet has no exercise")
            .at(&place)
            .hint("add `[[exercise]]`, with a game's keys under it"));
    }
    limits.exercises.check(games.len()).map_err(|error| error.at(&place))?;
    let families = Error::gather(
        games.iter().map(|(place, settings, _)| read_family(place, &settings.without(&["algorithm", "require"]))),
    )?;
    let exercises = games.into_iter().zip(&families).map(|((place, mut settings, algorithm), family)| {
        // One family's key is no concern of the others.
        let applies = |setting: &&Setting| {
            family.has_key(&setting.key) || !families.iter().any(|other| other.has_key(&setting.key))
        };
        shared.iter().filter(applies).for_each(|setting| settings.insert(setting.clone()));
        let is_seeded = family.is_seeded();
        Exercise::read(
            Pattern {
                name: name.clone(),
                place,
                settings,
                imported: imported.clone(),
                is_seeded,
                asked: Asked::First,
                limits: *limits,
            },
            algorithm,
        )
    });
    Sheet::read(Error::gather(exercises)?, sheet, limits)
}

impl Sheet {
    fn read(exercises: Vec<Exercise>, settings: Settings, limits: &Limits) -> Result<Self> {
        let number = |key, least| settings.get(key).map_or(Ok(1), |setting| setting.natural(least..=u64::MAX));
        let (variants, lang) = (number("variants", 1)? as usize, settings.choice("lang", Lang::CHOICES)?);
        limits.variants.check(variants).map_err(|error| settings.blame("variants", error))?;
        let title =
            settings.get("title").map(|title| prose::in_language(title, lang).map(wrap::one_line)).transpose()?;
        Ok(Self {
            title: title.unwrap_or_else(|| lang.word("sheet-title")),
            variants,
            seed: number("seed", 0)?,
            lang,
            paper: settings.choice("paper", Paper::CHOICES)?,
            worked: settings.flag("worked", false)?,
            exercises,
            settings,
        })
    }

    /// What the user should know about how the sheet and its games were read.
    pub fn warnings(&self) -> Vec<String> {
        let encoding = self.exercises[0].pattern.place.source.encoding_warning();
        encoding.into_iter().chain(self.exercises.iter().flat_map(|exercise| exercise.warnings.clone())).collect()
    }

    /// `error`, pointing at the value of one of the sheet's own keys.
    pub fn blame(&self, key: &str, error: Error) -> Error {
        self.settings.blame(key, error)
    }
}

impl Exercise {
    fn read(mut pattern: Pattern, chosen: Option<&'static Algorithm>) -> Result<Self> {
        let (named, require) = (pattern.settings.get("algorithm").cloned(), pattern.settings.get("require").cloned());
        pattern.settings = pattern.settings.without(&["algorithm", "require", "build"]);
        let named = named.map(|setting| setting.choice(&algorithms::choices())).transpose()?;
        pattern.asked = Asked::one(chosen.or(named));
        // Both ends of every range are tried, so that a fault shows whatever the seed.
        let least = pattern.game(pattern.fill(&mut |range| *range.start())?)?;
        pattern.game(pattern.fill(&mut |range| *range.end())?)?;
        let algorithm = chosen.or(named).unwrap_or(least.algorithms[0]);
        least.check_applies(algorithm)?;
        Ok(Self {
            algorithm,
            requirements: require.map_or(Ok(Vec::new()), |setting| requirements::read(&setting, algorithm))?,
            warnings: least.warnings,
            pattern,
        })
    }
}

impl Pattern {
    /// A game's own `seed` is mixed in, so that changing it changes the variants.
    pub fn draw(&self, seed: u64) -> Result<Draw> {
        let own = self.settings.get(SEED).and_then(|seed| seed.natural(0..=u64::MAX).ok());
        let mut dice = Dice::new(seed ^ own.unwrap_or(0));
        let mut draw = self.fill(&mut |range| dice.throw(range))?;
        let is_range = self.settings.get(SEED).is_some_and(|seed| matches!(seed.data, Data::Table(_)));
        if self.is_seeded && !is_range {
            draw.numbers.push(dice.throw(0..=i64::MAX));
            draw.settings.insert(Setting::made(
                SEED.name,
                Data::Integer(draw.numbers[draw.numbers.len() - 1].into()),
                &self.place,
            ));
        }
        Ok(draw)
    }

    /// The game with the keys of `draw`.
    pub fn game(&self, draw: Draw) -> Result<Game> {
        let mut game =
            Game::new(&self.name, &self.place, draw.settings, self.imported.clone(), &self.asked, &self.limits)?;
        // A seed's algorithm must not depend on which digraph it happens to give.
        if !self.is_seeded {
            game.prefer_retrograde_for_cycles();
        }
        Ok(game)
    }

    /// `error`, pointing at the exercise's game.
    pub fn blame(&self, error: Error) -> Error {
        self.settings.blame("game", error)
    }

    fn fill(&self, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Draw> {
        let mut numbers = Vec::new();
        let settings = filled_table(&self.settings, &mut |range| {
            numbers.push(pick(range));
            numbers[numbers.len() - 1]
        })?;
        Ok(Draw { settings, numbers })
    }
}

/// Keys are taken in alphabetical order, so that moving a line changes no variant.
fn filled_table(table: &Settings, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Settings> {
    let (mut result, mut sorted) = (table.clone(), table.iter().collect::<Vec<_>>());
    sorted.sort_by_key(|setting| &setting.key);
    for setting in sorted {
        result.insert(filled(setting, pick)?);
    }
    Ok(result)
}

fn filled(setting: &Setting, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Setting> {
    let data = match (requirements::range(setting)?, &setting.data) {
        (Some(range), _) => Data::Integer(pick(range).into()),
        (_, Data::List(items)) => Data::List(items.iter().map(|item| filled(item, pick)).collect::<Result<_>>()?),
        (_, Data::Table(table)) => Data::Table(filled_table(table, pick)?),
        (_, data) => data.clone(),
    };
    Ok(Setting {
        key: setting.key.clone(),
        key_place: setting.key_place.clone(),
        data,
        place: setting.place.clone(),
        unquoted: setting.unquoted,
    })
}
