//! Blocks on pages, under a head and over a page number.

use super::{Block, Letterhead, MARGIN, Side, page, pagination};
use crate::compose::Theme;
use crate::error::Result;
use crate::game::options::Paper;
use crate::scene::{Canvas, Meaning, PassageKind, Rect, Scene, Stroke, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

const HEADER: f64 = 88.0;
const FOOTER: f64 = 14.0;

pub struct Stationery<'a> {
    pub title: String,
    pub pages: Vec<Scene>,
    pub bookmarks: Vec<(String, usize)>,
    letterhead: &'a Letterhead,
    side: Side,
}

/// What is left of a page for exercises.
pub fn body(paper: Paper, is_turned: bool) -> Rect {
    let inner = page(paper, is_turned).view.grown(-MARGIN).below(HEADER);
    inner.with_height(inner.height - FOOTER)
}

/// One or two `fields` along the top of `row`, each with a rule to write on. The first is the longer.
pub(super) fn draw_fields(canvas: &mut Canvas, fields: &[String], row: Rect) {
    let style = TextStyle::new(Font::Sans, 16.0, Theme::PAPER.ink);
    let split = fields.get(1).map(|last| row.right() - (style.width(last) + 170.0).min(row.width / 2.0));
    let ends = [(row.x, split.map_or(row.right(), |split| split - 24.0)), (split.unwrap_or(row.x), row.right())];
    for (field, (from, to)) in fields.iter().zip(ends) {
        let field = wrap::clip(field, Font::Sans, style.size, to - from - 60.0);
        let rule = [from + style.width(&field) + 8.0, to].map(|x| point(x, row.y + 8.0));
        canvas.line(rule[0], rule[1], Stroke::new(style.colour, 0.9));
        canvas.text(field, point(from, row.y), style);
    }
}

impl<'a> Stationery<'a> {
    pub fn new(letterhead: &'a Letterhead, side: Side) -> Self {
        Self { title: letterhead.title_of(side), pages: Vec::new(), bookmarks: Vec::new(), letterhead, side }
    }

    /// Starts on a new sheet of paper, even when both sides are printed.
    pub fn add<'b>(&mut self, variant: Option<usize>, blocks: impl Iterator<Item = &'b Block>) -> Result<()> {
        let Letterhead { lang, paper, .. } = *self.letterhead;
        if self.pages.len() % 2 == 1 {
            self.add_empty_page();
        }
        let opening = variant.filter(|_| self.letterhead.has_opening());
        let opening = opening.map(|variant| self.letterhead.opening(variant, self.side)).transpose()?;
        let mut blocks: Vec<&Block> = blocks.collect();
        blocks.splice(..0, &opening);
        // An opening takes the place of its page's head.
        let is_headed = |index: usize| index > 0 || opening.is_none();
        let area = |index: usize, is_turned: bool| {
            let usual = body(paper, is_turned);
            if is_headed(index) { usual } else { usual.below(-HEADER) }
        };
        let pages = pagination::pages(&blocks, |index, is_turned| area(index, is_turned).height);
        let name = variant.map(|number| self.letterhead.variant(number));
        self.bookmarks.push((name.clone().unwrap_or_else(|| lang.word("sheet-marking")), self.pages.len()));
        let count = pages.len();
        for (index, planned) in pages.into_iter().enumerate() {
            let (mut page, corner) = (page(paper, planned.is_turned), area(index, planned.is_turned).corner());
            if index == 0 && is_headed(index) {
                self.head(&mut page.canvas, page.view, name.as_deref());
            } else if is_headed(index) {
                page.canvas.meaning(Meaning::Furniture, |canvas| self.head(canvas, page.view, name.as_deref()));
            }
            for (top, block) in planned.blocks {
                page.canvas.place(&block.canvas, 1.0, corner + point(0.0, top));
            }
            let place = lang.say(&Phrase::new("sheet-page").with("number", index + 1).with("count", count));
            let foot = name.as_ref().map_or(place.clone(), |name| format!("{name} · {place}"));
            let at = point(page.view.centre().x, page.view.bottom() - MARGIN + 6.0);
            let style = TextStyle::new(Font::Sans, MIN_SIZE, Theme::PAPER.ink).centred();
            page.canvas.meaning(Meaning::Furniture, |canvas| canvas.text(foot, at, style));
            self.pages.push(page);
        }
        Ok(())
    }

    fn add_empty_page(&mut self) {
        let mut page = page(self.letterhead.paper, false);
        let style = TextStyle::new(Font::Sans, MIN_SIZE, Theme::PAPER.ink).centred();
        let id = if self.side == Side::Student { "sheet-rough-work" } else { "sheet-empty" };
        page.canvas.text(self.letterhead.lang.word(id), point(page.view.centre().x, MARGIN + 10.0), style);
        self.pages.push(page);
    }

    /// Every page has the name line, since sheets come apart.
    fn head(&self, canvas: &mut Canvas, page: Rect, variant: Option<&str>) {
        let (inner, ink) = (page.grown(-MARGIN), Theme::PAPER.ink);
        let corner = TextStyle::new(Font::Bold, 19.0, ink).flush_right();
        canvas.text(variant.unwrap_or_default(), point(inner.right(), inner.y + 8.0), corner);
        let room = inner.width - corner.width(variant.unwrap_or_default()) - 24.0;
        let size =
            wrap::sizes(26.0, 17.0).find(|&size| Font::Bold.width(&self.title, size) <= room).unwrap_or(MIN_SIZE);
        let lines = wrap::wrap_within(&self.title, Font::Bold, size, room, 2);
        canvas.passage(
            PassageKind::Heading(1),
            &lines,
            point(inner.x, inner.y + 8.0 - lines.len() as f64 * size * 0.6),
            room,
            size * 1.2,
            TextStyle::new(Font::Bold, size, ink),
        );
        let y = inner.y + 52.0;
        match self.side {
            Side::Student => draw_fields(canvas, &self.letterhead.running_fields(), rect(inner.x, y, inner.width, 0.0)),
            Side::Key => canvas.line(point(inner.x, y - 14.0), point(inner.right(), y - 14.0), Stroke::new(ink, 1.6)),
        }
    }
}
