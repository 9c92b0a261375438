//! Keys that are valid and change nothing, which their author would want to know.

use super::{bundled, keys_of};
use crate::algorithms::Algorithm;
use crate::game::{Game, keys};
use crate::settings::{Affects, Data, Setting};

/// A warning for each key of `game` that has no effect on it, or on any of the algorithms that will `run`.
pub fn warnings(game: &Game, run: &[&'static Algorithm]) -> Vec<String> {
    let is_own = |setting: &&Setting| !game.inherits(&setting.key) && !bundled::is_source(&setting.key_place.source);
    let warning = |setting: &Setting| Some(setting.key_place.remark(&why_idle(setting, game, run)?));
    game.settings.iter().filter(is_own).filter_map(warning).collect()
}

fn why_idle(setting: &Setting, game: &Game, run: &[&'static Algorithm]) -> Option<String> {
    let key = keys_of(game.family).into_iter().find(|key| key.name == setting.key)?;
    if key.name == keys::SYMMETRY.name {
        // Turned off, it asks for nothing.
        if !matches!(setting.data, Data::Flag(true)) {
            return None;
        }
        if !game.rules.has_symmetry() && game.settings.get("script").is_some() {
            return Some("`symmetry` has no effect: the script has no `fn canonical_form(p)`".into());
        }
        if !game.rules.has_symmetry() {
            return Some(format!("`symmetry` has no effect: `{}` knows no equivalent positions", game.family.name));
        }
    }
    // A key of the file may be meant for another of the file's algorithms, but one on the command line is not.
    let is_listed = !game.inherits(keys::ALGORITHMS);
    let also_meant = if is_listed && !setting.unquoted { &game.algorithms[..] } else { &[] };
    if run.is_empty() || run.iter().chain(also_meant).any(|algorithm| is_among(algorithm, key.affects)) {
        return None;
    }
    let names: Vec<String> = run.iter().map(|algorithm| format!("`{}`", algorithm.name)).collect();
    Some(format!("`{}` has no effect on {}: it is for {}", key.name, names.join(", "), in_words(key.affects)))
}

fn is_among(algorithm: &Algorithm, affected: Affects) -> bool {
    match affected {
        Affects::All => true,
        Affects::Graphs => algorithm.needs_digraph() || algorithm.is_search(),
        Affects::Digraphs => algorithm.needs_digraph(),
        Affects::Searches => algorithm.is_search(),
        Affects::Valuing => algorithm.search().is_some(),
        Affects::Sampling => algorithm.samples(),
        Affects::Recursion => algorithm.search().is_some_and(|method| method.recurses),
        Affects::Pruning => algorithm.prunes(),
    }
}

fn in_words(affected: Affects) -> &'static str {
    match affected {
        Affects::All => "every algorithm",
        Affects::Graphs => "the algorithms that build the digraph or the tree",
        Affects::Digraphs => "the algorithms that draw a digraph",
        Affects::Searches => "the algorithms that search a tree",
        Affects::Valuing => "the algorithms that search a tree for its value",
        Affects::Sampling => "`mcts`",
        Affects::Recursion => "the recursive searches, such as `backtracking` and `alpha-beta`",
        Affects::Pruning => "`alpha-beta`, `negamax` and `iterative-deepening`",
    }
}
