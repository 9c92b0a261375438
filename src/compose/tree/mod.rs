//! Slides about a game's tree.

mod effort;
mod figure;
mod geometry;
mod node;
mod sketches;
mod story;
mod tags;
mod view;
mod working;

use self::figure::{Figure, Inside};
use self::node::{Form, Kind, NodeLook, Progress};
use self::view::View;
use super::legend;
use super::panels::{Block, Lead};
use super::slide::{Section, Slide, Stage};
use crate::algorithms::search::Solution;
use crate::algorithms::{Algorithm, Method, SearchMethod};
use crate::error::{Error, Result};
use crate::graph::{Tree, Turn};
use crate::input::Game;
use crate::scene::{Stroke, point};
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
    notes: Vec<String>,
    slides: Vec<Slide>,
}

impl<'a> TreeStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage, algorithms: &[&Algorithm]) -> Result<Self> {
        let mut first = None;
        for algorithm in algorithms {
            if let Method::Search(method) = algorithm.method {
                game.check_searchable(algorithm, method)?;
                first.get_or_insert(method);
            }
        }
        let method = first.ok_or_else(|| Error::new("no tree algorithm was chosen"))?;
        Ok(Self { game, stage, tree: game.drawn_tree(method)? })
    }

    pub fn run(&self, algorithm: &Algorithm, method: SearchMethod) -> Result<(Finding, Section)> {
        let (solution, steps) = self.game.trace_search(&self.tree, method, self.game.options.detail)?;
        let changes: Vec<Change> = steps.iter().flat_map(|step| step.changes.iter().copied()).collect();
        let has_stack = changes.iter().any(|change| matches!(change, Change::Push(_)));
        let code =
            self.stage.lang.say(&self.game.options.search.conventions.phrase(&format!("{}-code", algorithm.name)));
        let content = self.content_widths(Inside::Values, &changes);
        let mut sequence =
            self.sequence(&format!("{}-title", algorithm.name), Inside::Values, &content, code.lines().count());
        sequence.notes.extend(method.prunes.then(|| self.convention()));
        if steps.len() > 1 {
            sequence.legend.extend([
                self.key(Progress::Unvisited, "legend-unknown"),
                self.key(Progress::Current, "legend-current"),
            ]);
            sequence.legend.extend(has_stack.then(|| self.key(Progress::Open, "legend-open")));
        }
        sequence.legend.extend(method.prunes.then(|| self.key(Progress::Cut, "legend-cut")));
        for step in &steps {
            sequence.state.apply(&step.changes);
            sequence.add(step, &Lead::Code(&code, &step.lines), &self.blocks(&sequence.state, step, &solution));
        }
        Ok((Finding { solution, changes }, Section { is_run: true, ..sequence.finish() }))
    }

    /// The convention in force, in a line.
    fn convention(&self) -> String {
        let search = &self.game.options.search;
        let rules = self.stage.lang.say(&search.conventions.phrase("note-convention"));
        search.source.map_or_else(|| rules.clone(), |source| format!("{source}: {rules}"))
    }

    fn key(&self, progress: Progress, id: &'static str) -> (NodeLook, &'static str) {
        (NodeLook(Form::new(self.game.options.search.shapes, Kind::Inner, Turn::Min), progress), id)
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
        let shapes = self.game.options.search.shapes;
        let keys = [
            (Kind::Inner, Turn::Max, "legend-max"),
            (Kind::Inner, Turn::Min, "legend-min"),
            (Kind::Inner, Turn::Chance, "legend-chance"),
            (Kind::Terminal, Turn::Min, "legend-terminal"),
            (Kind::CutOff, Turn::Min, "legend-cut-off"),
        ];
        let occurs = |&(kind, turn, _): &(Kind, Turn, &str)| {
            self.tree.nodes().iter().any(|node| Kind::of(node) == kind && (kind != Kind::Inner || node.turn == turn))
        };
        let legend = keys
            .into_iter()
            .filter(occurs)
            .map(|(kind, turn, id)| (NodeLook(Form::new(shapes, kind, turn), Progress::Done), id));
        Sequence {
            stage: self.stage,
            title: self.stage.lang.word(title_id),
            view: View::new(&self.tree, content, shapes, code_lines),
            inside,
            state: State::new(self.tree.len()),
            legend: legend.collect(),
            notes: Vec::new(),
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
            if look.1 == Progress::Cut {
                canvas.line(
                    frame.corner(),
                    frame.corner() + point(frame.width, frame.height),
                    Stroke::new(stage.theme.arc, 1.2).dashed(),
                );
                node::strike(canvas, frame.centre(), point(14.0, 14.0), Stroke::new(stage.theme.ink, 2.0));
            } else {
                look.draw(canvas, &stage.theme, frame);
            }
        });
        self.slides.push(draft.explain(step));
    }

    fn notes(&self) -> Vec<String> {
        let tree = self.view.metrics.tree;
        let top_ply = self.view.placed.first().and_then(|top| top.entry.part.id()).map_or(0, |top| tree[top].ply);
        let folded = Phrase::new("note-folded").with("count", tree.len()).with("above", top_ply);
        self.notes.iter().cloned().chain(self.view.is_folded.then(|| self.stage.lang.say(&folded))).collect()
    }

    fn finish(self) -> Section {
        Section::new(self.title, self.slides)
    }
}
