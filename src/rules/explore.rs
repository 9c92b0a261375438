//! From rules to their digraph.

use super::Rules;
use super::numbering::Numbering;
use crate::error::{Error, Result};
use crate::graph::{Adjacency, Digraph, Position, Texts, cost};
use crate::limits::{Limits, Meter};
use crate::text::bidi;
use crate::text::notation;

/// Work is reported in lots of about this much, since the meter is shared and so is slow.
const WORK_LOT: usize = 1 << 16;

/// Every position that can be reached, numbered in rising order. Repeated moves count once.
pub fn explore(rules: &dyn Rules, symmetry: bool, limits: &Limits) -> Result<Digraph> {
    explore_within(rules, symmetry, limits, &Meter::new(limits.work))
}

/// As [`explore`], for one of several games that share an allowance of `work`.
pub fn explore_within(rules: &dyn Rules, symmetry: bool, limits: &Limits, work: &Meter) -> Result<Digraph> {
    let memory = Meter::new(limits.memory);
    let class = |position| if symmetry { rules.canonical(position) } else { position };
    let mut found = Numbering::new(rules.start());
    for source in rules.sources() {
        found.number(class(source));
    }
    let mut arcs = Adjacency::default();
    let mut last_reached_from = vec![u32::MAX; found.positions().len()];

    let (mut from, mut unreported) = (0, 0);
    while let Some(position) = found.positions().get(from as usize).cloned() {
        for next in rules.moves(&position) {
            unreported +=
                cost::of_making(&next) + cost::LOOKING_UP + if symmetry { cost::of_symmetry(&next) } else { 0 };
            if unreported > WORK_LOT {
                work.add(std::mem::take(&mut unreported))?;
            }
            let to = found.number(class(next));
            if to == last_reached_from.len() {
                memory.add(cost::bytes::<Position>(&found.positions()[to]))?;
                limits.positions.check(to + 1)?;
                last_reached_from.push(u32::MAX);
            }
            if std::mem::replace(&mut last_reached_from[to], from) != from {
                arcs.push(to);
                limits.moves.check(arcs.arc_count())?;
            }
        }
        rules.fault()?;
        arcs.end_vertex();
        from += 1;
    }
    work.add(unreported)?;

    let start = rules.start().map(|start| found.number(class(start)));
    let (positions, ids) = found.into_rising();
    arcs.renumber(&ids);
    let mut keys = Texts::default();
    for position in &positions {
        let key = rules.name(position);
        work.add(cost::of_naming(position))?;
        memory.add(cost::name_bytes(&key))?;
        keys.push(&key);
    }
    let mut graph = Digraph::of_parts(positions, keys, arcs, start.map(|number| ids[number] as usize));
    // Only such games have positions that their author names.
    if rules.may_loop() {
        check_keys_differ(&graph)?;
    }
    for x in graph.ids() {
        if let Some(name) = rules.display(graph.position(x)) {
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
    let [from, to] = [cycle[cycle.len() - 2], cycle[0]].map(|x| graph.position(x));
    Err(match rules.place_of_move(from, to) {
        Some(place) => error.at(&place),
        None => error,
    })
}
