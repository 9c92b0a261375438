//! A worksheet and its key as LaTeX, with the figures in TikZ. The commands are those of `templates/exam/preamble.tex`.

use super::printed::{Printed, Sides};
use super::{Files, Variants};
use crate::compose::Theme;
use crate::compose::paper::parts::{Cell, Part, Posed, Table, Wording};
use crate::compose::paper::{self, Exercise, Letterhead, Side};
use crate::error::Result;
use crate::game::options::Paper;
use crate::progress::Progress;
use crate::publish::{File, MissingGlyph, missing_glyph_warning, pages};
use crate::questions::Points;
use crate::render::latex_blocks::Typist;
use crate::render::{latex, tikz};
use crate::text::Phrase;

/// The rows of the table for marking that go on one page.
const MARKING_ROWS: usize = 12;

struct Writer<'a> {
    head: &'a Letterhead,
    side: Side,
    typist: &'a mut Typist,
    lines: Vec<String>,
}

pub fn render(variants: &Variants, progress: Progress) -> Result<Files> {
    let (printed, mut typist) = (Printed::of(variants, progress)?, Typist::default());
    let [main, key] = [Side::Student, Side::Key]
        .map(|side| Writer { head: &printed.letterhead, side, typist: &mut typist, lines: Vec::new() }.file(&printed));
    let warning = missing_glyph_warning("worksheet", None, &typist.latex.missing, MissingGlyph::WrittenAsCode);
    Ok(Files {
        main,
        keys: vec![("-key.tex", key), ("-key.json", printed.json)],
        pictures: typist.pictures.into_iter().map(|(name, image)| File::new(name, image.bytes.clone())).collect(),
        warnings: Vec::from_iter(warning),
    })
}

