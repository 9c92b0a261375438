//! What becomes of each piece of a figure: it stays, changes its look, moves, comes or goes.

use rustc_hash::FxHashSet;

use super::cast::{Cast, Piece, centre, lines};
use super::{EARLY, Flow, GRADUAL, LANDING, LATE};
use crate::scene::{Annotation, Curve, Effect, Group, Item, Key, Motion, Mover, Phase, Point};

/// Places that differ by less are the same.
const HAIR: f64 = 0.6;
/// The lengths of lines are rounded up to this, so that many share one effect.
const LENGTH_STEP: f64 = 10.0;

type Effects = Vec<(Effect, Phase)>;

/// Two casts of one figure, and what is known of the way from the old to the new.
pub struct Change<'a> {
    old: &'a Cast<'a>,
    new: &'a Cast<'a>,
    flows: &'a [Flow],
    /// The pieces at which a value arrives. They change only once it has.
    waiting: FxHashSet<&'a Key>,
    /// From new places to old, if the whole view has moved.
    pan: Option<Point>,
}

impl<'a> Change<'a> {
    pub fn new(old: &'a Cast<'a>, new: &'a Cast<'a>, flows: &'a [Flow]) -> Self {
        let arriving = flows.iter().filter(|flow| matches!(flow.to, Key::Annotation(Annotation::Value, _)));
        let waiting = arriving.filter_map(|flow| new.find(&flow.from).and(new.find(&flow.to))).map(|(key, _)| key);
        let mut staying = new.pieces.keys().filter_map(|key| match key {
            Key::Vertex(name) => Some(*old.centres.get(name.as_str())? - *new.centres.get(name.as_str())?),
            _ => None,
        });
        let pan = staying.next().filter(|&first| !is_nil(first) && staying.all(|other| is_nil(other - first)));
        Self { old, new, flows, waiting: waiting.collect(), pan }
    }

    pub fn motions(&self) -> Vec<Motion> {
        let Some((_, lowest)) = self.new.pieces.first() else { return Vec::new() };
        let mut motions = Vec::new();
        let mut add =
            |mover, effects: Effects| motions.extend((!effects.is_empty()).then_some(Motion { mover, effects }));
        for (&key, piece) in self.old.pieces.iter().filter(|(key, _)| !self.new.pieces.contains_key(*key)) {
            add(Mover::Ghost { piece: piece.index, beside: lowest.index, is_above: false }, self.going(key, piece));
        }
        for (&key, piece) in &self.new.pieces {
            let Some(earlier) = self.old.pieces.get(key) else {
                add(Mover::Piece(piece.index), self.coming(key, piece));
                continue;
            };
            if std::ptr::eq(earlier.group, piece.group) || earlier.group == piece.group {
                continue;
            }
            let (own, of_ghost) = self.changing(key, earlier.group, piece.group);
            // A line is drawn over the one that it replaces.
            let is_above = !matches!(own[..], [(Effect::Draw(_), _)]);
            add(Mover::Ghost { piece: earlier.index, beside: piece.index, is_above }, of_ghost);
            add(Mover::Piece(piece.index), own);
        }
        motions
    }

    /// From the place of a vertex in the new scene to its place in the old, or to where it comes out from.
    fn back(&self, name: &str) -> Point {
        offset(name, self.new, self.old, self.pan)
    }

    /// Likewise from the old scene to the new.
    fn onward(&self, name: &str) -> Point {
        offset(name, self.old, self.new, self.pan.map(|pan| pan * -1.0))
    }

    fn coming(&self, key: &Key, Piece { group, .. }: &Piece) -> Effects {
        let from = match key {
            Key::Arc { from, to } => {
                let ends = [self.back(from), self.back(to)];
                if ends.into_iter().all(is_nil) {
                    return vec![drawn(group, EARLY)];
                }
                let following = following_ends(group, ends).map(|effect| (effect, GRADUAL));
                let phase = if following.is_some() { GRADUAL } else { LATE };
                return following.into_iter().chain([(Effect::Appear, phase)]).collect();
            }
            Key::Annotation(Annotation::Cut, name) if is_nil(self.back(name)) => return vec![drawn(group, GRADUAL)],
            _ if let Some(from) = self.source(key, group) => {
                return vec![(arriving(from), GRADUAL), (Effect::Appear, [0.0, 0.15])];
            }
            Key::Vertex(name) | Key::Annotation(_, name) => self.back(name),
            _ => Point::default(),
        };
        match is_nil(from) {
            true => vec![(Effect::Appear, if self.waiting.contains(key) { LANDING } else { EARLY })],
            false => vec![(arriving(from), GRADUAL), (Effect::Appear, GRADUAL)],
        }
    }

    /// The way to where a piece that is handed down comes from: its like at the other vertex, or else that vertex.
    fn source(&self, key: &Key, group: &Group) -> Option<Point> {
        let flow = self.flows.iter().find(|flow| flow.to == *key && !self.waiting.contains(key))?;
        let Key::Annotation(Annotation::Bounds, giver) = &flow.from else { return None };
        let like = self.new.pieces.get(&flow.from).and_then(|piece| centre(piece.group));
        Some(like.or(self.new.centres.get(giver.as_str()).copied())? - centre(group)?)
    }

