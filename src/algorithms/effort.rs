//! How many leaves each search reads as the depth grows, measured by running it.

use super::ordering::{Order, Ordered};
use super::{Algorithm, Conventions, Method, alpha_beta, backtracking};
use crate::error::Result;
use crate::graph::{Expansion, Payoff, Successors};
use crate::trace::Recorder;

/// Leaves read by depth.
pub struct Effort {
    pub depths: Vec<usize>,
    pub minimax: Vec<usize>,
    pub worst: Vec<usize>,
    pub given: Vec<usize>,
    pub best: Vec<usize>,
    /// Knuth and Moore's bound for `branching`, at as many of the depths as it holds.
    pub bound: Vec<usize>,
    pub branching: usize,
    /// The game's value is infinite, so there is no bound.
    pub is_infinite: bool,
}

/// A chart has room for no more depths.
const MOST_DEPTHS: usize = 12;

/// Where a search stops short of the end, each node counts as a leaf that is worth its true value.
pub fn measure(source: impl Successors, height: usize, conventions: &Conventions) -> Result<Effort> {
    let stride = height.div_ceil(MOST_DEPTHS);
    let mut depths: Vec<usize> = (1..=height).rev().step_by(stride.max(1)).collect();
    depths.reverse();
    let (branching, sound_depth) = least_branching(&source)?;
    let conventions = Conventions { window: Conventions::FULL_WINDOW, has_table: false, ..*conventions };
    // The bound counts the leaves that prove the value from above and from below. An infinite one needs only one proof.
    let is_infinite = value(&source, &conventions)?.approximate().is_none();
    let is_bounded = |&&depth: &&usize| !is_infinite && depth <= sound_depth;
    let bound = depths.iter().filter(is_bounded).map(|&depth| knuth_moore(branching, depth)).collect();

    let mut tree = Ordered::new(source, Order::Given);
    let mut leaves = |algorithm: &Algorithm, order| -> Result<Vec<usize>> {
        let Method::Search(method) = algorithm.method else { return Ok(Vec::new()) };
        let at_depth = |&depth: &usize| {
            (tree.order, tree.horizon) = (order, Some(depth));
            Ok((method.run)(&tree, &conventions, &mut Recorder::off())?.work.leaves)
        };
        depths.iter().map(at_depth).collect()
    };
    Ok(Effort {
        minimax: leaves(&backtracking::ALGORITHM, Order::Given)?,
        worst: leaves(&alpha_beta::ALGORITHM, Order::Worst)?,
        given: leaves(&alpha_beta::ALGORITHM, Order::Given)?,
        best: leaves(&alpha_beta::ALGORITHM, Order::Best)?,
        depths,
        bound,
        branching,
        is_infinite,
    })
}

fn value(source: &impl Successors, conventions: &Conventions) -> Result<Payoff> {
    Ok(alpha_beta::run(source, conventions, &mut Recorder::off())?.value.amount)
}

fn knuth_moore(branching: usize, depth: usize) -> usize {
    branching.pow(depth.div_ceil(2) as u32) + branching.pow((depth / 2) as u32) - 1
}

/// The bound is about uniform trees with alternating turns. It also holds for a tree that contains
/// one, so this finds the largest: the least branching down to the first leaf or repeated turn.
fn least_branching(source: &impl Successors) -> Result<(usize, usize)> {
    let (mut level, mut least, mut depth) = (vec![source.root()], usize::MAX, 0);
    let mut turn = source.turn(&level[0]);
    loop {
        let (mut next, mut least_here) = (Vec::new(), least);
        for node in &level {
            match source.expand(node)? {
                Expansion::Inner(branches) if source.turn(node) == turn => {
                    least_here = least_here.min(branches.len());
                    next.extend(branches.into_iter().map(|branch| branch.to));
                }
                _ => return Ok((least, depth)),
            }
        }
        (level, least, depth, turn) = (next, least_here, depth + 1, turn.other());
    }
}
