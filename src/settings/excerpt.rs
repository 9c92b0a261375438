//! Text taken from a file, which remembers where each of its bytes stood.

use std::ops::Range;

use crate::error::{Error, Place};
use crate::limits::Limits;

/// What a reader of some notation is given: a whole file, or the value of a key.
#[derive(Debug, Clone)]
pub struct Excerpt {
    pub text: String,
    /// The value as written, with any quotes and escapes.
    written: Place,
    /// The limits on what is read from it.
    pub limits: Limits,
}

impl Excerpt {
    /// `text` is what stands at `written`, without its quotes and escapes.
    pub fn new(text: &str, written: &Place, limits: &Limits) -> Self {
        Self { text: text.to_owned(), written: written.clone(), limits: *limits }
    }

    /// An error that points at `range` of the text.
    pub fn error(&self, range: Range<usize>, message: impl Into<String>) -> Error {
        Error::new(message).at(&self.place(range))
    }

    /// Where `range` of the text stands in the file.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Source;

    /// What an error about `word` underlines, when the value `text` is `written` so in a file.
    fn underlined(written: &str, text: &str, word: &str) -> String {
        let source = Source::new("g.toml", format!("arcs = {written}\n"));
        let place = Place::new(&source, 7..7 + written.len());
        let start = text.find(word).unwrap();
        Excerpt::new(text, &place, &Limits::default()).place(start..start + word.len()).text().into()
    }

    #[test]
    fn a_word_is_found_behind_each_kind_of_quote() {
        for written in ["año -> b", "'año -> b'", "\"año -> b\"", "'''año -> b'''", "\"\"\"\naño -> b\"\"\""] {
            assert_eq!(underlined(written, "año -> b", "->"), "->", "{written}");
        }
    }

    #[test]
    fn an_escape_is_as_long_as_it_was_written() {
        let (written, text) = (r#""\"a\"\t\u00f1 \U0001F600 \xe9 -> b""#, "\"a\"\tñ 😀 é -> b");
        assert_eq!(underlined(written, text, "b"), "b");
        assert_eq!(underlined(written, text, "ñ"), r"\u00f1");
        assert_eq!(underlined(r"'a\n -> b'", r"a\n -> b", "b"), "b");
    }

    #[test]
    fn a_continued_line_is_stepped_over() {
        assert_eq!(underlined("\"\"\"a -> \\\n    \\\n  b, c\"\"\"", "a -> b, c", "b, c"), "b, c");
    }
}
