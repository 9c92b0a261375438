//! The branches of a tree at one step, with their labels and cuts.

use super::figure::Figure;
use super::metrics::LEADING;
use super::node;
use super::plan::{CUT_HEIGHT, Placed};
use super::view::Extent;
use crate::graph::Id;
use crate::scene::{Annotation, Canvas, Curve, Key, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;
use crate::trace::marks::{Chosen, Cut};

/// A tree with smaller text gets thinner branches, by this factor.
const ROOMY_FONT: f64 = 17.0;
const THINNING: f64 = 0.75;
/// More of the step's branches than this are thin, or the decisive one would be lost among them.
const MANY_BRANCHES: usize = 8;
/// How far down a branch without a label its cut is.
const CUT_SHARE: f64 = 0.68;
/// The length of a cut's strokes, at most and at least.
const CUT_SIZES: [f64; 2] = [24.0, 6.0];

/// What stands on a branch.
#[derive(Default)]
pub struct OnBranch {
    pub label: Option<Rect>,
    /// The box of the cut, and the direction of the branch there.
    pub cut: Option<(Rect, Point)>,
}

impl Figure<'_> {
    /// The heavier ones go on top.
    pub(super) fn draw_branches(&self, canvas: &mut Canvas) {
        let plan = &self.view.plan;
        let mut branches: Vec<(Stroke, &Placed)> = self.placed().map(|child| (self.stroke(child), child)).collect();
        branches.sort_by(|a, b| a.0.width.total_cmp(&b.0.width));
        for (stroke, child) in branches {
            let Some((corners, _)) = plan.branch(child) else { continue };
            let draw = |canvas: &mut Canvas| canvas.path(Curve::polyline(&corners), stroke);
            match child.entry.part.id().and_then(|id| Some((self.tree()[id].parent?, id))) {
                Some((parent, id)) => canvas.group(Key::arc(self.key(parent), self.key(id)), draw),
                // It leads to a count of the children that are left out.
                None => draw(canvas),
            }
        }
        for child in self.placed() {
            let (Some(id), OnBranch { label, cut }) = (child.entry.part.id(), self.on_branch(child)) else { continue };
            if let Some(frame) = label {
                canvas.group(Annotation::BranchLabel.of(self.key(id)), |canvas| self.draw_label(canvas, id, frame));
            }
            if let Some((frame, along)) = cut {
                canvas.group(Annotation::Cut.of(self.key(id)), |canvas| self.draw_cut(canvas, id, frame, along));
            }
        }
    }

    /// A cut goes under the label, or takes its place on a branch too short for both.
    pub(super) fn on_branch(&self, child: &Placed) -> OnBranch {
        let plan = &self.view.plan;
        let (Some(id), Some((_, row))) = (child.entry.part.id(), plan.branch(child)) else {
            return OnBranch::default();
        };
        let (strip, at) = (row.strip, |depth: f64| plan.on_branch(child, depth).unwrap_or_default());
        let size = self.view.metrics.move_size(id);
        let has_label = size.x > 0.0 && self.view.extent != Extent::Miniature;
        let label = has_label.then(|| Rect::around(at(strip.label_middle()), size.x, size.y));
        if !self.state.has::<Cut>(id) {
            return OnBranch { label, cut: None };
        }
        let (label, depth) = match strip.label {
            [top, bottom] if top == bottom => (None, strip.fall * CUT_SHARE),
            [_, bottom] if strip.fall - bottom >= CUT_HEIGHT => {
                (label, (bottom + CUT_HEIGHT / 2.0).midpoint(strip.fall - CUT_HEIGHT / 2.0))
            }
            _ => (None, strip.label_middle()),
        };
        // Its strokes stop short of those on the next branch.
        let siblings = child.entry.parent.iter().flat_map(|&parent| &plan.placed[parent].entry.children);
        let distances = siblings
            .filter_map(|&other| plan.on_branch(&plan.placed[other], depth))
            .map(|other| (other.x - at(depth).x).abs());
        let nearest = distances.filter(|&distance| distance > 0.0).fold(f64::MAX, f64::min);
        let side = (nearest * 0.85)
            .min(self.view.metrics.label_font())
            .min((strip.fall / 2.0).max(MIN_SIZE))
            .clamp(CUT_SIZES[1], CUT_SIZES[0]);
        OnBranch { label, cut: Some((Rect::around(at(depth), side, side), (at(depth + 1.0) - at(depth)).unit())) }
    }

    fn stroke(&self, child: &Placed) -> Stroke {
        let theme = self.theme;
        let Some(id) = child.entry.part.id() else { return Stroke::new(theme.arc, 1.2).dashed() };
        let among = |arcs: &[(Id, Id)]| arcs.iter().any(|&(_, to)| to == id);
        let (colour, width) = match id {
            _ if self.is_cut(id) => return Stroke::new(theme.arc, 1.2).dashed(),
            _ if among(&self.step.decisive) => (theme.now, 4.6),
            _ if among(&self.step.chosen) => (theme.result, 5.6),
            _ if self.state.is_open(id) => (theme.now, 3.6),
            _ if among(&self.step.arcs) => (theme.now, if self.step.arcs.len() > MANY_BRANCHES { 1.2 } else { 2.2 }),
            _ if self.state.has::<Chosen>(id) => (theme.result, if self.step.chosen.is_empty() { 3.8 } else { 2.4 }),
            _ => (theme.arc, 1.7),
        };
        let is_crowded = self.view.metrics.font < ROOMY_FONT || self.view.extent == Extent::Miniature;
        Stroke::new(colour, if is_crowded { width * THINNING } else { width })
    }

    fn draw_label(&self, canvas: &mut Canvas, id: Id, frame: Rect) {
        let style = TextStyle::new(Font::Sans, self.view.metrics.label_font(), self.theme.ink).centred();
        canvas.rounded(frame, 6.0, self.theme.paper);
        canvas.lines(&self.view.metrics.move_lines(id), point(frame.centre().x, frame.y), style.size * LEADING, style);
    }

    fn draw_cut(&self, canvas: &mut Canvas, id: Id, frame: Rect, along: Point) {
        let is_new = self.step.arcs.iter().any(|&(_, to)| to == id);
        let stroke = if is_new {
            Stroke::new(self.theme.now, frame.width / 6.5)
        } else {
            Stroke::new(self.theme.ink, frame.width / 9.0)
        };
        node::strike(canvas, frame.centre(), along * frame.width, stroke);
    }
}
