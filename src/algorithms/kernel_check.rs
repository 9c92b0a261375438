//! Checks a kernel against the definition, and tells the check as steps.

use super::kernel::Kernel;
use crate::error::{Error, Result};
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::Step;

/// Past this many kernel vertices, the check is told for all of them at once.
const TOLD_SINGLY: usize = 6;

/// The steps that show the kernel to be stable, then those that show it to be absorbing.
pub fn check(graph: &Digraph, solution: &Kernel) -> Result<Vec<Step>> {
    let in_kernel = &solution.in_kernel;
    if let Some(x) = graph.ids().find(|&x| in_kernel[x] == graph.successors(x).any(|y| in_kernel[y])) {
        return Err(Error::new(format!("the computed set is no kernel: it fails at {}", graph.label(x)))
            .hint("this is a fault in gamedeck; please report it with the game file"));
    }
    let kernel = solution.members();
    let told_singly = if kernel.len() <= TOLD_SINGLY { &kernel[..] } else { &[] };
    let mut steps = Vec::new();

    steps.extend(told_singly.iter().filter(|&&x| !graph.is_terminal(x)).map(|&x| stable_at(graph, x)));
    let mut stable = Step::new(Phrase::new("check-stable"), "x ∈ K ⇒ Γ(x) ∩ K = ∅").on_lines(&["stable"]).concluding();
    stable.arcs = graph.arcs().filter(|&(x, _)| in_kernel[x]).collect();
    steps.push(stable);

    steps.extend(told_singly.iter().filter_map(|&y| absorbed_by(graph, y)));
    let outside = graph.len() - kernel.len();
    let absorbing = Step::new(Phrase::new("check-absorbing").with("count", outside), "x ∉ K ⇒ Γ(x) ∩ K ≠ ∅");
    steps.push(absorbing.on_lines(&["absorbing"]).choosing(graph.arcs().filter(|&(_, y)| in_kernel[y])).concluding());
    Ok(steps)
}

fn stable_at(graph: &Digraph, x: Id) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let labels = notation::terms(&graph.labels(&successors));
    let formula =
        Formula::eliding(|keep| format!("{} ∩ K = {} ∩ K = ∅", graph.term_of("Γ", x), notation::set(&labels, keep)));
    Step::new(Phrase::new("check-stable-at").with("x", graph.label(x)), formula)
        .on_lines(&["stable"])
        .about([x])
        .looking(x, successors)
}

fn absorbed_by(graph: &Digraph, y: Id) -> Option<Step> {
    let mut absorbed: Vec<Id> = graph.predecessors(y).collect();
    absorbed.sort_unstable();
    let labels = graph.labels(&absorbed);
    let formula = Formula::set(&graph.term_of("Γ⁻¹", y), &labels);
    let caption = Phrase::new("check-absorbed-by").with("y", graph.label(y)).with_all("absorbed", labels);
    let mut step = Step::new(caption, formula).on_lines(&["absorbing"]).about([y]);
    step.arcs = absorbed.iter().map(|&x| (x, y)).collect();
    step.considered = absorbed;
    (!step.arcs.is_empty()).then_some(step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Vertex;

    #[test]
    fn a_set_that_is_no_kernel_is_caught() {
        let vertices = ["a", "b"].map(|name| Vertex { position: Default::default(), key: name.into() });
        let graph = Digraph::new(vertices.into(), Some(0), |x| x + 1..2);
        let passes =
            |in_kernel: [bool; 2]| check(&graph, &Kernel { in_kernel: in_kernel.into(), values: None }).is_ok();
        assert_eq!(
            [[false, true], [true, true], [false, false], [true, false]].map(passes),
            [true, false, false, false]
        );
    }
}
