//! Pages for printing: exercises with their keys, and handouts.

mod column;
mod digraph_task;
mod digraph_working;
mod exercise;
pub mod handout;
pub mod key;
mod opening;
mod pagination;
pub mod parts;
mod questions;
mod sample_task;
mod stationery;
mod sum_task;
mod task;
mod tree_task;

pub use exercise::{Assignment, Exercise};
pub use opening::Letterhead;
pub use stationery::Stationery;
pub use task::Task;

use super::Theme;
use crate::error::Error;
use crate::game::options::Paper;
use crate::scene::{Canvas, Scene, rect};

/// At this size, the smallest text of a slide is just over 9 pt.
pub const POINTS_PER_PIXEL: f64 = 0.645;
/// Half an inch.
const MARGIN: f64 = 56.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Student,
    Key,
}

/// What must stay together on a page.
pub struct Block {
    canvas: Canvas,
    height: f64,
    /// The room above it, unless it heads a page.
    gap: f64,
    /// It needs the page on its side.
    is_turned: bool,
    bond: Bond,
}

/// How a block holds to the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Bond {
    /// It begins an exercise.
    Free,
    /// It may go on the next page.
    Loose,
    /// It asks about the figure, so it leaves that only to save much paper.
    Close,
}

fn page(paper: Paper, is_turned: bool) -> Scene {
    let (short, long) = match paper {
        Paper::A4 => (595.276, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let (width, height) = if is_turned { (long, short) } else { (short, long) };
    let view = rect(0.0, 0.0, width / POINTS_PER_PIXEL, height / POINTS_PER_PIXEL);
    Scene {
        view,
        background: Theme::PAPER.paper,
        title: String::new(),
        description: String::new(),
        canvas: Canvas::default(),
    }
}

/// A figure of an exercise as a picture of its own.
pub fn picture(figure: &Canvas) -> Scene {
    let bounds = figure.bounds().unwrap_or_default().grown(4.0);
    let view = rect(bounds.x.floor(), bounds.y.floor(), bounds.width.ceil(), bounds.height.ceil());
    Scene { view, canvas: figure.clone(), ..page(Paper::A4, false) }
}

pub fn too_large(variant: usize, size: &str) -> Error {
    Error::new(format!("in variant {variant}, this exercise does not fit on one page at 9 pt, even on its side: it has {size}"))
        .hint("choose a smaller game, or a `depth`: a page holds about 40 leaves, or 60 positions with their moves, or 150 without")
}
