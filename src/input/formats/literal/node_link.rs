//! The JSON of graph libraries and of data frames: lists of nodes and links, nested children, and columns.

use super::value::Value;
use super::{attributes, name};
use crate::error::Result;
use crate::graph::Id;
use crate::input::arcs::{Attributes, set_attribute};
use crate::input::formats::Import;
use crate::input::formats::network::{Network, undirected};
use crate::input::formats::table::heading::{self, Heading};
use crate::input::formats::table::rows::{Row, Separator};
use crate::settings::Excerpt;

const ENDS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];

/// `None` if `dict` has none of these shapes.
pub fn read(dict: &Value, excerpt: &Excerpt) -> Result<Option<Import>> {
    if let Some(directed) = dict.get("directed").filter(|flag| matches!(flag.scalar(), Some("false" | "False"))) {
        return Err(undirected(
            excerpt,
            directed.written.clone(),
            "export a directed graph, such as networkx's DiGraph",
        ));
    }
    let list = |holder: &'_ Value, keys: &[&str]| {
        keys.iter().any(|key| holder.get(key).is_some_and(|list| list.items().is_some()))
    };
    let holder = ["elements", "graph"]
        .iter()
        .filter_map(|key| dict.get(key))
        .find(|inner| list(inner, &["edges"]))
        .unwrap_or(dict);
    let mut network = Network::new(excerpt);
    network.attributes = dict.get("graph").map(attributes).unwrap_or_default();
    if list(holder, &["links", "edges", "arcs", "adjacency"]) {
        nodes_and_links(holder, &mut network, excerpt)?;
    } else if dict.get("children").is_some() {
        nested(dict, &mut network, excerpt)?;
        network.rename_by(&["id", "name"]);
    } else {
        return columns(dict).map(|rows| table(rows, excerpt)).transpose();
    }
    Ok(Some(network.finish()))
}

fn items<'a>(holder: &'a Value, keys: &[&str]) -> &'a [Value] {
    keys.iter().find_map(|key| holder.get(key)?.items()).unwrap_or_default()
}

/// Cytoscape keeps everything under `data`.
fn unwrapped(element: &Value) -> &Value {
    element.get("data").filter(|data| data.entries().is_some()).unwrap_or(element)
}

fn nodes_and_links(holder: &Value, network: &mut Network, excerpt: &Excerpt) -> Result<()> {
    let nodes = items(holder, &["nodes", "vertices"]);
    let mut has_ids = true;
    for node in nodes.iter().map(unwrapped) {
        has_ids &= node.get("id").or(node.get("key")).is_some() || node.entries().is_none();
        let id = ["id", "key", "name", "label"].iter().find_map(|key| node.get(key)).unwrap_or(node);
        network.declare(&name(id, excerpt)?, attributes(node), &node.written)?;
    }
    let mut link = |ends: [String; 2], link: &Value| {
        let ends = ends.map(|end| match end.parse::<Id>() {
            // Older files point at a node by its place in the list.
            Ok(place) if !has_ids && place < nodes.len() => network.arcs.names[place].clone(),
            _ => end,
        });
        if nodes.is_empty() {
            network.arcs.names.extend(ends.clone());
        }
        let mut found = link.items().and_then(|items| items.get(2)).map_or_else(|| attributes(link), attributes);
        found.retain(|key, _| !ENDS.as_flattened().contains(&key.as_str()));
        network.connect([&ends[0], &ends[1]], found, &link.written)
    };
    for item in items(holder, &["links", "edges", "arcs"]).iter().map(unwrapped) {
        let by_keys = ENDS.iter().find_map(|[source, target]| Some([item.get(source)?, item.get(target)?]));
        let Some([source, target]) = by_keys.or_else(|| Some([item.items()?.first()?, item.items()?.get(1)?])) else {
            let error = excerpt.error(item.written.clone(), "this link does not say which nodes it joins");
            return Err(error.hint("give it a `source` and a `target`"));
        };
        link([name(source, excerpt)?, name(target, excerpt)?], item)?;
    }
    for (node, successors) in nodes.iter().zip(items(holder, &["adjacency"])) {
        for item in successors.items().unwrap_or_default() {
            let [source, target] = [node, item].map(|end| name(end.get("id").unwrap_or(end), excerpt));
            link([source?, target?], item)?;
        }
    }
    Ok(())
}

