//! All the kernels of a small digraph with cycles, which may have none or several.

use super::retrograde::Labelling;
use crate::graph::{Digraph, Id, Outcome};

/// Every subset of this many vertices is tried.
const MOST_DRAWN: usize = 14;

/// A kernel holds every lost vertex and no won one, so only the drawn are tried. `None` if they are too many.
pub fn all(graph: &Digraph, labels: &Labelling) -> Option<Vec<Vec<Id>>> {
    let drawn = labels.all(Outcome::Drawn);
    if drawn.len() > MOST_DRAWN {
        return None;
    }
    let mut inside: Vec<bool> = labels.outcomes.iter().map(|&outcome| outcome == Outcome::Lost).collect();
    let mut kernels = Vec::new();
    for subset in 0..1_usize << drawn.len() {
        for (bit, &x) in drawn.iter().enumerate() {
            inside[x] = subset >> bit & 1 == 1;
        }
        if drawn.iter().all(|&x| inside[x] != graph.successors(x).any(|y| inside[y])) {
            kernels.push(graph.ids().filter(|&x| inside[x]).collect());
        }
    }
    Some(kernels)
}
