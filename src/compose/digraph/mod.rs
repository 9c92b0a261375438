//! Slides about a game's digraph.

pub mod alone;
mod bands;
mod cell;
mod figure;
mod grid_arcs;
mod large;
mod levels;
pub mod look;
mod moment;
pub mod on_paper;
mod outcomes;
pub mod placement;
pub mod plain;
mod sketches;
mod story;
mod subject;
mod table;
mod vertex;
mod window;

pub use sketches::draw as sketch;

use std::cell::OnceCell;

use self::large::Atlas;
use self::look::{Attention, Look, Standing};
use self::placement::{Placement, Placer};
use self::subject::DigraphSubject;
use super::keys::Keys;
use super::panels::Arrangement;
use super::section::Section;
use super::sequence::Sequence;
use super::slide::Stage;
use crate::algorithms::kernel::Kernel;
use crate::algorithms::{Algorithm, KernelMethod};
use crate::compose::SectionKind;
use crate::error::Result;
use crate::game::Game;
use crate::graph::Digraph;
use crate::layout::NAME_WIDTH;
use crate::run::{self, Run, Tracing};
use crate::text::font::Font;
use crate::text::wrap;
use crate::trace::marks::{Level, Removed};

/// A digraph, laid out once for all its slides.
pub struct DigraphStory<'a> {
    game: &'a Game,
    stage: &'a Stage,
    graph: Digraph,
    /// `None` if it is not drawn with its names.
    placement: Option<Placement>,
    arrangement: Arrangement,
    /// Made when a slide first needs them.
    by_level: OnceCell<Option<[Placement; 2]>>,
    atlas: OnceCell<Atlas>,
    keys: Keys,
}

type DigraphSequence<'a> = Sequence<'a, DigraphSubject<'a>>;

const KERNEL_KEY: (Look, &str) = (Look(Standing::Kernel, Attention::None), "legend-kernel");
const OUTSIDE_KEY: (Look, &str) = (Look(Standing::Plain, Attention::None), "legend-outside");
const CURRENT_KEY: (Look, &str) = (Look(Standing::Plain, Attention::Current), "legend-current");
const CONSIDERED_KEY: (Look, &str) = (Look(Standing::Plain, Attention::Considered), "legend-considered");
/// What the legend gains while an algorithm is at work.
const WORKING_KEYS: [(Look, &str); 3] =
    [(Look(Standing::Unknown, Attention::None), "legend-unknown"), CURRENT_KEY, CONSIDERED_KEY];

impl<'a> DigraphStory<'a> {
    pub fn new(game: &'a Game, stage: &'a Stage, mut graph: Digraph, warnings: &mut Vec<String>) -> Result<Self> {
        check_size(game, &graph)?;
        let keys = fill_vertices(game, &mut graph);
        let placer = Placer::new(game, &graph, keys.height());
        let placement = placer.choose(warnings)?;
        let arrangement = placement.as_ref().map_or_else(|| placer.roomiest(), |placement| placement.arrangement);
        Ok(Self { game, stage, graph, placement, arrangement, by_level: OnceCell::new(), atlas: OnceCell::new(), keys })
    }

    /// The kernel, and the section in which `algorithm` finds it.
    pub fn run(&self, algorithm: &'static Algorithm, method: KernelMethod) -> Result<(Kernel, Section)> {
        let Run { answer, trace } = run::kernel(self.game, &self.graph, method, Tracing::AsChosen)?;
        let mut legend = vec![KERNEL_KEY, OUTSIDE_KEY];
        if trace.steps.len() > 1 {
            legend.extend(WORKING_KEYS);
            if trace.has_calls() {
                legend.push((Look(Standing::Unknown, Attention::Open), "legend-open"));
            }
            if trace.sets::<Removed>() {
                legend.push((Look(Standing::Plain, Attention::Removed), "legend-removed"));
            }
        }
        let mut sequence = self.sequence(&format!("{}-title", algorithm.name), legend);
        sequence.subject.function = method.function;
        sequence.subject.undecided = Standing::Unknown;
        sequence.subject.expect(trace.steps.len());
        if trace.sets::<Level>() {
            let placer = Placer::new(self.game, &self.graph, self.keys.height());
            sequence.subject.group_by_level(self.by_level.get_or_init(|| placer.by_level(self.placement.as_ref()?)));
        }
        sequence
            .add_run(&trace, self.game.own_listing(algorithm)?)
            .map_err(|error| self.game.blame("detail", error))?;
        Ok((answer, sequence.finish(SectionKind::Run(algorithm))))
    }

    fn sequence(&self, title_id: &str, legend: Vec<(Look, &'static str)>) -> DigraphSequence<'_> {
        Sequence::new(self.stage, title_id, DigraphSubject::new(self, legend))
    }
}

/// Refuses a digraph that is too large to draw.
fn check_size(game: &Game, graph: &Digraph) -> Result<()> {
    let limits = &game.options.limits;
    let checked = limits.drawn_positions.check(graph.len()).and(limits.drawn_moves.check(graph.arc_count()));
    checked.map_err(|error| game.blame_size(error))
}

/// Puts the numbers and the boards into the vertices, and keys the names that are too long for them.
fn fill_vertices(game: &Game, graph: &mut Digraph) -> Keys {
    const MOST_LINES: usize = 4;
    const LONGEST_SIDE: usize = 12;
    graph.numbers = game.numbers_of(graph);
    let mut keys = Keys::default();
    for x in graph.ids() {
        let picture = graph.is_position(x).then(|| game.rules.picture(graph.position(x))).flatten();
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
