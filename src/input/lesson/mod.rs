//! A lesson in Markdown, as slides of blocks.

mod document;
mod figure;
mod front_matter;
mod html;
mod inline;
mod links;
mod markdown;
mod maths;
mod shield;

pub use document::{Align, Block, Inline, Kind, Page, Span, Style, plain};
pub use figure::{Figure, Pick, Show};
pub use links::Address;
pub use maths::Maths;

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use self::front_matter::FrontMatter;
use super::folder::Folder;
use super::options::Options;
use super::{Overrides, has_extension, prose, stem};
use crate::error::{Error, Place, Result, Source};
use crate::limits;
use crate::settings::{Data, Setting};
use crate::text::{Lang, wrap};

pub struct Lesson {
    pub name: String,
    /// That of its front matter, or else its first heading, or else its name.
    pub title: String,
    pub is_titled: bool,
    pub author: Option<String>,
    pub date: Option<String>,
    pub description: Option<String>,
    pub options: Options,
    pub pages: Vec<Page>,
    pub start: Place,
    pub warnings: Vec<String>,
}

/// What reading any part of a lesson needs, and where it leaves what it has to report.
struct Reading<'a> {
    source: &'a Arc<Source>,
    path: &'a Path,
    folder: &'a Folder,
    /// For its games, with the lesson's language among them.
    overrides: Overrides,
    /// The keys of the front matter that its games take, unless they set them.
    shared: Vec<Setting>,
    /// The definitions of TeX commands so far, which hold for the formulas after them.
    macros: RefCell<String>,
    faults: RefCell<Vec<Error>>,
    warnings: RefCell<Vec<String>>,
}

impl Reading<'_> {
    /// Reading goes on after a fault, to find the others.
    fn keep<T>(&self, result: Result<T>, place: &Place) -> Option<T> {
        result.map_err(|fault| self.faults.borrow_mut().push(fault.via(place))).ok()
    }

    /// `None` for a fault, and for a formula that only defines commands.
    fn formula(&self, tex: &str, is_display: bool, place: &Place) -> Option<Maths> {
        let tex = shield::unmasked(tex);
        let maths = self.keep(Maths::read(&self.macros.borrow(), &tex, is_display, place), place)?;
        if maths.fills.is_empty()
            && [r"\newcommand", r"\renewcommand", r"\def", r"\gdef"].iter().any(|word| tex.contains(word))
        {
            *self.macros.borrow_mut() += &format!("{tex}\n");
            return None;
        }
        Some(maths)
    }

    fn warn(&self, place: &Place, warning: &str) {
        self.warnings.borrow_mut().push(place.remark(warning));
    }
}

pub fn is_lesson(path: &Path) -> bool {
    has_extension(path, &["md", "markdown"])
}

/// The language in a name such as `kernels.es.md`.
fn suffix(path: &Path) -> Option<Lang> {
    let stem = stem(path);
    let (_, code) = stem.rsplit_once('.')?;
    Lang::CHOICES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)).map(|&(_, lang)| lang)
}

/// What its translations have in common: `kernels` for `kernels.es.md`.
pub fn name(path: &Path) -> String {
    if suffix(path).is_some() { stem(&path.with_extension("")) } else { stem(path) }
}

/// The language that its front matter or its file's name gives.
pub fn language(folder: &Folder, path: &Path) -> Option<Lang> {
    let front = folder.source(path).and_then(|source| FrontMatter::read(&source));
    front.ok().and_then(|front| front.settings.get("lang")?.choice(Lang::CHOICES).ok()).or(suffix(path))
}

/// A lesson by itself, and the folder that its files were read from.
pub fn open(file: &Path, assignments: Vec<String>) -> Result<(Lesson, Folder)> {
    let (folder, path) = Folder::around(file);
    let source = super::decode::read(file)?;
    let course = super::course::Identity::read(&folder)?;
    let overrides = Overrides { lang: course.first_language(), colours: course.colours, ..Overrides::of(assignments) };
    Ok((parse(&source, &folder, &path, &overrides)?, folder))
}

pub fn read(folder: &Folder, path: &Path, overrides: &Overrides) -> Result<Lesson> {
    parse(&folder.source(path)?, folder, path, overrides)
}

pub fn parse(source: &Arc<Source>, folder: &Folder, path: &Path, overrides: &Overrides) -> Result<Lesson> {
    let start = Place::new(source, 0..0);
    limits::LESSON_BYTES.check(source.text.len()).map_err(|error| error.at(&start))?;
    let FrontMatter { mut settings, body, warnings } = FrontMatter::read(source)?;
    if let (None, Some(lang)) = (settings.get("lang"), suffix(path).or(overrides.lang)) {
        settings.insert(Setting::made("lang", Data::Text(lang.code().into()), &start));
    }
    overrides.apply(&mut settings)?;
    let options = Options { colours: overrides.colours, ..Options::read(&settings)? };
    let reading = Reading {
        source,
        path,
        folder,
        overrides: Overrides { lang: Some(options.lang), for_site: false, ..overrides.clone() },
        shared: ["theme", "font"].iter().filter_map(|key| settings.get(key).cloned()).collect(),
        macros: RefCell::default(),
        faults: RefCell::default(),
        warnings: RefCell::new(warnings),
    };
    let words = |key| {
        let setting = settings.get(key)?;
        let parts = setting.items().iter().map(|item| prose::in_language(item, options.lang).map(wrap::one_line));
        Some(reading.keep(parts.collect::<Result<Vec<_>>>(), &start)?.join(", ")).filter(|text| !text.is_empty())
    };
    let [title, author, date, description] = ["title", "author", "date", "description"].map(words);
    let pages = markdown::pages(&reading, body);
    Error::gather(reading.faults.take().into_iter().map(Err::<(), _>))?;
    if pages.is_empty() && title.is_none() {
        return Err(Error::new("this lesson is empty")
            .at(&start)
            .hint("write a heading, such as `# Kernels`, and some text"));
    }
    let heading = pages.iter().find_map(Page::heading).map(plain);
    Ok(Lesson {
        is_titled: title.is_some(),
        title: title.or(heading).unwrap_or_else(|| name(path)),
        name: name(path),
        author,
        date,
        description,
        options,
        pages,
        start,
        warnings: reading.warnings.take(),
    })
}
