//! A game as a game file: its own keys, with the digraph or tree typed out if it came in another format.

use toml::{Table, Value};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::keys::GAME;
use crate::graph::{Digraph, Id, Payoff, SearchNode, Tree, Turn};
use crate::input;
use crate::input::typed_digraph::{self, ARCS, COORDINATES, LABELS, START};
use crate::input::typed_tree::{self, TREE};
use crate::rules::{self, Graph, Origin, Structure, Unfolded};
use crate::settings::{Data, Holds, Setting};
use crate::text::wrap::one_line;

/// The text of the game file.
pub fn write(game: &Game) -> Result<String> {
    text(&keys(game)?)
}

/// `keys` as TOML.
pub fn text(keys: &Table) -> Result<String> {
    toml::to_string_pretty(keys).map_err(|cause| Error::new(format!("cannot write the game as TOML: {cause}")))
}

/// Without the words that the game takes from its family, which it will take again.
fn keys(game: &Game) -> Result<Table> {
    let mut table = Table::from_iter([(GAME.name.to_owned(), game.family.name.into())]);
    if let Origin::Typed(graph, key) = game.family.origin
        && game.settings.get(key).is_none()
    {
        match graph {
            Graph::Digraph => type_digraph(game, &mut table)?,
            Graph::Tree => type_tree(game, &mut table, true)?,
        }
    }
    let is_parameter = |setting: &Setting| game.family.parameters.iter().any(|key| key.name == setting.key);
    let own = game.settings.iter().filter(|setting| is_parameter(setting) || !game.inherits(&setting.key));
    table.extend(own.map(entry));
    Ok(table)
}

/// As [`keys`], but a game from a seed is typed out, so that no generator is needed to read it.
pub fn concrete_keys(game: &Game) -> Result<Table> {
    let mut table = keys(game)?;
    let Origin::Seeded(graph) = game.family.origin else { return Ok(table) };
    let typed = match graph {
        Graph::Digraph => &typed_digraph::FAMILY,
        Graph::Tree => &typed_tree::FAMILY,
    };
    table.retain(|key, _| typed.has_key(key) || !game.family.has_key(key));
    table.insert(GAME.name.into(), typed.name.into());
    match graph {
        Graph::Tree => type_tree(game, &mut table, game.options.search.depth.is_some())?,
        Graph::Digraph => {
            type_digraph(game, &mut table)?;
            table.extend(game.rules.start().map(|start| (START.name.into(), game.rules.name(&start).into())));
        }
    }
    Ok(table)
}

/// One of a game's keys, with its value.
fn entry(setting: &Setting) -> (String, Value) {
    let key = input::all_keys().into_iter().find(|key| key.name == setting.key);
    (setting.key.clone(), value(setting, key.map(|key| key.holds)))
}

/// `holds` is `None` inside a table whose keys are the author's own names, as those of `labels` are.
fn value(setting: &Setting, holds: Option<Holds>) -> Value {
    let is_text = match holds {
        Some(Holds::Notation(_)) => true,
        Some(Holds::Text | Holds::Prose) => setting.unquoted,
        _ => false,
    };
    match &setting.data {
        Data::Table(table) if matches!(holds, Some(Holds::Keys | Holds::Games)) => {
            table.iter().map(entry).collect::<Table>().into()
        }
        Data::Table(table) => table.iter().map(|own| (own.key.clone(), value(own, None))).collect::<Table>().into(),
        _ if is_text => setting.as_typed().into(),
        Data::Flag(flag) => (*flag).into(),
        Data::Integer(number) => i64::try_from(*number).map_or_else(|_| number.to_string().into(), Value::from),
        Data::Decimal(number) => (*number).into(),
        Data::Text(text) => text.as_str().into(),
        Data::List(items) => items.iter().map(|item| value(item, holds)).collect::<Vec<_>>().into(),
    }
}

/// In quotes, unless it is a plain word.
fn word(text: &str) -> String {
    match text.chars().all(|character| character.is_alphanumeric() || character == '_') {
        true => text.to_owned(),
        false => quoted(text),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(text).replace('\\', "\\\\").replace('"', "\\\""))
}

/// A line for each vertex that has moves. All are named first if that is needed to keep their order.
pub fn arcs(graph: &Digraph) -> String {
    let line = |x: Id| {
        let targets: Vec<String> = graph.successors(x).map(|y| word(graph.key(y))).collect();
        (!targets.is_empty()).then(|| format!("{} -> {}\n", word(graph.key(x)), targets.join(", ")))
    };
    let mentioned: indexmap::IndexSet<Id> = graph.arcs().flat_map(|(from, to)| [from, to]).collect();
    let everyone = graph.ids().map(|x| word(graph.key(x))).collect::<Vec<_>>().join(", ") + "\n";
    (!mentioned.into_iter().eq(graph.ids()))
        .then_some(everyone)
        .into_iter()
        .chain(graph.ids().filter_map(line))
        .collect()
}

