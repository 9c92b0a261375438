//! Where on its rim each vertex wears its value.

use super::cost::{self, FAULT};
use super::drawing::Drawing;
use super::strand::Span;
use crate::graph::Id;
use crate::scene::{Point, Rect, RoundedRect, point};

const RADIUS: f64 = 6.0;
/// How far a badge lies over its vertex.
const OVERLAP: f64 = 4.5;
/// A badge nearer than this to another vertex might be taken for that one's.
const DOUBTFUL: f64 = 9.0;
/// Dearer than a hidden head, which another course for the arc can still uncover.
const CLASH: f64 = 3.0 * FAULT;
/// The places on a vertex, as steps from its middle to its corner, each with what it costs to be unusual.
const PLACES: [(Point, f64); 16] = [
    (point(1.0, -1.0), 0.0),
    (point(0.5, -1.0), 0.5),
    (point(1.0, -0.5), 0.5),
    (point(0.0, -1.0), 0.6),
    (point(1.0, 1.0), 0.8),
    (point(-1.0, -1.0), 0.8),
    (point(-0.5, -1.0), 0.9),
    (point(0.5, 1.0), 0.9),
    (point(0.0, 1.0), 0.9),
    (point(-1.0, 1.0), 1.0),
    (point(-0.5, 1.0), 1.0),
    (point(1.0, 0.0), 1.0),
    (point(1.0, 0.5), 1.0),
    (point(-1.0, 0.0), 1.1),
    (point(-1.0, -0.5), 1.1),
    (point(-1.0, 0.5), 1.1),
];

/// Gives each vertex a badge of this `size`, where it hides least. A drawing that `is_transposed` has its top on the left.
pub fn place(drawing: &mut Drawing, size: Point, is_transposed: bool) {
    let places = PLACES.map(|(place, oddness)| (if is_transposed { place.transposed() } else { place }, oddness));
    if drawing.badges.is_empty() {
        drawing.badges = drawing.outlines.iter().map(|&outline| on_rim(outline, places[0].0, size)).collect();
    }
    for x in 0..drawing.outlines.len() {
        let priced = places.iter().map(|&(place, oddness)| {
            let badge = on_rim(drawing.outlines[x], place, size);
            (oddness + price(drawing, x, badge), badge)
        });
        if let Some((_, best)) = priced.min_by(|a, b| a.0.total_cmp(&b.0)) {
            drawing.badges[x] = best;
        }
    }
}

/// Whether all lie within the area, and none on another or on another's vertex.
pub fn have_room(drawing: &Drawing) -> bool {
    drawing.badges.iter().enumerate().all(|(x, &badge)| price_of_room(drawing, x, badge) < CLASH)
}

/// The badge of `outline`, at `place`.
pub fn on_rim(outline: RoundedRect, place: Point, size: Point) -> RoundedRect {
    // The middles of all badges that lie so far over the vertex make a larger rounded box.
    let RoundedRect { frame, radius } = outline;
    let middles = RoundedRect {
        frame: Rect::around(frame.centre(), frame.width + size.x, frame.height + size.y),
        radius: radius + RADIUS,
    }
    .grown(-OVERLAP);
    let middle = middles.towards(frame.centre() + point(place.x * middles.frame.width, place.y * middles.frame.height));
    RoundedRect { frame: Rect::around(middle, size.x, size.y), radius: RADIUS }
}

fn price(drawing: &Drawing, x: Id, badge: RoundedRect) -> f64 {
    let span = Span::of(badge.frame.grown(2.0));
    let near = drawing.strands.iter().filter(|strand| strand.span.meets(&span));
    price_of_room(drawing, x, badge) + near.map(|strand| cost::of_badge(strand, &badge)).sum::<f64>()
}

fn price_of_room(drawing: &Drawing, x: Id, badge: RoundedRect) -> f64 {
    let mut cost = if drawing.area.holds(badge.frame) { 0.0 } else { CLASH };
    for other in (0..drawing.outlines.len()).filter(|&other| other != x) {
        let gap = badge.gap(drawing.outlines[other]);
        cost += if gap < 1.0 { CLASH } else { 2.0 * cost::CROSSING * (1.0 - gap / DOUBTFUL).max(0.0) };
        if badge.frame.grown(1.0).overlaps(drawing.badges[other].frame) {
            cost += CLASH;
        }
    }
    cost
}
