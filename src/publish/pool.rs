//! A deck stores each SVG element once, and each slide as its differences from the one before.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Default)]
pub struct Pool {
    elements: IndexSet<String, FxBuildHasher>,
    previous: Vec<usize>,
}

impl Pool {
    /// Numbers the elements that are new, in order.
    pub fn intern(&mut self, elements: &[&str]) -> Vec<usize> {
        let mut number = |&element: &&str| {
            self.elements.get_index_of(element).unwrap_or_else(|| self.elements.insert_full(element.to_owned()).0)
        };
        elements.iter().map(&mut number).collect()
    }

    pub fn len(&self) -> usize {
        self.elements.len()
    }

    pub fn elements_from(&self, first: usize) -> Vec<&str> {
        self.elements.iter().skip(first).map(String::as_str).collect()
    }

    /// The next slide as pairs `[start, count]`. A positive count copies that many elements from
    /// `start` of the previous slide; a negative one takes them from `start` of the pool.
    pub fn encode(&mut self, elements: &[&str]) -> Vec<i64> {
        let slide = self.intern(elements);
        let place_before: FxHashMap<usize, usize> =
            self.previous.iter().enumerate().map(|(at, &number)| (number, at)).collect();
        let mut runs = Vec::new();
        let mut rest = &slide[..];
        while let Some(&first) = rest.first() {
            let in_pool = rest.iter().zip(first..).take_while(|&(&number, next)| number == next).count();
            let copyable =
                |start: usize| (start, rest.iter().zip(&self.previous[start..]).take_while(|(a, b)| a == b).count());
            let (start, count) = match place_before.get(&first).copied().map(copyable) {
                Some((start, count)) if count >= in_pool => (start, count as i64),
                _ => (first, -(in_pool as i64)),
            };
            runs.extend([start as i64, count]);
            rest = &rest[count.unsigned_abs() as usize..];
        }
        self.previous = slide;
        runs
    }
}
