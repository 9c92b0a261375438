//! A step's panels as HTML, which stays legible on a screen of any width.

use crate::compose::{PanelText, Row, Sample};
use crate::publish::html::escaped;
use crate::render::svg;
use crate::render::webfont::WebFonts;

/// An element for each panel. Steps have most of theirs in common.
pub fn html(panels: &PanelText, fonts: &WebFonts) -> Vec<String> {
    let mut all = Vec::new();
    if !panels.code.is_empty() {
        let lines: String = panels.code.iter().map(line_of_code).collect();
        all.push(format!("<pre data-panel=\"code\"><code>{lines}</code></pre>"));
    }
    if !panels.prose.is_empty() {
        let paragraphs: String = panels.prose.iter().map(|words| format!("<p>{}</p>", escaped(words))).collect();
        all.push(format!("<div data-panel=\"prose\">{paragraphs}</div>"));
    }
    all.extend(
        panels.position.iter().map(|scene| format!("<div data-panel=\"position\">{}</div>", drawing(scene, fonts))),
    );
    let lists = panels.state.iter().map(|list| {
        let heading = list.heading.as_ref().map(|words| format!("<p>{}</p>", escaped(words))).unwrap_or_default();
        let class = if list.is_result { " class=\"result\"" } else { "" };
        format!("{heading}<ul{class}>{}</ul>", list.rows.iter().map(row).collect::<String>())
    });
    let state: String = lists.collect();
    if !state.is_empty() {
        all.push(format!("<div data-panel=\"state\">{state}</div>"));
    }
    if !panels.legend.is_empty() {
        let entry = |Sample { scene, meaning }: &Sample| {
            format!("<li><span aria-hidden=\"true\">{}</span>{}</li>", drawing(scene, fonts), escaped(meaning))
        };
        all.push(format!("<ul data-panel=\"legend\">{}</ul>", panels.legend.iter().map(entry).collect::<String>()));
    }
    all
}

fn drawing(scene: &crate::scene::Scene, fonts: &WebFonts) -> String {
    svg::inline(scene, fonts, &svg::Elements::new(&[scene], fonts).of(0))
}

/// A line that is too long for the screen goes on under its own indent.
fn line_of_code(line: &Row) -> String {
    let (tag, indent) = (if line.is_present { "mark" } else { "span" }, line.text.len() - line.text.trim_start().len());
    format!("<{tag} style=\"--indent:{indent}ch\">{}\n</{tag}>", escaped(&line.text))
}

fn row(Row { text, beside, is_present }: &Row) -> String {
    let current = if *is_present { " aria-current=\"step\"" } else { "" };
    let beside = if beside.is_empty() { String::new() } else { format!(" <span>{}</span>", escaped(beside)) };
    format!("<li{current}><span>{}</span>{beside}</li>", escaped(text))
}
