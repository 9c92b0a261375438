//! What `solve` finds, in the shape of its JSON.

mod digraph;
mod sampling;
mod sum;
mod tree;

pub use digraph::{KernelFinding, OutcomeFinding};
pub use sampling::SampleFinding;
pub use sum::SumFinding;
pub use tree::SearchFinding;

use serde::Serialize;

use crate::algorithms::{Algorithm, Method};
use crate::error::Result;
use crate::game::Game;
use crate::run::Tracing;
use crate::text::{Lang, bidi};
use crate::trace::{Listing, Trace};

/// The object that `solve --json` prints.
#[derive(Serialize)]
pub struct Answer {
    pub algorithm: &'static str,
    #[serde(flatten)]
    pub finding: Finding,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<SpokenStep>>,
}

/// The fields that depend on the kind of algorithm.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Finding {
    Kernel(KernelFinding),
    Search(Box<SearchFinding>),
    Outcomes(OutcomeFinding),
    Sum(SumFinding),
    Sample(SampleFinding),
}

/// A step in the game's language.
#[derive(Serialize)]
pub struct SpokenStep {
    pub caption: String,
    pub formula: String,
    /// The lines of pseudocode that run, from 1.
    pub lines: Vec<usize>,
}

impl Answer {
    /// Indented, with a line end.
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("an answer has only string keys") + "\n"
    }
}

/// Runs `algorithm`, if it applies to `game`.
pub fn solve(game: &Game, algorithm: &'static Algorithm, with_steps: bool) -> Result<Answer> {
    game.check_applies(algorithm)?;
    let tracing = if with_steps { Tracing::AsChosen } else { Tracing::Off };
    let (finding, trace) = match algorithm.method {
        Method::Kernel(method) => digraph::find_kernel(game, method, tracing)?,
        Method::Retrograde => digraph::find_outcomes(game, tracing)?,
        Method::NimSum => sum::add_up(game, tracing)?,
        Method::Sampling => sampling::sample(game, tracing)?,
        Method::Search(method) => tree::search(game, method, with_steps)?,
    };
    let listing = game.own_listing(algorithm)?;
    let steps = with_steps.then(|| speak(&trace, listing, game.options.lang));
    Ok(Answer { algorithm: algorithm.name, finding, steps })
}

fn speak(trace: &Trace, own: Option<&Listing>, lang: Lang) -> Vec<SpokenStep> {
    let listing = own.cloned().unwrap_or_else(|| trace.listing(lang));
    let spoken = trace.steps.iter().map(|step| SpokenStep {
        caption: bidi::plain(&lang.say(&step.caption)),
        formula: bidi::plain(step.formula.fullest()),
        lines: listing.numbers(&step.lines),
    });
    spoken.collect()
}
