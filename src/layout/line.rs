//! A number line with arcs above and below. A long one wraps into rows, as text does.

use super::sizes::Sizes;
use super::{LARGEST_FONT, MOST_ARCS, Plan, Values, route};
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Point, Rect, point, rect};
use crate::text::wrap::{self, MIN_SIZE};

/// Room at the left for the function's name.
const HEADING: f64 = 24.0;
const SHORTEST_ARROW: f64 = 16.0;
/// How far an arc runs past the end of a row before it wraps.
const OVERHANG: f64 = 8.0;

struct Rows {
    /// Each vertex's place along the unwrapped line.
    places: Vec<usize>,
    per_row: usize,
    pitch: f64,
    row_height: f64,
    /// The least and the greatest rise of an arc above the line, and below it.
    above: (f64, f64),
    below: Option<(f64, f64)>,
    /// The distinct lengths of the arcs that skip a vertex, rising.
    spans: Vec<usize>,
}

/// Rows hold a multiple of `period` vertices where they can, so that the pattern lines up.
pub fn plan(graph: &Digraph, period: usize, area: Rect) -> Plan {
    let layers = graph.layers();
    let mut places = vec![0; graph.len()];
    // Heaps stand in order of size, which that of their levels need not be.
    let falls = graph.arcs().all(|(x, y)| y < x || !graph.is_position(y));
    let order: Vec<Id> = match falls {
        true => graph.added.into_iter().chain(graph.ids().filter(|&x| graph.is_position(x))).collect(),
        false => layers.concat(),
    };
    for (place, &x) in order.iter().rev().enumerate() {
        places[x] = place;
    }
    let mut spans: Vec<usize> = graph.arcs().map(|(x, y)| places[y] - places[x]).filter(|&span| span > 1).collect();
    spans.sort_unstable();
    spans.dedup();

    let width = area.width - HEADING - 2.0 * OVERHANG;
    let measure = |font| Sizes::measure(graph, font, layers.len() - 1);
    let least_pitch = |sizes: &Sizes| sizes.largest().x.max(sizes.chip.x) + SHORTEST_ARROW;
    let one_row =
        wrap::sizes(LARGEST_FONT, MIN_SIZE).map(measure).find(|sizes| graph.len() as f64 * least_pitch(sizes) <= width);
    let wraps = one_row.is_none();
    let sizes = one_row.unwrap_or_else(|| measure(16.0));

    let half = sizes.largest().y / 2.0;
    let chip_height = sizes.chip.y + if wraps { 0.0 } else { 8.0 };
    let mut per_row = ((width / least_pitch(&sizes)) as usize).clamp(1, graph.len());
    if wraps && period <= per_row {
        per_row -= per_row % period;
    }
    let pitch = (width / per_row as f64).min(least_pitch(&sizes).max(170.0));
    let (above, below) = if wraps {
        ((half + 9.0, half + 26.0), None)
    } else {
        let spare = (area.height - chip_height - 2.0 * half - 44.0).clamp(40.0, 2.0 * pitch + 8.0 * spans.len() as f64);
        let range = |share: f64, parity| {
            let used = spans.iter().any(|span| span % 2 == parity);
            if used { (half + 14.0, half + (spare * share).max(14.0)) } else { (half + 4.0, half + 4.0) }
        };
        (range(0.6, 1), Some(range(0.4, 0)))
    };
    let chip_drop = below.map_or(half + 5.0, |(_, lowest)| lowest + 14.0) + chip_height / 2.0;
    let row_height = above.1 + chip_drop + chip_height / 2.0 + 6.0;
    let rows = Rows { places, per_row, pitch, row_height, above, below, spans };

    let centres: Vec<Point> =
        rows.places.iter().map(|&place| rows.unwrapped(place) + rows.shift(place / per_row)).collect();
    let chip_width = sizes.largest().x.min(64.0).max(sizes.chip.x);
    let chips =
        centres.iter().map(|&centre| Rect::around(centre + point(0.0, chip_drop), chip_width, chip_height)).collect();
    let row_count = graph.len().div_ceil(per_row);
    let heading_x = (pitch - chip_width) / 2.0 - 18.0;
    let headings = (0..row_count).map(|row| point(heading_x, row as f64 * row_height + chip_drop)).collect();
    let extent_width = per_row as f64 * pitch + HEADING + 2.0 * OVERHANG;
    Plan {
        font: sizes.font,
        boxes: sizes.boxes(&centres),
        radii: sizes.radii,
        values: Values::Row { font: if wraps { sizes.font } else { sizes.font.min(22.0) }, chips, headings },
        names: sizes.names,
        guides: Vec::new(),
        extent: rect(-HEADING - OVERHANG, -above.1 - 3.0, extent_width, row_count as f64 * row_height),
        draws_all_arcs: !wraps && graph.arc_count() <= MOST_ARCS,
        cells: None,
        router: Box::new(move |plan, from, to| rows.route(plan, from, to)),
    }
}

impl Rows {
    fn unwrapped(&self, place: usize) -> Point {
        point((place as f64 + 0.5) * self.pitch, 0.0)
    }

    fn row_width(&self) -> f64 {
        self.per_row as f64 * self.pitch
    }

    /// From the unwrapped line to its place in `row`.
    fn shift(&self, row: usize) -> Point {
        point(-self.row_width(), self.row_height) * row as f64
    }

    fn route(&self, plan: &Plan, from: Id, to: Id) -> Vec<Curve> {
        let (first, last) = (self.places[from], self.places[to]);
        let (first_row, last_row) = (first / self.per_row, last / self.per_row);
        let unwrapped_box = |x: Id, row| plan.outline(x).moved(self.shift(row) * -1.0);
        let curve = self.arc(self.unwrapped(first), self.unwrapped(last), last - first);
        let whole = route::trimmed(&curve, unwrapped_box(from, first_row), unwrapped_box(to, last_row));
        if first_row == last_row {
            return vec![whole.moved(self.shift(first_row))];
        }
        let leaving = whole.stretches(|p| p.x <= (first_row + 1) as f64 * self.row_width() + OVERHANG);
        let arriving = whole.stretches(|p| p.x >= last_row as f64 * self.row_width() - OVERHANG);
        let pieces = leaving.iter().map(|piece| piece.moved(self.shift(first_row)));
        pieces.chain(arriving.iter().map(|piece| piece.moved(self.shift(last_row)))).collect()
    }

    /// Odd spans go above and even ones below, each the higher the longer it is.
    fn arc(&self, from: Point, to: Point, span: usize) -> Curve {
        if span == 1 {
            return Curve::line(from, to);
        }
        let ((lowest, highest), sign) = match self.below {
            Some(below) if span.is_multiple_of(2) => (below, -1.0),
            _ => (self.above, 1.0),
        };
        let same_side = || self.spans.iter().filter(|&&other| self.below.is_none() || other % 2 == span % 2);
        let share = same_side().filter(|&&other| other <= span).count() as f64 / same_side().count() as f64;
        let shoulder = (0.3 - 0.12 * share) * 2.0 / (span as f64).max(2.5);
        Curve::arch(from, to, sign * (lowest + (highest - lowest) * share), shoulder)
    }
}
