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
mod numbering;
pub mod octal;
pub mod payoff_nim;
mod piles;
pub mod players;
mod presentation;
pub mod random_tree;
pub mod subtraction;
pub mod sum;
pub mod take_away;
pub mod tic_tac_toe;
mod unfold;
pub mod wythoff;

pub use explore::{check_acyclic, explore, explore_within};
pub use family::{Family, Graph, Origin, Strategy, Variant, Variants};
pub use heaps::{HeapRule, Periodicity};
pub use presentation::{Presentation, Side, Structure};
pub use unfold::{Expense, Unfolded};

use crate::error::Result;
use crate::graph::{Outcome, Payoff, Position, SearchNode, Stakes, Turn};

/// The positions one move away, made one at a time.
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

/// How a part's Grundy value can be found.
#[derive(Clone, Copy)]
pub enum SummandKind<'a> {
    NimPile(u64),
    Heap(&'a dyn HeapRule, u64),
    /// Its digraph must be built.
    Whole,
}

/// The moves of a game, and what its endings are worth. Only [`Self::start`] and [`Self::moves`] are required; with
/// no more, the players alternate, and whoever cannot move loses.
pub trait Rules: Presentation + Send + Sync {
    /// `None` for a digraph with no single start.
    fn start(&self) -> Option<Position>;

    /// The positions one move away, in the order in which they are searched and drawn.
    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a>;

    /// The positions from which all others are reached.
    fn sources(&self) -> Vec<Position> {
        self.start().into_iter().collect()
    }

    /// Whose turn it is, in a game that does not simply alternate from the root.
    fn turn(&self, _node: &SearchNode) -> Option<Turn> {
        None
    }

    /// Whether chance moves anywhere.
    fn has_chance(&self) -> bool {
        false
    }

    /// How likely chance is to move to `position`; `None` if all its moves are equally likely.
    fn probability(&self, _position: &Position) -> Option<Payoff> {
        None
    }

    /// What the game is played for.
    fn stakes(&self) -> Stakes {
        Stakes::LastMove
    }

    /// MAX's payoff in a position without moves, where `turn` is to move.
    fn payoff(&self, _position: &Position, turn: Turn) -> Payoff {
        turn.for_max((-1).into())
    }

    /// The fate of the player to move in a position without moves, unless the game is played for a score.
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        if !matches!(self.stakes(), Stakes::LastMove | Stakes::WinOrDraw) {
            return None;
        }
        let turn = self.turn(&SearchNode { position: position.clone(), ply: 0 }).unwrap_or(Turn::Max);
        Outcome::of(turn.for_max(self.payoff(position, turn)))
    }

    /// What a search that stops at `position`, before the game is over, takes it to be worth to MAX.
    /// `turn` is to move there. Without an evaluation function, the guess is 0.
    fn evaluate(&self, _position: &Position, _turn: Turn) -> Result<Payoff> {
        Ok(Payoff::ZERO)
    }

    /// The players, in a game that gives each a payoff of their own.
    fn player_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// In such a game, who moves at `position`, from 0.
    fn player(&self, _position: &Position) -> Option<usize> {
        None
    }

    /// In such a game, each player's payoff in a position without moves.
    fn payoffs(&self, _position: &Position) -> Option<Vec<Payoff>> {
        None
    }

    /// Whether [`Self::canonical`] ever gives another position.
    fn has_symmetry(&self) -> bool {
        false
    }

    /// The least of the positions equivalent to this one.
    fn canonical(&self, position: Position) -> Position {
        position
    }

    /// The parts of which the start is a sum; none if the game is not known to be one.
    fn summands(&self) -> Vec<Summand<'_>> {
        Vec::new()
    }

    /// Whether a position might come round again, so that its digraph must be checked for cycles.
    fn may_loop(&self) -> bool {
        false
    }

    /// Whether a position does come round again, as far as is known without exploring the game.
    fn is_known_to_loop(&self) -> bool {
        false
    }

    /// The first error met while answering any call, after which their answers mean nothing.
    fn fault(&self) -> Result<()> {
        Ok(())
    }
}
