//! Which column each vertex stands in, and in what order vertices and arcs pass each column, for the fewest crossings.
//!
//! A few vertices at a time are taken out with their arcs, and each is put back where its arcs cross least.

use std::rc::Rc;

use super::anneal::luck;
use super::passage::{Passage, Reach};
use crate::graph::Id;
use crate::rules::dice::Dice;

/// In crossings: the price of an arc for each column that it passes, and of a full column.
const LENGTH: f64 = 0.03;
const FULL_COLUMN: f64 = 2.0;
const TEMPERATURE: f64 = 1.0;
/// The most vertices that are taken out together.
const LARGEST_GROUP: usize = 8;

/// The room that a weave has.
pub struct Loom {
    pub columns: usize,
    /// The share of a column's height that a vertex takes, and a lane.
    pub vertex_share: f64,
    pub lane_share: f64,
    /// Vertices stay in the columns that they start in.
    pub is_pinned: bool,
}

/// A digraph in columns. Each holds vertices, and the lanes of arcs that pass, numbered on after the vertices.
#[derive(Clone)]
pub struct Weave<'a> {
    loom: &'a Loom,
    /// Each from an earlier column to a later one.
    arcs: &'a [(Id, Id)],
    /// By vertex.
    arcs_at: &'a [Vec<usize>],
    pub ranks: Vec<usize>,
    pub columns: Vec<Vec<usize>>,
    is_in: Vec<bool>,
    is_threaded: Vec<bool>,
    /// After each column but the last; `None` once a change has outdated it.
    passages: Vec<Option<Rc<Passage>>>,
}

impl<'a> Weave<'a> {
    /// Puts the vertices in one by one, each next to one that is in already.
    pub fn new(
        loom: &'a Loom,
        arcs: &'a [(Id, Id)],
        arcs_at: &'a [Vec<usize>],
        ranks: Vec<usize>,
        dice: &mut Dice,
    ) -> Self {
        let mut weave = Self {
            loom,
            arcs,
            arcs_at,
            columns: vec![Vec::new(); loom.columns],
            is_in: vec![false; ranks.len()],
            is_threaded: vec![false; arcs.len()],
            passages: vec![None; loom.columns - 1],
            ranks,
        };
        let mut waiting: Vec<Id> = (0..weave.ranks.len()).collect();
        waiting.sort_by_cached_key(|_| dice.below(1 << 16));
        weave.insert_all(waiting, dice);
        weave
    }

    /// Anneals for this many `rounds`, and returns the best weave met.
    pub fn improved(mut self, rounds: usize, dice: &mut Dice) -> Self {
        let mut price = self.price();
        let mut best = (price, self.clone());
        for round in 0..rounds {
            let mut trial = self.clone();
            let group = trial.group(1 + dice.below(LARGEST_GROUP), dice);
            group.iter().for_each(|&x| trial.remove(x));
            trial.insert_all(group, dice);
            let trial_price = trial.price();
            if trial_price <= price + TEMPERATURE * (1.0 - round as f64 / rounds as f64) * luck(dice) {
                (self, price) = (trial, trial_price);
                if price < best.0 {
                    best = (price, self.clone());
                }
            }
        }
        best.1
    }

    pub fn crossings(&mut self) -> usize {
        (0..self.passages.len()).map(|rank| self.passage(rank).crossings()).sum()
    }

    fn price(&mut self) -> f64 {
        let length: usize = self.arcs.iter().map(|&(from, to)| self.ranks[to] - self.ranks[from]).sum();
        let fullness: f64 = (0..self.columns.len()).map(|rank| price_of_filling(self.filling(rank))).sum();
        self.crossings() as f64 + LENGTH * length as f64 + fullness
    }

    fn filling(&self, rank: usize) -> f64 {
        let share = |&slot: &usize| if slot < self.ranks.len() { self.loom.vertex_share } else { self.loom.lane_share };
        self.columns[rank].iter().map(share).sum()
    }

