//! The lasting changes of a run, and the state that replaying them gives.

use crate::graph::{Id, Payoff};

/// How a shown value stands to the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Exact,
    /// The best so far, of a node that is still open.
    Running,
    /// The true value is at most this.
    Upper,
    /// The true value is at least this.
    Lower,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Value {
    pub amount: Payoff,
    pub certainty: Certainty,
}

impl Certainty {
    /// The sign between a node's name and its value.
    pub fn relation(self) -> &'static str {
        match self {
            Self::Exact | Self::Running => "=",
            Self::Upper => "≤",
            Self::Lower => "≥",
        }
    }
}

impl Value {
    pub fn is_bound(self) -> bool {
        matches!(self.certainty, Certainty::Upper | Certainty::Lower)
    }

    pub fn exact(amount: Payoff) -> Self {
        Self { amount, certainty: Certainty::Exact }
    }

    pub fn running(amount: Payoff) -> Self {
        Self { amount, certainty: Certainty::Running }
    }

    /// A level or a Grundy value.
    pub fn natural(number: u32) -> Self {
        Self::exact(i64::from(number).into())
    }

    pub fn typeset(self, as_fraction: bool) -> String {
        format!("{}{}", if self.is_bound() { self.certainty.relation() } else { "" }, self.amount.typeset(as_fraction))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// The vertex is, or is not, in the kernel.
    Decide(Id, bool),
    /// Neither player can force a win from the vertex.
    Draw(Id),
    Remove(Id),
    Value(Id, Value),
    Push(Id),
    Pop,
    /// The node is its parent's best child.
    Choose(Id),
    /// The node is skipped, with all that lies under it.
    Cut(Id),
    /// The node's α and β.
    Window(Id, [Payoff; 2]),
}

/// What is known about one vertex or node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Marks {
    pub in_kernel: Option<bool>,
    pub value: Option<Value>,
    /// The last running value, which under fail-hard differs from the one returned.
    pub running: Option<Payoff>,
    pub removed: bool,
    pub drawn: bool,
    pub open: bool,
    pub chosen: bool,
    pub cut: bool,
    pub window: Option<[Payoff; 2]>,
}

#[derive(Debug, Clone)]
pub struct State {
    marks: Vec<Marks>,
    pub stack: Vec<Id>,
}

impl State {
    pub fn new(size: usize) -> Self {
        Self { marks: vec![Marks::default(); size], stack: Vec::new() }
    }

    pub fn apply(&mut self, changes: &[Change]) {
        for &change in changes {
            match change {
                Change::Decide(x, in_kernel) => self.marks[x].in_kernel = Some(in_kernel),
                Change::Draw(x) => self.marks[x].drawn = true,
                Change::Remove(x) => self.marks[x].removed = true,
                Change::Value(x, value) => {
                    self.marks[x].value = Some(value);
                    if value.certainty == Certainty::Running {
                        self.marks[x].running = Some(value.amount);
                    }
                }
                Change::Choose(x) => self.marks[x].chosen = true,
                Change::Cut(x) => self.marks[x].cut = true,
                Change::Window(x, window) => self.marks[x].window = Some(window),
                Change::Push(x) => {
                    self.marks[x].open = true;
                    self.stack.push(x);
                }
                Change::Pop => {
                    if let Some(x) = self.stack.pop() {
                        self.marks[x].open = false;
                    }
                }
            }
        }
    }

    pub fn kernel(&self) -> Vec<Id> {
        (0..self.marks.len()).filter(|&x| self.marks[x].in_kernel == Some(true)).collect()
    }
}

impl std::ops::Index<Id> for State {
    type Output = Marks;

    fn index(&self, id: Id) -> &Marks {
        &self.marks[id]
    }
}
