//! The arcs of one row of a line. Each has a place of its own on the outlines that it joins.

use std::collections::BTreeMap;

use crate::layout::route;
use crate::layout::traffic::{Traffic, keeps_clear};
use crate::scene::{Curve, Point, RoundedRect, point};

/// Between an arch's ends and the outlines, where a ring may stand.
const TIP_GAP: f64 = 3.5;
const CLEARANCE: f64 = 5.0;
/// The room along an outline that a head and a tail need, and how many times that they take where they can.
const HEAD_ROOM: f64 = 11.0;
const TAIL_ROOM: f64 = 6.0;
const MOST_SPREAD: f64 = 2.2;
/// Arches meet an outline within this angle of the vertical, in radians.
const WIDEST_ANGLE: f64 = 1.1;
/// Of the shortest arch above the outlines.
pub const LEAST_RISE: f64 = 12.0;
/// The shapes that are tried, the usual one first: shares of an arch's rise, and how far its handles lie from its ends.
const HEIGHTS: [f64; 4] = [1.0, 0.9, 0.8, 0.7];
const SHOULDERS: [(f64, f64); 6] = [(0.17, 0.17), (0.07, 0.07), (0.3, 0.3), (0.3, 0.05), (0.05, 0.3), (0.0, 0.0)];

/// An arc between two columns of a row.
#[derive(Clone, Copy)]
pub struct Arch {
    pub from: usize,
    pub to: usize,
    /// How far its top lies beyond the outlines: above if positive, below if negative, and 0 if it is straight.
    pub rise: f64,
}

/// A curve for each of `arches`, if a reader could follow them all. The `outlines`, by column, have their centres at height 0.
pub fn route(arches: &[Arch], outlines: &BTreeMap<usize, RoundedRect>) -> Option<Vec<Curve>> {
    let half = outlines.values().map(|outline| outline.frame.height / 2.0).fold(0.0, f64::max);
    let ports = ports(arches, outlines);
    let mut traffic = Traffic::default();
    let mut curve = |(&Arch { from, to, rise }, &[start, end]): (&Arch, &[Point; 2])| {
        let others =
            || outlines.iter().filter(|&(&column, _)| column != from && column != to).map(|(_, &outline)| outline);
        let mut is_followed = |curve: &Curve| keeps_clear(curve, others(), CLEARANCE) && traffic.admit(curve);
        if rise == 0.0 {
            let (from, to) = (outlines[&from], outlines[&to]);
            return Some(route::trimmed(&Curve::line(from.frame.centre(), to.frame.centre()), from, to))
                .filter(is_followed);
        }
        let arch = |(share, (first, second)): (f64, (f64, f64))| {
            // A cubic reaches three quarters of the way from its ends to its handles.
            let (top, level) = (-rise * share - half * rise.signum(), (start.y + end.y) / 2.0);
            let handle = |along: f64| point(start.towards(end, along).x, level + (top - level) * 4.0 / 3.0);
            Curve(vec![[start, handle(first), handle(1.0 - second), end]])
        };
        let shapes = HEIGHTS.into_iter().flat_map(|share| SHOULDERS.map(|shoulders| (share, shoulders)));
        shapes.map(arch).find(&mut is_followed)
    };
    arches.iter().zip(&ports).map(&mut curve).collect()
}

/// The tail and the tip of each arch. Longer ones lie nearer the vertical, so that the arches of one vertex do not cross.
fn ports(arches: &[Arch], outlines: &BTreeMap<usize, RoundedRect>) -> Vec<[Point; 2]> {
    /// How far away the other end is, the arch, and whether this is its tip.
    type End = (i64, usize, bool);
    // By column, and whether above it.
    let mut fans: BTreeMap<(usize, bool), Vec<End>> = BTreeMap::new();
    for (index, arch) in arches.iter().enumerate().filter(|(_, arch)| arch.rise != 0.0) {
        let span = arch.to as i64 - arch.from as i64;
        fans.entry((arch.from, arch.rise > 0.0)).or_default().push((span, index, false));
        fans.entry((arch.to, arch.rise > 0.0)).or_default().push((-span, index, true));
    }
    let mut ports = vec![[Point::default(); 2]; arches.len()];
    for ((column, is_above), mut fan) in fans {
        fan.sort_by_key(|&(away, ..)| (away > 0, -away));
        let outline = outlines[&column];
        let room = |&(_, _, is_tip): &End| {
            (if is_tip { HEAD_ROOM } else { TAIL_ROOM }) / (outline.frame.width / 2.0 + TIP_GAP)
        };
        let total: f64 = fan.iter().map(room).sum();
        let spread = (2.0 * WIDEST_ANGLE / total).min(MOST_SPREAD);
        let leftward: f64 = fan.iter().filter(|&&(away, ..)| away < 0).map(room).sum();
        let mut angle = (-leftward * spread).min(WIDEST_ANGLE - total * spread).max(-WIDEST_ANGLE);
        for end @ &(_, index, is_tip) in &fan {
            let width = room(end) * spread;
            let edge = if is_tip { outline.grown(TIP_GAP) } else { outline };
            ports[index][usize::from(is_tip)] = on_outline(edge, angle + width / 2.0, is_above);
            angle += width;
        }
    }
    ports
}

/// On a circle, the point at `angle` from the vertical. On any other outline, that which is as far across.
fn on_outline(RoundedRect { frame, radius }: RoundedRect, angle: f64, is_above: bool) -> Point {
    // The start of the sine's series, which gives the same digits on every platform.
    let across = (angle - angle * angle * angle / 6.0) * frame.width / 2.0;
    let into_corner = (across.abs() - (frame.width / 2.0 - radius)).max(0.0);
    let height = frame.height / 2.0 - radius + (radius * radius - into_corner * into_corner).max(0.0).sqrt();
    frame.centre() + point(across, if is_above { -height } else { height })
}
