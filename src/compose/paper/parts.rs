//! What an exercise is made of, before it is set on a page, in LaTeX or on a screen.

use crate::lesson::Inline;
use crate::questions::{Points, Words};
use crate::scene::Canvas;

/// One thing under another. It holds its answers, which whatever sets it drops on the student's side.
#[derive(Clone)]
pub enum Part {
    Heading(Vec<Inline>, Option<Points>),
    Text(Wording),
    /// Stock words that must not be overlooked.
    Convention(String),
    /// It is drawn for one side.
    Figure(Canvas),
    Table(Table),
    /// A name over each blank, with its answer.
    Strip(Vec<(String, String)>),
    /// Stock questions side by side, each with its answer; and the least number of lines to answer on.
    Blanks(Vec<(String, String)>, usize),
    Question(Posed),
}

/// Our words, or the lecturer's.
#[derive(Clone)]
pub enum Wording {
    Stock(String),
    Own(Words),
}

/// One of the lecturer's questions.
#[derive(Clone)]
pub struct Posed {
    pub label: String,
    pub prompt: Wording,
    pub points: Option<Points>,
    /// The program's answer, unless that stands in the figure or the table.
    pub answer: Option<String>,
    pub model_answer: Words,
    /// To answer on.
    pub lines: usize,
}

#[derive(Clone)]
pub enum Cell {
    Given(String),
    Asked(String),
}

/// Rows that are dealt into `groups` tables side by side.
#[derive(Clone)]
pub struct Table {
    /// Each column's heading and its share of the width.
    pub columns: Vec<(String, f64)>,
    pub rows: Vec<Vec<Cell>>,
    pub groups: usize,
}

impl Table {
    /// The rows of each of the tables that stand side by side.
    pub fn dealt(&self) -> impl Iterator<Item = &[Vec<Cell>]> {
        self.rows.chunks(self.rows.len().div_ceil(self.groups).max(1))
    }
}
