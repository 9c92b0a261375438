//! Slides about a game's tree.

mod effort;
mod figure;
mod geometry;
mod node;
pub mod on_paper;
mod sketches;
mod story;
mod tags;
mod view;
mod working;

pub use sketches::draw as sketch;

use self::figure::{Figure, Inside};
use self::geometry::Metrics;
use self::node::{Form, Kind, NodeLook, Progress};
use self::view::View;
use super::keys::Keys;
use super::legend;
use super::panels::{Block, Lead};
use super::slide::{Section, Slide, Stage};
use crate::algorithms::search::Solution;
use crate::algorithms::{Algorithm, SearchMethod};
use crate::compose::SectionKind;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::search_options::Shapes;
use crate::graph::{Tree, Turn};
use crate::run::{self, Run, Tracing};
use crate::scene::{Stroke, point};
use crate::text::font::Font;
use crate::text::{Phrase, bidi, wrap};
use crate::trace::{Change, State, Step};

pub struct TreeStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    pub tree: Tree,
    keys: Keys,
    /// What stands before a player's number, if the story is told by player and not of MAX and MIN.
    player_tag: Option<String>,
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
    keys: &'a Keys,
    view: View<'a>,
    inside: Inside<'a>,
    state: State,
    legend: Vec<(NodeLook, &'static str)>,
    notes: Vec<String>,
    slides: Vec<Slide>,
}

