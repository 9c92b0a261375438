//! The table in which a student shows their working on a digraph.

use super::parts::{Cell, Table};
use crate::algorithms::{Algorithm, WorkingTable};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id};
use crate::questions::digraph::Solution;
use crate::run::{self, Tracing};
use crate::text::{notation, wrap};
use crate::trace::marks::InKernel;
use crate::trace::{Change, Detail};

/// Past this many vertices, a table with a row for each is more writing than help.
const MOST_ROWS: usize = 20;

fn names(graph: &Digraph, vertices: impl IntoIterator<Item = Id>) -> String {
    graph.labels(&vertices.into_iter().collect::<Vec<_>>()).join(", ")
}

/// `None` if `algorithm` has none, or it would be too long.
pub fn table(game: &Game, graph: &Digraph, algorithm: &Algorithm, solution: &Solution) -> Result<Option<Table>> {
    let (lang, asked) = (game.options.lang, Cell::Asked);
    let columns = |headings: [(&str, f64); 3]| headings.map(|(id, share)| (lang.word(id), share)).into();
    Ok(match (&solution.numbers, algorithm.working) {
        (Some(g), Some(WorkingTable::Mex)) => {
            let row = |x: Id| {
                let seen: std::collections::BTreeSet<u32> = graph.successors(x).map(|y| g[y]).collect();
                let seen = notation::set(&seen.iter().map(u32::to_string).collect::<Vec<_>>(), usize::MAX - 1);
                vec![Cell::Given(wrap::one_line(graph.name(x))), asked(seen), asked(g[x].to_string())]
            };
            let is_short = graph.ids().all(|x| graph.name(x).chars().count() <= 3);
            let columns = columns([
                ("column-vertex", if is_short { 1.0 } else { 2.0 }),
                ("column-values", 3.4),
                ("column-mex", 1.0),
            ]);
            (graph.len() <= MOST_ROWS).then(|| Table {
                columns,
                rows: graph.ids().map(row).collect(),
                groups: if is_short { 3 } else { 2 },
            })
        }
        (Some(levels), Some(WorkingTable::Levels)) => {
            // A row for as many levels as there could be, so that their number is not given away.
            let row = |level: usize| {
                let members = || graph.ids().filter(|&x| levels[x] as usize == level);
                vec![
                    Cell::Given(level.to_string()),
                    asked(names(graph, members())),
                    asked(names(graph, members().filter(|&x| solution.is_marked(x)))),
                ]
            };
            let columns = columns([("column-level", 1.0), ("column-vertices", 2.6), ("column-joining", 2.0)]);
            (graph.len() <= MOST_ROWS).then(|| Table { columns, rows: (0..graph.len()).map(row).collect(), groups: 3 })
        }
        (_, Some(WorkingTable::Rounds)) => {
            let decided = |changes: &[Change], wanted: bool| {
                let mut members: Vec<Id> = changes
                    .iter()
                    .filter_map(|change| {
                        let (x, &InKernel(inside)) = change.sets()?;
                        (inside == wanted).then_some(x)
                    })
                    .collect();
                members.sort_unstable();
                names(graph, members)
            };
            let Some(method) = algorithm.kernel() else { return Ok(None) };
            let trace = run::kernel(game, graph, method, Tracing::At(Detail::Summary))?.trace;
            let mut rounds: Vec<[String; 2]> =
                trace.steps.iter().map(|step| [true, false].map(|wanted| decided(&step.changes, wanted))).collect();
            rounds.retain(|[terminals, _]| !terminals.is_empty());
            // A round deletes two vertices or more, except the last.
            rounds.resize(graph.len().div_ceil(2).min(rounds.len().next_multiple_of(8)), Default::default());
            let rows = rounds.into_iter().zip(1..).map(|([terminals, predecessors], round): (_, usize)| {
                vec![Cell::Given(round.to_string()), asked(terminals), asked(predecessors)]
            });
            let is_small = graph.len() <= MOST_ROWS;
            let columns = columns([
                ("column-round", if is_small { 1.0 } else { 0.6 }),
                ("column-terminals", 2.0),
                ("column-predecessors", if is_small { 3.0 } else { 6.0 }),
            ]);
            Some(Table { columns, rows: rows.collect(), groups: 1 + usize::from(is_small) })
        }
        _ => None,
    })
}
