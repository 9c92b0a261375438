//! What of a tree is on the slide: all of it if it can be read, else a folding that follows the step.

use super::geometry::{Metrics, Placed};
use crate::compose::panels::{Arrangement, Needs};
use crate::graph::{Id, Tree};

use crate::layout::fold::{Folding, Part};
use crate::text::wrap::{self, MIN_SIZE};
use crate::trace::Step;

/// No slide holds more nodes than this.
const MOST_NODES: usize = 400;

/// The nodes that a slide shows, with their places.
pub struct View<'a> {
    pub metrics: Metrics<'a>,
    pub arrangement: Arrangement,
    pub placed: Vec<Placed>,
    pub is_folded: bool,
}

impl<'a> View<'a> {
    /// The whole tree, as large as the slide allows, or else an empty folding.
    pub fn new(largest: Metrics<'a>, needs: Needs) -> Self {
        let (tree, metrics) = (largest.tree, |font| Metrics { font, ..largest });
        let whole = (tree.len() <= MOST_NODES).then(|| Folding::whole(tree));
        let (arrangement, fitted) = Arrangement::choose(needs, |area| {
            let fitted = wrap::sizes(largest.font, MIN_SIZE)
                .map(metrics)
                .find_map(|metrics| Some((metrics, metrics.place(whole.as_ref()?, area, false)?)));
            let size = fitted.as_ref().map(|(metrics, _)| metrics.font);
            (fitted, size)
        });
        if let Some((metrics, placed)) = fitted {
            return Self { metrics, arrangement, placed, is_folded: false };
        }
        let shows_all_levels = |metrics: &Metrics| metrics.most_levels(arrangement.figure) > tree.height();
        let metrics = wrap::sizes(18.0, 15.0).map(metrics).find(shows_all_levels).unwrap_or(metrics(16.0));
        Self { metrics, arrangement, placed: Vec::new(), is_folded: true }
    }

    /// Refolds only when the step's nodes are not all in view.
    pub fn follow(&mut self, step: &Step) {
        let (tree, area) = (self.metrics.tree, self.arrangement.figure);
        let most_levels = self.metrics.most_levels(area);
        let arc = match (step.decisive.first(), &step.arcs[..], step.current.first()) {
            (Some(&arc), _, _) | (None, &[arc, ..], _) => Some(arc),
            (None, _, None) => step.chosen.iter().take(most_levels.max(2) - 1).next_back().copied(),
            (None, _, Some(&leaf)) if tree[leaf].size == 1 => tree[leaf].parent.map(|parent| (parent, leaf)),
            (None, _, Some(_)) => None,
        };
        let anchor = arc.map(|(parent, _)| parent).or(step.current.first().copied()).unwrap_or(Tree::ROOT);
        let child = arc.map(|(_, child)| child);
        let in_view = self.shows(|part| part == Part::Node(anchor))
            && child.is_none_or(|child| self.shows(|part| part.id() == Some(child)))
            && step.chosen.first().is_none_or(|&(top, _)| self.shows(|part| part.id() == Some(top)))
            && self.hides_no_child(anchor);
        if self.is_folded && !in_view {
            let folding = Folding::around(tree, anchor, child, most_levels, |folding| {
                self.metrics.place(folding, area, false).is_some()
            });
            self.placed = self.metrics.place(&folding, area, true).unwrap_or_default();
        }
    }

    fn shows(&self, wanted: impl Fn(Part) -> bool) -> bool {
        self.placed.iter().any(|placed| wanted(placed.entry.part))
    }

    fn hides_no_child(&self, id: Id) -> bool {
        let entry = self.placed.iter().map(|placed| &placed.entry).find(|entry| entry.part == Part::Node(id));
        entry.is_some_and(|entry| entry.children.iter().all(|&child| self.placed[child].entry.part.id().is_some()))
    }
}
