//! The questions on a kernel, or on retrograde analysis.

use super::{Ask, Choice, Entry, Mistake, Problem, Query, Response, reasons, step_that};
use crate::algorithms::{Algorithm, WorkingTable};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Outcome};
use crate::run::{self, Tracing};
use crate::text::{Lang, Phrase, notation};
use crate::trace::marks::InKernel;
use crate::trace::{Change, Detail, Trace, Value};

/// The characters that a hand writes on one line.
const LINE: usize = 50;

/// What an algorithm finds at each vertex.
pub struct Solution {
    pub outcomes: Vec<Outcome>,
    /// Levels or Grundy values.
    pub numbers: Option<Vec<u32>>,
    is_retrograde: bool,
    trace: Trace,
}

impl Solution {
    /// Runs `algorithm` on `graph`, the game's digraph.
    pub fn of(game: &Game, graph: &Digraph, algorithm: &Algorithm) -> Result<Self> {
        let tracing = Tracing::At(Detail::Normal);
        let Some(method) = algorithm.kernel() else {
            let run = run::outcomes(game, graph, tracing)?;
            return Ok(Self { outcomes: run.answer.outcomes, numbers: None, is_retrograde: true, trace: run.trace });
        };
        let run = run::kernel(game, graph, method, tracing)?;
        let outcomes = run.answer.in_kernel.iter().map(|&inside| if inside { Outcome::Lost } else { Outcome::Won });
        Ok(Self { outcomes: outcomes.collect(), numbers: run.answer.values, is_retrograde: false, trace: run.trace })
    }

    /// Whether `x` is in the kernel, or lost.
    pub fn is_marked(&self, x: Id) -> bool {
        self.outcomes[x] == Outcome::Lost
    }

    /// What goes in the blank of `x`, if the algorithm has values.
    pub fn value(&self, x: Id) -> Option<String> {
        let letter = self.is_retrograde.then(|| self.outcomes[x].letter().to_owned());
        self.numbers.as_ref().map(|numbers| numbers[x].to_string()).or(letter)
    }

    /// The values come first among the entries, so that of vertex `x` has the index `x`.
    fn value_entry(&self, graph: &Digraph, x: Id, rule: &str) -> Option<Entry> {
        let shown = self.value(x)?;
        let right = match &self.numbers {
            Some(numbers) => Response::natural(numbers[x].into()),
            None => Response::Letter(self.outcomes[x].letter()),
        };
        let step = self.step_of_value(x);
        // On a cycle, a label follows only from those that were found before it.
        let is_earlier = |&y: &Id| !self.is_retrograde || (self.step_of_value(y), y) < (step, x);
        Some(Entry {
            ask: Ask::Values,
            key: graph.key(x).to_owned(),
            name: graph.label(x),
            is_in_game: graph.is_position(x),
            right,
            shown,
            depends: graph.successors(x).filter(is_earlier).collect(),
            under: Vec::new(),
            mistake: Mistake::wrong_value(&graph.label(x), rule),
            step,
        })
    }

    fn step_of_value(&self, x: Id) -> Option<usize> {
        let vertex = |change: &Change| match self.is_retrograde {
            true => change.sets::<Outcome>().map(|(at, _)| at),
            false => change.sets::<Value>().map(|(at, _)| at),
        };
        step_that(&self.trace, |change| vertex(change) == Some(x))
    }

    /// The mark of vertex 0 has the index `first`. If `follows_value`, a vertex's own value decides it.
    fn kernel_entry(&self, graph: &Digraph, x: Id, first: usize, follows_value: bool) -> Entry {
        let name = graph.label(x);
        let mistake = match graph.successors(x).find(|&y| self.is_marked(y)) {
            Some(y) => Mistake::new("not-stable", |words| words.with("x", name.as_str()).with("y", graph.label(y))),
            None => Mistake::new("not-absorbing", |words| words.with("x", name.as_str())),
        };
        Entry {
            ask: Ask::Kernel,
            key: graph.key(x).to_owned(),
            name,
            is_in_game: graph.is_position(x),
            right: Response::mark(self.is_marked(x)),
            shown: String::new(),
            depends: graph.successors(x).map(|y| first + y).chain(follows_value.then_some(x)).collect(),
            under: Vec::new(),
            mistake,
            step: step_that(&self.trace, |change| change.sets::<InKernel>().is_some_and(|(at, _)| at == x)),
        }
    }
}

