//! The keys at the head of a lesson: TOML between `+++`, or YAML between `---`.

use std::sync::Arc;

use super::yaml::{self, Yaml};
use crate::error::{Error, Place, Result, Source};
use crate::game::options::THEMES;
use crate::input::toml_settings;
use crate::limits::Limits;
use crate::settings::{Data, Setting, Settings};
use crate::text::Lang;

const KEYS: &[&str] = &["title", "author", "date", "description", "lang", "language", "theme", "font"];
/// Keys of Marp's that ask for nothing we do not do.
const HARMLESS: &[&str] = &["marp", "paginate", "math", "keywords", "tags", "url", "image"];
/// What Marp takes as an order, in front matter or in a comment, with or without a `_` before it.
pub const MARP_DIRECTIVES: &[&str] = &[
    "backgroundColor",
    "backgroundImage",
    "backgroundPosition",
    "backgroundRepeat",
    "backgroundSize",
    "class",
    "color",
    "footer",
    "header",
    "headingDivider",
    "lang",
    "marp",
    "math",
    "paginate",
    "size",
    "style",
    "theme",
    "transition",
];
/// Keys of other tools that often come first, or that are a letter away from one of ours.
const FOREIGN: &[&str] =
    &["authors", "background", "data", "fonts", "format", "layout", "subtitle", "themes", "titles"];
/// The level of the headings that begin Quarto's slides.
pub const QUARTO_SLIDE_LEVEL: usize = 2;

/// What the head of a lesson says.
#[derive(Default)]
pub struct FrontMatter {
    /// Only the keys of a lesson.
    pub settings: Settings,
    /// Where the Markdown begins.
    pub body: usize,
    pub warnings: Vec<String>,
    pub is_marp: bool,
    /// Headings down to this level begin a slide.
    pub slide_level: Option<usize>,
}

fn is_familiar(key: &str) -> bool {
    [KEYS, HARMLESS, MARP_DIRECTIVES, FOREIGN].concat().contains(&key.trim_start_matches('_'))
}

impl FrontMatter {
    /// A lesson without any has empty front matter.
    pub fn read(source: &Arc<Source>, limits: &Limits) -> Result<Self> {
        let mut end = 0;
        let lines = source.text.split_inclusive('\n').map(|line| {
            end += line.len();
            Place::new(source, end - line.len()..end - line.len() + line.trim_end().len())
        });
        let mut lines = lines.skip_while(|line| line.range.is_empty());
        let none = Self::default();
        let Some(opening) = lines.next().filter(|line| ["+++", "---"].contains(&line.text().trim())) else {
            return Ok(none);
        };
        let (fence, mut inside) = (opening.text().trim(), Vec::new());
        let closing = lines.find(|line| {
            inside.push(line.clone());
            // An indented fence belongs to a block of text.
            let is_in_value = line.text().starts_with("  ") && fence == "---" && inside.len() > 1;
            (line.text().trim() == fence && !is_in_value) || (fence == "---" && line.text() == "...")
        });
        let first = inside.iter().map(Place::text).find(|line| !line.is_empty() && !line.starts_with('#'));
        let is_key =
            |key: &str| !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let key =
            first.and_then(|line| line.split_once([':', '='])).map(|(key, _)| key.trim()).filter(|key| is_key(key));
        // A lesson may also begin with a slide's separator, and that slide with "Note: …".
        let begins_with_text = inside.first().is_some_and(|line| line.range.is_empty() || line.text().starts_with('#'));
        if fence == "---" && key.is_none_or(|key| begins_with_text && !is_familiar(key)) {
            return Ok(none);
        }
        let Some(closing) = closing else {
            return Err(Error::new("the front matter never ends")
                .at(&opening)
                .hint(format!("put a line `{fence}` after its last key")));
        };
        let mut front = Self { body: closing.range.end, ..none };
        let typed = match fence {
            "+++" => toml_settings::parse_part(&Place::new(source, opening.range.end..closing.range.start), limits)?,
            _ => front.yaml_keys(&inside[..inside.len() - 1])?,
        };
        front.is_marp = typed.get("marp").is_some();
        let is_own = fence == "+++" && !front.is_marp;
        Error::gather(typed.iter().map(|setting| front.take(setting, &typed, is_own)))?;
        Ok(front)
    }

