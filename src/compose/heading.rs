//! A slide's one line of heading: its title, the game and its parameters, and room for the counter.

use super::slide::BODY;
use crate::scene::{Canvas, Colour, Part, PassageKind, Point, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

/// The left end of the middle of the title.
pub const TITLE: Point = point(BODY.x, 42.0);
/// The right end of the middle of the counter, which shares the title's baseline.
pub const COUNTER: Point = point(BODY.x + BODY.width, TITLE.y + 4.0);
/// What the counter leaves of the line.
pub const WIDTH: f64 = BODY.width - 116.0;
/// The title of a whole deck is the first level.
pub const SLIDE_TITLE: PassageKind = PassageKind::Heading(2);
/// In ems.
pub const TITLE_LEADING: f64 = 1.2;
pub const LARGEST_TITLE: f64 = 30.0;
pub const SMALLEST_TITLE: f64 = 20.0;
/// A title shrinks this far to leave room for the parameters.
const MODEST_TITLE: f64 = 26.0;
const LARGEST_SUBTITLE: f64 = 20.0;
const GAP: f64 = 18.0;
/// Words that are cut shorter than this say nothing.
const LEAST_WIDTH: f64 = 110.0;
const SEPARATOR: &str = " · ";

/// The quiet words after a title.
#[derive(Clone)]
pub struct Subtitle {
    /// The first to be cut short. It is empty where `summary` holds notes, for which the title gives way further.
    pub game: String,
    pub summary: String,
    pub colour: Colour,
}

impl Subtitle {
    /// Draws `title` in `ink`, and itself after that.
    pub fn draw_with_title(&self, canvas: &mut Canvas, title: &str, ink: Colour) {
        let leaves = WIDTH - GAP - Font::Sans.width(&self.whole(), SMALL_PRINT);
        let least = if self.game.is_empty() { SMALLEST_TITLE } else { MODEST_TITLE };
        let largest = (leaves / Font::Bold.width(title, 1.0)).floor().clamp(least, LARGEST_TITLE);
        let (line, size) = wrap::shrink(title, Font::Bold, largest, SMALLEST_TITLE, WIDTH);
        let style = TextStyle::new(Font::Bold, size, ink);
        let (width, leading) = (style.width(&line), size * TITLE_LEADING);
        let top = TITLE - point(0.0, leading / 2.0);
        canvas.group(Part::Title, |canvas| canvas.passage(SLIDE_TITLE, &[line], top, width, leading, style));
        self.draw(canvas, width);
    }

    /// Draws as much of it as fits after a title that is `title_width` wide.
    pub fn draw(&self, canvas: &mut Canvas, title_width: f64) {
        let width = WIDTH - title_width - GAP;
        if width < LEAST_WIDTH {
            return;
        }
        let game_width = width - Font::Sans.width(&format!("{SEPARATOR}{}", self.summary), SMALL_PRINT);
        let words = if Font::Sans.width(&self.game, SMALL_PRINT) <= game_width {
            self.whole()
        } else if game_width >= LEAST_WIDTH {
            format!("{}{SEPARATOR}{}", wrap::clip(&self.game, Font::Sans, SMALL_PRINT, game_width), self.summary)
        } else {
            self.summary.clone()
        };
        let (line, size) = wrap::shrink(&words, Font::Sans, LARGEST_SUBTITLE, SMALL_PRINT, width);
        let at = point(TITLE.x + title_width + GAP, COUNTER.y);
        canvas.group(Part::Header, |canvas| canvas.text(line, at, TextStyle::new(Font::Sans, size, self.colour)));
    }

    fn whole(&self) -> String {
        if self.game.is_empty() { self.summary.clone() } else { format!("{}{SEPARATOR}{}", self.game, self.summary) }
    }
}
