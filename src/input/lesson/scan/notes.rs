//! The speaker's notes as each tool writes them, and the comments that are orders to a tool.

use std::ops::Range;

use super::Scanner;
use super::lines::{self, Fence};
use crate::error::Error;
use crate::input::lesson::front_matter::MARP_DIRECTIVES;

/// How the comments begin that speak to a formatter, a linter or reveal.js.
const PRAGMAS: &[&str] = &["prettier-ignore", "markdownlint-", ".slide:", ".element:"];

impl Scanner<'_> {
    pub(super) fn note(&self, range: Range<usize>, text: &str) {
        self.reading.note(&self.place(range), text);
    }

    /// Pandoc's `::: notes`, at the current line. `words` follow its name there.
    pub(super) fn fenced_note(&mut self, words: &str) {
        let opening = lines::first(self.rest());
        let (start, inside) = (self.at, self.at + opening.len());
        let is_one_line = !words.is_empty() && opening.trim_end().ends_with(":::");
        let closing = if is_one_line { Some(0..0) } else { closing_fence(&self.text[inside..]) };
        let closing = closing.unwrap_or_else(|| {
            self.warn(start..inside, "this note is never closed with `:::`, and takes in the rest of its slide");
            let length = self.rest_of_slide(inside);
            length..length
        });
        let own = self.text[inside..inside + closing.start].lines().filter(|line| Fence::read(line).is_none());
        self.note(start..inside, &[words].into_iter().chain(own).collect::<Vec<_>>().join("\n"));
        self.replace(inside + closing.end, "\n");
    }

    /// remark's `???`, at the current line.
    pub(super) fn trailing_note(&mut self) {
        let inside = self.at + lines::first(self.rest()).len();
        let end = inside + self.rest_of_slide(inside);
        self.note(self.at..inside, &self.text[inside..end]);
        self.replace(end, "\n");
    }

    pub(super) fn rest_of_slide(&self, from: usize) -> usize {
        let ends_slide = |line: &str| {
            let level = line.len() - line.trim_start_matches('#').len();
            let is_heading = (1..=self.reading.slide_level.get()).contains(&level) && line[level..].starts_with(' ');
            is_heading || lines::is_separator(line) || (self.is_remark && line.trim_end() == "--")
        };
        let text = &self.text[from..];
        lines::outside_code(text).find(|(_, line)| ends_slide(line)).map_or(text.len(), |(at, _)| at)
    }

    /// The comment that opens here.
    pub(super) fn comment(&mut self) {
        let (start, rest, begins_line) = (self.at, self.rest(), self.begins_line());
        // Among words, a `<!--` that was never closed must not take in other slides.
        let reach = if begins_line { None } else { rest[2..].find("<!--").map(|at| at + 2) };
        let length = rest[2..reach.unwrap_or(rest.len())].find("-->").map(|at| at + 2);
        let Some(length) = length.filter(|&length| begins_line || !rest[..length].lines().any(lines::is_separator))
        else {
            if begins_line {
                let fault = Error::new("this note never ends").hint("close it with `-->`");
                self.reading.keep::<()>(Err(fault), &self.place(start..start + 4));
                self.replace(self.text.len(), "");
            } else {
                self.warn(start..start + 4, "this note is never closed with `-->`, and is shown");
                self.at += 4;
            }
            return;
        };
        let end = start + length + 3;
        if rest.get(4..length).is_some_and(|words| words.trim().eq_ignore_ascii_case("pause")) {
            return self.pause(end);
        }
        let note = self.without_directives(rest.get(4..length).unwrap_or_default().trim_matches('-'), start..end);
        self.note(start..end, &note);
        self.leave_out(end);
    }

    fn without_directives(&self, comment: &str, range: Range<usize>) -> String {
        let comment = comment.trim();
        let is_in_heading = self.text[self.line_start..].starts_with('#');
        if (comment == "fit" && is_in_heading) || PRAGMAS.iter().any(|pragma| comment.starts_with(pragma)) {
            return String::new();
        }
        let (mut kept, mut is_in_value) = (Vec::new(), false);
        for line in comment.lines() {
            if let Some((key, value)) = directive(line, self.reading.is_marp) {
                self.obey(key, value, range.clone());
                is_in_value = value.is_empty() || value.starts_with(['|', '>']);
            } else if !(is_in_value && (line.is_empty() || line.starts_with([' ', '\t']))) {
                is_in_value = false;
                kept.push(line);
            }
        }
        kept.join("\n")
    }

    fn obey(&self, key: &str, value: &str, range: Range<usize>) {
        match (key.trim_start_matches('_'), value.parse()) {
            ("headingDivider", Ok(level)) => self.reading.slide_level.set(level),
            ("marp" | "math" | "paginate", _) => {}
            ("lang", _) => self.warn_once(range, "`lang` has no effect in a comment; put it in the front matter"),
            _ => self.warn_once(range, &format!("`{key}` is for Marp, and has no effect here")),
        }
    }
}

/// The key and value of an order to Marp. Unless the lesson is for Marp, `size: about forty nodes` is a note.
fn directive(line: &str, is_marp: bool) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':').map(|(key, value)| (key.trim(), value.trim()))?;
    let is_prose = value.contains(' ') && !value.starts_with(['"', '\'', '[']) && !value.ends_with(')');
    let is_word = key.bytes().all(|byte| byte.is_ascii_lowercase());
    let takes_words = !is_word || (is_marp && ["class", "header", "footer", "style", "transition"].contains(&key));
    (MARP_DIRECTIVES.contains(&key.trim_start_matches('_')) && (takes_words || !is_prose)).then_some((key, value))
}

/// The line that closes the fence which `text` is inside of.
fn closing_fence(text: &str) -> Option<Range<usize>> {
    let mut depth = 0;
    for (at, line) in lines::outside_code(text) {
        match Fence::read(line) {
            Some(Fence::Close) if depth == 0 => return Some(at..at + line.len()),
            Some(Fence::Close) => depth -= 1,
            Some(fence) if fence.is_notes() => return None,
            Some(Fence::Open(..)) => depth += 1,
            None => {}
        }
    }
    None
}
