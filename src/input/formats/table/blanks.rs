//! The cells of a table that stand for "no successor".

use std::collections::HashSet;

use super::rows::Row;
use crate::input::arcs::is_nothing;
use crate::settings::Excerpt;

/// Tells such cells from the names of vertices.
pub struct Blanks<'a> {
    /// Signs such as `{}` that have moves of their own here, and so are positions.
    positions: HashSet<&'a str>,
    /// The first that was a word, and so might have been meant as a name.
    first_word: Option<(&'a str, &'a Row)>,
}

impl<'a> Blanks<'a> {
    /// For `rows`, whose moves start in the column `source`.
    pub fn among(rows: &'a [Row], source: usize) -> Self {
        let sources = rows.iter().filter_map(|row| row.cells.get(source)).map(String::as_str);
        Self { positions: sources.filter(|name| !name.is_empty() && is_nothing(name)).collect(), first_word: None }
    }

    /// Whether `cell`, a target in `row`, names no vertex.
    pub fn is_blank(&mut self, cell: &'a str, row: &'a Row) -> bool {
        let is_blank = is_nothing(cell) && !self.positions.contains(cell);
        if is_blank && cell.starts_with(char::is_alphabetic) {
            self.first_word.get_or_insert((cell, row));
        }
        is_blank
    }

    /// Says how such a word was read.
    pub fn warning(&self, excerpt: &Excerpt) -> Option<String> {
        let (word, row) = self.first_word?;
        let remark = format!("`{word}` is read as no successor; if it is a position, give it a row of its own");
        Some(excerpt.place(row.written.clone()).remark(&remark))
    }
}
