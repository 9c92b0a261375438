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
use super::search::{Valuation, Work};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod, WorkingTable};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, SearchNode, Successors, Tree, Turn};
use crate::trace::{Recorder, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "alpha-beta",
    about: "minimax that cuts the branches that cannot matter",
    method: Method::Search(SearchMethod {
        run,
        prunes: true,
        handles_chance: false,
        by_player: false,
        is_about_code: false,
    }),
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
}

impl<Observer: FnMut(Event)> Search<'_, Observer> {
    /// The value of `node` if it lies between α and β, and else a bound on it.
    fn value(&mut self, node: &SearchNode, mut alpha: Payoff, mut beta: Payoff) -> Result<Proof> {
        self.work.visit(self.game.limits())?;
        (self.observe)(Event::Called { s: node.id(), alpha, beta });
        let children = match self.game.expand(node)? {
            Expansion::Inner(children) => children,
            Expansion::Leaf(leaf) => {
                self.work.leaves += 1;
                (self.observe)(Event::LeafRead(leaf.payoff));
                return Ok(Proof::of_leaf(leaf.payoff));
            }
        };

        let (turn, floor, ceiling) = (self.game.turn(node), alpha, beta);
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
            v = v.clamp(floor, ceiling);
        }
        let proof = Proof::of_node(turn, v, searched, children.len());
        (self.observe)(Event::Returned { value: proof.value(), best: proof.best_child() });
        Ok(proof)
    }
}

/// Values `game` under the `conventions`.
pub(super) fn run(game: &dyn Successors, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<Valuation> {
    let Some(tree) = trace.graph() else { return search(game, conventions, |_| {}) };
    let mut narrator = Narrator::new(tree, conventions, trace);
    let valuation = search(game, conventions, |event| narrator.tell(event))?;
    narrator.conclude(&valuation);
    Ok(valuation)
}

fn search(game: &dyn Successors, conventions: &Conventions, mut observe: impl FnMut(Event)) -> Result<Valuation> {
    let mut counter = CutCounter::new(conventions);
    let observe = |event| {
        counter.count(event);
        observe(event);
    };
    let mut search = Search { game, conventions, observe, work: Work::default() };
    let [alpha, beta] = conventions.window;
    let proof = search.value(&game.root(), alpha, beta)?;
    let work = search.work;
    let work = Work { cuts: counter.cuts, deep_cuts: counter.deep_cuts, ..work };
    Ok(Valuation { value: proof.value(), best_line: proof.into_best_line(), work, payoffs: Vec::new() })
}
