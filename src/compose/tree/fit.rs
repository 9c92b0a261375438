//! The best drawing of a whole tree that an area allows. Large text comes first, and what is left goes into air.

use super::metrics::{Branches, Metrics};
use super::plan::Plan;
use crate::game::search_options::Names;
use crate::layout::fold::{Entry, Folding};
use crate::scene::Rect;
use crate::text::wrap::{self, MIN_SIZE};

/// Each kind of branch, with how much larger it must make the text to be worth its bends.
const BRANCHES: [(Branches, f64); 3] =
    [(Branches::Straight, 0.0), (Branches::Forked, 2.5), (Branches::ForkedAndBroken, 4.0)];
/// Squat rows are only for a narrow tree whose text would be small: their handicap, largest text and least slack.
const SQUAT_HANDICAP: f64 = 3.0;
const SQUAT_FONT: f64 = 20.0;
const SQUAT_SLACK: f64 = 0.9;
/// The slacks that are tried, in ems.
const SLACKS: [f64; 10] = [3.0, 2.2, 1.6, 1.2, 0.9, 0.6, 0.4, 0.25, 0.15, 0.07];
const CLEARANCES: [f64; 3] = [18.0, 13.0, 9.0];
const CLEARANCES_OF_FEW: [f64; 3] = [26.0, 18.0, 13.0];
/// A tree has plenty of room for all its names if each is one letter, or its author's, and this slack remains.
const MOST_LETTERS: usize = 26;
const PLENTY: f64 = 0.25;

/// Fits one tree into areas.
pub struct Fitter<'a> {
    tightest: Metrics<'a>,
    entries: Vec<Entry>,
}

impl<'a> Fitter<'a> {
    /// `tightest` has the choices that are not the fitter's to make.
    pub fn new(tightest: Metrics<'a>) -> Self {
        Self { tightest, entries: Folding::whole(tightest.tree).entries(tightest.tree) }
    }

    /// The tightest metrics with the largest text, up to `largest`, that fit in the area which `area_for` gives them.
    pub fn largest_text(&self, largest: f64, area_for: impl Fn(&Metrics) -> Rect) -> Option<Metrics<'a>> {
        let tree = self.tightest.tree;
        let has_labels = tree.nodes().iter().any(|node| node.labels.move_label.is_some() || node.probability.is_some());
        let mut best: Option<(Metrics, f64)> = None;
        let kinds = BRANCHES[..if has_labels { BRANCHES.len() } else { 1 }].iter();
        let upright = kinds.map(|&(branches, handicap)| (Metrics { branches, ..self.tightest }, handicap));
        // Squat rows leave no free place for a name that a step brings up.
        let names = if self.tightest.names == Names::None { Names::None } else { Names::All };
        let squat = Metrics { is_squat: true, names, slack: SQUAT_SLACK, ..self.tightest };
        for (kind, handicap) in upright.chain([(squat, SQUAT_HANDICAP)]) {
            let largest = if kind.is_squat { largest.min(SQUAT_FONT) } else { largest };
            let fonts =
                wrap::sizes(largest, MIN_SIZE).take_while(|font| best.is_none_or(|best| font - handicap > best.1));
            let mut candidates = fonts.flat_map(|font| self.namings(kind.at(font)));
            let found = candidates.find(|metrics| self.plan(metrics, area_for(metrics)).is_some());
            best = found.map(|metrics| (metrics, metrics.font - handicap)).or(best);
        }
        best.map(|(metrics, _)| metrics)
    }

    /// Spends the room that `metrics` leave in `area`: on the values of inner nodes, up to `largest`, and then on air.
    pub fn loosen(&self, mut metrics: Metrics<'a>, largest: f64, area: Rect) -> (Metrics<'a>, Plan) {
        let roomier = CLEARANCES.map(|clearance| Metrics { clearance, ..metrics });
        metrics = self.first_fit(roomier, area).unwrap_or(metrics);
        let larger = wrap::sizes(largest, metrics.font).map(|inner_font| Metrics { inner_font, ..metrics });
        metrics = self.first_fit(larger, area).unwrap_or(metrics);
        let roomier = CLEARANCES_OF_FEW.map(|clearance_of_few| Metrics { clearance_of_few, ..metrics });
        metrics = self.first_fit(roomier, area).unwrap_or(metrics);
        let square = Metrics { has_square_leaves: true, slack: metrics.slack.max(PLENTY), ..metrics };
        metrics = self.first_fit([square], area).unwrap_or(metrics);
        let slacker =
            SLACKS.into_iter().filter(|&slack| slack > metrics.slack).map(|slack| Metrics { slack, ..metrics });
        metrics = self.first_fit(slacker, area).unwrap_or(metrics);
        (metrics, self.plan(&metrics, area).unwrap_or_default())
    }

    /// The height of the tree, when each branch falls `spare` more than it must.
    pub fn height(&self, metrics: &Metrics, spare: f64) -> f64 {
        metrics.height_with(&self.entries, spare)
    }

    /// `metrics`, after the same with every name if that might have plenty of room.
    fn namings(&self, metrics: Metrics<'a>) -> impl Iterator<Item = Metrics<'a>> + use<'a> {
        let letters = metrics.tree.nodes().iter().filter(|node| node.labels.name.is_none()).count();
        let may_name_all = metrics.names == Names::Auto && letters <= MOST_LETTERS;
        may_name_all.then_some(Metrics { names: Names::All, slack: PLENTY, ..metrics }).into_iter().chain([metrics])
    }

    fn first_fit(&self, candidates: impl IntoIterator<Item = Metrics<'a>>, area: Rect) -> Option<Metrics<'a>> {
        candidates.into_iter().find(|metrics| self.plan(metrics, area).is_some())
    }

    fn plan(&self, metrics: &Metrics, area: Rect) -> Option<Plan> {
        metrics.plan_whole(&self.entries, area)
    }
}
