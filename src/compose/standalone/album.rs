//! The drawings of one figure, which get their marks, their notes and a common frame.

use indexmap::IndexSet;

use super::names::{self, Named};
use super::stars;
use crate::compose::description;
use crate::compose::outline::Outline;
use crate::compose::slide::Stage;
use crate::compose::tally::shapes;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::lesson::Mark;
use crate::limits::Meter;
use crate::scene::{Canvas, Part, Rect, Scene, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::text::{Phrase, bidi};
use crate::trace::Step;

const MARGIN: f64 = 10.0;
/// Notes are as wide as the drawing, within these bounds.
const NOTE_WIDTHS: (f64, f64) = (420.0, 1100.0);
const NOTE_GAP: f64 = 12.0;
const NOTE_LEADING: f64 = 23.0;

/// A figure in the making.
pub struct Album<'a> {
    pub game: &'a Game,
    pub stage: &'a Stage,
    /// What a reader must be told, under each drawing.
    pub notes: Vec<String>,
    /// The figure as a list, and what is to be done in it if it is blank.
    pub(super) outline: Option<Outline>,
    pub(super) task: String,
    title: String,
    marks: &'a [Mark],
    /// What they turned out to mean.
    marked: IndexSet<Named>,
    scenes: Vec<Scene>,
    shapes: Meter,
}

impl<'a> Album<'a> {
    pub(super) fn new(game: &'a Game, stage: &'a Stage, title: String, marks: &'a [Mark]) -> Self {
        let (marked, shapes) = (IndexSet::new(), Meter::new(game.options.limits.shapes));
        Self {
            game,
            stage,
            notes: Vec::new(),
            outline: None,
            task: String::new(),
            title,
            marks,
            marked,
            scenes: Vec::new(),
            shapes,
        }
    }

    /// Finds the marks among `all` that the figure has, before anything is laid out.
    pub fn find_marks(&mut self, all: impl IntoIterator<Item = Named>) -> Result<()> {
        let all: Vec<Named> = all.into_iter().collect();
        let found = Error::gather(self.marks.iter().map(|mark| names::find(&all, mark)))?;
        self.marked = found.into_iter().cloned().collect();
        Ok(())
    }

    /// The names on the figure of what is marked.
    pub fn marked(&self) -> Vec<String> {
        self.marked.iter().map(|named| bidi::isolated(&named.shown)).collect()
    }

    /// Adds a drawing, which shows `step` if it tells anything of the solution.
    pub fn add(&mut self, mut drawing: Canvas, step: Option<&Step>) -> Result<()> {
        let Stage { lang, theme, .. } = self.stage;
        for named in &self.marked {
            stars::add(&mut drawing, theme, &named.key);
        }
        let (title, mut description) = match step.map(|step| (lang.say(&step.caption), step.formula.fullest())) {
            Some((caption, formula)) => {
                (format!("{}: {caption}", bidi::isolated(&self.title)), format!("{caption} {formula}"))
            }
            None => (self.title.clone(), format!("{}.", self.title)),
        };
        if !self.marked.is_empty() {
            description += &format!(" {}", lang.say(&Phrase::new("figure-marked").with_all("names", self.marked())));
        }
        let mut canvas = Canvas::default();
        canvas.group(Part::Figure, |canvas| canvas.append(drawing));
        canvas.describe(Part::Figure, self.words(&description, &canvas, step.is_some()));
        if let Some(previous) = self.scenes.last() {
            canvas.share_groups(&previous.canvas);
        }
        let view = canvas.bounds().unwrap_or_default();
        let scene = Scene { view, background: theme.paper, title, description: description.trim().into(), canvas };
        self.shapes.add(shapes(&scene)).map_err(|error| self.game.blame("detail", error))?;
        self.scenes.push(scene);
        Ok(())
    }

    /// What stands for a drawing. One that `tells` nothing of the solution has no values to read out.
    fn words(&self, about: &str, drawing: &Canvas, tells: bool) -> String {
        let about = format!("{} {}", about.trim(), self.task);
        let outline = self.outline.as_ref().filter(|_| self.scenes.is_empty());
        description::of_figure(about.trim(), outline, tells.then_some(drawing), self.stage.lang)
    }

    pub(super) fn finish(mut self) -> Vec<Scene> {
        let drawn = Rect::enclosing(self.scenes.iter().map(|scene| scene.view)).unwrap_or_default();
        let width = drawn.width.clamp(NOTE_WIDTHS.0, NOTE_WIDTHS.1);
        let lines: Vec<String> =
            self.notes.iter().flat_map(|note| wrap::wrap(note, Font::Sans, SMALL_PRINT, width)).collect();
        let (mut notes, style) = (Canvas::default(), TextStyle::new(Font::Sans, SMALL_PRINT, self.stage.theme.quiet));
        notes.lines(&lines, point(drawn.x, drawn.bottom() + NOTE_GAP), NOTE_LEADING, style);
        let all = Rect::enclosing(notes.bounds().into_iter().chain([drawn])).unwrap_or(drawn).grown(MARGIN);
        for scene in &mut self.scenes {
            scene.view = rect(all.x.floor(), all.y.floor(), all.width.ceil(), all.height.ceil());
            if let Some(figure) = scene.canvas.find_mut(Part::Figure).filter(|_| !lines.is_empty()) {
                figure.canvas.group(Part::Notes, |canvas| canvas.append(notes.clone()));
            }
        }
        self.scenes
    }
}
