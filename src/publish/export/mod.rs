//! A game as a file that other programs open, and that reads back as the same game.

mod dot;
mod efg;
pub mod toml;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::graph::Tree;

/// Gives the text of the file, and adds what the user should know about it to the warnings.
pub type Exporter = fn(&Game, &mut Vec<String>) -> Result<String>;

pub const FORMATS: &[(&str, Exporter)] = &[
    ("dot", |game, _| dot::write(game)),
    ("gv", |game, _| dot::write(game)),
    ("efg", efg::write),
    ("toml", |game, _| toml::write(game)),
];

fn whole_tree(game: &Game) -> Result<Tree> {
    let too_large = || {
        game.blame_size(
            Error::new(game.options.limits.tree_nodes.complaint())
                .hint(game.options.limits.tree_nodes.or_raise("export it as .toml, or set `depth`")),
        )
    };
    game.tree_within(game.options.limits.tree_nodes.most())?.ok_or_else(too_large)
}

/// The words on the arc to each node, if there are any.
fn move_label(game: &Game, tree: &Tree, id: crate::graph::Id) -> Option<String> {
    let labels = &tree[id].labels;
    labels.move_label.clone().or_else(|| labels.move_phrase.as_ref().map(|phrase| game.options.lang.say(phrase)))
}
