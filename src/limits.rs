//! Every size limit. Past one, the answer is a refusal that names it, and the flag that raises it.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Error, Result};

pub struct Limit {
    most: AtomicUsize,
    /// What it is without any flag.
    usual: usize,
    /// `None` for a limit of what slides, paper or saved files can hold, which no flag could lift.
    pub flag: Option<&'static str>,
    pub unit: &'static str,
    advice: &'static str,
}

const fn limit(flag: &'static str, most: usize, unit: &'static str, advice: &'static str) -> Limit {
    Limit { most: AtomicUsize::new(most), usual: most, flag: Some(flag), unit, advice }
}

const fn fixed(most: usize, unit: &'static str) -> Limit {
    Limit { most: AtomicUsize::new(most), usual: most, flag: None, unit, advice: SMALLER_GAME }
}

const SMALLER_GAME: &str = "choose a smaller game";
const MERGE: &str = "choose a smaller game, or merge equivalent positions with `symmetry = true`";
const SEARCH_LESS: &str = "search less of the tree with `depth` or `symmetry`, or choose a smaller game";
const SOLVE_ONLY: &str = "`gamedeck solve` still gives the answer; to draw the game, choose a smaller one";
const FEWER_STEPS: &str = "show fewer with `detail = \"summary\"` or `detail = \"result\"`";
const LESS_PLAY: &str =
    "choose a smaller game, search less of its tree with `depth`, or try `nim-sum` on heaps and sums";
const SHORTER_DECK: &str =
    "show fewer steps with `detail = \"summary\"` or `\"result\"`, or one algorithm at a time with -a";
const FEWER_PICTURES: &str = "show fewer steps with `detail = \"summary\"`, or write HTML or SVG, which hold more";
pub const END_LOOPS: &str = "check that each loop and each recursion ends";
const END_PLAY: &str = "check that every line of play ends; if so, choose a smaller `start`";

pub static FILE_BYTES: Limit = limit("max-file-size", 16 << 20, "bytes in a file", "check that it is the right file");
pub static LESSON_BYTES: Limit = limit(
    "max-lesson-size",
    250_000,
    "bytes in a lesson",
    "split it, and keep pictures and games in files of their own",
);
pub static TOML_VALUES: Limit = limit(
    "max-toml-values",
    2_500_000,
    "values in a TOML file",
    "check that it is the right file, and write a large tree or digraph as text in quotes",
);
pub static PROSE_BYTES: Limit = limit(
    "max-prose-size",
    1_000_000,
    "bytes in a game's title, rules and modelling",
    "shorten them, and tell the rest in a lesson",
);
pub static NESTING: Limit = limit("max-nesting", 200, "levels of nesting", "nest less deeply");
pub static POSITIONS: Limit = limit("max-positions", 2_000_000, "positions", MERGE);
pub static MOVES: Limit = limit("max-moves", 20_000_000, "moves", MERGE);
pub static HEAP_OPTIONS: Limit =
    limit("max-heap-work", 20_000_000, "heaps and moves, with no period proved", "choose a smaller heap");
pub static WORK: Limit = limit("max-work", 1_200_000_000, "units of work on moves", LESS_PLAY);
pub static MEMORY: Limit = limit("max-memory", 800_000_000, "bytes of positions and moves held at once", LESS_PLAY);
pub static TREE_NODES: Limit = limit("max-nodes", 2_000_000, "tree nodes", SEARCH_LESS);
pub static PLIES: Limit = limit("max-depth", 10_000, "levels in a tree", SMALLER_GAME);
pub static DRAWN_POSITIONS: Limit = limit("max-drawn-positions", 2_600, "positions in a drawing", SOLVE_ONLY);
pub static DRAWN_MOVES: Limit = limit("max-drawn-moves", 200_000, "moves in a drawing", SOLVE_ONLY);
pub static DRAWN_NODES: Limit = limit("max-drawn-nodes", 5_000, "tree nodes in a drawing", SOLVE_ONLY);
pub static STEPS: Limit = limit("max-steps", 12_000, "steps", FEWER_STEPS);
pub static SLIDES: Limit = limit("max-slides", 15_000, "slides in a deck", SHORTER_DECK);
pub static SHAPES: Limit = limit("max-shapes", 3_000_000, "shapes on all the slides", SHORTER_DECK);
pub static PRINTED_SHAPES: Limit = limit("max-printed-shapes", 1_200_000, "shapes in PDF or TikZ", FEWER_PICTURES);
pub static PLAYED_POSITIONS: Limit =
    limit("max-played-positions", 30_000, "positions or tree nodes in a page", SMALLER_GAME);
