//! The family `script`: rules written in Rhai.

mod parts;
mod pictures;
mod sandbox;
mod values;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use self::parts::Parts;
use self::sandbox::Sandbox;
use crate::error::{Error, Place, Result};
use crate::graph::{Outcome, Payoff, Picture, Position, Stakes, Turn};
use crate::limits::Limits;
use crate::rules::{Family, Moves, Presentation, Rules, Summand};
use crate::settings::{Holds, Key, Settings};
use crate::text::{Phrase, wrap};

const START: Key = Key { example: "10", ..super::typed_digraph::START };
const SCRIPT: Key = Key::new(
    "script",
    "Rhai: `fn moves(p)` gives the next positions; `payoff(p)`, `draw_board(p)` and the like are optional",
    Holds::Text,
    "\"fn moves(p) { if p > 0 { [p - 1] } else { [] } }\"",
);

/// The functions that a script may define, each with its parameters.
const FUNCTIONS: &[(&str, &[&str])] = &[
    ("moves", &["p"]),
    ("payoff", &["p"]),
    ("evaluate", &["p"]),
    ("label", &["p"]),
    ("draw_board", &["p"]),
    ("draw_piles", &["p"]),
    ("move_label", &["p", "q"]),
    ("canonical_form", &["p"]),
    ("split_parts", &["p"]),
];

/// Its entry in the registry.
pub const FAMILY: Family =
    Family { keys: &[START, SCRIPT], ..Family::new("script", "any rules, written in Rhai", build) };

/// A position is an encoded value of the script.
struct Script {
    core: Arc<Core>,
    start: Position,
    /// Those of the start, if the script can split it.
    parts: Option<Parts>,
}

/// What a game shares with its parts.
struct Core {
    sandbox: Sandbox,
    place: Place,
    defined: Vec<&'static str>,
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
    let mut defined = Vec::new();
    for &(function, parameters) in FUNCTIONS {
        defined.extend(sandbox.defines(function, parameters)?.then_some(function));
    }
    if !defined.contains(&"moves") {
        let example = SCRIPT.example.trim_matches('"');
        return Err(setting.error("the script has no function `moves`").hint(format!("for example, `{example}`")));
    }
    let start = settings.require(START)?;
    let unusable = |kind| start.error(format!("{kind} cannot be a position")).hint(values::KINDS);
    let start = values::encode(&values::of_setting(start)?, limits).map_err(unusable)?;
    let core = Core { sandbox, place: setting.place.clone(), defined, known: Mutex::default(), fault: OnceLock::new() };
    let script = Script { core: Arc::new(core), start, parts: None };
    if script.has("draw_board") && script.has("draw_piles") {
        let error = Error::new("the script has both `draw_board` and `draw_piles`").hint("keep one of them");
        return Err(script.core.sandbox.blame("draw_piles", error));
    }
    // Every summary of the game draws its start.
    script.drawn(&script.start)?;
    let parts = script.has("split_parts").then(|| Parts::of(&script)).transpose()?;
    Ok(Box::new(Script { parts, ..script }))
}

impl Script {
    fn has(&self, function: &str) -> bool {
        self.core.defined.contains(&function)
    }

    fn call(&self, function: &str, position: &Position) -> Result<Dynamic> {
        self.core.sandbox.call(function, &[values::decode(position)])
    }

    fn encoded(&self, function: &str, argument: &Position, value: &Dynamic) -> Result<Position> {
        values::encode(value, self.core.sandbox.limits())
            .map_err(|kind| self.wrong_answer(function, argument, &format!("{kind} as a position"), values::KINDS))
    }

    /// The list that `function` returns. `form` says what that must be.
    fn positions_from(&self, function: &str, argument: &Position, form: &str) -> Result<Vec<Position>> {
        let answer = self.call(function, argument)?;
        let list =
            answer.as_array_ref().map_err(|_| self.wrong_answer(function, argument, &values::kind(&answer), form))?;
        list.iter().map(|value| self.encoded(function, argument, value)).collect()
    }

    fn drawn(&self, position: &Position) -> Result<Option<Picture>> {
        let (function, read, form): (_, fn(&Dynamic) -> _, _) = match self.has("draw_board") {
            true => ("draw_board", pictures::board, pictures::BOARD_FORM),
            false if self.has("draw_piles") => ("draw_piles", pictures::piles, pictures::PILES_FORM),
            false => return Ok(None),
        };
        read(&self.call(function, position)?)
            .map(Some)
            .map_err(|kind| self.wrong_answer(function, position, &kind, form))
    }

