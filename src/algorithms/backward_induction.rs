//! Backward induction: each player picks the child that is best for themselves, the first in a tie.
//!
//! It finds a subgame-perfect equilibrium for any number of players. Linear in the size of the tree.

use super::breadth_first::{Inner, build};

use super::search::{Solution, Work};
use super::sketch::{NodeRole, Sketch, TreeSketch};
use super::{Algorithm, Conventions, Method, SearchMethod};
use crate::error::Result;
use crate::graph::{Id, Payoff, Successors, Tree, Turn};

use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Recorder, Shown, Step, Value, arcs_along};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "backward-induction",
    about: "a payoff for each player: general sums, more players, chance",
    method: Method::Search(METHOD),
    sketch: Sketch::Tree(TreeSketch {
        turn: Turn::Max,
        parent: (NodeRole::Current, "3, 8"),
        children: [(NodeRole::Leaf, "2, 1"), (NodeRole::Leaf, "3, 8"), (NodeRole::Leaf, "0, 9")],
        chosen: Some(1),
    }),
    working: None,
};
pub const METHOD: SearchMethod = SearchMethod { run, prunes: false, handles_chance: true, by_player: true };

pub fn run(game: &dyn Successors, _: &Conventions, trace: &mut Recorder<Tree>) -> Result<Solution> {
    // Where a game has only MAX's payoff, MIN's is its opposite.
    let (inner, mut payoffs) =
        build(game, trace, Vec::new(), |spot, own| game.payoffs(spot).unwrap_or_else(|| vec![own, -own]))?;
    trace.step(Shown::STEPWISE, |tree| {
        let order: Vec<&str> = if tree.player_names.is_empty() {
            vec!["MAX", "MIN"]
        } else {
            tree.player_names.iter().map(String::as_str).collect()
        };
        let formula = Formula::eliding(|keep| format!("({})", notation::list(&order, keep)));
        Step::new(Phrase::new("induction-begin"), formula).on_lines(&[1])
    });
    let mut best_child = vec![None; payoffs.len()];
    for level in inner.chunk_by(|a, b| a.ply == b.ply).rev() {
        for Inner { id, player, children, probabilities, .. } in level.iter().rev() {
            trace.step(Shown::FINE, |tree| picked(tree, *id));
            let options = &payoffs[children.clone()];
            payoffs[*id] = if probabilities.is_empty() {
                let best = (1..options.len())
                    .fold(0, |best, at| if options[at][*player] > options[best][*player] { at } else { best });
                best_child[*id] = Some((best, children.start + best));
                trace.change(Change::Choose(children.start + best));
                options[best].clone()
            } else {
                let mean = |player: usize| {
                    probabilities
                        .iter()
                        .zip(options)
                        .try_fold(Payoff::ZERO, |sum, (&p, option)| sum.plus_weighted(p, option[player]))
                };
                (0..options[0].len()).map(mean).collect::<Result<_>>()?
            };
            trace.change(Change::Value(*id, Value::exact(payoffs[*id][0])));
            let shown = if level.len() == 1 { Shown::STEPWISE } else { Shown::FINE_AND_NORMAL };
            trace.step(shown, |tree| match best_child[*id] {
                Some((_, chosen)) => chose(tree, *id, chosen, &payoffs),
                None => averaged(tree, *id, &payoffs),
            });
        }
        if level.len() > 1 {
            trace.step(Shown::SUMMARY, |tree| level_done(tree, level, &payoffs));
        }
    }
    let line = std::iter::successors(best_child[Tree::ROOT], |&(_, child)| best_child[child]);
    let solution = Solution {
        value: Value::exact(payoffs[Tree::ROOT][0]),
        best_line: line.map(|(index, _)| index).collect(),
        work: Work { nodes: payoffs.len(), leaves: payoffs.len() - inner.len(), ..Work::default() },
        payoffs,
    };
    trace.step(Shown::ALWAYS, |tree| result(tree, &solution).on_lines(&[7]));
    Ok(solution)
}

