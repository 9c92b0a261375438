//! A lesson in Markdown, as slides of blocks.

mod code;
mod containers;
mod diagram;
mod figure;
mod formulas;
mod front_matter;
mod html;
mod inline;
mod links;
mod markdown;
mod mathml;
mod maths;
mod nest;
mod passage;
mod pauses;
mod picture;
mod scan;
mod shield;
mod tex;
mod yaml;

pub use passage::{Passages, refuse_lost_backslashes};

use std::cell::RefCell;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use self::formulas::Formulas;
use self::front_matter::{FrontMatter, QUARTO_SLIDE_LEVEL};
use super::folder::Folder;
use super::{Overrides, has_extension, stem};
use crate::error::{Error, Place, Result, Source};
use crate::game::options::Options;
use crate::game::prose;
use crate::lesson::{
    Address, Align, Block, BlockKind, Cell, Column, Diagram, Figure, Inline, Lesson, Maths, Page, Picture, Reach,
    Script, Span, Statement, Style, Table, plain,
};
use crate::settings::{Data, Setting};
use crate::text::{Lang, wrap};

/// More would only bury the first.
const MOST_WARNINGS: usize = 200;

/// What reading any part of a lesson needs, and where it leaves what it has to report.
struct Reading<'a> {
    source: &'a Arc<Source>,
    path: &'a Path,
    folder: &'a Folder,
    /// For its games, with the lesson's language among them.
    overrides: Overrides,
    /// The keys of the front matter that its games take, unless they set them.
    shared: Vec<Setting>,
    is_marp: bool,
    is_quarto: bool,
    /// Headings down to this level begin a slide.
    slide_level: std::cell::Cell<usize>,
    formulas: RefCell<Formulas>,
    /// The paragraphs of the notes, each with where it is written.
    notes: RefCell<Vec<(usize, String)>>,
    faults: RefCell<Vec<Error>>,
    warnings: RefCell<Vec<(Place, String)>>,
    warned_once: RefCell<HashSet<String>>,
    /// Those of its games, which name their own places.
    game_warnings: RefCell<Vec<String>>,
}

impl<'a> Reading<'a> {
    /// For plain Markdown, with nothing read yet.
    fn new(source: &'a Arc<Source>, folder: &'a Folder, path: &'a Path, overrides: Overrides) -> Self {
        Self {
            source,
            path,
            folder,
            overrides,
            shared: Vec::new(),
            is_marp: false,
            is_quarto: false,
            slide_level: 0.into(),
            formulas: RefCell::default(),
            notes: RefCell::default(),
            faults: RefCell::default(),
            warnings: RefCell::default(),
            warned_once: RefCell::default(),
            game_warnings: RefCell::default(),
        }
    }

    /// Reading goes on after a fault, to find the others.
    fn keep<T>(&self, result: Result<T>, place: &Place) -> Option<T> {
        result.map_err(|fault| self.faults.borrow_mut().push(fault.via(place))).ok()
    }

    fn note(&self, place: &Place, text: &str) {
        self.notes.borrow_mut().extend(prose::paragraphs(text).into_iter().map(|note| (place.range.start, note)));
    }

    fn warn(&self, place: &Place, warning: &str) {
        self.warnings.borrow_mut().push((place.clone(), warning.into()));
    }

    /// For what another tool's lesson may have on every slide.
    fn warn_once(&self, place: &Place, warning: &str) {
        if self.warned_once.borrow_mut().insert(warning.into()) {
            self.warn(place, warning);
        }
    }

    /// In the order of their lines.
    fn take_warnings(&self) -> Vec<String> {
        let mut own = self.warnings.take();
        own.sort_by_key(|(place, _)| place.range.start);
        if let Some((place, _)) = own.get(MOST_WARNINGS) {
            let rest =
                (place.clone(), format!("{} more warnings from here on are not listed", own.len() - MOST_WARNINGS));
            own.splice(MOST_WARNINGS.., [rest]);
        }
        own.iter().map(|(place, warning)| place.remark(warning)).chain(self.game_warnings.take()).collect()
    }
}

/// Whether `path` is named as a lesson is.
pub fn is_lesson(path: &Path) -> bool {
    has_extension(path, &["md", "markdown", "qmd"])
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
    let front = folder.source(path).and_then(|source| FrontMatter::read(&source, &folder.limits));
    front.ok().and_then(|front| front.settings.get("lang")?.choice(Lang::CHOICES).ok()).or(suffix(path))
}

/// The lesson in the file `path` of a course.
pub fn read(folder: &Folder, path: &Path, overrides: &Overrides) -> Result<Lesson> {
    parse(&folder.source(path)?, folder, path, overrides)
}

/// The lesson in `source`, the text of the file `path`. Its pictures and games are read from `folder`.
pub fn parse(source: &Arc<Source>, folder: &Folder, path: &Path, overrides: &Overrides) -> Result<Lesson> {
    let start = Place::new(source, 0..0);
    overrides.limits.lesson_bytes.check(source.text.len()).map_err(|error| error.at(&start))?;
    let FrontMatter { mut settings, body, warnings, is_marp, slide_level } =
        FrontMatter::read(source, &overrides.limits)?;
    if let (None, Some(lang)) = (settings.get("lang"), suffix(path).or(overrides.lang)) {
        settings.insert(Setting::made("lang", Data::Text(lang.code().into()), &start));
    }
    overrides.apply(&mut settings)?;
    let options = Options {
        colours: overrides.colours,
        logo: overrides.logo.clone(),
        ..Options::read(&settings, &overrides.limits)?
    };
    let is_quarto = has_extension(path, &["qmd"]);
    let read_pages = |formulas| {
        let of_games = Overrides { lang: Some(options.lang), for_site: false, ..overrides.clone() };
        let reading = Reading {
            shared: ["theme", "font"].iter().filter_map(|key| settings.get(key).cloned()).collect(),
            is_marp,
            is_quarto,
            slide_level: slide_level.unwrap_or(if is_quarto { QUARTO_SLIDE_LEVEL } else { 0 }).into(),
            formulas: RefCell::new(formulas),
            ..Reading::new(source, folder, path, of_games)
        };
        (markdown::pages(&reading, body), reading)
    };
    let (mut pages, mut reading) = read_pages(Formulas::default());
    // As in TeX, a reference to a later formula takes a second run.
    if let Some(formulas) = reading.formulas.take().for_second_run() {
        (pages, reading) = read_pages(formulas);
    }
    let words = |key| {
        let setting = settings.get(key)?;
        let parts = setting.items().iter().map(|item| prose::in_language(item, options.lang).map(wrap::one_line));
        let text = reading.keep(parts.collect::<Result<Vec<_>>>(), &start)?.join(", ");
        let has_html = text.contains("</") || text.contains("<br");
        let text =
            if has_html { wrap::one_line(&plain(&markdown::phrase(&reading, &text, &setting.place))) } else { text };
        Some(text).filter(|text| !text.is_empty())
    };
    let [title, author, date, description] = ["title", "author", "date", "description"].map(words);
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
        notes: reading.notes.take().into_iter().map(|(_, note)| note).collect(),
        warnings: [Vec::from_iter(source.encoding_warning()), warnings, reading.take_warnings()].concat(),
        options,
        pages,
        start,
    })
}
