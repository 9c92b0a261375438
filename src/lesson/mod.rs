//! A lesson as plain data: pages of blocks, with their formulas and figures.

mod diagram;
mod document;
mod figure;
mod maths;

pub use diagram::Diagram;
pub use document::{
    Address, Align, Block, BlockKind, Cell, Column, Inline, Page, Picture, Reach, Span, Statement, Style, Table, plain,
    typed,
};
pub use figure::{Figure, Mark, Pick, Show, Version};
pub use maths::{Maths, Sign};

pub use crate::scene::Script;

use crate::error::Place;
use crate::game::options::Options;

/// A lecturer's words round the generated steps.
pub struct Lesson {
    pub name: String,
    /// That of its front matter, or else its first heading, or else its name.
    pub title: String,
    pub is_titled: bool,
    pub author: Option<String>,
    pub date: Option<String>,
    pub description: Option<String>,
    pub options: Options,
    pub pages: Vec<Page>,
    /// The notes of a lesson that is only its title slide.
    pub notes: Vec<String>,
    pub start: Place,
    pub warnings: Vec<String>,
}
