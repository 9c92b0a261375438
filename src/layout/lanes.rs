//! Layers in which every long arc has a lane of its own, ordered for few crossings (Sugiyama's method).

use crate::graph::Id;

/// How often the layers are swept to order them, and to even out the heights.
const ORDER_SWEEPS: usize = 12;
const HEIGHT_SWEEPS: usize = 16;

/// Vertices and lanes, together called slots. The first slots are the vertices.
pub struct Lanes {
    /// The slots of each layer, in order.
    pub layers: Vec<Vec<usize>>,
    /// By arc: its lanes, from its tail to its head.
    pub of_arcs: Vec<Vec<usize>>,
    /// By slot: those that it is joined to in the layer before, and in the layer after.
    joined: Vec<[Vec<usize>; 2]>,
    /// By slot: its place in its layer.
    places: Vec<usize>,
}

/// Each vertex's layer, after it has moved as near its neighbours as the arcs' direction lets it.
pub fn tightened(layers: &[Vec<Id>], arcs: &[(Id, Id)]) -> Vec<usize> {
    const ROUNDS: usize = 4;
    let mut ranks = ranks(layers);
    let mut neighbours = vec![[Vec::new(), Vec::new()]; ranks.len()];
    for &(from, to) in arcs.iter().filter(|&&(from, to)| ranks[from] != ranks[to]) {
        let (earlier, later) = if ranks[from] < ranks[to] { (from, to) } else { (to, from) };
        neighbours[later][0].push(earlier);
        neighbours[earlier][1].push(later);
    }
    for &x in (0..ROUNDS).flat_map(|_| layers.iter().flatten()) {
        let [before, after] = &neighbours[x];
        let first = before.iter().map(|&other| ranks[other] + 1).max().unwrap_or(0);
        let last = after.iter().map(|&other| ranks[other] - 1).min().unwrap_or(layers.len() - 1);
        ranks[x] = match before.len().cmp(&after.len()) {
            std::cmp::Ordering::Greater => first,
            std::cmp::Ordering::Equal => (first + last) / 2,
            std::cmp::Ordering::Less => last,
        };
    }
    ranks
}

/// Each vertex's layer.
pub fn ranks(layers: &[Vec<Id>]) -> Vec<usize> {
    let mut ranks = vec![0; layers.iter().map(Vec::len).sum()];
    for (rank, layer) in layers.iter().enumerate() {
        layer.iter().for_each(|&x| ranks[x] = rank);
    }
    ranks
}

impl Lanes {
    /// With the vertices in the layers given by `ranks`.
    pub fn new(ranks: &[usize], arcs: &[(Id, Id)]) -> Self {
        let (mut lanes, rank_of) = Self::unordered(ranks, arcs);
        lanes.fill(&rank_of);
        lanes.order();
        lanes
    }

    /// In the given order, which calls all the lanes of an arc by its index, counted on after the vertices.
    pub fn in_order(ranks: &[usize], arcs: &[(Id, Id)], order: &[Vec<usize>]) -> Self {
        let (mut lanes, _) = Self::unordered(ranks, arcs);
        let slot = |rank: usize, entry: usize| match entry.checked_sub(ranks.len()) {
            Some(arc) => lanes.of_arcs[arc][rank.abs_diff(ranks[arcs[arc].0]) - 1],
            None => entry,
        };
        let layers =
            order.iter().enumerate().map(|(rank, layer)| layer.iter().map(|&entry| slot(rank, entry)).collect());
        lanes.layers = layers.collect();
        lanes
    }

    /// The number of slots.
    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// With empty layers, and beside it the rank of each slot.
    fn unordered(ranks: &[usize], arcs: &[(Id, Id)]) -> (Self, Vec<usize>) {
        let mut rank_of = ranks.to_vec();
        let (mut joined, mut of_arcs) = (vec![[Vec::new(), Vec::new()]; ranks.len()], Vec::new());
        for &(from, to) in arcs {
            let (earlier, later) = if ranks[from] < ranks[to] { (from, to) } else { (to, from) };
            let first_lane = rank_of.len();
            rank_of.extend(ranks[earlier] + 1..ranks[later]);
            joined.resize(rank_of.len(), [Vec::new(), Vec::new()]);
            let mut lanes: Vec<usize> = (first_lane..rank_of.len()).collect();
            if ranks[from] != ranks[to] {
                for pair in [&[earlier], &lanes[..], &[later]].concat().windows(2) {
                    joined[pair[0]][1].push(pair[1]);
                    joined[pair[1]][0].push(pair[0]);
                }
            }
            if earlier != from {
                lanes.reverse();
            }
            of_arcs.push(lanes);
        }
        (Self { layers: Vec::new(), of_arcs, joined, places: vec![0; rank_of.len()] }, rank_of)
    }

    /// Depth first, which keeps each piece of the digraph together and draws a tree without crossings.
    fn fill(&mut self, rank_of: &[usize]) {
        let mut is_seen = vec![false; rank_of.len()];
        self.layers = vec![Vec::new(); rank_of.iter().max().map_or(0, |last| last + 1)];
        let mut stack: Vec<usize> = (0..rank_of.len()).rev().collect();
        stack.sort_by_key(|&slot| std::cmp::Reverse(rank_of[slot]));
        while let Some(slot) = stack.pop() {
            if !std::mem::replace(&mut is_seen[slot], true) {
                self.places[slot] = self.layers[rank_of[slot]].len();
                self.layers[rank_of[slot]].push(slot);
                stack.extend(self.joined[slot].iter().flatten().rev());
            }
        }
    }

