//! A DOT label as plain lines of text.

use super::lexer::Word;
use crate::text::wrap::one_line;

/// `node` and `graph` are what `\N` and `\G` stand for. A record's fields are set side by side.
pub fn plain(label: &Word, node: &str, graph: &str, is_record: bool) -> String {
    if label.is_html { from_html(&label.text) } else { tidy_lines(&unescaped(&label.text, node, graph, is_record)) }
}

/// The words of `html`, with its line breaks, and its superscripts and subscripts as characters.
pub fn from_html(html: &str) -> String {
    tidy_lines(&without_tags(html))
}

fn tidy_lines(text: &str) -> String {
    let lines = text.lines().map(|line| one_line(&html_escape::decode_html_entities(line)));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn unescaped(label: &str, node: &str, graph: &str, is_record: bool) -> String {
    let (mut text, mut characters) = (String::new(), label.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => match characters.next() {
                Some('N') => text += node,
                Some('G') => text += graph,
                Some('n' | 'l' | 'r') => text.push('\n'),
                other => text.extend(other),
            },
            '{' | '}' if is_record => {}
            '|' if is_record => text += " | ",
            '<' if is_record => drop(characters.find(|&next| next == '>')),
            _ => text.push(character),
        }
    }
    text
}

fn without_tags(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    let mut script_start = 0;
    while let Some((before, after)) = rest.split_once('<') {
        text += &before.replace('\n', " ");
        let closing = if after.starts_with("!--") { "-->" } else { ">" };
        let is_tag = after.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        let tag = if is_tag { after.split_once(closing) } else { None };
        let Some((tag, after)) = tag else {
            text.push('<');
            rest = after;
            continue;
        };
        match tag.trim_end_matches('/').split_whitespace().next().unwrap_or_default().to_lowercase().as_str() {
            "br" | "/tr" => text.push('\n'),
            "/td" => text.push(' '),
            "sup" | "sub" => script_start = text.len(),
            ending @ ("/sup" | "/sub") => {
                let script = text.split_off(script_start);
                text += &as_script(&script, ending == "/sup");
                script_start = text.len();
            }
            _ => {}
        }
        rest = after;
    }
    text + rest.replace('\n', " ").as_str()
}

/// `text` raised or lowered. Where Unicode lacks a character for that, it is written as in `2^(Q+1)`.
fn as_script(text: &str, is_raised: bool) -> String {
    let (plain, small, sign) = match is_raised {
        true => ("0123456789+-−=()abcdefghijklmnoprstuvwxyzT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ", '^'),
        false => ("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_'),
    };
    let shrunk =
        |character| plain.chars().zip(small.chars()).find(|&(own, _)| own == character).map(|(_, small)| small);
    match text.trim().chars().map(shrunk).collect() {
        Some(script) => script,
        None if text.chars().count() == 1 => format!("{sign}{text}"),
        None => format!("{sign}({text})"),
    }
}
