//! Chomp: eat a square of the bar, with all that lies below it and to its right. The top left square is
//! poisoned, so whoever is left with it alone has no move.

use super::{Family, Moves, Presentation, Rules, board};
use crate::error::Result;
use crate::graph::{Picture, Piece, Position};
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[board::ROWS, board::COLUMNS],
    ..Family::new("chomp", "bite a bar of chocolate, and leave the poisoned square", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    const LONGEST_SIDE: u64 = 100;
    let side = |key| settings.natural(key, LONGEST_SIDE);
    Ok(Box::new(Chomp { rows: side(board::ROWS)? as usize, columns: side(board::COLUMNS)? }))
}

/// A position is the lengths of the rows that are left, the poisoned one first.
struct Chomp {
    rows: usize,
    columns: u64,
}

impl Rules for Chomp {
    fn start(&self) -> Option<Position> {
        Some(Position::from_elem(self.columns, self.rows))
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let squares = (0..from.len()).flat_map(|row| (0..from[row]).map(move |column| (row, column)));
        Box::new(squares.skip(1).map(|(row, column)| {
            let mut left = Position::from_slice(if column == 0 { &from[..row] } else { from });
            for length in &mut left[row..] {
                *length = column.min(*length);
            }
            left
        }))
    }

    /// A bar and its mirror image in the diagonal, where that too is part of the whole bar.
    fn has_symmetry(&self) -> bool {
        true
    }

    fn canonical(&self, position: Position) -> Position {
        if position[0] > self.rows as u64 || position.len() as u64 > self.columns {
            return position;
        }
        // No row is longer than the one above it.
        let height = |column| position.partition_point(|&length| length > column) as u64;
        let image: Position = (0..position[0]).map(height).collect();
        position.min(image)
    }
}

impl Presentation for Chomp {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-bar").with("rows", self.rows).with("columns", self.columns)
    }

    fn ending(&self) -> Option<&'static str> {
        Some("rules-poison")
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        let squares = (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let cells = squares.map(|(row, column)| {
            let piece = if (row, column) == (0, 0) { Piece::Poison } else { Piece::Chocolate };
            position.get(row).is_some_and(|&length| column < length).then_some(piece)
        });
        Some(Picture::Board { columns: self.columns as usize, cells: cells.collect() })
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let bite = (0..from.len()).find(|&row| to.get(row) != from.get(row)).map(|row| {
            Phrase::new("move-bite").with("row", row + 1).with("column", to.get(row).map_or(1, |left| left + 1))
        });
        (None, bite)
    }
}
