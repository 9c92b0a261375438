//! Every size limit. Past one, the answer is a refusal that names it.

use crate::error::{Error, Result};

pub struct Limit {
    pub most: usize,
    unit: &'static str,
    pub way_forward: &'static str,
}

const SMALLER_GAME: &str = "choose a smaller game";

pub const FILE_BYTES: Limit =
    Limit { most: 64 << 20, unit: "bytes in a file", way_forward: "check that it is the right file" };
pub const PILES: Limit = Limit { most: 20, unit: "piles", way_forward: SMALLER_GAME };
pub const POSITIONS: Limit = Limit {
    most: 2_000_000,
    unit: "positions",
    way_forward: "choose a smaller game, or merge equivalent positions with `symmetry = true`",
};
pub const MOVES: Limit = Limit { most: 20_000_000, unit: "moves", ..POSITIONS };
pub const TREE_NODES: Limit = Limit {
    most: 2_000_000,
    unit: "tree nodes",
    way_forward: "search less of the tree with `depth` or `symmetry`, or choose a smaller game",
};
pub const PLIES: Limit = Limit { most: 10_000, unit: "levels in a tree", way_forward: SMALLER_GAME };
pub const HEAP_OPTIONS: Limit =
    Limit { most: MOVES.most, unit: "heaps and moves, with no period proved", way_forward: "choose a smaller heap" };
pub const NESTING: Limit = Limit { most: 200, unit: "levels of nesting", way_forward: "nest less deeply" };
pub const PLAYERS: Limit = Limit { most: 99, unit: "players", way_forward: SMALLER_GAME };
pub const SCRIPT_CALL: Limit = Limit {
    most: 10_000_000,
    unit: "operations in one call of a script",
    way_forward: "check that each loop and each recursion ends",
};
pub const SCRIPT_TOTAL: Limit = Limit {
    most: 60_000_000,
    unit: "operations of a script in all",
    way_forward: "check that every line of play ends; if so, choose a smaller `start`",
};
pub const SCRIPT_ITEMS: Limit = Limit { most: 100_000, unit: "items in a script's list or string", ..SCRIPT_CALL };
pub const SCRIPT_WORDS: Limit = Limit { most: 30_000_000, unit: "numbers in a script's positions", ..SCRIPT_TOTAL };
pub const DRAWN_POSITIONS: Limit = Limit {
    most: 2_600,
    unit: "positions in a drawing",
    way_forward: "`gamedeck solve` still gives the answer; to draw the game, choose a smaller one",
};
pub const DRAWN_MOVES: Limit = Limit { most: 200_000, unit: "moves in a drawing", ..DRAWN_POSITIONS };
pub const DRAWN_NODES: Limit = Limit { most: 5_000, unit: "tree nodes in a drawing", ..DRAWN_POSITIONS };
pub const STEPS: Limit = Limit {
    most: 12_000,
    unit: "steps",
    way_forward: "show fewer with `detail = \"summary\"` or `detail = \"result\"`",
};

pub const PLAYED_POSITIONS: Limit =
    Limit { most: 30_000, unit: "positions or tree nodes in a page", way_forward: SMALLER_GAME };
pub const PLAYED_MOVES: Limit = Limit { most: 500_000, unit: "moves in a page", ..PLAYED_POSITIONS };
pub const EDITED_POSITIONS: Limit = Limit { most: 200, unit: "vertices in the editor", ..PLAYED_POSITIONS };
pub const EDITED_MOVES: Limit = Limit { most: 2_000, unit: "arcs in the editor", ..PLAYED_POSITIONS };
pub const PIXELS: Limit =
    Limit { most: 64_000_000, unit: "pixels in a picture", way_forward: "choose a smaller --scale or --width" };
pub const VARIANTS: Limit =
    Limit { most: 1_000, unit: "variants", way_forward: "make several sheets, each with a seed of its own" };
pub const PAPER_POSITIONS: Limit =
    Limit { most: 200, unit: "positions or tree nodes in an exercise", way_forward: SMALLER_GAME };

/// The digits of a payoff's numerator or denominator; 128-bit arithmetic is exact up to here.
pub const PAYOFF_DIGITS: u32 = 36;
/// `detail = "auto"` shows a step per vertex while that takes no more steps than this.
pub const AUTO_STEPS: usize = 120;

impl Limit {
    pub fn check(&self, count: usize) -> Result<()> {
        if count <= self.most { Ok(()) } else { Err(self.exceeded()) }
    }

    pub fn exceeded(&self) -> Error {
        Error::new(self.complaint()).hint(self.way_forward)
    }

    pub fn complaint(&self) -> String {
        format!("this goes past the limit of {} {}", grouped(self.most), self.unit)
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Runs a recursion of up to [`PLIES`] levels on a stack that holds it, whatever the caller's is.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    const BYTES_PER_PLY: usize = 16 << 10;
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(PLIES.most * BYTES_PER_PLY)
            .spawn_scoped(scope, work)
            .map_err(|cause| Error::new(format!("cannot start the search: {cause}")))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
