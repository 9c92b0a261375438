//! The words of a paragraph, with their emphasis, links, formulas and HTML.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::html::{self, Element, Role};
use super::markdown::Reader;
use super::nest::{self, BlockOrTag};
use super::scan::{Mark, PLACEHOLDER};
use super::{Address, Align, Block, BlockKind, Inline, Reach, Span, Style, shield, tex};
use crate::error::Place;

/// Elements that are opened inside more than these add no style.
const MOST_OPEN: usize = 64;

/// An element of HTML that is open, with where it leads if it is a link.
pub(super) struct Opened {
    element: Element,
    link: Option<Address>,
}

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

    /// A paragraph, cut in pieces by any pictures, displayed formulas and blocks of HTML in it.
    pub(super) fn paragraph(&mut self) -> Vec<BlockOrTag> {
        let (mut parts, mut styles) = (Vec::new(), vec![Style::default()]);
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            let (place, mut style) = (self.place(range.clone()), styles[styles.len() - 1].clone());
            let span = match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let picture = self.reading.markdown_picture(&dest_url, &self.words_of_picture(), &place);
                    parts.extend(picture.map(|picture| self.part(BlockKind::Image(picture), &place)));
                    continue;
                }
                Event::DisplayMath(tex) => {
                    let maths = self.reading.keep(self.reading.formula(&tex, true, &place), &place).flatten();
                    parts.extend(maths.map(|maths| self.part(BlockKind::Maths(maths), &place)));
                    continue;
                }
                Event::InlineMath(tex) => {
                    let maths = self.reading.keep(self.reading.formula(&tex, false, &place), &place).flatten();
                    for span in maths.into_iter().flat_map(super::Maths::into_spans) {
                        self.add(&mut parts, span, style.clone(), &place);
                    }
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
                Event::InlineHtml(html) if PLACEHOLDER.contains(&*html) => {
                    if let Some(mark) = self.rewritten.marks.get(&range.start) {
                        self.mark(mark, &mut parts, style, &place);
                    }
                    continue;
                }
                Event::InlineHtml(html) => {
                    if !html.starts_with("</") {
                        self.reading.warn(&place, "this HTML is shown as text");
                    }
                    Span::Text(shield::unmasked(&html).replace(['\n', '\t'], " "))
                }
                Event::Code(text) => {
                    style.is_code = true;
                    Span::Text(shield::unmasked(&text))
                }
                Event::Text(text) => {
                    self.warn_of_lost_markup(&place);
                    Span::Text(shield::unmasked(&text).replace(['\n', '\t'], " "))
                }
                Event::FootnoteReference(label) => Span::Text(self.footnote_mark(&label)),
                Event::TaskListMarker(is_done) => Span::Text(if is_done { "☑ " } else { "☐ " }.into()),
                Event::HardBreak => Span::Break,
                _ => Span::Text(" ".into()),
            };
            self.add(&mut parts, span, style, &place);
        }
        parts
    }

    /// The words of a heading or a cell. No picture in them is higher than `tallest`.
    pub(super) fn line(&mut self, tallest: f64) -> Vec<Inline> {
        let outer = self.open.len();
        let parts = self.paragraph();
        self.open.truncate(outer);
        nest::words(nest::blocks(self.reading, parts), tallest)
    }

    fn align(&self) -> Align {
        let mut blocks = self.open.iter().rev().filter(|opened| opened.element.role.is_block());
        blocks.find_map(|opened| opened.element.align()).unwrap_or(Align::Left)
    }

    /// A block, aligned as the HTML around it asks.
    pub(super) fn part(&self, kind: BlockKind, place: &Place) -> BlockOrTag {
        BlockOrTag::Block(Block { align: self.align(), ..Block::new(kind, place) })
    }

    /// Goes on with the last paragraph of `parts`, or begins one.
    fn add(&self, parts: &mut Vec<BlockOrTag>, span: Span, mut style: Style, place: &Place) {
        for Opened { element, link } in &self.open {
            element.emphasise(&mut style);
            style.link = style.link.or(link.clone());
        }
        match (span, parts.last_mut()) {
            (span, Some(BlockOrTag::Block(Block { kind: BlockKind::Paragraph(words), .. }))) => {
                words.push(Inline { span, style })
            }
            (Span::Text(text), _) if text.trim().is_empty() => {}
            (Span::Break, _) => {}
            (span, _) => parts.push(self.part(BlockKind::Paragraph(vec![Inline { span, style }]), place)),
        }
    }

    fn mark(&mut self, mark: &Mark, parts: &mut Vec<BlockOrTag>, style: Style, place: &Place) {
        match mark {
            Mark::Open(element) => match element.role {
                Role::Break => self.add(parts, Span::Break, style, place),
                Role::Picture => match self.reading.html_picture(element, place) {
                    Some(picture) => parts.push(self.part(BlockKind::Image(picture), place)),
                    None => self.add(parts, Span::Text(element.value("alt").into()), style, place),
                },
                Role::Component => {}
                role => {
                    self.open_element(element, place);
                    parts.extend(
                        role.is_block().then(|| BlockOrTag::Open(element.clone(), self.align(), place.clone())),
                    );
                }
            },
            // Browsers take it for `<br>`.
            Mark::Close(name) if name == "br" => self.add(parts, Span::Break, style, place),
            Mark::Close(name) => {
                let block = html::role(name).filter(|role| role.is_block());
                match self.open.iter().rposition(|opened| opened.element.name == *name) {
                    Some(depth) if block.is_some() => self.open.truncate(depth),
                    Some(depth) => drop(self.open.remove(depth)),
                    None => {}
                }
                parts.extend(block.map(BlockOrTag::Close));
            }
            Mark::Attributes(attributes) => {
                if let Some(BlockOrTag::Block(Block { kind: BlockKind::Image(picture), .. })) = parts.last_mut() {
                    self.reading.apply_attributes(picture, attributes, place);
                }
            }
            Mark::Tex(tex) => match self.reading.formula(tex, !tex::is_reference(tex), place) {
                Ok(Some(maths)) if tex::is_reference(tex) => self.add(parts, Span::Maths(maths), style, place),
                Ok(maths) => parts.extend(maths.map(|maths| self.part(BlockKind::Maths(maths), place))),
                Err(_) => {
                    self.reading.warn(place, "this TeX cannot be set, and is shown as text; between `$$` it says why");
                    self.add(parts, Span::Text(tex.replace('\n', " ")), style, place);
                }
            },
            Mark::Code(text) => parts.push(self.part(super::code::listing(text.trim_start_matches('\n')), place)),
            Mark::Pause => parts.push(self.part(BlockKind::Pause(Reach::RestOfSlide), place)),
            Mark::Begin(container) => parts.push(BlockOrTag::Begin(container.clone(), place.clone())),
            Mark::End => parts.push(BlockOrTag::End),
            Mark::Title(title) => self.add(parts, Span::Text(title.clone()), Style { is_bold: true, ..style }, place),
        }
    }

    fn open_element(&mut self, element: &Element, place: &Place) {
        // A cell, a row, an item or a paragraph closes the one before it.
        if element.role.is_block() && !html::must_be_closed(&element.name) {
            let parent = self.open.iter().rposition(|opened| html::must_be_closed(&opened.element.name));
            let first = parent.map_or(0, |parent| parent + 1);
            let is_sibling = |opened: &Opened| match element.role {
                Role::Block => opened.element.name == element.name,
                role => opened.element.role == role,
            };
            if let Some(sibling) = self.open[first..].iter().position(is_sibling) {
                self.open.truncate(first + sibling);
            }
        }
        let address = element.value("href");
        let link = if element.name == "a" && !address.is_empty() { Some(self.reading.address(address)) } else { None };
        if matches!(link, Some(Err(_))) {
            self.reading.warn(place, "this link leads neither to the web nor to a file of the course, and is left out");
        }
        if self.open.len() < MOST_OPEN && !["hr", "col"].contains(&element.name.as_str()) {
            self.open.push(Opened { element: element.clone(), link: link.and_then(Result::ok) });
        }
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
