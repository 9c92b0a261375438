//! Negamax: alpha-beta in which each number is seen by the player who moves, so that both players maximise.
//!
//! It visits and prunes the same nodes as alpha-beta, whose search it therefore shares. Only the writing differs.

use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod, WorkingTable, alpha_beta, search};
use crate::error::{Error, Result};
use crate::graph::{Id, Payoff, SearchNode, Successors, Tree, Turn};
use crate::text::notation::{self, Formula};
use crate::trace::{Recorder, Step, Value};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "negamax",
    about: "alpha-beta with each value seen by the player to move",
    method: Method::Search(SearchMethod { recurses: true, prunes: true, negates: true, ..SearchMethod::plain(run) }),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "4"),
        children: [(NodeRole::Valued, "1"), (NodeRole::Valued, "−4"), (NodeRole::Valued, "2")],
        chosen: Some(1),
    }),
    working: Some(WorkingTable::Windows),
};

fn run(game: &dyn Successors, conventions: &Conventions, trace: &mut Recorder<Tree>) -> Result<search::Valuation> {
    alpha_beta::run(game, &Conventions { negates: true, ..*conventions }, trace)
}

/// Fails if the player at the inner `node` also made the move before.
pub(super) fn check_turn(game: &dyn Successors, node: &SearchNode) -> Result<()> {
    let turn = game.turn(node);
    if (turn == game.turn(&game.root())) == node.ply.is_multiple_of(2) {
        return Ok(());
    }
    let fault = format!("{} moves twice in a row, at depths {} and {}", turn.name(), node.ply - 1, node.ply);
    Err(Error::new(format!("`negamax` needs players who take turns, and {fault}")).hint("use `alpha-beta`"))
}

/// As [`search::folded`], with `w` and v still counted for MAX.
pub(super) fn folded(tree: &Tree, s: Id, c: Id, w: Value, running: [Payoff; 2]) -> Step {
    let turn = tree[s].turn;
    let [before, after] = running.map(|v| tree.show(turn.for_max(v)));
    let [own, theirs] = [turn, turn.other()].map(|side| w.seen_by(side).typeset(tree.writes_fractions));
    let caption = search::about("negamax-takes", tree, s).with("c", tree.name(c)).with("other", turn.other().name());
    let caption = caption.with("theirs", theirs).with("own", own).with("better", before != after);
    let formula = format!("v = max({before}, {}) = {after}", tree.show(turn.for_max(w.amount)));
    Step::new(caption.with("v", after), formula)
        .about([s])
        .looking(s, [c])
        .settled_by([(s, c)])
        .on_lines(&["call", "max"])
}

/// As [`search::backed_up`]: `A = max(−B, −C) = max(3, 2) = 3`.
pub(super) fn backed_up(tree: &Tree, s: Id, values: &[Value], best: usize) -> Step {
    let (name, turn, children) = (tree.term(s), tree[s].turn, tree[s].children.clone());
    let numbers: Vec<String> = values.iter().map(|value| value.seen_by(turn).typeset(tree.writes_fractions)).collect();
    let negated: Vec<String> = children.clone().map(|c| format!("−{}", tree.term(c))).collect();
    let (result, all) = (&numbers[best], numbers.join(", "));
    let formula = Formula::from(format!("{name} = max({}) = max({all}) = {result}", negated.join(", ")))
        .or(Formula::eliding(|keep| format!("{name} = max({}) = {result}", notation::list(&numbers, keep))))
        .or(format!("{name} = {result}"));
    let caption = tree.with_move(search::about("negamax-picks", tree, s), children.start + best);
    let is_tied = values.iter().filter(|&&value| value == values[best]).count() > 1;
    let caption = caption.with("other", turn.other().name()).with("tied", is_tied);
    Step { caption, formula, ..search::backed_up(tree, s, values, best) }
}

/// A closing `step` speaks for MAX. If MIN moves at the root, its formula says how that comes from the root's number.
pub(super) fn concluding(tree: &Tree, value: Value, step: Step) -> Step {
    if tree[Tree::ROOT].turn == Turn::Max {
        return step;
    }
    let [own, for_max] = [value.seen_by(Turn::Min), value].map(|value| search::equation(tree, Tree::ROOT, value));
    Step { formula: format!("{own} ⇒ −{for_max}").into(), ..step }
}
