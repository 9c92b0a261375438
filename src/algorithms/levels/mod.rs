//! The kernel by levels. The level L(x) is the length of the longest path from x to a terminal;
//! by rising level, x joins K when none of its successors is in K.
//!
//! Linear in vertices and arcs. The recursion keeps its own stack, so a chain may be of any length.

mod narrator;

use self::narrator::Narrator;
use super::kernel::Kernel;
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::trace::Recorder;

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

/// What happens in a run.
enum Event<'a> {
    Began,
    Called(Id),
    /// The innermost call returns. `known` holds the levels found so far, and that of `x`.
    Returned {
        x: Id,
        known: &'a [Option<u32>],
    },
    /// The vertices of each level, from 0 up.
    Grouped(&'a [&'a [Id]]),
    Decided {
        x: Id,
        level: usize,
        in_kernel: &'a [bool],
    },
    LevelDone {
        level: usize,
        in_kernel: &'a [bool],
    },
    Finished(&'a Kernel),
}

fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Kernel {
    if trace.graph().is_none() {
        return levels(graph, |_| {});
    }
    let mut narrator = Narrator::default();
    levels(graph, |event| narrator.tell(event, trace))
}

fn levels(graph: &Digraph, mut observe: impl FnMut(Event)) -> Kernel {
    observe(Event::Began);
    let mut known = vec![None; graph.len()];
    let sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none());
    for root in graph.start.into_iter().chain(sources) {
        if known[root].is_none() {
            find_level(graph, root, &mut known, &mut observe);
        }
    }
    let levels: Vec<u32> = known.into_iter().flatten().collect();

    let mut by_level: Vec<Id> = graph.ids().collect();
    by_level.sort_by_key(|&x| levels[x]);
    let groups: Vec<&[Id]> = by_level.chunk_by(|&x, &y| levels[x] == levels[y]).collect();
    observe(Event::Grouped(&groups));

    let mut in_kernel = vec![false; graph.len()];
    for (level, &group) in groups.iter().enumerate() {
        for &x in group {
            in_kernel[x] = !graph.successors(x).any(|y| in_kernel[y]);
            observe(Event::Decided { x, level, in_kernel: &in_kernel });
        }
        observe(Event::LevelDone { level, in_kernel: &in_kernel });
    }

    let kernel = Kernel { in_kernel, values: Some(levels) };
    observe(Event::Finished(&kernel));
    kernel
}

/// L(root), recursively, remembering every level found on the way.
fn find_level(graph: &Digraph, root: Id, known: &mut [Option<u32>], observe: &mut impl FnMut(Event)) {
    // Each call, with the successors that it has yet to look at.
    let mut stack = vec![(root, graph.successors(root))];
    observe(Event::Called(root));
    while let Some((x, successors)) = stack.last_mut() {
        let x = *x;
        if let Some(y) = successors.find(|&y| known[y].is_none()) {
            stack.push((y, graph.successors(y)));
            observe(Event::Called(y));
        } else {
            let highest = graph.successors(x).filter_map(|y| known[y]).max();
            known[x] = Some(highest.map_or(0, |highest| highest + 1));
            stack.pop();
            observe(Event::Returned { x, known });
        }
    }
}
