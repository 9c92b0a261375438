//! Alpha-beta: minimax that skips the rest of a node's children once an ancestor has better elsewhere.
//!
//! With the full window it finds the minimax value and the first best line. It reads between
//! b^⌈d/2⌉ + b^⌊d/2⌋ − 1 and b^d leaves of a uniform tree, depending on the order of the moves.

mod steps;

use super::search::{self, Solution, Work};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod, WorkingTable};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, Spot, Successors, Tree, Turn};
use crate::trace::{Certainty, Change, Recorder, Shown, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "alpha-beta",
    about: "minimax that cuts the branches that cannot matter",
    method: Method::Search(SearchMethod { run, prunes: true, handles_chance: false, by_player: false }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Min,
        parent: (NodeRole::Current, "≤2"),
        children: [(NodeRole::Leaf, "2"), (NodeRole::PrunedLeaf, "?"), (NodeRole::PrunedLeaf, "?")],
        chosen: None,
    }),
    working: Some(WorkingTable::Windows),
};

/// What a player is already sure of, and at which node; `None` is the starting window.
#[derive(Clone, Copy)]
struct Guarantee {
    amount: Payoff,
    at: Option<Id>,
}

#[derive(Clone, Copy)]
struct Window {
    alpha: Guarantee,
    beta: Guarantee,
    /// The running values of the nearest MAX node above, and of the nearest MIN node.
    nearest: [Payoff; 2],
}

impl Window {
    fn amounts(&self) -> [Payoff; 2] {
        [self.alpha.amount, self.beta.amount]
    }

    /// α for MAX, β for MIN.
    fn of(&self, turn: Turn) -> Guarantee {
        if turn == Turn::Max { self.alpha } else { self.beta }
    }

    /// α ← max(α, v), or β ← min(β, v).
    fn update(&mut self, turn: Turn, v: Payoff, at: Id) {
        if turn.prefers(v, self.of(turn).amount) {
            *(if turn == Turn::Max { &mut self.alpha } else { &mut self.beta }) = Guarantee { amount: v, at: Some(at) };
        }
    }
}

/// What a call returns, and what the leaves that it read prove about the true value.
struct Report {
    returned: Payoff,
    least: Payoff,
    most: Payoff,
    /// The best line, last move first, if the value is exact.
    line: Vec<usize>,
}

impl Report {
    fn value(&self) -> Value {
        let certainty = match (self.least >= self.returned, self.most <= self.returned) {
            (true, true) => Certainty::Exact,
            (true, false) => Certainty::Lower,
            (false, _) => Certainty::Upper,
        };
        Value { amount: self.returned, certainty }
    }

    /// A player's node, from the children that were searched; `skipped` says whether others were not.
    fn combine(turn: Turn, returned: Payoff, mut children: Vec<Self>, skipped: bool) -> Self {
        let best = |a, b| if turn.prefers(b, a) { b } else { a };
        let unknown = skipped.then_some((Payoff::MinusInfinity, Payoff::PlusInfinity));
        let ranges = children.iter().map(|child| (child.least, child.most)).chain(unknown);
        let (least, most) = ranges.fold((turn.initial(), turn.initial()), |a, b| (best(a.0, b.0), best(a.1, b.1)));
        let mut report = Self { returned, least, most, line: Vec::new() };
        // A child that is only bounded by the same number may be worse, so it is never the best move.
        let proven_best = children.iter().position(|child| child.least == returned && child.most == returned);
        if let Some(index) = proven_best.filter(|_| !report.value().is_bound()) {
            report.line = children.swap_remove(index).line;
            report.line.push(index);
        }
        report
    }
}

struct Search<'a, 't> {
    game: &'a dyn Successors,
    conventions: &'a Conventions,
    trace: &'a mut Recorder<'t, Tree>,
    summary_ply: usize,
    work: Work,
}

