//! The order in which the steps of alpha-beta are told, and what each changes.
//!
//! Whether α or β is updated before the test for a cut or after it makes no difference to the search.
//! So it is only here that the two conventions part.

use super::Event;
use super::steps::{self, Call};
use crate::algorithms::search::{self, TablePanel, Valuation};
use crate::algorithms::{Conventions, negamax};
use crate::graph::{Id, Payoff, Tree};
use crate::trace::marks::{Chosen, Cut, Running, Window};
use crate::trace::{Change, Panel, Recorder, Shown, Step, Value};

/// Turns the events of one run into steps.
pub(super) struct Narrator<'a, 't> {
    tree: &'a Tree,
    conventions: &'a Conventions,
    trace: &'a mut Recorder<'t, Tree>,
    summary_ply: usize,
    /// The innermost call, once there is one.
    call: Call<'a>,
    /// The calls that wait for it, the outermost first.
    callers: Vec<Call<'a>>,
    table: Option<TablePanel<'a>>,
}

impl<'a, 't> Narrator<'a, 't> {
    /// Begins a run on `tree`.
    pub fn new(tree: &'a Tree, conventions: &'a Conventions, trace: &'a mut Recorder<'t, Tree>) -> Self {
        trace.follow(search::pseudocode(conventions.phrase(&steps::message(conventions, "code")), tree));
        let table = TablePanel::new(tree, conventions.has_table);
        trace.keep_showing([table.as_ref().map_or(Panel::Stack, TablePanel::panel)]);
        let call = Call::new(tree, conventions, Tree::ROOT, conventions.window);
        Self { tree, conventions, trace, summary_ply: search::summary_ply(tree), call, callers: Vec::new(), table }
    }

    /// Records the changes and the steps that `event` brings.
    pub fn tell(&mut self, event: Event) {
        let s = self.call.s;
        match event {
            Event::Called { s, alpha, beta } => {
                if s != Tree::ROOT {
                    let call = Call::new(self.tree, self.conventions, s, [alpha, beta]);
                    self.callers.push(std::mem::replace(&mut self.call, call));
                }
                self.trace.change(Change::Push(s));
                self.trace.set(s, Window(self.call.seen_window()));
                self.trace.step(Shown::FINE, |_| self.call.leaf_tested());
            }
            Event::Recalled { s, first, value, window } => self.recalled([s, first], value, window),
            Event::LeafRead(payoff) => {
                self.trace.set(s, Value::exact(payoff));
                self.store(Value::exact(payoff));
                self.leave();
            }
            Event::Opened(turn) => {
                self.set_running(turn.initial());
                self.trace.step(self.shown_in_summary(), |_| self.call.opened());
            }
            Event::Descending(c) => {
                self.trace.step(Shown::FINE, |tree| search::child_step("search-child", tree, s, c).on_lines(&["loop"]));
                self.trace.step(Shown::FINE, |_| self.call.calling(c));
            }
            Event::Folded { c, w, v, alpha, beta } => self.folded(c, w, v, [alpha, beta]),
            Event::CutOff { skipped: 0, .. } => {
                self.trace.ask(Shown::FINE_AND_NORMAL, |_| self.call.pruning_question());
                self.trace.step(Shown::FINE_AND_NORMAL, |_| self.call.too_late());
            }
            Event::CutOff { .. } => {
                self.trace.ask(self.shown_in_summary(), |_| self.call.pruning_question());
                for c in self.call.unsearched() {
                    self.trace.set(c, Cut);
                }
            }
            Event::Returned { value, best } => self.returned(value, best),
        }
    }

    fn recalled(&mut self, [s, first]: [Id; 2], value: Value, window: [Payoff; 2]) {
        let call = Call::new(self.tree, self.conventions, s, window);
        self.table.iter_mut().for_each(|table| table.point_at(s));
        self.show_call();
        self.trace.change(Change::Push(s));
        self.trace.set(s, Window(call.seen_window()));
        let shown = if self.tree[s].ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
        TablePanel::tell_hit(self.trace, shown, [s, first], [value, value.seen_by(call.side)]);
        self.trace.change(Change::Pop);
    }

