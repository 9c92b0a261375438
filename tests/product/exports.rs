//! What `export` writes reads back as the same game.

use serde_json::Value;

use crate::induction::ENTRY;
use crate::support::*;

const AWKWARD_DOT: &str = r#"digraph { label="A & \"B\""; misere=true; "a \"1\"" [label="two\nlines", pos="0,0"]; "7,5" [pos="50,-20.5"];
  "node" [pos="9,90"]; "x\y&lt;" [pos="70,70"]; "a \"1\"" -> "node" -> "7,5"; "a \"1\"" -> "x\y&lt;" }"#;

/// The answers for `game` and for its export, through each of `extensions` in turn.
fn round_trip(file: Option<(&str, &str)>, game: &str, algorithm: &str, extensions: &[&str]) -> [Value; 2] {
    let folder = tempfile::tempdir().unwrap();
    file.inspect(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let mut latest = game.to_owned();
    for (number, extension) in extensions.iter().enumerate() {
        let outcome = run_in(folder.path(), &format!("export {latest} -o {number}.{extension}"));
        assert_eq!(outcome.code, 0, "{}", outcome.err);
        latest = format!("{number}.{extension}");
    }
    [game, &latest].map(|game| {
        let outcome = run_in(folder.path(), &format!("solve {game} -a {algorithm} --json"));
        serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{game}: {}", outcome.err))
    })
}

#[test]
fn a_digraph_survives_dot_and_toml() {
    let games = ["wythoff", "chomp", "sum", "euclid", "nim --set misere=true --set symmetry=true", "hexapawn", "g.dot"];
    for (game, algorithm) in games.map(|game| (game, "grundy")).into_iter().chain([("odd-cycle", "retrograde")]) {
        for extensions in [&["dot"][..], &["toml"], &["dot", "toml", "dot"]] {
            let [before, after] = round_trip(Some(("g.dot", AWKWARD_DOT)), game, algorithm, extensions);
            assert_eq!(before, after, "{game} {extensions:?}");
        }
    }
}

#[test]
fn labels_and_places_survive_too() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("g.dot"), AWKWARD_DOT).unwrap();
    run_in(folder.path(), "export g.dot -o g.toml");
    run_in(folder.path(), "export g.toml -o h.dot");
    let [first, typed, again] = ["g.dot", "g.toml", "h.dot"]
        .map(|name| gamedeck::Game::open(folder.path().join(name)).unwrap().deck().unwrap());
    assert!(first == typed && first == again);
}

#[test]
fn a_tree_survives_every_format() {
    let games = [
        "payoff-nim",
        "tree --set root=min",
        "chance",
        "tic-tac-toe-endgame",
        "centipede",
        "random-tree --set players=max,chance,min",
        "g.efg",
    ];
    for game in games {
        for extensions in [&["efg"][..], &["dot"], &["toml"], &["efg", "toml", "dot", "toml", "efg"]] {
            let [before, after] = round_trip(Some(("g.efg", ENTRY)), game, "backward-induction", extensions);
            for field in ["payoffs", "best_line", "values"] {
                assert_eq!(before[field], after[field], "{game} {extensions:?}");
            }
        }
    }
    assert_eq!(round_trip(None, "take-away --set root=min", "minimax", &["dot"])[1]["value"], "-1");
    let [before, after] = round_trip(None, "take-away", "alpha-beta", &["efg"]);
    assert_eq!((&before["value"], &before["values"]), (&after["value"], &after["values"]));
    let [before, after] =
        round_trip(Some(("g.tree", "[~4 [1, inf], ~5 [2, 3]]")), "g.tree --set depth=1", "minimax", &["toml"]);
    assert!(before == after && after["value"] == "5");
}

#[test]
fn export_never_replaces_its_input() {
    assert!(run_with("g.dot", "digraph { a }", "export g.dot -o ./g.dot").err.contains("one of the files being read"));
    assert!(run("export tree --set tree=[inf] -o g.efg").err.contains("infinite payoff"));
}
