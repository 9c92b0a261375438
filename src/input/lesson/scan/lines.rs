//! What whole lines mean, in Markdown and in the dialects of Pandoc, remark and Slidev.
//!
//! Each function is given the text from the start of a line on, and a length that it returns counts from there.

use super::attributes::{Attributes, is_name};
use crate::input::lesson::yaml;

const SLIDEV_KEYS: &[&str] = &[
    "background",
    "backgroundSize",
    "class",
    "clicks",
    "clicksStart",
    "disabled",
    "dragPos",
    "hide",
    "hideInToc",
    "image",
    "layout",
    "layoutClass",
    "level",
    "preload",
    "routeAlias",
    "src",
    "title",
    "transition",
    "zoom",
];
const REMARK_KEYS: &[&str] = &["class", "count", "exclude", "layout", "name", "template"];
const REMARK_CLASSES: &[&str] = &["left", "center", "right", "top", "middle", "bottom", "inverse"];

/// The first line, with its end.
pub fn first(text: &str) -> &str {
    text.split_inclusive('\n').next().unwrap_or_default()
}

/// A line `---`.
pub fn is_separator(line: &str) -> bool {
    line.trim_end().len() >= 3 && line.trim_end().bytes().all(|byte| byte == b'-')
}

/// The indentation, and the signs of quotations and list items, that `line` begins with.
pub fn margin(line: &str) -> &str {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '>']);
        let after_digits = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let signs: &[char] = if after_digits.len() < rest.len() { &['.', ')'] } else { &['-', '+', '*'] };
        match after_digits.strip_prefix(signs) {
            Some(after) if after.starts_with([' ', '\t']) => rest = after,
            _ => return &line[..line.len() - rest.len()],
        }
    }
}

/// The length of the fenced block of code that `text` begins with.
pub fn fenced_code(text: &str) -> Option<usize> {
    let opening = first(text);
    let inside = &opening[margin(opening).len()..];
    let sign = inside.chars().next().filter(|sign| "`~".contains(*sign))?;
    let label = inside.trim_start_matches(sign);
    let fence = &inside[..inside.len() - label.len()];
    if fence.len() < 3 || (sign == '`' && label.contains('`')) {
        return None;
    }
    let mut length = opening.len();
    for line in text[length..].split_inclusive('\n') {
        length += line.len();
        let bare = line.trim_start_matches([' ', '\t', '>']);
        let is_near = line.len() - bare.len() < margin(opening).len() + 4;
        if is_near && bare.starts_with(fence) && bare.trim_start_matches(sign).trim().is_empty() {
            break;
        }
    }
    Some(length)
}

/// Each line that is not fenced code, with its offset.
pub fn outside_code(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(length) = fenced_code(&text[at..]) {
            at += length;
        }
        let (start, line) = (at, first(&text[at..]));
        at += line.len();
        (!line.is_empty()).then_some((start, line))
    })
}

/// A line that begins with `:::`.
pub enum Fence<'a> {
    /// With any words that follow its name.
    Open(Attributes, &'a str),
    Close,
}

impl<'a> Fence<'a> {
    /// `None` if `line` is no fence.
    pub fn read(line: &'a str) -> Option<Self> {
        let rest = line.trim().strip_prefix(":::")?.trim_start_matches(':').trim_start();
        if rest.is_empty() {
            return Some(Self::Close);
        }
        let (attributes, length) = Attributes::read(rest).unwrap_or_else(|| {
            let length = if rest.starts_with('{') { rest.rfind('}').map(|at| at + 1) } else { rest.find(' ') };
            let length = length.unwrap_or(rest.len());
            let names = rest[..length].split(['{', '}', '.', ':', ',', ' ']).filter(|name| is_name(name));
            (Attributes { classes: names.map(String::from).collect(), ..Attributes::default() }, length)
        });
        Some(Self::Open(attributes, rest[length..].trim_end_matches(':').trim()))
    }

    /// Whether it opens a note for the speaker.
    pub fn is_notes(&self) -> bool {
        matches!(self, Self::Open(attributes, _) if attributes.classes.iter().any(|class| is_notes_class(class)))
    }
}

/// The class that Pandoc, Quarto and reveal.js give to a speaker's notes.
pub fn is_notes_class(class: &str) -> bool {
    ["notes", "speaker-notes"].iter().any(|name| class.eq_ignore_ascii_case(name))
}

/// The length of Slidev's front matter for one slide, with its closing `---`. `text` follows a separator.
pub fn slide_front_matter(text: &str) -> Option<usize> {
    if first(text).trim().is_empty() {
        return None;
    }
    let (mut length, mut is_slidevs, mut is_after_gap) = (0, false, false);
    for line in text.split_inclusive('\n') {
        if is_separator(line) {
            return (is_slidevs && yaml::read(&text[..length]).is_some()).then_some(length + line.len());
        }
        match line.split_once(':') {
            // To YAML a heading is a comment, but one beside a blank line was meant as a heading.
            _ if line.starts_with('#') && is_after_gap => return None,
            _ if line.trim().is_empty() && !is_slidevs => return None,
            _ if line.starts_with([' ', '#', '-', '\n']) => {}
            Some((key, _)) if is_name(key) && key.starts_with(char::is_lowercase) => {
                is_slidevs |= SLIDEV_KEYS.contains(&key);
            }
            _ => return None,
        }
        is_after_gap = line.trim().is_empty();
        length += line.len();
    }
    None
}

fn remark_property(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    (REMARK_KEYS.contains(&key) || (key.starts_with("background-") && is_name(key))).then_some((key, value.trim()))
}

/// The length of the lines such as `class: middle` that `text` begins with.
pub fn remark_properties(text: &str) -> usize {
    if remark_property(first(text)).is_none() {
        return 0;
    }
    // After one of remark's own, people add theirs.
    let is_property = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(key, value)| is_name(key) && key.starts_with(char::is_lowercase) && !value.starts_with("//"))
    };
    text.split_inclusive('\n').take_while(is_property).map(str::len).sum()
}

/// Whether the lesson has a line that only remark would read. A slide may well begin with `name: Nim` otherwise.
pub fn is_for_remark(text: &str) -> bool {
    let mut opens_slide = true;
    for (_, line) in outside_code(text).filter(|(_, line)| !line.trim().is_empty()) {
        let property = if opens_slide { remark_property(line) } else { None };
        let is_remarks = match property {
            Some(("class", names)) => names.split([',', ' ']).any(|name| REMARK_CLASSES.contains(&name)),
            Some(("layout" | "count" | "exclude", value)) => ["true", "false"].contains(&value),
            Some(("background-image", value)) => value.starts_with("url("),
            _ => line.trim() == "???",
        };
        if is_remarks {
            return true;
        }
        opens_slide = property.is_some() || is_separator(line);
    }
    false
}
