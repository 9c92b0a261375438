//! A tree made from a seed. Each node's number is mixed from its parent's, so any part of the
//! tree can be built alone, and a seed gives the same tree in every release.

use std::ops::RangeInclusive;

use smallvec::smallvec;

use super::dice::{SEED, mix};
use super::{Family, Graph, Moves, Origin, Presentation, Rules, players};
use crate::error::Result;
use crate::graph::{Labels, Payoff, Position, SearchNode, Stakes, Turn};
use crate::limits::Limits;
use crate::settings::{Data, Holds, Key, Setting, Settings};
use crate::text::Phrase;

const HEIGHT: Key = Key::new("height", "The depth of the leaves", Holds::Natural(0), "3");
const MIN_HEIGHT: Key =
    Key::new("min-height", "From this depth on, one node in four is a leaf", Holds::Natural(0), "2");
const BRANCHING: Key = Key::new("branching", "The number of children of a node", Holds::Natural(1), "3");
const MIN_BRANCHING: Key = Key::new("min-branching", "The fewest children of a node", Holds::Natural(1), "1");
const PAYOFFS: Key = Key::new("payoffs", "The least and the greatest payoff", Holds::AnyOf(&["array"]), "[0, 20]");

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[HEIGHT, BRANCHING, SEED],
    keys: &[MIN_HEIGHT, MIN_BRANCHING, PAYOFFS, players::PLAYERS],
    origin: Origin::Seeded(Graph::Tree),
    taught_on: &[Graph::Tree],
    ..Family::new("random-tree", "a tree of random payoffs, from a seed", build)
};

/// A position is a node's number and its depth.
pub struct RandomTree {
    pub branching: RangeInclusive<u64>,
    pub height: RangeInclusive<u64>,
    pub payoffs: RangeInclusive<i64>,
    pub seed: u64,
    pub players: Vec<Turn>,
}

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    Ok(Box::new(RandomTree {
        branching: read_range(settings, MIN_BRANCHING, BRANCHING, limits.tree_nodes.most())?,
        height: read_range(settings, MIN_HEIGHT, HEIGHT, limits.plies.most())?,
        payoffs: settings.get(PAYOFFS).map_or(Ok(0..=20), read_payoffs)?,
        seed: settings.natural(SEED, u64::MAX)?,
        players: players::read(settings)?,
    }))
}

/// From the key `least` to the key `most`. Without the first, the range is one number.
fn read_range(settings: &Settings, least: Key, most: Key, limit: usize) -> Result<RangeInclusive<u64>> {
    let end = settings.natural(most, limit as u64)?;
    let start = match settings.get(least) {
        Some(setting) => setting.natural(least.up_to(end))?,
        None => end,
    };
    Ok(start..=end)
}

fn read_payoffs(setting: &Setting) -> Result<RangeInclusive<i64>> {
    let whole = |item: &Setting| if let Data::Integer(number) = item.data { i32::try_from(number).ok() } else { None };
    match setting.items().iter().map(whole).collect::<Vec<_>>()[..] {
        [Some(least), Some(most)] if least <= most => Ok(least.into()..=most.into()),
        _ => Err(setting
            .error("`payoffs` must be the least and the greatest payoff, as whole numbers")
            .hint("for example, `payoffs = [-9, 9]`")),
    }
}

/// What each output of a node's stream decides; its children take those from `FIRST_CHILD` on.
const PAYOFF: u64 = 0;
const ENDS_EARLY: u64 = 1;
const CHILD_COUNT: u64 = 2;
const FIRST_CHILD: u64 = 3;

/// From `min-height` on, one node in so many is a leaf.
const NODES_PER_EARLY_LEAF: u64 = 4;

impl Rules for RandomTree {
    fn start(&self) -> Option<Position> {
        Some(smallvec![self.seed, 0])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let (number, depth) = (from[0], from[1]);
        let ends_early = depth >= *self.height.start() && mix(number, ENDS_EARLY).is_multiple_of(NODES_PER_EARLY_LEAF);
        if ends_early || depth == *self.height.end() {
            return Box::new(std::iter::empty());
        }
        let (fewest, most) = (self.branching.start(), self.branching.end());
        let count = fewest + mix(number, CHILD_COUNT) % (most - fewest + 1);
        Box::new((0..count).map(move |child| smallvec![mix(number, FIRST_CHILD + child), depth + 1]))
    }

    fn stakes(&self) -> Stakes {
        Stakes::Score
    }

    fn payoff(&self, position: &Position, _turn: Turn) -> Payoff {
        let choices = self.payoffs.end().abs_diff(*self.payoffs.start()) + 1;
        (self.payoffs.start() + (mix(position[0], PAYOFF) % choices) as i64).into()
    }

    fn evaluate(&self, position: &Position, turn: Turn) -> Result<Payoff> {
        Ok(self.payoff(position, turn))
    }

    fn turn(&self, node: &SearchNode) -> Option<Turn> {
        players::at(&self.players, node.ply)
    }

    fn has_chance(&self) -> bool {
        self.players.iter().take(*self.height.end() as usize).any(|&turn| turn == Turn::Chance)
    }
}

impl Presentation for RandomTree {
    fn summary(&self) -> Phrase {
        let span = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
            (least, most) if least == most => most.to_string(),
            (least, most) => format!("{least}–{most}"),
        };
        Phrase::new("summary-random-tree")
            .with("branching", span(&self.branching))
            .with("height", span(&self.height))
            .with("seed", self.seed.to_string())
    }

    fn evaluation(&self) -> &'static str {
        "evaluation-random"
    }

    fn writes_fractions(&self) -> bool {
        true
    }

    fn labels(&self, _position: &Position, _parent: Option<&Position>) -> Labels {
        Labels::default()
    }
}