    /// Up to `size` vertices that hang together.
    fn group(&self, size: usize, dice: &mut Dice) -> Vec<Id> {
        let mut group = vec![dice.below(self.ranks.len())];
        for _ in 1..size {
            let arcs = &self.arcs_at[group[dice.below(group.len())]];
            if !arcs.is_empty() {
                let (from, to) = self.arcs[arcs[dice.below(arcs.len())]];
                group.extend([from, to].into_iter().find(|x| !group.contains(x)));
            }
        }
        group
    }

    fn remove(&mut self, x: Id) {
        self.is_in[x] = false;
        self.take_out(self.ranks[x], x);
        for &arc in &self.arcs_at[x] {
            if std::mem::take(&mut self.is_threaded[arc]) {
                let (from, to) = self.arcs[arc];
                (self.ranks[from] + 1..self.ranks[to]).for_each(|rank| self.take_out(rank, self.ranks.len() + arc));
            }
        }
    }

    fn take_out(&mut self, rank: usize, slot: usize) {
        self.columns[rank].retain(|&other| other != slot);
        self.outdate(rank);
    }

    fn outdate(&mut self, rank: usize) {
        self.passages[rank.saturating_sub(1)..(rank + 1).min(self.loom.columns - 1)].fill(None);
    }

    /// Those first that are most tied to the vertices which are in.
    fn insert_all(&mut self, mut waiting: Vec<Id>, dice: &mut Dice) {
        while !waiting.is_empty() {
            let merit = |at: usize| self.ties(waiting[at]).count().min(2) * 4 + dice.below(6);
            let next =
                (0..waiting.len()).map(merit).enumerate().max_by_key(|&(_, merit)| merit).map_or(0, |(at, _)| at);
            self.insert(waiting.swap_remove(next), dice);
        }
    }

