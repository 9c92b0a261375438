//! The exercise on `nim-sum`.

use super::column::{Cell, Column, TEXT, Table};
use super::introduce;
use crate::algorithms::nim_sum::NimSum;
use crate::error::Result;
use crate::game::Game;
use crate::limits::PAPER_POSITIONS;
use crate::run;

use crate::rules;
use crate::text::font::Font;
use crate::text::{Lang, Phrase, bidi, notation};

/// A row of more binary digits leaves no room to write them.
const MOST_BITS: u32 = 14;

/// Returns the answer in a line, or `None` if the numbers are too large for a page.
pub fn set(column: &mut Column, game: &Game) -> Result<Option<String>> {
    let (solution, lang) = (run::sum(game, run::Tracing::Off)?.answer, game.options.lang);
    if let Some((_, size, values)) = solution.single_heap() {
        if size > PAPER_POSITIONS.most() as u64 {
            return Ok(None);
        }
        introduce(column, game, false, &[lang.word("nim-sum-heap-task")]);
        column.strip(&(0..=size).map(|n| (n.to_string(), values.of(n).to_string())).collect::<Vec<_>>());
    } else {
        let Some(table) = binary_table(&solution, lang) else { return Ok(None) };
        introduce(column, game, false, &[lang.word("nim-sum-task")]);
        // No words give the moves of a typed digraph or of a script.
        for summand in solution.parts.iter().map(|part| &part.summand).filter(|summand| summand.rules.may_loop()) {
            let graph = rules::explore(summand.rules, false, &game.options.limits)?;
            let moves = |x| {
                format!(
                    "{} = {}",
                    graph.call("Γ", x),
                    notation::set(&graph.labels(&graph.successors(x).collect::<Vec<_>>()), usize::MAX - 1)
                )
            };
            let listed: Vec<String> =
                graph.ids().take(PAPER_POSITIONS.most() * 10).map(|x| moves(x).replace(' ', "\u{a0}")).collect();
            column.paragraph(
                &format!("{}: {}.", bidi::isolated(summand.title.unwrap_or_default()), listed.join("; ")),
                Font::Sans,
                TEXT,
            );
        }
        column.table(&table);
    }
    let moves: Vec<String> = solution.winning_labels();
    let winner =
        lang.say(&Phrase::new("answer-winner").with("outcome", if solution.total == 0 { "lost" } else { "won" }));
    column.questions(&[(lang.word("ask-winner"), winner.clone())], 1);
    column.questions(
        &[(lang.word("ask-winning-moves"), if moves.is_empty() { lang.word("answer-none") } else { moves.join(", ") })],
        1,
    );
    let moves = if moves.is_empty() { String::new() } else { format!(" → {}", moves.join(", ")) };
    Ok(Some(format!("g = {}; {winner}{moves}", solution.total)))
}

fn binary_table(solution: &NimSum, lang: Lang) -> Option<Table> {
    // Never fewer than four columns, so that their number says little about a value that must be found.
    let bits = solution.parts.iter().map(|part| part.value).fold(15, u64::max).ilog2() + 1;
    let weights = || (0..bits).rev().map(|bit| 1_u64 << bit);
    let row = |name: String, value: u64| -> Vec<Cell> {
        let digits = weights().map(|weight| u8::from(value & weight != 0).to_string());
        [Cell::Given(name)].into_iter().chain([value.to_string()].into_iter().chain(digits).map(Cell::Asked)).collect()
    };
    let parts = solution.parts.iter().zip(1_usize..).map(|(part, number)| match part.summand.title {
        Some(title) => row(format!("{} {}", bidi::isolated(title), notation::bracketed(&part.name)), part.value),
        None => row(
            lang.say(&Phrase::new("table-pile").with("number", number).with("size", part.name.as_str())),
            part.value,
        ),
    });
    let columns =
        [(String::new(), 4.0), ("g".into(), 1.6)].into_iter().chain(weights().map(|weight| (weight.to_string(), 1.0)));
    let rows = parts.chain([row(lang.word("table-sum"), solution.total)]).collect();
    (bits <= MOST_BITS).then(|| Table { columns: columns.collect(), rows, groups: 1 })
}
