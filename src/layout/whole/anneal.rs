//! Moves vertices about a lattice, by simulated annealing, until the drawing is easy to read.

use super::drawing::Drawing;
use super::lattice::{Cell, Lattice};
use super::reroute::{self, Care};
use super::starts::Start;
use super::strand::Strand;
use super::task::Task;
use crate::graph::Id;
use crate::rules::dice::Dice;
use crate::scene::{Point, point};

/// How many places a vertex tries each time that it is picked up.
const TRIES: usize = 8;
/// The prices of an arc that should lead onwards and leads straight across, or back.
const SIDEWAYS: f64 = 2.0;
const BACKWARDS: f64 = 40.0;
/// Among this few arcs, the eye expects a link of a chain to run straight, and a slant has a price.
const FEW_ARCS: usize = 20;
const SLANT: f64 = 0.4;
/// The temperature at the start and at the end.
const TEMPERATURE: [f64; 2] = [0.8, 0.0];
/// The price of touching a vertex, likewise. It is low at first, so that arcs can pass over vertices to a better place.
const TOUCH: [f64; 2] = [3.0, 12.0];
/// The work that one annealing may take, and the fewest and most times that each vertex is picked up for it.
const BUDGET: usize = 900_000;
const SWEEPS: (usize, usize) = (14, 56);
/// The arcs look for new courses once in this many sweeps.
const REROUTING: usize = 4;

/// A drawing whose vertices stand on a lattice.
pub struct Annealer<'a> {
    task: &'a Task,
    lattice: &'a Lattice,
    drawing: Drawing,
    cells: Vec<Cell>,
    /// By vertex.
    arcs_at: Vec<Vec<usize>>,
    dice: Dice,
    sweeps: usize,
}

impl<'a> Annealer<'a> {
    pub fn new(task: &'a Task, lattice: &'a Lattice, start: Start, dice: Dice) -> Self {
        let Start { cells, bends, crossings } = start;
        let outlines = cells.iter().enumerate().map(|(x, &cell)| task.outline(x, lattice.centre(cell))).collect();
        let mut drawing = Drawing::new(outlines, &task.arcs, lattice.area, lattice.unit);
        for ((from, to), bends) in bends {
            let backwards = bends.iter().rev().copied().collect();
            for (ends, bends) in [((from, to), bends), ((to, from), backwards)] {
                if let Some(arc) = task.arcs.iter().position(|&arc| arc == ends) {
                    drawing.lay(arc, drawing.bent(arc, bends));
                }
            }
        }
        let sweeps = (BUDGET / task.work(crossings)).clamp(SWEEPS.0, SWEEPS.1);
        let arcs_at = |x: Id| (0..task.arcs.len()).filter(|&arc| drawing.strands[arc].touches(x)).collect();
        Self { task, lattice, arcs_at: (0..cells.len()).map(arcs_at).collect(), drawing, cells, dice, sweeps }
    }

    /// The drawing that it ends with, after its price.
    pub fn annealed(mut self) -> (f64, Drawing) {
        self.drawing.touch = TOUCH[0];
        reroute::all(&mut self.drawing, Care::Gentle);
        for sweep in 0..self.sweeps {
            // The last sweeps only go downhill.
            let share = (1.15 * sweep as f64 / self.sweeps as f64).min(1.0);
            let now = |[first, last]: [f64; 2]| first + (last - first) * share;
            self.drawing.touch = now(TOUCH);
            if sweep % REROUTING == 0 {
                reroute::all(&mut self.drawing, Care::Rough);
            }
            (0..self.cells.len()).for_each(|x| self.shift(x, now(TEMPERATURE)));
        }
        let directions: f64 = (0..self.task.arcs.len()).map(|arc| self.price_of_direction(arc)).sum();
        let crowding: f64 = (0..self.cells.len()).map(|x| self.price_of_crowding(x) / 2.0).sum();
        (self.drawing.total() + directions + crowding, self.drawing)
    }

