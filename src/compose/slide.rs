//! What every slide has: the heading, the reason and formula at the foot, and the counter.

use std::ops::Range;
use std::sync::Arc;

use super::Theme;
use super::tally::Tally;
use crate::algorithms::Algorithm;
use crate::game::Game;
use crate::scene::{Anchor, Canvas, Colour, Item, Rect, Scene, Type, point, rect};
use crate::text::font::Font;
use crate::text::notation::Formula;
use crate::text::wrap::{self, MIN_SIZE};
use crate::text::{Lang, Phrase, bidi};
use crate::trace::{Change, Step};

pub const SLIDE: Rect = rect(0.0, 0.0, 1280.0, 720.0);
/// Between the heading and the legend.
pub const BODY: Rect = rect(48.0, 108.0, 1184.0, 464.0);
pub const FOOT: Rect = rect(70.0, 612.0, 1162.0, 92.0);
const COUNTER_WIDTH: f64 = 112.0;

#[derive(Clone)]
pub struct Slide {
    /// Without the counter, which depends on where the slide is shown.
    pub scene: Scene,
    pub caption: String,
    pub formula: String,
    /// It states a result, or something is settled in it.
    pub is_key: bool,
    /// The lecturer's own, for the speaker's eyes.
    pub notes: Vec<String>,
    pub(super) parts: Parts,
}

/// Which of a slide's items are what.
#[derive(Clone, Default)]
pub(super) struct Parts {
    /// The title's item, and the width that it may take. The body follows it.
    pub title: Option<(usize, f64)>,
    pub figure: Range<usize>,
    pub foot: Option<Foot>,
}

#[derive(Clone)]
pub(super) struct Foot {
    /// Its items are the last of the slide, from this one on.
    pub first: usize,
    pub reason: String,
    pub formula: Formula,
    pub accent: Colour,
}

impl Foot {
    /// Draws the formula under a reason that is `height` high, and the bar beside both.
    pub fn draw_rest(&self, canvas: &mut Canvas, mut height: f64) {
        if !self.formula.fullest().is_empty() {
            let (formula, size) = fit_formula(&self.formula, 26.0, 19.0, FOOT.width - COUNTER_WIDTH);
            canvas.text(formula, point(FOOT.x, FOOT.y + height + 18.0), Type::new(Font::Bold, size, self.accent));
            height += 37.0;
        }
        canvas.rounded(rect(BODY.x, FOOT.y, 5.0, height), 2.5, self.accent);
    }
}

/// Slides that belong together, under one title.
pub struct Section {
    pub kind: SectionKind,
    pub title: String,
    pub slides: Vec<Slide>,
}

/// What a section is for.
#[derive(Clone, Copy)]
pub enum SectionKind {
    Title,
    Rules,
    Model,
    Definitions,
    Run(&'static Algorithm),
    Chart,
    /// The proof that a set is the kernel.
    Check,
    /// Every kernel of a digraph with cycles.
    Kernels,
    Verdict,
    /// A game played out.
    Play,
    /// The lecturer's own slides.
    Lesson,
}

impl Section {
    pub fn new(kind: SectionKind, title: String, slides: Vec<Slide>) -> Self {
        Self { kind, title, slides }
    }

    /// The algorithm whose run this is.
    pub fn algorithm(&self) -> Option<&'static Algorithm> {
        if let SectionKind::Run(algorithm) = self.kind { Some(algorithm) } else { None }
    }

    /// Keeps the first and the last slide, and those that settle something. A long stretch with
    /// none of these keeps a few, so that the work can still be followed.
    pub fn keep_key_slides(&mut self) {
        let (count, mut index, mut since_kept) = (self.slides.len(), 0, 0);
        let longest_gap = if self.algorithm().is_some() { (count / 5).max(4) } else { 3 };
        self.slides.retain(|slide| {
            (index, since_kept) = (index + 1, since_kept + 1);
            let is_kept = slide.is_key || index == 1 || index == count || since_kept > longest_gap;
            since_kept *= usize::from(!is_kept);
            is_kept
        });
    }

    /// What holds the drawing of every slide.
    pub fn crop(&self) -> Rect {
        let items = self.slides.iter().flat_map(|slide| &slide.scene.canvas.items[slide.parts.figure.clone()]);
        let crop = Rect::enclosing(items.filter_map(Item::bounds)).unwrap_or(SLIDE).grown(10.0);
        rect(crop.x.floor(), crop.y.floor(), crop.width.ceil(), crop.height.ceil())
    }

    /// Each slide's drawing alone. All share one crop, so nothing shifts from one to the next.
    pub fn figures(&self) -> Vec<Scene> {
        let view = self.crop();
        self.slides.iter().map(|slide| slide.part(slide.parts.figure.clone(), view)).collect()
    }

    /// As [`Self::figures`], without holding a long run twice.
    pub fn into_figures(self) -> Vec<Scene> {
        let view = self.crop();
        self.slides.into_iter().map(|slide| slide.part(slide.parts.figure.clone(), view)).collect()
    }
}

