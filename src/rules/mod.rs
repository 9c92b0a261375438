//! Positions and moves; a file per family of games.

mod board;
pub mod chomp;
pub mod dice;
mod explore;
mod family;
pub mod grundys_game;
mod heaps;
pub mod hexapawn;
pub mod nim;
pub mod octal;
pub mod payoff_nim;
mod piles;
pub mod players;
pub mod random_tree;
pub mod subtraction;
pub mod sum;
pub mod take_away;
pub mod tic_tac_toe;
mod unfold;
pub mod wythoff;

pub use explore::{check_acyclic, explore, explore_within};
pub use family::{Family, Graph, Origin, Variant, Variants};
pub use heaps::{HeapRule, Periodicity};
pub use unfold::{Expense, Unfolded};

use std::fmt::Write;

use crate::error::{Place, Result};
use crate::graph::{Labels, Outcome, Payoff, Picture, Position, Spot, Stakes, Turn};
use crate::text::Phrase;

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

/// One of the independent parts of a game's starting position.
pub struct Summand<'a> {
    /// The game that this part is, or is a heap of.
    pub rules: &'a dyn Rules,
    pub title: Option<&'a str>,
    pub kind: SummandKind<'a>,
    /// The whole game's position after this part has moved to the given one.
    pub embed: Box<dyn Fn(&Position) -> Position + 'a>,
}

#[derive(Clone, Copy)]
pub enum SummandKind<'a> {
    NimPile(u64),
    Heap(&'a dyn HeapRule, u64),
    /// Its digraph must be built.
    Whole,
}

pub trait Rules: Send + Sync {
    /// The game's parameters in words: "9 counters, take 1 to 3".
    fn summary(&self) -> Phrase;

    /// `None` for a digraph with no single start.
    fn start(&self) -> Option<Position>;

    /// The positions one move away, in the order in which they are searched and drawn.
    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a>;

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

    fn stakes(&self) -> Stakes {
        Stakes::LastMove
    }

    /// MAX's payoff in a position without moves, where `turn` is to move.
    fn payoff(&self, _position: &Position, turn: Turn) -> Payoff {
        turn.for_max((-1).into())
    }

    /// The fate of the player to move in a position without moves, unless the game is played for a score.
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let turn = self.turn(&Spot { position: position.clone(), ply: 0 }).unwrap_or(Turn::Max);
        let is_decided = matches!(self.stakes(), Stakes::LastMove | Stakes::WinOrDraw);
        Outcome::of(turn.for_max(self.payoff(position, turn))).filter(|_| is_decided)
    }

    /// The players, in a game that gives each a payoff of their own.
    fn player_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// In such a game, who moves at `position`, from 0.
    fn player(&self, _position: &Position) -> Option<usize> {
        None
    }

    fn payoffs(&self, _position: &Position) -> Option<Vec<Payoff>> {
        None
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
    /// `turn` is to move there. Without an evaluation function, the guess is 0.
    fn evaluate(&self, _position: &Position, _turn: Turn) -> Result<Payoff> {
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

    /// Whether [`Self::canonical`] ever gives another position.
    fn has_symmetry(&self) -> bool {
        false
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
            position: Some(self.display(position).unwrap_or_else(|| self.name(position))),
            picture: self.picture(position),
            move_label,
            move_phrase,
        }
    }

    /// The parts of which the start is a sum; none if the game is not known to be one.
    fn summands(&self) -> Vec<Summand<'_>> {
        Vec::new()
    }

    /// For a sum, each part's title and rules in words.
    fn parts_in_words(&self) -> Vec<String> {
        Vec::new()
    }

    /// A digraph that is shaped and labelled like a tree of payoffs, which its rules would not count as such.
    fn resembles_payoff_tree(&self) -> bool {
        false
    }

    /// Whether a position might come round again, so that its digraph must be checked for cycles.
    fn may_loop(&self) -> bool {
        false
    }

    /// Whether a position does come round again, as far as is known without exploring the game.
    fn is_known_to_loop(&self) -> bool {
        false
    }

    /// What its author should know about how it was read.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Where the move is written in the game's file.
    fn place_of_move(&self, _from: &Position, _to: &Position) -> Option<Place> {
        None
    }

    /// The first error met while answering the calls above, after which their answers mean nothing.
    fn fault(&self) -> Result<()> {
        Ok(())
    }

    fn writes_fractions(&self) -> bool {
        false
    }
}
