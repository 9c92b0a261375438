//! Every size limit. Past one, the answer is a refusal that names it, and the flag that raises it.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Error, Result};

pub struct Limit {
    most: AtomicUsize,
    /// `None` for a limit of what slides, paper or saved files can hold, which no flag could lift.
    pub flag: Option<&'static str>,
    pub unit: &'static str,
    advice: &'static str,
}

const fn limit(flag: &'static str, most: usize, unit: &'static str, advice: &'static str) -> Limit {
    Limit { most: AtomicUsize::new(most), flag: Some(flag), unit, advice }
}

const fn fixed(most: usize, unit: &'static str) -> Limit {
    Limit { most: AtomicUsize::new(most), flag: None, unit, advice: SMALLER_GAME }
}

const SMALLER_GAME: &str = "choose a smaller game";
const MERGE: &str = "choose a smaller game, or merge equivalent positions with `symmetry = true`";
const SEARCH_LESS: &str = "search less of the tree with `depth` or `symmetry`, or choose a smaller game";
const SOLVE_ONLY: &str = "`gamedeck solve` still gives the answer; to draw the game, choose a smaller one";
const FEWER_STEPS: &str = "show fewer with `detail = \"summary\"` or `detail = \"result\"`";
pub const END_LOOPS: &str = "check that each loop and each recursion ends";
const END_PLAY: &str = "check that every line of play ends; if so, choose a smaller `start`";

pub static FILE_BYTES: Limit = limit("max-file-size", 16 << 20, "bytes in a file", "check that it is the right file");
pub static LESSON_BYTES: Limit = limit(
    "max-lesson-size",
    250_000,
    "bytes in a lesson",
    "split it, and keep pictures and games in files of their own",
);
pub static NESTING: Limit = limit("max-nesting", 200, "levels of nesting", "nest less deeply");
pub static POSITIONS: Limit = limit("max-positions", 2_000_000, "positions", MERGE);
pub static MOVES: Limit = limit("max-moves", 20_000_000, "moves", MERGE);
pub static HEAP_OPTIONS: Limit =
    limit("max-heap-work", 20_000_000, "heaps and moves, with no period proved", "choose a smaller heap");
pub static TREE_NODES: Limit = limit("max-nodes", 2_000_000, "tree nodes", SEARCH_LESS);
pub static PLIES: Limit = limit("max-depth", 10_000, "levels in a tree", SMALLER_GAME);
pub static DRAWN_POSITIONS: Limit = limit("max-drawn-positions", 2_600, "positions in a drawing", SOLVE_ONLY);
pub static DRAWN_MOVES: Limit = limit("max-drawn-moves", 200_000, "moves in a drawing", SOLVE_ONLY);
pub static DRAWN_NODES: Limit = limit("max-drawn-nodes", 5_000, "tree nodes in a drawing", SOLVE_ONLY);
pub static STEPS: Limit = limit("max-steps", 12_000, "steps", FEWER_STEPS);
pub static PLAYED_POSITIONS: Limit =
    limit("max-played-positions", 30_000, "positions or tree nodes in a page", SMALLER_GAME);
pub static PLAYED_MOVES: Limit = limit("max-played-moves", 500_000, "moves in a page", SMALLER_GAME);
pub static PIXELS: Limit =
    limit("max-pixels", 64_000_000, "pixels in a picture", "make it smaller, as with --scale or --width");
pub static VARIANTS: Limit =
    limit("max-variants", 1_000, "variants", "make several sheets, each with a seed of its own");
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
    &NESTING,
    &POSITIONS,
    &MOVES,
    &HEAP_OPTIONS,
    &TREE_NODES,
    &PLIES,
    &DRAWN_POSITIONS,
    &DRAWN_MOVES,
    &DRAWN_NODES,
    &STEPS,
    &PLAYED_POSITIONS,
    &PLAYED_MOVES,
    &PIXELS,
    &VARIANTS,
    &SCRIPT_CALL,
    &SCRIPT_TOTAL,
    &SCRIPT_SECONDS,
    &SCRIPT_ITEMS,
    &SCRIPT_WORDS,
];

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
            _ if std::ptr::eq(self, &SCRIPT_TOTAL) => usize::MAX as u64,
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
