//! Vertices at given coordinates, scaled to fill the area.

use std::collections::BTreeMap;

use super::route::Way;
use super::sizes::Sizes;
use super::{LARGEST_FONT, MOST_ARCS, Plan, Values};
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Point, Rect, RoundedRect, point};
use crate::text::wrap::{self, MIN_SIZE};

/// An arrangement before it is scaled.
pub(super) struct Sketch {
    pub centres: Vec<Point>,
    /// Points through which an arc may be led when the straight way is blocked.
    pub bends: BTreeMap<(Id, Id), Vec<Point>>,
    /// How much more one axis may be stretched than the other.
    pub distortion: f64,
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
    let fit = |distortion| Sketch { centres: centres.clone(), bends: BTreeMap::new(), distortion }.fit(graph, area);
    [1.0, 2.0, 8.0].into_iter().map(fit).find(|plan| area.has_room_for(plan.extent)).unwrap_or_else(|| fit(1.0))
}

impl Sketch {
    pub(super) fn fit(self, graph: &Digraph, area: Rect) -> Plan {
        let largest_value = graph.largest_value();
        let measure = |font| Sizes::measure(graph, font, largest_value);
        let scaled = |scale: Point, p: Point| point(p.x * scale.x, p.y * scale.y);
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

        let centres: Vec<Point> = self.centres.iter().map(|&centre| scaled(scale, centre)).collect();
        let bends: BTreeMap<_, Vec<Point>> = self
            .bends
            .into_iter()
            .map(|(arc, stops)| (arc, stops.into_iter().map(|stop| scaled(scale, stop)).collect()))
            .collect();
        let boxes = sizes.boxes(&centres);
        let solid = boxes.iter().map(|vertex| vertex.grown(margin(&sizes)));
        let extent = Rect::enclosing(solid.chain(bends.values().flatten().map(|&bend| Rect::at(bend).grown(6.0))))
            .unwrap_or_default();
        // Arcs may use what room the area leaves round the vertices.
        let extent = Rect::around(extent.centre(), extent.width.max(area.width), extent.height.max(area.height));
        let mut plan =
            Plan {
                font: sizes.font,
                boxes,
                radii: sizes.radii.clone(),
                names: sizes.names.clone(),
                values: Values::Inside,
                guides: Vec::new(),
                extent,
                draws_all_arcs: graph.arc_count() <= MOST_ARCS,
                cells: None,
                router: Box::new(move |plan, from, to| {
                    let way = Way { plan, from, to };
                    let bent = bends
                        .get(&(from, to))
                        .map(|stops| Curve::through(&[&[centres[from]], &stops[..], &[centres[to]]].concat()));
                    let detours = [1.0, -1.0].into_iter().map(|side| way.detour(side));
                    let candidates = [way.straight()]
                        .into_iter()
                        .chain(way.arches(56.0))
                        .chain(bent)
                        .chain(way.arches(160.0))
                        .chain(detours);
                    vec![way.choose(
                        candidates.filter(|curve| curve.bounds().is_some_and(|bounds| plan.extent.holds(bounds))),
                    )]
                }),
            };
        plan.values = Values::Badges { font: sizes.value_font, chips: free_badges(graph, &plan, &sizes) };
        plan
    }

    fn scale_to_fill(&self, sizes: &Sizes, area: Rect) -> Point {
        let points = self.centres.iter().chain(self.bends.values().flatten());
        let span = Rect::enclosing(points.copied().map(Rect::at)).unwrap_or_default();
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

/// For each vertex, a badge on the corner that is clearest of arcs and of other badges.
fn free_badges(graph: &Digraph, plan: &Plan, sizes: &Sizes) -> Vec<Rect> {
    let mut on_arcs: Vec<Point> = Vec::new();
    if plan.draws_all_arcs {
        for curve in graph.arcs().flat_map(|(from, to)| plan.route(graph, from, to)) {
            on_arcs.extend(curve.samples(4.0));
        }
    }
    let mut badges: Vec<Rect> = Vec::new();
    for (id, &vertex) in plan.boxes.iter().enumerate() {
        let corners =
            [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| sizes.badge(id, vertex, point(x, y)));
        let clutter = |badge: &Rect| {
            let others = badges.iter().chain(&plan.boxes).filter(|other| **other != vertex && other.overlaps(*badge));
            1000 * others.count() + on_arcs.iter().filter(|&&p| RoundedRect::capsule(*badge).clearance(p) < 4.0).count()
        };
        badges.push(corners.into_iter().min_by_key(clutter).unwrap_or(corners[0]));
    }
    badges
}
