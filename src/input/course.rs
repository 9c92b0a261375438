//! A course folder: what `course.toml` says, and which of its files are what.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::colours::Colours;
use super::folder::Folder;
use super::options::{THEMES, ThemeName};
use super::{Overrides, formats, has_extension, images, lesson, prose, stem, toml_settings};
use crate::error::{Error, Result, suggest};
use crate::scene::Image;
use crate::settings::Settings;
use crate::text::{Lang, wrap};

pub const FILE: &str = "course.toml";
const KEYS: &[&str] =
    &["title", "description", "author", "languages", "order", "logo", "colours", "colors", "answer-keys"];

/// What `course.toml` says. The default is a course without one.
#[derive(Default)]
pub struct Identity {
    settings: Settings,
    languages: Vec<Lang>,
    pub logo: Option<Arc<Image>>,
    pub colours: Colours,

    pub has_answer_keys: bool,
}

pub struct Course {
    pub identity: Identity,
    /// Never empty. The first is at the top of the site.
    pub languages: Vec<Lang>,
    pub theme: ThemeName,
    pub games: Vec<PathBuf>,
    /// Each lesson's name, with its file in each language that it was written in.
    pub lessons: Vec<(String, Vec<(Lang, PathBuf)>)>,
    pub worksheets: Vec<PathBuf>,
    /// What is wrong with `course.toml` or the folder. The other files can still be checked.
    pub faults: Vec<Error>,
    pub warnings: Vec<String>,
}

impl Identity {
    pub fn read(folder: &Folder) -> Result<Self> {
        let path = Path::new(FILE);
        if !folder.has(path) {
            return Ok(Self::default());
        }
        let settings = toml_settings::parse(&folder.source(path)?)?;
        settings.refuse_unknown(KEYS, "a course")?;
        for setting in ["title", "description", "author"].iter().filter_map(|key| settings.get(key)) {
            prose::in_language(setting, Lang::English)?;
        }
        let mut languages = Vec::new();
        for item in settings.get("languages").into_iter().flat_map(|setting| setting.items()) {
            languages.extend(Some(item.choice(Lang::CHOICES)?).filter(|lang| !languages.contains(lang)));
        }
        let logo = settings.get("logo").map(|setting| {
            let read = |file: PathBuf| images::read(&file, folder.bytes(&file)?);
            folder.find(setting.text()?, path).and_then(read).map_err(|error| error.at(&setting.place))
        });
        let colours = Colours::read(settings.get("colours").or(settings.get("colors")))?;
        Ok(Self {
            languages,
            logo: logo.transpose()?,
            colours,
            has_answer_keys: settings.flag("answer-keys", false)?,
            settings,
        })
    }

    /// The language of a lesson that names none.
    pub fn first_language(&self) -> Option<Lang> {
        self.languages.first().copied()
    }

    /// Its `title`, `description` or `author`.
    pub fn words(&self, key: &str, lang: Lang) -> Option<String> {
        self.settings.get(key).and_then(|setting| prose::in_language(setting, lang).ok()).map(wrap::one_line)
    }
}

impl Course {
    pub fn read(folder: &Folder, overrides: &Overrides) -> Result<Self> {
        let (asked, mut faults) = (overrides.settings()?, Vec::new());
        let identity = Identity::read(folder).unwrap_or_else(|fault| {
            faults.push(fault);
            Identity::default()
        });
        let files = |inside: &str, is_wanted: &dyn Fn(&Path) -> bool| -> Result<Vec<PathBuf>> {
            Ok(folder.files(inside)?.into_iter().filter(|path| is_wanted(path) && !is_aside(path)).collect())
        };
        let games = files("", &|path| {
            (formats::of(path).is_some() || has_extension(path, &["toml"])) && path != Path::new(FILE)
        })?;
        let worksheets = files("worksheets", &|path| has_extension(path, &["toml"]))?;
        let mut lessons: IndexMap<String, Vec<(Lang, PathBuf)>> = IndexMap::new();
        for path in files("lessons", &lesson::is_lesson)? {
            let lang = lesson::language(&folder.afresh(), &path).or(identity.first_language()).unwrap_or(Lang::English);
            let versions = lessons.entry(lesson::name(&path)).or_default();
            if let Some((_, other)) = versions.iter().find(|(known, _)| *known == lang) {
                let [one, other] = [&path, other].map(|path| folder.shown(path).display().to_string());
                faults.push(
                    Error::new(format!("{one} and {other} are the same lesson in the same language"))
                        .hint("rename one, or correct its `lang`"),
                );
            }
            versions.push((lang, path));
        }
        if games.is_empty() && lessons.is_empty() && worksheets.is_empty() {
            let error = Error::new(format!(
                "there is no game file in {}, and no lesson",
                folder.root().unwrap_or(Path::new("")).display()
            ));
            return Err(error.hint(
                "a game file ends in .toml, and lessons go in `lessons`; `gamedeck new --course DIR` starts a course",
            ));
        }
        let mut course = Self {
            languages: Vec::new(),
            theme: asked.choice("theme", THEMES)?,
            identity,
            games,
            lessons: lessons.into_iter().collect(),
            worksheets,
            faults,
            warnings: Vec::new(),
        };
        course.put_in_order();
        course.languages = match asked.get("lang") {
            Some(lang) => vec![lang.choice(Lang::CHOICES)?],
            None => course.own_languages(folder),
        };
        Ok(course)
    }

