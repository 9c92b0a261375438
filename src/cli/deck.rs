//! `gamedeck deck`.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::input::sheet::Paper;
use crate::publish::paged::{self, Handout};
use crate::publish::{Publication, deck, pptx, write};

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
    /// For a PDF: only the steps that settle something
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
    pub fn run(self) -> Result<()> {
        let game = self.game.open()?;
        let wants_pdf = self.handout || self.key_steps;
        let output =
            self.output.unwrap_or_else(|| format!("{}.{}", game.name, if wants_pdf { "pdf" } else { "html" }).into());
        let format = arguments::by_extension(&output, FORMATS, "a deck")?;
        if wants_pdf && format != Format::Pdf {
            arguments::misuse("--handout and --key-steps are for a PDF; give -o a name that ends in .pdf");
        }
        arguments::refuse_own_input(game.path.as_deref(), &output)?;
        let handout = self.handout.then(|| Handout {
            paper: if self.paper.is_some_and(|paper| paper.eq_ignore_ascii_case("letter")) {
                Paper::Letter
            } else {
                Paper::A4
            },
            per_page: self.per_page.and_then(|count| count.parse().ok()).unwrap_or(3),
        });
        let algorithms = if self.algorithms.is_empty() { &game.algorithms } else { &self.algorithms };
        let made = match format {
            Format::Html => {
                let deck = deck::render(&game, algorithms)?;
                Publication { bytes: deck.html.into_bytes(), length: deck.slide_count, warnings: deck.warnings }
            }
            Format::Pdf => paged::render(&game, algorithms, handout, self.key_steps)?,
            Format::Pptx => pptx::render(&game, algorithms)?,
        };
        terminal::warn(&made.warnings);
        write::file(&output, &made.bytes)?;
        terminal::say(&format!(
            "Wrote {} to {}",
            terminal::count(made.length, if self.handout { "page" } else { "slide" }),
            output.display()
        ));
        Ok(())
    }
}
