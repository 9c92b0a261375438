//! The files that a new course begins with.

use super::File;
use crate::text::TEMPLATES;

/// Each file in `templates/course`, and its name in the course.
const FILES: [(&str, &str); 6] = [
    ("course.toml", "course.toml"),
    ("lesson.md", "lessons/first-lesson.md"),
    ("game.toml", "counters.toml"),
    ("worksheet.toml", "worksheets/practice.toml"),
    ("pages.yml", ".github/workflows/pages.yml"),
    ("ignored.txt", ".gitignore"),
];

/// What `new --course` writes.
pub fn files() -> impl Iterator<Item = File> {
    FILES.into_iter().map(|(template, name)| {
        File::new(name, TEMPLATES.get_file(format!("course/{template}")).expect("a built-in file").contents())
    })
}
