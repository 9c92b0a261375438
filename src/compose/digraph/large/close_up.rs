//! The cards of the vertices that a step is about, with the arcs between them.

use std::collections::{BTreeMap, BTreeSet};

use super::Sheet;
use super::focus::Focus;
use super::tier::{COUNT_LINE, GAP, Tier};
use crate::compose::digraph::look::{Attention, Emphasis, Standing};
use crate::graph::Id;
use crate::scene::{Curve, Key, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::{Phrase, notation};
use crate::trace::ArcId;

/// The room for the arcs between the tiers: the least, and the most.
const SHORTEST_ARCS: f64 = 44.0;
const LONGEST_ARCS: f64 = 130.0;
/// The share of the height for a tier that is one card, and the least for any other.
const HUB_SHARE: f64 = 0.44;
/// The share of a card's edge over which its arcs are spread, and the gap before an arrowhead.
const PORT_SHARE: f64 = 0.7;
const HEAD_GAP: f64 = 6.0;
/// Up to so many vertices that join the kernel in one step all get a card.
const MOST_NAMED: usize = 8;
const REMARK_FONT: f64 = 20.0;
const PANEL_RADIUS: f64 = 16.0;

impl Sheet<'_> {
    pub(super) fn draw_close_up(&mut self, focus: &Focus, area: Rect) {
        let Some((mut upper, lower)) = self.two_tiers(focus, area) else {
            let is_final = matches!(focus.upper[..], [x] if self.graph.is_terminal(x));
            let room = point(area.width, area.height - if is_final { 2.0 * COUNT_LINE } else { 0.0 });
            let tier = self.tier(&focus.upper, None, &BTreeSet::new(), room);
            let frame = Rect::around(area.centre(), tier.size().x, tier.size().y);
            if is_final {
                let at = point(frame.centre().x, frame.bottom() + COUNT_LINE / 2.0);
                self.canvas.text(self.stage.lang.word("close-up-no-move"), at, self.remark_style());
            }
            return self.draw_tier(&tier, frame, None, |_| false);
        };
        upper.is_counted_above = true;
        if let Some(example) = focus.example {
            upper.bring_down(example);
        }
        let (top, bottom) = (upper.size(), lower.size());
        let arcs = (area.height - top.y - bottom.y).min(LONGEST_ARCS);
        let both = Rect::around(area.centre(), area.width, top.y + arcs + bottom.y);
        let top = rect(both.centre().x - top.x / 2.0, both.y, top.x, top.y);
        let bottom = rect(both.centre().x - bottom.x / 2.0, both.bottom() - bottom.y, bottom.x, bottom.y);

        let settling = settling(focus);
        self.draw_tier(&upper, top, None, |x| focus.example == Some(x));
        self.draw_tier(&lower, bottom, hub(focus), |y| settling.contains(&y));
        let (tails, heads): (BTreeMap<_, _>, BTreeMap<_, _>) =
            (upper.cards(top).collect(), lower.cards(bottom).collect());
        if (!upper.is_table() || hub(focus).is_some()) && lower.is_row() {
            let mut arcs = focus.arcs.clone();
            arcs.retain(|(_, to), _| heads.contains_key(to));
            return self.draw_arcs(&arcs, &tails, &heads);
        }
        // One arrow stands for all the arcs that a table has.
        let from = hub(focus).map_or(top, |x| tails[&x]);
        let to = if let [only] = lower.shown[..] { heads[&only] } else { bottom };
        let emphasis = focus.arcs.values().copied().min().unwrap_or(Emphasis::Quiet);
        let stroke = Stroke { width: 6.0, ..emphasis.stroke(&self.stage.theme, false) };
        let middle = from.centre().x;
        self.canvas
            .arrow(&Curve::line(point(middle, from.bottom() + HEAD_GAP), point(middle, to.y - HEAD_GAP)), stroke);
    }

    /// `None` if there is no lower tier, or if it is only an example and would crowd out some of the kernel.
    fn two_tiers(&self, focus: &Focus, area: Rect) -> Option<(Tier, Tier)> {
        if focus.lower.is_empty() {
            return None;
        }
        let (height, settling) = (area.height - SHORTEST_ARCS, settling(focus));
        let in_kernel = |&x: &Id| self.moment.standing(x) == Standing::Kernel;
        let joined: BTreeSet<Id> = focus.upper.iter().copied().filter(in_kernel).collect();
        let is_few = joined.len() <= MOST_NAMED;
        let wanted = focus.example.into_iter().chain(if is_few { joined } else { BTreeSet::new() }).collect();
        let upper = |height| self.tier(&focus.upper, None, &wanted, point(area.width, height));
        let lower = |height| self.tier(&focus.lower, hub(focus), &settling, point(area.width, height));
        if focus.upper.len() == 1 {
            let upper = upper(height * HUB_SHARE);
            let lower = lower(height - upper.size().y);
            return Some((upper, lower));
        }
        let share = focus.lower.len() as f64 / (focus.upper.len() + focus.lower.len()) as f64;
        let lower = lower(height * share.clamp(HUB_SHARE, 1.0 - HUB_SHARE));
        let upper = upper(height - lower.size().y);
        let is_crowded = focus.example.is_some() && upper.hidden.iter().any(|x| wanted.contains(x));
        (!is_crowded).then_some((upper, lower))
    }

    fn remark_style(&self) -> TextStyle {
        TextStyle::new(Font::Sans, REMARK_FONT, self.stage.theme.ink).centred()
    }

    /// A set that the step is about stands on a tint, so that its cards can show their own colours.
    fn draw_tier(&mut self, tier: &Tier, frame: Rect, before: Option<Id>, stands_out: impl Fn(Id) -> bool) {
        let (theme, current) = (self.stage.theme, &self.moment.step.current);
        let is_subject = current.len() > 1 && before.is_none() && current.contains(&tier.shown[0]);
        let count = self.count(tier, frame);
        if is_subject || tier.is_table() {
            let width = frame.width.max(Font::Sans.width(&count, REMARK_FONT) + 2.0 * GAP);
            let panel = Rect::around(frame.centre(), width, frame.height);
            self.canvas.rounded(panel, PANEL_RADIUS, if is_subject { theme.now_tint } else { theme.panel });
        }
        for (x, card) in tier.cards(frame) {
            let attention = match Attention::lasting(self.moment.state, x) {
                _ if current[..] == [x] => Attention::Current,
                _ if stands_out(x) => Attention::Considered,
                lasting => lasting,
            };
            self.draw_card(x, card, tier.format, attention, before);
        }
        let inset = (COUNT_LINE + GAP) / 2.0;
        let at = point(frame.centre().x, if tier.is_counted_above { frame.y + inset } else { frame.bottom() - inset });
        self.canvas.text(count, at, self.remark_style());
    }

    /// How many vertices have no card, and any values that only they have.
    fn count(&self, tier: &Tier, frame: Rect) -> String {
        if tier.hidden.is_empty() {
            return String::new();
        }
        if tier.is_counted_above {
            let phrase = Phrase::new("close-up-some").with("shown", tier.shown.len());
            return self.stage.lang.say(&phrase.with("count", tier.shown.len() + tier.hidden.len()));
        }
        let values = |vertices: &[Id]| vertices.iter().filter_map(|&x| self.moment.value(x)).collect::<BTreeSet<_>>();
        let (shown, hidden) = (values(&tier.shown), values(&tier.hidden));
        let others: Vec<u32> = hidden.difference(&shown).copied().collect();
        let say = |id| {
            let phrase = Phrase::new(id).with("count", tier.hidden.len()).with("added", others.len());
            self.stage.lang.say(&phrase.with("values", notation::runs(&others).join(", ")))
        };
        let fullest = match others[..] {
            [] if shown.len() < 2 || hidden.is_empty() => say("close-up-more"),
            [] => say("close-up-more-alike"),
            _ => say("close-up-more-values"),
        };
        if Font::Sans.width(&fullest, REMARK_FONT) <= frame.width { fullest } else { say("close-up-more") }
    }

    fn draw_arcs(&mut self, arcs: &BTreeMap<ArcId, Emphasis>, tails: &BTreeMap<Id, Rect>, heads: &BTreeMap<Id, Rect>) {
        // The arcs of a card meet it in the order of their other ends, so they do not cross there.
        let port = |card: Rect, far: Rect, all: Vec<Rect>| {
            let rank = all.iter().filter(|other| other.x < far.x).count() as f64;
            card.centre().x + card.width * PORT_SHARE * ((rank + 0.5) / all.len() as f64 - 0.5)
        };
        let mut in_order: Vec<(&ArcId, &Emphasis)> = arcs.iter().collect();
        in_order.sort_by_key(|&(_, emphasis)| emphasis);
        for (&(from, to), emphasis) in in_order {
            let (tail, head) = (tails[&from], heads[&to]);
            let leaving = arcs.keys().filter(|arc| arc.0 == from).map(|arc| heads[&arc.1]).collect();
            let arriving = arcs.keys().filter(|arc| arc.1 == to).map(|arc| tails[&arc.0]).collect();
            let start = point(port(tail, head, leaving), tail.bottom() + 3.0);
            let end = point(port(head, tail, arriving), head.y - HEAD_GAP);
            let stroke = emphasis.stroke(&self.stage.theme, false);
            let key = Key::arc(self.graph.key(from), self.graph.key(to));
            self.canvas.group(key, |canvas| canvas.arrow(&descent(start, end), stroke));
        }
    }
}

/// The one vertex that all the arcs leave.
fn hub(focus: &Focus) -> Option<Id> {
    if let [only] = focus.upper[..] { Some(only) } else { focus.example }
}

/// The vertices to which the deciding arcs lead.
fn settling(focus: &Focus) -> BTreeSet<Id> {
    focus.arcs.iter().filter(|&(_, &emphasis)| emphasis > Emphasis::Considered).map(|(&(_, to), _)| to).collect()
}

/// Straight, but for a turn downwards at the end, so that even a flat arc points at its card.
fn descent(start: Point, end: Point) -> Curve {
    let way = end - start;
    let turn = point(way.x.clamp(-0.4 * way.y, 0.4 * way.y), 0.4 * way.y);
    Curve(vec![[start, start.towards(end - turn, 0.5), end - turn, end]])
}
