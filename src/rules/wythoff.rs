//! Wythoff's game: Nim on two piles, where a move may also take the same number from both.

use super::nim::Nim;
use super::{Family, Rules, Strategy, Variants, piles};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::settings::Settings;

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    parameters: &[piles::PILES],
    vary: Some(vary),
    ..Family::new("wythoff", "two piles; take any number from one, or the same from both", build)
};

fn build(settings: &Settings, _limits: &Limits) -> Result<Box<dyn Rules>> {
    let piles = piles::read_piles(settings)?;
    if piles.len() != 2 {
        let error = Error::new(format!("`wythoff` is played on two piles, not {}", piles.len()));
        return Err(settings
            .blame(piles::PILES, error)
            .hint("write `piles = [7, 5]`, or `game = \"nim\"` for any number"));
    }
    Ok(Box::new(Nim { piles, from_all: true }))
}

fn vary(_settings: &Settings, sizes: &[u64]) -> Result<Variants> {
    const LARGEST_PILE: u64 = 20;
    let only = piles::variant(sizes, LARGEST_PILE);
    Ok(Variants { own: only.number, all: vec![only], change_moves: false, strategy: Strategy::Kernel })
}
