//! The Tera templates, with the styles and scripts that pages carry inside them.

use std::sync::LazyLock;

use serde::Serialize;
use tera::{Context, Tera};

use crate::compose::Theme;
use crate::error::{Error, Result};
use crate::text::TEMPLATES;

static TERA: LazyLock<Tera> = LazyLock::new(|| {
    let office = TEMPLATES.get_dir("pptx").into_iter().flat_map(|folder| folder.files());
    let pages = TEMPLATES.files().chain(office).filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    let mut tera = Tera::new();
    tera.add_raw_templates(pages).expect("the built-in templates parse");
    tera
});

pub fn render(template: &str, variables: &impl Serialize) -> Result<String> {
    Context::from_serialize(variables)
        .and_then(|context| TERA.render(template, &context))
        .map_err(|cause| Error::new(format!("cannot fill in the template {template}: {cause}")))
}

/// The style sheets `names`, after the theme's colours.
pub fn style(names: &[&str], theme: &Theme) -> String {
    let Theme { paper, ink, quiet, faint, panel, now, result, arc, now_tint, result_tint, max, .. } = theme;
    let colours = format!(
        ":root{{--paper:{paper};--ink:{ink};--quiet:{quiet};--faint:{faint};--panel:{panel};--now:{now};--result:{result};--arc:{arc};--now-tint:{now_tint};--result-tint:{result_tint};--grey:{max}}}"
    );
    names
        .iter()
        .flat_map(|name| code_lines(name))
        .fold(colours, |sheet, line| sheet + line + if line.ends_with([';', '{', '}']) { "" } else { " " })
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
    let text = TEMPLATES.get_file(name).and_then(|file| file.contents_utf8()).expect("a built-in file");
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
