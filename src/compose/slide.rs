//! What every slide has: the heading, the reason and formula at the foot, and the counter.

use std::ops::Range;

use super::Theme;
use crate::input::Game;
use crate::scene::{Canvas, Item, Rect, Scene, Type, point, rect};
use crate::text::font::Font;
use crate::text::notation::Formula;
use crate::text::wrap::{self, MIN_SIZE};
use crate::text::{Lang, Phrase};
use crate::trace::{Change, Step};

pub const SLIDE: Rect = rect(0.0, 0.0, 1280.0, 720.0);
/// Between the heading and the legend.
pub const BODY: Rect = rect(48.0, 108.0, 1184.0, 464.0);
const FOOT: Rect = rect(70.0, 612.0, 1162.0, 92.0);
const COUNTER_WIDTH: f64 = 112.0;

pub struct Slide {
    /// Without the counter, which depends on where the slide is shown.
    pub scene: Scene,
    pub caption: String,
    pub formula: String,
    /// It states a result, or something is settled in it.
    pub is_key: bool,
    /// The items that make the drawing.
    figure: Range<usize>,
}

pub struct Section {
    pub title: String,
    pub slides: Vec<Slide>,
    /// It is the run of an algorithm.
    pub is_run: bool,
}

impl Section {
    pub fn new(title: String, slides: Vec<Slide>) -> Self {
        Self { title, slides, is_run: false }
    }

    /// Keeps the first and the last slide, and those that settle something. A long stretch with
    /// none of these keeps a few, so that the work can still be followed.
    pub fn keep_key_slides(&mut self) {
        let (count, mut index, mut since_kept) = (self.slides.len(), 0, 0);
        let longest_gap = if self.is_run { (count / 5).max(4) } else { 3 };
        self.slides.retain(|slide| {
            (index, since_kept) = (index + 1, since_kept + 1);
            let is_kept = slide.is_key || index == 1 || index == count || since_kept > longest_gap;
            since_kept *= usize::from(!is_kept);
            is_kept
        });
    }

    /// Each slide's drawing alone. All share one crop, so nothing shifts from one to the next.
    pub fn figures(&self) -> Vec<Scene> {
        let canvases: Vec<Canvas> = self
            .slides
            .iter()
            .map(|slide| Canvas { items: slide.scene.canvas.items[slide.figure.clone()].to_vec() })
            .collect();
        let crop = Rect::enclosing(canvases.iter().filter_map(Canvas::bounds)).unwrap_or(SLIDE).grown(10.0);
        let view = rect(crop.x.floor(), crop.y.floor(), crop.width.ceil(), crop.height.ceil());
        let figure = |(slide, canvas): (&Slide, Canvas)| {
            let Scene { background, title, description, .. } = &slide.scene;
            Scene { view, background: *background, title: title.clone(), description: description.clone(), canvas }
        };
        self.slides.iter().zip(canvases).map(figure).collect()
    }
}

impl Slide {
    /// Adds the counter and the progress bar. `number` counts from 1.
    pub fn number(&mut self, number: usize, total: usize, theme: &Theme) {
        let canvas = &mut self.scene.canvas;
        let bar = rect(0.0, SLIDE.height - 5.0, SLIDE.width, 5.0);
        canvas.rounded(bar, 0.0, theme.panel);
        canvas.rounded(Rect { width: bar.width * number as f64 / total as f64, ..bar }, 0.0, theme.result);
        canvas.text(
            format!("{number} / {total}"),
            point(BODY.right(), 695.0),
            Type::new(Font::Sans, 15.0, theme.quiet).flush_right(),
        );
    }
}

/// What all the slides of a game share.
pub struct Stage {
    pub theme: Theme,
    pub lang: Lang,
    pub game_title: String,
    pub summary: String,
}

/// A slide under construction.
pub struct Draft<'a> {
    stage: &'a Stage,
    title: &'a str,
    pub canvas: Canvas,
    /// Text on the slide that is read out before the caption.
    pub spoken: Vec<String>,
    figure: Range<usize>,
}

impl Stage {
    pub fn new(game: &Game, for_tree: bool) -> Self {
        let (theme, lang) = (Theme::named(game.options.theme), game.options.lang);
        Self { theme, lang, game_title: game.prose.title.clone(), summary: super::summary(game, for_tree) }
    }

    pub fn blank<'a>(&'a self, title: &'a str) -> Draft<'a> {
        Draft { stage: self, title, canvas: Canvas::default(), spoken: Vec::new(), figure: 0..0 }
    }