    /// Tries `x` in several places. Where another vertex is in the way, the two may change places.
    fn shift(&mut self, x: Id, temperature: f64) {
        let mut present = None;
        for _ in 0..TRIES {
            let cell = self.propose(x);
            if cell == self.cells[x] || !self.lattice.allows(x, cell) {
                continue;
            }
            match self.lattice.obstacle(self.task, &self.cells, x, cell) {
                None => {
                    let before = present.unwrap_or_else(|| self.price_of_staying(&[x]));
                    present = Some(self.try_moves(&[(x, cell)], before, temperature).unwrap_or(before));
                }
                Some(other) if self.dice.below(2) == 0 && self.may_swap(x, other) => {
                    let before = self.price_of_staying(&[x, other]);
                    if self.try_moves(&[(x, self.cells[other]), (other, self.cells[x])], before, temperature).is_some()
                    {
                        present = None;
                    }
                }
                Some(_) => {}
            }
        }
    }

    /// A cell near `x`, or near one of its neighbours, or anywhere across the way that its arcs lead.
    fn propose(&mut self, x: Id) -> Cell {
        let Cell { column, row } = self.cells[x];
        let arcs = &self.arcs_at[x];
        let (near, reach) = match self.dice.below(8) {
            0..=2 => (self.cells[x], 1),
            3 | 4 => (self.cells[x], 3),
            5 => (Cell { column, row: self.dice.throw(0..=self.lattice.rows - 1) }, 1),
            _ if arcs.is_empty() => (Cell { column: self.dice.throw(0..=self.lattice.columns - 1), row }, 2),
            _ => {
                let (from, to) = self.task.arcs[arcs[self.dice.below(arcs.len())]];
                (self.cells[if from == x { to } else { from }], 3)
            }
        };
        let sideways = (reach * self.lattice.columns_per_vertex + 1) / 2;
        Cell {
            column: near.column + self.dice.throw(-sideways..=sideways),
            row: near.row + self.dice.throw(-reach..=reach),
        }
    }

    fn may_swap(&mut self, x: Id, other: Id) -> bool {
        self.cells.swap(x, other);
        let has_room = |x: Id| {
            self.lattice.allows(x, self.cells[x])
                && self.lattice.obstacle(self.task, &self.cells, x, self.cells[x]).is_none()
        };
        let leads_back = |&arc: &usize| self.price_of_direction(arc) >= BACKWARDS;
        let may = !self.arcs_at[x].iter().chain(&self.arcs_at[other]).any(leads_back) && has_room(x) && has_room(other);
        self.cells.swap(x, other);
        may
    }

    fn arcs_of(&self, vertices: &[Id]) -> Vec<usize> {
        let mut arcs: Vec<usize> = vertices.iter().flat_map(|&x| &self.arcs_at[x]).copied().collect();
        arcs.sort_unstable();
        arcs.dedup();
        arcs
    }

    /// What `vertices` and their arcs cost where they are.
    fn price_of_staying(&mut self, vertices: &[Id]) -> f64 {
        let arcs = self.arcs_of(vertices);
        arcs.iter().for_each(|&arc| self.drawing.lift(arc));
        let mut cost = self.price_of_places(vertices, &arcs, f64::MAX);
        for arc in arcs {
            cost += self.drawing.price(&self.drawing.strands[arc], f64::MAX);
            self.drawing.put_back(arc);
        }
        cost
    }

    /// Makes the moves if they gain on `before`, or by chance if they lose little. Returns their price then.
    fn try_moves(&mut self, moves: &[(Id, Cell)], before: f64, temperature: f64) -> Option<f64> {
        let limit = before + temperature * luck(&mut self.dice);
        let vertices: Vec<Id> = moves.iter().map(|&(x, _)| x).collect();
        let undo: Vec<(Id, Cell)> = vertices.iter().map(|&x| (x, self.cells[x])).collect();
        let arcs = self.arcs_of(&vertices);
        arcs.iter().for_each(|&arc| self.drawing.lift(arc));
        self.put(moves);
        let mut cost = self.price_of_places(&vertices, &arcs, limit);
        let mut replaced = Vec::new();
        for &arc in &arcs {
            if cost > limit {
                break;
            }
            let (strand, price) = self.follow(arc, &undo, limit - cost);
            cost += price;
            replaced.push((arc, self.drawing.lay(arc, strand)));
        }
        if cost <= limit {
            return Some(cost);
        }
        self.put(&undo);
        for (arc, strand) in replaced {
            self.drawing.lay(arc, strand);
        }
        arcs.iter().for_each(|&arc| self.drawing.put_back(arc));
        None
    }