    fn order(&mut self) {
        let mut best = (self.crossings(), self.layers.clone());
        for sweep in 0..ORDER_SWEEPS {
            if best.0 == 0 {
                break;
            }
            let (side, count) = (sweep % 2, self.layers.len());
            for rank in (0..count).map(|at| if side == 0 { at } else { count - 1 - at }) {
                self.sort_by_neighbours(rank, side);
            }
            for rank in (0..count).chain((0..count).rev()) {
                self.swap_pairs(rank);
            }
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.layers.clone());
            }
        }
        self.layers = best.1;
        (0..self.layers.len()).for_each(|rank| self.number(rank));
    }

    /// By the mean place of their neighbours on one `side`. A slot that has none there stays where it is.
    fn sort_by_neighbours(&mut self, rank: usize, side: usize) {
        let mean = |slot: usize| {
            let neighbours = &self.joined[slot][side];
            neighbours.iter().map(|&other| self.places[other] as f64).sum::<f64>() / neighbours.len() as f64
        };
        let movable = self.layers[rank].iter().copied().filter(|&slot| !self.joined[slot][side].is_empty());
        let mut sorted: Vec<(f64, usize)> = movable.clone().map(|slot| (mean(slot), slot)).collect();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        let places: Vec<usize> = movable.map(|slot| self.places[slot]).collect();
        for (place, (_, slot)) in places.into_iter().zip(sorted) {
            self.layers[rank][place] = slot;
        }
        self.number(rank);
    }

    fn swap_pairs(&mut self, rank: usize) {
        for at in 1..self.layers[rank].len() {
            let (upper, lower) = (self.layers[rank][at - 1], self.layers[rank][at]);
            let gain: isize = (0..2)
                .flat_map(|side| {
                    let lowers = &self.joined[lower][side];
                    self.joined[upper][side].iter().flat_map(move |&a| lowers.iter().map(move |&b| (a, b)))
                })
                .map(|(a, b)| self.places[a].cmp(&self.places[b]) as isize)
                .sum();
            if gain > 0 {
                self.layers[rank].swap(at - 1, at);
                self.places.swap(upper, lower);
            }
        }
    }

    fn number(&mut self, rank: usize) {
        self.layers[rank].iter().enumerate().for_each(|(place, &slot)| self.places[slot] = place);
    }

    /// How many pairs of arcs cross between layers.
    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for layer in &self.layers {
            let mut heads: Vec<usize> = Vec::new();
            for &slot in layer {
                let own = self.joined[slot][1].iter().map(|&other| self.places[other]);
                let lower = |place: usize| heads.len() - heads.partition_point(|&head| head <= place);
                crossings += own.clone().map(lower).sum::<usize>();
                own.for_each(|place| heads.insert(heads.partition_point(|&head| head <= place), place));
            }
        }
        crossings
    }

    /// The height of each slot's middle, near those that it is joined to. Each needs its `rooms` for itself,
    /// and all keep within a band of this `height` round 0.
    pub fn heights(&self, rooms: &[f64], height: f64) -> Vec<f64> {
        let mut heights = vec![0.0; self.places.len()];
        let sweep = (0..self.layers.len()).chain((0..self.layers.len()).rev());
        for rank in (0..HEIGHT_SWEEPS / 2).flat_map(|_| sweep.clone()) {
            let wish = |slot: usize| {
                let neighbours = self.joined[slot].iter().flatten();
                let count = neighbours.clone().count();
                if count == 0 { 0.0 } else { neighbours.map(|&other| heights[other]).sum::<f64>() / count as f64 }
            };
            let wishes: Vec<(f64, f64)> = self.layers[rank].iter().map(|&slot| (wish(slot), rooms[slot])).collect();
            for (&slot, height) in self.layers[rank].iter().zip(stacked(&wishes, height)) {
                heights[slot] = height;
            }
        }
        heights
    }
}

/// The middles nearest to the wishes, each a height and a need for room, that keep their order and do not overlap.
fn stacked(wishes: &[(f64, f64)], height: f64) -> Vec<f64> {
    // Less the room above it, each must simply be no higher than the last: so neighbours that break this are pooled.
    let mut above = 0.0;
    let mut offsets = Vec::new();
    let mut pools: Vec<(f64, usize)> = Vec::new();
    for &(wish, room) in wishes {
        offsets.push(above + room / 2.0);
        let mut pool = (wish - above - room / 2.0, 1);
        above += room;
        while let Some(last) = pools.pop_if(|last| last.0 / last.1 as f64 > pool.0 / pool.1 as f64) {
            pool = (pool.0 + last.0, pool.1 + last.1);
        }
        pools.push(pool);
    }
    let levels = pools.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    levels.zip(offsets).map(|(level, offset)| level.min(height / 2.0 - above).max(-height / 2.0) + offset).collect()
}
