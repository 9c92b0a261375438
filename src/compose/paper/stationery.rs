//! Blocks flowed onto pages, under a header and over a page number. No block is ever split.

use super::{Block, MARGIN, Side, page};
use crate::compose::Theme;
use crate::game::options::Paper;
use crate::scene::{Rect, Scene, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};
use crate::text::{Lang, Phrase};

const HEADER: f64 = 88.0;
const FOOTER: f64 = 14.0;

pub struct Stationery {
    pub title: String,
    pub pages: Vec<Scene>,
    pub bookmarks: Vec<(String, usize)>,
    lang: Lang,
    paper: Paper,
    side: Side,
}

/// What is left of a page for exercises.
pub fn body(paper: Paper, is_turned: bool) -> Rect {
    let inner = page(paper, is_turned).view.grown(-MARGIN).below(HEADER);
    inner.with_height(inner.height - FOOTER)
}

impl Stationery {
    pub fn new(title: &str, lang: Lang, paper: Paper, side: Side) -> Self {
        let title = match side {
            Side::Student => title.to_owned(),
            Side::Key => lang.say(&Phrase::new("sheet-key").with("title", title)),
        };
        Self { title, pages: Vec::new(), bookmarks: Vec::new(), lang, paper, side }
    }

    /// Starts on a new sheet of paper, even when both sides are printed.
    pub fn add<'a>(&mut self, variant: Option<usize>, blocks: impl Iterator<Item = &'a Block>) {
        if self.pages.len() % 2 == 1 {
            self.add_empty_page();
        }
        let (mut pages, mut used): (Vec<(Scene, bool)>, f64) = (Vec::new(), 0.0);
        for block in blocks {
            let area = body(self.paper, block.is_turned);
            if pages.last().is_none_or(|&(_, is_turned)| is_turned != block.is_turned)
                || used + block.gap + block.height > area.height
            {
                pages.push((page(self.paper, block.is_turned), block.is_turned));
                used = -block.gap;
            }
            if let Some((page, _)) = pages.last_mut() {
                page.canvas.place(&block.canvas, 1.0, area.corner() + point(0.0, used + block.gap));
            }
            used += block.gap + block.height;
        }
        let name = variant.map(|number| self.lang.say(&Phrase::new("sheet-variant").with("number", number)));
        self.bookmarks.push((name.clone().unwrap_or_else(|| self.lang.word("sheet-marking")), self.pages.len()));
        let count = pages.len();
        for ((mut page, _), number) in pages.into_iter().zip(1_usize..) {
            self.head(&mut page, name.as_deref());
            let place = self.lang.say(&Phrase::new("sheet-page").with("number", number).with("count", count));
            let foot = name.as_ref().map_or(place.clone(), |name| format!("{name} · {place}"));
            let at = point(page.view.centre().x, page.view.bottom() - MARGIN + 6.0);
            page.canvas.text(foot, at, TextStyle::new(Font::Sans, MIN_SIZE, Theme::PAPER.ink).centred());
            self.pages.push(page);
        }
    }

    fn add_empty_page(&mut self) {
        let mut page = page(self.paper, false);
        let style = TextStyle::new(Font::Sans, MIN_SIZE, Theme::PAPER.ink).centred();
        let id = if self.side == Side::Student { "sheet-rough-work" } else { "sheet-empty" };
        page.canvas.text(self.lang.word(id), point(page.view.centre().x, MARGIN + 10.0), style);
        self.pages.push(page);
    }

    /// Every page has the name line, since sheets come apart.
    fn head(&self, page: &mut Scene, variant: Option<&str>) {
        let (inner, ink, canvas) = (page.view.grown(-MARGIN), Theme::PAPER.ink, &mut page.canvas);
        let corner = TextStyle::new(Font::Bold, 19.0, ink).flush_right();
        canvas.text(variant.unwrap_or_default(), point(inner.right(), inner.y + 8.0), corner);
        let room = inner.width - corner.width(variant.unwrap_or_default()) - 24.0;
        let size =
            wrap::sizes(26.0, 17.0).find(|&size| Font::Bold.width(&self.title, size) <= room).unwrap_or(MIN_SIZE);
        let lines = wrap::wrap_within(&self.title, Font::Bold, size, room, 2);
        canvas.lines(
            &lines,
            point(inner.x, inner.y + 8.0 - lines.len() as f64 * size * 0.6),
            size * 1.2,
            TextStyle::new(Font::Bold, size, ink),
        );
        let (y, style, split) = (inner.y + 52.0, TextStyle::new(Font::Sans, 16.0, ink), inner.right() - 220.0);
        for (id, from, to) in [("sheet-name", inner.x, split - 24.0), ("sheet-date", split, inner.right())] {
            if self.side == Side::Student {
                let word = self.lang.word(id);
                canvas.line(point(from + style.width(&word) + 8.0, y + 8.0), point(to, y + 8.0), Stroke::new(ink, 0.9));
                canvas.text(word, point(from, y), style);
            }
        }
        if self.side == Side::Key {
            canvas.line(point(inner.x, y - 14.0), point(inner.right(), y - 14.0), Stroke::new(ink, 1.6));
        }
    }
}
