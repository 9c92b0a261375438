//! What every slide has: the heading, the reason and formula at the foot, and the counter.

use std::sync::Arc;

use super::Theme;
use super::tally::Tally;
use crate::algorithms::Algorithm;
use crate::game::Game;
use crate::scene::{Canvas, Colour, Group, Item, Key, Part, Point, Rect, Scene, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::notation::{Formula, Wording};
use crate::text::wrap::{self, MIN_SIZE};
use crate::text::{Lang, Phrase, bidi};
use crate::trace::Step;

pub const SLIDE: Rect = rect(0.0, 0.0, 1280.0, 720.0);
/// Between the heading and the legend.
pub const BODY: Rect = rect(48.0, 108.0, 1184.0, 464.0);
pub const FOOT: Rect = rect(70.0, 612.0, 1162.0, 92.0);
/// The left end of the middle of the header, and of the title.
pub const HEADER: Point = point(BODY.x, 40.0);
pub const TITLE: Point = point(BODY.x, 76.0);
/// The height of a caption of one line.
pub const CAPTION_LINE: f64 = 34.0;
/// The body with its legend, as an article shows it.
const BODY_VIEW: Rect = rect(36.0, 96.0, 1208.0, 512.0);
const COUNTER_WIDTH: f64 = 112.0;
/// The size of the notes and of the counter.
const SMALL_PRINT: f64 = 15.0;
/// The width of the bar beside the foot, and the height of the progress bar.
const BAR: f64 = 5.0;
/// The room round a figure that stands alone.
const FIGURE_MARGIN: f64 = 10.0;

/// The parts above a slide's body, and those under it.
const HEAD_PARTS: [Part; 3] = [Part::Notes, Part::Header, Part::Title];
const FOOT_PARTS: [Part; 4] = [Part::Caption, Part::Formula, Part::Accent, Part::Number];

fn is_among(item: &Item, parts: &[Part]) -> bool {
    matches!(item, Item::Group(group) if matches!(&group.key, Some(Key::Part(part)) if parts.contains(part)))
}

/// A scene whose groups are keyed by [`Part`], with what it says.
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
    /// The name in the figure's keys of the vertex or node that its step is about.
    pub focus: Option<String>,
    /// The width that a title may take, if the slide has a heading.
    pub(super) title_width: Option<f64>,
    pub(super) foot: Option<Foot>,
}

/// What the foot of a step's slide says.
#[derive(Clone)]
pub(super) struct Foot {
    pub reason: String,
    pub formula: Formula,
    pub accent: Colour,
}

impl Foot {
    /// Draws `caption`, which is `height` high, the formula under it, and the bar beside both. They take the place of
    /// any foot that `canvas` has.
    pub fn draw(&self, canvas: &mut Canvas, caption: Canvas, mut height: f64) {
        const FORMULA_LINE: f64 = 37.0;
        const FORMULA_MIDDLE: f64 = 18.0;
        canvas.items.retain(|item| !is_among(item, &FOOT_PARTS));
        canvas.group(Part::Caption, |canvas| canvas.append(caption));
        if !self.formula.fullest().is_empty() {
            let (formula, size) = fit_formula(&self.formula, 26.0, 19.0, FOOT.width - COUNTER_WIDTH);
            let at = point(FOOT.x, FOOT.y + height + FORMULA_MIDDLE);
            canvas.group(Part::Formula, |canvas| {
                canvas.formula(formula, at, TextStyle::new(Font::Bold, size, self.accent))
            });
            height += FORMULA_LINE;
        }
        canvas.group(Part::Accent, |canvas| canvas.rounded(rect(BODY.x, FOOT.y, BAR, height), BAR / 2.0, self.accent));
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
            if is_kept {
                since_kept = 0;
            }
            is_kept
        });
    }

    /// What holds the figure of every slide, if any has one.
    pub fn crop(&self) -> Option<Rect> {
        let figures = self.slides.iter().filter_map(|slide| slide.scene.canvas.find(Part::Figure));
        let crop = Rect::enclosing(figures.filter_map(Group::bounds))?.grown(FIGURE_MARGIN);
        Some(rect(crop.x.floor(), crop.y.floor(), crop.width.ceil(), crop.height.ceil()))
    }

    /// Each slide's drawing alone. All share one crop, so nothing shifts from one to the next.
    pub fn figures(&self) -> Vec<Scene> {
        let view = self.crop().unwrap_or(SLIDE);
        self.slides.iter().map(|slide| slide.figure(view)).collect()
    }

    /// As [`Self::figures`], without holding a long run twice.
    pub fn into_figures(self) -> Vec<Scene> {
        let view = self.crop().unwrap_or(SLIDE);
        self.slides.into_iter().map(|slide| slide.figure(view)).collect()
    }
}

impl Slide {
    /// The caption at its foot.
    pub fn reason(&self) -> &str {
        self.foot.as_ref().map_or(&self.caption, |foot| &foot.reason)
    }

    /// What lies between the heading and the foot.
    pub fn body(&self) -> Scene {
        self.detail(BODY_VIEW, |item| !is_among(item, &HEAD_PARTS) && !is_among(item, &FOOT_PARTS))
    }

