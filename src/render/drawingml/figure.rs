//! The pieces of a figure: a shape with its text inside, and connectors that are attached at both ends.

use super::geometry::{self, extent, line, rounded};
use super::route::{self, Route};
use super::text::{self, Fit};
use super::{Shape, Sheet};
use crate::scene::{Anchor, Canvas, Item, Paint, Point, Rect, RoundedRect, Stroke, Text};

/// An arc that ends further from a vertex does not touch it.
const REACH: f64 = 14.0;
/// A vertex of more shapes than a ring and a disc, such as a board, is a group.
const MOST_LOOSE: usize = 2;

/// The id of a shape, and the number of one of its connection sites.
type Attachment = Option<(usize, usize)>;

/// The shapes of `canvas`, and its texts, at any depth.
fn taken_apart<'a>(canvas: &'a Canvas, shapes: &mut Vec<&'a Item>, texts: &mut Vec<&'a Text>) {
    for item in &canvas.items {
        match item {
            Item::Group(group) => taken_apart(&group.canvas, shapes, texts),
            Item::Paragraph(paragraph) => paragraph.lines.iter().for_each(|line| taken_apart(line, shapes, texts)),
            Item::Text(text) => texts.push(text),
            _ => shapes.push(item),
        }
    }
}

fn filled_frame(item: &Item) -> Option<Rect> {
    match item {
        Item::Box { frame, paint: Paint { fill: Some(_), .. }, .. } => Some(*frame),
        Item::Path { curve, paint: Paint { fill: Some(_), .. } } => curve.bounds(),
        _ => None,
    }
}

/// Which of `shapes` is the piece itself: the topmost that fills most of the first.
fn main_shape(shapes: &[&Item]) -> Option<usize> {
    let first = shapes.first().filter(|first| matches!(first, Item::Box { .. } | Item::Path { .. }))?.bounds()?;
    let fills_it = |frame: Rect| frame.width > 0.66 * first.width && frame.height > 0.66 * first.height;
    let is_concentric = |frame: Rect| (frame.centre() - first.centre()).length() < 1.0;
    let is_disc = |shape: &&Item| filled_frame(shape).is_some_and(|frame| fills_it(frame) && is_concentric(frame));
    Some(shapes.iter().take(MOST_LOOSE).rposition(is_disc).unwrap_or(0))
}

/// How far the middle of `texts` is from that of the first of `shapes`, if they can be its text. No other may cover them.
fn place_within(shapes: &[&Item], texts: &[&Text]) -> Option<Point> {
    let (frame, middle) = (shapes[0].bounds()?, Rect::enclosing(texts.iter().map(|text| text.bounds()))?.centre());
    let is_centred = |text: &&Text| text.style.anchor == Anchor::Middle && (text.baseline.x - middle.x).abs() < 0.5;
    let is_covered =
        shapes[1..].iter().filter_map(|shape| filled_frame(shape)).any(|over| over.holds(Rect::at(middle)));
    (texts.iter().all(is_centred) && frame.holds(Rect::at(middle)) && !is_covered).then(|| middle - frame.centre())
}

