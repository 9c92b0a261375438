//! Slides that belong together.

use super::slide::{Role, SLIDE, Slide};
use crate::algorithms::Algorithm;
use crate::game::sections::Topic;
use crate::scene::{Group, Part, Rect, Scene, rect};

/// The room round a figure that stands alone.
const FIGURE_MARGIN: f64 = 10.0;

/// Slides that belong together, under one title.
pub struct Section {
    pub kind: SectionKind,
    pub title: String,
    pub slides: Vec<Slide>,
    /// What a whole lecture shows before the slides. Frames and lessons, which number steps, leave it out.
    pub preface: Vec<Slide>,
}

/// What a section is for.
#[derive(Clone, Copy)]
pub enum SectionKind {
    Title,
    Rules,
    Model,
    Definitions,
    Run(&'static Algorithm),
    Chart,
    /// The proof that a set is the kernel.
    Check,
    /// Every kernel of a digraph with cycles.
    Kernels,
    Verdict,
    /// A game played out.
    Play,
    /// The lecturer's own slides.
    Lesson,
}

impl SectionKind {
    /// What the key `sections` calls it.
    pub fn topic(self) -> Option<Topic> {
        Some(match self {
            Self::Title => Topic::Title,
            Self::Rules => Topic::Rules,
            Self::Model => Topic::Model,
            Self::Definitions => Topic::Definitions,
            Self::Run(_) => Topic::Steps,
            Self::Chart => Topic::Chart,
            Self::Check | Self::Kernels => Topic::Check,
            Self::Verdict => Topic::Verdict,
            Self::Play => Topic::Play,
            Self::Lesson => return None,
        })
    }
}

impl Section {
    pub fn new(kind: SectionKind, title: String, slides: Vec<Slide>) -> Self {
        Self { kind, title, slides, preface: Vec::new() }
    }

    /// The algorithm whose run this is.
    pub fn algorithm(&self) -> Option<&'static Algorithm> {
        if let SectionKind::Run(algorithm) = self.kind { Some(algorithm) } else { None }
    }

    /// Puts each slide's asides before it.
    pub fn unfold_asides(&mut self) {
        let with_asides = |mut slide: Slide| std::mem::take(&mut slide.asides).into_iter().chain([slide]);
        self.slides = std::mem::take(&mut self.slides).into_iter().flat_map(with_asides).collect();
    }

    /// For each slide, whether a short telling keeps it: the first, the last, and those that settle something. A long
    /// stretch with none of these keeps a few, so that the work can still be followed. What leads up to a slide goes with it.
    pub fn key_slides(&self) -> Vec<bool> {
        let wholes = || self.slides.iter().enumerate().filter(|(_, slide)| slide.role == Role::Whole);
        let (count, mut since_kept, mut kept) = (wholes().count(), 0, Vec::new());
        let longest_gap = if self.algorithm().is_some() { (count / 5).max(4) } else { 3 };
        for ((index, slide), number) in wholes().zip(1..) {
            since_kept += 1;
            let is_kept = slide.is_key || number == 1 || number == count || since_kept > longest_gap;
            if is_kept {
                since_kept = 0;
            }
            kept.resize(index + 1, is_kept);
        }
        kept
    }

    /// Drops all but the [key slides](Self::key_slides).
    pub fn keep_key_slides(&mut self) {
        let mut kept = self.key_slides().into_iter();
        self.slides.retain(|_| kept.next() == Some(true));
    }

    /// What holds the figure of every slide, if any has one.
    pub fn crop(&self) -> Option<Rect> {
        let figures = self.slides.iter().filter_map(|slide| slide.scene.canvas.find(Part::Figure));
        let crop = Rect::enclosing(figures.filter_map(Group::bounds))?.grown(FIGURE_MARGIN);
        Some(rect(crop.x.floor(), crop.y.floor(), crop.width.ceil(), crop.height.ceil()))
    }

    /// Each slide's drawing alone. All share one crop, so nothing shifts from one to the next.
    pub fn figures(&self) -> Vec<Scene> {
        let view = self.crop().unwrap_or(SLIDE);
        self.slides.iter().map(|slide| slide.figure(view)).collect()
    }
}
