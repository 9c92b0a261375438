//! The marks of an SVG frame.

use kurbo::{Affine, BezPath, Rect};
use roxmltree::Node;

use super::{Page, Paint};

/// Flattens the frame's groups, transforms and inherited attributes.
pub fn read(svg: &str) -> Page {
    let document = roxmltree::Document::parse(svg).unwrap();
    let (root, mut page) = (document.root_element(), Page::default());
    page.area("page", view_box(root).unwrap());
    for child in root.children().filter(Node::is_element) {
        paint(child, Affine::IDENTITY, &mut page);
    }
    page
}

fn paint(node: Node, outer: Affine, page: &mut Page) {
    let own: svgtypes::Transform = node.attribute("transform").unwrap_or_default().parse().unwrap();
    let mut transform = outer * Affine::new([own.a, own.b, own.c, own.d, own.e, own.f]);
    let number = |name| node.attribute(name).map_or(0.0, |value| value.parse().unwrap());
    let frame = Rect::from_origin_size((number("x"), number("y")), (number("width"), number("height")));
    if let Some(clip) = node.attribute("clip-path") {
        page.area(&format!("clip {clip}"), Rect::ZERO);
    }
    match node.tag_name().name() {
        "g" | "text" => {}
        "style" | "defs" | "clipPath" => return,
        name @ ("title" | "desc") => page.area(&format!("{name} “{}”", node.text().unwrap_or_default()), Rect::ZERO),
        "a" => page.area(&format!("link {}", node.attribute("href").unwrap()), Rect::ZERO),
        "svg" => {
            page.area("clip", transform.transform_rect_bbox(frame));
            let view = view_box(node).unwrap_or(frame.with_origin((0.0, 0.0)));
            transform *= Affine::translate(-view.origin().to_vec2())
                .then_scale(frame.width() / view.width())
                .then_translate(frame.origin().to_vec2());
        }
        "image" => page.area("picture", transform.transform_rect_bbox(frame)),
        "rect" => page.rounded_box(frame, number("rx"), &paint_of(node), transform),
        "circle" => {
            let frame = Rect::from_center_size((number("cx"), number("cy")), (number("r") * 2.0, number("r") * 2.0));
            page.rounded_box(frame, number("r"), &paint_of(node), transform);
        }
        "path" => page.path(BezPath::from_svg(node.attribute("d").unwrap()).unwrap(), &paint_of(node), transform),
        "tspan" => {}
        other => panic!("<{other}> is not an element that frames use"),
    }
    for child in node.children() {
        if child.is_element() {
            paint(child, transform, page);
        } else if node.has_tag_name("text") || node.has_tag_name("tspan") {
            let number = |name| inherited(node, name).map_or(0.0, |value| value.parse::<f64>().unwrap());
            let anchor = transform * Affine::translate((frame.x0, frame.y0));
            page.text(child.text().unwrap(), &style_of(node), number("font-size"), anchor);
        }
    }
}

fn inherited<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.ancestors().find_map(|ancestor| ancestor.attribute(name))
}

fn paint_of(node: Node) -> Paint {
    let colour = |name| inherited(node, name).filter(|colour| *colour != "none").map(String::from);
    Paint {
        fill: colour("fill"),
        stroke: colour("stroke"),
        width: inherited(node, "stroke-width").map_or(1.0, |width| width.parse().unwrap()),
        dashes: numbers(inherited(node, "stroke-dasharray").unwrap_or_default()),
    }
}

fn style_of(node: Node) -> String {
    let attributes = ["fill", "font-weight", "font-style", "text-anchor"];
    let mut style: Vec<&str> = attributes.into_iter().filter_map(|name| inherited(node, name)).collect();
    if inherited(node, "font-family") != node.document().root_element().attribute("font-family") {
        style.push("mono");
    }
    style.join(" ")
}

fn view_box(node: Node) -> Option<Rect> {
    let view = numbers(node.attribute("viewBox")?);
    Some(Rect::from_origin_size((view[0], view[1]), (view[2], view[3])))
}

fn numbers(list: &str) -> Vec<f64> {
    svgtypes::NumberListParser::from(list).map(Result::unwrap).collect()
}
