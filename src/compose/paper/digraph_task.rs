//! The exercise on a kernel algorithm, or on retrograde analysis.

use super::column::{Column, TEXT, ink};
use super::parts::{Cell, Part, Table};
use super::task::{self, Form, Task};
use super::{Side, digraph_working};
use crate::algorithms::{Algorithm, WorkingTable};
use crate::compose::digraph::on_paper;
use crate::compose::outline::Outline;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, letters};
use crate::layout::BLANK;
use crate::questions::digraph::Solution;
use crate::questions::{self, Ask};
use crate::rules::Structure;
use crate::run;
use crate::scene::{Annotation, Canvas, point, rect};
use crate::text::font::Font;
use crate::text::{Lang, Phrase, notation, wrap};

pub fn pose(game: &Game, algorithm: &Algorithm, form: Form) -> Result<Task> {
    let lang = game.options.lang;
    let mut graph = run::digraph(game, algorithm)?;
    let is_lettered = give_letters(game, &mut graph);
    let solution = Solution::of(game, &graph, algorithm)?;
    let table = digraph_working::table(game, &graph, algorithm, &solution)?;
    let problem = questions::digraph::problem(&graph, algorithm, &solution, lang);
    let blank = |x: Id| match solution.value(x) {
        Some(value) if form.asks(Ask::Values) => value,
        None if form.asks(Ask::Kernel) => if solution.is_marked(x) { "K" } else { "–" }.to_owned(),
        _ => String::new(),
    };
    let values: Vec<String> = graph.ids().map(blank).collect();
    let marked: Vec<bool> = graph.ids().map(|x| form.asks(Ask::Kernel) && solution.is_marked(x)).collect();
    // Letters would say nothing without their moves.
    let gives_successors = is_lettered || form.brief.gives_successors.unwrap_or_else(|| !is_told_script(game, form));
    let request = on_paper::Request {
        may_draw: !form.is_last_resort && gives_successors,
        // Without values to write in, the kernel is circled in the figure.
        has_blanks: Ask::Values.suits(algorithm),
        may_show_levels: algorithm.working != Some(WorkingTable::Levels),
        answers: (form.side == Side::Key).then_some(on_paper::Answers { values: &values, marked: &marked }),
        width: form.width,
    };
    let figure = on_paper::figure(game, &mut graph, &request);
    let grid = grid_size(game, &graph)
        .filter(|&(columns, _)| figure.is_none() && (columns as f64 + 1.0) * BLANK <= form.width);

    let instruction = lang.say(&Phrase::new(format!("{}-task", algorithm.name)).with("drawn", figure.is_some()));
    let notes = [
        graph.added.map(|added| lang.say(&Phrase::new("sheet-added").with("added", graph.name(added)))),
        game.options.symmetry.then(|| lang.word("model-symmetry")),
        grid.map(|_| lang.word("model-grid")),
    ];
    let is_listed = game.rules.may_loop() || is_lettered || (!graph.boards.is_empty() && graph.len() <= 40);
    let mut outline = figure.as_ref().and_then(|_| Outline::of_digraph(&graph, lang));
    // Its own order is that of the levels.
    outline.iter_mut().for_each(|outline| outline.entries.sort_by_key(|entry| entry.text.clone()));
    let given = match (figure, grid) {
        (Some(figure), _) => Part::Figure(figure),
        (_, Some(size)) => Part::Figure(draw_grid(&graph, &values, size, form)),
        _ if is_listed => Part::Table(successor_table(&graph, &values, algorithm, gives_successors, lang)),
        _ => Part::Strip(graph.ids().map(|x| wrap::one_line(graph.name(x))).zip(values).collect()),
    };
    let (rules, notes) = (task::rules(game, false), notes.into_iter().flatten().collect());
    Ok(Task { rules, instruction, notes, convention: None, given: vec![given], outline, table, problem })
}

/// The name of a board is too long to write by hand. Returns whether there is any.
fn give_letters(game: &Game, graph: &mut Digraph) -> bool {
    let is_coded = |&x: &Id| {
        let picture = graph.is_position(x).then(|| game.rules.picture(graph.position(x))).flatten();
        picture.is_some_and(|picture| picture.size().0 > 0 && !picture.is_named())
    };
    let lettered: Vec<Id> = graph.ids().filter(is_coded).collect();
    graph.names.extend(lettered.iter().enumerate().map(|(index, &x)| (x, letters(index))));
    !lettered.is_empty()
}

/// Whether it is a script whose rules the sheet tells, so that finding its moves is part of the task.
fn is_told_script(game: &Game, form: Form) -> bool {
    game.settings.get("script").is_some() && (!game.inherits("rules") || form.brief.text.is_some())
}

/// The columns and rows of a game of two piles.
fn grid_size(game: &Game, graph: &Digraph) -> Option<(u64, u64)> {
    let count = |pile: usize| graph.ids().filter_map(|x| graph.position(x).get(pile)).max().map(|most| most + 1);
    if game.rules.structure() == Structure::Piles(2) { count(0).zip(count(1)) } else { None }
}

fn draw_grid(graph: &Digraph, values: &[String], (columns, rows): (u64, u64), form: Form) -> Canvas {
    let mut canvas = Canvas::default();
    let side = (form.width / (columns as f64 + 2.0)).min(560.0 / rows as f64).clamp(BLANK, 44.0).floor();
    let origin = point(0.0, side * rows as f64);
    let cell = |p: u64, q: u64| rect(origin.x + p as f64 * side, origin.y - (q + 1) as f64 * side, side, side);
    for x in graph.ids().filter(|&x| graph.is_position(x)) {
        let position = graph.position(x);
        let mut own = Column::new(side, form.side);
        own.cell(&Cell::Asked(values[x].clone()), cell(position[0], position[1]));
        canvas.group(Annotation::Value.of(graph.key(x)), |canvas| canvas.append(own.canvas));
    }
    let style = ink(Font::Sans, 15.0).centred();
    for p in 0..columns {
        canvas.text(p.to_string(), point(cell(p, 0).centre().x, origin.y + 13.0), style);
    }
    for q in 0..rows {
        canvas.text(q.to_string(), point(origin.x - 14.0, cell(0, q).centre().y), style);
    }
    canvas.text("p", point(cell(columns, 0).x + 6.0, origin.y + 13.0), ink(Font::Bold, 15.0).centred());
    canvas.text("q", point(origin.x - 14.0, cell(0, rows).bottom() - 8.0), ink(Font::Bold, 15.0).centred());
    canvas
}

/// For a digraph that would be a tangle, or whose successors are not `given`.
fn successor_table(graph: &Digraph, values: &[String], algorithm: &Algorithm, given: bool, lang: Lang) -> Table {
    let row = |x: Id| {
        let successors = match graph.endings.get(&x) {
            Some(&outcome) => lang.word(&format!("legend-{}", outcome.name())),
            None if graph.is_terminal(x) && !graph.endings.is_empty() => lang.word("legend-lost"),
            None => notation::set(&graph.labels(&graph.successors(x).collect::<Vec<_>>()), usize::MAX - 1),
        };
        let successors = if given { Cell::Given(successors) } else { Cell::Asked(successors) };
        vec![Cell::Given(graph.label(x)), successors, Cell::Asked(values[x].clone())]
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
