//! The keys that shape a tree search, and the presets that set several at once.

use super::keys;
use crate::algorithms::Conventions;
use crate::algorithms::mcts::Plan;
use crate::algorithms::ordering::Order;
use crate::error::Result;
use crate::graph::Payoff;
use crate::limits::Limits;
use crate::settings::{Key, Setting, Settings};

/// How MAX's nodes are told from MIN's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shapes {
    Circles,
    Triangles,
    Squares,
}

/// Which nodes have their names beside them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// Those that the slide speaks of, or all where there is plenty of room.
    Auto,
    All,
    None,
}

pub const NAMES: &[(&str, Names)] = &[("auto", Names::Auto), ("all", Names::All), ("none", Names::None)];
pub const UNREAD: &[(&str, bool)] = &[("shown", false), ("hidden", true)];
pub const SHAPES: &[(&str, Shapes)] =
    &[("circles", Shapes::Circles), ("triangles", Shapes::Triangles), ("squares", Shapes::Squares)];
pub const FAILS: &[(&str, bool)] = &[("soft", false), ("hard", true)];
pub const UPDATES: &[(&str, bool)] = &[("after-test", false), ("before-test", true)];
pub const ORDERS: &[(&str, Order)] = &[
    ("given", Order::Given),
    ("reverse", Order::Reverse),
    ("best", Order::Best),
    ("worst", Order::Worst),
    ("evaluation", Order::Evaluation),
];

/// The conventions of one course or book.
#[derive(Clone, Copy)]
pub struct Preset {
    /// The message that names it on the slides.
    source: Option<&'static str>,
    cut_on_ties: bool,
    shapes: Shapes,
    book: Option<Book>,
}

/// An edition of Russell and Norvig's, whose words and functions the slides use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Book {
    Third,
    Fourth,
}

/// All of them fail soft. Only the fourth edition updates before it tests.
pub const PRESETS: &[(&str, Preset)] = &[
    ("none", Preset { source: None, cut_on_ties: true, shapes: Shapes::Circles, book: None }),
    ("russell-norvig", Preset::of_book("preset-third-edition", Book::Third)),
    ("russell-norvig-3", Preset::of_book("preset-third-edition", Book::Third)),
    ("russell-norvig-4", Preset::of_book("preset-fourth-edition", Book::Fourth)),
    (
        "berkeley-pacman",
        Preset { source: Some("preset-pacman"), cut_on_ties: false, shapes: Shapes::Triangles, book: None },
    ),
];

impl Preset {
    const fn of_book(source: &'static str, book: Book) -> Self {
        Self { source: Some(source), cut_on_ties: true, shapes: Shapes::Triangles, book: Some(book) }
    }
}

/// How a game's tree is searched and drawn.
#[derive(Debug, Clone)]
pub struct SearchOptions {
    pub conventions: Conventions,
    /// The message that says whose conventions these are, unless a key departs from them.
    pub source: Option<&'static str>,
    pub book: Option<Book>,
    pub shapes: Shapes,
    pub names: Names,
    /// A leaf shows its payoff only once the search has read it.
    pub hides_unread: bool,
    pub depth: Option<usize>,
    pub order: Order,
    pub sampling: Plan,
}

impl SearchOptions {
    /// A key that is given overrides the preset.
    pub fn read(settings: &Settings, limits: &Limits) -> Result<Self> {
        let preset = settings.choice(keys::PRESET, PRESETS)?;
        let is_fourth_edition = preset.book == Some(Book::Fourth);
        let update_first = settings.get(keys::UPDATE).map_or(Ok(is_fourth_edition), |update| update.choice(UPDATES))?;
        let conventions = Conventions {
            cut_on_ties: settings.flag(keys::CUT_ON_TIES, preset.cut_on_ties)?,
            fail_hard: settings.choice(keys::FAIL, FAILS)?,
            update_first,
            compares_bounds: update_first && !is_fourth_edition,
            window: settings.get(keys::WINDOW).map_or(Ok(Conventions::FULL_WINDOW), read_window)?,
            has_table: settings.flag(keys::TRANSPOSITIONS, false)?,
            negates: false,
        };
        let follows_preset = conventions.cut_on_ties == preset.cut_on_ties
            && !conventions.fail_hard
            && update_first == is_fourth_edition;
        Ok(Self {
            conventions,
            source: if follows_preset { preset.source } else { None },
            book: preset.book,
            shapes: settings.get(keys::SHAPES).map_or(Ok(preset.shapes), |setting| setting.choice(SHAPES))?,
            names: settings.choice(keys::NAMES, NAMES)?,
            hides_unread: settings.choice(keys::UNREAD, UNREAD)?,
            depth: read_depth(settings, limits)?,
            order: settings.choice(keys::ORDER, ORDERS)?,
            sampling: read_plan(settings, limits)?,
        })
    }
}

fn read_depth(settings: &Settings, limits: &Limits) -> Result<Option<usize>> {
    match settings.get(keys::DEPTH) {
        Some(depth) if depth.as_typed() != "none" => Ok(Some(depth.natural(0..=limits.plies.most() as u64)? as usize)),
        _ => Ok(None),
    }
}

fn read_plan(settings: &Settings, limits: &Limits) -> Result<Plan> {
    const USUAL_ITERATIONS: u64 = 100;
    let natural = |key: Key, most: u64, usual| settings.get(key).map_or(Ok(usual), |own| own.natural(key.up_to(most)));
    let exploration = match settings.get(keys::EXPLORATION) {
        Some(setting) if setting.decimal()? < 0.0 => {
            return Err(setting.error("`exploration` must not be negative").hint("with 0, only the means count"));
        }
        Some(setting) => setting.decimal()?,
        None => std::f64::consts::SQRT_2,
    };
    Ok(Plan {
        iterations: natural(keys::ITERATIONS, limits.tree_nodes.most() as u64, USUAL_ITERATIONS)? as usize,
        exploration,
        seed: natural(keys::PLAYOUT_SEED, i64::MAX as u64, 1)?,
    })
}

fn read_window(setting: &Setting) -> Result<[Payoff; 2]> {
    const EXAMPLE: &str = "for example, `window = [2, 10]` or `window = [\"1/2\", inf]`";
    let items: Vec<String> = setting.items().iter().map(|item| item.as_typed().to_owned()).collect();
    let text = items.join(",");
    let ends = text.trim_matches(['[', ']', '(', ')']).split(',').map(|end| end.trim().parse::<Payoff>());
    match ends.collect::<std::result::Result<Vec<_>, _>>().map_err(|message| setting.error(message).hint(EXAMPLE))?[..]
    {
        [alpha, beta] if alpha < beta => Ok([alpha, beta]),
        _ => Err(setting.error("`window` must be α and β, with α less than β").hint(EXAMPLE)),
    }
}
