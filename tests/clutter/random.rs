//! Random digraphs that are the same on every run.

use std::collections::BTreeSet;

/// A digraph whose vertices are numbered from 1.
pub struct Sample {
    pub arcs: Vec<(usize, usize)>,
}

/// Thirty acyclic digraphs of 15 to 60 vertices, with 1.4 to 2.5 arcs for each.
pub fn thirty() -> impl Iterator<Item = Sample> {
    (0..30).map(|index| {
        let vertices = 15 + index * 45 / 29;
        let arcs_per_ten = [14, 17, 25, 17, 20, 17][(index + 3) % 6];
        acyclic(vertices, vertices * arcs_per_ten / 10, index as u64)
    })
}

/// Connected. An arc leads at most a third of the way along a hidden order, as a move does in a game.
pub fn acyclic(vertices: usize, arcs: usize, seed: u64) -> Sample {
    let mut dice = Dice(seed);
    let reach = (vertices / 3).max(6);
    let mut chosen: BTreeSet<(usize, usize)> =
        (1..vertices).map(|to| (to - 1 - dice.below(reach.min(to)), to)).collect();
    while chosen.len() < arcs {
        let from = dice.below(vertices - 1);
        chosen.insert((from, from + 1 + dice.below(reach.min(vertices - 1 - from))));
    }
    // Neither the names nor the order of the lines may give that order away.
    let names = dice.shuffled((1..=vertices).collect());
    Sample { arcs: dice.shuffled(chosen.into_iter().map(|(from, to)| (names[from], names[to])).collect()) }
}

impl Sample {
    pub fn dot(&self) -> String {
        let lines: String = self.arcs.iter().map(|(from, to)| format!("  {from} -> {to};\n")).collect();
        format!("digraph {{\n{lines}}}\n")
    }
}

/// Knuth's linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
        items
    }
}