    /// The arcs of `x` whose other end is in, each with that end.
    fn ties(&self, x: Id) -> impl Iterator<Item = (usize, Id)> + '_ {
        let other_end = move |&arc: &usize| (arc, self.arcs[arc].0 + self.arcs[arc].1 - x);
        self.arcs_at[x].iter().map(other_end).filter(|&(_, other)| self.is_in[other])
    }

    fn insert(&mut self, x: Id, dice: &mut Dice) {
        /// Breaks ties at random.
        const JITTER: f64 = 0.05;
        let (first, last) = self.ranks_open_to(x);
        let mut prices: Vec<Vec<f64>> =
            (first..=last).map(|rank| vec![self.price_of_rank(x, rank); self.columns[rank].len() + 1]).collect();
        let ties: Vec<(usize, Id)> = self.ties(x).collect();
        for &(_, other) in &ties {
            let is_earlier = self.ranks[other] < first;
            for (rank, reaches) in self.ways_from(other, if is_earlier { last } else { first }) {
                if (first..=last).contains(&rank) {
                    prices[rank - first]
                        .iter_mut()
                        .zip(reaches.iter().step_by(2))
                        .for_each(|(price, reach)| *price += reach.price);
                }
            }
        }
        let mut best = (f64::MAX, first, 0);
        for (rank, prices) in (first..).zip(prices) {
            let jitter = JITTER * luck(dice);
            let from_top = dice.below(2) == 0;
            for (gap, price) in prices.into_iter().enumerate() {
                if price + jitter < best.0 || (!from_top && price + jitter == best.0) {
                    best = (price + jitter, rank, gap);
                }
            }
        }
        let (_, rank, gap) = best;
        (self.ranks[x], self.is_in[x]) = (rank, true);
        self.columns[rank].insert(gap, x);
        self.outdate(rank);
        ties.into_iter().for_each(|(arc, _)| self.thread(arc));
    }

    /// The first and the last column that lie after its predecessors and before its successors.
    fn ranks_open_to(&self, x: Id) -> (usize, usize) {
        if self.loom.is_pinned {
            return (self.ranks[x], self.ranks[x]);
        }
        let arcs = self.arcs_at[x].iter().map(|&arc| self.arcs[arc]);
        let first = arcs.clone().filter(|&(_, to)| to == x).map(|(from, _)| self.ranks[from] + 1).max();
        let last = arcs.filter(|&(from, _)| from == x).map(|(_, to)| self.ranks[to] - 1).min();
        (first.unwrap_or(0), last.unwrap_or(self.loom.columns - 1))
    }

    /// What `x` would cost in this column by the length of its arcs and the room that it takes.
    fn price_of_rank(&self, x: Id, rank: usize) -> f64 {
        let ends = self.arcs_at[x].iter().map(|&arc| self.arcs[arc].0 + self.arcs[arc].1 - x);
        let length: usize = ends.map(|other| self.ranks[other].abs_diff(rank)).sum();
        let filling = self.filling(rank);
        LENGTH * length as f64 + price_of_filling(filling + self.loom.vertex_share) - price_of_filling(filling)
    }

    /// For each column after that of `x`, as far as `end`: the cheapest way from `x` to each of its places.
    fn ways_from(&mut self, x: Id, end: usize) -> Vec<(usize, Vec<Reach>)> {
        let mut rank = self.ranks[x];
        let mut starts = vec![Reach::NONE; 2 * self.columns[rank].len() + 1];
        starts[self.place(x)].price = 0.0;
        let mut ways = Vec::new();
        while rank != end {
            let (side, next) = if rank < end { (0, rank + 1) } else { (1, rank - 1) };
            let reaches = self.passage(rank.min(next)).pass(side, &starts);
            starts.clone_from(&reaches);
            // A way goes on only from a gap.
            starts.iter_mut().skip(1).step_by(2).for_each(|start| *start = Reach::NONE);
            ways.push((next, reaches));
            rank = next;
        }
        ways
    }

    fn place(&self, x: Id) -> usize {
        2 * self.columns[self.ranks[x]].iter().position(|&slot| slot == x).unwrap_or(0) + 1
    }

    /// Gives the arc the lanes in which it crosses least.
    fn thread(&mut self, arc: usize) {
        let (from, to) = self.arcs[arc];
        if self.ranks[to] > self.ranks[from] + 1 {
            let mut place = self.place(to);
            for (rank, reaches) in self.ways_from(from, self.ranks[to]).into_iter().skip(1).rev() {
                place = reaches[place].via;
                self.columns[rank - 1].insert(place / 2, self.ranks.len() + arc);
            }
        }
        self.is_threaded[arc] = true;
        self.passages[self.ranks[from]..self.ranks[to]].fill(None);
    }

    fn passage(&mut self, rank: usize) -> &Passage {
        let (count, [left, right]) = (self.ranks.len(), [&self.columns[rank], &self.columns[rank + 1]]);
        self.passages[rank].get_or_insert_with(|| {
            let mut positions = vec![0; count + self.arcs.len()];
            right.iter().enumerate().for_each(|(position, &slot)| positions[slot] = position);
            let onward = |arc: usize| {
                let to = self.arcs[arc].1;
                positions[if self.ranks[to] == rank + 1 { to } else { count + arc }]
            };
            let mut ends = Vec::with_capacity(2 * left.len());
            for (position, &slot) in left.iter().enumerate() {
                match slot.checked_sub(count) {
                    Some(arc) => ends.push([position, onward(arc)]),
                    None => {
                        let leaving =
                            self.arcs_at[slot].iter().filter(|&&arc| self.is_threaded[arc] && self.arcs[arc].0 == slot);
                        ends.extend(leaving.map(|&arc| [position, onward(arc)]));
                    }
                }
            }
            Passage::new(ends, [left.len(), right.len()]).into()
        })
    }
}

fn price_of_filling(filling: f64) -> f64 {
    FULL_COLUMN * filling * filling * filling
}
