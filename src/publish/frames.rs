//! A picture for each step of an algorithm.

use std::sync::PoisonError;

use rayon::prelude::*;

use super::{Bundle, File, MissingGlyph, bounds};
use crate::algorithms::Algorithm;
use crate::compose::{self, Purpose, Section, Theme, motion, standalone};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::progress::{Bar, Progress};
use crate::render::glyphs::Typesetter;
use crate::render::webfont::WebFonts;
use crate::render::{animated_svg, gif, pdf, png, svg, tikz};
use crate::scene::{Motion, Scene};

/// What the frames are written as.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Svg,
    Png(Resolution),
    Pdf,
    Tikz,
    /// With the seconds for a step.
    Gif(Resolution, f64),
    /// Likewise.
    AnimatedSvg(f64),
}

/// How many pixels a frame gets.
#[derive(Debug, Clone, Copy)]
pub enum Resolution {
    Scale(f64),
    Width(u32),
}

/// Which steps get a frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    All,
    /// Those that a short telling keeps.
    Key,
    /// From 1.
    Step(usize),
    Last,
}

impl Selection {
    /// Those among the `total` steps of `run`, from 1.
    fn numbers(self, total: usize, run: Option<&Section>, algorithm: &Algorithm) -> Result<Vec<usize>> {
        Ok(match self {
            Self::All => (1..=total).collect(),
            Self::Key => {
                let are_key = run.into_iter().flat_map(Section::key_slides);
                (1..=total).zip(are_key).filter_map(|(number, is_key)| is_key.then_some(number)).collect()
            }
            Self::Last => vec![total],
            Self::Step(number) if (1..=total).contains(&number) => vec![number],
            Self::Step(number) => {
                let message = format!("there is no step {number}: this run of `{}` has {total}", algorithm.name);
                return Err(Error::new(message).hint(format!("give a number from 1 to {total}, or `--step last`")));
            }
        })
    }
}

/// Each of the `scenes` with these step `numbers` of `run`, and its motions from the one before.
fn with_motions<'a>(
    scenes: &[&'a Scene],
    numbers: &[usize],
    run: Option<&Section>,
    theme: &Theme,
) -> Vec<(&'a Scene, Vec<Motion>)> {
    let motions = |index: usize| {
        let flows = run?.slides[numbers[index] - 1].flows.as_ref()?;
        Some(motion::between(scenes[index.checked_sub(1)?], scenes[index], flows, theme))
    };
    (0..scenes.len()).map(|index| (scenes[index], motions(index).unwrap_or_default())).collect()
}

/// The files for the steps of `algorithm`.
pub fn render(
    game: &Game,
    algorithm: &'static Algorithm,
    format: Format,
    selection: Selection,
    figure_only: bool,
    progress: Progress,
) -> Result<Bundle> {
    let (mut warnings, theme) = (Vec::new(), Theme::of(&game.options));
    let needs_slides = !figure_only || selection == Selection::Key || matches!(format, Format::AnimatedSvg(_));
    let (run, scenes) = progress.during("Drawing", || -> Result<_> {
        let mut run = None;
        if needs_slides {
            let mut story = compose::steps(game, algorithm, Purpose::Deck)?;
            story.number(&theme);
            run = story.sections.pop();
            warnings = if figure_only { Vec::new() } else { story.warnings };
        }
        let scenes: Vec<Scene> = match &run {
            Some(run) if !figure_only => run.slides.iter().map(|slide| slide.scene.clone()).collect(),
            _ => standalone::steps(game, algorithm, &mut warnings)?,
        };
        Ok((run, scenes))
    })?;
    let total = scenes.len();
    let numbers = selection.numbers(total, run.as_ref(), algorithm)?;
    let chosen: Vec<&Scene> = numbers.iter().map(|number| &scenes[number - 1]).collect();
    let digits = total.to_string().len().max(3);
    let each = |extension: &str, draw: &(dyn Fn(usize, &Scene) -> Result<Vec<u8>> + Sync)| -> Result<Vec<File>> {
        let bar = progress.counting("Writing", chosen.len());
        let file = |(index, scene): (usize, &&Scene)| {
            Ok(File { name: format!("{:0digits$}.{extension}", numbers[index]), bytes: bar.after(draw(index, scene))? })
        };
        chosen.par_iter().enumerate().map(file).collect()
    };
    let scale = |resolution| match resolution {
        Resolution::Scale(scale) => scale,
        Resolution::Width(width) => f64::from(width) / scenes[0].view.width,
    };
    match format {
        Format::Svg => {}
        Format::AnimatedSvg(_) => bounds::check_printed(chosen.iter().copied(), 1, &game.options.limits)?,
        Format::Pdf | Format::Tikz => {
            bounds::check_printed(chosen.iter().copied(), chosen.len(), &game.options.limits)?
        }
        Format::Png(resolution) | Format::Gif(resolution, _) => {
            bounds::check_painted(chosen.iter().copied(), scale(resolution), &game.options.limits)?
        }
    }
    let font = game.options.font.as_deref();
    let (files, missing, fate) = match format {
        Format::Svg => {
            // The subset covers every step, so a frame is the same whether or not it is made alone.
            let fonts = WebFonts::covering(&scenes, font)?;
            let elements = svg::Elements::new(&chosen, &fonts);
            let files =
                each("svg", &|index, scene| Ok(svg::document_from(scene, &fonts, &elements.of(index)).into_bytes()))?;
            (files, fonts.missing, MissingGlyph::LeftToViewer)
        }
        Format::AnimatedSvg(seconds) => {
            let fonts = WebFonts::covering(chosen.iter().copied(), font)?;
            let text = animated_svg::document(&with_motions(&chosen, &numbers, run.as_ref(), &theme), seconds, &fonts);
            (vec![File::new("steps.svg", text)], fonts.missing, MissingGlyph::LeftToViewer)
        }
        Format::Tikz => {
            let missing = std::sync::Mutex::new(std::collections::BTreeSet::new());
            let files = each("tex", &|_, scene| {
                let (text, lacking) = tikz::document(scene, &theme.palette());
                missing.lock().unwrap_or_else(PoisonError::into_inner).extend(lacking);
                Ok(text.into_bytes())
            })?;
            (files, missing.into_inner().unwrap_or_else(PoisonError::into_inner), MissingGlyph::WrittenAsCode)
        }
        Format::Png(_) | Format::Pdf | Format::Gif(..) => {
            let setter = Typesetter::covering(&scenes, font).map_err(|error| game.blame("font", error))?;
            let files = match format {
                Format::Png(resolution) => each("png", &|_, scene| png::bytes(scene, scale(resolution), &setter))?,
                Format::Gif(resolution, seconds) => {
                    vec![File {
                        name: "steps.gif".into(),
                        bytes: gif::bytes(
                            &chosen,
                            scale(resolution),
                            seconds,
                            &setter,
                            &progress.counting("Writing", chosen.len()),
                        )?,
                    }]
                }
                _ => each("pdf", &|_, scene| {
                    pdf::Document::of_one(scene, game.options.lang.code()).bytes(&setter, &Bar::HIDDEN)
                })?,
            };
            (files, setter.missing, MissingGlyph::DrawnAsBox)
        }
    };
    warnings.extend(super::missing_glyph_warning(&game.name, font, &missing, fate));
    Ok(Bundle { files, warnings })
}
