//! The readers, for the targets in `fuzz`. This is compiled for them alone, and is no part of the library.

use std::path::Path;

use crate::input::folder::Folder;
use crate::input::{self, Overrides, decode, lesson};
use crate::limits::{self, Limit};
use crate::publish::{Talk, answer};

/// Reads `bytes` as a file of this name. What is read is solved or laid out, and an error is put into words.
pub fn read(name: &str, bytes: &[u8]) {
    let small: [(&Limit, usize); 6] = [
        (&limits::POSITIONS, 60),
        (&limits::MOVES, 300),
        (&limits::TREE_NODES, 200),
        (&limits::HEAP_OPTIONS, 5000),
        (&limits::SCRIPT_TOTAL, 20_000),
        (&limits::SCRIPT_CALL, 5000),
    ];
    small.into_iter().for_each(|(limit, most)| limit.set(most));
    let (path, overrides) = (Path::new(name), Overrides::default());
    let outcome = decode::text(path, bytes).and_then(|source| {
        if lesson::is_lesson(path) {
            return Talk::of_lone_lesson(&lesson::parse(&source, &Folder::new(None), path, &overrides)?).map(drop);
        }
        let game = input::read(path, &source, &overrides)?;
        answer::solve(&game, game.algorithms[0], true).map(drop)
    });
    if let Err(error) = outcome {
        assert!(error.to_string().starts_with("error: "));
    }
}
