//! The Tera templates, with the styles and scripts that pages carry inside them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use serde::Serialize;
use tera::{Context, Tera};

use super::write::Purpose;
use crate::compose::Theme;
use crate::error::{Error, Result, suggest};
use crate::input::course;
use crate::input::folder::Folder;
use crate::text::TEMPLATES;

/// The pages that a course may replace. Each is also known as `default/NAME`, to extend.
const PAGES: [&str; 8] =
    ["page.html", "site.html", "index.html", "lesson.html", "game.html", "deck.html", "play.html", "editor.html"];
const EXTRA_STYLE: &str = "extra.css";

/// The built-in templates, with a course's own in their place.
pub struct Templates {
    tera: Tera,
    /// The course's own rules, for the pages of its site.
    pub extra_style: String,
}

fn built_in_texts() -> impl Iterator<Item = (String, String)> {
    let office = TEMPLATES.get_dir("pptx").into_iter().flat_map(|folder| folder.files());
    // Line ends and path separators are those of the machine that compiled the program.
    let text = |file: &include_dir::File| {
        Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?.replace("\r\n", "\n")))
    };
    TEMPLATES.files().chain(office).filter_map(text)
}

impl Templates {
    /// Those of the program alone.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Templates> =
            LazyLock::new(|| Templates::of(built_in_texts()).expect("the built-in templates parse"));
        &BUILT_IN
    }

    fn of(texts: impl IntoIterator<Item = (String, String)>) -> Result<Self> {
        let mut tera = Tera::new();
        tera.add_raw_templates(texts).map_err(|cause| {
            Error::new(format!("cannot read the templates: {cause}")).hint("templates are written in Tera 2")
        })?;
        Ok(Self { tera, extra_style: String::new() })
    }

    /// The built-in ones, and in their place those in the course's `templates`.
    pub fn of_course(folder: &Folder, warnings: &mut Vec<String>) -> Result<Self> {
        let place = Path::new(course::TEMPLATES);
        if folder.has(&place.join(Purpose::Site.record())) && folder.has(&place.join("editor.html")) {
            let error = Error::new(format!("{} holds a built site, not templates", folder.shown(place).display()));
            return Err(error.hint("move the folder away, and put back only your own templates"));
        }
        let mut own = BTreeMap::new();
        for path in folder.files(course::TEMPLATES)?.iter().filter(|path| course::is_template(path)) {
            own.insert(
                path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                folder.source(path)?.text.clone(),
            );
        }
        let extra_style = own.remove(EXTRA_STYLE).unwrap_or_default();
        for name in
            own.keys().filter(|name| !PAGES.contains(&name.as_str()) && !own.values().any(|text| text.contains(*name)))
        {
            let (path, known) = (folder.shown(&place.join(name)), [&PAGES[..], &[EXTRA_STYLE]].concat());
            warnings.push(format!("{} replaces no template; {}", path.display(), suggest(name, &known)));
        }
        let mut texts: BTreeMap<String, String> =
            built_in_texts().filter(|(name, _)| PAGES.contains(&name.as_str())).collect();
        let defaults: Vec<_> = match own.is_empty() {
            true => Vec::new(),
            false => texts.iter().map(|(name, text)| (format!("default/{name}"), text.clone())).collect(),
        };
        texts.extend(defaults.into_iter().chain(own));
        Ok(Self { extra_style, ..Self::of(texts)? })
    }

    /// The page that `template` makes of `variables`.
    pub fn render(&self, template: &str, variables: &impl Serialize) -> Result<String> {
        Context::from_serialize(variables)
            .and_then(|context| self.tera.render(template, &context))
            .map_err(|cause| Error::new(format!("cannot fill in the template {template}: {cause}")))
    }
}

/// The style sheets `names`, after the theme's colours.
pub fn style(names: &[&str], theme: &Theme) -> String {
    colour_variables(theme) + rules(names).as_str()
}

/// The style sheets `names`, for a page that has the colours already.
pub fn rules(names: &[&str]) -> String {
    let lines = names.iter().flat_map(|name| code_lines(name));
    lines.fold(String::new(), |sheet, line| sheet + line + if line.ends_with([';', '{', '}']) { "" } else { " " })
}

/// The file `name` of `templates`, with the same line ends wherever the program was compiled.
pub fn built_in_text(name: &str) -> String {
    text_of(name).replace("\r\n", "\n")
}

fn text_of(name: &str) -> &'static str {
    TEMPLATES.get_file(name).and_then(|file| file.contents_utf8()).expect("a built-in file")
}

/// The rule that names the theme's colours.
pub fn colour_variables(theme: &Theme) -> String {
    let Theme { paper, ink, quiet, faint, panel, now, result, arc, now_tint, result_tint, max, band, .. } = theme;
    format!(
        ":root{{--paper:{paper};--ink:{ink};--quiet:{quiet};--faint:{faint};--panel:{panel};--now:{now};--result:{result};--arc:{arc};--now-tint:{now_tint};--result-tint:{result_tint};--grey:{max};--band:{band}}}"
    )
}

/// The module `entry` and those it imports, as one script: a page on disk cannot import files.
/// So modules share one scope, import on single lines, and comment on lines of their own.
pub fn script(entry: &str) -> String {
    fn append(module: String, seen: &mut Vec<String>, script: &mut String) {
        if seen.contains(&module) {
            return;
        }
        seen.push(module.clone());
        let folder = module.split('/').next().unwrap_or_default();
        for line in code_lines(&module) {
            match line.strip_prefix("import ").and_then(|import| import.split('"').nth(1)) {
                Some(path) => append(
                    path.strip_prefix("../").map_or_else(|| path.replacen('.', folder, 1), String::from),
                    seen,
                    script,
                ),
                None => script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]),
            }
        }
    }
    let mut script = String::new();
    append(entry.to_owned(), &mut Vec::new(), &mut script);
    script
}

fn code_lines(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let text = text_of(name);
    let is_comment = |line: &str| {
        ["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            || (line.starts_with("/*") && !line.contains("*/ "))
    };
    text.lines().map(str::trim).filter(move |line| !line.is_empty() && *line != "*" && !is_comment(line))
}

/// JSON that is safe inside a `<script>` element: it can neither close it nor open a comment.
pub fn embedded_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("page data has only string keys").replace('<', "\\u003c")
}
