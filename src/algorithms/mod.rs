//! The algorithms, a file each. They know no game, colour or language.

mod alpha_beta;
mod applicability;
mod backtracking;
pub mod backward_induction;
mod breadth_first;
mod conventions;
pub mod cyclic_kernels;
mod depth_first;
pub mod effort;
mod expectimax;
mod grundy;
pub mod heap_values;
pub mod kernel;
pub mod kernel_check;
mod levels;
mod minimax;
pub mod nim_sum;
pub mod ordering;
pub mod retrograde;
pub mod search;
mod terminals;

pub use conventions::Conventions;

use crate::error::Result;
use crate::graph::{Digraph, Successors, Tree};
use crate::trace::Recorder;

pub static ALGORITHMS: &[&Algorithm] = &[
    &levels::ALGORITHM,
    &terminals::ALGORITHM,
    &grundy::ALGORITHM,
    &nim_sum::ALGORITHM,
    &retrograde::ALGORITHM,
    &minimax::ALGORITHM,
    &backtracking::ALGORITHM,
    &alpha_beta::ALGORITHM,
    &expectimax::ALGORITHM,
    &backward_induction::ALGORITHM,
];

/// An algorithm named `x` has the messages `x-title`, `x-code`, `x-term`, `x-definition` and `x-notation`.
pub struct Algorithm {
    pub name: &'static str,
    pub about: &'static str,
    pub method: Method,
}

#[derive(Clone, Copy)]
pub enum Method {
    Kernel(KernelMethod),
    Search(SearchMethod),
    /// Labels any digraph, with or without cycles: [`retrograde::run`].
    Retrograde,
    /// Adds up the parts of a sum: [`nim_sum::solve`].
    NimSum,
}

/// Finds the kernel of an acyclic digraph.
#[derive(Clone, Copy)]
pub struct KernelMethod {
    pub run: fn(&Digraph, &mut Recorder<Digraph>) -> kernel::Solution,
    /// The name of the function that it computes on the way, if any.
    pub function: Option<&'static str>,
}

/// Finds the value of a game tree.
#[derive(Clone, Copy)]
pub struct SearchMethod {
    pub run: fn(&dyn Successors, &Conventions, &mut Recorder<Tree>) -> Result<search::Solution>,
    /// It has a window and cuts, so the conventions apply to it.
    pub prunes: bool,
    pub handles_chance: bool,
    /// It keeps a payoff for each player.
    pub by_player: bool,
}

pub fn choices() -> Vec<(&'static str, &'static Algorithm)> {
    ALGORITHMS.iter().map(|&algorithm| (algorithm.name, algorithm)).collect()
}

pub fn names() -> Vec<&'static str> {
    ALGORITHMS.iter().map(|algorithm| algorithm.name).collect()
}

pub fn find(name: &str) -> Option<&'static Algorithm> {
    ALGORITHMS.iter().copied().find(|algorithm| algorithm.name == name)
}
