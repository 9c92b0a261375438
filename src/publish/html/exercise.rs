//! The words and the given tables of an exercise, as HTML.

use super::{Markup, escaped, image};
use crate::compose::paper::parts::{Cell, Part, Table, Wording};
use crate::lesson::{Block, BlockKind};

impl Markup<'_> {
    /// The lecturer's `blocks`, with their pictures inside.
    pub fn passage(self, blocks: &[Block]) -> String {
        self.blocks(blocks, &mut |block| match &block.kind {
            BlockKind::Image(picture) => Some(format!("<p>{}</p>", image(picture, &picture.image.data_address()))),
            _ => None,
        })
    }

    /// What `parts` tell the student, without their figures and blanks.
    pub fn told(self, parts: &[Part]) -> String {
        let part = |part: &Part| match part {
            Part::Text(Wording::Own(blocks)) => self.passage(blocks),
            Part::Text(Wording::Stock(text)) => format!("<p>{}</p>", escaped(text)),
            Part::Convention(text) => format!("<p><strong>{}</strong></p>", escaped(text)),
            Part::Table(table) => given_columns(table),
            _ => String::new(),
        };
        parts.iter().map(part).collect()
    }
}

/// Nothing, if only the names of the rows are given.
fn given_columns(table: &Table) -> String {
    let given = |row: &[Cell]| -> Vec<String> {
        row.iter().map_while(|cell| if let Cell::Given(text) = cell { Some(escaped(text)) } else { None }).collect()
    };
    let count = table.rows.first().map_or(0, |row| given(row).len());
    if count < 2 {
        return String::new();
    }
    let head: String =
        table.columns[..count].iter().map(|(heading, _)| format!("<th>{}</th>", escaped(heading))).collect();
    let rows: String =
        table.rows.iter().map(|row| format!("<tr><td>{}</td></tr>", given(row).join("</td><td>"))).collect();
    format!("<table><tr>{head}</tr>{rows}</table>")
}
