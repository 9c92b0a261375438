//! A worksheet file: the lecturer's words, and exercises on games whose keys may be ranges.

mod exercise;
mod pattern;
mod wording;

pub use exercise::{Exercise, Games};
pub use pattern::Vary;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::exercise::Draft;
use self::wording::Reader;
use super::folder::Folder;
use super::lesson::Passages;
use super::{Overrides, Written, bundled, decode, images, toml_settings};
use crate::algorithms::Algorithm;
use crate::error::{Error, Result, Source};
use crate::game::options::Paper;
use crate::game::{Game, prose};
use crate::lesson::plain;
use crate::limits::Limits;
use crate::questions::{Brief, Words};
use crate::rules::Family;
use crate::scene::Image;
use crate::settings::{Data, Setting, Settings};
use crate::text::{Lang, wrap};

const KEYS: &[&str] = &[
    "title",
    "header",
    "logo",
    "instructions",
    "fields",
    "variants",
    "seed",
    "lang",
    "paper",
    "worked",
    "practice",
    "font",
    "exercise",
];

/// A worksheet, before its variants are drawn.
pub struct Sheet {
    pub title: String,
    pub header: Option<Words>,
    pub logo: Option<Arc<Image>>,
    pub instructions: Option<Words>,
    /// What the student fills in, if the sheet says.
    pub fields: Option<Vec<String>>,
    pub variants: usize,
    pub seed: u64,
    pub lang: Lang,
    pub paper: Paper,
    pub font: Option<String>,
    /// The key also tells each step.
    pub worked: bool,
    /// A course publishes its practice page.
    pub has_practice: bool,
    pub exercises: Vec<Exercise>,
    /// What the user should know about how the sheet and its games were read.
    pub warnings: Vec<String>,
    /// The files that it names.
    pub inputs: Vec<PathBuf>,
    settings: Settings,
    folder: Folder,
    path: PathBuf,
}

/// What the command line asks of a worksheet.
#[derive(Default)]
pub struct Request<'a> {
    /// To set exercises on, if the file is a game.
    pub algorithms: &'a [&'static Algorithm],
    /// They replace keys of the sheet where it has them, and otherwise of each exercise.
    pub assignments: &'a [String],
    /// They are always the sheet's own.
    pub flags: &'a [String],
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

/// The worksheet in `source`, the text of the file `path` of a course.
pub fn read(folder: &Folder, path: &Path, source: &Arc<Source>, overrides: &Overrides) -> Result<Sheet> {
    let mut written = Written::in_toml(source, &overrides.limits)?;
    if let (None, Some(lang)) = (written.settings.get("lang"), overrides.lang) {
        written.settings.insert(Setting::made("lang", Data::Text(lang.code().into()), &written.start));
    }
    // The other keys of a build are for its slides, and would change the exercises.
    let lang: Vec<String> = overrides.assignments.iter().filter(|text| text.starts_with("lang=")).cloned().collect();
    from_written(written, folder, path, &Request { assignments: &lang, ..Request::default() })
}

/// The worksheet in `wanted`, or one on the game there.
pub fn open(wanted: &Path, request: &Request, limits: &Limits) -> Result<Sheet> {
    let (folder, path) =
        if wanted.is_file() { Folder::around(wanted, limits) } else { (Folder::new(None, limits), wanted.to_owned()) };
    from_written(read_written(wanted, limits)?, &folder, &path, request)
}

fn from_written(mut written: Written, folder: &Folder, path: &Path, request: &Request) -> Result<Sheet> {
    let parse =
        |texts: &[String]| texts.iter().map(|text| toml_settings::parse_override(text)).collect::<Result<Vec<_>>>();
    let own = &mut written.settings;
    let is_file_of_exercises =
        own.get("exercise").is_some() || (own.get("game").is_none() && own.get("variants").is_some());
    let (mut sheet, mut shared) =
        (if is_file_of_exercises { std::mem::take(own) } else { Settings::default() }, Vec::new());
    for setting in parse(request.assignments)? {
        let is_sheets = KEYS.contains(&setting.key.as_str())
            && (is_file_of_exercises || !["seed", "title"].contains(&setting.key.as_str()));
        if is_sheets { sheet.insert(setting) } else { shared.push(setting) }
    }
    parse(request.flags)?.into_iter().for_each(|setting| sheet.insert(setting));
    sheet.refuse_unknown(KEYS, "a worksheet; a game's keys go under `[[exercise]]`")?;
    if sheet.get("lang").is_none() {
        own.get("lang").cloned().into_iter().for_each(|lang| sheet.insert(lang));
    }
    shared.extend(["lang", "font"].iter().filter_map(|key| sheet.get(key).cloned()));

    let of_game = |algorithm| Draft::of_game(super::stem(path), written.clone(), algorithm);
    let listed = sheet.get("exercise").map_or(&[][..], Setting::items);
    let count = if is_file_of_exercises { listed.len() } else { request.algorithms.len() };
    folder.limits.exercises.check(count).map_err(|error| error.at(&written.start))?;
    let mut drafts = match (is_file_of_exercises, request.algorithms) {
        (true, []) => Error::gather(listed.iter().map(|item| Draft::listed(item, folder, path)))?,
        (true, _) => {
            let error = Error::new("-a is for a single game, and this is a worksheet").at(&written.start);
            return Err(error.hint("give each `[[exercise]]` its `algorithm`"));
        }
        (false, []) => vec![of_game(None)?],
        (false, algorithms) => algorithms.iter().map(|&algorithm| of_game(Some(algorithm))).collect::<Result<_>>()?,
    };
    if drafts.is_empty() {
        let error = Error::new("this worksheet has no exercise").at(&written.start);
        return Err(error.hint("add `[[exercise]]`, with a game's keys under it"));
    }
    share(&shared, &mut drafts);
    let mut sheet = Sheet::read(drafts, sheet, folder, path)?;
    sheet.warnings.splice(..0, written.start.source.encoding_warning());
    Ok(sheet)
}

