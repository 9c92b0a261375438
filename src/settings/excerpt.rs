//! Text taken from a file, which remembers where each of its bytes stood.

use std::ops::Range;

use crate::error::{Error, Place};
use crate::limits::Limits;

#[derive(Debug, Clone)]
pub struct Excerpt {
    pub text: String,
    /// The value as written, with any quotes and escapes.
    written: Place,
    /// The limits on what is read from it.
    pub limits: Limits,
}

impl Excerpt {
    pub fn new(text: &str, written: &Place, limits: &Limits) -> Self {
        Self { text: text.to_owned(), written: written.clone(), limits: *limits }
    }

    /// An error that points at `range` of the text.
    pub fn error(&self, range: Range<usize>, message: impl Into<String>) -> Error {
        Error::new(message).at(&self.place(range))
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let at = |offset| self.written.range.start + self.written_offset(offset);
        Place::new(&self.written.source, at(range.start)..at(range.end))
    }

    fn written_offset(&self, offset: usize) -> usize {
        let written = self.written.text();
        if written == self.text {
            return offset;
        }
        let opening =
            ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"].iter().find(|quote| written.starts_with(**quote));
        let mut at = opening.map_or(0, |quote| quote.len());
        if written.starts_with('\'') {
            return at + offset;
        }
        for character in self.text[..self.text.floor_char_boundary(offset)].chars() {
            at = after_continuations(written, at);
            at += match written.as_bytes().get(at..at + 2) {
                Some(b"\\x") => 4,
                Some(b"\\u") => 6,
                Some(b"\\U") => 10,
                Some([b'\\', _]) => 2,
                _ => character.len_utf8(),
            };
        }
        after_continuations(written, at).min(written.len())
    }
}

/// A backslash at the end of a line swallows the white space that follows.
fn after_continuations(written: &str, mut at: usize) -> usize {
    while let Some(rest) = written.get(at..).and_then(|rest| rest.strip_prefix('\\'))
        && rest.starts_with([' ', '\t', '\n'])
    {
        at = written.len() - rest.trim_start_matches([' ', '\t', '\n']).len();
    }
    at
}
