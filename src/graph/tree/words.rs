//! What a tree calls its nodes, moves, payoffs and players.

use std::collections::HashSet;

use super::{Node, Tree};
use crate::graph::{Id, Payoff, Picture, Turn};
use crate::text::{Phrase, notation};

impl Tree {
    pub(super) fn name_nodes(&mut self) {
        let taken: HashSet<String> = self.nodes.iter().filter_map(|node| node.labels.name.clone()).collect();
        let mut free = (0..).map(letters).filter(|name| !taken.contains(name));
        for node in &mut self.nodes {
            node.name = node.labels.name.clone().or_else(|| free.next()).unwrap_or_default();
            node.key.clone_from(&node.name);
        }
    }

    /// Other letters for the nodes whose own are also the name of a move, a player or a position. They are letters that
    /// no node has, so a name never means one node on a slide and another in the JSON.
    pub fn spare_letters(&self) -> Vec<(Id, String)> {
        let labels = self.nodes.iter().flat_map(|node| [&node.labels.move_label, &node.labels.position]).flatten();
        let others: HashSet<&str> = labels.chain(&self.player_names).map(|name| name.trim()).collect();
        let keys: HashSet<&str> = self.nodes.iter().map(|node| node.key.as_str()).collect();
        let spare = (0..).map(letters).filter(|name| !others.contains(name.as_str()) && !keys.contains(name.as_str()));
        self.ids()
            .filter(|&id| self[id].labels.name.is_none() && others.contains(self[id].key.as_str()))
            .zip(spare)
            .collect()
    }

    /// Gives the [`Self::spare_letters`] to their nodes.
    pub fn avoid_clashes(&mut self) {
        for (id, name) in self.spare_letters() {
            self.nodes[id].name = name;
        }
    }

    /// The author's name for the node, or else its letters.
    pub fn name(&self, id: Id) -> &str {
        &self[id].name
    }

    /// The name of each of `ids`.
    pub fn names(&self, ids: impl IntoIterator<Item = Id>) -> Vec<String> {
        ids.into_iter().map(|id| self[id].name.clone()).collect()
    }

    /// The node's name as it stands in a [`Formula`](notation::Formula).
    pub fn term(&self, id: Id) -> String {
        notation::term(self.name(id))
    }

    /// The [`Self::term`] of each of `ids`.
    pub fn terms(&self, ids: impl IntoIterator<Item = Id>) -> Vec<String> {
        ids.into_iter().map(|id| self.term(id)).collect()
    }

    /// `payoff` for a slide, as a fraction if the author writes them.
    pub fn show(&self, payoff: Payoff) -> String {
        payoff.typeset(self.writes_fractions)
    }

    /// Each player's payoff: `3, 8`.
    pub fn show_all(&self, payoffs: &[Payoff]) -> String {
        payoffs.iter().map(|&payoff| self.show(payoff)).collect::<Vec<_>>().join(", ")
    }

    /// Who moves at `id`, by name.
    pub fn mover(&self, id: Id) -> &str {
        self.mover_among(&self.player_titles, id)
    }

    /// The [`Self::mover`] in the middle of a sentence.
    pub fn mover_mentioned(&self, id: Id) -> &str {
        self.mover_among(&self.player_mentions, id)
    }

    fn mover_among<'a>(&self, names: &'a [String], id: Id) -> &'a str {
        let Node { turn, player, .. } = self[id];
        match names.get(player) {
            Some(name) if turn != Turn::Chance => name,
            _ => turn.name(),
        }
    }

    /// Passes each name and move label through `rewrite`.
    pub fn relabel(&mut self, mut rewrite: impl FnMut(&str) -> String) {
        for Node { name, labels, .. } in &mut self.nodes {
            for text in [Some(name), labels.move_label.as_mut()].into_iter().flatten() {
                *text = rewrite(text);
            }
        }
    }

    /// Passes each position that has no board through `rewrite`.
    pub fn relabel_positions(&mut self, mut rewrite: impl FnMut(&str) -> String) {
        for Node { labels, .. } in &mut self.nodes {
            if !matches!(labels.picture, Some(Picture::Board { .. })) {
                labels.position = labels.position.as_deref().map(&mut rewrite);
            }
        }
    }

    /// Gives `sentence` the move that leads to `id`, in the forms that it may need.
    ///
    /// `$c` is the node, and `$child` adds the move to it: "C (take 2 pieces)". `$move` can follow "the best move is".
    /// By `$how`, it is a `label` ("a1"), an `action` ("to take 2 pieces") or `plain` ("to go to C").
    pub fn with_move(&self, sentence: Phrase, id: Id) -> Phrase {
        let (name, labels) = (self.name(id), &self[id].labels);
        // A label in words needs quotes: "the best move is left" would say something else.
        let is_word =
            labels.move_label.as_ref().is_some_and(|label| label.contains(' ') || !label.contains(char::is_numeric));
        let own = labels.move_phrase.clone().map(|phrase| phrase.with("word", is_word));
        let child = Phrase::new("child-by-move").with("c", name).with("named", own.is_some());
        let (how, child, noun) = match own {
            Some(label) if label.is("move-labelled") => ("label", child.with("move", label.clone()), label),
            Some(action) => {
                ("action", child.with("move", action.clone()), Phrase::new("move-action").with("action", action))
            }
            None => ("plain", child, Phrase::new("move-to-node").with("to", name)),
        };
        sentence.with("c", name).with("child", child).with("how", how).with("move", noun)
    }
}

/// A to Z, then AA, AB and so on.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_run_like_spreadsheet_columns() {
        assert_eq!([0, 25, 26, 27, 701, 702].map(super::letters), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
    }
}
