//! Answers, frames, decks and sites as named bytes; and `write`, the only code that writes files.

pub mod answer;
mod applet;
pub mod authoring;
pub mod beamer;
mod bounds;
pub mod deck;
pub mod editor;
pub mod export;
pub mod frames;
mod html;
pub mod paged;
pub mod pages;
pub mod picture;
pub mod play;
mod pool;
pub mod pptx;
pub mod report;
pub mod site;
pub mod starter_course;
mod talk;
pub mod worksheet;
pub mod write;

pub use talk::{Home, Talk};

use std::collections::BTreeSet;

/// Bytes with the name that they are to be written under.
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

impl File {
    fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

/// One file, with how many slides or pages it has.
pub struct Publication {
    pub bytes: Vec<u8>,
    pub length: usize,
    pub warnings: Vec<String>,
}

/// What becomes of a character that the fonts lack.
#[derive(Clone, Copy)]
enum MissingGlyph {
    LeftToViewer,
    DrawnAsBox,
    WrittenAsCode,
}

fn missing_glyph_warning(
    name: &str,
    font: Option<&str>,
    missing: &BTreeSet<char>,
    fate: MissingGlyph,
) -> Option<String> {
    let some: String = missing.iter().take(12).flat_map(|character| character.escape_debug()).collect();
    let warning = match fate {
        MissingGlyph::LeftToViewer if font.is_some() => return None,
        MissingGlyph::LeftToViewer => format!(
            "the bundled font lacks `{some}`, so the viewer's fonts must supply it; name one with `font = \"…\"`"
        ),
        MissingGlyph::DrawnAsBox => {
            format!("`{some}` is drawn as boxes; name an installed font that has it with `font = \"…\"`")
        }
        MissingGlyph::WrittenAsCode => {
            format!("plain pdfLaTeX cannot set `{some}`, so its code is written; write a PDF instead, or edit the file")
        }
    };
    (!some.is_empty()).then(|| format!("{name}: {warning}"))
}
