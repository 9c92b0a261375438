//! What the panel under the pseudocode shows at each step of a tree algorithm.

use super::TreeStory;
use crate::algorithms::backward_induction;
use crate::algorithms::search::{self, Solution};
use crate::compose::panels::{Block, NumberLine};
use crate::graph::Payoff;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{State, Step};

impl TreeStory<'_> {
    pub(super) fn blocks(&self, state: &State, step: &Step, solution: &Solution) -> Vec<Block<'static>> {
        let tree = &self.tree;
        if step.compares_work {
            return vec![Block::Work([[tree.len(), solution.work.nodes], [tree.leaf_count(), solution.work.leaves]])];
        }
        if step.concludes {
            let names = tree.names(tree.follow(&solution.best_line));
            let line = Block::Result("panel-best-line", Formula::eliding(|keep| notation::joined(&names, " → ", keep)));
            return if names.len() > 1 { vec![line] } else { Vec::new() };
        }
        if state.stack.is_empty() {
            return vec![self.backed_up(state, solution)];
        }
        self.number_line(state).into_iter().chain([self.stack(state)]).collect()
    }

    fn backed_up(&self, state: &State, solution: &Solution) -> Block<'static> {
        let tree = &self.tree;
        let valued =
            tree.ids().rev().filter(|&id| tree[id].ending.is_none()).filter_map(|id| Some((id, state[id].value?)));
        let equation = |id, value| match solution.payoffs.is_empty() {
            true => search::equation(tree, id, value),
            false => backward_induction::equation(tree, id, &solution.payoffs),
        };
        // No-break spaces keep each equation on one line.
        let equations: Vec<String> = valued.map(|(id, value)| equation(id, value).replace(' ', "\u{a0}")).collect();
        match equations.is_empty() {
            true => Block::Empty,
            false => Block::Result("panel-backed-up", Formula::eliding(|keep| notation::list(&equations, keep))),
        }
    }

    fn stack(&self, state: &State) -> Block<'static> {
        let (tree, lang) = (&self.tree, self.stage.lang);
        let calls = state.stack.iter().rev().take(Block::MOST_CALLS).map(|&id| {
            let turn = || lang.say(&Phrase::new("turn-name").with("turn", tree[id].turn.name()));
            let arguments =
                state[id].window.map_or_else(turn, |window| window.map(|amount| tree.show(amount)).join(", "));
            let call = lang.say(&Phrase::new("panel-call").with("s", tree.name(id)).with("arguments", arguments));
            (call, state[id].running.map(|v| format!("v = {}", tree.show(v))).unwrap_or_default())
        });
        Block::Stack { calls: calls.collect(), depth: state.stack.len() }
    }

    /// For the innermost call that has a running value.
    fn number_line(&self, state: &State) -> Option<Block<'static>> {
        let tree = &self.tree;
        let innermost = state.stack.iter().rev().find_map(|&id| Some((state[id].window?, state[id].running?)));
        let ([alpha, beta], v) = innermost?;
        let payoffs = tree
            .nodes()
            .iter()
            .filter_map(|node| Some(node.ending?.payoff))
            .chain(self.game.options.search.conventions.window);
        let span = payoffs
            .filter_map(Payoff::approximate)
            .fold((f64::MAX, f64::MIN), |(least, most), number| (least.min(number), most.max(number)));
        Some(Block::Window(Box::new(NumberLine {
            span,
            marks: [alpha, beta, v].map(|amount| (amount, tree.show(amount))),
        })))
    }
}
