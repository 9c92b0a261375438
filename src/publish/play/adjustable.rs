//! A game on piles at every size that a page offers: a table for each variant that its family declares.

use serde::Serialize;

use super::table::{PerfectPlay, Table};
use crate::error::Result;
use crate::game::prose::Prose;
use crate::game::{Game, keys};
use crate::graph::Outcome;
use crate::limits::Limits;
use crate::rules::{Strategy, Variant, Variants};

/// A page has a menu with every size of a pile.
const LARGEST_PILE: u64 = 400;

/// The parameters that the page changes.
const SLOTS: [&str; 3] = ["pile", "piles", "max-take"];

/// What the page needs to let the player change the game.
#[derive(Serialize)]
pub struct Adjustable {
    strategy: Strategy,
    /// The game's own start, and the index of its table.
    sizes: Vec<u64>,
    choice: usize,
    /// For each table, its largest take or its number of piles, and its largest sizes.
    options: Vec<(u64, Vec<u64>)>,
    /// The tables differ in their largest take, so the author's words about the rules may not hold for all.
    pub changes_moves: bool,
    /// The author's words, with the slots that the page fills as the sizes change.
    title: String,
    rules: Vec<String>,
}

/// `None` for a game without variants, and for one whose own size leaves no room for them.
pub fn tables(game: &Game) -> Result<Option<(Adjustable, Vec<Table>)>> {
    let Some(vary) = game.family.vary else { return Ok(None) };
    let sizes: Vec<u64> = game.rules.start().unwrap_or_default().to_vec();
    let Variants { own, all, change_moves, strategy } = vary(&game.settings, &sizes)?;
    if !all.iter().all(|variant| fits(&variant.largest, &game.options.limits)) {
        return Ok(None);
    }
    let tables = all.iter().map(|variant| table(game, variant)).collect::<Result<_>>()?;
    let choice = all.iter().position(|variant| variant.number == own).unwrap_or(0);
    let options = all.into_iter().map(|variant| (variant.number, variant.largest)).collect();
    let fixed = Vec::from_iter(game.family.parameters.iter().copied().filter(|key| !SLOTS.contains(&key.name)));
    let Prose { title, rules, .. } = Prose::read(&game.settings, &fixed, game.options.lang, &game.options.limits)?;
    let title = if title.is_empty() { game.prose.title.clone() } else { title };
    Ok(Some((Adjustable { strategy, sizes, choice, options, changes_moves: change_moves, title, rules }, tables)))
}

/// Whether a page can hold the game from piles of these `sizes`.
fn fits(sizes: &[u64], limits: &Limits) -> bool {
    let positions = sizes.iter().fold(1_u64, |count, size| count.saturating_mul(size + 1));
    // On average, half of the counters are left, and there is a move for each.
    let moves = positions.saturating_mul(sizes.iter().sum()) / 2;
    positions <= limits.played_positions.most() as u64
        && moves <= limits.played_moves.most() as u64
        && sizes.iter().all(|&size| size <= LARGEST_PILE)
}

/// With a solution for normal play, and one for misère.
fn table(game: &Game, variant: &Variant) -> Result<Table> {
    let variant = game.with(&[&variant.assignments[..], &[keys::MISERE.assigned(false)]].concat())?;
    let mut graph = variant.digraph_with_endings()?;
    let mut table = Table::of_digraph(variant.rules.as_ref(), &graph);
    graph.endings = graph.ids().filter(|&x| graph.is_terminal(x)).map(|x| (x, Outcome::Won)).collect();
    table.solutions.push(PerfectPlay::of(&graph));
    Ok(table)
}
