//! Chains of cubic Bézier segments.

use super::{Point, Rect, Transform, point};

/// The start, the two control points and the end.
type Cubic = [Point; 4];

/// Segments one after another. Where one does not begin at the end of the last, the pen is lifted.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Curve(pub Vec<Cubic>);

impl Curve {
    /// A straight line.
    pub fn line(from: Point, to: Point) -> Self {
        Self::polyline(&[from, to])
    }

    /// Straight lines through `corners`.
    pub fn polyline(corners: &[Point]) -> Self {
        let straight = |a: Point, b| [a, a.towards(b, 1.0 / 3.0), a.towards(b, 2.0 / 3.0), b];
        Self(corners.windows(2).map(|pair| straight(pair[0], pair[1])).collect())
    }

    /// Straight lines through `corners`, and back to the first.
    pub fn polygon(corners: &[Point]) -> Self {
        Self::polyline(&[corners, &corners[..1]].concat())
    }

    /// An arch whose top lies `rise` to the left of the way from `from` to `to`.
    /// A small `shoulder` makes it leave its ends steeply.
    pub fn arch(from: Point, to: Point, rise: f64, shoulder: f64) -> Self {
        let lift = (to - from).unit().normal() * (-rise * 4.0 / 3.0);
        Self(vec![[from, from.towards(to, shoulder) + lift, to.towards(from, shoulder) + lift, to]])
    }

    /// A smooth curve through `stops` that never swings beyond the next one.
    pub fn through(stops: &[Point]) -> Self {
        let last = stops.len() - 1;
        let heading = |at: usize| {
            let before = stops[at] - stops[at.saturating_sub(1)];
            let after = stops[(at + 1).min(last)] - stops[at];
            (before.unit() + after.unit()).unit()
        };
        let segments = (0..last).map(|at| {
            let (from, to) = (stops[at], stops[at + 1]);
            let reach = (to - from).length() / 3.0;
            [from, from + heading(at) * reach, to - heading(at + 1) * reach, to]
        });
        Self(segments.collect())
    }

    /// A polyline whose corners are cut by up to `radius`.
    pub fn rounded(corners: &[Point], radius: f64) -> Self {
        let mut corners = corners.to_vec();
        corners.dedup_by(|a, b| (*a - *b).length() < 0.5);
        let (mut segments, mut pen) = (Vec::new(), corners[0]);
        for turn in corners.windows(3) {
            let near = |other: Point| turn[1].towards(other, (radius / (other - turn[1]).length()).min(0.5));
            let (enter, leave) = (near(turn[0]), near(turn[2]));
            segments.extend(Self::line(pen, enter).0);
            segments.push([enter, enter.towards(turn[1], 0.7), leave.towards(turn[1], 0.7), leave]);
            pen = leave;
        }
        segments.extend(Self::line(pen, corners[corners.len() - 1]).0);
        Self(segments)
    }

    /// The outline of a box.
    pub fn rounded_box(frame: Rect, radius: f64) -> Self {
        // How far along the tangents the control points of a quarter circle lie.
        const KAPPA: f64 = 0.5523;
        let radius = radius.min(frame.width / 2.0).min(frame.height / 2.0);
        let corners = [
            frame.corner(),
            point(frame.right(), frame.y),
            point(frame.right(), frame.bottom()),
            point(frame.x, frame.bottom()),
        ];
        let headings = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
        let mut segments = Vec::new();
        for (at, &corner) in corners.iter().enumerate() {
            let onward = headings[(at + 1) % 4] * radius;
            let (enter, leave) = (corner - headings[at] * radius, corner + onward);
            if radius > 0.0 {
                segments.push([enter, enter.towards(corner, KAPPA), leave.towards(corner, KAPPA), leave]);
            }
            let next = corners[(at + 1) % 4] - onward;
            if (next - leave).length() > 0.01 {
                segments.extend(Self::line(leave, next).0);
            }
        }
        Self(segments)
    }

