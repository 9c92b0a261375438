//! A script's values as positions. The encoding keeps their order, so positions are listed rising.

use rhai::{Array, Dynamic, ImmutableString};

use crate::graph::Position;
use crate::limits::Limits;
use crate::settings::{Data, Setting};

/// Ends a list or a string, and so sorts a shorter one first.
const END: u64 = 0;
const NUMBER: u64 = 1;
const FLAG: u64 = 2;
const TEXT: u64 = 3;
const LIST: u64 = 4;
const SIGN: u64 = 1 << 63;

pub const KINDS: &str = "a position is a whole number, a string, true or false, or a list of these";

/// The error names the kind of value that cannot be a position.
pub fn encode(value: &Dynamic, limits: &Limits) -> Result<Position, String> {
    let mut position = Position::new();
    append(value, 0, limits, &mut position).map(|()| position)
}

fn append(value: &Dynamic, depth: usize, limits: &Limits, position: &mut Position) -> Result<(), String> {
    if let Ok(number) = value.as_int() {
        position.extend([NUMBER, number.cast_unsigned() ^ SIGN]);
    } else if let Ok(flag) = value.as_bool() {
        position.extend([FLAG, flag.into()]);
    } else if value.is_string() || value.is_char() {
        position.push(TEXT);
        position.extend(value.to_string().chars().map(|character| u64::from(character) + 1).chain([END]));
    } else if let Ok(items) = value.as_array_ref() {
        if depth == limits.nesting.most() {
            return Err(format!("a list with more than {depth} levels of nesting"));
        }
        position.push(LIST);
        items.iter().try_for_each(|item| append(item, depth + 1, limits, position))?;
        position.push(END);
    } else {
        return Err(kind(value));
    }
    Ok(())
}

/// What `value` is, for a message.
pub fn kind(value: &Dynamic) -> String {
    match value {
        _ if value.is_unit() => "nothing".into(),
        _ if value.is_map() => "an object map".into(),
        _ if value.is_array() => "a list".into(),
        _ if value.is_string() => format!("the string {value:?}"),
        _ => format!("`{value}`"),
    }
}

/// The value that `position` encodes.
pub fn decode(position: &Position) -> Dynamic {
    next(&mut position.iter().copied()).unwrap_or_default()
}

fn next(words: &mut impl Iterator<Item = u64>) -> Option<Dynamic> {
    Some(match words.next()? {
        NUMBER => (words.next()? ^ SIGN).cast_signed().into(),
        FLAG => (words.next()? == 1).into(),
        TEXT => {
            let codes = words.take_while(|&word| word != END);
            codes.filter_map(|code| char::from_u32(code as u32 - 1)).collect::<ImmutableString>().into()
        }
        LIST => std::iter::from_fn(|| next(words)).collect::<Array>().into(),
        _ => return None,
    })
}

/// A number as it is, and a list joined by commas. No two positions of like kind share a name.
pub fn name(value: &Dynamic) -> String {
    let item = |item: &Dynamic| match item.to_string() {
        _ if item.is_array() => format!("[{}]", name(item).replace('∅', "")),
        text if item.is_string() && (text.is_empty() || text.contains([',', '[', ']', '"'])) => format!("{text:?}"),
        text => text,
    };
    let name = value
        .as_array_ref()
        .map_or_else(|_| value.to_string(), |items| items.iter().map(item).collect::<Vec<_>>().join(","));
    if name.is_empty() { "∅".into() } else { name }
}

/// The value of the key `start`, as the script sees it.
pub fn of_setting(setting: &Setting) -> crate::error::Result<Dynamic> {
    let unusable = || setting.error("this cannot be a position").hint(KINDS);
    Ok(match &setting.data {
        Data::Integer(number) => i64::try_from(*number).map_err(|_| unusable())?.into(),
        Data::Flag(flag) => (*flag).into(),
        Data::Text(text) => text.as_str().into(),
        Data::List(items) => items.iter().map(of_setting).collect::<crate::error::Result<Array>>()?.into(),
        Data::Decimal(_) | Data::Table(_) => return Err(unusable()),
    })
}
