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
use crate::text::wrap::{self, SMALL_PRINT};
use crate::trace::Step;

/// No slide holds more nodes with their labels than this.
const MOST_NODES: usize = 400;
/// The size of text in a tree that has to fold, if every level then shows.
const LARGEST_FOLDED: f64 = 20.0;
/// A node, its parent and its children.
const CLOSE_LEVELS: usize = 3;
/// The slacks, in ems, with which a folding that is narrow spreads over its area.
const SPREADS: [f64; 6] = [6.0, 4.0, 2.8, 1.8, 1.1, 0.6];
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
            // A close-up needs little room, and leaves the rest to the panels.
            let is_enough = wanted == options::View::CloseUp
                && Self::folded(tightest, wanted, Arrangement::alone(area)).holds_any_close_up();
            (largest, largest.map(|metrics| metrics.font).or(is_enough.then_some(FULL_LABEL)))
        });
        if let Some((fitter, largest)) = fitter.zip(largest) {
            let (metrics, plan) = fitter.loosen(largest, FULL_LABEL, arrangement.figure);
            return Self { metrics, arrangement, plan, extent: Extent::Whole };
        }
        if wanted != options::View::Whole {
            return Self::folded(tightest, wanted, arrangement);
        }
        let (metrics, plan) = miniature::plan(tightest, arrangement.figure);
        Self { metrics, arrangement, plan, extent: Extent::Miniature }
    }

    /// The whole tree as `metrics` and `plan` have it, without panels.
    pub fn whole((metrics, plan): (Metrics<'a>, Plan), area: Rect) -> Self {
        Self { metrics, arrangement: Arrangement::alone(area), plan, extent: Extent::Whole }
    }

    fn folded(tightest: Metrics<'a>, wanted: options::View, arrangement: Arrangement) -> Self {
        let tree = tightest.tree;
        let widest = tree.ids().map(|id| tightest.move_size(id).x).fold(0.0, f64::max) / tightest.font;
        let branches = match widest {
            ..=STRAIGHT_LABEL => Branches::Straight,
            ..=UNBROKEN_LABEL => Branches::Forked,
            _ => Branches::ForkedAndBroken,
        };
        let at = |font: f64| {
            let metrics = Metrics { branches, slack: FOLDED_SLACK, has_square_leaves: true, ..tightest.at(font) };
            (metrics, tree.ids().map(|id| metrics.move_size(id).y).fold(0.0, f64::max))
        };
        // A lecturer who asks for a part wants it large, and a few levels will do.
        let (largest, levels) = match wanted {
            options::View::Auto => (LARGEST_FOLDED, tree.height() + 1),
            _ => (FULL_LABEL, CLOSE_LEVELS),
        };
        let (metrics, label_height) = wrap::sizes(largest, SMALL_PRINT)
            .map(at)
            .find(|(metrics, label_height)| metrics.most_levels(*label_height, arrangement.figure) >= levels)
            .unwrap_or_else(|| at(SMALL_PRINT));
        let extent = Extent::Folded { is_close_up: wanted == options::View::CloseUp, label_height };
        Self { metrics, arrangement, plan: Plan::default(), extent }
    }

    /// Whether a few levels fit, and all the children of the node that has most.
    fn holds_any_close_up(mut self) -> bool {
        let tree = self.metrics.tree;
        let widest = tree.ids().max_by_key(|&id| tree[id].children.len()).unwrap_or(Tree::ROOT);
        self.follow(&Step::default().about([widest]));
        self.shows_every_child(widest)
            && self.plan.rows.len() >= CLOSE_LEVELS.min(tree.height() + 1 - self.plan.rows[0].ply)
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
        let spread = SPREADS.map(|slack| Metrics { slack, ..metrics });
        let mut plans = spread.iter().map(|spread| spread.plan_folded(&folding, label_height, area));
        self.plan =
            plans.find(|(_, fits)| *fits).unwrap_or_else(|| metrics.plan_folded(&folding, label_height, area)).0;
    }

    /// How many nodes are drawn.
    pub fn node_count(&self) -> usize {
        self.plan.placed.iter().filter(|placed| placed.entry.part.id().is_some()).count()
    }

    /// How many counts such as `+12` are drawn.
    pub fn hidden_groups(&self) -> usize {
        self.plan.placed.iter().filter(|placed| !matches!(placed.entry.part, Part::Node(_))).count()
    }

    fn shows_every_child(&self, id: Id) -> bool {
        let Some(placed) = self.plan.find(id).filter(|placed| placed.entry.part == Part::Node(id)) else {
            return false;
        };
        placed.entry.children.iter().all(|&child| self.plan.placed[child].entry.part.id().is_some())
    }
}
