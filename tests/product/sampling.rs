//! Monte Carlo tree search.

use serde_json::{Value, json};

use crate::support::*;

fn visits(answer: &Value) -> Vec<u64> {
    answer["children"].as_array().unwrap().iter().map(|child| child["visits"].as_u64().unwrap()).collect()
}

#[test]
fn it_finds_the_winning_or_the_only_saving_move_for_either_player() {
    let boards = ["OO..XX..X", "OO.X...XX", "X...O..XO", "O....X.OX", "..O.X.X.O", ".X..X.O..", "XX..O...."];
    let mut checked = 0;
    for board in boards {
        let file = format!("game = 'tic-tac-toe'\nboard = '{board}'\n");
        let exact = solve(&file, "minimax");
        let children = (0..board.matches('.').count()).map(|index| char::from(b'B' + index as u8).to_string());
        let is_best: Vec<bool> = children.map(|name| exact["values"][name] == exact["value"]).collect();
        checked += usize::from(is_best.iter().filter(|&&is_best| is_best).count() == 1);
        for seed in 1..=3 {
            let answer = solve(&format!("{file}iterations = 1500\nplayout-seed = {seed}"), "mcts");
            assert!(is_best[answer["best_line"][0].as_u64().unwrap() as usize], "{board}: {answer}");
        }
    }
    assert!(checked >= 4, "only {checked} boards have a single right move");
}

#[test]
fn the_visits_add_up_and_there_is_no_value() {
    for iterations in [4, 9, 250] {
        let answer = json(&format!("tic-tac-toe -a mcts --set iterations={iterations}"));
        assert_eq!((visits(&answer).len(), visits(&answer).iter().sum()), (9, iterations));
        assert!(answer.get("value").is_none());
    }
}

#[test]
fn selection_is_by_ucb1_for_the_player_who_chooses() {
    // With leaves for children, chance plays no part, and the visits follow from the formula alone.
    let (payoffs, mut expected) = ([1.0, 0.25, 0.75], [1_u64; 3]);
    for done in 3..40 {
        let ucb1 = |c: usize| -payoffs[c] + 2.0 * (f64::from(done).ln() / expected[c] as f64).sqrt();
        expected[(0..3).rev().max_by(|&a, &b| ucb1(a).total_cmp(&ucb1(b))).unwrap()] += 1;
    }
    let file = "game = 'tree'\ntree = '[1, 0.25, 0.75]'\nroot = 'min'\niterations = 40\nexploration = 2";
    let answer = solve(file, "mcts");
    assert_eq!(visits(&answer), expected);
    assert_eq!((&answer["children"][1]["mean"], &answer["best_line"]), (&json!(0.25), &json!([1])));
}

#[test]
fn a_seed_gives_the_same_run_in_every_release() {
    let run = |seed| visits(&json(&format!("tic-tac-toe -a mcts --set playout-seed={seed}")));
    assert_eq!(run(1), [13, 12, 13, 9, 8, 11, 13, 9, 12]);
    assert_ne!(run(2), run(1));
}

#[test]
fn it_samples_a_game_far_too_large_to_unfold() {
    let script = "fn moves(p) { if p[0] == 0 { [] } else { [0, 1, 2].map(|m| [p[0] - 1, 3 * p[1] + m]) } }";
    let file = format!("game = 'script'\nstart = [31, 0]\nscript = '{script}'\niterations = 30");
    assert_eq!(visits(&solve(&file, "mcts")).iter().sum::<u64>(), 30);
    assert!(frames(&file, "mcts").len() < 40);
}

#[test]
fn nodes_show_counts_that_are_not_reduced() {
    let frames = frames("game = 'take-away'\npile = 1\niterations = 10", "mcts");
    assert!(texts(frames.last().unwrap()).contains(&"10/10".into()));
    assert!(frames.iter().flat_map(|frame| texts(frame)).all(|text| !text.contains("value")));
}

#[test]
fn the_result_lists_every_first_move_with_the_chosen_one_first() {
    let frames = frames("game = 'tree'\ntree = '[0, 1, -1]'\niterations = 30", "mcts");
    let texts = texts(frames.last().unwrap());
    let rows = texts.iter().filter(|text| text.contains('≈') && !text.contains("w/n"));
    assert_eq!(rows.map(|row| &row[..1]).collect::<Vec<_>>(), ["C", "B", "D"]);
}

#[test]
fn what_it_cannot_sample_is_refused() {
    run("solve chance -a mcts").assert_refused(&["`mcts`", "expectimax"]);
    run("solve take-away -a mcts --set pile=0").assert_refused(&["`mcts` needs a move"]);
    run("solve take-away -a mcts --set exploration=-1").assert_refused(&["must not be negative"]);
    run_with("g.toml", "game = 'tree'\ntree = '[inf, 1]'", "solve g.toml -a mcts").assert_refused(&["infinite"]);
}
