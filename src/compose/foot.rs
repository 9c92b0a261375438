//! The foot of a slide: a sentence that says why, above the formula with the real numbers.

use super::slide::BODY;
use crate::scene::{Canvas, Colour, Part, PassageKind, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::notation::{Formula, Wording};
use crate::text::wrap::{self, SMALL_PRINT};
use crate::text::{Lang, Phrase};

pub const FOOT: Rect = rect(68.0, 622.0, 1164.0, 88.0);
/// The size of a caption that fits, and its height if it is one line.
pub const CAPTION_SIZE: f64 = 26.0;
pub const CAPTION_LINE: f64 = 38.0;
/// In ems.
pub const CAPTION_LEADING: f64 = 1.16;
const FORMULA_SIZE: f64 = 28.0;
/// A formula takes a shorter wording rather than become smaller than this.
const MODEST_FORMULA: f64 = 24.0;
const FORMULA_LINE: f64 = 38.0;
const BAR_WIDTH: f64 = 5.0;

/// What the foot of a step's slide says.
#[derive(Clone)]
pub struct Foot {
    pub reason: String,
    pub formula: Formula,
    pub accent: Colour,
}

impl Foot {
    pub const PARTS: [Part; 3] = [Part::Caption, Part::Formula, Part::Accent];

    /// The height that the formula leaves for the caption.
    pub fn caption_height(&self) -> f64 {
        if self.formula.fullest().is_empty() { FOOT.height } else { FOOT.height - FORMULA_LINE }
    }

    /// Draws it with `caption` as the sentence.
    pub fn draw(&self, canvas: &mut Canvas, lang: Lang, caption: &Phrase, ink: Colour) {
        let (lines, size) = fit_caption(lang, caption, self.caption_height());
        let leading = if lines.len() == 1 { CAPTION_LINE } else { size * CAPTION_LEADING };
        let mut words = Canvas::default();
        let style = TextStyle::new(Font::Sans, size, ink);
        let height = words.passage(PassageKind::Paragraph, &lines, FOOT.corner(), FOOT.width, leading, style);
        self.draw_under(canvas, words, height);
    }

    /// Draws `caption`, which is `height` high, the formula under it, and the bar beside both.
    pub fn draw_under(&self, canvas: &mut Canvas, caption: Canvas, mut height: f64) {
        canvas.group(Part::Caption, |canvas| canvas.append(caption));
        if !self.formula.fullest().is_empty() {
            let (formula, size) = shown_formula(&self.formula);
            let at = point(FOOT.x, FOOT.y + height + FORMULA_LINE / 2.0);
            let style = TextStyle::new(Font::Bold, size, self.accent);
            canvas.group(Part::Formula, |canvas| canvas.formula(formula, at, style));
            height += FORMULA_LINE;
        }
        let bar = rect(BODY.x, FOOT.y, BAR_WIDTH, height);
        canvas.group(Part::Accent, |canvas| canvas.rounded(bar, BAR_WIDTH / 2.0, self.accent));
    }
}

/// The lines of `caption` within `height`, and their size. It names fewer items of its lists before it shrinks.
fn fit_caption(lang: Lang, caption: &Phrase, height: f64) -> (Vec<String>, f64) {
    const MOST_ITEMS: [usize; 4] = [12, 6, 3, 1];
    let most_lines = |size: f64| (height / (size * CAPTION_LEADING)) as usize;
    let fitted = |most_items: usize, size: f64| {
        let lines = wrap::wrap(&lang.say_briefly(caption, most_items), Font::Sans, size, FOOT.width);
        (lines.len() <= most_lines(size)).then_some((lines, size))
    };
    let shortened = MOST_ITEMS.into_iter().find_map(|most_items| fitted(most_items, CAPTION_SIZE));
    let shrunk = || wrap::sizes(CAPTION_SIZE - 1.0, SMALL_PRINT).find_map(|size| fitted(1, size));
    shortened.or_else(shrunk).unwrap_or_else(|| {
        let text = lang.say_briefly(caption, 1);
        (wrap::wrap_within(&text, Font::Sans, SMALL_PRINT, FOOT.width, most_lines(SMALL_PRINT)), SMALL_PRINT)
    })
}

/// The wording of `formula` that a foot shows, and its size.
pub fn shown_formula(formula: &Formula) -> (Wording, f64) {
    fit_formula(formula, FORMULA_SIZE, MODEST_FORMULA, FOOT.width)
}

/// The fullest wording that fits in bold between the two sizes, and its size.
pub fn fit_formula(formula: &Formula, largest: f64, smallest: f64, width: f64) -> (Wording, f64) {
    let wordings = formula.wordings();
    let fitting = wordings.iter().find(|wording| Font::Bold.width(&wording.text, smallest) <= width);
    let Some(wording) = fitting.or(wordings.last()) else { return (Wording::default(), largest) };
    let (line, size) = wrap::shrink(&wording.text, Font::Bold, largest, SMALL_PRINT, width);
    (wording.shown_as(vec![line]).remove(0), size)
}
