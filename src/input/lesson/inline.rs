//! The words of a paragraph, with their emphasis, links and formulas.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::markdown::Reader;
use super::{Block, Inline, Kind, Span, Style, shield};
use crate::error::{Error, Place};

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => is_inline(&Event::End(tag.to_end())),
        Event::End(tag) => {
            matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image)
        }
        Event::Rule | Event::Html(_) => false,
        _ => true,
    }
}

impl Reader<'_> {
    pub(super) fn is_at_words(&mut self) -> bool {
        self.events.peek().is_some_and(|(event, _)| is_inline(event))
    }

    /// A paragraph, cut in pieces by any pictures and displayed formulas in it.
    pub(super) fn paragraph(&mut self) -> Vec<Block> {
        let (mut blocks, mut styles) = (Vec::<Block>::new(), vec![Style::default()]);
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            let (place, mut style) = (self.place(range), styles[styles.len() - 1].clone());
            let span = match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let picture = self.reading.picture(&dest_url, &self.words_of_picture(), &place);
                    blocks.extend(self.reading.keep(picture, &place).map(|kind| Block { kind, place }));
                    continue;
                }
                Event::DisplayMath(tex) => {
                    let maths = self.reading.formula(&tex, true, &place);
                    blocks.extend(maths.map(|maths| Block { kind: Kind::Maths(maths), place }));
                    continue;
                }
                Event::Start(tag) => {
                    match tag {
                        Tag::Link { link_type, dest_url, .. } => {
                            let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                            style.link =
                                self.reading.keep(self.reading.address(&format!("{scheme}{dest_url}")), &place);
                        }
                        Tag::Strong => style.is_bold = true,
                        Tag::Emphasis => style.is_italic = true,
                        _ => style.is_struck = true,
                    }
                    styles.push(style);
                    continue;
                }
                Event::End(_) => {
                    styles.truncate((styles.len() - 1).max(1));
                    continue;
                }
                Event::InlineMath(tex) => self.reading.formula(&tex, false, &place).map(Span::Maths),
                Event::InlineHtml(html) => self.html(&html, &place),
                Event::Code(text) => {
                    style.is_code = true;
                    Some(Span::Text(text.to_string()))
                }
                Event::Text(text) => {
                    self.warn_of_lost_markup(&place);
                    Some(Span::Text(shield::unmasked(&text).replace(['\n', '\t'], " ")))
                }
                Event::FootnoteReference(label) => Some(Span::Text(self.footnote_mark(&label))),
                Event::TaskListMarker(is_done) => Some(Span::Text(if is_done { "☑ " } else { "☐ " }.into())),
                Event::HardBreak => Some(Span::Break),
                _ => Some(Span::Text(" ".into())),
            };
            match (span, blocks.last_mut()) {
                (Some(span), Some(Block { kind: Kind::Paragraph(words), .. })) => words.push(Inline { span, style }),
                (Some(Span::Text(text)), _) if text.trim().is_empty() => {}
                (Some(Span::Break) | None, _) => {}
                (Some(span), _) => blocks.push(Block { kind: Kind::Paragraph(vec![Inline { span, style }]), place }),
            }
        }
        blocks
    }

    /// The words of a heading, a cell or a caption.
    pub(super) fn line(&mut self) -> Vec<Inline> {
        let words = self.paragraph().into_iter().flat_map(|block| match block.kind {
            Kind::Paragraph(words) => words,
            Kind::Maths(maths) => vec![Inline { span: Span::Maths(maths), style: Style::default() }],
            _ => {
                let fault = Error::new("a picture cannot stand in a heading, a table or a caption")
                    .hint("give it a line of its own");
                self.reading.keep(Err(fault), &block.place).unwrap_or_default()
            }
        });
        words.collect()
    }

    /// What was meant as a formula or a picture, and came out as plain text.
    fn warn_of_lost_markup(&self, place: &Place) {
        let (before, after) = place.source.text.split_at(place.range.start);
        let near = after[..after.floor_char_boundary(200)].lines().next().unwrap_or_default();
        let is_tex = |text: &str| text.contains(['\\', '^', '_', '=']);
        let warning = match (before.ends_with('\\'), near.split_at_checked(1)) {
            (true, Some(("(", rest))) if rest.contains(r"\)") => r"write a formula as `$…$`, not `\(…\)`",
            (true, Some(("[", rest))) if rest.trim().is_empty() || is_tex(rest.split(r"\]").next().unwrap_or(rest)) => {
                r"write a formula as `$$…$$`, not `\[…\]`"
            }
            (false, Some(("$", rest)))
                if rest.starts_with('$')
                    || (!rest.starts_with(char::is_numeric) && is_tex(rest.split('$').next().unwrap_or(rest))) =>
            {
                "this `$` begins no formula: close it, with no space inside either sign and no blank line between"
            }
            (false, Some(("!", rest))) if rest.starts_with('[') && rest.contains("](") => {
                "this is not read as a picture; write a name with spaces as `![](<my picture.png>)`"
            }
            _ => return,
        };
        self.reading.warn(place, warning);
    }

    fn words_of_picture(&mut self) -> String {
        let (mut words, mut depth) = (String::new(), 1);
        while depth > 0
            && let Some((event, _)) = self.events.next()
        {
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => {
                    words.push_str(&shield::unmasked(&text))
                }
                _ => words.push(' '),
            }
        }
        words
    }
}
