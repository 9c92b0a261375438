//! A list that is not in the tree notation, or not only: arcs, a matrix, successors by number, or another tree.

use petgraph::unionfind::UnionFind;

use super::value::{Data, Value};
use super::{attributes, name, node_link, trees};
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::input::formats::Import;
use crate::settings::Excerpt;

/// `None` leaves `list` to the tree notation, in which it `is_typed_tree` or has a fault.
pub fn read(list: &Value, is_typed_tree: bool, excerpt: &Excerpt) -> Result<Option<Import>> {
    let Some(items @ [first, ..]) = list.items() else { return Ok(None) };
    if first.entries().is_some() {
        return node_link::records(items, excerpt);
    }
    if let Some(import) = arc_list(list, excerpt)? {
        return Ok(Some(import));
    }
    if is_typed_tree {
        return Ok(None);
    }
    if let Some((arcs, reading)) = by_number(items, excerpt)? {
        let warnings = vec![excerpt.place(list.written.clone()).remark(reading)];
        return Ok(Some(Import { warnings, ..Import::of_digraph(arcs) }));
    }
    if trees::is_another_notation(list, excerpt) {
        return Ok(Some(trees::import(trees::nodes(list, excerpt)?, excerpt)));
    }
    Ok(None)
}

/// Pairs of names, each perhaps with a dict or a weight, as networkx lists its edges.
fn arc_list(list: &Value, excerpt: &Excerpt) -> Result<Option<Import>> {
    let (mut arcs, mut may_be_payoffs) = (Arcs::default(), true);
    for item in list.items().unwrap_or_default() {
        let Some([source, target, data @ ..]) = item.items() else { return Ok(None) };
        let is_tuple = matches!(item.data, Data::Tuple(_)) && matches!(list.data, Data::List(_));
        let are_names = trees::is_name(source) && trees::is_name(target);
        let are_alike =
            source.items().is_some() == target.items().is_some() && trees::is_name(source) == trees::is_name(target);
        let has_fitting_data = match data {
            [] => true,
            [data] => data.entries().is_some() || (are_names && data.number().is_some()),
            _ => false,
        };
        if !has_fitting_data || !(are_names || (is_tuple && are_alike)) {
            return Ok(None);
        }
        may_be_payoffs &= data.is_empty() && source.number().is_some();
        let arc = (arcs.vertex(&name(source, excerpt)?), arcs.vertex(&name(target, excerpt)?));
        arcs.join(excerpt, arc, &item.written)?;
        arcs.describe_arc(arc, data.first().map(attributes).unwrap_or_default());
    }
    if !may_be_payoffs {
        return Ok(Some(Import::of_digraph(arcs)));
    }
    if !is_connected(arcs.names.len(), arcs.arcs.keys().copied()) {
        return Ok(None);
    }
    let remark = "these pairs are read as moves; if they are the payoffs of two players, save the file as .tree";
    Ok(Some(Import { warnings: vec![excerpt.place(list.written.clone()).remark(remark)], ..Import::of_digraph(arcs) }))
}

/// Whether `arcs` join all of `count` vertices into one piece.
pub fn is_connected(count: usize, arcs: impl Iterator<Item = (usize, usize)>) -> bool {
    let mut pieces = UnionFind::new(count);
    arcs.filter(|&(from, to)| pieces.union(from, to)).count() + 1 == count
}

/// A printed matrix of 0 and 1, or igraph's lists of successors; with what it was taken for.
fn by_number(rows: &[Value], excerpt: &Excerpt) -> Result<Option<(Arcs, &'static str)>> {
    let whole = |cell: &Value| cell.number()?.to_string().parse::<usize>().ok();
    let numbers = |row: &Value| row.items()?.iter().map(whole).collect::<Option<Vec<usize>>>();
    let Some(table) = rows.iter().map(numbers).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let count = table.len();
    let is_matrix =
        table.iter().enumerate().all(|(x, row)| row.len() == count && row[x] == 0 && row.iter().all(|&cell| cell <= 1));
    let are_successors = table.iter().any(Vec::is_empty) && table.iter().flatten().all(|&successor| successor < count);
    let (first_name, reading) = match (is_matrix, are_successors) {
        (true, _) => (1, "this is read as an adjacency matrix, with the vertices 1, 2 and so on"),
        (_, true) => (0, "these lists are read as the successors of the vertices 0, 1 and so on"),
        _ => return Ok(None),
    };
    let mut arcs =
        Arcs { names: (first_name..first_name + count).map(|name| name.to_string()).collect(), ..Arcs::default() };
    for (from, row) in table.into_iter().enumerate() {
        let successors = if is_matrix { (0..count).filter(|&to| row[to] == 1).collect() } else { row };
        for to in successors {
            arcs.join(excerpt, (from, to), &rows[from].written)?;
        }
    }
    Ok(Some((arcs, reading)))
}
