//! The key `require` of an exercise: what makes an instance worth solving.

use std::ops::RangeInclusive;

use crate::algorithms::Algorithm;
use crate::error::{Error, Result};
use crate::graph::Outcome;
use crate::settings::{Data, Setting};

#[derive(Debug, Clone)]
pub enum Condition {
    Cuts(RangeInclusive<i64>),
    DeepCut(bool),
    UniqueBestMove(bool),
    SameUnderBothTieRules(bool),
    /// The fate of the player who starts.
    FirstPlayer(Outcome),
    /// The fate of MAX.
    Max(Outcome),
    KernelSize(RangeInclusive<i64>),
    Levels(RangeInclusive<i64>),
}

pub struct Requirement {
    pub condition: Condition,
    pub setting: Setting,
}

const KEYS: &[&str] = &[
    "min-cuts",
    "max-cuts",
    "deep-cut",
    "same-under-both-tie-rules",
    "unique-best-move",
    "winner",
    "kernel-size",
    "levels",
];

/// `{ from = 9, to = 15 }`, if `setting` is a table with either key.
pub fn range(setting: &Setting) -> Result<Option<RangeInclusive<i64>>> {
    const FORM: &str = "a range is two whole numbers, the smaller first: `{ from = 9, to = 15 }`";
    let Data::Table(table) = &setting.data else { return Ok(None) };
    if ["coordinates", "labels"].contains(&setting.key.as_str())
        || (table.get("from").is_none() && table.get("to").is_none())
    {
        return Ok(None);
    }
    table.refuse_unknown(&["from", "to"], "a range")?;
    let end = |key| {
        table
            .get(key)
            .and_then(|end| if let Data::Integer(number) = end.data { i64::try_from(number).ok() } else { None })
    };
    match (end("from"), end("to")) {
        (Some(from), Some(to)) if from <= to => Ok(Some(from..=to)),
        _ => Err(setting.error("this range is incomplete or empty").hint(FORM)),
    }
}

pub fn read(setting: &Setting, algorithm: &Algorithm) -> Result<Vec<Requirement>> {
    let table = setting.table("`require = { min-cuts = 3 }`")?;
    table.refuse_unknown(KEYS, "`require`")?;
    table
        .iter()
        .map(|setting| Ok(Requirement { condition: condition(setting, algorithm)?, setting: setting.clone() }))
        .collect()
}

fn condition(setting: &Setting, algorithm: &Algorithm) -> Result<Condition> {
    let number = || setting.natural(0..=u32::MAX.into()).map(|number| number as i64);
    let numbers = || range(setting)?.map_or_else(|| number().map(|only| only..=only), Ok);
    let prunes = algorithm.prunes();
    let is_kernel = algorithm.kernel().is_some();
    let needs = |is_met: bool, what: &str| match is_met {
        true => Ok(()),
        false => Err(Error::new(format!("`{}` does not apply to `{}`", setting.key, algorithm.name))
            .at(&setting.key_place)
            .hint(format!("it is for {what}"))),
    };
    match setting.key.as_str() {
        "unique-best-move" => Ok(Condition::UniqueBestMove(setting.flag()?)),
        "winner" => {
            let by_turn = [("first", Outcome::Won), ("second", Outcome::Lost), ("draw", Outcome::Drawn)];
            let by_name = [("max", Outcome::Won), ("min", Outcome::Lost)];
            needs(algorithm.search().is_none_or(|method| !method.by_player), "games with one value")?;
            let named = setting.choice(&by_name).ok().filter(|_| algorithm.is_search()).map(Condition::Max);
            named.map_or_else(|| setting.choice(&by_turn).map(Condition::FirstPlayer), Ok)
        }
        "kernel-size" => needs(algorithm.needs_digraph(), "the algorithms on a digraph")
            .and_then(|()| numbers())
            .map(Condition::KernelSize),
        "levels" => needs(is_kernel, "the kernel algorithms").and_then(|()| numbers()).map(Condition::Levels),
        key => needs(prunes, "`alpha-beta`").and_then(|()| {
            Ok(match key {
                "min-cuts" => Condition::Cuts(number()?..=i64::MAX),
                "max-cuts" => Condition::Cuts(0..=number()?),
                "deep-cut" => Condition::DeepCut(setting.flag()?),
                _ => Condition::SameUnderBothTieRules(setting.flag()?),
            })
        }),
    }
}
