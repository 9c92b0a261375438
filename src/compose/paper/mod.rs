//! Pages for printing: exercises with their keys, and handouts.

mod column;
mod digraph_task;
pub mod handout;
mod stationery;
mod sum_task;
mod tree_task;

pub use stationery::Stationery;

use self::column::{Cell, Column, TEXT, Table};
use super::Theme;
use crate::algorithms::{Algorithm, Method};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::options::Paper;
use crate::graph::Stakes;
use crate::scene::{Canvas, Scene, rect};
use crate::text::Lang;
use crate::text::Phrase;
use crate::text::bidi;
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

/// At this size, the smallest text of a slide is just over 9 pt.
pub const POINTS_PER_PIXEL: f64 = 0.645;
/// Half an inch.
const MARGIN: f64 = 56.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Student,
    Key,
}

/// What must stay together on a page.
pub struct Block {
    canvas: Canvas,
    height: f64,
    /// The room above it, unless it heads a page.
    gap: f64,
    /// It needs the page on its side.
    is_turned: bool,
}

pub struct Exercise {
    pub block: Block,
    /// In a line, for marking.
    pub answer: String,
}

fn page(paper: Paper, is_turned: bool) -> Scene {
    let (short, long) = match paper {
        Paper::A4 => (595.276, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let (width, height) = if is_turned { (long, short) } else { (short, long) };
    let view = rect(0.0, 0.0, width / POINTS_PER_PIXEL, height / POINTS_PER_PIXEL);
    Scene {
        view,
        background: Theme::PAPER.paper,
        title: String::new(),
        description: String::new(),
        canvas: Canvas::default(),
    }
}

/// Upright if it can be, and with its working table if there is room. `None` if it fits no page.
pub fn exercise(
    game: &Game,
    algorithm: &Algorithm,
    number: usize,
    paper: Paper,
    side: Side,
) -> Result<Option<Exercise>> {
    game.prose.check_length(&game.options.limits).map_err(|error| game.blame("rules", error))?;
    let lang = game.options.lang;
    let heading = Phrase::new("sheet-exercise")
        .with("number", number)
        .with("title", lang.word(&format!("{}-title", algorithm.name)));
    let pages = [(false, true), (false, false), (true, true), (true, false)];
    // A digraph whose drawing fits no page can still be listed.
    let forms: &[bool] =
        if matches!(algorithm.method, Method::Kernel(_) | Method::Retrograde) { &[true, false] } else { &[true] };
    for (may_draw, (is_turned, has_table)) in forms.iter().flat_map(|&may_draw| pages.map(|page| (may_draw, page))) {
        let area = stationery::body(paper, is_turned);
        let mut column = Column::new(area.width, side);
        column.paragraph(&lang.say(&heading), Font::Bold, 19.0);
        let answer = match algorithm.method {
            Method::Kernel(_) | Method::Retrograde => {
                Some(digraph_task::set(&mut column, game, algorithm, may_draw, has_table)?)
            }
            Method::NimSum => sum_task::set(&mut column, game)?,
            Method::Search(method) => tree_task::set(&mut column, game, algorithm, method, has_table)?,
        };
        if column.height <= area.height
            && let Some(answer) = answer
        {
            return Ok(Some(Exercise { block: column.finish(26.0, is_turned), answer }));
        }
    }
    Ok(None)
}

pub fn too_large(variant: usize, size: &str) -> Error {
    Error::new(format!("in variant {variant}, this exercise does not fit on one page at 9 pt, even on its side: it has {size}"))
        .hint("choose a smaller game, or a `depth`: a page holds about 40 leaves, or 60 positions with their moves, or 150 without")
}

/// The game in words, unless it is only the figure; and then `task`.
fn introduce(column: &mut Column, game: &Game, for_tree: bool, task: &[String]) {
    let mut sentences = Vec::new();
    if game.family.typed_under().is_none() || !game.inherits("rules") {
        sentences.push(format!("{} ({}).", bidi::isolated(&game.prose.title), super::summary(game, false)));
        sentences.extend(game.prose.rules.iter().map(|paragraph| bidi::isolated(paragraph)));
    } else if game.rules.stakes() == Stakes::LastMove {
        sentences.push(game.options.lang.word("sheet-token"));
    }
    let (lang, has_scores) = (game.options.lang, !matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw));
    // In a digraph, a scored game's endings are listed with it.
    sentences.extend((for_tree || !has_scores).then(|| lang.say(&super::ending(game))));
    sentences.extend((for_tree && !has_scores).then(|| lang.word("model-unfolded-payoffs")));
    column.paragraph(&sentences.join(" "), Font::Sans, TEXT);
    column.paragraph(&task.join(" "), Font::Sans, TEXT);
}

/// Each step's reason and formula, in blocks that may go on to the next page.
pub fn worked_steps(steps: &[(String, String)], exercise: usize, lang: Lang, paper: Paper) -> Vec<Block> {
    let block = |((caption, formula), number): (&(String, String), usize)| {
        let mut column = Column::new(stationery::body(paper, false).width, Side::Key);
        if number == 1 {
            column.paragraph(&lang.say(&Phrase::new("sheet-worked").with("number", exercise)), Font::Bold, 19.0);
        }
        column.paragraph(&format!("{number}. {caption}"), Font::Sans, MIN_SIZE);
        column.height -= 3.0;
        column.paragraph(formula, Font::Bold, MIN_SIZE);
        column.finish(if number == 1 { 26.0 } else { 2.0 }, false)
    };
    steps.iter().zip(1..).map(block).collect()
}

/// A row for each variant, with its answer to each exercise.
pub fn marking_table(answers: &[Vec<&str>], algorithms: &[&Algorithm], lang: Lang, paper: Paper) -> Vec<Block> {
    const ACROSS: usize = 3;
    let area = stationery::body(paper, false);
    let mut blocks = Vec::new();
    for first in (0..algorithms.len()).step_by(ACROSS) {
        let exercises = first..algorithms.len().min(first + ACROSS);
        let heading = |index: usize| {
            (
                format!("{}. {}", index + 1, lang.word(&format!("{}-term", algorithms[index].name))),
                11.0 / exercises.len() as f64,
            )
        };
        let columns: Vec<(String, f64)> =
            [(lang.word("sheet-variants"), 1.0)].into_iter().chain(exercises.clone().map(heading)).collect();
        let row = |(answers, number): (&Vec<&str>, usize)| -> Vec<Cell> {
            [Cell::Asked(number.to_string())]
                .into_iter()
                .chain(answers[exercises.clone()].iter().map(|&answer| Cell::Given(answer.into())))
                .collect()
        };
        let rows: Vec<Vec<Cell>> = answers.iter().zip(1..).map(row).collect();
        let set = |rows: &[Vec<Cell>]| {
            let mut column = Column::new(area.width, Side::Key);
            column.paragraph(&lang.word("sheet-marking"), Font::Bold, 19.0);
            column.table(&Table { columns: columns.clone(), rows: rows.to_vec(), groups: 1 });
            column
        };
        let mut rest = &rows[..];
        while !rest.is_empty() {
            let count =
                (2..=rest.len()).take_while(|&count| set(&rest[..count]).height <= area.height).last().unwrap_or(1);
            blocks.push(set(&rest[..count]).finish(26.0, false));
            rest = &rest[count..];
        }
    }
    blocks
}
