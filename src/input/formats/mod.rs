//! Games in the files that people already have; a file per format.

mod adjacency_list;
mod arrow_list;
mod dot;
mod efg;
mod gml;
mod igraph;
mod literal;
pub mod mermaid;
mod network;
mod pajek;
mod recognise;
mod table;
mod tgf;
mod xml;

use std::path::Path;

use super::arcs::Arcs;
use super::tree_notation::TypedNode;
use super::{typed_digraph, typed_tree};
use crate::error::{Error, Place, Result};
use crate::game::keys;
use crate::rules::{Family, Rules};
use crate::settings::{Data, Excerpt, Key, Setting, Settings};

/// Reads the whole text of a file.
pub type Reader = fn(&Excerpt) -> Result<Import>;

/// A kind of file that can hold a game.
pub struct Format {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub read: Reader,
}

/// Every format but gamedeck's own.
pub static FORMATS: &[Format] = &[
    Format { name: "Graphviz", extensions: &["dot", "gv"], read: dot::read },
    Format { name: "Gambit", extensions: &["efg"], read: efg::read },
    Format { name: "lists and tables", extensions: &["txt", "csv", "tsv"], read: read_any_text },
    Format { name: "nested lists and JSON", extensions: &["tree", "json"], read: literal::read_tree_file },
    Format { name: "Mermaid", extensions: &["mmd", "mermaid"], read: mermaid::read },
    Format { name: "GraphML and GEXF", extensions: &["graphml", "gexf"], read: xml::read },
    Format { name: "GML", extensions: &["gml"], read: gml::read },
    Format { name: "Pajek", extensions: &["net", "pajek"], read: pajek::read },
    Format { name: "Trivial Graph Format", extensions: &["tgf"], read: tgf::read },
    Format { name: "edge lists", extensions: &["edgelist", "edges", "ncol"], read: adjacency_list::read_edges },
    Format { name: "adjacency lists", extensions: &["adjlist"], read: adjacency_list::read },
    Format { name: "LGL", extensions: &["lgl"], read: igraph::read_lgl },
];

/// What a file holds, with the keys of a game file that it stands for.
pub struct Import {
    pub content: Content,
    pub settings: Settings,
    pub warnings: Vec<String>,
}

/// The digraph or tree of a file, with the text that it was read from.
#[derive(Clone)]
pub struct Imported {
    pub content: Content,
    pub excerpt: Excerpt,
    pub warnings: Vec<String>,
}

/// What a file describes.
#[derive(Clone)]
pub enum Content {
    Digraph(Box<Arcs>),
    Tree(Vec<TypedNode>),
}

/// The format that the extension of `path` names.
pub fn of(path: &Path) -> Option<&'static Format> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    FORMATS.iter().find(|format| format.extensions.contains(&extension.as_str()))
}

/// For a file whose extension names no format: the reader of the notation that `text` plainly is in.
pub fn by_content(text: &str, start: &Place) -> Result<Reader> {
    recognise::notation(text).ok_or_else(|| {
        let listed: Vec<String> =
            FORMATS.iter().map(|format| format!("{} (.{})", format.name, format.extensions.join(", ."))).collect();
        Error::new("neither the extension of this file nor its first lines name a format that gamedeck reads")
            .at(start)
            .hint(format!("the formats are: game files (.toml), {}", listed.join(", ")))
    })
}

/// Whether `text` is a nested list of numbers, which no game file is.
pub fn is_bare_value(text: &str) -> bool {
    !text.contains(char::is_alphabetic) && literal::find(text).is_some()
}

/// Any notation may be saved as plain text. What is in none of them is a list of arcs.
fn read_any_text(excerpt: &Excerpt) -> Result<Import> {
    match recognise::notation(&excerpt.text) {
        Some(read) => read(excerpt),
        None if arrow_list::has_arrows(&excerpt.text) => arrow_list::read(excerpt),
        None => table::read(excerpt),
    }
}

impl Imported {
    /// The keys that cannot be set, since the file itself says what they would.
    pub fn fixed_keys(&self) -> impl Iterator<Item = Key> {
        std::iter::once(keys::GAME).chain(self.content.family().typed_under())
    }
}

impl Import {
    fn of_digraph(arcs: Arcs) -> Self {
        Self { content: Content::Digraph(Box::new(arcs)), settings: Settings::default(), warnings: Vec::new() }
    }

    fn of_tree(nodes: Vec<TypedNode>) -> Self {
        Self { content: Content::Tree(nodes), settings: Settings::default(), warnings: Vec::new() }
    }

    fn set_text(&mut self, key: &str, text: &str, place: &Place) {
        if !text.trim().is_empty() {
            self.settings.insert(Setting::made(key, Data::Text(text.trim().to_owned()), place));
        }
    }
}

impl Content {
    /// The family of game files that it belongs to.
    pub fn family(&self) -> &'static Family {
        match self {
            Self::Digraph(_) => &typed_digraph::FAMILY,
            Self::Tree(_) => &typed_tree::FAMILY,
        }
    }

    /// Its rules, under the family's other keys. It was read from `excerpt`.
    pub fn into_rules(self, excerpt: Excerpt, settings: &Settings) -> Result<Box<dyn Rules>> {
        match self {
            Self::Digraph(arcs) => typed_digraph::from_arcs(*arcs, excerpt, settings),
            Self::Tree(nodes) => typed_tree::from_nodes(nodes, excerpt, settings),
        }
    }
}
