//! Iterative deepening: alpha-beta to depth 1, 2 and so on, each pass trying the best line of the last one first.
//!
//! It stops after a pass that took no estimate of its own, since a deeper one would find the same.

mod pass;
mod steps;

use self::pass::PassTree;
use super::search::{Pass, Valuation};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod, WorkingTable, alpha_beta};
use crate::error::Result;
use crate::graph::{Successors, Tree, Turn};
use crate::trace::{Recorder, Shown};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "iterative-deepening",
    about: "alpha-beta to ever greater depths, the last best line first",
    method: Method::Search(SearchMethod { recurses: true, prunes: true, deepens: true, ..SearchMethod::plain(run) }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "5"),
        children: [(NodeRole::Estimate, "2"), (NodeRole::Estimate, "5"), (NodeRole::Estimate, "1")],
        chosen: Some(1),
    }),
    working: Some(WorkingTable::Passes),
};

fn run(game: &dyn Successors, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    trace.follow(conventions.phrase("iterative-deepening-code"));
    let mut passes: Vec<Pass> = Vec::new();
    loop {
        let (depth, last_line) = (passes.len() + 1, passes.last().map(|pass| pass.best_line.clone()));
        let source = PassTree::new(game, depth, last_line.unwrap_or_default());
        steps::begin_pass(trace, &passes);
        let mut valuation = search(&source, conventions, trace)?;
        valuation.best_line = source.line_in_game(&valuation.best_line);
        let (value, nodes) = (valuation.value, valuation.work.nodes);
        passes.push(Pass { depth, value, best_line: valuation.best_line.clone(), nodes });
        trace.step(Shown::STEPWISE, |tree| steps::pass_ended(tree, &passes, source.has_stopped_short()));
        if !source.has_stopped_short() {
            let valuation = Valuation { passes, ..valuation };
            if trace.graph().is_some() {
                let alone =
                    alpha_beta::run(&PassTree::new(game, depth, Vec::new()), conventions, &mut Recorder::off())?;
                steps::conclude(trace, &valuation, alone.work.nodes);
            }
            return Ok(valuation);
        }
    }
}

/// One pass. Its steps are told on a tree of its own, in which the children come in the order of the search.
fn search(source: &PassTree, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    let Some(whole) = trace.graph() else { return alpha_beta::run(source, conventions, &mut Recorder::off()) };
    let own = source.drawn(whole)?;
    let valuation = trace.retell(
        &own,
        |id| own[id].origin.id(),
        "search",
        |trace| alpha_beta::run_without_result(&own, conventions, trace),
    )?;
    // Drawing the tree has reached every node, and only those that the search reaches count.
    source.forget_stops();
    alpha_beta::run(source, conventions, &mut Recorder::off()).map(|_| valuation)
}
