//! Each fault is reported with its file, its line, a caret, its cause and a hint.

use proptest::prelude::*;

use crate::support::*;

pub fn assert_refused(file: &str, arguments: &str, place: &str, words: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("g.toml"), file).unwrap();
    let outcome = run_in(folder.path(), &format!("deck g.toml {arguments}"));
    assert_eq!(outcome.code, 1, "{file}\n{}", outcome.err);
    for expected in words.iter().chain(&[place, "^", "hint:"]) {
        assert!(outcome.err.contains(expected), "no `{expected}` in\n{}", outcome.err);
    }
    assert_eq!(listing(folder.path()), ["g.toml"]);
}

#[test]
fn unknown_keys_and_values_suggest_the_nearest() {
    assert_refused("game = 'take-away'\nmax_take = 2", "", "g.toml:2:1", &["`max-take`"]);
    assert_refused("game = 'nim'\npile = 2", "", "g.toml:2:1", &["`piles`"]);
    assert_refused("gmae = 'nim'", "", "g.toml:1:1", &["`game`"]);
    assert_refused("game = 'wytoff'", "", "g.toml:1:8", &["`wythoff`"]);
    assert_refused("game = 'nim'\nalgorithms = ['levels', 'grundi']", "", "g.toml:2:25", &["`grundy`"]);
    assert_refused("game = 'nim'\ntitle = { en = 'a', fr = 'b' }", "", "g.toml:2:21", &["en, es, ca"]);
    assert_refused("game = 'nim'", "--set theme=drak", "--set:1:7", &["`dark`"]);
}

#[test]
fn wrong_values_are_explained() {
    assert_refused("game = nim", "", "g.toml:1:8", &["game = \"nim\""]);
    assert_refused("game = “nim”", "", "g.toml:1:", &["straight quotes"]);
    assert_refused("game = 'take-away'\npile = -1", "", "g.toml:2:8", &["at least 0"]);
    assert_refused("game = 'take-away'\nmax-take = 0", "", "g.toml:2:12", &["at least 1"]);
    assert_refused("game = 'nim'\npiles = [1, 2.5]", "", "g.toml:2:13", &["whole number"]);
    assert_refused("game = 'wythoff'\npiles = [1, 2, 3]", "", "g.toml:2:9", &["two piles"]);
    assert_refused("game = 'digraph'", "", "g.toml:1:8", &["`arcs` is missing"]);
    assert_refused("game = 'take-away'\nlayout = 'grid'", "", "g.toml:2:10", &["piles"]);
    assert_refused("game = 'payoff-nim'\nmisere = true", "", "g.toml:2:10", &["does not apply"]);
}

#[test]
fn errors_inside_a_string_point_at_their_own_line_and_column() {
    assert_refused("game = 'digraph'\narcs = \"\"\"\na -> b\nb -> c d\n\"\"\"", "", "g.toml:4:8", &["double quotes"]);
    assert_refused("game = 'digraph'\narcs = \"\\\"é\\\" -> b\\nb ->\"", "", "g.toml:2:23", &["leads nowhere"]);
    assert_refused("game = 'digraph'\narcs = 'a -> b'\nstart = 'z'", "", "g.toml:3:9", &["no vertex `z`"]);
    assert_refused("game = 'tree'\ntree = '[[1, 2], [3, x]]'", "", "g.toml:2:22", &["`x` is not a number"]);
    assert_refused("game = 'tree'\ntree = '[[1, 2], [3, 4]'", "", "g.toml:2:9", &["never closed"]);
    assert_refused("game = 'tree'\ntree = '[1, []]'", "", "g.toml:2:14", &["empty"]);
    assert_refused("game = 'tree'\ntree = '[1/0]'", "", "g.toml:2:10", &["zero"]);
}

#[test]
fn a_kernel_algorithm_says_why_it_does_not_apply() {
    assert_refused("game = 'payoff-nim'", "-a grundy", "g.toml:1:8", &["payoffs", "minimax"]);
    let cyclic = "game = 'digraph'\narcs = '''\ns -> a\na -> b\nb -> c, t\nc -> a\n'''";
    for algorithm in KERNEL_ALGORITHMS {
        assert_refused(cyclic, &format!("-a {algorithm}"), "g.toml:6:6", &["a → b → c → a"]);
    }
    assert_refused("game = 'digraph'\narcs = 'a -> a'", "-a minimax", "g.toml:2:14", &["a → a"]);
}

#[test]
fn what_is_too_large_is_refused_with_the_limit() {
    assert_refused("game = 'take-away'\npile = 1000000000000", "", "g.toml:2:8", &["2,000,000 positions"]);
    assert_refused("game = 'take-away'\npile = 5000", "", "g.toml:2:8", &["in a drawing", "gamedeck solve"]);
    assert_refused(&format!("game = 'tree'\ntree = '{}'", "[".repeat(100_000)), "", "g.toml:2:", &["10,000 levels"]);
    assert!(run("solve take-away --set pile=50000 --set max-take=1 -a backtracking").err.contains("10,000 levels"));
    assert_eq!(json("take-away --set pile=10000 --set max-take=1 -a backtracking")["value"], "-1");
}

proptest! {
    #[test]
    fn mangled_notation_gives_an_answer_or_a_located_error(
        key in prop::sample::select(&["arcs", "tree"][..]),
        text in r#"(\[|\]|,|->|→|"|\\|\n| |#|:|=|@|;|\(|\)|a|é|1|0|/|\.|−|∞){0,24}"#,
    ) {
        let toml = format!("game = '{}'\n{key} = {}", if key == "arcs" { "digraph" } else { "tree" }, serde_json::json!(text));
        if let Err(error) = gamedeck::Game::from_toml(&toml).and_then(|game| game.solve(if key == "arcs" { "grundy" } else { "minimax" })) {
            prop_assert!(error.to_string().contains("--> game:"), "{}", error);
        }
    }
}
