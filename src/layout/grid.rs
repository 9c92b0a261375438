//! Two piles as a grid, where the position is the coordinate. A third pile gives a grid per size.

use super::route::Way;
use super::{Edge, Guide, LARGEST_FONT, Plan, Values};
use crate::graph::Digraph;
use crate::scene::{Curve, Point, Rect, point, rect};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

const LARGEST_CELL: f64 = 110.0;
/// Arcs along a row must bend round the vertices between, so a grid has room for few.
const MOST_ARCS: usize = 26;
const AXIS: f64 = 26.0;

#[derive(Clone, Copy)]
struct Sheet {
    columns: usize,
    rows: usize,
    grids: usize,
    /// Grids side by side.
    across: usize,
    cell: f64,
    /// The vertex added for misère play sits in the corner between the axes.
    has_corner: bool,
}

/// `piles` is 2 or 3.
pub fn plan(graph: &Digraph, piles: usize, area: Rect) -> Plan {
    let coordinates = |x| match graph.vertex(x).position[..] {
        [p, q] => Some([0, p as usize, q as usize]),
        [p, q, r] => Some([p as usize, q as usize, r as usize]),
        _ => None,
    };
    let count = |axis: usize| graph.ids().filter_map(coordinates).map(|at| at[axis] + 1).max().unwrap_or(1);
    let [grids, columns, rows] = [0, 1, 2].map(count);
    let widest_value = (graph.layers().len() - 1).to_string();
    let least_cell = Font::Bold.width(&widest_value, MIN_SIZE).max(17.0) + 14.0;

    let sheets =
        (1..=grids).map(|across| Sheet { columns, rows, grids, across, cell: 0.0, has_corner: graph.added.is_some() });
    let fitted = sheets.map(|sheet| {
        let mut cells =
            (least_cell as u32..=LARGEST_CELL as u32).rev().map(|cell| Sheet { cell: cell.into(), ..sheet });
        cells.find(|sheet| area.has_room_for(sheet.extent(piles))).ok_or(sheet)
    });
    let sheet = match fitted.max_by_key(|sheet| sheet.map_or(0, |sheet| sheet.cell as u32)) {
        Some(Ok(sheet)) => sheet,
        _ => Sheet { columns, rows, grids, across: 1, cell: least_cell + 9.0, has_corner: graph.added.is_some() },
    };

    let diameter = (sheet.cell * 0.64).round().max(least_cell - 5.0).min(58.0_f64.max(least_cell));
    let font = (diameter * 0.52)
        .min((diameter - 8.0) / Font::Bold.width(&widest_value, 1.0))
        .floor()
        .clamp(MIN_SIZE, LARGEST_FONT);
    let place = |x| coordinates(x).map_or((0, -1, -1), |[grid, column, row]| (grid, column as i64, row as i64));
    let centres =
        graph.ids().map(place).map(|(grid, column, row)| sheet.centre(grid, column as f64, row as f64, piles));
    // Grids lie far apart in cell coordinates, on no common row, column or diagonal.
    let apart = (columns + rows + 2) as i64;
    let cells =
        graph.ids().map(place).map(|(grid, column, row)| (column + 3 * apart * grid as i64, row + apart * grid as i64));
    let names_fit =
        graph.ids().all(|x| Font::Bold.width(graph.name(x), (font * 0.8).round().max(MIN_SIZE)) <= diameter - 8.0);
    let cell = sheet.cell;
    Plan {
        font,
        boxes: centres.map(|centre| Rect::around(centre, diameter, diameter)).collect(),
        radii: vec![diameter / 2.0; graph.len()],
        names: graph
            .ids()
            .map(|x| if names_fit || !graph.is_position(x) { vec![graph.name(x).into()] } else { Vec::new() })
            .collect(),
        values: Values::Inside,
        guides: sheet.guides(piles, graph.added.map(|added| graph.name(added))),
        extent: sheet.extent(piles),
        draws_all_arcs: grids == 1 && graph.arc_count() <= MOST_ARCS && cell >= 90.0,
        cells: Some(cells.collect()),
        router: Box::new(move |plan, from, to| {
            let way = Way { plan, from, to };
            let detours = [1.0, -1.0].into_iter().map(|side| way.detour(side));
            vec![way.choose(
                [way.straight()].into_iter().chain(way.arches(cell * 0.6)).chain(lanes(&way, cell)).chain(detours),
            )]
        }),
    }
}

