//! Vertices as named nodes, which arcs and a lecturer's own marks can refer to.

use indexmap::{IndexMap, IndexSet};
use unicode_normalization::UnicodeNormalization;

use crate::render::number;
use crate::scene::{Canvas, Point, Rect, RoundedRect, point};

/// An arc that ends further from a vertex does not touch it.
const REACH: f64 = 12.0;
/// An anchor that is nearer to the end of an arc stands for it.
const TOLERANCE: f64 = 4.5;

/// The name of each vertex's node. It holds for all the steps of a picture.
#[derive(Default)]
pub struct Names {
    by_vertex: IndexMap<String, String>,
    taken: IndexSet<String>,
}

/// A vertex's node at one step.
pub struct Node {
    pub name: String,
    pub frame: Rect,
    is_circle: bool,
}

impl Names {
    /// Letters and digits, joined by hyphens: `(1, 2)` becomes `1-2`. A name that is taken gets a number.
    fn of(&mut self, vertex: &str) -> String {
        if let Some(known) = self.by_vertex.get(vertex) {
            return known.clone();
        }
        let unaccented: String =
            vertex.nfd().filter(|&sign| !unicode_normalization::char::is_combining_mark(sign)).collect();
        let words = unaccented.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let stem = Some(Vec::from_iter(words).join("-")).filter(|stem| !stem.is_empty()).unwrap_or("vertex".into());
        let mut name = stem.clone();
        for count in 2.. {
            if self.taken.insert(name.clone()) {
                break;
            }
            name = format!("{stem}_{count}");
        }
        self.by_vertex.insert(vertex.into(), name.clone());
        name
    }

    /// The nodes of `canvas`, by their vertices.
    pub fn nodes<'a>(&mut self, canvas: &'a Canvas) -> IndexMap<&'a str, Node> {
        let node = |(vertex, outline): (&'a str, RoundedRect)| {
            (vertex, Node { name: self.of(vertex), frame: outline.frame, is_circle: outline.is_circle() })
        };
        canvas.vertex_outlines().into_iter().map(node).collect()
    }
}

impl Node {
    /// The options that give it its shape.
    pub fn shape(&self) -> String {
        let [width, height] = [self.frame.width, self.frame.height].map(number);
        match self.is_circle {
            true => format!("circle, minimum size={width}\\gdunit"),
            false => format!("minimum width={width}\\gdunit, minimum height={height}\\gdunit"),
        }
    }

    /// Where the ray from its middle in this `direction` leaves it.
    fn border(&self, direction: Point) -> Point {
        let (unit, half) = (direction.unit(), point(self.frame.width, self.frame.height) * 0.5);
        let length = if self.is_circle { half.x } else { (half.x / unit.x.abs()).min(half.y / unit.y.abs()) };
        self.frame.centre() + unit * length
    }

    /// Whether a straight line to the middle of `other` begins at `end`.
    pub fn faces(&self, other: &Self, end: Point) -> bool {
        (self.border(other.frame.centre() - self.frame.centre()) - end).length() <= TOLERANCE
    }

    /// The point `end` of an arc in terms of this node, if it touches that.
    pub fn anchor(&self, end: Point) -> Option<String> {
        let offset = end - self.frame.centre();
        if !self.frame.grown(REACH).holds(Rect::at(end)) {
            return None;
        }
        Some(if (self.border(offset) - end).length() <= TOLERANCE {
            format!("({}.{})", self.name, (-offset.y).atan2(offset.x).to_degrees().round().rem_euclid(360.0) + 0.0)
        } else {
            format!("([shift={{({},{})}}]{}.center)", number(offset.x), number(offset.y), self.name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_that_tikz_reads_and_no_other_vertex_has() {
        let mut names = Names::default();
        let given = ["B", "(1, 2)", "año", "1.2", "}%", "日", "B"].map(|vertex| names.of(vertex));
        assert_eq!(given, ["B", "1-2", "ano", "1-2_2", "vertex", "vertex_2", "B"]);
    }
}
