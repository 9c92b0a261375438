//! Keys that are valid and change nothing, which their author would want to know.

use super::bundled;
use crate::algorithms::{Algorithm, Method};
use crate::game::Game;
use crate::settings::{Data, Setting};

/// A warning for each key of `game` that has no effect on it, or on any of the algorithms that will `run`.
pub fn warnings(game: &Game, run: &[&'static Algorithm]) -> Vec<String> {
    let is_listed = !game.inherits("algorithms");
    let warning = |setting: &Setting| {
        if matches!((setting.key.as_str(), &setting.data), ("symmetry", Data::Flag(true))) && !game.rules.has_symmetry()
        {
            let remark = format!("`symmetry` has no effect: `{}` knows no equivalent positions", game.family.name);
            return Some(setting.key_place.remark(&remark));
        }
        let (is_affected, users) = users_of(setting)?;
        // A key of the file may be meant for another of the file's algorithms, but one on the command line is not.
        let also_meant = if is_listed && !setting.unquoted { &game.algorithms[..] } else { &[] };
        if run.is_empty() || run.iter().chain(also_meant).any(|algorithm| is_affected(algorithm.method)) {
            return None;
        }
        let names: Vec<String> = run.iter().map(|algorithm| format!("`{}`", algorithm.name)).collect();
        Some(setting.key_place.remark(&format!(
            "`{}` has no effect on {}: it is for {users}",
            setting.key,
            names.join(", ")
        )))
    };
    let is_own = |setting: &&Setting| !game.inherits(&setting.key) && !bundled::is_source(&setting.key_place.source);
    game.settings.iter().filter(is_own).filter_map(warning).collect()
}

/// Which methods the key affects, and these in words. `None` if it affects all.
fn users_of(setting: &Setting) -> Option<(fn(Method) -> bool, &'static str)> {
    match (setting.key.as_str(), &setting.data) {
        ("cut-on-ties" | "fail" | "update" | "window", _) => {
            Some((|method| matches!(method, Method::Search(search) if search.prunes), "`alpha-beta`"))
        }
        ("preset" | "shapes" | "depth" | "order" | "root", _) => {
            Some((|method| matches!(method, Method::Search(_)), "the algorithms that search a tree"))
        }
        ("layout" | "coordinates", _) => Some((
            |method| matches!(method, Method::Kernel(_) | Method::Retrograde),
            "the algorithms that draw a digraph",
        )),
        ("symmetry", Data::Flag(true)) => {
            Some((|method| !matches!(method, Method::NimSum), "the algorithms that build the digraph or the tree"))
        }
        _ => None,
    }
}
