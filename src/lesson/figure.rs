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
    /// An article has the exercise to do, where slides have the blank figure.
    pub is_practice: bool,
    /// Only for a figure that is shown [`Show::Alone`].
    pub marks: Vec<Mark>,
    /// The drawing of this one step stands beside the text.
    pub still: Option<Pick>,
    /// The first and last step of each range; empty for all.
    pub ranges: Vec<[Pick; 2]>,
    /// Words in place of a step's caption, and words after it.
    pub captions: Vec<(Pick, Vec<Inline>)>,
    pub remarks: Vec<(Pick, Vec<Inline>)>,
}

/// A section of a game's lecture, or a figure that is part of none.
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
    Alone(Version),
}

/// How much a figure that stands alone tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// The game, with nothing of a solution.
    Plain,
    /// With spaces for the values that an algorithm finds.
    Blank,
    Solved,
}

impl Version {
    pub const CHOICES: &[(&str, Self)] = &[("plain", Self::Plain), ("blank", Self::Blank), ("solved", Self::Solved)];
}

/// The name of a vertex or node that is to be marked.
pub struct Mark {
    pub name: String,
    /// Where it is written, if in a file.
    pub place: Option<Place>,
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
