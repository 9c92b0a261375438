//! One game with best play, move by move, in a digraph or in a tree.

use super::SectionKind;
use super::panels::{Lead, free_corner, paginate};
use super::picture::{self, Table};
use super::section::Section;
use super::sequence::{Sequence, Subject};
use super::slide::{Slide, Stage};
use crate::graph::{Id, Picture};
use crate::scene::Part;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Panel, Step, arcs_along};

/// A longer game skips its middle.
const MOVES_AT_EACH_END: usize = 8;
const STRATEGY_SIZE: f64 = 24.0;
/// It sets a picture in a corner apart from the backgrounds of a tree's rows.
const CORNER_BORDER: f64 = 6.0;

/// What there is to tell of a game.
pub struct PlayOut<'a> {
    /// The positions, from the start to the end.
    pub line: &'a [Id],
    /// Their names, as they stand in a formula.
    pub terms: Vec<String>,
    /// The position after this many moves, if the game has pictures.
    pub picture: &'a dyn Fn(usize) -> Option<Picture>,
    /// What stands beside a picture.
    pub panel: Option<Panel>,
    /// The message that stands in for a picture.
    pub strategy: &'static str,
    /// The caption of a slide before the first move.
    pub opening: Option<Phrase>,
    /// The caption and the arc of the move with this index.
    pub describe_move: &'a dyn Fn(usize) -> Step,
    pub closing: Phrase,
    /// The last formula, in place of the whole line.
    pub value: Option<Formula>,
}

impl PlayOut<'_> {
    /// Adds its slides to `sequence`.
    pub fn tell(self, mut sequence: Sequence<impl Subject>) -> Section {
        let so_far = |moves: usize| Formula::eliding(|keep| notation::joined(&self.terms[..=moves], " → ", keep));
        let strategy = [sequence.stage.lang.word(self.strategy)];
        // Where it finds no room it is left out, since the verdict has just said it.
        let strategy = paginate(&strategy, sequence.subject.arrangement().panels, STRATEGY_SIZE);
        let mut pictures = Vec::new();
        let mut add = |step: Step, moves: usize, before: Option<Picture>| {
            let (step, now) = (step.about([self.line[moves]]), (self.picture)(moves));
            match &now {
                Some(now) => {
                    let table = Table { now, before: before.as_ref() };
                    sequence.add(&step.showing(self.panel.clone()), &Lead::Picture(table));
                }
                None => sequence.add(&step, &Lead::Prose(&strategy[0])),
            }
            pictures.push((now, before));
        };

        if let Some(caption) = self.opening {
            add(Step::new(caption, so_far(0)).opening(), 0, None);
        }
        let moves = self.line.len() - 1;
        for (index, skipped) in shown_moves(moves) {
            let step = (self.describe_move)(index);
            let caption = Phrase::new("play-move").with("skipped", skipped).with("sentence", step.caption);
            add(Step { caption, formula: so_far(index + 1), ..step }, index + 1, (self.picture)(index));
        }
        let mut closing = Step::new(self.closing, self.value.unwrap_or_else(|| so_far(moves)));
        closing.best_play = self.line.to_vec();
        add(closing.choosing(arcs_along(self.line)).concluding(), moves, None);
        let (stage, has_panels) = (sequence.stage, sequence.subject.arrangement().has_panels());
        let mut section = sequence.finish(SectionKind::Play);
        if !has_panels && stage.panels.is_none() {
            put_in_a_corner(stage, &mut section.slides, &pictures);
        }
        section
    }
}

/// Draws each slide's position, after the one before it, in a corner that the figure leaves empty on all of them.
fn put_in_a_corner(stage: &Stage, slides: &mut [Slide], pictures: &[(Option<Picture>, Option<Picture>)]) {
    let figures = slides.iter().filter_map(|slide| slide.scene.canvas.find(Part::Figure));
    let Some(corner) = free_corner(figures.map(|figure| &figure.canvas)) else { return };
    for (slide, (now, before)) in slides.iter_mut().zip(pictures) {
        if let Some(now) = now {
            let table = Table { now, before: before.as_ref() };
            slide.scene.canvas.group(Part::Position, |canvas| {
                canvas.rounded(corner.grown(CORNER_BORDER), 0.0, stage.theme.paper);
                picture::draw(canvas, stage, &table, corner);
            });
        }
    }
}

/// Who makes the move with this index, as messages select it.
pub fn player(index: usize) -> &'static str {
    if index.is_multiple_of(2) { "first" } else { "second" }
}

/// Which of `count` moves get a slide, each with how many were skipped just before it.
fn shown_moves(count: usize) -> Vec<(usize, usize)> {
    let skipped = count.saturating_sub(2 * MOVES_AT_EACH_END);
    let resume = MOVES_AT_EACH_END + skipped;
    let shown = (0..count.min(MOVES_AT_EACH_END)).chain(resume..count);
    shown.map(|index| (index, if index == resume { skipped } else { 0 })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_is_shown_or_counted_as_skipped() {
        for count in 0..40 {
            let mut next = 0;
            for (index, skipped) in shown_moves(count) {
                assert_eq!(index, next + skipped);
                next = index + 1;
            }
            assert_eq!(next, count);
            assert_eq!(shown_moves(count).len(), count.min(2 * MOVES_AT_EACH_END));
        }
    }
}
