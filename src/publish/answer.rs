//! What `solve` finds, in the shape of its JSON.

use indexmap::IndexMap;
use serde::Serialize;

use crate::algorithms::{Algorithm, KernelMethod, Method, SearchMethod, search};
use crate::error::Result;
use crate::graph::Id;
use crate::input::Game;
use crate::text::Phrase;
use crate::trace::{Certainty, Detail, Recorder, State, Step, Value};

#[derive(Serialize)]
pub struct Answer {
    pub algorithm: &'static str,
    #[serde(flatten)]
    pub finding: Finding,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<SpokenStep>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Finding {
    Kernel(KernelFinding),
    Search(SearchFinding),
}

#[derive(Serialize)]
pub struct KernelFinding {
    pub positions: usize,
    pub moves: usize,
    pub start: Option<String>,
    pub winner: Option<&'static str>,
    pub winning_moves: Option<Vec<String>>,
    pub kernel: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<IndexMap<String, u32>>,
}

#[derive(Serialize)]
pub struct SearchFinding {
    pub value: String,
    /// Present when a narrow window leaves `value` only a bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<&'static str>,
    pub best_line: Vec<usize>,
    pub nodes_visited: usize,
    pub leaves_read: usize,
    /// `None` for a tree too large to draw, whose nodes have no names.
    pub values: Option<IndexMap<String, String>>,
    pub bounds: Option<IndexMap<String, &'static str>>,
    #[serde(skip)]
    pub verdict: Phrase,
    #[serde(skip)]
    pub named_line: Option<Vec<String>>,
}

#[derive(Serialize)]
pub struct SpokenStep {
    pub caption: String,
    pub formula: String,
}

impl Answer {
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("an answer has only string keys") + "\n"
    }
}

pub fn solve(game: &Game, algorithm: &'static Algorithm, with_steps: bool) -> Result<Answer> {
    let (finding, steps) = match algorithm.method {
        Method::Kernel(method) => find_kernel(game, algorithm, method, with_steps)?,
        Method::Search(method) => {
            game.check_searchable(algorithm, method).and_then(|()| search_tree(game, method, with_steps))?
        }
    };
    let speak = |step: &Step| SpokenStep {
        caption: game.options.lang.say(&step.caption),
        formula: step.formula.fullest().into(),
    };
    Ok(Answer { algorithm: algorithm.name, finding, steps: with_steps.then(|| steps.iter().map(speak).collect()) })
}

fn find_kernel(
    game: &Game,
    algorithm: &Algorithm,
    method: KernelMethod,
    with_steps: bool,
) -> Result<(Finding, Vec<Step>)> {
    let graph = game.digraph(algorithm)?;
    let (solution, steps) = if with_steps {
        game.trace_kernel(&graph, method)?
    } else {
        ((method.run)(&graph, &mut Recorder::off()), Vec::new())
    };
    let name = |x: Id| graph.name(x).to_owned();
    let names = |vertices: Vec<Id>| vertices.into_iter().filter(|&x| graph.is_position(x)).map(name).collect();
    let (positions, moves) = graph.game_size();
    let finding = KernelFinding {
        positions,
        moves,
        start: graph.start.map(name),
        winner: graph.start.map(|start| if solution.in_kernel[start] { "second" } else { "first" }),
        winning_moves: graph.start.map(|start| names(solution.winning_moves(&graph, start))),
        kernel: names(solution.members()),
        values: solution
            .values
            .map(|values| graph.ids().filter(|&x| graph.is_position(x)).map(|x| (name(x), values[x])).collect()),
    };
    Ok((Finding::Kernel(finding), steps))
}

fn search_tree(game: &Game, method: SearchMethod, with_steps: bool) -> Result<(Finding, Vec<Step>)> {
    let tree = if with_steps { Some(game.drawn_tree(method)?) } else { game.tree()? };
    let (solution, steps) = match &tree {
        Some(tree) => {
            game.trace_search(tree, method, if with_steps { game.options.detail } else { Some(Detail::Result) })?
        }
        None => (game.search(method)?, Vec::new()),
    };
    let returned = tree.as_ref().map(|tree| {
        let mut state = State::new(tree.len());
        steps.iter().for_each(|step| state.apply(&step.changes));
        tree.ids().filter_map(|id| Some((tree.name(id).to_owned(), state[id].value?))).collect::<Vec<_>>()
    });
    let finding = SearchFinding {
        value: solution.value.amount.to_string(),
        bound: bound(solution.value),
        nodes_visited: solution.work.nodes,
        leaves_read: solution.work.leaves,
        values: returned
            .as_ref()
            .map(|returned| returned.iter().map(|(name, value)| (name.clone(), value.amount.to_string())).collect()),
        bounds: returned
            .as_ref()
            .map(|returned| returned.iter().filter_map(|(name, value)| Some((name.clone(), bound(*value)?))).collect()),
        verdict: match &tree {
            Some(tree) => search::result(tree, &solution).caption,
            None => {
                let stakes = game.stakes(game.options.search.depth.is_some());
                search::verdict(stakes, solution.value, game.rules.writes_fractions(), Phrase::new("advice-undrawn"))
            }
        },
        named_line: tree.map(|tree| tree.names(tree.follow(&solution.best_line))),
        best_line: solution.best_line,
    };
    Ok((Finding::Search(finding), steps))
}

fn bound(value: Value) -> Option<&'static str> {
    value.is_bound().then_some(if value.certainty == Certainty::Upper { "upper" } else { "lower" })
}