/// A node with its `children`. Its names need not differ, so nodes are counted.
fn nested(node: &Value, network: &mut Network, excerpt: &Excerpt) -> Result<Id> {
    let mut found: Attributes = attributes(node);
    found.remove("children");
    if node.entries().is_none() {
        let key = if node.number().is_some() { "value" } else { "name" };
        set_attribute(&mut found, key, &name(node, excerpt)?, &node.written);
    }
    let x = network.declare(&format!("n{}", network.arcs.names.len() + 1), found, &node.written)?;
    for child in items(node, &["children"]) {
        let y = nested(child, network, excerpt)?;
        network.arcs.join(excerpt, (x, y), &child.written)?;
    }
    Ok(x)
}

fn cell(value: &Value) -> String {
    value.name().unwrap_or_default()
}

fn row<'a>(values: impl IntoIterator<Item = &'a Value>, whole: &Value) -> Row {
    Row { cells: values.into_iter().map(cell).collect(), written: whole.written.clone() }
}

/// A data frame, column by column or split into `columns` and `data`: its heading and its rows.
fn columns(dict: &Value) -> Option<Vec<Row>> {
    let rows: Vec<Row> = match (dict.get("columns"), dict.get("data")) {
        (Some(titles), Some(data)) => {
            [titles].into_iter().chain(data.items()?).map(|line| row(line.items().unwrap_or_default(), line)).collect()
        }
        _ => {
            let titles = row(dict.entries()?.iter().map(|(title, _)| title), dict);
            Heading::of(&titles.cells)?;
            let cells = |column| -> Option<Vec<&Value>> {
                let by_index = Value::entries(column).map(|cells| cells.iter().map(|(_, cell)| cell).collect());
                by_index.or_else(|| Some(column.items()?.iter().collect()))
            };
            let columns: Vec<Vec<&Value>> =
                dict.entries()?.iter().map(|(_, column)| cells(column)).collect::<Option<_>>()?;
            let line = |at: usize| {
                Some(row(
                    columns.iter().map(|column| column.get(at).copied()).collect::<Option<Vec<_>>>()?,
                    columns[0][at],
                ))
            };
            let body: Vec<Row> = (0..columns[0].len()).map(line).collect::<Option<_>>()?;
            [titles].into_iter().chain(body).collect()
        }
    };
    let title_recurs = rows[1..].iter().flat_map(Row::filled).any(|name| rows[0].cells.contains(name));
    (!title_recurs && Heading::of(&rows[0].cells).is_some()).then_some(rows)
}

/// A list of records, each a row of a data frame. `None` unless their keys head the ends of arcs.
pub fn records(list: &[Value], excerpt: &Excerpt) -> Result<Option<Import>> {
    let keys = list.iter().filter_map(Value::entries).flatten().filter_map(|(key, _)| key.scalar());
    let titles: Vec<String> = keys.collect::<indexmap::IndexSet<_>>().into_iter().map(String::from).collect();
    if Heading::of(&titles).is_none() {
        return Ok(None);
    }
    let record = |record: &Value| Row {
        cells: titles.iter().map(|title| record.get(title).map(cell).unwrap_or_default()).collect(),
        written: record.written.clone(),
    };
    let heading = Row { cells: titles.clone(), written: list[0].written.clone() };
    table([heading].into_iter().chain(list.iter().map(record)).collect(), excerpt).map(Some)
}

fn table(rows: Vec<Row>, excerpt: &Excerpt) -> Result<Import> {
    if let Some(row) = rows.iter().find(|row| row.cells.is_empty()) {
        return row.fault(excerpt, "this is not a row of the table", "a row is a list with a cell for each column");
    }
    heading::read(rows, Separator::Spaces, excerpt).map(Import::of_digraph)
}
