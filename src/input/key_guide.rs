//! What each key of a game file means and may hold, for `gamedeck new` and for the JSON Schema.

use super::FAMILIES;
use super::leaf_numbers::LEAVES;
use crate::algorithms;
use crate::game::options::{DETAILS, LAYOUTS, THEMES};
use crate::game::search_options::{FAILS, ORDERS, PRESETS, SHAPES, UPDATES};
use crate::game::{options, search_options};
use crate::text::Lang;

pub enum Kind {
    Flag,
    /// A whole number, at least this.
    Natural(u64),
    /// A list of such, or a single one.
    Naturals(u64),
    Text,
    /// Text, or a table of translations.
    Prose,
    /// One of these words; the first is the default.
    Choice(Vec<&'static str>),
    Choices(Vec<&'static str>),
    /// Any of these JSON types.
    Types(&'static [&'static str]),
}

pub struct Guide {
    pub meaning: &'static str,
    pub kind: Kind,
    /// A value, in TOML.
    pub example: &'static str,
}

fn one_of<T>(choices: &[(&'static str, T)]) -> Kind {
    Kind::Choice(choices.iter().map(|&(name, _)| name).collect())
}

/// The keys that every family has.
pub fn common_keys() -> Vec<&'static str> {
    [options::KEYS, search_options::KEYS].concat()
}

pub fn describe(key: &str) -> Option<Guide> {
    use Kind::{Choice, Choices, Flag, Natural, Naturals, Prose, Text, Types};
    let (meaning, kind, example) = match key {
        "game" => ("The family of the game", Choice(FAMILIES.iter().map(|family| family.name).collect()), "\"nim\""),
        "title" => {
            ("The title; a table gives it in several languages", Prose, "{ en = \"My game\", es = \"Mi juego\" }")
        }
        "rules" => ("The rules in your own words, without who wins", Prose, "\"Two players move in turn.\""),
        "modelling" => ("How the graph models the game", Prose, "\"Each position is a vertex.\""),
        "algorithms" => ("What the deck shows, in order", Choices(algorithms::names()), "[\"grundy\"]"),
        "misere" => ("The last move loses", Flag, "false"),
        "symmetry" => ("Merge equivalent positions", Flag, "false"),
        "root" => ("Who moves at the root of the tree", Choice(vec!["max", "min"]), "\"max\""),
        "lang" => ("The language of the slides", one_of(Lang::CHOICES), "\"en\""),
        "layout" => ("How a digraph is arranged", one_of(LAYOUTS), "\"auto\""),
        "theme" => ("The colours", one_of(THEMES), "\"light\""),
        "font" => ("An installed font for characters that the bundled one lacks", Text, "\"Noto Sans CJK JP\""),
        "detail" => ("How much happens in one step", one_of(DETAILS), "\"auto\""),
        "build" => {
            ("Keys that replace the others for `gamedeck build` only", Types(&["object"]), "{ detail = \"summary\" }")
        }
        "preset" => ("A course's conventions for alpha-beta", one_of(PRESETS), "\"none\""),
        "cut-on-ties" => ("Cut when α ≥ β, and not only when α > β", Flag, "true"),
        "fail" => ("Return the best value seen, or clamp it to the window", one_of(FAILS), "\"soft\""),
        "update" => ("When α or β is updated", one_of(UPDATES), "\"after-test\""),
        "window" => ("The root's α and β", Types(&["array", "string"]), "[-inf, inf]"),
        "shapes" => ("The shapes of MAX's and MIN's nodes", one_of(SHAPES), "\"circles\""),
        "depth" => ("The ply at which the tree is cut off and evaluated", Types(&["integer", "string"]), "\"none\""),
        "order" => ("The order in which children are searched", one_of(ORDERS), "\"given\""),
        "pile" => ("The number of counters", Natural(0), "9"),
        "piles" => ("The size of each pile", Naturals(0), "[3, 4]"),
        "max-take" => ("The most that a move takes", Natural(1), "3"),
        "takes" => ("The numbers that a move may take", Naturals(1), "[1, 3, 4]"),
        "code" => (
            "Digit k says what taking k may leave: 1 for no heap, plus 2 for one, plus 4 for two",
            Types(&["string", "number"]),
            "\"0.77\"",
        ),
        "rows" => ("The number of rows", Natural(1), "3"),
        "columns" => ("The number of columns", Natural(1), "3"),
        "board" => ("Nine cells in reading order: X, O or a dot", Text, "\"X...O....\""),
        "arcs" => ("A line such as `a -> b, c` for each vertex", Text, "\"a -> b, c\""),
        "start" => ("The starting position", Types(&["string", "integer", "array", "boolean"]), "\"a\""),
        "coordinates" => (
            "Where every vertex is drawn, with y growing downwards",
            Types(&["object"]),
            "{ a = [0, 0], b = [120, 40] }",
        ),
        "labels" => ("What slides show in place of a vertex's name", Types(&["object"]), "{ a = \"Start\" }"),
        "leaves" => ("Whether numbers on the leaves are payoffs, or names of positions", one_of(LEAVES), "\"auto\""),
        "tree" => ("A nested list of payoffs for MAX", Types(&["string", "array", "number"]), "\"[[3, 12], [2, 4]]\""),
        "players" => ("Who moves at each level: max, min or chance", Types(&["string", "array"]), "\"max, min\""),
        "player-names" => (
            "The players, where each leaf lists their payoffs, as in (3, 8)",
            Types(&["array"]),
            "[\"Buyer\", \"Seller\"]",
        ),
        "height" => ("The depth of the leaves", Natural(0), "3"),
        "min-height" => ("From this depth on, one node in four is a leaf", Natural(0), "2"),
        "branching" => ("The number of children of a node", Natural(1), "3"),
        "min-branching" => ("The fewest children of a node", Natural(1), "1"),
        "seed" => ("The same seed gives the same game", Natural(0), "1"),
        "vertices" => ("The number of vertices, up to 26", Natural(2), "10"),
        "reversed-arcs" => ("How many arcs are turned round, which may make cycles", Natural(0), "0"),
        "payoffs" => ("The least and the greatest payoff", Types(&["array"]), "[0, 20]"),
        "parts" => ("The games that are played side by side", Types(&["array"]), "[{ game = \"nim\" }]"),
        "script" => (
            "Rhai: `fn moves(p)` gives the next positions; `payoff(p)`, `label(p)` and `evaluate(p)` are optional",
            Text,
            "\"fn moves(p) { [] }\"",
        ),
        _ => return None,
    };
    Some(Guide { meaning, kind, example })
}
