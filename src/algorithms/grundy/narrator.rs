//! The steps of `grundy`.

use super::Event;
use crate::algorithms::kernel;
use crate::algorithms::mex::MexEquation;
use crate::graph::{Digraph, Id};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::InKernel;
use crate::trace::{Recorder, Shown, Step, Value};

/// A mex over more successors gives only their values.
const MOST_TERMS: usize = 6;

/// Records the changes and the steps that `event` brings.
pub(super) fn tell(event: Event, trace: &mut Recorder<Digraph>) {
    match event {
        Event::Began => {
            kernel::begin(trace, "grundy-code");
            trace.step(Shown::STEPWISE, |_| {
                Step::new(Phrase::new("grundy-begin"), "g(x) = mex{g(y) : y ∈ Γ(x)}").on_lines(&["loop"]).opening()
            });
        }
        Event::Valued { x, g } => {
            trace.step(Shown::FINE, |graph| picked(graph, x));
            trace.ask(Shown::FINE_AND_NORMAL, |graph| kernel::value_question("g", graph, x).on_lines(&["mex"]));
            trace.set(x, Value::natural(g[x]));
            trace.step(Shown::FINE, |graph| valued("grundy-mex", graph, x, g).on_lines(&["mex"]));
        }
        Event::Decided { x, g } => {
            trace.ask(Shown::FINE, |graph| kernel::membership_question(graph, x).on_lines(&["test"]));
            trace.set(x, InKernel(g[x] == 0));
            trace.step(Shown::FINE, |graph| tested(graph, x, g[x]));
            trace.step(Shown::NORMAL, |graph| decided(graph, x, g));
        }
        Event::LevelDone { level, vertices, g } => {
            trace.ask_summary(|graph| level_question(graph, vertices).on_lines(&["mex"]));
            trace.step(Shown::SUMMARY, |graph| level_done(graph, level, vertices, g));
        }
        Event::Finished(answer) => kernel::conclude(trace, answer, None),
    }
}

fn picked(graph: &Digraph, x: Id) -> Step {
    let caption = Phrase::new("grundy-pick").with("x", graph.label(x)).with("count", graph.successors(x).count());
    kernel::successors_step(caption, graph, x).on_lines(&["loop"])
}

fn valued(id: &str, graph: &Digraph, x: Id, g: &[u32]) -> Step {
    let successors: Vec<Id> = graph.successors(x).collect();
    let caption =
        Phrase::new(id).with("x", graph.label(x)).with("g", g[x]).with_any("successors", graph.labels(&successors));
    Step::new(caption, mex_formula(graph, x, g)).about([x]).looking(x, successors).deciding()
}

fn decided(graph: &Digraph, x: Id, g: &[u32]) -> Step {
    match g[x] {
        0 if !graph.is_position(x) => valued("grundy-added", graph, x, g).on_lines(&["mex", "test"]),
        0 => valued("grundy-zero", graph, x, g).on_lines(&["mex", "test"]),
        _ => valued("grundy-positive", graph, x, g).on_lines(&["mex"]),
    }
}

fn tested(graph: &Digraph, x: Id, value: u32) -> Step {
    let sign = if value == 0 { '∈' } else { '∉' };
    let formula = format!("{} = {value} ⇒ {} {sign} K", graph.term_of("g", x), graph.term(x));
    let caption = Phrase::new("grundy-test").with("x", graph.label(x)).with("g", value);
    Step::new(caption, formula).on_lines(&["test"]).about([x]).deciding()
}

fn level_question(graph: &Digraph, vertices: &[Id]) -> Step {
    match *vertices {
        [only] => kernel::value_question("g", graph, only),
        _ => Step::question(Phrase::new("question-grundy-level"), "g(x)").about(vertices.to_vec()),
    }
}

fn level_done(graph: &Digraph, level: usize, vertices: &[Id], g: &[u32]) -> Step {
    if let &[only] = vertices {
        return decided(graph, only, g);
    }
    let joined: Vec<Id> = vertices.iter().copied().filter(|&x| g[x] == 0).collect();
    let values: Vec<String> = vertices.iter().map(|&x| format!("{} = {}", graph.term_of("g", x), g[x])).collect();
    let formula = Formula::eliding(|keep| notation::list(&values, keep));
    Step::new(kernel::level_summary("grundy-level", graph, level, &joined), formula)
        .on_lines(&["mex", "test"])
        .about(vertices.to_vec())
}

fn mex_formula(graph: &Digraph, x: Id, g: &[u32]) -> Formula {
    let options = graph.successors(x).map(|y| g[y]).collect();
    let mex = MexEquation { call: graph.term_of("g", x), options, value: g[x] };
    let in_full = match mex.options.len() {
        0 => return mex.distinct(),
        1..=MOST_TERMS => mex.in_full(&Vec::from_iter(graph.successors(x).map(|y| graph.term_of("g", y)))),
        _ => Formula::default(),
    };
    in_full.or(mex.distinct()).or(mex.in_runs()).or(mex.up_to_the_gap()).or(mex.bare())
}
