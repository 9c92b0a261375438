//! A course folder: what `course.toml` says, and which of its files are what.

mod exclusions;
mod strays;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use self::exclusions::Exclusions;
use super::folder::Folder;
use super::{Overrides, formats, has_extension, images, lesson, stem, toml_settings};
use crate::error::{Error, Result, suggest};
use crate::game::colours::Colours;
use crate::game::options::{THEMES, ThemeName};
use crate::game::prose;
use crate::lesson::Lesson;
use crate::limits::Limits;
use crate::scene::Image;
use crate::settings::{Setting, Settings};
use crate::text::{Lang, wrap};

pub const FILE: &str = "course.toml";
const KEYS: &[&str] = &[
    "title",
    "description",
    "author",
    "languages",
    "order",
    "exclude",
    "logo",
    "colours",
    "colors",
    "answer-keys",
    "editor",
];
pub const TEMPLATES: &str = "templates";
const LESSONS: &str = "lessons";
const WORKSHEETS: &str = "worksheets";

/// Says by its name whether a file is of some kind.
type FileTest = fn(&Path) -> bool;

/// The folders of a course, each with the files that a build looks for in it.
pub const SOURCES: [(&str, FileTest); 4] =
    [("", is_game), (LESSONS, lesson::is_lesson), (WORKSHEETS, is_toml), (TEMPLATES, is_template)];

/// What `course.toml` says. The default is a course without one.
#[derive(Default)]
pub struct Identity {
    settings: Settings,
    languages: Vec<Lang>,
    pub logo: Option<Arc<Image>>,
    pub colours: Colours,
    exclusions: Exclusions,
    pub has_answer_keys: bool,
    pub omits_editor: bool,
}

/// A course's files, sorted by what they are. None has been read in full yet.
pub struct Course {
    pub identity: Identity,
    /// Never empty. The first is at the top of the site.
    pub languages: Vec<Lang>,
    pub theme: ThemeName,
    pub games: Vec<PathBuf>,
    /// Those of the games that may be something else.
    pub guesses: Vec<PathBuf>,
    /// Each lesson's name, with its file in each language that it was written in.
    pub lessons: Vec<(String, Vec<(Lang, PathBuf)>)>,
    pub worksheets: Vec<PathBuf>,
    /// What is wrong with `course.toml` or the folder. The other files can still be checked.
    pub faults: Vec<Error>,
    pub warnings: Vec<String>,
}

/// A lesson by itself, with the language and colours of the course around it; and the folder of that course.
pub fn open_lesson(file: &Path, assignments: Vec<String>, limits: &Limits) -> Result<(Lesson, Folder)> {
    let (folder, path) = Folder::around(file, limits);
    let source = super::decode::read(file, limits)?;
    let course = Identity::read(&folder)?;
    let overrides = Overrides {
        lang: course.first_language(),
        colours: course.colours,
        logo: course.logo,
        ..Overrides::of(assignments, limits)
    };
    Ok((lesson::parse(&source, &folder, &path, &overrides)?, folder))
}

impl Identity {
    /// Reads `course.toml`, if `folder` has one.
    pub fn read(folder: &Folder) -> Result<Self> {
        let path = Path::new(FILE);
        if !folder.has(path) {
            return Ok(Self::default());
        }
        let settings = toml_settings::parse(&folder.source(path)?, &folder.limits)?;
        settings.refuse_unknown(KEYS, "a course")?;
        for setting in ["title", "description", "author"].iter().filter_map(|key| settings.get(key)) {
            prose::in_language(setting, Lang::ENGLISH)?;
        }
        let mut languages = Vec::new();
        for item in settings.get("languages").into_iter().flat_map(|setting| setting.items()) {
            languages.extend(Some(item.choice(Lang::CHOICES)?).filter(|lang| !languages.contains(lang)));
        }
        let logo = settings.get("logo").map(|setting| {
            let read = |file: PathBuf| images::read(&file, folder.bytes(&file)?, &folder.limits);
            folder.find(setting.text()?, path).and_then(read).map_err(|error| error.at(&setting.place))
        });
        let colours = Colours::read(settings.get("colours").or(settings.get("colors")))?;
        Ok(Self {
            languages,
            logo: logo.transpose()?,
            colours,
            exclusions: Exclusions::read(settings.get("exclude"))?,
            has_answer_keys: settings.flag("answer-keys", false)?,
            omits_editor: !settings.flag("editor", true)?,
            settings,
        })
    }

    /// What the user should know about `course.toml`, in a course of these files.
    fn warnings(&self, files: &[PathBuf]) -> Vec<String> {
        let encoding = self.settings.iter().next().and_then(|setting| setting.place.source.encoding_warning());
        encoding.into_iter().chain(self.exclusions.unused(files)).collect()
    }

    /// The language of a lesson that names none.
    pub fn first_language(&self) -> Option<Lang> {
        self.languages.first().copied()
    }

    fn order(&self) -> &[Setting] {
        self.settings.get("order").map_or(&[], Setting::items)
    }

    /// Its `title`, `description` or `author`.
    pub fn words(&self, key: &str, lang: Lang) -> Option<String> {
        self.settings.get(key).and_then(|setting| prose::in_language(setting, lang).ok()).map(wrap::one_line)
    }
}

