//! The mex of some numbers, the least natural number that is not among them: how it is found, and how it is written.

use crate::text::notation::{self, Formula};

/// Finds one mex after another, each in time linear in its numbers.
#[derive(Default)]
pub struct Mex {
    /// `excluded_in[n] == round` says that n is among the present numbers, so it never needs clearing.
    excluded_in: Vec<Option<usize>>,
    round: usize,
}

impl Mex {
    /// Adds `number` to the present numbers.
    pub fn exclude(&mut self, number: u32) {
        let number = number as usize;
        if number >= self.excluded_in.len() {
            self.excluded_in.resize(number + 1, None);
        }
        self.excluded_in[number] = Some(self.round);
    }

    /// The mex of the present numbers, which it then forgets.
    pub fn take(&mut self) -> u32 {
        let least = self.excluded_in.iter().take_while(|&&round| round == Some(self.round)).count();
        self.round += 1;
        least as u32
    }

    /// The mex of `numbers`.
    pub fn of(&mut self, numbers: impl Iterator<Item = u32>) -> u32 {
        for number in numbers {
            self.exclude(number);
        }
        self.take()
    }
}

/// `g(x) = mex{…} = value`. No wording elides a number in a way that could hide the missing one.
pub struct MexEquation {
    /// The left side: `g(x)`.
    pub call: String,
    /// The value of each option, in the order of the moves.
    pub options: Vec<u32>,
    pub value: u32,
}

impl MexEquation {
    /// `g(4) = mex{g(3), g(2), g(1)} = mex{3, 2, 1} = 0`, with a term for each option.
    pub fn in_full(&self, terms: &[String]) -> Formula {
        format!("{} = {} = {} = {}", self.call, mex_of(terms), mex_of(&self.options), self.value).into()
    }

    /// Each value once: `g(4) = mex{1, 2, 3} = 0`.
    pub fn distinct(&self) -> Formula {
        self.over(&self.rising())
    }

    /// `g(9) = mex{0, …, 4, 6, 8} = 5`.
    pub fn in_runs(&self) -> Formula {
        self.over(&notation::runs(&self.rising()))
    }

    /// `g(9) = mex{0, …, 4, 6, …} = 5`. The first two runs hold the gap, so what follows them may go.
    pub fn up_to_the_gap(&self) -> Formula {
        let mut runs = notation::runs(&self.rising());
        if runs.len() > 2 {
            runs.truncate(2);
            runs.push("…".into());
        }
        self.over(&runs)
    }

    /// `g(9) = 5`.
    pub fn bare(&self) -> Formula {
        format!("{} = {}", self.call, self.value).into()
    }

    fn over(&self, items: &[impl ToString]) -> Formula {
        format!("{} = {} = {}", self.call, mex_of(items), self.value).into()
    }

    fn rising(&self) -> Vec<u32> {
        let mut values = self.options.clone();
        values.sort_unstable();
        values.dedup();
        values
    }
}

fn mex_of(items: &[impl ToString]) -> String {
    if items.is_empty() {
        return "mex ∅".into();
    }
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    format!("mex{{{}}}", items.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mex_is_of_its_own_numbers_alone() {
        let mut mex = Mex::default();
        let sets: [&[u32]; 5] = [&[], &[2, 0, 1, 1], &[1, 2], &[0, 9, 2], &[]];
        assert_eq!(sets.map(|set| mex.of(set.iter().copied())), [0, 3, 0, 1, 0]);
    }

    #[test]
    fn every_wording_shows_the_gap() {
        let equation = MexEquation { call: "g(x)".into(), options: vec![8, 6, 4, 3, 2, 1, 0, 0], value: 5 };
        assert_eq!(equation.distinct().fullest(), "g(x) = mex{0, 1, 2, 3, 4, 6, 8} = 5");
        assert_eq!(equation.in_runs().fullest(), "g(x) = mex{0, …, 4, 6, 8} = 5");
        assert_eq!(equation.up_to_the_gap().fullest(), "g(x) = mex{0, …, 4, 6, …} = 5");
    }
}
