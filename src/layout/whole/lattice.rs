//! The places where vertices may stand: columns and half rows, so that what is nearly in line is in line.

use std::ops::RangeInclusive;

use super::task::Task;
use crate::graph::Id;
use crate::scene::{Point, Rect, point, rect};

/// A drawing with less load than this is spread out, by up to the second.
const ROOMY_LOAD: f64 = 0.42;
const MOST_SPREAD: f64 = 1.35;
/// Vertices like to be no farther apart than this many times what they need.
const MOST_SPACING: f64 = 1.9;
const CROWDING: f64 = 0.5;
/// Round a vertex, for its ring and its halo.
const RIM: f64 = 6.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell {
    pub column: i64,
    pub row: i64,
}

/// The cells of a task, and the measures that go with their spacing.
pub struct Lattice {
    /// Where arcs may run.
    pub area: Rect,
    pub columns: i64,
    pub rows: i64,
    /// 2 where the layers are too many for a column each, so that vertices stand staggered.
    pub columns_per_vertex: i64,
    /// The length of an ordinary arc.
    pub unit: f64,
    /// How far apart vertices like to be.
    pub elbow_room: Point,
    /// The price of two vertices in one place. The more arcs pull them together, the higher.
    pub crowding: f64,
    origin: Point,
    pitch: Point,
    gap: Point,
    /// By vertex.
    allowed: Vec<[RangeInclusive<i64>; 2]>,
    /// By layer: the columns to which it keeps, if it must.
    pub bands: Vec<RangeInclusive<i64>>,
}

impl Lattice {
    /// `None` if a vertex, or a layer that must keep to itself, has no room.
    pub fn new(task: &Task) -> Option<Self> {
        let (least, area) = (task.mean_room(), task.area);
        let margin = point(RIM.max(task.badge.x * 0.45), RIM.max(task.badge.y * 0.45));
        let inner = Rect::around(area.centre(), area.width - 2.0 * margin.x, area.height - 2.0 * margin.y);
        // Where the middles of vertices can be.
        let room = point(inner.width, inner.height) - (least - task.gap);
        let roomy = least * (ROOMY_LOAD / task.load()).sqrt().clamp(1.0, MOST_SPREAD);

        let rows = ((2.0 * room.y / roomy.y) as i64).clamp(0, task.len() as i64 * 2 + 2) + 1;
        let per_column = (rows as usize).div_ceil(2);
        let widths: Vec<i64> = task.layers.iter().map(|layer| layer.len().div_ceil(per_column) as i64).collect();
        let (columns, columns_per_vertex) = count_columns(task, widths.iter().sum(), room.x, roomy.x)?;
        let pitch = point(
            (room.x / (columns - 1).max(1) as f64).min(roomy.x * MOST_SPREAD),
            (room.y / (rows - 1).max(1) as f64).min(roomy.y * 0.6),
        );
        let frame = Rect::around(area.centre(), pitch.x * (columns - 1) as f64, pitch.y * (rows - 1) as f64);
        let bands = shared_out(columns, &widths);

        let columns_within = |half: f64| indices(frame.x, pitch.x, columns, inner.x + half..=inner.right() - half);
        let rows_within = |half: f64| indices(frame.y, pitch.y, rows, inner.y + half..=inner.bottom() - half);
        let allowed = task.sizes.iter().map(|size| [columns_within(size.x / 2.0), rows_within(size.y / 2.0)]);
        let mut allowed: Vec<_> = allowed.collect();
        for (layer, band) in task.layers.iter().zip(&bands).filter(|_| task.keeps_layers) {
            for &x in layer {
                let own = &mut allowed[x][0];
                *own = *own.start().max(band.start())..=*own.end().min(band.end());
            }
        }
        if room.x < 0.0 || room.y < 0.0 || allowed.iter().flatten().any(RangeInclusive::is_empty) {
            return None;
        }
        let spacing =
            (area.width * area.height / (least.x * least.y * task.len() as f64)).sqrt().clamp(1.0, MOST_SPACING);
        let density = (task.arcs.len() as f64 / task.len() as f64).clamp(1.0, 3.6);
        let largest = task.sizes.iter().fold(0.0_f64, |most, size| most.max(size.x).max(size.y));
        Some(Self {
            area: frame.grown(largest + roomy.x).intersection(area)?,
            columns,
            rows,
            columns_per_vertex,
            unit: spacing * (least.x + least.y),
            elbow_room: least * spacing * 1.2,
            crowding: CROWDING * density * density,
            origin: frame.corner(),
            pitch,
            gap: task.gap,
            allowed,
            bands,
        })
    }

    /// From the first cell to the last.
    pub fn frame(&self) -> Rect {
        let last = self.centre(Cell { column: self.columns - 1, row: self.rows - 1 });
        rect(self.origin.x, self.origin.y, last.x - self.origin.x, last.y - self.origin.y)
    }

