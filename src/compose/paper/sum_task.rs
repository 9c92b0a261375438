//! The exercise on `nim-sum`.

use super::parts::{Cell, Part, Table, Wording};
use super::task::{self, Form, Task};
use crate::algorithms::Algorithm;
use crate::algorithms::nim_sum::NimSum;
use crate::error::Result;
use crate::game::Game;
use crate::limits::PAPER_POSITIONS;
use crate::questions::{self, Ask};
use crate::rules::{self, Summand};
use crate::run;
use crate::text::{Lang, bidi, notation};

/// A row of more binary digits leaves no room to write them.
const MOST_BITS: u32 = 14;

/// `None` if the numbers are too large for a page.
pub fn pose(game: &Game, algorithm: &Algorithm, form: Form) -> Result<Option<Task>> {
    let (solution, lang) = (run::sum(game, run::Tracing::Off)?.answer, game.options.lang);
    let value = |number: u64| if form.asks(Ask::Values) { number.to_string() } else { String::new() };
    let (mut given, mut table) = (Vec::new(), None);
    let instruction = if let Some((_, size, values)) = solution.single_heap() {
        if size > PAPER_POSITIONS.most() as u64 {
            return Ok(None);
        }
        given.push(Part::Strip((0..=size).map(|n| (n.to_string(), value(values.of(n).into()))).collect()));
        lang.word("nim-sum-heap-task")
    } else {
        let Some(binary) = binary_table(&solution, lang) else { return Ok(None) };
        // No words give the moves of a typed digraph or of a script.
        let is_listed = |summand: &&Summand| summand.rules.may_loop() && form.brief.gives_successors != Some(false);
        for summand in solution.parts.iter().map(|part| &part.summand).filter(is_listed) {
            given.push(Part::Text(Wording::Stock(moves_of(game, summand)?)));
        }
        if form.asks(Ask::Values) && !form.asks(Ask::Table) {
            let (columns, rows) = (binary.columns[..2].to_vec(), binary.rows.iter().map(|row| row[..2].to_vec()));
            given.push(Part::Table(Table { columns, rows: rows.collect(), groups: 2 }));
        }
        table = Some(binary);
        lang.word("nim-sum-task")
    };
    let (rules, problem) = (task::rules(game, false), questions::sum::problem(algorithm, &solution, lang));
    Ok(Some(Task { rules, instruction, notes: Vec::new(), convention: None, given, outline: None, table, problem }))
}

fn moves_of(game: &Game, summand: &Summand) -> Result<String> {
    let graph = rules::explore(summand.rules, false, &game.options.limits)?;
    let moves = |x| {
        let successors = notation::set(&graph.labels(&Vec::from_iter(graph.successors(x))), usize::MAX - 1);
        format!("{} = {successors}", graph.call("Γ", x)).replace(' ', "\u{a0}")
    };
    let listed: Vec<String> = graph.ids().take(PAPER_POSITIONS.most() * 10).map(moves).collect();
    Ok(format!("{}: {}.", bidi::isolated(summand.title.unwrap_or_default()), listed.join("; ")))
}

fn binary_table(solution: &NimSum, lang: Lang) -> Option<Table> {
    // Never fewer than four columns, so that their number says little about a value that must be found.
    let bits = solution.parts.iter().map(|part| part.value).fold(15, u64::max).ilog2() + 1;
    let weights = || (0..bits).rev().map(|bit| 1_u64 << bit);
    let row = |name: String, value: u64| -> Vec<Cell> {
        let digits = weights().map(|weight| u8::from(value & weight != 0).to_string());
        [Cell::Given(name)].into_iter().chain([value.to_string()].into_iter().chain(digits).map(Cell::Asked)).collect()
    };
    let parts = solution.parts.iter().zip(1..);
    let parts = parts.map(|(part, number)| row(questions::sum::part_name(part, number, lang), part.value));
    let columns =
        [(String::new(), 4.0), ("g".into(), 1.6)].into_iter().chain(weights().map(|weight| (weight.to_string(), 1.0)));
    let rows = parts.chain([row(lang.word("table-sum"), solution.total)]).collect();
    (bits <= MOST_BITS).then(|| Table { columns: columns.collect(), rows, groups: 1 })
}
