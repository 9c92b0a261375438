//! The reason and the formula for each step of alpha-beta.

use std::ops::Range;

use crate::algorithms::search::{self, Valuation};
use crate::algorithms::{Conventions, negamax};
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::{Panel, Step, Value};

/// The call at node `s`, as far as it has been told.
pub struct Call<'a> {
    tree: &'a Tree,
    conventions: &'a Conventions,
    pub s: Id,
    turn: Turn,
    /// The player for whom its numbers are written. It keeps them for MAX.
    pub side: Turn,
    /// α and β as the call got them.
    handed: [Payoff; 2],
    /// α and β as they are now.
    pub window: [Payoff; 2],
    pub v: Payoff,
    /// What its children have returned.
    pub children: Vec<Value>,
}

impl<'a> Call<'a> {
    /// A call that has just been made with `window`.
    pub fn new(tree: &'a Tree, conventions: &'a Conventions, s: Id, window: [Payoff; 2]) -> Self {
        let turn = tree[s].turn;
        let side = if conventions.negates { tree.turn_in_rotation(s) } else { Turn::Max };
        Self { tree, conventions, s, turn, side, handed: window, window, v: turn.initial(), children: Vec::new() }
    }

    /// α and β as they are written.
    pub fn seen_window(&self) -> [Payoff; 2] {
        Conventions::window_for(self.window, self.side)
    }

    /// It finds out whether it is at a leaf.
    pub fn leaf_tested(&self) -> Step {
        let step = search::leaf_tested(self.tree, self.s);
        match self.tree[self.s].ending {
            Some(ending) => Step { formula: self.equation(Value::exact(ending.payoff)).into(), ..step },
            None => step,
        }
    }

    /// Whether the test for a cut succeeds.
    pub fn is_cut_off(&self) -> bool {
        self.conventions.cuts_off(self.turn, self.v, self.window)
    }

    /// The children that have not returned.
    pub fn unsearched(&self) -> Range<Id> {
        let all = &self.tree[self.s].children;
        all.start + self.children.len()..all.end
    }

    /// Whether it has children left, and the opponent is sure of something.
    pub fn might_be_cut(&self) -> bool {
        let opponent = self.turn.other();
        !self.unsearched().is_empty() && Conventions::end(self.window, opponent) != opponent.initial()
    }

    /// Asks whether the test for a cut succeeds.
    pub fn pruning_question(&self) -> Step {
        let known = format!("v = {}, {}", self.show(self.v), self.window_equations());
        self.test_step(self.about("question-prune"), known).asking()
    }

    /// The call starts its v.
    pub fn opened(&self) -> Step {
        let formula = format!("{}, v = {}", self.window_equations(), self.show(self.v));
        let step = match self.tree[self.s].parent {
            Some(parent) => Step::new(self.worded("open").with("parent", self.tree.name(parent)), formula),
            None => {
                let is_full = self.window == Conventions::FULL_WINDOW;
                Step::new(self.worded("begin").with("full", is_full), formula).opening()
            }
        };
        step.on_lines(&["enter", "start"]).about([self.s])
    }

    /// It hands its window to `c`.
    pub fn calling(&self, c: Id) -> Step {
        let step = search::child_step(&message(self.conventions, "call"), self.tree, self.s, c).on_lines(&["call"]);
        let handed = Self::new(self.tree, self.conventions, c, self.window).window_equations();
        Step { formula: format!("c = {}, {handed}", self.tree.term(c)).into(), ..step }
    }

    /// It has taken `w`, the value of `c`, into v.
    pub fn folded(&self, c: Id, w: Value, v_before: Payoff) -> Step {
        let tell = if self.conventions.negates { negamax::folded } else { search::folded };
        tell(self.tree, self.s, c, w, [v_before, self.v])
    }

    /// As [`Self::folded`], with the change in α or β if there was one.
    pub fn folded_and_updated(&self, c: Id, w: Value, v_before: Payoff, window_before: [Payoff; 2]) -> Step {
        let mut step = self.folded(c, w, v_before);
        if self.window != window_before {
            step.caption = self.worded("fold").with("sentence", step.caption);
            let both = format!("{}; {}", step.formula.fullest(), self.update(window_before));
            step.formula = Formula::from(both).or(step.formula);
            step.lines.push(self.update_line());
        }
        step
    }

    /// It has taken v into α or β.
    pub fn updated(&self, before: [Payoff; 2]) -> Step {
        let caption = self.about("alpha-beta-update").with("changed", self.window != before);
        Step::new(caption, self.update(before)).on_lines(&[self.update_line()]).about([self.s])
    }

    /// The test for a cut fails.
    pub fn passed(&self) -> Step {
        self.test_step(self.about("alpha-beta-no-cut").with("other", self.turn.other().name()), self.test())
    }

    /// The test for a cut succeeds after the last child.
    pub fn too_late(&self) -> Step {
        self.test_step(self.about("alpha-beta-too-late"), self.test())
    }

    /// The other children are skipped, for what the opponent has at one of the `callers` or from the start.
    pub fn cut(&self, callers: &[Self], returned: Value) -> Step {
        let (tree, opponent) = (self.tree, self.turn.other());
        let holder = callers.iter().rfind(|caller| caller.turn == opponent && caller.window != caller.handed);
        let holder = holder.map(|caller| caller.s);
        // Nothing can beat an infinite payoff, whatever the window.
        let reason = if holder.is_none() && self.v == opponent.initial() {
            self.about("alpha-beta-unbeatable")
        } else {
            let left = tree.show(opponent.for_max(self.v));
            self.worded("reason")
                .with("holder", self.guarantee(holder))
                .with("other", opponent.name())
                .with("left", left)
        };
        let caption = Phrase::new("alpha-beta-cut")
            .with("reason", reason.with("v", self.show(self.v)))
            .with_all("skipped", tree.names(self.unsearched()));
        let mut step = self.test_step(caption, format!("{} ⇒ {}", self.test(), self.equation(returned)));
        step.considered.extend(holder);
        step.arcs.extend(self.unsearched().map(|c| (self.s, c)));
        step
    }