pub static PLAYED_MOVES: Limit = limit("max-played-moves", 500_000, "moves in a page", SMALLER_GAME);
pub static PIXELS: Limit =
    limit("max-pixels", 64_000_000, "pixels in a picture", "make it smaller, as with --scale or --width");
pub static ALL_PIXELS: Limit = limit("max-all-pixels", 2_100_000_000, "pixels in all the pictures", FEWER_PICTURES);
pub static VARIANTS: Limit =
    limit("max-variants", 1_000, "variants", "make several sheets, each with a seed of its own");
pub static EXERCISES: Limit = limit("max-exercises", 1_000, "exercises in a worksheet", "make several sheets");
pub static SCRIPT_CALL: Limit =
    limit("max-call-operations", 10_000_000, "operations in one call of a script", END_LOOPS);
pub static SCRIPT_TOTAL: Limit = limit("max-script-operations", 60_000_000, "operations of a script in all", END_PLAY);
pub static SCRIPT_SECONDS: Limit = limit("max-script-seconds", 8, "seconds in a script", END_LOOPS);
pub static SCRIPT_ITEMS: Limit = limit("max-script-items", 100_000, "items in a script's list or string", END_LOOPS);
pub static SCRIPT_WORDS: Limit = limit("max-script-numbers", 30_000_000, "numbers in a script's positions", END_PLAY);

pub static PILES: Limit = fixed(20, "piles");
pub static PLAYERS: Limit = fixed(99, "players");
pub static EDITED_POSITIONS: Limit = fixed(200, "vertices in the editor");
pub static EDITED_MOVES: Limit = fixed(2_000, "arcs in the editor");
pub static PAPER_POSITIONS: Limit = fixed(200, "positions or tree nodes in an exercise");

pub static WITH_FLAGS: &[&Limit] = &[
    &FILE_BYTES,
    &LESSON_BYTES,
    &TOML_VALUES,
    &PROSE_BYTES,
    &NESTING,
    &POSITIONS,
    &MOVES,
    &HEAP_OPTIONS,
    &WORK,
    &MEMORY,
    &TREE_NODES,
    &PLIES,
    &DRAWN_POSITIONS,
    &DRAWN_MOVES,
    &DRAWN_NODES,
    &STEPS,
    &SLIDES,
    &SHAPES,
    &PRINTED_SHAPES,
    &PLAYED_POSITIONS,
    &PLAYED_MOVES,
    &PIXELS,
    &ALL_PIXELS,
    &VARIANTS,
    &EXERCISES,
    &SCRIPT_CALL,
    &SCRIPT_TOTAL,
    &SCRIPT_SECONDS,
    &SCRIPT_ITEMS,
    &SCRIPT_WORDS,
];

/// Limits on a total, each with those on what it adds up. Whoever raises one of those wants the total to rise too.
static TOTALS: &[(&Limit, &[&Limit])] = &[
    (&TOML_VALUES, &[&FILE_BYTES, &TREE_NODES]),
    (&WORK, &[&POSITIONS, &MOVES, &TREE_NODES]),
    (&MEMORY, &[&POSITIONS, &MOVES, &TREE_NODES, &SCRIPT_WORDS]),
    (&SLIDES, &[&STEPS]),
    (&SHAPES, &[&STEPS, &SLIDES, &DRAWN_POSITIONS, &DRAWN_MOVES, &DRAWN_NODES]),
    (&PRINTED_SHAPES, &[&SHAPES]),
    (&ALL_PIXELS, &[&STEPS, &SLIDES, &PIXELS]),
];

