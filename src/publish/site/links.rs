//! Addresses within a site. All are relative, so it works from disk and under any path.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::input::course::Course;
use crate::input::{lesson, stem};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

/// A file's name as it stands in an address.
pub fn encoded(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string()
}

/// Where the lesson's article is.
pub fn lesson_page(name: &str) -> String {
    format!("lessons/{name}.html")
}

/// Where the game's own page is.
pub fn game_page(name: &str) -> String {
    format!("games/{name}.html")
}

/// The page or PDF that the course makes of `path`, if it makes one.
pub fn made_of(course: &Course, path: &Path) -> Option<String> {
    let is_in = |files: &[std::path::PathBuf]| files.iter().any(|file| file == path);
    let is_lesson = course.lessons.iter().flat_map(|(_, versions)| versions).any(|(_, file)| file == path);
    match () {
        () if is_lesson => Some(lesson_page(&lesson::name(path))),
        () if course.links_to_game(path) => Some(game_page(&stem(path))),
        () if is_in(&course.worksheets) => Some(format!("worksheets/{}.pdf", stem(path))),
        () => None,
    }
}

/// Where any other file that a lesson links to is copied.
pub fn copy_of(path: &Path) -> String {
    path.iter().fold("files".into(), |name, part| format!("{name}/{}", part.to_string_lossy()))
}

/// The `id` of a heading: its letters and digits in lower case, with hyphens for spaces.
pub fn anchor(heading: &str) -> String {
    let kept = heading.trim().to_lowercase().replace(' ', "-");
    kept.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}
