//! A board with its pieces, at any size.

use super::Theme;
use crate::graph::{Picture, Piece};
use crate::scene::{Annotation, Canvas, Colour, Curve, Paint, Pen, Point, Rect, Stroke, point, rect};
use crate::text::font::{BASELINE_DROP, Font};

/// The right half of a pawn's body, in cells from the centre.
const PAWN_BODY: [(f64, f64); 4] = [(0.09, -0.12), (0.15, 0.18), (0.3, 0.26), (0.3, 0.38)];

/// The cells of a position, row by row.
pub struct Board<'a> {
    columns: usize,
    cells: &'a [Option<Piece>],
    /// The board a move earlier; the piece that has arrived since is picked out.
    before: Option<&'a [Option<Piece>]>,
}

impl<'a> Board<'a> {
    /// `None` unless `now` is a board.
    pub fn of(now: &'a Picture, before: Option<&'a Picture>) -> Option<Self> {
        let Picture::Board { columns, cells } = now else { return None };
        Some(Self {
            columns: *columns,
            cells,
            before: before
                .filter(|before| before.size() == now.size())
                .and_then(|before| Self::of(before, None))
                .map(|board| board.cells),
        })
    }

    /// Columns and rows.
    pub fn size(&self) -> Point {
        point(self.columns as f64, (self.cells.len() / self.columns) as f64)
    }

    /// As large as fits in `area`, with pieces in `ink`.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect, ink: Colour) {
        let (columns, rows) = (self.columns, self.cells.len() / self.columns);
        let cell = (area.width / columns as f64).min(area.height / rows as f64);
        let frame = Rect::around(area.centre(), cell * columns as f64, cell * rows as f64);
        let square = |at: usize| {
            rect(frame.x + (at % columns) as f64 * cell, frame.y + (at / columns) as f64 * cell, cell, cell)
        };
        if self.cells.contains(&Some(Piece::Poison)) {
            canvas.rounded(frame.grown(1.0), 2.0, theme.paper);
            let mut taken = Canvas::default();
            for at in 0..self.cells.len() {
                match self.cells[at] {
                    Some(piece) => draw_piece(canvas, theme, piece, square(at), ink),
                    None if self.before.is_some_and(|before| before[at].is_some()) => {
                        let bitten =
                            Paint::new(theme.now_tint, Stroke::new(theme.now, (cell / 40.0).max(0.8)).dashed());
                        taken.rounded(square(at).grown(-cell * 0.06), cell * 0.1, bitten);
                    }
                    None => {}
                }
            }
            return canvas.group(Annotation::Taken.of("1"), |canvas| canvas.append(taken));
        }
        let is_new =
            |at: usize| self.cells[at].is_some() && self.before.is_some_and(|before| before[at] != self.cells[at]);

        canvas.rounded(frame, 1.0, theme.paper);
        for at in (0..self.cells.len()).filter(|&at| is_new(at)) {
            canvas.rounded(square(at), 0.0, theme.result_tint);
        }
        let rule = Stroke::new(theme.arc, (cell / 50.0).max(0.7));
        for column in 1..columns {
            canvas.line(square(column).corner(), point(square(column).x, frame.bottom()), rule);
        }
        for row in 1..rows {
            canvas.line(square(row * columns).corner(), point(frame.right(), square(row * columns).y), rule);
        }
        for (at, piece) in self.cells.iter().enumerate().filter_map(|(at, piece)| Some((at, (*piece)?))) {
            draw_piece(canvas, theme, piece, square(at), ink);
        }
    }
}

fn draw_piece(canvas: &mut Canvas, theme: &Theme, piece: Piece, square: Rect, ink: Colour) {
    let at = |x: f64, y: f64| square.centre() + point(x, y) * square.width;
    let pen = Stroke::new(ink, (square.width / 11.0).max(1.7));
    match piece {
        Piece::Cross => {
            canvas.line(at(-0.26, -0.26), at(0.26, 0.26), pen);
            canvas.line(at(0.26, -0.26), at(-0.26, 0.26), pen);
        }
        Piece::Sign(sign) => canvas.path(glyph(sign, square), ink),
        Piece::Chocolate | Piece::Block => {
            canvas.rounded(square.grown(-square.width * 0.06), square.width * 0.1, theme.arc)
        }
        Piece::Poison => {
            canvas.rounded(square.grown(-square.width * 0.06), square.width * 0.1, ink);
            let pen = Stroke::new(theme.paper, (square.width / 12.0).max(1.2));
            canvas.line(at(-0.2, -0.2), at(0.2, 0.2), pen);
            canvas.line(at(0.2, -0.2), at(-0.2, 0.2), pen);
        }
        Piece::Nought => canvas.disc(square.centre(), square.width * 0.29, pen),
        Piece::WhitePawn | Piece::BlackPawn => {
            // White is the lighter of the two in a dark theme as well.
            let is_inked = (piece == Piece::BlackPawn) == (theme.ink.0 < theme.paper.0);
            let paint =
                Paint::new(if is_inked { ink } else { theme.paper }, Stroke::new(ink, (square.width / 30.0).max(1.1)));
            let body: Vec<Point> = PAWN_BODY
                .iter()
                .map(|&(x, y)| at(x, y))
                .chain(PAWN_BODY.iter().rev().map(|&(x, y)| at(-x, y)))
                .collect();
            canvas.path(Curve::polygon(&body), paint);
            canvas.disc(at(0.0, -0.2), square.width * 0.18, paint);
        }
    }
}

/// The outline of `sign`, in the middle of `square`. It is a piece and no text, so it may be smaller than words.
fn glyph(sign: char, square: Rect) -> Curve {
    let (face, ems) = (Font::Bold.face(), Font::Bold.width(&sign.to_string(), 1.0));
    let (size, mut pen) = (square.width * 0.86 / ems.max(1.0), Pen::default());
    pen.origin = square.centre() + point(-ems / 2.0, BASELINE_DROP) * size;
    pen.scale = point(1.0, -1.0) * (size / face.units_per_em());
    face.draw(face.glyph(sign).unwrap_or(0), &mut pen);
    pen.curve
}
