//! A course as a static site, in each of its languages.
//!
//! Each game, lesson and worksheet is drawn by itself into a [`Drawn`], and kept until a file that it read
//! changes. The pages that tie the parts together are cheap, and are made anew every time.

mod article;
mod downloads;
mod edition;
mod figure;
mod game;
mod lesson;
mod links;
mod panels;
mod worksheet;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;
use rayon::prelude::*;
use serde_json::Value;

use super::pages::Templates;
use super::{File, editor};
use crate::error::{Error, Result};
use crate::input::course::{self, Course};
use crate::input::folder::{Folder, Read};
use crate::input::{self, Overrides};
use crate::progress::Progress;
use crate::text::Lang;

/// A whole course, ready to be written or served.
pub struct Site {
    pub files: Vec<Arc<File>>,
    pub warnings: Vec<String>,
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
    /// How many lessons, games and languages it has.
    pub counts: [usize; 3],
}

/// What a part of the site is, in the order in which they are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Lesson,
    Worksheet,
    Game,
    Editor,
}

/// What one file of the course becomes in one language.
#[derive(Default)]
struct Drawn {
    /// Named from the top of that language's edition.
    files: Vec<Arc<File>>,
    /// For the templates: what lists show of it, and what only its own page does.
    card: Value,
    page: Value,
    warnings: Vec<String>,
}

impl Drawn {
    /// Returns the link to the file.
    fn add(&mut self, name: String, bytes: impl Into<Vec<u8>>) -> String {
        let link = links::encoded(&name);
        self.files.push(Arc::new(File::new(name, bytes)));
        link
    }
}

/// What drawing a part needs.
struct Workshop<'a> {
    course: &'a Course,
    folder: &'a Folder,
    templates: &'a Templates,
    overrides: Overrides,
    paintings: &'a downloads::Paintings,
}

type Job = (Origin, PathBuf, Lang);

/// Builds a course, and keeps what it drew for the next time.
pub struct Builder {
    folder: Folder,
    assignments: Vec<String>,
    /// What every part depends on: the course's own files, its languages, and the stray files that count as games.
    common: (Vec<Read>, Vec<Lang>, Vec<PathBuf>),
    parts: BTreeMap<Job, (Vec<Read>, Arc<Drawn>)>,
}

impl Builder {
    /// For the course in `folder`. The `assignments` replace keys of each of its games.
    pub fn new(folder: Folder, assignments: Vec<String>) -> Self {
        Self { folder, assignments, common: Default::default(), parts: BTreeMap::new() }
    }

    /// Every file is tried, so that one fault hides no other.
    pub fn build(&mut self, progress: Progress) -> Result<Site> {
        let folder = self.folder.afresh();
        let mut course = Course::read(&folder, &Overrides::of(self.assignments.clone(), &folder.limits))?;
        let own_templates =
            Templates::of_course(&folder, &mut course.warnings).map_err(|fault| course.faults.push(fault));
        let templates = own_templates.as_ref().unwrap_or_else(|()| Templates::built_in());
        let common = (folder.reads(), course.languages.clone(), course.guesses.clone());
        if common != self.common {
            (self.common, self.parts) = (common, BTreeMap::new());
        }
        let jobs = jobs(&course);
        self.parts.retain(|job, (reads, _)| jobs.contains(job) && folder.is_unchanged(reads));

        // The slowest kinds go first, and one at a time, so that no core is left waiting at the end.
        let mut wanted: Vec<&Job> = jobs.iter().filter(|job| !self.parts.contains_key(job)).collect();
        // A language at a time: two cores on the same game would wait for one layout.
        wanted.sort_by_key(|&(kind, path, lang)| (kind, lang, path));
        let paintings = downloads::Paintings::default();
        let bar = progress.counting("Building", wanted.len());
        let draw = |job: &Job| {
            let folder = folder.afresh();
            let workshop = Workshop {
                course: &course,
                folder: &folder,
                templates,
                overrides: self.overrides(&course, job),
                paintings: &paintings,
            };
            (job.clone(), bar.after(workshop.draw(job)).map(|part| (folder.reads(), Arc::new(part))))
        };
        let drawn: BTreeMap<Job, Result<_>> = wanted.into_iter().par_bridge().map(draw).collect();
        let kept = drawn.into_iter().map(|(job, outcome)| outcome.map(|part| self.parts.extend([(job, part)])));
        Error::gather(course.faults.iter().cloned().map(Err).chain(kept))?;
        self.assemble(&course, &jobs, templates)
    }

