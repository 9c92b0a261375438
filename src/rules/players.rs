//! The key `players`: who moves at each level of a tree.

use crate::error::{Result, suggest};
use crate::graph::Turn;
use crate::settings::{Holds, Key, Settings, words};

pub const PLAYERS: Key = Key::new(
    "players",
    "Who moves at each level: max, min or chance",
    Holds::AnyOf(&["string", "array"]),
    "\"max, min\"",
);

/// The list repeats down the tree. Empty if the key is not given.
pub fn read(settings: &Settings) -> Result<Vec<Turn>> {
    let Some(setting) = settings.get(PLAYERS) else { return Ok(Vec::new()) };
    let mut players = Vec::new();
    for item in setting.items() {
        for word in item.text()?.split([',', ' ']).filter(|word| !word.is_empty()) {
            let turn = Turn::CHOICES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let unknown = || item.error(format!("unknown player `{word}`")).hint(suggest(word, &words(Turn::CHOICES)));
            players.push(turn.ok_or_else(unknown)?.1);
        }
    }
    if players.is_empty() {
        return Err(setting.error("`players` is empty").hint("for example, `players = \"max, min, min\"`"));
    }
    Ok(players)
}

/// Who moves at `ply`, unless `players` is empty.
pub fn at(players: &[Turn], ply: usize) -> Option<Turn> {
    players.get(ply.checked_rem(players.len())?).copied()
}
