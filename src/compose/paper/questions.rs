//! The headings and the questions of an exercise, set in a column.

use super::Side;
use super::column::{ANSWER, Column, TEXT, ink, pen};
use super::parts::{Posed, Wording};
use crate::compose::lesson::on_paper;
use crate::error::Result;
use crate::layout::BLANK;
use crate::lesson::Inline;
use crate::questions::Points;
use crate::scene::{Canvas, point};
use crate::text::Lang;
use crate::text::font::Font;
use crate::text::wrap;

const HEADING: f64 = 19.0;
/// The room for a question's letter, and for its points.
const LABEL: f64 = 32.0;
const POINTS: f64 = 96.0;
const ABOVE_QUESTION: f64 = 12.0;
/// A prompt of one line has its rule beside it if that leaves this share of the width.
const LEAST_RULE: f64 = 0.3;
/// Questions share a line only if each gets a rule this long.
const LEAST_SHARED_RULE: f64 = 100.0;

impl Column {
    pub(super) fn heading(&mut self, words: &[Inline], points: Option<Points>, lang: Lang) {
        let (drawn, height) = on_paper::heading(words, HEADING, self.width - points.map_or(0.0, |_| POINTS));
        self.canvas.place(&drawn, 1.0, point(0.0, self.height));
        self.points(points, Font::Bold, HEADING, lang);
        self.height += height + 3.0;
    }

    /// At the right margin, beside a line of this `size`.
    fn points(&mut self, points: Option<Points>, font: Font, size: f64, lang: Lang) {
        if let Some(points) = points {
            let at = point(self.width, self.height + size * 0.65);
            self.canvas.text(format!("[{}]", points.in_words(lang)), at, ink(font, 15.0).flush_right());
        }
    }

    /// From `left` on. Returns where its longest line ends.
    pub(super) fn wording(&mut self, wording: &Wording, left: f64, width: f64) -> Result<f64> {
        let (drawn, height) = match wording {
            Wording::Own(blocks) => on_paper::blocks(blocks, TEXT, width)?,
            Wording::Stock(text) if text.is_empty() => (Canvas::default(), 0.0),
            Wording::Stock(text) => {
                let mut own = Self::new(width, self.side);
                own.paragraph(text, Font::Sans, TEXT);
                (own.canvas, own.height - 3.0)
            }
        };
        self.canvas.place(&drawn, 1.0, point(left, self.height));
        self.height += height;
        Ok(left + drawn.bounds().map_or(0.0, |bounds| bounds.right()))
    }

    pub(super) fn question(&mut self, question: &Posed, lang: Lang) -> Result<()> {
        self.height += ABOVE_QUESTION;
        let (top, left) = (self.height, if question.label.is_empty() { 0.0 } else { LABEL });
        let right = self.width - question.points.map_or(0.0, |_| POINTS);
        self.canvas.text(&question.label, point(0.0, top + TEXT * 0.65), ink(Font::Bold, TEXT));
        self.points(question.points, Font::Sans, TEXT, lang);
        let end = self.wording(&question.prompt, left, right - left)? + 10.0;
        let is_one_line = self.height - top < 2.0 * TEXT;
        let has_room_beside = is_one_line && right - end >= LEAST_RULE * self.width;
        match &question.answer {
            Some(answer) if has_room_beside && question.lines == 1 => {
                self.height = top + TEXT + 4.0 - BLANK;
                self.rules(answer, [end, right], 1);
            }
            Some(answer) => self.rules(answer, [left, self.width], question.lines),
            // The key has the model answer in place of the lines.
            None if self.side == Side::Key && !question.model_answer.is_empty() => {}
            None => self.rules("", [left, self.width], question.lines),
        }
        if self.side == Side::Key && !question.model_answer.is_empty() {
            let top = self.height + 6.0;
            self.height = top;
            self.wording(&Wording::Own(question.model_answer.clone()), left + 14.0, self.width - left - 14.0)?;
            self.canvas.line(point(left + 2.0, top), point(left + 2.0, self.height), pen(3.0));
        }
        Ok(())
    }

    /// There are `least` of them between the two ends. The key has as many as its `answer` needs.
    fn rules(&mut self, answer: &str, [left, right]: [f64; 2], least: usize) {
        let lines = wrap::wrap(answer, Font::Bold, ANSWER, right - left - 8.0);
        let count = if self.side == Side::Key && !answer.is_empty() { lines.len().max(least) } else { least };
        for y in (1..=count).map(|line| self.height + line as f64 * BLANK + 2.0) {
            self.canvas.line(point(left, y), point(right, y), pen(0.9));
        }
        self.answer(&lines, point(left + 4.0, self.height + BLANK / 2.0 - 8.0), BLANK, ink(Font::Bold, ANSWER));
        self.height += count as f64 * BLANK + 4.0;
    }

    /// Questions side by side, each with at least `lines` rules to answer on.
    pub(super) fn blanks(&mut self, questions: &[(String, String)], lines: usize) {
        const GAP: f64 = 26.0;
        let prompts: f64 = questions.iter().map(|(question, _)| Font::Sans.width(question, TEXT) + 8.0 + GAP).sum();
        let room = (self.width + GAP - prompts) / questions.len() as f64;
        if room < LEAST_SHARED_RULE && questions.len() > 1 {
            return questions.chunks(1).for_each(|question| self.blanks(question, lines));
        }
        let (top, mut bottom, mut x) = (self.height, self.height, 0.0);
        for (question, answer) in questions {
            self.canvas.text(question, point(x, top + BLANK - 8.0), ink(Font::Sans, TEXT));
            x += Font::Sans.width(question, TEXT) + 8.0;
            self.height = top;
            self.rules(answer, [x, x + room], lines);
            bottom = bottom.max(self.height);
            x += room + GAP;
        }
        self.height = bottom;
    }
}
