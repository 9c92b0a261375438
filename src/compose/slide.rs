//! A slide and its parts: the heading, the body, the notes under that, and the foot.

use std::sync::Arc;

use super::Theme;
use super::foot::{FOOT, Foot};
use super::heading::{COUNTER, Subtitle};
use super::lesson::Source;
use super::motion::Flow;
use super::outline::Outline;
use super::panels::PanelText;
use super::tally::Tally;
use crate::game::Game;
use crate::game::options::Panels;
use crate::lesson::Inline;
use crate::scene::{Canvas, Item, Part, Rect, Scene, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::text::{Lang, bidi};
use crate::trace::{Step, StepKind};

pub const SLIDE: Rect = rect(0.0, 0.0, 1280.0, 720.0);
/// What the figure and the panels share.
pub const BODY: Rect = rect(48.0, 76.0, 1184.0, 520.0);
/// The line between the body and the foot.
pub const NOTES: Rect = rect(BODY.x, BODY.y + BODY.height + 1.0, BODY.width, 22.0);
/// The body and the line under it, as an article shows them.
const BODY_VIEW: Rect = rect(36.0, 66.0, 1208.0, 556.0);
/// Behind the foot of a slide that waits for the class.
const QUESTION_PANEL: Rect = rect(BODY.x - 12.0, FOOT.y - 2.0, BODY.width + 24.0, FOOT.height - 2.0);
const PROGRESS_HEIGHT: f64 = 5.0;

/// The parts round a slide's body, apart from its foot.
const FRAME_PARTS: [Part; 4] = [Part::Notes, Part::Header, Part::Title, Part::Number];

fn is_among(item: &Item, parts: &[Part]) -> bool {
    parts.iter().any(|&part| item.is_part(part))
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
    pub role: Role,
    /// What a deck that asks the class shows before it. They have no numbers as steps.
    pub asides: Vec<Self>,
    /// What flows in its step. `None` unless it goes on with the figure of the slide before it.
    pub flows: Option<Vec<Flow>>,
    /// Its figure as a list.
    pub outline: Option<Arc<Outline>>,
    /// Of a lesson's own slide: its words as a page would set them.
    pub reading: Option<String>,
    /// Of a lesson's own slide: what it was set from.
    pub source: Option<Arc<Source>>,
    /// What a lecturer has put in the place of a step's title and caption.
    pub own_title: Option<Arc<[Inline]>>,
    pub own_caption: Option<Arc<[Inline]>>,
    /// The lecturer's own, for the speaker's eyes.
    pub notes: Vec<String>,
    /// The name in the figure's keys of the vertex or node that its step is about.
    pub focus: Option<String>,
    /// In a lesson, the panels of its step, for the article.
    pub panels: Option<Arc<PanelText>>,
    /// The conventions and the warnings that hold for it, whether or not it repeats them.
    pub(super) remarks: Vec<String>,
    /// What follows the title, if the slide has a heading.
    pub(super) subtitle: Option<Subtitle>,
    pub(super) foot: Option<Foot>,
}

/// Whether a slide stands by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Whole,
    /// A question before the next whole slide, or its answer.
    Aside,
    /// The next whole slide, up to one of its pauses.
    Partial,
}

impl Slide {
    /// The caption at its foot.
    pub fn reason(&self) -> &str {
        self.foot.as_ref().map_or(&self.caption, |foot| &foot.reason)
    }

    /// What lies between the heading and the foot.
    pub fn body(&self) -> Scene {
        self.detail(BODY_VIEW, |item| !is_among(item, &FRAME_PARTS) && !is_among(item, &Foot::PARTS))
    }

    /// As [`Self::body`], with the line under it and without a course's logo.
    pub fn body_with_notes(&self) -> Canvas {
        let frame = [Part::Header, Part::Title, Part::Number, Part::Logo];
        self.detail(BODY_VIEW, |item| !is_among(item, &frame) && !is_among(item, &Foot::PARTS)).canvas
    }

    /// The text that this `part` shows, in one line.
    pub fn words_of(&self, part: Part) -> String {
        let texts = self.scene.canvas.find(part).into_iter().flat_map(|group| group.canvas.texts());
        bidi::rejoined(&Vec::from_iter(texts.map(|line| line.text.clone())))
    }

    /// Takes these `parts` off it, so that they can be drawn anew.
    pub(super) fn clear(&mut self, parts: &[Part]) {
        self.scene.canvas.items.retain(|item| !is_among(item, parts));
    }

    /// What holds for its figure, such as the convention in force.
    pub fn notes_on_top(&self) -> impl Iterator<Item = &str> {
        self.remarks.iter().map(String::as_str)
    }

    pub(super) fn figure(&self, view: Rect) -> Scene {
        self.detail(view, |item| is_among(item, &[Part::Figure]))
    }

