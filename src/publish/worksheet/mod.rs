//! A worksheet's variants as an exam with its key, as a page to practise on, or as a Moodle quiz.

mod key_json;
mod latex;
mod pdf;
pub mod practice;
mod printed;
mod profile;
mod quiz;
mod variants;
mod variation;

use std::sync::Arc;

use rayon::prelude::*;

use self::variants::Instance;
use super::File;
use crate::algorithms::Algorithm;
use crate::compose::paper::Assignment;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input::sheet::{self, Sheet};
use crate::progress::Progress;
use crate::questions::Brief;

/// What a worksheet can be written as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Latex,
    Practice,
    Quiz,
}

/// A worksheet in one format.
#[derive(Default)]
pub struct Files {
    pub main: Vec<u8>,
    /// The key and its JSON, each with what follows the main file's stem in its name.
    pub keys: Vec<(&'static str, Vec<u8>)>,
    /// What the main file needs beside it.
    pub pictures: Vec<File>,
    pub warnings: Vec<String>,
}

/// Every variant of a sheet, with its games drawn.
pub struct Variants<'a> {
    sheet: &'a Sheet,
    items: Vec<Vec<Item<'a>>>,
}

/// One exercise of one variant.
struct Item<'a> {
    exercise: &'a sheet::Exercise,
    number: usize,
    brief: Brief,
    drawn: Option<(Arc<Instance>, Game)>,
}

impl Format {
    pub const EXTENSIONS: &[(&str, Self)] =
        &[("pdf", Self::Pdf), ("tex", Self::Latex), ("html", Self::Practice), ("xml", Self::Quiz)];
}

impl Item<'_> {
    fn subject(&self) -> Option<(&Game, &'static Algorithm)> {
        Some((&self.drawn.as_ref()?.1, self.exercise.games.as_ref()?.algorithm))
    }

    fn assignment(&self, sheet: &Sheet) -> Assignment<'_> {
        let lang = self.subject().map_or(sheet.lang, |(game, _)| game.options.lang);
        Assignment { number: self.number, brief: &self.brief, subject: self.subject(), lang }
    }

    /// `error`, pointing at the exercise.
    fn blame(&self, error: Error) -> Error {
        match &self.exercise.games {
            Some(games) => games.pattern.blame(error),
            None => error.at(&self.exercise.place),
        }
    }
}

/// `work` on all cores. The results are gathered in order first, so that the same fault is reported every time.
fn in_parallel<T: Sync, Made: Send>(all: &[T], work: impl Fn(usize, &T) -> Result<Made> + Sync) -> Result<Vec<Made>> {
    all.par_iter().enumerate().map(|(index, own)| work(index, own)).collect::<Vec<_>>().into_iter().collect()
}

impl<'a> Variants<'a> {
    /// Draws the games of `sheet`.
    pub fn of(sheet: &'a Sheet) -> Result<Self> {
        let items = in_parallel(&variants::draw(sheet)?, |_, instances| {
            let mut instances = instances.iter();
            let item = |(exercise, number): (&'a sheet::Exercise, usize)| {
                let instance = exercise.games.as_ref().and_then(|_| instances.next());
                let drawn = instance.map(|own| own.game().map(|game| (Arc::clone(own), game))).transpose()?;
                let brief = sheet.brief(exercise, drawn.as_ref().map(|(_, game)| game))?;
                Ok(Item { exercise, number, brief, drawn })
            };
            sheet.exercises.iter().zip(1..).map(item).collect()
        });
        Ok(Self { sheet, items: items? })
    }

    /// The files of `format`.
    pub fn render(&self, format: Format, progress: Progress) -> Result<Files> {
        let mut files = match format {
            Format::Pdf => pdf::render(self, progress)?,
            Format::Latex => latex::render(self, progress)?,
            Format::Practice => practice::page(self, None)?,
            Format::Quiz => quiz::render(self, progress)?,
        };
        files.warnings.splice(..0, self.sheet.warnings.iter().cloned());
        Ok(files)
    }

    /// The variants of the exercise with this `index`, each with its number. Those that repeat a game are left out.
    fn distinct(&self, index: usize) -> Vec<(usize, &Item<'a>)> {
        let mut distinct: Vec<(usize, &Item)> = Vec::new();
        for (items, variant) in self.items.iter().zip(1..) {
            let keys = |item: &Item| item.drawn.as_ref().map(|(instance, _)| Arc::as_ptr(instance));
            if distinct.iter().all(|(_, other)| keys(other) != keys(&items[index])) {
                distinct.push((variant, &items[index]));
            }
        }
        distinct
    }

    /// The installed font that the sheet or one of its games names.
    fn font(&self) -> Option<&str> {
        let of_games = self.items[0].iter().find_map(|item| item.subject()?.0.options.font.as_deref());
        self.sheet.font.as_deref().or(of_games)
    }
}

/// Draws and sets every variant, and says how many there are.
pub fn check(sheet: &Sheet, progress: Progress) -> Result<String> {
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let variants = Variants::of(sheet)?;
    printed::Printed::of(&variants, progress)?;
    Ok(format!("{} of {}", counted(sheet.variants, "variant"), counted(sheet.exercises.len(), "exercise")))
}
