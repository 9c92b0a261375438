//! Mermaid flowcharts.

mod statement;

use std::collections::HashSet;

use self::statement::Statements;
use super::Import;
use super::network::Network;
use crate::error::Result;
use crate::graph::Id;
use crate::input::arcs::{Arcs, set_attribute};
use crate::settings::Excerpt;

const DIRECTIONS: [&str; 5] = ["TD", "TB", "BT", "LR", "RL"];
/// Statements that only say how to draw.
const DRAWING: [&str; 9] =
    ["style", "classDef", "class", "linkStyle", "click", "direction", "end", "accTitle", "accDescr"];

/// What stands above the statements.
struct Head<'a> {
    front_matter: &'a str,
    /// Where the statements begin, if a `graph` or `flowchart` line says that they do.
    body: Option<usize>,
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || line.starts_with("%%") || line.starts_with("```")
}

fn head(text: &str) -> Head<'_> {
    let parts = text.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    let (front_matter, mut rest) = parts.unwrap_or(("", text));
    while let Some((_, after)) = rest.split_once('\n').filter(|(line, _)| is_remark(line.trim())) {
        rest = after;
    }
    let line = rest.split(['\n', ';']).next().unwrap_or_default();
    let is_heading = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["flowchart"] => true,
        ["graph"] => !rest[line.len()..].trim_start().starts_with(['{', '[']),
        ["graph" | "flowchart" | "flowchart-elk", direction] => DIRECTIONS.contains(&direction),
        _ => false,
    };
    Head { front_matter, body: is_heading.then(|| text.len() - rest.len() + line.len()) }
}

/// Whether `text` begins as a flowchart does, or has links with shapes or labels that only Mermaid writes.
pub fn is_flowchart(text: &str) -> bool {
    let has_shape = |line: &str| {
        let inside = line.split_once('[').and_then(|(_, rest)| rest.split_once(']'));
        let has_label = inside.is_some_and(|(label, _)| label.starts_with(char::is_alphabetic));
        line.contains("-->") && (has_label || (line.contains(" & ") && !line.contains('"')))
    };
    head(text).body.is_some() || text.contains("-->|") || text.lines().any(has_shape)
}

/// The flowchart as a digraph, with the texts of its nodes as labels.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let Head { front_matter, body } = head(&excerpt.text);
    if body.is_none() && !is_flowchart(&excerpt.text) {
        let error = excerpt.error(0..excerpt.text.len(), "this is not a Mermaid flowchart");
        return Err(
            error.hint("a flowchart begins with `flowchart TD`, and has a link such as `a --> b` for each move")
        );
    }
    let mut network = statements(excerpt, body.unwrap_or(0))?.network;
    if let Some(title) = front_matter.lines().find_map(|line| line.strip_prefix("title:")) {
        set_attribute(&mut network.attributes, "label", title.trim().trim_matches(['"', '\'']), &(0..0));
    }
    Ok(network.finish())
}

/// A flowchart as a picture, in which a number is no payoff.
pub struct Chart {
    pub arcs: Arcs,
    /// The text of each link that has one.
    pub texts: Vec<((Id, Id), String)>,
    /// It runs from side to side.
    pub is_across: bool,
}

/// Unlike [`read`], it takes only what Mermaid itself would draw as a flowchart.
pub fn chart(excerpt: &Excerpt) -> Result<Chart> {
    let start = head(&excerpt.text).body.ok_or_else(|| excerpt.error(0..0, "it is not a flowchart"))?;
    let Statements { network, texts, .. } = statements(excerpt, start)?;
    let is_across = ["LR", "RL"].iter().any(|direction| excerpt.text[..start].trim_end().ends_with(direction));
    Ok(Chart { arcs: network.arcs, texts, is_across })
}

/// Reads all the statements from byte `start` on.
fn statements(excerpt: &Excerpt, start: usize) -> Result<Statements<'_>> {
    let mut statements = Statements { excerpt, at: start, network: Network::new(excerpt), texts: Vec::new() };
    let mut subgraphs = HashSet::new();
    while let Some(line) = statements.next_line() {
        let mut words = line.split([' ', '\t', ';', ':', '[']).filter(|word| !word.is_empty());
        let first_word = words.next().unwrap_or_default();
        if first_word == "subgraph" {
            subgraphs.extend(words.next());
            statements.skip_statement();
        } else if is_remark(line) {
            statements.at += line.len();
        } else if DRAWING.contains(&first_word) && !line.contains("-->") {
            statements.skip_statement();
        } else {
            statements.chain()?;
        }
    }

    let network = &statements.network;
    let is_subgraph = |x: usize| subgraphs.contains(network.arcs.names[x].as_str());
    if let Some((_, written)) = network.arcs.arcs.iter().find(|&(&(from, to), _)| is_subgraph(from) || is_subgraph(to))
    {
        let error = excerpt.error(written.clone(), "this link joins a subgraph, which is no position");
        return Err(error.hint("link the nodes inside it"));
    }
    Ok(statements)
}
