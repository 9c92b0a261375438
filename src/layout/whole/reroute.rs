//! Better courses for the arcs, while the vertices stay.

use super::cost;
use super::drawing::Drawing;
use super::maze;
use super::strand::Strand;
use crate::graph::Id;
use crate::scene::{Point, point};

/// An arc that costs no more than this beyond its length is left alone.
const TRIFLE: f64 = 0.3;
/// Among more arcs, searching is too slow for anything but faults.
const MOST_SEARCHED: usize = 110;
/// How far to the side a bend is tried, as a share of the arc's length.
const BOWS: [f64; 7] = [0.06, 0.12, 0.19, 0.27, 0.37, 0.5, 0.7];
/// The steps by which a bend is nudged.
const NUDGES: [f64; 3] = [28.0, 12.0, 5.0];
const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// Up first, where a loop looks best.
const HEADINGS: [Point; 8] = [
    point(0.0, -1.0),
    point(0.0, 1.0),
    point(1.0, 0.0),
    point(-1.0, 0.0),
    point(DIAGONAL, -DIAGONAL),
    point(-DIAGONAL, -DIAGONAL),
    point(DIAGONAL, DIAGONAL),
    point(-DIAGONAL, DIAGONAL),
];

/// How hard to look for a course.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// Small changes to the course that an arc has.
    Gentle,
    /// Also single bows.
    Rough,
    /// Also double bends, and a search between the vertices for an arc that is at fault or crosses a few others.
    Full,
    /// As `Full`, but only for arcs that are at fault or confusable.
    Mending,
}

/// Gives each arc in turn the cheapest course that is found.
pub fn all(drawing: &mut Drawing, care: Care) {
    for arc in 0..drawing.strands.len() {
        if care == Care::Mending && !drawing.is_at_fault(&drawing.strands[arc]) && !drawing.is_confusable(arc) {
            continue;
        }
        drawing.lift(arc);
        let mut search = Search::from(drawing, arc, drawing.strands[arc].clone());
        search.run(care);
        let best = search.best;
        drawing.lay(arc, best);
    }
}

/// The best course so far for an arc that is lifted.
struct Search<'a> {
    drawing: &'a Drawing,
    arc: usize,
    best: Strand,
    price: f64,
}

impl<'a> Search<'a> {
    fn from(drawing: &'a Drawing, arc: usize, best: Strand) -> Self {
        Self { drawing, arc, price: drawing.price(&best, f64::MAX), best }
    }

    fn run(&mut self, care: Care) {
        let (drawing, from, to) = (self.drawing, self.best.from, self.best.to);
        if from == to {
            for heading in HEADINGS {
                self.try_bends(drawing.loop_bends(from, heading));
            }
            return;
        }
        let plain = drawing.plain(self.arc);
        let ends = [&drawing.outlines[from], &drawing.outlines[to]];
        let least = cost::of_shape(&plain, ends, drawing.area, drawing.unit);
        self.try_strand(plain);
        if self.price <= least + TRIFLE {
            return;
        }
        self.drop_bends();
        if care == Care::Gentle {
            return self.nudge(&NUDGES[1..]);
        }
        self.try_bows(drawing.centre(from), drawing.centre(to), care);
        if care == Care::Rough {
            return self.nudge(&NUDGES[1..2]);
        }
        self.nudge(&NUDGES);
        let is_worth_a_search = drawing.strands.len() <= MOST_SEARCHED && self.price > least + 1.7 * cost::CROSSING;
        if is_worth_a_search || care == Care::Mending || drawing.is_at_fault(&self.best) {
            self.try_maze(from, to);
        }
    }

    fn try_bows(&mut self, start: Point, end: Point, care: Care) {
        let aside = (end - start).normal();
        let at = |share: f64, bow: f64| start.towards(end, share) + aside * bow;
        for bow in BOWS.into_iter().flat_map(|bow| [bow, -bow]) {
            self.try_bends(vec![at(0.5, bow)]);
            if care != Care::Rough {
                self.try_bends(vec![at(0.25, bow)]);
                self.try_bends(vec![at(0.75, bow)]);
                self.try_bends(vec![at(0.15, bow * 0.6), at(0.85, bow * 0.6)]);
                self.try_bends(vec![at(0.3, bow * 0.4), at(0.7, bow * -0.4)]);
            }
        }
    }

    fn try_maze(&mut self, from: Id, to: Id) {
        let Some(bends) = maze::way(self.drawing, from, to) else { return };
        let mut found = Self::from(self.drawing, self.arc, self.drawing.bent(self.arc, bends));
        for _ in 0..3 {
            found.drop_bends();
            found.nudge(&NUDGES[1..]);
        }
        self.try_strand(found.best);
    }

    /// Leaves out each bend that does no good.
    fn drop_bends(&mut self) {
        for at in (0..self.best.bends.len()).rev() {
            let mut bends = self.best.bends.clone();
            bends.remove(at);
            self.try_bends(bends);
            // Or it and the next become one, farther out.
            if at + 1 < self.best.bends.len() {
                let mut bends = self.best.bends.clone();
                let middle = bends[at].towards(bends[at + 1], 0.5);
                let before = if at == 0 { self.best.tail() } else { bends[at - 1] };
                let after = bends.get(at + 2).copied().unwrap_or(self.best.tip());
                bends.splice(at..at + 2, [before.towards(after, 0.5).towards(middle, 1.25)]);
                self.try_bends(bends);
            }
        }
    }

    fn nudge(&mut self, steps: &[f64]) {
        for &step in steps {
            for at in 0..self.best.bends.len() {
                for heading in &HEADINGS[..4] {
                    let mut bends = self.best.bends.clone();
                    bends[at] = bends[at] + *heading * step;
                    self.try_bends(bends);
                }
            }
        }
    }

    fn try_bends(&mut self, bends: Vec<Point>) {
        self.try_strand(self.drawing.bent(self.arc, bends));
    }

    fn try_strand(&mut self, strand: Strand) {
        /// A change must gain more than rounding could.
        const LEAST_GAIN: f64 = 0.005;
        let price = self.drawing.price(&strand, self.price);
        if price < self.price - LEAST_GAIN {
            (self.best, self.price) = (strand, price);
        }
    }
}