    /// A game that names its language keeps it, unless the course has several. A lesson always does.
    fn overrides(&self, course: &Course, &(kind, _, lang): &Job) -> Overrides {
        let mut assignments = self.assignments.clone();
        assignments.extend((course.languages.len() > 1).then(|| format!("lang={}", lang.code())));
        let mut lang = Some(lang);
        if kind == Origin::Lesson {
            assignments.retain(|assignment| assignment.split('=').next().is_some_and(|key| key.trim() != "lang"));
            lang = course.identity.first_language();
        }
        Overrides {
            lang,
            colours: course.identity.colours,
            logo: course.identity.logo.clone(),
            for_site: true,
            ..Overrides::of(assignments, &self.folder.limits)
        }
    }

    fn assemble(&self, course: &Course, jobs: &[Job], templates: &Templates) -> Result<Site> {
        let editions = course.languages.par_iter().map(|&lang| {
            let parts: Vec<(Origin, &Path, &Drawn)> = jobs
                .iter()
                .filter(|job| job.2 == lang)
                .map(|job| (job.0, job.1.as_path(), &*self.parts[job].1))
                .collect();
            edition::files(course, lang, &parts, templates)
        });
        let mut owners: HashMap<String, (Arc<File>, String)> = HashMap::new();
        let (mut files, mut clashes) = (Vec::new(), Vec::<Result<()>>::new());
        for (file, source) in Error::gather(editions.collect::<Vec<_>>())?.into_iter().flatten() {
            let owner = source.map_or_else(
                || format!("the {} page", input::stem(Path::new(&file.name))),
                |path| self.folder.shown(path).display().to_string(),
            );
            // Names that differ only in case are one file on Windows and macOS.
            match owners.get(&file.name.to_lowercase()) {
                Some((known, _)) if known.name == file.name && known.bytes == file.bytes => {}
                Some((_, other)) => clashes
                    .push(Err(
                        Error::new(format!("what is made of {owner} would replace {other}")).hint("rename this file")
                    )),
                None => {
                    owners.insert(file.name.to_lowercase(), (Arc::clone(&file), owner));
                    files.push(file);
                }
            }
        }
        Error::gather(clashes)?;
        let warnings: IndexSet<&String> =
            course.warnings.iter().chain(jobs.iter().flat_map(|job| &self.parts[job].1.warnings)).collect();
        let reads = self.common.0.iter().chain(self.parts.values().flat_map(|(reads, _)| reads));
        // The bundled course is read from no folder.
        let inputs = match self.folder.root() {
            Some(_) => reads.map(|read| self.folder.shown(&read.path)).collect(),
            None => Default::default(),
        };
        Ok(Site {
            files,
            warnings: warnings.into_iter().cloned().collect(),
            inputs,
            counts: [course.lessons.len(), course.games.len(), course.languages.len()],
        })
    }
}

fn jobs(course: &Course) -> Vec<Job> {
    let edition = |&lang: &Lang| {
        let lessons = course
            .lessons
            .iter()
            .map(move |(_, versions)| (Origin::Lesson, course::version_for(versions, lang, &course.languages)));
        let games = course.games.iter().map(|path| (Origin::Game, path.as_path()));
        let sheets = course.worksheets.iter().map(|path| (Origin::Worksheet, path.as_path()));
        (!course.identity.omits_editor)
            .then_some((Origin::Editor, Path::new("")))
            .into_iter()
            .chain(lessons)
            .chain(games)
            .chain(sheets)
            .map(move |(kind, path)| (kind, path.to_owned(), lang))
    };
    course.languages.iter().flat_map(edition).collect()
}

impl Workshop<'_> {
    fn draw(&self, (kind, path, lang): &Job) -> Result<Drawn> {
        match kind {
            Origin::Lesson => lesson::draw(self, path),
            Origin::Game => game::draw(self, path),
            Origin::Worksheet => worksheet::draw(self, path),
            Origin::Editor => {
                let assignments = vec![format!("lang={}", lang.code())];
                let options = editor::options(&Overrides { assignments, ..self.overrides.clone() })?;
                let mut part = Drawn::default();
                part.add(
                    "editor.html".into(),
                    editor::render(
                        None,
                        &crate::game::options::Options { theme: self.course.theme, ..options },
                        self.templates,
                    )?,
                );
                Ok(part)
            }
        }
    }
}
