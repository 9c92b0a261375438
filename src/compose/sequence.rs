//! The slides of a section in which one figure goes through steps.

use std::sync::Arc;

use super::legend::{self, Legend};
use super::motion::Flow;
use super::outline::Outline;
use super::panels::{Arrangement, Block, Lead, Page, PanelText, Sample, paginate};
use super::preface::{self, Exhibit};
use super::slide::{BODY, NOTES, Purpose, Role, Slide, Stage};
use super::{Section, SectionKind, description, foot};
use crate::error::Result;
use crate::graph::Id;
use crate::scene::{Canvas, Part};
use crate::trace::{Aside, Listing, Panel, State, Step, Trace};

/// The largest type of paragraphs that stand beside a figure.
const PROSE_SIZE: f64 = 24.0;

/// What the figure of a section shows: a digraph, a tree or a sum.
pub trait Subject {
    /// Where the figure and the panels stand.
    fn arrangement(&self) -> Arrangement;

    /// The figure at `step`. One that shows only a part may move on to another.
    fn draw(&mut self, state: &State, step: &Step) -> Canvas;

    /// What is added to the figure once the rest of the `slide` is drawn, such as the names that it uses.
    fn annotations(&self, _state: &State, _step: &Step, _slide: &Canvas) -> Canvas {
        Canvas::default()
    }

    /// The name by which the figure's groups know this vertex or node, if it has such.
    fn vertex_key(&self, _id: Id) -> Option<&str> {
        None
    }

    /// What passes from one part of the figure to another in `step`.
    fn flows(&self, state: &State, step: &Step) -> Vec<Flow>;

    /// The figure as a list, if it can be one.
    fn outline(&self) -> Option<Outline> {
        None
    }

    /// What takes the place of the algorithm's own pseudocode at `step`.
    fn listing(&self, _step: &Step) -> Option<Listing> {
        None
    }

    /// What stands under the figure that was drawn last.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the figure's marks mean.
    fn legend(&self) -> Legend {
        Legend::default()
    }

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
    /// The convention in force, which is said before a run and on its result.
    pub convention: Option<String>,
    /// Its steps are those of an algorithm, which a briefing introduces.
    is_run: bool,
    /// The paragraphs that go with its figure.
    prose: Vec<String>,
    outline: Option<Arc<Outline>>,
    preface: Vec<Slide>,
    slides: Vec<Slide>,
}

impl<'a, S: Subject> Sequence<'a, S> {
    /// A section without slides, whose title is the message `title_id`.
    pub fn new(stage: &'a Stage, title_id: &str, subject: S) -> Self {
        Self {
            stage,
            title: stage.lang.word(title_id),
            outline: subject.outline().map(Arc::new),
            subject,
            state: State::default(),
            convention: None,
            is_run: false,
            prose: Vec::new(),
            preface: Vec::new(),
            slides: Vec::new(),
        }
    }

    /// Makes the changes of `step`, and adds its slide.
    pub fn add(&mut self, step: &Step, lead: &Lead) {
        self.state.apply(&step.changes);
        let slide = self.slide(step, lead);
        self.slides.push(slide);
    }

    /// The slide of `step`, in the state as it is.
    fn slide(&mut self, step: &Step, lead: &Lead) -> Slide {
        let figure = self.subject.draw(&self.state, step);
        let (shown, _) = foot::shown_formula(&step.formula);
        let blocks = step.panels.iter().filter_map(|panel| self.block(panel));
        let blocks: Vec<Block> = blocks.map(|block| block.without(&shown.text)).collect();
        let mut notes = self.subject.notes();
        let remarks = [self.convention.as_slice(), &notes].concat();
        if step.concludes() {
            notes.clone_from(&remarks);
        }
        let mut draft = self.stage.draft(&self.title, &notes);
        draft.figure(figure);
        self.subject.arrangement().draw(&mut draft, self.stage, lead, &blocks);
        self.draw_legend(&mut draft.canvas, notes.is_empty());
        let mut slide = Slide { remarks, ..draft.explain(step) };
        let annotations = self.subject.annotations(&self.state, step, &slide.scene.canvas);
        if let Some(figure) = slide.scene.canvas.find_mut(Part::Figure) {
            figure.canvas.append(annotations);
        }
        self.describe_figure(&mut slide.scene.canvas);
        slide.focus = step.current.first().and_then(|&id| self.subject.vertex_key(id)).map(String::from);
        slide.panels = (self.stage.purpose == Purpose::Lesson).then(|| Arc::new(self.panel_text(lead, &blocks)));
        slide.outline.clone_from(&self.outline);
        if let Some(previous) = self.slides.last() {
            slide.flows = Some(self.subject.flows(&self.state, step));
            slide.scene.canvas.share_groups(&previous.scene.canvas);
        }
        slide
    }

