//! The key `exclude`: the files of a course that get no pages.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use crate::error::{Place, Result};
use crate::settings::Setting;

/// Case never matters, so that a course is the same on every system.
const MATCHING: MatchOptions =
    MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: false };

/// Patterns such as `notes.txt`, `*.csv` and `lessons/draft-*`.
#[derive(Default)]
pub struct Exclusions(Vec<Exclusion>);

struct Exclusion {
    pattern: Pattern,
    /// It has a slash, so it is a path from the top of the course. Any other is a name in any folder.
    is_path: bool,
    place: Place,
}

impl Exclusions {
    /// From a pattern, or a list of them.
    pub fn read(setting: Option<&Setting>) -> Result<Self> {
        setting.map_or(&[][..], Setting::items).iter().map(Exclusion::read).collect::<Result<_>>().map(Self)
    }

    /// Whether `path`, from the top of the course, is left out.
    pub fn covers(&self, path: &Path) -> bool {
        self.0.iter().any(|exclusion| exclusion.covers(path))
    }

    /// A warning for each plain name that none of `files` has. Misspelt, it would let a private file out.
    pub fn unused(&self, files: &[PathBuf]) -> Vec<String> {
        let mut warnings = Vec::new();
        for exclusion in &self.0 {
            let text = exclusion.pattern.as_str();
            if !text.contains(['*', '?']) && !files.iter().any(|file| exclusion.covers(file)) {
                warnings.push(exclusion.place.remark(&format!("`{text}` in `exclude` is no file of the course")));
            }
        }
        warnings
    }
}

impl Exclusion {
    fn read(item: &Setting) -> Result<Self> {
        let typed = item.text()?.trim().replace('\\', "/");
        let typed = typed.trim_end_matches('/');
        let pattern = Pattern::new(typed.trim_start_matches("./").trim_start_matches('/')).map_err(|cause| {
            item.error(format!("`{typed}` is not a pattern: {}", cause.msg))
                .hint("for example, `exclude = [\"notes.txt\", \"*.csv\", \"lessons/draft-*\"]`")
        })?;
        Ok(Self { pattern, is_path: typed.contains('/'), place: item.place.clone() })
    }

    /// To leave a folder out is to leave out all that is in it.
    fn covers(&self, path: &Path) -> bool {
        // macOS may store an accent apart from its letter.
        let path = crate::input::tidy(&path.to_string_lossy()).replace('\\', "/");
        Path::new(&path).ancestors().any(|part| {
            let name = if self.is_path { Some(part.as_os_str()) } else { part.file_name() };
            name.and_then(|name| name.to_str()).is_some_and(|name| {
                // A name with brackets in it also stands for itself.
                name == self.pattern.as_str() || self.pattern.matches_with(name, MATCHING)
            })
        })
    }
}
