//! What a close-up shows of a step: two tiers of vertices, and the arcs from the upper to the lower.

use std::collections::BTreeMap;

use crate::compose::digraph::look::{Emphasis, Standing};
use crate::compose::digraph::moment::Moment;
use crate::graph::{Digraph, Id};
use crate::trace::ArcId;

/// The vertices and arcs that a step is about.
pub struct Focus {
    pub upper: Vec<Id>,
    pub lower: Vec<Id>,
    pub arcs: BTreeMap<ArcId, Emphasis>,
    /// Where the step is about a set, the member whose successors make the lower tier.
    pub example: Option<Id>,
}

impl Focus {
    /// `None` if the step is about the whole digraph.
    pub fn of(graph: &Digraph, moment: Moment) -> Option<Self> {
        let step = moment.step;
        if step.concludes() {
            return None;
        }
        let groups = [
            (&step.arcs, Emphasis::Considered),
            (&step.chosen, Emphasis::Chosen),
            (&step.decisive, Emphasis::Decisive),
        ];
        let arcs: BTreeMap<ArcId, Emphasis> =
            groups.into_iter().flat_map(|(arcs, emphasis)| arcs.iter().map(move |&arc| (arc, emphasis))).collect();
        if step.arcs.first().is_some_and(|(from, _)| !step.current.contains(from)) {
            return Some(Self { upper: step.considered.clone(), lower: step.current.clone(), arcs, example: None });
        }
        if let Some(&(from, _)) = arcs.keys().next() {
            let mut focus = Self::fan(graph, from, Emphasis::Quiet);
            focus.arcs.extend(arcs);
            return Some(focus);
        }
        match step.current[..] {
            [] => {
                let upper = moment.deleted();
                (!upper.is_empty()).then_some(Self { upper, lower: Vec::new(), arcs, example: None })
            }
            [only] => Some(Self::fan(graph, only, Emphasis::Quiet)),
            _ => Some(Self::of_set(graph, moment)),
        }
    }

    fn fan(graph: &Digraph, x: Id, emphasis: Emphasis) -> Self {
        let lower: Vec<Id> = graph.successors(x).collect();
        Self { upper: vec![x], arcs: lower.iter().map(|&y| ((x, y), emphasis)).collect(), lower, example: None }
    }

    /// The example is one that joins the kernel, if any does, and has a few moves.
    fn of_set(graph: &Digraph, moment: Moment) -> Self {
        const TELLING_MOVES: usize = 5;
        let mut upper = moment.step.current.clone();
        let dullness =
            |&x: &Id| (moment.standing(x) != Standing::Kernel, graph.successors(x).count().abs_diff(TELLING_MOVES));
        let Some(example) = upper.iter().copied().filter(|&x| !graph.is_terminal(x)).min_by_key(dullness) else {
            return Self { upper, lower: Vec::new(), arcs: BTreeMap::new(), example: None };
        };
        // The first is the last to be left out.
        upper.sort_by_key(|&x| x != example);
        Self { upper, example: Some(example), ..Self::fan(graph, example, Emphasis::Considered) }
    }
}
