//! Every size limit. Past one, the answer is a refusal that names it, and the flag that raises it.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Error, Result};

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

/// Declares each limit once, as `field: flag, usual value, unit, advice;`.
macro_rules! limits {
    ($($field:ident: $flag:literal, $most:expr, $unit:literal, $advice:expr;)*) => {
        /// The limits that flags can change, as they are in force for one piece of work.
        #[derive(Debug, Clone, Copy)]
        pub struct Limits {
            $(pub $field: Limit,)*
        }

        impl Limits {
            /// What they are without any flag.
            pub const USUAL: Self = Self {
                $($field: Limit { most: $most, words: &Words { flag: Some($flag), unit: $unit, advice: $advice } },)*
            };

            /// In the order of the help.
            pub fn all(&self) -> Vec<Limit> {
                vec![$(self.$field),*]
            }

            fn all_mut(&mut self) -> Vec<&mut Limit> {
                vec![$(&mut self.$field),*]
            }
        }
    };
}

limits! {
    file_bytes: "max-file-size", 16 << 20, "bytes in a file", "check that it is the right file";
    lesson_bytes: "max-lesson-size", 250_000, "bytes in a lesson",
        "split it, and keep pictures and games in files of their own";
    toml_values: "max-toml-values", 2_500_000, "values in a TOML file",
        "check that it is the right file, and write a large tree or digraph as text in quotes";
    prose_bytes: "max-prose-size", 1_000_000, "bytes in a game's title, rules and modelling",
        "shorten them, and tell the rest in a lesson";
    nesting: "max-nesting", 200, "levels of nesting", "nest less deeply";
    positions: "max-positions", 2_000_000, "positions", MERGE;
    moves: "max-moves", 20_000_000, "moves", MERGE;
    heap_options: "max-heap-work", 20_000_000, "heaps and moves, with no period proved", "choose a smaller heap";
    work: "max-work", 1_200_000_000, "units of work on moves", LESS_PLAY;
    memory: "max-memory", 800_000_000, "bytes of positions and moves held at once", LESS_PLAY;
    tree_nodes: "max-nodes", 2_000_000, "tree nodes", SEARCH_LESS;
    plies: "max-depth", 10_000, "levels in a tree", SMALLER_GAME;
    drawn_positions: "max-drawn-positions", 2_600, "positions in a drawing", SOLVE_ONLY;
    drawn_moves: "max-drawn-moves", 200_000, "moves in a drawing", SOLVE_ONLY;
    drawn_nodes: "max-drawn-nodes", 5_000, "tree nodes in a drawing", SOLVE_ONLY;
    steps: "max-steps", 12_000, "steps", FEWER_STEPS;
    slides: "max-slides", 15_000, "slides in a deck", SHORTER_DECK;
    shapes: "max-shapes", 10_000_000, "shapes on all the slides", SHORTER_DECK;
    printed_shapes: "max-printed-shapes", 2_000_000, "shapes in PDF, LaTeX or PowerPoint", FEWER_PICTURES;
    played_positions: "max-played-positions", 30_000, "positions or tree nodes in a page", SMALLER_GAME;
    played_moves: "max-played-moves", 500_000, "moves in a page", SMALLER_GAME;
    pixels: "max-pixels", 64_000_000, "pixels in a picture", "make it smaller, as with --scale or --width";
    all_pixels: "max-all-pixels", 2_100_000_000, "pixels in all the pictures", FEWER_PICTURES;
    variants: "max-variants", 1_000, "variants", "make several sheets, each with a seed of its own";
    exercises: "max-exercises", 1_000, "exercises in a worksheet", "make several sheets";
    script_call: "max-call-operations", 10_000_000, "operations in one call of a script", END_LOOPS;
    script_total: "max-script-operations", 60_000_000, "operations of a script in all", END_PLAY;
    script_seconds: "max-script-seconds", 8, "seconds in a script", END_LOOPS;
    script_items: "max-script-items", 100_000, "items in a script's list or string", END_LOOPS;
    script_words: "max-script-numbers", 30_000_000, "numbers in a script's positions", END_PLAY;
}

