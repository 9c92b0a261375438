//! Blocks of code, and those among them that stand for something else.

use std::sync::Arc;

use pulldown_cmark::CodeBlockKind;

use super::markdown::Reader;
use super::{BlockKind, Diagram, Figure};
use crate::error::{Error, Place};

/// `text`, shown as it was typed.
pub fn listing(text: &str) -> BlockKind {
    BlockKind::Code(text.trim_end().replace('\t', "    "))
}

/// The language in `python`, `{.python}` or `{r, echo=FALSE}`.
fn language(label: &str) -> String {
    label
        .trim_start_matches(['{', '.', ' '])
        .split([' ', '\t', ',', '{', '}'])
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

impl Reader<'_> {
    /// The block that has just begun, at `place`.
    pub(super) fn code(&mut self, kind: &CodeBlockKind, place: &Place, depth: usize) -> Option<BlockKind> {
        let ((text, inside), reading) = (self.raw_text(place), self.reading);
        let CodeBlockKind::Fenced(label) = kind else { return Some(listing(&text)) };
        if depth == 0 && !text.is_empty() && inside.range.end == place.range.end {
            reading.warn(place, "this block is never closed, and takes in the rest of the lesson");
        }
        match language(label).as_str() {
            "gamedeck" if depth > 0 => {
                let fault = Error::new("a `gamedeck` block cannot stand inside a list or a quotation");
                return reading.keep(Err(fault.hint("begin its fences at the margin")), place);
            }
            "gamedeck" => {
                return Some(BlockKind::Figure(Arc::new(reading.keep(Figure::read(reading, &inside), place)?)));
            }
            "mermaid" if depth > 0 => reading.warn(place, "inside a list or a quotation, a diagram is shown as code"),
            "mermaid" => match Diagram::read(&text, place, &self.reading.overrides.limits) {
                Ok(diagram) => return Some(BlockKind::Diagram(Arc::new(diagram))),
                Err(fault) => reading.warn(place, &format!("this diagram is shown as code: {}", fault.cause())),
            },
            "math" | "=tex" | "=latex" => match reading.formula(&text, true, place) {
                Ok(maths) => return maths.map(BlockKind::Maths),
                Err(_) => reading.warn(place, "this TeX cannot be set, and is shown as code; between `$$` it says why"),
            },
            raw if raw.starts_with('=') => {
                reading.warn(place, "this block is for another tool's output, and is left out");
                return None;
            }
            name if strsim::damerau_levenshtein(name, "gamedeck") <= 2 => {
                reading.warn(place, "this block is shown as code; did you mean `gamedeck`?");
            }
            _ if reading.is_quarto
                && label.strip_prefix('{').is_some_and(|name| name.starts_with(char::is_alphabetic)) =>
            {
                return self.cell(label, &text, place);
            }
            _ => {}
        }
        Some(listing(&text))
    }

    /// Code that Quarto would run.
    fn cell(&self, label: &str, text: &str, place: &Place) -> Option<BlockKind> {
        let (options, code): (Vec<&str>, _) =
            text.lines().partition(|line| line.starts_with("#|") || line.starts_with("//|"));
        let options = format!("{label}{}", options.concat()).to_lowercase().replace(' ', "").replace('=', ":");
        if options.contains("echo:false") || options.contains("include:false") {
            self.reading.warn(place, "this cell is not run, and its code is hidden, so it is left out");
            return None;
        }
        self.reading.warn(place, "this cell is not run; its code is shown");
        Some(listing(code.join("\n").trim_start_matches('\n')))
    }
}