impl<'a> TreeStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage, algorithms: &[&Algorithm]) -> Result<Self> {
        /// In ems.
        const LONGEST_LABEL: f64 = 10.0;
        let methods: Vec<SearchMethod> = algorithms.iter().filter_map(|algorithm| algorithm.search()).collect();
        let mut tree =
            run::drawn_tree(game, *methods.first().ok_or_else(|| Error::new("no tree algorithm was chosen"))?)?;
        let mut keys = Keys::default();
        tree.relabel(|text| match wrap::one_line(text) {
            line if Font::Bold.width(&line, 1.0) <= LONGEST_LABEL => bidi::isolated(&line),
            line => keys.stand_in(&line, LONGEST_LABEL * 0.7),
        });
        let by_player = !tree.player_names.is_empty() && methods.iter().all(|method| method.by_player);
        Ok(Self { game, stage, tree, keys, player_tag: by_player.then(|| stage.lang.word("player-tag")) })
    }

    pub fn run(&self, algorithm: &'static Algorithm, method: SearchMethod) -> Result<(Finding, Section)> {
        let Run { answer: solution, steps } = run::search(self.game, &self.tree, method, Tracing::AsChosen)?;
        let changes: Vec<Change> = steps.iter().flat_map(|step| step.changes.iter().copied()).collect();
        let has_stack = changes.iter().any(|change| matches!(change, Change::Push(_)));
        let code =
            self.stage.lang.say(&self.game.options.search.conventions.phrase(&format!("{}-code", algorithm.name)));
        let inside = if method.by_player { Inside::Payoffs(&solution.payoffs) } else { Inside::Values };
        let content = self.content_widths(inside, &changes);
        let mut sequence = self.sequence(&format!("{}-title", algorithm.name), inside, &content, code.lines().count());
        sequence.notes.extend(method.prunes.then(|| self.convention()));
        if steps.len() > 1 {
            sequence.legend.extend([
                self.key(Progress::Unvisited, "legend-unknown"),
                self.key(Progress::Current, "legend-current"),
            ]);
            sequence.legend.extend(has_stack.then(|| self.key(Progress::Open, "legend-open")));
        }
        sequence.legend.extend(method.prunes.then(|| self.key(Progress::Cut, "legend-cut")));
        self.stage.tally.expect(steps.len()).map_err(|error| self.game.blame("detail", error))?;
        for step in &steps {
            sequence.state.apply(&step.changes);
            sequence.add(step, &Lead::Code(&code, &step.lines), &self.blocks(&sequence.state, step, &solution));
            self.stage.tally.count_shapes(sequence.slides.last()).map_err(|error| self.game.blame("detail", error))?;
        }
        let section = sequence.finish(SectionKind::Run(algorithm));
        Ok((Finding { solution, changes }, section))
    }

    /// The kinds of node that the tree has.
    fn legend(&self, shapes: Shapes) -> Vec<(NodeLook, &'static str)> {
        let by_player = self.player_tag.is_some();
        let keys = [
            (Kind::Inner, Turn::Max, if by_player { "legend-first-player" } else { "legend-max" }),
            (Kind::Inner, Turn::Min, if by_player { "legend-other-player" } else { "legend-min" }),
            (Kind::Inner, Turn::Chance, "legend-chance"),
            (Kind::Terminal, Turn::Min, "legend-terminal"),
            (Kind::CutOff, Turn::Min, "legend-cut-off"),
        ];
        let occurs = |&(kind, turn, _): &(Kind, Turn, &str)| {
            self.tree.nodes().iter().any(|node| Kind::of(node) == kind && (kind != Kind::Inner || node.turn == turn))
        };
        keys.into_iter()
            .filter(occurs)
            .map(|(kind, turn, id)| (NodeLook(Form::new(shapes, kind, turn), Progress::Done), id))
            .collect()
    }

    /// Who the players are, if they have names.
    pub fn cast(&self) -> Option<String> {
        let role = |player: usize| match &self.player_tag {
            Some(tag) => format!("{tag}{}", player + 1),
            None => Turn::CHOICES[player].1.name().to_owned(),
        };
        let roles = self
            .tree
            .player_names
            .iter()
            .enumerate()
            .map(|(player, name)| format!("{}: {}", role(player), bidi::isolated(name)));
        roles.reduce(|before, next| format!("{before} · {next}"))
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
                let text = match inside {
                    Inside::Payoffs(all) => self.tree.show_all(&all[id]),
                    _ => value.typeset(self.tree.writes_fractions),
                };
                widths[id] = widths[id].max(Font::Bold.width(&text, 1.0));
            }
        }
        widths
    }

    fn sequence<'s>(
        &'s self,
        title_id: &str,
        inside: Inside<'s>,
        content: &'s [f64],
        code_lines: usize,
    ) -> Sequence<'s> {
        let (shapes, player_tag) = (self.game.options.search.shapes, self.player_tag.as_deref());
        Sequence {
            stage: self.stage,
            title: self.stage.lang.word(title_id),
            keys: &self.keys,
            view: View::new(
                Metrics { tree: &self.tree, content, font: 24.0, shapes, player_tag, least_side: 0.0 },
                code_lines,
                self.keys.height(),
            ),
            inside,
            state: State::new(self.tree.len()),
            legend: self.legend(shapes),
            notes: self.cast().into_iter().collect(),
            slides: Vec::new(),
        }
    }
}

impl Sequence<'_> {
    fn add(&mut self, step: &Step, lead: &Lead, blocks: &[Block]) {
        let stage = self.stage;
        self.view.follow(step);
        let mut draft = stage.draft(&self.title, &self.notes());
        let figure = Figure {
            view: &self.view,
            theme: &stage.theme,
            inside: self.inside,
            state: &self.state,
            step,
            has_blanks: false,
        };
        let (mut figure, tree) = (figure.draw(), self.view.metrics.tree);
        let mentioned = step.current.iter().chain(&step.considered).flat_map(|&id| {
            [Some(tree.name(id)), tree[id].labels.move_label.as_deref(), tree[id].labels.position.as_deref()]
        });
        self.keys.draw(&mut figure, &stage.theme, self.view.arrangement.figure, mentioned.flatten());
        draft.figure(figure);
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

    fn finish(self, kind: SectionKind) -> Section {
        Section::new(kind, self.title, self.slides)
    }
}