impl Slide {
    /// The caption at its foot.
    pub fn reason(&self) -> &str {
        self.parts.foot.as_ref().map_or(&self.caption, |foot| &foot.reason)
    }

    /// What lies between the heading and the foot.
    pub fn body(&self) -> Scene {
        let first = self.parts.title.map_or(0, |(title, _)| title + 1);
        let end = self.parts.foot.as_ref().map_or(self.scene.canvas.items.len(), |foot| foot.first);
        self.part(first..end, rect(36.0, 96.0, 1208.0, 512.0))
    }

    /// What stands at its top right, such as the convention in force.
    pub fn notes_on_top(&self) -> impl Iterator<Item = &str> {
        let heading = &self.scene.canvas.items[..self.parts.title.map_or(0, |(title, _)| title)];
        heading.iter().filter_map(|item| match item {
            Item::Text { text, style, .. } if style.anchor == Anchor::End => Some(text.as_str()),
            _ => None,
        })
    }

    fn part(&self, items: Range<usize>, view: Rect) -> Scene {
        let Scene { background, title, description, canvas, .. } = &self.scene;
        let canvas = Canvas { items: canvas.items[items].to_vec() };
        Scene { view, background: *background, title: title.clone(), description: description.clone(), canvas }
    }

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
    /// Of the whole deck.
    pub(super) tally: Arc<Tally>,
}

/// The heading is fitted anew on every slide, so what could never show is cut off once.
fn for_heading(text: &str) -> String {
    const MOST_CHARACTERS: usize = 1000;
    text.chars().take(MOST_CHARACTERS).collect()
}

/// A slide under construction.
pub struct Draft<'a> {
    stage: &'a Stage,
    title: &'a str,
    pub canvas: Canvas,
    /// Text on the slide that is read out before the caption.
    pub spoken: Vec<String>,
    parts: Parts,
}

impl Stage {
    pub fn new(game: &Game, for_tree: bool) -> Self {
        let (theme, lang) = (Theme::of(&game.options), game.options.lang);
        Self {
            theme,
            lang,
            game_title: for_heading(&game.prose.title),
            summary: for_heading(&super::summary(game, for_tree)),
            tally: Arc::new(Tally::new(&game.options.limits)),
        }
    }

    pub fn blank<'a>(&'a self, title: &'a str) -> Draft<'a> {
        Draft { stage: self, title, canvas: Canvas::default(), spoken: Vec::new(), parts: Parts::default() }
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
        let game = wrap::clip(
            &bidi::isolated(&self.game_title),
            Font::Sans,
            MIN_SIZE,
            width - Font::Sans.width(&summary, MIN_SIZE) - 16.0,
        );
        let (line, size) = wrap::shrink(&format!("{game} · {summary}"), Font::Sans, 18.0, MIN_SIZE, width);
        draft.canvas.text(line, point(BODY.x, 40.0), Type::new(Font::Sans, size, self.theme.quiet));
        let width = beside(notes.get(1..).unwrap_or_default());
        let (line, size) = wrap::shrink(title, Font::Bold, 32.0, 20.0, width);
        draft.parts.title = Some((draft.canvas.items.len(), width));
        draft.canvas.text(line, point(BODY.x, 76.0), Type::new(Font::Bold, size, self.theme.ink));
        draft
    }
}

impl Draft<'_> {
    pub fn figure(&mut self, items: Vec<Item>) {
        self.parts.figure = self.canvas.items.len()..self.canvas.items.len() + items.len();
        self.canvas.items.extend(items);
    }

    /// Puts the step's reason above its formula at the foot.
    pub fn explain(mut self, step: &Step) -> Slide {
        let theme = self.stage.theme;
        let accent = if step.concludes { theme.result } else { theme.now };
        let (lines, size) = self.fit_caption(&step.caption);
        let leading = if lines.len() == 1 { 34.0 } else { size + 5.0 };
        let caption = self.stage.lang.say(&step.caption);
        let foot =
            Foot { first: self.canvas.items.len(), reason: caption.clone(), formula: step.formula.clone(), accent };
        let height = self.canvas.lines(&lines, FOOT.corner(), leading, Type::new(Font::Sans, size, theme.ink));
        foot.draw_rest(&mut self.canvas, height);
        self.parts.foot = Some(foot);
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
        let title = format!("{}: {caption}", bidi::isolated(self.title));
        let caption = [self.spoken, vec![caption]].concat().join(" ");
        let scene = Scene {
            view: SLIDE,
            background: self.stage.theme.paper,
            title,
            description: format!("{caption} {formula}").trim().to_owned(),
            canvas: self.canvas,
        };
        Slide { scene, caption, formula, is_key: true, notes: Vec::new(), parts: self.parts }
    }
}

/// The fullest wording that fits in bold between the two sizes, and its size.
pub fn fit_formula(formula: &Formula, largest: f64, smallest: f64, width: f64) -> (String, f64) {
    let wordings = formula.wordings();
    let fitting = wordings.iter().find(|wording| Font::Bold.width(wording, smallest) <= width);
    wrap::shrink(fitting.or(wordings.last()).map_or("", String::as_str), Font::Bold, largest, MIN_SIZE, width)
}
