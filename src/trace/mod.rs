//! What an algorithm leaves behind: steps, each a few lasting changes, a focus and a reason.
//!
//! An algorithm emits events of its own. The narrator beside it turns them into changes and steps,
//! which it hands to a [`Recorder`].

mod listing;
pub mod marks;
mod panel;
mod recorder;
mod state;
mod step;

pub use listing::Listing;
pub use marks::{Certainty, Value};
pub use panel::{BinaryRow, BinaryTable, Facts, Panel};
pub use recorder::{Detail, Recorder, Shown};
pub use state::{Change, Mark, State};
pub use step::{ArcId, Aside, Step, StepKind, arcs_along};

use crate::text::{Lang, Phrase};

/// A recorded run.
#[derive(Debug, Clone, Default)]
pub struct Trace {
    /// The message with the pseudocode whose lines the steps name.
    pub pseudocode: Phrase,
    pub steps: Vec<Step>,
}

impl Trace {
    /// The pseudocode in `lang`.
    pub fn listing(&self, lang: Lang) -> Listing {
        Listing::parse(&lang.say(&self.pseudocode))
    }

    /// The changes of all the steps, in order.
    pub fn changes(&self) -> impl Iterator<Item = &Change> + Clone {
        self.steps.iter().flat_map(|step| &step.changes)
    }

    /// Whether the run ever gives a node a mark of type `M`.
    pub fn sets<M: Mark>(&self) -> bool {
        self.changes().any(|change| change.sets::<M>().is_some())
    }

    /// Whether the run ever puts a call on the stack.
    pub fn has_calls(&self) -> bool {
        self.changes().any(|change| matches!(change, Change::Push(_)))
    }

    /// The state after the last step.
    pub fn final_state(&self) -> State {
        let mut state = State::default();
        state.apply(self.changes());
        state
    }
}
