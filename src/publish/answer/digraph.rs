//! The answers of the algorithms that run on a digraph.

use serde::{Serialize, Serializer};

use super::Finding;
use crate::algorithms::{KernelMethod, retrograde};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Outcome, Texts};
use crate::run::{self, Run, Tracing};
use crate::text::Phrase;
use crate::trace::Trace;

/// An object in JSON. The names are distinct already, and hashing millions of them would take longer than solving.
pub struct ByName {
    names: Texts,
    /// By vertex. One without a value is left out.
    values: Vec<Option<u32>>,
}

impl ByName {
    fn new(graph: Digraph, value: impl Fn(Id) -> Option<u32>) -> Self {
        let values = graph.ids().map(|x| value(x).filter(|_| graph.is_position(x))).collect();
        Self { names: graph.into_keys(), values }
    }

    /// Each name with its value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u32)> {
        self.values.iter().enumerate().filter_map(|(x, &value)| Some((self.names.get(x), value?)))
    }
}

impl Serialize for ByName {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries())
    }
}

/// The size of the game, and who wins it.
#[derive(Serialize)]
pub struct Overview {
    pub positions: usize,
    pub moves: usize,
    pub start: Option<String>,
    pub winner: Option<&'static str>,
    pub winning_moves: Option<Vec<String>>,
}

/// The answer of a kernel algorithm.
#[derive(Serialize)]
pub struct KernelFinding {
    #[serde(flatten)]
    pub overview: Overview,
    pub kernel: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<ByName>,
}

/// The answer of retrograde analysis.
#[derive(Serialize)]
pub struct OutcomeFinding {
    #[serde(flatten)]
    pub overview: Overview,
    pub lost: Vec<String>,
    pub won: Vec<String>,
    pub drawn: Vec<String>,
    pub distances: ByName,
    #[serde(skip)]
    pub verdict: Phrase,
}

fn keys(graph: &Digraph, vertices: Vec<Id>) -> Vec<String> {
    vertices.into_iter().filter(|&x| graph.is_position(x)).map(|x| graph.key(x).to_owned()).collect()
}

fn overview(graph: &Digraph, outcome: impl Fn(Id) -> Outcome) -> Overview {
    let (positions, moves) = graph.game_size();
    let winning = |start| keys(graph, graph.successors(start).filter(|&y| outcome(y) == Outcome::Lost).collect());
    Overview {
        positions,
        moves,
        start: graph.start.map(|start| graph.key(start).to_owned()),
        winner: graph.start.map(|start| ["second", "first", "draw"][outcome(start) as usize]),
        winning_moves: graph.start.map(winning),
    }
}

/// Runs a kernel algorithm on the game's digraph.
pub fn find_kernel(game: &Game, method: KernelMethod, tracing: Tracing) -> Result<(Finding, Trace)> {
    let graph = game.digraph()?;
    let Run { answer: solution, trace } = run::kernel(game, &graph, method, tracing)?;
    let finding = KernelFinding {
        overview: overview(&graph, |x| if solution.in_kernel[x] { Outcome::Lost } else { Outcome::Won }),
        kernel: keys(&graph, solution.members()),
        values: solution.values.as_ref().map(|values| ByName::new(graph, |x| Some(values[x]))),
    };
    Ok((Finding::Kernel(finding), trace))
}

/// Runs retrograde analysis on it.
pub fn find_outcomes(game: &Game, tracing: Tracing) -> Result<(Finding, Trace)> {
    let graph = game.digraph_with_endings()?;
    let Run { answer: solution, trace } = run::outcomes(game, &graph, tracing)?;
    let [lost, won, drawn] =
        [Outcome::Lost, Outcome::Won, Outcome::Drawn].map(|outcome| keys(&graph, solution.all(outcome)));
    let finding = OutcomeFinding {
        overview: overview(&graph, |x| solution.outcomes[x]),
        lost,
        won,
        drawn,
        verdict: retrograde::result(&graph, &solution).caption,
        distances: ByName::new(graph, |x| solution.distances[x]),
    };
    Ok((Finding::Outcomes(finding), trace))
}
