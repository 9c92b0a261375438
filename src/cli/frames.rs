//! `gamedeck frames`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::arguments::{self, GameArguments};
use super::terminal;
use crate::algorithms::Algorithm;
use crate::error::Result;
use crate::input::Asked;
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::frames::{self, Format, Resolution, Selection};
use crate::publish::write::{Purpose, Writer};

#[derive(Args)]
pub struct Frames {
    #[command(flatten)]
    game: GameArguments,
    /// The algorithm to show
    #[arg(short, long, value_name = "ALGO", value_parser = arguments::algorithm())]
    algorithm: &'static Algorithm,
    /// The folder to write 001.svg, 002.svg and so on in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The kind of picture
    #[arg(long, value_enum, default_value = "svg")]
    format: FormatName,
    /// For png and gif: pixels for each of the slide's 1280 × 720 [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = positive)]
    scale: Option<f64>,
    /// For png and gif: the width in pixels
    #[arg(long, value_name = "PIXELS", conflicts_with = "scale", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// For gif and animated-svg: the seconds for each step [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    delay: Option<f64>,
    /// Only this step: a number from 1, or `last`
    #[arg(long, value_name = "N|last", value_parser = step)]
    step: Option<Selection>,
    /// Only the steps that settle something
    #[arg(long, conflicts_with = "step")]
    key_steps: bool,
    /// The whole drawing alone, for a book or an exam
    #[arg(long)]
    figure_only: bool,
}

/// The values of --format.
#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Svg,
    Png,
    Pdf,
    /// 001.tex and so on, for pdfLaTeX
    Tikz,
    /// All the steps in steps.gif
    Gif,
    /// All the steps in steps.svg, with their motions
    AnimatedSvg,
}

fn positive(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0).ok_or("give a number above 0")
}

fn step(text: &str) -> std::result::Result<Selection, &'static str> {
    match text.parse() {
        Ok(number @ 1..) => Ok(Selection::Step(number)),
        _ if text == "last" => Ok(Selection::Last),
        _ => Err("give a number from 1, or `last`"),
    }
}

impl Frames {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let resolution = self.width.map(Resolution::Width).or(self.scale.map(Resolution::Scale));
        if resolution.is_some() && !matches!(self.format, FormatName::Png | FormatName::Gif) {
            arguments::misuse("--scale and --width are for --format png or gif; the other formats have no pixels");
        }
        let is_animation = matches!(self.format, FormatName::Gif | FormatName::AnimatedSvg);
        if self.delay.is_some() && !is_animation {
            arguments::misuse("--delay is for --format gif or animated-svg");
        }
        let resolution = resolution.unwrap_or(Resolution::Scale(1.0));
        let seconds = self.delay.unwrap_or(2.0);
        let format = match self.format {
            FormatName::Svg => Format::Svg,
            FormatName::Png => Format::Png(resolution),
            FormatName::Pdf => Format::Pdf,
            FormatName::Tikz => Format::Tikz,
            FormatName::Gif => Format::Gif(resolution, seconds),
            FormatName::AnimatedSvg => Format::AnimatedSvg(seconds),
        };
        let bundle = frames::render(
            &self.game.open(limits, Asked::one(Some(self.algorithm)))?,
            self.algorithm,
            format,
            self.step.unwrap_or(if self.key_steps { Selection::Key } else { Selection::All }),
            self.figure_only,
            Progress::on_stderr(),
        )?;
        terminal::warn(&bundle.warnings);
        let purpose = if self.step.is_some() { Purpose::MoreFrames } else { Purpose::Frames };
        terminal::warn(&Writer::sparing([self.game.game]).folder(&self.output, &bundle.files, purpose)?);
        terminal::say(&format!(
            "Wrote {} to {}",
            terminal::count(bundle.files.len(), if is_animation { "animation" } else { "frame" }),
            self.output.display()
        ));
        Ok(())
    }
}
