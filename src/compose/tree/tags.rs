//! α and β on each open node, and the numbers of a sampling search, in whatever free place is nearest.

use super::figure::Figure;
use super::inside::Holding;
use super::metrics::LEADING;
use super::room::Room;
use crate::graph::{Id, Payoff, Turn};
use crate::scene::{Annotation, Canvas, Curve, Paint, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::{notation, wrap};
use crate::trace::marks::{Playout, Score, Window};

const LARGEST_FONT: f64 = 20.0;
const WIDEST_LINE: f64 = 200.0;
const PADDING: Point = point(5.0, 2.0);
/// The cost of leaving out the bound that the node does not change, in pixels of distance.
const HALF_A_WINDOW: f64 = 110.0;
/// A tag this near to another node might be taken for that one's, which has a cost too.
const NEAR: f64 = 16.0;
const NEAR_ANOTHER: f64 = 30.0;
const GAP: f64 = 4.0;
/// The lengths that the wavy line of a playout may have, and the size of its waves.
const PLAYOUT_FALLS: [f64; 3] = [72.0, 48.0, 24.0];
const WAVE: f64 = 8.0;

impl Figure<'_> {
    /// The innermost call chooses first. A tag covers no node and no text, so in a crowded tree one may be left out.
    pub(super) fn draw_tags(&self, canvas: &mut Canvas, room: &mut Room) {
        let (state, theme) = (self.state, self.theme);
        let style = TextStyle::new(Font::Bold, self.view.metrics.label_font().min(LARGEST_FONT), theme.now).centred();
        let leading = style.size * LEADING;
        for &id in state.stack().iter().rev().filter(|&&id| self.tree()[id].ending.is_none() && !self.is_at_horizon(id))
        {
            let (Some(placed), Some(Window(window))) = (self.view.plan.find(id), state.get(id)) else { continue };
            let wordings = self.wordings(id, window, style);
            let crowding = |place: Rect| {
                let is_near_other = self.nodes().any(|(other, frame)| other != id && frame.grown(NEAR).overlaps(place));
                if is_near_other { NEAR_ANOTHER } else { 0.0 }
            };
            let candidates = wordings.iter().flat_map(|(lines, cost)| {
                let width = lines.iter().map(|line| style.width(line)).fold(0.0, f64::max);
                let size = point(width, lines.len() as f64 * leading) + PADDING * 2.0;
                places(placed.frame, size)
                    .map(move |(place, distance)| (lines, place, cost + distance + crowding(place)))
            });
            let Some((lines, place)) = room.cheapest(candidates) else { continue };
            let fill = if state.stack().last() == Some(&id) { theme.now_tint } else { theme.paper };
            canvas.group(Annotation::Bounds.of(self.key(id)), |tag| {
                tag.rounded(place, 6.0, Paint::new(fill, Stroke::new(theme.now, 1.0)));
                tag.lines(lines, point(place.centre().x, place.y + PADDING.y), leading, style);
            });
            room.solids.push(place.grown(2.0));
        }
    }

    /// Under a node, its UCB1 while selection weighs it, or the random game that was played from it.
    pub(super) fn draw_sample_tags(&self, canvas: &mut Canvas, room: &mut Room) {
        let style =
            TextStyle::new(Font::Bold, self.view.metrics.label_font().min(LARGEST_FONT), self.theme.now).centred();
        for (id, frame) in self.nodes() {
            let (text, falls) = match (self.state.get(id), self.state.get(id)) {
                (Some(Score(score)), _) => (notation::decimal(score), &[GAP][..]),
                (_, Some(Playout(payoff))) if self.tree()[id].ending.is_none() => {
                    (format!("z = {}", self.tree().show(payoff)), &PLAYOUT_FALLS[..])
                }
                _ => continue,
            };
            let size = point(style.width(&text), style.size * LEADING) + PADDING * 2.0;
            let foot = point(frame.centre().x, frame.bottom());
            let under = falls
                .iter()
                .map(|&fall| (fall, Rect::around(foot + point(0.0, fall + size.y / 2.0), size.x, size.y), -fall));
            let elsewhere = places(frame, size).map(|(place, distance)| (0.0, place, distance + NEAR_ANOTHER));
            let Some((fall, place)) = room.cheapest(under.chain(elsewhere)) else { continue };
            canvas.group(Annotation::Sample.of(self.key(id)), |tag| {
                if fall > GAP {
                    let bends = (fall / WAVE) as u32;
                    let aside = |bend: u32| {
                        if bend.is_multiple_of(bends) {
                            0.0
                        } else if bend.is_multiple_of(2) {
                            -WAVE
                        } else {
                            WAVE
                        }
                    };
                    let stops =
                        (0..=bends).map(|bend| foot + point(aside(bend), fall * f64::from(bend) / f64::from(bends)));
                    tag.path(Curve::through(&Vec::from_iter(stops)), Stroke::new(self.theme.now, 2.4));
                }
                tag.rounded(place, 6.0, Paint::new(self.theme.now_tint, Stroke::new(self.theme.now, 1.0)));
                tag.text(text, place.centre(), style);
            });
            room.solids.push(place.grown(2.0));
        }
    }

    /// In two lines, in one, and the node's own bound alone, each with its cost.
    fn wordings(&self, id: Id, window: [Payoff; 2], style: TextStyle) -> [(Vec<String>, f64); 3] {
        let show = |letter, amount: Payoff| {
            wrap::clip(&format!("{letter} = {}", self.tree().show(amount)), style.font, style.size, WIDEST_LINE)
        };
        let [alpha, beta] = [show('α', window[0]), show('β', window[1])];
        let maximises = self.tree()[id].turn == Turn::Max || self.inside.holding == Holding::OwnValues;
        let (both, own) = (format!("{alpha}, {beta}"), if maximises { &alpha } else { &beta }.clone());
        [(vec![alpha, beta], 0.0), (vec![both], 4.0), (vec![own], HALF_A_WINDOW)]
    }
}

/// Beside the node, also beyond its name, and above and under it. Each place has how far it is from the node.
fn places(node: Rect, size: Point) -> impl Iterator<Item = (Rect, f64)> {
    let (beside, above) = ((node.width + size.x) / 2.0 + 8.0, (node.height + size.y) / 2.0 + 4.0);
    let in_row = [0.0, 16.0, 32.0, 56.0].into_iter().flat_map(move |out| [0.0, 6.0, -12.0].map(|y| (beside + out, y)));
    let across = [0.0, size.x / 2.0 - 6.0, size.x / 2.0 + 6.0, beside - 8.0];
    let off_row = across.into_iter().flat_map(move |x| [-above, -above - 16.0, above, above + 16.0].map(|y| (x, y)));
    in_row.chain(off_row).flat_map(move |(x, y)| {
        let distance = (x - size.x / 2.0).max(0.0) * 0.6 + y.abs();
        [x, -x].map(|x| (Rect::around(node.centre() + point(x, y), size.x, size.y), distance))
    })
}
