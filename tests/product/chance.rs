//! Expectimax against averages worked out by hand.

use serde_json::json;

use crate::bad_input::assert_refused;
use crate::support::*;

fn value(keys: &str) -> String {
    solve(&format!("game = 'tree'\n{keys}"), "expectimax")["value"].as_str().unwrap().into()
}

#[test]
fn chance_nodes_average_exactly() {
    assert_eq!(value("tree = '[[3,12,9],[2,4,6],[15,6,0]]'\nplayers = 'max, chance'"), "8");
    assert_eq!(value("tree = 'chance [1, 0, 0]'"), "1/3");
    assert_eq!(value("tree = 'chance [0.1: 1, 20%: 1, tails 7/10: 0]'"), "0.3");
    assert_eq!(value("tree = 'chance [0: inf, 1: 2]'"), "2");
    assert_eq!(value("tree = 'chance [−∞, 5]'"), "-inf");
    assert_eq!(value("tree = '[chance [[1, 9], [4, 6]], 2]'"), "2.5", "MIN moves after chance");
}

#[test]
fn the_bundled_tree_mixes_max_chance_and_min() {
    let answer = json("chance");
    assert_eq!(
        [&answer["algorithm"], &answer["value"], &answer["best_line"]],
        [&json!("expectimax"), &json!("11/3"), &json!([1])]
    );
    assert!(steps("chance", "formula").contains(&"C = 1/2 × 9 + 1/3 × (−3) + 1/6 × 1 = 11/3".to_owned()));
}

#[test]
fn a_tree_with_chance_gets_expectimax_unasked() {
    assert!(game("game = 'tree'\ntree = 'chance [1, 2]'").deck().unwrap().contains("the expected payoff is 3/2"));
}

#[test]
fn faulty_probabilities_are_explained() {
    let refused = |tree: &str, arguments, place, reason| {
        assert_refused(&format!("game = 'tree'\ntree = '{tree}'"), arguments, place, &[reason])
    };
    refused("chance [0.33: 1, 0.33: 2, 0.33: 3]", "", "g.toml:2:16", "add up to 0.99");
    refused("chance [1/2: 1, 2]", "", "g.toml:2:25", "no probability");
    refused("chance [3/2: 1, -1/2: 2]", "", "g.toml:2:22", "not a probability");
    refused("[[1/2: 1, 1/2: 2]]", "", "g.toml:2:10", "look like probabilities");
    refused("chance [inf, -inf]", "", "g.toml:2:8", "no average");
    refused("chance [1, 2]", "-a alpha-beta", "g.toml:", "expectimax");
    refused("chance [1/99999999999999999989, 1/99999999999999999973]", "", "g.toml:2:8", "36 digits");
}
