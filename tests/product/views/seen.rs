//! What a frame of a digraph shows, read from its SVG.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};

pub const NOW: &str = "#c24e00";
pub const RESULT: &str = "#0068a5";

pub struct Seen {
    pub vertices: BTreeMap<String, Vertex>,
    pub arcs: BTreeMap<(String, String), Pen>,
    /// The value that stands with each vertex.
    pub values: BTreeMap<String, String>,
    /// The texts of the figure that belong to no vertex, each with its abscissa.
    pub remarks: Vec<(String, f64)>,
    /// How many dots the small whole has.
    pub dots: usize,
    pub caption: String,
}

pub struct Vertex {
    pub centre: (f64, f64),
    /// All that is written in it.
    pub words: String,
    pub is_solid: bool,
    pub is_orange: bool,
}

pub struct Pen {
    pub colour: String,
    pub width: f64,
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).map_or(0.0, |value| value.parse().unwrap())
}

fn words(group: Node) -> String {
    let texts = group.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|text| text.text()).collect::<Vec<_>>().join(" ")
}

fn vertex(group: Node) -> Vertex {
    let outline = group.first_element_child().unwrap();
    let middle =
        |centre, start, length| number(outline, centre) + number(outline, start) + number(outline, length) / 2.0;
    Vertex {
        centre: (middle("cx", "x", "width"), middle("cy", "y", "height")),
        words: words(group),
        is_solid: group.children().any(|shape| !shape.has_tag_name("text") && shape.attribute("fill") == Some(RESULT)),
        is_orange: outline.attribute("stroke") == Some(NOW),
    }
}

fn pen(group: Node) -> Pen {
    let line = group.children().find(|path| path.has_attribute("stroke")).unwrap();
    Pen { colour: line.attribute("stroke").unwrap().into(), width: number(line, "stroke-width") }
}

impl Seen {
    pub fn in_frame(frame: &str) -> Self {
        let document = Document::parse(frame).unwrap();
        let part = |name| document.descendants().find(|node| node.attribute("data-part") == Some(name)).unwrap();
        let keyed = |key: &'static str| {
            part("figure").descendants().filter_map(move |group| Some((group.attribute(key)?.to_owned(), group)))
        };
        let is_remark = |text: &Node| {
            let is_keyed = |group: Node| group.has_attribute("data-vertex") || group.has_attribute("data-value");
            text.has_tag_name("text") && !text.ancestors().any(is_keyed)
        };
        let specks = keyed("data-dots").flat_map(|(_, group)| group.children()).filter_map(|path| path.attribute("d"));
        Self {
            vertices: keyed("data-vertex").map(|(name, group)| (name, vertex(group))).collect(),
            arcs: keyed("data-from")
                .map(|(from, group)| ((from, group.attribute("data-to").unwrap().into()), pen(group)))
                .collect(),
            values: keyed("data-value").map(|(name, group)| (name, words(group))).collect(),
            remarks: part("figure")
                .descendants()
                .filter(is_remark)
                .map(|text| (words(text), number(text, "x")))
                .collect(),
            dots: specks.map(|path| path.matches('M').count()).sum(),
            caption: words(part("caption")),
        }
    }

    /// How many vertices have words in them.
    pub fn named(&self) -> usize {
        self.vertices.values().filter(|vertex| !vertex.words.is_empty()).count()
    }

    /// The ends of the arcs of this colour.
    pub fn arcs_in(&self, colour: &str) -> Vec<(&str, &str)> {
        let arcs = self.arcs.iter().filter(|(_, pen)| pen.colour == colour);
        arcs.map(|((from, to), _)| (from.as_str(), to.as_str())).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.remarks.iter().any(|(text, _)| text.contains(words))
    }
}
