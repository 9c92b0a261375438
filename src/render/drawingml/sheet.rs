//! The shapes of a slide so far, with their ids and names.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Drawing;
use super::geometry::{extent, preset};
use super::prose::Prose;
use crate::render::encoded_address;
use crate::scene::{Image, Rect, RoundedRect, Scene, printable};
use crate::text::bidi;

/// What tells a screen reader to pass over a shape.
const DECORATIVE: &str =
    r#"<a:extLst><a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}"><adec:decorative val="1"/></a:ext></a:extLst>"#;

pub struct Sheet<'a> {
    pub drawing: Drawing,
    pub language: &'a str,
    /// The id and the outline of each vertex. Arcs are drawn first, and need them.
    pub vertices: IndexMap<&'a str, (usize, RoundedRect)>,
    drawn_vertices: FxHashSet<usize>,
    last_id: usize,
    /// What the next shapes are named after, and how many have each name.
    pub stem: String,
    names: FxHashMap<String, usize>,
    pub prose: Prose,
    pub is_in_prose: bool,
}

/// A shape that is ready to be added. Its markup is escaped already, and its description is not.
#[derive(Default)]
pub struct Shape<'a> {
    pub id: Option<usize>,
    pub name: Option<String>,
    pub properties: String,
    pub text: String,
    pub placeholder: &'a str,
    pub is_text_box: bool,
    pub description: &'a str,
}

/// `text` as it can stand in an element or an attribute.
pub fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&printable(text)).into_owned()
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &'a Scene, language: &'a str) -> Self {
        let mut vertices = IndexMap::new();
        for (name, outline) in scene.canvas.vertex_outlines() {
            // The tree of shapes itself is 1.
            let id = vertices.len() + 2;
            vertices.entry(name).or_insert((id, outline));
        }
        Self {
            drawing: Drawing::default(),
            language,
            last_id: vertices.len() + 1,
            vertices,
            drawn_vertices: FxHashSet::default(),
            stem: "shape".into(),
            names: FxHashMap::default(),
            prose: Prose::default(),
            is_in_prose: false,
        }
    }

    pub fn new_id(&mut self) -> usize {
        self.last_id += 1;
        self.last_id
    }

    /// The id that was kept for it, the first time that it is drawn.
    pub fn id_of_vertex(&mut self, name: &str) -> Option<usize> {
        self.vertices.get(name).map(|&(id, _)| id).filter(|&id| self.drawn_vertices.insert(id))
    }

    /// The first shape of a `stem` has that as its name, and the others are numbered.
    pub fn new_name(&mut self, stem: &str) -> String {
        let count = self.names.entry(stem.into()).or_default();
        *count += 1;
        escaped(&if *count == 1 { stem.into() } else { format!("{stem} ({count})") })
    }

    /// The element that names `shape`.
    pub fn identity(&mut self, shape: &Shape) -> String {
        let id = shape.id.unwrap_or_else(|| self.new_id());
        let name = shape.name.clone().unwrap_or_else(|| self.new_name(&self.stem.clone()));
        match (shape.description, shape.text.is_empty()) {
            ("", true) => format!(r#"<p:cNvPr id="{id}" name="{name}">{DECORATIVE}</p:cNvPr>"#),
            ("", false) => format!(r#"<p:cNvPr id="{id}" name="{name}"/>"#),
            (words, _) => format!(r#"<p:cNvPr id="{id}" name="{name}" descr="{}"/>"#, escaped(&bidi::plain(words))),
        }
    }

    pub fn add(&mut self, shape: Shape) {
        let (identity, Shape { properties, text, placeholder, is_text_box, .. }) = (self.identity(&shape), shape);
        let kind = if is_text_box { r#" txBox="1""# } else { "" };
        self.drawing.shapes += &format!(
            "<p:sp><p:nvSpPr>{identity}<p:cNvSpPr{kind}/><p:nvPr>{placeholder}</p:nvPr></p:nvSpPr><p:spPr>{properties}</p:spPr>{text}</p:sp>\n"
        );
    }

    pub fn add_picture(&mut self, frame: Rect, image: &Arc<Image>, description: &str) {
        self.drawing.pictures.push(Arc::clone(image));
        let (number, identity) =
            (self.drawing.pictures.len(), self.identity(&Shape { description, ..Shape::default() }));
        let vectors = image.vectors.as_ref().map(|_| {
            format!(
                r#"<a:extLst><a:ext uri="{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}"><asvg:svgBlip r:embed="vectors{number}"/></a:ext></a:extLst>"#
            )
        });
        self.drawing.shapes += &format!(
            r#"<p:pic><p:nvPicPr>{identity}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="picture{number}">{}</a:blip><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr><a:xfrm>{}</a:xfrm>{}</p:spPr></p:pic>"#,
            vectors.unwrap_or_default(),
            extent(frame),
            preset("rect", None)
        );
    }

    /// The element that makes a run or a shape lead to `address`.
    pub fn link_to(&mut self, address: &str) -> String {
        self.drawing.links.push(encoded_address(address));
        format!(r#"<a:hlinkClick r:id="link{}"/>"#, self.drawing.links.len())
    }

    /// A clear shape, for words that are not a run of text.
    pub fn add_link(&mut self, frame: Rect, address: &str, label: &str) {
        let (id, name, link) = (self.new_id(), self.new_name(label), self.link_to(address));
        self.drawing.shapes += &format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name}" descr="{name}">{link}</p:cNvPr><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm>{}</a:xfrm>{}<a:solidFill><a:srgbClr val="FFFFFF"><a:alpha val="0"/></a:srgbClr></a:solidFill><a:ln><a:noFill/></a:ln></p:spPr></p:sp>"#,
            extent(frame),
            preset("rect", None)
        );
    }
}
