//! How clean the drawing of a digraph is, judged from its SVG alone. The tests and the benchmark share it.

mod figure;
pub mod random;

use kurbo::{Line, ParamCurveNearest, Point, Shape};

use self::figure::{Arc, Figure};

/// Two arcs that cross twice within this distance only touch.
const ONE_CROSSING: f64 = 20.0;
/// Arcs that keep within the first distance of each other, for the second, read as one.
const TOGETHER: f64 = 1.5;
const SHARED_STRETCH: f64 = 40.0;
/// Two arrowheads whose middles are this near look like one.
const ONE_HEAD: f64 = 3.0;

/// Counts, in the pixels of a slide.
#[derive(Debug)]
pub struct Clutter {
    pub vertices: usize,
    pub arcs: usize,
    /// Outside vertices.
    pub crossings: usize,
    /// The size of the smallest text in a vertex.
    pub label: f64,
    /// Each arc that passes through an unrelated vertex, shares a stretch with another, or has its head covered.
    pub faults: Vec<String>,
}

/// Of one of our frames, or of Graphviz's drawing when it is scaled to the room that a slide has for a figure.
pub fn measure(svg: &str) -> Clutter {
    let figure = Figure::read(svg);
    let (mut crossings, mut faults) = (0, Vec::new());
    for (index, arc) in figure.arcs.iter().enumerate() {
        let name = arc.ends.join(" → ");
        for vertex in figure.vertices.iter().filter(|vertex| !arc.ends.contains(&vertex.name)) {
            if arc.pieces.iter().any(|piece| vertex.outline.contains(piece.p0)) {
                faults.push(format!("{name} passes through {}", vertex.name));
            }
        }
        if arc.head.is_some_and(|head| figure.badges.iter().any(|badge| badge.contains(head))) {
            faults.push(format!("a value covers the head of {name}"));
        }
        for other in figure.arcs[..index].iter().filter(|other| other.bounds.overlaps(arc.bounds)) {
            crossings += count_crossings(&figure, arc, other);
            if length_together(arc, other) > SHARED_STRETCH {
                faults.push(format!("{name} shares a stretch with {}", other.ends.join(" → ")));
            }
            if arc.head.zip(other.head).is_some_and(|(head, other)| head.distance(other) < ONE_HEAD) {
                faults.push(format!("{name} shares its head with {}", other.ends.join(" → ")));
            }
        }
    }
    let label = figure.vertices.iter().filter_map(|vertex| vertex.label).fold(f64::MAX, f64::min);
    Clutter { vertices: figure.vertices.len(), arcs: figure.arcs.len(), crossings, label, faults }
}

fn count_crossings(figure: &Figure, one: &Arc, other: &Arc) -> usize {
    let mut places: Vec<Point> = Vec::new();
    for piece in one.pieces.iter().filter(|piece| other.bounds.contains(piece.p0)) {
        let is_new = places.iter().all(|place| place.distance(piece.p0) > ONE_CROSSING);
        if is_new
            && other.pieces.iter().any(|other| cross(piece, other))
            && !figure.vertices.iter().any(|vertex| vertex.outline.contains(piece.p0))
        {
            places.push(piece.p0);
        }
    }
    places.len()
}

fn cross(one: &Line, other: &Line) -> bool {
    let is_left = |line: &Line, p: Point| (line.p1 - line.p0).cross(p - line.p0) > 0.0;
    is_left(one, other.p0) != is_left(one, other.p1) && is_left(other, one.p0) != is_left(other, one.p1)
}

fn length_together(one: &Arc, other: &Arc) -> f64 {
    let is_near = |p: Point| other.pieces.iter().any(|piece| piece.nearest(p, 0.0).distance_sq < TOGETHER * TOGETHER);
    let near = one.pieces.iter().filter(|piece| other.bounds.contains(piece.p0) && is_near(piece.p0));
    near.map(|piece| piece.length()).sum()
}
