//! What the games played on piles have in common.

use crate::error::Result;
use crate::graph::Position;
use crate::limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Larger sizes could not be printed exactly in a sentence, and no game with them can be searched.
pub const LARGEST: u64 = 1 << 50;

pub fn read_pile(settings: &Settings, least: u64) -> Result<u64> {
    settings.require("pile", "9")?.natural(least..=LARGEST)
}

/// The keys `pile` and `max-take`.
pub fn read_row(settings: &Settings, least_pile: u64) -> Result<(u64, u64)> {
    Ok((read_pile(settings, least_pile)?, settings.require("max-take", "3")?.natural(1..=LARGEST)?))
}

pub fn read_piles(settings: &Settings) -> Result<Position> {
    let setting = settings.require("piles", "[3, 4]")?;
    limits::PILES.check(setting.items().len()).map_err(|error| error.at(&setting.place))?;
    if setting.items().is_empty() {
        return Err(setting.error("`piles` is empty").hint("list their sizes, as in `piles = [3, 4]`"));
    }
    setting.items().iter().map(|size| size.natural(0..=LARGEST)).collect()
}

pub fn summary(piles: &Position) -> Phrase {
    Phrase::new("summary-piles").with_all("sizes", piles.iter().map(u64::to_string).collect())
}

/// Every way to take from a single pile, the smallest takes first.
pub fn take_from_one(from: &Position) -> impl Iterator<Item = Position> + '_ {
    from.iter().enumerate().flat_map(move |(pile, &size)| {
        (0..size).rev().map(move |left| {
            let mut to = Position::from_slice(from);
            to[pile] = left;
            to
        })
    })
}

pub fn rising(mut piles: Position) -> Position {
    piles.sort_unstable();
    piles
}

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
