//! What an instance is like to solve, as far as `require` can ask.

use crate::algorithms::{Algorithm, Conventions, Method, SearchMethod};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Outcome, Payoff, Tree, Turn};
use crate::input::requirements::Condition;
use crate::limits::PAPER_POSITIONS;
use crate::run;

/// The measures of one instance.
#[derive(Default)]
pub struct Profile {
    /// The leaves read, or the moves looked at.
    pub effort: usize,
    first_player: Option<Outcome>,
    max: Option<Outcome>,
    best_moves: usize,
    cuts: usize,
    deep_cuts: usize,
    ties_matter: bool,
    kernel_size: usize,
    levels: usize,
}

impl Profile {
    /// Solves `game`, which must be small enough for an exercise.
    pub fn of(game: &Game, algorithm: &Algorithm) -> Result<Self> {
        let too_large = || game.blame_size(PAPER_POSITIONS.exceeded());
        match algorithm.method {
            Method::Search(method) => {
                Self::of_tree(game, &game.tree_within(PAPER_POSITIONS.most())?.ok_or_else(too_large)?, method)
            }
            Method::Sampling => {
                let sample = run::sample(game)?;
                let visits: Vec<usize> =
                    sample.ranked_children(0).into_iter().map(|c| sample.tallies[c].visits).collect();
                let best_moves = visits.iter().filter(|&&count| count == visits[0]).count();
                Ok(Self { effort: visits.len(), best_moves, ..Self::default() })
            }
            Method::NimSum => {
                let solution = run::sum(game, run::Tracing::Off)?.answer;
                let first_player = Some(if solution.total == 0 { Outcome::Lost } else { Outcome::Won });
                Ok(Self {
                    first_player,
                    best_moves: solution.winning_moves.len(),
                    effort: solution.parts.len(),
                    ..Self::default()
                })
            }
            Method::Kernel(_) | Method::Retrograde => {
                let graph = run::digraph(game, algorithm)?;
                if graph.len() > PAPER_POSITIONS.most() { Err(too_large()) } else { Ok(Self::of_digraph(&graph)) }
            }
        }
    }

    /// Without cycles, the lost positions are the kernel.
    fn of_digraph(graph: &Digraph) -> Self {
        let labels = run::all_outcomes(graph);
        let start = graph.start.filter(|&start| labels.outcomes[start] != Outcome::Lost);
        let layers = graph.layers();
        Self {
            effort: graph.arc_count(),
            first_player: graph.start.map(|start| labels.outcomes[start]),
            best_moves: start.map_or(0, |start| {
                labels.best_moves(graph, start).into_iter().filter(|&y| graph.is_position(y)).count()
            }),
            kernel_size: labels.all(Outcome::Lost).into_iter().filter(|&x| graph.is_position(x)).count(),
            levels: layers.len() - usize::from(graph.added.is_some()),
            ..Self::default()
        }
    }

    fn of_tree(game: &Game, tree: &Tree, method: SearchMethod) -> Result<Self> {
        let conventions = game.options.search.conventions;
        let search = |cut_on_ties| {
            let conventions = Conventions { cut_on_ties, ..conventions };
            run::search_under(game, tree, method, &conventions, run::Tracing::Off).map(|run| run.answer)
        };
        let (ours, other) = (search(conventions.cut_on_ties)?, search(!conventions.cut_on_ties)?);
        let payoffs = run::all_payoffs(game, tree)?;
        let root = &tree[Tree::ROOT];
        let best = root.children.clone().filter(|&child| {
            root.turn != Turn::Chance && payoffs[child][root.player] == payoffs[Tree::ROOT][root.player]
        });
        let fate = |payoff: Payoff| Outcome::of((payoff.cmp(&Payoff::ZERO) as i64).into());
        Ok(Self {
            effort: ours.work.leaves,
            first_player: fate(root.turn.for_max(payoffs[Tree::ROOT][0])),
            max: fate(payoffs[Tree::ROOT][0]),
            best_moves: best.count(),
            cuts: ours.work.cuts,
            deep_cuts: ours.work.deep_cuts,
            // Cutting on ties visits only nodes that the other rule visits too, so equal counts mean equal runs.
            ties_matter: ours.work.nodes != other.work.nodes || ours.best_line != other.best_line,
            ..Self::default()
        })
    }

    /// A flag that is `false` asks for nothing.
    pub fn meets(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Cuts(range) => range.contains(&(self.cuts as i64)),
            Condition::DeepCut(wanted) => !wanted || self.deep_cuts > 0,
            Condition::UniqueBestMove(wanted) => !wanted || self.best_moves == 1,
            Condition::SameUnderBothTieRules(wanted) => !wanted || !self.ties_matter,
            Condition::FirstPlayer(outcome) => self.first_player == Some(*outcome),
            Condition::Max(outcome) => self.max == Some(*outcome),
            Condition::KernelSize(range) => range.contains(&(self.kernel_size as i64)),
            Condition::Levels(range) => range.contains(&(self.levels as i64)),
        }
    }
}