    #[inline]
    pub fn centre(&self, cell: Cell) -> Point {
        self.origin + point(cell.column as f64 * self.pitch.x, cell.row as f64 * self.pitch.y)
    }

    /// What a full column takes.
    pub fn height(&self) -> f64 {
        self.area.height.min((self.rows + 1) as f64 * self.pitch.y)
    }

    /// Whether `x` would lie within the area there, and with its layer if it must.
    pub fn allows(&self, x: Id, cell: Cell) -> bool {
        self.allowed[x][0].contains(&cell.column) && self.allowed[x][1].contains(&cell.row)
    }

    /// A vertex that is too near `cell` for `x` to stand there.
    pub fn obstacle(&self, task: &Task, cells: &[Cell], x: Id, cell: Cell) -> Option<Id> {
        (0..cells.len()).find(|&other| other != x && self.clashes(task, (x, cell), (other, cells[other])))
    }

    #[inline]
    fn clashes(&self, task: &Task, (x, cell): (Id, Cell), (other, other_cell): (Id, Cell)) -> bool {
        let needed = (task.sizes[x] + task.sizes[other]) * 0.5 + self.gap * 0.99;
        let apart = self.centre(cell) - self.centre(other_cell);
        (apart.x.abs() < needed.x) & (apart.y.abs() < needed.y)
    }

    /// Stands each vertex, layer by layer, in the free cell nearest to its `wishes`.
    pub fn seat(&self, task: &Task, wishes: &[Point]) -> Option<Vec<Cell>> {
        /// In square pixels: a vertex would rather go far than stand before its predecessor.
        const BEFORE_PREDECESSOR: f64 = 1e8;
        let mut seated: Vec<(Id, Cell)> = Vec::new();
        for &x in task.layers.iter().flatten() {
            let predecessors = seated.iter().filter(|&&(other, _)| task.arcs.contains(&(other, x)));
            let first_column = predecessors.map(|(_, cell)| cell.column).max().unwrap_or(0);
            let [columns, rows] = self.allowed[x].clone();
            let cells = columns.flat_map(|column| rows.clone().map(move |row| Cell { column, row }));
            let distance = |cell: &Cell| {
                let apart = self.centre(*cell) - wishes[x];
                apart.dot(apart) + if cell.column < first_column { BEFORE_PREDECESSOR } else { 0.0 }
            };
            let free = cells.filter(|&cell| !seated.iter().any(|&other| self.clashes(task, (x, cell), other)));
            let cell = free.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            seated.push((x, cell));
        }
        seated.sort_by_key(|&(x, _)| x);
        Some(seated.into_iter().map(|(_, cell)| cell).collect())
    }
}

/// How many columns there are, and how many of them a vertex covers. The layers take `needed` whole columns, and
/// `roomy` is the distance that vertices would like.
fn count_columns(task: &Task, needed: i64, room: f64, roomy: f64) -> Option<(i64, i64)> {
    /// A larger digraph with fewer columns than this for each layer does better with half columns.
    const FREE_PLAY: f64 = 1.15;
    const SMALL: usize = 16;
    let least = task.mean_room().x;
    let available = (room / least) as i64 + 1;
    if task.keeps_layers {
        return (needed <= available).then_some((needed, 1));
    }
    let has_play = task.layers.len() as f64 * FREE_PLAY <= available as f64;
    if has_play || (task.len() <= SMALL && needed <= available) {
        // A small digraph is clearest in plain layers.
        let most = if task.len() <= SMALL { needed + 1 } else { 2 * needed + task.len() as i64 / 4 };
        return Some((((room / roomy) as i64 + 1).clamp(needed.min(available), most), 1));
    }
    Some(((2.0 * room / least) as i64 + 1, 2))
}

/// `count` columns, shared out in proportion to `widths`.
fn shared_out(count: i64, widths: &[i64]) -> Vec<RangeInclusive<i64>> {
    let (total, mut before) = (widths.iter().sum::<i64>(), 0);
    let band = |width: &i64| {
        let first = before * count / total;
        before += width;
        first..=(before * count / total - 1).max(first)
    };
    widths.iter().map(band).collect()
}

/// Which of `count` places, `pitch` apart from `start` on, lie in `range`.
fn indices(start: f64, pitch: f64, count: i64, range: RangeInclusive<f64>) -> RangeInclusive<i64> {
    const ROUNDING: f64 = 1e-6;
    let index = |place: f64| (place - start) / pitch.max(ROUNDING);
    ((index(range.start() - ROUNDING)).ceil() as i64).max(0)
        ..=(index(range.end() + ROUNDING).floor() as i64).min(count - 1)
}
