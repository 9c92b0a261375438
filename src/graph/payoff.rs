//! Exact payoffs: rationals and ±∞.

use std::fmt;
use std::str::FromStr;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul};

use crate::error::Error;
use crate::limits::PAYOFF_DIGITS;

/// A payoff, a value or a probability. Arithmetic and comparison are exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Payoff {
    MinusInfinity,
    Finite(Ratio<i128>),
    PlusInfinity,
}

impl From<i64> for Payoff {
    fn from(whole: i64) -> Self {
        Self::Finite(Ratio::from_integer(whole.into()))
    }
}

impl std::ops::Neg for Payoff {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::MinusInfinity => Self::PlusInfinity,
            Self::Finite(value) => Self::Finite(-value),
            Self::PlusInfinity => Self::MinusInfinity,
        }
    }
}

impl Payoff {
    pub const ZERO: Self = Self::Finite(Ratio::new_raw(0, 1));

    /// The payoff for a slide, with − and ∞. `as_fraction` keeps 1/2 from becoming 0.5.
    pub fn typeset(self, as_fraction: bool) -> String {
        match self {
            Self::MinusInfinity => "−∞".into(),
            Self::PlusInfinity => "+∞".into(),
            Self::Finite(value) if as_fraction => value.to_string().replace('-', "−"),
            Self::Finite(_) => self.to_string().replace('-', "−"),
        }
    }

    /// The fraction, reduced. `denominator` is not 0.
    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        Self::Finite(Ratio::new(numerator.into(), denominator.into()))
    }

    /// `self + weight × value`, exactly. A weight of 0 cancels even an infinite value.
    pub fn plus_weighted(self, weight: Self, value: Self) -> crate::error::Result<Self> {
        match (self, weight, value) {
            _ if weight == Self::ZERO => Ok(self),
            (Self::Finite(sum), Self::Finite(weight), Self::Finite(value)) => {
                let total = weight.checked_mul(&value).and_then(|term| sum.checked_add(&term));
                total.and_then(Self::within_limit).ok_or_else(|| {
                    Error::new(format!("an exact average goes past the limit of {PAYOFF_DIGITS} digits in a payoff"))
                        .hint("use simpler probabilities or payoffs, or fewer chance levels")
                })
            }
            (Self::Finite(_), _, infinite) | (infinite, _, Self::Finite(_)) => Ok(infinite),
            _ if self == value => Ok(self),
            _ => Err(Error::new("a chance node can lead to both +∞ and −∞, which have no average")
                .hint("use finite payoffs there")),
        }
    }

    /// For placing it on an axis, and for nothing that is printed.
    pub fn approximate(self) -> Option<f64> {
        if let Self::Finite(value) = self { Some(*value.numer() as f64 / *value.denom() as f64) } else { None }
    }

    fn within_limit(value: Ratio<i128>) -> Option<Self> {
        let bound = 10_u128.pow(PAYOFF_DIGITS);
        let fits = value.numer().unsigned_abs() < bound && value.denom().unsigned_abs() < bound;
        fits.then_some(Self::Finite(value))
    }
}

/// An integer, else a finite decimal, else a reduced fraction; `inf` and `-inf`.
impl fmt::Display for Payoff {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let value = match self {
            Self::MinusInfinity => return out.write_str("-inf"),
            Self::PlusInfinity => return out.write_str("inf"),
            Self::Finite(value) => value,
        };
        let (size, denominator) = (value.numer().abs(), *value.denom());
        let mut odd_part = denominator >> denominator.trailing_zeros();
        while odd_part % 5 == 0 {
            odd_part /= 5;
        }
        if denominator == 1 || odd_part != 1 {
            return write!(out, "{value}");
        }
        write!(out, "{}{}.", if *value.numer() < 0 { "-" } else { "" }, size / denominator)?;
        let mut remainder = size % denominator;
        while remainder != 0 {
            write!(out, "{}", remainder * 10 / denominator)?;
            remainder = remainder * 10 % denominator;
        }
        Ok(())
    }
}

impl FromStr for Payoff {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MINUS: [char; 5] = ['-', '−', '–', '‐', '‑'];
        let unsigned = text.strip_prefix(MINUS).or(text.strip_prefix('+')).unwrap_or(text);
        let size = match unsigned.to_lowercase().as_str() {
            "inf" | "infinity" | "∞" => Self::PlusInfinity,
            digits => {
                let (top, bottom) = digits.split_once(['/', '⁄']).unwrap_or((digits, "1"));
                let (top, bottom) = (decimal(top, text)?, decimal(bottom, text)?);
                if *bottom.numer() == 0 {
                    return Err(format!("`{text}` divides by zero"));
                }
                top.checked_div(&bottom).and_then(Self::within_limit).ok_or_else(|| too_long(text))?
            }
        };
        Ok(if text.starts_with(MINUS) { -size } else { size })
    }
}

fn decimal(digits: &str, whole_text: &str) -> Result<Ratio<i128>, String> {
    let (digits, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let all = format!("{whole}{fraction}");
    let is_digits = !all.is_empty() && all.bytes().all(|byte| byte.is_ascii_digit());
    let power = match exponent.parse::<i16>() {
        Ok(exponent) if is_digits => i64::from(exponent) - fraction.len() as i64,
        _ => return Err(format!("`{whole_text}` is not a number")),
    };
    let scaled = all.parse().ok().zip(10_i128.checked_pow(power.unsigned_abs() as u32)).and_then(|(number, scale)| {
        if power < 0 {
            Some(Ratio::new(number, scale))
        } else {
            i128::checked_mul(scale, number).map(Ratio::from_integer)
        }
    });
    scaled.ok_or_else(|| too_long(whole_text))
}

fn too_long(text: &str) -> String {
    format!("`{text}` goes past the limit of {PAYOFF_DIGITS} digits in a payoff")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn payoff(text: &str) -> Payoff {
        text.parse().unwrap()
    }

    #[test]
    fn payoffs_print_in_their_simplest_exact_form() {
        let cases = [
            ("4/2", "2"),
            ("−5/2", "-2.5"),
            ("2/6", "1/3"),
            ("-0.50", "-0.5"),
            (".125", "0.125"),
            ("+∞", "inf"),
            ("−∞", "-inf"),
            ("-0", "0"),
            ("1.5e-1", "0.15"),
            ("2E3", "2000"),
            ("1.", "1"),
            ("-7/6", "-7/6"),
            ("1/1024", "0.0009765625"),
        ];
        for (typed, printed) in cases {
            assert_eq!(payoff(typed).to_string(), printed);
        }
    }

    #[test]
    fn comparison_is_exact_where_floats_would_tie() {
        assert!(payoff("0.3333333333333333333333") < payoff("1/3"));
        assert!(payoff("9007199254740993") > payoff("9007199254740992"));
        assert!(payoff("-inf") < payoff("-999999999999999999999999"));
    }

    #[test]
    fn what_is_no_number_is_refused() {
        for text in ["", "-", "1/0", "1..2", "--1", "1/-2", "nan", &"9".repeat(37), &"9".repeat(50)] {
            assert!(text.parse::<Payoff>().is_err(), "{text}");
        }
    }
}
