//! A worksheet's key as JSON.

use serde_json::{Value, json};

use super::Item;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Payoff, Turn};
use crate::publish::answer;
use crate::questions::{Ask, Points, Question};

/// The file, from the exercises of each variant.
pub fn file<'a>(variants: impl Iterator<Item = Vec<&'a Value>>) -> Vec<u8> {
    let listed = variants.zip(1..).map(|(exercises, id): (_, usize)| json!({ "id": id, "exercises": exercises }));
    format!("{:#}\n", json!({ "variants": listed.collect::<Vec<_>>() })).into_bytes()
}

/// `asks` are the questions of an exercise that has none of its own.
pub(super) fn exercise(item: &Item, asks: &[Ask]) -> Result<Value> {
    let solved = item.subject().map(|(game, algorithm)| answer::solve(game, algorithm, false)).transpose()?;
    let solved = json!(solved);
    let answer = |ask: Ask| item.subject().map_or(Ok(Value::Null), |(game, _)| answer_to(ask, &solved, game));
    let stock = |&ask: &Ask| Ok(json!({ "ask": ask.name(), "points": null, "answer": answer(ask)? }));
    let own = |question: &Question| {
        let answer = question.ask.map_or_else(|| Ok(json!(question.typed_answer)), answer)?;
        Ok(json!({ "ask": question.ask.map(Ask::name), "points": question.points.map(number), "answer": answer }))
    };
    let questions: Result<Vec<Value>> = match &item.brief.questions[..] {
        [] => asks.iter().map(stock).collect(),
        questions => questions.iter().map(own).collect(),
    };
    let game = item.drawn.as_ref().map(|(instance, _)| as_json(&instance.keys.clone().into()));
    Ok(json!({ "game": game, "answer": solved, "points": item.brief.points.map(number), "questions": questions? }))
}

fn number(points: Points) -> Value {
    if points.0.is_multiple_of(100) { (points.0 / 100).into() } else { points.amount().into() }
}

/// The part of `solved`, the JSON of `solve`, that answers `ask`.
fn answer_to(ask: Ask, solved: &Value, game: &Game) -> Result<Value> {
    let field = |names: &[&str]| names.iter().map(|&name| &solved[name]).find(|value| !value.is_null()).cloned();
    let start = solved["start"].as_str().unwrap_or_default();
    let has_start = |set: &&str| solved[*set].as_array().is_some_and(|names| names.iter().any(|name| name == start));
    const LABELS: [&str; 3] = ["lost", "won", "drawn"];
    let found = match ask {
        Ask::Values if solved["parts"].as_array().is_some_and(|parts| parts.len() > 1) => field(&["parts"]),
        Ask::Values => {
            field(&["values"]).or_else(|| Some(LABELS.iter().map(|&set| (set, solved[set].clone())).collect()))
        }
        Ask::Value => field(&["value", "payoffs", "nim_sum"])
            .or_else(|| solved["values"].get(start).cloned())
            .or_else(|| LABELS.into_iter().find(has_start).map(Value::from)),
        Ask::BestMove => field(&["best_line"]),
        Ask::Pruned => field(&["pruned"]),
        Ask::Table => None,
        Ask::Kernel => field(&["kernel", "lost"]),
        Ask::Winner if solved["value"].is_string() => winner_of_tree(solved, game)?.map(Value::from),
        Ask::Winner => field(&["winner"]),
        Ask::WinningMoves => field(&["winning_moves"]),
    };
    Ok(found.unwrap_or_default())
}

/// By the sign of its value, unless that is only a bound.
fn winner_of_tree(solved: &Value, game: &Game) -> Result<Option<&'static str>> {
    let value = solved["value"].as_str().and_then(|value| value.parse::<Payoff>().ok());
    let first = game.tree()?.map_or(Turn::Max, |tree| tree.nodes()[0].turn);
    let sign = |value: Payoff| if first == Turn::Min { -value } else { value }.cmp(&Payoff::ZERO);
    let winner = |value| ["second", "draw", "first"][(sign(value) as i8 + 1) as usize];
    Ok(value.filter(|_| solved["bound"].is_null()).map(winner))
}

/// JSON has no infinity, so that goes as the text that a game file also accepts.
fn as_json(value: &toml::Value) -> Value {
    match value {
        toml::Value::Table(table) => table.iter().map(|(key, value)| (key.clone(), as_json(value))).collect(),
        toml::Value::Array(items) => items.iter().map(as_json).collect(),
        toml::Value::Float(number) if number.is_infinite() => number.to_string().into(),
        other => json!(other),
    }
}
