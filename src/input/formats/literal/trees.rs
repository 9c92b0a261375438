//! Game trees as courses write them in Python or Lisp: named lists, round brackets, and dicts of moves.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::lists::is_connected;
use super::name;
use super::value::{Data, Value};
use crate::error::Result;
use crate::graph::{Id, Payoff, Turn};
use crate::input::formats::Import;
use crate::input::tree_notation::{self, TypedNode};
use crate::settings::Excerpt;

const HINT: &str = "a leaf is a number or `('name', number)`, and any other node `['name', child, child]`";

/// Whether `value` is a word or text that is no number.
pub fn is_name(value: &Value) -> bool {
    value.scalar().is_some() && value.number().is_none()
}

/// Whether `list` has names in quotes, round brackets alone, or no comma at all. Else it is a typed tree with a slip.
pub fn is_another_notation(list: &Value, excerpt: &Excerpt) -> bool {
    let text = &excerpt.text[list.written.clone()];
    let is_named = list.items().and_then(<[Value]>::first).is_some_and(|first| {
        let first = first.items().and_then(<[Value]>::first).unwrap_or(first);
        is_name(first) && matches!(first.data, Data::Text(_))
    });
    let has_one_kind_of_bracket = !text.contains('[') || !text.contains('(');
    let is_array = text.starts_with(char::is_alphabetic);
    is_named
        || is_array
        || !text.contains('[')
        || text.contains("float(")
        || (has_one_kind_of_bracket && !text.contains(','))
}

/// Whether the keys of `dict` are moves down a tree, and not positions that list their successors.
pub fn is_tree_by_moves(dict: &Value) -> bool {
    fn ends_in_numbers(value: &Value, outer_keys: &HashSet<&str>) -> bool {
        let is_move = |key: &Value| is_name(key) && key.scalar().is_some_and(|key| !outer_keys.contains(key));
        match &value.data {
            Data::Dict(entries) => {
                !entries.is_empty()
                    && entries.iter().all(|(key, child)| is_move(key) && ends_in_numbers(child, outer_keys))
            }
            Data::List(items) | Data::Tuple(items) => items.iter().all(|item| ends_in_numbers(item, outer_keys)),
            Data::Word(_) | Data::Text(_) => value.number().is_some(),
        }
    }
    let entries = dict.entries().unwrap_or_default();
    let outer_keys = entries.iter().filter_map(|(key, _)| key.scalar()).collect();
    let is_move = |key: &Value| is_name(key) && !key.scalar().is_some_and(|key| key.contains(','));
    !entries.is_empty() && entries.iter().all(|(key, child)| is_move(key) && ends_in_numbers(child, &outer_keys))
}

/// The nodes of the tree `root`, parents first.
pub fn nodes(root: &Value, excerpt: &Excerpt) -> Result<Vec<TypedNode>> {
    let mut nodes = Vec::new();
    match root.entries() {
        Some([(key, below)]) => {
            add(below, &mut nodes, excerpt)?;
            nodes[0].name = Some(name(key, excerpt)?);
        }
        _ => drop(add(root, &mut nodes, excerpt)?),
    }
    tree_notation::drop_repeated_names(&mut nodes);
    Ok(nodes)
}

fn add(value: &Value, nodes: &mut Vec<TypedNode>, excerpt: &Excerpt) -> Result<Id> {
    let id = nodes.len();
    excerpt.limits.tree_nodes.check(id + 1).map_err(|error| error.at(&excerpt.place(value.written.clone())))?;
    nodes.push(TypedNode { written: value.written.clone(), label_is_quoted: true, ..TypedNode::default() });
    let mut content = value;
    let mut children = value.items().unwrap_or_default();
    if let [first, rest @ ..] = children
        && is_name(first)
    {
        let word = name(first, excerpt)?;
        nodes[id].turn = Turn::CHOICES.iter().find(|(turn, _)| turn.eq_ignore_ascii_case(&word)).map(|&(_, turn)| turn);
        nodes[id].name = nodes[id].turn.is_none().then_some(word);
        children = rest;
        // `('p', 4)` is a leaf, and `('l', [4, 9])` has its children in a list of their own.
        if let [only] = rest
            && !only.items().and_then(<[Value]>::first).is_some_and(is_name)
        {
            (content, children) = (only, only.items().unwrap_or_default());
        }
    }

    if let Some(text) = content.scalar() {
        tree_notation::refuse_thousands(excerpt, &content.written)?;
        let not_a_number = |message: String| excerpt.error(content.written.clone(), message).hint(HINT);
        nodes[id].payoff = Some(text.parse().map_err(not_a_number)?);
        nodes[id].is_fraction = text.contains('/');
        return Ok(id);
    }
    let moves = content.entries().unwrap_or_default().iter().map(|(key, child)| (key.name(), child));
    for (move_label, child) in children.iter().map(|child| (None, child)).chain(moves) {
        let child = add(child, nodes, excerpt)?;
        nodes[child].move_label = move_label;
        nodes[id].children.push(child);
    }
    if nodes[id].children.is_empty() {
        return Err(excerpt.error(value.written.clone(), "this node has neither a payoff nor children").hint(HINT));
    }
    Ok(id)
}

/// The tree, with a warning if its numbers would also make sense as a digraph.
pub fn import(nodes: Vec<TypedNode>, excerpt: &Excerpt) -> Import {
    let warning = as_digraph(&nodes).map(|kind| {
        let remark = format!(
            "this is read as a tree of payoffs; if it is {kind}, save it as .txt with a row on each line and no brackets"
        );
        excerpt.place(nodes[0].written.clone()).remark(&remark)
    });
    Import { warnings: warning.into_iter().collect(), ..Import::of_tree(nodes) }
}

/// What else a tree of two levels could be.
fn as_digraph(nodes: &[TypedNode]) -> Option<&'static str> {
    const FEWEST_ROWS: usize = 3;
    let whole = |payoff: Option<Payoff>| payoff?.to_string().parse::<usize>().ok();
    let numbers = |&row: &Id| -> Option<Vec<usize>> {
        let listed = nodes[row].payoffs.iter().map(|&payoff| whole(Some(payoff)));
        listed.chain(nodes[row].children.iter().map(|&leaf| whole(nodes[leaf].payoff))).collect()
    };
    let rows: Vec<Vec<usize>> = nodes[0].children.iter().map(numbers).collect::<Option<_>>()?;
    if rows.len() < FEWEST_ROWS {
        return None;
    }
    if rows
        .iter()
        .enumerate()
        .all(|(x, row)| row.len() == rows.len() && row[x] == 0 && row.iter().all(|&cell| cell <= 1))
    {
        return Some("an adjacency matrix");
    }
    let vertices: IndexSet<usize> = rows.iter().flatten().copied().collect();
    let arc = |row: &Vec<usize>| match row[..] {
        [from, to] if from != to => vertices.get_index_of(&from).zip(vertices.get_index_of(&to)),
        _ => None,
    };
    let arcs: Vec<(usize, usize)> = rows.iter().map(arc).collect::<Option<_>>()?;
    is_connected(vertices.len(), arcs.into_iter()).then_some("a list of arcs")
}
