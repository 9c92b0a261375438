//! Heap games and Chomp against published values.

use serde_json::json;

use crate::support::*;

fn sequence(arguments: &str, length: usize) -> Vec<u64> {
    let answer = json(&format!("{arguments} -a nim-sum --set pile={}", length - 1));
    (0..length).map(|n| answer["values"][n.to_string()].as_u64().unwrap()).collect()
}

#[test]
fn subtraction_2_3_5_repeats_0_0_1_1_2_2_3() {
    let period = [0, 0, 1, 1, 2, 2, 3];
    assert_eq!(sequence("subtraction --set takes=2,3,5", 70), period.repeat(10));
    let by_digraph = json("subtraction --set takes=5,2,3 --set pile=40 -a grundy");
    let values = by_digraph["values"].as_object().unwrap();
    assert!(values.len() == 40 && values.iter().all(|(n, g)| *g == period[n.parse::<usize>().unwrap() % 7]));
    let huge = json("subtraction --set takes=2,3,5 --set pile=1000000000000 -a nim-sum");
    assert_eq!(huge["period"], json!({ "from": 0, "length": 7, "proved": true }));
    assert_eq!(huge["nim_sum"], period[1_000_000_000_000 % 7]);
}

#[test]
fn kayles_has_period_12_from_71() {
    let g = sequence("kayles", 400);
    assert_eq!(g[..12], [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]);
    assert_eq!(g[72..396], [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7].repeat(27));
    assert_eq!((g[70], g[82]), (6, 2));
    assert_eq!(json("kayles")["period"], json!({ "from": 71, "length": 12, "proved": true }));
    assert_eq!(json("kayles --set pile=11 -a grundy")["values"]["11"], 6);
}

#[test]
fn dawsons_chess_has_period_34() {
    assert_eq!(sequence("dawsons-chess", 17), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]);
    assert_eq!(json("dawsons-chess")["period"], json!({ "from": 52, "length": 34, "proved": true }));
}

#[test]
fn grundys_game_is_given_no_period() {
    let lost: Vec<usize> =
        sequence("grundys-game", 60).iter().enumerate().filter(|(_, g)| **g == 0).map(|(n, _)| n).collect();
    assert_eq!(lost, [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53]);
    assert!(json("grundys-game -a nim-sum")["period"].is_null());
    assert!(!game("game = 'grundys-game'").deck().unwrap().contains("proved"));
    assert_eq!(strings(&json("grundys-game --set pile=6")["winning_moves"]), ["2,4"]);
}

#[test]
fn a_pattern_that_a_larger_take_will_break_is_not_called_proved() {
    let answer = json("subtraction --set takes=1,5000 -a nim-sum");
    assert_eq!(answer["period"], json!({ "from": 0, "length": 2, "proved": false }));
    assert_eq!(json("subtraction --set takes=1,5000 --set pile=5000 -a nim-sum")["nim_sum"], 2);
}

#[test]
fn an_octal_code_may_be_typed_as_a_number() {
    for code in ["0.77", "'.77'", "'0·770'"] {
        assert_eq!(solve(&format!("game = 'octal'\npile = 5\ncode = {code}"), "grundy")["values"]["5"], 4);
    }
    assert_file_refused("g.toml", "game = 'octal'\ncode = '0.78'", "2:8", "`8` is not an octal digit");
}

#[test]
fn misere_nim_follows_boutons_rule() {
    let answer = json("nim --set piles=3,4,5 --set misere=true -a grundy");
    let kernel = strings(&answer["kernel"]);
    for name in answer["values"].as_object().unwrap().keys() {
        let piles: Vec<u32> = name.split(',').map(|size| size.parse().unwrap()).collect();
        let is_lost = piles.iter().fold(0, |sum, size| sum ^ size) == u32::from(piles.iter().all(|&size| size <= 1));
        assert_eq!(kernel.contains(&name.as_str()), is_lost, "{name}");
    }
    assert_eq!(json("nim --set piles=3,4,5 --set misere=true -a retrograde")["lost"], answer["kernel"]);
}

#[test]
fn square_chomp_is_won_by_leaving_two_equal_arms() {
    for n in 2..=6 {
        for symmetry in [false, true] {
            let answer = json(&format!("chomp --set rows={n} --set columns={n} --set symmetry={symmetry}"));
            assert_eq!(strings(&answer["winning_moves"]), [format!("{n}{}", ",1".repeat(n - 1))]);
        }
    }
    assert_eq!(strings(&json("chomp --set rows=2 --set columns=7")["winning_moves"]), ["7,6"]);
    // The staircases in a 3 × 4 box, but for the empty one.
    assert_eq!(json("chomp --set columns=4")["positions"], 35 - 1);
}

#[test]
fn a_game_under_symmetry_is_played_on_the_real_piles() {
    let deck = game("game = 'nim'\npiles = [3, 1, 1]\nsymmetry = true").deck().unwrap();
    assert!(deck.contains("take 3 from pile 1, reaching (0,1,1)") && deck.contains("(3,1,1) ≅ (1,1,3)"));
}
