//! What a frame or a page paints, however its items are grouped: a mark for each text and shape, in the page's
//! own coordinates.

pub mod pdf;
pub mod svg;

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};

/// A path with more points than this is summed up by its bounds and its mean point.
const MOST_POINTS_LISTED: usize = 8;

/// A text or a shape.
pub struct Mark {
    /// What it is, with its colours. This must match exactly.
    pub look: String,
    /// Its place and size, then its font size or line width. These may differ by rounding.
    pub measures: Vec<f64>,
    /// For a text, a point among its letters.
    pub middle: Option<Point>,
    /// For a filled shape, the area that it hides.
    pub cover: Option<BezPath>,
}

/// The colours of a shape, as `#rrggbb`, and its line.
#[derive(Clone, Default)]
pub struct Paint {
    pub fill: Option<String>,
    pub stroke: Option<String>,
    pub width: f64,
    pub dashes: Vec<f64>,
}

/// The marks of one frame or page, in painting order.
#[derive(Default)]
pub struct Page {
    pub marks: Vec<Mark>,
}

impl Page {
    /// Adds something that has no paint: the page's own area, a clip, a picture or a link.
    pub fn area(&mut self, look: &str, area: Rect) {
        self.marks.push(Mark { look: look.into(), measures: edges(area), middle: None, cover: None });
    }

    /// Adds a text whose baseline is anchored at the origin of `transform`.
    pub fn text(&mut self, words: &str, style: &str, size: f64, transform: Affine) {
        let (anchor, size) = (transform * Point::ZERO, size * scale(transform));
        self.marks.push(Mark {
            look: format!("text “{words}” {style}"),
            measures: vec![anchor.x, anchor.y, size],
            middle: Some(anchor - (0.0, size / 3.0)),
            cover: None,
        });
    }

    /// Adds a box by its bounds, and by the radius of its corners.
    pub fn rounded_box(&mut self, frame: Rect, radius: f64, paint: &Paint, transform: Affine) {
        let (frame, radius) = (transform.transform_rect_bbox(frame), radius * scale(transform));
        let outline = frame.to_rounded_rect(radius).to_path(0.1);
        self.shape("box", [edges(frame), vec![radius]].concat(), outline, paint, transform);
    }

    /// Adds a path by its points.
    pub fn path(&mut self, path: BezPath, paint: &Paint, transform: Affine) {
        let path = transform * path;
        let points: Vec<Point> = path.iter().flat_map(points_of).collect();
        if points.len() <= MOST_POINTS_LISTED {
            let measures = points.iter().flat_map(|point| [point.x, point.y]).collect();
            self.shape("path", measures, path, paint, transform);
        } else {
            let mean = |along: fn(&Point) -> f64| points.iter().map(along).sum::<f64>() / points.len() as f64;
            let measures = [edges(path.bounding_box()), vec![mean(|point| point.x), mean(|point| point.y)]].concat();
            self.shape("outline", measures, path, paint, transform);
        }
    }

    fn shape(&mut self, kind: &str, mut measures: Vec<f64>, outline: BezPath, paint: &Paint, transform: Affine) {
        let (mut look, mut cover) = (kind.to_owned(), None);
        if let Some(colour) = &paint.fill {
            look += &format!(" fill {colour}");
            cover = Some(outline);
        }
        if let Some(colour) = &paint.stroke {
            look += &format!(" {} {colour}", if paint.dashes.is_empty() { "line" } else { "dashes" });
            measures.extend([paint.width].iter().chain(&paint.dashes).map(|length| length * scale(transform)));
        }
        self.marks.push(Mark { look, measures, middle: None, cover });
    }

    /// Every text, in painting order.
    pub fn words(&self) -> String {
        let texts = self.marks.iter().filter_map(|mark| mark.look.strip_prefix("text “")?.rsplit_once('”'));
        texts.map(|(words, _style)| words).collect::<Vec<_>>().join(" ")
    }

    /// A line for each mark. Grouping reorders marks, so only one effect of their order is kept: a text that a later
    /// shape hides says so.
    pub fn lines(&self) -> Vec<String> {
        let line = |(index, mark): (usize, &Mark)| {
            let mut covers = self.marks[index + 1..].iter().filter_map(|later| later.cover.as_ref());
            let is_hidden = mark.middle.is_some_and(|at| covers.any(|area| area.contains(at)));
            let measures: Vec<String> = mark.measures.iter().map(|&length| rounded(length)).collect();
            format!("{}{} @ {}", mark.look, if is_hidden { " hidden" } else { "" }, measures.join(" "))
        };
        self.marks.iter().enumerate().map(line).collect()
    }
}

/// The lines of `after` that `before` lacks, counting repeats, sorted.
pub fn lacking<'a>(before: &[String], after: &'a [String]) -> Vec<&'a str> {
    let earlier = numbered(before);
    numbered(after).into_iter().filter(|line| !earlier.contains(line)).map(|(line, _)| line).collect()
}

/// Each line, with the number of times that it came before.
fn numbered(lines: &[String]) -> BTreeSet<(&str, usize)> {
    let mut numbered = BTreeSet::new();
    for line in lines {
        let mut repeats = 0;
        while !numbered.insert((line.as_str(), repeats)) {
            repeats += 1;
        }
    }
    numbered
}

fn points_of(element: PathEl) -> Vec<Point> {
    match element {
        PathEl::MoveTo(end) | PathEl::LineTo(end) => vec![end],
        PathEl::QuadTo(control, end) => vec![control, end],
        PathEl::CurveTo(first, second, end) => vec![first, second, end],
        PathEl::ClosePath => Vec::new(),
    }
}

fn edges(area: Rect) -> Vec<f64> {
    vec![area.x0, area.y0, area.x1, area.y1]
}

fn scale(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

fn rounded(length: f64) -> String {
    // Adding zero turns −0 into 0.
    ((length * 10.0).round() / 10.0 + 0.0).to_string()
}