/// Ways along the lanes between rows and columns, which are always free.
fn lanes(way: &Way, cell: f64) -> [Curve; 2] {
    let (from, to) = (way.plan.boxes[way.from].centre(), way.plan.boxes[way.to].centre());
    let toward = |gap: f64| if gap > 0.0 { cell / 2.0 } else { -cell / 2.0 };
    let step = point(toward(to.x - from.x), toward(to.y - from.y));
    let back = point(if to.x == from.x { step.x } else { -step.x }, if to.y == from.y { step.y } else { -step.y });
    let (enter, leave) = (from + step, to + back);
    [point(enter.x, leave.y), point(leave.x, enter.y)]
        .map(|turn| Curve::rounded(&[from, enter, turn, leave, to], cell * 0.4))
}

impl Sheet {
    /// The room for the labels at the left and at the bottom of a grid.
    fn gutter(&self) -> Point {
        let digits = Font::Bold.width(&(self.rows - 1).to_string(), 17.0) + 14.0;
        if self.has_corner { point(self.cell + 16.0, self.cell) } else { point(digits.max(AXIS), AXIS) }
    }

    /// One grid with its labels, and its heading if there are several.
    fn tile(&self, piles: usize) -> Point {
        let heading = if piles == 3 { AXIS } else { 14.0 };
        point(self.columns as f64 * self.cell + AXIS, self.rows as f64 * self.cell + heading) + self.gutter()
    }

    fn extent(&self, piles: usize) -> Rect {
        let tile = self.tile(piles);
        rect(0.0, 0.0, tile.x * self.across as f64, tile.y * self.grids.div_ceil(self.across) as f64)
    }

    fn centre(&self, grid: usize, column: f64, row: f64, piles: usize) -> Point {
        let (tile, gutter) = (self.tile(piles), self.gutter());
        let origin =
            point((grid % self.across) as f64 * tile.x + gutter.x, (grid / self.across + 1) as f64 * tile.y - gutter.y);
        origin + point(column + 0.5, -row - 0.5) * self.cell
    }

    fn guides(&self, piles: usize, added: Option<&str>) -> Vec<Guide> {
        let (across_name, up_name) = if piles == 3 { ("q", "r") } else { ("p", "q") };
        let (columns, rows) = (self.columns as f64, self.rows as f64);
        let mut guides = Vec::new();
        for grid in 0..self.grids {
            let at = |column, row| self.centre(grid, column, row, piles);
            let (left, bottom) = (at(-0.5, 0.0).x - 13.0, at(0.0, -0.5).y + 13.0);
            let mut add = |text: String, at, edge| guides.push(Guide { text, at, edge });
            for column in 0..self.columns {
                add(column.to_string(), point(at(column as f64, 0.0).x, bottom), Edge::Bottom);
            }
            for row in 0..self.rows {
                add(row.to_string(), point(left, at(0.0, row as f64).y), Edge::Left);
            }
            let top_right = at(columns - 0.5, rows - 0.5);
            add(across_name.into(), point(top_right.x + 11.0, bottom), Edge::Bottom);
            add(up_name.into(), point(left, top_right.y - 6.0), Edge::Left);
            if piles == 3 {
                add(format!("p = {grid}"), point(at(columns / 2.0 - 0.5, 0.0).x, top_right.y - 10.0), Edge::None);
            }
        }
        if let Some(name) = added {
            let at = self.centre(0, -1.5, -1.0, piles) - point(4.0, 0.0);
            guides.push(Guide { text: name.into(), at, edge: Edge::None });
        }
        guides
    }
}
