//! What the play pages and the editor share: one file with its fonts, words and data inside.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::pages::{self, Templates};
use crate::compose::{self, Theme};
use crate::error::Result;
use crate::game::options::Options;
use crate::render::webfont::WebFonts;
use crate::text::font::Font;

/// A page with a script of its own: a play page, or the editor.
pub struct Applet<'a> {
    /// Its template is `NAME.html`, its script `NAME/main.js`, and its style `NAME/NAME.css`.
    pub name: &'a str,
    pub title: String,
    /// The beginnings of the ids of its messages.
    pub messages: &'a [&'a str],
    pub fonts: &'a [Font],
    /// For the template, and for the script.
    pub variables: Value,
    pub data: Value,
}

impl Applet<'_> {
    /// The page, in one file.
    pub fn render(mut self, options: &Options, templates: &Templates) -> Result<String> {
        let (lang, theme) = (options.lang, Theme::of(options));
        let messages = lang.export(&[self.messages, &["list-", "legend-", "match-"]].concat());
        let is_plain =
            |(_, parts): &(&String, &Value)| parts.as_array().is_some_and(|parts| parts.iter().all(Value::is_string));
        let words: BTreeMap<String, String> = messages
            .as_object()
            .into_iter()
            .flatten()
            .filter(is_plain)
            .map(|(id, _)| (id.replace('-', "_"), lang.word(id)))
            .collect();
        let colours: BTreeMap<&str, String> =
            theme.palette().into_iter().map(|(name, colour)| (name, colour.to_string())).collect();
        (self.data["messages"], self.data["lang"], self.data["colours"]) =
            (messages, lang.code().into(), json!(colours));
        self.data["looks"] = compose::looks(&theme);
        let data = pages::embedded_json(&self.data);
        let fonts = WebFonts::for_page(
            &format!("{data}{}{}", self.variables, self.title),
            self.fonts,
            options.font.as_deref(),
        )?;
        let families = format!(":root{{--sans:{};--mono:{}}}", fonts.sans_family, fonts.mono_family);
        let style =
            [fonts.css, families, pages::style(&["common/applet.css", &format!("{0}/{0}.css", self.name)], &theme)]
                .concat();
        let script = pages::script(&format!("{}/main.js", self.name));
        let page = json!({ "lang": lang.code(), "title": self.title, "words": words, "style": style, "script": script, "data": data, "game": self.variables });
        templates.render(&format!("{}.html", self.name), &page)
    }
}
