//! A trace, a layout, a theme and a language to scenes: figure, panels and caption.

mod board;
mod cards;
mod chart;
mod definitions;
mod description;
mod digraph;
mod foot;
mod heading;
mod keys;
mod legend;
pub mod lesson;
mod logo;
mod map;
pub mod motion;
mod opening;
pub mod outline;
mod panels;
pub mod paper;
mod picture;
mod play_out;
mod preface;
mod section;
mod sequence;
mod slide;
pub mod standalone;
mod sum;
mod tally;
#[cfg(test)]
mod testing;
mod theme;
mod tree;

pub use map::{Map, NodeTexts, looks};
pub use opening::ending;
pub use panels::{PanelText, Row, Sample};
pub use section::{Section, SectionKind};
pub use slide::{Purpose, Role, Slide};
pub use sum::about_period;
pub use tally::shapes;
pub use theme::Theme;

use std::sync::Arc;

use indexmap::IndexMap;

use self::digraph::DigraphStory;
use self::slide::Stage;
use self::sum::SumStory;
use self::tally::Tally;
use self::tree::{SampleStory, TreeStory};
use crate::algorithms::ordering::Order;
use crate::algorithms::{Algorithm, Method};
use crate::error::Result;
use crate::game::Game;
use crate::game::sections::Sections;
use crate::text::Phrase;
use crate::text::bidi;

pub struct Story {
    pub sections: Vec<Section>,
    pub warnings: Vec<String>,
}

impl Story {
    /// Adds the counters, and returns how many slides there are.
    pub fn number(&mut self, theme: &Theme) -> usize {
        let total = self.slides().count();
        for (slide, number) in self.sections.iter_mut().flat_map(|section| &mut section.slides).zip(1..) {
            slide.number(number, total, theme);
        }
        total
    }

    /// As a game's deck shows it: only the sections that are `wanted`, each with its preface and its questions.
    pub fn into_deck(mut self, wanted: &Sections) -> Self {
        self.sections.retain(|section| section.kind.topic().is_none_or(|topic| wanted.has(topic)));
        for section in &mut self.sections {
            section.unfold_asides();
            section.slides.splice(..0, std::mem::take(&mut section.preface));
        }
        self
    }

    pub fn slides(&self) -> impl Iterator<Item = &Slide> {
        self.sections.iter().flat_map(|section| &section.slides)
    }

    /// Each section's title, with the index of its first slide.
    pub fn contents(&self) -> Vec<(String, usize)> {
        let starts =
            self.sections.iter().scan(0, |next, section| Some(std::mem::replace(next, *next + section.slides.len())));
        self.sections.iter().map(|section| section.title.clone()).zip(starts).collect()
    }
}

/// The game's parameters in words: "9 counters, take 1 to 3 · misère play". A depth and an order
/// are named only `for_tree`.
pub fn summary(game: &Game, for_tree: bool) -> String {
    let lang = game.options.lang;
    let mut parts = vec![lang.say(&game.rules.summary())];
    if game.options.misere {
        parts.push(lang.word("summary-misere"));
    }
    if game.options.symmetry {
        parts.push(lang.word("summary-symmetry"));
    }
    if for_tree {
        if let Some(depth) = game.options.search.depth {
            parts.push(lang.say(&Phrase::new("summary-depth").with("depth", depth)));
        }
        match game.options.search.order {
            Order::Given => {}
            Order::Reverse => parts.push(lang.word("summary-reverse")),
            Order::Best => parts.push(lang.word("summary-best")),
            Order::Worst => parts.push(lang.word("summary-worst")),
            Order::Evaluation => parts.push(lang.word("summary-evaluation")),
        }
    }
    parts.join(" · ")
}

/// The title and the parameters, in a line.
pub fn heading(game: &Game, algorithms: &[&Algorithm]) -> String {
    format!(
        "{} · {}",
        bidi::isolated(&game.prose.title),
        summary(game, algorithms.iter().all(|algorithm| algorithm.is_search()))
    )
}

/// One algorithm, step by step, as a story of one section.
pub fn steps(game: &Game, algorithm: &'static Algorithm, purpose: Purpose) -> Result<Story> {
    game.check_applies(algorithm)?;
    game.prose.check_length(&game.options.limits).map_err(|error| game.blame("rules", error))?;
    let stage = Stage { purpose, ..Stage::new(game, algorithm.is_search()) };
    let mut warnings = Vec::new();
    let section = match algorithm.method {
        Method::Kernel(method) => {
            DigraphStory::new(game, &stage, game.digraph()?, &mut warnings)?.run(algorithm, method)?.1
        }
        Method::Retrograde => {
            DigraphStory::new(game, &stage, game.digraph_with_endings()?, &mut warnings)?.run_retrograde()?.1
        }
        Method::NimSum => SumStory::new(game, &stage)?.run()?,
        Method::Sampling => SampleStory::new(game, &stage)?.run()?,
        Method::Search(method) => TreeStory::new(game, &stage, &[algorithm])?.run(algorithm, method)?.1,
    };
    game.rules.fault().map(|()| Story { sections: vec![section], warnings })
}

/// The whole lecture: the game, its model, each algorithm, and what follows from the answer.
/// Algorithms of one kind share their model and their conclusions.
pub fn lecture(game: &Game, algorithms: &[&'static Algorithm], purpose: Purpose) -> Result<Story> {
    algorithms.iter().try_for_each(|algorithm| game.check_applies(algorithm))?;
    game.prose.check_length(&game.options.limits).map_err(|error| game.blame("rules", error))?;
    game.options.limits.slides.check(algorithms.len()).map_err(|error| game.blame("algorithms", error))?;
    let stage = Stage::new(game, algorithms.iter().all(|algorithm| algorithm.is_search()));
    let mut warnings = Vec::new();
    let mut sections = vec![opening::title(game, &stage, algorithms), opening::rules(game, &stage)];
    let mut kinds: IndexMap<_, Vec<&'static Algorithm>> = IndexMap::new();
    for &algorithm in algorithms {
        kinds.entry(std::mem::discriminant(&algorithm.method)).or_default().push(algorithm);
    }
    for part in kinds.values() {
        let stage = Stage { purpose, tally: Arc::clone(&stage.tally), ..Stage::new(game, part[0].is_search()) };
        sections.extend(match part[0].method {
            Method::Kernel(_) => DigraphStory::new(game, &stage, game.digraph()?, &mut warnings)?.tell(part)?,
            Method::Retrograde => {
                DigraphStory::new(game, &stage, game.digraph_with_endings()?, &mut warnings)?.tell_retrograde()?
            }
            Method::NimSum => SumStory::new(game, &stage)?.tell()?,
            Method::Sampling => SampleStory::new(game, &stage)?.tell()?,
            Method::Search(_) => TreeStory::new(game, &stage, part)?.tell(part)?,
        });
    }
    game.rules.fault()?;
    let story = Story { sections, warnings };
    // The runs were counted step by step, but not the slides around them.
    let prefaces = story.sections.iter().flat_map(|section| &section.preface);
    Tally::new(&game.options.limits)
        .count(story.slides().chain(prefaces))
        .map_err(|error| game.blame("detail", error))?;
    Ok(story)
}
