//! What the formats of graph libraries share: vertices that are declared by an id, with attributes.

use std::ops::Range;

use indexmap::IndexSet;

use super::Import;
use crate::error::{Error, Result};
use crate::graph::Id;
use crate::input::arcs::{Arcs, Attributes};
use crate::settings::{Data, Excerpt, Setting};
use crate::text::wrap::one_line;

/// A digraph that is being read from `excerpt`.
pub struct Network<'a> {
    excerpt: &'a Excerpt,
    pub arcs: Arcs,
    /// Those of the whole graph.
    pub attributes: Attributes,
}

/// The refusal of an undirected graph. `remedy` says how the format makes one directed.
pub fn undirected(excerpt: &Excerpt, written: Range<usize>, remedy: &str) -> Error {
    excerpt.error(written, "this is undirected, and a game needs to know which way each move goes").hint(remedy)
}

impl<'a> Network<'a> {
    /// Without a vertex yet.
    pub fn new(excerpt: &'a Excerpt) -> Self {
        Self { excerpt, arcs: Arcs::default(), attributes: Attributes::new() }
    }

    /// Adds the vertex `id`, which must be new.
    pub fn declare(&mut self, id: &str, attributes: Attributes, written: &Range<usize>) -> Result<Id> {
        let id = one_line(id);
        if id.is_empty() || self.arcs.names.contains(&id) {
            let message =
                if id.is_empty() { "this vertex has no id".into() } else { format!("two vertices have the id `{id}`") };
            return Err(self.excerpt.error(written.clone(), message).hint("give each vertex an id of its own"));
        }
        let x = self.arcs.vertex(&id);
        self.arcs.describe_vertex(x, attributes);
        Ok(x)
    }

    /// Adds an arc between two vertices that have been declared.
    pub fn connect(&mut self, ends: [&str; 2], attributes: Attributes, written: &Range<usize>) -> Result<()> {
        let find = |id: &str| {
            self.arcs.names.get_index_of(&one_line(id)).ok_or_else(|| {
                let error = self.excerpt.error(written.clone(), format!("this arc names `{id}`, which is no vertex"));
                error.hint("an arc goes from the id of one listed vertex to that of another")
            })
        };
        let arc = (find(ends[0])?, find(ends[1])?);
        self.arcs.describe_arc(arc, attributes);
        self.arcs.join(self.excerpt, arc, written)
    }

    /// Where a program made the ids up: names the vertices by the first of `keys` that tells them all apart.
    pub fn rename_by(&mut self, keys: &[&str]) {
        let count = self.arcs.names.len();
        for key in keys {
            let names: IndexSet<String> =
                (0..count).filter_map(|x| Some(one_line(&self.arcs.attribute(x, key)?.text))).collect();
            if names.len() == count {
                self.arcs.names = names;
                return;
            }
        }
    }

    /// The digraph. A vertex is shown by its `label` or its `name`.
    pub fn finish(mut self) -> Import {
        for (&x, attributes) in &mut self.arcs.vertex_attributes {
            let (label, name) = (attributes.remove("label"), attributes.remove("name"));
            if let Some(shown) = label.or(name) {
                self.arcs.labels.entry(x).or_insert(shown.text);
            }
        }
        let start = self.attributes.remove("root").filter(|root| self.arcs.names.contains(&root.text));
        let mut import = Import::of_digraph(self.arcs);
        let title = self.attributes.remove("label").or_else(|| self.attributes.remove("name"));
        for (key, attribute) in [("title", title), ("root", self.attributes.remove("first")), ("start", start)] {
            if let Some(attribute) = attribute {
                import.set_text(key, &attribute.text, &self.excerpt.place(attribute.written));
            }
        }
        if let Some(misere) = self.attributes.remove("misere") {
            let flag = match misere.text.to_lowercase().as_str() {
                "true" | "1" => Data::Flag(true),
                "false" | "0" => Data::Flag(false),
                _ => Data::Text(misere.text),
            };
            import.settings.insert(Setting::made("misere", flag, &self.excerpt.place(misere.written)));
        }
        import
    }
}
