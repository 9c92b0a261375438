//! YAML, as front matter has it. Every scalar is text.

use saphyr_parser::{Event, Parser};

/// No key that a lesson uses lies deeper.
const DEEPEST: usize = 32;

/// A value of YAML.
#[derive(Debug, PartialEq)]
pub enum Yaml {
    Text(String),
    List(Vec<Yaml>),
    Map(Vec<(Yaml, Yaml)>),
}

/// `None` if `text` is not YAML. An alias is not followed, so none can multiply the text.
pub fn read(text: &str) -> Option<Yaml> {
    let mut open: Vec<Vec<Yaml>> = vec![Vec::new()];
    for event in Parser::new_from_str(text) {
        let value = match event.ok()?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() > DEEPEST => return None,
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push(Vec::new());
                continue;
            }
            Event::SequenceEnd => Yaml::List(open.pop()?),
            Event::MappingEnd => {
                let mut parts = open.pop()?.into_iter();
                Yaml::Map(std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
            }
            Event::Scalar(text, ..) => Yaml::Text(text.into_owned()),
            Event::Alias(_) => Yaml::Text(String::new()),
            _ => continue,
        };
        open.last_mut()?.push(value);
    }
    open.pop()?.pop()
}

impl Yaml {
    /// The value of `key`, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(known, _)| matches!(known, Self::Text(known) if known == key)).map(|(_, value)| value)
    }

    /// As [`Self::get`], but at any depth.
    pub fn find(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        self.get(key).or_else(|| entries.iter().find_map(|(_, value)| value.find(key)))
    }

    /// As a line of text: the items of a list with commas between, and a person by their `name`.
    pub fn words(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::List(items) => Some(items.iter().map(Self::words).collect::<Option<Vec<_>>>()?.join(", ")),
            Self::Map(_) => match self.get("name").or(self.get("literal")) {
                Some(name) => name.words(),
                None => Some(format!("{} {}", self.get("given")?.words()?, self.get("family")?.words()?)),
            },
        }
    }
}
