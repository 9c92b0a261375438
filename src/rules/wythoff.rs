//! Wythoff's game: Nim on two piles, where a move may also take the same number from both.

use super::nim::Nim;
use super::{Family, piles};
use crate::error::Error;

pub const FAMILY: Family = Family {
    name: "wythoff",
    about: "two piles; take any number from one, or the same from both",
    parameters: &["piles"],
    keys: &[],
    build: |settings, _| {
        let piles = piles::read_piles(settings)?;
        if piles.len() != 2 {
            let error = Error::new(format!("`wythoff` is played on two piles, not {}", piles.len()));
            return Err(settings
                .blame("piles", error)
                .hint("write `piles = [7, 5]`, or `game = \"nim\"` for any number"));
        }
        Ok(Box::new(Nim { piles, from_all: true }))
    },
};
