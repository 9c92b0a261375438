//! The course in the `games` folder, built into the binary.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::error::Source;

pub static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> = GAMES
        .files()
        .filter_map(|file| file.path().to_str()?.strip_suffix(".toml"))
        .filter(|name| *name != "course")
        .collect();
    names.sort_unstable();
    names
}

pub fn source(name: &str) -> Option<Arc<Source>> {
    let text = GAMES.get_file(format!("{name}.toml")).filter(|_| name != "course")?.contents_utf8()?;
    Some(Source::new(format!("{name} (bundled)"), super::decode::tidy(text)))
}

pub fn is_source(source: &Source) -> bool {
    source.name.ends_with(" (bundled)")
}
