//! The arrow from a node whose value was looked up to the node at which its position was searched.

use super::figure::Figure;
use crate::graph::Id;
use crate::scene::{Canvas, Curve, Rect, Stroke};
use crate::trace::marks::Repeat;

/// With more than this many, only the step's own is drawn.
const MOST_POINTERS: usize = 3;
/// How far an arrow may bow to each side, in heights of its node.
const BOWS: [f64; 6] = [0.7, -0.7, 1.0, -1.0, 1.4, -1.4];
/// Between an arrow and any node.
const CLEARANCE: f64 = 3.0;

impl Figure<'_> {
    /// A leaf is worth what it shows, so it has its arrow only in its own step.
    pub(super) fn draw_pointers(&self, canvas: &mut Canvas) {
        let repeats = self.nodes().filter_map(|(id, frame)| {
            let Repeat(first) = self.state.get(id)?;
            Some((id, frame, self.view.plan.find(first)?.frame))
        });
        let repeats: Vec<(Id, Rect, Rect)> = repeats.collect();
        let is_inner = |id: Id| self.tree()[id].size > 1;
        let are_few = repeats.iter().filter(|&&(id, ..)| is_inner(id)).count() <= MOST_POINTERS;
        for (id, from, to) in repeats {
            let stroke = match self.step.current.contains(&id) {
                true => Stroke::new(self.theme.now, 3.0),
                false if are_few && is_inner(id) => Stroke::new(self.theme.now, 1.4),
                false => continue,
            };
            self.pointer(from, to).iter().for_each(|curve| canvas.arrow(curve, stroke.dashed()));
        }
    }

    /// Of the bows that stay in the figure, the one that passes behind the fewest nodes.
    fn pointer(&self, from: Rect, to: Rect) -> Option<Curve> {
        let (start, end) = (from.centre(), to.centre());
        let is_clear = |at| [from, to].iter().all(|frame| !frame.grown(CLEARANCE).holds(Rect::at(at)));
        let bowed = |bow: f64| {
            let aside = (end - start).unit().normal() * (bow * from.height);
            let along = |share: f64| start.towards(end, share) + aside;
            Curve::through(&[start, along(0.25), along(0.75), end]).stretches(is_clear).pop()
        };
        let faults = |curve: &Curve| {
            let spots = curve.samples(CLEARANCE).map(|at| Rect::around(at, CLEARANCE, CLEARANCE));
            let is_astray = |spot: &Rect| {
                !self.view.arrangement.figure.holds(*spot) || self.nodes().any(|(_, frame)| frame.overlaps(*spot))
            };
            spots.filter(is_astray).count()
        };
        BOWS.into_iter().filter_map(bowed).min_by_key(faults)
    }
}
