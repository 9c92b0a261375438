//! Both sides of every variant, as they go on paper.

use super::{Item, Variants, in_parallel, key_json};
use crate::compose::paper::parts::Table;
use crate::compose::paper::{self, Exercise, Letterhead, Side, key};
use crate::error::{Error, Result};
use crate::input::sheet::Sheet;
use crate::lesson::plain;
use crate::progress::Progress;
use crate::publish::{answer, authoring};
use crate::questions::Points;

/// What PDF and LaTeX are both written from.
pub struct Printed {
    pub letterhead: Letterhead,
    /// By variant, and then by exercise.
    pub exercises: Vec<Vec<Sides>>,
    pub marking: Vec<Table>,
    pub json: Vec<u8>,
}

/// One exercise of one variant.
pub struct Sides {
    pub student: Exercise,
    pub key: Exercise,
    /// Each step's reason and formula, if the key is to have them.
    pub steps: Vec<(String, String)>,
    json: serde_json::Value,
}

fn sides(sheet: &Sheet, item: &Item, variant: usize) -> Result<Sides> {
    let too_large = || match item.subject() {
        Some((game, _)) => paper::too_large(variant, &authoring::check(game).unwrap_or_default()),
        None => Error::new("this exercise does not fit on one page").hint("divide it into several questions"),
    };
    let set = |side| item.assignment(sheet).on_paper(sheet.paper, side)?.ok_or_else(|| item.blame(too_large()));
    let (student, key) = (set(Side::Student)?, set(Side::Key)?);
    let worked = item.subject().filter(|_| sheet.worked).map(|(game, algorithm)| answer::solve(game, algorithm, true));
    let steps = worked.transpose()?.and_then(|answer| answer.steps).into_iter().flatten();
    let json = key_json::exercise(item, &key.asks)?;
    Ok(Sides { student, key, steps: steps.map(|step| (step.caption, step.formula)).collect(), json })
}

impl Printed {
    pub fn of(variants: &Variants, progress: Progress) -> Result<Self> {
        let sheet = variants.sheet;
        let bar = progress.counting("Writing", sheet.variants * sheet.exercises.len());
        let exercises: Vec<Vec<Sides>> = in_parallel(&variants.items, |index, items| {
            items.iter().map(|item| bar.after(sides(sheet, item, index + 1))).collect()
        })?;
        let column = |item: &Item| {
            let stock =
                item.subject().map(|(game, algorithm)| game.options.lang.word(&format!("{}-term", algorithm.name)))?;
            let heading = format!("{}. {}", item.number, item.brief.heading.as_deref().map_or(stock, plain));
            let answers: Vec<&str> = exercises.iter().map(|sides| &*sides[item.number - 1].key.summary).collect();
            answers.iter().any(|answer| !answer.is_empty()).then_some((heading, answers))
        };
        let marking = key::marking_tables(&Vec::from_iter(variants.items[0].iter().filter_map(column)), sheet.lang);
        let json = key_json::file(exercises.iter().map(|sides| sides.iter().map(|own| &own.json).collect()));
        let letterhead = Letterhead {
            title: sheet.title.clone(),
            header: sheet.header.clone(),
            logo: sheet.logo.clone(),
            instructions: sheet.instructions.clone(),
            fields: sheet.fields.clone(),
            points: Points::total(sheet.exercises.iter().map(|exercise| exercise.brief.points)),
            lang: sheet.lang,
            paper: sheet.paper,
        };
        Ok(Self { letterhead, exercises, marking, json })
    }
}
