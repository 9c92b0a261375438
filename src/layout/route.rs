//! Arcs that keep clear of the vertices they do not join.

use super::Plan;
use crate::graph::Id;
use crate::scene::{Curve, Point, Rect, RoundedRect, point};

/// Nearer than this, an arc seems to touch a vertex.
const CLEARANCE: f64 = 7.0;

/// `curve`, which runs between two centres, cut back to the outlines.
pub fn trimmed(curve: &Curve, from: RoundedRect, to: RoundedRect) -> Curve {
    let outside = curve.stretches(|p| from.clearance(p) > 0.0 && to.clearance(p) > 3.5);
    outside.into_iter().next().unwrap_or_default()
}

/// The ways in which one arc of a plan could run.
pub struct Way<'a> {
    pub plan: &'a Plan,
    pub from: Id,
    pub to: Id,
}

impl Way<'_> {
    fn ends(&self) -> (Point, Point) {
        (self.plan.boxes[self.from].centre(), self.plan.boxes[self.to].centre())
    }

    pub fn straight(&self) -> Curve {
        let (from, to) = self.ends();
        Curve::line(from, to)
    }

    /// Ever wider arches, to either side in turn.
    pub fn arches(&self, widest: f64) -> impl Iterator<Item = Curve> + '_ {
        let (from, to) = self.ends();
        let rises = (2..).map(|step| f64::from(step) * 8.0).take_while(move |&rise| rise <= widest);
        rises
            .flat_map(|rise| [rise, -rise])
            .flat_map(move |rise| [0.3, 0.12].map(|shoulder| Curve::arch(from, to, rise, shoulder)))
    }

    /// For an arc whose reverse is an arc too: each bends to its own left, so the two stay apart.
    pub fn keeping_left(&self) -> impl Iterator<Item = Curve> + '_ {
        let (from, to) = self.ends();
        (2..20).map(move |step| Curve::arch(from, to, f64::from(step) * 7.0, 0.3))
    }

    /// An arc from a vertex to itself, on the side that is farthest from `neighbours` and has room.
    pub fn self_loop(&self, neighbours: impl Iterator<Item = Id>, extent: Rect) -> Curve {
        let vertex = self.plan.boxes[self.from];
        let centre = vertex.centre();
        let headings: Vec<Point> = neighbours.map(|other| (self.plan.boxes[other].centre() - centre).unit()).collect();
        let reach = |side: Point| (side.x * vertex.width + side.y * vertex.height).abs() / 2.0 + 24.0;
        let clutter = |&side: &Point| {
            let tip = centre + side * reach(side);
            let is_blocked = !extent.grown(12.0).holds(Rect::at(tip))
                || self.plan.outlines().any(|other| other.clearance(tip) < CLEARANCE);
            let nearest = headings.iter().map(|heading| heading.x * side.x + heading.y * side.y).fold(-1.0, f64::max);
            (is_blocked, (nearest * 10.0) as i32)
        };
        let sides = [point(0.0, -1.0), point(0.0, 1.0), point(1.0, 0.0), point(-1.0, 0.0)];
        let side = sides.into_iter().min_by_key(clutter).unwrap_or(sides[0]);
        let foot = centre + side * (reach(side) - 42.0).max(0.0);
        let (top, wing) = (foot + (centre + side * reach(side) - foot) * (4.0 / 3.0), side.normal() * 46.0);
        let outline = self.plan.outline(self.from);
        trimmed(&Curve(vec![[foot, top - wing, top + wing, foot]]), outline, outline)
    }

    /// The straight way, pushed round each vertex in its path, on the side given by the sign of `side`.
    pub fn detour(&self, side: f64) -> Curve {
        let (from, to) = self.ends();
        let heading = (to - from).unit();
        let mut stops = vec![from, to];
        for _ in 0..12 {
            let Some((_, obstacle)) = self.nearest(&Curve::through(&stops)).filter(|&(gap, _)| gap < CLEARANCE) else {
                break;
            };
            let mut stop = obstacle.centre();
            while self.plan.outlines().any(|vertex| vertex.clearance(stop) < 2.0 * CLEARANCE) {
                stop = stop + heading.normal() * (3.0 * side);
            }
            let progress = |p: Point| (p - from).x * heading.x + (p - from).y * heading.y;
            let at = stops[1..stops.len() - 1].partition_point(|&earlier| progress(earlier) < progress(stop));
            stops.insert(at + 1, stop);
        }
        Curve::through(&stops)
    }

    /// The first of `candidates` that is clear, or else the one that comes nearest to it.
    pub fn choose(&self, candidates: impl IntoIterator<Item = Curve>) -> Curve {
        let mut best = (f64::MIN, self.straight());
        for curve in candidates {
            let gap = self.nearest(&curve).map_or(f64::MAX, |(gap, _)| gap);
            if gap > best.0 {
                best = (gap, curve);
            }
            if gap >= CLEARANCE {
                break;
            }
        }
        trimmed(&best.1, self.plan.outline(self.from), self.plan.outline(self.to))
    }

    /// The unrelated vertex that `curve` comes closest to, and how close. `None` if it passes them all by far.
    fn nearest(&self, curve: &Curve) -> Option<(f64, Rect)> {
        const REACH: f64 = CLEARANCE + 1.0;
        let mut samples: Vec<Point> = curve.samples(6.0).collect();
        samples.sort_by(|a, b| a.x.total_cmp(&b.x));
        let reach = Rect::enclosing(samples.iter().copied().map(Rect::at))?.grown(REACH);
        let is_in_reach = |&x: &Id| x != self.from && x != self.to && self.plan.boxes[x].overlaps(reach);
        let others = (0..self.plan.boxes.len()).filter(is_in_reach).map(|x| self.plan.outline(x));
        let gaps = others.filter_map(|vertex| {
            let before = |x: f64| samples.partition_point(|sample| sample.x < x);
            let level_with = &samples[before(vertex.frame.x - REACH)..before(vertex.frame.right() + REACH)];
            Some((level_with.iter().map(|&p| vertex.clearance(p)).reduce(f64::min)?, vertex.frame))
        });
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
