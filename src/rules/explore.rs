//! From rules to their digraph.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Rules;
use crate::error::{Error, Result};
use crate::graph::{Digraph, Id, Position, Vertex, cost};
use crate::limits::{Limits, Meter};
use crate::text::bidi;
use crate::text::notation;

/// Every position that can be reached, numbered in rising order. Repeated moves count once.
pub fn explore(rules: &dyn Rules, symmetry: bool, limits: &Limits) -> Result<Digraph> {
    explore_within(rules, symmetry, limits, &Meter::new(limits.work))
}

/// As [`explore`], for one of several games that share an allowance of `work`.
pub fn explore_within(rules: &dyn Rules, symmetry: bool, limits: &Limits, work: &Meter) -> Result<Digraph> {
    let memory = Meter::new(limits.memory);
    let class = |position| if symmetry { rules.canonical(position) } else { position };
    let mut found: IndexSet<Position, FxBuildHasher> = rules.sources().into_iter().map(class).collect();
    let mut targets: Vec<u32> = Vec::new();
    let mut first_target = vec![0];
    let mut last_reached_from: Vec<Id> = Vec::new();

    let mut from = 0;
    while let Some(position) = found.get_index(from).cloned() {
        for next in rules.moves(&position) {
            work.add(cost::of_making(&next) + cost::LOOKING_UP + if symmetry { cost::of_symmetry(&next) } else { 0 })?;
            let (to, is_new) = found.insert_full(class(next));
            if is_new {
                memory.add(cost::bytes::<Position>(&found[to]))?;
            }
            last_reached_from.resize(found.len(), Id::MAX);
            if std::mem::replace(&mut last_reached_from[to], from) != from {
                targets.push(to as u32);
            }
            limits.positions.check(found.len())?;
            limits.moves.check(targets.len())?;
        }
        rules.fault()?;
        first_target.push(targets.len());
        from += 1;
    }

    let mut rising: Vec<usize> = (0..found.len()).collect();
    rising.sort_by(|&a, &b| found[a].cmp(&found[b]));
    let mut id_of = vec![0; found.len()];
    for (id, &index) in rising.iter().enumerate() {
        id_of[index] = id;
    }
    let start = rules.start().and_then(|start| found.get_index_of(&class(start))).map(|index| id_of[index]);
    let mut found = Vec::from_iter(found);
    let vertex = |&index: &usize| {
        let position = std::mem::take(&mut found[index]);
        let key = rules.name(&position);
        work.add(cost::of_naming(&position))?;
        memory.add(cost::name_bytes(&key)).map(|()| Vertex { key, position })
    };
    let mut graph = Digraph::new(rising.iter().map(vertex).collect::<Result<_>>()?, start, |id| {
        let index = rising[id];
        targets[first_target[index]..first_target[index + 1]].iter().map(|&to| id_of[to as usize])
    });
    // Only such games have positions that their author names.
    if rules.may_loop() {
        check_keys_differ(&graph)?;
    }
    for x in graph.ids() {
        if let Some(name) = rules.display(&graph.vertex(x).position) {
            memory.add(cost::name_bytes(&name))?;
            graph.names.insert(x, name);
        }
    }
    graph.tell_names_apart();
    rules.fault().map(|()| graph)
}

fn check_keys_differ(graph: &Digraph) -> Result<()> {
    let mut keys = std::collections::HashSet::new();
    if let Some(x) = graph.ids().find(|&x| !keys.insert(graph.key(x))) {
        let error = Error::new(format!("two different positions are both named `{}`", graph.key(x)));
        return Err(error.hint("write all positions in one form: 3, \"3\" and [3] are different positions"));
    }
    Ok(())
}

/// Refuses `graph`, the digraph of `rules`, if it has a cycle, and names one.
pub fn check_acyclic(rules: &dyn Rules, graph: &Digraph) -> Result<()> {
    const MOST_NAMED: usize = 24;
    if !rules.may_loop() {
        return Ok(());
    }
    let Some(cycle) = graph.cycle() else { return Ok(()) };
    let route = bidi::plain(&notation::joined(&graph.labels(&cycle), " → ", MOST_NAMED));
    let error = Error::new(format!(
        "this digraph has the cycle {route}, so the game may never end: no kernel or finite tree is guaranteed"
    ))
    .hint("use `retrograde`, which also finds the draws, or remove an arc of the cycle");
    let [from, to] = [cycle[cycle.len() - 2], cycle[0]].map(|x| &graph.vertex(x).position);
    Err(match rules.place_of_move(from, to) {
        Some(place) => error.at(&place),
        None => error,
    })
}
