//! A game as Graphviz DOT: its digraph if the last move decides it, and otherwise its tree.

use super::{move_label, whole_tree};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Stakes, Turn};
use crate::limits::Meter;
use crate::rules::Structure;

/// The text of the `.dot` file.
pub fn write(game: &Game) -> Result<String> {
    let mut lines = vec![format!("label={};", label(&game.prose.title))];
    if game.rules.stakes() == Stakes::LastMove {
        digraph(game, &mut lines)?
    } else {
        tree(game, &mut lines)?
    }
    let mut text = String::from("digraph {\n");
    for line in lines {
        text.extend(["  ", &line, "\n"]);
    }
    Ok(text + "}\n")
}

/// DOT has no way to end a name in a lone backslash, or to put one before a quote, so those are doubled.
fn name(text: &str) -> String {
    let mut quoted = String::from('"');
    let mut backslashes = 0;
    for (at, character) in text.char_indices().chain([(text.len(), '"')]) {
        if "\"\n".contains(character) && backslashes % 2 == 1 {
            quoted.push('\\');
        }
        backslashes = if character == '\\' { backslashes + 1 } else { 0 };
        quoted.extend((character == '"' && at < text.len()).then_some('\\').into_iter().chain([character]));
    }
    quoted
}

fn label(text: &str) -> String {
    format!("\"{}\"", text.replace('&', "&amp;").replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

fn statement(subject: String, attributes: impl IntoIterator<Item = Option<String>>) -> String {
    let attributes: Vec<String> = attributes.into_iter().flatten().collect();
    if attributes.is_empty() { format!("{subject};") } else { format!("{subject} [{}];", attributes.join(", ")) }
}

fn digraph(game: &Game, lines: &mut Vec<String>) -> Result<()> {
    let graph = game.explored()?;
    lines.extend(graph.start.map(|start| format!("root={};", name(graph.key(start)))));
    lines.extend(game.options.misere.then(|| "misere=true;".into()));
    lines.extend((game.options.root == Turn::Min).then(|| "first=min;".into()));
    let places = if let Structure::Coordinates(places) = game.rules.structure() { places } else { Vec::new() };
    for x in graph.ids() {
        let is_plain = graph.name(x) == graph.key(x) && !graph.key(x).contains(['\\', '&']);
        let pos = places.get(x).map(|(x, y)| format!("pos=\"{x},{}\"", 0.0 - y));
        lines
            .push(statement(name(graph.key(x)), [(!is_plain).then(|| format!("label={}", label(graph.name(x)))), pos]));
    }
    // There may be millions of arcs, so those from one vertex share a string.
    let (names, memory): (Vec<String>, _) =
        (graph.ids().map(|x| name(graph.key(x))).collect(), Meter::new(game.options.limits.memory));
    for from in graph.ids().filter(|&x| !graph.is_terminal(x)) {
        let mut arcs = String::new();
        for to in graph.successors(from) {
            arcs.extend([if arcs.is_empty() { "" } else { "\n  " }, &names[from], " -> ", &names[to], ";"]);
        }
        memory.add(arcs.len()).map_err(|error| game.blame_size(error))?;
        arcs.shrink_to_fit();
        lines.push(arcs);
    }
    Ok(())
}

fn tree(game: &Game, lines: &mut Vec<String>) -> Result<()> {
    let tree = whole_tree(game)?;
    let number = |payoff| tree.show(payoff).replace('−', "-").replace('∞', "inf");
    for node in tree.nodes() {
        let payoffs = node.payoffs.clone().or(node.ending.map(|ending| vec![ending.payoff]));
        let payoffs = payoffs.map(|all| all.into_iter().map(number).collect::<Vec<_>>().join(", "));
        let player = match node.turn {
            Turn::Max | Turn::Min if !tree.player_names.is_empty() => (node.player + 1).to_string(),
            turn => turn.name().to_lowercase(),
        };
        let attributes = match payoffs {
            Some(payoffs) => format!("payoff=\"{payoffs}\", label=\"{payoffs}\", shape=box"),
            None => format!("player={player}"),
        };
        lines.push(statement(name(&node.name), [Some(attributes)]));
    }
    for (id, node) in tree.nodes().iter().enumerate() {
        lines.extend(node.parent.map(|parent| {
            let words = move_label(game, &tree, id).map(|words| format!("label={}", label(&words)));
            let probability = node.probability.map(|p| format!("probability=\"{0}\", xlabel=\"{0}\"", number(p)));
            statement(format!("{} -> {}", name(tree.name(parent)), name(&node.name)), [words, probability])
        }));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_in_a_name_never_escapes_a_quote() {
        assert_eq!(name(r#"say "hi""#), r#""say \"hi\"""#);
        assert_eq!(name(r"a\b"), r#""a\b""#);
        assert_eq!(name(r"a\"), r#""a\\""#);
        assert_eq!(name(r"a\\"), r#""a\\""#);
        assert_eq!(name(r#"a\"b"#), r#""a\\\"b""#);
    }

    #[test]
    fn a_label_has_no_entity_or_escape_of_its_own() {
        assert_eq!(label("&lt; \\N \"q\"\nnext"), r#""&amp;lt; \\N \"q\"\nnext""#);
    }
}