    fn put(&mut self, places: &[(Id, Cell)]) {
        for &(x, cell) in places {
            self.cells[x] = cell;
            self.drawing.put(x, self.lattice.centre(cell));
        }
    }

    /// The course of an arc whose ends have left the cells `were`, and its price: plain, or with its bends carried along.
    fn follow(&self, arc: usize, were: &[(Id, Cell)], limit: f64) -> (Strand, f64) {
        let (drawing, old) = (&self.drawing, &self.drawing.strands[arc]);
        let plain = drawing.plain(arc);
        let price = drawing.price(&plain, limit);
        if old.bends.is_empty() {
            return (plain, price);
        }
        let moved = |x: Id| match were.iter().find(|&&(mover, _)| mover == x) {
            Some(&(_, cell)) => drawing.centre(x) - self.lattice.centre(cell),
            None => Point::default(),
        };
        let (tail_shift, tip_shift) = (moved(old.from), moved(old.to));
        let carried = |(at, &bend): (usize, &Point)| {
            if old.from == old.to {
                return bend + tail_shift;
            }
            let share = (at + 1) as f64 / (old.bends.len() + 1) as f64;
            bend + tail_shift * ((1.0 - share) * (1.0 - share)) + tip_shift * (share * share)
        };
        let bent = drawing.bent(arc, old.bends.iter().enumerate().map(carried).collect());
        let bent_price = drawing.price(&bent, limit.min(price));
        if bent_price < price && bent_price <= limit { (bent, bent_price) } else { (plain, price) }
    }

    /// What `vertices` cost apart from the courses of their `arcs`, which are lifted.
    fn price_of_places(&self, vertices: &[Id], arcs: &[usize], limit: f64) -> f64 {
        let mut cost = arcs.iter().map(|&arc| self.price_of_direction(arc)).sum();
        for &x in vertices {
            if cost <= limit {
                cost += self.drawing.price_of_place(x) + self.price_of_crowding(x);
            }
        }
        cost
    }

    fn price_of_direction(&self, arc: usize) -> f64 {
        let (from, to) = self.task.arcs[arc];
        match self.cells[to].column - self.cells[from].column {
            // Other things being equal, even a cycle mostly leads onwards.
            ahead if self.task.on_cycle[arc] => {
                if ahead > 0 {
                    0.0
                } else {
                    SIDEWAYS / 16.0
                }
            }
            ..0 => BACKWARDS + (self.cells[from].column - self.cells[to].column) as f64,
            0 => SIDEWAYS,
            ahead if ahead < self.lattice.columns_per_vertex => SIDEWAYS / 8.0,
            _ if self.cells[from].row != self.cells[to].row && self.is_link(arc) => SLANT,
            _ => 0.0,
        }
    }

    /// Whether `arc` is one of few, the only one from its tail, and the only one to its head.
    fn is_link(&self, arc: usize) -> bool {
        let (arcs, (from, to)) = (&self.task.arcs, self.task.arcs[arc]);
        arcs.len() <= FEW_ARCS && arcs.iter().filter(|other| other.0 == from || other.1 == to).count() == 1
    }

    /// Keeps the vertices spread, which leaves room for badges and for arcs.
    fn price_of_crowding(&self, x: Id) -> f64 {
        let (centre, reach) = (self.drawing.centre(x), self.lattice.elbow_room);
        let mut cost = 0.0;
        for other in 0..self.cells.len() {
            let apart = self.drawing.centre(other) - centre;
            let apart = point(apart.x / reach.x, apart.y / reach.y);
            let nearness = (1.0 - apart.dot(apart)).max(0.0);
            cost += nearness * nearness;
        }
        // The vertex itself counted 1.
        self.lattice.crowding * (cost - 1.0)
    }
}

/// Distributed nearly as −ln(u), but made of square roots, which give the same bits on every platform.
pub fn luck(dice: &mut Dice) -> f64 {
    const STEPS: usize = 1 << 16;
    let share = (dice.below(STEPS) + 1) as f64 / STEPS as f64;
    8.0 * (1.0 / share.sqrt().sqrt().sqrt() - 1.0)
}
