//! Alpha-beta: minimax that skips the rest of a node's children once an ancestor has better elsewhere.
//!
//! With the full window it finds the minimax value and the first best line. It reads between
//! b^⌈d/2⌉ + b^⌊d/2⌋ − 1 and b^d leaves of a uniform tree, depending on the order of the moves.

mod cuts;
mod narrator;
mod proof;
mod steps;

use self::cuts::CutCounter;
use self::narrator::Narrator;
use self::proof::Proof;
use super::search::{self, Table, Valuation, Work};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod, WorkingTable, negamax};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, SearchNode, Successors, Tree, Turn};
use crate::trace::{Certainty, Recorder, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "alpha-beta",
    about: "minimax that cuts the branches that cannot matter",
    method: Method::Search(SearchMethod { recurses: true, prunes: true, ..SearchMethod::plain(run) }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Min,
        parent: (NodeRole::Current, "≤2"),
        children: [(NodeRole::Leaf, "2"), (NodeRole::PrunedLeaf, "?"), (NodeRole::PrunedLeaf, "?")],
        chosen: None,
    }),
    working: Some(WorkingTable::Windows),
};

/// What happens in a run. Each event is about the innermost call.
#[derive(Clone, Copy)]
enum Event {
    Called {
        s: Id,
        alpha: Payoff,
        beta: Payoff,
    },
    /// In place of a call at `s`: what `first` returned is in the table, and will do for this `window`.
    Recalled {
        s: Id,
        first: Id,
        value: Value,
        window: [Payoff; 2],
    },
    /// It returns a leaf's payoff.
    LeafRead(Payoff),
    /// It has children, and starts v at the worst that `turn` could get.
    Opened(Turn),
    /// It is about to call this child.
    Descending(Id),
    /// Its child `c` returned `w`, and this is what has become of v, α and β.
    Folded {
        c: Id,
        w: Value,
        v: Payoff,
        alpha: Payoff,
        beta: Payoff,
    },
    /// The opponent would never let play come here. `skipped` children are left, perhaps none.
    CutOff {
        skipped: usize,
        alpha: Payoff,
        beta: Payoff,
    },
    /// It returns `value`, which is that of its child number `best` unless it is only a bound.
    Returned {
        value: Value,
        best: Option<usize>,
    },
}

struct Search<'a, Observer> {
    game: &'a dyn Successors,
    conventions: &'a Conventions,
    observe: Observer,
    work: Work,
    table: Table<'a>,
}

impl<Observer: FnMut(Event)> Search<'_, Observer> {
    /// The value of `node` if it lies between α and β, and else a bound on it.
    fn value(&mut self, node: &SearchNode, mut alpha: Payoff, mut beta: Payoff) -> Result<Proof> {
        self.work.visit(self.game.limits())?;
        let window = [alpha, beta];
        if let Some((first, value)) = self.table.recall(node, |entry| suffices(entry, window, self.conventions)) {
            (self.observe)(Event::Recalled { s: node.id(), first, value, window });
            return Ok(Proof::of_entry(value));
        }
        (self.observe)(Event::Called { s: node.id(), alpha, beta });
        let children = match self.game.expand(node)? {
            Expansion::Inner(children) => children,
            Expansion::Leaf(leaf) => {
                self.work.leaves += 1;
                self.table.store(node, Value::exact(leaf.payoff))?;
                (self.observe)(Event::LeafRead(leaf.payoff));
                return Ok(Proof::of_leaf(leaf.payoff));
            }
        };

        if self.conventions.negates {
            negamax::check_turn(self.game, node)?;
        }
        let turn = self.game.turn(node);
        let mut v = turn.initial();
        let mut searched = Vec::new();
        (self.observe)(Event::Opened(turn));
        for child in &children {
            (self.observe)(Event::Descending(child.to.id()));
            let w = self.value(&child.to, alpha, beta)?;
            if turn == Turn::Max {
                v = v.max(w.returned);
                alpha = alpha.max(v);
            } else {
                v = v.min(w.returned);
                beta = beta.min(v);
            }
            (self.observe)(Event::Folded { c: child.to.id(), w: w.value(), v, alpha, beta });
            searched.push(w);
            // v ≥ β at a MAX node, or v ≤ α at a MIN node.
            if self.conventions.cuts_off(turn, v, [alpha, beta]) {
                (self.observe)(Event::CutOff { skipped: children.len() - searched.len(), alpha, beta });
                break;
            }
        }

        if self.conventions.fail_hard {
            v = v.clamp(window[0], window[1]);
        }
        let proof = Proof::of_node(turn, v, searched, children.len());
        self.table.store(node, proof.value())?;
        (self.observe)(Event::Returned { value: proof.value(), best: proof.best_child() });
        Ok(proof)
    }
}

/// A bound in the table will do only if it lies outside the `window`.
fn suffices(entry: Value, window: [Payoff; 2], conventions: &Conventions) -> bool {
    match entry.certainty {
        Certainty::Lower => conventions.cuts_off(Turn::Max, entry.amount, window),
        Certainty::Upper => conventions.cuts_off(Turn::Min, entry.amount, window),
        _ => true,
    }
}

/// Values `game` under the `conventions`.
pub(super) fn run(game: &dyn Successors, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    let valuation = run_without_result(game, conventions, trace)?;
    narrator::conclude(trace, conventions, &valuation);
    Ok(valuation)
}

/// As [`run`], with the steps of the calls alone.
pub(super) fn run_without_result(
    game: &dyn Successors,
    conventions: &Conventions,
    trace: &mut Recorder<Tree>,
) -> Result<Valuation> {
    let mut valuation = match trace.graph() {
        Some(tree) => {
            let mut narrator = Narrator::new(tree, conventions, trace);
            search(game, &game.root(), conventions, |event| narrator.tell(event))?
        }
        None => search(game, &game.root(), conventions, |_| {})?,
    };
    let wide_open = Conventions { window: Conventions::FULL_WINDOW, ..*conventions };
    search::finish_line(game, &mut valuation, |node| search(game, node, &wide_open, |_| {}))?;
    Ok(valuation)
}

/// What the search returns for one `node` of `game`.
pub fn value_from(game: &dyn Successors, node: &SearchNode, conventions: &Conventions) -> Result<Payoff> {
    Ok(search(game, node, conventions, |_| {})?.value.amount)
}

fn search(
    game: &dyn Successors,
    from: &SearchNode,
    conventions: &Conventions,
    mut observe: impl FnMut(Event),
) -> Result<Valuation> {
    let mut counter = CutCounter::new(conventions);
    let observe = |event| {
        counter.count(event);
        observe(event);
    };
    let table = Table::new(game, conventions.has_table);
    let mut search = Search { game, conventions, observe, work: Work::default(), table };
    let [alpha, beta] = conventions.window;
    let proof = search.value(from, alpha, beta)?;
    let work = search.table.counted(search.work);
    let work = Work { cuts: counter.cuts, deep_cuts: counter.deep_cuts, ..work };
    Ok(Valuation {
        value: proof.value(),
        best_line: proof.into_best_line(),
        work,
        payoffs: Vec::new(),
        passes: Vec::new(),
    })
}
