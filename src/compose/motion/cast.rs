//! The pieces of one scene's figure, by their keys.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::scene::{Canvas, Curve, Group, Item, Key, Part, Point, Scene, Stroke};

/// A keyed group of a figure, with its place among the pieces of its scene.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub index: usize,
    pub group: &'a Group,
}

pub struct Cast<'a> {
    pub pieces: IndexMap<&'a Key, Piece<'a>, FxBuildHasher>,
    /// The middle of each vertex's outline.
    pub centres: FxHashMap<&'a str, Point>,
    /// For each vertex, the tail of the first arc that leads to it. In a tree, that is its parent.
    pub parents: FxHashMap<&'a str, &'a str>,
}

impl<'a> Cast<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let mut cast =
            Self { pieces: IndexMap::default(), centres: FxHashMap::default(), parents: FxHashMap::default() };
        for (index, (part, group)) in scene.pieces().into_iter().enumerate() {
            let (Part::Figure, Some(key)) = (part, &group.key) else { continue };
            cast.pieces.entry(key).or_insert(Piece { index, group });
            match key {
                Key::Vertex(name) => cast.centres.extend(centre(group).map(|centre| (name.as_str(), centre))),
                Key::Arc { from, to } => {
                    cast.parents.entry(to).or_insert(from);
                }
                _ => {}
            }
        }
        cast
    }

    /// The group with this key, and the key of the piece that is it or holds it. A value may stand inside its vertex.
    pub fn find(&self, key: &Key) -> Option<(&'a Key, &'a Group)> {
        if let Some((&own, piece)) = self.pieces.get_key_value(key) {
            return Some((own, piece.group));
        }
        let Key::Annotation(_, name) = key else { return None };
        let (&holder, vertex) = self.pieces.get_key_value(&Key::vertex(name))?;
        Some((holder, vertex.group.canvas.find(key.clone())?))
    }
}

/// That of its first shape.
pub fn centre(group: &Group) -> Option<Point> {
    Some(group.canvas.items.first()?.bounds()?.centre())
}

/// The lines that `canvas` draws itself, each with its pen.
pub fn lines(canvas: &Canvas) -> impl Iterator<Item = (&Curve, Stroke)> {
    canvas.items.iter().filter_map(|item| match item {
        Item::Path { curve, paint } => Some((curve, paint.stroke?)),
        Item::Arrow(arrow) => Some((arrow.shaft.as_ref()?, arrow.stroke)),
        _ => None,
    })
}