    /// Whether a segment can be written as a line.
    pub fn is_straight(&[start, first, second, end]: &Cubic) -> bool {
        (first - start.towards(end, 1.0 / 3.0)).length() + (second - start.towards(end, 2.0 / 3.0)).length() < 0.05
    }

    /// Each segment, and whether the pen is lifted before it, as between the contours of a letter.
    pub fn strokes(&self) -> impl Iterator<Item = (bool, &Cubic)> {
        let is_lifted = |at: usize| at == 0 || (self.0[at][0] - self.0[at - 1][3]).length() > 0.02;
        self.0.iter().enumerate().map(move |(at, segment)| (is_lifted(at), segment))
    }

    /// Where it begins.
    pub fn start(&self) -> Point {
        self.0.first().map_or_else(Point::default, |segment| segment[0])
    }

    /// Where it ends.
    pub fn end(&self) -> Point {
        self.0.last().map_or_else(Point::default, |segment| segment[3])
    }

    /// The same curve in another place.
    pub fn moved(&self, by: Point) -> Self {
        Self(self.0.iter().map(|segment| segment.map(|p| p + by)).collect())
    }

    pub(super) fn apply(&mut self, transform: Transform) {
        self.0.iter_mut().flatten().for_each(|p| *p = transform.point(*p));
    }

    /// Points along the curve, about `spacing` apart.
    pub fn samples(&self, spacing: f64) -> impl Iterator<Item = Point> + '_ {
        self.0.iter().flat_map(move |segment| {
            let count = sample_count(segment, spacing);
            (0..=count).map(move |at| split(segment, at as f64 / count as f64).0[3])
        })
    }

    /// What it covers, as near as samples tell.
    pub fn bounds(&self) -> Option<Rect> {
        Rect::enclosing(self.samples(12.0).map(Rect::at))
    }

    /// The stretches of the curve on which `keep` holds.
    pub fn stretches(&self, keep: impl Fn(Point) -> bool) -> Vec<Self> {
        /// The distance between the points that are tried, and how often the gap round a change is then halved.
        const SPACING: f64 = 8.0;
        const HALVINGS: usize = 10;
        let (mut stretches, mut open) = (Vec::new(), Self::default());
        for segment in &self.0 {
            let is_kept = |t: f64| keep(split(segment, t).0[3]);
            let count = sample_count(segment, SPACING);
            let mut kept_since = is_kept(0.0).then_some(0.0);
            for at in 1..=count {
                let (mut before, mut after) = ((at - 1) as f64 / count as f64, at as f64 / count as f64);
                let was_kept = kept_since.is_some();
                if is_kept(after) == was_kept {
                    continue;
                }
                for _ in 0..HALVINGS {
                    let middle = (before + after) / 2.0;
                    if is_kept(middle) == was_kept { before = middle } else { after = middle }
                }
                match kept_since.take() {
                    None => kept_since = Some(after),
                    Some(start) => {
                        open.0.push(part(segment, start, before));
                        stretches.push(std::mem::take(&mut open));
                    }
                }
            }
            if let Some(start) = kept_since {
                open.0.push(part(segment, start, 1.0));
            }
        }
        if !open.0.is_empty() {
            stretches.push(open);
        }
        stretches
    }
}

fn sample_count(segment: &Cubic, spacing: f64) -> usize {
    let length: f64 = segment.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
    ((length / spacing) as usize).clamp(4, 2000)
}

/// De Casteljau's construction.
fn split(&[a, b, c, d]: &Cubic, t: f64) -> (Cubic, Cubic) {
    let (ab, bc, cd) = (a.towards(b, t), b.towards(c, t), c.towards(d, t));
    let (abc, bcd) = (ab.towards(bc, t), bc.towards(cd, t));
    let middle = abc.towards(bcd, t);
    ([a, ab, abc, middle], [middle, bcd, cd, d])
}

fn part(segment: &Cubic, from: f64, to: f64) -> Cubic {
    split(&split(segment, to).0, from / to.max(1e-9)).1
}
