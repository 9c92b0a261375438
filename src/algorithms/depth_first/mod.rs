//! The recursion of `backtracking` and `expectimax`: value every child, and fold it into a running value.

mod narrator;

pub use narrator::Program;

use self::narrator::Narrator;
use super::Conventions;
use super::search::{self, Table, Valuation, Work};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, SearchNode, Successors, Tree};
use crate::trace::{Recorder, Value};

/// What happens in a run. Each event is about the innermost call, at `s`.
#[derive(Clone, Copy)]
enum Event {
    Called {
        s: Id,
    },
    /// In place of a call: the table has the `value` that `first` returned.
    Recalled {
        s: Id,
        first: Id,
        value: Value,
    },
    /// It returns a leaf's payoff.
    LeafRead {
        s: Id,
        payoff: Payoff,
    },
    /// It has children, and starts its running value.
    Opened {
        s: Id,
        v: Payoff,
    },
    /// It is about to call its child `c`.
    Descending {
        s: Id,
        c: Id,
    },
    /// The child returned `w`, which leaves the running value at `v`.
    Folded {
        s: Id,
        c: Id,
        w: Payoff,
        v: Payoff,
    },
    /// It returns the value of its child number `best`, or else the mean of them all.
    Returned {
        s: Id,
        v: Payoff,
        best: Option<usize>,
    },
}

/// Values `game`, and tells it as a run of `program`.
pub fn run(
    game: &dyn Successors,
    program: Program,
    conventions: &Conventions,
    trace: &mut Recorder<Tree>,
) -> Result<Valuation> {
    let mut narrator = trace.graph().map(|tree| Narrator::new(tree, program, conventions, trace));
    let tell = |event| narrator.iter_mut().for_each(|narrator| narrator.tell(event));
    let mut valuation = search(game, &game.root(), conventions, tell)?;
    search::finish_line(game, &mut valuation, |node| search(game, node, conventions, |_| {}))?;
    narrator.into_iter().for_each(|narrator| narrator.conclude(&valuation));
    Ok(valuation)
}

fn search(
    game: &dyn Successors,
    from: &SearchNode,
    conventions: &Conventions,
    observe: impl FnMut(Event),
) -> Result<Valuation> {
    let mut search = Search { game, observe, work: Work::default(), table: Table::new(game, conventions.has_table) };
    let (value, mut best_line) = search.value(from)?;
    best_line.reverse();
    let work = search.table.counted(search.work);
    Ok(Valuation { value: Value::exact(value), best_line, work, payoffs: Vec::new(), passes: Vec::new() })
}

struct Search<'a, Observer> {
    game: &'a dyn Successors,
    observe: Observer,
    work: Work,
    table: Table<'a>,
}

impl<Observer: FnMut(Event)> Search<'_, Observer> {
    /// The value of `node`, and the best line from it, last move first.
    fn value(&mut self, node: &SearchNode) -> Result<(Payoff, Vec<usize>)> {
        self.work.visit(self.game.limits())?;
        let (s, turn) = (node.id(), self.game.turn(node));
        if let Some((first, value)) = self.table.recall(node, |_| true) {
            (self.observe)(Event::Recalled { s, first, value });
            return Ok((value.amount, Vec::new()));
        }
        (self.observe)(Event::Called { s });
        let children = match self.game.expand(node)? {
            Expansion::Inner(children) => children,
            Expansion::Leaf(leaf) => {
                self.work.leaves += 1;
                self.table.store(node, Value::exact(leaf.payoff))?;
                (self.observe)(Event::LeafRead { s, payoff: leaf.payoff });
                return Ok((leaf.payoff, Vec::new()));
            }
        };

        let (mut v, mut line) = (turn.initial(), Vec::new());
        (self.observe)(Event::Opened { s, v });
        for (index, child) in children.iter().enumerate() {
            let c = child.to.id();
            (self.observe)(Event::Descending { s, c });
            let (w, line_below) = self.value(&child.to)?;
            if let Some(p) = child.probability {
                v = v.plus_weighted(p, w)?;
            } else if index == 0 || turn.prefers(w, v) {
                v = w;
                line = line_below;
                line.push(index);
            }
            (self.observe)(Event::Folded { s, c, w, v });
        }
        self.table.store(node, Value::exact(v))?;
        (self.observe)(Event::Returned { s, v, best: line.last().copied() });
        Ok((v, line))
    }
}
