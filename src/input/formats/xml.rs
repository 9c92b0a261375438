//! GraphML, and Gephi's GEXF.

use std::collections::HashMap;

use roxmltree::{Document, Node};

use super::Import;
use super::network::{Network, undirected};
use crate::error::Result;
use crate::input::arcs::{Attributes, set_attribute};
use crate::settings::Excerpt;

const EXPECTED: &str = "gamedeck reads the XML of GraphML and of GEXF";

/// An attribute that the file declares: its name, what has it, and its default.
struct Key<'a> {
    name: &'a str,
    owner: &'a str,
    default: Option<Node<'a, 'a>>,
}

/// The declared attributes, by what they belong to and their id.
type Keys<'a> = HashMap<(&'a str, &'a str), Key<'a>>;

/// The one graph of the file.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let document = parse(excerpt)?;
    let graph = only_graph(&document, excerpt)?;
    let keys = declared_keys(&document);
    let mut network = Network::new(excerpt);
    network.attributes = attributes(graph, &keys);
    // A yEd group is a node that holds a graph. It is a frame round positions, and not one of them.
    for node in elements(graph, "node").filter(|node| child(*node, "graph").is_none()) {
        network.declare(node.attribute("id").unwrap_or_default(), attributes(node, &keys), &node.range())?;
    }
    if let Some(hyperedge) = elements(graph, "hyperedge").next() {
        return Err(excerpt
            .error(hyperedge.range(), "a hyperedge is no move")
            .hint("give each move an edge of its own"));
    }
    let is_directed = graph.attribute("edgedefault").or(graph.attribute("defaultedgetype")) != Some("undirected");
    for edge in elements(graph, "edge") {
        let own = edge.attribute("directed").or(edge.attribute("type"));
        if !own.map_or(is_directed, |own| ["true", "directed"].contains(&own)) {
            return Err(undirected(excerpt, edge.range(), "export the graph as directed"));
        }
        let ends = ["source", "target"].map(|end| edge.attribute(end).unwrap_or_default());
        network.connect(ends, attributes(edge, &keys), &edge.range())?;
    }
    // igraph, yEd and Gephi count the vertices, and keep their names apart.
    let is_counted = |(x, id): (usize, &String)| id.trim_start_matches('n') == x.to_string();
    if network.arcs.names.iter().enumerate().all(is_counted) {
        network.rename_by(&["name", "label"]);
    }
    Ok(network.finish())
}

fn parse(excerpt: &Excerpt) -> Result<Document<'_>> {
    check_nesting(excerpt)?;
    Document::parse(&excerpt.text).map_err(|cause| {
        let lines_above = excerpt.text.split_inclusive('\n').take(cause.pos().row as usize - 1);
        let line_start: usize = lines_above.map(str::len).sum();
        let column = excerpt.text[line_start..].char_indices().nth(cause.pos().col as usize - 1);
        let at = line_start + column.map_or(0, |(at, _)| at);
        excerpt
            .error(at..at + 1, format!("this is not valid XML: {cause}"))
            .hint("export the graph again, or mend this")
    })
}

/// The XML parser recurses, so the depth of the elements is bounded first.
fn check_nesting(excerpt: &Excerpt) -> Result<()> {
    let mut depth = 0_usize;
    for (at, _) in excerpt.text.match_indices(['<', '/']) {
        match excerpt.text.as_bytes()[at..] {
            [b'<', b'/', ..] | [b'/', b'>', ..] => depth = depth.saturating_sub(1),
            [b'<', b'?' | b'!', ..] | [b'/', ..] => {}
            _ => depth += 1,
        }
        excerpt.limits.nesting.check(depth).map_err(|error| error.at(&excerpt.place(at..at + 1)))?;
    }
    Ok(())
}

fn only_graph<'a>(document: &'a Document, excerpt: &Excerpt) -> Result<Node<'a, 'a>> {
    let root = document.root_element();
    let mut graphs = root.children().filter(|node| node.tag_name().name() == "graph");
    match (graphs.next(), graphs.next()) {
        (Some(graph), None) => Ok(graph),
        (_, Some(second)) => {
            Err(excerpt.error(second.range(), "a second graph begins here").hint("keep one game in each file"))
        }
        (None, None) => Err(excerpt.error(root.range(), "this XML holds no `<graph>`").hint(EXPECTED)),
    }
}

fn elements<'a>(parent: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.descendants().filter(move |node| node.tag_name().name() == tag)
}

fn child<'a>(parent: Node<'a, 'a>, tag: &str) -> Option<Node<'a, 'a>> {
    parent.children().find(|node| node.tag_name().name() == tag)
}

fn declared_keys<'a>(document: &'a Document) -> Keys<'a> {
    let mut keys = Keys::new();
    for key in elements(document.root(), "key").chain(elements(document.root(), "attribute")) {
        let class = key.parent_element().and_then(|list| list.attribute("class"));
        let (id, owner) = (key.attribute("id").unwrap_or_default(), key.attribute("for").or(class).unwrap_or("all"));
        let name = key.attribute("attr.name").or(key.attribute("title")).unwrap_or(id);
        keys.insert((owner, id), Key { name, owner, default: child(key, "default") });
    }
    keys
}

/// Those of a graph, a node or an edge.
fn attributes(element: Node, keys: &Keys) -> Attributes {
    let (owner, mut found) = (element.tag_name().name(), Attributes::new());
    let name_of = |id| keys.get(&(owner, id)).or(keys.get(&("all", id))).map_or(id, |key| key.name);
    for key in keys.values().filter(|key| [owner, "all"].contains(&key.owner)) {
        if let Some(default) = key.default {
            set_attribute(&mut found, key.name, default.text().unwrap_or_default(), &default.range());
        }
    }
    for key in ["label", "weight"] {
        set_attribute(&mut found, key, element.attribute(key).unwrap_or_default(), &element.range());
    }
    for data in element.children().filter(|node| node.tag_name().name() == "data") {
        let drawn_label = elements(data, "NodeLabel").chain(elements(data, "EdgeLabel")).next();
        let (key, text) = match drawn_label {
            Some(label) => ("label", label.text()),
            None => (name_of(data.attribute("key").unwrap_or_default()), data.text()),
        };
        set_attribute(&mut found, key, text.unwrap_or_default(), &data.range());
    }
    for value in child(element, "attvalues").iter().flat_map(|list| elements(*list, "attvalue")) {
        let key = name_of(value.attribute("for").unwrap_or_default());
        set_attribute(&mut found, key, value.attribute("value").unwrap_or_default(), &value.range());
    }
    found
}
