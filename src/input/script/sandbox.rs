//! Rhai with nothing to reach but its argument, and with limits on time and memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FLOAT, INT, Scope};

use crate::error::{Error, Result};
use crate::limits::{END_LOOPS, Limits};
use crate::settings::Excerpt;

/// Rhai recurses on the native stack, so these keep it within the smallest that a thread has.
const CALL_LEVELS: usize = 48;
const EXPRESSION_LEVELS: usize = 64;
/// What setting up a call costs, in operations.
const CALL_COST: u64 = 16;

/// A compiled script, with the engine that runs it.
pub struct Sandbox {
    engine: Engine,
    program: AST,
    excerpt: Excerpt,
    meter: Arc<Meter>,
}

/// What a script has used. Time counts too, since one operation may copy a long list.
struct Meter {
    /// The operations of the present call, and of all before it.
    in_call: AtomicU64,
    operations: AtomicU64,
    /// Times are nanoseconds since this.
    origin: Instant,
    call_began: AtomicU64,
    in_earlier_calls: AtomicU64,
}

impl Meter {
    fn now(&self) -> u64 {
        self.origin.elapsed().as_nanos() as u64
    }

    fn time_used(&self) -> u64 {
        self.in_earlier_calls.load(Relaxed) + self.now().saturating_sub(self.call_began.load(Relaxed))
    }
}

fn is_too_long(nanoseconds: u64, limits: &Limits) -> bool {
    nanoseconds / 1_000_000_000 >= limits.script_seconds.most() as u64
}

impl Sandbox {
    /// Compiles the script. Nothing of it is run yet.
    pub fn new(excerpt: Excerpt) -> Result<Self> {
        let limits = excerpt.limits;
        let mut engine = Engine::new();
        let no_sleep = || -> std::result::Result<(), Box<EvalAltResult>> { Err("a script cannot sleep".into()) };
        engine.register_fn("sleep", move |_: INT| no_sleep()).register_fn("sleep", move |_: FLOAT| no_sleep());
        // A fast operator's error, such as a division by zero, has no position.
        engine.set_fast_operators(false);
        engine.disable_symbol("eval").on_print(|_| {}).on_debug(|_, _, _| {});
        engine.set_max_call_levels(CALL_LEVELS).set_max_expr_depths(EXPRESSION_LEVELS, EXPRESSION_LEVELS);
        engine.set_max_array_size(limits.script_items.most()).set_max_map_size(limits.script_items.most());
        engine.set_max_string_size(limits.script_items.most()).set_max_operations(limits.script_call.most() as u64);
        let meter = Arc::new(Meter {
            in_call: 0.into(),
            operations: 0.into(),
            origin: Instant::now(),
            call_began: 0.into(),
            in_earlier_calls: 0.into(),
        });
        let watched = Arc::clone(&meter);
        engine.on_progress(move |operations| {
            watched.in_call.store(operations, Relaxed);
            (operations % 64 == 0 && is_too_long(watched.time_used(), &limits)).then_some(Dynamic::UNIT)
        });
        let program = engine.compile(&excerpt.text).map_err(|error| {
            let fault = match error.err_type() {
                rhai::ParseErrorType::LiteralTooLarge(..) => limits.script_items.exceeded(),
                cause => Error::new(format!("this is not valid Rhai: {cause}"))
                    .hint("the language is described at https://rhai.rs/book/language/"),
            };
            locate(&excerpt, error.position(), fault)
        })?;
        Ok(Self { engine, program, excerpt, meter })
    }

    /// The limits that the script keeps to.
    pub fn limits(&self) -> &Limits {
        &self.excerpt.limits
    }

