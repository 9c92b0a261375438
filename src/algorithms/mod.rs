//! The algorithms, a file each. They know no game, colour or language.

pub mod alpha_beta;
mod applicability;
mod backtracking;
pub mod backward_induction;
mod breadth_first;
mod conventions;
pub mod cyclic_kernels;
mod deepening;
mod depth_first;
pub mod effort;
mod expectimax;
pub mod grundy;
pub mod heap_values;
pub mod kernel;
pub mod kernel_check;
mod levels;
pub mod mcts;
mod mex;
mod minimax;
mod negamax;
pub mod nim_sum;
pub mod ordering;
pub mod retrograde;
pub mod search;
pub mod sketch;
mod terminals;

pub use conventions::Conventions;

use indexmap::IndexSet;

use self::sketch::{Card, Sketch};
use crate::error::Result;
use crate::graph::{Digraph, Successors, Tree};
use crate::text::Lang;
use crate::trace::{Listing, Recorder};

/// Every algorithm, in the order in which they are listed.
pub static ALGORITHMS: &[&Algorithm] = &[
    &levels::ALGORITHM,
    &terminals::ALGORITHM,
    &grundy::ALGORITHM,
    &nim_sum::ALGORITHM,
    &retrograde::ALGORITHM,
    &minimax::ALGORITHM,
    &backtracking::ALGORITHM,
    &alpha_beta::ALGORITHM,
    &negamax::ALGORITHM,
    &deepening::ALGORITHM,
    &expectimax::ALGORITHM,
    &backward_induction::ALGORITHM,
    &mcts::ALGORITHM,
];

/// What other courses call some of them.
pub static OTHER_NAMES: &[(&str, &Algorithm)] =
    &[("expectiminimax", &expectimax::ALGORITHM), ("max-n", &backward_induction::ALGORITHM)];

/// A game that names no algorithm, and suits none of its family's, gets the first of these that applies.
pub static FALLBACKS: &[&Algorithm] =
    &[&grundy::ALGORITHM, &minimax::ALGORITHM, &expectimax::ALGORITHM, &backward_induction::ALGORITHM];

/// All that the rest of the program knows of an algorithm. One named `x` has the messages `x-title`, `x-code`,
/// `x-task`, `x-term`, `x-definition` and `x-notation`.
pub struct Algorithm {
    pub name: &'static str,
    /// For `gamedeck list`.
    pub about: &'static str,
    pub method: Method,
    /// The picture beside its definition.
    pub sketch: Sketch,
    /// The table in which a student shows their working.
    pub working: Option<WorkingTable>,
}

/// The tables that an exercise may have under its figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkingTable {
    /// For each vertex, its successors' values and their mex.
    Mex,
    /// For each level, its vertices and those that join the kernel. The figure then marks no kernel.
    Levels,
    /// For each round, its terminals and their predecessors.
    Rounds,
    /// For each inner node, the values that v takes.
    RunningValues,
    /// For each inner node, those that α and β take.
    Windows,
    /// For each pass, its value and its best line.
    Passes,
    /// For each child of the root, its UCB1.
    Scores,
}

/// What an algorithm works on, and how it is called.
#[derive(Clone, Copy)]
pub enum Method {
    Kernel(KernelMethod),
    Search(SearchMethod),
    /// Estimates the moves of a tree that it grows itself: [`mcts::run`].
    Sampling,
    /// Labels any digraph, with or without cycles: [`retrograde::run`].
    Retrograde,
    /// Adds up the parts of a sum: [`nim_sum::run`].
    NimSum,
}

/// Finds the kernel of an acyclic digraph.
#[derive(Clone, Copy)]
pub struct KernelMethod {
    pub run: fn(&Digraph, &mut Recorder<Digraph>) -> kernel::Kernel,
    /// The name of the function that it computes on the way, if any.
    pub function: Option<&'static str>,
}

