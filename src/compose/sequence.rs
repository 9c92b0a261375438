//! The slides of a section in which one figure goes through steps.

use super::SectionKind;
use super::panels::{Arrangement, Block, Lead, paginate};
use super::slide::{Section, Slide, Stage};
use crate::error::Result;
use crate::graph::Id;
use crate::scene::Canvas;
use crate::trace::{Panel, State, Step, Trace};

/// The largest type of paragraphs that stand beside a figure.
pub const PROSE_SIZE: f64 = 23.0;

/// What the figure of a section shows: a digraph, a tree or a sum.
pub trait Subject {
    /// Where the figure and the panels stand.
    fn arrangement(&self) -> Arrangement;

    /// The figure at `step`. One that shows only a part may move on to another.
    fn draw(&mut self, state: &State, step: &Step) -> Canvas;

    /// The name by which the figure's groups know this vertex or node, if it has such.
    fn vertex_key(&self, _id: Id) -> Option<&str> {
        None
    }

    /// What stands under the figure that was drawn last.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The row under the figure.
    fn draw_legend(&self, _canvas: &mut Canvas) {}

    /// Fills in a panel that speaks of this kind of figure, such as the kernel or the stack.
    fn block(&self, _panel: &Panel, _state: &State) -> Option<Block> {
        None
    }
}

/// The slides of one section, drawn in order.
pub struct Sequence<'a, S> {
    pub stage: &'a Stage,
    title: String,
    pub subject: S,
    /// What the steps so far have made known.
    pub state: State,
    slides: Vec<Slide>,
}

impl<'a, S: Subject> Sequence<'a, S> {
    /// A section without slides, whose title is the message `title_id`.
    pub fn new(stage: &'a Stage, title_id: &str, subject: S) -> Self {
        Self { stage, title: stage.lang.word(title_id), subject, state: State::default(), slides: Vec::new() }
    }

    /// Makes the changes of `step`, and adds its slide.
    pub fn add(&mut self, step: &Step, lead: &Lead) {
        self.state.apply(&step.changes);
        let figure = self.subject.draw(&self.state, step);
        let blocks: Vec<Block> = step.panels.iter().filter_map(|panel| self.block(panel)).collect();
        let mut draft = self.stage.draft(&self.title, &self.subject.notes());
        draft.figure(figure);
        self.subject.arrangement().draw(&mut draft, self.stage, lead, &blocks);
        if self.stage.panels.is_some_and(|panels| panels.legend) {
            self.subject.draw_legend(&mut draft.canvas);
        }
        let mut slide = draft.explain(step);
        slide.focus = step.current.first().and_then(|&id| self.subject.vertex_key(id)).map(String::from);
        if let Some(previous) = self.slides.last() {
            slide.scene.canvas.share_groups(&previous.scene.canvas);
        }
        self.slides.push(slide);
    }

    /// Adds a slide for each step of `trace`, beside its pseudocode. Fails if the deck grows too large.
    pub fn add_run(&mut self, trace: &Trace) -> Result<()> {
        let listing = trace.listing(self.stage.lang);
        self.stage.tally.expect(trace.steps.len())?;
        for step in &trace.steps {
            self.add(step, &Lead::Code(&listing, &step.lines));
            self.stage.tally.count_shapes(self.slides.last())?;
        }
        Ok(())
    }

    /// The section of the slides that were added.
    pub fn finish(self, kind: SectionKind) -> Section {
        Section::new(kind, self.title, self.slides)
    }

    /// A section that shows one `step`, on as many key slides as the `paragraphs` beside it need.
    pub fn with_prose(mut self, kind: SectionKind, paragraphs: &[String], step: &Step) -> Section {
        let arrangement = self.subject.arrangement();
        let paragraphs = if arrangement.has_panels() { paragraphs } else { &[] };
        for page in paginate(paragraphs, arrangement.panels, PROSE_SIZE) {
            self.add(step, &Lead::Prose(&page));
        }
        for slide in &mut self.slides {
            slide.is_key = true;
        }
        self.finish(kind)
    }

    fn block(&self, panel: &Panel) -> Option<Block> {
        match panel {
            Panel::Empty => Some(Block::Empty),
            Panel::Facts(facts) => Some(Block::Facts(facts.clone())),
            Panel::Result(heading, formula) => Some(Block::Result(heading, formula.clone())),
            Panel::Work(counts) => Some(Block::Work(*counts)),
            _ => self.subject.block(panel, &self.state),
        }
    }
}
