//! Alpha-beta against the definition of minimax, on random trees and under every convention.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;
use crate::tree_properties::{INFINITY, Tree, payoff, tree, written};

fn conventions() -> impl Iterator<Item = String> {
    (0..8).map(|bits| {
        let (fail, update) = (["soft", "hard"][bits & 1], ["after-test", "before-test"][bits >> 1 & 1]);
        format!("fail = '{fail}'\nupdate = '{update}'\ncut-on-ties = {}\n", bits & 4 == 0)
    })
}

fn number(value: &Value) -> i32 {
    value.as_str().unwrap().replace("inf", &INFINITY.to_string()).parse().unwrap()
}

/// Each node's name and its path from the root, breadth first.
fn named_paths(tree: &Tree) -> Vec<(String, Vec<usize>)> {
    fn letters(index: usize) -> String {
        format!(
            "{}{}",
            if index < 26 { String::new() } else { letters(index / 26 - 1) },
            char::from(b'A' + (index % 26) as u8)
        )
    }
    let (mut nodes, mut at) = (vec![(tree, Vec::new())], 0);
    while let Some((node, path)) = nodes.get(at).cloned() {
        if let Tree::Inner(children) = node {
            nodes.extend(children.iter().enumerate().map(|(index, child)| (child, [&path[..], &[index]].concat())));
        }
        at += 1;
    }
    nodes.into_iter().enumerate().map(|(index, (_, path))| (letters(index), path)).collect()
}

fn subtree<'a>(tree: &'a mut Tree, path: &[usize]) -> &'a mut Tree {
    path.iter().fold(tree, |node, &index| match node {
        Tree::Inner(children) => &mut children[index],
        Tree::Leaf(_) => unreachable!(),
    })
}

/// Every value returned is exact unless marked, and every bound is true.
fn check_every_node(tree: &Tree, maximising: bool, answer: &Value) -> Result<(), TestCaseError> {
    let mut copy = tree.clone();
    for (name, path) in named_paths(tree).into_iter().filter(|(name, _)| !answer["values"][name].is_null()) {
        let (truth, returned) =
            (subtree(&mut copy, &path).value(maximising == (path.len() % 2 == 0)), number(&answer["values"][&name]));
        let holds = match answer["bounds"][&name].as_str() {
            None => truth == returned,
            Some("upper") => truth <= returned,
            Some(_) => truth >= returned,
        };
        prop_assert!(holds, "{} is worth {} in {}", name, truth, answer);
    }
    Ok(())
}

proptest! {
    #[test]
    fn the_full_window_gives_the_minimax_value_and_the_first_best_line(tree in tree(), maximising: bool) {
        for convention in conventions() {
            let answer = solve(&(tree.toml(maximising) + convention.as_str()), "alpha-beta");
            prop_assert_eq!(&answer["value"], &written(tree.value(maximising)));
            prop_assert_eq!(&answer["best_line"], &json!(tree.best_line(maximising)), "{}", convention);
            prop_assert!(answer["bounds"]["A"].is_null());
            prop_assert_eq!(&answer["nodes_visited"], answer["values"].as_object().unwrap().len());
            check_every_node(&tree, maximising, &answer)?;
        }
    }

    #[test]
    fn a_narrow_window_gives_a_true_bound(tree in tree(), maximising: bool, alpha in -5..5, width in 1..5) {
        let (truth, beta) = (tree.value(maximising), alpha + width);
        for convention in conventions() {
            let answer = solve(&format!("{}{convention}window = [{alpha}, {beta}]", tree.toml(maximising)), "alpha-beta");
            check_every_node(&tree, maximising, &answer)?;
            prop_assert_eq!(number(&answer["value"]).clamp(alpha, beta), truth.clamp(alpha, beta));
            let line: Vec<usize> = serde_json::from_value(answer["best_line"].clone()).unwrap();
            if answer["bound"].is_null() {
                for moves in 0..=line.len() {
                    prop_assert_eq!(subtree(&mut tree.clone(), &line[..moves]).value(maximising == (moves % 2 == 0)), truth);
                }
                prop_assert!(matches!(subtree(&mut tree.clone(), &line), Tree::Leaf(_)));
            } else {
                prop_assert!(line.is_empty() && (truth <= alpha || truth >= beta));
            }
        }
    }

    #[test]
    fn changing_cut_leaves_changes_nothing(tree in tree(), maximising: bool, others in prop::collection::vec(payoff(), 7)) {
        for convention in conventions() {
            let answer = solve(&(tree.toml(maximising) + convention.as_str()), "alpha-beta");
            let mut changed = tree.clone();
            let cut = named_paths(&tree).into_iter().filter(|(name, _)| answer["values"][name].is_null());
            for ((_, path), &other) in cut.zip(others.iter().cycle()) {
                if let Tree::Leaf(payoff) = subtree(&mut changed, &path) {
                    *payoff = other;
                }
            }
            prop_assert_eq!(solve(&(changed.toml(maximising) + convention.as_str()), "alpha-beta"), answer);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_step_can_be_told_and_drawn(tree in tree(), convention in prop::sample::select(conventions().collect::<Vec<_>>()), window in prop::option::of(-3..3), lang in "en|es|ca", detail in "fine|normal") {
        let window = window.map_or_else(String::new, |alpha| format!("window = [{alpha}, {}]", alpha + 2));
        let frames = frames(&format!("{}{convention}lang = '{lang}'\ndetail = '{detail}'\n{window}", tree.toml(true)), "alpha-beta");
        prop_assert!(texts(frames.last().unwrap()).iter().any(|text| text.contains("fail-")));
    }
}
