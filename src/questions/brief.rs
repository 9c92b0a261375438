//! What the lecturer wrote for an exercise.

use std::sync::Arc;

use super::Ask;
use crate::error::Place;
use crate::lesson::{Block, Inline};
use crate::text::{Lang, Phrase};

/// Markdown that has been read.
pub type Words = Arc<Vec<Block>>;

/// In hundredths, so that sums are exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Points(pub u64);

/// The lecturer's part of an exercise. What it leaves out has the stock wording.
#[derive(Default, Clone)]
pub struct Brief {
    pub heading: Option<Vec<Inline>>,
    pub text: Option<Words>,
    /// Those of the whole exercise.
    pub points: Option<Points>,
    pub questions: Vec<Question>,
    /// Whether the student is given the moves of each position.
    pub gives_successors: Option<bool>,
}

/// One that asks for nothing that the program can answer is a free question.
#[derive(Clone)]
pub struct Question {
    pub ask: Option<Ask>,
    pub text: Option<Words>,
    /// The lecturer's model answer, as read and as typed.
    pub answer: Words,
    pub typed_answer: Option<String>,
    pub lines: Option<usize>,
    pub points: Option<Points>,
    pub place: Place,
}

impl Brief {
    /// What its questions ask for; `None` if it leaves that to the algorithm.
    pub fn asks(&self) -> Option<Vec<Ask>> {
        (!self.questions.is_empty()).then(|| self.questions.iter().filter_map(|question| question.ask).collect())
    }

    /// "(a)" for the first of several questions. A lone one needs no letter.
    pub fn label(&self, index: usize) -> String {
        if self.questions.len() == 1 {
            return String::new();
        }
        format!("({})", crate::graph::letters(index).to_lowercase())
    }
}

impl Points {
    /// `None` if none of them is given.
    pub fn total(all: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        all.into_iter().flatten().reduce(|sum, own| Self(sum.0 + own.0))
    }

    /// As a number.
    pub fn amount(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// "1.5 points".
    pub fn in_words(self, lang: Lang) -> String {
        let amount = self.amount().to_string().replace('.', &lang.word("sheet-decimal-mark"));
        lang.say(&Phrase::new("sheet-points").with("amount", amount).with("one", self.0 == 100))
    }
}
