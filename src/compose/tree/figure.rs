//! A game tree at one step.

use super::geometry::{GLYPH, Placed, STUB_HEIGHT};
use super::node::{self, Form, Kind, NodeLook, Progress};
use super::tags;
use super::view::View;
use crate::compose::Theme;
use crate::game::search_options::Shapes;
use crate::graph::{Id, Payoff, Picture, Tree};
use crate::layout::fold::Part;
use crate::layout::tidy::LABEL_SHARE;
use crate::scene::{Annotation, Canvas, Curve, Key, Paint, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;
use crate::trace::marks::{Chosen, Cut};
use crate::trace::{Certainty, State, Step, Value};

/// A tree with smaller text gets thinner branches, by this factor.
const ROOMY_FONT: f64 = 17.0;
const THINNING: f64 = 0.75;
/// A branch must fall this many ems to hold both its label and a cut. The cut is then this far along it.
const LABEL_AND_CUT_FALL: f64 = 3.2;
const CUT_AFTER_LABEL: f64 = 0.85;

/// What is written inside the nodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inside<'a> {
    Positions,
    Values,
    /// One for each player, by node.
    Payoffs(&'a [Vec<Payoff>]),
}

impl Inside<'_> {
    /// A leaf's payoff is part of the problem, so it shows before it is read.
    pub fn text(self, tree: &Tree, id: Id, state: &State) -> String {
        let payoff = || tree[id].ending.map(|ending| tree.show(ending.payoff));
        let text = match self {
            Self::Payoffs(all) => {
                (state.has::<Value>(id) || tree[id].ending.is_some()).then(|| tree.show_all(&all[id]))
            }
            Self::Positions if let Some(payoffs) = &tree[id].payoffs => Some(tree.show_all(payoffs)),
            Self::Positions if matches!(tree[id].labels.picture, Some(Picture::Board { .. })) => payoff(),
            Self::Positions => tree[id].labels.position.clone().or_else(payoff),
            Self::Values => state.get::<Value>(id).map(|value| value.typeset(tree.writes_fractions)).or_else(payoff),
        };
        text.unwrap_or_default()
    }
}

/// All that one drawing of a tree depends on.
pub struct Figure<'a> {
    pub view: &'a View<'a>,
    pub theme: &'a Theme,
    pub inside: Inside<'a>,
    pub state: &'a State,
    pub step: &'a Step,
    /// A node without a value is a blank to fill in, and not one that a search has yet to reach.
    pub has_blanks: bool,
}

