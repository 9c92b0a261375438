//! What the games played on piles have in common.

use super::Variant;
use crate::error::Result;
use crate::graph::Position;
use crate::limits;
use crate::settings::{Holds, Key, Setting, Settings};
use crate::text::Phrase;

pub const PILE: Key = Key::new("pile", "The number of counters", Holds::Natural(0), "9");
pub const PILES: Key = Key::new("piles", "The size of each pile", Holds::Naturals(0), "[3, 4]");
pub const MAX_TAKE: Key = Key::new("max-take", "The most that a move takes", Holds::Natural(1), "3");

/// Larger sizes could not be printed exactly in a sentence, and no game with them can be searched.
pub const LARGEST: u64 = 1 << 50;

/// The key `pile`, in a game that needs at least `least` counters.
pub fn read_pile(settings: &Settings, least: u64) -> Result<u64> {
    settings.require(PILE)?.natural(least..=LARGEST)
}

/// The keys `pile` and `max-take`.
pub fn read_row(settings: &Settings, least_pile: u64) -> Result<(u64, u64)> {
    Ok((read_pile(settings, least_pile)?, settings.natural(MAX_TAKE, LARGEST)?))
}

/// The key `piles`.
pub fn read_piles(settings: &Settings) -> Result<Position> {
    read_sizes(settings.require(PILES)?)
}

/// One size, or a list of them.
pub fn read_sizes(setting: &Setting) -> Result<Position> {
    limits::PILES.check(setting.items().len()).map_err(|error| error.at(&setting.place))?;
    if setting.items().is_empty() {
        return Err(setting
            .error(format!("`{}` is empty", setting.key))
            .hint("list their sizes, as in `piles = [3, 4]`"));
    }
    setting.items().iter().map(|size| size.natural(PILES.up_to(LARGEST))).collect()
}

/// For a play page: as many piles as `sizes` has, each of which may be made as large as `room`.
pub fn variant(sizes: &[u64], room: u64) -> Variant {
    let largest: Vec<u64> = sizes.iter().map(|&size| size.max(room)).collect();
    let listed: Vec<String> = largest.iter().map(u64::to_string).collect();
    Variant { number: sizes.len() as u64, largest, assignments: vec![PILES.assigned(listed.join(","))] }
}

/// "Piles of 3 and 4".
pub fn summary(piles: &Position) -> Phrase {
    Phrase::new("summary-piles").with_all("sizes", piles.iter().map(u64::to_string).collect())
}

/// The same piles, the smallest first.
pub fn rising(mut piles: Position) -> Position {
    piles.sort_unstable();
    piles
}

/// A move that takes from one pile, or the same from two, in words.
pub fn describe_take(from: &Position, to: &Position) -> Option<Phrase> {
    let changed: Vec<usize> = (0..from.len()).filter(|&pile| from[pile] != to[pile]).collect();
    let pile = *changed.first()?;
    let id = match (from.len(), changed.len()) {
        (1, _) => "take-counters",
        (_, 1) => "take-from-pile",
        _ => "take-from-both",
    };
    Some(Phrase::new(id).with("count", from[pile] - to[pile]).with("pile", pile + 1))
}