    /// What stands at its top right, such as the convention in force.
    pub fn notes_on_top(&self) -> impl Iterator<Item = &str> {
        let notes = self.scene.canvas.find(Part::Notes);
        notes.into_iter().flat_map(|notes| notes.canvas.texts()).map(|line| line.text.as_str())
    }

    fn figure(&self, view: Rect) -> Scene {
        self.detail(view, |item| is_among(item, &[Part::Figure]))
    }

    /// A scene of the items that are `wanted`.
    fn detail(&self, view: Rect, wanted: impl Fn(&Item) -> bool) -> Scene {
        let Scene { background, title, description, canvas, .. } = &self.scene;
        let canvas = Canvas { items: canvas.items.iter().filter(|item| wanted(item)).cloned().collect() };
        Scene { view, background: *background, title: title.clone(), description: description.clone(), canvas }
    }

    /// Adds the counter and the progress bar. `number` counts from 1.
    pub fn number(&mut self, number: usize, total: usize, theme: &Theme) {
        const COUNTER: Point = point(BODY.x + BODY.width, 695.0);
        let bar = rect(0.0, SLIDE.height - BAR, SLIDE.width, BAR);
        self.scene.canvas.group(Part::Number, |canvas| {
            canvas.rounded(bar, 0.0, theme.panel);
            canvas.rounded(Rect { width: bar.width * number as f64 / total as f64, ..bar }, 0.0, theme.result);
            canvas.text(
                format!("{number} / {total}"),
                COUNTER,
                TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet).flush_right(),
            );
        });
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
    title_width: Option<f64>,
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

    /// A slide with nothing on it yet.
    pub fn blank<'a>(&'a self, title: &'a str) -> Draft<'a> {
        Draft { stage: self, title, canvas: Canvas::default(), spoken: Vec::new(), title_width: None }
    }

    /// A slide with its heading. `notes` go at the top right, a line each.
    pub fn draft<'a>(&'a self, title: &'a str, notes: &[String]) -> Draft<'a> {
        const NOTES: Rect = rect(BODY.x + BODY.width - 680.0, 30.0, 680.0, 40.0);
        const NOTE_LEADING: f64 = 20.0;
        let mut draft = self.blank(title);
        let note_style = TextStyle::new(Font::Sans, SMALL_PRINT, self.theme.quiet).flush_right();
        let notes: Vec<String> =
            notes.iter().map(|note| wrap::clip(note, Font::Sans, SMALL_PRINT, NOTES.width)).collect();
        draft
            .canvas
            .group(Part::Notes, |canvas| canvas.lines(&notes, point(NOTES.right(), NOTES.y), NOTE_LEADING, note_style));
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
        draft.canvas.group(Part::Header, |canvas| {
            canvas.text(line, HEADER, TextStyle::new(Font::Sans, size, self.theme.quiet))
        });
        let width = beside(notes.get(1..).unwrap_or_default());
        let (line, size) = wrap::shrink(title, Font::Bold, 32.0, 20.0, width);
        draft.title_width = Some(width);
        draft
            .canvas
            .group(Part::Title, |canvas| canvas.text(line, TITLE, TextStyle::new(Font::Bold, size, self.theme.ink)));
        draft
    }
}

impl Draft<'_> {
    /// Adds the drawing that the slide is about.
    pub fn figure(&mut self, figure: Canvas) {
        self.canvas.group(Part::Figure, |canvas| canvas.append(figure));
    }

    /// Puts the step's reason above its formula at the foot.
    pub fn explain(mut self, step: &Step) -> Slide {
        let theme = self.stage.theme;
        let accent = if step.concludes() { theme.result } else { theme.now };
        let (lines, size) = self.fit_caption(&step.caption);
        let leading = if lines.len() == 1 { CAPTION_LINE } else { size + 5.0 };
        let caption = self.stage.lang.say(&step.caption);
        let foot = Foot { reason: caption.clone(), formula: step.formula.clone(), accent };
        let mut words = Canvas::default();
        let height = words.lines(&lines, FOOT.corner(), leading, TextStyle::new(Font::Sans, size, theme.ink));
        foot.draw(&mut self.canvas, words, height);
        let is_key = step.is_key();
        Slide { is_key, foot: Some(foot), ..self.finish(caption, step.formula.fullest().to_owned()) }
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
        Slide {
            scene,
            caption,
            formula,
            is_key: true,
            notes: Vec::new(),
            focus: None,
            title_width: self.title_width,
            foot: None,
        }
    }
}

/// The fullest wording that fits in bold between the two sizes, and its size.
pub fn fit_formula(formula: &Formula, largest: f64, smallest: f64, width: f64) -> (Wording, f64) {
    let wordings = formula.wordings();
    let fitting = wordings.iter().find(|wording| Font::Bold.width(&wording.text, smallest) <= width);
    let Some(wording) = fitting.or(wordings.last()) else { return (Wording::default(), largest) };
    let (line, size) = wrap::shrink(&wording.text, Font::Bold, largest, MIN_SIZE, width);
    (wording.shown_as(vec![line]).remove(0), size)
}
