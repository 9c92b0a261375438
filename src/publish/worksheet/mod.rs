//! A worksheet's three files: the students' sheets, the key, and the key as JSON.

mod profile;
mod variants;

use rayon::prelude::*;
use serde_json::{Value, json};

use self::variants::Instance;
use super::{MissingGlyph, answer, authoring};
use crate::compose::paper::{self, Exercise, Side, Stationery};
use crate::error::Result;
use crate::game::Game;
use crate::input::sheet::{self, Sheet};
use crate::progress::Progress;
use crate::render::glyphs::Typesetter;
use crate::render::pdf;
use crate::scene::Scene;

/// A worksheet, its key, and the key as JSON.
pub struct Files {
    pub sheet: Vec<u8>,
    pub key: Vec<u8>,
    pub json: Vec<u8>,
    pub warnings: Vec<String>,
}

/// One exercise of one variant.
struct Task {
    game: Game,
    blank: Exercise,
    filled: Exercise,
    worked: Vec<paper::Block>,
    json: Value,
}

fn task(sheet: &Sheet, exercise: &sheet::Exercise, instance: &Instance, [variant, number]: [usize; 2]) -> Result<Task> {
    let game = instance.game()?;
    let set = |side| {
        let fitted = paper::exercise(&game, exercise.algorithm, number, sheet.paper, side)?;
        fitted.ok_or_else(|| {
            exercise.pattern.blame(paper::too_large(variant, &authoring::check(&game).unwrap_or_default()))
        })
    };
    let (blank, filled) = (set(Side::Student)?, set(Side::Key)?);
    let steps = sheet
        .worked
        .then(|| answer::solve(&game, exercise.algorithm, true))
        .transpose()?
        .and_then(|answer| answer.steps);
    let steps: Vec<(String, String)> = steps.into_iter().flatten().map(|step| (step.caption, step.formula)).collect();
    let json = json!({ "game": as_json(&instance.keys.clone().into()), "answer": answer::solve(&game, exercise.algorithm, false)? });
    Ok(Task { worked: paper::worked_steps(&steps, number, sheet.lang, sheet.paper), game, blank, filled, json })
}

/// JSON has no infinity, so that goes as the text that a game file also accepts.
fn as_json(value: &toml::Value) -> Value {
    match value {
        toml::Value::Table(table) => table.iter().map(|(key, value)| (key.clone(), as_json(value))).collect(),
        toml::Value::Array(items) => items.iter().map(as_json).collect(),
        toml::Value::Float(number) if number.is_infinite() => number.to_string().into(),
        other => json!(other),
    }
}

fn tasks(sheet: &Sheet, progress: Progress) -> Result<Vec<Vec<Task>>> {
    let bar = progress.counting("Writing", sheet.variants * sheet.exercises.len());
    let variants = variants::draw(sheet)?.into_par_iter().enumerate().map(|(index, instances)| {
        let exercises = sheet.exercises.iter().zip(&instances).zip(1..);
        exercises
            .map(|((exercise, instance), number)| bar.after(task(sheet, exercise, instance, [index + 1, number])))
            .collect()
    });
    // Gathered in order first, so that the same fault is reported every time.
    variants.collect::<Vec<Result<_>>>().into_iter().collect()
}

/// Draws and sets every variant, and says how many there are.
pub fn check(sheet: &Sheet, progress: Progress) -> Result<String> {
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    Ok(format!(
        "{} of {}",
        counted(tasks(sheet, progress)?.len(), "variant"),
        counted(sheet.exercises.len(), "exercise")
    ))
}

/// Draws every variant, and sets both sides of it.
pub fn render(sheet: &Sheet, progress: Progress) -> Result<Files> {
    let variants = tasks(sheet, progress)?;
    let answers: Vec<Vec<&str>> =
        variants.iter().map(|tasks| tasks.iter().map(|task| task.filled.answer.as_str()).collect()).collect();
    let mut students = Stationery::new(&sheet.title, sheet.lang, sheet.paper, Side::Student);
    let mut key = Stationery::new(&sheet.title, sheet.lang, sheet.paper, Side::Key);
    let algorithms: Vec<_> = sheet.exercises.iter().map(|exercise| exercise.algorithm).collect();
    key.add(None, paper::marking_table(&answers, &algorithms, sheet.lang, sheet.paper).iter());
    for (tasks, number) in variants.iter().zip(1..) {
        students.add(Some(number), tasks.iter().map(|task| &task.blank.block));
        key.add(
            Some(number),
            tasks.iter().map(|task| &task.filled.block).chain(tasks.iter().flat_map(|task| &task.worked)),
        );
    }

    let first = &variants[0][0].game;
    let font = variants[0].iter().find_map(|task| task.game.options.font.as_deref());
    let setter = Typesetter::covering(key.pages.iter().chain(&students.pages), font)
        .map_err(|error| sheet.blame("font", error))?;
    let bar = progress.counting("Writing", students.pages.len() + key.pages.len());
    let bytes = |stationery: &Stationery| {
        let pages: Vec<&Scene> = stationery.pages.iter().collect();
        let bookmarks = stationery.bookmarks.clone();
        pdf::Document {
            title: &stationery.title,
            language: sheet.lang.code(),
            pages,
            bookmarks,
            points_per_pixel: paper::POINTS_PER_PIXEL,
        }
        .bytes(&setter, &bar)
    };
    let (sheet_bytes, key_bytes) = rayon::join(|| bytes(&students), || bytes(&key));
    let listed = variants.iter().zip(1..).map(|(tasks, id): (_, usize)| json!({ "id": id, "exercises": tasks.iter().map(|task| &task.json).collect::<Vec<_>>() }));
    Ok(Files {
        sheet: sheet_bytes?,
        key: key_bytes?,
        json: format!("{:#}\n", json!({ "variants": listed.collect::<Vec<_>>() })).into_bytes(),
        warnings: sheet
            .warnings()
            .into_iter()
            .chain(super::missing_glyph_warning(&first.name, font, &setter.missing, MissingGlyph::DrawnAsBox))
            .collect(),
    })
}
