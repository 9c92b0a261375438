//! A game's tree in Gambit's extensive form.

use std::fmt::Write;

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::{move_label, whole_tree};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::graph::{Payoff, Tree, Turn};
use crate::input::bundled;
use crate::text::notation;

const MOST_LABELS_NAMED: usize = 5;

/// A backslash at the end would escape the closing quote.
fn quoted(text: &str) -> String {
    format!("\"{}{}\"", text.replace('"', "\\\""), if text.ends_with('\\') { " " } else { "" })
}

/// Our own words without their accents, and with plain apostrophes.
fn in_ascii(text: &str) -> String {
    text.replace('’', "'").nfkd().filter(char::is_ascii).collect()
}

/// Quotes the labels of a file. Gambit 16.7 takes only ASCII, but a user's own words are never changed.
#[derive(Default)]
struct Labels {
    not_ascii: IndexSet<String>,
}

impl Labels {
    fn quote(&mut self, text: &str) -> String {
        if !text.is_ascii() {
            self.not_ascii.insert(format!("`{text}`"));
        }
        quoted(text)
    }

    fn warning(self) -> Option<String> {
        if self.not_ascii.is_empty() {
            return None;
        }
        let some = notation::list(&Vec::from_iter(self.not_ascii), MOST_LABELS_NAMED);
        Some(format!("Gambit 16.7 takes only ASCII labels; to open this file there, respell {some}"))
    }
}

fn title(game: &Game) -> String {
    let title = &game.prose.title;
    let mut sources = bundled::names().into_iter().filter_map(bundled::source);
    let is_ours = sources.any(|source| source.text.contains(&format!("\"{title}\"")));
    if is_ours { in_ascii(title) } else { title.clone() }
}

/// The text of the `.efg` file. Labels that Gambit refuses get a warning.
pub fn write(game: &Game, warnings: &mut Vec<String>) -> Result<String> {
    let mut labels = Labels::default();
    let tree = whole_tree(game)?;
    let players =
        if tree.player_names.is_empty() { vec!["MAX".into(), "MIN".into()] } else { tree.player_names.clone() };
    let players: Vec<String> = players.iter().map(|name| labels.quote(name)).collect();
    let mut text = format!("EFG 2 R {} {{ {} }}\n\"\"\n\n", labels.quote(&title(game)), players.join(" "));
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
        let (node, name) = (&tree[id], labels.quote(tree.name(id)));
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
            let words = move_label(game, &tree, child).unwrap_or_default();
            let is_ours = tree[child].labels.move_label.is_none();
            actions += &format!(" {}", labels.quote(&if is_ours { in_ascii(&words) } else { words }));
            actions.extend(tree[child].probability.map(number).transpose()?.map(|p| format!(" {p}")));
        }
        let (kind, owner) = match node.turn {
            Turn::Chance => (format!("c {name}"), players.len()),
            _ => (format!("p {name} {}", node.player + 1), node.player),
        };
        sets[owner] += 1;
        let _ = writeln!(text, "{kind} {} \"\" {{{actions} }} 0", sets[owner]);
    }
    warnings.extend(labels.warning());
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_ends_at_its_own_quote() {
        assert_eq!(quoted(r#"say "hi""#), r#""say \"hi\"""#);
        assert_eq!(quoted(r"a\"), r#""a\ ""#);
    }

    #[test]
    fn our_words_lose_their_accents_and_a_users_are_kept_and_named() {
        assert_eq!(in_ascii("L’última ficha, años"), "L'ultima ficha, anos");
        let mut labels = Labels::default();
        assert_eq!(["año", "plain", "año"].map(|text| labels.quote(text)), ["\"año\"", "\"plain\"", "\"año\""]);
        assert!(labels.warning().unwrap().ends_with("respell `año`"));
        assert_eq!(Labels::default().warning(), None);
    }
}