/// Sets the limits for the whole process, before any work begins. A total that is not `asked` for grows in
/// proportion to the most raised of its parts.
pub fn set_all(asked: impl Fn(&Limit) -> Option<usize>) {
    for limit in WITH_FLAGS {
        if let Some(most) = asked(limit) {
            limit.set(most);
        }
    }
    for (total, parts) in TOTALS.iter().filter(|(total, _)| asked(total).is_none()) {
        let growth = parts.iter().map(|part| part.most() as f64 / part.usual as f64).fold(1.0, f64::max);
        total.set((total.usual as f64 * growth) as usize);
    }
}

/// A running total that is held to a limit.
pub struct Meter {
    limit: &'static Limit,
    used: AtomicUsize,
}

impl Meter {
    /// Starts from nothing.
    pub fn new(limit: &'static Limit) -> Self {
        Self { limit, used: AtomicUsize::new(0) }
    }

    /// Fails once the total is past the limit.
    #[inline]
    pub fn add(&self, amount: usize) -> Result<()> {
        self.limit.check(self.used.fetch_add(amount, Ordering::Relaxed).saturating_add(amount))
    }
}

/// The digits of a payoff's numerator or denominator; 128-bit arithmetic is exact up to here.
pub const PAYOFF_DIGITS: u32 = 36;
/// `detail = "auto"` shows a step per vertex while that takes no more steps than this.
pub const AUTO_STEPS: usize = 120;

impl Limit {
    pub fn most(&self) -> usize {
        self.most.load(Ordering::Relaxed)
    }

    /// For the whole process, before any work begins.
    pub fn set(&self, most: usize) {
        self.most.store(most, Ordering::Relaxed);
    }

    /// The most that a flag may ask for. Depth costs stack, and vertices and arcs are numbered in 32 bits.
    pub fn ceiling(&self) -> u64 {
        match self {
            _ if std::ptr::eq(self, &NESTING) => 20_000,
            _ if std::ptr::eq(self, &PLIES) => 200_000,
            _ if [&SCRIPT_TOTAL, &WORK, &MEMORY, &ALL_PIXELS].iter().any(|&limit| std::ptr::eq(self, limit)) => {
                usize::MAX as u64
            }
            _ => 4_000_000_000,
        }
    }

    #[inline]
    pub fn check(&self, count: usize) -> Result<()> {
        if count <= self.most() { Ok(()) } else { Err(self.exceeded()) }
    }

    #[cold]
    pub fn exceeded(&self) -> Error {
        Error::new(self.complaint()).hint(self.way_forward())
    }

    pub fn way_forward(&self) -> String {
        self.or_raise(self.advice)
    }

    /// `advice`, and then the flag.
    pub fn or_raise(&self, advice: &str) -> String {
        self.flag.map_or_else(|| advice.to_owned(), |flag| format!("{advice}; or raise the limit with --{flag}"))
    }

    pub fn complaint(&self) -> String {
        format!("this goes past the limit of {} {}", grouped(self.most()), self.unit)
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The stack for a thread that may meet the deepest [`NESTING`].
pub fn stack_bytes() -> usize {
    (8 << 20) + NESTING.most() * (32 << 10)
}

/// Runs a recursion of up to [`PLIES`] levels on a stack that holds it, whatever the caller's is.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    const BYTES_PER_PLY: usize = 16 << 10;
    with_stack(stack_bytes() + PLIES.most() * BYTES_PER_PLY, work)
}

pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(bytes)
            .spawn_scoped(scope, work)
            .map_err(|cause| Error::new(format!("cannot start a thread: {cause}")))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