    /// Keeps `setting`, or warns of it. `is_own` if the front matter was written for no other tool.
    fn take(&mut self, setting: &Setting, typed: &Settings, is_own: bool) -> Result<()> {
        let (key, text) = (setting.key.as_str(), setting.text().unwrap_or(setting.place.text()));
        let renamed = |key: &str| Setting { key: key.into(), ..setting.clone() };
        let mut warn = |warning: &str| self.warnings.push(setting.key_place.remark(warning));
        match key {
            _ if HARMLESS.contains(&key.trim_start_matches('_')) => {}
            "subtitle" if typed.get("description").is_none() => self.settings.insert(renamed("description")),
            "authors" if typed.get("author").is_none() => self.settings.insert(renamed("author")),
            "headingDivider" | "slide-level" if text.parse::<usize>().is_ok() => self.slide_level = text.parse().ok(),
            "date" if ["today", "now", "last-modified", r"\today"].contains(&text) || text.starts_with("`r ") => {
                warn("this `date` is worked out by another tool, and is left out; write the date itself");
            }
            "lang" | "language" => {
                // `es-ES` is Spanish.
                let code = text.split(['-', '_']).next().unwrap_or_default();
                let lang = Setting { data: Data::Text(code.into()), ..renamed("lang") };
                if is_own || lang.choice(Lang::CHOICES).is_ok() {
                    self.settings.insert(lang);
                } else {
                    warn(&format!("this `{key}` has no effect here: the generated slides are in `en`, `es` or `ca`"));
                }
            }
            "theme"
                if setting.choice(THEMES).is_err() && (!is_own || ["default", "gaia", "uncover"].contains(&text)) =>
            {
                let names: Vec<&str> = THEMES.iter().map(|&(name, _)| name).collect();
                warn(&format!("`theme` has no effect here unless it is one of: {}", names.join(", ")));
            }
            _ if KEYS.contains(&key) => self.settings.insert(setting.clone()),
            _ => {
                let is_meant = |own: &&&str| strsim::damerau_levenshtein(&key.to_lowercase(), own) <= 1;
                if let Some(meant) = KEYS.iter().find(is_meant)
                    && typed.get(meant).is_none()
                    && !is_familiar(key)
                {
                    let error = Error::new(format!("unknown key `{key}` for a lesson")).at(&setting.key_place);
                    return Err(error.hint(format!("did you mean `{meant}`?")));
                }
                warn(&format!("`{key}` is not a key of a lesson, and has no effect here"));
            }
        }
        Ok(())
    }

    /// Each key is read by itself, so that one which is not quite YAML, such as `title: Nim: a game`, is taken as it
    /// was typed, and spoils no other.
    fn yaml_keys(&mut self, lines: &[Place]) -> Result<Settings> {
        let is_key = |line: &Place| {
            let key = line.text().split_once(':').map_or("=", |(key, _)| key);
            !key.contains('=') && !key.starts_with([' ', '\t', '-', '#'])
        };
        let mut settings = Settings::default();
        for entry in lines.chunk_by(|_, next| !is_key(next)) {
            let (first, last) = (&entry[0], &entry[entry.len() - 1]);
            let part = |range| Place::new(&first.source, range);
            let parsed = yaml::read(part(first.range.start..last.range.end).text());
            let is_stray = |line: &&Place| {
                !line.range.is_empty() && !is_key(line) && !line.text().starts_with([' ', '\t', '-', '#'])
            };
            if let Some(line) = entry.iter().find(is_stray)
                && !matches!(parsed, Some(Yaml::Map(_)))
            {
                let error = Error::new("this line of the front matter is not `key: value`").at(line);
                return Err(
                    error.hint("between `---` write `title: Kernels`; between `+++` write `title = \"Kernels\"`")
                );
            }
            if !is_key(first) {
                continue;
            }
            let Some((key, value)) = first.text().split_once(':') else { continue };
            let key_place = part(first.range.start..first.range.start + key.len());
            let (key, value) = (unquoted(key), value.trim_start());
            let parsed = parsed.as_ref().and_then(|entry| entry.get(key));
            if let ("format", Some(format)) = (key, parsed) {
                let level = format.find("slide-level").and_then(|level| level.words()?.parse().ok());
                self.slide_level = level.or(self.slide_level).or(Some(QUARTO_SLIDE_LEVEL));
            }
            // YAML would cut `Lecture #3` short, and take the `\b` of `"$\beta$"` for a backspace.
            let is_at_risk = match value.chars().next() {
                Some('"') => value.split('\\').skip(1).any(|rest| rest.starts_with(|sign| !"\"u".contains(sign))),
                Some('\'' | '[' | '|' | '>') | None => false,
                Some(sign) => "&!".contains(sign) || value.contains('#'),
            };
            let words = if is_at_risk { None } else { parsed.and_then(Yaml::words) };
            let words = words.unwrap_or_else(|| as_typed(value, &entry[1..]));
            let words = if words == "~" { "" } else { words.trim() };
            let place = part(first.range.end - value.len()..first.range.end);
            settings.insert(Setting { key_place, ..Setting::made(key, Data::Text(words.into()), &place) });
        }
        Ok(settings)
    }
}

/// A `value` with the lines that go on with it.
fn as_typed(value: &str, lines: &[Place]) -> String {
    let mut text = match value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        Some(list) => list.split(',').map(unquoted).collect::<Vec<_>>().join(", "),
        None if ["|", ">", "|-", ">-"].contains(&value) => String::new(),
        None => unquoted(value).to_owned(),
    };
    for line in lines.iter().map(|line| line.text().trim()).filter(|line| !line.starts_with('#')) {
        let item = line.strip_prefix("- ");
        text.push_str(if item.is_some() && !text.is_empty() { ", " } else { " " });
        text.push_str(unquoted(item.unwrap_or(line)));
    }
    text
}

fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    inside.unwrap_or_else(|| value.split(" # ").next().unwrap_or_default().trim_end())
}
