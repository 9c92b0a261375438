//! The keys at the head of a lesson: TOML between `+++`, or lines of `key: value` between `---`.

use std::sync::Arc;

use crate::error::{Error, Place, Result, Source};
use crate::input::options::THEMES;
use crate::input::toml_settings;
use crate::settings::{Data, Setting, Settings};

const KEYS: &[&str] = &["title", "author", "date", "description", "lang", "language", "theme", "font"];
/// Keys of Marp's that ask for nothing we do not do.
const HARMLESS: &[&str] = &["marp", "paginate", "math", "keywords", "tags", "url", "image"];
/// Keys of Marp's that would change the look.
const STYLING: &[&str] = &["class", "style", "size", "header", "footer", "color", "headingDivider", "transition"];

pub struct FrontMatter {
    pub settings: Settings,
    /// Where the Markdown begins.
    pub body: usize,
    pub warnings: Vec<String>,
}

/// Whether Marp would take `key` as an order, in front matter or in a comment.
pub fn is_marps(key: &str) -> bool {
    let key = key.trim_start_matches('_');
    HARMLESS.contains(&key) || STYLING.contains(&key) || key.starts_with("background")
}

impl FrontMatter {
    pub fn read(source: &Arc<Source>) -> Result<Self> {
        let mut end = 0;
        let lines = source.text.split_inclusive('\n').map(|line| {
            end += line.len();
            Place::new(source, end - line.len()..end - line.len() + line.trim_end().len())
        });
        let mut lines = lines.skip_while(|line| line.range.is_empty());
        let none = Self { settings: Settings::default(), body: 0, warnings: Vec::new() };
        let Some(opening) = lines.next().filter(|line| ["+++", "---"].contains(&line.text().trim())) else {
            return Ok(none);
        };
        let (fence, mut inside) = (opening.text().trim(), Vec::new());
        let closing = lines.find(|line| {
            inside.push(line.clone());
            line.text().trim() == fence
        });
        let first = inside.iter().map(Place::text).find(|line| !line.is_empty() && !line.starts_with('#'));
        let is_key =
            |key: &str| !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let key =
            first.and_then(|line| line.split_once([':', '='])).map(|(key, _)| key.trim()).filter(|key| is_key(key));
        // A lesson may also begin with a slide's separator, and that slide with "Note: …".
        let begins_with_text = inside.first().is_some_and(|line| line.range.is_empty() || line.text().starts_with('#'));
        if fence == "---" && key.is_none_or(|key| begins_with_text && !KEYS.contains(&key) && !is_marps(key)) {
            return Ok(none);
        }
        let Some(closing) = closing else {
            return Err(Error::new("the front matter never ends")
                .at(&opening)
                .hint(format!("put a line `{fence}` after its last key")));
        };
        let settings = match fence {
            "+++" => toml_settings::parse_part(&Place::new(source, opening.range.end..closing.range.start))?,
            _ => simple_keys(&inside[..inside.len() - 1])?,
        };
        Self::checked(settings, closing.range.end)
    }

    fn checked(typed: Settings, body: usize) -> Result<Self> {
        let (mut settings, mut warnings) = (Settings::default(), Vec::new());
        let is_for_marp = typed.get("marp").is_some();
        for setting in typed.iter() {
            let is_marp_theme =
                || is_for_marp || setting.text().is_ok_and(|name| ["default", "gaia", "uncover"].contains(&name));
            match setting.key.as_str() {
                key if HARMLESS.contains(&key) => {}
                key if is_marps(key) || (key == "theme" && setting.choice(THEMES).is_err() && is_marp_theme()) => {
                    warnings.push(setting.key_place.remark(&format!("`{key}` is for Marp, and has no effect here")));
                }
                "subtitle" if typed.get("description").is_none() => {
                    settings.insert(Setting { key: "description".into(), ..setting.clone() })
                }
                // `es-ES` is Spanish.
                "lang" | "language" => {
                    let code = setting.text()?.split(['-', '_']).next().unwrap_or_default();
                    settings.insert(Setting { key: "lang".into(), data: Data::Text(code.into()), ..setting.clone() });
                }
                _ => settings.insert(setting.clone()),
            }
        }
        settings.refuse_unknown(KEYS, "a lesson")?;
        Ok(Self { settings, body, warnings })
    }
}

/// A value may be quoted, be a `[list]`, or go on in indented lines.
fn simple_keys(lines: &[Place]) -> Result<Settings> {
    let mut keys: Vec<(Setting, String)> = Vec::new();
    for line in lines.iter().filter(|line| !line.range.is_empty() && !line.text().trim_start().starts_with('#')) {
        let text = line.text();
        match (text.split_once(':'), keys.last_mut()) {
            (_, Some((_, value))) if text.starts_with([' ', '\t', '-']) => {
                let item = text.trim().strip_prefix("- ");
                value.push_str(if item.is_some() && !value.is_empty() { ", " } else { " " });
                value.push_str(unquoted(item.unwrap_or(text)));
            }
            (Some((key, value)), _) if !key.contains('=') => {
                let part = |range| Place::new(&line.source, range);
                let place = part(line.range.end - value.trim_start().len()..line.range.end);
                let key_place = part(line.range.start..line.range.start + key.len());
                let value = match value.trim().strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
                    Some(list) => list.split(',').map(unquoted).collect::<Vec<_>>().join(", "),
                    None if ["|", ">", "|-", ">-"].contains(&value.trim()) => String::new(),
                    None => unquoted(value).to_owned(),
                };
                keys.push((Setting { key_place, ..Setting::made(key.trim(), Data::Flag(true), &place) }, value));
            }
            _ => {
                let error = Error::new("this line of the front matter is not `key: value`").at(line);
                return Err(
                    error.hint("between `---` write `title: Kernels`; between `+++` write `title = \"Kernels\"`")
                );
            }
        }
    }
    let mut settings = Settings::default();
    keys.into_iter()
        .for_each(|(setting, value)| settings.insert(Setting { data: Data::Text(value.trim().into()), ..setting }));
    Ok(settings)
}

fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    inside.unwrap_or_else(|| value.split(" # ").next().unwrap_or_default().trim_end())
}
