//! The family `random-digraph`: columns of vertices, joined so that no two arcs cross.

use super::arcs::Arcs;
use super::typed_digraph;
use crate::error::Result;
use crate::graph::Id;
use crate::limits::Limits;
use crate::rules::dice::{Dice, SEED};
use crate::rules::{Family, Graph, Origin, Rules};
use crate::settings::{Holds, Key, Settings};
use crate::trace::ArcId;

const VERTICES: Key = Key::new("vertices", "The number of vertices, up to 26", Holds::Natural(2), "10");
const REVERSED_ARCS: Key =
    Key::new("reversed-arcs", "How many arcs are turned round, which may make cycles", Holds::Natural(0), "0");

/// Each vertex has a letter.
const MOST_VERTICES: u64 = 26;
/// Between the middles of two neighbouring vertices.
const COLUMN_PITCH: f64 = 140.0;
const ROW_PITCH: f64 = 90.0;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[VERTICES, SEED],
    keys: &[REVERSED_ARCS],
    origin: Origin::Seeded(Graph::Digraph),
    ..Family::new("random-digraph", "a digraph without crossings, from a seed", build)
};

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    let setting = settings.require(VERTICES)?;
    let count = setting.natural(VERTICES.up_to(MOST_VERTICES))? as usize;
    let reversed =
        settings.get(REVERSED_ARCS).map_or(Ok(0), |reversed| reversed.natural(0..=count as u64 / 2))? as usize;
    let mut dice = Dice::new(settings.natural(SEED, u64::MAX)?);
    let columns = columns(count, &mut dice);
    let (mut needed, mut spare) = candidates(&columns, &mut dice);
    // Half as many arcs again as vertices, so that all seeds are about as hard.
    for added in 0..(count * 3 / 2).saturating_sub(needed.len()).min(spare.len()) {
        let (from, to) = spare.swap_remove(dice.below(spare.len()));
        needed.push(if added < reversed { (to, from) } else { (from, to) });
    }
    needed.sort_unstable();

    let places = columns.iter().enumerate().flat_map(|(column, members)| {
        (0..members.len())
            .map(move |row| (column as f64 * COLUMN_PITCH, (row as f64 + 0.5 - members.len() as f64 / 2.0) * ROW_PITCH))
    });
    let arcs = Arcs {
        names: ('a'..='z').take(count).map(String::from).collect(),
        arcs: needed.into_iter().map(|arc| (arc, 0..0)).collect(),
        coordinates: Some(places.collect()),
        start: Some(0),
        ..Arcs::default()
    };
    typed_digraph::from_arcs(arcs, setting.excerpt(limits), settings)
}

/// The start alone, and then two or three vertices in each; more in a large digraph.
fn columns(count: usize, dice: &mut Dice) -> Vec<Vec<Id>> {
    let least = if count > 16 { 3 } else { 2 };
    let (mut columns, mut placed) = (vec![vec![0]], 1);
    while placed < count {
        let size = (least + dice.below(2)).min(count - placed);
        columns.push((placed..placed + size).collect());
        placed += size;
    }
    columns
}

/// The arcs by which every vertex is reached, and the others that cross none of them or each other.
fn candidates(columns: &[Vec<Id>], dice: &mut Dice) -> (Vec<ArcId>, Vec<ArcId>) {
    let (mut needed, mut spare) = (Vec::new(), Vec::new());
    for (left, right) in columns.iter().zip(&columns[1..]) {
        // A staircase from the top pair to the bottom one.
        let mut steps = vec![(0, 0)];
        while let Some(&(from, to)) = steps.last().filter(|&&(from, to)| from + 1 < left.len() || to + 1 < right.len())
        {
            let (lefts, rights) = (left.len() - 1 - from, right.len() - 1 - to);
            steps.push(if dice.below(lefts + rights) < lefts { (from + 1, to) } else { (from, to + 1) });
        }
        for into_one in steps.chunk_by(|a, b| a.1 == b.1) {
            let kept = dice.below(into_one.len());
            for (index, &(from, to)) in into_one.iter().enumerate() {
                if index == kept { &mut needed } else { &mut spare }.push((left[from], right[to]));
            }
        }
        spare.extend(
            right.windows(2).map(|pair| if dice.below(2) == 0 { (pair[0], pair[1]) } else { (pair[1], pair[0]) }),
        );
    }
    (needed, spare)
}
