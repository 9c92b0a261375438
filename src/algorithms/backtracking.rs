//! Minimax as a recursive program, which holds one line of play at a time.
//!
//! Time is linear in the size of the tree, and memory in its height. Its pruning test never fires.

use super::search::{self, Solution, Work};
use super::{Algorithm, Method, SearchMethod};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, Spot, Successors, Tree, Turn};
use crate::trace::{Change, Recorder, Shown, Step, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backtracking",
    about: "minimax as a recursive program, with its call stack",
    method: Method::Search(SearchMethod { run }),
};

struct Search<'a, 't> {
    game: &'a dyn Successors,
    trace: &'a mut Recorder<'t, Tree>,
    summary_ply: usize,
    work: Work,
}

fn run(game: &dyn Successors, trace: &mut Recorder<Tree>) -> Result<Solution> {
    let summary_ply = trace.graph().map_or(0, search::summary_ply);
    let mut search = Search { game, trace, summary_ply, work: Work::default() };
    let (value, mut best_line) = search.value(&game.root())?;
    best_line.reverse();
    let solution = Solution { value, best_line, work: search.work };
    trace.step(Shown::ALWAYS, |tree| search::result(tree, &solution).on_lines(&[9]));
    Ok(solution)
}

impl Search<'_, '_> {
    /// The value of `spot`, and the best line from it, last move first.
    fn value(&mut self, spot: &Spot) -> Result<(Payoff, Vec<usize>)> {
        self.work.visit()?;
        let (s, turn) = (spot.id(), self.game.turn(spot));
        self.trace.change(Change::Push(s));
        self.trace.step(Shown::FINE, |tree| tested(tree, s));
        let branches = match self.game.expand(spot)? {
            Expansion::Inner(branches) => branches,
            Expansion::Leaf(ending) => {
                self.work.leaves += 1;
                self.trace.change(Change::Value(s, Value::exact(ending.payoff)));
                self.trace.change(Change::Pop);
                return Ok((ending.payoff, Vec::new()));
            }
        };

        let mut v = turn.worst();
        self.trace.change(Change::Value(s, Value::running(v)));
        self.trace.step(if spot.ply == 0 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL }, |tree| opened(tree, s));
        let (mut values, mut line) = (Vec::with_capacity(branches.len()), Vec::new());
        for (index, branch) in branches.iter().enumerate() {
            let c = branch.to.id();
            self.trace.step(Shown::FINE, |tree| child_step("backtracking-child", tree, s, c).on_lines(&[4]));
            self.trace.step(Shown::FINE, |tree| child_step("backtracking-no-prune", tree, s, c).on_lines(&[5]));
            self.trace.step(Shown::FINE, |tree| child_step("backtracking-call", tree, s, c).on_lines(&[6]));
            let (w, line_below) = self.value(&branch.to)?;
            let before = v;
            if index == 0 || turn.prefers(w, v) {
                (v, line) = (w, line_below);
                line.push(index);
            }
            values.push(w);
            self.trace.change(Change::Value(s, Value::running(v)));
            self.trace.step(Shown::FINE_AND_NORMAL, |tree| folded(tree, s, c, [before, w, v]));
        }

        let best = line[line.len() - 1];
        self.trace.change(Change::Value(s, Value::exact(v)));
        self.trace.change(Change::Choose(branches[best].to.id()));
        let shown = if spot.ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
        self.trace.step(shown, |tree| search::backed_up(tree, s, &values, best).on_lines(&[9]));
        self.trace.change(Change::Pop);
        Ok((v, line))
    }
}

fn tested(tree: &Tree, s: Id) -> Step {
    let step = match tree[s].ending {
        Some(ending) => {
            Step::new(search::about("search-leaf", tree, s), format!("{} = {}", tree.name(s), tree.show(ending.payoff)))
        }
        None => Step::new(search::about("search-not-over", tree, s), format!("s = {}", tree.name(s))),
    };
    step.on_lines(&[2]).about([s])
}

fn opened(tree: &Tree, s: Id) -> Step {
    let formula = format!("v = {}", tree.show(tree[s].turn.worst()));
    Step::new(search::about("backtracking-open", tree, s), formula).on_lines(&[3]).about([s])
}

fn child_step(id: &str, tree: &Tree, s: Id, c: Id) -> Step {
    let caption = search::about(id, tree, s).with("c", tree.name(c)).with("move", tree.move_to(c));
    Step::new(caption, format!("c = {}", tree.name(c))).about([s]).looking(s, [c])
}

fn folded(tree: &Tree, s: Id, c: Id, numbers: [Payoff; 3]) -> Step {
    let turn = tree[s].turn;
    let [before, w, after] = numbers.map(|number| tree.show(number));
    let formula = format!("v = {}({before}, {w}) = {after}", turn.operator());
    let caption = search::about("search-fold", tree, s)
        .with("c", tree.name(c))
        .with("leaf", tree[c].ending.is_some())
        .with("better", before != after)
        .with("w", w)
        .with("v", after);
    Step::new(caption, formula)
        .on_lines(&[if turn == Turn::Max { 7 } else { 8 }])
        .about([s])
        .looking(s, [c])
        .settled_by([(s, c)])
}