impl Course {
    /// Looks through `folder`. A fault that leaves the rest usable goes in `faults`.
    pub fn read(folder: &Folder, overrides: &Overrides) -> Result<Self> {
        let (asked, mut faults) = (overrides.settings()?, Vec::new());
        let identity = Identity::read(folder).unwrap_or_else(|fault| {
            faults.push(fault);
            Identity::default()
        });
        let mut all_files = Vec::new();
        let mut files = |inside: &str, is_wanted: FileTest| -> Result<Vec<PathBuf>> {
            let mut found = folder.files(inside)?;
            all_files.extend(found.iter().cloned());
            found.retain(|path| is_wanted(path) && !is_aside(path) && !identity.exclusions.covers(path));
            Ok(found)
        };
        let (games, worksheets) = (files("", is_game)?, files(WORKSHEETS, is_toml)?);
        let lesson_files = files(LESSONS, lesson::is_lesson)?;
        let mut lessons: IndexMap<String, Vec<(Lang, PathBuf)>> = IndexMap::new();
        for path in lesson_files {
            let lang = lesson::language(&folder.afresh(), &path).or(identity.first_language()).unwrap_or(Lang::ENGLISH);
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
        let mut course = Self {
            languages: Vec::new(),
            theme: asked.choice("theme", THEMES)?,
            warnings: identity.warnings(&all_files),
            identity,
            games,
            guesses: Vec::new(),
            lessons: lessons.into_iter().collect(),
            worksheets,
            faults,
        };
        let passed_over = course.sort_out_strays(folder, overrides);
        if course.is_empty() {
            Error::gather(passed_over.into_iter().map(Err::<(), _>))?;
            return Err(nothing_to_build(folder));
        }
        course.put_in_order(&all_files);
        course.languages = match asked.get("lang") {
            Some(lang) => vec![lang.choice(Lang::CHOICES)?],
            None => course.own_languages(folder),
        };
        Ok(course)
    }

    /// Whether a lesson's link to `path` leads to a game's page. Any other file is offered as it is.
    pub fn links_to_game(&self, path: &Path) -> bool {
        let is_in = |files: &[PathBuf]| files.iter().any(|file| file == path);
        is_in(&self.games) && !(strays::is_diagram(path) && is_in(&self.guesses))
    }

    /// Whether `order` names this game, and not a lesson or a worksheet of the same name.
    fn orders(&self, path: &Path) -> bool {
        let name = stem(path);
        let has_namesake = self.lessons.iter().any(|(lesson, _)| *lesson == name)
            || self.worksheets.iter().any(|sheet| stem(sheet) == name);
        let mut meanings = self.identity.order().iter().map(meanings);
        meanings.any(|[file, bare]| Path::new(&file) == path || (!has_namesake && [file, bare].contains(&name)))
    }

    fn is_empty(&self) -> bool {
        self.games.is_empty() && self.lessons.is_empty() && self.worksheets.is_empty()
    }

    /// Those that it lists; else those of its lessons; else that of its first game.
    fn own_languages(&mut self, folder: &Folder) -> Vec<Lang> {
        let versions = || self.lessons.iter().flat_map(|(_, versions)| versions);
        let mut languages = self.identity.languages.clone();
        if languages.is_empty() {
            versions().for_each(|(lang, _)| languages.extend(Some(*lang).filter(|lang| !languages.contains(lang))));
        }
        if languages.is_empty() {
            let first = self.games.iter().min_by_key(|path| strays::is_diagram(path)).and_then(|path| {
                super::read(path, &folder.afresh().source(path).ok()?, &Overrides::of(Vec::new(), &folder.limits)).ok()
            });
            languages.push(first.map_or(Lang::ENGLISH, |game| game.options.lang.with_ai_terms(false)));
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

    /// Those that `order` names come first. It may go on naming one of the `files` that is left out.
    fn put_in_order(&mut self, files: &[PathBuf]) {
        let lessons = self.lessons.iter().map(|(name, _)| name.clone());
        let names: Vec<String> =
            lessons.chain(self.games.iter().chain(&self.worksheets).map(|path| stem(path))).collect();
        let mut order = Vec::new();
        let excluded = files.iter().filter(|path| self.identity.exclusions.covers(path));
        let excluded: Vec<String> = excluded.flat_map(|path| [stem(path), lesson::name(path)]).collect();
        for item in self.identity.order() {
            let meanings = meanings(item);
            if let Some(name) = meanings.iter().find(|name| names.contains(name)) {
                order.push(name.clone());
            } else if !meanings.iter().any(|name| excluded.contains(name)) {
                let typed = item.text().unwrap_or(item.place.text());
                let known: Vec<&str> = names.iter().map(String::as_str).collect();
                let error = item.error(format!("there is no lesson, game or worksheet `{typed}`"));
                self.faults.push(error.hint(suggest(&meanings[0], &known)));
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

/// The names that an item of `order` may stand for: it may have a folder and an extension, or not.
fn meanings(item: &Setting) -> [String; 2] {
    let typed = item.text().unwrap_or(item.place.text());
    let file = typed.rsplit(['/', '\\']).next().unwrap_or_default();
    [file.to_owned(), lesson::name(Path::new(file))]
}

fn nothing_to_build(folder: &Folder) -> Error {
    let place = folder.root().unwrap_or(Path::new("")).display();
    Error::new(format!("there is no game file in {place}, and no lesson"))
        .hint("a game file ends in .toml, and lessons go in `lessons`; `gamedeck new --course DIR` starts a course")
}

fn is_toml(path: &Path) -> bool {
    has_extension(path, &["toml"])
}

fn is_game(path: &Path) -> bool {
    (formats::of(path).is_some() || is_toml(path)) && !path.ends_with(FILE)
}

/// Whether a build would read this file, were it in [`TEMPLATES`].
pub fn is_template(path: &Path) -> bool {
    has_extension(path, &["html", "css"])
}

/// A file that folders hold for other reasons.
fn is_aside(path: &Path) -> bool {
    let stem = stem(path).to_lowercase();
    stem.ends_with(".schema") || ["readme", "license", "licence", "robots"].contains(&stem.as_str())
}