    /// Those that it lists; else those of its lessons; else that of its first game.
    fn own_languages(&mut self, folder: &Folder) -> Vec<Lang> {
        let versions = || self.lessons.iter().flat_map(|(_, versions)| versions);
        let mut languages = self.identity.languages.clone();
        if languages.is_empty() {
            versions().for_each(|(lang, _)| languages.extend(Some(*lang).filter(|lang| !languages.contains(lang))));
        }
        if languages.is_empty() {
            let first = self
                .games
                .first()
                .and_then(|path| super::read(path, &folder.afresh().source(path).ok()?, &Overrides::default()).ok());
            languages.push(first.map_or(Lang::English, |game| game.options.lang));
        }
        for (_, versions) in &self.lessons {
            for (lang, path) in versions {
                if !languages.iter().any(|&lang| version_for(versions, lang, &languages) == path) {
                    let path = folder.shown(path);
                    self.warnings.push(format!(
                        "{} is left out: `languages` in {FILE} lacks \"{}\"",
                        path.display(),
                        lang.code()
                    ));
                }
            }
        }
        languages
    }

    /// Those that `order` names come first. It may name them with or without their folder and extension.
    fn put_in_order(&mut self) {
        let lessons = self.lessons.iter().map(|(name, _)| name.clone());
        let names: Vec<String> =
            lessons.chain(self.games.iter().chain(&self.worksheets).map(|path| stem(path))).collect();
        let mut order = Vec::new();
        for item in self.identity.settings.get("order").into_iter().flat_map(|setting| setting.items()) {
            let typed = item.text().unwrap_or(item.place.text()).replace('\\', "/");
            let file = typed.rsplit('/').next().unwrap_or_default();
            match [file.to_owned(), lesson::name(Path::new(file))].into_iter().find(|name| names.contains(name)) {
                Some(name) => order.push(name),
                None => {
                    let known: Vec<&str> = names.iter().map(String::as_str).collect();
                    self.faults.push(
                        item.error(format!("there is no lesson, game or worksheet `{typed}`"))
                            .hint(suggest(file, &known)),
                    );
                }
            }
        }
        let rank = |name: &str| order.iter().position(|listed| listed == name).unwrap_or(order.len());
        self.lessons.sort_by_key(|(name, _)| rank(name));
        self.games.sort_by_key(|path| rank(&stem(path)));
        self.worksheets.sort_by_key(|path| rank(&stem(path)));
    }
}

/// A lesson that was not written in `lang` is shown in the first of `languages` that it was written in.
pub fn version_for<'a>(versions: &'a [(Lang, PathBuf)], lang: Lang, languages: &[Lang]) -> &'a Path {
    let written = [lang].iter().chain(languages).find_map(|lang| versions.iter().find(|(own, _)| own == lang));
    &written.unwrap_or(&versions[0]).1
}

/// A file that folders hold for other reasons.
fn is_aside(path: &Path) -> bool {
    let stem = stem(path).to_lowercase();
    stem.ends_with(".schema") || ["readme", "license", "licence", "robots"].contains(&stem.as_str())
}
