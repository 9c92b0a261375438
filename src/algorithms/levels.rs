//! The kernel by levels. The level L(x) is the length of the longest path from x to a terminal;
//! by rising level, x joins K when none of its successors is in K.
//!
//! Linear in vertices and arcs. The recursion keeps its own stack, so a chain may be of any length.

use super::kernel::{self, Solution};
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Facts, Recorder, Shown, Step, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "levels",
    about: "the kernel by rising level",
    method: Method::Kernel(KernelMethod { run, function: Some("L") }),
    sketch: Sketch::Digraph(DigraphSketch {
        vertices: &[
            (-1.0, 0.6, VertexRole::Current, "3"),
            (-0.45, -0.7, VertexRole::Plain, "2"),
            (0.45, -0.7, VertexRole::Plain, "1"),
            (1.0, 0.6, VertexRole::Plain, "0"),
        ],
        arcs: &[(0, 1, true), (1, 2, true), (2, 3, true), (0, 3, false)],
    }),
    working: Some(WorkingTable::Levels),
};

fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Solution {
    trace.step(Shown::STEPWISE, |_| {
        Step::new(Phrase::new("levels-begin"), "L(x) = 1 + max{L(y) : y ∈ Γ(x)}").on_lines(&[4])
    });
    let mut known = vec![None; graph.len()];
    let sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none());
    for root in graph.start.into_iter().chain(sources) {
        if known[root].is_none() {
            compute_level(graph, root, &mut known, trace);
        }
    }
    let level: Vec<u32> = known.into_iter().flatten().collect();
    let mut by_level: Vec<Id> = graph.ids().collect();
    by_level.sort_by_key(|&x| level[x]);
    let groups: Vec<&[Id]> = by_level.chunk_by(|&x, &y| level[x] == level[y]).collect();
    trace.step(Shown::STEPWISE, |_| grouped(graph, &groups));

    let mut in_kernel = vec![false; graph.len()];
    for (height, group) in groups.iter().enumerate() {
        let near = |step: Step| step.showing(groups_near(graph, &groups, Some(height)));
        for &x in *group {
            trace.step(Shown::FINE, |_| near(picked(graph, x, height)));
            in_kernel[x] = !graph.successors(x).any(|y| in_kernel[y]);
            trace.change(Change::Decide(x, in_kernel[x]));
            trace.step(Shown::FINE_AND_NORMAL, |_| near(decided(graph, x, &in_kernel)));
        }
        trace.step(Shown::SUMMARY, |_| near(level_done(graph, height, group, &in_kernel)));
    }
    trace.step(Shown::ALWAYS, |_| {
        kernel::result(graph, &in_kernel).on_lines(&[7]).showing(groups_near(graph, &groups, None))
    });
    Solution { in_kernel, values: Some(level) }
}

/// L(root), recursively, remembering every level found on the way.
fn compute_level(graph: &Digraph, root: Id, known: &mut [Option<u32>], trace: &mut Recorder<Digraph>) {
    let mut stack = Vec::new();
    let mut next_call = Some(root);
    // The calls made since the last return, after the caller that began them.
    let mut descent = Vec::new();
    loop {
        if let Some(x) = next_call {
            trace.change(Change::Push(x));
            trace.step(Shown::FINE, |_| called(graph, x, descent.last().copied()));
            stack.push((x, graph.successors(x)));
            descent.push(x);
        }
        let Some((x, successors)) = stack.last_mut() else { return };
        next_call = successors.find(|&y| known[y].is_none());
        if next_call.is_some() {
            continue;
        }
        let x = *x;
        if descent.len() > 1 {
            trace.step(Shown::NORMAL, |_| descended(graph, &descent));
        }
        let level = graph.successors(x).filter_map(|y| known[y]).max().map_or(0, |highest| highest + 1);
        known[x] = Some(level);
        trace.change(Change::Value(x, Value::natural(level)));
        trace.step(Shown::FINE_AND_NORMAL, |_| returned(graph, x, level, known));
        trace.change(Change::Pop);
        stack.pop();
        descent.clear();
        descent.extend(stack.last().map(|(caller, _)| *caller));
    }
}

fn called(graph: &Digraph, x: Id, caller: Option<Id>) -> Step {
    let caption = match caller {
        Some(caller) => Phrase::new("levels-call").with("caller", graph.label(caller)),
        None => Phrase::new("levels-first-call"),
    };
    let successors: Vec<Id> = graph.successors(x).collect();
    let formula = Formula::set(&graph.call("Γ", x), &graph.labels(&successors));
    Step::new(caption.with("x", graph.label(x)), formula).on_lines(&[1]).about([x]).looking(x, successors)
}

