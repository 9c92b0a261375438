//! The arcs that are drawn already, and whether a reader could follow one more among them.

use rustc_hash::FxHashMap;

use crate::scene::{Curve, Point, Rect, RoundedRect};

/// Lines that are nearer than this look like one.
const NEAR: f64 = 3.0;
/// Two arcs are that near for no longer than this, which leaves them a crossing of about 8°.
const LONGEST_SHARED: f64 = 44.0;
/// The room round the tip of an arrow, for another tip and for a tail.
const TIP_GAP: f64 = 8.0;
const TAIL_GAP: f64 = 5.5;
const SPACING: f64 = 2.0;

/// Arcs that can each be followed from tail to head.
#[derive(Default)]
pub struct Traffic {
    /// Points along the arcs, each with its arc's index, by the square in which they lie.
    squares: FxHashMap<(i32, i32), Vec<(usize, Point)>>,
    ends: Vec<(Point, Point)>,
}

impl Traffic {
    /// Adds `curve`, unless it shares a stretch with an earlier arc, or one would cover the other's head.
    pub fn admit(&mut self, curve: &Curve) -> bool {
        let (tail, tip) = (curve.start(), curve.end());
        let crowds = |&(other_tail, other_tip): &(Point, Point)| {
            (tip - other_tip).length() < TIP_GAP
                || (tip - other_tail).length().min((tail - other_tip).length()) < TAIL_GAP
        };
        if self.ends.iter().any(crowds) {
            return false;
        }
        let points: Vec<Point> = curve.samples(SPACING).collect();
        let mut shared = vec![0.0; self.ends.len()];
        let mut last_met = vec![usize::MAX; self.ends.len()];
        for (index, pair) in points.windows(2).enumerate() {
            for other in self.near(pair[0]) {
                if std::mem::replace(&mut last_met[other], index) != index {
                    shared[other] += (pair[1] - pair[0]).length();
                }
            }
        }
        if shared.iter().any(|&length| length > LONGEST_SHARED) {
            return false;
        }
        for at in points {
            self.squares.entry(square(at)).or_default().push((self.ends.len(), at));
        }
        self.ends.push((tail, tip));
        true
    }

    fn near(&self, at: Point) -> impl Iterator<Item = usize> {
        let (column, row) = square(at);
        let around =
            (column - 1..=column + 1).flat_map(move |column| (row - 1..=row + 1).map(move |row| (column, row)));
        let points = around.filter_map(|square| self.squares.get(&square)).flatten();
        points.filter(move |(_, other)| (*other - at).length() < NEAR).map(|&(arc, _)| arc)
    }
}

fn square(at: Point) -> (i32, i32) {
    ((at.x / NEAR).floor() as i32, (at.y / NEAR).floor() as i32)
}

/// Whether `curve` stays at least `gap` away from all `obstacles`.
pub fn keeps_clear(curve: &Curve, obstacles: impl Iterator<Item = RoundedRect>, gap: f64) -> bool {
    let points: Vec<Point> = curve.samples(2.0 * SPACING).collect();
    let Some(reach) = Rect::enclosing(points.iter().copied().map(Rect::at)) else { return false };
    let mut in_reach = obstacles.filter(|obstacle| obstacle.frame.overlaps(reach.grown(gap + 1.0)));
    in_reach.all(|obstacle| points.iter().all(|&at| obstacle.clearance(at) >= gap))
}
