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
use crate::publish::beamer::{self, Extent};
use crate::publish::paged::{self, Handout};
use crate::publish::pages::Templates;
use crate::publish::pptx::{self, Contents};
use crate::publish::write::Writer;
use crate::publish::{Talk, deck};

#[derive(Args)]
pub struct Deck {
    #[command(flatten)]
    game: GameArguments,
    /// An algorithm to show; repeat for several [default: the game's own]
    #[arg(short, long = "algorithm", value_name = "ALGO", value_parser = arguments::algorithm(), value_delimiter = ',')]
    algorithms: Vec<&'static Algorithm>,
    /// The .html, .pdf, .pptx or .tex (Beamer) file to write [default: named after the game]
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
    /// For Beamer: only the frames, to \input into your own document
    #[arg(long, conflicts_with = "handout")]
    fragment: bool,
    /// For PowerPoint: each slide as one picture, and not as shapes that can be edited
    #[arg(long, conflicts_with_all = ["handout", "fragment"])]
    pictures: bool,
    /// Only the steps that settle something
    #[arg(long)]
    key_steps: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Html,
    Pdf,
    Pptx,
    Beamer,
}

const FORMATS: &[(&str, Format)] = &[
    ("html", Format::Html),
    ("htm", Format::Html),
    ("pdf", Format::Pdf),
    ("pptx", Format::Pptx),
    ("tex", Format::Beamer),
];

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

    /// The file to write. A flag that is for one format chooses that, and must agree with `-o`.
    fn output(&self) -> Result<(PathBuf, Format)> {
        let flags = [
            (self.handout, "--handout", "a PDF", "pdf"),
            (self.fragment, "--fragment", "Beamer", "tex"),
            (self.pictures, "--pictures", "PowerPoint", "pptx"),
        ];
        let given = flags.into_iter().find(|&(is_given, ..)| is_given);
        let usual = given.map_or(if self.key_steps { "pdf" } else { "html" }, |(.., extension)| extension);
        let output = self.output.clone().unwrap_or_else(|| format!("{}.{usual}", input::stem(&self.game.game)).into());
        let format = arguments::by_extension(&output, FORMATS, "a deck")?;
        if let Some((_, flag, name, extension)) = given.filter(|&(.., own)| !FORMATS.contains(&(own, format))) {
            arguments::misuse(&format!("{flag} is for {name}; give -o a name that ends in .{extension}"));
        }
        Ok((output, format))
    }

    pub fn run(self, limits: &Limits) -> Result<()> {
        let (output, format) = self.output()?;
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
        let mut pictures = Vec::new();
        let made = match format {
            Format::Html => deck::render(&talk, templates.as_ref().unwrap_or_else(|| Templates::built_in()), progress)?,
            Format::Pdf => paged::render(&talk, handout, progress)?,
            Format::Pptx => {
                pptx::render(&talk, if self.pictures { Contents::Pictures } else { Contents::Shapes }, progress)?
            }
            Format::Beamer => {
                let extent = if self.fragment { Extent::Fragment } else { Extent::Document };
                beamer::render(&talk, extent, &mut pictures, progress)?
            }
        };
        terminal::warn(&made.warnings);
        let pictures = pictures.into_iter().map(|file| (output.with_file_name(file.name), file.bytes));
        writer.together(&Vec::from_iter([(output.clone(), made.bytes)].into_iter().chain(pictures)))?;
        terminal::say(&format!(
            "Wrote {} to {}",
            terminal::count(made.length, if self.handout { "page" } else { "slide" }),
            output.display()
        ));
        Ok(())
    }
}
