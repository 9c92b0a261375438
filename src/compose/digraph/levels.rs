//! The vertices grouped by level, once the levels are known.

use rustc_hash::FxHashMap;

use crate::compose::Theme;
use crate::graph::Id;
use crate::layout::Plan;
use crate::scene::{Canvas, Colour, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

/// The room above the vertices for the names of the levels.
pub const HEADING: f64 = 30.0;
const LARGEST_HEADING: f64 = 22.0;
/// How far a band reaches beyond its vertices, if its neighbours allow, and the gap that it leaves them.
const MARGIN: f64 = 16.0;
const GAP: f64 = 4.0;

/// A labelled band behind each of `levels`, whose vertices have these frames, as high as `area`. Nothing is drawn unless
/// each level stands to the left of the one below it. Returns whether every level has its number.
pub fn draw_bands(
    canvas: &mut Canvas,
    theme: &Theme,
    levels: &[Vec<Id>],
    frame: impl Fn(Id) -> Rect,
    area: Rect,
    present: Option<usize>,
) -> bool {
    let columns: Vec<Rect> =
        levels.iter().filter_map(|level| Rect::enclosing(level.iter().map(|&x| frame(x)))).collect();
    let least_gap = columns.windows(2).map(|pair| pair[0].x - pair[1].right()).fold(f64::MAX, f64::min);
    if least_gap < GAP {
        return false;
    }
    let margin = ((least_gap - GAP) / 2.0).min(MARGIN);
    let room = columns.iter().map(|column| column.width + 2.0 * margin).fold(f64::MAX, f64::min);
    let highest = levels.len() - 1;
    let fitting = |prefix| {
        let width = Font::Bold.width(&format!("{prefix}{highest}"), 1.0);
        wrap::sizes(LARGEST_HEADING, SMALL_PRINT).find(|size| width * size <= room - GAP).map(|size| (prefix, size))
    };
    let (prefix, size) = fitting("L = ").or(fitting("")).unwrap_or(("", SMALL_PRINT));
    // Narrow bands cannot all be numbered.
    let stride = (Font::Bold.width(&highest.to_string(), size) / room).ceil() as usize;
    let band = |column: &Rect| rect(column.x - margin, area.y, column.width + 2.0 * margin, area.height);
    for (level, column) in columns.iter().enumerate() {
        // Pale arcs must show on it.
        let fill = if present == Some(level) { tint(theme, true) } else { theme.panel };
        canvas.rounded(band(column), margin.min(8.0), fill);
    }
    for (level, column) in columns.iter().enumerate().step_by(stride) {
        let colour = if present == Some(level) { theme.now } else { theme.quiet };
        let at = point(column.centre().x, area.y + HEADING / 2.0);
        canvas.text(format!("{prefix}{level}"), at, TextStyle::new(Font::Bold, size, colour).centred());
    }
    stride == 1
}

/// For vertices that keep their places, and stand at `shift` from those of `plan`. In a grid, a stripe joins the
/// diagonal neighbours of each level. Elsewhere the present level is tinted. The cells of a table leave no room for either.
pub fn draw_in_place(
    canvas: &mut Canvas,
    theme: &Theme,
    levels: &[Vec<Id>],
    plan: &Plan,
    shift: Point,
    present: Option<usize>,
) {
    const STRIPE: f64 = 0.7;
    const PAD: f64 = 9.0;
    if plan.table().is_some() {
        return;
    }
    let Some(cells) = plan.cells.as_ref().map(|cells| &cells.places) else {
        for &x in present.map(|level| &levels[level]).filter(|level| level.len() > 1).into_iter().flatten() {
            let pad = plan.outline(x).moved(shift).grown(PAD);
            canvas.rounded(pad.frame, pad.radius, tint(theme, true));
        }
        return;
    };
    for (level, members) in levels.iter().enumerate() {
        let by_cell: FxHashMap<_, Id> = members.iter().map(|&x| (cells[x], x)).collect();
        for &x in members {
            if let Some(&y) = by_cell.get(&(cells[x].0 + 1, cells[x].1 - 1)) {
                let stroke = Stroke::new(tint(theme, present == Some(level)), plan.boxes[x].height * STRIPE);
                canvas.line(plan.boxes[x].centre() + shift, plan.boxes[y].centre() + shift, stroke);
            }
        }
    }
}

fn tint(theme: &Theme, is_present: bool) -> Colour {
    if is_present { theme.now_tint.towards(theme.paper, 0.35) } else { theme.panel.towards(theme.faint, 0.2) }
}
