//! `nim-sum`, against the Grundy function of the whole digraph.

use proptest::prelude::*;
use serde_json::json;

use crate::bad_input::assert_refused;
use crate::support::*;

fn part() -> impl Strategy<Value = String> {
    prop_oneof![
        (0..5, 0..3).prop_map(|(a, b)| format!("game = 'nim', piles = [{a}, {b}]")),
        (0..9, 1..4, 2..6).prop_map(|(pile, a, b)| format!("game = 'subtraction', pile = {pile}, takes = [{a}, {b}]")),
        (0..7, "[04]\\.[0-7]{1,3}").prop_map(|(pile, code)| format!("game = 'octal', pile = {pile}, code = '{code}'")),
        (0..8).prop_map(|pile| format!("game = 'grundys-game', pile = {pile}")),
        (1..3, 1..4).prop_map(|(rows, columns)| format!("game = 'chomp', rows = {rows}, columns = {columns}")),
        (0..3, 0..4).prop_map(|(a, b)| format!("game = 'wythoff', piles = [{a}, {b}]")),
        Just("game = 'digraph', arcs = 'a -> b, d; b -> c, d; c -> d'".into()),
        Just("game = 'sum', parts = [{ game = 'nim', piles = 1 }, { game = 'take-away', pile = 2 }]".into()),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nim_sum_agrees_with_grundy_on_the_product(parts in prop::collection::vec(part(), 1..4)) {
        let toml = format!("game = 'sum'\nparts = [{{ {} }}]", parts.join(" }, { "));
        let (added, whole) = (solve(&toml, "nim-sum"), solve(&toml, "grundy"));
        prop_assert_eq!(&added["nim_sum"], &whole["values"][added["start"].as_str().unwrap()]);
        prop_assert_eq!(&added["winner"], &whole["winner"]);
        let [mut ours, mut theirs] = [&added, &whole].map(|answer| strings(&answer["winning_moves"]));
        ours.sort_unstable();
        theirs.sort_unstable();
        prop_assert_eq!(ours, theirs);
    }
}

#[test]
fn the_product_is_never_built() {
    let answer = json("nim --set piles=100,200,300,400 -a nim-sum");
    assert_eq!((&answer["nim_sum"], &answer["positions"]), (&json!(100 ^ 200 ^ 300 ^ 400), &json!(null)));
    assert_eq!(strings(&answer["winning_moves"]), ["100,200,300,384"]);
    assert!(strings(&json("kayles --set pile=100")["winning_moves"]).contains(&"49,49"));
    let deck = game("game = 'nim'\npiles = [100, 200, 300, 400]\nalgorithms = 'nim-sum'").deck().unwrap();
    assert!(deck.contains("100 ⊕ 200 ⊕ 300 ⊕ 400 = 16") && deck.contains("384"));
}

#[test]
fn the_winning_move_is_derived_column_by_column() {
    let formulas = steps("nim --set piles=3,4,5 -a nim-sum", "formula");
    let columns = ["0 ⊕ 1 ⊕ 1 = 0", "1 ⊕ 0 ⊕ 0 = 1", "1 ⊕ 0 ⊕ 1 = 0", "3 ⊕ 4 ⊕ 5 = 2"];
    assert_eq!(formulas[4..8], columns);
    assert_eq!(formulas[8..13], ["3 ⊕ 2 < 3", "0 ⊕ 0 = 0", "1 ⊕ 1 = 0", "1 ⊕ 0 = 1", "1 ⊕ 4 ⊕ 5 = 0"]);
    assert_eq!(frames("game = 'nim'\npiles = [3, 4, 5]", "nim-sum").len(), formulas.len());
}

#[test]
fn what_is_no_sum_under_normal_play_is_refused() {
    assert_refused("game = 'nim'\nmisere = true", "-a nim-sum", "g.toml:2:10", &["misère", "`grundy`"]);
    assert_refused("game = 'wythoff'", "-a nim-sum", "g.toml:1:8", &["independent parts"]);
    assert_refused("game = 'sum'\n[[parts]]\ngame = 'tic-tac-toe'", "", "g.toml:3:8", &["no draws"]);
    assert_refused("game = 'sum'\n[[parts]]\ngame = 'nim'\nlang = 'es'", "", "g.toml:4:1", &["above its parts"]);
    assert_refused("game = 'sum'\n[[parts]]\ngame = 'digraph'\narcs = 's -> a -> a'", "", "g.toml:4:19", &["a → a"]);
    assert_eq!(json("kayles --set misere=true --set pile=4")["algorithm"], "grundy");
}

/// Guy and Smith (1956): from 71 on, the values of Kayles have the period 12.
fn kayles(heap: u64) -> u64 {
    const PERIOD: [u64; 12] = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
    const EXCEPTIONS: [(u64, u64); 14] = [
        (0, 0),
        (3, 3),
        (6, 3),
        (9, 4),
        (11, 6),
        (15, 7),
        (18, 3),
        (21, 4),
        (22, 6),
        (28, 5),
        (34, 6),
        (39, 3),
        (57, 4),
        (70, 6),
    ];
    EXCEPTIONS.iter().find(|&&(size, _)| size == heap).map_or(PERIOD[heap as usize % 12], |&(_, value)| value)
}

/// The splits of `pile` that leave a value of 0, with no more than `most` in the smaller heap.
fn winning_splits(pile: u64, most: u64) -> Vec<String> {
    let splits = [pile - 1, pile - 2].into_iter().flat_map(|left| (1..=most.min(left / 2)).map(move |a| (a, left - a)));
    splits.filter(|&(a, b)| kayles(a) == kayles(b)).map(|(a, b)| format!("{a},{b}")).collect()
}

#[test]
fn a_heap_of_two_million_and_one_has_its_published_value_and_every_winning_move() {
    let answer = json("kayles --set pile=2000001 -a nim-sum");
    assert_eq!((&answer["nim_sum"], &answer["winner"]), (&json!(kayles(2_000_001)), &json!("first")));
    assert_eq!(answer["period"], json!({ "from": 71, "length": 12, "proved": true }));
    assert!(strings(&answer["winning_moves"]) == winning_splits(2_000_001, u64::MAX));
    assert!(answer.get("more_winning_moves").is_none());
}

#[test]
fn a_proved_period_answers_any_heap_and_says_that_there_are_more_winning_moves() {
    for pile in (0..12).map(|more| 1_000_000_000_000 + more) {
        let answer = json(&format!("kayles --set pile={pile} -a nim-sum --max-positions 1000"));
        assert_eq!((&answer["nim_sum"], &answer["more_winning_moves"]), (&json!(kayles(pile)), &json!(true)));
        assert_eq!(strings(&answer["winning_moves"]), winning_splits(pile, 71 + 12));
    }
    assert!(run("solve kayles --set pile=1000000000000 -a nim-sum").out.contains("many winning moves, such as"));
}
