//! `gamedeck deck`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::compose::Section;
use crate::error::Result;
use crate::game::options::Paper;
use crate::input::{self, Asked, course, lesson};
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::paged::{self, Handout};
use crate::publish::pages::Templates;
use crate::publish::write::Writer;
use crate::publish::{Talk, deck, pptx};

#[derive(Args)]
pub struct Deck {
    #[command(flatten)]
    game: GameArguments,
    /// An algorithm to show; repeat for several [default: the game's own]
    #[arg(short, long = "algorithm", value_name = "ALGO", value_parser = arguments::algorithm(), value_delimiter = ',')]
    algorithms: Vec<&'static Algorithm>,
    /// The .html, .pdf or .pptx file to write [default: named after the game]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For a PDF: several slides on each page
    #[arg(long)]
    handout: bool,
    /// How many [default: 3]
    #[arg(long, requires = "handout", value_parser = ["2", "3", "4", "6"])]
    per_page: Option<String>,
    /// The handout's paper [default: a4]
    #[arg(long, requires = "handout", ignore_case = true, value_parser = arguments::names_of(Paper::CHOICES))]
    paper: Option<String>,
    /// Only the steps that settle something
    #[arg(long)]
    key_steps: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Html,
    Pdf,
    Pptx,
}

const FORMATS: &[(&str, Format)] =
    &[("html", Format::Html), ("htm", Format::Html), ("pdf", Format::Pdf), ("pptx", Format::Pptx)];

impl Deck {
    /// A lesson takes the language, colours and templates of the course that it is in.
    fn talk(&self, limits: &Limits, progress: Progress) -> Result<(Talk, Option<Templates>, Writer)> {
        if !lesson::is_lesson(&self.game.game) {
            let game = self.game.open(
                limits,
                if self.algorithms.is_empty() { Asked::Own } else { Asked::These(self.algorithms.clone()) },
            )?;
            let algorithms = if self.algorithms.is_empty() { &game.deck_algorithms() } else { &self.algorithms };
            return Ok((
                progress.during("Drawing", || Talk::of_game(&game, algorithms))?,
                None,
                Writer::sparing(game.path.clone()),
            ));
        }
        if !self.algorithms.is_empty() {
            arguments::misuse("-a is for a game; in a lesson, each `gamedeck` block names its `algorithm`");
        }
        let (lesson, folder) = course::open_lesson(&self.game.game, self.game.overrides.assignments(), limits)?;
        let mut talk = progress.during("Drawing", || Talk::of_lone_lesson(&lesson))?;
        let templates = folder
            .has(Path::new(course::FILE))
            .then(|| Templates::of_course(&folder, &mut talk.story.warnings))
            .transpose()?;
        let inputs = folder.reads().into_iter().map(|read| folder.shown(&read.path));
        Ok((talk, templates, Writer::sparing(inputs.chain([self.game.game.clone()]))))
    }

    pub fn run(self, limits: &Limits) -> Result<()> {
        let wants_pdf = self.handout || self.key_steps;
        let output = self.output.clone().unwrap_or_else(|| {
            format!("{}.{}", input::stem(&self.game.game), if wants_pdf { "pdf" } else { "html" }).into()
        });
        let format = arguments::by_extension(&output, FORMATS, "a deck")?;
        if self.handout && format != Format::Pdf {
            arguments::misuse("--handout is for a PDF; give -o a name that ends in .pdf");
        }
        let handout = self.handout.then(|| Handout {
            paper: if self.paper.as_ref().is_some_and(|paper| paper.eq_ignore_ascii_case("letter")) {
                Paper::Letter
            } else {
                Paper::A4
            },
            per_page: self.per_page.as_ref().and_then(|count| count.parse().ok()).unwrap_or(3),
        });
        let progress = Progress::on_stderr();
        let (mut talk, templates, writer) = self.talk(limits, progress)?;
        if self.handout {
            talk.drop_pauses();
        }
        if self.key_steps {
            talk.story.sections.iter_mut().for_each(Section::keep_key_slides);
            // Paper goes with the whole deck, so its slides keep their numbers there.
            if format != Format::Pdf {
                talk.renumber();
            }
        }
        let made = match format {
            Format::Html => deck::render(&talk, templates.as_ref().unwrap_or_else(|| Templates::built_in()), progress)?,
            Format::Pdf => paged::render(&talk, handout, progress)?,
            Format::Pptx => pptx::render(&talk, progress)?,
        };
        terminal::warn(&made.warnings);
        writer.file(&output, &made.bytes)?;
        terminal::say(&format!(
            "Wrote {} to {}",
            terminal::count(made.length, if self.handout { "page" } else { "slide" }),
            output.display()
        ));
        Ok(())
    }
}
