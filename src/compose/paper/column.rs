//! The parts of an exercise, set one under another. Whatever is an answer passes through
//! [`Column::answer`], which on the student's side drops it.

use super::parts::{Cell, Part, Table};
use super::{Block, Bond, Side};
use crate::compose::Theme;
use crate::error::Result;
use crate::layout::BLANK;
use crate::scene::{self, Canvas, Grid, Heads, Meaning, PassageKind, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::Lang;
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

pub const TEXT: f64 = 16.0;
pub const ANSWER: f64 = 15.0;
const LEADING: f64 = 1.3;
const SPACE: f64 = 12.0;
const PADDING: f64 = 7.0;
/// Over a column of a table.
const HEADING_LINE: f64 = 17.0;

#[derive(Clone)]
pub struct Column {
    pub width: f64,
    pub side: Side,
    pub canvas: Canvas,
    pub height: f64,
}

pub fn ink(font: Font, size: f64) -> TextStyle {
    TextStyle::new(font, size, Theme::PAPER.ink)
}

pub fn pen(width: f64) -> Stroke {
    Stroke::new(Theme::PAPER.ink, width)
}

impl Cell {
    fn lines(&self, width: f64) -> Vec<String> {
        match self {
            Self::Given(text) => wrap::wrap(text, Font::Sans, TEXT, width - 2.0 * PADDING),
            Self::Asked(text) => wrap::wrap(text, Font::Bold, ANSWER, width - 2.0 * PADDING),
        }
    }
}

impl Column {
    pub fn new(width: f64, side: Side) -> Self {
        Self { width, side, canvas: Canvas::default(), height: 0.0 }
    }

    pub fn finish(self, gap: f64, is_turned: bool) -> Block {
        Block { canvas: self.canvas, height: self.height, gap, is_turned, bond: Bond::Free }
    }

    pub fn add(&mut self, part: &Part, lang: Lang) -> Result<()> {
        match part {
            Part::Heading(words, points) => self.heading(words, *points, lang),
            Part::Text(wording) => {
                self.wording(wording, 0.0, self.width)?;
                self.height += 3.0;
            }
            Part::Convention(text) => self.paragraph(text, Font::Bold, 15.0),
            Part::Figure(figure) => self.figure(figure),
            Part::Table(table) => self.table(table),
            Part::Strip(entries) => self.strip(entries),
            Part::Blanks(questions, lines) => self.blanks(questions, *lines),
            Part::Question(question) => self.question(question, lang)?,
        }
        Ok(())
    }

    pub fn paragraph(&mut self, text: &str, font: Font, size: f64) {
        self.passage(PassageKind::Paragraph, text, ink(font, size));
    }

    /// Our own heading, of this `level`.
    pub fn title(&mut self, level: u16, text: &str, size: f64) {
        self.passage(PassageKind::Heading(level), text, ink(Font::Bold, size));
    }

    fn passage(&mut self, kind: PassageKind, text: &str, style: TextStyle) {
        let (lines, top) = (wrap::wrap(text, style.font, style.size, self.width), point(0.0, self.height));
        self.height += self.canvas.passage(kind, &lines, top, self.width, style.size * LEADING, style) + 3.0;
    }

    /// Centred.
    pub fn figure(&mut self, figure: &Canvas) {
        let bounds = figure.bounds().unwrap_or_default();
        // To whole pixels, so that a heavier line in the key moves nothing.
        let (left, height) = (((self.width - bounds.width) / 2.0 - bounds.x).round(), bounds.height.round());
        self.canvas.place(figure, 1.0, point(left, (self.height + SPACE - bounds.y).round()));
        self.height += height + SPACE + 4.0;
    }

    pub fn answer(&mut self, lines: &[String], top: Point, leading: f64, style: TextStyle) {
        if self.side == Side::Key {
            self.canvas.lines(lines, top, leading, style);
        }
    }

    pub fn cell(&mut self, cell: &Cell, frame: Rect) {
        let (lines, leading) = (cell.lines(frame.width), ANSWER * LEADING);
        let top = frame.centre() - point(0.0, leading * lines.len() as f64 / 2.0);
        self.canvas.rounded(frame, 0.0, pen(0.9));
        match cell {
            Cell::Given(_) => {
                self.canvas.lines(&lines, top, leading, ink(Font::Sans, TEXT).centred());
            }
            Cell::Asked(_) => self.answer(&lines, top, leading, ink(Font::Bold, ANSWER).centred()),
        }
    }

    /// `cell` as the one in this `column` of a table.
    fn add_cell(&self, row: &mut Canvas, column: usize, cell: &Cell, frame: Rect) {
        let mut own = Self::new(frame.width, self.side);
        own.cell(cell, frame);
        let heads = (column == 0 && matches!(cell, Cell::Given(_))).then_some(Heads::Row);
        row.meaning(Meaning::Cell(scene::Cell::single(column, heads)), |canvas| canvas.append(own.canvas));
    }

    /// `rows` of cells, under the `headings` of their columns. The first cell has its top left at `corner`.
    fn add_grid(&mut self, headings: &[Vec<String>], rows: &[Vec<Cell>], corner: Point, widths: &[f64], pitch: f64) {
        let frame = |row: usize, column: usize| {
            rect(corner.x + widths[..column].iter().sum::<f64>(), corner.y + row as f64 * pitch, widths[column], pitch)
        };
        let mut table = Canvas::default();
        table.meaning(Meaning::Row, |head| {
            for (column, heading) in headings.iter().enumerate() {
                let top = point(frame(0, column).centre().x, corner.y - 3.0 - heading.len() as f64 * HEADING_LINE);
                head.meaning(Meaning::Cell(scene::Cell::single(column, Some(Heads::Column))), |canvas| {
                    canvas.lines(heading, top, HEADING_LINE, ink(Font::Sans, MIN_SIZE).centred())
                });
            }
        });
        for (row, cells) in rows.iter().enumerate() {
            table.meaning(Meaning::Row, |canvas| {
                for (column, cell) in cells.iter().enumerate() {
                    self.add_cell(canvas, column, cell, frame(row, column));
                }
            });
        }
        let heights = [HEADING_LINE].into_iter().chain(rows.iter().map(|_| pitch)).collect();
        let grid = Grid { corner: corner - point(0.0, HEADING_LINE), widths: widths.into(), heights };
        self.canvas.meaning(Meaning::Table(grid), |canvas| canvas.append(table));
    }

    /// All rows are as high as the highest, so none shows how much belongs in it.
    pub fn table(&mut self, table: &Table) {
        const GAP: f64 = 16.0;
        let group_width = (self.width + GAP) / table.groups as f64 - GAP;
        let shares: f64 = table.columns.iter().map(|(_, share)| share).sum();
        let widths: Vec<f64> = table.columns.iter().map(|(_, share)| group_width * share / shares).collect();
        let lines =
            table.rows.iter().flat_map(|row| row.iter().zip(&widths)).map(|(cell, &width)| cell.lines(width).len());
        let pitch = (lines.max().unwrap_or(1) as f64 * ANSWER * LEADING + 8.0).max(BLANK);
        let headings = table
            .columns
            .iter()
            .zip(&widths)
            .map(|((heading, _), &width)| wrap::wrap(heading, Font::Sans, MIN_SIZE, width - 4.0));
        let headings: Vec<Vec<String>> = headings.collect();
        let top = self.height + SPACE + headings.iter().map(Vec::len).max().unwrap_or(1) as f64 * HEADING_LINE + 4.0;
        let per_group = table.rows.len().div_ceil(table.groups).max(1);
        for (group, rows) in table.dealt().enumerate() {
            self.add_grid(&headings, rows, point(group as f64 * (group_width + GAP), top), &widths, pitch);
        }
        self.height = top + per_group as f64 * pitch + 2.0;
    }

    /// A name over each blank, in rows as wide as the page.
    pub fn strip(&mut self, entries: &[(String, String)]) {
        let widest =
            entries.iter().map(|(name, _)| Font::Sans.width(name, MIN_SIZE) + 10.0).fold(BLANK + 9.0, f64::max);
        let rows = entries.len().div_ceil(((self.width / widest) as usize).max(1)).max(1);
        let per_row = entries.len().div_ceil(rows).max(1);
        let width = (self.width / per_row as f64).min(widest.max(64.0));
        for row in entries.chunks(per_row) {
            let names: Vec<Vec<String>> = row.iter().map(|(name, _)| vec![name.clone()]).collect();
            let blanks = row.iter().map(|(_, value)| Cell::Asked(value.clone())).collect();
            let corner = point(0.0, self.height + SPACE + 18.0);
            self.add_grid(&names, &[blanks], corner, &vec![width; row.len()], BLANK + 2.0);
            self.height += SPACE + 20.0 + BLANK;
        }
    }
}
