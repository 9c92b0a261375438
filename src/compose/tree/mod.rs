//! Slides about a game's tree.

mod figure;
mod geometry;
mod node;
mod sketches;
mod story;
mod view;

use self::figure::{Figure, Inside};
use self::node::{Form, NodeLook, Progress};
use self::view::View;
use super::legend;
use super::panels::{Block, Lead};
use super::slide::{Section, Slide, Stage};
use crate::algorithms::search::Solution;
use crate::algorithms::{Algorithm, SearchMethod};
use crate::error::Result;
use crate::graph::{Tree, Turn};
use crate::input::Game;
use crate::text::Phrase;
use crate::text::font::Font;
use crate::trace::{Change, State, Step};

pub struct TreeStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    tree: Tree,
}

/// An algorithm's answer, and all that it found on the way.
pub struct Finding {
    solution: Solution,
    changes: Vec<Change>,
}

/// The slides of one section, drawn in order.
struct Sequence<'a> {
    stage: &'a Stage,
    title: String,
    view: View<'a>,
    inside: Inside,
    state: State,
    legend: Vec<(NodeLook, &'static str)>,
    slides: Vec<Slide>,
}

impl<'a> TreeStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage) -> Result<Self> {
        Ok(Self { game, stage, tree: game.drawn_tree()? })
    }

    pub fn run(&self, algorithm: &Algorithm, method: SearchMethod) -> Result<(Finding, Section)> {
        let (solution, steps) = self.game.trace_search(&self.tree, method, self.game.options.detail)?;
        let changes: Vec<Change> = steps.iter().flat_map(|step| step.changes.iter().copied()).collect();
        let has_stack = changes.iter().any(|change| matches!(change, Change::Push(_)));
        let code = self.stage.lang.word(&format!("{}-code", algorithm.name));
        let content = self.content_widths(Inside::Values, &changes);
        let mut sequence =
            self.sequence(&format!("{}-title", algorithm.name), Inside::Values, &content, code.lines().count());
        if steps.len() > 1 {
            let look = |progress| NodeLook(Form::Inner(Turn::Min), progress);
            sequence
                .legend
                .extend([(look(Progress::Unvisited), "legend-unknown"), (look(Progress::Current), "legend-current")]);
            sequence.legend.extend(has_stack.then_some((look(Progress::Open), "legend-open")));
        }
        for step in &steps {
            sequence.state.apply(&step.changes);
            let block = match sequence.state.stack[..] {
                [] => self.found_so_far(&sequence.state, step, &solution),
                _ => self.stack(&sequence.state),
            };
            sequence.add(step, &Lead::Code(&code, &step.lines), &[block]);
        }
        Ok((Finding { solution, changes }, Section { is_run: true, ..sequence.finish() }))
    }

    /// The values of the inner nodes, latest first; at the end, the best line.
    fn found_so_far(&self, state: &State, step: &Step, solution: &Solution) -> Block<'static> {
        use crate::text::notation::{self, Formula};
        let tree = &self.tree;
        if step.concludes {
            let names = tree.names(tree.follow(&solution.best_line));
            return Block::Result("panel-best-line", Formula::eliding(|keep| notation::joined(&names, " → ", keep)));
        }
        let valued =
            tree.ids().rev().filter(|&id| tree[id].ending.is_none()).filter_map(|id| Some((id, state[id].value?)));
        // No-break spaces keep each equation on one line.
        let equations: Vec<String> =
            valued.map(|(id, value)| format!("{}\u{a0}=\u{a0}{}", tree.name(id), tree.show(value.amount))).collect();
        if equations.is_empty() {
            Block::Empty
        } else {
            Block::Result("panel-backed-up", Formula::eliding(|keep| notation::list(&equations, keep)))
        }
    }

    fn stack(&self, state: &State) -> Block<'static> {
        let tree = &self.tree;
        let calls = state.stack.iter().rev().take(Block::MOST_CALLS).map(|&id| {
            let call = Phrase::new("panel-call").with("s", tree.name(id)).with("turn", tree[id].turn.name());
            (
                self.stage.lang.say(&call),
                state[id].value.map(|value| format!("v = {}", tree.show(value.amount))).unwrap_or_default(),
            )
        });
        Block::Stack { calls: calls.collect(), depth: state.stack.len() }
    }

    /// For each node, the width in ems of the widest text that it holds as `changes` are made.
    fn content_widths(&self, inside: Inside, changes: &[Change]) -> Vec<f64> {
        let blank = State::new(self.tree.len());
        let mut widths: Vec<f64> =
            self.tree.ids().map(|id| Font::Bold.width(&inside.text(&self.tree, id, &blank), 1.0)).collect();
        for change in changes {
            if let &Change::Value(id, value) = change {
                widths[id] = widths[id].max(Font::Bold.width(&value.typeset(self.tree.writes_fractions), 1.0));
            }
        }
        widths
    }

    fn sequence<'s>(&'s self, title_id: &str, inside: Inside, content: &'s [f64], code_lines: usize) -> Sequence<'s> {
        let key = |form, id| (NodeLook(form, Progress::Done), id);
        Sequence {
            stage: self.stage,
            title: self.stage.lang.word(title_id),
            view: View::new(&self.tree, content, code_lines),
            inside,
            state: State::new(self.tree.len()),
            legend: vec![
                key(Form::Inner(Turn::Max), "legend-max"),
                key(Form::Inner(Turn::Min), "legend-min"),
                key(Form::Terminal(Turn::Min), "legend-terminal"),
            ],
            slides: Vec::new(),
        }
    }
}

impl Sequence<'_> {
    fn add(&mut self, step: &Step, lead: &Lead, blocks: &[Block]) {
        let stage = self.stage;
        self.view.follow(step);
        let mut draft = stage.draft(&self.title, &self.notes());
        draft.figure(
            Figure { view: &self.view, theme: &stage.theme, inside: self.inside, state: &self.state, step }.draw(),
        );
        self.view.arrangement.draw(&mut draft, stage, lead, blocks);
        legend::draw(&mut draft.canvas, stage, &self.legend, |canvas, look, frame| {
            look.draw(canvas, &stage.theme, frame);
        });
        self.slides.push(draft.explain(step));
    }

    fn notes(&self) -> Vec<String> {
        let tree = self.view.metrics.tree;
        let top_ply = self.view.placed.first().and_then(|top| top.entry.part.id()).map_or(0, |top| tree[top].ply);
        let folded = Phrase::new("note-folded").with("count", tree.len()).with("above", top_ply);
        self.view.is_folded.then(|| self.stage.lang.say(&folded)).into_iter().collect()
    }

    fn finish(self) -> Section {
        Section::new(self.title, self.slides)
    }
}
