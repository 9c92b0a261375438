//! The entry of a family of games: all that the rest of the program knows of it.

use serde::Serialize;

use super::Rules;
use crate::error::Result;
use crate::limits::Limits;
use crate::settings::{Key, Settings};

/// Makes a game's rules from its keys.
pub type Build = fn(&Settings, &Limits) -> Result<Box<dyn Rules>>;

/// Gives the variants of a game from its keys and the sizes of its piles.
pub type Vary = fn(&Settings, &[u64]) -> Result<Variants>;

/// A value of the key `game`.
pub struct Family {
    pub name: &'static str,
    /// For `gamedeck list`.
    pub about: &'static str,
    pub build: Build,
    /// Keys whose defaults are those of the bundled game of the same name.
    pub parameters: &'static [Key],
    /// Its other keys.
    pub keys: &'static [Key],
    /// Pairs of its keys that mean the same.
    pub synonyms: &'static [[Key; 2]],
    pub origin: Origin,
    /// The graphs on which it is usually taught. `gamedeck new` offers the keys for those.
    pub taught_on: &'static [Graph],
    /// For a game on piles whose play page lets the player change it.
    pub vary: Option<Vary>,
}

/// The two ways to draw a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Graph {
    Digraph,
    Tree,
}

/// Where a game's positions come from.
#[derive(Debug, Clone, Copy)]
pub enum Origin {
    /// They follow from rules that can be told in words.
    Rules,
    /// The graph is typed out under this key, or is a file in another format.
    Typed(Graph, Key),
    /// The graph is made from [`SEED`](super::dice::SEED).
    Seeded(Graph),
}

/// The games among which a play page lets the player choose.
pub struct Variants {
    /// The `number` of the game's own variant.
    pub own: u64,
    pub all: Vec<Variant>,
    /// They differ in what a move may do, so the author's words about the rules would not hold for all.
    pub change_moves: bool,
    pub strategy: Strategy,
}

/// The calculation by which a play page explains the best move.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Leave a multiple of one more than the largest take.
    Remainder,
    /// Leave piles whose binary digits cancel.
    NimSum,
    /// Move into the kernel, along a line of the grid.
    Kernel,
}

/// One set of rules, at its largest start. The digraph of that holds all the smaller ones.
pub struct Variant {
    /// What the player chooses it by, such as the largest take or the number of piles.
    pub number: u64,
    /// The sizes of the piles.
    pub largest: Vec<u64>,
    /// The `KEY=VALUE` that make it.
    pub assignments: Vec<String>,
}

impl Family {
    /// A family without keys, whose games follow from rules and are taught on their digraph.
    pub const fn new(name: &'static str, about: &'static str, build: Build) -> Self {
        Self {
            name,
            about,
            build,
            parameters: &[],
            keys: &[],
            synonyms: &[],
            origin: Origin::Rules,
            taught_on: &[Graph::Digraph],
            vary: None,
        }
    }

    /// Its parameters, and then its other keys.
    pub fn own_keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.parameters.iter().chain(self.keys).copied()
    }

    /// Whether one of its own keys is called `name`.
    pub fn has_key(&self, name: &str) -> bool {
        self.own_keys().any(|key| key.name == name)
    }

    /// The key under which its games are typed out, if they are.
    pub fn typed_under(&self) -> Option<Key> {
        match self.origin {
            Origin::Typed(_, key) => Some(key),
            Origin::Rules | Origin::Seeded(_) => None,
        }
    }

    /// Whether its games are made from a seed.
    pub fn is_seeded(&self) -> bool {
        matches!(self.origin, Origin::Seeded(_))
    }
}
