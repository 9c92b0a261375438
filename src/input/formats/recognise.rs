//! The notation of a text, told from how it begins or how its lines are built.

use super::table::rows;
use super::{Import, Reader, adjacency_list, dot, efg, gml, igraph, literal, mermaid, pajek, tgf, xml};
use crate::error::Result;
use crate::settings::Excerpt;

/// The reader for `text`, if it is plainly in one of the notations.
pub fn notation(text: &str) -> Option<Reader> {
    let (first_line, written) = rows::lines(text).next()?;
    let opening = &text[written.start..];
    let reader: Reader = if is_xml(opening) {
        xml::read
    } else if is_dot(opening) {
        dot::read
    } else if first_line.starts_with("EFG 2 ") {
        efg::read
    } else if mermaid::is_flowchart(text) {
        mermaid::read
    } else if gml::is_gml(opening) {
        gml::read
    } else if pajek::is_pajek(opening) {
        pajek::read
    } else if first_line.starts_with("IGRAPH ") {
        igraph::read_printout
    } else if unread_format(first_line).is_some() {
        refuse_unread
    } else if literal::find(text).is_some() {
        literal::read
    } else if adjacency_list::is_from_networkx(text) {
        adjacency_list::read
    } else if adjacency_list::has_edge_data(text) {
        adjacency_list::read_edges
    } else if tgf::is_tgf(text) {
        tgf::read
    } else {
        return None;
    };
    Some(reader)
}

fn is_xml(opening: &str) -> bool {
    ["<?xml", "<!--", "<graphml", "<gexf"].iter().any(|start| opening.starts_with(start))
}

fn is_dot(opening: &str) -> bool {
    let after_comment = opening.strip_prefix("/*").and_then(|comment| comment.split_once("*/"));
    let Some((head, _)) = after_comment.map_or(opening, |(_, after)| after).split_once('{') else { return false };
    let head = head.to_lowercase();
    match head.split('"').next().unwrap_or_default().split_whitespace().collect::<Vec<_>>()[..] {
        ["strict", "digraph" | "graph", ..] | ["digraph"] | ["digraph", _] | ["graph"] => true,
        ["graph", "="] => false,
        ["graph", _] => !mermaid::is_flowchart(opening),
        _ => false,
    }
}

/// A format that gamedeck knows by sight, and does not read.
fn unread_format(first_line: &str) -> Option<&'static str> {
    let signatures = [
        ("LEDA.GRAPH", "LEDA"),
        ("%%MatrixMarket", "Matrix Market"),
        ("p edge ", "DIMACS"),
        ("p sp ", "DIMACS"),
        ("c created by igraph", "DIMACS"),
        ("@startuml", "PlantUML"),
        ("NFG 1 ", "Gambit's strategic form"),
        ("stateDiagram", "a Mermaid state diagram"),
        ("\\begin{", "LaTeX"),
        ("\\documentclass", "LaTeX"),
        ("\\Tree", "LaTeX"),
    ];
    signatures.into_iter().find(|(start, _)| first_line.starts_with(start)).map(|(_, format)| format)
}

fn refuse_unread(excerpt: &Excerpt) -> Result<Import> {
    let (line, written) = rows::lines(&excerpt.text).next().unwrap_or_default();
    let message = format!("this is {}, which gamedeck does not read", unread_format(line).unwrap_or_default());
    Err(excerpt.error(written, message).hint("save the game as DOT or GraphML, or write each move as `a -> b`"))
}
