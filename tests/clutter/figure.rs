//! The vertices, arcs and values in an SVG file of ours or of Graphviz.

use kurbo::{Affine, BezPath, Ellipse, Line, ParamCurve, ParamCurveArclen, PathEl, Point, Rect, Shape};
use roxmltree::{Document, Node, ParsingOptions};

const SLIDE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The room that a slide has for a figure.
const ROOM: [f64; 2] = [1184.0, 520.0];
/// The length of the straight pieces that stand for an arc.
const PIECE: f64 = 4.0;

pub struct Figure {
    /// Those that lie on the slide.
    pub vertices: Vec<Vertex>,
    pub arcs: Vec<Arc>,
    pub badges: Vec<BezPath>,
}

pub struct Vertex {
    pub name: String,
    pub outline: BezPath,
    pub label: Option<f64>,
}

pub struct Arc {
    pub ends: [String; 2],
    pub pieces: Vec<Line>,
    /// With a margin.
    pub bounds: Rect,
    /// The middle of its arrowhead.
    pub head: Option<Point>,
}

impl Figure {
    pub fn read(svg: &str) -> Self {
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(svg, options).unwrap();
        let title = |group: Node| group.first_element_child().and_then(|title| title.text()).unwrap().to_string();
        let mut figure = Self { vertices: Vec::new(), arcs: Vec::new(), badges: Vec::new() };
        for group in document.descendants().filter(|node| node.has_tag_name("g")) {
            let own = |name| group.attribute(name).map(String::from);
            let class = group.attribute("class");
            if let Some(name) = own("data-vertex").or_else(|| (class == Some("node")).then(|| title(group))) {
                figure.vertices.extend(Vertex::read(group, name));
            } else if let Some(ends) = own("data-from").zip(own("data-to")) {
                figure.arcs.extend(Arc::read(group, ends.into()));
            } else if class == Some("edge") {
                let title = title(group);
                let (from, to) = title.split_once("->").unwrap();
                figure.arcs.extend(Arc::read(group, [from.into(), to.into()]));
            } else if group.has_attribute("data-value") {
                figure.badges.extend(group.descendants().find_map(shape));
            }
        }
        figure
    }
}

impl Vertex {
    fn read(group: Node, name: String) -> Option<Self> {
        let outline = group.descendants().find_map(shape)?;
        let size = |text: Node| {
            inherited(text, "font-size").unwrap().parse::<f64>().unwrap() * placing(text).determinant().sqrt()
        };
        let label = group.descendants().filter(|node| node.has_tag_name("text")).map(size).reduce(f64::min);
        SLIDE.inflate(1.0, 1.0).contains_rect(outline.bounding_box()).then_some(Self { name, outline, label })
    }
}

impl Arc {
    fn read(group: Node, ends: [String; 2]) -> Option<Self> {
        let (lines, heads): (Vec<Node>, Vec<Node>) =
            group.descendants().partition(|&node| inherited(node, "fill") == Some("none"));
        let mut pieces = Vec::new();
        for line in lines.into_iter().filter_map(shape) {
            for segment in line.segments() {
                let count = (segment.arclen(0.1) / PIECE).ceil();
                let at = |step: usize| segment.eval(step as f64 / count);
                pieces.extend((0..count as usize).map(|step| Line::new(at(step), at(step + 1))));
            }
        }
        let bounds = pieces.iter().map(Line::bounding_box).reduce(|all, more| all.union(more))?;
        let head = heads.into_iter().find_map(shape).map(|head| head.bounding_box().center());
        Some(Self { ends, pieces, bounds: bounds.inflate(2.0 * PIECE, 2.0 * PIECE), head })
    }
}

/// On the slide, if the element is a shape.
fn shape(node: Node) -> Option<BezPath> {
    const TOLERANCE: f64 = 0.1;
    let number = |name| node.attribute(name).map_or(0.0, |value| value.parse::<f64>().unwrap());
    let ellipse = |radii: [&'static str; 2]| {
        Ellipse::new((number("cx"), number("cy")), (number(radii[0]), number(radii[1])), 0.0).to_path(TOLERANCE)
    };
    let path = match node.tag_name().name() {
        "circle" => closed(ellipse(["r", "r"])),
        "ellipse" => closed(ellipse(["rx", "ry"])),
        "rect" => Rect::from_origin_size((number("x"), number("y")), (number("width"), number("height")))
            .to_rounded_rect(number("rx"))
            .to_path(TOLERANCE),
        "polygon" => BezPath::from_svg(&format!("M{}Z", node.attribute("points")?)).unwrap(),
        "path" => BezPath::from_svg(node.attribute("d")?).unwrap(),
        _ => return None,
    };
    Some(placing(node) * path)
}

fn closed(mut path: BezPath) -> BezPath {
    path.push(PathEl::ClosePath);
    path
}

/// From the element's coordinates to the slide's.
fn placing(node: Node) -> Affine {
    let own = |node: Node| {
        let own: svgtypes::Transform = node.attribute("transform").unwrap_or_default().parse().unwrap();
        Affine::new([own.a, own.b, own.c, own.d, own.e, own.f])
    };
    let root = node.document().root_element();
    let view: svgtypes::ViewBox = root.attribute("viewBox").unwrap().parse().unwrap();
    let is_graphviz = root.first_element_child().is_some_and(|child| child.attribute("class") == Some("graph"));
    let scale = if is_graphviz { (ROOM[0] / view.w).min(ROOM[1] / view.h) } else { 1.0 };
    node.ancestors().fold(Affine::IDENTITY, |inner, outer| own(outer) * inner).then_scale(scale)
}

fn inherited<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.ancestors().find_map(|ancestor| ancestor.attribute(name))
}
