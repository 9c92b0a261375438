//! The latest drawings, kept by their tasks, so that a digraph is laid out once for all its languages and algorithms.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::drawing::Drawing;
use super::task::Task;

/// Enough for a course, and little for a server that runs for days.
const MOST_KEPT: usize = 256;

type Slot = Arc<OnceLock<Option<Drawing>>>;

static KEPT: Mutex<VecDeque<(Task, Slot)>> = Mutex::new(VecDeque::new());

/// What `draw` gives for `task`. A second thread with the same task waits for the first.
pub fn remembered(task: &Task, draw: impl FnOnce(&Task) -> Option<Drawing>) -> Option<Drawing> {
    slot(task).get_or_init(|| draw(task)).clone()
}

fn slot(task: &Task) -> Slot {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, slot)) = kept.iter().find(|(known, _)| known == task) {
        return Arc::clone(slot);
    }
    let slot = Slot::default();
    kept.truncate(MOST_KEPT - 1);
    kept.push_front((task.clone(), Arc::clone(&slot)));
    slot
}
