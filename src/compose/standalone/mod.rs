//! Figures for a book or an exam. They have no slide to fit, so they are always whole.

mod album;
mod names;
mod stars;

pub(super) use self::album::Album;
pub(super) use self::names::Named;

use super::outline::Outline;
use super::slide::{Purpose, Slide, Stage};
use super::{digraph, sum, tree};
use crate::algorithms::{Algorithm, Method};
use crate::error::Result;
use crate::game::Game;
use crate::lesson::{Mark, Version};
use crate::run::Tracing;
use crate::scene::{Part, Scene};
use crate::text::Phrase;
use crate::trace::Detail;

/// What is drawn of an algorithm's run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    One(Version),
    Steps,
}

impl Content {
    /// Whether it may tell anything of the solution.
    pub(super) fn tells(self) -> bool {
        matches!(self, Self::Steps | Self::One(Version::Solved))
    }

    pub(super) fn tracing(self) -> Tracing {
        if self == Self::Steps { Tracing::AsChosen } else { Tracing::At(Detail::Result) }
    }
}

/// The digraph, tree or table on which `algorithm` works, with a star for each of `marks`. For a lesson it keeps to the
/// size of a slide if it can.
pub fn figure(
    game: &Game,
    algorithm: &Algorithm,
    version: Version,
    marks: &[Mark],
    purpose: Purpose,
    warnings: &mut Vec<String>,
) -> Result<Scene> {
    Ok(draw(game, algorithm, Content::One(version), marks, purpose, warnings)?.swap_remove(0))
}

/// The figure at each step of `algorithm`. All have one frame, so nothing shifts from one to the next.
pub fn steps(game: &Game, algorithm: &Algorithm, warnings: &mut Vec<String>) -> Result<Vec<Scene>> {
    draw(game, algorithm, Content::Steps, &[], Purpose::Deck, warnings)
}

/// The figure of `slide`, which may show only a part, over the notes that say so.
pub fn from_slide(game: &Game, slide: &Slide) -> Result<Scene> {
    let stage = Stage::new(game, false);
    let mut album = Album::new(game, &stage, String::new(), &[]);
    album.notes.clone_from(&slide.remarks);
    let figure = slide.scene.canvas.find(Part::Figure).map(|figure| figure.canvas.clone());
    album.add(figure.unwrap_or_default(), None)?;
    let Scene { title, description, .. } = slide.scene.clone();
    Ok(Scene { title, description, ..album.finish().swap_remove(0) })
}

fn draw(
    game: &Game,
    algorithm: &Algorithm,
    content: Content,
    marks: &[Mark],
    purpose: Purpose,
    warnings: &mut Vec<String>,
) -> Result<Vec<Scene>> {
    game.check_applies(algorithm)?;
    game.prose.check_length(&game.options.limits).map_err(|error| game.blame("rules", error))?;
    let stage = Stage { purpose, ..Stage::new(game, algorithm.is_search()) };
    let title = match content.tells() {
        true => stage.lang.word(&format!("{}-title", algorithm.name)),
        false => super::heading(game, &[algorithm]),
    };
    let mut album = Album::new(game, &stage, title, marks);
    album.outline = Outline::of_game(game, algorithm);
    if content == Content::One(Version::Blank) {
        album.task = stage.lang.say(&Phrase::new(format!("{}-task", algorithm.name)).with("drawn", true));
    }
    match algorithm.method {
        Method::Kernel(_) | Method::Retrograde => digraph::alone::draw(&mut album, algorithm, content, warnings)?,
        Method::NimSum => sum::alone::draw(&mut album, content)?,
        Method::Sampling => tree::alone::draw_sample(&mut album, content)?,
        Method::Search(method) => tree::alone::draw(&mut album, algorithm, method, content)?,
    }
    game.rules.fault().map(|()| album.finish())
}
