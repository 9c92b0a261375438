//! All the kernels of a small digraph with cycles, which may have none or several.

use super::retrograde::Solution;
use crate::graph::{Digraph, Id, Outcome};

/// Every subset of this many vertices is tried.
const MOST_DRAWN: usize = 14;

/// A kernel holds every lost vertex and no won one, so only the drawn are tried. `None` if they are too many.
pub fn all(graph: &Digraph, labels: &Solution) -> Option<Vec<Vec<Id>>> {
    let drawn = Some(labels.all(Outcome::Drawn)).filter(|drawn| drawn.len() <= MOST_DRAWN)?;
    let mut inside: Vec<bool> = labels.outcomes.iter().map(|&outcome| outcome == Outcome::Lost).collect();
    let kernels = (0..1_usize << drawn.len()).filter_map(|subset| {
        drawn.iter().enumerate().for_each(|(bit, &x)| inside[x] = subset >> bit & 1 == 1);
        let is_kernel = drawn.iter().all(|&x| inside[x] != graph.successors(x).any(|y| inside[y]));
        is_kernel.then(|| graph.ids().filter(|&x| inside[x]).collect())
    });
    Some(kernels.collect())
}