    /// Whether the script defines `function`, which must take these `parameters`.
    pub fn defines(&self, function: &str, parameters: &[&str]) -> Result<bool> {
        let arities: Vec<usize> = self
            .program
            .iter_functions()
            .filter(|found| found.name == function)
            .map(|found| found.params.len())
            .collect();
        if arities.is_empty() || arities.contains(&parameters.len()) {
            return Ok(!arities.is_empty());
        }
        let arguments = if parameters.len() == 1 {
            "one argument, the position"
        } else {
            "two arguments, the positions before and after"
        };
        let error = Error::new(format!("`{function}` must take {arguments}"));
        Err(self.blame(function, error).hint(format!(
            "write `fn {function}({})`, and read the parts of a list as p[0], p[1]",
            parameters.join(", ")
        )))
    }

    /// `error`, pointing at the definition of `function`.
    pub fn blame(&self, function: &str, error: Error) -> Error {
        let text = &self.excerpt.text;
        let is_definition = |&(at, _): &(usize, &str)| {
            text[..at].trim_end().ends_with("fn") && text[at + function.len()..].trim_start().starts_with('(')
        };
        let at = text.match_indices(function).find(is_definition).map_or(0, |(at, _)| at);
        error.at(&self.excerpt.place(at..at + function.len()))
    }

    /// What `function` returns for these `positions`. A failure points into the script.
    pub fn call(&self, function: &str, positions: &[Dynamic]) -> Result<Dynamic> {
        let limits = self.limits();
        let (options, meter) = (CallFnOptions::new().eval_ast(false), &self.meter);
        meter.call_began.store(meter.now(), Relaxed);
        let result =
            self.engine.call_fn_with_options(options, &mut Scope::new(), &self.program, function, positions.to_vec());
        let (cost, time) = (meter.in_call.load(Relaxed) + CALL_COST, meter.time_used());
        let spent = meter.operations.fetch_add(cost, Relaxed) + cost;
        meter.in_earlier_calls.store(time, Relaxed);
        if is_too_long(time, limits) {
            return Err(self.blame(function, limits.script_seconds.exceeded()));
        }
        let value = result.map_err(|error| self.explain(function, positions, &error))?;
        limits.script_total.check(spent as usize).map(|()| value).map_err(|error| self.blame(function, error))
    }

    fn explain(&self, function: &str, positions: &[Dynamic], error: &EvalAltResult) -> Error {
        let (cause, limits) = (error.unwrap_inner(), self.limits());
        let (words, hint) = match cause {
            EvalAltResult::ErrorTooManyOperations(_) => {
                (limits.script_call.complaint(), limits.script_call.way_forward())
            }
            EvalAltResult::ErrorDataTooLarge(..) => {
                (limits.script_items.complaint(), limits.script_items.way_forward())
            }
            EvalAltResult::ErrorStackOverflow(_) => {
                (format!("this goes past the limit of {CALL_LEVELS} nested calls"), END_LOOPS.into())
            }
            EvalAltResult::ErrorVariableNotFound(name, _) => (
                format!("there is no variable `{name}`"),
                "a function sees only its argument and its own variables".into(),
            ),
            _ => {
                let words = cause.to_string();
                (
                    words.rsplit_once(" (line ").map_or(&*words, |(words, _)| words).to_owned(),
                    "correct the script there".into(),
                )
            }
        };
        let shown: String =
            Vec::from_iter(positions.iter().map(Dynamic::to_string)).join(", ").chars().take(60).collect();
        let error = Error::new(format!("`{function}({shown})` failed: {words}")).hint(hint);
        self.blame(function, locate(&self.excerpt, cause.position(), error))
    }
}

/// `error`, pointing at `position` if Rhai knows one.
fn locate(excerpt: &Excerpt, position: rhai::Position, error: Error) -> Error {
    let Some(line) = position.line() else { return error };
    let line_start: usize = excerpt.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let columns = excerpt.text[line_start..].chars().take(position.position().unwrap_or(1) - 1);
    let at = line_start + columns.map(char::len_utf8).sum::<usize>();
    error.at(&excerpt.place(at..(at + 1).min(excerpt.text.len())))
}
