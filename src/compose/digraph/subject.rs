//! A digraph as the subject of a section: its figure, its legend, and the panels that list its vertices.

use super::figure::Figure;
use super::large::Atlas;
use super::look::{Look, Standing};
use super::moment::Moment;
use super::placement::Placement;
use super::window::Window;
use super::{DigraphStory, levels};
use crate::compose::legend::Legend;
use crate::compose::motion::{self, Flow};
use crate::compose::outline::Outline;
use crate::compose::panels::{Arrangement, Block};
use crate::compose::sequence::Subject;
use crate::game::options::{Layout, View};
use crate::graph::Id;
use crate::graph::Outcome;
use crate::scene::Canvas;
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::marks::InKernel;
use crate::trace::{Facts, Panel, State, Step, Value};

/// On all its steps together.
const MOST_CELLS_IN_RUN: usize = 300_000;

/// The digraph of a story, as one section shows it.
pub struct DigraphSubject<'a> {
    story: &'a DigraphStory<'a>,
    /// The function whose values are shown.
    pub function: Option<&'a str>,
    /// The look of a vertex that is not yet decided.
    pub undecided: Standing,
    legend: Vec<(Look, &'static str)>,
    /// The drawing with names, if there is one, and the part of it that is in view.
    view: Option<(&'a Placement, Window)>,
    /// The vertices of each level, in a run that groups them.
    levels: Vec<Vec<Id>>,
    /// What takes the place of `view` once they are grouped.
    columns: Option<&'a Placement>,
    /// Whether the figure that was drawn last is that of `view`.
    is_planned: bool,
    /// `view` is kept for the result, and the steps are close-ups.
    is_for_result: bool,
}

impl<'a> DigraphSubject<'a> {
    /// Without values, and with nothing undecided.
    pub fn new(story: &'a DigraphStory<'a>, legend: Vec<(Look, &'static str)>) -> Self {
        let view = story.placement.as_ref().map(in_view);
        let (levels, undecided) = (Vec::new(), Standing::Plain);
        Self {
            story,
            function: None,
            undecided,
            legend,
            view,
            levels,
            columns: None,
            is_planned: false,
            is_for_result: false,
        }
    }

    /// Prepares for a run that groups the vertices by level, with the `placements` for before and after, if they differ.
    pub fn group_by_level(&mut self, placements: &'a Option<[Placement; 2]>) {
        self.levels = self.story.graph.layers();
        if let Some([before, after]) = placements {
            (self.view, self.columns) = (Some(in_view(before)), Some(after));
        }
    }

    /// Prepares for a run of this many `steps`. A large table on each of very many would go past the limit on shapes.
    pub fn expect(&mut self, steps: usize) {
        let options = &self.story.game.options;
        let is_our_choice = options.view == View::Auto && options.layout == Layout::Auto;
        self.is_for_result = is_our_choice && self.has_table() && steps * self.story.graph.len() > MOST_CELLS_IN_RUN;
    }

    fn has_table(&self) -> bool {
        self.view.as_ref().is_some_and(|(placement, _)| placement.plan.table().is_some())
    }

    /// `None` where the step needs the atlas. A window that nobody asked for gives way to the whole for a result.
    fn draw_planned(&mut self, moment: Moment) -> Option<Canvas> {
        let (story, Moment { state, step, mut function, undecided }) = (self.story, moment);
        let (graph, theme) = (&story.graph, &story.stage.theme);
        let (placement, window) = self.view.as_mut()?;
        if window.is_partial() && step.concludes() && story.game.options.view != View::Window {
            return None;
        }
        if self.is_for_result && !step.concludes() {
            return None;
        }
        let mut canvas = Canvas::default();
        if let Some(columns) = self.columns.filter(|_| moment.is_grouped()) {
            let area = columns.arrangement.figure;
            (*placement, *window) = (columns, Window::new(&columns.plan, area.below(levels::HEADING)));
            let frame = |x: Id| columns.plan.boxes[x].moved(window.shift());
            // A badge would only repeat the heading of its column.
            if levels::draw_bands(&mut canvas, theme, &self.levels, frame, area, moment.level()) {
                function = None;
            }
        } else if moment.is_grouped() && !window.is_partial() && !step.concludes() {
            levels::draw_in_place(&mut canvas, theme, &self.levels, &placement.plan, window.shift(), moment.level());
        }
        let figure = Figure { graph, plan: &placement.plan, theme, routes: &placement.routes, function, undecided };
        canvas.append(figure.draw(window, state, step));
        if window.is_partial() {
            let shown = graph.ids().filter(|&x| window.shows(placement.plan.footprint(x))).count();
            let notice = Phrase::new("note-window").with("shown", shown).with("count", graph.len());
            window.draw_notice(&mut canvas, theme, &story.stage.lang.say(&notice));
        }
        Some(canvas)
    }

    /// The vertices that the drawing with names shows, those of `step` first.
    fn in_window(&self, step: &Step) -> Vec<Id> {
        let Some((placement, window)) = &self.view else { return Vec::new() };
        let all = step.current.iter().chain(&step.considered).copied().chain(self.story.graph.ids());
        all.filter(|&x| window.shows(placement.plan.footprint(x))).collect()
    }
}

fn in_view(placement: &Placement) -> (&Placement, Window) {
    (placement, Window::new(&placement.plan, placement.arrangement.figure))
}

impl Subject for DigraphSubject<'_> {
    fn arrangement(&self) -> Arrangement {
        self.view.as_ref().map_or(self.story.arrangement, |(placement, _)| placement.arrangement)
    }

    fn draw(&mut self, state: &State, step: &Step) -> Canvas {
        let (story, area) = (self.story, self.arrangement().figure);
        let moment = Moment { state, step, function: self.function, undecided: self.undecided };
        let planned = self.draw_planned(moment);
        self.is_planned = planned.is_some();
        let (mut figure, named) = planned.map(|figure| (figure, self.in_window(step))).unwrap_or_else(|| {
            let atlas = story.atlas.get_or_init(|| Atlas::new(story.game, &story.graph, area));
            atlas.draw(&story.graph, story.stage, moment, story.game.options.view != View::Whole)
        });
        story.keys.draw_only(&mut figure, &story.stage.theme, area, named.iter().map(|&x| story.graph.name(x)));
        figure
    }

    fn vertex_key(&self, id: Id) -> Option<&str> {
        Some(self.story.graph.key(id))
    }

    fn flows(&self, state: &State, step: &Step) -> Vec<Flow> {
        motion::values_along_arcs(state, step, |x| self.story.graph.key(x))
    }

    fn outline(&self) -> Option<Outline> {
        Outline::of_digraph(&self.story.graph, self.story.stage.lang)
    }

    fn notes(&self) -> Vec<String> {
        let (graph, mut notes) = (&self.story.graph, Vec::new());
        if let Some((placement, _)) = self.view.as_ref().filter(|_| self.is_planned)
            && !placement.plan.draws_all_arcs
        {
            notes.push(Phrase::new("note-some-arcs").with("count", graph.game_size().1));
        }
        notes.extend(graph.added.map(|added| Phrase::new("note-added").with("added", graph.name(added))));
        notes.iter().map(|note| self.story.stage.lang.say(note)).collect()
    }

    fn legend(&self) -> Legend {
        let stage = self.story.stage;
        Legend::new(stage, &self.legend, |canvas, look, frame| {
            if self.has_table() && !self.is_for_result {
                look.draw_cell(canvas, &stage.theme, frame);
            } else {
                look.draw(canvas, &stage.theme, frame);
            }
        })
    }

    fn block(&self, panel: &Panel, state: &State) -> Option<Block> {
        let graph = &self.story.graph;
        match panel {
            Panel::Kernel(heading) => {
                let members = state.marked(graph.ids(), InKernel(true));
                Some(Block::Result(heading, Formula::set("K", &graph.labels(&members))))
            }
            Panel::Outcomes => Some(self.outcomes(state)),
            Panel::Stack => Some(self.stack(state, self.function?)),
            _ => None,
        }
    }
}

impl DigraphSubject<'_> {
    fn outcomes(&self, state: &State) -> Block {
        let graph = &self.story.graph;
        let lines = [Outcome::Lost, Outcome::Won, Outcome::Drawn].map(|outcome| {
            let (name, members) = (outcome.letter(), state.marked(graph.ids(), outcome));
            Formula::set(name, &graph.labels(&members)).or(format!("|{name}| = {}", members.len()))
        });
        Block::Facts(Facts { heading: Phrase::new("retrograde-heading"), lines: lines.into(), present: None })
    }

    fn stack(&self, state: &State, function: &str) -> Block {
        let calls = state.stack().iter().rev().take(Block::MOST_CALLS).map(|&x| {
            let value = state.get::<Value>(x).map_or("?".into(), |value| value.typeset(false));
            (self.story.graph.call(function, x), format!("= {value}"))
        });
        Block::Stack { calls: calls.collect(), depth: state.stack().len() }
    }
}
