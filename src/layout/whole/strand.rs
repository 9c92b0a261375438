//! The course of one arc: a quadratic B-spline from outline to outline, and the straight pieces by which it is judged.

use crate::graph::Id;
use crate::scene::{Curve, Point, Rect, RoundedRect, point};

/// Between an arrow's tip and its vertex, where the ring of a kernel vertex goes.
const TIP_GAP: f64 = 3.5;
/// How many straight pieces stand for the curve round a bend: a single one, one of two, and one of more.
const PIECES: [usize; 3] = [6, 4, 3];

/// An upright box by its extremes, which are quicker to compare than a corner and a size.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub least: Point,
    pub most: Point,
}

impl Span {
    /// It meets nothing.
    pub const NOWHERE: Self = Self { least: point(f64::MAX, f64::MAX), most: point(f64::MIN, f64::MIN) };

    pub fn of(frame: Rect) -> Self {
        Self { least: frame.corner(), most: point(frame.right(), frame.bottom()) }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        // Without short cuts, since the processor could not predict them.
        (self.least.x < other.most.x)
            & (other.least.x < self.most.x)
            & (self.least.y < other.most.y)
            & (other.least.y < self.most.y)
    }

    #[inline]
    fn with(self, p: Point, margin: f64) -> Self {
        Self {
            least: point(self.least.x.min(p.x - margin), self.least.y.min(p.y - margin)),
            most: point(self.most.x.max(p.x + margin), self.most.y.max(p.y + margin)),
        }
    }
}

/// A straight piece of a strand.
#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub start: Point,
    pub end: Point,
    /// Of length 1.
    pub heading: Point,
    pub length: f64,
    pub span: Span,
}

impl Segment {
    /// How far its span reaches beyond it.
    pub const MARGIN: f64 = 3.0;

    pub fn new(start: Point, end: Point) -> Self {
        let length = (end - start).length().max(1e-9);
        let span = Span::NOWHERE.with(start, Self::MARGIN).with(end, Self::MARGIN);
        Self { start, end, heading: (end - start) * (1.0 / length), length, span }
    }

    /// How far `p` lies to its right.
    #[inline]
    pub fn aside(&self, p: Point) -> f64 {
        self.heading.cross(p - self.start)
    }

    /// How far `p` lies ahead of its start.
    #[inline]
    pub fn along(&self, p: Point) -> f64 {
        self.heading.dot(p - self.start)
    }

    /// Its distance from `outline`, negative if it enters. Near the corner of a box this errs on the small side.
    #[inline]
    pub fn clearance(&self, outline: &RoundedRect) -> f64 {
        let RoundedRect { frame, radius } = *outline;
        let (centre, core) = (frame.centre(), point(frame.width / 2.0 - radius, frame.height / 2.0 - radius));
        let (level, upright) = (self.heading.x.abs(), self.heading.y.abs());
        let aside = self.aside(centre).abs() - core.x * upright - core.y * level;
        let half = self.length / 2.0;
        let beyond = (self.along(centre) - half).abs() - half - core.x * level - core.y * upright;
        let offset = self.start.towards(self.end, 0.5) - centre;
        let by_axes = (offset.x.abs() - half * level - core.x).max(offset.y.abs() - half * upright - core.y);
        point(aside.max(0.0), beyond.max(0.0)).length().max(by_axes) - radius
    }
}

/// An arc with a course.
#[derive(Debug, Clone)]
pub struct Strand {
    pub from: Id,
    pub to: Id,
    /// The spline's inner control points. With none it is straight.
    pub bends: Vec<Point>,
    pub segments: Vec<Segment>,
    pub span: Span,
}

impl Strand {
    /// It leaves its vertex towards the first bend, and arrives from the last.
    pub fn new(outlines: &[RoundedRect], from: Id, to: Id, bends: Vec<Point>) -> Self {
        let (source, target) = (outlines[from], outlines[to].grown(TIP_GAP));
        let tail = source.towards(bends.first().copied().unwrap_or(target.frame.centre()));
        let tip = target.towards(bends.last().copied().unwrap_or(source.frame.centre()));
        let pieces = PIECES[bends.len().clamp(1, PIECES.len()) - 1];
        let mut segments = Vec::with_capacity((pieces * bends.len()).max(1));
        if bends.is_empty() {
            segments.push(Segment::new(tail, tip));
        }
        for [start, bend, end] in parabolas(tail, &bends, tip) {
            let mut pen = start;
            for piece in 1..=pieces {
                let share = piece as f64 / pieces as f64;
                let next = start.towards(bend, share).towards(bend.towards(end, share), share);
                segments.push(Segment::new(pen, next));
                pen = next;
            }
        }
        let span = segments.iter().fold(segments[0].span, |span, segment| span.with(segment.end, Segment::MARGIN));
        Self { from, to, bends, segments, span }
    }

    #[inline]
    pub fn tail(&self) -> Point {
        self.segments[0].start
    }

    #[inline]
    pub fn tip(&self) -> Point {
        self.segments[self.segments.len() - 1].end
    }

    /// The stretch that the arrowhead covers.
    pub fn head(&self) -> Segment {
        const LENGTH: f64 = 14.0;
        let last = self.segments[self.segments.len() - 1];
        Segment::new(last.end - last.heading * LENGTH, last.end)
    }

    #[inline]
    pub fn touches(&self, x: Id) -> bool {
        self.from == x || self.to == x
    }

    pub fn curve(&self) -> Curve {
        if self.bends.is_empty() {
            return Curve::line(self.tail(), self.tip());
        }
        let cubic =
            |[start, bend, end]: [Point; 3]| [start, start.towards(bend, 2.0 / 3.0), end.towards(bend, 2.0 / 3.0), end];
        Curve(parabolas(self.tail(), &self.bends, self.tip()).map(cubic).collect())
    }
}

/// The start, the control point and the end of the piece round each bend. Pieces join halfway between bends.
fn parabolas(tail: Point, bends: &[Point], tip: Point) -> impl Iterator<Item = [Point; 3]> + '_ {
    bends.iter().enumerate().map(move |(at, &bend)| {
        let start = if at == 0 { tail } else { bends[at - 1].towards(bend, 0.5) };
        [start, bend, bends.get(at + 1).map_or(tip, |&next| bend.towards(next, 0.5))]
    })
}
