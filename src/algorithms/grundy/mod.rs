//! The kernel from the Grundy function: g(x) = mex{g(y) : y ∈ Γ(x)}, and K is where g = 0.
//!
//! Linear in vertices and arcs. Taking 1 to 3 counters gives g(n) = n mod 4.

mod narrator;

use super::kernel::Kernel;
use super::mex::Mex;
use super::sketch::{DigraphSketch, Sketch, VertexRole};
use super::{Algorithm, KernelMethod, Method, WorkingTable};
use crate::graph::{Digraph, Id};
use crate::trace::Recorder;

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

/// What happens in a run. `g` holds the values found so far.
enum Event<'a> {
    Began,
    Valued { x: Id, g: &'a [u32] },
    Decided { x: Id, g: &'a [u32] },
    LevelDone { level: usize, vertices: &'a [Id], g: &'a [u32] },
    Finished(&'a Kernel),
}

/// The kernel of `graph`, with the Grundy value of each vertex.
pub(super) fn run(graph: &Digraph, trace: &mut Recorder<Digraph>) -> Kernel {
    match trace.graph() {
        Some(_) => grundy(graph, |event| narrator::tell(event, trace)),
        None => grundy(graph, |_| {}),
    }
}

/// The Grundy value of each vertex of `graph`, which has no cycle.
pub fn values(graph: &Digraph) -> Vec<u32> {
    grundy(graph, |_| {}).values.unwrap_or_default()
}

fn grundy(graph: &Digraph, mut observe: impl FnMut(Event)) -> Kernel {
    let mut g = vec![0; graph.len()];
    let mut in_kernel = vec![false; graph.len()];
    let mut mex = Mex::default();
    observe(Event::Began);

    let heights = graph.heights();
    let mut rising = Vec::from_iter(graph.ids());
    rising.sort_by_key(|&x| heights[x]);
    for (level, vertices) in rising.chunk_by(|&x, &y| heights[x] == heights[y]).enumerate() {
        for &x in vertices {
            g[x] = mex.of(graph.successors(x).map(|y| g[y]));
            observe(Event::Valued { x, g: &g });
            in_kernel[x] = g[x] == 0;
            observe(Event::Decided { x, g: &g });
        }
        observe(Event::LevelDone { level, vertices, g: &g });
    }

    let kernel = Kernel { in_kernel, values: Some(g) };
    observe(Event::Finished(&kernel));
    kernel
}
