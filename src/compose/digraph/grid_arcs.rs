//! A step's arcs on a grid that has too many to show them all: as bands, or as arrows that keep apart.

use super::bands;
use super::figure::Figure;
use super::look::Emphasis;
use super::window::Window;
use crate::layout::Cells;
use crate::scene::{Canvas, Curve, Rect, Stroke};
use crate::trace::ArcId;

/// Up to this many arcs that matter most are arrows rather than bands.
const MOST_ARROWS: usize = 8;
/// So are up to this many of any kind, if bands could not show them all.
const MOST_SCATTERED_ARROWS: usize = 12;
/// Beside its bands, a grid has arrows for up to this many arcs that lie on none.
const MOST_LOOSE_ARROWS: usize = 3;
/// More bands than this are narrow, or they would run together.
const MOST_WIDE_BANDS: usize = 4;

impl Figure<'_> {
    /// Draws the bands that `arcs` make, if they are best seen so. Returns those that are to be arrows.
    pub(super) fn draw_as_bands(
        &self,
        canvas: &mut Canvas,
        window: &Window,
        cells: &Cells,
        arcs: Vec<ArcId>,
        emphasis: Emphasis,
    ) -> Vec<ArcId> {
        if emphasis != Emphasis::Considered && arcs.len() <= MOST_ARROWS {
            return arcs;
        }
        let (bands, mut loose) = bands::merge(self.graph, &cells.places, &arcs);
        let all_find_a_way = || cells.route_apart(self.plan, &arcs).iter().all(Option::is_some);
        if !loose.is_empty() && arcs.len() <= MOST_SCATTERED_ARROWS && all_find_a_way() {
            return arcs;
        }
        if loose.len() > MOST_LOOSE_ARROWS {
            loose.clear();
            // Rings show the other successors, but a part of a strategy would pass for all of it.
            if emphasis == Emphasis::Chosen {
                return loose;
            }
        }
        self.draw_bands(canvas, window, &bands, emphasis);
        loose
    }

    /// Routes `arcs` for this step, with the last having the right of way, and drops those that could not be followed.
    pub(super) fn route_apart(&self, cells: &Cells, arcs: &mut Vec<(ArcId, Emphasis)>) {
        // Loops and opposite arcs have shapes of their own.
        let one_way = arcs.iter().rev().map(|&(arc, _)| arc).filter(|&(from, to)| !self.graph.has_arc(to, from));
        let one_way: Vec<ArcId> = one_way.collect();
        for (&arc, curve) in one_way.iter().zip(cells.route_apart(self.plan, &one_way)) {
            match curve {
                Some(curve) => _ = self.routes.borrow_mut().insert(arc, vec![curve]),
                None => arcs.retain(|&(other, _)| other != arc),
            }
        }
    }

    fn draw_bands(&self, canvas: &mut Canvas, window: &Window, bands: &[ArcId], emphasis: Emphasis) {
        let tint = if emphasis == Emphasis::Chosen { self.theme.result_tint } else { self.theme.now_tint };
        for &(from, to) in bands {
            let (from, to) = (self.plan.boxes[from], self.plan.boxes[to]);
            let width = if bands.len() > MOST_WIDE_BANDS { from.width * 0.45 } else { from.width + 8.0 };
            let inner = window.view.grown(-width / 2.0);
            let whole = Curve::line(from.centre(), to.centre());
            for piece in whole.stretches(|p| !window.is_partial() || inner.holds(Rect::at(p))) {
                canvas.path(piece.moved(window.shift()), Stroke::new(tint, width));
            }
        }
    }
}
