//! The readers, for the targets in `fuzz`. This is compiled for them alone, and is no part of the library.

use std::path::Path;

use crate::input::folder::Folder;
use crate::input::{self, Overrides, decode, lesson};
use crate::limits::Limits;
use crate::publish::{Talk, answer};

/// Reads `bytes` as a file of this name. What is read is solved or laid out, and an error is put into words.
pub fn read(name: &str, bytes: &[u8]) {
    let limits = Limits::from_flags(|flag| match flag {
        "max-positions" => Some(60),
        "max-moves" => Some(300),
        "max-nodes" => Some(200),
        "max-heap-work" | "max-call-operations" => Some(5000),
        "max-script-operations" => Some(20_000),
        _ => None,
    });
    let (path, overrides) = (Path::new(name), Overrides::of(Vec::new(), &limits));
    let outcome = decode::text(path, bytes).and_then(|source| {
        if lesson::is_lesson(path) {
            return Talk::of_lone_lesson(&lesson::parse(&source, &Folder::new(None, &limits), path, &overrides)?)
                .map(drop);
        }
        let game = input::read(path, &source, &overrides)?;
        answer::solve(&game, game.algorithms[0], true).map(drop)
    });
    if let Err(error) = outcome {
        assert!(error.to_string().starts_with("error: "));
    }
}
