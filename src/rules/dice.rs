//! Seeded numbers. They are our own, so that no dependency's update can change what a seed gives.

use std::ops::RangeInclusive;

use crate::settings::{Holds, Key};

pub const SEED: Key = Key::new("seed", "The same seed gives the same game", Holds::Natural(0), "1");

/// SplitMix64's output number `index` for the state `seed`.
pub fn mix(seed: u64, index: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index + 1));
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// The outputs for one seed, in order.
pub struct Dice {
    seed: u64,
    thrown: u64,
}

impl Dice {
    /// None thrown yet.
    pub fn new(seed: u64) -> Self {
        Self { seed, thrown: 0 }
    }

    /// The next output, brought into `range`.
    pub fn throw(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.thrown += 1;
        let offset =
            u128::from(mix(self.seed, self.thrown - 1)) % (u128::from(range.end().abs_diff(*range.start())) + 1);
        range.start().wrapping_add_unsigned(offset as u64)
    }

    /// The next output, as an index among `count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.throw(0..=count as i64 - 1) as usize
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_stream_is_splitmix64() {
        let published = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
        assert_eq!([0, 1, 2].map(|index| super::mix(1_234_567, index)), published);
    }
}
