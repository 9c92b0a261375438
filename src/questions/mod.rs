//! An exercise as data: what is asked, its answers, and the usual mistakes. Sheets, pages and quizzes are views of it.

mod brief;
pub mod digraph;
mod faulty_search;
pub mod sampling;
pub mod sum;
pub mod tree;

pub use brief::{Brief, Points, Question, Words};

use crate::algorithms::{Algorithm, Method};
use crate::graph::Payoff;
use crate::text::Phrase;
use crate::trace::{Change, Step, Trace};

/// What a question can ask for, and the program can answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Values,
    Value,
    BestMove,
    Pruned,
    Table,
    Kernel,
    Winner,
    WinningMoves,
}

impl Ask {
    pub const CHOICES: &[(&str, Self)] = &[
        ("values", Self::Values),
        ("value", Self::Value),
        ("best-move", Self::BestMove),
        ("pruned", Self::Pruned),
        ("table", Self::Table),
        ("kernel", Self::Kernel),
        ("winner", Self::Winner),
        ("winning-moves", Self::WinningMoves),
    ];

    /// What files call it.
    pub fn name(self) -> &'static str {
        Self::CHOICES[self as usize].0
    }

    /// Whether some game has an answer to it under `algorithm`.
    pub fn suits(self, algorithm: &Algorithm) -> bool {
        match self {
            Self::Values | Self::Value if algorithm.samples() => false,
            Self::Values | Self::Value => algorithm.kernel().is_none_or(|method| method.function.is_some()),
            Self::BestMove => algorithm.is_search(),
            Self::Pruned => algorithm.prunes(),
            Self::Table => algorithm.working.is_some() || matches!(algorithm.method, Method::NimSum),
            Self::Kernel => algorithm.needs_digraph(),
            Self::Winner => algorithm.finds_winner(),
            Self::WinningMoves => !algorithm.is_search(),
        }
    }
}

/// All that can be asked about one game under one algorithm.
#[derive(Default)]
pub struct Problem {
    pub entries: Vec<Entry>,
    pub queries: Vec<Query>,
    /// What an exercise without questions of its own asks.
    pub usual: Vec<Ask>,
    /// Where several give the same answers, the likeliest comes first.
    pub faulty_runs: Vec<FaultyRun>,
    pub steps: Vec<Reason>,
}

/// Something to write or to mark at a vertex or node.
pub struct Entry {
    /// [`Ask::Values`] for a blank; [`Ask::Pruned`] or [`Ask::Kernel`] for a mark.
    pub ask: Ask,
    /// Its vertex or node, as the JSON and the figure name it.
    pub key: String,
    pub name: String,
    /// The vertex that is added for misère play is no part of an answer.
    pub is_in_game: bool,
    pub right: Response,
    /// The right value as the key writes it, with the sign of a bound.
    pub shown: String,
    /// The entries that it follows from. If one of them is wrong, a slip here is no new one.
    pub depends: Vec<usize>,
    /// The marks that prune it away.
    pub under: Vec<usize>,
    /// What a wrong response means, when all that it depends on is right.
    pub mistake: Mistake,
    /// The step that settles it, if one does.
    pub step: Option<usize>,
}

/// What stands in an entry.
#[derive(Debug, Clone, PartialEq)]
pub enum Response {
    Nothing,
    Marked,
    /// One number, or one for each player.
    Numbers(Vec<Payoff>),
    Letter(&'static str),
}

/// A kind of mistake, and the sentence that explains it.
#[derive(Clone)]
pub struct Mistake {
    pub kind: &'static str,
    pub sentence: Phrase,
}

/// What a student gets by making one mistake throughout.
pub struct FaultyRun {
    pub mistake: Mistake,
    /// For the first entries, which are all that it has a say in.
    pub responses: Vec<Response>,
}

/// A question in the stock wording, with its answer.
pub struct Query {
    pub ask: Ask,
    pub prompt: Phrase,
    pub answer: String,
    /// The answer in the table for marking.
    pub summary: String,
    /// The lines that any answer has room on. With none, it shares a line with other questions.
    pub lines: usize,
    /// What there is to choose from, unless the answer is in the entries.
    pub choices: Vec<Choice>,
    /// The entries that the answer is read from.
    pub depends: Vec<usize>,
}

/// One of the answers that are offered.
pub struct Choice {
    pub label: String,
    pub is_right: bool,
}

/// A step of the solution in words.
pub struct Reason {
    pub caption: Phrase,
    pub formula: String,
}

impl Problem {
    /// The question that asks for this, if the game has an answer to it.
    pub fn query(&self, ask: Ask) -> Option<&Query> {
        self.queries.iter().find(|query| query.ask == ask)
    }

