//! Tic-tac-toe, from any legal position. X moves first, and is MAX.

use smallvec::smallvec;

use super::{Family, Graph, Moves, Presentation, Rules};
use crate::error::Result;
use crate::graph::{Payoff, Picture, Piece, Position, SearchNode, Stakes, Turn};
use crate::limits::Limits;
use crate::settings::{Holds, Key, Setting, Settings};
use crate::text::Phrase;

const BOARD: Key = Key::new("board", "Nine cells in reading order: X, O or a dot", Holds::Text, "\"X...O....\"");

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[BOARD],
    taught_on: &[Graph::Digraph, Graph::Tree],
    ..Family::new("tic-tac-toe", "three in a row, from any legal board", build)
};

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    Ok(Box::new(TicTacToe { start: read_board(settings.require(BOARD)?, limits)? }))
}

/// A bit per cell, in reading order from the lowest.
const LINES: [u64; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const QUARTER_TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/// A position is X's cells and O's.
struct TicTacToe {
    start: Position,
}

fn has_line(cells: u64) -> bool {
    LINES.iter().any(|line| line & !cells == 0)
}

fn x_moves(position: &Position) -> bool {
    position[0].count_ones() == position[1].count_ones()
}

fn piece(position: &Position, cell: usize) -> Option<Piece> {
    [Piece::Cross, Piece::Nought]
        .into_iter()
        .zip(position)
        .find(|(_, cells)| *cells >> cell & 1 == 1)
        .map(|(piece, _)| piece)
}

fn read_board(setting: &Setting, limits: &Limits) -> Result<Position> {
    const FORM: &str = "write the nine cells row by row, as X, O or a dot: `board = \"X.O .X. ...\"`";
    let excerpt = setting.text().map(|_| setting.excerpt(limits))?;
    let (mut position, mut count): (Position, usize) = (smallvec![0, 0], 0);
    for (at, character) in
        excerpt.text.char_indices().filter(|&(_, character)| !character.is_whitespace() && !"/|,".contains(character))
    {
        match character {
            'X' | 'x' | '×' => position[0] |= 1 << count.min(9),
            'O' | 'o' | '0' => position[1] |= 1 << count.min(9),
            '.' | '-' | '_' | '·' => {}
            // Word processors turn three dots into one character.
            '…' => count += 2,
            _ => return Err(excerpt.error(at..at + 1, format!("`{character}` is not a cell of the board")).hint(FORM)),
        }
        count += 1;
    }
    if count != 9 {
        return Err(setting.error(format!("a board has 9 cells, and this one has {count}")).hint(FORM));
    }
    let (crosses, noughts) = (position[0].count_ones(), position[1].count_ones());
    let fault = match (has_line(position[0]), has_line(position[1])) {
        _ if noughts > crosses || crosses > noughts + 1 => {
            format!(
                "it has {crosses} X and {noughts} O, but X moves first and turns alternate, so X has as many marks as O or one more"
            )
        }
        (true, true) => "both X and O have three in a row, but the game ends at the first".into(),
        (true, _) if crosses == noughts => "O has moved after X had already won".into(),
        (_, true) if crosses > noughts => "X has moved after O had already won".into(),
        _ => return Ok(position),
    };
    Err(setting.error(format!("no game reaches this board: {fault}")).hint("add or remove a mark"))
}

impl Rules for TicTacToe {
    fn start(&self) -> Option<Position> {
        Some(self.start.clone())
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let taken = if has_line(from[0]) || has_line(from[1]) { u64::MAX } else { from[0] | from[1] };
        let free = (0..9).map(|cell| 1 << cell).filter(move |bit| taken & bit == 0);
        Box::new(free.map(|bit| {
            if x_moves(from) { smallvec![from[0] | bit, from[1]] } else { smallvec![from[0], from[1] | bit] }
        }))
    }

    fn stakes(&self) -> Stakes {
        Stakes::WinOrDraw
    }

    fn payoff(&self, position: &Position, _turn: Turn) -> Payoff {
        (i64::from(has_line(position[0])) - i64::from(has_line(position[1]))).into()
    }

    /// In tenths, so that no estimate outweighs a win.
    fn evaluate(&self, position: &Position, _turn: Turn) -> Result<Payoff> {
        let open_against = |cells: u64| LINES.iter().filter(|&&line| line & cells == 0).count() as i64;
        Ok(Payoff::ratio(open_against(position[1]) - open_against(position[0]), 10))
    }

    fn turn(&self, node: &SearchNode) -> Option<Turn> {
        Some(if x_moves(&node.position) { Turn::Max } else { Turn::Min })
    }

    fn has_symmetry(&self) -> bool {
        true
    }

    fn canonical(&self, position: Position) -> Position {
        let moved = |position: &Position, from: [usize; 9]| -> Position {
            position.iter().map(|cells| (0..9).map(|cell| (cells >> from[cell] & 1) << cell).sum()).collect()
        };
        let turns = std::iter::successors(Some(position.clone()), |last| Some(moved(last, QUARTER_TURN))).take(4);
        turns
            .flat_map(|turned| [moved(&turned, MIRROR), turned])
            .min_by_key(|image| self.name(image))
            .unwrap_or(position)
    }
}

impl Presentation for TicTacToe {
    fn summary(&self) -> Phrase {
        let marks = (self.start[0] | self.start[1]).count_ones();
        Phrase::new("summary-tic-tac-toe").with("marks", marks)
    }

    fn name(&self, position: &Position) -> String {
        (0..9)
            .map(|cell| piece(position, cell).map_or('.', |piece| if piece == Piece::Cross { 'X' } else { 'O' }))
            .collect()
    }

    fn ending(&self) -> Option<&'static str> {
        Some("rules-three-in-a-row")
    }

    fn evaluation(&self) -> &'static str {
        "evaluation-tic-tac-toe"
    }

    fn restart(&self, position: &Position) -> Option<String> {
        Some(BOARD.assigned(self.name(position)))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Board { columns: 3, cells: (0..9).map(|cell| piece(position, cell)).collect() })
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let cell = ((from[0] | from[1]) ^ (to[0] | to[1])).trailing_zeros();
        (None, Some(Phrase::new("move-mark").with("mark", if x_moves(from) { "X" } else { "O" }).with("cell", cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::explore;

    #[test]
    fn there_are_5478_positions_and_765_up_to_symmetry() {
        let game = TicTacToe { start: smallvec![0, 0] };
        assert_eq!([false, true].map(|symmetry| explore(&game, symmetry, &Limits::USUAL).unwrap().len()), [5478, 765]);
    }
}