// What slides, paper or saved files can hold, which no flag could lift.
pub const PILES: Limit = Limit { most: 20, words: &Words::fixed("piles") };
pub const PLAYERS: Limit = Limit { most: 99, words: &Words::fixed("players") };
pub const EDITED_POSITIONS: Limit = Limit { most: 200, words: &Words::fixed("vertices in the editor") };
pub const EDITED_MOVES: Limit = Limit { most: 2_000, words: &Words::fixed("arcs in the editor") };
pub const PAPER_POSITIONS: Limit = Limit { most: 200, words: &Words::fixed("positions or tree nodes in an exercise") };

/// The digits of a payoff's numerator or denominator; 128-bit arithmetic is exact up to here.
pub const PAYOFF_DIGITS: u32 = 36;
/// `detail = "auto"` shows a step per vertex while that takes no more steps than this.
pub const AUTO_STEPS: usize = 120;

impl Default for Limits {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Limits {
    /// The usual limits, but for those whose flag `asked` gives a number for.
    ///
    /// Whoever raises a limit wants the totals that add it up to rise too. So a total that is not asked for grows in
    /// proportion to the most raised of its parts.
    pub fn from_flags(asked: impl Fn(&str) -> Option<usize>) -> Self {
        let mut limits = Self::USUAL;
        for limit in limits.all_mut() {
            limit.most = limit.flag().and_then(&asked).unwrap_or(limit.most);
        }
        let grow = |total: &mut Limit, parts: &[Limit]| {
            if total.flag().and_then(&asked).is_none() {
                let growth = parts.iter().map(Limit::growth).fold(1.0, f64::max);
                total.most = (total.most as f64 * growth) as usize;
            }
        };
        let Self { positions, moves, tree_nodes, steps, drawn_positions, drawn_moves, drawn_nodes, .. } = limits;
        grow(&mut limits.toml_values, &[limits.file_bytes, tree_nodes]);
        grow(&mut limits.work, &[positions, moves, tree_nodes]);
        grow(&mut limits.memory, &[positions, moves, tree_nodes, limits.script_words]);
        grow(&mut limits.slides, &[steps]);
        grow(&mut limits.shapes, &[steps, limits.slides, drawn_positions, drawn_moves, drawn_nodes]);
        grow(&mut limits.printed_shapes, &[limits.shapes]);
        grow(&mut limits.all_pixels, &[steps, limits.slides, limits.pixels]);
        limits
    }

    /// The stack for a thread that may meet the deepest nesting.
    pub fn stack_bytes(&self) -> usize {
        const LEAST_BYTES: usize = 8 << 20;
        const BYTES_PER_LEVEL: usize = 32 << 10;
        LEAST_BYTES + self.nesting.most * BYTES_PER_LEVEL
    }

    /// Runs a recursion down the deepest tree on a stack that holds it, whatever the caller's is.
    pub fn with_deep_stack<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        const BYTES_PER_PLY: usize = 16 << 10;
        with_stack(self.stack_bytes() + self.plies.most * BYTES_PER_PLY, work)
    }
}

/// The most that there may be of one thing.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    most: usize,
    words: &'static Words,
}

/// How the help and a refusal speak of a limit.
#[derive(Debug)]
struct Words {
    flag: Option<&'static str>,
    unit: &'static str,
    advice: &'static str,
}

impl Words {
    const fn fixed(unit: &'static str) -> Self {
        Self { flag: None, unit, advice: SMALLER_GAME }
    }
}

impl Limit {
    /// The same, but no higher than `most`.
    pub fn at_most(self, most: usize) -> Self {
        Self { most: self.most.min(most), ..self }
    }

    /// The largest count that is allowed.
    pub fn most(&self) -> usize {
        self.most
    }

