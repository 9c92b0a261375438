//! Alpha-beta against the textbooks' trees and numbers.

use serde_json::{Value, json};

use crate::bad_input::assert_refused;
use crate::support::*;

const TWO_PLY: &str = "game = 'tree'\ntree = '[[3,12,8],[2,4,6],[14,5,2]]'\n";
const TIES: &str = "game = 'tree'\ntree = '[[1,1],[5,3],[4,3,2]]'\n";

fn returned<const N: usize>(answer: &Value, names: [&str; N]) -> [Option<String>; N] {
    names.map(|name| answer["values"][name].as_str().map(String::from))
}

fn shown(toml: &str) -> Vec<Vec<String>> {
    frames(toml, "alpha-beta").iter().map(|frame| texts(frame)).collect()
}

fn ever_shows(toml: &str, wanted: &str) -> bool {
    shown(toml).iter().any(|texts| texts.join(" ").contains(wanted))
}

#[test]
fn the_two_ply_tree_is_worth_3_and_loses_the_leaves_4_and_6() {
    for (fail, children) in [("soft", ["3", "2", "2"]), ("hard", ["3", "3", "3"])] {
        let answer = solve(&format!("{TWO_PLY}fail = '{fail}'"), "alpha-beta");
        assert_eq!(
            [&answer["value"], &answer["nodes_visited"], &answer["best_line"]],
            [&json!("3"), &json!(11), &json!([0, 0])]
        );
        assert_eq!(returned(&answer, ["B", "C", "D"]), children.map(|value| Some(value.into())));
        assert_eq!(returned(&answer, ["H", "I", "J"]), [Some("2".into()), None, None]);
        assert_eq!(
            answer["bounds"],
            if fail == "soft" { json!({"C": "upper"}) } else { json!({"C": "upper", "D": "upper"}) }
        );
    }
    assert_eq!(json("two-ply -a alpha-beta"), solve(TWO_PLY, "alpha-beta"));
}

#[test]
fn a_tie_cuts_or_not_and_a_bound_is_never_the_best_move() {
    for (keys, leaves) in
        [("", 6), ("preset = 'russell-norvig'", 6), ("cut-on-ties = false", 7), ("preset = 'berkeley-pacman'", 7)]
    {
        let answer = solve(&format!("{TIES}{keys}"), "alpha-beta");
        assert_eq!(
            [&answer["value"], &answer["leaves_read"], &answer["best_line"]],
            [&json!("3"), &json!(leaves), &json!([1, 1])]
        );
    }
    let answer = solve(TIES, "alpha-beta");
    assert_eq!((&answer["values"]["D"], &answer["bounds"]["D"]), (&json!("3"), &json!("upper")));
    assert!(ever_shows(TIES, "A = max(B, C, D) = max(1, 3, ≤3) = 3"));
}

#[test]
fn the_best_order_reads_the_leaves_of_knuth_and_moore() {
    for (b, d) in [(2_u64, 1_u32), (2, 9), (3, 4), (3, 5), (5, 3), (4, 6)] {
        for keys in ["payoffs = [0, 3]", "payoffs = [0, 2000000000]\ncut-on-ties = false"] {
            let answer = solve(
                &format!("game = 'random-tree'\nbranching = {b}\nheight = {d}\norder = 'best'\n{keys}"),
                "alpha-beta",
            );
            assert_eq!(answer["leaves_read"], b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1, "b = {b}, d = {d}, {keys}");
        }
    }
}

#[test]
fn other_orders_change_the_work_and_the_indices() {
    let [worst, reverse] =
        ["worst", "reverse"].map(|order| solve(&format!("{TWO_PLY}order = '{order}'"), "alpha-beta"));
    assert_eq!((&worst["value"], &worst["best_line"]), (&json!("3"), &json!([2, 2])));
    assert_eq!(worst["leaves_read"], 9);
    assert_eq!(returned(&reverse, ["E", "F", "G"]), ["2", "5", "14"].map(|value| Some(value.into())));
}

#[test]
fn a_cut_gives_its_reason_and_a_deep_cut_names_its_ancestor() {
    assert!(ever_shows(TWO_PLY, "MAX already has 3 at A, and MIN can hold C to 2. Prune I and J."));
    assert!(ever_shows(
        "game = 'tree'\ntree = '[5, [[[1, 9], 7]]]'",
        "Deep pruning: MAX has 5 at A, 3 levels up, and MIN can hold E to 1."
    ));
    assert!(ever_shows(
        "game = 'tree'\nroot = 'min'\ntree = '[3, [7, 1]]'",
        "MIN already has 3 at A, and MAX can raise C to 7."
    ));
}

