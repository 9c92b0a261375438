//! The names beside a tree's nodes: those that have room kept for them, and those that a step brings up.

use super::figure::Figure;
use super::metrics::NAME_GAP;
use super::room::Room;
use super::view::Extent;
use crate::game::search_options::Names;
use crate::graph::Id;
use crate::layout::fold::Part;
use crate::scene::{Annotation, Canvas, Point, Rect, TextStyle, point};
use crate::text::bidi;
use crate::text::font::Font;

/// Between a node and a name above or under it.
const GAP_BELOW: f64 = 2.5;
/// The cost of hiding a pixel of the line that the search is on, where any other branch costs 1.
const OPEN_BRANCH: f64 = 5.0;
/// Beside a node, a name needs this much free beyond it, or it might be read as the neighbour's.
const ELBOW_ROOM: f64 = 5.0;

impl Figure<'_> {
    /// What has no fixed place: the names that the rest of the slide has `said`, and then α and β.
    pub fn annotations(&self, said: &str) -> Canvas {
        let (mut canvas, mut room) = (Canvas::default(), self.room());
        let names = self.view.metrics.names;
        let is_used = |id: Id| self.step.current.contains(&id) || mentions(said, self.tree().name(id));
        let wanted =
            |&(id, frame): &(Id, Rect)| names != Names::None && self.fixed_name(id, frame).is_none() && is_used(id);
        let wanted: Vec<(Id, Rect)> = self.nodes().filter(wanted).collect();
        for (at, &(id, frame)) in wanted.iter().enumerate() {
            // The place under a node is its last resort, so no other name may take it.
            let known = room.solids.len();
            if self.view.extent != Extent::Miniature {
                room.solids.extend(wanted[at + 1..].iter().map(|&(id, frame)| under(frame, self.name_size(id))));
            }
            let found = room.cheapest(self.places_for_name(id, frame));
            room.solids.truncate(known);
            if let Some((place, taken)) = found {
                self.draw_name(&mut canvas, id, self.tree().name(id), place, room.hidden_by(place) > 0.0);
                room.solids.push(taken);
            }
        }
        self.draw_tags(&mut canvas, &mut room);
        self.draw_sample_tags(&mut canvas, &mut room);
        canvas
    }

    /// What always stands by the node, and its box.
    pub(super) fn fixed_name(&self, id: Id, frame: Rect) -> Option<(String, Rect)> {
        let metrics = &self.view.metrics;
        let name = metrics.fixed_name(id).filter(|_| self.view.extent != Extent::Miniature)?;
        let size = metrics.name_size(&name);
        Some((
            name,
            if metrics.name_is_under(id) {
                under(frame, size)
            } else {
                self.beside(id, frame, size, self.outwards(id))
            },
        ))
    }

    /// One that `covers_branch` stands on a patch of paper.
    pub(super) fn draw_name(&self, canvas: &mut Canvas, id: Id, name: &str, place: Rect, covers_branch: bool) {
        let colour = if self.step.current.contains(&id) { self.theme.now } else { self.theme.quiet };
        canvas.group(Annotation::Label.of(self.key(id)), |canvas| {
            if covers_branch {
                canvas.rounded(place, 5.0, self.theme.paper);
            }
            canvas.text(
                name,
                place.centre(),
                TextStyle::new(Font::Bold, self.view.metrics.label_font(), colour).centred(),
            );
        });
    }

    fn name_size(&self, id: Id) -> Point {
        self.view.metrics.name_size(self.tree().name(id))
    }

    /// −1 or 1, for the side on which a name belongs.
    fn outwards(&self, id: Id) -> f64 {
        if self.view.metrics.name_is_left(id) { -1.0 } else { 1.0 }
    }

    fn beside(&self, id: Id, frame: Rect, size: Point, side: f64) -> Rect {
        let [waist, _] = self.view.metrics.form(id).halves(frame);
        Rect::around(waist.centre() + point(side * ((waist.width + size.x) / 2.0 + NAME_GAP), 0.0), size.x, size.y)
    }

    /// Each place, with the room that it must find free and how much worse it is than the best.
    fn places_for_name(&self, id: Id, frame: Rect) -> impl Iterator<Item = (Rect, Rect, f64)> {
        let (size, is_leaf) = (self.name_size(id), self.tree()[id].ending.is_some());
        let below = under(frame, size);
        let above = below.moved(point(0.0, -(frame.height + size.y + 2.0 * GAP_BELOW)));
        let mut places = vec![(below, below, if is_leaf { 0.0 } else { 14.0 })];
        for (side, cost) in [(self.outwards(id), 1.0), (-self.outwards(id), 3.0)] {
            let beside = self.beside(id, frame, size, side);
            let with_room = Rect::enclosing([beside, beside.moved(point(side * ELBOW_ROOM, 0.0))]).unwrap_or(beside);
            let [shoulder, hip] = [above, below].map(|place| place.moved(point(side * (size.x / 2.0 + NAME_GAP), 0.0)));
            places.extend([(beside, with_room, cost), (shoulder, shoulder, cost + 5.0), (hip, hip, cost + 10.0)]);
        }
        places.into_iter()
    }

    /// All that [`Self::draw`] draws, as things in the way.
    fn room(&self) -> Room {
        let (metrics, plan) = (&self.view.metrics, &self.view.plan);
        let mut room = Room { area: self.view.arrangement.figure, solids: Vec::new(), lines: Vec::new() };
        room.solids.extend(plan.rows.iter().filter_map(|row| Some(self.row_label(row)?.1)));
        for placed in self.placed() {
            let (part, frame) = (placed.entry.part, placed.frame);
            match part.id() {
                Some(id) => {
                    room.solids.extend(metrics.form(id).halves(frame).map(|half| half.grown(1.0)));
                    room.solids.extend(self.fixed_name(id, frame).map(|(_, place)| place));
                }
                None => room.solids.push(frame),
            }
            if let Part::Stub(_) = part {
                room.solids.push(under(frame, metrics.hanging(part)));
            }
            let on_branch = self.on_branch(placed);
            room.solids.extend(on_branch.label.into_iter().chain(on_branch.cut.map(|(frame, _)| frame)));
            let cost = if part.id().is_some_and(|id| self.state.is_open(id)) { OPEN_BRANCH } else { 1.0 };
            if let Some((corners, _)) = plan.branch(placed) {
                room.lines.extend(corners.windows(2).map(|ends| ([ends[0], ends[1]], cost)));
            }
        }
        room
    }
}

fn under(frame: Rect, size: Point) -> Rect {
    Rect::around(point(frame.centre().x, frame.bottom() + GAP_BELOW + size.y / 2.0), size.x, size.y)
}

/// Whether `name` stands in `text`, and not as a part of a longer word.
fn mentions(text: &str, name: &str) -> bool {
    let name = name.trim_matches(bidi::is_control);
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric) && !text[at + name.len()..].starts_with(char::is_alphanumeric)
    })
}
