//! A file as people save or type it gives the same result as a clean one.

use serde_json::json;

use crate::support::*;

const CLEAN: &str = "game = \"digraph\"\narcs = \"\"\"\ninicio -> año, fin\naño -> fin\n\"\"\"\nstart = \"año\"\n";

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let variants = [
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace(' ', "\u{a0}").into_bytes(),
        CLEAN.replacen('ñ', "n\u{303}", 1).into_bytes(),
        CLEAN.chars().map(|character| character as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let folder = tempfile::tempdir().unwrap();
    for bytes in variants {
        std::fs::write(folder.path().join("g.toml"), &bytes).unwrap();
        let outcome = run_in(folder.path(), "solve g.toml -a grundy --json");
        let answer: serde_json::Value = serde_json::from_str(&outcome.out).expect(&outcome.err);
        assert_eq!(answer["values"], json!({"inicio": 2, "año": 1, "fin": 0}));
    }
}

#[test]
fn arcs_may_be_typed_in_several_ways() {
    for arcs in
        ["a -> b, c\nb -> c", "a->b,c;b->c", "a → b → c\n\n  a → c,  # twice\na -> c", "a, b -> c\n\"a\" -> “b”"]
    {
        let answer = solve(&format!("game = 'digraph'\narcs = '''{arcs}'''"), "grundy");
        assert_eq!(
            (&answer["values"], &answer["moves"], &answer["start"]),
            (&json!({"a": 2, "b": 1, "c": 0}), &json!(3), &json!("a"))
        );
    }
    let quoted = solve("game = 'digraph'\narcs = '''\"7,5\" -> \"a -> b\", (6, 5)\nalone'''", "grundy");
    assert_eq!(strings(&quoted["kernel"]), ["a -> b", "(6, 5)", "alone"]);
    assert_eq!([&quoted["start"], &quoted["winner"], &quoted["winning_moves"]], [&json!(null); 3]);
}

#[test]
fn a_tree_may_be_typed_in_several_ways() {
    for tree in ["'[[3,-1.5],[2]]'", "[[3, -1.5], [2]]", "'''\n[ # two moves\n  [+3, −3/2,],\n  [2],\n]\n'''"] {
        assert_eq!(
            solve(&format!("game = 'tree'\ntree = {tree}"), "minimax")["values"],
            json!({"A": "2", "B": "-1.5", "C": "2", "D": "3", "E": "-1.5", "F": "2"})
        );
    }
}
