//! The words of a paragraph, with their emphasis, links and formulas.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::markdown::Reader;
use super::{Block, Inline, Kind, Maths, Span, Style};
use crate::error::Error;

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
                    let picture = self.reading.picture(&dest_url, &self.words_of_picture());
                    blocks.extend(self.reading.keep(picture, &place).map(|kind| Block { kind, place }));
                    continue;
                }
                Event::DisplayMath(tex) => {
                    let maths = self.reading.keep(Maths::read(&tex, true, &place), &place);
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
                Event::InlineMath(tex) => self.reading.keep(Maths::read(&tex, false, &place), &place).map(Span::Maths),
                Event::InlineHtml(html) => self.html(&html, &place),
                Event::Code(text) => {
                    style.is_code = true;
                    Some(Span::Text(text.to_string()))
                }
                Event::Text(text) => Some(Span::Text(text.replace(['\n', '\t'], " "))),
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

    fn words_of_picture(&mut self) -> String {
        let (mut words, mut depth) = (String::new(), 1);
        while depth > 0
            && let Some((event, _)) = self.events.next()
        {
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => words.push_str(&text),
                _ => words.push(' '),
            }
        }
        words
    }
}