    /// The entries of one kind, each with its index.
    pub fn entries_of(&self, ask: Ask) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(move |(_, entry)| entry.ask == ask)
    }

    /// Keeps the run only if it gives another answer than the right one.
    fn add_faulty_run(&mut self, mistake: Mistake, responses: Vec<Response>) {
        if responses.iter().zip(&self.entries).any(|(response, entry)| *response != entry.right) {
            self.faulty_runs.push(FaultyRun { mistake, responses });
        }
    }

    fn add_values_query(&mut self, prompt: Phrase) {
        let written = self.entries_of(Ask::Values).filter(|(_, entry)| entry.right != Response::Nothing);
        let listed: Vec<String> = written.map(|(_, entry)| format!("{}: {}", entry.name, entry.shown)).collect();
        self.queries.push(Query::new(Ask::Values, prompt, listed.join("; ")));
    }
}

impl Query {
    /// Whether several of its choices are to be ticked, and not one.
    pub fn is_set(&self) -> bool {
        matches!(self.ask, Ask::Kernel | Ask::WinningMoves)
    }

    fn new(ask: Ask, prompt: Phrase, answer: String) -> Self {
        Self { ask, prompt, summary: answer.clone(), answer, lines: 0, choices: Vec::new(), depends: Vec::new() }
    }

    fn table(algorithm: &Algorithm) -> Self {
        Self::new(Ask::Table, Phrase::new("ask-table").with("algorithm", algorithm.name), String::new())
    }

    /// A question with these `choices`, whose answer is the right ones.
    fn choosing(ask: Ask, prompt: Phrase, choices: Vec<Choice>) -> Self {
        let right: Vec<&str> = choices.iter().filter(|choice| choice.is_right).map(|choice| &*choice.label).collect();
        let answer = right.join(", ");
        Self { choices, ..Self::new(ask, prompt, answer) }
    }

    /// Any of the `moves` may win, or else `none` is the answer.
    fn winning_moves(prompt: Phrase, mut moves: Vec<Choice>, none: String) -> Self {
        let is_won = moves.iter().any(|choice| choice.is_right);
        moves.push(Choice { label: none, is_right: !is_won });
        let query = Self::choosing(Ask::WinningMoves, prompt, moves);
        Self { summary: if is_won { format!("→ {}", query.answer) } else { String::new() }, ..query }
    }
}

impl Mistake {
    /// With the message `mistake-KIND`.
    fn new(kind: &'static str, fill_in: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { kind, sentence: fill_in(Phrase::new(format!("mistake-{kind}"))) }
    }

    /// `rule` chooses the sentence that says how the value at `name` is found.
    fn wrong_value(name: &str, rule: &str) -> Self {
        let how = Phrase::new("practice-rule").with("x", name).with("rule", rule);
        Self::new("wrong-value", |sentence| sentence.with("x", name).with("rule", rule).with("how", how))
    }
}

impl Response {
    fn mark(is_marked: bool) -> Self {
        if is_marked { Self::Marked } else { Self::Nothing }
    }

    fn natural(number: u64) -> Self {
        Self::Numbers(vec![(number as i64).into()])
    }
}

fn reasons(trace: &Trace) -> Vec<Reason> {
    let reason = |step: &Step| Reason { caption: step.caption.clone(), formula: step.formula.fullest().to_owned() };
    trace.steps.iter().map(reason).collect()
}

/// The first step with a change that `settles` an entry.
fn step_that(trace: &Trace, settles: impl Fn(&Change) -> bool) -> Option<usize> {
    trace.steps.iter().position(|step| step.changes.iter().any(&settles))
}
