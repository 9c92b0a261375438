//! An SVG file for each step of an algorithm.

use rayon::prelude::*;

use super::{Bundle, File};
use crate::algorithms::Algorithm;
use crate::compose::{self, Theme};
use crate::error::{Error, Result};
use crate::input::Game;
use crate::render::svg;
use crate::render::webfont::WebFonts;
use crate::scene::Scene;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    All,
    /// From 1.
    Step(usize),
    Last,
}

pub fn render(game: &Game, algorithm: &'static Algorithm, selection: Selection, figure_only: bool) -> Result<Bundle> {
    let story = compose::steps(game, algorithm)?;
    let mut scenes: Vec<Scene> = Vec::new();
    for mut section in story.sections {
        let total = section.slides.len();
        if figure_only {
            scenes.extend(section.figures());
        } else {
            let theme = Theme::named(game.options.theme);
            section.slides.iter_mut().zip(1..).for_each(|(slide, number)| slide.number(number, total, &theme));
            scenes.extend(section.slides.into_iter().map(|slide| slide.scene));
        }
    }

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
    // The subset covers every step, so a frame is the same whether or not it is made alone.
    let fonts = WebFonts::covering(&scenes, game.options.font.as_deref())?;
    let digits = total.to_string().len().max(3);
    let file = |number: usize| File {
        name: format!("{number:0digits$}.svg"),
        bytes: svg::document(&scenes[number - 1], &fonts).into_bytes(),
    };
    let warnings = story.warnings.into_iter().chain(super::missing_glyph_warning(game, &fonts));
    Ok(Bundle { files: numbers.into_par_iter().map(file).collect(), warnings: warnings.collect() })
}
