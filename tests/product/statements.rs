//! A theorem or a bound is stated only where it holds, and an export says what another program will refuse.

use proptest::prelude::*;

use crate::support::*;

fn sample(name: &str) -> String {
    read(project("tests/samples").join(name))
}

fn deck(toml: &str) -> String {
    game(toml).deck().unwrap()
}

#[test]
fn only_an_odd_cycle_without_an_exit_is_said_to_have_no_kernel() {
    for (lang, condition) in [("en", "no exit ⇒ no kernel"), ("es", "sin salida ⇒"), ("ca", "sense sortida ⇒")] {
        let deck = deck(&format!("{}\nlang = '{lang}'", sample("odd-cycle-with-exit.toml")));
        assert!(deck.contains(condition) && deck.contains("K = {c, t}"), "{lang}");
    }
}

#[test]
fn endings_chance_and_estimates_qualify_the_definitions() {
    for (keys, qualified) in [
        ("game = 'take-away'\npile = 3\nmisere = true\nalgorithms = ['retrograde']", "its rules say which"),
        ("game = 'tree'\ntree = '[chance [1, 2], 0]'\nalgorithms = ['expectimax']", "is the mean payoff"),
        (
            "game = 'random-tree'\nheight = 3\ndepth = 1\nalgorithms = ['minimax']",
            "an estimate of the value of the game",
        ),
    ] {
        let deck = deck(keys);
        assert!(deck.contains(qualified) && !deck.contains("is the payoff that results"), "{keys}");
    }
}

/// The leaves read with the best moves first, and the bound if the game's own chart states one.
fn best_and_bound(tree: &str) -> (usize, Option<usize>) {
    let lesson = format!("```gamedeck\n{tree}\nalgorithm = 'alpha-beta'\nshow = 'chart'\nsteps = '1'\n```\n");
    let folder = folder_with(&[("chart.md", &lesson)]);
    succeed(folder.path(), "deck chart.md");
    let deck = read(folder.path().join("chart.html"));
    let number = |text: &str| text.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap();
    let best = number(deck.split_once("game’s order, and ").unwrap().1);
    (best, deck.split_once(" − 1 = ").map(|(_, rest)| number(rest)))
}

#[test]
fn a_game_of_infinite_value_has_no_knuth_moore_bound() {
    assert_eq!(best_and_bound(&sample("infinite-payoffs.toml")), (2, None));
    assert_eq!(best_and_bound("game = 'tree'\ntree = '[[inf, 5], [-inf, 2]]'"), (3, Some(3)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_search_reads_fewer_leaves_than_its_bound(
        leaves in prop::collection::vec(prop::sample::select(vec!["inf", "-inf", "0", "1"]), 8),
    ) {
        let paired = |nodes: Vec<String>| nodes.chunks(2).map(|pair| format!("[{}]", pair.join(", "))).collect();
        let root: Vec<String> = paired(paired(paired(leaves.into_iter().map(String::from).collect())));
        let tree = format!("game = 'tree'\ntree = '{}'", root[0]);
        let (best, bound) = best_and_bound(&tree);
        prop_assert_eq!(bound.is_none(), solve(&tree, "minimax")["value"].as_str().unwrap().ends_with("inf"));
        prop_assert!(bound.is_none_or(|bound| bound <= best));
    }
}

#[test]
fn an_export_for_gambit_keeps_accents_and_warns_of_them() {
    let folder = folder_with(&[("game.toml", &sample("accents-for-gambit.toml"))]);
    let warning = succeed(folder.path(), "export game.toml -o game.efg").err;
    let file = read(folder.path().join("game.efg"));
    assert!(warning.contains("Gambit 16.7 takes only ASCII labels"), "{warning}");
    for label in ["José", "Núria", "cooperación", "traición"] {
        assert!(warning.contains(label) && file.contains(label), "{label}");
    }
    assert!(!succeed(folder.path(), "export game.toml -o game.dot").err.contains("warning"));
}

#[test]
fn bundled_games_export_for_gambit_in_ascii() {
    let folder = tempfile::tempdir().unwrap();
    for name in listed(0) {
        // A typed tree has no estimates to be cut short with, and a tree of a digraph with cycles has no end.
        let depth = if read(project(&format!("games/{name}.toml"))).contains("game = \"tree\"") { "none" } else { "2" };
        for lang in ["en", "es", "ca"] {
            let outcome =
                run_in(folder.path(), &format!("export {name} --lang {lang} --set depth={depth} -o game.efg"));
            if outcome.code != 0 {
                assert!(outcome.err.contains("has the cycle"), "{name}: {}", outcome.err);
                continue;
            }
            assert!(read(folder.path().join("game.efg")).is_ascii(), "{name} in {lang}: {}", outcome.err);
            assert!(!outcome.err.contains("Gambit"), "{name} in {lang}: {}", outcome.err);
        }
    }
}
