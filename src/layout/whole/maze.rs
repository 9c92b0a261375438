//! A way between the vertices for an arc that no simple bend gets through.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{CLEAR, TOUCHING};
use super::drawing::Drawing;
use crate::graph::Id;
use crate::scene::{Point, Rect, RoundedRect, point};

/// The side of a cell, unless the area is so large that it would have more cells than the second.
const CELL: f64 = 7.0;
const MOST_CELLS: f64 = 40_000.0;
/// What entering a cell costs: a free one, and more for one near a vertex, under an arc or under a badge.
const FREE: u32 = 10;
const NEAR_VERTEX: u32 = 14;
const UNDER_ARC: u32 = 70;
const UNDER_BADGE: u32 = 30;
const WALL: u32 = 1 << 20;
/// One cell in this many becomes a bend.
const BEND_SPACING: usize = 4;

/// The area as cells, each with the cost of entering it.
struct Maze {
    corner: Point,
    cell: f64,
    columns: usize,
    rows: usize,
    costs: Vec<u32>,
}

/// The bends of the cheapest way from one vertex to the other, many more than it needs.
pub fn way(drawing: &Drawing, from: Id, to: Id) -> Option<Vec<Point>> {
    let mut maze = Maze::new(drawing.area);
    for (_, outline) in drawing.outlines.iter().enumerate().filter(|&(x, _)| x != from && x != to) {
        maze.charge(outline.grown(TOUCHING + 1.5), WALL);
        maze.charge(outline.grown(CLEAR), NEAR_VERTEX);
    }
    for &badge in &drawing.badges {
        maze.charge(badge, UNDER_BADGE);
    }
    if let Some(own) = drawing.badges.get(to) {
        maze.charge(own.grown(CLEAR / 2.0), 10 * UNDER_BADGE);
    }
    for segment in drawing.laid().flat_map(|strand| &strand.segments) {
        let count = (segment.length / maze.cell * 1.5).ceil() as usize;
        for at in 0..count {
            let cell = maze.cell_at(segment.start.towards(segment.end, at as f64 / count as f64));
            maze.costs[cell] = maze.costs[cell].max(UNDER_ARC);
        }
    }
    let cells = maze.search(maze.cell_at(drawing.centre(from)), maze.cell_at(drawing.centre(to)))?;
    let is_outside = |p: &Point| [from, to].iter().all(|&x| drawing.outlines[x].clearance(*p) > CLEAR);
    Some(cells.into_iter().map(|cell| maze.middle(cell)).filter(is_outside).step_by(BEND_SPACING).collect())
}

impl Maze {
    fn new(area: Rect) -> Self {
        let cell = CELL.max((area.width * area.height / MOST_CELLS).sqrt());
        let [columns, rows] = [area.width, area.height].map(|side| ((side / cell) as usize).max(1));
        Self { corner: area.corner(), cell, columns, rows, costs: vec![FREE; columns * rows] }
    }

    fn cell_at(&self, p: Point) -> usize {
        let place = (p - self.corner) * (1.0 / self.cell);
        (place.y as usize).min(self.rows - 1) * self.columns + (place.x as usize).min(self.columns - 1)
    }

    fn middle(&self, cell: usize) -> Point {
        self.corner + point((cell % self.columns) as f64 + 0.5, (cell / self.columns) as f64 + 0.5) * self.cell
    }

    fn charge(&mut self, shape: RoundedRect, cost: u32) {
        let first = self.cell_at(shape.frame.corner());
        let last = self.cell_at(point(shape.frame.right(), shape.frame.bottom()));
        for row in first / self.columns..=last / self.columns {
            for cell in (first % self.columns..=last % self.columns).map(|column| row * self.columns + column) {
                if shape.clearance(self.middle(cell)) < 0.0 {
                    self.costs[cell] += cost;
                }
            }
        }
    }

    /// A* from `goal` back to `start`, so that the cells are read off in order.
    fn search(&self, start: usize, goal: usize) -> Option<Vec<usize>> {
        let estimate = |cell: usize| ((self.middle(cell) - self.middle(start)).length() / self.cell) as u32 * FREE;
        let (mut spent, mut next) = (vec![u32::MAX; self.costs.len()], vec![goal; self.costs.len()]);
        let mut open = BinaryHeap::from([Reverse((0, 0, goal))]);
        spent[goal] = 0;
        while let Some(Reverse((_, so_far, cell))) = open.pop() {
            if cell == start {
                return Some(std::iter::successors(Some(start), |&cell| (cell != goal).then(|| next[cell])).collect());
            }
            if so_far > spent[cell] {
                continue;
            }
            for (neighbour, cost) in self.steps(cell) {
                if so_far + cost < spent[neighbour] {
                    (spent[neighbour], next[neighbour]) = (so_far + cost, cell);
                    open.push(Reverse((so_far + cost + estimate(neighbour), so_far + cost, neighbour)));
                }
            }
        }
        None
    }

    /// The neighbours of `cell` that are no wall, each with the cost of going there.
    fn steps(&self, cell: usize) -> impl Iterator<Item = (usize, u32)> + '_ {
        const STEPS: [(isize, isize); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        STEPS.into_iter().filter_map(move |(across, down)| {
            let column = (cell % self.columns).checked_add_signed(across).filter(|&column| column < self.columns)?;
            let row = (cell / self.columns).checked_add_signed(down).filter(|&row| row < self.rows)?;
            let cost = self.costs[row * self.columns + column];
            (cost < WALL).then_some((row * self.columns + column, if across * down == 0 { cost } else { cost * 7 / 5 }))
        })
    }
}
