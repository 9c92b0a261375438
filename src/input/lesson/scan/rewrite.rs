//! A lesson's text as plain Markdown, which remembers where each part of it was written.

use std::collections::HashMap;
use std::ops::Range;

use super::attributes::Attributes;
use crate::input::lesson::containers::Container;
use crate::input::lesson::html::Element;

/// Stands for a [`Mark`]. Markdown reads a line that begins with two tags as a paragraph, and not as a block of HTML.
pub const PLACEHOLDER: &str = "<gamedeck-mark></gamedeck-mark>";

/// What was written in a notation that is not Markdown.
pub enum Mark {
    Open(Element),
    /// The end of the element of this name.
    Close(String),
    /// Pandoc's `{width=50%}`, for the picture before it.
    Attributes(Attributes),
    /// TeX without dollar signs.
    Tex(String),
    /// The text of a `<pre>`.
    Code(String),
    /// The `title` of a `:::` fence.
    Title(String),
    Pause,
    /// The two ends of a fence that makes a block.
    Begin(Container),
    End,
}

/// `old` becomes `new`, whose placeholder stands for `mark`.
pub struct Edit {
    pub old: Range<usize>,
    pub new: String,
    pub mark: Option<Mark>,
}

/// The text with its edits made.
#[derive(Default)]
pub struct Rewritten {
    pub text: String,
    /// By the offset of their placeholders in `text`.
    pub marks: HashMap<usize, Mark>,
    /// Each edit's range in `text`, and in the original.
    shifts: Vec<[Range<usize>; 2]>,
}

impl Rewritten {
    /// The edits must not overlap.
    pub fn new(original: &str, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|edit| (edit.old.start, edit.old.end));
        let (mut made, mut copied) = (Self::default(), 0);
        for Edit { old, new, mark } in edits {
            made.text.push_str(&original[copied..old.start]);
            let start = made.text.len();
            if let (Some(mark), Some(at)) = (mark, new.find(PLACEHOLDER)) {
                made.marks.insert(start + at, mark);
            }
            made.text.push_str(&new);
            copied = old.end;
            made.shifts.push([start..made.text.len(), old]);
        }
        made.text.push_str(&original[copied..]);
        made
    }

    /// Where `range` of the text stands in the original.
    pub fn origin(&self, range: Range<usize>) -> Range<usize> {
        let last_before = |offset| self.shifts[..self.shifts.partition_point(|[new, _]| new.start < offset)].last();
        let start = match last_before(range.start + 1) {
            Some([new, old]) if range.start < new.end => old.start,
            Some([new, old]) => old.end + (range.start - new.end),
            None => range.start,
        };
        let end = match last_before(range.end) {
            Some([new, old]) => old.end + range.end.saturating_sub(new.end),
            None => range.end,
        };
        start..end.max(start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_not_edited_is_found_where_it_was_written() {
        let original = "one two three four";
        let edit = |old, new: &str| Edit { old, new: new.into(), mark: None };
        let made = Rewritten::new(original, vec![edit(8..14, ""), edit(0..0, "zero "), edit(4..7, "2")]);
        assert_eq!(made.text, "zero one 2 four");
        assert_eq!([5..8, 9..10, 11..15].map(|range| &original[made.origin(range)]), ["one", "two", "four"]);
    }
}
