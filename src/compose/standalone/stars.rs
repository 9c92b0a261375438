//! The mark of a chosen vertex or node: a star on its outline. No solution uses that shape, and it needs no colour.

use std::f64::consts::TAU;

use crate::compose::Theme;
use crate::scene::{Annotation, Canvas, Curve, Item, Key, Operation, Paint, Point, Rect, RoundedRect, Stroke, point};

/// A star's radius, as a share of its vertex's height, and the range that it keeps to.
const RADIUS_SHARE: f64 = 0.32;
const RADII: (f64, f64) = (9.0, 15.0);
/// The radius of its inner corners, and how far its middle is outside the outline, as shares of its own.
const WAIST: f64 = 0.45;
const LIFT: f64 = 0.3;
/// The paper that shows round it.
const EDGE: f64 = 3.0;
/// How many places round a vertex are tried, from its top left.
const PLACES: u32 = 24;
const FIRST_PLACE: f64 = 0.625 * TAU;
/// What it costs to cover something, beside a pixel or two of a line.
const COVERS_TEXT: usize = 1000;
const COVERS_SHAPE: usize = 100;

/// Puts a star on the vertex or node whose key is `name`, where it hides least.
pub fn add(canvas: &mut Canvas, theme: &Theme, name: &str) {
    let Some((outline, is_cell)) = outline_of(canvas, name) else { return };
    let radius = (outline.frame.height * RADIUS_SHARE).clamp(RADII.0, RADII.1);
    let drawn = canvas.operations();
    let places = if is_cell { places_in(outline.frame, radius) } else { places_round(outline, radius) };
    let centre = places.into_iter().min_by_key(|&centre| hidden(&drawn, outline, centre, radius)).unwrap_or_default();
    canvas.group(Annotation::Mark.of(name), |canvas| {
        if is_cell {
            canvas.rounded(outline.frame, outline.radius, Stroke::new(theme.now, EDGE));
        }
        let star = star(centre, radius);
        canvas.path(star.clone(), Paint::new(theme.paper, Stroke::new(theme.paper, EDGE)));
        canvas.path(star, theme.now);
    });
}

fn places_round(outline: RoundedRect, radius: f64) -> Vec<Point> {
    let angles = (0..PLACES).map(|place| FIRST_PLACE + TAU * f64::from(place) / f64::from(PLACES));
    angles.map(|angle| on_outline(outline, point(angle.cos(), angle.sin()), radius * LIFT)).collect()
}

/// On the border between two cells a star would mark neither, so that is the last resort.
fn places_in(cell: Rect, radius: f64) -> Vec<Point> {
    let aside = point((cell.width / 2.0 - radius - EDGE).max(0.0), 0.0);
    vec![cell.centre(), cell.centre() - aside, cell.centre() + aside, cell.corner()]
}

/// Also whether it is the cell of a table, which has no line round it.
fn outline_of(canvas: &Canvas, name: &str) -> Option<(RoundedRect, bool)> {
    match canvas.find(Key::vertex(name))?.canvas.items.first()? {
        &Item::Box { frame, radius, paint } => Some((RoundedRect { frame, radius }, paint.stroke.is_none())),
        other => Some((RoundedRect::capsule(other.bounds()?), false)),
    }
}

/// The point in this `direction` from the middle of `outline` that is `lift` outside it.
fn on_outline(outline: RoundedRect, direction: Point, lift: f64) -> Point {
    let Rect { width, height, .. } = outline.frame;
    let heading = point(direction.x * width, direction.y * height).unit();
    let mut points = (0..(width + height) as u32).map(|length| outline.frame.centre() + heading * f64::from(length));
    points.find(|&at| outline.clearance(at) >= lift).unwrap_or(outline.frame.corner())
}

/// How much of what is `drawn` a star at `centre` would hide, apart from its `own` vertex.
fn hidden(drawn: &[Operation], own: RoundedRect, centre: Point, radius: f64) -> usize {
    let (cover, core) = (Rect::at(centre).grown(radius), Rect::at(centre).grown(radius * 0.7));
    let is_own = |frame: Rect| frame.holds(Rect::at(own.frame.centre()));
    let cost = |operation: &Operation| match *operation {
        Operation::Text(text) if text.bounds().overlaps(core) => COVERS_TEXT,
        Operation::Box { frame, .. } if !is_own(frame) && frame.overlaps(cover) => COVERS_SHAPE,
        Operation::Path { curve, paint } => match curve.bounds() {
            Some(bounds) if !bounds.grown(1.0).overlaps(cover) => 0,
            Some(bounds) if paint.fill.is_some() => usize::from(!is_own(bounds)) * COVERS_SHAPE,
            _ => curve.samples(2.0).filter(|&at| (at - centre).length() < radius + EDGE).count(),
        },
        _ => 0,
    };
    drawn.iter().map(cost).sum()
}

fn star(centre: Point, radius: f64) -> Curve {
    let corner = |index: u32| {
        let angle = TAU * f64::from(index) / 10.0;
        centre + point(angle.sin(), -angle.cos()) * radius * if index.is_multiple_of(2) { 1.0 } else { WAIST }
    };
    Curve::polygon(&(0..10).map(corner).collect::<Vec<_>>())
}