/// Finds the value of a game tree.
#[derive(Clone, Copy)]
pub struct SearchMethod {
    pub run: Search,
    /// It calls itself, so it can keep a table of positions.
    pub recurses: bool,
    /// Its slides show each number as the player who moves there sees it.
    pub negates: bool,
    /// It evaluates inner nodes, and changes the order of their children.
    pub deepens: bool,
    /// It has a window and cuts, so the conventions apply to it.
    pub prunes: bool,
    pub handles_chance: bool,
    /// It keeps a payoff for each player.
    pub by_player: bool,
    /// Its lesson is the program itself, so its slides always show that.
    pub is_about_code: bool,
}

type Search = fn(&dyn Successors, &Conventions, &mut Recorder<Tree>) -> Result<search::Valuation>;

impl SearchMethod {
    /// With none of the traits that a search may have.
    const fn plain(run: Search) -> Self {
        Self {
            run,
            recurses: false,
            negates: false,
            deepens: false,
            prunes: false,
            handles_chance: false,
            by_player: false,
            is_about_code: false,
        }
    }

    /// Whether it keeps a table under these `conventions`.
    pub fn has_table(&self, conventions: &Conventions) -> bool {
        self.recurses && conventions.has_table
    }
}

impl Algorithm {
    /// Its card among the definitions.
    pub fn card(&self) -> Card {
        Card { id: self.name, sketch: self.sketch }
    }

    /// The names that the lines of its pseudocode can have, in order.
    pub fn line_names(&self) -> IndexSet<String> {
        let messages = [format!("{}-code", self.name)].into_iter();
        let messages = messages.chain(matches!(self.method, Method::NimSum).then(|| nim_sum::HEAP_CODE.into()));
        let listing = |id: String| {
            let code = Conventions { has_table: true, ..Conventions::USUAL }
                .phrase(&id)
                .with("estimates", true)
                .with("depth", 1_u32);
            Listing::parse(&Lang::ENGLISH.say(&code))
        };
        messages.map(listing).flat_map(|listing| Vec::from_iter(listing.names().map(String::from))).collect()
    }

    /// How it searches, if it works on a tree.
    pub fn search(&self) -> Option<SearchMethod> {
        if let Method::Search(method) = self.method { Some(method) } else { None }
    }

    /// How it finds a kernel, if that is what it does.
    pub fn kernel(&self) -> Option<KernelMethod> {
        if let Method::Kernel(method) = self.method { Some(method) } else { None }
    }

    /// Whether it works on the game's tree.
    pub fn is_search(&self) -> bool {
        matches!(self.method, Method::Search(_) | Method::Sampling)
    }

    /// Whether its answer can say who wins.
    pub fn finds_winner(&self) -> bool {
        !self.samples() && self.search().is_none_or(|method| !method.by_player)
    }

    /// Whether it gives estimates, and no value.
    pub fn samples(&self) -> bool {
        matches!(self.method, Method::Sampling)
    }

    /// Whether it works on the game's digraph.
    pub fn needs_digraph(&self) -> bool {
        matches!(self.method, Method::Kernel(_) | Method::Retrograde)
    }

    /// Whether alpha-beta's conventions apply to it.
    pub fn prunes(&self) -> bool {
        self.search().is_some_and(|method| method.prunes)
    }
}

/// Each algorithm under each of its names, for a key that chooses one.
pub fn choices() -> Vec<(&'static str, &'static Algorithm)> {
    ALGORITHMS.iter().map(|&algorithm| (algorithm.name, algorithm)).chain(OTHER_NAMES.iter().copied()).collect()
}

/// All the names of the algorithms.
pub fn names() -> Vec<&'static str> {
    choices().into_iter().map(|(name, _)| name).collect()
}

/// The algorithm that a user calls `name`.
pub fn find(name: &str) -> Option<&'static Algorithm> {
    choices().into_iter().find_map(|(own, algorithm)| (own == name).then_some(algorithm))
}
