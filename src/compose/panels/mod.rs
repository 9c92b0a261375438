//! What stands beside or below the figure: pseudocode or prose, and the working state.

mod arrangement;
mod code;
mod gauges;
mod prose;
mod working;

pub use arrangement::{Arrangement, Needs};
pub use gauges::NumberLine;
pub use prose::{Page, paginate};
pub use working::Block;

use self::arrangement::{GAP, SIDE_WIDTH};
use super::picture::{self, Table};
use super::slide::{Draft, Stage};
use crate::scene::{Canvas, Part, Rect, rect};
use crate::trace::Listing;

const LARGEST_CODE: f64 = 20.0;

/// The first and largest panel.
pub enum Lead<'a> {
    /// Pseudocode, and the names of the lines that run.
    Code(&'a Listing, &'a [&'static str]),
    Prose(&'a Page),
    Picture(Table<'a>),
}

impl Arrangement {
    /// Draws `lead`, and the `blocks` in the room that it leaves.
    pub fn draw(&self, draft: &mut Draft, stage: &Stage, lead: &Lead, blocks: &[Block]) {
        if !self.has_panels() {
            return;
        }
        if let Lead::Prose(page) = lead {
            draft.spoken.push(page.text());
        }
        let canvas = &mut draft.canvas;
        let area = self.panels;
        let lead_area = match lead {
            _ if blocks.is_empty() && !matches!(lead, Lead::Code(..)) => area,
            Lead::Code(..) if self.is_beside => area.with_height(300.0),
            _ if self.is_beside => area.with_height(area.height - 130.0),
            _ => Rect { width: SIDE_WIDTH + 60.0, ..area },
        };
        let lead_height = match lead {
            Lead::Code(listing, running) => canvas.group(Part::Code, |canvas| {
                code::draw(canvas, &stage.theme, listing, running, lead_area, LARGEST_CODE)
            }),
            Lead::Prose(page) => canvas.group(Part::Prose, |canvas| page.draw(canvas, &stage.theme, lead_area)),
            Lead::Picture(table) => {
                canvas.group(Part::Position, |canvas| picture::draw(canvas, stage, table, lead_area));
                lead_area.height
            }
        };

        let free = match self.is_beside {
            true => area.below(lead_height + 12.0),
            false => rect(lead_area.right() + GAP, area.y, area.width - lead_area.width - GAP, area.height),
        };
        canvas.group(Part::State, |canvas| self.draw_blocks(canvas, stage, blocks, free));
    }

    /// One under another beside the figure, and side by side below it.
    fn draw_blocks(&self, canvas: &mut Canvas, stage: &Stage, blocks: &[Block], mut free: Rect) {
        for (index, block) in blocks.iter().enumerate() {
            let later = &blocks[index + 1..];
            if self.is_beside {
                let share = free.height - later.iter().map(Block::least_height).sum::<f64>();
                let height = if block.is_elastic() || later.is_empty() { share } else { block.least_height() };
                block.draw(canvas, stage, free.with_height(height - 6.0));
                free = free.below(height);
            } else {
                let width = (free.width - GAP * later.len() as f64) / (later.len() + 1) as f64;
                block.draw(canvas, stage, Rect { width, ..free });
                free = rect(free.x + width + GAP, free.y, free.width - width - GAP, free.height);
            }
        }
    }
}
