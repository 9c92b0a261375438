//! Slides about a game's digraph.

mod bands;
mod figure;
pub mod look;
pub mod on_paper;
mod outcomes;
pub mod placement;
pub mod plain;
mod sketches;
mod story;
mod vertex;
mod window;

pub use sketches::draw as sketch;

use std::cell::RefCell;
use std::collections::HashMap;

use self::figure::Figure;
use self::look::{Attention, Look, Standing};
use self::placement::Placement;
use self::window::Window;
use super::keys::Keys;
use super::legend;
use super::panels::{Block, Lead};
use super::slide::{Section, Slide, Stage};
use crate::algorithms::kernel::Solution;
use crate::algorithms::{Algorithm, KernelMethod};
use crate::compose::SectionKind;
use crate::error::Result;
use crate::game::Game;
use crate::game::options::Layout;
use crate::graph::Digraph;
use crate::layout::NAME_WIDTH;
use crate::run::{self, Run, Tracing};
use crate::scene::Curve;
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::notation::Formula;
use crate::text::wrap;
use crate::trace::{Arc, Change, State, Step};

/// A digraph, laid out once for all its slides.
pub struct DigraphStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    graph: Digraph,
    placement: Placement,
    routes: RefCell<HashMap<Arc, Vec<Curve>>>,
    notes: Vec<String>,
    keys: Keys,
}

/// The slides of one section, drawn in order.
struct Sequence<'a> {
    story: &'a DigraphStory<'a>,
    title: String,
    figure: Figure<'a>,
    window: Window,
    state: State,
    legend: Vec<(Look, &'static str)>,
    slides: Vec<Slide>,
}

const KERNEL_KEY: (Look, &str) = (Look(Standing::Kernel, Attention::None), "legend-kernel");
const OUTSIDE_KEY: (Look, &str) = (Look(Standing::Plain, Attention::None), "legend-outside");
const CURRENT_KEY: (Look, &str) = (Look(Standing::Plain, Attention::Current), "legend-current");
const CONSIDERED_KEY: (Look, &str) = (Look(Standing::Plain, Attention::Considered), "legend-considered");

