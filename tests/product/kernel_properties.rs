//! The kernel algorithms against the definitions, on random acyclic digraphs.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::support::*;

/// Successors by vertex. Arcs run down a hidden random order, so the digraph is acyclic.
pub fn acyclic_digraph(most: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    (1..=most, 0.03..0.6_f64).prop_flat_map(|(size, density)| {
        let ranks = Just((0..size).collect::<Vec<_>>()).prop_shuffle();
        (ranks, prop::collection::vec(prop::bool::weighted(density), size * size)).prop_map(move |(rank, present)| {
            (0..size).map(|x| (0..size).filter(|&y| rank[y] < rank[x] && present[x * size + y]).collect()).collect()
        })
    })
}

pub fn as_toml(successors: &[Vec<usize>]) -> String {
    let vertices = (0..successors.len()).map(|x| format!("v{x}\n"));
    let arcs = successors.iter().enumerate().flat_map(|(x, ys)| ys.iter().map(move |y| format!("v{x} -> v{y}\n")));
    format!("game = 'digraph'\nstart = 'v0'\narcs = '''\n{}'''\n", vertices.chain(arcs).collect::<String>())
}

fn vertices(list: &serde_json::Value) -> BTreeSet<usize> {
    strings(list).iter().map(|name| name[1..].parse().unwrap()).collect()
}

proptest! {
    #[test]
    fn the_three_agree_on_a_stable_and_absorbing_set(successors in acyclic_digraph(24)) {
        let answers = KERNEL_ALGORITHMS.map(|algorithm| solve(&as_toml(&successors), algorithm));
        let kernel = vertices(&answers[0]["kernel"]);
        for (x, next) in successors.iter().enumerate() {
            let meets_kernel = next.iter().any(|y| kernel.contains(y));
            prop_assert!(!(kernel.contains(&x) && meets_kernel), "not stable at {}", x);
            prop_assert!(kernel.contains(&x) || meets_kernel, "not absorbing at {}", x);
        }
        for answer in &answers {
            prop_assert_eq!(&vertices(&answer["kernel"]), &kernel);
            prop_assert_eq!(&answer["winner"], if kernel.contains(&0) { "second" } else { "first" });
            prop_assert_eq!(vertices(&answer["winning_moves"]), successors[0].iter().copied().filter(|y| kernel.contains(y)).collect());
        }
    }

    #[test]
    fn levels_and_grundy_values_meet_their_definitions(successors in acyclic_digraph(24)) {
        let [levels, grundy] = ["levels", "grundy"].map(|algorithm| solve(&as_toml(&successors), algorithm));
        let value = |answer: &serde_json::Value, x: usize| answer["values"][format!("v{x}")].as_u64().unwrap();
        for (x, next) in successors.iter().enumerate() {
            prop_assert_eq!(value(&levels, x), next.iter().map(|&y| value(&levels, y) + 1).max().unwrap_or(0));
            prop_assert_eq!(Some(value(&grundy, x)), (0..).find(|&n| next.iter().all(|&y| value(&grundy, y) != n)));
        }
    }

    #[test]
    fn the_kernel_and_the_unfolded_tree_name_the_true_winner(successors in acyclic_digraph(9), misere: bool) {
        fn mover_wins(successors: &[Vec<usize>], x: usize, misere: bool) -> bool {
            if successors[x].is_empty() { misere } else { successors[x].iter().any(|&y| !mover_wins(successors, y, misere)) }
        }
        let toml = format!("{}misere = {misere}", as_toml(&successors));
        let wins = mover_wins(&successors, 0, misere);
        for algorithm in KERNEL_ALGORITHMS {
            prop_assert_eq!(&solve(&toml, algorithm)["winner"], if wins { "first" } else { "second" });
        }
        prop_assert_eq!(&solve(&toml, "minimax")["value"], if wins { "1" } else { "-1" });
    }
}
