//! A digraph or a tree as a list, for a reader who cannot see its drawing.

use crate::algorithms::Algorithm;
use crate::game::Game;
use crate::graph::{Digraph, Id, Tree};
use crate::run;
use crate::text::{Lang, Phrase, bidi};

/// Nobody would listen to a longer list.
const MOST_ENTRIES: usize = 300;
const MOST_ARCS: usize = 2000;

/// A list under a heading. It tells nothing of a solution.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Outline {
    pub heading: String,
    pub entries: Vec<Entry>,
}

/// A vertex with its successors, or a node with its children.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub text: String,
    pub children: Vec<Self>,
}

impl Outline {
    /// Of what `algorithm` works on. Like the others, it is `None` if that is too large to list.
    pub fn of_game(game: &Game, algorithm: &Algorithm) -> Option<Self> {
        let (lang, hides_payoffs) = (game.options.lang, game.options.search.hides_unread);
        if algorithm.needs_digraph() {
            return Self::of_digraph(&run::digraph(game, algorithm).ok()?, lang);
        }
        let mut tree = algorithm.search().map(|_| game.tree_within(MOST_ENTRIES))?.ok()??;
        tree.avoid_clashes();
        Self::of_tree(&tree, lang, hides_payoffs)
    }

    /// All its entries, each before its children.
    pub fn in_a_line(&self) -> String {
        fn texts(entries: &[Entry]) -> Vec<&str> {
            entries.iter().flat_map(|entry| [vec![entry.text.as_str()], texts(&entry.children)].concat()).collect()
        }
        format!("{}: {}", self.heading, texts(&self.entries).join(" "))
    }

    pub fn of_digraph(graph: &Digraph, lang: Lang) -> Option<Self> {
        let entry = |x: Id| {
            let successors = graph.labels(&Vec::from_iter(graph.successors(x)));
            let phrase = Phrase::new("outline-vertex").with("x", graph.label(x)).with("start", graph.start == Some(x));
            Entry {
                text: lang.say_briefly(&phrase.with_all("successors", successors), MOST_ARCS),
                children: Vec::new(),
            }
        };
        let is_small = graph.len() <= MOST_ENTRIES && graph.arc_count() <= MOST_ARCS;
        let from_the_start = || graph.layers().into_iter().rev().flatten();
        is_small.then(|| Self { heading: lang.word("outline-digraph"), entries: from_the_start().map(entry).collect() })
    }

    pub fn of_tree(tree: &Tree, lang: Lang, hides_payoffs: bool) -> Option<Self> {
        let entries = (tree.len() <= MOST_ENTRIES).then(|| vec![node(tree, Tree::ROOT, lang, hides_payoffs)])?;
        Some(Self { heading: lang.word("outline-tree"), entries })
    }
}

fn node(tree: &Tree, id: Id, lang: Lang, hides_payoffs: bool) -> Entry {
    let own = &tree[id];
    let sentence = match own.ending {
        Some(_) if hides_payoffs => Phrase::new("outline-hidden-leaf"),
        Some(ending) => {
            let payoffs = own.payoffs.as_ref().map_or_else(|| tree.show(ending.payoff), |all| tree.show_all(all));
            Phrase::new("outline-leaf").with("payoffs", payoffs).with("estimated", ending.is_estimate)
        }
        None if tree.player_names.is_empty() => Phrase::new("outline-node").with("player", own.turn.name()),
        None => Phrase::new("outline-node").with("player", tree.mover(id)),
    };
    let sentence = lang.say(&sentence.with("s", tree.name(id)).with("turn", own.turn.name()));
    let branch = own.labels.move_label.iter().map(|label| bidi::isolated(label));
    let mut branch: Vec<String> = branch.chain(own.probability.map(|chance| tree.show(chance))).collect();
    branch.dedup();
    Entry {
        text: if branch.is_empty() { sentence } else { format!("{} → {sentence}", branch.join(", ")) },
        children: own.children.clone().map(|child| node(tree, child, lang, hides_payoffs)).collect(),
    }
}
