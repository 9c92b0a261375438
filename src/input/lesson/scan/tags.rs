//! HTML's tags become marks, so that the Markdown between them is read as it is anywhere else.

use super::rewrite::{Edit, Mark, PLACEHOLDER};
use super::{Scanner, lines};
use crate::input::lesson::html::{self, Element, Role, Structure, Tag};

/// A margin is repeated for each cell of a table, so it is cut at this many letters.
const WIDEST_MARGIN: usize = 60;

impl Scanner<'_> {
    /// Whatever begins with the `<` here.
    pub(super) fn angle(&mut self) {
        let before = &self.text[..self.at];
        let is_address = before.ends_with("](") || before.ends_with("]: ");
        if self.rest().starts_with("<!--") {
            return self.comment();
        }
        match html::tag(&self.text[self.at..self.paragraph_end()]) {
            Some((Tag::Open(element), length)) if !is_address && self.is_meant(&element) => {
                self.opening(element, self.at + length);
            }
            Some((Tag::Close(name), length)) if html::role(&name).is_some() => self.closing(name, self.at + length),
            _ => {
                if self.begins_line() {
                    self.replace(self.at, PLACEHOLDER);
                }
                self.at += 1;
            }
        }
    }

    /// Neither `a<b and c>d` nor the `<s>` of a grammar is HTML.
    fn is_meant(&mut self, element: &Element) -> bool {
        match element.role {
            Role::Phrase => !element.has_bare_words() && self.is_closed_later(&element.name),
            Role::Block | Role::Structure(_) => element.name.len() > 1 || !element.has_bare_words(),
            Role::Preformatted => self.is_closed_later(&element.name),
            Role::Unseen => !element.attributes.is_empty() || self.is_closed_later(&element.name),
            Role::Break | Role::Picture | Role::Component => true,
        }
    }

    fn is_closed_later(&mut self, name: &str) -> bool {
        let text = self.text;
        let last = self.last_closings.entry(name.into());
        last.or_insert_with(|| text.to_ascii_lowercase().rfind(&format!("</{name}>"))).is_some_and(|at| at > self.at)
    }

    fn opening(&mut self, element: Element, end: usize) {
        let (range, name) = (self.at..end, element.name.clone());
        let is_note = element.value("class").split_whitespace().any(lines::is_notes_class);
        if is_note || matches!(element.role, Role::Unseen | Role::Preformatted) {
            let closing = if self.is_closed_later(&name) { html::closing(&self.text[end..], &name) } else { None };
            let closing = match closing {
                Some(closing) => closing,
                None if is_note => {
                    self.warn(range.clone(), "this note is never closed, and takes in the rest of its slide");
                    self.rest_of_slide(end)..self.rest_of_slide(end)
                }
                None => 0..0,
            };
            let inside = &self.text[end..end + closing.start];
            if is_note {
                self.note(range, &html::text(inside));
            } else if element.role == Role::Preformatted {
                return self.block_mark(end + closing.end, Some(Mark::Code(html::text(inside))), false);
            } else {
                let what = if name == "style" { "a style sheet".into() } else { format!("`<{name}>`") };
                self.warn(range, &format!("{what} has no effect here, and is left out"));
            }
            return self.leave_out(end + closing.end);
        }
        if element.role == Role::Component || name == "details" {
            self.warn_once(range, &format!("`<{name}>` has no effect here; what it holds is shown"));
        } else if element.has_idle_styling() {
            self.warn_once(range, "of HTML's classes and styles, only alignment, emphasis and pictures' sizes count");
        }
        if !element.role.is_block() {
            return self.mark(end, Mark::Open(element));
        }
        if self.open_blocks == 0 {
            let margin = lines::margin(&self.text[self.line_start..self.at]).chars().take(WIDEST_MARGIN);
            self.html_margin = margin.map(|sign| if ">\t".contains(sign) { sign } else { ' ' }).collect();
        }
        self.open_blocks += usize::from(html::must_be_closed(&name));
        let is_cell = element.role == Role::Structure(Structure::Cell);
        self.block_mark(end, Some(Mark::Open(element)), is_cell);
    }

    fn closing(&mut self, name: String, end: usize) {
        let (was_open, is_counted) = (self.open_blocks > 0, html::must_be_closed(&name));
        match html::role(&name) {
            Some(role) if role.is_block() => self.block_mark(end, Some(Mark::Close(name)), false),
            _ => self.mark(end, Mark::Close(name)),
        }
        self.open_blocks -= usize::from(was_open && is_counted);
    }

    /// A mark that ends any list or table above it. With `parts_words`, so it does in the middle of a line, where
    /// Markdown would else pair the asterisk or dollar sign of one cell with that of the next.
    pub(super) fn block_mark(&mut self, end: usize, mark: Option<Mark>, parts_words: bool) {
        let before = &self.text[self.line_start..self.at];
        let is_first = before.bytes().all(|byte| byte == b' ');
        let new = if self.open_blocks > 0 && (is_first || parts_words) {
            format!("\n{0}\n{0}{PLACEHOLDER}", self.html_margin)
        } else if is_first && before.len() < 4 {
            format!("\n{before}{PLACEHOLDER}")
        } else {
            PLACEHOLDER.into()
        };
        self.edits.push(Edit { old: self.at..end, new, mark });
        self.at = end;
    }
}
