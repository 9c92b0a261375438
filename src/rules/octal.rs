//! Octal games. Digit k of the code says what may be left after taking k counters from a heap:
//! the sum of 1 for nothing, 2 for one heap and 4 for two.

use smallvec::smallvec;

use super::heaps::HeapGame;
use super::piles::{PILE, PILES};
use super::{Family, HeapRule, Moves, Periodicity, Rules, piles};
use crate::error::Result;
use crate::graph::Position;
use crate::limits::Limits;
use crate::settings::{Holds, Key, Setting, Settings};
use crate::text::Phrase;

const CODE: Key = Key::new(
    "code",
    "Digit k says what taking k may leave: 1 for no heap, plus 2 for one, plus 4 for two",
    Holds::Notation(&["string", "number"]),
    "\"0.77\"",
);

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[PILE, CODE, PILES],
    synonyms: &[[PILE, PILES]],
    ..Family::new("octal", "take from a heap and perhaps split it, as an octal code allows", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    let rule = read_code(settings.require(CODE)?)?;
    let heaps = piles::read_sizes(settings.require(PILE)?)?;
    Ok(Box::new(HeapGame::new(heaps, rule)))
}

// The bits of a digit: how many heaps a move may leave.
const LEAVES_NONE: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

/// The rule that a code gives.
struct Octal {
    /// From the digit before the point, which is for taking none.
    digits: Vec<u8>,
    /// The takes that may leave a heap. A long code may have few.
    leaving: Vec<u64>,
}

fn read_code(setting: &Setting) -> Result<Octal> {
    const FORM: &str = "write 0 or 4, a point, and digits from 0 to 7: Kayles is `code = \"0.77\"`";
    let code = setting.as_typed().trim();
    let Some((whole @ ("" | "0" | "4"), fraction)) = code.split_once(['.', '·']) else {
        return Err(setting.error(format!("`{code}` is not an octal code")).hint(FORM));
    };
    if let Some(wrong) = fraction.chars().find(|digit| !digit.is_digit(8)) {
        return Err(setting.error(format!("`{wrong}` is not an octal digit")).hint(FORM));
    }
    let first = if whole == "4" { LEAVES_TWO } else { 0 };
    let rest = fraction.trim_end_matches('0').bytes().map(|digit| digit - b'0');
    let digits: Vec<u8> = [first].into_iter().chain(rest).collect();
    let leaving = (0..digits.len() as u64).filter(|&take| digits[take as usize] > LEAVES_NONE).collect();
    Ok(Octal { digits, leaving })
}

impl HeapRule for Octal {
    fn summary(&self, piles: &Position) -> Phrase {
        let fraction: String = self.digits[1..].iter().map(u8::to_string).collect();
        let heaps = match piles[..] {
            [pile] => Phrase::new("summary-octal").with("pile", pile),
            _ => Phrase::new("summary-octal-heaps").with("heaps", piles::summary(piles)),
        };
        heaps.with("code", format!("{}.{fraction:0<1}", self.digits[0]))
    }

    fn options(&self, size: u64) -> Moves<'_> {
        self.options_splitting_off(size, u64::MAX)
    }

    fn options_splitting_off(&self, size: u64, most: u64) -> Moves<'_> {
        let some_left = self.leaving.iter().take_while(move |&&take| take < size).flat_map(move |&take| {
            let (digit, left) = (self.digits[take as usize], size - take);
            let one = (digit & LEAVES_ONE != 0).then(|| smallvec![left]);
            let smaller = 1..=if digit & LEAVES_TWO != 0 { most.min(left / 2) } else { 0 };
            one.into_iter().chain(smaller.map(move |part| smallvec![part, left - part]))
        });
        let takes_all = usize::try_from(size).ok().and_then(|size| self.digits.get(size));
        Box::new(some_left.chain(takes_all.is_some_and(|digit| digit & LEAVES_NONE != 0).then(|| smallvec![])))
    }

    fn periodicity(&self) -> Periodicity {
        Periodicity::Octal(self.digits.len() as u64 - 1)
    }
}
