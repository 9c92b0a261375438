//! A value as JSON, Python, numpy or Lisp writes it, with where each part stands.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::graph::Payoff;
use crate::input::decode::tidy;
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

const HINT: &str = "gamedeck reads lists, tuples, sets and dicts of names and numbers";
/// What Python prints round a value, which changes nothing here.
const WRAPPERS: [&str; 7] = ["array", "matrix", "View", "dict", "set", "int64", "float64"];

/// A value and its place.
#[derive(Debug)]
pub struct Value {
    pub data: Data,
    pub written: Range<usize>,
}

/// The kinds of value.
#[derive(Debug)]
pub enum Data {
    /// A number, or a word without quotes.
    Word(String),
    Text(String),
    /// In square brackets, or a set.
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Dict(Vec<(Value, Value)>),
}

impl Value {
    /// The items of a list or a tuple.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.data {
            Data::List(items) | Data::Tuple(items) => Some(items),
            _ => None,
        }
    }

    /// The keys and values of a dict.
    pub fn entries(&self) -> Option<&[(Self, Self)]> {
        if let Data::Dict(entries) = &self.data { Some(entries) } else { None }
    }

    /// What a dict has under `key`.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries()?.iter().find(|(own, _)| own.scalar() == Some(key)).map(|(_, value)| value)
    }

    /// A word or a text.
    pub fn scalar(&self) -> Option<&str> {
        match &self.data {
            Data::Word(text) | Data::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number that this is, with or without quotes.
    pub fn number(&self) -> Option<Payoff> {
        self.scalar()?.parse().ok()
    }

    /// This as the name of a position: a scalar, or several as in `(7, 5)`.
    pub fn name(&self) -> Option<String> {
        match self.items() {
            Some(items) => Some(format!("({})", items.iter().map(Self::name).collect::<Option<Vec<_>>>()?.join(", "))),
            None => self.scalar().map(one_line).filter(|name| !name.is_empty()),
        }
    }
}

/// The one value in the stretch `written`. Commas between items may be left out.
pub fn parse(excerpt: &Excerpt, written: Range<usize>) -> Result<Value> {
    let mut parser = Parser { excerpt, at: written.start, end: written.end };
    let value = parser.value(0)?;
    parser.take(';');
    match parser.peek() {
        None => Ok(value),
        Some(_) => Err(parser.fault(parser.at, "a second value begins here").hint("keep one game in each file")),
    }
}

struct Parser<'a> {
    excerpt: &'a Excerpt,
    at: usize,
    end: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.excerpt.text[self.at..self.end]
    }

    fn fault(&self, at: usize, message: &str) -> Error {
        self.excerpt.error(at..at + 1, message)
    }

    /// Passes over blanks and remarks.
    fn peek(&mut self) -> Option<char> {
        let mut rest = self.rest().trim_start();
        while ["#", "//", "```"].iter().any(|remark| rest.starts_with(remark)) {
            rest = rest.split_once('\n').map_or("", |(_, after)| after.trim_start());
        }
        self.at = self.end - rest.len();
        rest.chars().next()
    }

    fn take(&mut self, sign: char) -> bool {
        let is_there = self.peek() == Some(sign);
        if is_there {
            self.at += 1;
        }
        is_there
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        let (first, start) = (self.peek(), self.at);
        self.excerpt.limits.nesting.check(depth).map_err(|error| error.at(&self.excerpt.place(start..start + 1)))?;
        let data = match first {
            Some('[') => Data::List(self.items(']', depth)?),
            Some('(') => Data::Tuple(self.items(')', depth)?),
            Some('{') => self.dict_or_set(depth)?,
            Some(quote @ ('"' | '\'' | '“' | '‘')) => Data::Text(self.text(quote)?),
            _ => self.word_or_call(depth)?,
        };
        Ok(Value { data, written: start..self.at })
    }

    /// Whether the bracket at `opening` closes here.
    fn closes(&mut self, opening: usize, closing: char) -> Result<bool> {
        match self.peek() {
            None => {
                Err(self.fault(opening, "this bracket is never closed").hint(format!("add the missing `{closing}`")))
            }
            Some(_) => Ok(self.take(closing)),
        }
    }

    fn items(&mut self, closing: char, depth: usize) -> Result<Vec<Value>> {
        let (opening, mut items) = (self.at, Vec::new());
        self.at += 1;
        while !self.closes(opening, closing)? {
            items.push(self.value(depth + 1)?);
            self.take(',');
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn dict_or_set(&mut self, depth: usize) -> Result<Data> {
        let (opening, mut entries, mut members) = (self.at, Vec::new(), Vec::new());
        self.at += 1;
        while !self.closes(opening, '}')? {
            let key = self.value(depth + 1)?;
            if members.is_empty() && self.take(':') {
                entries.push((key, self.value(depth + 1)?));
            } else if entries.is_empty() {
                members.push(key);
            } else {
                return Err(self.excerpt.error(key.written, "expected a colon after this key").hint(HINT));
            }
            self.take(',');
        }
        entries.shrink_to_fit();
        Ok(if members.is_empty() { Data::Dict(entries) } else { Data::List(members) })
    }

    fn text(&mut self, quote: char) -> Result<String> {
        let closing = match quote {
            '“' => '”',
            '‘' => '’',
            straight => straight,
        };
        // Python's escapes are JSON's, but for the quotes.
        let (mut json, mut characters) = (String::from('"'), self.rest().char_indices().skip(1));
        while let Some((at, character)) = characters.next() {
            match character {
                '\n' => break,
                '\\' => match characters.next() {
                    Some((_, '\'')) => json.push('\''),
                    escaped => json.extend(['\\'].into_iter().chain(escaped.map(|(_, escaped)| escaped))),
                },
                _ if character == closing => {
                    let unreadable =
                        |_| self.fault(self.at, "this text has an unknown escape").hint("write a backslash as \\\\");
                    let text: String = serde_json::from_str(&(json + "\"")).map_err(unreadable)?;
                    self.at += at + character.len_utf8();
                    return Ok(tidy(&text));
                }
                '"' => json += "\\\"",
                _ => json.push(character),
            }
        }
        Err(self.fault(self.at, "this quote is never closed").hint("close it on the same line"))
    }

    fn word_or_call(&mut self, depth: usize) -> Result<Data> {
        let (start, rest) = (self.at, self.rest());
        let word =
            &rest[..rest.find(|next: char| next.is_whitespace() || "[](){},:;".contains(next)).unwrap_or(rest.len())];
        if word.is_empty() {
            return Err(self.fault(start, "expected a name, a number or a bracket here").hint(HINT));
        }
        self.at += word.len();
        if !self.rest().starts_with('(') {
            return Ok(Data::Word(word.to_owned()));
        }
        let mut arguments = self.items(')', depth)?;
        if word == "float" || WRAPPERS.iter().any(|wrapper| word.ends_with(wrapper)) {
            let wrapped = arguments.iter().position(|argument| argument.scalar().is_none()).unwrap_or(0);
            return Ok(if arguments.is_empty() { Data::List(arguments) } else { arguments.swap_remove(wrapped).data });
        }
        Err(self.excerpt.error(start..self.at, format!("`{word}(…)` is code, which gamedeck does not run")).hint(HINT))
    }
}
