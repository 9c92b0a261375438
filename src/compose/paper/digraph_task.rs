//! The exercise on a kernel algorithm, or on retrograde analysis.

use super::column::{Cell, Column, TEXT, Table, ink};
use super::{Side, introduce};
use crate::algorithms::{Algorithm, WorkingTable};
use crate::compose::digraph::on_paper;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Outcome, letters};
use crate::layout::BLANK;
use crate::rules::Structure;
use crate::run::{self, Run, Tracing};
use crate::scene::{point, rect};
use crate::text::font::Font;
use crate::text::{Lang, Phrase, notation, wrap};
use crate::trace::marks::InKernel;
use crate::trace::{Change, Detail};

/// Past this many vertices, a table with a row for each is more writing than help.
const MOST_ROWS: usize = 20;

/// By vertex.
struct Answers {
    /// What goes in its blank.
    values: Vec<String>,
    /// It is in the kernel, or lost.
    marked: Vec<bool>,
    outcomes: Vec<Outcome>,
}

/// Returns the answer in a line.
pub fn set(column: &mut Column, game: &Game, algorithm: &Algorithm, may_draw: bool, has_table: bool) -> Result<String> {
    let lang = game.options.lang;
    let mut graph = run::digraph(game, algorithm)?;
    // The name of a board is too long to write by hand.
    let is_coded = |x: &Id| {
        graph.is_position(*x)
            && game
                .rules
                .picture(&graph.vertex(*x).position)
                .is_some_and(|picture| picture.size().0 > 0 && !picture.is_named())
    };
    let lettered: Vec<Id> = graph.ids().filter(is_coded).collect();
    graph.names.extend(lettered.iter().enumerate().map(|(index, &x)| (x, letters(index))));
    let (answers, table) = solve(game, &graph, algorithm)?;
    // Without values to write in, the kernel is circled in the figure.
    let has_values = algorithm.kernel().is_none_or(|method| method.function.is_some());
    let request = on_paper::Request {
        may_draw,
        has_blanks: has_values,
        may_show_levels: algorithm.working != Some(WorkingTable::Levels),
        answers: match column.side {
            Side::Key => Some(on_paper::Answers { values: &answers.values, marked: &answers.marked }),
            Side::Student => None,
        },
        width: column.width,
    };
    let figure = on_paper::figure(game, &mut graph, &request);
    let grid = grid_size(game, &graph)
        .filter(|&(columns, _)| figure.is_none() && (columns as f64 + 1.0) * BLANK <= column.width);

    let mut task = vec![lang.say(&Phrase::new(format!("{}-task", algorithm.name)).with("drawn", figure.is_some()))];
    task.extend(graph.added.map(|added| lang.say(&Phrase::new("sheet-added").with("added", graph.name(added)))));
    task.extend(game.options.symmetry.then(|| lang.word("model-symmetry")));
    task.extend(grid.map(|_| lang.word("model-grid")));
    introduce(column, game, false, &task);

    let is_listed = figure.is_none()
        && grid.is_none()
        && (game.rules.may_loop() || !lettered.is_empty() || (!graph.boards.is_empty() && graph.len() <= 40));
    match (&figure, grid) {
        (Some(figure), _) => column.figure(figure),
        (_, Some(size)) => draw_grid(column, &graph, &answers, size),
        _ if is_listed => column.table(&successor_table(&graph, &answers, algorithm, lang)),
        _ => column.strip(
            &graph.ids().map(|x| (wrap::one_line(graph.name(x)), answers.values[x].clone())).collect::<Vec<_>>(),
        ),
    }
    if has_table && let Some(table) = table {
        column.table(&table);
    }
    Ok(ask(column, &graph, &answers, algorithm, lang))
}

fn names(graph: &Digraph, vertices: impl IntoIterator<Item = Id>) -> String {
    graph.labels(&vertices.into_iter().collect::<Vec<_>>()).join(", ")
}

fn solve(game: &Game, graph: &Digraph, algorithm: &Algorithm) -> Result<(Answers, Option<Table>)> {
    let lang = game.options.lang;
    let Some(method) = algorithm.kernel() else {
        let outcomes = run::all_outcomes(graph).outcomes;
        let values = outcomes.iter().map(|outcome| outcome.letter().to_owned()).collect();
        return Ok((
            Answers { values, marked: outcomes.iter().map(|&outcome| outcome == Outcome::Lost).collect(), outcomes },
            None,
        ));
    };
    let Run { answer: solution, trace } = run::kernel(game, graph, method, Tracing::At(Detail::Summary))?;
    let (marked, asked) = (solution.in_kernel, Cell::Asked);
    let columns = |headings: [(&str, f64); 3]| headings.map(|(id, share)| (lang.word(id), share)).into();
    let values = match &solution.values {
        Some(values) => values.iter().map(u32::to_string).collect(),
        None => marked.iter().map(|&inside| if inside { "K" } else { "–" }.to_owned()).collect(),
    };
    let table = match (solution.values, algorithm.working) {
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
                    asked(names(graph, members().filter(|&x| marked[x]))),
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
    };
    let outcomes = marked.iter().map(|&inside| if inside { Outcome::Lost } else { Outcome::Won }).collect();
    Ok((Answers { values, marked, outcomes }, table))
}

