//! A picture for each step of an algorithm.

use std::sync::PoisonError;

use rayon::prelude::*;

use super::{Bundle, File, MissingGlyph, bounds};
use crate::algorithms::Algorithm;
use crate::compose::{self, Purpose, Theme, standalone};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::progress::{Bar, Progress};
use crate::render::glyphs::Typesetter;
use crate::render::webfont::WebFonts;
use crate::render::{gif, pdf, png, svg, tikz};
use crate::scene::Scene;

/// What the frames are written as.
#[derive(Debug, Clone, Copy)]
pub enum Format {
    Svg,
    Png(Resolution),
    Pdf,
    Tikz,
    /// With the seconds for a step.
    Gif(Resolution, f64),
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
    /// From 1.
    Step(usize),
    Last,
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
    let scenes: Vec<Scene> = progress.during("Drawing", || {
        if figure_only {
            return standalone::steps(game, algorithm, &mut warnings);
        }
        let mut story = compose::steps(game, algorithm, Purpose::Deck)?;
        story.number(&theme);
        warnings = story.warnings;
        Ok(story.sections.into_iter().flat_map(|section| section.slides).map(|slide| slide.scene).collect())
    })?;
    let total = scenes.len();
    let numbers = match selection {
        Selection::All => 1..=total,
        Selection::Last => total..=total,
        Selection::Step(number) if (1..=total).contains(&number) => number..=number,
        Selection::Step(number) => {
            return Err(Error::new(format!("there is no step {number}: this run of `{}` has {total}", algorithm.name))
                .hint(format!("give a number from 1 to {total}, or `--step last`")));
        }
    };
    let (first, chosen): (usize, Vec<&Scene>) = (*numbers.start(), numbers.map(|number| &scenes[number - 1]).collect());
    let digits = total.to_string().len().max(3);
    let each = |extension: &str, draw: &(dyn Fn(usize, &Scene) -> Result<Vec<u8>> + Sync)| -> Result<Vec<File>> {
        let bar = progress.counting("Writing", chosen.len());
        let file = |(index, scene): (usize, &&Scene)| {
            Ok(File { name: format!("{:0digits$}.{extension}", first + index), bytes: bar.after(draw(index, scene))? })
        };
        chosen.par_iter().enumerate().map(file).collect()
    };
    let scale = |resolution| match resolution {
        Resolution::Scale(scale) => scale,
        Resolution::Width(width) => f64::from(width) / scenes[0].view.width,
    };
    match format {
        Format::Svg => {}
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
