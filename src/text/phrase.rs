//! A message id with its arguments: a sentence that has no language yet.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Phrase {
    pub(super) id: String,
    pub(super) args: Vec<(&'static str, Arg)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Arg {
    /// A number that selects a plural form.
    Count(u64),
    Text(String),
    /// Items, and the message that joins the last one on.
    List(Vec<String>, &'static str),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    /// A move in words: "take 1 counter, reaching 8", or without an `action` "move to 8".
    pub fn of_move(action: Option<Self>, to: String) -> Self {
        let sentence = match action {
            None => Self::new("move-plain"),
            Some(label) if label.is("move-labelled") => Self { id: "move-named".into(), ..label },
            Some(action) => Self::new("move-described").with("action", action),
        };
        sentence.with("to", to)
    }

    pub fn is(&self, id: &str) -> bool {
        self.id == id
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// "a, b and c".
    pub fn with_all(self, name: &'static str, items: Vec<String>) -> Self {
        self.with_list(name, items, "list-and")
    }

    /// "a, b or c".
    pub fn with_any(self, name: &'static str, items: Vec<String>) -> Self {
        self.with_list(name, items, "list-or")
    }

    /// Also gives their number as `$count`, and as `$many` whether a sentence had better not name them.
    fn with_list(self, name: &'static str, items: Vec<String>, joiner: &'static str) -> Self {
        self.with("count", items.len()).with("many", items.len() > 4).with(name, Arg::List(items, joiner))
    }
}

macro_rules! arg_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arg_from! {
    u64 => Self::Count,
    u32 => |count| Self::Count(u64::from(count)),
    usize => |count| Self::Count(count as u64),
    String => Self::Text,
    &str => |text: &str| Self::Text(text.to_owned()),
    bool => |yes| Self::from(if yes { "yes" } else { "no" }),
    Phrase => Self::Phrase,
}
