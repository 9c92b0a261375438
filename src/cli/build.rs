//! `gamedeck build`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::Overrides;
use super::terminal;
use crate::error::Result;
use crate::input::course;
use crate::input::folder::Folder;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::site::{Builder, Site};
use crate::publish::write::{Purpose, Writer};

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    course: CourseArguments,
    /// The folder to write the site in
    #[arg(short, long, default_value = "output", value_name = "OUT")]
    output: PathBuf,
}

#[derive(Args)]
pub struct CourseArguments {
    /// The course, or any folder of games [default: this folder if it has a course.toml, else `games`, else the bundled course]
    dir: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

/// The course that a command means when it is given none.
pub fn usual_course() -> Option<&'static Path> {
    let here = Path::new(course::FILE).is_file().then_some(Path::new("."));
    here.or(Some(Path::new("games")).filter(|games| games.exists()))
}

impl CourseArguments {
    /// `None` is the bundled course.
    pub fn folder(&self) -> Option<&Path> {
        self.dir.as_deref().or(usual_course())
    }

    /// What builds the course that these arguments name.
    pub fn builder(&self, limits: &Limits) -> Builder {
        if self.folder().is_none() {
            terminal::say("There is no course.toml or folder `games` here, so the bundled course is built.");
        }
        Builder::new(Folder::new(self.folder(), limits), self.overrides.assignments())
    }
}

/// "3 lessons and 28 games, in 3 languages".
pub fn contents(site: &Site) -> String {
    let [lessons, games, languages] = site.counts;
    let languages = if languages > 1 { format!(", in {languages} languages") } else { String::new() };
    format!("{} and {}{languages}", terminal::count(lessons, "lesson"), terminal::count(games, "game"))
}

impl Build {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let site = self.course.builder(limits).build(Progress::on_stderr())?;
        terminal::warn(&site.warnings);
        let writer = Writer::sparing(site.inputs.iter().cloned()).for_course(self.course.folder());
        terminal::warn(&writer.folder(&self.output, &site.files, Purpose::Site)?);
        terminal::say(&format!("Wrote {}. Open {}", contents(&site), self.output.join("index.html").display()));
        Ok(())
    }
}
