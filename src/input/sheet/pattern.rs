//! A game whose keys may be ranges, or whose numbers are to be drawn.

use std::ops::RangeInclusive;

use crate::error::{Error, Place, Result};
use crate::game::Game;
use crate::input::formats::Imported;
use crate::input::{Asked, Written, requirements};
use crate::limits::Limits;
use crate::rules::dice::{Dice, SEED};
use crate::rules::{Family, Graph, Origin};
use crate::settings::{Data, Setting, Settings};

/// A game with ranges among its keys, or with a seed to be drawn.
pub struct Pattern {
    name: String,
    place: Place,
    settings: Settings,
    imported: Option<Imported>,
    is_seeded: bool,
    vary: Option<Vary>,
    pub(super) asked: Asked,
    limits: Limits,
}

/// What changes in a typed game from one variant to the next.
#[derive(Clone, Copy)]
pub enum Vary {
    Payoffs,
    Arcs,
}

/// The keys of one game of a pattern.
pub struct Draw {
    settings: Settings,
    /// The numbers that were drawn. Equal numbers make equal games.
    pub numbers: Vec<i64>,
    /// What is still to be changed in that game, and the seed for it.
    pub variation: Option<(Vary, u64)>,
}

impl Vary {
    /// The key `vary` of an exercise on a game of `family`.
    pub(super) fn read(setting: &Setting, family: &Family) -> Result<Self> {
        let vary = setting.choice(&[("payoffs", Self::Payoffs), ("arcs", Self::Arcs)])?;
        match (vary, family.origin) {
            (Self::Payoffs, Origin::Typed(Graph::Tree, _)) | (Self::Arcs, Origin::Typed(Graph::Digraph, _)) => Ok(vary),
            _ => Err(setting.error(format!("this cannot be varied in a game of `{}`", family.name)).hint(
                "vary the `payoffs` of a typed tree, or the `arcs` of a typed digraph; other games take ranges, such as `pile = { from = 9, to = 15 }`",
            )),
        }
    }
}

impl Pattern {
    pub(super) fn new(name: String, written: Written, family: &Family, vary: Option<Vary>, limits: &Limits) -> Self {
        let Written { start: place, settings, imported } = written;
        let is_seeded = family.is_seeded();
        Self { name, place, settings, imported, is_seeded, vary, asked: Asked::First, limits: *limits }
    }

    /// Whether its games are made from a seed, and so seldom come twice.
    pub fn is_random(&self) -> bool {
        self.is_seeded || self.vary.is_some()
    }

    /// A game's own `seed` is mixed in, so that changing it changes the variants.
    pub fn draw(&self, seed: u64) -> Result<Draw> {
        let own = self.settings.get(SEED).and_then(|seed| seed.natural(0..=u64::MAX).ok());
        let mut dice = Dice::new(seed ^ own.unwrap_or(0));
        let mut draw = self.fill(&mut |range| dice.throw(range))?;
        let is_range = self.settings.get(SEED).is_some_and(|seed| matches!(seed.data, Data::Table(_)));
        if self.is_seeded && !is_range {
            draw.numbers.push(dice.throw(0..=i64::MAX));
            draw.settings.insert(Setting::made(
                SEED.name,
                Data::Integer(draw.numbers[draw.numbers.len() - 1].into()),
                &self.place,
            ));
        }
        if let Some(vary) = self.vary {
            let seed = dice.throw(0..=i64::MAX);
            draw.numbers.push(seed);
            draw.variation = Some((vary, seed as u64));
        }
        Ok(draw)
    }

    /// The game with the keys of `draw`.
    pub fn game(&self, draw: Draw) -> Result<Game> {
        let mut game =
            Game::new(&self.name, &self.place, draw.settings, self.imported.clone(), &self.asked, &self.limits)?;
        // A seed's algorithm must not depend on which digraph it happens to give.
        if !self.is_seeded {
            game.prefer_retrograde_for_cycles();
        }
        Ok(game)
    }

    /// `error`, pointing at the exercise's game.
    pub fn blame(&self, error: Error) -> Error {
        self.settings.blame("game", error)
    }

    pub(super) fn fill(&self, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Draw> {
        let mut numbers = Vec::new();
        let settings = filled_table(&self.settings, &mut |range| {
            numbers.push(pick(range));
            numbers[numbers.len() - 1]
        })?;
        Ok(Draw { settings, numbers, variation: None })
    }
}

/// Keys are taken in alphabetical order, so that moving a line changes no variant.
fn filled_table(table: &Settings, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Settings> {
    let (mut result, mut sorted) = (table.clone(), table.iter().collect::<Vec<_>>());
    sorted.sort_by_key(|setting| &setting.key);
    for setting in sorted {
        result.insert(filled(setting, pick)?);
    }
    Ok(result)
}

fn filled(setting: &Setting, pick: &mut dyn FnMut(RangeInclusive<i64>) -> i64) -> Result<Setting> {
    let data = match (requirements::range(setting)?, &setting.data) {
        (Some(range), _) => Data::Integer(pick(range).into()),
        (_, Data::List(items)) => Data::List(items.iter().map(|item| filled(item, pick)).collect::<Result<_>>()?),
        (_, Data::Table(table)) => Data::Table(filled_table(table, pick)?),
        (_, data) => data.clone(),
    };
    Ok(Setting {
        key: setting.key.clone(),
        key_place: setting.key_place.clone(),
        data,
        place: setting.place.clone(),
        unquoted: setting.unquoted,
    })
}
