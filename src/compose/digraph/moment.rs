//! What is known of a digraph's vertices at one step, whichever view shows them.

use super::look::{Attention, Standing};
use crate::graph::{Id, Outcome};
use crate::trace::marks::{Level, Removed};
use crate::trace::{State, Step, Value};

/// A step, with all that the steps so far have found.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub state: &'a State,
    pub step: &'a Step,
    /// The function whose values are shown.
    pub function: Option<&'a str>,
    /// The look of a vertex that is not yet decided.
    pub undecided: Standing,
}

impl Moment<'_> {
    pub fn standing(&self, x: Id) -> Standing {
        Standing::of(self.state, x).unwrap_or(self.undecided)
    }

    /// Its level, Grundy value or distance, if that is known and shown.
    pub fn value(&self, x: Id) -> Option<u32> {
        self.function?;
        self.state.get::<Value>(x)?.typeset(false).parse().ok()
    }

    /// What is known of `x`, in a few signs: `g = 2`, `N · d = 3`. `None` where no function is shown.
    pub fn finding(&self, x: Id) -> Option<String> {
        let function = self.function?;
        Some(match (self.state.get::<Outcome>(x), self.value(x)) {
            (Some(outcome), Some(value)) => format!("{} · {function} = {value}", outcome.letter()),
            (Some(outcome), None) => outcome.letter().into(),
            (None, Some(value)) => format!("{function} = {value}"),
            (None, None) => format!("{function} = ?"),
        })
    }

    /// The vertices that this very step deletes.
    pub fn deleted(&self) -> Vec<Id> {
        let deleted = self.step.changes.iter().filter_map(|change| change.sets::<Removed>());
        deleted.map(|(x, _)| x).filter(|&x| Attention::lasting(self.state, x) == Attention::Removed).collect()
    }

    /// Whether the vertices have been grouped by level.
    pub fn is_grouped(&self) -> bool {
        self.state.has::<Level>(0)
    }

    /// Whether `x` has its level while others still lack theirs.
    pub fn is_measured(&self, x: Id) -> bool {
        self.state.has::<Value>(x) && !self.is_grouped()
    }

    /// The level at which the step works, once the vertices are grouped.
    pub fn level(&self) -> Option<usize> {
        self.state.get(*self.step.current.first()?).map(|Level(level)| level)
    }
}
