//! The author's own words: a game's title, rules and modelling notes.

use super::keys;
use crate::error::Result;
use crate::limits::Limits;
use crate::settings::{Data, Key, Setting, Settings};
use crate::text::{Lang, wrap};

/// What the author says of a game, in the language of its slides.
#[derive(Debug, Clone)]
pub struct Prose {
    pub title: String,
    /// Paragraphs.
    pub rules: Vec<String>,
    pub modelling: Vec<String>,
}

impl Prose {
    /// The words of a game with these keys.
    pub fn read(settings: &Settings, parameters: &[Key], lang: Lang, limits: &Limits) -> Result<Self> {
        let read = |key: Key| -> Result<String> {
            let text = settings.get(key).map_or(Ok(""), |setting| in_language(setting, lang))?;
            with_parameters(text, settings, parameters, limits).map_err(|error| settings.blame(key, error))
        };
        Ok(Self {
            title: wrap::one_line(&read(keys::TITLE)?),
            rules: paragraphs(&read(keys::RULES)?),
            modelling: paragraphs(&read(keys::MODELLING)?),
        })
    }

    /// Refuses more words than could be set on slides in good time.
    pub fn check_length(&self, limits: &Limits) -> Result<()> {
        let texts = [&self.title].into_iter().chain(&self.rules).chain(&self.modelling);
        limits.prose_bytes.check(texts.map(String::len).sum())
    }
}

/// `{pile}` stands for the value of that parameter, so the words stay true when it changes.
pub fn with_parameters(text: &str, settings: &Settings, parameters: &[Key], limits: &Limits) -> Result<String> {
    let mut text = text.to_owned();
    for parameter in parameters.iter().filter_map(|key| settings.get(key)) {
        let slot = format!("{{{}}}", parameter.key);
        let uses = text.matches(&slot).count();
        if uses > 0 {
            let value = self::parameter(parameter);
            limits.file_bytes.check((uses - 1).saturating_mul(value.len()))?;
            text = text.replace(&slot, &value);
        }
    }
    Ok(text)
}

/// Its value as it stands in a sentence.
pub fn parameter(setting: &Setting) -> String {
    setting.items().iter().map(plain_value).collect::<Vec<_>>().join(", ")
}

fn plain_value(setting: &Setting) -> String {
    match &setting.data {
        Data::Integer(number) => number.to_string().replace('-', "−"),
        Data::Text(text) => text.clone(),
        _ => setting.place.text().to_owned(),
    }
}

/// A table of translations falls back on English, then on whatever it has.
pub fn in_language(setting: &Setting, lang: Lang) -> Result<&str> {
    let Data::Table(translations) = &setting.data else { return setting.text() };
    let codes: Vec<&str> = Lang::CHOICES.iter().map(|&(code, _)| code).collect();
    translations.refuse_unknown(&codes, &format!("`{}`", setting.key))?;
    translations.iter().try_for_each(|translation| translation.text().map(drop))?;
    let best = translations.get(lang.code()).or(translations.get("en")).or(translations.iter().next());
    best.map_or(Ok(""), Setting::text)
}

/// An empty line ends a paragraph, and a line that starts with a dash or a bullet begins one.
pub fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs = vec![String::new()];
    for line in text.lines().map(str::trim) {
        let bullet = line.starts_with("- ") || line.starts_with("• ");
        match paragraphs.last_mut() {
            Some(open) if !line.is_empty() && !bullet => open.extend([" ", line]),
            _ => paragraphs.push(line.to_owned()),
        }
    }
    paragraphs.iter().map(|paragraph| wrap::one_line(paragraph)).filter(|paragraph| !paragraph.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::{Place, Source};

    fn setting(key: &str, data: Data) -> Setting {
        Setting::made(key, data, &Place::new(&Source::new("g.toml", ""), 0..0))
    }

    fn texts(pairs: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        for &(key, text) in pairs {
            settings.insert(setting(key, Data::Text(text.into())));
        }
        settings
    }

    #[test]
    fn paragraphs_end_at_empty_lines_and_before_bullets() {
        let text = "\n  One\nline.\n \n\nThen:\n- a\n  more\n• b\n-1 is no bullet\n";
        assert_eq!(paragraphs(text), ["One line.", "Then:", "- a more", "• b -1 is no bullet"]);
        assert!(paragraphs(" \n\n").is_empty());
    }

    #[test]
    fn a_translation_falls_back_on_english_and_then_on_the_first() {
        let in_catalan =
            |pairs| in_language(&setting("title", Data::Table(texts(pairs))), Lang::CATALAN).map(String::from);
        assert_eq!(in_catalan(&[("en", "Game"), ("ca", "Joc")]).unwrap(), "Joc");
        assert_eq!(in_catalan(&[("es", "Juego"), ("en", "Game")]).unwrap(), "Game");
        assert_eq!(in_catalan(&[("es", "Juego")]).unwrap(), "Juego");
        assert!(in_catalan(&[("fr", "Jeu")]).unwrap_err().to_string().contains("`fr`"));
    }

    #[test]
    fn only_parameters_fill_their_slots() {
        let mut settings = texts(&[("title", "From\n{piles}"), ("rules", "{piles} and {piles}; {title}, {x}")]);
        let piles = [3, -4].map(|pile| setting("piles", Data::Integer(pile)));
        settings.insert(setting("piles", Data::List(piles.into())));
        let prose =
            Prose::read(&settings, crate::rules::nim::FAMILY.parameters, Lang::ENGLISH, &Limits::default()).unwrap();
        assert_eq!(prose.title, "From 3, −4");
        assert_eq!(prose.rules, ["3, −4 and 3, −4; {title}, {x}"]);
        assert!(prose.modelling.is_empty());
    }
}
