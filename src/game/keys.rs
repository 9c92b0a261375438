//! The keys that a game of any family may have. A family's own are declared beside it.

use super::{options, search_options, sections};
use crate::algorithms;
use crate::graph::Turn;
use crate::settings::{Affects, Holds, Key, words};
use crate::text::Lang;

/// In the order in which the schema and the messages list them.
pub const COMMON: &[Key] = &[
    GAME,
    TITLE,
    RULES,
    MODELLING,
    ALGORITHMS,
    MISERE,
    SYMMETRY,
    ROOT,
    LANG,
    LAYOUT,
    VIEW,
    THEME,
    FONT,
    DETAIL,
    PANELS,
    LISTING,
    SECTIONS,
    ASK_CLASS,
    BUILD,
    PRESET,
    CUT_ON_TIES,
    FAIL,
    UPDATE,
    WINDOW,
    SHAPES,
    NAMES,
    UNREAD,
    DEPTH,
    ORDER,
    TRANSPOSITIONS,
    ITERATIONS,
    EXPLORATION,
    PLAYOUT_SEED,
];

/// The author's own words.
pub const PROSE: &[Key] = &[TITLE, RULES, MODELLING];

pub const GAME: Key = Key::new("game", "The family of the game", Holds::Family, "\"nim\"");
pub const TITLE: Key = Key::new(
    "title",
    "The title; a table gives it in several languages",
    Holds::Prose,
    "{ en = \"My game\", es = \"Mi juego\" }",
);
pub const RULES: Key =
    Key::new("rules", "The rules in your own words, without who wins", Holds::Prose, "\"Two players move in turn.\"");
pub const MODELLING: Key =
    Key::new("modelling", "How the graph models the game", Holds::Prose, "\"Each position is a vertex.\"");
pub const ALGORITHMS: Key =
    Key::new("algorithms", "What the deck shows, in order", Holds::Words(algorithms::names), "[\"grundy\"]");
pub const MISERE: Key = Key::new("misere", "The last move loses", Holds::Flag, "false");
pub const SYMMETRY: Key =
    Key::new("symmetry", "Merge equivalent positions", Holds::Flag, "false").affecting(Affects::Graphs);
pub const ROOT: Key =
    Key::new("root", "Who moves at the root of the tree", Holds::Word(|| words(Turn::PLAYERS)), "\"max\"")
        .affecting(Affects::Searches);
pub const LANG: Key = Key::new("lang", "The language of the slides", Holds::Word(|| words(Lang::CHOICES)), "\"en\"");
pub const LAYOUT: Key =
    Key::new("layout", "How a digraph is arranged", Holds::Word(|| words(options::LAYOUTS)), "\"auto\"")
        .affecting(Affects::Digraphs);
pub const VIEW: Key =
    Key::new("view", "How much of a digraph or tree a slide shows", Holds::Word(|| words(options::VIEWS)), "\"auto\"")
        .affecting(Affects::Graphs);
pub const THEME: Key = Key::new("theme", "The colours", Holds::Word(|| words(options::THEMES)), "\"light\"");
pub const FONT: Key = Key::new(
    "font",
    "An installed font for characters that the bundled one lacks",
    Holds::Text,
    "\"Noto Sans CJK JP\"",
);
pub const DETAIL: Key =
    Key::new("detail", "How much happens in one step", Holds::Word(|| words(options::DETAILS)), "\"auto\"");
pub const PANELS: Key =
    Key::new("panels", "What a step shows with its figure", Holds::AnyWords(|| words(options::PANELS)), "\"auto\"");
pub const LISTING: Key = Key::new(
    "listing",
    "Your own program in place of the pseudocode; `@NAME` ends a line that is the algorithm's line of that name",
    Holds::AnyOf(&["string", "object"]),
    "\"return best; @return\"",
);
pub const SECTIONS: Key = Key::new(
    "sections",
    "The sections of the deck; an algorithm's name stands for its steps",
    Holds::Words(sections::names),
    "[\"title\", \"rules\", \"steps\"]",
);
pub const ASK_CLASS: Key = Key::new("ask-class", "A deck asks the class before each decision", Holds::Flag, "false");
pub const BUILD: Key = Key::new(
    "build",
    "Keys that replace the others for `gamedeck build` only",
    Holds::Keys,
    "{ detail = \"summary\" }",
);
pub const PRESET: Key = Key::new(
    "preset",
    "A course's conventions for alpha-beta",
    Holds::Word(|| words(search_options::PRESETS)),
    "\"none\"",
)
.affecting(Affects::Searches);
pub const CUT_ON_TIES: Key =
    Key::new("cut-on-ties", "Cut when α ≥ β, and not only when α > β", Holds::Flag, "true").affecting(Affects::Pruning);
pub const FAIL: Key = Key::new(
    "fail",
    "Return the best value seen, or clamp it to the window",
    Holds::Word(|| words(search_options::FAILS)),
    "\"soft\"",
)
.affecting(Affects::Pruning);
pub const UPDATE: Key =
    Key::new("update", "When α or β is updated", Holds::Word(|| words(search_options::UPDATES)), "\"after-test\"")
        .affecting(Affects::Pruning);
pub const WINDOW: Key = Key::new("window", "The root's α and β", Holds::AnyOf(&["array", "string"]), "[-inf, inf]")
    .affecting(Affects::Pruning);
pub const SHAPES: Key = Key::new(
    "shapes",
    "The shapes of MAX's and MIN's nodes",
    Holds::Word(|| words(search_options::SHAPES)),
    "\"circles\"",
)
.affecting(Affects::Searches);
pub const NAMES: Key =
    Key::new("names", "The letters beside a tree's nodes", Holds::Word(|| words(search_options::NAMES)), "\"auto\"")
        .affecting(Affects::Searches);
pub const UNREAD: Key = Key::new(
    "unread",
    "The payoffs of leaves that the search has not read",
    Holds::Word(|| words(search_options::UNREAD)),
    "\"shown\"",
)
.affecting(Affects::Valuing);
pub const DEPTH: Key = Key::new(
    "depth",
    "The ply at which the tree is cut off and evaluated",
    Holds::AnyOf(&["integer", "string"]),
    "\"none\"",
)
.affecting(Affects::Searches);
pub const ITERATIONS: Key =
    Key::new("iterations", "How many games are played out", Holds::Natural(1), "100").affecting(Affects::Sampling);
pub const EXPLORATION: Key =
    Key::new("exploration", "The c of UCB1, which is √2 unless it is given", Holds::AnyOf(&["number"]), "1.4")
        .affecting(Affects::Sampling);
pub const PLAYOUT_SEED: Key =
    Key::new("playout-seed", "The same seed gives the same random games", Holds::Natural(0), "1")
        .affecting(Affects::Sampling);
pub const TRANSPOSITIONS: Key =
    Key::new("transpositions", "Look up a position that is met again", Holds::Flag, "false")
        .affecting(Affects::Recursion);
pub const ORDER: Key = Key::new(
    "order",
    "The order in which children are searched",
    Holds::Word(|| words(search_options::ORDERS)),
    "\"given\"",
)
.affecting(Affects::Valuing);
