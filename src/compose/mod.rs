//! A trace, a layout, a theme and a language to scenes: figure, panels and caption.

mod board;
mod chart;
mod definitions;
mod digraph;
mod legend;
mod opening;
mod panels;
mod picture;
mod slide;
mod theme;
mod tree;

pub use slide::{Section, Slide};
pub use theme::Theme;

use self::digraph::DigraphStory;
use self::slide::Stage;
use self::tree::TreeStory;
use crate::algorithms::ordering::Order;
use crate::algorithms::{Algorithm, Method};
use crate::error::Result;
use crate::input::Game;
use crate::text::Phrase;

pub struct Story {
    pub sections: Vec<Section>,
    pub warnings: Vec<String>,
}

/// The game's parameters in words: "9 counters, take 1 to 3 · misère play".
pub fn summary(game: &Game) -> String {
    let lang = game.options.lang;
    let variants = [(game.options.misere, "summary-misere"), (game.options.symmetry, "summary-symmetry")];
    let variants = variants.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| lang.word(id));
    let depth = game.options.search.depth.map(|depth| lang.say(&Phrase::new("summary-depth").with("depth", depth)));
    let order = match game.options.search.order {
        Order::Given => None,
        Order::Reverse => Some("summary-reverse"),
        Order::Best => Some("summary-best"),
        Order::Worst => Some("summary-worst"),
    };
    [lang.say(&game.rules.summary())]
        .into_iter()
        .chain(variants)
        .chain(depth)
        .chain(order.map(|id| lang.word(id)))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// One algorithm, step by step, as a story of one section.
pub fn steps(game: &Game, algorithm: &'static Algorithm) -> Result<Story> {
    let stage = Stage::new(game);
    let mut warnings = Vec::new();
    let section = match algorithm.method {
        Method::Kernel(method) => DigraphStory::new(game, &stage, algorithm, &mut warnings)?.run(algorithm, method)?.1,
        Method::Search(method) => TreeStory::new(game, &stage, &[algorithm])?.run(algorithm, method)?.1,
    };
    Ok(Story { sections: vec![section], warnings })
}

/// The whole lecture: the game, its model, each algorithm, and what follows from the answer.
pub fn lecture(game: &Game, algorithms: &[&'static Algorithm]) -> Result<Story> {
    let stage = Stage::new(game);
    let mut warnings = Vec::new();
    let mut sections = vec![opening::title(game, &stage, algorithms), opening::rules(game, &stage)];
    let is_kernel = |algorithm: &Algorithm| matches!(algorithm.method, Method::Kernel(_));
    let starts_with_kernel = algorithms.first().is_some_and(|first| is_kernel(first));
    for kernel_part in [starts_with_kernel, !starts_with_kernel] {
        let part: Vec<&Algorithm> =
            algorithms.iter().copied().filter(|algorithm| is_kernel(algorithm) == kernel_part).collect();
        match part.first() {
            None => {}
            Some(first) if kernel_part => {
                sections.extend(DigraphStory::new(game, &stage, first, &mut warnings)?.tell(&part)?)
            }
            Some(_) => sections.extend(TreeStory::new(game, &stage, &part)?.tell(&part)?),
        }
    }
    Ok(Story { sections, warnings })
}

/// Which moves of a game played out get a slide, each with how many were skipped just before it.
fn shown_moves(count: usize) -> impl Iterator<Item = (usize, usize)> {
    const AT_EACH_END: usize = 8;
    let resume = count.saturating_sub(AT_EACH_END).max(AT_EACH_END.min(count));
    let skipped = resume.saturating_sub(AT_EACH_END);
    (0..AT_EACH_END.min(count)).chain(resume..count).map(move |turn| (turn, if turn == resume { skipped } else { 0 }))
}
