//! Slides about a game's tree.

mod effort;
mod figure;
mod geometry;
mod node;
pub mod on_paper;
mod sketches;
mod story;
mod subject;
mod tags;
mod view;

pub use sketches::draw as sketch;

use self::figure::Inside;
use self::geometry::Metrics;
use self::node::{Form, Kind, NodeLook, Progress};
use self::subject::TreeSubject;
use self::view::View;
use super::keys::Keys;
use super::panels::Needs;
use super::sequence::Sequence;
use super::slide::{Section, Stage};
use crate::algorithms::search::Valuation;
use crate::algorithms::{Algorithm, SearchMethod};
use crate::compose::SectionKind;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::search_options::Shapes;
use crate::graph::{Tree, Turn};
use crate::run::{self, Run, Tracing};
use crate::text::font::Font;
use crate::text::{bidi, wrap};
use crate::trace::{Change, State, Value};

pub struct TreeStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    pub tree: Tree,
    keys: Keys,
    /// What stands before a player's number, if the story is told by player and not of MAX and MIN.
    player_tag: Option<String>,
}

type TreeSequence<'a> = Sequence<'a, TreeSubject<'a>>;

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

    /// The run of `algorithm`, and the section that shows it.
    pub fn run(&self, algorithm: &'static Algorithm, method: SearchMethod) -> Result<(Run<Valuation>, Section)> {
        let run = run::search(self.game, &self.tree, method, Tracing::AsChosen)?;
        let inside = if method.by_player { Inside::Payoffs(&run.answer.payoffs) } else { Inside::Values };
        let content = self.content_widths(inside, run.trace.changes());
        let mut needs = Needs::new(&self.game.options, run.trace.listing(self.stage.lang).lines().len());
        needs.is_about_code |= method.is_about_code;
        let mut sequence = self.sequence_for(needs, &format!("{}-title", algorithm.name), inside, &content);
        sequence.convention = method.prunes.then(|| self.convention());
        let legend = &mut sequence.subject.legend;
        if run.trace.steps.len() > 1 {
            legend.push(self.key(Progress::Unvisited, "legend-unknown"));
            legend.push(self.key(Progress::Current, "legend-current"));
            if run.trace.has_calls() {
                legend.push(self.key(Progress::Open, "legend-open"));
            }
        }
        if method.prunes {
            legend.push(self.key(Progress::Cut, "legend-cut"));
        }
        sequence.add_run(&run.trace).map_err(|error| self.game.blame("detail", error))?;
        let section = sequence.finish(SectionKind::Run(algorithm));
        Ok((run, section))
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
    fn content_widths<'c>(&self, inside: Inside, changes: impl IntoIterator<Item = &'c Change>) -> Vec<f64> {
        let blank = State::default();
        let mut widths: Vec<f64> =
            self.tree.ids().map(|id| Font::Bold.width(&inside.text(&self.tree, id, &blank), 1.0)).collect();
        for change in changes {
            if let Some((id, value)) = change.sets::<Value>() {
                let text = match inside {
                    Inside::Payoffs(all) => self.tree.show_all(&all[id]),
                    _ => value.typeset(self.tree.writes_fractions),
                };
                widths[id] = widths[id].max(Font::Bold.width(&text, 1.0));
            }
        }
        widths
    }

    /// A section without pseudocode.
    fn sequence<'s>(&'s self, title_id: &str, inside: Inside<'s>, content: &'s [f64]) -> TreeSequence<'s> {
        self.sequence_for(Needs::new(&self.game.options, 0), title_id, inside, content)
    }

    fn sequence_for<'s>(
        &'s self,
        needs: Needs,
        title_id: &str,
        inside: Inside<'s>,
        content: &'s [f64],
    ) -> TreeSequence<'s> {
        let (shapes, player_tag) = (self.game.options.search.shapes, self.player_tag.as_deref());
        let metrics = Metrics { tree: &self.tree, content, font: 24.0, shapes, player_tag, least_side: 0.0 };
        let subject = TreeSubject {
            story: self,
            view: View::new(metrics, Needs { reserved: self.keys.height(), ..needs }),
            inside,
            legend: self.legend(shapes),
            notes: self.cast().into_iter().collect(),
        };
        Sequence::new(self.stage, title_id, subject)
    }
}
