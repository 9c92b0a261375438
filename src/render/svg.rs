//! A scene as SVG that any program opens: presentation attributes only, and no ids.

use std::borrow::Borrow;
use std::fmt::Write;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::number;
use super::webfont::WebFonts;
use crate::scene::{Anchor, Curve, Item, Paint, Point, Rect, Scene, printable};
use crate::text::bidi;

/// The elements of several scenes. Steps have most of their items in common, and each is written only once.
pub struct Elements {
    texts: Vec<String>,
    /// For each scene, the numbers of its background and of its items.
    scenes: Vec<Vec<usize>>,
}

#[derive(PartialEq)]
struct Distinct<'a>(&'a Item);

impl Eq for Distinct<'_> {}

impl Hash for Distinct<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let places = match self.0 {
            Item::Box { frame, .. } | Item::Image { frame, .. } | Item::Link { frame, .. } => {
                [frame.corner(), frame.centre()]
            }
            Item::Path { curve, .. } => {
                [curve.0.first().map_or_else(Point::default, |segment| segment[0]), curve.end()]
            }
            Item::Text { text, baseline, .. } => {
                text.hash(state);
                [*baseline; 2]
            }
        };
        places.map(|place| [place.x, place.y].map(|length| (length * 16.0) as i32)).hash(state);
    }
}

impl Elements {
    pub fn new(scenes: &[&Scene], fonts: &WebFonts) -> Self {
        let background = |scene: &&Scene| Item::Box { frame: scene.view, radius: 0.0, paint: scene.background.into() };
        let backgrounds: Vec<Item> = scenes.iter().map(background).collect();
        let mut distinct = IndexSet::with_hasher(FxBuildHasher);
        let mut number = |item| distinct.insert_full(Distinct(item)).0;
        let items = backgrounds.iter().zip(scenes).map(|(first, scene)| [first].into_iter().chain(&scene.canvas.items));
        let scenes = items.map(|items| items.map(&mut number).collect()).collect();
        let text = |at: usize| element(distinct[at].0, fonts).to_string().replace('\n', "");
        Self { texts: (0..distinct.len()).into_par_iter().map(text).collect(), scenes }
    }

    /// Those of the scene at `index`, in painting order.
    pub fn of(&self, index: usize) -> Vec<&str> {
        self.scenes[index].iter().map(|&number| self.texts[number].as_str()).collect()
    }
}

/// A file that stands alone, with its fonts.
pub fn document(scene: &Scene, fonts: &WebFonts) -> String {
    document_from(scene, fonts, &Elements::new(&[scene], fonts).of(0))
}

/// `elements` are the scene's own.
pub fn document_from(scene: &Scene, fonts: &WebFonts, elements: &[&str]) -> String {
    let mut root = root(scene, fonts);
    root.append(Blob::new(format!("<style>{}</style>", fonts.css)));
    root.append(Blob::new(elements.join("\n")));
    format!("{root}\n")
}

/// For a page that supplies the fonts.
pub fn inline(scene: &Scene, fonts: &WebFonts, elements: &[impl Borrow<str>]) -> String {
    let mut root = root(scene, fonts);
    root.append(Blob::new(elements.concat()));
    root.to_string()
}

fn root(scene: &Scene, fonts: &WebFonts) -> Element {
    let Rect { x, y, width, height } = scene.view;
    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    root.assign("viewBox", [x, y, width, height].map(number).join(" "));
    root.assign("width", number(width));
    root.assign("height", number(height));
    // What is inside an image is hidden from screen readers, and a link must not be.
    root.assign("role", if scene.links().next().is_some() { "group" } else { "img" });
    root.assign("font-family", fonts.sans_family.as_str());
    // Without this, browsers round advances and text is no longer as wide as it was measured.
    root.assign("text-rendering", "geometricPrecision");
    root.assign("stroke-linecap", "round");
    root.assign("stroke-linejoin", "round");
    root.append(with_text(Element::new("title"), &scene.title));
    root.append(with_text(Element::new("desc"), &scene.description));
    root
}

fn element(item: &Item, fonts: &WebFonts) -> Element {
    match item {
        Item::Box { frame, radius, paint } if frame.width == frame.height && *radius * 2.0 >= frame.width => {
            let centre = frame.centre();
            painted(numeric("circle", &[("cx", centre.x), ("cy", centre.y), ("r", frame.width / 2.0)]), paint)
        }
        Item::Box { frame, radius, paint } => {
            let mut element = framed("rect", *frame);
            if *radius != 0.0 {
                element.assign("rx", number(*radius));
            }
            painted(element, paint)
        }
        Item::Image { frame, image } => {
            let mut element = framed("image", *frame);
            element.assign("href", image.data_address());
            element
        }
        Item::Link { frame, address, label } => {
            let (mut link, mut area) = (Element::new("a"), framed("rect", *frame));
            area.assign("opacity", 0);
            link.assign("href", printable(address));
            link.assign("aria-label", printable(label));

            link.append(Blob::new(area.to_string()));
            link
        }
        Item::Path { curve, paint } => {
            let mut path = Element::new("path");
            path.assign("d", path_data(curve));
            painted(path, paint)
        }
        Item::Text { text, baseline, style } => {
            let mut element = numeric("text", &[("x", baseline.x), ("y", baseline.y), ("font-size", style.size)]);
            element.assign("fill", style.colour.to_string());
            if style.font.is_bold() {
                element.assign("font-weight", 700);
            }
            if style.font.is_italic() {
                element.assign("font-style", "italic");
            }
            if style.font.is_mono() {
                element.assign("font-family", fonts.mono_family.as_str());
            }
            match style.anchor {
                Anchor::Start => {}
                Anchor::Middle => element.assign("text-anchor", "middle"),
                Anchor::End => element.assign("text-anchor", "end"),
            }
            with_text(element, &bidi::explicit(text))
        }
    }
}

fn framed(name: &str, Rect { x, y, width, height }: Rect) -> Element {
    numeric(name, &[("x", x), ("y", y), ("width", width), ("height", height)])
}

/// Leaves out zeros, which are the defaults.
fn numeric(name: &str, attributes: &[(&str, f64)]) -> Element {
    let mut element = Element::new(name);
    for &(attribute, value) in attributes.iter().filter(|(_, value)| *value != 0.0) {
        element.assign(attribute, number(value));
    }
    element
}

fn painted(mut element: Element, paint: &Paint) -> Element {
    element.assign("fill", paint.fill.map_or("none".into(), |colour| colour.to_string()));
    if let Some(stroke) = paint.stroke {
        element.assign("stroke", stroke.colour.to_string());
        element.assign("stroke-width", number(stroke.width));
        if let Some(dashes) = stroke.dashes() {
            element.assign("stroke-dasharray", dashes.map(number).join(" "));
        }
    }
    element
}

fn with_text(mut element: Element, text: &str) -> Element {
    element.append(Text::new(printable(text)));
    element
}

pub fn path_data(curve: &Curve) -> String {
    let mut data = String::new();
    let mut command = |letter: char, points: &[Point]| {
        let numbers: Vec<String> = points.iter().flat_map(|p| [number(p.x), number(p.y)]).collect();
        let _ = write!(data, "{letter}{}", numbers.join(" "));
    };
    for (is_lifted, segment @ &[start, first, second, end]) in curve.strokes() {
        if is_lifted {
            command('M', &[start]);
        }
        if Curve::is_straight(segment) { command('L', &[end]) } else { command('C', &[first, second, end]) }
    }
    data
}
