//! Answers, frames, decks and sites as named bytes; and `write`, the only code that writes files.

pub mod answer;
pub mod authoring;
pub mod deck;
pub mod export;
pub mod frames;
mod pages;
mod pool;
pub mod report;
pub mod site;
pub mod write;

use crate::input::Game;
use crate::render::webfont::WebFonts;

pub struct File {
    /// Relative to the output folder, with `/` between its parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Files for one folder, and what the user should know about them.
#[derive(Default)]
pub struct Bundle {
    pub files: Vec<File>,
    pub warnings: Vec<String>,
}

impl Bundle {
    fn add(&mut self, name: String, text: String) {
        self.files.push(File { name, bytes: text.into_bytes() });
    }
}

fn missing_glyph_warning(game: &Game, fonts: &WebFonts) -> Option<String> {
    let some: String = fonts.missing.iter().take(12).flat_map(|character| character.escape_debug()).collect();
    (!some.is_empty() && game.options.font.is_none()).then(|| {
        format!(
            "{}: the bundled font lacks `{some}`, so the viewer's fonts must supply it; name one with `font = \"…\"`",
            game.name
        )
    })
}
