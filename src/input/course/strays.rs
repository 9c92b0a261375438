//! Files that may be games or may be something else: notes, marks, a diagram.
//!
//! None of them stops a build, and none is published or passed over in silence.

use std::path::{Path, PathBuf};

use super::{Course, FILE};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input::folder::Folder;
use crate::input::{self, Overrides, has_extension, stem};
use crate::run;

/// What a course holds only as a game.
const GAME_EXTENSIONS: &[&str] = &["toml", "dot", "gv", "efg", "tree"];
/// What may hold anything.
const TEXT_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "json"];
/// The pages at the top of every site, where the games' decks also go.
const OWN_PAGES: &[&str] = &["index", "editor"];

/// Whether this is in a format of programs that draw graphs, such as Mermaid or GraphML.
pub fn is_diagram(path: &Path) -> bool {
    !has_extension(path, GAME_EXTENSIONS) && !has_extension(path, TEXT_EXTENSIONS)
}

impl Course {
    /// Of the files that need not be games and that `order` does not name, keeps those that can be drawn.
    /// Returns what is wrong with the others.
    pub(super) fn sort_out_strays(&mut self, folder: &Folder, overrides: &Overrides) -> Vec<Error> {
        let mut candidates = self.games.clone();
        // The surer kinds of file have the first claim to a name.
        candidates.sort_by_key(|path| (!has_extension(path, GAME_EXTENSIONS), is_diagram(path)));
        let (mut kept, mut faults) = (Vec::<PathBuf>::new(), Vec::new());
        for path in candidates {
            let (name, shown) = (stem(&path), folder.shown(&path));
            let (file, shown) = (path.display(), shown.display());
            let is_name_taken = OWN_PAGES.contains(&name.to_lowercase().as_str())
                || kept.iter().any(|other| stem(other).to_lowercase() == name.to_lowercase());
            let leave_out = format!("add \"{file}\" to `exclude` in {FILE}");
            if has_extension(&path, GAME_EXTENSIONS) || (!is_name_taken && self.orders(&path)) {
                kept.push(path);
            } else if is_name_taken {
                let reason = format!("another page is called `{name}`");
                self.warnings.push(format!("{shown} is passed over: {reason}; rename it, or {leave_out}"));
            } else if let Err(fault) = try_out(&folder.afresh(), &path, overrides) {
                let reason = fault.summary();
                self.warnings.push(format!(
                    "{shown} is passed over: {reason}; if it is a game, `gamedeck check` on it says more, and if not, {leave_out}"
                ));
                faults.push(fault);
            } else {
                self.warnings.push(format!(
                    "{shown} is published as a game; if it is none, {leave_out}, and if it is one, add it to `order`"
                ));
                self.guesses.push(path.clone());
                kept.push(path);
            }
        }
        self.games.retain(|path| kept.contains(path));
        faults
    }
}

fn try_out(folder: &Folder, path: &Path, overrides: &Overrides) -> Result<()> {
    check_drawable(&input::read(path, &folder.source(path)?, overrides)?)
}

fn check_drawable(game: &Game) -> Result<()> {
    for algorithm in &game.algorithms {
        game.check_applies(algorithm)?;
        if let Some(method) = algorithm.search() {
            run::drawn_tree(game, method)?;
            continue;
        }
        if algorithm.samples() {
            run::sample(game)?;
            continue;
        }
        let graph = run::digraph(game, algorithm)?;
        game.options.limits.drawn_positions.check(graph.len())?;
        game.options.limits.drawn_moves.check(graph.arc_count())?;
    }
    Ok(())
}
