//! The questions on a sum of games, or on one heap.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::{Ask, Choice, Entry, Mistake, Problem, Query, Reason, Response};
use crate::algorithms::Algorithm;
use crate::algorithms::nim_sum::{NimSum, SingleHeap, SolvedPart};
use crate::graph::Position;
use crate::text::{Lang, Phrase, bidi, notation};

/// The moves that are looked through for those to offer, and about how many losing ones are offered.
const MOST_MOVES: usize = 2000;
const MOST_DECOYS: usize = 24;

/// `solution` is not of a heap that is too large to list.
pub fn problem(algorithm: &Algorithm, solution: &NimSum, lang: Lang) -> Problem {
    let mut problem = Problem::default();
    match solution.single_heap() {
        Some(heap) => add_heaps(&mut problem, heap),
        None => add_parts(&mut problem, solution, lang),
    }
    let is_heap = solution.single_heap().is_some();
    problem.add_values_query(Phrase::new("ask-values").with("algorithm", if is_heap { "heap" } else { "parts" }));
    problem.queries.extend((!is_heap).then(|| Query::table(algorithm)));
    let last = problem.entries.len() - 1;
    let winners = ["won", "lost"].map(|outcome| Choice {
        label: lang.say(&Phrase::new("answer-winner").with("outcome", outcome)),
        is_right: (outcome == "lost") == (solution.total == 0),
    });
    let winner = Query::choosing(Ask::Winner, Phrase::new("ask-winner"), winners.into());
    let moves = Query::winning_moves(Phrase::new("ask-winning-moves"), moves(solution), lang.word("answer-none"));
    problem.queries.push(Query { lines: 1, depends: vec![last], ..winner });
    problem.queries.push(Query { lines: 1, depends: (0..=last).collect(), ..moves });
    problem.usual = problem.queries.iter().map(|query| query.ask).collect();
    let value = Query::new(Ask::Value, Phrase::new("ask-nim-sum"), solution.total.to_string());
    problem.queries.push(Query { summary: format!("g = {}", solution.total), depends: vec![last], ..value });
    problem
}

/// What a table calls the part with this `number`.
pub fn part_name(part: &SolvedPart, number: usize, lang: Lang) -> String {
    match part.summand.title {
        Some(title) => format!("{} {}", bidi::isolated(title), notation::bracketed(&part.name)),
        None => lang.say(&Phrase::new("table-pile").with("number", number).with("size", part.name.as_str())),
    }
}

/// An entry, with the step that settles it.
fn add(problem: &mut Problem, [key, name]: [String; 2], value: u64, rule: &str, depends: Vec<usize>, formula: String) {
    let caption = Phrase::new("practice-rule").with("x", name.as_str()).with("rule", rule);
    problem.entries.push(Entry {
        ask: Ask::Values,
        key,
        mistake: Mistake::wrong_value(&name, rule),
        name,
        is_in_game: true,
        right: Response::natural(value),
        shown: value.to_string(),
        depends,
        under: Vec::new(),
        step: Some(problem.steps.len()),
    });
    problem.steps.push(Reason { caption, formula });
}

fn add_heaps(problem: &mut Problem, (rule, size, values): SingleHeap) {
    let mut faulty: Vec<u64> = Vec::new();
    for n in 0..=size {
        let options: Vec<Position> = rule.options(n).collect();
        let worths = |value_of: &dyn Fn(u64) -> u64| -> BTreeSet<u64> {
            options.iter().map(|heaps| heaps.iter().fold(0, |sum, &heap| sum ^ value_of(heap))).collect()
        };
        let seen: Vec<String> = worths(&|heap| values.of(heap).into()).iter().map(u64::to_string).collect();
        let formula = format!("g({n}) = mex {} = {}", notation::set(&seen, usize::MAX - 1), values.of(n));
        let depends: BTreeSet<usize> = options.iter().flatten().map(|&heap| heap as usize).collect();
        add(problem, [n.to_string(), n.to_string()], values.of(n).into(), "heap", Vec::from_iter(depends), formula);
        faulty.push(worths(&|heap| faulty[heap as usize]).last().map_or(0, |largest| largest + 1));
    }
    let mistake = Mistake::new("max-plus-one", |sentence| sentence);
    problem.add_faulty_run(mistake, faulty.into_iter().map(Response::natural).collect());
}

fn add_parts(problem: &mut Problem, solution: &NimSum, lang: Lang) {
    for (part, number) in solution.parts.iter().zip(1..) {
        let formula = format!("{} = {}", notation::call("g", &part.name), part.value);
        add(
            problem,
            [format!("part {number}"), part_name(part, number, lang)],
            part.value,
            "part",
            Vec::new(),
            formula,
        );
    }
    let terms: Vec<String> = solution.parts.iter().map(|part| part.value.to_string()).collect();
    let formula = format!("{} = {}", terms.join(" ⊕ "), solution.total);
    let names = [solution.rules.name(&solution.rules.start().unwrap_or_default()), lang.word("table-sum")];
    add(problem, names, solution.total, "sum", (0..terms.len()).collect(), formula);
}

/// The winning moves among others, in the game's own order.
fn moves(solution: &NimSum) -> Vec<Choice> {
    let (rules, winning) = (solution.rules, solution.winning_labels());
    let start = rules.start().unwrap_or_default();
    let labels = rules.moves(&start).take(MOST_MOVES).map(|to| notation::bracketed(&rules.name(&to)));
    let labels: IndexSet<String> = labels.chain(winning.iter().cloned()).collect();
    let stride = labels.len().div_ceil(MOST_DECOYS).max(1);
    let choices = labels.into_iter().map(|label| Choice { is_right: winning.contains(&label), label });
    choices.enumerate().filter(|(at, choice)| choice.is_right || at % stride == 0).map(|(_, choice)| choice).collect()
}
