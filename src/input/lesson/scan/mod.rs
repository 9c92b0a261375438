//! The first reading of a lesson. It takes out the notes, and what other tools add to Markdown.
//!
//! Notes leave the text here, before it is parsed, so that no turn of Markdown can put one on a slide.

mod attributes;
mod lines;
mod notes;
mod rewrite;
mod signs;
mod tags;

pub use attributes::{Attributes, is_name};
pub use rewrite::{Mark, PLACEHOLDER, Rewritten};

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use self::lines::Fence;
use self::rewrite::Edit;
use self::signs::Bracket;
use super::Reading;
use super::containers::Container;
use crate::error::Place;

/// Where a text lies in the lesson, and whether it is written there letter for letter.
#[derive(Clone)]
pub(super) struct Origin {
    pub within: Place,
    pub is_verbatim: bool,
}

impl Origin {
    /// Where `range` of the text is written.
    pub fn place(&self, range: Range<usize>) -> Place {
        let Place { source, range: Range { start, .. } } = &self.within;
        if self.is_verbatim { Place::new(source, start + range.start..start + range.end) } else { self.within.clone() }
    }
}

struct Scanner<'a> {
    reading: &'a Reading<'a>,
    origin: &'a Origin,
    text: &'a str,
    is_remark: bool,
    indented_code: Vec<Range<usize>>,
    at: usize,
    line_start: usize,
    /// Where the words of the line begin, past its margin and any comments.
    words_start: usize,
    paragraph_end: Cell<usize>,
    opens_slide: bool,
    /// For each fence that is open, whether it makes a block.
    open_fences: Vec<bool>,
    /// How many of HTML's blocks are open, and the margin of the outermost.
    open_blocks: usize,
    html_margin: String,
    /// Where each element is closed for the last time.
    last_closings: HashMap<String, Option<usize>>,
    brackets: Vec<Bracket>,
    edits: Vec<Edit>,
    inner_headings: Vec<usize>,
}

