//! The numbers that stand along one direction of a line or a grid.

/// An axis leaves places empty for the numbers that do not occur, while there are at most this many places for each that does.
const MOST_PLACES_EACH: u64 = 2;

/// The number at each place, rising.
pub struct Axis {
    pub ticks: Vec<i64>,
    /// The difference between neighbours, if it is always the same.
    pub step: Option<u64>,
}

impl Axis {
    /// With a place for each of `numbers`.
    pub fn of(numbers: impl Iterator<Item = i64>) -> Self {
        let mut ticks: Vec<i64> = numbers.collect();
        ticks.sort_unstable();
        ticks.dedup();
        let gaps = || ticks.windows(2).map(|pair| pair[1].abs_diff(pair[0]));
        let Some(step) = gaps().reduce(greatest_common_divisor) else { return Self { ticks, step: Some(1) } };
        let steps = gaps().sum::<u64>() / step;
        if steps >= MOST_PLACES_EACH * ticks.len() as u64 {
            return Self { ticks, step: None };
        }
        Self { ticks: (0..=steps).map(|at| ticks[0].wrapping_add_unsigned(at * step)).collect(), step: Some(step) }
    }

    /// Where `number` stands.
    pub fn place(&self, number: i64) -> usize {
        self.ticks.partition_point(|&tick| tick < number)
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_missing_numbers_keep_their_places_and_many_do_not() {
        let ticks = |numbers: &[i64]| Axis::of(numbers.iter().copied()).ticks;
        assert_eq!(ticks(&[3, -1, 0, 3]), [-1, 0, 1, 2, 3]);
        assert_eq!(ticks(&[1010, 1000, 1025]), [1000, 1005, 1010, 1015, 1020, 1025]);
        assert_eq!(ticks(&[1, 2, 4, 64]), [1, 2, 4, 64]);
        assert_eq!(ticks(&[i64::MAX, i64::MIN]), [i64::MIN, i64::MAX]);
        assert_eq!(ticks(&[i64::MAX, 0, i64::MIN]), [i64::MIN, 0, i64::MAX]);
    }
}