impl Sheet<'_> {
    /// A vertex, which has an `id` already, or what goes with one.
    pub(super) fn add_piece(&mut self, canvas: &Canvas, id: Option<usize>) {
        let (mut shapes, mut texts) = (Vec::new(), Vec::new());
        taken_apart(canvas, &mut shapes, &mut texts);
        let Some(main) = main_shape(&shapes) else { return self.items(canvas) };
        let (name, start) = (self.new_name(&self.stem.clone()), self.drawing.shapes.len());
        shapes[..main].iter().for_each(|shape| self.item(shape));
        let mut text = String::new();
        if let Some(offset) = place_within(&shapes[main..], &texts) {
            let lines: String = texts.drain(..).map(|line| self.line(line)).collect();
            text = text::body(Fit::Centred(offset), &lines);
        }
        let properties = geometry::of_item(shapes[main]).unwrap_or_default();
        self.add(Shape { id, name: Some(name), properties, text, ..Shape::default() });
        shapes[main + 1..].iter().for_each(|shape| self.item(shape));
        texts.into_iter().for_each(|line| self.add_line(line));
        if id.is_some() && shapes.len() > MOST_LOOSE {
            self.group_from(start, canvas.bounds().unwrap_or_default());
        }
    }

    /// Makes a group of the shapes from this byte on.
    fn group_from(&mut self, start: usize, frame: Rect) {
        let members = self.drawing.shapes.split_off(start);
        let (id, name, outer) = (self.new_id(), self.new_name(&format!("{} as a whole", self.stem)), extent(frame));
        let inner = outer.replace("a:off", "a:chOff").replace("a:ext", "a:chExt");
        self.drawing.shapes += &format!(
            r#"<p:grpSp><p:nvGrpSpPr><p:cNvPr id="{id}" name="{name}"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{outer}{inner}</a:xfrm></p:grpSpPr>{members}</p:grpSp>"#
        );
    }

    /// `item` as connectors, between the vertices of these `names` as far as it touches them.
    pub(super) fn add_arc(&mut self, item: &Item, names: [Option<&str>; 2]) {
        let Some((curve, stroke, has_head)) = item.as_line() else { return self.item(item) };
        let is_other = |name: &&str| !names.contains(&Some(*name));
        let others: Vec<RoundedRect> =
            self.vertices.iter().filter(|(name, _)| is_other(name)).map(|(_, &(_, outline))| outline).collect();
        let [tail, tip] = [(names[0], curve.start()), (names[1], curve.end())].map(|(name, end)| {
            let &(id, outline) = self.vertices.get(name?)?;
            outline.frame.grown(REACH).holds(Rect::at(end)).then_some((id, outline, end - outline.frame.centre()))
        });
        let attached = |end: Option<(usize, RoundedRect, Point)>, side: Option<Point>| {
            end.map(|(id, outline, direction)| (id, route::site(outline, side.unwrap_or(direction))))
        };
        match Route::along(&curve, [tail, tip].map(|end| Some(end?.1)), &others) {
            Route::Arch { ends, side, rise } => {
                let attachments = [tail, tip].map(|end| attached(end, Some(side)));
                self.add_connector(route::curved(ends, side, rise), attachments, stroke, has_head);
            }
            Route::Chain(points) => {
                self.add_chain(&points, [tail, tip].map(|end| attached(end, None)), stroke, has_head)
            }
        }
    }

    /// At each bend there is a dot as wide as the line, which both connectors hold on to.
    fn add_chain(&mut self, points: &[Point], [mut from, last]: [Attachment; 2], stroke: Stroke, has_head: bool) {
        for (index, ends) in points.windows(2).enumerate() {
            let is_last = index + 2 == points.len();
            let to = if is_last { last } else { Some((self.add_bend(ends[1], stroke), 0)) };
            self.add_connector(route::straight([ends[0], ends[1]]), [from, to], stroke, has_head && is_last);
            from = to;
        }
    }

    fn add_bend(&mut self, at: Point, stroke: Stroke) -> usize {
        let (id, name) = (self.new_id(), self.new_name(&format!("{}, bend", self.stem)));
        // It hangs from its top, which is where the connectors meet.
        let dot = Rect { y: at.y, ..Rect::around(at, stroke.width / 2.0, stroke.width / 2.0) };
        let properties = rounded(dot, stroke.width, stroke.colour.into());
        self.add(Shape { id: Some(id), name: Some(name), properties, ..Shape::default() });
        id
    }

    fn add_connector(&mut self, outline: String, [from, to]: [Attachment; 2], stroke: Stroke, has_head: bool) {
        let end = |name: &str, attachment: Attachment| {
            attachment.map(|(id, site)| format!(r#"<a:{name} id="{id}" idx="{site}"/>"#)).unwrap_or_default()
        };
        let (identity, ends) = (self.identity(&Shape::default()), [end("stCxn", from), end("endCxn", to)].concat());
        self.drawing.shapes += &format!(
            "<p:cxnSp><p:nvCxnSpPr>{identity}<p:cNvCxnSpPr>{ends}</p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr><p:spPr>{outline}{}</p:spPr></p:cxnSp>",
            line(stroke, has_head)
        );
    }
}
