//! A script's `split_parts`: the start as a sum of independent positions.

use std::sync::{Arc, OnceLock};

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::{Script, values};
use crate::error::{Error, Result};
use crate::graph::Position;
use crate::rules::{HeapRule, Moves, Periodicity, Summand, SummandKind};
use crate::text::Phrase;

const SPLIT: &str = "split_parts";
/// Every smaller heap's options are asked of the script, which takes too long beyond this.
const LARGEST_HEAP: u64 = 300;

/// The parts of a start.
pub struct Parts {
    parts: Vec<Part>,
    /// Their rule, if they turn out to be heaps.
    heaps: OnceLock<Option<Heaps>>,
}

struct Part {
    /// The same script, from this part alone.
    game: Script,
    /// For each of its moves, where the whole game is after it.
    wholes: FxHashMap<Position, Position>,
}

/// For each size of heap and each of its moves: the position after it, and the heaps that this falls into.
struct Heaps(Vec<Vec<(Position, Position)>>);

impl Script {
    fn split(&self, position: &Position) -> Result<Vec<Position>> {
        self.positions_from(SPLIT, position, "it must return the list of the position's independent parts")
    }

    /// The parts of `position` that have a move, in order. Two positions with the same ones are the same game.
    fn live_parts(&self, position: &Position) -> Result<Vec<Position>> {
        let mut live = Vec::new();
        for part in self.split(position)? {
            if !self.successors(&part)?.is_empty() {
                live.push(part);
            }
        }
        live.sort();
        Ok(live)
    }

    fn disagreement(&self, from: &Position, to: &Position, fault: &str) -> Error {
        let [from, to] = [from, to].map(|position| values::decode(position).to_string());
        let error = Error::new(format!("`{SPLIT}` disagrees with `moves`: the move from {from} to {to} {fault}"));
        self.core.sandbox.blame(SPLIT, error.hint("a move must change just one part, as it would if that stood alone"))
    }
}

impl Parts {
    /// Fails unless the moves from the start are just those of its parts.
    pub fn of(script: &Script) -> Result<Self> {
        let (start, moves) = (&script.start, script.successors(&script.start)?);
        let mut by_parts = FxHashMap::default();
        for to in moves.iter() {
            by_parts.entry(script.live_parts(to)?).or_insert((to, false));
        }
        let mut starts = script.split(start)?;
        if starts.is_empty() {
            starts.push(start.clone());
        }
        crate::limits::PILES.check(starts.len()).map_err(|error| script.core.sandbox.blame(SPLIT, error))?;
        let mut parts = Vec::new();
        for (index, part) in starts.iter().enumerate() {
            let mut others = Vec::new();
            for other in starts[..index].iter().chain(&starts[index + 1..]) {
                others.extend((!script.successors(other)?.is_empty()).then(|| other.clone()));
            }
            let mut wholes = FxHashMap::default();
            for to in script.successors(part)?.iter() {
                let mut after = [others.clone(), script.live_parts(to)?].concat();
                after.sort();
                let Some((whole, is_met)) = by_parts.get_mut(&after) else {
                    return Err(script.disagreement(part, to, "cannot be made in the whole start"));
                };
                *is_met = true;
                wholes.insert(to.clone(), (*whole).clone());
            }
            parts.push(Part {
                game: Script { core: Arc::clone(&script.core), start: part.clone(), parts: None },
                wholes,
            });
        }
        match by_parts.into_values().filter(|&(_, is_met)| !is_met).min() {
            Some((to, _)) => Err(script.disagreement(start, to, "is no move of one of its parts")),
            None => Ok(Self { parts, heaps: OnceLock::new() }),
        }
    }

    pub fn summands(&self) -> Vec<Summand<'_>> {
        let heaps = self.heaps.get_or_init(|| Heaps::of(&self.parts)).as_ref();
        self.parts.iter().map(|part| part.summand(heaps)).collect()
    }
}

impl Part {
    fn summand<'a>(&'a self, heaps: Option<&'a Heaps>) -> Summand<'a> {
        let heap = heaps.zip(size_of_heap(&self.game.start));
        let embed = move |option: &Position| {
            let of_heap = heap.and_then(|(heaps, size)| heaps.0[size as usize].iter().find(|(_, left)| left == option));
            self.wholes.get(of_heap.map_or(option, |(to, _)| to)).cloned().unwrap_or_default()
        };
        let kind = heap.map_or(SummandKind::Whole, |(heaps, size)| SummandKind::Heap(heaps, size));
        Summand { rules: &self.game, title: None, kind, embed: Box::new(embed) }
    }
}

/// n, if `position` is `n` or `[n]`.
fn size_of_heap(position: &Position) -> Option<u64> {
    let value = values::decode(position);
    let number = match value.as_array_ref().as_deref().map(Vec::as_slice) {
        Ok([only]) => only.as_int(),
        _ => value.as_int(),
    };
    number.ok()?.try_into().ok()
}

impl Heaps {
    /// `None` unless each part is one number, and each move from such leaves at most two smaller ones that add up to no more.
    fn of(parts: &[Part]) -> Option<Self> {
        let script = &parts.first()?.game;
        let is_listed = values::decode(&script.start).is_array();
        let heap = |size: u64| {
            let number = Dynamic::from_int(size.cast_signed());
            values::encode(&if is_listed { vec![number].into() } else { number }, script.core.sandbox.limits()).ok()
        };
        let size_of = |part: &Position| size_of_heap(part).filter(|&size| heap(size).as_ref() == Some(part));
        let sizes: Vec<u64> = parts.iter().map(|part| size_of(&part.game.start)).collect::<Option<_>>()?;
        let largest = sizes.into_iter().max().filter(|&largest| largest <= LARGEST_HEAP)?;
        let option = |size: u64, to: &Position| {
            let mut left: Position = script.split(to).ok()?.iter().map(size_of).collect::<Option<_>>()?;
            left.retain(|heap| *heap > 0);
            left.sort_unstable();
            let is_smaller = left.iter().all(|&heap| heap < size) && left.iter().sum::<u64>() <= size;
            (size > 0 && left.len() <= 2 && is_smaller).then(|| (to.clone(), left))
        };
        let options = |size: u64| {
            let moves = script.successors(&heap(size)?).ok()?;
            let mut options: Vec<(Position, Position)> = Vec::new();
            for to in moves.iter() {
                let own = option(size, to)?;
                options.extend(options.iter().all(|(_, left)| *left != own.1).then_some(own));
            }
            Some(options)
        };
        (0..=largest).map(options).collect::<Option<_>>().map(Self)
    }
}

impl HeapRule for Heaps {
    fn summary(&self, piles: &Position) -> Phrase {
        Phrase::new("summary-heap").with("pile", piles[0])
    }

    fn options(&self, size: u64) -> Moves<'_> {
        Box::new(self.0[size as usize].iter().map(|(_, left)| left.clone()))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Unknown
    }

    fn largest_known(&self) -> u64 {
        self.0.len() as u64 - 1
    }
}
