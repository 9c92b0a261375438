//! Phrases in English, Spanish and Catalan, from the Fluent files in `templates/locales`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::TEMPLATES;
use super::bidi::isolated;
use super::phrase::{Arg, Phrase};

/// A language, as one kind of course speaks it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lang {
    /// Into [`Self::CHOICES`].
    index: usize,
    /// It says "utility" for "payoff", and so on. Every message can select by `$ai`.
    has_ai_terms: bool,
}

impl Lang {
    pub const ENGLISH: Self = Self { index: 0, has_ai_terms: false };
    pub const SPANISH: Self = Self { index: 1, has_ai_terms: false };
    pub const CATALAN: Self = Self { index: 2, has_ai_terms: false };
    pub const CHOICES: &[(&str, Self)] = &[("en", Self::ENGLISH), ("es", Self::SPANISH), ("ca", Self::CATALAN)];

    pub fn code(self) -> &'static str {
        Self::CHOICES[self.index].0
    }

    /// The same language, with or without the terms of courses on artificial intelligence.
    pub fn with_ai_terms(self, has_ai_terms: bool) -> Self {
        Self { has_ai_terms, ..self }
    }

    /// A message that takes no arguments.
    pub fn word(self, id: &str) -> String {
        self.say(&Phrase::new(id))
    }

    pub fn say(self, phrase: &Phrase) -> String {
        self.say_briefly(phrase, 12)
    }

    /// Names at most `most` items of each list, and counts the rest.
    pub fn say_briefly(self, phrase: &Phrase, most: usize) -> String {
        let mut args = FluentArgs::new();
        args.set("ai", if self.has_ai_terms { "yes" } else { "no" });
        for (name, arg) in &phrase.args {
            let value: FluentValue = match arg {
                Arg::Count(count) => (*count).into(),
                Arg::Text(text) => isolated(text).into(),
                Arg::List(items, joiner) => {
                    self.join(&Vec::from_iter(items.iter().map(|item| isolated(item))), joiner, most).into()
                }
                Arg::Phrase(inner) => self.say_briefly(inner, most).into(),
            };
            args.set(*name, value);
        }
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(&phrase.id).and_then(|message| message.value()) else {
            self.report(&phrase.id, "is missing");
            return phrase.id.clone();
        };
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut faults);
        if let Some(fault) = faults.first() {
            self.report(&phrase.id, &format!("cannot be filled in ({fault})"));
        }
        text.into()
    }

    /// A faulty message stops a debug build, and so the tests. A release only warns, since the rest is still of use.
    fn report(self, id: &str, fault: &str) {
        let complaint = format!("the message `{id}` {fault} in templates/locales/{}", self.code());
        if cfg!(debug_assertions) {
            panic!("{complaint}");
        }
        eprintln!("warning: {complaint}");
    }

    fn join(self, items: &[String], joiner: &str, most: usize) -> String {
        let (first, last) = match items {
            [] => return String::new(),
            [only] => return only.clone(),
            _ if items.len() > most + 1 => {
                (&items[..most], self.say(&Phrase::new("list-more").with("count", items.len() - most)))
            }
            [first @ .., last] => (first, last.clone()),
        };
        // Spanish changes its conjunction before the sounds "i" and "o" (ocho, once).
        let sound = match last.chars().next() {
            Some('I' | 'i') => "i",
            Some('O' | 'o' | '8') => "o",
            _ if last == "11" => "o",
            _ => "other",
        };
        self.say(&Phrase::new(joiner).with("first", first.join(", ")).with("last", last).with("sound", sound))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self.index].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.code().parse().expect("a language code");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            for text in self.files() {
                let resource = FluentResource::try_new(text.replace("\r\n", "\n")).expect("messages parse");
                bundle.add_resource(resource).expect("message ids are unique");
            }
            bundle
        })
    }

    pub(super) fn files(self) -> impl Iterator<Item = &'static str> {
        let folder = TEMPLATES.get_dir(format!("locales/{}", self.code()));
        folder.into_iter().flat_map(|folder| folder.files()).filter_map(|file| file.contents_utf8())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the variables that it prints.
    fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in lang.files().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let printed = line.split("{ $").skip(1).filter_map(|rest| rest.split_once(' '));
            let printed = printed.filter(|(_, after)| after.starts_with('}')).map(|(name, _)| name);
            messages.entry(id).or_default().extend(printed);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_values() {
        let english = messages(Lang::ENGLISH);
        assert!(english.len() > 100);
        for lang in [Lang::SPANISH, Lang::CATALAN] {
            let other = messages(lang);
            for id in english.keys().chain(other.keys()) {
                assert_eq!(english.get(id), other.get(id), "{id} in {lang:?}");
            }
        }
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "the message `no-such-task` is missing in templates/locales/ca")]
    fn a_missing_message_is_named() {
        Lang::CATALAN.word("no-such-task");
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "the message `sheet-variant` cannot be filled in")]
    fn a_message_that_lacks_a_value_is_named() {
        Lang::ENGLISH.word("sheet-variant");
    }

    #[test]
    fn lists_follow_each_language() {
        let join = |lang: Lang, items: &str, joiner, most| {
            lang.join(&items.split(' ').map(String::from).collect::<Vec<_>>(), joiner, most)
        };
        assert_eq!(join(Lang::ENGLISH, "5 4 3", "list-or", 9), "5, 4 or 3");
        assert_eq!(join(Lang::ENGLISH, "a b c d e", "list-and", 2), "a, b and 3 more");
        assert_eq!(join(Lang::SPANISH, "7 8", "list-or", 9), "7 u 8");
        assert_eq!(join(Lang::SPANISH, "H I", "list-and", 9), "H e I");
        assert_eq!(join(Lang::CATALAN, "H I", "list-and", 9), "H i I");
    }
}
