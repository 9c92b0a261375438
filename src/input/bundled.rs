//! The course in the `games` folder, built into the binary.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::error::Source;

/// The one TOML file there that is no game.
const COURSE: &str = "course";

/// The files of the course.
pub static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

/// The names of its games, in alphabetical order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> = GAMES
        .files()
        .filter_map(|file| file.path().to_str()?.strip_suffix(".toml"))
        .filter(|name| *name != COURSE)
        .collect();
    names.sort_unstable();
    names
}

/// The file of the game `name`, if there is one.
pub fn source(name: &str) -> Option<Arc<Source>> {
    if name == COURSE {
        return None;
    }
    let text = GAMES.get_file(format!("{name}.toml"))?.contents_utf8()?;
    Some(Source::new(format!("{name} (bundled)"), super::decode::tidy(text)))
}

/// Whether `source` is one of its games, and so not the user's own text.
pub fn is_source(source: &Source) -> bool {
    source.name.ends_with(" (bundled)")
}
