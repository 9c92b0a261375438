//! Points and rectangles, with y growing downwards.

use std::ops::{Add, Mul, Sub};

/// What rounding may add to a length that fits exactly.
const TOLERANCE: f64 = 0.01;

/// A place, or the way from one place to another.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The point at `x` and `y`.
pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// Its distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        // Unlike `hypot`, a square root gives the same bits on every platform.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// In the same direction, with length 1.
    #[inline]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter clockwise on the screen.
    pub fn normal(self) -> Self {
        point(-self.y, self.x)
    }

    /// The product of their lengths and the cosine of the angle between them.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// As [`Self::dot`] with the sine; positive if `other` lies clockwise on the screen.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Mirrored in the diagonal.
    pub fn transposed(self) -> Self {
        point(self.y, self.x)
    }

    /// The point that is this `share` of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, by its top left corner and its size.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// The rectangle whose top left corner is at `x` and `y`.
pub const fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    /// Of this size, with its middle at `centre`.
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// A point, as a rectangle of no size.
    pub fn at(corner: Point) -> Self {
        Self::around(corner, 0.0, 0.0)
    }

    /// The smallest rectangle that holds all of `parts`.
    pub fn enclosing(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|a, b| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            rect(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
        })
    }

    /// The x of its right edge.
    pub fn right(self) -> f64 {
        self.x + self.width
    }

    /// The y of its lower edge.
    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// Its top left corner.
    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    /// Its middle.
    #[inline]
    pub fn centre(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// With `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// The same rectangle in another place.
    pub fn moved(self, by: Point) -> Self {
        rect(self.x + by.x, self.y + by.y, self.width, self.height)
    }

    /// Mirrored in the diagonal.
    pub fn transposed(self) -> Self {
        rect(self.y, self.x, self.height, self.width)
    }

    /// What is left after taking `height` off the top.
    pub fn below(self, height: f64) -> Self {
        rect(self.x, self.y + height, self.width, (self.height - height).max(0.0))
    }

    /// With its top where it was.
    pub fn with_height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// Whether `other` lies within it.
    pub fn holds(self, other: Self) -> bool {
        let outer = self.grown(TOLERANCE);
        outer.x <= other.x && outer.y <= other.y && other.right() <= outer.right() && other.bottom() <= outer.bottom()
    }

    /// Whether `other` could be moved to lie within it.
    pub fn has_room_for(self, other: Self) -> bool {
        other.width <= self.width + TOLERANCE && other.height <= self.height + TOLERANCE
    }

    /// Whether they share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// What the two have in common.
    pub fn intersection(self, other: Self) -> Option<Self> {
        if !self.overlaps(other) {
            return None;
        }
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Some(rect(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y))
    }
}

/// A rectangle with round corners: the outline of a vertex, be it a circle, a capsule or a card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RoundedRect {
    pub frame: Rect,
    pub radius: f64,
}

impl RoundedRect {
    /// Whether it is one, as near as can be seen.
    pub fn is_circle(self) -> bool {
        (self.frame.width - self.frame.height).abs() < 0.1 && self.radius * 2.0 >= self.frame.width - 0.1
    }

    /// With its ends wholly round.
    pub fn capsule(frame: Rect) -> Self {
        Self { frame, radius: frame.width.min(frame.height) / 2.0 }
    }

    /// The outline that runs `margin` outside this one.
    pub fn grown(self, margin: f64) -> Self {
        Self { frame: self.frame.grown(margin), radius: self.radius + margin }
    }

    /// The same outline in another place.
    pub fn moved(self, by: Point) -> Self {
        Self { frame: self.frame.moved(by), ..self }
    }

    /// The point of the outline on the ray from its middle through `target`.
    pub fn towards(self, target: Point) -> Point {
        let (Self { frame, radius }, heading) = (self, (target - self.frame.centre()).unit());
        let (half, folded) = (point(frame.width, frame.height) * 0.5, point(heading.x.abs(), heading.y.abs()));
        let corner_centre = half - point(radius, radius);
        let mut distance = (half.x / folded.x.max(1e-9)).min(half.y / folded.y.max(1e-9));
        if folded.x * distance > corner_centre.x && folded.y * distance > corner_centre.y {
            let aside = folded.cross(corner_centre);
            distance = folded.dot(corner_centre) + (radius * radius - aside * aside).max(0.0).sqrt();
        }
        frame.centre() + heading * distance
    }

    /// The distance between the two; negative if they overlap.
    pub fn gap(self, other: Self) -> f64 {
        let (width, height) = (self.frame.width + other.frame.width, self.frame.height + other.frame.height);
        let swept =
            Self { frame: Rect::around(self.frame.centre(), width, height), radius: self.radius + other.radius };
        swept.clearance(other.frame.centre())
    }

    /// How far `p` lies outside it; negative inside its round border.
    pub fn clearance(self, p: Point) -> f64 {
        let (Self { frame, radius }, offset) = (self, p - self.frame.centre());
        let beyond = |along: f64, side: f64| (along.abs() - side / 2.0 + radius).max(0.0);
        point(beyond(offset.x, frame.width), beyond(offset.y, frame.height)).length() - radius
    }
}

/// A scaling about the origin, and then a move. Circles stay circles, and text stays upright.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Transform {
    pub scale: f64,
    pub shift: Point,
}

impl Transform {
    /// It changes nothing.
    pub const IDENTITY: Self = Self { scale: 1.0, shift: point(0.0, 0.0) };

    /// Where `p` goes.
    pub fn point(self, p: Point) -> Point {
        p * self.scale + self.shift
    }

    /// Where `frame` goes.
    pub fn rect(self, frame: Rect) -> Rect {
        if self == Self::IDENTITY {
            return frame;
        }
        Rect::around(self.point(frame.centre()), frame.width * self.scale, frame.height * self.scale)
    }

    /// This, and `outer` after it.
    pub fn then(self, outer: Self) -> Self {
        Self { scale: self.scale * outer.scale, shift: outer.point(self.shift) }
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}