/// Gives each exercise the `shared` keys. One family's key is no concern of the others.
fn share(shared: &[Setting], drafts: &mut [Draft]) {
    let families: Vec<Option<&Family>> = drafts.iter().map(|draft| Some(draft.game.as_ref()?.1)).collect();
    for setting in shared {
        let has_key = |family: &Option<&Family>| family.is_some_and(|family| family.has_key(&setting.key));
        let is_of_a_family = families.iter().any(has_key);
        for (draft, _) in drafts.iter_mut().zip(&families).filter(|(_, family)| has_key(family) || !is_of_a_family) {
            draft.set(setting);
        }
    }
}

fn reader<'a>(folder: &'a Folder, path: &'a Path, lang: Lang, game: Option<&'a Game>) -> Reader<'a> {
    let overrides = Overrides { lang: Some(lang), ..Overrides::of(Vec::new(), &folder.limits) };
    Reader { passages: Passages { folder, path, overrides, warnings: Vec::new() }, lang, game }
}

impl Sheet {
    fn read(drafts: Vec<Draft>, settings: Settings, folder: &Folder, path: &Path) -> Result<Self> {
        let number = |key, least| settings.get(key).map_or(Ok(1), |setting| setting.natural(least..=u64::MAX));
        let (variants, lang) = (number("variants", 1)? as usize, settings.choice("lang", Lang::CHOICES)?);
        folder.limits.variants.check(variants).map_err(|error| settings.blame("variants", error))?;
        let mut reader = reader(folder, path, lang, None);
        let exercises = Error::gather(drafts.into_iter().map(|draft| draft.finish(&mut reader)))?;
        let title = settings.get("title").map(|title| prose::in_language(title, lang)).transpose()?;
        let field = |item: &Setting| Ok(plain(&reader.passages.line(&reader.text(item)?, &item.place)?));
        let fields = settings.get("fields").map(|fields| fields.items().iter().map(field).collect::<Result<_>>());
        let logo = settings.get("logo").map(|setting| {
            let read = |file: PathBuf| images::read(&file, folder.bytes(&file)?, &folder.limits);
            folder.find(setting.text()?, path).and_then(read).map_err(|error| error.at(&setting.place))
        });
        Ok(Self {
            title: title.map_or_else(|| lang.word("sheet-title"), wrap::one_line),
            fields: fields.transpose()?,
            header: reader.words(&settings, "header")?,
            logo: logo.transpose()?,
            instructions: reader.words(&settings, "instructions")?,
            variants,
            seed: number("seed", 0)?,
            lang,
            paper: settings.choice("paper", Paper::CHOICES)?,
            font: settings.get("font").map(|font| font.text().map(String::from)).transpose()?,
            worked: settings.flag("worked", false)?,
            has_practice: settings.flag("practice", false)?,
            exercises,
            warnings: reader.passages.warnings,
            inputs: folder.reads().iter().map(|read| folder.shown(&read.path)).collect(),
            settings,
            folder: folder.afresh(),
            path: path.to_owned(),
        })
    }

    /// The words of `exercise`, as they are for `game`.
    pub fn brief(&self, exercise: &Exercise, game: Option<&Game>) -> Result<Brief> {
        let parameters = game.map_or(&[][..], |game| game.family.parameters);
        let is_named = |key: &str| exercise.wording.iter().any(|setting| wording::mentions(setting, key));
        if !parameters.iter().any(|key| is_named(key.name)) {
            return Ok(exercise.brief.clone());
        }
        let algorithm = exercise.games.as_ref().map(|games| games.algorithm);
        reader(&self.folder, &self.path, self.lang, game).brief(&exercise.wording, algorithm)
    }

    /// `error`, pointing at the value of one of the sheet's own keys.
    pub fn blame(&self, key: &str, error: Error) -> Error {
        self.settings.blame(key, error)
    }
}