    /// A slide with its heading. `notes` go at the top right, a line each.
    pub fn draft<'a>(&'a self, title: &'a str, notes: &[String]) -> Draft<'a> {
        let mut draft = self.blank(title);
        let note_style = Type::new(Font::Sans, 15.0, self.theme.quiet).flush_right();
        let notes: Vec<String> = notes.iter().map(|note| wrap::clip(note, Font::Sans, 15.0, 680.0)).collect();
        draft.canvas.lines(&notes, point(BODY.right(), 30.0), 20.0, note_style);
        let beside =
            |notes: &[String]| BODY.width - notes.iter().map(|note| note_style.width(note) + 24.0).fold(0.0, f64::max);

        let width = beside(&notes);
        let summary = wrap::clip(&self.summary, Font::Sans, MIN_SIZE, width * 0.75);
        let game =
            wrap::clip(&self.game_title, Font::Sans, MIN_SIZE, width - Font::Sans.width(&summary, MIN_SIZE) - 16.0);
        let (line, size) = wrap::shrink(&format!("{game} · {summary}"), Font::Sans, 18.0, MIN_SIZE, width);
        draft.canvas.text(line, point(BODY.x, 40.0), Type::new(Font::Sans, size, self.theme.quiet));
        let (line, size) = wrap::shrink(title, Font::Bold, 32.0, 20.0, beside(notes.get(1..).unwrap_or_default()));
        draft.canvas.text(line, point(BODY.x, 76.0), Type::new(Font::Bold, size, self.theme.ink));
        draft
    }
}

impl Draft<'_> {
    pub fn figure(&mut self, items: Vec<Item>) {
        self.figure = self.canvas.items.len()..self.canvas.items.len() + items.len();
        self.canvas.items.extend(items);
    }

    /// Puts the step's reason above its formula at the foot.
    pub fn explain(mut self, step: &Step) -> Slide {
        let theme = self.stage.theme;
        let accent = if step.concludes { theme.result } else { theme.now };
        let (lines, size) = self.fit_caption(&step.caption);
        let leading = if lines.len() == 1 { 34.0 } else { size + 5.0 };
        let mut height = self.canvas.lines(&lines, FOOT.corner(), leading, Type::new(Font::Sans, size, theme.ink));
        if !step.formula.fullest().is_empty() {
            let (formula, size) = fit_formula(&step.formula, 26.0, 19.0, FOOT.width - COUNTER_WIDTH);
            self.canvas.text(formula, point(FOOT.x, FOOT.y + height + 18.0), Type::new(Font::Bold, size, accent));
            height += 37.0;
        }
        self.canvas.rounded(rect(BODY.x, FOOT.y, 5.0, height), 2.5, accent);
        let caption = self.stage.lang.say(&step.caption);
        let settles = |change: &Change| matches!(change, Change::Decide(_, true) | Change::Cut(_) | Change::Draw(_));
        let is_key = step.concludes || step.changes.iter().any(settles);
        Slide { is_key, ..self.finish(caption, step.formula.fullest().to_owned()) }
    }

    /// One line if it can be had, else two, naming fewer items of its lists if need be.
    fn fit_caption(&self, caption: &Phrase) -> (Vec<String>, f64) {
        let mut text = String::new();
        for most_items in [12, 6, 3, 1] {
            text = self.stage.lang.say_briefly(caption, most_items);
            for (size, most_lines) in [(22.0, 1), (21.0, 1), (20.0, 2), (18.0, 2)] {
                let lines = wrap::wrap(&text, Font::Sans, size, FOOT.width);
                if lines.len() <= most_lines {
                    return (lines, size);
                }
            }
        }
        (wrap::wrap_within(&text, Font::Sans, MIN_SIZE, FOOT.width, 3), MIN_SIZE)
    }

    /// `caption` is what a screen reader hears and the speaker reads.
    pub fn finish(self, caption: String, formula: String) -> Slide {
        let title = format!("{}: {caption}", self.title);
        let caption = [self.spoken, vec![caption]].concat().join(" ");
        let scene = Scene {
            view: SLIDE,
            background: self.stage.theme.paper,
            title,
            description: format!("{caption} {formula}").trim().to_owned(),
            canvas: self.canvas,
        };
        Slide { scene, caption, formula, is_key: true, figure: self.figure }
    }
}

/// The fullest wording that fits in bold between the two sizes, and its size.
pub fn fit_formula(formula: &Formula, largest: f64, smallest: f64, width: f64) -> (String, f64) {
    let wordings = formula.wordings();
    let fitting = wordings.iter().find(|wording| Font::Bold.width(wording, smallest) <= width);
    wrap::shrink(fitting.or(wordings.last()).map_or("", String::as_str), Font::Bold, largest, MIN_SIZE, width)
}
