//! Numbers for positions, in the order in which they are met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::graph::{Id, Position};

/// A larger table would cost more than hashing saves.
const MOST_CELLS: u64 = 1 << 22;

/// The positions met so far.
///
/// In most games a position is a few numbers, none larger than at the start. Such a one has a cell in a table, which
/// is several times as fast as hashing it. Any other is hashed.
pub struct Numbering {
    positions: Vec<Position>,
    largest: Position,
    /// One more than the number of the cell's position, or 0.
    cells: Vec<u32>,
    others: HashTable<u32>,
}

impl Numbering {
    /// For a game that begins at `start`.
    pub fn new(start: Option<Position>) -> Self {
        let cell_count =
            |start: &Position| start.iter().fold(1_u64, |count, &most| count.saturating_mul(most.saturating_add(1)));
        let largest = start.filter(|start| cell_count(start) <= MOST_CELLS).unwrap_or_default();
        Self { positions: Vec::new(), cells: vec![0; cell_count(&largest) as usize], largest, others: HashTable::new() }
    }

    fn cell_of(&self, position: &Position) -> Option<usize> {
        let next = |cell: u64, (&number, &most): (&u64, &u64)| (number <= most).then(|| cell * (most + 1) + number);
        let cell =
            (position.len() == self.largest.len()).then(|| position.iter().zip(&self.largest).try_fold(0, next))??;
        Some(cell as usize)
    }

    /// The number of `position`, which is the next one if it is new.
    pub fn number(&mut self, position: Position) -> Id {
        let next = self.positions.len() as u32;
        let number = match self.cell_of(&position) {
            Some(cell) if self.cells[cell] > 0 => self.cells[cell] - 1,
            Some(cell) => {
                self.cells[cell] = next + 1;
                next
            }
            None => {
                let known = |&number: &u32| &self.positions[number as usize];
                let is_same = |number: &u32| *known(number) == position;
                let entry = self
                    .others
                    .entry(FxBuildHasher.hash_one(&position), is_same, |number| FxBuildHasher.hash_one(known(number)));
                *entry.or_insert(next).get()
            }
        };
        if number == next {
            self.positions.push(position);
        }
        number as Id
    }

    /// By their numbers.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions in rising order, and for each number the place of its position among them.
    pub fn into_rising(self) -> (Vec<Position>, Vec<u32>) {
        let Self { mut positions, .. } = self;
        let mut rising = Vec::from_iter(0..positions.len() as u32);
        rising.sort_by(|&a, &b| positions[a as usize].cmp(&positions[b as usize]));
        let mut places = vec![0; positions.len()];
        for (place, &number) in (0..).zip(&rising) {
            places[number as usize] = place;
        }
        // In place, since a copy would double the memory.
        let mut bound_for = rising;
        bound_for.copy_from_slice(&places);
        for at in 0..positions.len() {
            while bound_for[at] as usize != at {
                let place = bound_for[at] as usize;
                positions.swap(at, place);
                bound_for.swap(at, place);
            }
        }
        (positions, places)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn equal_positions_and_no_others_share_a_number(all in prop::collection::vec(prop::collection::vec(0..4_u64, 0..4), 1..60)) {
            let all = Vec::from_iter(all.into_iter().map(Position::from_vec));
            let (mut numbering, mut expected) = (Numbering::new(Some(all[0].clone())), indexmap::IndexSet::new());
            for position in all {
                prop_assert_eq!(numbering.number(position.clone()), expected.insert_full(position).0);
            }
            let (rising, places) = numbering.into_rising();
            prop_assert!(rising.is_sorted());
            prop_assert!(expected.iter().zip(places).all(|(position, place)| rising[place as usize] == *position));
        }
    }
}
