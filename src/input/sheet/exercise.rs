//! One exercise of a worksheet: its games and its words.

use super::pattern::{Pattern, Vary};
use super::wording::{self, Reader};
use crate::algorithms::{self, Algorithm};
use crate::error::{Error, Place, Result};
use crate::game::prose;
use crate::input::folder::Folder;
use crate::input::game::read_family;
use crate::input::requirements::{self, Requirement};
use crate::input::{Asked, Written, all_keys};
use crate::questions::Brief;
use crate::rules::Family;
use crate::settings::{Setting, Settings};

/// The keys that say which games an exercise is set on, besides a game's own.
const KEYS: &[&str] = &["file", "algorithm", "require", "vary"];

/// What one exercise asks, and of which games.
pub struct Exercise {
    /// `None` for an exercise of words alone.
    pub games: Option<Games>,
    /// With any `{pile}` still in its words.
    pub brief: Brief,
    pub place: Place,
    /// The keys that `brief` was read from.
    pub(super) wording: Settings,
}

/// The games that an exercise may be set on.
pub struct Games {
    pub algorithm: &'static Algorithm,
    pub requirements: Vec<Requirement>,
    pub pattern: Pattern,
}

/// An exercise as it is written, with its keys sorted out.
pub(super) struct Draft {
    pub name: String,
    pub game: Option<(Written, &'static Family)>,
    pub chosen: Option<&'static Algorithm>,
    place: Place,
    own: Settings,
}

impl Draft {
    /// An `[[exercise]]` of the file `path`.
    pub fn listed(item: &Setting, folder: &Folder, path: &std::path::Path) -> Result<Self> {
        let own = item.table("`[[exercise]]`, with a game's keys under it")?;
        let of_game = own.without(&[KEYS, wording::KEYS].concat());
        let is_words_alone = own.without(&[wording::KEYS, wording::ANSWER_KEYS].concat()).iter().next().is_none()
            && ["text", "question"].iter().any(|key| own.get(key).is_some());
        let name = crate::input::stem(path);
        if is_words_alone {
            return Ok(Self { name, game: None, chosen: None, place: item.place.clone(), own: own.clone() });
        }
        if let Some(stray) = wording::ANSWER_KEYS.iter().find_map(|key| own.get(key)) {
            let error = Error::new(format!("`{}` belongs to a question", stray.key)).at(&stray.key_place);
            return Err(error.hint("put it under `[[exercise.question]]`"));
        }
        let known = [KEYS, wording::KEYS].concat().into_iter().chain(all_keys().into_iter().map(|key| key.name));
        own.refuse_unknown(&Vec::from_iter(known), "an exercise")?;
        let (name, mut written) = match own.get("file") {
            Some(file) => Written::named_by(file, folder, path)?,
            None => (name, Written { start: item.place.clone(), settings: Settings::default(), imported: None }),
        };
        written.settings = written.settings.without(&["lang"]);
        written.replace_keys(of_game.iter());
        Ok(Self { own: own.clone(), place: item.place.clone(), ..Self::of_game(name, written, None)? })
    }

    /// The stock exercise on a game file. Such a file may have the keys `algorithm` and `require` too.
    pub fn of_game(name: String, mut written: Written, chosen: Option<&'static Algorithm>) -> Result<Self> {
        let (own, place) = (written.settings.clone(), written.start.clone());
        written.settings = written.settings.without(&[KEYS, wording::KEYS, &["build"]].concat());
        let family = read_family(&written.start, &written.settings)?;
        Ok(Self { name, game: Some((written, family)), chosen, place, own })
    }

    /// Replaces a key of the exercise or of its game.
    pub fn set(&mut self, setting: &Setting) {
        match &mut self.game {
            _ if wording::KEYS.contains(&setting.key.as_str()) => self.own.insert(setting.clone()),
            Some(_) if KEYS.contains(&setting.key.as_str()) => self.own.insert(setting.clone()),
            Some((written, _)) => written.settings.insert(setting.clone()),
            None => {}
        }
    }

    pub fn finish(self, reader: &mut Reader) -> Result<Exercise> {
        let Self { name, game, chosen, place, own } = self;
        let games = game.map(|(written, family)| {
            let vary = own.get("vary").map(|setting| Vary::read(setting, family)).transpose()?;
            let pattern = Pattern::new(name, written, family, vary, &reader.passages.overrides.limits);
            Games::read(pattern, &own, chosen, &mut reader.passages.warnings)
        });
        let games = games.transpose()?;
        let brief = reader.brief(&own, games.as_ref().map(|games| games.algorithm))?;
        Ok(Exercise { games, brief, place, wording: own })
    }
}

impl Games {
    fn read(
        mut pattern: Pattern,
        own: &Settings,
        chosen: Option<&'static Algorithm>,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let named = own.get("algorithm").map(|setting| setting.choice(&algorithms::choices())).transpose()?;
        pattern.asked = Asked::one(chosen.or(named));
        // Both ends of every range are tried, so that a fault shows whatever the seed.
        let least = pattern.game(pattern.fill(&mut |range| *range.start())?)?;
        let most = pattern.game(pattern.fill(&mut |range| *range.end())?)?;
        let algorithm = chosen.or(named).unwrap_or(least.algorithms[0]);
        least.check_applies(algorithm)?;
        warnings.extend(least.warnings.iter().cloned());
        if let Some(text) = own.get("text").filter(|_| !pattern.is_random()) {
            let varies = |key: &&str| {
                least.settings.get(key).map(prose::parameter) != most.settings.get(key).map(prose::parameter)
            };
            let varying: Vec<&str> = least.family.parameters.iter().map(|key| key.name).filter(varies).collect();
            if let Some(key) = varying.first().filter(|_| !varying.iter().any(|key| wording::mentions(text, key))) {
                warnings.push(text.place.remark(&format!(
                    "`{key}` varies, and this text does not give it; write `{{{key}}}` for its value"
                )));
            }
        }
        let requirements = own.get("require").map_or(Ok(Vec::new()), |own| requirements::read(own, algorithm))?;
        Ok(Self { algorithm, requirements, pattern })
    }
}
