//! The places, outlines and paint of shapes.

use crate::scene::{Colour, Curve, Item, Paint, Point, Rect, RoundedRect, Stroke};

/// DrawingML's units in a pixel.
const UNITS: f64 = 9525.0;
/// The units of a freeform's own path in a pixel.
const PATH_UNITS: f64 = 20.0;
const THIN_LINE: f64 = 2.5;
pub const NO_PAINT: Paint = Paint { fill: None, stroke: None };

/// A length in pixels, in DrawingML's units.
pub fn units(length: f64) -> i64 {
    (length * UNITS).round() as i64
}

/// The contents of a transform that puts a shape in `frame`.
pub fn extent(frame: Rect) -> String {
    let [x, y, width, height] = [frame.x, frame.y, frame.width.max(0.0), frame.height.max(0.0)].map(units);
    format!(r#"<a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>"#)
}

/// One of the outlines that PowerPoint knows by name, with the value of its handle if it has one.
pub fn preset(name: &str, handle: Option<(&str, f64)>) -> String {
    let value = handle.map(|(handle, share)| format!(r#"<a:gd name="{handle}" fmla="val {:.0}"/>"#, share * 1e5));
    format!(r#"<a:prstGeom prst="{name}"><a:avLst>{}</a:avLst></a:prstGeom>"#, value.unwrap_or_default())
}

/// The properties of a rectangle with round corners.
pub fn rounded(frame: Rect, radius: f64, paint: Paint) -> String {
    let outline = match radius {
        _ if (RoundedRect { frame, radius }).is_circle() => preset("ellipse", None),
        ..=0.0 => preset("rect", None),
        _ => preset("roundRect", Some(("adj", (radius / frame.width.min(frame.height).max(0.1)).min(0.5)))),
    };
    format!("<a:xfrm>{}</a:xfrm>{outline}{}", extent(frame), painted(paint))
}

/// The properties of one shape for all of `curves`. Connectors attach to the middles of its sides, as to a rectangle.
pub fn freeform(curves: &[&Curve], paint: Paint) -> String {
    let bounds = Rect::enclosing(curves.iter().filter_map(|curve| curve.bounds())).unwrap_or_default();
    let frame = Rect { width: bounds.width.max(0.1), height: bounds.height.max(0.1), ..bounds };
    let sites = [("3cd4", "hc", "t"), ("cd2", "l", "vc"), ("cd4", "hc", "b"), ("0", "r", "vc")]
        .map(|(angle, x, y)| format!(r#"<a:cxn ang="{angle}"><a:pos x="{x}" y="{y}"/></a:cxn>"#));
    let paths: String = curves.iter().map(|curve| path(curve, frame, paint.fill.is_some())).collect();
    format!(
        r#"<a:xfrm>{}</a:xfrm><a:custGeom><a:cxnLst>{}</a:cxnLst><a:rect l="l" t="t" r="r" b="b"/><a:pathLst>{paths}</a:pathLst></a:custGeom>{}"#,
        extent(frame),
        sites.concat(),
        painted(paint)
    )
}

/// The properties of `item`, if it is a box or a path.
pub fn of_item(item: &Item) -> Option<String> {
    match item {
        &Item::Box { frame, radius, paint } => Some(rounded(frame, radius, paint)),
        Item::Path { curve, paint } => Some(freeform(&[curve], *paint)),
        _ => None,
    }
}

fn path(curve: &Curve, frame: Rect, is_filled: bool) -> String {
    let own = |length: f64| (length * PATH_UNITS).round() as i64;
    let command = |name: &str, points: &[Point]| {
        let points = points.iter().map(|p| format!(r#"<a:pt x="{}" y="{}"/>"#, own(p.x - frame.x), own(p.y - frame.y)));
        format!("<a:{name}>{}</a:{name}>", String::from_iter(points))
    };
    let (mut commands, close) = (String::new(), if is_filled { "<a:close/>" } else { "" });
    for (is_lifted, segment @ &[start, first, second, end]) in curve.strokes() {
        if is_lifted {
            commands += if commands.is_empty() { "" } else { close };
            commands += &command("moveTo", &[start]);
        }
        let is_straight = Curve::is_straight(segment);
        commands += &if is_straight { command("lnTo", &[end]) } else { command("cubicBezTo", &[first, second, end]) };
    }
    format!(r#"<a:path w="{}" h="{}">{commands}{close}</a:path>"#, own(frame.width), own(frame.height))
}

pub fn fill(colour: Colour) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{:06X}"/></a:solidFill>"#, colour.0)
}

fn painted(paint: Paint) -> String {
    let edge = paint.stroke.map_or("<a:ln><a:noFill/></a:ln>".into(), |stroke| line(stroke, false));
    [paint.fill.map_or("<a:noFill/>".into(), fill), edge].concat()
}

pub fn line(stroke: Stroke, has_head: bool) -> String {
    let (cap, dashes) = if stroke.dashed { ("flat", r#"<a:prstDash val="sysDash"/>"#) } else { ("rnd", "") };
    // A head grows with its line, so a thin one needs the largest.
    let size = if stroke.width < THIN_LINE { "lg" } else { "med" };
    let head =
        if has_head { format!(r#"<a:tailEnd type="triangle" w="{size}" len="{size}"/>"#) } else { String::new() };
    format!(r#"<a:ln w="{}" cap="{cap}">{}{dashes}<a:round/>{head}</a:ln>"#, units(stroke.width), fill(stroke.colour))
}
