//! Markdown finds its blocks before its formulas, and so would take a line `+ b` of a formula for a list, and the
//! bars of `$|V|$` for the edges of cells. These are masked first, by bytes that leave every place where it was.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::scan::PLACEHOLDER;

const LINE_END: u8 = 1;
const BAR: u8 = 2;

pub fn masked(text: &str) -> String {
    let is_code = |event: &Event| {
        matches!(event, Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) | Event::Code(_) | Event::InlineHtml(_))
    };
    let mut code =
        Parser::new(text).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, range)| range).peekable();
    let (mut bytes, mut at) = (text.as_bytes().to_vec(), 0);
    while at < bytes.len() {
        if let Some(range) = code.next_if(|range| range.start <= at) {
            at = at.max(range.end);
        } else if let Some(range) = formula(text, at) {
            at = range.end;
            let before = bytes[..range.start].iter().rev().take(80).take_while(|&&byte| byte != b'\n');
            let is_quoted = before.filter(|&&byte| byte != b' ').last() == Some(&b'>');
            mask(&mut bytes[range], is_quoted);
        } else {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
    }
    String::from_utf8(bytes).expect("only ASCII was replaced, by ASCII")
}

pub fn unmasked(text: &str) -> String {
    text.replace(char::from(LINE_END), "\n").replace(char::from(BAR), "|").replace(PLACEHOLDER, "")
}

/// The formula that opens at `at`. A dollar sign beside a digit is money, as in `| 5$ | $6 |`.
pub fn formula(text: &str, at: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let rest = text.get(at..)?.strip_prefix('$')?;
    if let Some(rest) = rest.strip_prefix('$') {
        let inside = rest.split_once("$$")?.0;
        let has_gap = inside.split_inclusive('\n').skip(1).any(|line| line.ends_with('\n') && line.trim().is_empty());
        return (!has_gap).then(|| at..at + inside.len() + 4);
    }
    let inside = rest.split_once('$')?.0;
    let end = at + inside.len() + 2;
    let is_money = [at.wrapping_sub(1), end].iter().any(|&beside| bytes.get(beside).is_some_and(u8::is_ascii_digit));
    let has_html = inside.contains("</") || inside.contains("<!--");
    (!is_money && !has_html && inside == inside.trim() && !inside.contains(['\n', '`'])).then_some(at..end)
}

fn mask(formula: &mut [u8], is_quoted: bool) {
    let (mut before, mut is_in_margin) = (0, false);
    for byte in formula {
        is_in_margin = *byte == b'\n' || (is_in_margin && b" >".contains(byte));
        *byte = match (std::mem::replace(&mut before, *byte), *byte) {
            (_, b'\n') => LINE_END,
            (_, b'>') if is_quoted && is_in_margin => b' ',
            (b'\\', b'|') => b'|',
            (_, b'|') => BAR,
            (_, other) => other,
        };
    }
}
