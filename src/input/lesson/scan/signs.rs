//! The signs within a line: Markdown's that shield what they enclose, and those that Pandoc and remark add.

use super::rewrite::{Edit, Mark, PLACEHOLDER};
use super::{Attributes, Scanner, is_name, lines};
use crate::input::lesson::html::Element;
use crate::input::lesson::{shield, tex};

/// A `[` that is still open.
pub(super) enum Bracket {
    Plain(usize),
    /// remark's `.center[`, as the element of this name.
    Class(String),
}

impl Scanner<'_> {
    /// Passes one sign, or all that it opens.
    pub(super) fn sign(&mut self) {
        let rest = self.rest();
        match rest.as_bytes()[0] {
            b'<' => self.angle(),
            b'\\' => self.backslash(),
            b'`' => self.code_span(),
            b'$' => self.formula(),
            b'.' if self.is_remark => self.content_class(),
            b'[' => {
                self.brackets.push(Bracket::Plain(self.at));
                self.at += 1;
            }
            b']' => self.closing_bracket(),
            b'{' => self.brace(),
            b'^' if self.reading.is_quarto => self.script('^', "sup"),
            b'~' if self.reading.is_quarto => self.script('~', "sub"),
            b'@' if self.reading.is_quarto && rest.starts_with("@eq-") => {
                let length = rest[1..].find(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
                let label = &rest[1..length.map_or(rest.len(), |length| length + 1)];
                self.mark(self.at + label.len() + 1, Mark::Tex(format!(r"\eqref{{{label}}}")));
            }
            _ => self.at = self.text.ceil_char_boundary(self.at + 1),
        }
    }

    /// Pandoc reads TeX's environments, definitions and references without dollar signs.
    fn backslash(&mut self) {
        let paragraph = &self.text[self.at..self.paragraph_end()];
        if paragraph.strip_prefix(r"\pause").is_some_and(|rest| !rest.starts_with(char::is_alphabetic)) {
            let end = self.at + r"\pause".len();
            self.warn_once(self.at..end, r"`\pause` has no effect here; write a pause as `. . .` on a line of its own");
            return self.leave_out(end);
        }
        match tex::bare(paragraph, self.begins_line()) {
            Some(length) => self.mark(self.at + length, Mark::Tex(paragraph[..length].into())),
            None if paragraph[1..].starts_with(|sign: char| sign.is_ascii_punctuation()) => self.at += 2,
            None => self.at += 1,
        }
    }

    fn code_span(&mut self) {
        let run = |text: &str| text.len() - text.trim_start_matches('`').len();
        let (opening, end) = (run(self.rest()), self.paragraph_end());
        self.at += opening;
        let mut at = self.at;
        while let Some(offset) = self.text[at..end].find('`') {
            let closing = run(&self.text[at + offset..]);
            at += offset + closing;
            if closing == opening {
                self.at = at;
                return;
            }
        }
    }

    /// Quarto numbers a formula that `{#eq-name}` follows.
    fn formula(&mut self) {
        let Some(range) = shield::formula(&self.text[..self.paragraph_end()], self.at) else {
            self.at += 1;
            return;
        };
        self.at = range.end;
        let after = self.rest().trim_start_matches(' ');
        if let Some((Attributes { id: Some(id), .. }, length)) = Attributes::read(after)
            && range.len() > 4
            && self.text[range].starts_with("$$")
        {
            self.at -= 2;
            self.replace(self.text.len() - after.len() + length, &format!(r" \label{{{id}}}$$"));
        }
    }

    /// Pandoc's `2^10^` and `x~1~`, as the element `name`.
    fn script(&mut self, sign: char, name: &str) {
        let inside = &self.rest()[1..];
        let length = inside.find(|letter: char| !letter.is_alphanumeric() && !"+-−,.()".contains(letter)).unwrap_or(0);
        if length == 0 || !inside[length..].starts_with(sign) || self.text[..self.at].ends_with([sign, '[']) {
            self.at += 1;
            return;
        }
        self.mark(self.at + 1, Mark::Open(Element::of_classes(name, &[""])));
        self.at += length;
        self.mark(self.at + 1, Mark::Close(name.into()));
    }

    /// remark's `.center[…]`.
    fn content_class(&mut self) {
        let rest = self.rest();
        let length =
            rest.find(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter)).unwrap_or(rest.len());
        let classes: Vec<&str> = rest[1..length].split('.').collect();
        let is_in_word = self.text[..self.at].ends_with(char::is_alphanumeric);
        if is_in_word || !rest[length..].starts_with('[') || !classes.iter().all(|class| is_name(class)) {
            self.at += length;
            return;
        }
        let element = Element::of_classes(if self.begins_line() { "div" } else { "span" }, &classes);
        if element.has_idle_styling() {
            self.warn_once(
                self.at..self.at,
                &format!("`{}[…]` has no effect here; what it holds is shown", &rest[..length]),
            );
        }
        self.brackets.push(Bracket::Class(element.name.clone()));
        self.mark(self.at + length + 1, Mark::Open(element));
    }

    /// It may end remark's `.center[…]`, or Pandoc's `[words]{.underline}`.
    fn closing_bracket(&mut self) {
        let end = self.at + 1;
        match (self.brackets.pop(), Attributes::read(&self.text[end..])) {
            (Some(Bracket::Class(name)), _) => self.block_mark(end, Some(Mark::Close(name)), false),
            (Some(Bracket::Plain(start)), Some((attributes, length))) if attributes.are_unmistakable() => {
                let mut element = Element::of_classes("span", &attributes.classes);
                element.attributes.extend(attributes.values);
                if element.has_idle_styling() {
                    self.warn_once(start..end, "the attributes of these words have no effect here");
                }
                self.edits.push(Edit {
                    old: start..start + 1,
                    new: PLACEHOLDER.into(),
                    mark: Some(Mark::Open(element)),
                });
                self.mark(end + length, Mark::Close("span".into()));
            }
            _ => self.at = end,
        }
    }

    /// Pandoc's attributes of a heading, a picture or a link.
    fn brace(&mut self) {
        let before = &self.text[self.line_start..self.at];
        let Some((attributes, length)) = Attributes::read(self.rest()) else {
            self.at += 1;
            return;
        };
        let end = self.at + length;
        let ends_heading = before.starts_with('#') && lines::first(&self.text[end..]).trim().is_empty();
        if before.ends_with(')') && before.contains("](") {
            self.mark(end, Mark::Attributes(attributes));
        } else if ends_heading && attributes.are_unmistakable() {
            if !attributes.classes.is_empty() || !attributes.values.is_empty() {
                self.warn_once(self.at..end, "the attributes of a heading have no effect here");
            }
            self.replace(end, "");
        } else {
            self.at += 1;
        }
    }
}
