//! What a lesson's own slide was set from, for a format that sets it again in its own way.

use crate::error::Place;
use crate::lesson::{Block, Inline};
use crate::scene::Scene;

/// A slide with all its pauses.
#[derive(Default)]
pub struct Source {
    pub heading: Vec<Inline>,
    pub text: Vec<Block>,
    /// The pictures and figures that stand apart from the text.
    pub exhibits: Vec<Block>,
    /// `None` if the slide is only a title.
    pub placement: Option<Placement>,
    /// Those at which something appears, in order.
    pub beats: Vec<usize>,
    /// What holds for its figures.
    pub remarks: String,
    /// Where each figure or diagram is written, with its drawing and the lecturer's caption.
    pub(super) stills: Vec<(Place, Scene, Vec<Inline>)>,
}

/// How a slide's text and exhibits share it.
#[derive(Clone, Copy)]
pub struct Placement {
    /// Of the text, in pixels.
    pub size: f64,
    /// Of the width. It is 1 unless the exhibits stand beside the text.
    pub text_share: f64,
    pub do_exhibits_lead: bool,
    pub are_in_a_row: bool,
}

impl Source {
    /// Of a slide that has only a title and some lines under it.
    pub(super) fn of_cover(title: &[Inline], lines: &[&Block]) -> Self {
        Self { heading: title.into(), text: lines.iter().copied().cloned().collect(), ..Self::default() }
    }

    /// The drawing and the caption of `block`, if it is a figure or a diagram.
    pub fn still(&self, block: &Block) -> Option<(&Scene, &[Inline])> {
        let (_, scene, caption) = self.stills.iter().find(|(place, ..)| place.range == block.place.range)?;
        Some((scene, caption))
    }
}
