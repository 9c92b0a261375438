//! The period that a solved line shows. It only chooses the length of rows, so it needs no proof.

use crate::algorithms::grundy;
use crate::graph::Digraph;

/// That of the Grundy values, or else that of the kernel. `places` run towards the end of the game.
pub fn of(graph: &Digraph, places: &[usize]) -> Option<usize> {
    let values = grundy::values(graph);
    let positions = || graph.ids().filter(|&x| graph.is_position(x));
    let mut line = vec![None; positions().map(|x| places[x] + 1).max()?];
    for x in positions() {
        line[places[x]] = Some(values[x]);
    }
    let kernel: Vec<Option<u32>> = line.iter().map(|value| value.map(|value| value.min(1))).collect();
    shortest(&line).or_else(|| shortest(&kernel)).filter(|&period| period > 1)
}

/// One that holds twice or more, over all but the last quarter, where the endings may disturb it. A gap matches any value.
fn shortest(line: &[Option<u32>]) -> Option<usize> {
    let lasting = |period: usize| {
        let differ = |at: usize| line[at].zip(line[at + period]).is_some_and(|(a, b)| a != b);
        (0..line.len() - period).find(|&at| differ(at)).map_or(line.len(), |at| at + period)
    };
    let holds = |period: usize| {
        let stretch = &line[..lasting(period)];
        // A long run without a kernel vertex repeats too, but shows nothing.
        let zeros = stretch.iter().filter(|&&value| value == Some(0)).count();
        stretch.len() >= (2 * period).max(line.len() * 3 / 4) && zeros >= 2
    };
    (1..=line.len() / 2).find(|&period| holds(period))
}
