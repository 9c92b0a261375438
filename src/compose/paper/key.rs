//! What only a key has: the table for marking, and the worked steps.

use super::column::Column;
use super::parts::{Cell, Table};
use super::{Block, Bond, Side, stationery};
use crate::game::options::Paper;
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;
use crate::text::{Lang, Phrase};

/// The exercises in one table for marking.
const ACROSS: usize = 3;

/// Each step's reason and formula, in blocks that may go on to the next page.
pub fn worked_steps(steps: &[(String, String)], exercise: usize, lang: Lang, paper: Paper) -> Vec<Block> {
    let block = |((caption, formula), number): (&(String, String), usize)| {
        let mut column = Column::new(stationery::body(paper, false).width, Side::Key);
        if number == 1 {
            column.title(2, &lang.say(&Phrase::new("sheet-worked").with("number", exercise)), 19.0);
        }
        column.paragraph(&format!("{number}. {caption}"), Font::Sans, MIN_SIZE);
        column.height -= 3.0;
        column.paragraph(formula, Font::Bold, MIN_SIZE);
        Block { bond: Bond::Loose, ..column.finish(if number == 1 { 26.0 } else { 2.0 }, false) }
    };
    steps.iter().zip(1..).map(block).collect()
}

/// A row for each variant. Each of the `exercises` is a heading, with its answer in each variant.
pub fn marking_tables(exercises: &[(String, Vec<&str>)], lang: Lang) -> Vec<Table> {
    let table = |exercises: &[(String, Vec<&str>)]| {
        let headings = exercises.iter().map(|(heading, _)| (heading.clone(), 11.0 / exercises.len() as f64));
        let row = |variant: usize| {
            let answers = exercises.iter().map(|(_, answers)| Cell::Given(answers[variant].into()));
            [Cell::Asked((variant + 1).to_string())].into_iter().chain(answers).collect()
        };
        let columns = [(lang.word("sheet-variants"), 1.0)].into_iter().chain(headings).collect();
        Table { columns, rows: (0..exercises[0].1.len()).map(row).collect(), groups: 1 }
    };
    exercises.chunks(ACROSS).map(table).collect()
}

/// The rows of such a `table`, in as many blocks as they need pages.
pub fn marking_blocks(table: &Table, lang: Lang, paper: Paper) -> Vec<Block> {
    let area = stationery::body(paper, false);
    let set = |rows: &[Vec<Cell>]| {
        let mut column = Column::new(area.width, Side::Key);
        column.title(2, &lang.word("sheet-marking"), 19.0);
        column.table(&Table { columns: table.columns.clone(), rows: rows.to_vec(), groups: 1 });
        column
    };
    let (mut blocks, mut rest) = (Vec::new(), &table.rows[..]);
    while !rest.is_empty() {
        let count = (2..=rest.len()).take_while(|&count| set(&rest[..count]).height <= area.height).last().unwrap_or(1);
        blocks.push(set(&rest[..count]).finish(26.0, false));
        rest = &rest[count..];
    }
    blocks
}
