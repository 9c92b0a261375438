//! Markdown that is the value of a key, as the words of a worksheet are.

use std::path::Path;

use super::{Block, BlockKind, Inline, Reading, markdown, pauses};
use crate::error::{Error, Place, Result};
use crate::input::Overrides;
use crate::input::folder::Folder;
use crate::settings::Setting;

/// The file that passages are written in, and what there is to say about those read so far.
pub struct Passages<'a> {
    pub folder: &'a Folder,
    pub path: &'a Path,
    pub overrides: Overrides,
    pub warnings: Vec<String>,
}

impl Passages<'_> {
    /// `text`, which is written at `place`.
    pub fn blocks(&mut self, text: &str, place: &Place) -> Result<Vec<Block>> {
        let mut blocks = self.read(text, place, |reading| markdown::passage(reading, &unindented(text), place))?;
        pauses::count_beats(&mut blocks);
        let is_drawing = |block: &Block| matches!(block.kind, BlockKind::Figure(_) | BlockKind::Diagram(_));
        if blocks.iter().flat_map(Block::with_descendants).any(is_drawing) {
            let error = Error::new("a game or a diagram cannot stand among these words").at(place);
            return Err(error.hint("give it an `[[exercise]]` of its own"));
        }
        Ok(blocks)
    }

    /// As [`Self::blocks`], for words on one line.
    pub fn line(&mut self, text: &str, place: &Place) -> Result<Vec<Inline>> {
        self.read(text, place, |reading| markdown::phrase(reading, text, place))
    }

    fn read<T>(&mut self, text: &str, place: &Place, work: impl FnOnce(&Reading) -> T) -> Result<T> {
        self.overrides.limits.lesson_bytes.check(text.len()).map_err(|error| error.at(place))?;
        let reading = Reading::new(&place.source, self.folder, self.path, self.overrides.clone());
        let read = work(&reading);
        Error::gather(reading.faults.take().into_iter().map(Err::<(), _>))?;
        self.warnings.extend(reading.take_warnings());
        Ok(read)
    }
}

/// Markdown would take the margin of an indented TOML string for code.
fn unindented(text: &str) -> String {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = text.lines().filter(|line| !line.trim().is_empty()).map(margin).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[least.min(margin(line))..], "\n"]).collect()
}

/// In double quotes, TOML would take the `\b` of `\beta` for a backspace, and the `\n` of `\ne` for a line end.
pub fn refuse_lost_backslashes(setting: &Setting) -> Result<()> {
    let written = setting.place.text().replace(r"\\", "");
    let has_escape = |formula: &str| formula.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    if written.starts_with('"') && written.split('$').skip(1).step_by(2).any(has_escape) {
        return Err(setting
            .error("between double quotes, the backslashes of this formula are lost")
            .hint("put the text in 'single quotes'"));
    }
    Ok(())
}
