//! What an algorithm leaves behind: steps, each a few lasting changes, a focus and a reason.

mod recorder;
mod state;

pub use recorder::{Detail, Recorder, Shown};
pub use state::{Certainty, Change, State, Value};

use crate::graph::Id;
use crate::text::Phrase;
use crate::text::notation::Formula;

pub type Arc = (Id, Id);

#[derive(Debug, Clone, Default)]
pub struct Step {
    pub caption: Phrase,
    pub formula: Formula,
    /// The lines of pseudocode that run, from 1.
    pub lines: Vec<usize>,
    /// What the step changes for good.
    pub changes: Vec<Change>,
    /// What the step is about.
    pub current: Vec<Id>,
    /// What it looks at in order to decide.
    pub considered: Vec<Id>,
    pub arcs: Vec<Arc>,
    /// The arcs that settle the matter.
    pub decisive: Vec<Arc>,
    /// Arcs that are part of the answer.
    pub chosen: Vec<Arc>,
    /// Working state that belongs to this algorithm alone.
    pub facts: Option<Facts>,
    /// The step is about how much of the tree was searched.
    pub compares_work: bool,
    /// The step states a result rather than work in progress.
    pub concludes: bool,
}

/// A few formulas under a heading, of which one may be the present one.
#[derive(Debug, Clone)]
pub struct Facts {
    pub heading: Phrase,
    pub lines: Vec<Formula>,
    pub present: Option<usize>,
}

impl Step {
    pub fn new(caption: Phrase, formula: impl Into<Formula>) -> Self {
        Self { caption, formula: formula.into(), ..Self::default() }
    }

    pub fn on_lines(mut self, lines: &[usize]) -> Self {
        self.lines = lines.to_vec();
        self
    }

    pub fn about(mut self, current: impl IntoIterator<Item = Id>) -> Self {
        self.current.extend(current);
        self
    }

    /// Looks along the arcs from `x` to each of `successors`.
    pub fn looking(mut self, x: Id, successors: impl IntoIterator<Item = Id>) -> Self {
        for y in successors {
            self.considered.push(y);
            self.arcs.push((x, y));
        }
        self
    }

    pub fn settled_by(mut self, arcs: impl IntoIterator<Item = Arc>) -> Self {
        self.decisive.extend(arcs);
        self
    }

    pub fn choosing(mut self, arcs: impl IntoIterator<Item = Arc>) -> Self {
        self.chosen.extend(arcs);
        self
    }

    pub fn showing(mut self, facts: Facts) -> Self {
        self.facts = Some(facts);
        self
    }

    pub fn concluding(mut self) -> Self {
        self.concludes = true;
        self
    }
}

/// The arcs between neighbours in `path`.
pub fn arcs_along(path: &[Id]) -> impl Iterator<Item = Arc> + '_ {
    path.windows(2).map(|pair| (pair[0], pair[1]))
}