pub(super) fn run(game: &dyn Successors, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<Solution> {
    let summary_ply = trace.graph().map_or(0, search::summary_ply);
    let mut search = Search { game, conventions, trace, summary_ply, work: Work::default() };
    let [alpha, beta] = conventions.window.map(|amount| Guarantee { amount, at: None });
    let report = search.value(&game.root(), Window { alpha, beta, nearest: conventions.window })?;
    let solution = Solution {
        value: report.value(),
        best_line: report.line.into_iter().rev().collect(),
        work: search.work,
        payoffs: Vec::new(),
    };
    trace.step(Shown::ALWAYS, |tree| search::result(tree, &solution));
    trace.step(Shown::STEPWISE, |tree| steps::compared(tree, &solution));
    Ok(solution)
}

impl Search<'_, '_> {
    fn value(&mut self, spot: &Spot, mut window: Window) -> Result<Report> {
        self.work.visit(self.game.limits())?;
        let (s, turn, conventions) = (spot.id(), self.game.turn(spot), self.conventions);
        self.trace.change(Change::Push(s));
        self.trace.change(Change::Window(s, window.amounts()));
        self.trace.step(Shown::FINE, |tree| search::leaf_tested(tree, s).on_lines(&[2]));
        let branches = match self.game.expand(spot)? {
            Expansion::Inner(branches) => branches,
            Expansion::Leaf(ending) => {
                let payoff = self.work.read_leaf(s, ending, self.trace);
                return Ok(Report { returned: payoff, least: payoff, most: payoff, line: Vec::new() });
            }
        };

        let node = steps::Node { s, turn, conventions };
        let (mut v, [floor, ceiling]) = (turn.initial(), window.amounts());
        let in_summary = if spot.ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
        self.trace.change(Change::Value(s, Value::running(v)));
        self.trace.step(in_summary, |tree| node.opened(tree, window));
        let (mut children, mut stopped) = (Vec::new(), false);
        for branch in &branches {
            let c = branch.to.id();
            self.trace.step(Shown::FINE, |tree| search::child_step("search-child", tree, s, c).on_lines(&[4]));
            self.trace.step(Shown::FINE, |tree| node.called(tree, c, window));
            window.nearest[usize::from(turn == Turn::Min)] = v;
            let child = self.value(&branch.to, window)?;
            let (before, handed, w) = (v, window, child.value());
            v = if turn.prefers(w.amount, v) { w.amount } else { v };
            children.push(child);
            self.trace.change(Change::Value(s, Value::running(v)));
            self.trace.step(Shown::FINE, |tree| node.folded(tree, c, w, [before, v], None));

            stopped = conventions.stops(turn, v, window.of(turn.other()).amount);
            if !stopped && !conventions.update_first {
                self.trace.step(Shown::FINE, |tree| node.passed(tree, v, window));
            }
            if !stopped || conventions.update_first {
                window.update(turn, v, s);
                self.trace.change(Change::Window(s, window.amounts()));
                self.trace.step(Shown::FINE, |tree| node.updated(tree, v, [handed, window]));
            }
            if !stopped && conventions.update_first {
                self.trace.step(Shown::FINE, |tree| node.passed(tree, v, window));
            }
            self.trace.step(Shown::NORMAL, |tree| node.folded(tree, c, w, [before, v], Some([handed, window])));
            if stopped {
                break;
            }
        }

        let skipped = &branches[children.len()..];
        if !skipped.is_empty() {
            self.work.cuts += 1;
            let is_shallow = conventions.stops(turn, v, window.nearest[usize::from(turn == Turn::Max)]);
            self.work.deep_cuts += usize::from(!is_shallow && window.of(turn.other()).at.is_some());
        }
        if stopped && skipped.is_empty() {
            self.trace.step(Shown::FINE_AND_NORMAL, |tree| node.too_late(tree, v, window));
        }
        let values: Vec<Value> =
            self.trace.graph().map_or_else(Vec::new, |_| children.iter().map(Report::value).collect());
        let returned = if conventions.fail_hard { v.clamp(floor, ceiling) } else { v };
        let report = Report::combine(turn, returned, children, !skipped.is_empty());
        skipped.iter().for_each(|branch| self.trace.change(Change::Cut(branch.to.id())));
        report.line.last().inspect(|&&best| self.trace.change(Change::Choose(branches[best].to.id())));
        self.trace.change(Change::Value(s, report.value()));
        self.trace.step(in_summary, |tree| match skipped.first() {
            Some(first) => node.cut(tree, first.to.id(), v, window, report.value()),
            None => node.finished(tree, &values, v, &report, stopped),
        });
        self.trace.change(Change::Pop);
        Ok(report)
    }
}
