//! The algorithms, a file each. They know no game, colour or language.

mod alpha_beta;
mod backtracking;
mod conventions;
mod depth_first;
pub mod effort;
mod expectimax;
mod grundy;
pub mod kernel;
pub mod kernel_check;
mod levels;
mod minimax;
pub mod ordering;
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
    &minimax::ALGORITHM,
    &backtracking::ALGORITHM,
    &alpha_beta::ALGORITHM,
    &expectimax::ALGORITHM,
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