/// `text` as plain Markdown, and where in the lesson a heading stands inside a fence, and so begins no slide.
pub(super) fn rewritten(reading: &Reading, text: &str, origin: &Origin) -> (Rewritten, Vec<usize>) {
    let events = Parser::new_ext(text, Options::ENABLE_FOOTNOTES).into_offset_iter();
    let indented = events.filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))));
    let mut scanner = Scanner {
        reading,
        origin,
        text,
        is_remark: lines::is_for_remark(text),
        indented_code: indented.map(|(_, range)| range).collect(),
        at: 0,
        line_start: 0,
        words_start: 0,
        paragraph_end: Cell::new(0),
        opens_slide: true,
        open_fences: Vec::new(),
        open_blocks: 0,
        html_margin: String::new(),
        last_closings: HashMap::new(),
        brackets: Vec::new(),
        edits: Vec::new(),
        inner_headings: Vec::new(),
    };
    while scanner.at < text.len() {
        let start = scanner.at;
        if start == 0 || text.as_bytes()[start - 1] == b'\n' {
            scanner.line();
        }
        if scanner.at == start {
            scanner.sign();
        }
    }
    (Rewritten::new(text, scanner.edits), scanner.inner_headings)
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn place(&self, range: Range<usize>) -> Place {
        self.origin.place(range)
    }

    fn warn(&self, range: Range<usize>, warning: &str) {
        self.reading.warn(&self.place(range), warning);
    }

    fn warn_once(&self, range: Range<usize>, warning: &str) {
        self.reading.warn_once(&self.place(range), warning);
    }

    fn begins_line(&self) -> bool {
        self.at == self.words_start
    }

    /// Puts `new` in place of the text up to `end`.
    fn replace(&mut self, end: usize, new: &str) {
        self.edits.push(Edit { old: self.at..end, new: new.into(), mark: None });
        self.at = end;
    }

    fn mark(&mut self, end: usize, mark: Mark) {
        self.edits.push(Edit { old: self.at..end, new: PLACEHOLDER.into(), mark: Some(mark) });
        self.at = end;
    }

    /// Takes out the text up to `end`. On lines of its own, it still parts what is above from what is below.
    fn leave_out(&mut self, end: usize) {
        let after = self.text[end..].trim_start_matches([' ', '\t']);
        if !self.begins_line() {
            self.replace(end, "");
        } else if after.starts_with('\n') {
            self.line_mark(end, None);
        } else {
            self.replace(self.text.len() - after.len(), "");
            self.words_start = self.at;
        }
    }

    /// Puts a pause in place of the text up to `end`.
    fn pause(&mut self, end: usize) {
        match self.begins_line() && self.text[end..].trim_start_matches([' ', '\t']).starts_with('\n') {
            true => self.line_mark(end, Some(Mark::Pause)),
            false => self.mark(end, Mark::Pause),
        }
    }

    /// Puts `mark` in place of the words of a whole line, which end at `end`.
    fn line_mark(&mut self, end: usize, mark: Option<Mark>) {
        let is_indented = self.at - self.line_start >= 4;
        self.block_mark(end, mark, false);
        if !is_indented && self.text[self.line_start..self.words_start].trim().is_empty() {
            self.replace(end, "\n");
        }
    }

    /// No tag, formula or span of code reaches past this.
    fn paragraph_end(&self) -> usize {
        if self.paragraph_end.get() <= self.at {
            let breaks =
                |line: &str| line.is_empty() || ["<!--", ":::", "???", "---"].iter().any(|sign| line.starts_with(sign));
            let first = lines::first(self.rest()).len();
            let others = self.rest()[first..].split_inclusive('\n').take_while(|line| !breaks(line.trim()));
            self.paragraph_end.set(self.at + first + others.map(str::len).sum::<usize>());
        }
        self.paragraph_end.get()
    }

    /// Passes the lines from here on that have a meaning as a whole, if there are any.
    fn line(&mut self) {
        let (start, line) = (self.at, lines::first(self.rest()));
        let (end, words) = (start + line.len(), line.trim());
        (self.line_start, self.words_start) = (start, start + lines::margin(line).len());
        if words.is_empty() {
            self.at = end;
            return;
        }
        let opens_slide = std::mem::take(&mut self.opens_slide);
        let properties = if opens_slide && self.is_remark { lines::remark_properties(self.rest()) } else { 0 };
        let code = self.indented_code.get(self.indented_code.partition_point(|code| code.end <= start));
        let is_in_html = self.open_blocks > 0 && words.starts_with('<');
        if properties > 0 {
            self.warn_once(start..end, "remark's properties of a slide have no effect here");
            self.replace(start + properties, "\n");
        } else if is_in_html {
            self.unindent(line);
        } else if code.is_some_and(|code| code.start < end) {
            self.at = end;
        } else if let Some(length) = lines::fenced_code(self.rest()) {
            self.at += length;
        } else if lines::is_separator(line) {
            self.separator(end);
        } else if let Some(fence) = Fence::read(line) {
            self.fence(fence, end);
        } else if words == "???" {
            self.trailing_note();
        } else if words == ". . ." || (words == "--" && self.is_remark) {
            self.at = self.words_start;
            self.pause(start + line.trim_end().len());
        } else if words.strip_prefix("::").and_then(|slot| slot.strip_suffix("::")).is_some_and(is_name) {
            self.warn_once(start..end, &format!("Slidev's `{words}` has no effect here"));
            self.replace(end, "\n");
        } else {
            self.prose(words, end);
        }
    }

    /// HTML is indented for the eye, and Markdown would take that for code.
    fn unindent(&mut self, line: &str) {
        let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
        if indent > self.html_margin.len() && !self.html_margin.contains('>') {
            self.replace(self.at + indent, &self.html_margin.clone());
            self.line_start = self.at;
        }
    }

    fn separator(&mut self, end: usize) {
        (self.at, self.opens_slide, self.open_blocks) = (end, true, 0);
        self.open_fences.clear();
        self.brackets.clear();
        if let Some(length) = lines::slide_front_matter(self.rest()) {
            let keys = self.rest()[..length].lines().filter_map(|line| Some(line.split_once(':')?.0));
            for key in keys.filter(|key| is_name(key)) {
                self.warn_once(end..end, &format!("`{key}` in the front matter of a slide has no effect here"));
            }
            self.replace(end + length, "\n");
        }
    }

    fn fence(&mut self, fence: Fence, end: usize) {
        match fence {
            Fence::Open(_, words) if fence.is_notes() => self.fenced_note(words),
            Fence::Open(mut attributes, mut words) => {
                let container = Container::of(&attributes, words);
                self.open_fences.push(container.is_some());
                match container {
                    Some(Container::Statement(..)) => words = "",
                    Some(_) => {}
                    None => {
                        let name = attributes.classes.first().map(|name| format!(" {name}")).unwrap_or_default();
                        let warning = format!("`:::{name}` has no effect here; what it holds is shown");
                        self.warn_once(self.at..end, &warning);
                    }
                }
                let mark =
                    container.map(Mark::Begin).or_else(|| attributes.values.swap_remove("title").map(Mark::Title));
                let new = if mark.is_some() { format!("\n{PLACEHOLDER}\n\n") } else { "\n".into() };
                let words_start = match words {
                    "" => end,
                    _ => self.at + self.text[self.at..end].rfind(words).unwrap_or_default(),
                };
                self.edits.push(Edit { old: self.at..words_start, new, mark });
                (self.at, self.words_start) = (words_start, words_start);
            }
            Fence::Close if self.open_fences.pop() == Some(true) => {
                self.edits.push(Edit { old: self.at..end, new: format!("\n{PLACEHOLDER}\n\n"), mark: Some(Mark::End) });
                self.at = end;
            }
            Fence::Close => self.replace(end, "\n"),
        }
    }

    fn prose(&mut self, words: &str, end: usize) {
        let label = words.split_once(':').map_or("", |(label, _)| label);
        let range = self.at..end;
        if label.eq_ignore_ascii_case("note") || label.eq_ignore_ascii_case("notes") {
            self.warn(
                range,
                &format!("`{label}:` is shown on the slide; if it is for the speaker, put it in `<!-- … -->`"),
            );
        } else if words.starts_with("??? ") {
            self.warn(range, "this is shown on the slide; to begin a note, `???` must be alone on its line");
        } else if words.starts_with("{{<") || words.starts_with("{%") {
            self.warn(range, "this is an order to another tool, and is shown as text");
        } else if words.starts_with('#') && !self.open_fences.is_empty() {
            self.inner_headings.push(self.place(self.words_start..end).range.start);
        }
    }
}