    /// Every child was searched. Without a `best` one, what is `returned` is a bound.
    pub fn finished(&self, returned: Value, best: Option<usize>) -> Step {
        let step = match best {
            Some(best) if self.conventions.negates => negamax::backed_up(self.tree, self.s, &self.children, best),
            Some(best) => search::backed_up(self.tree, self.s, &self.children, best),
            None => self.bounded(returned),
        };
        let mut step = step.on_lines(&[if self.is_cut_off() { self.test_line() } else { "return" }]);
        step.lines.extend(self.conventions.has_table.then_some("store"));
        step
    }

    fn bounded(&self, returned: Value) -> Step {
        let tree = self.tree;
        let typeset = |value: &Value| value.seen_by(self.side).typeset(tree.writes_fractions);
        let (shown, result) = (Vec::from_iter(self.children.iter().map(typeset)), self.equation(returned));
        let formula = Formula::from(format!("{}({}) ⇒ {result}", self.role().operator(), shown.join(", "))).or(result);
        let id = if returned.amount == self.v { "alpha-beta-bound" } else { "alpha-beta-clamped" };
        let caption = self.about(id).with("v", self.show(self.v)).with("value", typeset(&returned));
        Step::new(caption, formula).about([self.s]).looking(self.s, tree[self.s].children.clone()).deciding()
    }

    /// What the opponent is sure of at the node `holder`, or else by the starting window.
    fn guarantee(&self, holder: Option<Id>) -> Phrase {
        let (tree, opponent) = (self.tree, self.turn.other());
        let phrase = match holder {
            Some(at) => {
                Phrase::new("alpha-beta-holder").with("at", tree.name(at)).with("up", tree[self.s].ply - tree[at].ply)
            }
            None => Phrase::new("alpha-beta-holder-window"),
        };
        let bound = Conventions::end(self.window, opponent);
        let bound = if self.conventions.negates { opponent.for_max(bound) } else { bound };
        phrase.with("other", opponent.name()).with("bound", tree.show(bound))
    }

    /// Whose part of the program it runs. In negamax, both players maximise.
    fn role(&self) -> Turn {
        if self.conventions.negates { Turn::Max } else { self.turn }
    }

    fn show(&self, amount: Payoff) -> String {
        self.tree.show(self.side.for_max(amount))
    }

    fn equation(&self, value: Value) -> String {
        search::equation(self.tree, self.s, value.seen_by(self.side))
    }

    fn worded(&self, ending: &str) -> Phrase {
        self.about(&message(self.conventions, ending))
    }

    fn about(&self, id: &str) -> Phrase {
        search::about(id, self.tree, self.s)
    }

    fn test_step(&self, caption: Phrase, formula: String) -> Step {
        Step::new(caption, formula).on_lines(&[self.test_line()]).about([self.s]).deciding()
    }

    fn test_line(&self) -> &'static str {
        match self.turn {
            _ if self.conventions.negates => "cut",
            Turn::Max => "cut-max",
            _ => "cut-min",
        }
    }

    fn update_line(&self) -> &'static str {
        if self.role() == Turn::Max { "alpha" } else { "beta" }
    }

    fn window_equations(&self) -> String {
        let [alpha, beta] = self.seen_window().map(|amount| self.tree.show(amount));
        format!("α = {alpha}, β = {beta}")
    }

    /// `α = max(−∞, 3) = 3`.
    fn update(&self, before: [Payoff; 2]) -> String {
        let letter = if self.role() == Turn::Max { "α" } else { "β" };
        let [before, after] = [before, self.window].map(|window| self.show(Conventions::end(window, self.turn)));
        format!("{letter} = {}({before}, {}) = {after}", self.role().operator(), self.show(self.v))
    }

    /// The test as the pseudocode has it, with the sign that really holds: `v = 2 ≤ α = 3`.
    fn test(&self) -> String {
        let [at_max, at_min] = match (self.is_cut_off(), self.conventions.cut_on_ties) {
            (true, _) => self.conventions.signs(),
            (false, true) => ["<", ">"],
            (false, false) => ["≤", "≥"],
        };
        let ([alpha, beta], v) = (self.seen_window().map(|amount| self.tree.show(amount)), self.show(self.v));
        if self.conventions.compares_bounds {
            format!("α = {alpha} {at_max} β = {beta}")
        } else if self.role() == Turn::Max {
            format!("v = {v} {at_max} β = {beta}")
        } else {
            format!("v = {v} {at_min} α = {alpha}")
        }
    }
}

/// The id of a message that negamax words differently.
pub fn message(conventions: &Conventions, ending: &str) -> String {
    format!("{}-{ending}", if conventions.negates { "negamax" } else { "alpha-beta" })
}

/// The closing step: the work, beside that of minimax.
pub fn compared(tree: &Tree, conventions: &Conventions, solution: &Valuation) -> Step {
    let (work, result) = (solution.work, search::result(tree, solution));
    let id = message(conventions, if work.nodes == tree.len() { "no-saving" } else { "saving" });
    let caption = Phrase::new(id)
        .with("visited", work.nodes)
        .with("nodes", tree.len())
        .with("read", work.leaves)
        .with("leaves", tree.leaf_count());
    Step { caption, ..result }.showing([Panel::Work([[tree.len(), work.nodes], [tree.leaf_count(), work.leaves]])])
}
