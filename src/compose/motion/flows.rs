//! What passes from one part of a figure to another in a step.

use crate::graph::Id;
use crate::scene::{Annotation, Key};
use crate::trace::{State, Step, Value};

/// More values than this on their way at once are a swarm.
const MOST_VALUES: usize = 16;

/// What the group `to` holds has come from the group `from`.
#[derive(Debug, Clone, PartialEq)]
pub struct Flow {
    pub from: Key,
    pub to: Key,
}

impl Flow {
    /// From the value of one vertex or node to that of another, by their keys.
    pub fn of_value(from: &str, to: &str) -> Self {
        Self { from: Annotation::Value.of(from), to: Annotation::Value.of(to) }
    }

    /// `flows`, unless they are too many to follow.
    pub fn if_few(flows: Vec<Self>) -> Vec<Self> {
        if flows.len() <= MOST_VALUES { flows } else { Vec::new() }
    }
}

/// A value that `step` sets comes against the arcs that settle it, or else against all that it looks along.
pub fn values_along_arcs<'a>(state: &State, step: &Step, key: impl Fn(Id) -> &'a str) -> Vec<Flow> {
    let is_set = |x: Id| step.changes.iter().any(|change| change.sets::<Value>().is_some_and(|(own, _)| own == x));
    let arcs = if step.decisive.is_empty() { &step.arcs } else { &step.decisive };
    if arcs.len() > MOST_VALUES {
        return Vec::new();
    }
    let carrying = arcs.iter().filter(|&&(x, y)| is_set(x) && state.has::<Value>(y));
    carrying.map(|&(x, y)| Flow::of_value(key(y), key(x))).collect()
}
