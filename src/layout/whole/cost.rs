//! What makes a drawing hard to read, and what each such thing costs.

use super::strand::{Segment, Strand};
use crate::scene::{Point, Rect, RoundedRect};

pub const CROSSING: f64 = 3.0;
/// The price of what must not be: an arc through a vertex, out of the area, or with its head hidden.
pub const FAULT: f64 = 100.0;
/// Nearer than the first, an arc seems to touch a vertex. Beyond the second it is well clear.
pub const TOUCHING: f64 = 4.0;
pub const CLEAR: f64 = 13.0;
/// Two arcs that cost more than this, apart from their crossings, can be taken for each other.
pub const CONFUSION: f64 = 7.0;
const NEAR_MISS: f64 = 1.2;
/// For a badge that lies on an arc, for two arrowheads that touch, and more for two in one place.
const HIDDEN_STRETCH: f64 = 1.2;
const CROWDED_HEAD: f64 = 5.0;
const SHARED_HEAD: f64 = 40.0;
/// Arcs that run this near each other, at an angle whose sine is less than the second, read as one.
const ALONGSIDE: f64 = 2.0 * Segment::MARGIN;
const SHALLOW: f64 = 0.3;
/// For each pixel of that.
const SHARED_PIXEL: f64 = 0.04;
/// The room that an arrowhead needs beside another.
const HEAD_ROOM: f64 = 11.0;
/// An arc needs this length for its head and a little more.
const SHORTEST: f64 = 20.0;
/// For an arc of ordinary length. The square keeps arcs even.
const LENGTH: f64 = 0.25;
const LENGTH_SQUARED: f64 = 0.05;
const BEND: f64 = 0.45;
/// For the square of the angle, in radians, by which an arc turns from one piece to the next.
const TURN: f64 = 1.2;

/// The price of the arc's own shape. `unit` is the length of an ordinary arc.
pub fn of_shape(strand: &Strand, ends: [&RoundedRect; 2], area: Rect, unit: f64) -> f64 {
    let length: f64 = strand.segments.iter().map(|segment| segment.length).sum();
    let stretch = length / unit;
    let mut cost = LENGTH * stretch + LENGTH_SQUARED * stretch * stretch;
    if length < SHORTEST {
        cost += FAULT / 4.0;
    }
    if strand.bends.is_empty() {
        return cost;
    }
    cost += BEND * strand.bends.len() as f64;
    for pair in strand.segments.windows(2) {
        let turn = pair[1].heading - pair[0].heading;
        cost += TURN * turn.dot(turn);
        let joint = pair[0].end;
        if !area.holds(Rect::at(joint)) || ends.iter().any(|end| end.clearance(joint) < 1.0) {
            cost += FAULT;
        }
    }
    cost
}

/// How near `strand` comes to `outline`, or else [`CLEAR`].
#[inline]
pub fn clearance(strand: &Strand, outline: &RoundedRect) -> f64 {
    let mut least = CLEAR;
    for segment in &strand.segments {
        least = least.min(segment.clearance(outline));
    }
    least
}

/// The price of passing an unrelated vertex. `touch` is that of touching it.
#[inline]
pub fn of_passing(strand: &Strand, vertex: &RoundedRect, touch: f64) -> f64 {
    let gap = clearance(strand, vertex);
    if gap < TOUCHING {
        return touch;
    }
    let nearness = (CLEAR - gap) / (CLEAR - TOUCHING);
    NEAR_MISS * nearness * nearness
}

/// The price of a value's badge lying on `strand`.
pub fn of_badge(strand: &Strand, badge: &RoundedRect) -> f64 {
    const HALF_HEAD: f64 = 5.0;
    match clearance(strand, badge) {
        gap if gap >= HALF_HEAD => 0.0,
        _ if strand.head().clearance(badge) < HALF_HEAD => FAULT,
        gap if gap < 1.0 => HIDDEN_STRETCH,
        _ => HIDDEN_STRETCH / 6.0,
    }
}

/// The price of two arcs crossing, running together, or meeting a vertex at one place.
#[inline]
pub fn of_meeting(one: &Strand, other: &Strand, crossing: f64) -> f64 {
    let mut cost = 0.0;
    if one.to == other.to {
        cost += of_crowding(one.tip(), other.tip());
    } else if (one.tip() - other.tip()).dot(one.tip() - other.tip()) < 4.0 * HEAD_ROOM * HEAD_ROOM {
        // Between two near vertices, the heads of arcs to each may lie across one another.
        let [middle, other_middle] = [one.head(), other.head()].map(|head| head.start.towards(head.end, 0.5));
        cost += of_crowding(middle, other_middle);
    }
    if one.to == other.from {
        cost += of_crowding(one.tip(), other.tail());
    }
    if one.from == other.to {
        cost += of_crowding(one.tail(), other.tip());
    }
    for piece in &one.segments {
        if piece.span.meets(&other.span) {
            for other_piece in &other.segments {
                if piece.span.meets(&other_piece.span) {
                    cost += of_segments(piece, other_piece, crossing);
                }
            }
        }
    }
    cost
}

#[inline]
fn of_crowding(head: Point, other: Point) -> f64 {
    let nearness = (1.0 - (head - other).length() / HEAD_ROOM).max(0.0);
    CROWDED_HEAD * nearness + if nearness > 0.5 { SHARED_HEAD * (2.0 * nearness - 1.0) } else { 0.0 }
}

#[inline]
fn of_segments(one: &Segment, other: &Segment, price: f64) -> f64 {
    let aside = [one.aside(other.start), one.aside(other.end)];
    if aside[0].min(aside[1]) > ALONGSIDE || aside[0].max(aside[1]) < -ALONGSIDE {
        return 0.0;
    }
    let crosses =
        ((aside[0] > 0.0) != (aside[1] > 0.0)) & ((other.aside(one.start) > 0.0) != (other.aside(one.end) > 0.0));
    let crossing = if crosses { price } else { 0.0 };
    let sine = one.heading.cross(other.heading).abs();
    if sine >= SHALLOW {
        return crossing;
    }
    let near = shares_between(aside, -ALONGSIDE, ALONGSIDE);
    let abreast = shares_between([one.along(other.start), one.along(other.end)], 0.0, one.length);
    let shared = (near[1].min(abreast[1]).min(1.0) - near[0].max(abreast[0]).max(0.0)).max(0.0);
    // Nearly on top of each other is far worse than side by side.
    let middle = (near[0].max(abreast[0]).max(0.0) + shared / 2.0).min(1.0);
    let closeness = 1.0 - (aside[0] + (aside[1] - aside[0]) * middle).abs().min(ALONGSIDE) / ALONGSIDE;
    let flatness = 1.0 - sine / SHALLOW;
    crossing + SHARED_PIXEL * shared * other.length * flatness * (0.5 + 5.0 * closeness * flatness * flatness)
}

/// For a quantity that goes evenly from `start` to `end`, the shares of the way at which it enters and leaves a range.
#[inline]
fn shares_between([start, end]: [f64; 2], low: f64, high: f64) -> [f64; 2] {
    let change = if (end - start).abs() < 1e-6 { 1e-6 } else { end - start };
    let (first, second) = ((low - start) / change, (high - start) / change);
    [first.min(second), first.max(second)]
}