fn type_digraph(game: &Game, table: &mut Table) -> Result<()> {
    let graph = rules::explore(game.rules.as_ref(), false, &game.options.limits)?;
    let key = |x: Id| one_line(graph.key(x));
    table.insert(ARCS.name.into(), arcs(&graph).into());
    let labels: Table =
        graph.ids().filter_map(|x| Some((key(x), game.rules.display(graph.position(x))?.into()))).collect();
    table.extend((!labels.is_empty()).then(|| (LABELS.name.into(), labels.into())));
    if let Structure::Coordinates(places) = game.rules.structure() {
        let places: Table = places.into_iter().enumerate().map(|(at, (x, y))| (key(at), vec![x, y].into())).collect();
        table.insert(COORDINATES.name.into(), places.into());
    }
    Ok(())
}

fn type_tree(game: &Game, table: &mut Table, in_full: bool) -> Result<()> {
    table.insert(TREE.name.into(), notation(&tree_as_typed(game)?, in_full).into());
    Ok(())
}

/// The game's whole tree, for [`notation`].
pub fn tree_as_typed(game: &Game) -> Result<Tree> {
    // The keys `order` and `depth` are written too, so they must not shape the tree.
    let source = Unfolded { depth: None, ..game.unfolded()? };
    let describe = |search_node: &SearchNode, parent: Option<&SearchNode>| {
        let mut labels = game.rules.labels(&search_node.position, parent.map(|parent| &parent.position));
        labels.position =
            game.rules.evaluate(&search_node.position, Turn::Max).ok().map(|estimate| format!("~{estimate} "));
        labels
    };
    let tree = Tree::grow(&source, game.options.limits.tree_nodes.most() + 1, describe)?;
    let mut tree = tree.ok_or_else(|| game.blame_size(game.options.limits.tree_nodes.exceeded()))?;
    (tree.writes_fractions, tree.player_names) = (game.rules.writes_fractions(), game.rules.player_names());
    Ok(tree)
}

/// The tree as it is typed. With `in_full`, each node has a line and says who moves, and its `position`
/// holds its estimate; without, it is the plain nested list.
pub fn notation(tree: &Tree, in_full: bool) -> String {
    let number = |payoff: Payoff| tree.show(payoff).replace('−', "-").replace('∞', "inf");
    let indent = |ply: usize| if in_full { format!("\n{}", "  ".repeat(ply.min(30))) } else { String::new() };
    let (mut text, mut pending) = (String::new(), vec![(Tree::ROOT, false)]);
    while let Some((id, is_closing)) = pending.pop() {
        let node = &tree[id];
        if is_closing {
            text += &(indent(node.ply) + "]");
            continue;
        }
        if let Some(parent) = node.parent {
            text += if id == tree[parent].children.start {
                ""
            } else if in_full {
                ","
            } else {
                ", "
            };
            text += &indent(node.ply);
        }
        if in_full {
            let label = [node.labels.move_label.as_deref().map(quoted), node.probability.map(number)];
            text.extend(
                label.into_iter().flatten().reduce(|words, p| format!("{words} {p}")).map(|label| label + ": "),
            );
            text.extend(node.labels.name.as_deref().map(|name| word(name) + " = "));
        }
        match (&node.payoffs, node.ending) {
            (Some(payoffs), _) => {
                text += &format!("({})", payoffs.iter().copied().map(number).collect::<Vec<_>>().join(", "))
            }
            (None, Some(ending)) => text += &number(ending.payoff),
            (None, None) => {
                let player = match node.turn {
                    Turn::Max | Turn::Min if !tree.player_names.is_empty() => format!("p{}", node.player + 1),
                    turn => turn.name().to_lowercase(),
                };
                text.extend(
                    in_full.then(|| format!("{player} {}", node.labels.position.as_deref().unwrap_or_default())),
                );
                text.push('[');
                pending.push((id, true));
                pending.extend(node.children.clone().rev().map(|child| (child, false)));
            }
        }
    }
    text + if in_full { "\n" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Source;

    fn exported(text: &str) -> Table {
        keys(&input::parse("game", &Source::new("game", text), &input::Overrides::default()).unwrap()).unwrap()
    }

    #[test]
    fn a_vertex_may_be_named_like_a_key() {
        let keys = exported("game = 'digraph'\narcs = 'tree -> code'\ncoordinates = { tree = [0, 0], code = [9, 0] }");
        assert_eq!(keys["coordinates"]["code"], Value::from(vec![9, 0]));
    }

    #[test]
    fn a_code_keeps_its_digits_in_a_part_of_a_sum() {
        let keys = exported("game = 'sum'\nparts = [{ game = 'octal', code = 0.770 }]");
        assert_eq!(keys["parts"][0]["code"].as_str(), Some("0.770"));
    }
}
