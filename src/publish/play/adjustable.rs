//! Take-away, two piles and Nim at every size that a page offers. The digraph of the largest start holds
//! all the smaller ones, so one table serves each set of rules.

use serde::Serialize;

use super::table::{Solution, Table};
use crate::error::Result;
use crate::game::Game;
use crate::graph::Outcome;

#[derive(Serialize)]
pub struct Adjustable {
    family: &'static str,
    /// The game's own start, and the index of its table.
    sizes: Vec<u64>,
    choice: usize,
    /// For each table, its largest take or its number of piles, and its largest sizes.
    options: Vec<(u64, Vec<u64>)>,
}

/// `None` for any other game, and for one of these whose own size leaves no room for more.
pub fn tables(game: &Game) -> Result<Option<(Adjustable, Vec<Table>)>> {
    let sizes: Vec<u64> = game.rules.start().unwrap_or_default().to_vec();
    let at_least = |most: u64| sizes.iter().map(|&size| size.max(most)).collect::<Vec<_>>();
    let (own, mut options): (u64, Vec<(u64, Vec<u64>)>) = match (game.family.name, game.settings.get("max-take")) {
        ("take-away", Some(most)) => (most.natural(0..=u64::MAX)?, (1..=9).map(|most| (most, at_least(40))).collect()),
        ("wythoff", _) => (2, vec![(2, at_least(20))]),
        ("nim", _) => (
            sizes.len() as u64,
            (1..=4)
                .map(|count| (count as u64, if count == sizes.len() { at_least(7) } else { vec![7; count] }))
                .collect(),
        ),
        _ => return Ok(None),
    };
    if options.iter().all(|(choice, _)| *choice != own) {
        options.push((own, if sizes.len() == 1 { at_least(40) } else { sizes.clone() }));
    }
    let positions = |largest: &[u64]| largest.iter().fold(1_u64, |count, size| count.saturating_mul(size + 1));
    let moves = |(_, largest): &(u64, Vec<u64>)| positions(largest).saturating_mul(largest.iter().sum()) / 2;
    if options.iter().any(|option| {
        positions(&option.1) > game.options.limits.played_positions.most() as u64
            || moves(option) > game.options.limits.played_moves.most() as u64
            || option.1.iter().any(|&size| size > 400)
    }) {
        return Ok(None);
    }
    let table = |(choice, largest): &(u64, Vec<u64>)| -> Result<Table> {
        let listed = largest.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let keys = if game.family.name == "take-away" {
            vec![format!("pile={listed}"), format!("max-take={choice}")]
        } else {
            vec![format!("piles={listed}")]
        };
        let variant = game.with(&[&keys[..], &["misere=false".into()]].concat())?;
        let mut graph = variant.digraph_with_endings()?;
        let mut table = Table::of_digraph(variant.rules.as_ref(), &graph);
        graph.endings = graph.ids().filter(|&x| graph.is_terminal(x)).map(|x| (x, Outcome::Won)).collect();
        table.solutions.push(Solution::of(&graph));
        Ok(table)
    };
    let tables = options.iter().map(table).collect::<Result<_>>()?;
    let choice = options.iter().position(|(choice, _)| *choice == own).unwrap_or(0);
    Ok(Some((Adjustable { family: game.family.name, sizes, choice, options }, tables)))
}
