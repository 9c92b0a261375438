//! `gamedeck check`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::Overrides;
use super::{build, terminal};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input::course::{self, Course};
use crate::input::folder::Folder;
use crate::input::lesson;
use crate::input::{self, sheet};
use crate::lesson::Lesson;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::pages::Templates;
use crate::publish::{Talk, authoring, worksheet};

#[derive(Args)]
pub struct Check {
    /// Games, lessons, worksheets, or folders of them [default: as for `build`]
    #[arg(value_name = "GAME")]
    games: Vec<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

impl Check {
    /// Every file is checked, whatever is wrong with those before it.
    pub fn run(self, limits: &Limits) -> Result<()> {
        let overrides = input::Overrides::of(self.overrides.assignments(), limits);
        let usual = [build::usual_course().unwrap_or(Path::new("games")).to_owned()];
        let check = |wanted: &PathBuf| match wanted {
            _ if wanted.is_dir() => check_course(&Folder::new(Some(wanted), limits), &overrides),
            _ if lesson::is_lesson(wanted) => {
                report(wanted, lesson_size(&course::open_lesson(wanted, overrides.assignments.clone(), limits)?.0))
            }
            _ if sheet::is_sheet(wanted, limits) => {
                let request = sheet::Request { assignments: &overrides.assignments, ..Default::default() };
                report(wanted, sheet_size(&sheet::open(wanted, &request, limits)?))
            }
            _ => report(wanted, game_size(&input::open(wanted, &overrides)?)),
        };
        Error::gather(if self.games.is_empty() { &usual[..] } else { &self.games }.iter().map(check)).map(drop)
    }
}

fn check_course(folder: &Folder, overrides: &input::Overrides) -> Result<()> {
    let mut course = Course::read(folder, overrides)?;
    let templates = Templates::of_course(folder, &mut course.warnings).map(drop);
    terminal::warn(&course.warnings);
    let overrides = input::Overrides { for_site: true, lang: course.identity.first_language(), ..overrides.clone() };
    let games = course
        .games
        .iter()
        .map(|path| report(&folder.shown(path), game_size(&input::read(path, &folder.source(path)?, &overrides)?)));
    let lessons = course.lessons.iter().flat_map(|(_, versions)| versions);
    let lessons =
        lessons.map(|(_, path)| report(&folder.shown(path), lesson_size(&lesson::read(folder, path, &overrides)?)));
    let sheets = course.worksheets.iter().map(|path| {
        report(&folder.shown(path), sheet_size(&sheet::read(folder, path, &folder.source(path)?, &overrides)?))
    });
    Error::gather(course.faults.iter().cloned().map(Err).chain([templates]).chain(games).chain(lessons).chain(sheets))
        .map(drop)
}

fn game_size(game: &Game) -> Result<String> {
    terminal::warn(&game.warnings);
    Progress::on_stderr().during("Solving", || authoring::check(game))
}

fn lesson_size(lesson: &Lesson) -> Result<String> {
    let talk = Progress::on_stderr().during("Drawing", || Talk::of_lone_lesson(lesson))?;
    terminal::warn(&talk.story.warnings);
    Ok(terminal::count(talk.length, "slide"))
}

fn sheet_size(sheet: &sheet::Sheet) -> Result<String> {
    terminal::warn(&sheet.warnings);
    worksheet::check(sheet, Progress::on_stderr())
}

fn report(file: &Path, size: Result<String>) -> Result<()> {
    terminal::print(&format!("{}: {}\n", file.display(), size?))
}
