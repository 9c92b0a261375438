//! The little of HTML that a lesson understands.

use super::markdown::Reader;
use super::{Span, front_matter};
use crate::error::{Error, Place};
use crate::text::wrap;

impl Reader<'_> {
    /// Comments are notes and `<br>` breaks a line. Other HTML is only text.
    pub(super) fn html(&mut self, html: &str, place: &Place) -> Option<Span> {
        let (mut rest, mut shown) = (html, String::new());
        while let Some((before, comment)) = rest.split_once("<!--") {
            let Some((note, after)) = comment.split_once("-->") else {
                return self.reading.keep(Err(Error::new("this note never ends").hint("close it with `-->`")), place);
            };
            if !note.split_once(':').is_some_and(|(key, _)| front_matter::is_marps(key.trim())) {
                self.notes.extend(note.split("\n\n").map(wrap::one_line).filter(|note| !note.is_empty()));
            }
            shown.push_str(before);
            rest = after;
        }
        let (has_note, shown) = (rest.len() < html.len(), wrap::one_line(&format!("{shown}{rest}")));
        match shown.to_lowercase().replace([' ', '/'], "").as_str() {
            "" => None,
            "<br>" => Some(Span::Break),
            tag if tag.starts_with("<style") && tag.ends_with("<style>") && tag != "<style>" => {
                self.reading.warn(place, "a style sheet has no effect here, and is left out");
                None
            }
            _ => {
                if has_note {
                    self.reading
                        .warn(place, "what follows a note on its line is not read as Markdown; begin a new line");
                } else if !shown.starts_with("</") {
                    self.reading.warn(place, "HTML is shown as text");
                }
                Some(Span::Text(shown))
            }
        }
    }
}
