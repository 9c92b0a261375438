//! DOT text to tokens.

use std::ops::Range;

use crate::error::Result;
use crate::settings::Excerpt;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// A name or a value, without its quotes.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Word {
    pub text: String,
    pub is_html: bool,
    pub written: Range<usize>,
}

/// The smallest pieces of DOT.
#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    /// A name, a number, a quoted string or an HTML string.
    Word(Word),
    Keyword(&'static str),
    /// `->`, `--`, or one of `{}[]=;,:`.
    Sign(&'static str),
    End,
}

/// Reads from byte `at` on.
pub struct Lexer<'a> {
    pub excerpt: &'a Excerpt,
    pub at: usize,
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '_' || !character.is_ascii()
}

impl Lexer<'_> {
    /// The next token, with where it stands.
    pub fn next(&mut self) -> Result<(Token, Range<usize>)> {
        self.skip_blanks()?;
        let (start, rest) = (self.at, &self.excerpt.text[self.at..]);
        let sign = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":"].into_iter().find(|sign| rest.starts_with(sign));
        let (text, is_html) = match (rest.chars().next(), sign) {
            (None, _) => return Ok((Token::End, start..start)),
            (_, Some(sign)) => {
                self.at += sign.len();
                return Ok((Token::Sign(sign), start..self.at));
            }
            (Some('"'), _) => (self.joined_strings()?, false),
            (Some('<'), _) => (self.html()?, true),
            (Some(first), _) => {
                let name = self.bare(first)?;
                if let Some(keyword) = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(&name)) {
                    return Ok((Token::Keyword(keyword), start..self.at));
                }
                (name, false)
            }
        };
        Ok((Token::Word(Word { text, is_html, written: start..self.at }), start..self.at))
    }

    fn fault<T>(&self, length: usize, message: &str, hint: &str) -> Result<T> {
        Err(self.excerpt.error(self.at..self.at + length, message).hint(hint))
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            let rest = self.excerpt.text[self.at..].trim_start_matches([' ', '\t', '\n', '\x0c']);
            self.at = self.excerpt.text.len() - rest.len();
            self.at += match rest.strip_prefix("/*").map(|comment| comment.find("*/")) {
                Some(Some(length)) => length + 4,
                Some(None) => return self.fault(2, "this comment is never closed", "end it with `*/`"),
                None if rest.starts_with("//") || rest.starts_with('#') => rest.find('\n').unwrap_or(rest.len()),
                None => return Ok(()),
            };
        }
    }

    fn bare(&mut self, first: char) -> Result<String> {
        const QUOTE_IT: &str = "put the whole name in double quotes";
        let rest = &self.excerpt.text[self.at..];
        let run = |text: &str, belongs: fn(char) -> bool| text.len() - text.trim_start_matches(belongs).len();
        let digits = |from: usize| from + run(&rest[from..], |character| character.is_ascii_digit());
        let length = if is_letter(first) {
            run(rest, |character| is_letter(character) || character.is_ascii_digit())
        } else {
            let whole = digits(usize::from(first == '-'));
            let length = if rest[whole..].starts_with('.') { digits(whole + 1) } else { whole };
            if !rest[..length].contains(|character: char| character.is_ascii_digit()) {
                return self.fault(1, &format!("`{first}` cannot stand here"), QUOTE_IT);
            }
            // Graphviz warns, and makes two vertices of `2a`.
            if rest[length..].starts_with(|next| is_letter(next) || next == '.') {
                return self.fault(length + 1, "this could be one name, or a number and a name", QUOTE_IT);
            }
            length
        };
        if rest[..length].contains(['→', '“', '”']) {
            return self.fault(length, "DOT has no such arrow or quote", "write `->`, and straight quotes (\")");
        }
        self.at += length;
        Ok(rest[..length].to_owned())
    }

    /// `"a" + "b"`.
    fn joined_strings(&mut self) -> Result<String> {
        let mut text = self.string()?;
        loop {
            let end = self.at;
            self.skip_blanks()?;
            if !self.excerpt.text[self.at..].starts_with('+') {
                self.at = end;
                return Ok(text);
            }
            self.at += 1;
            self.skip_blanks()?;
            if !self.excerpt.text[self.at..].starts_with('"') {
                return self.fault(1, "expected a quoted string after `+`", "`+` joins two quoted strings");
            }
            text += &self.string()?;
        }
    }

    /// Only `\"` and a backslash before a line end are escapes here; the others belong to labels.
    fn string(&mut self) -> Result<String> {
        let mut text = String::new();
        let mut characters = self.excerpt.text[self.at..].char_indices().skip(1).peekable();
        while let Some((at, character)) = characters.next() {
            match characters.next_if(|&(_, next)| character == '\\' && "\"\\\n".contains(next)) {
                Some((_, '"')) => text.push('"'),
                Some((_, '\\')) => text.push_str("\\\\"),
                Some(_) => {}
                None if character == '"' => {
                    self.at += at + 1;
                    return Ok(text);
                }
                None => text.push(character),
            }
        }
        self.fault(1, "this quote is never closed", "close it, and write a quote inside a string as \\\"")
    }

    fn html(&mut self) -> Result<String> {
        let (rest, mut depth) = (&self.excerpt.text[self.at..], 0_usize);
        let end = rest.find(|character| {
            depth = depth + usize::from(character == '<') - usize::from(character == '>');
            depth == 0
        });
        let Some(end) = end else { return self.fault(1, "this HTML string is never closed", "end it with `>`") };
        self.at += end + 1;
        Ok(rest[1..end].to_owned())
    }
}
