//! A scene as SVG that any program opens: presentation attributes only, and no ids. A group's key becomes
//! `data-` attributes.

use std::fmt::Write;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::webfont::WebFonts;
use super::{factor, number};
use crate::scene::{self, Anchor, Canvas, Curve, Key, Operation, Paint, Point, Rect, Scene, Transform, printable};
use crate::text::bidi;

/// A stretch of a scene's markup. Those of a scene, joined, are the contents of its `<svg>`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Markup {
    /// The start tag of a group.
    Start(String),
    /// A whole element.
    Element(String),
    /// The end tag of the innermost group.
    End(&'static str),
}

impl Markup {
    /// As it is written.
    pub fn text(&self) -> &str {
        match self {
            Self::Start(text) | Self::Element(text) => text,
            Self::End(text) => text,
        }
    }
}

/// The markup of several scenes. Steps have most of their items in common, and each is written only once.
pub struct Elements {
    /// For each distinct operation.
    markup: Vec<Vec<Markup>>,
    /// For each scene, the numbers of its operations.
    scenes: Vec<Vec<usize>>,
}

#[derive(PartialEq)]
struct Distinct<'a>(Operation<'a>);

impl Eq for Distinct<'_> {}

impl Hash for Distinct<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let places = match self.0 {
            Operation::Begin { key, transform, .. } => {
                key.hash(state);
                [transform.shift; 2]
            }
            Operation::End => return,
            Operation::Box { frame, .. } | Operation::Image { frame, .. } | Operation::Link { frame, .. } => {
                [frame.corner(), frame.centre()]
            }
            Operation::Path { curve, .. } => [curve.start(), curve.end()],
            Operation::Text(text) => {
                text.text.hash(state);
                [text.baseline; 2]
            }
        };
        places.map(|place| [place.x, place.y].map(|length| (length * 16.0) as i32)).hash(state);
    }
}

const GROUP_END: Markup = Markup::End("</g>");
const CLIP_END: Markup = Markup::End("</svg>");

impl Elements {
    /// Writes all that `scenes` hold.
    pub fn new(scenes: &[&Scene], fonts: &WebFonts) -> Self {
        Self::of_operations(scenes.iter().map(|scene| scene.operations()), fonts)
    }

    fn of_operations<'a>(scenes: impl Iterator<Item = Vec<Operation<'a>>>, fonts: &WebFonts) -> Self {
        let mut distinct = IndexSet::with_hasher(FxBuildHasher);
        let mut number = |operation| distinct.insert_full(Distinct(operation)).0;
        let scenes = scenes.map(|operations| operations.into_iter().map(&mut number).collect()).collect();
        let markup = (0..distinct.len()).into_par_iter().map(|at| markup(distinct[at].0, fonts)).collect();
        Self { markup, scenes }
    }

    /// That of the scene at `index`, in painting order.
    pub fn of(&self, index: usize) -> Vec<&Markup> {
        let mut all = Vec::with_capacity(self.scenes[index].len());
        // For each open group, whether it is clipped.
        let mut open = Vec::new();
        for &number in &self.scenes[index] {
            let markup = &self.markup[number];
            match markup[0] {
                Markup::Start(_) => open.push(markup.len() > 1),
                Markup::End(_) if open.pop() == Some(true) => all.push(&CLIP_END),
                _ => {}
            }
            all.extend(markup);
        }
        all
    }
}

/// The markup of each of `canvases`, without a root or a background.
pub fn fragments(canvases: &[Canvas], fonts: &WebFonts) -> Vec<String> {
    let elements = Elements::of_operations(canvases.iter().map(Canvas::operations), fonts);
    (0..canvases.len()).map(|index| elements.of(index).into_iter().map(Markup::text).collect()).collect()
}

/// A file that stands alone, with its fonts.
pub fn document(scene: &Scene, fonts: &WebFonts) -> String {
    document_from(scene, fonts, &Elements::new(&[scene], fonts).of(0))
}

/// As [`document`], where the scene's `markup` is written already.
pub fn document_from(scene: &Scene, fonts: &WebFonts, markup: &[&Markup]) -> String {
    let mut root = root(scene, fonts);
    root.append(Blob::new(format!("<style>{}</style>", fonts.css)));
    root.append(Blob::new(markup.iter().map(|piece| piece.text()).collect::<Vec<_>>().join("\n")));
    format!("{root}\n")
}

/// For a page that supplies the fonts.
pub fn inline(scene: &Scene, fonts: &WebFonts, markup: &[&Markup]) -> String {
    let mut root = root(scene, fonts);
    root.append(Blob::new(markup.iter().map(|piece| piece.text()).collect::<String>()));
    root.to_string()
}

