//! A tree that must be whole where its labels cannot be read: only its shapes and branches.

use super::metrics::Metrics;
use super::plan::{BAND_MARGIN, Placed, Plan, Row};
use crate::layout::fold::Folding;
use crate::layout::tidy::{self, Outline, Spacing, Strip};
use crate::scene::{Rect, rect};

/// The side of a node, where there is room.
const SIDE: f64 = 24.0;
const GAP: f64 = 6.0;
/// The size of the labels of rows, and of the names that a step uses.
const FONT: f64 = 18.0;

/// Any tree, in `area`.
pub fn plan(tightest: Metrics, area: Rect) -> (Metrics, Plan) {
    let (tree, levels) = (tightest.tree, tightest.tree.height() + 1);
    let metrics = Metrics { labels_rows: area.height / levels as f64 > 2.0 * FONT, ..tightest.at(FONT) };
    let pitch = (area.height - 2.0 * BAND_MARGIN - metrics.stub_height()) / (levels as f64 - 0.7);
    let height = SIDE.min(pitch * 0.3);
    let row = |ply: usize| Row {
        ply,
        frame: rect(area.x, area.y + BAND_MARGIN + ply as f64 * pitch, area.width, height),
        strip: Strip::bare(pitch - height),
    };
    let rows: Vec<Row> = (0..levels).map(row).collect();

    let entries = Folding::whole(tree).entries(tree);
    let outlines: Vec<Outline> =
        entries.iter().map(|entry| Outline::bare(entry.children.clone(), SIDE, pitch)).collect();
    let (places, width) = tidy::place(&outlines, Spacing::even(GAP));
    let gutter = (0..levels).map(|ply| metrics.gutter(ply)).fold(0.0, f64::max);
    let scale = (area.width - gutter - GAP) / width;
    // A node is as large as the nearest two in its row allow.
    let mut sides = vec![height; levels];
    for at in (1..entries.len()).filter(|&at| entries[at].level == entries[at - 1].level) {
        let side = &mut sides[entries[at].level];
        *side = side.min((places[at] - places[at - 1]) * scale * SIDE / (SIDE + GAP));
    }
    let placed = entries.into_iter().zip(places).map(|(entry, x)| {
        let (side, top) = (sides[entry.level], rows[entry.level].frame.y);
        Placed { frame: rect(area.x + gutter + x * scale - side / 2.0, top, side, side), entry }
    });
    (metrics, Plan { placed: placed.collect(), rows })
}
