//! A column per level, terminals last. A level that is too tall for a small digraph's area takes several.

use super::route::{Way, trimmed};
use super::sizes::Sizes;
use super::whole::{self, Flow};
use super::{LARGEST_FONT, Plan, Router, lanes, layered, wide};
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Point, Rect, point, rect};
use crate::text::wrap::{self, MIN_SIZE};

/// Beyond a vertex and its badge: between columns, and between rows.
const LEAST_GAP: Point = point(16.0, 13.0);
/// Over more columns than this, no line or arch is likely to be clear, and trying them is slow.
const LONGEST_ARCH: usize = 8;

/// With all its arcs if the digraph is small, even if it then outgrows `area`.
pub fn plan(graph: &Digraph, area: Rect) -> Plan {
    let unbounded = || wide::plan(graph, &lanes::ranks(&graph.layers().into_iter().rev().collect::<Vec<_>>()));
    let with_arcs = layered::is_feasible(graph).then(|| whole::plan(graph, area, Flow::ByLayer).or_else(unbounded));
    with_arcs.flatten().unwrap_or_else(|| packed(graph, area))
}

/// The size of labels that [`plan`] is likely to give a small digraph, if it is likely to fit.
pub fn expected_font(graph: &Digraph, area: Rect) -> Option<f64> {
    whole::expected_font(graph, area, Flow::ByLayer)
}

/// With no room kept for arcs, which are drawn a few at a time. Each column is ordered to keep them short.
fn packed(graph: &Digraph, area: Rect) -> Plan {
    let columns = ordered_columns(graph);
    let counts = point(columns.len() as f64, columns.iter().map(Vec::len).max().unwrap_or(1) as f64);
    let largest_value = graph.largest_value();
    let measure = |font| Sizes::measure(graph, font, largest_value);
    let least_pitch = |sizes: &Sizes| sizes.largest() + point(sizes.chip.x * 0.6, sizes.chip.y * 0.3) + LEAST_GAP;
    let fits = |sizes: &Sizes| {
        // Large vertices are worth having only while the arcs between them have room too.
        let pitch = least_pitch(sizes) + point(2.5, 1.0) * (sizes.font - MIN_SIZE);
        pitch.x * counts.x <= area.width && pitch.y * counts.y <= area.height
    };
    let sizes = wrap::sizes(LARGEST_FONT, MIN_SIZE).map(measure).find(fits).unwrap_or_else(|| measure(15.0));
    let least = least_pitch(&sizes);
    let stretched = |room: f64, count: f64, least: f64| (room / count).clamp(least, least + 90.0);
    let pitch = point(stretched(area.width, counts.x, least.x), stretched(area.height, counts.y, least.y));

    let mut centres = vec![Point::default(); graph.len()];
    let mut column_of = vec![0; graph.len()];
    for (column, members) in columns.iter().enumerate() {
        for (row, &x) in members.iter().enumerate() {
            let top = (counts.y - members.len() as f64) / 2.0;
            centres[x] =
                point((column as f64 + 0.5) * pitch.x - sizes.chip.x * 0.3, (top + row as f64 + 0.5) * pitch.y + 3.0);
            column_of[x] = column;
        }
    }
    let boxes = sizes.boxes(&centres);
    let chips = boxes.iter().enumerate().map(|(x, &vertex)| sizes.badge(x, vertex, point(1.0, -1.0))).collect();
    let half_width = sizes.largest().x / 2.0;
    let route = move |plan: &Plan, from: Id, to: Id| {
        let way = Way { plan, from, to };
        // An arc that closes a cycle runs against the columns.
        let between = columns.get(column_of[from] + 1..column_of[to]);
        if let Some(between) = between.filter(|between| between.len() > LONGEST_ARCH) {
            return vec![trimmed(&thread(plan, &way, between, half_width), plan.outline(from), plan.outline(to))];
        }
        let threaded = std::iter::once_with(|| match between {
            Some(between) => thread(plan, &way, between, half_width),
            None => way.detour(1.0),
        });
        let arches = way.arches(pitch.y).filter(|arch| arch.bounds().is_some_and(|bounds| plan.extent.holds(bounds)));
        vec![way.choose([way.straight()].into_iter().chain(arches).chain(threaded))]
    };
    let extent = rect(0.0, 0.0, pitch.x * counts.x, pitch.y * counts.y);
    Plan::with_badges(sizes, boxes, chips, extent, Router::OnDemand(Box::new(route)))
}

/// Sweeps of the barycentre heuristic.
fn ordered_columns(graph: &Digraph) -> Vec<Vec<Id>> {
    let mut columns = graph.layers();
    columns.reverse();
    let mut height = vec![0.0; graph.len()];
    for sweep in 0..9 {
        for column in &mut columns {
            if sweep > 0 {
                let barycentre = |x: Id| {
                    let neighbours = graph.successors(x).chain(graph.predecessors(x));
                    let (sum, count) =
                        neighbours.fold((height[x], 1.0), |(sum, count), y| (sum + height[y], count + 1.0));
                    (sum / count * 1e6_f64).round() as i64
                };
                column.sort_by_cached_key(|&x| barycentre(x));
            }
            for (row, &x) in column.iter().enumerate() {
                height[x] = row as f64 - (column.len() - 1) as f64 / 2.0;
            }
        }
    }
    columns
}

/// A way through the gaps of the columns `between`, as near the straight line as they allow.
fn thread(plan: &Plan, way: &Way, between: &[Vec<Id>], half_width: f64) -> Curve {
    let (from, to) = (plan.boxes[way.from].centre(), plan.boxes[way.to].centre());
    let mut stops = vec![from, from + point(half_width + 4.0, 0.0)];
    for column in between {
        let x = plan.boxes[column[0]].centre().x;
        let last = stops[stops.len() - 1];
        let wanted = last.towards(to, (x - last.x) / (to.x - last.x)).y;
        let solid: Vec<Rect> = column.iter().map(|&member| plan.boxes[member]).collect();
        let inner_gaps = solid.windows(2).map(|pair| (pair[0].bottom() + pair[1].y) / 2.0);
        let outer_gaps = [wanted.min(solid[0].y - 10.0), wanted.max(solid[solid.len() - 1].bottom() + 10.0)];
        let y = inner_gaps
            .chain(outer_gaps)
            .min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()))
            .unwrap_or(wanted);
        stops.extend([point(x - half_width - 4.0, y), point(x + half_width + 4.0, y)]);
    }
    stops.extend([to - point(half_width + 14.0, 0.0), to]);
    Curve::rounded(&stops, 14.0)
}
