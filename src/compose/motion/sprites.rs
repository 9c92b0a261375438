//! What is seen only on its way: a value that travels, and counters that leave.

use super::cast::{Cast, lines};
use super::{Flow, LATE, TRAVEL};
use crate::compose::Theme;
use crate::scene::{
    Annotation, Canvas, Curve, Effect, Item, Key, Motion, Mover, Paint, Part, Point, Rect, Scene, Stroke, TextStyle,
    point,
};

/// The sizes of a travelling value's type.
const VALUE_SIZES: (f64, f64) = (20.0, 28.0);
/// How many stretches the way along an arc has.
const STRETCHES: usize = 4;
const LIFT: Point = point(36.0, -72.0);

/// How a value travels.
#[derive(Clone, Copy)]
pub struct Journey {
    /// No other goes to the same place.
    pub is_alone: bool,
    /// The figure moves, and it sets out once that has come to rest.
    pub must_wait: bool,
}

/// A copy of the value at the start of `flow`, which goes to its end, along the arc between them if there is one.
pub fn travelling_value(cast: &Cast, Flow { from, to }: &Flow, journey: Journey, theme: &Theme) -> Option<Motion> {
    let (Key::Annotation(Annotation::Value, giver), Key::Annotation(_, taker)) = (from, to) else { return None };
    let [source, target] = [from, to].map(|key| cast.find(key)?.1.canvas.texts().last());
    let (source, target) = (source?, target?);
    let size = source.style.size.clamp(VALUE_SIZES.0, VALUE_SIZES.1);
    let style = TextStyle::new(source.style.font, size, theme.paper).centred();
    let mut chip = Canvas::default();
    let frame = Rect::around(Point::default(), (style.width(&source.text) + 0.7 * size).max(1.5 * size), 1.5 * size);
    chip.capsule(frame, Paint::new(theme.now, Stroke::new(theme.paper, 2.0)));
    chip.text(&source.text, Point::default(), style);

    let arc = cast.pieces.get(&Key::arc(taker, giver)).and_then(|arc| lines(&arc.group.canvas).next());
    let curved = arc.filter(|(curve, _)| !curve.0.iter().all(Curve::is_straight));
    let points: Vec<Point> = curved.into_iter().flat_map(|(curve, _)| curve.samples(4.0)).collect();
    let along = (1..STRETCHES).rev().filter_map(|stretch| points.get(points.len() * stretch / STRETCHES).copied());
    let way = [source.bounds().centre()].into_iter().chain(along).chain([target.bounds().centre()]);
    let [start, end] = if journey.must_wait { [LATE[0], 0.95] } else { TRAVEL };
    // One of several must not be taken for the result, so it is gone before it arrives.
    let vanishing = if journey.is_alone { [end, 1.0] } else { [(start + end) / 2.0, end - 0.05] };
    let fading =
        if journey.must_wait { (Effect::Pass, [start - 0.1, vanishing[1]]) } else { (Effect::Vanish, vanishing) };
    let effects = vec![(Effect::Move(way.collect()), [start, end]), fading];
    Some(Motion { mover: Mover::Sprite(chip), effects })
}

/// The counters or squares that the position of `scene` shows as just taken rise from their places.
pub fn leaving_counters(scene: &Scene, theme: &Theme) -> Option<Motion> {
    let mut counters = Canvas::default();
    for (part, piece) in scene.pieces() {
        if part != Part::Position || !matches!(piece.key, Some(Key::Annotation(Annotation::Taken, _))) {
            continue;
        }
        for shape in &piece.canvas.items {
            if let &Item::Box { frame, radius, .. } = shape {
                counters.rounded(frame, radius, Paint::new(theme.max, Stroke::new(theme.ink, 2.0)));
            }
        }
    }
    let effects = vec![(Effect::Move(vec![Point::default(), LIFT]), [0.1, 1.0]), (Effect::Vanish, [0.45, 1.0])];
    (!counters.items.is_empty()).then_some(Motion { mover: Mover::Sprite(counters), effects })
}
