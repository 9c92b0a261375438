//! What to say of a tree that is too large to draw.

use crate::algorithms::SearchMethod;
use crate::algorithms::ordering::Ordered;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::graph::{Expansion, Successors};
use crate::rules::Unfolded;

/// How deep a depth limit, or a later position, is looked for.
const MOST_PLIES: usize = 40;

/// The refusal, with the value that `method` finds and the ways to a tree that fits.
pub(super) fn refusal(game: &Game, method: SearchMethod) -> Result<Error> {
    let unfolded = game.unfolded()?;
    // All that follows shares one allowance of work, so the cheapest advice is found first.
    let deepest =
        (1..=MOST_PLIES).take_while(|&depth| fits(Unfolded { depth: Some(depth), ..unfolded.clone() })).last();
    let ordered = Ordered::new(unfolded.clone(), game.options.search.order);
    let solution = super::search_in(game, &ordered, method).ok();

    let mut message = format!("the tree is too large to draw: {}", game.options.limits.drawn_nodes.complaint());
    if let Some(solution) = solution.as_ref().filter(|solution| solution.payoffs.is_empty()) {
        message.push_str(&format!("; `gamedeck solve` finds its value, {}", solution.value.typeset(false)));
    }
    let line = solution.map_or_else(|| vec![0; MOST_PLIES], |solution| solution.best_line);
    let by_depth = deepest.map(|depth| format!("`--set depth={depth}` or less"));
    let by_position =
        later_position(game, &unfolded, &ordered, &line).map(|key| format!("the later position `--set {key}`"));
    let ways: Vec<String> = by_depth.into_iter().chain(by_position).collect();
    let hint = match ways.is_empty() {
        true => "choose a smaller tree".into(),
        false => format!("it would fit with {}", ways.join(", or from ")),
    };
    Ok(Error::new(message).hint(game.options.limits.drawn_nodes.or_raise(&hint)))
}

/// The `KEY=VALUE` of the first position along `line` whose tree can be drawn.
fn later_position(game: &Game, unfolded: &Unfolded, ordered: &dyn Successors, line: &[usize]) -> Option<String> {
    let mut node = unfolded.root();
    for &index in line.iter().take(MOST_PLIES) {
        let Expansion::Inner(mut branches) = game.options.limits.with_deep_stack(|| ordered.expand(&node)).ok()? else {
            break;
        };
        node = branches.swap_remove(index).to;
        let restart = game.rules.restart(&node.position)?;
        if fits(Unfolded { start: node.position.clone(), ..unfolded.clone() }) {
            return Some(restart);
        }
    }
    None
}

fn fits(tree: Unfolded) -> bool {
    tree.has_at_most(tree.limits.drawn_nodes.most()).unwrap_or(false)
}
