//! Positions and moves; a file per family of games.

mod explore;
pub mod hexapawn;
pub mod nim;
pub mod payoff_nim;
mod piles;
pub mod players;
pub mod random_tree;
pub mod take_away;
pub mod tic_tac_toe;
mod unfold;
pub mod wythoff;

pub use explore::explore;
pub use unfold::Unfolded;

use crate::error::Result;
use crate::graph::{Labels, Payoff, Picture, Position, Spot, Stakes, Turn};
use crate::settings::Settings;
use crate::text::Phrase;

/// A value of the key `game`.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Keys whose defaults are those of the bundled game of the same name.
    pub parameters: &'static [&'static str],
    /// Its other keys.
    pub keys: &'static [&'static str],
    pub build: fn(&Settings) -> Result<Box<dyn Rules>>,
}

/// The game's own structure, which is usually the best map of its digraph.
#[derive(Debug, Clone, PartialEq)]
pub enum Structure {
    None,
    /// One heap, whose pattern repeats with this period.
    Row {
        period: usize,
    },
    /// A position is a list of this many pile sizes.
    Piles(usize),
    /// The author's coordinates, by vertex.
    Coordinates(Vec<(f64, f64)>),
}

pub type Moves<'a> = Box<dyn Iterator<Item = Position> + 'a>;

pub trait Rules: Send + Sync {
    /// The game's parameters in words: "9 counters, take 1 to 3".
    fn summary(&self) -> Phrase;

    /// `None` for a digraph with no single start.
    fn start(&self) -> Option<Position>;

    /// The positions one move away, in the order in which they are searched and drawn.
    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a>;

    fn name(&self, position: &Position) -> String {
        position.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
    }

    fn stakes(&self) -> Stakes {
        Stakes::LastMove
    }

    /// MAX's payoff in a position without moves, where `turn` is to move.
    fn payoff(&self, _position: &Position, turn: Turn) -> Payoff {
        turn.for_max((-1).into())
    }

    /// Whose turn it is, in a game that does not simply alternate from the root.
    fn turn(&self, _spot: &Spot) -> Option<Turn> {
        None
    }

    fn has_chance(&self) -> bool {
        false
    }

    /// How likely chance is to move to `position`; `None` if all its moves are equally likely.
    fn probability(&self, _position: &Position) -> Option<Payoff> {
        None
    }

    /// What a search that stops at `position`, before the game is over, takes it to be worth to MAX.
    /// `root` is who moved first. Without an evaluation function, the guess is 0.
    fn evaluate(&self, _position: &Position, _root: Turn) -> Result<Payoff> {
        Ok(Payoff::ZERO)
    }

    /// The id of the message that explains [`Self::evaluate`].
    fn evaluation(&self) -> &'static str {
        "evaluation-none"
    }

    /// The `KEY=VALUE` that makes the game start at `position`.
    fn restart(&self, _position: &Position) -> Option<String> {
        None
    }

    /// The id of the message that says how the game ends, if the stakes do not.
    fn ending(&self) -> Option<&'static str> {
        None
    }

    /// The positions from which all others are reached.
    fn sources(&self) -> Vec<Position> {
        self.start().into_iter().collect()
    }

    /// The least of the positions equivalent to this one.
    fn canonical(&self, position: Position) -> Position {
        position
    }

    fn structure(&self) -> Structure {
        Structure::None
    }

    fn picture(&self, _position: &Position) -> Option<Picture> {
        None
    }

    /// A move in a character or two, for an arc, and in words, for a sentence.
    fn describe_move(&self, _from: &Position, _to: &Position) -> (Option<String>, Option<Phrase>) {
        (None, None)
    }

    /// What a tree shows of the node for `position`.
    fn labels(&self, position: &Position, parent: Option<&Position>) -> Labels {
        let (move_label, move_phrase) = parent.map(|from| self.describe_move(from, position)).unwrap_or_default();
        Labels {
            name: None,
            position: Some(self.name(position)),
            picture: self.picture(position),
            move_label,
            move_phrase,
        }
    }

    /// Why the game may never end, if it may not.
    fn check_finite(&self) -> Result<()> {
        Ok(())
    }

    fn writes_fractions(&self) -> bool {
        false
    }
}
