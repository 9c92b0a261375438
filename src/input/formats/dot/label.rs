//! A DOT label as plain lines of text.

use super::lexer::Word;
use crate::text::wrap::one_line;

/// `node` and `graph` are what `\N` and `\G` stand for. A record's fields are set side by side.
pub fn plain(label: &Word, node: &str, graph: &str, is_record: bool) -> String {
    let text = if label.is_html { without_tags(&label.text) } else { unescaped(&label.text, node, graph, is_record) };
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
    while let Some((before, after)) = rest.split_once('<') {
        let (tag, after) = after.split_once(if after.starts_with("!--") { "-->" } else { ">" }).unwrap_or((after, ""));
        text += &before.replace('\n', " ");
        text += match tag.trim_end_matches('/').split_whitespace().next().unwrap_or_default().to_lowercase().as_str() {
            "br" | "/tr" => "\n",
            "/td" => " ",
            _ => "",
        };
        rest = after;
    }
    text + rest.replace('\n', " ").as_str()
}
