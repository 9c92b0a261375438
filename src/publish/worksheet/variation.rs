//! A typed game with the same shape and other contents. Like the variants, these must never change for a seed.

use std::collections::BTreeSet;

use ::toml::Table;

use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Payoff, Tree, Vertex};
use crate::input::sheet::Vary;
use crate::input::typed_digraph::{ARCS, COORDINATES, START};
use crate::input::typed_tree::TREE;
use crate::limits::PAPER_POSITIONS;
use crate::publish::export::toml;
use crate::rules::{self, dice::Dice};

/// The keys of the game that `seed` makes of `game`.
pub fn keys(game: &Game, vary: Vary, seed: u64) -> Result<Table> {
    let (mut keys, mut dice) = (toml::concrete_keys(game)?, Dice::new(seed));
    match vary {
        Vary::Payoffs => {
            let mut tree = toml::tree_as_typed(game)?;
            redraw_payoffs(&mut tree, &mut dice);
            let typed = game.settings.get(TREE).map(|tree| tree.as_typed());
            let is_plain = typed
                .is_some_and(|text| text.chars().all(|sign| sign.is_whitespace() || "[],-0123456789".contains(sign)));
            keys.insert(TREE.name.into(), toml::notation(&tree, !is_plain).into());
        }
        Vary::Arcs => {
            let graph = rules::explore(game.rules.as_ref(), false, &game.options.limits)?;
            PAPER_POSITIONS.check(graph.len()).map_err(|error| game.blame_size(error))?;
            let places = shuffled(&graph, &mut dice);
            keys.insert(ARCS.name.into(), toml::arcs(&redirected(&graph, &places, &mut dice)).into());
            if let Some(::toml::Value::Table(coordinates)) = keys.get_mut(COORDINATES.name) {
                let moved = |x: Id| Some((graph.key(places[x]).to_owned(), coordinates.get(graph.key(x))?.clone()));
                *coordinates = graph.ids().filter_map(moved).collect();
            }
            keys.extend(graph.start.map(|start| (START.name.into(), graph.key(start).into())));
        }
    }
    Ok(keys)
}

/// Whole numbers are drawn from the range of those typed. Other payoffs change places, so that they stay as easy to
/// work with, and lists keep their sums.
fn redraw_payoffs(tree: &mut Tree, dice: &mut Dice) {
    let mut typed: Vec<_> = tree.nodes().iter().filter_map(|node| Some((node.ending?, node.payoffs.clone()))).collect();
    let whole = |payoff: Payoff| payoff.to_string().parse::<i32>().ok().map(i64::from);
    let numbers = typed.iter().map(|(ending, list)| whole(ending.payoff).filter(|_| list.is_none()));
    let numbers: Option<BTreeSet<i64>> = numbers.collect();
    let range = numbers.and_then(|numbers| Some(*numbers.first()?..=*numbers.last()?));
    for node in tree.nodes_mut() {
        match (&mut node.ending, &range) {
            (Some(ending), Some(range)) => ending.payoff = dice.throw(range.clone()).into(),
            (Some(ending), None) => (*ending, node.payoffs) = typed.swap_remove(dice.below(typed.len())),
            // This is where an estimate is kept.
            (None, Some(range)) if node.labels.position.is_some() => {
                node.labels.position = Some(format!("~{} ", dice.throw(range.clone())));
            }
            (None, _) => {}
        }
    }
}

/// The vertex that takes the place of each. Directions alone would leave most kernels as they were.
fn shuffled(graph: &Digraph, dice: &mut Dice) -> Vec<Id> {
    let mut others: Vec<Id> = graph.ids().filter(|&x| Some(x) != graph.start).collect();
    graph.ids().map(|x| if Some(x) == graph.start { x } else { others.swap_remove(dice.below(others.len())) }).collect()
}

/// The same `places` are joined, and the start reaches all that it is joined to. Only a digraph with a cycle can get one.
fn redirected(graph: &Digraph, places: &[Id], dice: &mut Dice) -> Digraph {
    let neighbours = |x: Id| graph.successors(x).chain(graph.predecessors(x));
    let (mut order, mut frontier) = (Vec::new(), Vec::from_iter(graph.start));
    while order.len() < graph.len() {
        if frontier.is_empty() {
            let rest: Vec<Id> = graph.ids().filter(|x| !order.contains(x)).collect();
            frontier.push(rest[dice.below(rest.len())]);
        }
        let x = frontier.remove(dice.below(frontier.len()));
        order.push(x);
        let fresh: BTreeSet<Id> = neighbours(x).filter(|y| !order.contains(y) && !frontier.contains(y)).collect();
        frontier.extend(fresh);
    }
    let rank = |x: Id| order.iter().position(|&y| y == x);
    let (may_loop, mut arcs) = (graph.cycle().is_some(), BTreeSet::new());
    for (x, y) in graph.arcs() {
        let (early, late) = if rank(x) < rank(y) { (x, y) } else { (y, x) };
        let is_needed = neighbours(late).min_by_key(|&z| rank(z)) == Some(early);
        let (from, to) = match graph.has_arc(y, x) {
            true => (x, y),
            false if may_loop && !is_needed && dice.below(2) == 0 => (late, early),
            false => (early, late),
        };
        arcs.insert((places[from], places[to]));
    }
    let vertices =
        graph.ids().map(|x| Vertex { position: graph.position(x).clone(), key: graph.key(x).to_owned() }).collect();
    Digraph::new(vertices, graph.start, |x| arcs.range((x, 0)..(x + 1, 0)).map(|&(_, y)| y))
}
