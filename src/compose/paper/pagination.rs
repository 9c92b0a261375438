//! Which blocks go on which page, and where.

use super::{Block, Bond};

/// A page that an exercise would leave emptier than this share takes its beginning.
const MOST_WASTE: f64 = 0.3;
/// Spare room goes between the exercises, as room to work in, up to this much for each.
const MOST_SPREAD: f64 = 70.0;

/// Blocks, each with the distance of its top from that of the page's body.
pub struct Page<'a> {
    pub is_turned: bool,
    pub blocks: Vec<(f64, &'a Block)>,
    room: f64,
    used: f64,
}

impl<'a> Page<'a> {
    fn holds(&self, blocks: &[&Block]) -> bool {
        let needed: f64 = blocks.iter().map(|block| block.gap + block.height).sum();
        self.is_turned == blocks[0].is_turned && self.used + needed <= self.room
    }

    fn add(&mut self, block: &'a Block) {
        let top = if self.blocks.is_empty() { 0.0 } else { self.used + block.gap };
        self.blocks.push((top, block));
        self.used = top + block.height;
    }

    fn spread(&mut self) {
        let is_start = |(_, block): &(f64, &Block)| block.bond == Bond::Free;
        let later_starts = self.blocks.iter().filter(|block| is_start(block)).count().saturating_sub(1);
        let extra = ((self.room - self.used) / (later_starts + 1) as f64).clamp(0.0, MOST_SPREAD).floor();
        let mut starts: usize = 0;
        for placed in &mut self.blocks {
            starts += usize::from(is_start(placed));
            placed.0 += extra * starts.saturating_sub(1) as f64;
        }
    }
}

/// `room` gives the height of a page's body, from its index and whether it is turned.
pub fn pages<'a>(blocks: &[&'a Block], room: impl Fn(usize, bool) -> f64) -> Vec<Page<'a>> {
    let mut pages: Vec<Page> = Vec::new();
    for run in blocks.chunk_by(|_, next| next.bond == Bond::Close) {
        let stays = |page: &Page| page.holds(run) || page.room - page.used > MOST_WASTE * page.room;
        let mut needs_page = !pages.last().is_some_and(stays);
        for block in run {
            if std::mem::take(&mut needs_page) || !pages[pages.len() - 1].holds(&[block]) {
                let (is_turned, room) = (block.is_turned, room(pages.len(), block.is_turned));
                pages.push(Page { is_turned, blocks: Vec::new(), room, used: 0.0 });
            }
            pages.last_mut().into_iter().for_each(|page| page.add(block));
        }
    }
    pages.iter_mut().for_each(Page::spread);
    pages
}