impl Figure<'_> {
    /// The branches, what stands on them, the nodes, and last the bounds.
    pub fn draw(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.draw_branches(&mut canvas);
        for child in &self.view.placed {
            let (Some(id), Some(ends)) = (child.entry.part.id(), self.arc_ends(child)) else { continue };
            let is_cut = self.state.has::<Cut>(id);
            let label =
                if is_cut && !self.has_room_for_label_and_cut(ends) { None } else { self.view.metrics.arc_label(id) };
            if let Some(label) = &label {
                canvas
                    .group(Annotation::BranchLabel.of(self.key(id)), |canvas| self.draw_arc_label(canvas, label, ends));
            }
            if is_cut {
                let share = if label.is_some() { CUT_AFTER_LABEL } else { LABEL_SHARE };
                canvas.group(Annotation::Cut.of(self.key(id)), |canvas| self.draw_cut(canvas, id, ends, share));
            }
        }
        for placed in &self.view.placed {
            match placed.entry.part {
                Part::More(count) => canvas.text(format!("+{count}"), placed.frame.centre(), self.small().centred()),
                Part::Node(id) => self.draw_node(&mut canvas, id, placed.frame),
                Part::Stub(id) => {
                    canvas
                        .group(Annotation::Subtree.of(self.key(id)), |canvas| self.draw_stub(canvas, id, placed.frame));
                    self.draw_node(&mut canvas, id, placed.frame);
                }
            }
        }
        self.draw_way_up(&mut canvas);
        tags::draw(&mut canvas, self.view, self.theme, self.state);
        canvas
    }

    /// The heavier ones go on top.
    fn draw_branches(&self, canvas: &mut Canvas) {
        let mut branches: Vec<(Stroke, &Placed)> =
            self.view.placed.iter().map(|child| (self.arc_stroke(child), child)).collect();
        branches.sort_by(|a, b| a.0.width.total_cmp(&b.0.width));
        for (stroke, child) in branches {
            let Some([from, to]) = self.arc_ends(child) else { continue };
            if let Some(id) = child.entry.part.id()
                && let Some(parent) = self.tree()[id].parent
            {
                canvas.group(Key::arc(self.key(parent), self.key(id)), |canvas| canvas.line(from, to, stroke));
            } else {
                // It leads to a count of the children that are left out.
                canvas.line(from, to, stroke);
            }
        }
    }

    fn key(&self, id: Id) -> &str {
        &self.tree()[id].key
    }

    fn tree(&self) -> &Tree {
        self.view.metrics.tree
    }

    fn small(&self) -> TextStyle {
        TextStyle::new(Font::Sans, MIN_SIZE, self.theme.quiet)
    }

    fn arc_ends(&self, child: &Placed) -> Option<[Point; 2]> {
        let parent = self.view.placed[child.entry.parent?].frame;
        Some([point(parent.centre().x, parent.bottom()), point(child.frame.centre().x, child.frame.y)])
    }

    fn arc_stroke(&self, child: &Placed) -> Stroke {
        let theme = self.theme;
        let Some(id) = child.entry.part.id() else { return Stroke::new(theme.arc, 1.2).dashed() };
        let among = |arcs: &[(Id, Id)]| arcs.iter().any(|&(_, to)| to == id);
        let (colour, width) = match id {
            _ if self.is_cut(id) => return Stroke::new(theme.arc, 1.2).dashed(),
            _ if among(&self.step.decisive) => (theme.now, 4.6),
            _ if among(&self.step.chosen) => (theme.result, 5.6),
            _ if self.state.is_open(id) => (theme.now, 3.0),
            _ if among(&self.step.arcs) => (theme.now, 2.2),
            _ if self.state.has::<Chosen>(id) => (theme.result, if self.step.chosen.is_empty() { 3.8 } else { 2.4 }),
            _ => (theme.arc, 1.7),
        };
        Stroke::new(colour, if self.view.metrics.font < ROOMY_FONT { width * THINNING } else { width })
    }

    fn draw_arc_label(&self, canvas: &mut Canvas, label: &str, [from, to]: [Point; 2]) {
        let style = TextStyle::new(Font::Sans, self.view.metrics.label_font(), self.theme.ink).centred();
        let at = from.towards(to, LABEL_SHARE);
        canvas.rounded(style.bounds(label, at).grown(1.5), 6.0, self.theme.paper);
        canvas.text(label, at, style);
    }

    fn is_cut(&self, id: Id) -> bool {
        std::iter::successors(Some(id), |&id| self.tree()[id].parent).any(|id| self.state.has::<Cut>(id))
    }

    /// At this `share` of the way along the branch to `id`.
    fn draw_cut(&self, canvas: &mut Canvas, id: Id, [from, to]: [Point; 2], share: f64) {
        let font = self.view.metrics.font;
        let is_new = self.step.arcs.iter().any(|&(_, to)| to == id);
        let stroke =
            if is_new { Stroke::new(self.theme.now, font / 6.5) } else { Stroke::new(self.theme.ink, font / 9.0) };
        node::strike(canvas, from.towards(to, share), (to - from).unit() * font, stroke);
    }

    fn has_room_for_label_and_cut(&self, [from, to]: [Point; 2]) -> bool {
        to.y - from.y > LABEL_AND_CUT_FALL * self.view.metrics.font
    }

    fn progress(&self, id: Id) -> Progress {
        if self.step.current.contains(&id) {
            Progress::Current
        } else if self.state.is_open(id) {
            Progress::Open
        } else if self.is_cut(id) {
            Progress::Cut
        } else if self.state.has::<Value>(id) || self.inside == Inside::Positions || self.has_blanks {
            Progress::Done
        } else {
            Progress::Unvisited
        }
    }

    fn draw_node(&self, canvas: &mut Canvas, id: Id, frame: Rect) {
        let (progress, name) = (self.progress(id), self.key(id));
        let look = NodeLook(self.view.metrics.form(id), progress);
        canvas.group(Annotation::Halo.of(name), |canvas| look.draw_halo(canvas, self.theme, frame));
        canvas.group(Key::vertex(name), |canvas| self.draw_node_itself(canvas, id, frame, look));
        canvas.group(Annotation::Label.of(name), |canvas| self.draw_name(canvas, id, frame, progress));
    }

    fn draw_node_itself(&self, canvas: &mut Canvas, id: Id, frame: Rect, look: NodeLook) {
        let (metrics, node, NodeLook(form, progress)) = (&self.view.metrics, &self.tree()[id], look);
        let colour = look.draw_outline(canvas, self.theme, frame);
        let (mut centre, mut room, mut largest) =
            (form.text_centre(frame), frame.width - form.padding(frame.height), metrics.font);
        if let Some(board) = metrics.board(id) {
            let strip = frame.below(frame.height - metrics.strip_height());
            board.draw(
                canvas,
                self.theme,
                frame.grown(-5.0).with_height(strip.y - frame.y - 5.0),
                if progress == Progress::Cut { self.theme.arc } else { self.theme.ink },
            );
            let lift = if form.outline == node::Outline::Torn { 3.5 } else { 1.0 };
            (centre, room, largest) =
                (strip.centre() - point(0.0, lift), strip.width - 8.0, metrics.label_font() + 2.0);
            if metrics.shapes != Shapes::Circles && node.ending.is_none() {
                let glyph = Rect::around(point(strip.x + GLYPH, centre.y), GLYPH, GLYPH);
                NodeLook(Form::new(metrics.shapes, Kind::Inner, node.turn), Progress::Done)
                    .draw(canvas, self.theme, glyph);
                (centre.x, room) = (centre.x + GLYPH * 0.7, room - 1.5 * GLYPH);
            }
        }

        let text = self.inside.text(self.tree(), id, self.state);
        let is_provisional = matches!(progress, Progress::Unvisited | Progress::Cut)
            || self.state.get::<Value>(id).is_some_and(|value| value.certainty == Certainty::Running);
        let size = (room / Font::Bold.width(&text, 1.0)).floor().clamp(metrics.label_font(), largest);
        let style = TextStyle::new(if is_provisional { Font::Sans } else { Font::Bold }, size, colour).centred();
        if self.inside == Inside::Positions {
            canvas.text(text, centre, style);
        } else {
            canvas.group(Annotation::Value.of(self.key(id)), |canvas| canvas.text(text, centre, style));
        }
    }

    /// Under a leaf, and beside any other node.
    fn draw_name(&self, canvas: &mut Canvas, id: Id, frame: Rect, progress: Progress) {
        const GAP_BESIDE: f64 = 6.0;
        const GAP_BELOW: f64 = 5.0;
        /// Above the node's middle, as a share of its height.
        const LIFT: f64 = 0.16;
        let metrics = &self.view.metrics;
        let colour = if progress == Progress::Current { self.theme.now } else { self.theme.quiet };
        let style = TextStyle::new(Font::Bold, metrics.label_font(), colour);
        let beside = frame.centre().y - frame.height * LIFT;
        let (at, style) = if self.tree()[id].ending.is_some() {
            (point(frame.centre().x, frame.bottom() + style.size / 2.0 + GAP_BELOW), style.centred())
        } else if metrics.name_is_left(id) {
            (point(frame.x - GAP_BESIDE, beside), style.flush_right())
        } else {
            (point(frame.right() + GAP_BESIDE, beside), style)
        };
        canvas.text(metrics.name(id), at, style);
    }

    fn draw_stub(&self, canvas: &mut Canvas, id: Id, frame: Rect) {
        let metrics = &self.view.metrics;
        let (top, half) = (point(frame.centre().x, frame.bottom()), metrics.stub_width(id) / 2.0);
        let corners =
            [(-half * 0.45, -4.0), (half * 0.45, -4.0), (half, STUB_HEIGHT - 3.0), (-half, STUB_HEIGHT - 3.0)];
        canvas.path(
            Curve::polygon(&corners.map(|(x, y)| top + point(x, y))),
            Paint::new(self.theme.panel, Stroke::new(self.theme.faint, 1.0)),
        );
        canvas.text(metrics.stub_label(id), top + point(0.0, STUB_HEIGHT / 2.0 + 0.5), self.small().centred());
    }

    /// A dashed stroke above a top node that is not the root.
    fn draw_way_up(&self, canvas: &mut Canvas) {
        if let Some(top) = self.view.placed.first().filter(|top| top.entry.part.id() != Some(Tree::ROOT)) {
            let foot = point(top.frame.centre().x, top.frame.y);
            canvas.line(foot, foot - point(0.0, 16.0), Stroke::new(self.theme.quiet, 2.0).dashed());
        }
    }
}
