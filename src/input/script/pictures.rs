//! A script's `draw_board` and `draw_piles`, as pictures.

use rhai::Dynamic;

use super::values;
use crate::graph::{Picture, Piece};
use crate::limits;
use crate::text::font::Font;

/// No node could show a larger board.
const LONGEST_SIDE: usize = 20;

pub const BOARD_FORM: &str = "it must return a list of strings, one for each row, such as [\"X.O\", \"..X\"]";
pub const PILES_FORM: &str = "it must return a list of whole numbers, none below 0, such as [3, 4]";

/// Short rows end in empty cells. The error says what `answer` is instead.
pub fn board(answer: &Dynamic) -> Result<Picture, String> {
    let rows = answer.as_array_ref().map_err(|_| values::kind(answer))?;
    let row = |row: &Dynamic| match row.is_string() || row.is_char() {
        true => row.to_string().chars().map(cell).collect(),
        false => Err(format!("{} as a row", values::kind(row))),
    };
    let mut rows: Vec<Vec<Option<Piece>>> = rows.iter().map(row).collect::<Result<_, _>>()?;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
    if columns.max(rows.len()) > LONGEST_SIDE {
        return Err(format!("a board of {} × {columns}, where a side may be {LONGEST_SIDE} at most", rows.len()));
    }
    rows.resize(rows.len().max(1), Vec::new());
    rows.iter_mut().for_each(|row| row.resize(columns, None));
    Ok(Picture::Board { columns, cells: rows.concat() })
}

fn cell(sign: char) -> Result<Option<Piece>, String> {
    Ok(match sign {
        '.' | ' ' => None,
        'X' => Some(Piece::Cross),
        'O' => Some(Piece::Nought),
        '#' => Some(Piece::Block),
        _ if !sign.is_control() && Font::Bold.face().glyph(sign).is_some() => Some(Piece::Sign(sign)),
        _ => return Err(format!("`{}` as a cell, which the font lacks", sign.escape_debug())),
    })
}

/// As [`board`]. With no pile left, one of 0 is drawn.
pub fn piles(answer: &Dynamic) -> Result<Picture, String> {
    let size = |size: &Dynamic| {
        let natural = size.as_int().ok().and_then(|number| u64::try_from(number).ok());
        natural.ok_or_else(|| format!("{} as a pile", values::kind(size)))
    };
    let list = answer.as_array_ref().map_err(|_| values::kind(answer))?;
    if list.len() > limits::PILES.most() {
        return Err(format!("more than {} piles", limits::PILES.most()));
    }
    let sizes: Vec<u64> = list.iter().map(size).collect::<Result<_, _>>()?;
    Ok(Picture::Piles(if sizes.is_empty() { vec![0] } else { sizes }))
}
