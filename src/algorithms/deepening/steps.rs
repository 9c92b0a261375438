//! The steps round the passes. Those within a pass are alpha-beta's.

use crate::algorithms::search::{self, Pass, Valuation};
use crate::graph::Tree;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::{Chosen, Cut, Horizon, Repeat, Running, Window};
use crate::trace::{Change, Facts, Panel, Recorder, Shown, Step, Value, arcs_along};

/// Clears the figure for the pass after those that are `done`.
pub fn begin_pass(trace: &mut Recorder<Tree>, done: &[Pass]) {
    let depth = done.len() + 1;
    trace.set(Tree::ROOT, Horizon(depth));
    let resets = [
        Change::reset::<Value>,
        Change::reset::<Running>,
        Change::reset::<Window>,
        Change::reset::<Chosen>,
        Change::reset::<Cut>,
        Change::reset::<Repeat>,
    ];
    resets.into_iter().for_each(|reset| trace.change(reset()));
    trace.step(Shown::STEPWISE, |tree| {
        let line = tree.follow(done.last().map_or(&[], |pass| &pass.best_line));
        let caption = Phrase::new("deepening-pass").with("depth", depth).with("first", line.len() > 1);
        let nodes = tree.terms(line.clone());
        let formula = match line.len() {
            1 => format!("d = {depth}").into(),
            _ => Formula::eliding(|keep| format!("d = {depth}; {}", notation::joined(&nodes, " → ", keep))),
        };
        let step = Step::new(caption, formula).on_lines(&["pass"]).choosing(arcs_along(&line));
        if done.is_empty() { step.opening() } else { step.showing([panel(tree, done)]) }
    });
}

/// What the last of the `passes` found, and whether the search `goes_on`.
pub fn pass_ended(tree: &Tree, passes: &[Pass], goes_on: bool) -> Step {
    let pass = &passes[passes.len() - 1];
    let line = tree.follow(&pass.best_line);
    let is_new = passes.iter().rev().nth(1).is_some_and(|last| last.best_line.first() != pass.best_line.first());
    let caption = search::about("deepening-found", tree, Tree::ROOT).with("depth", pass.depth).with("on", goes_on);
    let caption = match line.get(1) {
        Some(&first) => tree.with_move(caption, first).with("choice", if is_new { "new" } else { "same" }),
        None => caption.with("choice", "none"),
    };
    let step = Step::new(caption, search::equation(tree, Tree::ROOT, pass.value)).on_lines(&["stop"]);
    step.choosing(arcs_along(&line)).showing([panel(tree, passes)]).deciding()
}

/// The result, and the work of all the passes beside the nodes that one search to the last depth visits `alone`.
pub fn conclude(trace: &mut Recorder<Tree>, valuation: &Valuation, alone: usize) {
    let result = |tree: &Tree| search::result(tree, valuation).on_lines(&["return"]);
    trace.step(Shown::ALWAYS, |tree| result(tree).showing(search::best_line_panel(tree, valuation)));
    trace.step(Shown::STEPWISE, |tree| {
        let counts: Vec<String> = valuation.passes.iter().map(|pass| pass.nodes.to_string()).collect();
        let total: usize = valuation.passes.iter().map(|pass| pass.nodes).sum();
        let caption = Phrase::new("deepening-work").with("total", total).with("last", valuation.work.nodes);
        let caption = caption.with("alone", alone).with("depth", valuation.passes.len());
        let formula = Formula::eliding(|keep| format!("{} = {total}", notation::joined(&counts, " + ", keep)));
        Step { caption, formula, ..result(tree) }.showing([panel(tree, &valuation.passes)])
    });
}

fn panel(tree: &Tree, passes: &[Pass]) -> Panel {
    let row = |pass: &Pass| {
        let (value, nodes) = (search::equation(tree, Tree::ROOT, pass.value), tree.terms(tree.follow(&pass.best_line)));
        let short = format!("d = {}: {value}", pass.depth);
        Formula::eliding(|keep| format!("{short}; {}", notation::joined(&nodes, " → ", keep))).or(short.clone())
    };
    let lines = passes.iter().map(row).collect();
    Panel::Facts(Facts { heading: Phrase::new("panel-passes"), lines, present: Some(passes.len() - 1) })
}
