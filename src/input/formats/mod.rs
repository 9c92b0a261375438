//! Games in the files that people already have; a file per format.

mod arc_list;
mod dot;
mod efg;
mod matrix;
mod rows;

use std::path::Path;

use super::arcs::Arcs;
use super::tree_notation::{self, TypedNode};
use super::{typed_digraph, typed_tree};
use crate::error::{Place, Result};
use crate::rules::{Family, Rules};
use crate::settings::{Data, Excerpt, Setting, Settings};

pub struct Format {
    pub extensions: &'static [&'static str],
    pub read: fn(&Excerpt) -> Result<Import>,
}

pub static FORMATS: &[Format] = &[
    Format { extensions: &["dot", "gv"], read: dot::read },
    Format { extensions: &["efg"], read: efg::read },
    Format { extensions: &["txt", "csv", "tsv"], read: arc_list::read },
    Format { extensions: &["tree", "json"], read: read_nested_list },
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

#[derive(Clone)]
pub enum Content {
    Digraph(Arcs),
    Tree(Vec<TypedNode>),
}

pub fn of(path: &Path) -> Option<&'static Format> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    FORMATS.iter().find(|format| format.extensions.contains(&extension.as_str()))
}

impl Import {
    fn new(content: Content) -> Self {
        Self { content, settings: Settings::default(), warnings: Vec::new() }
    }

    fn set_text(&mut self, key: &str, text: &str, place: &Place) {
        if !text.trim().is_empty() {
            self.settings.insert(Setting::made(key, Data::Text(text.trim().to_owned()), place));
        }
    }
}

impl Content {
    pub fn family(&self) -> &'static Family {
        match self {
            Self::Digraph(_) => &typed_digraph::FAMILY,
            Self::Tree(_) => &typed_tree::FAMILY,
        }
    }

    pub fn into_rules(self, excerpt: Excerpt, settings: &Settings) -> Result<Box<dyn Rules>> {
        match self {
            Self::Digraph(arcs) => typed_digraph::from_arcs(arcs, excerpt, settings),
            Self::Tree(nodes) => typed_tree::from_nodes(nodes, excerpt, settings),
        }
    }
}

fn read_nested_list(excerpt: &Excerpt) -> Result<Import> {
    let indent = excerpt.text.len() - excerpt.text.trim_start().len();
    if excerpt.text[indent..].starts_with('{') {
        let error = excerpt.error(indent..indent + 1, "this is an object, and a tree is a nested list");
        return Err(error.hint("keep only the list, as in [[3, 12, 8], [2, 4, 6]]"));
    }
    Ok(Import::new(Content::Tree(tree_notation::parse(excerpt)?)))
}