    fn going(&self, key: &Key, Piece { group, .. }: &Piece) -> Effects {
        let way = match key {
            Key::Arc { from, to } => {
                let ends = [self.onward(from), self.onward(to)];
                match following_ends(group, ends) {
                    _ if ends.into_iter().all(is_nil) => None,
                    Some(effect) => Some(reversed(effect)),
                    None => return vec![(Effect::Vanish, EARLY)],
                }
            }
            Key::Vertex(name) | Key::Annotation(_, name) => {
                Some(self.onward(name)).filter(|&to| !is_nil(to)).map(|to| reversed(arriving(to)))
            }
            _ => None,
        };
        way.into_iter().chain([Effect::Vanish]).map(|effect| (effect, GRADUAL)).collect()
    }

    /// The effects on the piece, and those on its ghost.
    fn changing(&self, key: &Key, before: &Group, after: &Group) -> (Effects, Effects) {
        let has_moved = match key {
            Key::Arc { from, to } => return self.changing_arc([self.back(from), self.back(to)], before, after),
            Key::Annotation(Annotation::Bounds, _) => true,
            Key::Vertex(name) | Key::Annotation(_, name) => !is_nil(self.back(name)),
            _ => false,
        };
        match centre(before).zip(centre(after)).map(|(old, new)| old - new) {
            Some(from) if has_moved && !is_nil(from) => (vec![(arriving(from), GRADUAL)], Vec::new()),
            _ => (Vec::new(), vec![(Effect::Vanish, if self.waiting.contains(key) { LANDING } else { GRADUAL })]),
        }
    }

    fn changing_arc(&self, ends: [Point; 2], before: &Group, after: &Group) -> (Effects, Effects) {
        let weight = |group: &Group| lines(&group.canvas).map(|(_, pen)| pen.width).fold(0.0, f64::max);
        match following_ends(after, ends) {
            _ if ends.into_iter().all(is_nil) && weight(after) > weight(before) => {
                (vec![drawn(after, EARLY)], vec![(Effect::Vanish, LATE)])
            }
            _ if ends.into_iter().all(is_nil) => (Vec::new(), vec![(Effect::Vanish, EARLY)]),
            Some(effect) => (vec![(effect, GRADUAL)], Vec::new()),
            None => (vec![(Effect::Appear, LATE)], vec![(Effect::Vanish, [0.0, 0.25])]),
        }
    }
}

fn is_nil(offset: Point) -> bool {
    offset.length() < HAIR
}

/// From the vertex `name` `here` to its place `there`. One that is not there goes with the `pan`, or else into the nearest
/// vertex above it that is.
fn offset(name: &str, here: &Cast, there: &Cast, pan: Option<Point>) -> Point {
    let Some(&own) = here.centres.get(name) else { return pan.unwrap_or_default() };
    // The arcs of a digraph may lead round in a circle.
    let line = std::iter::successors(Some(name), |name| here.parents.get(name).copied()).take(here.centres.len());
    let host = || line.filter_map(|name| there.centres.get(name)).next().map(|&host| host - own);
    there.centres.get(name).map(|&other| other - own).or(pan).or_else(host).unwrap_or_default()
}

fn arriving(from: Point) -> Effect {
    Effect::Move(vec![from, Point::default()])
}

fn reversed(mut effect: Effect) -> Effect {
    match &mut effect {
        Effect::Move(offsets) => offsets.reverse(),
        Effect::Reshape(shapes) => shapes.reverse(),
        _ => {}
    }
    effect
}

/// Dashes cannot grow, so a dashed line appears.
fn drawn(group: &Group, phase: Phase) -> (Effect, Phase) {
    let length = |curve: &Curve| {
        let points: Vec<Point> = curve.samples(LENGTH_STEP).chain([curve.end()]).collect();
        points.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum::<f64>()
    };
    let solid = lines(&group.canvas).filter(|(_, pen)| !pen.dashed);
    let longest = solid.map(|(curve, _)| length(curve)).reduce(f64::max);
    (longest.map_or(Effect::Appear, |length| Effect::Draw(((length + 2.0) / LENGTH_STEP).ceil() * LENGTH_STEP)), phase)
}

/// How an arc comes along with its ends, which come from these offsets. A curved one cannot, unless they move alike.
fn following_ends(arc: &Group, [tail, tip]: [Point; 2]) -> Option<Effect> {
    if is_nil(tail - tip) {
        return Some(arriving(tail));
    }
    let [Item::Path { curve, .. }] = &arc.canvas.items[..] else { return None };
    let corners = curve.0.iter().map(|segment| segment[3] + tip);
    let displaced = Curve::polyline(&Vec::from_iter([curve.start() + tail].into_iter().chain(corners)));
    curve.0.iter().all(Curve::is_straight).then(|| Effect::Reshape([displaced, curve.clone()]))
}
