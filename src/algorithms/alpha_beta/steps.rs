//! The reason and the formula for each step of alpha-beta.

use super::{Report, Window};
use crate::algorithms::Conventions;
use crate::algorithms::search::{self, Solution};
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::{Step, Value};

const LAST_LINE: usize = 12;

/// The node whose call is running.
pub struct Node<'a> {
    pub s: Id,
    pub turn: Turn,
    pub conventions: &'a Conventions,
}

fn letter(turn: Turn) -> &'static str {
    if turn == Turn::Max { "α" } else { "β" }
}

fn both(tree: &Tree, window: Window) -> String {
    format!("α = {}, β = {}", tree.show(window.alpha.amount), tree.show(window.beta.amount))
}

impl Node<'_> {
    fn fold_line(&self) -> usize {
        if self.turn == Turn::Max { 6 } else { 9 }
    }

    fn test_line(&self) -> usize {
        self.fold_line() + if self.conventions.update_first { 2 } else { 1 }
    }

    fn update_line(&self) -> usize {
        self.fold_line() + if self.conventions.update_first { 1 } else { 2 }
    }

    fn about(&self, id: &str, tree: &Tree) -> Phrase {
        search::about(id, tree, self.s)
    }

    pub fn opened(&self, tree: &Tree, window: Window) -> Step {
        let caption = match tree[self.s].parent {
            Some(parent) => self.about("alpha-beta-open", tree).with("parent", tree.name(parent)),
            None => self.about("alpha-beta-begin", tree).with("full", window.amounts() == Conventions::FULL_WINDOW),
        };
        let formula = format!("{}, v = {}", both(tree, window), tree.show(self.turn.initial()));
        Step::new(caption, formula).on_lines(&[1, 3]).about([self.s])
    }

    pub fn called(&self, tree: &Tree, c: Id, window: Window) -> Step {
        let step = search::child_step("alpha-beta-call", tree, self.s, c).on_lines(&[5]);
        Step { formula: format!("c = {}, {}", tree.name(c), both(tree, window)).into(), ..step }
    }

    /// With `windows`, the one before and the one after, the step also tells of a change in α or β.
    pub fn folded(&self, tree: &Tree, c: Id, w: Value, running: [Payoff; 2], windows: Option<[Window; 2]>) -> Step {
        let step = search::folded(tree, self.s, c, w, running).on_lines(&[self.fold_line()]);
        let Some(windows) = windows.filter(|[before, after]| before.amounts() != after.amounts()) else { return step };
        let caption = self.about("alpha-beta-fold", tree).with("sentence", step.caption.clone());
        let formula = Formula::from(format!("{}; {}", step.formula.fullest(), self.update(tree, running[1], windows)))
            .or(step.formula.clone());
        Step { caption, formula, ..step }.on_lines(&[self.fold_line(), self.update_line()])
    }

    /// `α = max(−∞, 3) = 3`.
    fn update(&self, tree: &Tree, v: Payoff, windows: [Window; 2]) -> String {
        let [before, after] = windows.map(|window| tree.show(window.of(self.turn).amount));
        format!("{} = {}({before}, {}) = {after}", letter(self.turn), self.turn.operator(), tree.show(v))
    }

    pub fn updated(&self, tree: &Tree, v: Payoff, windows: [Window; 2]) -> Step {
        let caption =
            self.about("alpha-beta-update", tree).with("changed", windows[0].amounts() != windows[1].amounts());
        Step::new(caption, self.update(tree, v, windows)).on_lines(&[self.update_line()]).about([self.s])
    }

    /// The test as the pseudocode has it, with the sign that really holds: `v = 2 ≤ α = 3`.
    fn test(&self, tree: &Tree, v: Payoff, window: Window, cuts: bool) -> String {
        let [above, below] = self.conventions.signs();
        let [not_above, not_below] = if self.conventions.cut_on_ties { ["<", ">"] } else { ["≤", "≥"] };
        let [at_max, at_min] = if cuts { [above, below] } else { [not_above, not_below] };
        let [alpha, beta] = window.amounts().map(|amount| tree.show(amount));
        match self.turn {
            _ if self.conventions.update_first => format!("α = {alpha} {at_max} β = {beta}"),
            Turn::Max => format!("v = {} {at_max} β = {beta}", tree.show(v)),
            _ => format!("v = {} {at_min} α = {alpha}", tree.show(v)),
        }
    }

    pub fn passed(&self, tree: &Tree, v: Payoff, window: Window) -> Step {
        let caption = self.about("alpha-beta-no-cut", tree).with("other", self.turn.other().name());
        Step::new(caption, self.test(tree, v, window, false)).on_lines(&[self.test_line()]).about([self.s])
    }

    /// The test for a cut succeeds after the last child.
    pub fn too_late(&self, tree: &Tree, v: Payoff, window: Window) -> Step {
        let step = Step::new(self.about("alpha-beta-too-late", tree), self.test(tree, v, window, true));
        step.on_lines(&[self.test_line()]).about([self.s])
    }

    /// The children from `first` on are skipped.
    pub fn cut(&self, tree: &Tree, first: Id, v: Payoff, window: Window, returned: Value) -> Step {
        let other = self.turn.other();
        let guarantee = window.of(other);
        let holder = match guarantee.at {
            Some(at) => {
                Phrase::new("alpha-beta-holder").with("at", tree.name(at)).with("up", tree[self.s].ply - tree[at].ply)
            }
            None => Phrase::new("alpha-beta-holder-window"),
        };
        let reason = self.about("alpha-beta-reason", tree).with("v", tree.show(v));
        let reason =
            reason.with("holder", holder.with("other", other.name()).with("bound", tree.show(guarantee.amount)));
        // Nothing can beat an infinite payoff, whatever the window.
        let is_unbeatable = guarantee.at.is_none() && v == other.initial();
        let reason =
            if is_unbeatable { self.about("alpha-beta-unbeatable", tree).with("v", tree.show(v)) } else { reason };
        let skipped = first..tree[self.s].children.end;
        let caption =
            Phrase::new("alpha-beta-cut").with("reason", reason).with_all("skipped", tree.names(skipped.clone()));
        let formula = format!("{} ⇒ {}", self.test(tree, v, window, true), search::equation(tree, self.s, returned));
        let mut step = Step::new(caption, formula).on_lines(&[self.test_line()]).about([self.s]);
        step.considered.extend(guarantee.at);
        step.arcs.extend(skipped.map(|c| (self.s, c)));
        step
    }

    /// Every child was searched. `stopped` says that the last one met the test, with nothing left to cut.
    pub fn finished(&self, tree: &Tree, values: &[Value], v: Payoff, report: &Report, stopped: bool) -> Step {
        let step = match report.line.last() {
            Some(&best) => search::backed_up(tree, self.s, values, best),
            None => {
                let shown: Vec<String> = values.iter().map(|value| value.typeset(tree.writes_fractions)).collect();
                let (operator, result) = (self.turn.operator(), search::equation(tree, self.s, report.value()));
                let formula = Formula::from(format!("{operator}({}) ⇒ {result}", shown.join(", "))).or(result);
                let id = if report.returned == v { "alpha-beta-bound" } else { "alpha-beta-clamped" };
                let caption = self
                    .about(id, tree)
                    .with("v", tree.show(v))
                    .with("value", report.value().typeset(tree.writes_fractions));
                Step::new(caption, formula).about([self.s]).looking(self.s, tree[self.s].children.clone())
            }
        };
        step.on_lines(&[if stopped { self.test_line() } else { LAST_LINE }])
    }
}

/// The closing step: the work, beside that of minimax.
pub fn compared(tree: &Tree, solution: &Solution) -> Step {
    let (work, result) = (solution.work, search::result(tree, solution));
    let id = if work.nodes == tree.len() { "alpha-beta-no-saving" } else { "alpha-beta-saving" };
    let caption = Phrase::new(id)
        .with("visited", work.nodes)
        .with("nodes", tree.len())
        .with("read", work.leaves)
        .with("leaves", tree.leaf_count());
    Step { caption, compares_work: true, ..result }
}
