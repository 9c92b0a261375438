//! The connectors that an arc becomes. A connector is straight or an arch, and has no other shape that PowerPoint
//! and LibreOffice both keep. So any other curve is a chain of straight ones.

use super::geometry::{extent, preset};
use crate::scene::{Curve, Point, Rect, RoundedRect, point};

/// How far a chain may stray from its curve, and how far one straight line may if it touches no vertex.
const CHAIN_TOLERANCE: f64 = 3.0;
const LINE_TOLERANCE: f64 = 7.0;
/// What a connector keeps between itself and other vertices.
const CLEARANCE: f64 = 3.0;
/// The ends of an arch are level within this.
const LEVEL: f64 = 6.0;
/// The rise of an arch in LibreOffice, and the length of a chain's first or last link where that is added.
const LOW_ARCH: f64 = 22.0;
const STUB: f64 = 16.0;
const SAMPLE_SPACING: f64 = 4.0;

pub enum Route {
    /// Through these points.
    Chain(Vec<Point>),
    /// It reaches `rise` from its start towards the `side`, which is along an axis.
    Arch { ends: [Point; 2], side: Point, rise: f64 },
}

impl Route {
    /// For `curve`, which joins the `ends` that it has, among the `others` that it must not touch. LibreOffice moves each end to
    /// its site, and draws all arches equally low, so the route must be clear in that form too.
    pub fn along(curve: &Curve, [tail, tip]: [Option<RoundedRect>; 2], others: &[RoundedRect]) -> Self {
        let ends @ [start, end] = [curve.start(), curve.end()];
        let points: Vec<Point> = [start].into_iter().chain(curve.samples(SAMPLE_SPACING)).chain([end]).collect();
        let is_clear = |curve: &Curve| {
            let bounds = curve.bounds().unwrap_or_default().grown(CLEARANCE);
            let mut near = others.iter().filter(|other| other.frame.overlaps(bounds));
            near.all(|other| curve.samples(SAMPLE_SPACING).all(|at| other.clearance(at) >= CLEARANCE))
        };
        let at_sites = |side: Option<Point>| {
            [(tail, start), (tip, end)].map(|(vertex, own)| {
                vertex.map_or(own, |vertex| place_of_site(vertex, side.unwrap_or(own - vertex.frame.centre())))
            })
        };
        let is_straight = simplified(&points, LINE_TOLERANCE).len() == 2;
        if is_straight
            && (!is_clear(curve) || [ends, at_sites(None)].iter().all(|line| is_clear(&Curve::polyline(line))))
        {
            return Self::Chain(ends.into());
        }
        if let Some((side, rise)) = bulge(&points).filter(|_| !is_straight && !curve.0.iter().all(Curve::is_straight))
            && is_clear(&arch(ends, side, rise))
            && is_clear(&arch(at_sites(Some(side)), side, LOW_ARCH))
        {
            return Self::Arch { ends, side, rise };
        }
        // A bend near an end keeps the rest of the way in place.
        let mut chain = simplified(&points, CHAIN_TOLERANCE);
        for site in at_sites(None) {
            if !is_clear(&Curve::line(site, chain[1])) && (chain[1] - chain[0]).length() > 2.0 * STUB {
                chain.insert(1, chain[0] + (chain[1] - chain[0]).unit() * STUB);
            }
            chain.reverse();
        }
        Self::Chain(chain)
    }
}

/// The side to which `points` bow and how far, if their ends are level and they keep between them.
fn bulge(points: &[Point]) -> Option<(Point, f64)> {
    let (start, chord) = (points[0], points[points.len() - 1] - points[0]);
    let axis = if chord.x.abs() > chord.y.abs() { point(0.0, 1.0) } else { point(1.0, 0.0) };
    let reach = |side: Point| points.iter().map(|&at| (at - start).dot(side)).fold(0.0, f64::max);
    let side = if reach(axis) > reach(axis * -1.0) { axis } else { axis * -1.0 };
    let is_between = |&at: &Point| (-LEVEL..chord.length() + LEVEL).contains(&(at - start).dot(chord.unit()));
    let is_arch = chord.dot(axis).abs() <= LEVEL && reach(side * -1.0) <= LEVEL && points.iter().all(is_between);
    is_arch.then(|| (side, reach(side)))
}

/// The curve that PowerPoint draws for an arch.
fn arch([start, end]: [Point; 2], side: Point, rise: f64) -> Curve {
    let (lift, top) = (side * rise, start.towards(end, 0.5) + side * rise);
    let shoulder = |foot: Point| (foot + lift).towards(top, 0.5);
    Curve(vec![[start, start + lift * 0.5, shoulder(start), top], [top, shoulder(end), end + lift * 0.5, end]])
}

