//! The steps of `backtracking` and `expectimax`.

use super::Event;
use crate::algorithms::Conventions;
use crate::algorithms::search::{self, TablePanel, Valuation};
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::text::notation::{self, Formula};
use crate::trace::marks::{Chosen, Running};
use crate::trace::{Change, Panel, Recorder, Shown, Step, Value};

/// The program that the steps follow.
#[derive(Clone, Copy)]
pub struct Program {
    /// The id of its message.
    pub pseudocode: &'static str,
    /// It has a line `@prune`, with a test that never fires.
    pub tests_for_pruning: bool,
}

/// Turns the events of one run into steps.
pub(super) struct Narrator<'a, 't> {
    tree: &'t Tree,
    program: Program,
    trace: &'a mut Recorder<'t, Tree>,
    summary_ply: usize,
    /// By node: its running value, and in the end what it returned.
    values: Vec<Payoff>,
    table: Option<TablePanel<'t>>,
}

impl<'a, 't> Narrator<'a, 't> {
    /// Begins a run on `tree`.
    pub fn new(tree: &'t Tree, program: Program, conventions: &Conventions, trace: &'a mut Recorder<'t, Tree>) -> Self {
        trace.follow(search::pseudocode(conventions.phrase(program.pseudocode), tree));
        let (values, table) = (vec![Payoff::ZERO; tree.len()], TablePanel::new(tree, conventions.has_table));
        let mut narrator = Self { tree, program, trace, summary_ply: search::summary_ply(tree), values, table };
        narrator.show_panels();
        narrator
    }

    /// Records the changes and the steps that `event` brings.
    pub fn tell(&mut self, event: Event) {
        let tree = self.tree;
        match event {
            Event::Called { s } => {
                self.trace.change(Change::Push(s));
                self.trace.step(Shown::FINE, |_| search::leaf_tested(tree, s));
            }
            Event::Recalled { s, first, value } => {
                self.values[s] = value.amount;
                self.table.iter_mut().for_each(|table| table.point_at(s));
                self.show_panels();
                self.trace.change(Change::Push(s));
                let shown = self.shown_in_summary(s);
                TablePanel::tell_hit(self.trace, shown, [s, first], [value; 2]);
                self.trace.change(Change::Pop);
            }
            Event::LeafRead { s, payoff } => {
                self.values[s] = payoff;
                self.store(s, payoff);
                self.trace.set(s, Value::exact(payoff));
                self.trace.change(Change::Pop);
            }
            Event::Opened { s, v } => {
                self.set_running(s, v);
                let shown = if s == Tree::ROOT { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
                self.trace.step(shown, |_| opened(tree, s, v));
            }
            Event::Descending { s, c } => {
                let child_step = |id, line| search::child_step(id, tree, s, c).on_lines(&[line]);
                self.trace.step(Shown::FINE, |_| child_step("search-child", "loop"));
                if self.program.tests_for_pruning {
                    self.trace.step(Shown::FINE, |_| child_step("backtracking-no-prune", "prune"));
                }
                self.trace.step(Shown::FINE, |_| child_step("search-call", "call"));
            }
            Event::Folded { s, c, w, v } => {
                let before = self.values[s];
                self.set_running(s, v);
                self.trace.step(Shown::FINE_AND_NORMAL, |_| match tree[s].turn {
                    Turn::Chance => weighed(tree, s, c, w, [before, v]),
                    _ => search::folded(tree, s, c, Value::exact(w), [before, v]),
                });
            }
            Event::Returned { s, v, best } => self.returned(s, v, best),
        }
    }

    /// Records the result.
    pub fn conclude(self, valuation: &Valuation) {
        self.trace.keep_showing(search::best_line_panel(self.tree, valuation));
        self.trace.step(Shown::ALWAYS, |tree| search::result(tree, valuation).on_lines(&["return"]));
        if self.table.is_some() {
            self.trace.step(Shown::STEPWISE, |tree| TablePanel::summed_up(tree, valuation));
        }
    }

    fn store(&mut self, s: Id, v: Payoff) {
        self.table.iter_mut().for_each(|table| table.store(s, Value::exact(v)));
        self.show_panels();
    }

    fn show_panels(&mut self) {
        self.trace.keep_showing([self.table.as_ref().map_or(Panel::Stack, TablePanel::panel)]);
    }

    fn shown_in_summary(&self, s: Id) -> Shown {
        if self.tree[s].ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL }
    }

    fn set_running(&mut self, s: Id, v: Payoff) {
        self.values[s] = v;
        self.trace.set(s, Value::running(v));
        self.trace.set(s, Running(v));
    }

    fn returned(&mut self, s: Id, v: Payoff, best: Option<usize>) {
        let node = &self.tree[s];
        let shown = self.shown_in_summary(s);
        self.trace.ask(shown, |tree| search::value_question(tree, s).on_lines(&["return"]));
        self.trace.set(s, Value::exact(v));
        self.store(s, v);
        if let Some(best) = best {
            self.trace.set(node.children.start + best, Chosen);
        }
        self.trace.step(shown, |tree| {
            let values: Vec<Value> = node.children.clone().map(|c| Value::exact(self.values[c])).collect();
            let step = match best {
                Some(best) => search::backed_up(tree, s, &values, best),
                None => averaged(tree, s, &values, v),
            };
            step.on_lines(if self.table.is_some() { &["return", "store"] } else { &["return"] })
        });
        self.trace.change(Change::Pop);
    }
}

fn opened(tree: &Tree, s: Id, v: Payoff) -> Step {
    let id = if tree[s].turn == Turn::Chance { "expectimax-open" } else { "backtracking-open" };
    let step = Step::new(search::about(id, tree, s), format!("v = {}", tree.show(v))).on_lines(&["start"]).about([s]);
    if s == Tree::ROOT { step.opening() } else { step }
}

/// `1/2 × (−4)`.
fn product(tree: &Tree, c: Id, w: Payoff) -> String {
    let (p, factor) = (tree.show(tree[c].probability.unwrap_or(Payoff::ZERO)), tree.show(w));
    if factor.starts_with(['−', '+']) { format!("{p} × ({factor})") } else { format!("{p} × {factor}") }
}

fn weighed(tree: &Tree, s: Id, c: Id, w: Payoff, [before, after]: [Payoff; 2]) -> Step {
    let p = tree.show(tree[c].probability.unwrap_or(Payoff::ZERO));
    let caption = search::about("expectimax-add", tree, s).with("c", tree.name(c)).with("w", tree.show(w)).with("p", p);
    let formula = Formula::from(format!("v = {} + {} = {}", tree.show(before), product(tree, c, w), tree.show(after)));
    let step = Step::new(caption, formula.or(format!("v = {}", tree.show(after)))).on_lines(&["chance"]);
    step.about([s]).looking(s, [c]).settled_by([(s, c)])
}

fn averaged(tree: &Tree, s: Id, values: &[Value], mean: Payoff) -> Step {
    let children = tree[s].children.clone();
    let terms: Vec<String> = children.clone().zip(values).map(|(c, w)| product(tree, c, w.amount)).collect();
    let (name, mean) = (tree.term(s), tree.show(mean));
    let formula = Formula::eliding(|keep| format!("{name} = {} = {mean}", notation::joined(&terms, " + ", keep)));
    let step = Step::new(search::about("expectimax-mean", tree, s), formula.or(format!("{name} = {mean}")));
    step.about([s]).looking(s, children).deciding()
}
