//! A game's tree in Gambit's extensive form.

use std::fmt::Write;

use super::{move_label, whole_tree};
use crate::error::{Error, Result};
use crate::graph::{Payoff, Tree, Turn};
use crate::input::Game;

/// A backslash at the end would escape the closing quote.
fn quoted(text: &str) -> String {
    format!("\"{}{}\"", text.replace('"', "\\\""), if text.ends_with('\\') { " " } else { "" })
}

pub fn write(game: &Game) -> Result<String> {
    let tree = whole_tree(game)?;
    let players =
        if tree.player_names.is_empty() { vec!["MAX".into(), "MIN".into()] } else { tree.player_names.clone() };
    let players: Vec<String> = players.iter().map(|name| quoted(name)).collect();
    let mut text = format!("EFG 2 R {} {{ {} }}\n\"\"\n\n", quoted(&game.prose.title), players.join(" "));
    let number = |payoff: Payoff| {
        let infinite = || {
            Error::new("an .efg file cannot hold an infinite payoff")
                .hint("use a large number, or export as .toml or .dot")
        };
        payoff.approximate().map(|_| tree.show(payoff).replace('−', "-")).ok_or_else(|| game.blame_size(infinite()))
    };
    // Information sets are numbered for each player, and then for chance.
    let (mut sets, mut outcomes) = (vec![0; players.len() + 1], 0);
    let mut pending = vec![Tree::ROOT];
    while let Some(id) = pending.pop() {
        let (node, name) = (&tree[id], quoted(tree.name(id)));
        pending.extend(node.children.clone().rev());
        if let Some(ending) = node.ending {
            let payoffs = node.payoffs.clone().unwrap_or_else(|| vec![ending.payoff, -ending.payoff]);
            let payoffs: Vec<String> = payoffs.into_iter().map(number).collect::<Result<_>>()?;
            outcomes += 1;
            let _ = writeln!(text, "t {name} {outcomes} \"\" {{ {} }}", payoffs.join(", "));
            continue;
        }
        let mut actions = String::new();
        for child in node.children.clone() {
            actions += &format!(" {}", quoted(&move_label(game, &tree, child).unwrap_or_default()));
            actions.extend(tree[child].probability.map(number).transpose()?.map(|p| format!(" {p}")));
        }
        let (kind, owner) = match node.turn {
            Turn::Chance => (format!("c {name}"), players.len()),
            _ => (format!("p {name} {}", node.player + 1), node.player),
        };
        sets[owner] += 1;
        let _ = writeln!(text, "{kind} {} \"\" {{{actions} }} 0", sets[owner]);
    }
    Ok(text)
}
