//! The top of an exam's first page: who sets it, its title, the student's details and the instructions.

use std::sync::Arc;

use super::column::{Column, TEXT, ink, pen};
use super::parts::Wording;
use super::{Block, Bond, Side, stationery};
use crate::compose::Theme;
use crate::compose::lesson::draw_picture;
use crate::error::{Error, Result};
use crate::game::options::Paper;
use crate::layout::BLANK;
use crate::questions::{Points, Words};
use crate::scene::{Image, point, rect};
use crate::text::font::Font;
use crate::text::{Lang, Phrase};

/// The most that a logo takes.
const LOGO: [f64; 2] = [190.0, 64.0];
const TITLE: f64 = 26.0;
const CORNER: f64 = 19.0;

/// What stands on a sheet besides its exercises.
pub struct Letterhead {
    pub title: String,
    pub header: Option<Words>,
    pub logo: Option<Arc<Image>>,
    pub instructions: Option<Words>,
    /// What the student fills in, if not their name and the date.
    pub fields: Option<Vec<String>>,
    pub points: Option<Points>,
    pub lang: Lang,
    pub paper: Paper,
}

impl Letterhead {
    /// Whether the first page needs more than the head that every page has.
    pub fn has_opening(&self) -> bool {
        let has_words = self.header.is_some() || self.instructions.is_some() || self.fields.is_some();
        has_words || self.logo.is_some() || self.points.is_some()
    }

    pub fn fields(&self) -> Vec<String> {
        let stock = || ["sheet-name", "sheet-date"].map(|id| self.lang.word(id)).into();
        let with_colon =
            |field: &String| if field.ends_with(char::is_alphanumeric) { format!("{field}:") } else { field.clone() };
        self.fields.as_ref().map_or_else(stock, |own| own.iter().map(with_colon).collect())
    }

    /// Those that the head of a page has. After an opening, the first is enough to match a loose page to its student.
    pub fn running_fields(&self) -> Vec<String> {
        self.fields().into_iter().take(if self.has_opening() { 1 } else { 2 }).collect()
    }

    pub fn title_of(&self, side: Side) -> String {
        match side {
            Side::Student => self.title.clone(),
            Side::Key => self.lang.say(&Phrase::new("sheet-key").with("title", self.title.as_str())),
        }
    }

    pub fn variant(&self, number: usize) -> String {
        self.lang.say(&Phrase::new("sheet-variant").with("number", number))
    }

    /// "Total: 20 points".
    pub fn total(&self) -> Option<String> {
        Some(self.lang.say(&Phrase::new("sheet-total").with("points", self.points?.in_words(self.lang))))
    }

    /// The key leaves out what only a student needs.
    pub(super) fn opening(&self, variant: usize, side: Side) -> Result<Block> {
        let area = stationery::body(self.paper, false);
        let mut column = Column::new(area.width, side);
        self.masthead(&mut column)?;
        let (top, variant) = (column.height, self.variant(variant));
        column.canvas.text(&variant, point(area.width, top + 17.0), ink(Font::Bold, CORNER).flush_right());
        column.width -= Font::Bold.width(&variant, CORNER) + 24.0;
        column.title(1, &self.title_of(side), TITLE);
        column.width = area.width;
        if side == Side::Student {
            for row in self.fields().chunks(2) {
                column.height += BLANK + 4.0;
                stationery::draw_fields(&mut column.canvas, row, rect(0.0, column.height - 12.0, area.width, 0.0));
            }
            if let Some(instructions) = &self.instructions {
                column.height += 12.0;
                column.wording(&Wording::Own(instructions.clone()), 0.0, area.width)?;
            }
        }
        if let Some(total) = self.total() {
            column.canvas.text(total, point(area.width, column.height + 14.0), ink(Font::Bold, TEXT).flush_right());
            column.height += 20.0;
        }
        column.height += 10.0;
        column.canvas.line(point(0.0, column.height), point(area.width, column.height), pen(1.6));
        if column.height > area.height {
            return Err(
                Error::new("the header, the fields and the instructions do not fit on one page").hint("shorten them")
            );
        }
        Ok(Block { bond: Bond::Loose, ..column.finish(0.0, false) })
    }

    /// The header, with the logo to its left.
    fn masthead(&self, column: &mut Column) -> Result<()> {
        let frame = self.logo.as_ref().map(|logo| {
            let scale = (LOGO[0] / logo.width).min(LOGO[1] / logo.height);
            let frame = rect(0.0, 0.0, logo.width * scale, logo.height * scale);
            draw_picture(&mut column.canvas, logo, frame, &Theme::PAPER);
            frame
        });
        let (left, mut words) = (frame.map_or(0.0, |frame| frame.width + 18.0), Column::new(column.width, column.side));
        if let Some(header) = &self.header {
            words.wording(&Wording::Own(header.clone()), left, column.width - left)?;
        }
        let height = words.height.max(frame.map_or(0.0, |frame| frame.height));
        column.canvas.place(&words.canvas, 1.0, point(0.0, (height - words.height) / 2.0));
        column.height = if height > 0.0 { height + 10.0 } else { 0.0 };
        Ok(())
    }
}
