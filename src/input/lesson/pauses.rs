//! When each block of a page appears.

use super::{Block, BlockKind, Reach};

/// Counts the keys that a page takes.
#[derive(Default)]
struct Clock {
    latest: usize,
    /// That of the last pause for the rest of the slide. What follows a list does not wait for its items.
    floor: usize,
    /// Whether anything appears at the latest beat. If not, another pause would be a key that does nothing.
    is_used: bool,
}

/// Makes the items of `block` appear one by one, if it is a list.
pub fn before_each_item(block: &mut Block) {
    if let BlockKind::List(_, items) = &mut block.kind {
        for item in items {
            item.insert(0, Block::new(BlockKind::Pause(Reach::Item), &block.place));
        }
    }
}

/// Likewise for every list in `block`.
pub fn before_each_item_within(block: &mut Block) {
    before_each_item(block);
    inner(block).into_iter().flatten().for_each(before_each_item_within);
}

/// Takes the pauses out of a page's `blocks`, and gives each block its beat.
pub fn count_beats(blocks: &mut Vec<Block>) {
    Clock::default().count(blocks, 0);
}

fn inner(block: &mut Block) -> Vec<&mut Vec<Block>> {
    match &mut block.kind {
        BlockKind::List(_, items) => items.iter_mut().collect(),
        BlockKind::Quote(blocks) => vec![blocks],
        BlockKind::Statement(statement) => vec![&mut statement.blocks],
        BlockKind::Columns(columns) => columns.iter_mut().map(|column| &mut column.blocks).collect(),
        _ => Vec::new(),
    }
}

impl Clock {
    fn count(&mut self, blocks: &mut Vec<Block>, mut beat: usize) {
        let mut follows_pause = false;
        for mut block in std::mem::take(blocks) {
            if let BlockKind::Pause(reach) = block.kind {
                self.latest += usize::from(std::mem::take(&mut self.is_used));
                (beat, follows_pause) = (self.latest, true);
                if reach == Reach::RestOfSlide {
                    self.floor = beat;
                }
                continue;
            }
            block.beat = beat.max(self.floor);
            let (own, has_words) = (block.beat, matches!(block.kind, BlockKind::Statement(_)));
            let inner = inner(&mut block);
            self.is_used |= own == self.latest && (inner.is_empty() || has_words);
            inner.into_iter().for_each(|blocks| self.count(blocks, own));
            match (blocks.last_mut().map(|last| &mut last.kind), &mut block.kind) {
                // Markdown ends a list at a pause, but its author did not.
                (Some(BlockKind::List(first, items)), BlockKind::List(next, more))
                    if follows_pause && first.is_some() == next.is_some() =>
                {
                    items.append(more);
                }
                _ => blocks.push(block),
            }
            follows_pause = false;
        }
    }
}
