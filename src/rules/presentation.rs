//! How a game is worded and pictured. Nothing here changes who wins.

use std::fmt::Write;

use super::Rules;
use crate::error::Place;
use crate::graph::{Labels, Picture, Position};
use crate::text::Phrase;

/// The game's own structure, which is usually the best map of its digraph.
#[derive(Debug, Clone, PartialEq)]
pub enum Structure {
    None,
    /// A position is a list of this many pile sizes.
    Piles(usize),
    /// The author's coordinates, by vertex.
    Coordinates(Vec<(f64, f64)>),
}

/// One game of a sum, as it stands.
pub struct Side<'a> {
    pub title: &'a str,
    pub rules: &'a dyn Rules,
    pub position: Position,
}

/// What slides and messages say and show of a game. Only [`Self::summary`] is required.
pub trait Presentation {
    /// The game's parameters in words: "9 counters, take 1 to 3".
    fn summary(&self) -> Phrase;

    /// The position as files and JSON write it. No two positions share a name.
    fn name(&self, position: &Position) -> String {
        let mut name = String::new();
        for number in position {
            let _ = write!(name, "{}{number}", if name.is_empty() { "" } else { "," });
        }
        name
    }

    /// What slides call the position, where that is not its name.
    fn display(&self, _position: &Position) -> Option<String> {
        None
    }

    /// The id of the message that says how the game ends, if the stakes do not.
    fn ending(&self) -> Option<&'static str> {
        None
    }

    /// The id of the message that explains [`Rules::evaluate`](super::Rules::evaluate).
    fn evaluation(&self) -> &'static str {
        "evaluation-none"
    }

    /// For a sum, each part's title and rules in words.
    fn parts_in_words(&self) -> Vec<String> {
        Vec::new()
    }

    /// For a sum, each of its games at `position`.
    fn side_by_side(&self, _position: &Position) -> Vec<Side<'_>> {
        Vec::new()
    }

    /// Where the rules end the game a move early, since that move is forced: the position after it.
    fn last_move(&self, _position: &Position) -> Option<Position> {
        None
    }

    /// A move in a character or two, for an arc, and in words, for a sentence.
    fn describe_move(&self, _from: &Position, _to: &Position) -> (Option<String>, Option<Phrase>) {
        (None, None)
    }

    /// The `KEY=VALUE` that makes the game start at `position`.
    fn restart(&self, _position: &Position) -> Option<String> {
        None
    }

    /// The position as piles or as a board.
    fn picture(&self, _position: &Position) -> Option<Picture> {
        None
    }

    /// Whether the pictures are a script's, of which nothing tells how a move changes them.
    fn has_own_pictures(&self) -> bool {
        false
    }

    /// Whether [`Self::display`] is a script's `label`.
    fn labels_every_position(&self) -> bool {
        false
    }

    /// What a tree shows of the node for `position`.
    fn labels(&self, position: &Position, parent: Option<&Position>) -> Labels {
        let (move_label, move_phrase) = parent.map(|from| self.describe_move(from, position)).unwrap_or_default();
        Labels {
            name: None,
            position: Some(self.display(position).unwrap_or_else(|| self.name(position))),
            is_captioned: self.labels_every_position(),
            picture: self.picture(position),
            move_label,
            move_phrase,
        }
    }

    /// How its digraph is best laid out.
    fn structure(&self) -> Structure {
        Structure::None
    }

    /// The position as whole numbers, if it is such. One number stands on a line, and two or three in a grid.
    fn numbers(&self, position: &Position) -> Option<Vec<i64>> {
        let Structure::Piles(_) = self.structure() else { return None };
        position.iter().map(|&size| size.try_into().ok()).collect()
    }

    /// Whether its values are written as 1/2, and not as 0.5.
    fn writes_fractions(&self) -> bool {
        false
    }

    /// What its author should know about how it was read.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// A digraph that is shaped and labelled like a tree of payoffs, which its rules would not count as such.
    fn resembles_payoff_tree(&self) -> bool {
        false
    }

    /// Where the move is written in the game's file.
    fn place_of_move(&self, _from: &Position, _to: &Position) -> Option<Place> {
        None
    }
}
