//! An exercise on paper: its parts in order, in a form that a page holds.

use super::column::Column;
use super::parts::{Part, Posed, Wording};
use super::task::{Form, Task};
use super::{Block, Bond, Side, stationery};
use crate::algorithms::{Algorithm, Method};
use crate::compose::description;
use crate::error::Result;
use crate::game::Game;
use crate::game::options::Paper;
use crate::lesson::Inline;
use crate::questions::{Ask, Brief, Query, Question};
use crate::scene::{Canvas, Meaning};
use crate::text::{Lang, Phrase};

/// For a free question that names no number.
const USUAL_LINES: usize = 4;
const GAP_ABOVE: f64 = 26.0;

/// What is the same for each side of an exercise.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub number: usize,
    pub brief: &'a Brief,
    /// `None` for an exercise of words alone.
    pub subject: Option<(&'a Game, &'a Algorithm)>,
    pub lang: Lang,
}

/// One side of an exercise.
pub struct Exercise {
    pub parts: Vec<Part>,
    /// The parts as they are set.
    pub blocks: Vec<Block>,
    /// It needs the page on its side.
    pub is_turned: bool,
    /// What the program answers, and those answers in a line, for marking.
    pub asks: Vec<Ask>,
    pub summary: String,
}

impl Assignment<'_> {
    /// The lecturer's heading, or else the algorithm's.
    pub fn title(&self) -> Vec<Inline> {
        let stock =
            self.subject.map(|(_, algorithm)| Inline::text(self.lang.word(&format!("{}-title", algorithm.name))));
        self.brief.heading.clone().unwrap_or_else(|| Vec::from_iter(stock))
    }

    /// "Exercise 2", and the title.
    pub fn heading(&self) -> Vec<Inline> {
        let (title, number) = (self.title(), self.lang.say(&Phrase::new("sheet-exercise").with("number", self.number)));
        let is_titled = !crate::lesson::plain(&title).is_empty();
        [vec![Inline::text(if is_titled { number + ". " } else { number })], title].concat()
    }

    /// Upright if it can be, and with its working table if there is room. `None` if it fits no page.
    pub fn on_paper(&self, paper: Paper, side: Side) -> Result<Option<Exercise>> {
        let Some((game, algorithm)) = self.subject else {
            return self.set(self.parts(None, false, side), None, paper, side, false);
        };
        for (is_last_resort, is_turned) in [(false, false), (false, true), (true, false), (true, true)] {
            let width = stationery::body(paper, is_turned).width;
            let form = Form { brief: self.brief, side, width, is_last_resort };
            let Some(task) = Task::new(game, algorithm, form)? else { continue };
            let needs_table = !self.brief.questions.is_empty() || matches!(algorithm.method, Method::NimSum);
            for &has_table in if needs_table { &[true][..] } else { &[true, false] } {
                if let Some(set) =
                    self.set(self.parts(Some(&task), has_table, side), Some(&task), paper, side, is_turned)?
                {
                    return Ok(Some(set));
                }
            }
        }
        Ok(None)
    }

    /// In runs that a page must not split, each with how it holds to the one before.
    fn parts(&self, task: Option<&Task>, has_table: bool, side: Side) -> Vec<(Bond, Vec<Part>)> {
        let mut opening = vec![Part::Heading(self.heading(), self.brief.points)];
        match task.zip(self.subject) {
            Some((task, (_, algorithm))) => {
                opening.extend(task.statement(algorithm, self.brief, self.lang, !self.brief.questions.is_empty()));
                opening.extend(task.given.iter().map(|part| self.described(task, part, side)));
            }
            None => opening.extend(self.brief.text.clone().map(|text| Part::Text(Wording::Own(text)))),
        }
        let mut runs = vec![(Bond::Free, opening)];
        if let Some(task) = task.filter(|_| self.brief.questions.is_empty()) {
            let table = task.table.clone().filter(|_| has_table).map(Part::Table);
            runs.push((Bond::Close, table.into_iter().chain(self.stock_questions(task)).collect()));
        }
        for (index, question) in self.brief.questions.iter().enumerate() {
            let query = question.ask.zip(task).and_then(|(ask, task)| task.problem.query(ask));
            let table = task.filter(|_| question.ask == Some(Ask::Table)).and_then(|task| task.table.clone());
            let parts = [Part::Question(self.posed(index, question, query))].into_iter().chain(table.map(Part::Table));
            match question.ask {
                _ if index == 0 => runs[0].1.extend(parts),
                Some(_) => runs.push((Bond::Close, parts.collect())),
                None => runs.push((Bond::Loose, parts.collect())),
            }
        }
        runs
    }

    /// `part`, with words that stand for it if it is a figure. Only the key's tell its values.
    fn described(&self, task: &Task, part: &Part, side: Side) -> Part {
        let Part::Figure(figure) = part else { return part.clone() };
        let is_stock = self.brief.text.is_none() && self.brief.questions.is_empty();
        let about = format!("{}. {}", self.lang.word("practice-figure"), if is_stock { &task.instruction } else { "" });
        let answers = (side == Side::Key).then_some(figure);
        let words = description::of_figure(about.trim(), task.outline.as_ref(), answers, self.lang);
        let mut described = Canvas::default();
        described.meaning(Meaning::Figure(words), |canvas| canvas.append(figure.clone()));
        Part::Figure(described)
    }

    fn stock_questions(&self, task: &Task) -> Vec<Part> {
        let mut queries = task.queries(self.brief);
        queries.retain(|query| !is_answered_above(query.ask));
        let row = |row: &[&Query]| {
            let blanks = row.iter().map(|query| (self.lang.say(&query.prompt), query.answer.clone()));
            Part::Blanks(blanks.collect(), row[0].lines.max(1))
        };
        queries.chunk_by(|a, b| a.lines == 0 && b.lines == 0).map(row).collect()
    }

    fn posed(&self, index: usize, question: &Question, query: Option<&Query>) -> Posed {
        let stock = || Wording::Stock(query.map(|query| self.lang.say(&query.prompt)).unwrap_or_default());
        let on_a_line = query.filter(|query| !is_answered_above(query.ask));
        let usual_lines = if query.is_none() { USUAL_LINES } else { on_a_line.map_or(0, |query| query.lines.max(1)) };
        Posed {
            label: self.brief.label(index),
            prompt: question.text.clone().map_or_else(stock, Wording::Own),
            points: question.points.filter(|_| self.brief.questions.len() > 1),
            answer: on_a_line.map(|query| query.answer.clone()),
            model_answer: question.answer.clone(),
            lines: question.lines.unwrap_or(usual_lines),
        }
    }

    fn set(
        &self,
        runs: Vec<(Bond, Vec<Part>)>,
        task: Option<&Task>,
        paper: Paper,
        side: Side,
        is_turned: bool,
    ) -> Result<Option<Exercise>> {
        let (area, mut blocks) = (stationery::body(paper, is_turned), Vec::new());
        for (bond, parts) in &runs {
            let mut column = Column::new(area.width, side);
            parts.iter().try_for_each(|part| column.add(part, self.lang))?;
            if column.height > area.height {
                return Ok(None);
            }
            let gap = if *bond == Bond::Free { GAP_ABOVE } else { 0.0 };
            blocks.push(Block { bond: *bond, ..column.finish(gap, is_turned) });
        }
        // The usual questions are not worth a second page: their table goes, or their figure gives way.
        if self.brief.questions.is_empty() && blocks.iter().map(|block| block.height).sum::<f64>() > area.height {
            return Ok(None);
        }
        let queries = task.map(|task| task.queries(self.brief)).unwrap_or_default();
        let has_short_answer = queries.iter().any(|query| !is_answered_above(query.ask));
        let marked = queries.iter().filter(|query| !has_short_answer || !is_answered_above(query.ask));
        let summaries: Vec<&str> = marked.map(|query| &*query.summary).filter(|summary| !summary.is_empty()).collect();
        Ok(Some(Exercise {
            parts: runs.into_iter().flat_map(|(_, parts)| parts).collect(),
            blocks,
            is_turned,
            asks: queries.iter().map(|query| query.ask).collect(),
            summary: summaries.join("; "),
        }))
    }
}

/// Whether the answer goes in the figure or the table, and not on a line.
fn is_answered_above(ask: Ask) -> bool {
    matches!(ask, Ask::Values | Ask::Table)
}