impl<'a> DigraphStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage, mut graph: Digraph, warnings: &mut Vec<String>) -> Result<Self> {
        let size_check = game
            .options
            .limits
            .drawn_positions
            .check(graph.len())
            .and(game.options.limits.drawn_moves.check(graph.arc_count()));
        size_check.map_err(|error| game.blame_size(error))?;
        let keys = fill_vertices(game, &mut graph);
        let placement = Placement::choose(game, &graph, keys.height(), warnings)?;

        let mut notes = Vec::new();
        if !placement.plan.draws_all_arcs {
            let id = if placement.layout == Layout::Grid { "note-bands" } else { "note-some-arcs" };
            notes.push(Phrase::new(id).with("count", graph.game_size().1));
        }
        if !placement.fits() {
            notes.push(Phrase::new("note-window"));
        }
        notes.extend(graph.added.map(|added| Phrase::new("note-added").with("added", graph.name(added))));
        let notes = notes.iter().map(|note| stage.lang.say(note)).collect();
        Ok(Self { game, stage, graph, placement, routes: RefCell::default(), notes, keys })
    }

    pub fn run(&self, algorithm: &'static Algorithm, method: KernelMethod) -> Result<(Solution, Section)> {
        let Run { answer: solution, steps } = run::kernel(self.game, &self.graph, method, Tracing::AsChosen)?;
        let lang = self.stage.lang;
        let code = lang.word(&format!("{}-code", algorithm.name));
        let changes = || steps.iter().flat_map(|step| &step.changes);
        let has_stack = changes().any(|change| matches!(change, Change::Push(_)));
        let has_working = has_stack || steps.iter().any(|step| step.facts.is_some());

        let mut legend = vec![KERNEL_KEY, OUTSIDE_KEY];
        if steps.len() > 1 {
            legend.extend([(Look(Standing::Unknown, Attention::None), "legend-unknown"), CURRENT_KEY, CONSIDERED_KEY]);
            legend.extend(has_stack.then_some((Look(Standing::Unknown, Attention::Open), "legend-open")));
            if changes().any(|change| matches!(change, Change::Remove(_))) {
                legend.push((Look(Standing::Plain, Attention::Removed), "legend-removed"));
            }
        }
        let mut sequence = self.sequence(&format!("{}-title", algorithm.name), legend);
        sequence.figure.function = method.function;
        sequence.figure.undecided = Standing::Unknown;
        self.stage.tally.expect(steps.len()).map_err(|error| self.game.blame("detail", error))?;
        for step in &steps {
            sequence.state.apply(&step.changes);
            let working = match (&step.facts, method.function) {
                (Some(facts), _) => Block::Facts(facts),
                (None, Some(function)) if !sequence.state.stack.is_empty() => self.stack(&sequence.state, function),
                _ => Block::Empty,
            };
            let kernel = sequence.kernel(if step.concludes { "panel-kernel" } else { "panel-kernel-so-far" });
            let blocks = if has_working { vec![working, kernel] } else { vec![kernel] };
            sequence.add(step, &Lead::Code(&code, &step.lines), &blocks);
            self.stage.tally.count_shapes(sequence.slides.last()).map_err(|error| self.game.blame("detail", error))?;
        }
        Ok((solution, sequence.finish(SectionKind::Run(algorithm))))
    }

    fn stack(&self, state: &State, function: &str) -> Block<'static> {
        let calls = state.stack.iter().rev().take(Block::MOST_CALLS).map(|&x| {
            (
                self.graph.call(function, x),
                state[x].value.map_or("= ?".into(), |value| format!("= {}", value.typeset(false))),
            )
        });
        Block::Stack { calls: calls.collect(), depth: state.stack.len() }
    }

    fn sequence(&self, title_id: &str, legend: Vec<(Look, &'static str)>) -> Sequence<'_> {
        let Placement { plan, arrangement, .. } = &self.placement;
        Sequence {
            story: self,
            title: self.stage.lang.word(title_id),
            figure: Figure {
                graph: &self.graph,
                plan,
                theme: &self.stage.theme,
                routes: &self.routes,
                function: None,
                undecided: Standing::Plain,
            },
            window: Window::new(plan, arrangement.figure),
            state: State::new(self.graph.len()),
            legend,
            slides: Vec::new(),
        }
    }
}

/// Puts the boards into the vertices, and keys the names that are too long for them.
fn fill_vertices(game: &Game, graph: &mut Digraph) -> Keys {
    const MOST_LINES: usize = 4;
    const LONGEST_SIDE: usize = 12;
    let mut keys = Keys::default();
    for x in graph.ids() {
        let picture = graph.is_position(x).then(|| game.rules.picture(&graph.vertex(x).position)).flatten();
        if let Some(board) =
            picture.filter(|picture| (1..=LONGEST_SIDE).contains(&picture.size().0.max(picture.size().1)))
        {
            graph.boards.insert(x, board);
        } else if wrap::wrap(graph.name(x), Font::Bold, 1.0, NAME_WIDTH).len() > MOST_LINES {
            graph.names.insert(x, keys.stand_in(graph.name(x), NAME_WIDTH));
        }
    }
    keys
}

impl Sequence<'_> {
    fn kernel(&self, heading: &'static str) -> Block<'static> {
        Block::Result(heading, Formula::set("K", &self.story.graph.labels(&self.state.kernel())))
    }

    fn add(&mut self, step: &Step, lead: &Lead, blocks: &[Block]) {
        let stage = self.story.stage;
        let mut draft = stage.draft(&self.title, &self.story.notes);
        let mut figure = self.figure.draw(&mut self.window, &self.state, step);
        let mentioned = step.current.iter().chain(&step.considered).map(|&x| self.story.graph.name(x));
        self.story.keys.draw(&mut figure, &stage.theme, self.story.placement.arrangement.figure, mentioned);
        draft.figure(figure);
        self.story.placement.arrangement.draw(&mut draft, stage, lead, blocks);
        legend::draw(&mut draft.canvas, stage, &self.legend, |canvas, look, frame| {
            look.draw(canvas, &stage.theme, frame);
        });
        self.slides.push(draft.explain(step));
    }

    fn finish(self, kind: SectionKind) -> Section {
        Section::new(kind, self.title, self.slides)
    }
}
