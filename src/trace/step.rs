//! One step of a run: what a slide is made from.

use super::{Change, Panel};
use crate::graph::Id;
use crate::text::Phrase;
use crate::text::notation::Formula;

/// An arc, by the vertices that it leads from and to.
pub type ArcId = (Id, Id);

/// The part that a step plays in its run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum StepKind {
    /// It says what is about to be done.
    Opening,
    /// It moves the work along: a call, a look at the successors, a summary.
    #[default]
    Work,
    /// It asks the class for what a later step tells.
    Question,
    /// It gives an answer that could have been another: a value, a label, a cut or none.
    Decision,
    /// It states a result rather than work in progress.
    Result,
}

/// A reason and a formula, with what they are about and what they change.
#[derive(Debug, Clone, Default)]
pub struct Step {
    pub kind: StepKind,
    pub caption: Phrase,
    pub formula: Formula,
    /// The lines of pseudocode that run, by their names in the [`Listing`](super::Listing).
    pub lines: Vec<&'static str>,
    /// What the step changes for good.
    pub changes: Vec<Change>,
    /// What the step is about.
    pub current: Vec<Id>,
    /// What it looks at in order to decide.
    pub considered: Vec<Id>,
    /// The arcs along which it looks.
    pub arcs: Vec<ArcId>,
    /// The arcs that settle the matter.
    pub decisive: Vec<ArcId>,
    /// Arcs that are part of the answer.
    pub chosen: Vec<ArcId>,
    /// In a result, a move that wins from each vertex that has one.
    pub strategy: Vec<ArcId>,
    /// In a result, the positions of one game from the start in which both play their best.
    pub best_play: Vec<Id>,
    /// What is shown beside the pseudocode, in order.
    pub panels: Vec<Panel>,
    /// What comes before it in a deck that asks the class.
    pub asides: Vec<Aside>,
}

/// A question, or an answer that no step gives. It has no number and changes nothing.
#[derive(Debug, Clone)]
pub struct Aside {
    pub step: Step,
    /// How many of the next step's changes it shows. The others would give the answer away.
    pub changes_shown: usize,
}

impl Step {
    /// A step of work that is about nothing yet.
    pub fn new(caption: Phrase, formula: impl Into<Formula>) -> Self {
        Self { caption, formula: formula.into(), ..Self::default() }
    }

    /// Asks for what the formula `unknown = ?` leaves open.
    pub fn question(caption: Phrase, unknown: &str) -> Self {
        Self { kind: StepKind::Question, ..Self::new(caption, format!("{unknown} = ?")) }
    }

    /// Runs the lines of pseudocode with these names, and no others.
    pub fn on_lines(mut self, names: &[&'static str]) -> Self {
        self.lines = names.to_vec();
        self
    }

    /// Adds to what the step is about.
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

    /// Adds arcs that settle the matter.
    pub fn settled_by(mut self, arcs: impl IntoIterator<Item = ArcId>) -> Self {
        self.decisive.extend(arcs);
        self
    }

    /// Adds arcs that are part of the answer.
    pub fn choosing(mut self, arcs: impl IntoIterator<Item = ArcId>) -> Self {
        self.chosen.extend(arcs);
        self
    }

    /// Adds panels after those that it has.
    pub fn showing(mut self, panels: impl IntoIterator<Item = Panel>) -> Self {
        self.panels.extend(panels);
        self
    }

    /// Makes it a [`StepKind::Opening`].
    pub fn opening(self) -> Self {
        Self { kind: StepKind::Opening, ..self }
    }

    /// Makes it a [`StepKind::Question`].
    pub fn asking(self) -> Self {
        Self { kind: StepKind::Question, ..self }
    }

    /// Makes it a [`StepKind::Decision`].
    pub fn deciding(self) -> Self {
        Self { kind: StepKind::Decision, ..self }
    }

    /// Makes it a [`StepKind::Result`].
    pub fn concluding(self) -> Self {
        Self { kind: StepKind::Result, ..self }
    }

    /// With each node replaced by its `number`, and on this `line` alone. Only one step opens a run, so this is work.
    pub(super) fn renumbered(mut self, number: &impl Fn(Id) -> Id, line: &'static str) -> Self {
        let arcs = [&mut self.arcs, &mut self.decisive, &mut self.chosen, &mut self.strategy].into_iter().flatten();
        let nodes = [&mut self.current, &mut self.considered, &mut self.best_play].into_iter().flatten();
        arcs.flat_map(|(from, to)| [from, to]).chain(nodes).for_each(|id| *id = number(*id));
        let aside = |aside: Aside| Aside { step: aside.step.renumbered(number, line), ..aside };
        Self {
            kind: if self.kind == StepKind::Opening { StepKind::Work } else { self.kind },
            lines: vec![line],
            changes: self.changes.into_iter().map(|change| change.renumbered(number)).collect(),
            asides: self.asides.into_iter().map(aside).collect(),
            ..self
        }
    }

    /// Whether it states a result.
    pub fn concludes(&self) -> bool {
        self.kind == StepKind::Result
    }

    /// Whether a short telling keeps it: it states a result, or something is settled in it.
    pub fn is_key(&self) -> bool {
        self.concludes() || self.changes.iter().any(Change::settles)
    }
}

/// The arcs between neighbours in `path`.
pub fn arcs_along(path: &[Id]) -> impl Iterator<Item = ArcId> + '_ {
    path.windows(2).map(|pair| (pair[0], pair[1]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Outcome;
    use crate::trace::marks::{Chosen, Cut, InKernel};

    #[test]
    fn a_key_step_concludes_or_settles_something() {
        let is_key = |change| Step { changes: vec![Change::Pop, change], ..Step::default() }.is_key();
        assert!(is_key(Change::set(0, InKernel(true))));
        assert!(is_key(Change::set(0, Outcome::Lost)));
        assert!(is_key(Change::set(0, Cut)));
        assert!(!is_key(Change::set(0, InKernel(false))));
        assert!(!is_key(Change::set(0, Outcome::Won)));
        assert!(!is_key(Change::set(0, Chosen)));
        assert!(Step::default().concluding().is_key());
        assert!(!Step::default().deciding().is_key());
    }
}
