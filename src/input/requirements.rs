//! The key `require` of an exercise: what makes an instance worth solving.

use std::ops::RangeInclusive;

use super::typed_digraph::{COORDINATES, LABELS};
use crate::algorithms::Algorithm;
use crate::error::{Error, Result};
use crate::graph::Outcome;
use crate::settings::{Data, Setting};

/// What an instance of an exercise may be asked to meet.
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

/// A condition, with the key that asks for it.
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
    // In these tables, `from` and `to` would be the names of vertices.
    if [COORDINATES.name, LABELS.name].contains(&setting.key.as_str())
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

/// The table `require` of an exercise on `algorithm`.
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
            needs(algorithm.finds_winner(), "games with one value")?;
            match setting.choice(&by_name) {
                Ok(outcome) if algorithm.is_search() => Ok(Condition::Max(outcome)),
                _ => setting.choice(&by_turn).map(Condition::FirstPlayer),
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms;
    use crate::input::toml_settings::parse_override;

    /// The condition that one requirement sets, or its error.
    fn condition_of(requirement: &str, algorithm: &str) -> String {
        let setting = parse_override(&format!("require={{ {requirement} }}")).unwrap();
        match read(&setting, algorithms::find(algorithm).unwrap()) {
            Ok(requirements) => format!("{:?}", requirements[0].condition),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_number_is_a_bound_or_a_range_of_one() {
        assert_eq!(condition_of("min-cuts = 3", "alpha-beta"), format!("Cuts(3..={})", i64::MAX));
        assert_eq!(condition_of("max-cuts = 3", "alpha-beta"), "Cuts(0..=3)");
        assert_eq!(condition_of("kernel-size = 4", "retrograde"), "KernelSize(4..=4)");
        assert_eq!(condition_of("levels = { from = 2, to = 5 }", "grundy"), "Levels(2..=5)");
    }

    #[test]
    fn a_winner_is_named_by_turn_or_in_a_tree_by_side() {
        assert_eq!(condition_of("winner = 'second'", "grundy"), "FirstPlayer(Lost)");
        assert_eq!(condition_of("winner = 'draw'", "minimax"), "FirstPlayer(Drawn)");
        assert_eq!(condition_of("winner = 'min'", "minimax"), "Max(Lost)");
        assert!(condition_of("winner = 'min'", "grundy").starts_with("error"));
    }

    #[test]
    fn a_requirement_is_refused_where_it_means_nothing() {
        for (key, algorithm) in [
            ("min-cuts", "minimax"),
            ("deep-cut", "grundy"),
            ("levels", "retrograde"),
            ("kernel-size", "nim-sum"),
            ("winner", "backward-induction"),
        ] {
            let error = condition_of(&format!("{key} = 1"), algorithm);
            assert!(error.contains(&format!("`{key}` does not apply to `{algorithm}`")), "{error}");
        }
    }

    #[test]
    fn a_range_has_both_ends_in_order() {
        for ends in ["from = 5, to = 2", "from = 2", "from = 1.5, to = 2"] {
            assert!(
                condition_of(&format!("levels = {{ {ends} }}"), "levels").contains("incomplete or empty"),
                "{ends}"
            );
        }
    }

    #[test]
    fn vertices_called_from_and_to_are_no_range() {
        assert_eq!(range(&parse_override("labels={ from = 1, to = 2 }").unwrap()).unwrap(), None);
        assert_eq!(range(&parse_override("pile={ from = 1, to = 2 }").unwrap()).unwrap(), Some(1..=2));
    }
}
