//! The kernel from the Grundy function: g(x) = mex{g(y) : y ∈ Γ(x)}, and K is where g = 0.
//!
//! Linear in vertices and arcs. Taking 1 to 3 counters gives g(n) = n mod 4.

use super::kernel::{self, Solution};
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Recorder, Shown, Step, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "grundy",
    about: "the kernel from the Grundy function",
    method: Method::Kernel(KernelMethod { run, function: Some("g") }),
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-0.6, 0.0, VertexRole::Current, "2"),
            (0.6, -1.0, VertexRole::Kernel, "0"),
            (0.6, 0.0, VertexRole::Plain, "1"),
            (0.6, 1.0, VertexRole::Plain, "3"),
        ],
        arcs: &[(0, 1, false), (0, 2, false), (0, 3, false)],
    }),
    working: Some(WorkingTable::Mex),
};

pub(super) fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Solution {
    let mut g = vec![0; graph.len()];
    let mut in_kernel = vec![false; graph.len()];
    // `taken_at[n] == x` says that a successor of x has the value n, so it never needs clearing.
    let mut taken_at = vec![Id::MAX; graph.len() + 1];
    trace.step(Shown::STEPWISE, |_| {
        Step::new(Phrase::new("grundy-begin"), "g(x) = mex{g(y) : y ∈ Γ(x)}").on_lines(&[1])
    });

    for (level, layer) in graph.layers().iter().enumerate() {
        for &x in layer {
            trace.step(Shown::FINE, |_| picked(graph, x));
            for y in graph.successors(x) {
                taken_at[g[y] as usize] = x;
            }
            g[x] = taken_at.iter().take_while(|&&taker| taker == x).count() as u32;
            trace.change(Change::Value(x, Value::natural(g[x])));
            trace.step(Shown::FINE, |_| evaluated("grundy-mex", graph, x, &g).on_lines(&[2]));

            in_kernel[x] = g[x] == 0;
            trace.change(Change::Decide(x, in_kernel[x]));
            trace.step(Shown::FINE, |_| tested(graph, x, g[x]));
            trace.step(Shown::NORMAL, |_| decided(graph, x, &g));
        }
        trace.step(Shown::SUMMARY, |_| level_done(graph, level, layer, &g));
    }
    trace.step(Shown::ALWAYS, |_| kernel::result(graph, &in_kernel).on_lines(&[4]));
    Solution { in_kernel, values: Some(g) }
}

fn picked(graph: &Digraph, x: Id) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let caption = Phrase::new("grundy-pick").with("x", graph.label(x)).with("count", successors.len());
    let formula = Formula::set(&graph.call("Γ", x), &graph.labels(&successors));
    Step::new(caption, formula).on_lines(&[1]).about([x]).looking(x, successors)
}

fn evaluated(id: &str, graph: &Digraph, x: Id, g: &[u32]) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let caption =
        Phrase::new(id).with("x", graph.label(x)).with("g", g[x]).with_any("successors", graph.labels(&successors));
    Step::new(caption, mex_formula(graph, x, g)).about([x]).looking(x, successors)
}

fn decided(graph: &Digraph, x: Id, g: &[u32]) -> Step {
    match g[x] {
        0 if !graph.is_position(x) => evaluated("grundy-added", graph, x, g).on_lines(&[2, 3]),
        0 => evaluated("grundy-zero", graph, x, g).on_lines(&[2, 3]),
        _ => evaluated("grundy-positive", graph, x, g).on_lines(&[2]),
    }
}

fn tested(graph: &Digraph, x: Id, value: u32) -> Step {
    let label = graph.label(x);
    let formula = format!("{} = {value} ⇒ {label} {} K", graph.call("g", x), if value == 0 { '∈' } else { '∉' });
    Step::new(Phrase::new("grundy-test").with("x", label).with("g", value), formula).on_lines(&[3]).about([x])
}

fn level_done(graph: &Digraph, level: usize, layer: &[Id], g: &[u32]) -> Step {
    if let &[only] = layer {
        return decided(graph, only, g);
    }
    let joined: Vec<Id> = layer.iter().copied().filter(|&x| g[x] == 0).collect();
    let values: Vec<String> = layer.iter().map(|&x| format!("{} = {}", graph.call("g", x), g[x])).collect();
    let formula = Formula::eliding(|keep| notation::list(&values, keep));
    Step::new(kernel::level_summary("grundy-level", graph, level, &joined), formula)
        .on_lines(&[2, 3])
        .about(layer.to_vec())
}

/// No wording elides a value in a way that could hide the missing one.
fn mex_formula(graph: &Digraph, x: Id, g: &[u32]) -> Formula {
    let equation = |middle: String| format!("{} = {middle} = {}", graph.call("g", x), g[x]);
    let mut values: Vec<u32> = graph.successors(x).map(|y| g[y]).collect();
    if values.is_empty() {
        return equation("mex ∅".into()).into();
    }
    let mex_of = |items: Vec<String>| format!("mex{{{}}}", items.join(", "));
    let numbers = |values: &[u32]| values.iter().map(u32::to_string).collect();
    let in_full = (values.len() <= 6).then(|| {
        let calls = graph.successors(x).map(|y| graph.call("g", y)).collect();
        equation(format!("{} = {}", mex_of(calls), mex_of(numbers(&values))))
    });
    values.sort_unstable();
    values.dedup();
    let runs = notation::runs(&values);
    let distinct = equation(mex_of(numbers(&values)));
    // The first two runs hold the gap, so what follows them may go.
    let up_to_the_gap = runs.iter().take(2).cloned().chain((runs.len() > 2).then(|| "…".into())).collect();
    in_full
        .map_or_else(Formula::default, Formula::from)
        .or(distinct)
        .or(equation(mex_of(runs)))
        .or(equation(mex_of(up_to_the_gap)))
        .or(format!("{} = {}", graph.call("g", x), g[x]))
}
