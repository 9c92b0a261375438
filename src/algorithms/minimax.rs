//! Minimax by backing up: the whole tree is built, then valued deepest first and right to left.
//!
//! Linear in the size of the tree, in time and in memory.

use super::breadth_first::{Inner, build};

use super::search::{self, Solution, Work};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod};
use crate::error::Result;
use crate::graph::{Id, Payoff, Successors, Tree, Turn};

use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Recorder, Shown, Step, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "minimax",
    about: "the value of a tree, backed up level by level",
    method: Method::Search(SearchMethod { run, prunes: false, handles_chance: false, by_player: false }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "4"),
        children: [(NodeRole::Valued, "1"), (NodeRole::Valued, "4"), (NodeRole::Valued, "2")],
        chosen: Some(1),
    }),
    working: None,
};

fn run(game: &dyn Successors, _: &Conventions, trace: &mut Recorder<Tree>) -> Result<Solution> {
    let (inner, mut values) = build(game, trace, Payoff::ZERO, |_, payoff| payoff)?;
    trace.step(Shown::STEPWISE, leaves_valued);

    let mut best_child = vec![None; values.len()];
    for level in inner.chunk_by(|a, b| (a.ply, a.turn) == (b.ply, b.turn)).rev() {
        for &Inner { id, turn, ref children, .. } in level.iter().rev() {
            trace.step(Shown::FINE, |tree| picked(tree, id));
            trace.step(Shown::FINE, |tree| turn_tested(tree, id));
            let options = &values[children.clone()];
            let best =
                (1..options.len()).fold(0, |best, at| if turn.prefers(options[at], options[best]) { at } else { best });
            trace.change(Change::Value(id, Value::exact(options[best])));
            trace.change(Change::Choose(children.start + best));
            let shown = if level.len() == 1 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
            trace.step(shown, |tree| {
                search::backed_up(tree, id, &options.iter().copied().map(Value::exact).collect::<Vec<_>>(), best)
                    .on_lines(&[line_of(turn)])
            });
            values[id] = options[best];
            best_child[id] = Some((best, children.start + best));
        }
        if level.len() > 1 {
            trace.step(Shown::SUMMARY, |tree| level_done(tree, level, &values));
        }
    }

    let line = std::iter::successors(best_child[Tree::ROOT], |&(_, child)| best_child[child]);
    let work = Work { nodes: values.len(), leaves: values.len() - inner.len(), ..Work::default() };
    let solution = Solution {
        value: Value::exact(values[Tree::ROOT]),
        best_line: line.map(|(index, _)| index).collect(),
        work,
        payoffs: Vec::new(),
    };
    trace.step(Shown::ALWAYS, |tree| search::result(tree, &solution).on_lines(&[7]));
    Ok(solution)
}

fn line_of(turn: Turn) -> usize {
    if turn == Turn::Max { 4 } else { 6 }
}

fn equations(tree: &Tree, values: impl Iterator<Item = (Id, Payoff)>) -> Formula {
    let equations: Vec<String> =
        values.map(|(id, value)| format!("{} = {}", tree.name(id), tree.show(value))).collect();
    Formula::eliding(|keep| notation::list(&equations, keep))
}

fn leaves_valued(tree: &Tree) -> Step {
    let payoffs = tree.ids().filter_map(|id| Some((id, tree[id].ending?.payoff)));
    Step::new(Phrase::new("minimax-begin").with("estimates", tree.has_estimates()), equations(tree, payoffs))
        .on_lines(&[1])
}

fn picked(tree: &Tree, s: Id) -> Step {
    let formula = Formula::set(&format!("Γ({})", tree.name(s)), &tree.names(tree[s].children.clone()));
    Step::new(search::about("minimax-pick", tree, s), formula)
        .on_lines(&[2])
        .about([s])
        .looking(s, tree[s].children.clone())
}

fn turn_tested(tree: &Tree, s: Id) -> Step {
    let (turn, names) = (tree[s].turn, tree.names(tree[s].children.clone()));
    let formula =
        Formula::eliding(|keep| format!("{} = {}({})", tree.name(s), turn.operator(), notation::list(&names, keep)));
    let step = Step::new(search::about("minimax-turn", tree, s), formula).on_lines(&[line_of(turn) - 1]);
    step.about([s]).looking(s, tree[s].children.clone())
}

fn level_done(tree: &Tree, level: &[Inner], values: &[Payoff]) -> Step {
    let (turn, right_to_left) = (level[0].turn, level.iter().rev().map(|node| node.id));
    let caption =
        Phrase::new("minimax-level").with("ply", level[0].ply).with("turn", turn.name()).with("count", level.len());
    let formula = equations(tree, right_to_left.clone().map(|id| (id, values[id])));
    Step::new(caption, formula).on_lines(&[line_of(turn)]).about(right_to_left)
}