impl Writer<'_> {
    fn command(&mut self, name: &str, arguments: &[String]) {
        self.lines.push(arguments.iter().fold(format!("\\{name}"), |line, argument| format!("{line}{{{argument}}}")));
    }

    fn write(&mut self, text: impl Into<String>) {
        self.lines.push(text.into());
    }

    /// Every answer passes through here, and the student's file gets none.
    fn answer(&mut self, text: &str) -> String {
        if self.side == Side::Key { self.typist.sentence(text) } else { String::new() }
    }

    fn file(mut self, printed: &Printed) -> Vec<u8> {
        let Letterhead { lang, paper, .. } = *self.head;
        self.write(format!(
            "\\documentclass[{}]{{article}}",
            if paper == Paper::A4 { "a4paper" } else { "letterpaper" }
        ));
        self.write(pages::built_in_text("exam/preamble.tex"));
        self.write(["words", "figures"].map(latex::macros).concat());
        self.write("% The figures are measured in this unit.\n\\setlength{\\gdunit}{0.645bp}");
        let (title, fields) = (self.typist.text(&self.head.title_of(self.side)), self.head.running_fields());
        let field = fields.first().filter(|_| self.side == Side::Student).map(|field| self.typist.text(field));
        self.command("newcommand", &["\\sheettitle".into(), title]);
        self.command(
            "newcommand",
            &["\\pagefield".into(), field.map(|own| format!("\\field{{{own}}}")).unwrap_or_default()],
        );
        self.write("\n\\begin{document}");
        for table in printed.marking.iter().filter(|_| self.side == Side::Key).collect::<Vec<_>>() {
            for rows in table.rows.chunks(MARKING_ROWS) {
                let heading = self.typist.text(&lang.word("sheet-marking"));
                self.command("exercise", &[heading, String::new()]);
                self.table(&Table { rows: rows.to_vec(), columns: table.columns.clone(), groups: 1 });
            }
        }
        for (exercises, variant) in printed.exercises.iter().zip(1..) {
            self.opening(variant);
            for Sides { student, key, .. } in exercises {
                self.exercise(if self.side == Side::Key { key } else { student });
            }
            for (sides, number) in exercises.iter().zip(1..).filter(|(sides, _)| !sides.steps.is_empty()) {
                self.steps(&sides.steps, number);
            }
        }
        self.write("\n\\end{document}\n");
        self.lines.join("\n").into_bytes()
    }

    fn opening(&mut self, variant: usize) {
        let (head, name) = (self.head, self.typist.text(&self.head.variant(variant)));
        self.write(format!("\n% {}", "=".repeat(78)));
        self.command("variant", &[name]);
        if head.header.is_some() || head.logo.is_some() {
            let logo = head.logo.as_ref().map(|logo| format!("\\logo{{{}}}", self.typist.file_of(logo)));
            let header = head.header.as_ref().map(|header| self.typist.blocks(header));
            self.command("masthead", &[logo.unwrap_or_default(), header.unwrap_or_default()]);
        }
        self.command("titleline", &[]);
        if self.side == Side::Student {
            for row in head.fields().chunks(2) {
                let fields = row.iter().map(|field| format!("\\field{{{}}}", self.typist.text(field)));
                let fields = fields.collect::<Vec<_>>().join("\\quad");
                self.command("answerrow", &[fields]);
            }
            let instructions = head.instructions.as_ref().map(|own| format!("\n{}\n", self.typist.blocks(own)));
            self.lines.extend(instructions);
        }
        let total = self.typist.text(&head.total().unwrap_or_default());
        self.command("total", &[total]);
    }

    fn exercise(&mut self, exercise: &Exercise) {
        self.write(if exercise.is_turned { "\n\\begin{landscape}" } else { "" });
        // A question goes on the next page only with all that belongs to it.
        let mut is_first = true;
        let runs =
            exercise.parts.chunk_by(|_, next| !matches!(next, Part::Question(_)) || std::mem::take(&mut is_first));
        for (index, together) in runs.enumerate() {
            self.write(if index == 0 { "\\begin{together}" } else { "\\begin{together}[\\reluctantly]" });
            together.iter().for_each(|part| self.part(part));
            self.write("\\end{together}");
        }
        self.lines.extend(exercise.is_turned.then(|| "\\end{landscape}".into()));
    }

    fn points(&mut self, points: Option<Points>) -> String {
        points.map(|points| format!("[{}]", self.typist.text(&points.in_words(self.head.lang)))).unwrap_or_default()
    }

    fn wording(&mut self, wording: &Wording) -> String {
        match wording {
            Wording::Stock(text) => self.typist.sentence(text),
            Wording::Own(blocks) => self.typist.blocks(blocks),
        }
    }

    fn part(&mut self, part: &Part) {
        match part {
            Part::Heading(words, points) => {
                let arguments = [self.typist.words(words), self.points(*points)];
                self.command("exercise", &arguments);
            }
            Part::Text(wording) => {
                let text = self.wording(wording);
                self.write(text + "\n");
            }
            Part::Convention(text) => {
                let text = self.typist.sentence(text);
                self.command("convention", &[text]);
            }
            Part::Figure(figure) => {
                let picture = tikz::picture(&paper::picture(figure), &Theme::PAPER.palette(), &mut self.typist.latex);
                self.write(format!("\\begin{{center}}\n{picture}\\end{{center}}"));
            }
            Part::Table(table) => self.table(table),
            Part::Strip(entries) => {
                self.write("\\begin{flushleft}");
                for (name, value) in entries {
                    let arguments = [self.typist.sentence(name), self.answer(value)];
                    self.command("blank", &arguments);
                }
                self.write("\\end{flushleft}");
            }
            Part::Blanks(questions, lines) => self.blanks(questions, *lines),
            Part::Question(question) => self.question(question),
        }
    }

    fn blanks(&mut self, questions: &[(String, String)], lines: usize) {
        let blank = |(prompt, answer): &(String, String)| {
            format!("\\field[{{{}}}]{{{}}}", self.answer(answer), self.typist.sentence(prompt))
        };
        let row = questions.iter().map(blank).collect::<Vec<_>>().join("\\quad");
        self.command("answerrow", &[row]);
        if lines > 1 && self.side == Side::Student {
            self.command("answerlines", &[(lines - 1).to_string()]);
        }
    }

    fn question(&mut self, question: &Posed) {
        let arguments = [question.label.clone(), self.wording(&question.prompt), self.points(question.points)];
        self.command("question", &arguments);
        let answer = question.answer.as_ref().map(|answer| format!("\\textbf{{\\boldmath {}}}", self.answer(answer)));
        let model = (!question.model_answer.is_empty()).then_some(&question.model_answer);
        if self.side == Side::Key && (answer.is_some() || model.is_some()) {
            let all: Vec<String> = answer.into_iter().chain(model.map(|blocks| self.typist.blocks(blocks))).collect();
            self.command("answer", &[all.join("\n\n")]);
        } else if question.lines > 0 {
            self.command("answerlines", &[question.lines.to_string()]);
        }
    }

    fn table(&mut self, table: &Table) {
        let shares: f64 = table.columns.iter().map(|(_, share)| share).sum();
        let width = |share: f64| format!("C{{{:.3}}}|", (1.0 / table.groups as f64 - 0.02) * share / shares);
        let columns: String = table.columns.iter().map(|&(_, share)| width(share)).collect();
        self.write("\\begin{tables}");
        for rows in table.dealt() {
            self.write(format!("\\begin{{tabular}}[t]{{|{columns}}}\\hline"));
            let headings = table.columns.iter().map(|(heading, _)| format!("{{{}}}", self.typist.sentence(heading)));
            let headings = headings.collect::<Vec<_>>().join(" & ");
            self.write(format!("  {headings} \\tabularnewline\\hline"));
            for row in rows {
                let cell = |cell: &Cell| match cell {
                    Cell::Given(text) => self.typist.sentence(text),
                    Cell::Asked(text) => format!("\\entry{{{}}}", self.answer(text)),
                };
                let cells = row.iter().map(cell).collect::<Vec<_>>().join(" & ");
                self.write(format!("  \\room {cells} \\tabularnewline\\hline"));
            }
            self.write("\\end{tabular}\\hfil");
        }
        self.write("\\end{tables}");
    }

    fn steps(&mut self, steps: &[(String, String)], number: usize) {
        if self.side == Side::Student {
            return;
        }
        let heading = self.typist.text(&self.head.lang.say(&Phrase::new("sheet-worked").with("number", number)));
        self.command("exercise", &[heading, String::new()]);
        for ((caption, formula), step) in steps.iter().zip(1..) {
            let arguments = [format!("{step}."), self.typist.sentence(caption), self.typist.sentence(formula)];
            self.command("step", &arguments);
        }
    }
}
