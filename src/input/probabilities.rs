//! The probabilities of a typed tree, which may be written as the labels of its moves.

use super::tree_notation::TypedNode;
use crate::error::Result;
use crate::graph::{Id, Payoff, Turn};
use crate::settings::Excerpt;

/// A move's probability, and the other words of its label.
struct Weighted {
    probability: Payoff,
    words: String,
}

/// Under each chance node, moves the probabilities out of the labels, and checks them. `turns` says who moves at each
/// node. The answer is whether they call for fractions: one is written so, or equal shares are left unwritten.
pub fn read(nodes: &mut [TypedNode], turns: &[Turn], excerpt: &Excerpt) -> Result<bool> {
    let mut has_fractions = false;
    for (id, &turn) in turns.iter().enumerate() {
        let found: Vec<Option<Weighted>> = nodes[id].children.iter().map(|&child| weighted(&nodes[child])).collect();
        if turn != Turn::Chance {
            if look_random(&found) {
                let message = format!("these labels look like probabilities, but {} moves here", turn.name());
                let error = excerpt.error(nodes[id].written.clone(), message);
                return Err(error.hint("write `chance` before this bracket, or set `players`"));
            }
        } else if found.iter().all(Option::is_none) {
            has_fractions |= !found.is_empty();
        } else {
            check(nodes, id, &found, excerpt)?;
            let children = nodes[id].children.clone();
            for (child, Weighted { probability, words }) in children.into_iter().zip(found.into_iter().flatten()) {
                let label = nodes[child].move_label.take().unwrap_or_default();
                has_fractions |= label[words.len()..].contains('/');
                nodes[child].move_label = if words.is_empty() { None } else { Some(words) };
                nodes[child].probability = Some(probability);
            }
        }
    }
    Ok(has_fractions)
}

/// The probability of the move to `node`: the one that its file gave, or else the last word of a label without quotes.
fn weighted(node: &TypedNode) -> Option<Weighted> {
    let label = node.move_label.as_deref().unwrap_or_default();
    let (words, probability) = match node.probability {
        Some(probability) => (label, probability),
        None if node.label_is_quoted || label.is_empty() => return None,
        None => split_probability(label)?,
    };
    Some(Weighted { probability, words: words.to_owned() })
}

/// `1/4`, `0.25` or `25%` as a label's last word, and the words before it.
fn split_probability(label: &str) -> Option<(&str, Payoff)> {
    let (words, number) = label.rsplit_once(' ').unwrap_or(("", label));
    let probability =
        number.strip_suffix('%').map_or_else(|| number.parse(), |percent| format!("{percent}/100").parse());
    Some((words, probability.ok()?))
}

fn total(found: &[Option<Weighted>]) -> Result<Payoff> {
    found.iter().flatten().try_fold(Payoff::ZERO, |sum, own| sum.plus_weighted(own.probability, 1.into()))
}

/// Whether each lies strictly between 0 and 1, and they add up to 1.
fn look_random(found: &[Option<Weighted>]) -> bool {
    let one = Payoff::from(1);
    let is_share = |own: &Weighted| Payoff::ZERO < own.probability && own.probability < one;
    found.iter().all(|own| own.as_ref().is_some_and(is_share)) && total(found).is_ok_and(|total| total == one)
}

/// Refuses what was `found` under the chance node `id`, unless it is a distribution.
fn check(nodes: &[TypedNode], id: Id, found: &[Option<Weighted>], excerpt: &Excerpt) -> Result<()> {
    let fault = |id: Id, message: &str, hint: &str| Err(excerpt.error(nodes[id].written.clone(), message).hint(hint));
    for (&child, own) in nodes[id].children.iter().zip(found) {
        let Some(Weighted { probability, .. }) = own else {
            return fault(
                child,
                "this outcome has no probability",
                "give one to every child, as in `1/3: 5`, or to none",
            );
        };
        if !(Payoff::ZERO..=1.into()).contains(probability) {
            return fault(child, &format!("{probability} is not a probability"), "it must lie between 0 and 1");
        }
    }
    let total = total(found)?;
    if total != 1.into() {
        let message = format!("the probabilities here add up to {total}, not 1");
        return fault(id, &message, "arithmetic is exact: write a third as 1/3, not 0.33");
    }
    Ok(())
}
