//! TOML text and `--set` arguments to settings that remember their places.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use crate::error::{Error, Place, Result, Source};
use crate::limits::Limits;
use crate::settings::{Data, Setting, Settings};

/// In bytes; longer than any key that gamedeck knows.
const LONGEST_ITEM_KEY: usize = 40;

/// A whole TOML file.
pub fn parse(source: &Arc<Source>, limits: &Limits) -> Result<Settings> {
    parse_part(&Place::new(source, 0..source.text.len()), limits)
}

/// TOML that is a stretch of another file.
pub fn parse_part(part: &Place, limits: &Limits) -> Result<Settings> {
    let reader = Reader { source: &part.source, offset: part.range.start };
    check_size(part, limits)?;
    let table = DeTable::parse(part.text())
        .map_err(|error| syntax_error(&reader.place(error.span().unwrap_or(0..0)), &error))?;
    reader.table(table.into_inner())
}

/// A parsed value takes a hundred times the memory of its text, so values are counted first.
fn check_size(part: &Place, limits: &Limits) -> Result<()> {
    use TokenKind::{Atom, Comma, Comment, Dot, Equals, LeftSquareBracket, Newline, Whitespace};
    use TokenKind::{RightCurlyBracket, RightSquareBracket};
    /// An empty table takes the memory of this many values.
    const VALUES_IN_TABLE: usize = 2;
    if part.text().len() <= limits.toml_values.most() || super::bundled::is_source(&part.source) {
        return Ok(());
    }
    let (mut values, mut is_value_due, mut dots) = (0, false, 0);
    for token in toml_parser::Source::new(part.text()).lex() {
        match token.kind() {
            Whitespace | Newline | Comment => continue,
            RightSquareBracket | RightCurlyBracket => {}
            // One dot may be a number's. Any more are those of a key, and each makes a table.
            Dot if dots > 0 => values += VALUES_IN_TABLE,
            Dot => {}
            _ => values += usize::from(is_value_due),
        }
        is_value_due = matches!(token.kind(), LeftSquareBracket | Comma | Equals);
        dots = match token.kind() {
            Dot => dots + 1,
            Atom | TokenKind::BasicString | TokenKind::LiteralString => dots,
            _ => 0,
        };
        if values > limits.toml_values.most() {
            let start = part.range.start;
            return Err(limits.toml_values.exceeded().at(&Place::new(&part.source, start..start)));
        }
    }
    Ok(())
}

/// `KEY=VALUE`, where the value is TOML, a list without its brackets, or text without its quotes.
pub fn parse_override(assignment: &str) -> Result<Setting> {
    let source = Source::new("--set", super::decode::tidy(assignment));
    let whole = Place::new(&source, 0..source.text.len());
    let Some((key, value)) = source.text.split_once('=') else {
        return Err(Error::new("this sets no value").at(&whole).hint("write KEY=VALUE, as in `pile=12`"));
    };
    let key_place = Place::new(&source, 0..key.len());
    let read = |start: usize, text: &str| {
        let (offset, text) = (start + text.len() - text.trim_start().len(), text.trim());
        let place = Place::new(&source, offset..offset + text.len());
        let as_toml = DeValue::parse(text)
            .ok()
            .and_then(|value| Reader { source: &source, offset }.data(key, &key_place, value).ok());
        let data = as_toml.unwrap_or_else(|| Data::Text(text.to_owned()));
        Setting { key: key.trim().to_owned(), key_place: key_place.clone(), data, place, unquoted: true }
    };
    let mut setting = read(key.len() + 1, value);
    if matches!(&setting.data, Data::Text(text) if text == value.trim() && text.contains(',')) {
        let mut start = key.len() + 1;
        let items = value.split(',').map(|item| {
            start += item.len() + 1;
            read(start - item.len() - 1, item)
        });
        setting.data = Data::List(items.collect());
    }
    Ok(setting)
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    /// Where the parsed text begins in the source.
    offset: usize,
}

impl Reader<'_> {
    fn place(&self, span: std::ops::Range<usize>) -> Place {
        Place::new(self.source, self.offset + span.start..self.offset + span.end)
    }

    /// The parser's tables and lists are used up as they are read, so that a large file is not held twice.
    fn table(&self, table: DeTable) -> Result<Settings> {
        let mut entries: Vec<_> = table.into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut settings = Settings::with_capacity(entries.len());
        for (key, value) in entries {
            settings.insert(self.setting(key.get_ref(), &self.place(key.span()), value)?);
        }
        Ok(settings)
    }

    fn setting(&self, key: &str, key_place: &Place, value: Spanned<DeValue>) -> Result<Setting> {
        let place = self.place(value.span());
        let data = self.data(key, key_place, value)?;
        Ok(Setting { key: key.to_owned(), key_place: key_place.clone(), data, place, unquoted: false })
    }

    fn data(&self, key: &str, key_place: &Place, value: Spanned<DeValue>) -> Result<Data> {
        let span = value.span();
        let too_large = || Error::new("this number is too large").at(&self.place(span)).hint("use a smaller one");
        Ok(match value.into_inner() {
            DeValue::Boolean(flag) => Data::Flag(flag),
            DeValue::String(text) => Data::Text(text.into_owned()),
            DeValue::Datetime(date) => Data::Text(date.to_string()),
            DeValue::Integer(number) => {
                Data::Integer(i128::from_str_radix(number.as_str(), number.radix()).map_err(|_| too_large())?)
            }
            DeValue::Float(number) => Data::Decimal(number.as_str().parse().map_err(|_| too_large())?),
            DeValue::Array(items) => {
                // Every item has a copy of its key, for messages.
                let key = &key[..key.floor_char_boundary(LONGEST_ITEM_KEY)];
                let mut list = Vec::with_capacity(items.len());
                for item in items {
                    list.push(self.setting(key, key_place, item)?);
                }
                Data::List(list)
            }
            DeValue::Table(table) => Data::Table(self.table(table)?),
        })
    }
}

fn syntax_error(place: &Place, error: &toml::de::Error) -> Error {
    let source = &place.source;
    let line_start = source.text[..place.range.start].rfind('\n').map_or(0, |at| at + 1);
    let line = source.text[line_start..].lines().next().unwrap_or_default();
    let hint = match line.split_once('=') {
        _ if error.message().contains("duplicate") => "give each key once".to_owned(),
        _ if error.message().contains("escape") => "text with a backslash goes in 'single quotes'".to_owned(),
        _ if line.contains(['“', '”', '‘', '’']) => {
            "use straight quotes (\"), not the curly ones of a word processor".to_owned()
        }
        Some((key, value)) if value.trim().starts_with(char::is_alphabetic) && !value.contains('"') => {
            match value.trim().to_lowercase().as_str() {
                flag @ ("true" | "false") => format!("write it in lower case: `{} = {flag}`", key.trim()),
                _ => format!("text goes in quotes: `{} = \"{}\"`", key.trim(), value.trim()),
            }
        }
        _ => "each line is `key = value`, with text in \"quotes\" and lists in [brackets]".to_owned(),
    };
    Error::new(format!("this is not valid TOML: {}", error.message().trim())).at(place).hint(hint)
}
