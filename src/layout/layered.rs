//! A digraph with all its arcs, which lead from left to right or from top to bottom.

use super::whole::{self, Flow};
use super::{Plan, columns, lanes, wide};
use crate::graph::Digraph;
use crate::scene::Rect;

/// Whether a slide that shows all of it can be taught from.
pub fn suits(graph: &Digraph) -> bool {
    graph.len() <= 66 && graph.arc_count() <= 160
}

/// Whether it can be fitted to an area promptly.
pub fn is_feasible(graph: &Digraph) -> bool {
    graph.len() <= 100 && graph.arc_count() <= 200
}

/// Fitted to `area` if it can be, and else as large as it needs.
pub fn plan(graph: &Digraph, area: Rect) -> Plan {
    plan_with(graph, area, Flow::Either)
}

/// The size of labels that [`plan`] is likely to give a feasible digraph, if it is likely to fit.
pub fn expected_font(graph: &Digraph, area: Rect) -> Option<f64> {
    whole::expected_font(graph, area, Flow::Either)
}

/// As [`plan`], but from left to right if `across`, and else from top to bottom.
pub fn plan_towards(graph: &Digraph, area: Rect, across: bool) -> Plan {
    plan_with(graph, area, if across { Flow::Across } else { Flow::Down })
}

fn plan_with(graph: &Digraph, area: Rect, flow: Flow) -> Plan {
    let unbounded = || {
        let layers: Vec<_> = graph.layers().into_iter().rev().collect();
        wide::plan(graph, &lanes::tightened(&layers, &graph.arcs().collect::<Vec<_>>()))
    };
    let fitted = is_feasible(graph).then(|| whole::plan(graph, area, flow)).flatten();
    fitted.or_else(unbounded).unwrap_or_else(|| columns::plan(graph, area))
}
