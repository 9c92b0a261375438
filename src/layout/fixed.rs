//! Vertices at given coordinates, scaled to fill the area.

use super::route::Way;
use super::sizes::Sizes;
use super::{LARGEST_FONT, Plan, Router, whole};
use crate::graph::{Digraph, Id};
use crate::scene::{Point, Rect, point};
use crate::text::wrap::{self, MIN_SIZE};

/// With more arcs than this, only those of a step are drawn.
const MOST_ARCS: usize = 400;

/// An arrangement before it is scaled.
struct Sketch<'a> {
    centres: &'a [Point],
    /// How much more one axis may be stretched than the other.
    distortion: f64,
}

/// The author's own arrangement, in its proportions unless only a stretch makes it fit.
/// The vertex added for misère play goes last.
pub fn plan(graph: &Digraph, coordinates: &[(f64, f64)], area: Rect) -> Plan {
    let largest = coordinates.iter().map(|(x, y)| x.abs().max(y.abs())).fold(f64::MIN_POSITIVE, f64::max);
    let mut centres: Vec<Point> = coordinates.iter().map(|&(x, y)| point(x / largest, y / largest) * 1000.0).collect();
    if let (Some(added), Some(all)) = (graph.added, Rect::enclosing(centres.iter().copied().map(Rect::at))) {
        let terminals =
            Rect::enclosing(graph.predecessors(added).map(|x| Rect::at(centres[x]))).unwrap_or(all).centre();
        let step = (all.width.max(all.height) / (centres.len() as f64).sqrt()).max(1.0);
        let lean = terminals - all.centre();
        centres.push(if lean.y > lean.x {
            point(terminals.x, all.bottom() + step)
        } else {
            point(all.right() + step, terminals.y)
        });
    }
    let fit = |distortion| Sketch { centres: &centres, distortion }.fit(graph, area);
    let fitting = [1.0, 2.0, 8.0].into_iter().map(fit).find(|(_, _, extent)| area.has_room_for(*extent));
    let (sizes, centres, extent) = fitting.unwrap_or_else(|| fit(1.0));
    if graph.arc_count() <= MOST_ARCS {
        return whole::around(graph, sizes, &centres, extent);
    }
    let boxes = sizes.boxes(&centres);
    let chips = boxes.iter().enumerate().map(|(x, &vertex)| sizes.badge(x, vertex, point(1.0, -1.0))).collect();
    let route = |plan: &Plan, from: Id, to: Id| {
        let way = Way { plan, from, to };
        let detours = [1.0, -1.0].into_iter().map(|side| way.detour(side));
        let candidates = [way.straight()].into_iter().chain(way.arches(160.0)).chain(detours);
        vec![way.choose(candidates.filter(|curve| curve.bounds().is_some_and(|bounds| plan.extent.holds(bounds))))]
    };
    Plan::with_badges(sizes, boxes, chips, extent, Router::OnDemand(Box::new(route)))
}

impl Sketch<'_> {
    /// The sizes and the centres of the vertices, and the room for them and their arcs: `area`, or more if they need it.
    fn fit(&self, graph: &Digraph, area: Rect) -> (Sizes, Vec<Point>, Rect) {
        let largest_value = graph.largest_value();
        let measure = |font| Sizes::snug(graph, font, largest_value);
        let fitting = wrap::sizes(LARGEST_FONT, MIN_SIZE).map(measure).find_map(|sizes| {
            let scale = self.scale_to_fill(&sizes, area);
            (self.crowding(&sizes, scale) <= 1.0).then_some((sizes, scale))
        });
        let (sizes, scale) = fitting.unwrap_or_else(|| {
            let sizes = measure(MIN_SIZE);
            let scale = self.scale_to_fill(&sizes, area);
            let crowding = self.crowding(&sizes, scale);
            (sizes, scale * crowding.min(1e4))
        });
        let centres: Vec<Point> = self.centres.iter().map(|p| point(p.x * scale.x, p.y * scale.y)).collect();
        let solid = sizes.boxes(&centres).into_iter().map(|vertex| vertex.grown(margin(&sizes)));
        let all = Rect::enclosing(solid).unwrap_or_default();
        (sizes, centres, Rect::around(all.centre(), all.width.max(area.width), all.height.max(area.height)))
    }

    fn scale_to_fill(&self, sizes: &Sizes, area: Rect) -> Point {
        let span = Rect::enclosing(self.centres.iter().copied().map(Rect::at)).unwrap_or_default();
        let room = point(area.width, area.height) - sizes.largest() - point(2.0, 2.0) * margin(sizes);
        let scale = point(room.x.max(1.0) / span.width.max(1e-6), room.y.max(1.0) / span.height.max(1e-6));
        let scale = point(scale.x.min(scale.y * self.distortion), scale.y.min(scale.x * self.distortion));
        // A handful of vertices look lost when spread over the whole slide.
        scale * (self.crowding(sizes, scale) * 3.0).min(1.0)
    }

    /// By how much the scale must grow for every two vertices to have room for an arrow between them.
    fn crowding(&self, sizes: &Sizes, scale: Point) -> f64 {
        let gap = 1.5 * sizes.font + 4.0;
        let mut worst: f64 = 0.0;
        for (a, &centre) in self.centres.iter().enumerate() {
            for (b, &other) in self.centres[..a].iter().enumerate() {
                let needed = (sizes.vertices[a] + sizes.vertices[b]) * 0.5 + point(gap, gap * 0.7);
                let apart = point(
                    (centre.x - other.x).abs() * scale.x / needed.x,
                    (centre.y - other.y).abs() * scale.y / needed.y,
                );
                worst = worst.max(1.0 / apart.x.max(apart.y).max(1e-9));
            }
        }
        worst
    }
}

/// The room round a vertex for its badge.
fn margin(sizes: &Sizes) -> f64 {
    sizes.chip.x * 0.8
}