fn root(scene: &Scene, fonts: &WebFonts) -> Element {
    let Rect { width, height, .. } = scene.view;
    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    root.assign("viewBox", view_box(scene.view));
    root.assign("width", number(width));
    root.assign("height", number(height));
    // What is inside an image is hidden from screen readers, and a link must not be.
    root.assign("role", if scene.links().is_empty() { "img" } else { "group" });
    root.assign("font-family", fonts.sans_family.as_str());
    // Without this, browsers round advances and text is no longer as wide as it was measured.
    root.assign("text-rendering", "geometricPrecision");
    root.assign("stroke-linecap", "round");
    root.assign("stroke-linejoin", "round");
    root.append(with_text(Element::new("title"), &scene.title));
    root.append(with_text(Element::new("desc"), &scene.description));
    root
}

fn markup(operation: Operation, fonts: &WebFonts) -> Vec<Markup> {
    let element = match operation {
        Operation::Begin { key, transform, clip } => {
            let tags = [group(key, transform)].into_iter().chain(clip.map(viewport));
            return tags.map(|empty| Markup::Start(start_tag(&empty))).collect();
        }
        Operation::End => return vec![GROUP_END],
        Operation::Box { frame, radius, paint } if frame.width == frame.height && radius * 2.0 >= frame.width => {
            let centre = frame.centre();
            painted(numeric("circle", &[("cx", centre.x), ("cy", centre.y), ("r", frame.width / 2.0)]), paint)
        }
        Operation::Box { frame, radius, paint } => {
            let mut element = framed("rect", frame);
            if radius != 0.0 {
                element.assign("rx", number(radius));
            }
            painted(element, paint)
        }
        Operation::Image { frame, image } => {
            let mut element = framed("image", frame);
            element.assign("href", image.data_address());
            element
        }
        Operation::Link { frame, address, label } => {
            let (mut link, mut area) = (Element::new("a"), framed("rect", frame));
            area.assign("opacity", 0);
            link.assign("href", printable(address));
            link.assign("aria-label", printable(label));

            link.append(Blob::new(area.to_string()));
            link
        }
        Operation::Path { curve, paint } => {
            let mut path = Element::new("path");
            path.assign("d", path_data(curve));
            painted(path, paint)
        }
        Operation::Text(scene::Text { text, baseline, style, .. }) => {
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
    };
    vec![Markup::Element(element.to_string().replace('\n', ""))]
}

fn group(key: Option<&Key>, transform: Transform) -> Element {
    let mut group = Element::new("g");
    match key {
        None => {}
        Some(Key::Part(part)) => group.assign("data-part", part.name()),
        Some(Key::Vertex(name)) => group.assign("data-vertex", writable(name)),
        Some(Key::Arc { from, to }) => {
            group.assign("data-from", writable(from));
            group.assign("data-to", writable(to));
        }
        Some(Key::Beat(beat)) => group.assign("data-beat", *beat),
        Some(Key::Annotation(kind, name)) => group.assign(format!("data-{}", kind.name()), writable(name)),
    }
    if transform != Transform::IDENTITY {
        let Transform { scale, shift } = transform;
        group.assign(
            "transform",
            format!("translate({} {}) scale({})", number(shift.x), number(shift.y), factor(scale)),
        );
    }
    group
}

/// An inner `<svg>` hides what overflows it, and needs no id as a `<clipPath>` would.
fn viewport(clip: Rect) -> Element {
    let mut viewport = framed("svg", clip);
    viewport.assign("viewBox", view_box(clip));
    viewport
}

fn view_box(Rect { x, y, width, height }: Rect) -> String {
    [x, y, width, height].map(number).join(" ")
}

/// The white space that XML can write, but only as a reference if it is to survive in an attribute.
const BREAKS: [char; 3] = ['\t', '\n', '\r'];

/// A name as exactly as XML can hold it.
fn writable(name: &str) -> String {
    name.chars()
        .map(|sign| if BREAKS.contains(&sign) { sign.to_string() } else { printable(&sign.to_string()) })
        .collect()
}

fn start_tag(empty: &Element) -> String {
    let mut tag = format!("{}>", empty.to_string().trim_end_matches("/>"));
    for sign in BREAKS {
        tag = tag.replace(sign, &format!("&#{};", u32::from(sign)));
    }
    tag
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

fn painted(mut element: Element, paint: Paint) -> Element {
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

/// The `d` attribute of `curve`.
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
