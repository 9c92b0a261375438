//! The motions from one slide to the next. They follow from the keys of the two scenes, and from what flows in the step.

mod cast;
mod flows;
mod pieces;
mod sprites;

pub use flows::{Flow, values_along_arcs};
pub use sprites::leaving_counters;

use self::cast::Cast;
use self::pieces::Change;
use self::sprites::Journey;
use super::Theme;
use crate::scene::{Motion, Phase, Scene};

/// With more, the eye could follow none, and a browser would stutter.
const MOST_MOTIONS: usize = 400;

/// An arc is drawn first, then a value travels along it, and then that value lands.
const EARLY: Phase = [0.0, 0.45];
const TRAVEL: Phase = [0.15, 0.8];
const LANDING: Phase = [0.75, 1.0];
/// For what changes by itself, and for what must wait until others have moved.
const GRADUAL: Phase = [0.0, 0.8];
const LATE: Phase = [0.55, 1.0];

/// How `after` comes out of `before`, where both show one figure.
pub fn between(before: &Scene, after: &Scene, flows: &[Flow], theme: &Theme) -> Vec<Motion> {
    let (old, new) = (Cast::of(before), Cast::of(after));
    let mut motions = Change::new(&old, &new, flows).motions();
    if motions.len() > MOST_MOTIONS {
        motions.clear();
    }
    let must_wait = new
        .centres
        .iter()
        .any(|(name, centre)| old.centres.get(name).is_none_or(|old| (*old - *centre).length() > 1.0));
    motions.extend(flows.iter().filter_map(|flow| {
        let is_alone = flows.iter().filter(|other| other.to == flow.to).count() == 1;
        sprites::travelling_value(&new, flow, Journey { is_alone, must_wait }, theme)
    }));
    motions.extend(leaving_counters(after, theme));
    motions
}
