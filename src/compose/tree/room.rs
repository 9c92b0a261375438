//! The free room in a drawing, for what has no place of its own.

use crate::scene::{Point, Rect};

/// What is drawn already.
pub struct Room {
    pub area: Rect,
    /// What must not be covered.
    pub solids: Vec<Rect>,
    /// What had better not be, each with the cost of hiding a pixel of it.
    pub lines: Vec<([Point; 2], f64)>,
}

impl Room {
    /// Of the free places, the one for which its own cost and that of the lines which it hides are least.
    pub fn cheapest<T>(&self, candidates: impl Iterator<Item = (T, Rect, f64)>) -> Option<(T, Rect)> {
        let is_free = |place: Rect| self.area.holds(place) && !self.solids.iter().any(|solid| solid.overlaps(place));
        let free = candidates.filter(|(_, place, _)| is_free(*place));
        let priced = free.map(|(item, place, cost)| (item, place, cost + self.hidden_by(place)));
        priced.min_by(|a, b| a.2.total_cmp(&b.2)).map(|(item, place, _)| (item, place))
    }

    /// The cost of the lines that run through `place`.
    pub fn hidden_by(&self, place: Rect) -> f64 {
        self.lines.iter().map(|&(line, cost)| cost * length_within(line, place)).sum()
    }
}

/// How much of a straight line lies in `frame`.
pub fn length_within([from, to]: [Point; 2], frame: Rect) -> f64 {
    let way = to - from;
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (start, step, low, high) in [(from.x, way.x, frame.x, frame.right()), (from.y, way.y, frame.y, frame.bottom())]
    {
        if step != 0.0 {
            let [a, b] = [low, high].map(|edge| (edge - start) / step);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if start < low || start > high {
            return 0.0;
        }
    }
    (leaves - enters).max(0.0) * way.length()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{point, rect};

    #[test]
    fn only_the_part_of_a_line_inside_a_frame_counts() {
        let within = |from: (f64, f64), to: (f64, f64)| {
            length_within([point(from.0, from.1), point(to.0, to.1)], rect(0.0, 0.0, 3.0, 4.0))
        };
        assert_eq!(within((-3.0, -4.0), (9.0, 12.0)), 5.0);
        assert_eq!(within((1.0, 2.0), (1.0, 10.0)), 2.0);
        assert_eq!(within((4.0, -1.0), (4.0, 9.0)), 0.0);
        assert_eq!(within((2.0, -2.0), (6.0, 2.0)), 0.0);
    }
}