fn descended(graph: &Digraph, descent: &[Id]) -> Step {
    let (first, last) = (descent[0], descent[descent.len() - 1]);
    let caption = Phrase::new("levels-descend")
        .with("first", graph.label(first))
        .with("last", graph.label(last))
        .with("calls", descent.len() - 1);
    let calls: Vec<String> = descent.iter().map(|&x| graph.call("L", x)).collect();
    Step::new(caption, Formula::eliding(|keep| notation::joined(&calls, " → ", keep))).on_lines(&[3]).about([last])
}

fn returned(graph: &Digraph, x: Id, level: u32, known: &[Option<u32>]) -> Step {
    let call = graph.call("L", x);
    let Some(highest) = graph.successors(x).find(|&y| known[y] == level.checked_sub(1)) else {
        return Step::new(Phrase::new("levels-terminal").with("x", graph.label(x)), format!("{call} = 0"))
            .on_lines(&[2])
            .about([x]);
    };
    let mut levels: Vec<u32> = graph.successors(x).filter_map(|y| known[y]).collect();
    let numbers = |levels: &[u32]| levels.iter().map(u32::to_string).collect::<Vec<_>>();
    let calls: Vec<String> = graph.successors(x).map(|y| graph.call("L", y)).collect();
    let in_full =
        format!("{call} = 1 + max{{{}}} = 1 + max{{{}}} = {level}", calls.join(", "), numbers(&levels).join(", "));
    levels.sort_unstable();
    levels.dedup();
    let rising =
        Formula::eliding(|keep| format!("{call} = 1 + max{} = {level}", notation::set(&numbers(&levels), keep)));
    let formula = if calls.len() <= 6 { Formula::from(in_full).or(rising) } else { rising };
    let caption =
        Phrase::new("levels-return").with("x", graph.label(x)).with("y", graph.label(highest)).with("level", level);
    Step::new(caption, formula).on_lines(&[3]).about([x]).looking(x, graph.successors(x)).settled_by([(x, highest)])
}

fn grouped(graph: &Digraph, groups: &[&[Id]]) -> Step {
    let caption = Phrase::new("levels-grouped").with("count", groups.len());
    Step::new(caption, "y ∈ Γ(x) ⇒ L(y) < L(x)").on_lines(&[4]).showing(groups_near(graph, groups, None))
}

/// The levels around `present`, or the first ones. A slide has room for no more.
fn groups_near(graph: &Digraph, groups: &[&[Id]], present: Option<usize>) -> Facts {
    const SHOWN: usize = 12;
    let first = present.unwrap_or(0).saturating_sub(SHOWN / 2).min(groups.len().saturating_sub(SHOWN));
    let lines = groups.iter().enumerate().skip(first).take(SHOWN).map(|(height, group)| {
        let labels = graph.labels(group);
        Formula::eliding(|keep| format!("L = {height}: {}", notation::set(&labels, keep)))
    });
    let heading = Phrase::new("levels-heading").with("highest", groups.len() - 1);
    Facts { heading, lines: lines.collect(), present: present.map(|height| height - first) }
}

fn picked(graph: &Digraph, x: Id, level: usize) -> Step {
    let caption = Phrase::new("levels-pick").with("x", graph.label(x)).with("level", level);
    Step::new(caption, format!("{} = {level}", graph.call("L", x))).on_lines(&[5]).about([x])
}

fn decided(graph: &Digraph, x: Id, in_kernel: &[bool]) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let hits: Vec<Id> = successors.iter().copied().filter(|&y| in_kernel[y]).collect();
    let (label, hit_labels) = (graph.label(x), graph.labels(&hits));
    let formula = Formula::eliding(|keep| {
        let sign = if hits.is_empty() { '∈' } else { '∉' };
        format!("{} ∩ K = {} ⇒ {label} {sign} K", graph.call("Γ", x), notation::set(&hit_labels, keep))
    });
    let caption = match hits.len() {
        0 => Phrase::new("levels-joins").with_any("successors", graph.labels(&successors)),
        _ => Phrase::new("levels-stays-out").with_any("hits", hit_labels),
    };
    let step = Step::new(caption.with("x", label), formula).on_lines(&[6]).about([x]);
    step.looking(x, successors).settled_by(hits.into_iter().map(|y| (x, y)))
}

fn level_done(graph: &Digraph, level: usize, group: &[Id], in_kernel: &[bool]) -> Step {
    if let &[only] = group {
        return decided(graph, only, in_kernel);
    }
    let joined: Vec<Id> = group.iter().copied().filter(|&x| in_kernel[x]).collect();
    let formula = Formula::set(&format!("{{x ∈ K : L(x) = {level}}}"), &graph.labels(&joined));
    Step::new(kernel::level_summary("levels-level", graph, level, &joined), formula)
        .on_lines(&[5, 6])
        .about(group.to_vec())
}