/// The fewest of `points` that keep within `tolerance` of all, by the method of Douglas and Peucker.
fn simplified(points: &[Point], tolerance: f64) -> Vec<Point> {
    let (start, end) = (points[0], points[points.len() - 1]);
    let distance = |at: Point| {
        let share = (at - start).dot(end - start) / (end - start).dot(end - start).max(1e-9);
        (at - start.towards(end, share.clamp(0.0, 1.0))).length()
    };
    let furthest = (0..points.len()).max_by(|&a, &b| distance(points[a]).total_cmp(&distance(points[b]))).unwrap_or(0);
    if distance(points[furthest]) <= tolerance {
        return vec![start, end];
    }
    let mut kept = simplified(&points[..=furthest], tolerance);
    kept.pop();
    kept.extend(simplified(&points[furthest..], tolerance));
    kept
}

/// The transform of a connector whose own x runs towards `side`.
fn transform([start, end]: [Point; 2], side: Point, least_width: f64) -> String {
    let (along, across) = ((end - start).dot(side), side.cross(end - start));
    let turn = side.y.atan2(side.x).to_degrees().rem_euclid(360.0).round() as i64 * 60_000;
    let frame = Rect::around(start.towards(end, 0.5), along.abs().max(least_width), across.abs());
    let [is_back, is_up] = [along, across].map(|length| u8::from(length < 0.0));
    format!(r#"<a:xfrm rot="{turn}" flipH="{is_back}" flipV="{is_up}">{}</a:xfrm>"#, extent(frame))
}

/// The place and the outline of a straight connector.
pub fn straight(ends: [Point; 2]) -> String {
    [transform(ends, point(1.0, 0.0), 0.0), preset("straightConnector1", None)].concat()
}

/// Likewise of an arch. Its handle is a share of its width, which must therefore have some.
pub fn curved(ends: [Point; 2], side: Point, rise: f64) -> String {
    let along = (ends[1] - ends[0]).dot(side);
    let width = if along < 0.0 { along.min(-1.0) } else { along.max(1.0) };
    [transform(ends, side, 1.0), preset("curvedConnector3", Some(("adj1", rise / width)))].concat()
}

/// The number of the connection site of `outline` that lies most in this `direction` from its middle. They count from the
/// top, against the clock. A circle has eight, and another shape four.
pub fn site(outline @ RoundedRect { frame, .. }: RoundedRect, direction: Point) -> usize {
    let count = site_count(outline);
    let turns = (-direction.x / frame.width).atan2(-direction.y / frame.height) / std::f64::consts::TAU;
    (turns * count).round().rem_euclid(count) as usize
}

fn site_count(outline: RoundedRect) -> f64 {
    if outline.is_circle() { 8.0 } else { 4.0 }
}

fn place_of_site(outline @ RoundedRect { frame, .. }: RoundedRect, direction: Point) -> Point {
    let angle = site(outline, direction) as f64 / site_count(outline) * std::f64::consts::TAU;
    frame.centre() - point(angle.sin() * frame.width, angle.cos() * frame.height) * 0.5
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::rect;

    #[test]
    fn sites_count_from_the_top_against_the_clock() {
        let circle = RoundedRect::capsule(rect(0.0, 0.0, 40.0, 40.0));
        let directions = [(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, -0.9)].map(|(x, y)| point(x, y));
        assert_eq!(directions.map(|direction| site(circle, direction)), [0, 2, 4, 6, 7]);
        assert_eq!(directions.map(|direction| site(RoundedRect { radius: 3.0, ..circle }, direction)), [0, 1, 2, 3, 3]);
    }

    #[test]
    fn an_arch_is_one_connector_unless_that_would_touch_a_vertex() {
        let curve = Curve::arch(point(0.0, 100.0), point(300.0, 100.0), 60.0, 0.3);
        let Route::Arch { ends, side, rise } = Route::along(&curve, [None; 2], &[]) else { panic!("no arch") };
        assert!(side.y.abs() == 1.0 && (rise - 60.0).abs() < 0.5);
        // Turned by a quarter, a box of 1 × 300 lies along the chord.
        assert!(curved(ends, side, rise).contains(r#"<a:ext cx="9525" cy="2857500"/>"#));
        let in_the_way = RoundedRect::capsule(Rect::around(point(20.0, 100.0 + side.y * 38.0), 16.0, 16.0));
        assert!(matches!(Route::along(&curve, [None; 2], &[in_the_way]), Route::Chain(points) if points.len() > 3));
    }
}
