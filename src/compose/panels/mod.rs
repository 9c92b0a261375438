//! What stands beside or below the figure: pseudocode or prose, and the working state.

mod arrangement;
mod code;
mod corner;
mod gauges;
mod prose;
mod text;
mod working;

pub use arrangement::{Arrangement, FULL_LABEL, Needs};
pub use code::draw as draw_code;
pub use corner::free_corner;
pub use gauges::NumberLine;
pub use prose::{Page, paginate};
pub use text::{PanelText, Row, Sample};
pub use working::Block;

use self::arrangement::{GAP, SIDE_WIDTH};
use super::picture::{self, Table};
use super::slide::{Draft, Stage};
use crate::scene::{Canvas, Part, Rect, rect};
use crate::trace::Listing;

const LARGEST_CODE: f64 = 20.0;
/// Beside a figure: the height that pseudocode may spread to, what other leads leave to the blocks, and the gap above those.
const CODE_HEIGHT: f64 = 296.0;
const BLOCKS_HEIGHT: f64 = 150.0;
const BLOCKS_GAP: f64 = 12.0;
/// What a lecturer's program leaves to the blocks: enough for three calls.
const UNDER_PROGRAM: f64 = 122.0;
/// Below a figure.
const LEAD_WIDTH: f64 = SIDE_WIDTH + 50.0;

/// The first and largest panel.
pub enum Lead<'a> {
    /// Pseudocode, and the names of the lines that run.
    Code(&'a Listing, &'a [&'static str]),
    Prose(&'a Page),
    Picture(Table<'a>),
}

impl Lead<'_> {
    /// Returns the height used.
    fn draw(&self, draft: &mut Draft, stage: &Stage, area: Rect) -> f64 {
        let (canvas, theme) = (&mut draft.canvas, &stage.theme);
        match self {
            Self::Code(listing, running) => {
                canvas.group(Part::Code, |canvas| code::draw(canvas, theme, listing, running, area, LARGEST_CODE))
            }
            Self::Prose(page) => {
                draft.spoken.push(page.text());
                canvas.group(Part::Prose, |canvas| page.draw(canvas, theme, area))
            }
            Self::Picture(table) => {
                canvas.group(Part::Position, |canvas| picture::draw(canvas, stage, table, area));
                area.height
            }
        }
    }
}

impl Arrangement {
    /// Draws `lead`, and the `blocks` in the room that it leaves, as far as there is room and they are wanted.
    pub fn draw(&self, draft: &mut Draft, stage: &Stage, lead: &Lead, blocks: &[Block]) {
        if !self.has_panels() {
            return;
        }
        let blocks = if stage.panels.is_none_or(|panels| panels.state) { blocks } else { &[] };
        let is_code = matches!(lead, Lead::Code(..));
        let is_program = matches!(lead, Lead::Code(listing, _) if listing.is_typed());
        let free = if is_code && stage.panels.is_some_and(|panels| !panels.code) {
            self.panels
        } else {
            let area = match (self.is_beside, is_code) {
                (_, false) if blocks.is_empty() => self.panels,
                (true, true) if is_program => self.panels.with_height(self.panels.height - UNDER_PROGRAM),
                (true, true) => self.panels.with_height(CODE_HEIGHT),
                (true, false) => self.panels.with_height(self.panels.height - BLOCKS_HEIGHT),
                (false, _) => Rect { width: LEAD_WIDTH, ..self.panels },
            };
            let height = lead.draw(draft, stage, area);
            match self.is_beside {
                true => self.panels.below(height + BLOCKS_GAP),
                false => rect(area.right() + GAP, area.y, self.panels.width - area.width - GAP, area.height),
            }
        };
        draft.canvas.group(Part::State, |canvas| self.draw_blocks(canvas, stage, blocks, free, is_program));
    }

    /// One under another beside the figure, and side by side below it. Where it `is_crowded`, the first may be left out.
    fn draw_blocks(&self, canvas: &mut Canvas, stage: &Stage, mut blocks: &[Block], mut free: Rect, is_crowded: bool) {
        // The last are the ones that every step has.
        let needed = |blocks: &[Block]| blocks.iter().map(Block::least_height).sum::<f64>();
        while self.is_beside && is_crowded && blocks.len() > 1 && needed(blocks) > free.height {
            blocks = &blocks[1..];
        }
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