    /// The first slide tells the figure's structure, and each its values.
    fn describe_figure(&self, slide: &mut Canvas) {
        let (lang, outline) = (self.stage.lang, self.outline.as_deref().filter(|_| self.slides.is_empty()));
        let figure = slide.find(Part::Figure).map(|figure| &figure.canvas);
        slide.describe(Part::Figure, description::of_figure(&lang.word("outline-step"), outline, figure, lang));
    }

    /// Adds a slide for each step of `trace`, beside its pseudocode or the `program` of a lecturer. Fails if the deck grows too large.
    pub fn add_run(&mut self, trace: &Trace, program: Option<&Listing>) -> Result<()> {
        let listing = program.cloned().unwrap_or_else(|| trace.listing(self.stage.lang));
        self.is_run = true;
        self.stage.tally.expect(trace.steps.len())?;
        for step in &trace.steps {
            let own = self.subject.listing(step);
            let listing = own.as_ref().unwrap_or(&listing);
            self.add_with_asides(step, listing);
            if self.slides.len() == 1 {
                self.preface.extend(self.briefing(listing));
            }
            self.stage.tally.count_shapes(self.slides.last())?;
            self.stage.tally.count(self.slides.last().iter().flat_map(|slide| &slide.asides))?;
        }
        Ok(())
    }

    fn add_with_asides(&mut self, step: &Step, listing: &Listing) {
        let (mut asides, mut made) = (Vec::new(), 0);
        for Aside { step: aside, changes_shown } in step.asides.iter().filter(|_| self.stage.asks_class) {
            self.state.apply(&step.changes[made..*changes_shown]);
            made = *changes_shown;
            let own = self.subject.listing(aside);
            let slide = self.slide(aside, &Lead::Code(own.as_ref().unwrap_or(listing), &aside.lines));
            asides.push(Slide { role: Role::Aside, is_key: false, ..slide });
        }
        self.state.apply(&step.changes[made..]);
        let slide = self.slide(step, &Lead::Code(listing, &step.lines));
        self.slides.push(Slide { asides, ..slide });
    }

    /// The section of the slides that were added.
    pub fn finish(self, kind: SectionKind) -> Section {
        Section { preface: self.preface, ..Section::new(kind, self.title, self.slides) }
    }

    /// The pages in which `paragraphs` stand beside the figure. If that leaves no room, they get slides of their own
    /// before the section, and the one page is empty.
    pub fn set_prose(&mut self, paragraphs: &[String]) -> Vec<Page> {
        self.prose = paragraphs.to_vec();
        let arrangement = self.subject.arrangement();
        if arrangement.has_panels() {
            return paginate(paragraphs, arrangement.panels, PROSE_SIZE);
        }
        if !paragraphs.is_empty() {
            self.preface.extend(preface::prose(self.stage, &self.title, paragraphs));
        }
        vec![Page::default()]
    }

    /// A section that shows one `step`, on as many key slides as the `paragraphs` beside it need.
    pub fn with_prose(mut self, kind: SectionKind, paragraphs: &[String], step: &Step) -> Section {
        for page in self.set_prose(paragraphs) {
            self.add(step, &Lead::Prose(&page));
        }
        for slide in &mut self.slides {
            slide.is_key = true;
        }
        self.finish(kind)
    }

    /// On every slide if it is asked for. Otherwise a run has it in its briefing, and another section on its first slide,
    /// if the line under the body `is_free` and holds it.
    fn draw_legend(&self, canvas: &mut Canvas, is_free: bool) {
        let area = match self.stage.panels {
            Some(panels) if panels.legend => BODY.below(BODY.height - legend::HEIGHT),
            None if is_free && self.slides.is_empty() && !self.is_run => NOTES,
            _ => return,
        };
        self.subject.legend().draw_rows(canvas, self.stage.theme.quiet, area);
    }

    /// The slide with what the steps leave out, if they leave out anything. The first step must have been added.
    fn briefing(&self, listing: &Listing) -> Option<Slide> {
        let (first, legend, notes) = (&self.slides.first()?.scene.canvas, self.subject.legend(), self.subject.notes());
        let lacks_legend = !legend.is_empty() && first.find(Part::Legend).is_none();
        let exhibit = match first.find(Part::Code) {
            None => Exhibit::Code(listing),
            Some(_) if lacks_legend || self.convention.is_some() => {
                Exhibit::Figure(first.find(Part::Figure)?.canvas.clone(), &notes, self.subject.arrangement().panels)
            }
            Some(_) => return None,
        };
        Some(preface::briefing(self.stage, &self.title, exhibit, &legend, self.convention.as_deref()))
    }

    fn panel_text(&self, lead: &Lead, blocks: &[Block]) -> PanelText {
        let known = self.slides.last().and_then(|slide| Some(Arc::clone(&slide.panels.as_ref()?.legend)));
        let legend = known.unwrap_or_else(|| Sample::all(self.stage, self.subject.legend()));
        PanelText::new(self.stage, lead, &self.prose, blocks, legend)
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
