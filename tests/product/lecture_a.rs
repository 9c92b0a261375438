//! The published values of the lecture on kernels.

use serde_json::json;

use crate::support::*;

#[test]
fn take_away_9() {
    for algorithm in KERNEL_ALGORITHMS {
        let answer = json(&format!("take-away -a {algorithm}"));
        assert_eq!((&answer["positions"], &answer["moves"]), (&json!(10), &json!(24)));
        assert_eq!(strings(&answer["kernel"]), ["0", "4", "8"]);
        assert_eq!((&answer["start"], &answer["winner"]), (&json!("9"), &json!("first")));
        assert_eq!(strings(&answer["winning_moves"]), ["8"]);
    }
    let (levels, grundy) = (json("take-away -a levels"), json("take-away -a grundy"));
    for pile in 0..=9 {
        assert_eq!(levels["values"][pile.to_string()], pile, "the longest path takes one at a time");
        assert_eq!(grundy["values"][pile.to_string()], pile % 4);
    }
    assert!(game("game = 'take-away'").deck().unwrap().contains("take 1 counter, reaching 8"));
}

#[test]
fn terminals_needs_three_rounds_for_take_away_9() {
    let formulas = steps("take-away -a terminals", "formula");
    let rounds: Vec<&String> = formulas.iter().filter(|formula| formula.starts_with("T =")).collect();
    assert_eq!(rounds, ["T = {0}", "T = {4}", "T = {8}"]);
    assert_eq!(formulas[2..4], ["N = {1, 2, 3}", "D = {4, 5, 6, 7, 8, 9}"]);
}

#[test]
fn grundy_shows_each_mex_with_the_successors_values() {
    let wanted = "g(6) = mex{g(5), g(4), g(3)} = mex{1, 0, 3} = 2".to_owned();
    assert!(frames("game = 'take-away'", "grundy").iter().any(|frame| texts(frame).contains(&wanted)));
}

#[test]
fn levels_shows_the_stack_then_the_groups_then_the_decisions() {
    let shown: Vec<Vec<String>> = frames("game = 'take-away'", "levels").iter().map(|frame| texts(frame)).collect();
    let first_with = |text: &str| shown.iter().position(|texts| texts.iter().any(|line| line == text)).unwrap();
    assert!(first_with("Call stack") < first_with("L = 0: {0}"));
    assert!(first_with("L = 0: {0}") < first_with("Γ(5) ∩ K = {4} ⇒ 5 ∉ K"));
}

#[test]
fn wythoff_7_5() {
    for algorithm in KERNEL_ALGORITHMS {
        let answer = json(&format!("wythoff -a {algorithm}"));
        assert_eq!((&answer["positions"], &answer["moves"]), (&json!(48), &json!(373)));
        assert_eq!(strings(&answer["kernel"]), ["0,0", "1,2", "2,1", "3,5", "5,3", "7,4"]);
    }
    assert_eq!(json("wythoff -a grundy")["values"]["7,5"], 1);
}

#[test]
fn wythoff_kernel_follows_the_golden_ratio() {
    let phi = (1.0 + 5_f64.sqrt()) / 2.0;
    let pairs = (0..).map(|n| ((f64::from(n) * phi) as i32, (f64::from(n) * phi) as i32 + n));
    let expected: Vec<String> = pairs.take_while(|&(_, q)| q <= 40).map(|(p, q)| format!("{p},{q}")).collect();
    assert_eq!(strings(&json("wythoff --set piles=40,40 --set symmetry=true")["kernel"]), expected);
}

#[test]
fn nim_3_4_5() {
    for algorithm in KERNEL_ALGORITHMS {
        let answer = json(&format!("nim --set piles=3,4,5 -a {algorithm}"));
        assert_eq!((&answer["positions"], &answer["moves"]), (&json!(120), &json!(720)));
        assert_eq!(strings(&answer["kernel"]).len(), 18);
        assert_eq!(strings(&answer["winning_moves"]), ["1,4,5"]);
    }
    assert_eq!(json("nim-3-4-5 -a grundy")["values"]["3,4,5"], 2);
}

fn piles(name: &str) -> Vec<u64> {
    name.split(',').map(|size| size.parse().unwrap()).collect()
}

#[test]
fn nim_values_are_the_xor_of_the_piles_with_or_without_symmetry() {
    for symmetry in [false, true] {
        let answer = json(&format!("nim --set piles=5,3,4 --set symmetry={symmetry} -a grundy"));
        assert_eq!(answer["start"], if symmetry { "3,4,5" } else { "5,3,4" });
        for (name, value) in answer["values"].as_object().unwrap() {
            assert_eq!(*value, piles(name).iter().fold(0, |sum, size| sum ^ size));
            assert!(!symmetry || piles(name).is_sorted());
        }
    }
}

#[test]
fn misere_nim_follows_boutons_rule_and_hides_the_added_vertex() {
    let answer = json("nim --set piles=3,4,5 --set misere=true -a grundy");
    assert_eq!((&answer["positions"], &answer["moves"]), (&json!(120), &json!(720)));
    let names: Vec<&str> = answer["values"].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(names.len(), 120);
    let is_lost = |name: &&str| {
        let (sum, all_small) =
            (piles(name).iter().fold(0, |sum, size| sum ^ size), piles(name).iter().all(|&size| size <= 1));
        sum == u64::from(all_small)
    };
    assert_eq!(strings(&answer["kernel"]), names.into_iter().filter(is_lost).collect::<Vec<_>>());
}

#[test]
fn with_no_counters_misere_play_is_won_without_moving() {
    let answer = json("take-away --set pile=0 --set misere=true");
    assert_eq!(
        (&answer["winner"], &answer["winning_moves"], &answer["kernel"]),
        (&json!("first"), &json!([]), &json!([]))
    );
    assert_eq!(json("take-away --set pile=0")["winner"], "second");
}

#[test]
fn a_long_chain_does_not_overflow_the_stack() {
    for algorithm in KERNEL_ALGORITHMS {
        let answer = solve("game = 'take-away'\npile = 200000\nmax-take = 1", algorithm);
        assert_eq!((strings(&answer["kernel"]).len(), &answer["winner"]), (100_001, &json!("second")));
    }
}
