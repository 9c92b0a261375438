//! Room for a small panel in a corner of the body, where a figure takes all of that and yet leaves a corner empty.

use crate::compose::slide::BODY;
use crate::scene::{Canvas, Operation, Rect, rect};

/// The widths and heights that are tried.
const SIZES: [(f64, f64); 5] = [(320.0, 200.0), (260.0, 160.0), (300.0, 110.0), (200.0, 130.0), (150.0, 110.0)];
/// What the panel keeps between itself and the figure.
const CLEARANCE: f64 = 10.0;
/// A box as wide as this is the background of a row, and may be covered.
const BAND_WIDTH: f64 = BODY.width / 2.0;

/// The largest frame that none of the `figures` enters.
pub fn free_corner<'a>(figures: impl Iterator<Item = &'a Canvas>) -> Option<Rect> {
    let taken: Vec<Rect> = figures.flat_map(inked).collect();
    let corners = SIZES.into_iter().flat_map(|(width, height)| {
        let (right, bottom) = (BODY.right() - width, BODY.bottom() - height);
        [(right, BODY.y), (BODY.x, BODY.y), (right, bottom), (BODY.x, bottom)].map(|(x, y)| rect(x, y, width, height))
    });
    corners.into_iter().find(|corner| !taken.iter().any(|ink| ink.overlaps(corner.grown(CLEARANCE))))
}

/// The boxes and texts of `figure`, and points along its lines.
fn inked(figure: &Canvas) -> Vec<Rect> {
    let mut taken = Vec::new();
    for (operation, transform) in figure.transformed_operations() {
        match operation {
            Operation::Box { frame, .. } if frame.width < BAND_WIDTH => taken.push(transform.rect(frame)),
            Operation::Text(text) => taken.push(transform.rect(text.bounds())),
            Operation::Path { curve, .. } => {
                taken.extend(curve.samples(CLEARANCE).map(|at| Rect::at(transform.point(at))));
            }
            _ => {}
        }
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Colour, Point, Stroke, point};

    fn line(from: Point, to: Point) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.line(from, to, Stroke::new(Colour(0), 1.0));
        canvas
    }

    #[test]
    fn a_corner_is_free_only_if_no_figure_enters_it() {
        let rising = line(point(BODY.x, BODY.bottom()), point(BODY.right(), BODY.y));
        let falling = line(BODY.corner(), point(BODY.right(), BODY.bottom()));
        assert_eq!(free_corner([&rising].into_iter()).map(Rect::corner), Some(BODY.corner()));
        assert_eq!(free_corner([&falling].into_iter()).map(Rect::right), Some(BODY.right()));
        assert_eq!(free_corner([&rising, &falling].into_iter()), None);
    }
}
