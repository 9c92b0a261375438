//! What a step shows beside its pseudocode, as data.
//!
//! A panel that lists part of the state only says which part. So a step stays small however large the graph is.

use crate::graph::Payoff;
use crate::text::Phrase;
use crate::text::notation::Formula;

/// One panel of a step.
#[derive(Debug, Clone)]
pub enum Panel {
    /// Keeps its place for steps that have something to show there.
    Empty,
    Facts(Facts),
    /// A result under the heading with this message id.
    Result(&'static str, Formula),
    /// The vertices that are marked as in the kernel, under the heading with this message id.
    Kernel(&'static str),
    /// The vertices that are marked as lost, won and drawn.
    Outcomes,
    /// The inner nodes that have values, the deepest first.
    BackedUp,
    /// The calls on the stack.
    Stack,
    /// α, β and v on a number line.
    Window {
        alpha: Payoff,
        beta: Payoff,
        v: Payoff,
    },
    /// Nodes and then leaves: how many the tree has, and how many were searched.
    Work([[usize; 2]; 2]),
    /// It is large, and takes the place of the figure.
    Binary(BinaryTable),
}

/// A few formulas under a heading, of which one may be the present one.
#[derive(Debug, Clone)]
pub struct Facts {
    pub heading: Phrase,
    pub lines: Vec<Formula>,
    pub present: Option<usize>,
}

/// A nim-sum in binary, as far as it is filled in. Columns count from the highest bit.
#[derive(Debug, Clone, Default)]
pub struct BinaryTable {
    pub rows: Vec<BinaryRow>,
    pub bits: u32,
    pub rows_known: usize,
    pub columns_added: u32,
    /// The value to which the chosen row must move, and how many of its columns are known.
    pub target: Option<(u64, u32)>,
    /// The row and the column that the step is about.
    pub row: Option<usize>,
    pub column: Option<u32>,
}

/// One term of a nim-sum.
#[derive(Debug, Clone)]
pub struct BinaryRow {
    /// If it is a game of its own.
    pub title: Option<String>,
    pub position: String,
    pub value: u64,
}

impl BinaryTable {
    /// An empty table, with as many columns as the largest value needs.
    pub fn new(rows: Vec<BinaryRow>) -> Self {
        let bits = rows.iter().map(|row| row.value).fold(1, u64::max).ilog2() + 1;
        Self { rows, bits, ..Self::default() }
    }

    /// The nim-sum of the rows.
    pub fn total(&self) -> u64 {
        self.rows.iter().fold(0, |sum, row| sum ^ row.value)
    }

    /// The power of two that `column` stands for.
    pub fn weight(&self, column: u32) -> u64 {
        1 << (self.bits - 1 - column)
    }
}
