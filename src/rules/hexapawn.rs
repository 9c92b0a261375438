//! Hexapawn: a row of pawns each, which move and capture as in chess. White moves first.
//!
//! Reaching the far row leaves the opponent without a move, so the last move decides the game.

use smallvec::smallvec;

use super::{Family, Graph, Moves, Presentation, Rules, board};
use crate::error::Result;
use crate::graph::{Payoff, Picture, Piece, Position, Turn};
use crate::limits::Limits;
use crate::settings::Settings;
use crate::text::Phrase;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[board::ROWS, board::COLUMNS],
    taught_on: &[Graph::Digraph, Graph::Tree],
    ..Family::new("hexapawn", "pawns race to the far row", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    /// Two home rows, and one between them.
    const FEWEST_ROWS: u64 = 3;
    /// The cells are the bits of one number.
    const LONGEST_SIDE: u64 = 8;
    let rows = settings.require(board::ROWS)?.natural(FEWEST_ROWS..=LONGEST_SIDE)? as usize;
    Ok(Box::new(Hexapawn { rows, columns: settings.natural(board::COLUMNS, LONGEST_SIDE)? as usize }))
}

const WHITE: usize = 0;
const BLACK: usize = 1;
const MOVER: usize = 2;

/// A position is White's cells, Black's cells and who moves. Cells are bits, in reading order
/// from Black's home row.
struct Hexapawn {
    rows: usize,
    columns: usize,
}

impl Hexapawn {
    fn row(&self, row: usize) -> u64 {
        ((1 << self.columns) - 1) << (row * self.columns)
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.rows * self.columns
    }

    fn pawns(&self, side: u64) -> impl Iterator<Item = usize> + use<> {
        let rests = std::iter::successors(Some(side), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// As in chess: a1 is White's left-hand corner.
    fn square(&self, bit: u64) -> String {
        let cell = bit.trailing_zeros() as usize;
        format!("{}{}", char::from(b'a' + (cell % self.columns) as u8), self.rows - cell / self.columns)
    }

    fn piece(position: &Position, cell: usize) -> Option<Piece> {
        [Piece::WhitePawn, Piece::BlackPawn]
            .into_iter()
            .zip(position)
            .find(|(_, side)| *side >> cell & 1 == 1)
            .map(|(piece, _)| piece)
    }
}

impl Rules for Hexapawn {
    fn start(&self) -> Option<Position> {
        Some(smallvec![self.row(self.rows - 1), self.row(0), WHITE as u64])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let (own, other) = if from[MOVER] == WHITE as u64 { (WHITE, BLACK) } else { (BLACK, WHITE) };
        let is_over = from[WHITE] & self.row(0) != 0 || from[BLACK] & self.row(self.rows - 1) != 0;
        Box::new(self.pawns(if is_over { 0 } else { from[own] }).flat_map(move |cell| {
            let (ahead, column) =
                (if own == WHITE { cell - self.columns } else { cell + self.columns }, cell % self.columns);
            let captures = |target: usize| from[other] >> target & 1 == 1;
            let targets = [
                (column > 0 && captures(ahead - 1)).then(|| ahead - 1),
                ((from[own] | from[other]) >> ahead & 1 == 0).then_some(ahead),
                (column + 1 < self.columns && captures(ahead + 1)).then_some(ahead + 1),
            ];
            targets.into_iter().flatten().map(move |target| {
                let mut to = from.clone();
                (to[own], to[other], to[MOVER]) =
                    (from[own] ^ (1 << cell | 1 << target), from[other] & !(1 << target), other as u64);
                to
            })
        }))
    }

    /// In hundredths, so that no estimate outweighs a win.
    fn evaluate(&self, position: &Position, turn: Turn) -> Result<Payoff> {
        let white: usize = self.pawns(position[WHITE]).map(|cell| self.rows - cell / self.columns).sum();
        let black: usize = self.pawns(position[BLACK]).map(|cell| 1 + cell / self.columns).sum();
        let white_player = if position[MOVER] == WHITE as u64 { turn } else { turn.other() };
        Ok(white_player.for_max(Payoff::ratio(white as i64 - black as i64, 100)))
    }

    fn has_symmetry(&self) -> bool {
        true
    }

    fn canonical(&self, position: Position) -> Position {
        let mirror =
            |side| self.pawns(side).map(|cell| 1 << (cell + self.columns - 1 - 2 * (cell % self.columns))).sum();
        let image: Position = smallvec![mirror(position[WHITE]), mirror(position[BLACK]), position[MOVER]];
        // The one whose name comes first: at the first cell that differs, `.` before `B` before `W`.
        let differing = (position[WHITE] ^ image[WHITE]) | (position[BLACK] ^ image[BLACK]);
        let first = differing & differing.wrapping_neg();
        std::cmp::min_by_key(position, image, |position| (position[WHITE] & first, position[BLACK] & first))
    }
}

impl Presentation for Hexapawn {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-board").with("rows", self.rows).with("columns", self.columns)
    }

    /// The rows from Black's side, then who moves: `BBB/.../WWW w`.
    fn name(&self, position: &Position) -> String {
        let letter =
            |cell| Self::piece(position, cell).map_or('.', |piece| if piece == Piece::WhitePawn { 'W' } else { 'B' });
        let rows: Vec<String> =
            (0..self.rows).map(|row| (row * self.columns..(row + 1) * self.columns).map(letter).collect()).collect();
        format!("{} {}", rows.join("/"), if position[MOVER] == WHITE as u64 { 'w' } else { 'b' })
    }

    fn evaluation(&self) -> &'static str {
        "evaluation-hexapawn"
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Board {
            columns: self.columns,
            cells: self.cells().map(|cell| Self::piece(position, cell)).collect(),
        })
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let own = from[MOVER] as usize;
        let (left, reached) = (from[own] & !to[own], to[own] & !from[own]);
        let sign = if from[1 - own] & reached == 0 { '–' } else { '×' };
        let text = format!("{}{sign}{}", self.square(left), self.square(reached));
        (None, Some(Phrase::new("move-pawn").with("squares", text)))
    }
}
