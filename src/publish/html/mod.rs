//! A lesson's words and blocks as HTML, for its article and for those who read or hear its slides.

mod blocks;
mod exercise;
mod words;

pub use words::{Markup, Medium, escaped, image};

use crate::compose::outline::{Entry, Outline};

/// The entries of `outline`, as lists within lists.
pub fn outline(outline: &Outline) -> String {
    list(&outline.entries)
}

/// As [`outline`], folded away under its heading.
pub fn folded_outline(own: &Outline) -> String {
    format!("<details class=\"outline\"><summary>{}</summary>{}</details>", escaped(&own.heading), outline(own))
}

fn list(entries: &[Entry]) -> String {
    let item = |Entry { text, children }: &Entry| format!("<li>{}{}</li>", escaped(text), list(children));
    if entries.is_empty() {
        String::new()
    } else {
        format!("<ul>{}</ul>", entries.iter().map(item).collect::<String>())
    }
}
