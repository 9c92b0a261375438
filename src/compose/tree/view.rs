//! What of a tree is on the slide: all of it if it can be read, else a folding that follows the step.

use super::fit::Fitter;
use super::metrics::{Branches, Metrics};
use super::miniature;
use super::plan::Plan;
use crate::compose::panels::{Arrangement, FULL_LABEL, Needs};
use crate::game::options;
use crate::graph::{Id, Tree};
use crate::layout::fold::{Folding, Part};
use crate::scene::Rect;
use crate::text::wrap;
use crate::trace::Step;

/// No slide holds more nodes with their labels than this.
const MOST_NODES: usize = 400;
/// The sizes of text in a tree that has to fold. The larger are used if every level still shows.
const FOLDED_FONTS: [f64; 2] = [20.0, 18.0];
/// The air in a folded tree, in ems.
const FOLDED_SLACK: f64 = 0.2;
/// In a folded tree, the widest label in ems that a straight branch takes, and that is not broken.
const STRAIGHT_LABEL: f64 = 2.5;
const UNBROKEN_LABEL: f64 = 5.0;

/// How much of the tree shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// Every node, without its text.
    Miniature,
    /// The line down to the step's node and its children, and unless it `is_close_up` as much more as fits.
    Folded {
        is_close_up: bool,
        label_height: f64,
    },
}

/// The nodes that a slide shows, with their places.
pub struct View<'a> {
    pub metrics: Metrics<'a>,
    pub arrangement: Arrangement,
    pub plan: Plan,
    pub extent: Extent,
}

impl<'a> View<'a> {
    /// As large as the slide allows. A folded view is empty until it has followed a step.
    pub fn new(tightest: Metrics<'a>, wanted: options::View, needs: Needs) -> Self {
        let may_be_whole = matches!(wanted, options::View::Auto | options::View::Whole);
        let fitter = (may_be_whole && tightest.tree.len() <= MOST_NODES).then(|| Fitter::new(tightest));
        let (arrangement, largest) = Arrangement::choose(needs, |area| {
            let largest = fitter.as_ref().and_then(|fitter| fitter.largest_text(FULL_LABEL, |_| area));
            (largest, largest.map(|metrics| metrics.font))
        });
        if let Some((fitter, largest)) = fitter.zip(largest) {
            let (metrics, plan) = fitter.loosen(largest, FULL_LABEL, arrangement.figure);
            return Self { metrics, arrangement, plan, extent: Extent::Whole };
        }
        let mut view = Self { metrics: tightest, arrangement, plan: Plan::default(), extent: Extent::Miniature };
        if wanted == options::View::Whole {
            (view.metrics, view.plan) = miniature::plan(tightest, arrangement.figure);
        } else {
            view.prepare_folding(wanted);
        }
        view
    }

    /// The whole tree as `metrics` and `plan` have it, without panels.
    pub fn whole((metrics, plan): (Metrics<'a>, Plan), area: Rect) -> Self {
        Self { metrics, arrangement: Arrangement::alone(area), plan, extent: Extent::Whole }
    }

    fn prepare_folding(&mut self, wanted: options::View) {
        let (tree, tightest) = (self.metrics.tree, self.metrics);
        let widest = tree.ids().map(|id| tightest.move_size(id).x).fold(0.0, f64::max) / tightest.font;
        let branches = match widest {
            ..=STRAIGHT_LABEL => Branches::Straight,
            ..=UNBROKEN_LABEL => Branches::Forked,
            _ => Branches::ForkedAndBroken,
        };
        let largest = if wanted == options::View::Auto { FOLDED_FONTS[0] } else { FULL_LABEL };
        for font in wrap::sizes(largest, FOLDED_FONTS[1]) {
            let metrics = Metrics { branches, slack: FOLDED_SLACK, has_square_leaves: true, ..tightest.at(font) };
            let label_height = tree.ids().map(|id| metrics.move_size(id).y).fold(0.0, f64::max);
            self.metrics = metrics;
            self.extent = Extent::Folded { is_close_up: wanted == options::View::CloseUp, label_height };
            // A lecturer who asks for a part wants it large: a parent, its node and the children will do.
            let levels = if wanted == options::View::Auto { tree.height() + 1 } else { 3 };
            if metrics.most_levels(label_height, self.arrangement.figure) >= levels {
                break;
            }
        }
    }

    /// A close-up is always of the step. Any other folding changes only when the step's nodes are not all in view.
    pub fn follow(&mut self, step: &Step) {
        let Extent::Folded { is_close_up, label_height } = self.extent else { return };
        let (metrics, tree, area) = (self.metrics, self.metrics.tree, self.arrangement.figure);
        let most_levels = metrics.most_levels(label_height, area);
        let arc = match (step.decisive.first(), &step.arcs[..], step.current.first()) {
            (Some(&arc), _, _) | (None, &[arc, ..], _) => Some(arc),
            (None, _, None) => step.chosen.iter().take(most_levels.max(2) - 1).next_back().copied(),
            (None, _, Some(&leaf)) if tree[leaf].size == 1 => tree[leaf].parent.map(|parent| (parent, leaf)),
            (None, _, Some(_)) => None,
        };
        let anchor = arc.map(|(parent, _)| parent).or(step.current.first().copied()).unwrap_or(Tree::ROOT);
        let child = arc.map(|(_, child)| child);
        let mut wanted = child.into_iter().chain(step.chosen.first().map(|&(top, _)| top));
        if !is_close_up && self.shows_every_child(anchor) && wanted.all(|id| self.plan.find(id).is_some()) {
            return;
        }
        let fits = |folding: &Folding| metrics.plan_folded(folding, label_height, area).1;
        let mut folding = Folding::down_to(tree, anchor, child, most_levels, fits);
        if !is_close_up {
            folding.open_round(tree, anchor, fits);
        }
        // What little is shown spreads over the area.
        let spread = [3.0, 2.0, 1.2, 0.6].map(|slack| Metrics { slack, ..metrics });
        let mut plans = spread.iter().map(|spread| spread.plan_folded(&folding, label_height, area));
        self.plan =
            plans.find(|(_, fits)| *fits).unwrap_or_else(|| metrics.plan_folded(&folding, label_height, area)).0;
    }

    /// How many nodes are drawn.
    pub fn node_count(&self) -> usize {
        self.plan.placed.iter().filter(|placed| placed.entry.part.id().is_some()).count()
    }

    fn shows_every_child(&self, id: Id) -> bool {
        let Some(placed) = self.plan.find(id).filter(|placed| placed.entry.part == Part::Node(id)) else {
            return false;
        };
        placed.entry.children.iter().all(|&child| self.plan.placed[child].entry.part.id().is_some())
    }
}
