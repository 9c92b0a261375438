//! The lasting changes of a run, and the state that replaying them gives.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::marks::Repeat;
use crate::graph::Id;

/// Something that is known about a vertex or a node, which holds at most one mark of each type.
///
/// [`marks`](super::marks) has those that the figures draw. An algorithm may declare more in its own files.
pub trait Mark: Any + Debug + Send + Sync {
    /// Whether the step that sets this mark is a key step.
    fn settles(&self) -> bool {
        false
    }
}

/// What a step changes for good.
#[derive(Debug, Clone)]
pub enum Change {
    /// The node gets the mark, in place of any of the same type.
    Set(Id, Arc<dyn Mark>),
    /// Every node loses its mark of this type.
    Reset(TypeId),
    /// These nodes come into view, in a figure that grows.
    Reveal(Range<Id>),
    /// A call at the node goes on the stack.
    Push(Id),
    /// The innermost call returns.
    Pop,
}

impl Change {
    /// Gives `x` the `mark`.
    pub fn set(x: Id, mark: impl Mark) -> Self {
        Self::Set(x, Arc::new(mark))
    }

    /// Takes the marks of type `M` from every node.
    pub fn reset<M: Mark>() -> Self {
        Self::Reset(TypeId::of::<M>())
    }

    /// The node and its mark, if this change sets one of type `M`.
    pub fn sets<M: Mark>(&self) -> Option<(Id, &M)> {
        let Self::Set(x, mark) = self else { return None };
        Some((*x, as_any(mark).downcast_ref()?))
    }

    /// With each node of a tree replaced by its `number`.
    pub(super) fn renumbered(self, number: &impl Fn(Id) -> Id) -> Self {
        if let Some((x, &Repeat(first))) = self.sets() {
            return Self::set(number(x), Repeat(number(first)));
        }
        match self {
            Self::Set(x, mark) => Self::Set(number(x), mark),
            Self::Push(x) => Self::Push(number(x)),
            other => other,
        }
    }

    pub(super) fn settles(&self) -> bool {
        matches!(self, Self::Set(_, mark) if mark.settles())
    }
}

fn as_any(mark: &Arc<dyn Mark>) -> &dyn Any {
    mark.as_ref()
}

/// What is known after some of a run's steps.
#[derive(Debug, Clone, Default)]
pub struct State {
    marks: FxHashMap<(TypeId, Id), Arc<dyn Mark>>,
    revealed: Vec<Range<Id>>,
    stack: Vec<Id>,
    /// The members of `stack`, which may be as deep as the graph is large.
    open: FxHashSet<Id>,
}

impl State {
    /// Makes the `changes`, in order.
    pub fn apply<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) {
        for change in changes {
            match change {
                Change::Set(x, mark) => {
                    self.marks.insert((as_any(mark).type_id(), *x), Arc::clone(mark));
                }
                Change::Reset(reset) => self.marks.retain(|(kind, _), _| kind != reset),
                Change::Reveal(nodes) => self.revealed.push(nodes.clone()),
                Change::Push(x) => {
                    self.stack.push(*x);
                    self.open.insert(*x);
                }
                Change::Pop => {
                    if let Some(x) = self.stack.pop() {
                        self.open.remove(&x);
                    }
                }
            }
        }
    }

    /// Gives `x` the `mark`, outside any run.
    pub fn set(&mut self, x: Id, mark: impl Mark) {
        self.apply([&Change::set(x, mark)]);
    }

    /// The mark of type `M` that `x` has.
    pub fn get<M: Mark + Copy>(&self, x: Id) -> Option<M> {
        as_any(self.marks.get(&(TypeId::of::<M>(), x))?).downcast_ref().copied()
    }

    /// Whether `x` has a mark of type `M`.
    pub fn has<M: Mark>(&self, x: Id) -> bool {
        self.marks.contains_key(&(TypeId::of::<M>(), x))
    }

    /// Those of `nodes` that have this very `mark`.
    pub fn marked<M: Mark + Copy + PartialEq>(&self, nodes: Range<Id>, mark: M) -> Vec<Id> {
        nodes.filter(|&x| self.get(x) == Some(mark)).collect()
    }

    /// Whether a [`Change::Reveal`] has named `x`.
    pub fn is_revealed(&self, x: Id) -> bool {
        self.revealed.iter().any(|nodes| nodes.contains(&x))
    }

    /// The nodes whose calls have not returned, the outermost first.
    pub fn stack(&self) -> &[Id] {
        &self.stack
    }

    /// Whether `x` is on the stack.
    pub fn is_open(&self, x: Id) -> bool {
        self.open.contains(&x)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::marks::Cut;

    #[derive(Debug, Clone, Copy, PartialEq)]
    struct Visits(u32);

    impl Mark for Visits {}

    fn after(changes: &[Change]) -> State {
        let mut state = State::default();
        state.apply(changes);
        state
    }

    #[test]
    fn a_mark_replaces_only_one_of_its_own_type_and_node() {
        let state = after(&[
            Change::set(1, Visits(1)),
            Change::set(2, Visits(1)),
            Change::set(1, Cut),
            Change::set(1, Visits(2)),
        ]);
        assert_eq!([0, 1, 2].map(|x| state.get(x)), [None, Some(Visits(2)), Some(Visits(1))]);
        assert_eq!([1, 2].map(|x| state.has::<Cut>(x)), [true, false]);
        assert_eq!(state.marked(0..3, Visits(1)), [2]);
    }

    #[test]
    fn a_reset_clears_one_type_everywhere() {
        let state = after(&[
            Change::set(0, Visits(1)),
            Change::set(1, Visits(1)),
            Change::set(1, Cut),
            Change::reset::<Visits>(),
            Change::set(2, Visits(3)),
        ]);
        assert_eq!([0, 1, 2].map(|x| state.has::<Visits>(x)), [false, false, true]);
        assert!(state.has::<Cut>(1));
    }

    #[test]
    fn what_is_revealed_stays_in_view() {
        let state = after(&[Change::Reveal(0..1), Change::Reveal(3..Id::MAX)]);
        assert_eq!([0, 1, 2, 3, 1 << 30].map(|x| state.is_revealed(x)), [true, false, false, true, true]);
    }

    #[test]
    fn a_node_is_open_until_its_call_returns() {
        let state = after(&[Change::Push(0), Change::Push(1), Change::Pop, Change::Push(2)]);
        assert_eq!(state.stack(), [0, 2]);
        assert_eq!([0, 1, 2].map(|x| state.is_open(x)), [true, false, true]);
    }

    #[test]
    fn a_change_tells_what_it_sets() {
        let change = Change::set(4, Visits(7));
        assert_eq!(change.sets(), Some((4, &Visits(7))));
        assert!(change.sets::<Cut>().is_none());
    }
}
