//! The recursion of `backtracking` and `expectimax`: value every child, and fold it into a running value.

use super::search::{self, Solution, Work};
use crate::error::Result;
use crate::graph::{Expansion, Id, Payoff, Spot, Successors, Tree, Turn};
use crate::text::notation::Formula;
use crate::trace::{Change, Recorder, Shown, Step, Value};

/// Where the two programs' pseudocode differs. Both test for a leaf on line 2, start v on line 3
/// and loop on line 4.
pub struct Lines {
    pub prune: Option<usize>,
    pub call: usize,
    pub max: usize,
    pub min: usize,
    pub chance: Option<usize>,
    pub finish: usize,
}

struct Search<'a, 't> {
    game: &'a dyn Successors,
    lines: &'a Lines,
    trace: &'a mut Recorder<'t, Tree>,
    summary_ply: usize,
    work: Work,
}

pub fn run(game: &dyn Successors, lines: &Lines, trace: &mut Recorder<Tree>) -> Result<Solution> {
    let summary_ply = trace.graph().map_or(0, search::summary_ply);
    let mut search = Search { game, lines, trace, summary_ply, work: Work::default() };
    let (value, mut best_line) = search.value(&game.root())?;
    best_line.reverse();
    let solution = Solution { value: Value::exact(value), best_line, work: search.work, payoffs: Vec::new() };
    trace.step(Shown::ALWAYS, |tree| search::result(tree, &solution).on_lines(&[lines.finish]));
    Ok(solution)
}

impl Search<'_, '_> {
    /// The value of `spot`, and the best line from it, last move first.
    fn value(&mut self, spot: &Spot) -> Result<(Payoff, Vec<usize>)> {
        self.work.visit(self.game.limits())?;
        let (s, turn, lines) = (spot.id(), self.game.turn(spot), self.lines);
        self.trace.change(Change::Push(s));
        self.trace.step(Shown::FINE, |tree| search::leaf_tested(tree, s).on_lines(&[2]));
        let branches = match self.game.expand(spot)? {
            Expansion::Inner(branches) => branches,
            Expansion::Leaf(ending) => return Ok((self.work.read_leaf(s, ending, self.trace), Vec::new())),
        };

        let mut v = turn.initial();
        self.trace.change(Change::Value(s, Value::running(v)));
        self.trace.step(if spot.ply == 0 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL }, |tree| opened(tree, s));
        let (mut values, mut line) = (Vec::with_capacity(branches.len()), Vec::new());
        for (index, branch) in branches.iter().enumerate() {
            let c = branch.to.id();
            for (id, line) in
                [("search-child", Some(4)), ("backtracking-no-prune", lines.prune), ("search-call", Some(lines.call))]
            {
                line.inspect(|&line| {
                    self.trace.step(Shown::FINE, |tree| search::child_step(id, tree, s, c).on_lines(&[line]))
                });
            }
            let (w, line_below) = self.value(&branch.to)?;
            let before = v;
            if let Some(p) = branch.probability {
                v = v.plus_weighted(p, w)?;
            } else if index == 0 || turn.prefers(w, v) {
                (v, line) = (w, line_below);
                line.push(index);
            }
            values.push(Value::exact(w));
            self.trace.change(Change::Value(s, Value::running(v)));
            self.trace.step(Shown::FINE_AND_NORMAL, |tree| match turn {
                Turn::Chance => weighed(tree, s, c, [before, w, v]).on_lines(lines.chance.as_slice()),
                _ => search::folded(tree, s, c, Value::exact(w), [before, v]).on_lines(&[if turn == Turn::Max {
                    lines.max
                } else {
                    lines.min
                }]),
            });
        }

        self.trace.change(Change::Value(s, Value::exact(v)));
        let best = line.last().copied();
        best.inspect(|&best| self.trace.change(Change::Choose(branches[best].to.id())));
        let shown = if spot.ply <= self.summary_ply { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
        self.trace.step(shown, |tree| {
            best.map_or_else(|| averaged(tree, s, &values, v), |best| search::backed_up(tree, s, &values, best))
                .on_lines(&[lines.finish])
        });
        self.trace.change(Change::Pop);
        Ok((v, line))
    }
}

fn opened(tree: &Tree, s: Id) -> Step {
    let id = if tree[s].turn == Turn::Chance { "expectimax-open" } else { "backtracking-open" };
    Step::new(search::about(id, tree, s), format!("v = {}", tree.show(tree[s].turn.initial())))
        .on_lines(&[3])
        .about([s])
}

/// `1/2 × (−4)`.
fn product(tree: &Tree, c: Id, w: Payoff) -> String {
    let (p, factor) = (tree.show(tree[c].probability.unwrap_or(Payoff::ZERO)), tree.show(w));
    if factor.starts_with(['−', '+']) { format!("{p} × ({factor})") } else { format!("{p} × {factor}") }
}

fn weighed(tree: &Tree, s: Id, c: Id, [before, w, after]: [Payoff; 3]) -> Step {
    let p = tree.show(tree[c].probability.unwrap_or(Payoff::ZERO));
    let caption = search::about("expectimax-add", tree, s).with("c", tree.name(c)).with("w", tree.show(w)).with("p", p);
    let formula = Formula::from(format!("v = {} + {} = {}", tree.show(before), product(tree, c, w), tree.show(after)));
    Step::new(caption, formula.or(format!("v = {}", tree.show(after)))).about([s]).looking(s, [c]).settled_by([(s, c)])
}

fn averaged(tree: &Tree, s: Id, values: &[Value], mean: Payoff) -> Step {
    let children = tree[s].children.clone();
    let terms: Vec<String> = children.clone().zip(values).map(|(c, w)| product(tree, c, w.amount)).collect();
    let (name, mean) = (tree.name(s), tree.show(mean));
    let formula =
        Formula::eliding(|keep| format!("{name} = {} = {mean}", crate::text::notation::joined(&terms, " + ", keep)));
    Step::new(search::about("expectimax-mean", tree, s), formula.or(format!("{name} = {mean}")))
        .about([s])
        .looking(s, children)
}