#[test]
fn updating_first_gives_the_same_cuts_and_other_numbers_on_the_node() {
    let early = format!("{TWO_PLY}update = 'before-test'");
    assert_eq!(solve(&early, "alpha-beta"), solve(TWO_PLY, "alpha-beta"));
    for (toml, beta) in [(TWO_PLY, "value(C, 3, +∞)"), (&early, "value(C, 3, 2)")] {
        let at_the_cut =
            shown(toml).into_iter().find(|texts| texts.iter().any(|text| text.ends_with("⇒ C ≤ 2"))).unwrap();
        assert!(at_the_cut.contains(&beta.to_owned()), "{at_the_cut:?}");
    }
}

#[test]
fn the_result_and_the_slide_before_the_run_state_the_convention_and_the_pseudocode_follows_it() {
    let cases = [
        (
            "preset = 'berkeley-pacman'",
            "Berkeley Pacman: prune when v > β or v < α · fail-soft · test, then update",
            "if v > β: return v",
        ),
        (
            "preset = 'russell-norvig'\nfail = 'hard'",
            "prune when v ≥ β or v ≤ α · fail-hard · test, then update",
            "if v ≤ α: return α",
        ),
        ("update = 'before-test'", "prune when α ≥ β · fail-soft · update, then test", "if α ≥ β: return v"),
    ];
    for (keys, note, code) in cases {
        let toml = format!("{TWO_PLY}algorithms = 'alpha-beta'\n{keys}");
        let slides = shown(&toml);
        assert!(slides.iter().any(|texts| texts.contains(&code.into())), "{keys}");
        let stating: Vec<usize> = (0..slides.len()).filter(|&step| slides[step].contains(&note.into())).collect();
        // The value, and then the work that was saved.
        assert_eq!(stating, [slides.len() - 2, slides.len() - 1], "{keys}");
        let briefing = format!("how far the algorithm has come.\",\"{}", note.replace('<', "\\u003c"));
        assert!(game(&toml).deck().unwrap().contains(&briefing), "{briefing}");
    }
}

#[test]
fn a_narrow_window_gives_a_bound_and_no_move() {
    let answer = json("two-ply -a alpha-beta --set window=5,inf");
    assert_eq!(
        [&answer["value"], &answer["bound"], &answer["bounds"]["A"]],
        [&json!("5"), &json!("upper"), &json!("upper")]
    );
    assert_eq!(answer["best_line"], json!([]));
    assert_refused(&format!("{TWO_PLY}window = [4, 4]"), "", "g.toml:3:10", &["less than"]);
}

#[test]
fn the_deck_compares_the_work_and_charts_it() {
    let deck = game(&format!("{TWO_PLY}algorithms = 'alpha-beta'")).deck().unwrap();
    let wanted = [
        "Alpha-beta visited 11 of the 13 nodes, and read 7 of the 9 leaves.",
        "Minimax reads 9 leaves; alpha-beta 7 in the game’s order, and 5 with the best moves first",
        "3⁴ + 3⁴ − 1 = 161",
        "only 161 with the best",
    ];
    for text in wanted {
        assert!(deck.contains(text), "{text}");
    }
}

#[test]
fn typed_trees_take_names_labels_players_and_estimates() {
    let toml = "game = 'tree'\nplayers = 'max, min, min'\ntree = 'top = [go left: A = ~7 [[9, 4], 6], \"b, c\": ~2 [max [1, 8], 9]]'\n";
    let answer = solve(toml, "minimax");
    assert_eq!(returned(&answer, ["top", "A", "B"]), ["8", "4", "8"].map(|value| Some(value.into())));
    assert!(ever_shows(toml, "B (“b, c”)"));
    assert_eq!(solve(&format!("{toml}depth = 1"), "alpha-beta")["value"], "7");
    assert_refused(&format!("{TWO_PLY}depth = 1"), "", "g.toml:2:10", &["no estimate", "~4"]);
    assert_refused("game = 'tree'\ntree = '[x = 1, x = 2]'", "", "g.toml:2:17", &["two nodes"]);
    assert_refused("game = 'tree'\ntree = '[1 [2]]'", "", "g.toml:2:10", &["before a bracket"]);
}

#[test]
fn a_seed_gives_the_documented_tree() {
    fn mix(seed: u64, index: u64) -> u64 {
        let mut z = seed.wrapping_add((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
            z = (z ^ (z >> shift)).wrapping_mul(factor);
        }
        z
    }
    let answer = solve("game = 'random-tree'\nbranching = 3\nheight = 1\nseed = 7", "minimax");
    assert_eq!(
        returned(&answer, ["B", "C", "D"]),
        [3, 4, 5].map(|child| Some((mix(mix(7, child), 0) % 21).to_string()))
    );
}
