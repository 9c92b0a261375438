//! Graphviz DOT: a digraph, or a game tree if its vertices carry the attribute `payoff`.

pub mod label;
mod lexer;
mod parser;

use std::collections::HashSet;

use self::lexer::Word;
use self::parser::Graph;
use super::network::Network;
use super::{Content, Import};
use crate::error::Result;
use crate::input::arcs::{Arcs, Attributes, set_attribute};
use crate::input::leaf_numbers::{Carrier, Evidence, LeafNumbers};
use crate::input::payoff_tree;
use crate::settings::Excerpt;
use crate::text::notation;

/// The digraph or tree, with the keys that the graph's attributes stand for.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let graph = parser::parse(excerpt)?;
    let warning = drawn_otherwise(&graph);
    let mut network = Network::new(excerpt);
    network.attributes = plain(&graph.attributes, &graph.name);
    network.attributes.remove("name");
    network.arcs = arcs(graph, excerpt)?;
    let mut import = network.finish();
    import.warnings.extend(warning);
    if let Content::Digraph(arcs) = &import.content
        && arcs.vertex_attributes.values().any(|attributes| attributes.contains_key("payoff"))
    {
        import.content = as_tree(arcs, excerpt)?;
        import.settings = import.settings.without(&["start"]);
    }
    Ok(import)
}

/// Graphviz draws some arcs turned round, without a head, or not at all. They are moves as written all the same.
fn drawn_otherwise(graph: &Graph) -> Option<String> {
    let misleads = |(key, word): (&String, &Word)| {
        (key == "dir" && word.text != "forward") || (key == "style" && word.text.contains("invis"))
    };
    let arcs = graph
        .arcs
        .arcs
        .keys()
        .filter(|arc| graph.arc_attributes.get(arc).is_some_and(|attributes| attributes.iter().any(misleads)));
    let arcs: Vec<String> =
        arcs.map(|&(from, to)| format!("{} -> {}", graph.arcs.names[from], graph.arcs.names[to])).collect();
    (!arcs.is_empty()).then(|| {
        format!(
            "`dir` and `style=invis` only change the drawing, so these count as moves, as written: {}",
            notation::list(&arcs, 6)
        )
    })
}

/// The attributes, with their labels as plain text.
fn plain(attributes: &parser::Attributes, graph_name: &str) -> Attributes {
    let mut found = Attributes::new();
    for (key, word) in attributes {
        let text = if key.ends_with("label") { label::plain(word, "", graph_name, false) } else { word.text.clone() };
        set_attribute(&mut found, key, &text, &word.written);
    }
    found
}

fn arcs(Graph { name, mut arcs, vertices, arc_attributes, .. }: Graph, excerpt: &Excerpt) -> Result<Arcs> {
    let mut places = Vec::new();
    for (x, (attributes, written)) in vertices.iter().enumerate() {
        if arcs.names[x].trim().is_empty() {
            return Err(excerpt.error(written.clone(), "this vertex has an empty name").hint("name it, or remove it"));
        }
        // Without a label, Graphviz shows the name, and reads escapes in it too. igraph writes that as `name`.
        let own = Word { text: arcs.names[x].clone(), ..Word::default() };
        let shown = attributes.get("label").or(attributes.get("name")).unwrap_or(&own);
        let is_record = attributes.get("shape").is_some_and(|shape| shape.text.ends_with("record"));
        arcs.labels.insert(x, label::plain(shown, &arcs.names[x], &name, is_record));
        if let Some(pos) = attributes.get("pos").filter(|pos| !pos.text.is_empty()) {
            places.push(read_place(pos, excerpt)?);
        }
        arcs.describe_vertex(x, plain(attributes, &name));
    }
    for (arc, attributes) in arc_attributes {
        arcs.describe_arc(arc, plain(&attributes, &name));
    }
    // As for neato, a few pinned vertices are only a hint.
    let distinct: HashSet<[u64; 2]> = places.iter().map(|&(x, y)| [x, y].map(f64::to_bits)).collect();
    if distinct.len() == vertices.len() {
        arcs.coordinates = Some(places);
    }
    Ok(arcs)
}

/// Graphviz's y grows upwards.
fn read_place(pos: &Word, excerpt: &Excerpt) -> Result<(f64, f64)> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    match pos.text.trim().trim_end_matches('!').split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(x), Some(y), ..] => Ok((x + 0.0, 0.0 - y)),
        _ => Err(excerpt.error(pos.written.clone(), "`pos` must be two numbers").hint("for example, `pos=\"120,40\"`")),
    }
}

fn as_tree(arcs: &Arcs, excerpt: &Excerpt) -> Result<Content> {
    if let Some(payoff) = arcs.arcs.keys().find_map(|&(from, _)| arcs.attribute(from, "payoff")) {
        let error = excerpt.error(payoff.written.clone(), "this vertex has moves, and only a leaf has a `payoff`");
        return Err(error.hint("remove it, or call it `estimate`"));
    }
    let numbers =
        LeafNumbers { carrier: Carrier::Attribute("payoff".into()), evidence: Evidence::Clear, root_turn: None };
    payoff_tree::nodes(arcs, &numbers, None, excerpt).map(Content::Tree)
}
