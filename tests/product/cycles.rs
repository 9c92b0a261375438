//! Retrograde analysis, against a search of every line of play.

use proptest::prelude::*;

use crate::bad_input::assert_refused;
use crate::support::*;

/// Whether the player to move at `x` can force a win (1) or must lose (−1) within `moves`; 0 if neither.
fn within(arcs: &[Vec<usize>], x: usize, moves: usize) -> i32 {
    match moves {
        _ if arcs[x].is_empty() => -1,
        0 => 0,
        _ => arcs[x].iter().map(|&y| -within(arcs, y, moves - 1)).max().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn labels_and_distances_are_those_of_the_definition(
        arcs in (1..8_usize).prop_flat_map(|size| prop::collection::vec(prop::collection::vec(0..size, 0..3), size)),
        layout in prop::sample::select(&["auto", "columns"][..]),
    ) {
        let lines = arcs.iter().enumerate().map(|(x, targets)| format!("{x}; {}", targets.iter().map(|y| format!("{x} -> {y}; ")).collect::<String>()));
        let toml = format!("game = 'digraph'\nstart = '0'\nlayout = '{layout}'\ndetail = 'result'\narcs = '{}'", lines.collect::<String>());
        let answer = solve(&toml, "retrograde");
        for x in 0..arcs.len() {
            let field = ["lost", "drawn", "won"][(within(&arcs, x, arcs.len()) + 1) as usize];
            prop_assert!(strings(&answer[field]).contains(&x.to_string().as_str()));
            let distance = (0..=arcs.len()).find(|&moves| within(&arcs, x, moves) != 0);
            prop_assert_eq!(answer["distances"][x.to_string()].as_u64(), distance.map(|moves| moves as u64));
        }
        prop_assert_eq!(&answer["winner"], ["second", "draw", "first"][(within(&arcs, 0, arcs.len()) + 1) as usize]);
        let shown = texts(&frames(&toml, "retrograde")[0]);
prop_assert!((0..arcs.len()).all(|x| shown.contains(&x.to_string())));
    }
}

#[test]
fn tic_tac_toe_is_drawn() {
    let answer = json("tic-tac-toe -a retrograde");
    assert_eq!((answer["winner"].as_str(), answer["positions"].as_u64()), (Some("draw"), Some(5478)));
    // After a corner, only the centre saves O.
    let after = |board: &str| ["won", "drawn"].into_iter().find(|field| strings(&answer[field]).contains(&board));
    assert_eq!(["X...O....", "XO.......", "X.......O"].map(after), [Some("drawn"), Some("won"), Some("won")]);
}

#[test]
fn an_odd_cycle_has_no_kernel_and_an_even_one_two() {
    let deck = |name| gamedeck::Game::open(name).unwrap().deck().unwrap();
    assert!(deck("odd-cycle").contains("No set of these vertices is both stable and absorbing"));
    let even = deck("even-cycle");
    assert!(even.contains("Kernel 2 of 2") && even.contains("\"K = {a, c}\"") && even.contains("\"K = {b, d}\""));
}

#[test]
fn the_kernel_algorithms_point_to_it() {
    assert_refused("game = 'tic-tac-toe'", "-a grundy", "g.toml:1:8", &["draw", "`retrograde`"]);
    assert_refused(
        "game = 'digraph'\narcs = 'a -> b -> a'",
        "-a levels",
        "g.toml:2:19",
        &["a → b → a", "`retrograde`"],
    );
    assert_refused("game = 'payoff-nim'", "-a retrograde", "g.toml:1:8", &["payoffs", "`minimax`"]);
}
