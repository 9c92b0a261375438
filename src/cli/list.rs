//! `gamedeck list`.

use super::terminal;
use crate::algorithms::ALGORITHMS;
use crate::compose;
use crate::error::Result;
use crate::input::{self, FAMILIES, bundled};

pub fn run() -> Result<()> {
    let row = |name: &str, about: &str| format!("  {name:<21} {about}\n");
    let mut text = "Bundled games (give the name in place of a file)\n".to_owned();
    for (name, source) in bundled::names().into_iter().filter_map(|name| Some((name, bundled::source(name)?))) {
        let game = input::parse(name, &source, &input::Overrides::default())?;
        text += &row(name, &format!("{}: {}", game.prose.title, compose::summary(&game, true)));
    }
    text += "\nFamilies (values of `game`, with their own keys)\n";
    for family in FAMILIES {
        let keys: Vec<&str> = family.own_keys().map(|key| key.name).collect();
        text += &row(family.name, &format!("{} [{}]", family.about, keys.join(", ")));
    }
    text += "\nAlgorithms\n";
    text.extend(ALGORITHMS.iter().map(|algorithm| row(algorithm.name, algorithm.about)));
    terminal::print(&text)
}
