//! The lecture on Monte Carlo tree search: the tree that grows, and the chart of its estimates.

use super::TreeStory;
use super::inside::Holding;
use super::node::Progress;
use crate::algorithms::mcts::{self, ALGORITHM, Sample, Tally};
use crate::compose::chart::{Estimates, EstimatesChart};
use crate::compose::panels::{Arrangement, Needs};
use crate::compose::section::Section;
use crate::compose::slide::Stage;
use crate::compose::{SectionKind, definitions};
use crate::error::Result;
use crate::game::Game;
use crate::graph::Tree;
use crate::run::{self, Tracing};
use crate::scene::{Canvas, Rect, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};
use crate::text::{Phrase, notation};
use crate::trace::Step;

/// A curve has no more points than this.
const MOST_POINTS: usize = 150;

/// A run, and the part of its tree that is drawn.
pub struct SampleStory<'a> {
    pub story: TreeStory<'a>,
    pub sample: Sample,
}

impl<'a> SampleStory<'a> {
    /// Samples `game`.
    pub fn new(game: &'a Game, stage: &'a Stage) -> Result<Self> {
        let sample = run::sample(game)?;
        Ok(Self { story: TreeStory::of(game, stage, run::sampled_tree(game, &sample)?, false), sample })
    }

    /// The definition, the run and the chart.
    pub fn tell(&self) -> Result<Vec<Section>> {
        let (shapes, cards) = (self.story.game.options.search.shapes, [ALGORITHM.card()]);
        let definition = definitions::section(self.story.stage, shapes, &[(&cards, "definitions-sampling")]);
        Ok(vec![definition, self.run()?, self.chart()?])
    }

    /// The section with the steps.
    pub fn run(&self) -> Result<Section> {
        let TreeStory { game, stage, tree, .. } = &self.story;
        let trace = run::tell_sample(game, &self.sample, tree, Tracing::AsChosen)?.trace;
        let (inside, program) = (self.story.inside(Holding::Counts), game.own_listing(&ALGORITHM)?);
        let content = inside.widths(trace.changes());
        let needs = Needs::new(&game.options, trace.listing(stage.lang).lines().len()).beside(program);
        let mut sequence = self.story.sequence_for(needs, "mcts-title", inside, &content);
        sequence.convention = Some(self.convention());
        sequence.subject.legend.push(self.story.key(Progress::Current, "legend-current"));
        sequence.add_run(&trace, program).map_err(|error| game.blame("detail", error))?;
        Ok(sequence.finish(SectionKind::Run(&ALGORITHM)))
    }

    fn convention(&self) -> String {
        let note = Phrase::new("mcts-convention").with("wins", self.sample.counts_wins);
        self.story
            .stage
            .lang
            .say(&note.with("c", self.sample.exploration()).with("seed", self.sample.plan.seed.to_string()))
    }

    /// The mean of each of the most visited moves as the run goes on.
    fn curves(&self) -> Vec<(usize, Estimates)> {
        let (sample, theme) = (&self.sample, &self.story.stage.theme);
        let mover = sample.nodes[Sample::ROOT].turn;
        let curve = |(c, colour)| {
            let truth = run::true_value(self.story.game, sample, c).and_then(|value| value.approximate());
            (c, Estimates { points: Vec::new(), truth: truth.map(|value| sample.gain(mover, value)), colour })
        };
        let colours = [theme.result, theme.now, theme.ink, theme.arc];
        let mut curves: Vec<_> = sample.ranked_children(Sample::ROOT).into_iter().zip(colours).map(curve).collect();
        let (mut tallies, total) = (vec![Tally::default(); sample.nodes.len()], sample.log.len());
        for (iteration, done) in sample.log.iter().zip(1..) {
            sample.back_up(iteration, &mut tallies);
            if (total - done).is_multiple_of(total.div_ceil(MOST_POINTS)) {
                for (c, curve) in curves.iter_mut().filter(|(c, _)| tallies[*c].visits > 0) {
                    curve.points.push((done as f64, tallies[*c].mean()));
                }
            }
        }
        curves
    }

    fn chart(&self) -> Result<Section> {
        let TreeStory { stage, tree, .. } = &self.story;
        let (title, (children, curves)): (_, (Vec<usize>, Vec<Estimates>)) =
            (stage.lang.word("mcts-chart-title"), self.curves().into_iter().unzip());
        let y_title = Phrase::new("mcts-chart-mean")
            .with("wins", self.sample.counts_wins)
            .with("turn", tree[Tree::ROOT].turn.name());
        let chart = EstimatesChart {
            x_title: stage.lang.word("mcts-chart-iterations"),
            y_title: stage.lang.say(&y_title),
            curves: &curves,
        };
        let mut figure = Canvas::default();
        chart.draw(&mut figure, &stage.theme, Arrangement::BESIDE.figure)?;
        let mut free = Arrangement::BESIDE.panels;
        for (&c, curve) in children.iter().zip(&curves) {
            free = self.draw_key(&mut figure, c, curve, free);
        }
        let mut draft = stage.draft(&title, &[self.convention()]);
        draft.figure(figure);
        let caption = Phrase::new("mcts-chart").with("known", curves.iter().any(|curve| curve.truth.is_some()));
        let slide = draft.explain(&Step::new(caption, mcts::result(&self.sample, tree).formula).concluding());
        Ok(Section::new(SectionKind::Chart, title, vec![slide]))
    }

    /// The move to `c` and its numbers, at the top of `free`. Returns what is left of that.
    fn draw_key(&self, canvas: &mut Canvas, c: usize, curve: &Estimates, free: Rect) -> Rect {
        const INDENT: f64 = 46.0;
        let TreeStory { stage, tree, .. } = &self.story;
        let id = tree.ids().find(|&id| tree[id].origin.id() == c).unwrap_or(Tree::ROOT);
        let numbers = Phrase::new("mcts-chart-numbers").with("mean", notation::decimal(self.sample.tallies[c].mean()));
        let numbers = numbers
            .with("known", curve.truth.is_some())
            .with("truth", curve.truth.map(notation::decimal).unwrap_or_default());
        let lines = [
            (tree.with_move(Phrase::new("mcts-chart-move"), id), Font::Bold, 22.0),
            (numbers, Font::Sans, SMALL_PRINT),
        ];
        canvas.line(point(free.x, free.y + 20.0), point(free.x + INDENT - 12.0, free.y + 20.0), curve.stroke());
        for ((phrase, font, size), drop) in lines.into_iter().zip([20.0, 48.0]) {
            let text = wrap::clip(&stage.lang.say(&phrase), font, size, free.width - INDENT);
            canvas.text(text, point(free.x + INDENT, free.y + drop), TextStyle::new(font, size, stage.theme.ink));
        }
        free.below(80.0)
    }
}
