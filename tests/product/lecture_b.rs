//! The published values of the lecture on game trees.

use serde_json::json;

use crate::support::*;

#[test]
fn every_node_has_the_lectures_value() {
    let values = json!({
        "A": "1", "B": "-3", "C": "1", "D": "-1", "E": "1", "F": "2", "G": "3",
        "H": "2", "I": "3", "J": "-1", "K": "-1", "L": "-2", "M": "-3",
    });
    for algorithm in ["minimax", "backtracking"] {
        let expected = json!({
            "algorithm": algorithm, "value": "1", "best_line": [1, 0], "nodes_visited": 13, "leaves_read": 9,
            "values": values, "bounds": {},
        });
        assert_eq!(json(&format!("payoff-nim -a {algorithm}")), expected);
    }
}

#[test]
fn minimax_backs_up_j_d_c_a_each_with_its_formula_on_its_slide() {
    let formulas = [
        "J = max(K, L, M) = max(−1, −2, −3) = −1",
        "D = min(H, I, J) = min(2, 3, −1) = −1",
        "C = min(E, F, G) = min(1, 2, 3) = 1",
        "A = max(B, C, D) = max(−3, 1, −1) = 1",
    ];
    let frames = frames("game = 'payoff-nim'", "minimax");
    assert_eq!(frames.len(), 6);
    for (frame, formula) in frames[1..].iter().zip(formulas) {
        assert!(texts(frame).iter().any(|text| text == formula), "{formula}");
    }
    let ending = texts(&frames[5]).join(" ");
    assert!(ending.contains("MAX wins by 1") && ending.contains("take 2 pieces"), "{ending}");
}

#[test]
fn backtracking_shows_the_line_the_stack_and_the_running_value() {
    let frames = frames("game = 'payoff-nim'", "backtracking");
    let at_j = frames
        .iter()
        .map(|frame| texts(frame))
        .find(|texts| texts.iter().any(|text| text == "v = max(−∞, −1) = −1"))
        .unwrap();
    let stack = ["value(J, MAX)", "v = −1", "value(D, MIN)", "v = 2", "value(A, MAX)", "v = 1"];
    assert!(at_j.windows(6).any(|window| window == stack), "{at_j:?}");
    assert!(at_j.iter().any(|text| text == "if prune(c): skip it"));
}

#[test]
fn the_deck_has_the_three_figures_in_order() {
    let deck = game("game = 'payoff-nim'").deck().unwrap();
    let places = ["The game tree", "Minimax: backing up the values", "Minimax by backtracking"]
        .map(|title| deck.find(&format!("<h2>{title}</h2>")));
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
}

#[test]
fn alpha_beta_cuts_nothing_with_6_pieces_and_visits_38_of_85_nodes_with_9() {
    assert_eq!(json("payoff-nim -a alpha-beta")["nodes_visited"], 13);
    assert_eq!(json("payoff-nim --set pile=9 -a alpha-beta")["nodes_visited"], 38);
    assert_eq!(json("payoff-nim --set pile=9")["nodes_visited"], 85);
}

#[test]
fn payoffs_are_exact() {
    let answer =
        solve("game = 'tree'\ntree = '[[1/3, 0.3333333333333333333334], [−∞, 7], [-2.50, inf], 2/8]'", "minimax");
    assert_eq!(answer["value"], "1/3");
    assert_eq!(
        ["B", "C", "D", "E"].map(|name| answer["values"][name].as_str().unwrap()),
        ["1/3", "-inf", "-2.5", "0.25"]
    );
}

#[test]
fn a_min_root_minimises() {
    let answer = solve("game = 'tree'\ntree = '[[3, 12], [2, 4], [14, 5]]'\nroot = 'min'", "backtracking");
    assert_eq!((&answer["value"], &answer["best_line"]), (&json!("4"), &json!([1, 1])));
}

#[test]
fn a_tree_too_large_to_draw_is_still_solved() {
    let answer = json("take-away --set pile=17 -a backtracking");
    assert_eq!((&answer["value"], &answer["values"], &answer["bounds"]), (&json!("1"), &json!(null), &json!(null)));
    // One node for each way to write a number up to 17 as an ordered sum of 1, 2 and 3.
    let ways = (0..18).fold(vec![0, 0], |mut ways: Vec<u64>, n| {
        ways.push(if n == 0 { 1 } else { ways[ways.len() - 3..].iter().sum() });
        ways
    });
    assert_eq!(answer["nodes_visited"], ways.iter().sum::<u64>());
}
