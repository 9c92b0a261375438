//! The HTML that a lesson understands. Its tags only choose among a lesson's own blocks and styles, so none of it
//! reaches a page as markup.

use std::collections::BTreeMap;
use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::scan::is_name;
use super::{Align, Script, Style};

/// In bytes. It bounds the search for the end of what may be no tag.
const LONGEST_TAG: usize = 3000;
/// An element with more of its kind open inside it is taken to be unclosed.
const DEEPEST: usize = 16;

/// What an element is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It styles words within a line.
    Phrase,
    /// It begins and ends a paragraph.
    Block,
    Structure(Structure),
    Break,
    Picture,
    Preformatted,
    /// A slide cannot show it, nor what it holds.
    Unseen,
    /// One of Slidev's, which may hold words.
    Component,
}

/// An element that makes a block of the blocks inside it, or a part of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    Table,
    Row,
    Cell,
    List,
    Item,
    Quote,
    Heading,
}

/// An opening tag.
#[derive(Clone)]
pub struct Element {
    pub name: String,
    pub role: Role,
    pub attributes: BTreeMap<String, String>,
}

/// A tag of an element that has a [`Role`], or any closing tag.
pub enum Tag {
    Open(Element),
    Close(String),
}

/// `None` for an element that is shown as text.
pub fn role(name: &str) -> Option<Role> {
    Some(match name {
        "a" | "abbr" | "b" | "big" | "button" | "label" | "nobr" | "picture" | "time" | "cite" | "code" | "del"
        | "dfn" | "em" | "font" | "i" | "ins" | "kbd" | "mark" | "s" | "samp" | "small" | "span" | "strike"
        | "strong" | "sub" | "sup" | "tt" | "u" | "var" => Role::Phrase,
        "address" | "main" | "nav" | "article" | "aside" | "caption" | "center" | "col" | "colgroup" | "dd"
        | "details" | "div" | "dl" | "dt" | "figcaption" | "figure" | "footer" | "header" | "hr" | "p" | "section"
        | "summary" | "tbody" | "tfoot" | "thead" => Role::Block,
        "table" => Role::Structure(Structure::Table),
        "tr" => Role::Structure(Structure::Row),
        "td" | "th" => Role::Structure(Structure::Cell),
        "ol" | "ul" => Role::Structure(Structure::List),
        "li" => Role::Structure(Structure::Item),
        "blockquote" => Role::Structure(Structure::Quote),
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Role::Structure(Structure::Heading),
        "br" => Role::Break,
        "img" => Role::Picture,
        "pre" => Role::Preformatted,
        "audio" | "canvas" | "embed" | "iframe" | "link" | "meta" | "object" | "script" | "source" | "style"
        | "svg" | "video" => Role::Unseen,
        "template" | "v-after" | "v-click" | "v-clicks" | "v-drag" | "v-mark" | "v-switch" => Role::Component,
        _ => return None,
    })
}

impl Role {
    /// Whether it begins and ends a paragraph.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Block | Self::Structure(_))
    }
}

/// Whether it is a block whose closing tag HTML does not let people omit.
pub fn must_be_closed(name: &str) -> bool {
    let optional = ["col", "colgroup", "dd", "dt", "hr", "li", "p", "tbody", "td", "tfoot", "th", "thead", "tr"];
    role(name).is_some_and(Role::is_block) && !optional.contains(&name)
}

fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let tokens = Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()).flatten();
    tokens.filter(|token| !matches!(token, Token::Error(_)))
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The tag that `text` begins with, and its length.
pub fn tag(text: &str) -> Option<(Tag, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST_TAG)];
    let name = text[1..].trim_start_matches('/').split([' ', '\t', '\n', '/', '>']).next()?;
    if !is_name(name) || !text.contains('>') {
        return None;
    }
    match tokens(text).next()? {
        Token::StartTag(tag) => {
            let name = string(&tag.name);
            let is_component = tag.self_closing && !["http:", "https:"].contains(&name.as_str());
            let role = role(&name).or(is_component.then_some(Role::Component))?;
            let attributes = tag.attributes.iter().map(|(key, value)| (string(key), string(value))).collect();
            Some((Tag::Open(Element { name, role, attributes }), tag.span.end))
        }
        Token::EndTag(tag) => Some((Tag::Close(string(&tag.name)), tag.span.end)),
        _ => None,
    }
}

