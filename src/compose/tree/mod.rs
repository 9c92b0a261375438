//! Slides about a game's tree.

pub mod alone;
mod book;
mod branches;
mod effort;
mod figure;
mod fit;
mod inside;
mod lettering;
mod metrics;
mod miniature;
mod names;
mod node;
pub mod on_paper;
mod plan;
mod pointers;
mod room;
mod sampling;
mod sketches;
mod story;
mod subject;
mod tags;
#[cfg(test)]
mod tests;
mod view;

pub use inside::Holding;
pub use sampling::SampleStory;
pub use sketches::draw as sketch;

use self::book::Functions;
use self::inside::Inside;
use self::lettering::Lettering;
use self::metrics::Metrics;
use self::node::{Form, Kind, NodeLook, Progress};
use self::subject::TreeSubject;
use self::view::View;
use super::keys::Keys;
use super::panels::Needs;
use super::section::Section;
use super::sequence::Sequence;
use super::slide::Stage;
use crate::algorithms::search::Valuation;
use crate::algorithms::{Algorithm, SearchMethod};
use crate::compose::SectionKind;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::search_options::{SearchOptions, Shapes};
use crate::graph::{Tree, Turn};
use crate::run::{self, Run, Tracing};
use crate::text::font::Font;
use crate::text::{bidi, wrap};
use crate::trace::marks::Repeat;
use crate::trace::{Change, Value};

pub struct TreeStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    pub tree: Tree,
    /// Of long names and moves.
    keys: Keys,
    /// Those, and then the keys of long positions, which only the model shows.
    model_keys: Keys,
    lettering: Lettering,
}

type TreeSequence<'a> = Sequence<'a, TreeSubject<'a>>;

impl<'a> TreeStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage, algorithms: &[&Algorithm]) -> Result<Self> {
        let methods: Vec<SearchMethod> = algorithms.iter().filter_map(|algorithm| algorithm.search()).collect();
        let tree = run::drawn_tree(game, *methods.first().ok_or_else(|| Error::new("no tree algorithm was chosen"))?)?;
        let by_player = !tree.player_names.is_empty() && methods.iter().all(|method| method.by_player);
        Ok(Self::of(game, stage, tree, by_player))
    }

    fn of(game: &'a Game, stage: &'a Stage, mut tree: Tree, by_player: bool) -> Self {
        tree.avoid_clashes();
        let lettering = Lettering::new(&tree, by_player, stage.lang);
        let mut keys = Keys::default();
        tree.relabel(|text| shortened(text, &mut keys));
        let mut model_keys = keys.clone();
        if lettering.card.is_none() {
            tree.relabel_positions(|text| shortened(text, &mut model_keys));
        }
        Self { game, stage, tree, keys, model_keys, lettering }
    }

    /// The run of `algorithm`, and the section that shows it.
    pub fn run(&self, algorithm: &'static Algorithm, method: SearchMethod) -> Result<(Run<Valuation>, Section)> {
        let run = run::search(self.game, &self.tree, method, Tracing::AsChosen)?;
        let inside = self.inside(Holding::of_run(method, &run.answer));
        let content = inside.widths(run.trace.changes());
        let (options, lang) = (&self.game.options, self.stage.lang);
        let program = self.game.own_listing(algorithm)?;
        let has_table = method.has_table(&options.search.conventions);
        let is_in_book = method.prunes && !method.negates && !method.deepens && !has_table;
        let functions = match program {
            Some(program) => Functions::of_program(program),
            None => Functions::new(&self.tree, &options.search, lang).filter(|_| is_in_book),
        };
        let listing = functions.as_ref().map_or_else(|| run.trace.listing(lang), |both| both.of(Turn::Max).clone());
        let mut needs = Needs::new(options, listing.lines().len()).beside(program);
        needs.is_about_code |= method.is_about_code || has_table;
        let mut sequence = self.sequence_for(needs, &format!("{}-title", algorithm.name), inside, &content);
        sequence.convention = method.prunes.then(|| self.convention(method.negates));
        sequence.subject.functions = functions;
        if method.deepens {
            let values = run.trace.changes().filter_map(Change::sets::<Value>);
            sequence.subject.estimates = values.map(|(_, value)| value.amount).collect();
        }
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
        legend.extend(run.trace.sets::<Repeat>().then(|| self.key(Progress::Saved, "legend-saved")));
        if method.deepens && !self.tree.has_estimates() {
            legend.push((
                NodeLook(Form::new(options.search.shapes, Kind::CutOff, Turn::Min), Progress::Done),
                "legend-cut-off",
            ));
        }
        sequence.add_run(&run.trace, program).map_err(|error| self.game.blame("detail", error))?;
        let section = sequence.finish(SectionKind::Run(algorithm));
        Ok((run, section))
    }

    /// The kinds of node that the tree has.
    fn legend(&self, shapes: Shapes) -> Vec<(NodeLook, &'static str)> {
        let by_player = self.is_by_player();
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
        let role = |player: usize| match &self.lettering.player_tag {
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
    fn convention(&self, negates: bool) -> String {
        let search = &self.game.options.search;
        let rules = self.stage.lang.say(&search.conventions.phrase(if negates {
            "negamax-convention"
        } else {
            "note-convention"
        }));
        search.source.map_or_else(|| rules.clone(), |source| format!("{}: {rules}", self.stage.lang.word(source)))
    }

    fn key(&self, progress: Progress, id: &'static str) -> (NodeLook, &'static str) {
        (NodeLook(Form::new(self.game.options.search.shapes, Kind::Inner, Turn::Min), progress), id)
    }

    fn is_by_player(&self) -> bool {
        self.lettering.player_tag.is_some()
    }

    fn inside<'s>(&'s self, holding: Holding<'s>) -> Inside<'s> {
        let (has_cards, hides_unread) =
            (self.lettering.card.is_some(), self.game.options.search.hides_unread && holding != Holding::Counts);
        Inside { tree: &self.tree, holding, has_cards, hides_unread }
    }

    fn keys_for(&self, inside: Inside) -> &Keys {
        if inside.holding == Holding::Positions { &self.model_keys } else { &self.keys }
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
        let SearchOptions { shapes, names, .. } = self.game.options.search;
        let metrics = Metrics::new(&self.tree, &self.lettering, content, shapes, names);
        let subject = TreeSubject {
            story: self,
            view: View::new(
                metrics,
                self.game.options.view,
                Needs { reserved: self.keys_for(inside).height(), ..needs },
            ),
            inside,
            functions: None,
            estimates: Vec::new(),
            legend: self.legend(shapes),
            notes: self.cast().filter(|_| !self.lettering.names_every_player).into_iter().collect(),
        };
        Sequence::new(self.stage, title_id, subject)
    }
}

/// A user's `text` on one line, or what stands for it if it is too long.
fn shortened(text: &str, keys: &mut Keys) -> String {
    /// In ems.
    const LONGEST_LABEL: f64 = 10.0;
    match wrap::one_line(text) {
        line if Font::Bold.width(&line, 1.0) <= LONGEST_LABEL => bidi::isolated(&line),
        line => keys.stand_in(&line, LONGEST_LABEL * 0.7),
    }
}
