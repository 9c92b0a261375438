//! The family `script`: rules written in Rhai.

mod sandbox;
mod values;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use self::sandbox::Sandbox;
use crate::error::{Error, Place, Result};
use crate::graph::{Outcome, Payoff, Position, Stakes, Turn};
use crate::limits::Limits;
use crate::rules::{Family, Moves, Presentation, Rules};
use crate::settings::{Holds, Key, Settings};
use crate::text::Phrase;

const START: Key = Key { example: "10", ..super::typed_digraph::START };
const SCRIPT: Key = Key::new(
    "script",
    "Rhai: `fn moves(p)` gives the next positions; `payoff(p)`, `label(p)` and `evaluate(p)` are optional",
    Holds::Text,
    "\"fn moves(p) { if p > 0 { [p - 1] } else { [] } }\"",
);

/// Its entry in the registry.
pub const FAMILY: Family =
    Family { keys: &[START, SCRIPT], ..Family::new("script", "any rules, written in Rhai", build) };

/// A position is an encoded value of the script.
struct Script {
    sandbox: Sandbox,
    place: Place,
    start: Position,
    has_payoff: bool,
    has_label: bool,
    has_evaluate: bool,
    known: Mutex<Known>,
    fault: OnceLock<Error>,
}

/// `moves` is called once for each position, however often a search meets it.
#[derive(Default)]
struct Known {
    moves: FxHashMap<Position, Arc<[Position]>>,
    words: usize,
}

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    let setting = settings.require(SCRIPT)?;
    let sandbox = Sandbox::new(setting.text().map(|_| setting.excerpt(limits))?)?;
    if !sandbox.defines("moves")? {
        let example = SCRIPT.example.trim_matches('"');
        return Err(setting.error("the script has no function `moves`").hint(format!("for example, `{example}`")));
    }
    let start = settings.require(START)?;
    let unusable = |kind| start.error(format!("{kind} cannot be a position")).hint(values::KINDS);
    Ok(Box::new(Script {
        start: values::encode(&values::of_setting(start)?, limits).map_err(unusable)?,
        has_payoff: sandbox.defines("payoff")?,
        has_label: sandbox.defines("label")?,
        has_evaluate: sandbox.defines("evaluate")?,
        sandbox,
        place: setting.place.clone(),
        known: Mutex::default(),
        fault: OnceLock::new(),
    }))
}

impl Script {
    /// After the first error nothing more is run, and [`Rules::fault`] reports it.
    fn attempt<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        self.fault().ok()?;
        match work() {
            Ok(answer) => Some(answer),
            Err(error) => {
                self.fault.get_or_init(|| error);
                None
            }
        }
    }

    fn wrong_answer(&self, function: &str, position: &Position, what: &str, hint: &str) -> Error {
        let argument: String = values::decode(position).to_string().chars().take(60).collect();
        self.sandbox.blame(function, Error::new(format!("`{function}({argument})` returned {what}")).hint(hint))
    }

    fn successors(&self, from: &Position) -> Result<Arc<[Position]>> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(moves) = known.moves.get(from) {
            return Ok(Arc::clone(moves));
        }
        let answer = self.sandbox.call("moves", values::decode(from))?;
        let list = answer.as_array_ref().map_err(|_| {
            let hint = "it must end with the list of the next positions, `[]` if there is none";
            self.wrong_answer("moves", from, &values::kind(&answer), hint)
        })?;
        let moves: Arc<[Position]> = list
            .iter()
            .map(|value| values::encode(value, self.sandbox.limits()))
            .collect::<std::result::Result<_, _>>()
            .map_err(|kind| self.wrong_answer("moves", from, &format!("{kind} as a position"), values::KINDS))?;
        known.words += moves.iter().map(Position::len).sum::<usize>();
        known.moves.insert(from.clone(), Arc::clone(&moves));
        let within = self
            .sandbox
            .limits()
            .script_words
            .check(known.words)
            .and(self.sandbox.limits().positions.check(known.moves.len()));
        within.map(|()| moves).map_err(|error| self.sandbox.blame("moves", error))
    }

    /// What `function` says that `position` is worth to the player to move.
    fn worth(&self, function: &str, position: &Position) -> Result<Payoff> {
        let answer: Dynamic = self.sandbox.call(function, values::decode(position))?;
        answer.to_string().parse().map_err(|_| {
            self.wrong_answer(
                function,
                position,
                &values::kind(&answer),
                "it must return a number, or a fraction such as \"1/3\"",
            )
        })
    }

    fn own_payoff(&self, position: &Position) -> Payoff {
        let given = if self.has_payoff { self.attempt(|| self.worth("payoff", position)) } else { None };
        given.unwrap_or((-1).into())
    }
}

impl Rules for Script {
    fn start(&self) -> Option<Position> {
        Some(self.start.clone())
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        let moves = self.attempt(|| self.successors(from)).unwrap_or_default();
        Box::new((0..moves.len()).map(move |index| moves[index].clone()))
    }

    fn stakes(&self) -> Stakes {
        if self.has_payoff { Stakes::Score } else { Stakes::LastMove }
    }

    fn payoff(&self, position: &Position, turn: Turn) -> Payoff {
        turn.for_max(self.own_payoff(position))
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        Outcome::of(self.own_payoff(position))
    }

    fn evaluate(&self, position: &Position, turn: Turn) -> Result<Payoff> {
        if self.has_evaluate { Ok(turn.for_max(self.worth("evaluate", position)?)) } else { Ok(Payoff::ZERO) }
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn fault(&self) -> Result<()> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }
}

impl Presentation for Script {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-script").with("start", crate::text::notation::bracketed(&self.name(&self.start)))
    }

    fn name(&self, position: &Position) -> String {
        values::name(&values::decode(position))
    }

    fn display(&self, position: &Position) -> Option<String> {
        if !self.has_label {
            return None;
        }
        let label = self.attempt(|| self.sandbox.call("label", values::decode(position)))?;
        if label.is_unit() { None } else { Some(values::name(&label)) }
    }

    fn evaluation(&self) -> &'static str {
        if self.has_evaluate { "evaluation-script" } else { "evaluation-none" }
    }

    fn numbers(&self, position: &Position) -> Option<Vec<i64>> {
        let value = values::decode(position);
        match value.as_array_ref() {
            Ok(items) => items.iter().map(|item| item.as_int().ok()).collect(),
            Err(_) => value.as_int().ok().map(|number| vec![number]),
        }
    }

    fn place_of_move(&self, _from: &Position, _to: &Position) -> Option<Place> {
        Some(self.place.clone())
    }
}