/// The tag that closes the element `name`, which `text` is inside of.
pub fn closing(text: &str, name: &str) -> Option<Range<usize>> {
    let is_raw = ["script", "style"].contains(&name);
    let mut depth = 0;
    for (at, _) in text.match_indices('<') {
        let found = text[at + 1..].trim_start_matches('/').get(..name.len());
        if !found.is_some_and(|found| found.eq_ignore_ascii_case(name)) {
            continue;
        }
        match tag(&text[at..]) {
            Some((Tag::Close(found), length)) if found == name && depth == 0 => return Some(at..at + length),
            Some((Tag::Close(found), _)) if found == name => depth -= 1,
            Some((Tag::Open(element), _)) if element.name == name && !is_raw => depth += 1,
            _ => {}
        }
        if depth > DEEPEST {
            break;
        }
    }
    None
}

/// `html` without the tags that have a role. Anything else stays, such as the `<b` of `a<b`.
pub fn text(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some(at) = rest.find('<') {
        text.push_str(&html_escape::decode_html_entities(&rest[..at]));
        let (kept, length) = match tag(&rest[at..]) {
            Some((Tag::Open(element), length)) if element.role.is_block() => ("\n\n", length),
            Some((Tag::Open(element), length)) if element.role == Role::Break => ("\n", length),
            Some((Tag::Open(element), length)) if !element.has_bare_words() => ("", length),
            Some((Tag::Close(name), length)) if role(&name).is_some() => ("", length),
            _ => ("<", 1),
        };
        text.push_str(kept);
        rest = &rest[at + length..];
    }
    text + html_escape::decode_html_entities(rest).as_ref()
}

fn side(word: &str) -> Option<Align> {
    match word.trim().to_ascii_lowercase().trim_start_matches("text-") {
        "left" => Some(Align::Left),
        "center" | "centered" => Some(Align::Centre),
        "right" => Some(Align::Right),
        _ => None,
    }
}

impl Element {
    /// As remark's and Pandoc's brackets make.
    pub fn of_classes(name: &str, classes: &[impl std::borrow::Borrow<str>]) -> Self {
        let attributes = BTreeMap::from([("class".into(), classes.join(" "))]);
        Self { name: name.into(), role: role(name).unwrap_or(Role::Phrase), attributes }
    }

    /// Empty if it has no such attribute.
    pub fn value(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", |value| value.trim())
    }

    fn declarations(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.value("style").split(';').filter_map(|declaration| declaration.split_once(':'));
        pairs.map(|(key, value)| (key.trim(), value.trim_end().trim_end_matches("!important").trim()))
    }

    /// From its style, or else the attribute of that name.
    pub fn property(&self, key: &str) -> &str {
        self.declarations()
            .find(|(known, _)| known.eq_ignore_ascii_case(key))
            .map_or(self.value(key), |(_, value)| value)
    }

    /// Whether its attributes are rather words, as in `a<b and c>d`.
    pub fn has_bare_words(&self) -> bool {
        !self.attributes.is_empty()
            && self.attributes.iter().all(|(key, value)| value.is_empty() && !key.starts_with("v-") && key.len() < 5)
    }

    /// Whether it asks for a look that it will not get.
    pub fn has_idle_styling(&self) -> bool {
        let heeded: &[&str] = match self.role {
            Role::Picture => &["width", "height", "max-width", "max-height"],
            _ => &["text-align", "font-weight", "font-style", "text-decoration"],
        };
        let is_idle = |class: &str| class != "underline" && !class.ends_with("center");
        self.declarations().any(|(key, _)| !heeded.contains(&key))
            || self.value("class").split_whitespace().any(is_idle)
            || ["color", "bgcolor", "hidden"].iter().any(|key| self.attributes.contains_key(*key))
    }

    /// How the lines inside it are aligned, if it says.
    pub fn align(&self) -> Option<Align> {
        // The classes `left` and `right` mostly name columns.
        let is_centred = self.name == "center"
            || self.value("class").split_whitespace().any(|class| side(class) == Some(Align::Centre));
        side(self.property("text-align")).or(side(self.value("align"))).or(is_centred.then_some(Align::Centre))
    }

    /// Adds its emphasis to `style`.
    pub fn emphasise(&self, style: &mut Style) {
        match self.name.as_str() {
            "b" | "strong" | "mark" | "dt" | "summary" => style.is_bold = true,
            "i" | "em" | "cite" | "dfn" | "var" => style.is_italic = true,
            "code" | "kbd" | "samp" | "tt" => style.is_code = true,
            "s" | "del" | "strike" => style.is_struck = true,
            "u" | "ins" => style.is_underlined = true,
            "sub" => style.script = Some(Script::Sub),
            "sup" => style.script = Some(Script::Super),
            _ => {}
        }
        let decoration = self.property("text-decoration");
        style.is_bold |= ["bold", "bolder", "600", "700", "800", "900"].contains(&self.property("font-weight"));
        style.is_italic |= self.property("font-style") == "italic";
        style.is_struck |= decoration.contains("line-through");
        style.is_underlined |= decoration.contains("underline") || self.value("class") == "underline";
    }
}
