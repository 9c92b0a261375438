//! Pandoc's attributes, as in `{#name .class key="value"}`.

use indexmap::IndexMap;

/// Longer than any that people write.
const LONGEST: usize = 1000;

/// What stands between the braces.
#[derive(Default)]
pub struct Attributes {
    pub id: Option<String>,
    pub classes: Vec<String>,
    pub values: IndexMap<String, String>,
}

/// A word that may name a class, a key or an element.
pub fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|letter| letter.is_alphanumeric() || "-_:".contains(letter))
}

impl Attributes {
    /// Those that `text` begins with, and their length. A set such as `{a, b}` is none.
    pub fn read(text: &str) -> Option<(Self, usize)> {
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let mut rest = text.strip_prefix('{')?.trim_start();
        let mut found = Self::default();
        loop {
            let (word, after) = rest.split_at(rest.find([' ', '\n', '=', '}'])?);
            rest = after;
            if let Some(value) = rest.strip_prefix('=')
                && is_name(word)
            {
                let (value, after) = match value.chars().next()? {
                    quote @ ('"' | '\'') => value[1..].split_once(quote)?,
                    _ => value.split_at(value.find([' ', '\n', '}'])?),
                };
                found.values.insert(word.into(), value.into());
                rest = after;
            } else {
                match word.split_at_checked(1)? {
                    (".", class) if is_name(class) => found.classes.push(class.into()),
                    ("#", id) if is_name(id) => found.id = Some(id.into()),
                    _ => return None,
                }
            }
            rest = rest.trim_start();
            if rest.starts_with('}') {
                return Some((found, text.len() - rest.len() + 1));
            }
        }
    }

    /// Whether they could not be mathematics, as `{x=1}` could.
    pub fn are_unmistakable(&self) -> bool {
        self.id.is_some() || !self.classes.is_empty() || self.values.keys().any(|key| key.len() > 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_told_from_sets() {
        let (found, length) = Attributes::read("{#a .b width=50% alt=\"c} d\"} more").unwrap();
        assert_eq!((found.id.as_deref(), &found.classes[0][..], length), (Some("a"), "b", 28));
        assert_eq!([&found.values["width"], &found.values["alt"]], ["50%", "c} d"]);
        for set in ["{a, b}", "{}", "{.5}", "{x = 1}", "{0 | 1}", "{.a"] {
            assert!(Attributes::read(set).is_none(), "{set}");
        }
    }
}
