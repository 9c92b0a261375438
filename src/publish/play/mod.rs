//! A page on which to play a game against the computer, from tables that are solved here.

mod adjustable;
mod look;
mod stages;
mod table;

use serde_json::json;

use self::table::Table;
use super::applet::Applet;
use super::pages::Templates;
use crate::algorithms::backward_induction;
use crate::algorithms::ordering::Order;
use crate::compose;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::options::Options;
use crate::graph::Stakes;
use crate::limits::{Limit, grouped};
use crate::run;
use crate::text::font::Font;

/// The page on which `game` is played against the computer.
pub fn render(game: Game, templates: &Templates) -> Result<String> {
    prepare(game).and_then(|(applet, options)| applet.render(&options, templates))
}

/// Fails for a game that cannot be played on a page.
pub(super) fn prepare(mut game: Game) -> Result<(Applet<'static>, Options)> {
    // A game is played to its end, on the real positions.
    (game.options.symmetry, game.options.search.depth, game.options.search.order) = (false, None, Order::Given);
    let (adjustable, tables) = match adjustable::tables(&game)? {
        Some((adjustable, tables)) => (Some(adjustable), tables),
        None => (None, vec![table(&game)?]),
    };
    game.rules.fault()?;
    let lang = game.options.lang;
    let changes_moves = adjustable.as_ref().is_some_and(|adjustable| adjustable.changes_moves);
    let rules = if changes_moves { Vec::new() } else { game.prose.rules.clone() };
    let applet = Applet {
        name: "play",
        title: game.prose.title.clone(),
        messages: &["arena-", "rules-normal", "rules-misere", "take-", "move-plain", "panel-kernel", "table-sum"],
        fonts: &[Font::Sans, Font::Bold],
        variables: json!({ "rules": rules, "summary": if adjustable.is_some() { String::new() } else { compose::summary(&game, false) }, "ending": lang.say(&compose::ending(&game)) }),
        data: json!({ "tables": tables, "adjustable": adjustable, "misere": game.options.misere }),
    };
    Ok((applet, game.options))
}

fn too_large(game: &Game, size: String, limit: Limit) -> Error {
    game.blame_size(
        Error::new(format!("this game has {size}, too many for a page: {}", limit.complaint()))
            .hint(limit.way_forward()),
    )
}

fn table(game: &Game) -> Result<Table> {
    let is_decided = matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw);
    match (is_decided || game.rules.may_loop()).then(|| game.digraph_with_endings()) {
        Some(Ok(graph)) => {
            let size = format!("{} positions and {} moves", grouped(graph.len()), grouped(graph.arc_count()));
            for (limit, count) in [
                (game.options.limits.played_positions, graph.len()),
                (game.options.limits.played_moves, graph.arc_count()),
            ] {
                limit.check(count).map_err(|_| too_large(game, size.clone(), limit))?;
            }
            let mut table = Table::of_digraph(game.rules.as_ref(), &graph);
            return table.add_map(game, &graph).map(|()| table);
        }
        Some(Err(error)) if is_decided => return Err(error),
        // A script whose payoffs are scores is played on its tree.
        _ => {}
    }
    let limit = game.options.limits.played_positions;
    if let Some(tree) = game.tree_within(limit.most())? {
        return Ok(Table::of_stages(game, &stages::of_tree(game, &tree)?, Some(&tree)));
    }
    match stages::merged(game).map_err(|error| game.blame_size(error))? {
        Some(stages) => Ok(Table::of_stages(game, &stages, None)),
        None => {
            let nodes = run::search_undrawn(game, backward_induction::METHOD)?.work.nodes;
            Err(too_large(game, format!("{} tree nodes", grouped(nodes)), limit))
        }
    }
}