    /// A scene of the items that are `wanted`.
    fn detail(&self, view: Rect, wanted: impl Fn(&Item) -> bool) -> Scene {
        let Scene { background, title, description, canvas, .. } = &self.scene;
        let canvas = Canvas { items: canvas.items.iter().filter(|item| wanted(item)).cloned().collect() };
        Scene { view, background: *background, title: title.clone(), description: description.clone(), canvas }
    }

    /// Gives it the counter and the progress bar. `number` counts from 1.
    pub fn number(&mut self, number: usize, total: usize, theme: &Theme) {
        let bar = rect(0.0, SLIDE.height - PROGRESS_HEIGHT, SLIDE.width, PROGRESS_HEIGHT);
        self.clear(&[Part::Number]);
        self.scene.canvas.group(Part::Number, |canvas| {
            canvas.rounded(bar, 0.0, theme.panel);
            canvas.rounded(Rect { width: bar.width * number as f64 / total as f64, ..bar }, 0.0, theme.band);
            canvas.text(
                format!("{number} / {total}"),
                COUNTER,
                TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet).flush_right(),
            );
        });
    }
}

/// What slides are drawn for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Deck,
    /// They are shown in an article too.
    Lesson,
}

/// What all the slides of a game share.
pub struct Stage {
    pub theme: Theme,
    pub lang: Lang,
    pub game_title: String,
    pub summary: String,
    /// Those that the lecturer asks for, if the choice is not left to us.
    pub panels: Option<Panels>,
    pub asks_class: bool,
    pub purpose: Purpose,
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
    remarks: Vec<String>,
    subtitle: Option<Subtitle>,
}

impl Stage {
    pub fn new(game: &Game, for_tree: bool) -> Self {
        let (theme, lang) = (Theme::of(&game.options), game.options.lang);
        Self {
            theme,
            lang,
            game_title: for_heading(&game.prose.title),
            summary: for_heading(&super::summary(game, for_tree)),
            panels: game.options.panels,
            asks_class: game.options.asks_class,
            purpose: Purpose::Deck,
            tally: Arc::new(Tally::new(&game.options.limits)),
        }
    }

    /// A slide with nothing on it yet.
    pub fn blank<'a>(&'a self, title: &'a str) -> Draft<'a> {
        Draft { stage: self, title, canvas: Canvas::default(), spoken: Vec::new(), remarks: Vec::new(), subtitle: None }
    }

    /// A slide with its heading. `notes` share the line under the body; those that find no room there take the place of
    /// the game's name.
    pub fn draft<'a>(&'a self, title: &'a str, notes: &[String]) -> Draft<'a> {
        let mut draft = self.blank(title);
        let (style, joined) =
            (TextStyle::new(Font::Sans, SMALL_PRINT, self.theme.ink), |notes: &[String]| notes.join(" · "));
        let fits = |&left_out: &usize| style.width(&joined(&notes[left_out..])) <= NOTES.width;
        let (above, under) = notes.split_at((0..notes.len()).find(fits).unwrap_or(notes.len().saturating_sub(1)));
        let line = wrap::clip(&joined(under), Font::Sans, SMALL_PRINT, NOTES.width);
        let at = point(NOTES.right(), NOTES.centre().y);
        draft.canvas.group(Part::Notes, |canvas| canvas.text(line, at, style.flush_right()));

        let (game, summary) = match above {
            [] => (bidi::isolated(&self.game_title), self.summary.clone()),
            _ => (String::new(), joined(above)),
        };
        let subtitle = Subtitle { game, summary, colour: self.theme.quiet };
        subtitle.draw_with_title(&mut draft.canvas, title, self.theme.ink);
        draft.subtitle = Some(subtitle);
        draft.remarks = notes.to_vec();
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
        let caption = self.stage.lang.say(&step.caption);
        let foot = Foot { reason: caption.clone(), formula: step.formula.clone(), accent };
        if step.kind == StepKind::Question {
            self.canvas.group(Part::Accent, |canvas| canvas.rounded(QUESTION_PANEL, 8.0, theme.now_tint));
        }
        foot.draw(&mut self.canvas, self.stage.lang, &step.caption, theme.ink);
        let is_key = step.is_key();
        Slide { is_key, foot: Some(foot), ..self.finish(caption, step.formula.fullest().to_owned()) }
    }

    /// `caption` is what a screen reader hears and the speaker reads.
    pub fn finish(mut self, caption: String, formula: String) -> Slide {
        self.canvas.describe(Part::Figure, format!("{caption} {formula}").trim().to_owned());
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
            role: Role::Whole,
            asides: Vec::new(),
            flows: None,
            outline: None,
            reading: None,
            source: None,
            own_title: None,
            own_caption: None,
            notes: Vec::new(),
            focus: None,
            panels: None,
            remarks: self.remarks,
            subtitle: self.subtitle,
            foot: None,
        }
    }
}
