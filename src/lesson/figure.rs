//! A game in a lesson, and what of its lecture to show.

use super::Inline;
use crate::algorithms::Algorithm;
use crate::error::{Error, Place, Result};
use crate::game::Game;

/// What a `gamedeck` block asks for.
pub struct Figure {
    pub game: Game,
    pub algorithm: &'static Algorithm,
    pub show: Show,
    /// The drawing of this one step stands beside the text.
    pub still: Option<Pick>,
    /// The first and last step of each range; empty for all.
    pub ranges: Vec<[Pick; 2]>,
    /// Words in place of a step's caption, and words after it.
    pub captions: Vec<(Pick, Vec<Inline>)>,
    pub remarks: Vec<(Pick, Vec<Inline>)>,
}

/// A section of a game's lecture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Show {
    Steps,
    Rules,
    Model,
    Definitions,
    Chart,
    Check,
    Verdict,
    Play,
}

/// A step as it was asked for: its number from 1, or `None` for the last.
#[derive(Clone)]
pub struct Pick {
    pub number: Option<usize>,
    pub place: Place,
}

impl Pick {
    /// Its index among `count` steps.
    pub fn among(&self, count: usize) -> Result<usize> {
        match self.number.unwrap_or(count) {
            number if (1..=count).contains(&number) => Ok(number - 1),
            number => Err(Error::new(format!("there is no step {number}: the last is {count}"))
                .at(&self.place)
                .hint(format!("give a number from 1 to {count}, or \"last\""))),
        }
    }
}