/// `B = (3, 8)`.
pub fn equation(tree: &Tree, s: Id, payoffs: &[Vec<Payoff>]) -> String {
    format!("{} = ({})", tree.name(s), tree.show_all(&payoffs[s]))
}

fn about(id: &str, tree: &Tree, s: Id) -> Phrase {
    Phrase::new(id).with("s", tree.name(s)).with("player", tree.mover(s))
}

fn picked(tree: &Tree, s: Id) -> Step {
    let formula = Formula::set(&format!("Γ({})", tree.name(s)), &tree.names(tree[s].children.clone()));
    Step::new(about("minimax-pick", tree, s), formula).on_lines(&[2]).about([s]).looking(s, tree[s].children.clone())
}

fn chose(tree: &Tree, s: Id, chosen: Id, payoffs: &[Vec<Payoff>]) -> Step {
    let (player, children) = (tree[s].player, tree[s].children.clone());
    let own: Vec<String> = children.clone().map(|c| tree.show(payoffs[c][player])).collect();
    let (best, result) = (&own[chosen - children.start], equation(tree, s, payoffs));
    // A tie matters here: the other choice might give the other players something else.
    let tied = children.clone().any(|c| payoffs[c][player] == payoffs[chosen][player] && c != chosen);
    let caption = about("induction-picks", tree, s)
        .with("number", player + 1)
        .with("tied", tied)
        .with("move", tree.move_to(chosen));
    let formula = Formula::from(format!("max({}) = {best} ⇒ {result}", own.join(", "))).or(result);
    Step::new(caption, formula).on_lines(&[4]).about([s]).looking(s, children).settled_by([(s, chosen)])
}

fn averaged(tree: &Tree, s: Id, payoffs: &[Vec<Payoff>]) -> Step {
    let term = |c: Id| {
        format!("{} × ({})", tree.show(tree[c].probability.unwrap_or(Payoff::ZERO)), tree.show_all(&payoffs[c]))
    };
    let terms: Vec<String> = tree[s].children.clone().map(term).collect();
    let (name, mean) = (tree.name(s), tree.show_all(&payoffs[s]));
    let formula = Formula::eliding(|keep| format!("{name} = {} = ({mean})", notation::joined(&terms, " + ", keep)));
    let step = Step::new(about("expectimax-mean", tree, s), formula.or(equation(tree, s, payoffs)));
    step.on_lines(&[6]).about([s]).looking(s, tree[s].children.clone())
}

fn level_done(tree: &Tree, level: &[Inner], payoffs: &[Vec<Payoff>]) -> Step {
    let ids = level.iter().rev().map(|node| node.id);
    let equations: Vec<String> = ids.clone().map(|s| equation(tree, s, payoffs)).collect();
    let lines: Vec<usize> = level.iter().map(|node| if node.probabilities.is_empty() { 4 } else { 6 }).collect();
    let caption = Phrase::new("induction-level").with("ply", level[0].ply).with("count", level.len());
    Step::new(caption, Formula::eliding(|keep| notation::list(&equations, keep))).on_lines(&lines).about(ids)
}

/// The last step: what everybody gets, and the first move.
pub fn result(tree: &Tree, solution: &Solution) -> Step {
    let line = tree.follow(&solution.best_line);
    let advice = match line.get(1) {
        Some(&first) => about("induction-advice", tree, Tree::ROOT).with("move", tree.move_to(first)),
        None => Phrase::new(if tree[Tree::ROOT].turn == Turn::Chance && tree.len() > 1 {
            "advice-chance"
        } else {
            "advice-none"
        }),
    };
    let caption =
        verdict(tree.show_all(&solution.payoffs[Tree::ROOT]), tree.has_chance(), tree.has_estimates(), advice);
    Step::new(caption, equation(tree, Tree::ROOT, &solution.payoffs)).choosing(arcs_along(&line)).concluding()
}

pub fn verdict(payoffs: String, by_chance: bool, estimated: bool, advice: Phrase) -> Phrase {
    let kind = if estimated {
        "estimated"
    } else if by_chance {
        "expected"
    } else {
        "sure"
    };
    Phrase::new("induction-result").with("payoffs", payoffs).with("kind", kind).with("advice", advice)
}