    /// The flag that changes it, without its dashes.
    pub fn flag(&self) -> Option<&'static str> {
        self.words.flag
    }

    /// What it counts, as in "tree nodes".
    pub fn unit(&self) -> &'static str {
        self.words.unit
    }

    /// The most that its flag may ask for. Depth costs stack, and vertices and arcs are numbered in 32 bits.
    pub fn ceiling(&self) -> u64 {
        let Limits { nesting, plies, script_total, work, memory, all_pixels, .. } = Limits::USUAL;
        if self.is(&nesting) {
            20_000
        } else if self.is(&plies) {
            200_000
        } else if [script_total, work, memory, all_pixels].iter().any(|total| self.is(total)) {
            usize::MAX as u64
        } else {
            4_000_000_000
        }
    }

    fn is(&self, other: &Self) -> bool {
        self.flag() == other.flag()
    }

    /// How many times its usual value it is.
    fn growth(&self) -> f64 {
        let usual = Limits::USUAL.all().into_iter().find(|usual| self.is(usual));
        usual.map_or(1.0, |usual| self.most as f64 / usual.most as f64)
    }

    /// Refuses a `count` that is past the limit.
    #[inline]
    pub fn check(&self, count: usize) -> Result<()> {
        if count <= self.most { Ok(()) } else { Err(self.exceeded()) }
    }

    /// The refusal, with the way forward as its hint.
    #[cold]
    pub fn exceeded(&self) -> Error {
        Error::new(self.complaint()).hint(self.way_forward())
    }

    /// The limit's own advice, and then the flag.
    pub fn way_forward(&self) -> String {
        self.or_raise(self.words.advice)
    }

    /// `advice`, and then the flag.
    pub fn or_raise(&self, advice: &str) -> String {
        match self.flag() {
            Some(flag) => format!("{advice}; or raise the limit with --{flag}"),
            None => advice.to_owned(),
        }
    }

    /// The words of the refusal.
    pub fn complaint(&self) -> String {
        format!("this goes past the limit of {} {}", grouped(self.most), self.unit())
    }
}

/// A running total that is held to a limit.
pub struct Meter {
    limit: Limit,
    used: AtomicUsize,
}

impl Meter {
    /// Starts from nothing.
    pub fn new(limit: Limit) -> Self {
        Self { limit, used: AtomicUsize::new(0) }
    }

    /// Fails once the total is past the limit.
    #[inline]
    pub fn add(&self, amount: usize) -> Result<()> {
        self.limit.check(self.used.fetch_add(amount, Ordering::Relaxed).saturating_add(amount))
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Runs `work` on a thread with a stack of so many `bytes`.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(bytes)
            .spawn_scoped(scope, work)
            .map_err(|cause| Error::new(format!("cannot start a thread: {cause}")))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_flags(flags: &[(&str, usize)]) -> Limits {
        Limits::from_flags(|wanted| flags.iter().find(|(flag, _)| *flag == wanted).map(|&(_, most)| most))
    }

    #[test]
    fn a_total_grows_with_its_most_raised_part_and_never_shrinks() {
        let limits = with_flags(&[("max-positions", 4_000_000), ("max-nodes", 6_000_000), ("max-steps", 10)]);
        assert_eq!(limits.work.most(), 3 * Limits::USUAL.work.most());
        assert_eq!(limits.slides.most(), Limits::USUAL.slides.most());
    }

    #[test]
    fn a_total_of_totals_grows_too_unless_it_is_asked_for() {
        let limits = with_flags(&[("max-steps", 24_000), ("max-slides", 7)]);
        assert_eq!(limits.slides.most(), 7);
        assert_eq!(limits.printed_shapes.most(), 2 * Limits::USUAL.printed_shapes.most());
    }

    #[test]
    fn a_meter_allows_just_its_limit() {
        let meter = Meter::new(with_flags(&[("max-work", 1_000)]).work);
        assert!(meter.add(600).is_ok() && meter.add(400).is_ok());
        let refusal = meter.add(1).unwrap_err().to_string();
        assert!(refusal.contains("limit of 1,000 units of work") && refusal.contains("--max-work"), "{refusal}");
    }
}