    /// After the first error nothing more is run, and [`Rules::fault`] reports it.
    fn attempt<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        self.fault().ok()?;
        match work() {
            Ok(answer) => Some(answer),
            Err(error) => {
                self.core.fault.get_or_init(|| error);
                None
            }
        }
    }

    fn wrong_answer(&self, function: &str, position: &Position, what: &str, hint: &str) -> Error {
        let argument: String = values::decode(position).to_string().chars().take(60).collect();
        self.core.sandbox.blame(function, Error::new(format!("`{function}({argument})` returned {what}")).hint(hint))
    }

    fn successors(&self, from: &Position) -> Result<Arc<[Position]>> {
        let mut known = self.core.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(moves) = known.moves.get(from) {
            return Ok(Arc::clone(moves));
        }
        let form = "it must end with the list of the next positions, `[]` if there is none";
        let moves: Arc<[Position]> = self.positions_from("moves", from, form)?.into();
        known.words += moves.iter().map(Position::len).sum::<usize>();
        known.moves.insert(from.clone(), Arc::clone(&moves));
        let within = self
            .core
            .sandbox
            .limits()
            .script_words
            .check(known.words)
            .and(self.core.sandbox.limits().positions.check(known.moves.len()));
        within.map(|()| moves).map_err(|error| self.core.sandbox.blame("moves", error))
    }

    /// What `function` says that `position` is worth to the player to move.
    fn worth(&self, function: &str, position: &Position) -> Result<Payoff> {
        let answer: Dynamic = self.call(function, position)?;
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
        let given = if self.has("payoff") { self.attempt(|| self.worth("payoff", position)) } else { None };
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
        if self.has("payoff") { Stakes::Score } else { Stakes::LastMove }
    }

    fn payoff(&self, position: &Position, turn: Turn) -> Payoff {
        turn.for_max(self.own_payoff(position))
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        Outcome::of(self.own_payoff(position))
    }

    fn evaluate(&self, position: &Position, turn: Turn) -> Result<Payoff> {
        if self.has("evaluate") { Ok(turn.for_max(self.worth("evaluate", position)?)) } else { Ok(Payoff::ZERO) }
    }

    fn has_symmetry(&self) -> bool {
        self.has("canonical_form")
    }

    fn canonical(&self, position: Position) -> Position {
        let form = || self.encoded("canonical_form", &position, &self.call("canonical_form", &position)?);
        self.has_symmetry().then(|| self.attempt(form)).flatten().unwrap_or(position)
    }

    fn summands(&self) -> Vec<Summand<'_>> {
        self.parts.as_ref().map(Parts::summands).unwrap_or_default()
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn fault(&self) -> Result<()> {
        self.core.fault.get().cloned().map_or(Ok(()), Err)
    }
}

impl Presentation for Script {
    fn summary(&self) -> Phrase {
        // The code of a board would say nothing to the class.
        if let Some(board @ Picture::Board { .. }) = self.picture(&self.start) {
            let (columns, rows) = board.size();
            return Phrase::new("summary-script-board").with("rows", rows).with("columns", columns);
        }
        Phrase::new("summary-script").with("start", crate::text::notation::bracketed(&self.name(&self.start)))
    }

    fn name(&self, position: &Position) -> String {
        values::name(&values::decode(position))
    }

    fn display(&self, position: &Position) -> Option<String> {
        if !self.has("label") {
            return None;
        }
        let label = self.attempt(|| self.call("label", position))?;
        if label.is_unit() { None } else { Some(values::name(&label)) }
    }

    fn labels_every_position(&self) -> bool {
        self.has("label")
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        self.attempt(|| self.drawn(position)).flatten()
    }

    fn has_own_pictures(&self) -> bool {
        self.has("draw_board") || self.has("draw_piles")
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        let named = || self.core.sandbox.call("move_label", &[from, to].map(values::decode));
        let label = self.has("move_label").then(|| self.attempt(named)).flatten().filter(|label| !label.is_unit());
        let label = label.map(|label| wrap::one_line(&values::name(&label)));
        (label.clone(), label.map(|label| Phrase::new("move-labelled").with("label", label)))
    }

    fn evaluation(&self) -> &'static str {
        if self.has("evaluate") { "evaluation-script" } else { "evaluation-none" }
    }

    fn numbers(&self, position: &Position) -> Option<Vec<i64>> {
        let value = values::decode(position);
        match value.as_array_ref() {
            Ok(items) => items.iter().map(|item| item.as_int().ok()).collect(),
            Err(_) => value.as_int().ok().map(|number| vec![number]),
        }
    }

    fn place_of_move(&self, _from: &Position, _to: &Position) -> Option<Place> {
        Some(self.core.place.clone())
    }
}