/// The columns and rows of a game of two piles.
fn grid_size(game: &Game, graph: &Digraph) -> Option<(u64, u64)> {
    let count = |pile: usize| graph.ids().filter_map(|x| graph.vertex(x).position.get(pile)).max().map(|most| most + 1);
    if game.rules.structure() == Structure::Piles(2) { count(0).zip(count(1)) } else { None }
}

fn draw_grid(column: &mut Column, graph: &Digraph, answers: &Answers, (columns, rows): (u64, u64)) {
    let side = (column.width / (columns as f64 + 2.0)).min(560.0 / rows as f64).clamp(BLANK, 44.0).floor();
    let origin = point((column.width - side * columns as f64) / 2.0 + 8.0, column.height + 26.0 + side * rows as f64);
    let cell = |p: u64, q: u64| rect(origin.x + p as f64 * side, origin.y - (q + 1) as f64 * side, side, side);
    for x in graph.ids().filter(|&x| graph.is_position(x)) {
        let position = &graph.vertex(x).position;
        column.cell(&Cell::Asked(answers.values[x].clone()), cell(position[0], position[1]));
    }
    let style = ink(Font::Sans, 15.0).centred();
    for p in 0..columns {
        column.canvas.text(p.to_string(), point(cell(p, 0).centre().x, origin.y + 13.0), style);
    }
    for q in 0..rows {
        column.canvas.text(q.to_string(), point(origin.x - 14.0, cell(0, q).centre().y), style);
    }
    column.canvas.text("p", point(cell(columns, 0).x + 6.0, origin.y + 13.0), ink(Font::Bold, 15.0).centred());
    column.canvas.text("q", point(origin.x - 14.0, cell(0, rows).bottom() - 8.0), ink(Font::Bold, 15.0).centred());
    column.height = origin.y + 24.0;
}

/// For a digraph that no rules describe, and that would be a tangle.
fn successor_table(graph: &Digraph, answers: &Answers, algorithm: &Algorithm, lang: Lang) -> Table {
    let row = |x: Id| {
        let successors = match graph.endings.get(&x) {
            Some(&outcome) => lang.word(&format!("legend-{}", outcome.name())),
            None if graph.is_terminal(x) && !graph.endings.is_empty() => lang.word("legend-lost"),
            None => notation::set(&graph.labels(&graph.successors(x).collect::<Vec<_>>()), usize::MAX - 1),
        };
        vec![Cell::Given(graph.label(x)), Cell::Given(successors), Cell::Asked(answers.values[x].clone())]
    };
    let asked = match algorithm.kernel() {
        Some(method) => method.function.map_or("K".into(), |function| format!("{function}(x)")),
        None => "P/N/D".into(),
    };
    let widest = graph.ids().map(|x| Font::Sans.width(&graph.label(x), TEXT)).fold(20.0, f64::max).min(260.0) + 16.0;
    let groups =
        if graph.len() <= 8 || widest > 130.0 { 1 } else { 2 + usize::from(graph.len() > 44 && widest < 50.0) };
    // The shares are pixels of an upright page.
    let columns = vec![
        (lang.word("column-vertex"), widest),
        ("Γ(x)".into(), 790.0 / groups as f64 - widest - 64.0),
        (asked, 50.0),
    ];
    Table { columns, rows: graph.ids().map(row).collect(), groups }
}

fn ask(column: &mut Column, graph: &Digraph, answers: &Answers, algorithm: &Algorithm, lang: Lang) -> String {
    let lost: Vec<Id> = graph.ids().filter(|&x| answers.marked[x] && graph.is_position(x)).collect();
    let (letter, question) = if algorithm.kernel().is_none() { ("P", "ask-lost") } else { ("K", "ask-kernel") };
    let set = notation::set(&graph.labels(&lost), usize::MAX - 1);
    // Room for a third of the vertices, whatever the answer.
    let lines = Font::Bold.width(&names(graph, graph.ids()), 24.0) / 3.0 / (column.width - 120.0);
    column.questions(&[(lang.word(question), set.clone())], lines.ceil().clamp(1.0, 3.0) as usize);
    let mut summary = vec![format!("{letter} = {set}")];
    if let Some(start) = graph.start {
        let outcome = answers.outcomes[start];
        let moves = names(graph, graph.successors(start).filter(|&y| answers.marked[y] && graph.is_position(y)));
        let (winner, moves) = (
            lang.say(&Phrase::new("answer-winner").with("outcome", outcome.name())),
            Some(moves).filter(|moves| !moves.is_empty()),
        );
        let from_start = lang.say(&Phrase::new("ask-winner-from").with("start", graph.label(start)));
        let questions = [
            (from_start, winner.clone()),
            (lang.word("ask-winning-moves"), moves.clone().unwrap_or_else(|| lang.word("answer-none"))),
        ];
        if graph.ids().all(|x| graph.label(x).chars().count() <= 3) {
            column.questions(&questions, 1);
        } else {
            questions.chunks(1).for_each(|question| column.questions(question, 1));
        }
        summary.push(moves.map_or(winner.clone(), |moves| format!("{winner} → {moves}")));
    }
    summary.join("; ")
}