    fn folded(&mut self, c: Id, w: Value, v: Payoff, window: [Payoff; 2]) {
        let (v_before, window_before) = (self.call.v, self.call.window);
        self.call.children.push(w);
        self.set_running(v);
        self.trace.step(Shown::FINE, |_| self.call.folded(c, w, v_before));

        let goes_on = !self.call.is_cut_off();
        if self.conventions.update_first {
            self.update(window);
            if goes_on {
                self.pass();
            }
        } else if goes_on {
            self.pass();
            self.update(window);
        }
        self.trace.step(Shown::NORMAL, |_| self.call.folded_and_updated(c, w, v_before, window_before));
        // No step tells of a test that fails, but a question that always had the answer "yes" would teach nothing.
        if goes_on && self.call.might_be_cut() {
            self.trace.ask(Shown::NORMAL, |_| self.call.pruning_question());
            self.trace.ask(Shown::NORMAL, |_| self.call.passed());
        }
    }

    fn pass(&mut self) {
        self.trace.ask(Shown::FINE, |_| self.call.pruning_question());
        self.trace.step(Shown::FINE, |_| self.call.passed());
    }

    fn update(&mut self, window: [Payoff; 2]) {
        let before = std::mem::replace(&mut self.call.window, window);
        self.trace.set(self.call.s, Window(self.call.seen_window()));
        self.show_call();
        self.trace.step(Shown::FINE, |_| self.call.updated(before));
    }

    fn returned(&mut self, value: Value, best: Option<usize>) {
        let s = self.call.s;
        if self.call.unsearched().is_empty() {
            self.trace.ask(self.shown_in_summary(), |tree| search::value_question(tree, s).on_lines(&["return"]));
        }
        if let Some(best) = best {
            self.trace.set(self.tree[s].children.start + best, Chosen);
        }
        self.trace.set(s, value);
        self.store(value);
        self.trace.step(self.shown_in_summary(), |_| {
            if self.call.unsearched().is_empty() {
                self.call.finished(value, best)
            } else {
                self.call.cut(&self.callers, value)
            }
        });
        self.leave();
    }

    fn leave(&mut self) {
        self.trace.change(Change::Pop);
        if let Some(caller) = self.callers.pop() {
            self.call = caller;
            self.show_call();
        }
    }

    fn set_running(&mut self, v: Payoff) {
        self.call.v = v;
        self.trace.set(self.call.s, Value::running(v));
        self.trace.set(self.call.s, Running(self.call.side.for_max(v)));
        self.show_call();
    }

    fn show_call(&mut self) {
        let ([alpha, beta], v) = (self.call.seen_window(), self.call.side.for_max(self.call.v));
        match &self.table {
            Some(table) => self.trace.keep_showing([table.panel()]),
            None => self.trace.keep_showing([Panel::Window { alpha, beta, v }, Panel::Stack]),
        }
    }

    fn store(&mut self, value: Value) {
        let Some(table) = &mut self.table else { return };
        table.store(self.call.s, value.seen_by(self.call.side));
        self.show_call();
    }

    /// A summary opens and closes only the calls near the root.
    fn shown_in_summary(&self) -> Shown {
        if self.tree[self.call.s].ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL }
    }
}

/// Records the result, and the work that was saved.
pub(super) fn conclude(trace: &mut Recorder<Tree>, conventions: &Conventions, valuation: &Valuation) {
    let as_shown = |tree: &Tree, step: Step| match conventions.negates {
        true => negamax::concluding(tree, valuation.value, step),
        false => step,
    };
    trace.keep_showing([]);
    trace.step(Shown::ALWAYS, |tree| {
        as_shown(tree, search::result(tree, valuation).showing(search::best_line_panel(tree, valuation)))
    });
    trace.step(Shown::STEPWISE, |tree| match conventions.has_table {
        true => as_shown(tree, TablePanel::summed_up(tree, valuation)),
        false => as_shown(tree, steps::compared(tree, conventions, valuation)),
    });
}