/// The questions on `graph`, of which `solution` is what `algorithm` found.
pub fn problem(graph: &Digraph, algorithm: &Algorithm, solution: &Solution, lang: Lang) -> Problem {
    let mut problem = Problem { steps: reasons(&solution.trace), ..Problem::default() };
    problem.entries.extend(graph.ids().filter_map(|x| solution.value_entry(graph, x, algorithm.name)));
    let first_mark = problem.entries.len();
    if !solution.is_retrograde {
        let follows_value = algorithm.working == Some(WorkingTable::Mex);
        problem.entries.extend(graph.ids().map(|x| solution.kernel_entry(graph, x, first_mark, follows_value)));
    }
    let plain = |kind| Mistake::new(kind, |sentence| sentence);
    match algorithm.working {
        Some(WorkingTable::Mex) => problem.add_faulty_run(plain("max-plus-one"), one_more(graph, u64::max)),
        Some(WorkingTable::Levels) => problem.add_faulty_run(plain("shortest-path"), one_more(graph, u64::min)),
        _ => {}
    }
    if first_mark > 0 {
        problem.add_values_query(Phrase::new("ask-values").with("algorithm", algorithm.name));
    }
    problem.queries.extend(algorithm.working.map(|_| Query::table(algorithm)));
    problem.queries.push(kernel(graph, solution));
    if let Some(start) = graph.start {
        let deciding = |x: Id| if solution.is_retrograde { x } else { first_mark + x };
        let depends: Vec<usize> = graph.successors(start).chain([start]).map(deciding).collect();
        let lines = usize::from(graph.ids().any(|x| graph.label(x).chars().count() > 3));
        let about_start = [winner(graph, solution, start, lang), winning_moves(graph, solution, start, lang)];
        problem.queries.extend(about_start.map(|query| Query { lines, depends: depends.clone(), ..query }));
    }
    problem.usual = problem.queries.iter().map(|query| query.ask).collect();
    if let Some((start, value)) = graph.start.and_then(|start| Some((start, solution.value(start)?))) {
        let query = Query::new(Ask::Value, Phrase::new("ask-value").with("s", graph.label(start)), value);
        problem.queries.push(Query { depends: vec![start], ..query });
    }
    problem
}

/// Each vertex gets one more than the value that `pick` takes from its successors'.
fn one_more(graph: &Digraph, pick: fn(u64, u64) -> u64) -> Vec<Response> {
    let mut values = vec![0; graph.len()];
    for x in graph.layers().concat() {
        values[x] = graph.successors(x).map(|y| values[y]).reduce(pick).map_or(0, |picked| picked + 1);
    }
    values.into_iter().map(Response::natural).collect()
}

fn kernel(graph: &Digraph, solution: &Solution) -> Query {
    let positions = || graph.ids().filter(|&x| graph.is_position(x));
    let members = graph.labels(&Vec::from_iter(positions().filter(|&x| solution.is_marked(x))));
    let (letter, prompt) = if solution.is_retrograde { ("P", "ask-lost") } else { ("K", "ask-kernel") };
    let set = notation::set(&members, usize::MAX - 1);
    // Room for a third of the vertices, whatever the answer.
    let length: usize = positions().map(|x| graph.label(x).chars().count() + 2).sum();
    let (lines, summary) = ((length / 3).div_ceil(LINE).clamp(1, 3), format!("{letter} = {set}"));
    // Under retrograde analysis the vertices have labels, and no marks.
    let choice = |x: Id| Choice { label: graph.label(x), is_right: solution.is_marked(x) };
    let mut query = Query { lines, summary, ..Query::new(Ask::Kernel, Phrase::new(prompt), set) };
    if solution.is_retrograde {
        query
            .choices
            .extend(positions().map(choice).chain([Choice { label: "∅".into(), is_right: members.is_empty() }]));
        query.depends.extend(positions());
    }
    query
}

fn winner(graph: &Digraph, solution: &Solution, start: Id, lang: Lang) -> Query {
    let outcomes = [Outcome::Won, Outcome::Lost].into_iter().chain(solution.is_retrograde.then_some(Outcome::Drawn));
    let choices = outcomes.map(|outcome| Choice {
        label: lang.say(&Phrase::new("answer-winner").with("outcome", outcome.name())),
        is_right: outcome == solution.outcomes[start],
    });
    Query::choosing(Ask::Winner, Phrase::new("ask-winner-from").with("start", graph.label(start)), choices.collect())
}

fn winning_moves(graph: &Digraph, solution: &Solution, start: Id, lang: Lang) -> Query {
    let moves = graph.successors(start).filter(|&y| graph.is_position(y));
    let choices = moves.map(|y| Choice { label: graph.label(y), is_right: solution.is_marked(y) });
    let prompt = Phrase::new("ask-winning-moves-from").with("start", graph.label(start));
    Query::winning_moves(prompt, choices.collect(), lang.word("answer-none"))
}
